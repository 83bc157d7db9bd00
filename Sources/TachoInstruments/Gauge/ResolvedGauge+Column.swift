extension ResolvedGauge {

    /// The decimals that suit all of `values`, which are in the unit that is shown. Those of a figure that is like a
    /// reading are the readings' own, unless that leaves it a single digit.
    package func decimals(inColumn values: [Double]) -> Int {
        let gauge = configuration.gauge
        let numbers = configuration.face.numbers
        let largest = values.lazy.map(abs).max() ?? 0
        let power = numbers.power(for: largest)
        // Beside the largest, a value that is next to nothing may read as zero.
        let needed = values.filter { abs($0) >= largest / 1000 }.map { decimals(of: $0, power: power) }.max() ?? 0
        guard !gauge.addsUp, power == numbers.givenPower, numbers.format == .plain, let own = decimalsOfReadings,
            own <= GaugeConfiguration.mostOwnDecimals
        else { return needed }
        return largest * pow(10, Double(own)) < 10 ? max(needed, own) : own
    }

    /// `values` with one prefix and the `common` decimals, unless the gauge states its own.
    ///
    /// A value has more only where rounding would move it onto or across the edge of a band.
    package func quantities(inColumn values: [Double], decimals common: Int) -> [Quantity] {
        var gauge = configuration.gauge
        let face = configuration.face
        let numbers = face.numbers
        let largest = values.lazy.map(abs).max() ?? 0
        let power = numbers.power(for: largest)
        let isPositional =
            [.plain, .percent].contains(numbers.format) && (largest == 0 || (1e-6...1e15).contains(largest))
        gauge.fixedPrefixPower = power
        guard gauge.decimals == nil, isPositional else {
            return values.map { gauge.quantity($0, face: face, edges: configuration.edges(near: $0)) }
        }
        let bandEdges = Set(configuration.allBands.edges).subtracting([face.scale.minimum, face.scale.maximum])
        return values.map { value in
            let edges = configuration.edges(near: value).filter(bandEdges.contains)
            let exact = numbers.scaled(value, power: power)
            func misleads(_ places: Int) -> Bool {
                let shown = exact.rounded(decimals: places).value
                return edges.contains {
                    numbers.scaled($0, power: power).value.isPassed(inRounding: exact.value, to: shown)
                }
            }
            let places = (common...max(common, exact.decimals)).first { !misleads($0) } ?? common
            return numbers.quantity(value, unit: gauge.unit, power: power, decimals: places)
        }
    }

    private var decimalsOfReadings: Int? {
        source.times == 1 && source.plus == 0 ? source.history?.record?.signal.decimals : nil
    }

    private func decimals(of value: Double, power: Int) -> Int {
        let face = configuration.face
        let own = face.numbers.decimals(
            for: configuration.gauge.withinPrecision(value, edges: []), power: power, scale: face.scale, edges: [])
        // Under a prefix, three digits are enough, and 2.401 would be taken for thousands.
        return power == face.numbers.givenPower
            ? own : min(own, max(3 - face.numbers.scaled(value, power: power).point, 0))
    }
}
