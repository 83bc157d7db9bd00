/// Gives one scale to the gauges that have the same unit and no scale of their own.
///
/// Each widened by itself, 150, 500 and 2,000 would all look full.
package struct SharedScales: Sendable {
    private struct Kind: Hashable {
        let unit: String
        let format: NumberFormat
    }

    private struct Extent {
        var lowest: Double = .infinity
        var highest: Double = -.infinity
        /// The size of the number nearest to zero that is not zero.
        var finest: Double = .infinity

        func isUsual(for kind: Kind) -> Bool { lowest >= 0 && highest <= Gauge.usualMaximum && kind.format == .plain }

        mutating func include(_ values: [Double]) {
            for value in values {
                lowest = min(lowest, value)
                highest = max(highest, value)
                if value != 0 { finest = min(finest, abs(value)) }
            }
        }
    }

    /// With no unit to go by, numbers that are further apart than this factor measure different things.
    private static let widestRatio: Double = 100

    private var extents: [Kind: Extent] = [:]

    package init() {}

    /// Whether `gauge` gives no cause to share a scale: it has its own, or its values suit the usual one.
    package static func leavesAlone(_ gauge: Gauge) -> Bool {
        guard let kind = kind(of: gauge) else { return true }
        var extent = Extent()
        extent.include(gauge.converted.valuesOnScale)
        return extent.isUsual(for: kind)
    }

    /// Makes room for the values of `gauge`.
    package mutating func include(_ gauge: Gauge) {
        guard let kind = Self.kind(of: gauge) else { return }
        extents[kind, default: Extent()].include(gauge.converted.valuesOnScale)
    }

    /// Gives `gauge` the scale that it shares, if it does.
    package func apply(to gauge: inout Gauge) {
        guard !extents.isEmpty, let kind = Self.kind(of: gauge), let extent = extents[kind] else { return }
        let isAlike =
            !kind.unit.isEmpty || kind.format != .plain
            || max(-extent.lowest, extent.highest) <= extent.finest * Self.widestRatio
        guard !extent.isUsual(for: kind), isAlike else { return }
        gauge = (try? gauge.withFixedScale(holding: [extent.lowest, extent.highest])) ?? gauge
    }

    /// Nil where the scale is the gauge's own: bands and ticks were written for the one that it has alone, a history
    /// suits it to itself, and 100% is full whatever its neighbours read.
    private static func kind(of gauge: Gauge) -> Kind? {
        let isOpen =
            gauge.maximumValue == nil && gauge.scale == .linear && gauge.bands.isEmpty && gauge.ticks.isAutomatic
            && !gauge.isKnob && gauge.history == nil && gauge.wholeShare == nil
        return isOpen ? Kind(unit: gauge.unit ?? "", format: gauge.numberFormat) : nil
    }
}
