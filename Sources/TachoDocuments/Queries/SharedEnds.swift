/// Gives the same automatic ends to the gauges of one tile's queries, so that their needles can be compared.
enum SharedEnds {
    /// What gauges must agree in to share a scale.
    private struct Kind: Hashable {
        let unit: String?
        let format: NumberFormat
        let statedEnds: [Double?]
    }

    /// These show no scale, or fit it to the series' history, which a wider one would flatten.
    private static let exemptStyles: Set<String> = ["number", "stat", "auto"]

    /// The same gauges, in the same order.
    static func applied(to gauges: [ResolvedGauge]) -> [ResolvedGauge] {
        var shared = gauges
        let sources = gauges.map(\.source)
        let open = gauges.indices.filter {
            sources[$0].scale == .linear && !sources[$0].isKnob && !exemptStyles.contains(sources[$0].style.styleName)
        }
        for alike in open.grouped(by: { kind(of: sources[$0]) }) {
            let ends = Set(alike.map { gauges[$0].configuration.face.scale }.map { [$0.minimum, $0.maximum] })
            guard ends.count > 1,
                let widest = try? sources[alike[0]].withFixedScale(
                    holding: alike.flatMap { sources[$0].converted.valuesOnScale })
            else { continue }
            for place in alike {
                var gauge = sources[place]
                gauge.minimumValue = widest.minimumValue
                gauge.maximumValue = widest.maximumValue
                shared[place] = (try? gauge.resolved()) ?? gauges[place]
            }
        }
        return shared
    }

    private static func kind(of gauge: Gauge) -> Kind {
        Kind(unit: gauge.unit, format: gauge.numberFormat, statedEnds: [gauge.minimumValue, gauge.maximumValue])
    }
}
