// What a chart asks of the gauges of its lines.
extension ResolvedGauge {
    /// All its readings, in the unit that is shown.
    var readings: Trend? { configuration.gauge.history.map { $0.trend ?? Trend(pointsOf: $0) } }

    package var addsUp: Bool { source.addsUp }

    var isState: Bool { !addsUp && source.history?.trend?.signal.kind == .state }

    /// The names of a state's words, in the order of their places.
    var stateNames: [String] {
        let own = source.history?.words ?? []
        guard source.history?.trend?.codes.isEmpty != false, own.count != 2 else { return own }
        // A switch that never moved has one word, and one of numbers has none.
        let isOn = own.first.map { StateCode.code(of: $0) == StateCode.on }
        return [isOn == false ? own[0] : "0", isOn == true ? own[0] : "1"]
    }

    /// The share of the time for which a state had each of its words; nil if it is no state, or has no times.
    var spokenStates: [String]? {
        guard isState, let trend = readings else { return nil }
        var signal = trend.signal
        let clauses = stateNames.compactMap { name in
            signal.condition = .is(name)
            return signal.value(of: .share, in: trend.period).map { share in
                source.vocabulary[
                    .periodFigure, ["period": name, "value": source.plainly((share * 10).rounded() / 10, unit: "%")]]
            }
        }
        return clauses.isEmpty ? nil : clauses
    }

    /// `values` as it writes them, but without their unit, which a scale names.
    func numbers(_ values: [Double], mostDecimals: Int = .max) -> [String] {
        quantities(inColumn: values, decimals: min(decimals(inColumn: values), mostDecimals)).map(\.unitless)
    }
}
