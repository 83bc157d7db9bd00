/// Proposes sets of ticks for a scale, so that layout can take the best that fits.
package struct TickChooser {
    /// 1, 2, 2.5 or 5 times a power of ten, or a caller's own step.
    private struct Step {
        let size: Double
        /// The parts that minor ticks cut it into.
        let parts: Int
        /// Whether only every second tick has a number.
        var skipsNumbers: Bool = false

        /// Whether it is 2.5 times a power of ten.
        var isQuarter: Bool { DecimalNumber(size).significand == 25 }
    }

    package let scale: Scale
    package let ticks: Ticks
    package let numbers: NumberStyle

    package init(scale: Scale, ticks: Ticks, numbers: NumberStyle) {
        self.scale = scale
        self.ticks = ticks
        self.numbers = numbers
    }

    /// The best first, with about `intervals` at most, and then ever sparser. Explicit ticks give one set.
    package func candidates(intervals: Int) -> some Sequence<TickMarks> {
        let makers: [() -> TickMarks]
        if let values = ticks.values {
            let given = values.filter { (scale.lower...scale.upper).contains($0.value) }.sorted { $0.value < $1.value }
            makers = [
                {
                    marks(
                        given, minor: evenMinors(between: given.map(\.value), count: ticks.minor ?? 0),
                        addingEnds: false)
                }
            ]
        } else if let step = ticks.step {
            let parts: Int =
                switch DecimalNumber(step).significand {
                case 2, 4: 4
                case let digits where digits == 1 || digits % 10 == 5: 5
                default: 2
                }
            makers = [{ regular(Step(size: step, parts: parts)) }]
        } else {
            switch scale.mapping.kind {
            case .logarithmic where scale.upper / scale.lower >= 8: makers = logarithmic(intervals: intervals)
            case .linear, .cyclic: makers = linearSteps(intervals: intervals).map { step in { regular(step) } }
            default:
                makers = [0.75, 1, 1.4, 2, 3, 5].map { sparseness in { uneven(gap: sparseness / Double(intervals)) } }
            }
        }
        return makers.lazy.map { $0() }
    }

    /// Round steps from just above `span` downwards.
    private func roundSteps(below span: Double) -> [Step] {
        let power = numbers.prefix == .binary ? UnitPrefix.binary.power(for: span / 4) : 0
        if power > 0 { return (0..<8).map { Step(size: exp2(log2(span).rounded(.up) - Double($0)), parts: 4) } }
        let point = DecimalNumber(span).point
        return (point - 3..<point).reversed().flatMap { power in
            [(5, 5), (2.5, 5), (2, 4), (1, 5)].map {
                Step(size: DecimalNumber($0.0).shifted(by: power).value, parts: $0.1)
            }
        }
    }

    /// Steps that divide the range come first, even if they are a little denser than asked, or less usual.
    private func linearSteps(intervals: Int) -> [Step] {
        func count(_ step: Step) -> Double { scale.span / step.size }
        func divides(_ step: Step) -> Bool { (scale.lower / step.size).isWhole && (scale.upper / step.size).isWhole }
        let most = Double(intervals) + 1e-6
        let usual = Array((durationSteps ?? roundSteps(below: scale.span)).reversed())
        let fitting = usual.filter { count($0) <= most && (divides($0) || !$0.isQuarter) }
        // Many steps of two and a half are harder to read than half as many of five.
        let dividing = fitting.filter { divides($0) && count($0) > 2.9 && (count($0) < 9.9 || !$0.isQuarter) }
        let dense = usual.filter { divides($0) && !$0.isQuarter && count($0) > most && count($0) <= most * 2 }
        let unusual = unusualSteps.filter { divides($0) && count($0) > 2.9 && count($0) <= most }
        let halfNumbered = dense.suffix(dividing.isEmpty && unusual.isEmpty ? 1 : 0).map {
            Step(size: $0.size, parts: 2, skipsNumbers: true)
        }
        let slightlyDense = dense.filter { count($0) <= most * 1.35 && dividing.allSatisfy { count($0) < 3.9 } }
        let rest = fitting.filter { !divides($0) && count($0) > 2.9 } + fitting.filter { count($0) <= 2.9 }
        return cyclicSteps + slightlyDense + dividing + unusual + halfNumbered + rest
    }

    /// Clocks and compasses divide by twelve.
    private var cyclicSteps: [Step] {
        guard scale.isCyclic, (scale.span / 12).isWhole else { return [] }
        let steps = [(12, 3), (8, 3), (6, 2), (4, 3)].map { Step(size: scale.span / $0.0, parts: $0.1) }
        return steps.filter(\.size.isWhole)
    }

    /// 4, 3 or 6 times a power of ten.
    private var unusualSteps: [Step] {
        guard numbers.format != .duration, numbers.prefix != .binary else { return [] }
        let point = DecimalNumber(scale.span).point
        return (point - 2..<point).flatMap { power in
            [(4, 4), (3, 3), (6, 3)].map { Step(size: DecimalNumber($0.0).shifted(by: power).value, parts: $0.1) }
        }
    }

    /// Round times from the coarsest, for a scale of durations that is long enough to have them.
    private var durationSteps: [Step]? {
        let seconds = scale.span * numbers.secondsPerUnit
        guard numbers.format == .duration, seconds > 10 else { return nil }
        let day = 86_400.0
        let sixtieths: [(Double, Int)] = [(30, 3), (20, 4), (15, 3), (10, 5), (5, 5), (2, 4), (1, 4)]
        let hours: [(Double, Int)] = [(12, 4), (8, 4), (6, 3), (4, 4), (3, 3), (2, 4), (1, 4)]
        let point = DecimalNumber(seconds / day).point
        let powers: [Double] = (max(point - 3, 0)..<max(point, 1)).reversed().map { pow(10, Double($0)) }
        let days: [(Double, Int)] = powers.flatMap { [(5 * $0, 5), (2 * $0, 4), ($0, $0 == 1 ? 4 : 5)] }
        let units: [(seconds: Double, steps: [(Double, Int)])] = [
            (day, days), (3600, hours), (60, sixtieths), (1, sixtieths),
        ]
        let all: [(Double, Int)] = units.flatMap { unit in unit.steps.map { ($0 * unit.seconds, $1) } }
        return all.filter { $0.0 <= seconds }.map { Step(size: $0 / numbers.secondsPerUnit, parts: $1) }
    }

    private func multiples(of step: Double, from anchor: Double = 0, between low: Double, _ high: Double) -> [Double] {
        let first = ((low - anchor) / step - 1e-6).rounded(.up)
        let last = ((high - anchor) / step + 1e-6).rounded(.down)
        guard first <= last, last - first <= 60_000 else { return [] }
        let decimals = max(DecimalNumber(step).decimals, DecimalNumber(anchor).decimals)
        return (0...Int(last - first)).map {
            let value = anchor + (first + Double($0)) * step
            return (decimals == 0 ? value : DecimalNumber(value).rounded(decimals: decimals).value).clamped(low, high)
        }
    }

    private func regular(_ step: Step) -> TickMarks {
        let count = scale.span / step.size
        // A caller's step that divides the range runs from end to end; any other falls on its own multiples.
        let anchor = ticks.step != nil && abs(count - count.rounded()) < 1e-6 ? scale.lower : 0
        let parts = ticks.minor.map { $0 + 1 } ?? (count > 40 ? 1 : step.parts)
        let fine = step.size / Double(parts)
        let first = ((scale.lower - anchor) / fine).rounded(.up)
        let minor = (0...Int((count * Double(parts)).clamped(0, 20_000))).map { first + Double($0) }
            .filter { $0.truncatingRemainder(dividingBy: Double(parts)) != 0 }.map { anchor + $0 * fine }
        let major = multiples(of: step.size, from: anchor, between: scale.lower, scale.upper).map { value in
            let isBare = step.skipsNumbers && !(value / step.size / 2).isWhole
            return Tick(value, label: isBare && value != scale.lower && value != scale.upper ? "" : nil)
        }
        var placed = marks(major, minor: minor)
        for index in placed.major.indices where step.skipsNumbers {
            placed.major[index].isExtraEnd = !(placed.major[index].value / step.size / 2).isWhole
        }
        placed.step = step.size
        return placed
    }

    /// Ever finer steps below `step`, for a scale that has more than two levels of ticks.
    package func divisions(of step: Double) -> [Double] {
        guard numbers.format != .duration, numbers.prefix != .binary else { return [] }
        let parts: [Double] =
            switch DecimalNumber(step).significand {
            case 1, 2: [2, 10]
            case 5, 25: [5, 10]
            case 3, 6: [3, 6]
            case 4: [2, 8]
            default: []
            }
        return parts.map { step / $0 }
    }

    private func logarithmic(intervals: Int) -> [() -> TickMarks] {
        let first = DecimalNumber(scale.lower).point - 1
        let last = DecimalNumber(scale.upper).point - 1
        func values(_ leads: [Double], every decades: Int) -> [Double] {
            (first...last).filter { $0 % decades == 0 }.flatMap { power in
                leads.map { DecimalNumber($0).shifted(by: power).value }
            }
            .filter { (scale.lower...scale.upper).contains($0) }
        }
        let choices: [([Double], Int)] = [([1, 2, 5], 1)] + [1, 2, 3, 5, 10, 20, 50, 100, 300].map { ([1], $0) }
        return choices.filter {
            log10(scale.upper) - log10(scale.lower) <= Double(intervals * $0.1) / Double($0.0.count) + 0.4
        }.map { leads, decades in
            {
                let major = values(leads, every: decades)
                let minor =
                    ticks.minor.map { evenMinors(between: major, count: $0) }
                    ?? values(decades == 1 ? [2, 3, 4, 5, 6, 7, 8, 9] : [1], every: 1).filter { !major.contains($0) }
                return marks(major.map { Tick($0) }, minor: minor)
            }
        }
    }

    /// For curved mappings: the roundest values first, then finer ones wherever `gap` of the track is free.
    private func uneven(gap: Double) -> TickMarks {
        func apart(_ first: Double, _ second: Double) -> Double {
            abs(scale.fraction(of: first) - scale.fraction(of: second))
        }
        func steps(_ low: Double, _ high: Double) -> [Step] {
            roundSteps(below: high - low).filter { !$0.isQuarter }
        }
        func divide(_ low: Double, _ high: Double, depth: Int) -> [Double] {
            guard depth < 12, apart(low, high) >= 2 * gap else { return [] }
            for step in steps(low, high) where (high - low) / step.size <= 20 {
                let free = multiples(of: step.size, between: low, high).first {
                    apart(low, $0) >= gap && apart($0, high) >= gap
                }
                if let free {
                    return divide(low, free, depth: depth + 1) + [free] + divide(free, high, depth: depth + 1)
                }
            }
            return []
        }
        let major = [scale.lower] + divide(scale.lower, scale.upper, depth: 0) + [scale.upper]
        let minor = zip(major, major.dropFirst()).flatMap { low, high -> [Double] in
            let step = steps(low, high).first { (high - low) / $0.size > 2.99 }
            return (step.map { multiples(of: $0.size, between: low, high) } ?? []).filter { $0 != low && $0 != high }
        }
        return marks(major.map { Tick($0) }, minor: ticks.minor.map { evenMinors(between: major, count: $0) } ?? minor)
    }

    private func evenMinors(between values: [Double], count: Int) -> [Double] {
        zip(values, values.dropFirst()).flatMap { low, high in
            (0..<count).map { low + (high - low) * Double($0 + 1) / Double(count + 1) }
        }
    }

    private func marks(_ given: [Tick], minor: [Double], addingEnds: Bool = true) -> TickMarks {
        func place(_ tick: Tick, isExtraEnd: Bool = false) -> TickMarks.Major {
            TickMarks.Major(
                value: tick.value, fraction: scale.fraction(of: tick.value),
                label: tick.label ?? numbers.tickLabel(tick.value, on: scale),
                isExtraEnd: isExtraEnd)
        }
        var major = given.map { place($0) }
        let ends = [scale.lower, scale.upper].map { place(Tick($0), isExtraEnd: true) }
        for end in ends where addingEnds && !major.contains(where: { abs($0.fraction - end.fraction) < 1e-6 }) {
            major.append(end)
        }
        let inside = minor.filter { $0 > scale.lower && $0 < scale.upper }.map(scale.fraction(of:))
        return TickMarks(major: major.sorted { $0.fraction < $1.fraction }, minor: inside.sorted())
    }
}

extension Double {
    fileprivate var isWhole: Bool { abs(self - rounded()) < 1e-6 }
}
