/// A number of a table or a legend, as its gauge writes and judges it.
package struct WrittenFigure: Sendable {
    /// For the sake of far smaller numbers in its column, the largest gets so many digits at most, or so many decimals.
    private static let mostLent: (digits: Int, decimals: Int) = (5, 2)

    /// In the unit that is shown; nil is no data.
    let value: Double?
    let quantity: Quantity
    /// The band that it is in.
    var band: Band?
    /// The ends that its gauge states, or that a percentage has.
    var ends: (start: Double?, end: Double?)

    /// The values of several gauges, in the units that those show. All of one unit and prefix get the same decimals.
    static func column(of runs: [(values: [Double?], gauge: ResolvedGauge)]) -> [[WrittenFigure]] {
        let runs = runs.map { values, gauge in
            let isCoverage = gauge.source.figure?.reduction == .coverage
            return (
                values: values.map { $0.flatMap { !$0.isFinite ? nil : isCoverage ? $0.asCoverage : $0 } }, gauge: gauge
            )
        }
        let needed = runs.map { $1.decimals(inColumn: $0.compactMap { $0 }) }
        let largest = runs.map { $0.values.lazy.compactMap { $0.map(abs) }.max() ?? 0 }
        let powers = zip(runs, largest).map { $0.gauge.configuration.face.numbers.power(for: $1) }
        // Numbers with no unit may measure anything.
        let units = zip(runs, powers).map { run, power in run.gauge.source.unit.map { "\(power) \($0)" } }
        let common = Dictionary(grouping: runs.indices) { units[$0] }.mapValues { alike in
            let top = alike.max { largest[$0] < largest[$1] } ?? 0
            let point = runs[top].gauge.configuration.face.numbers.scaled(largest[top], power: powers[top]).point
            return min(
                alike.map { needed[$0] }.max() ?? 0, max(mostLent.digits - point, mostLent.decimals, needed[top]))
        }
        return runs.indices.map {
            written(runs[$0].values, as: runs[$0].gauge, decimals: units[$0].flatMap { common[$0] } ?? needed[$0])
        }
    }

    private static func written(_ numbers: [Double?], as gauge: ResolvedGauge, decimals: Int) -> [WrittenFigure] {
        let settings = gauge.configuration.gauge
        let scale = gauge.configuration.face.scale
        let isShare = settings.wholeShare != nil && scale.minimum == 0
        let ends = (settings.minimumValue, isShare ? scale.maximum : settings.maximumValue)

        var quantities = gauge.quantities(inColumn: numbers.compactMap { $0 }, decimals: decimals)[...]
        return numbers.map { number in
            guard let number, let quantity = quantities.popFirst() else {
                return WrittenFigure(value: nil, quantity: Quantity(number: "–"), ends: ends)
            }
            let band = gauge.configuration.bands.band(holding: scale.wrapped(number))?.band
            let mapping = settings.mapping(of: number)
            // A mapping's colour marks the number as a band's does, but hides no alarm.
            let mark =
                Alarm(role: band?.color.role) == nil
                ? mapping?.color.map { Band(color: gauge.configuration.face.theme.resolve($0)) } : nil
            return WrittenFigure(
                value: number, quantity: mapping?.text.map { Quantity(number: $0) } ?? quantity, band: mark ?? band,
                ends: ends)
        }
    }

    var alarm: Alarm? { Alarm(role: band?.color.role) }

    func spoken(in words: Words) -> String {
        guard value != nil else { return words[.noData] }
        guard let name = band?.name ?? alarm.map({ words[$0 == .critical ? .critical : .warning] }) else {
            return quantity.text
        }
        return words[.inNamedBand, ["reading": quantity.text, "band": name]]
    }
}

extension Double {
    /// This percentage of a period, rounded down so that it reads 100% only if nothing is missing.
    var asCoverage: Double { (self * 10 + 1e-6).rounded(.down) / 10 }
}
