// The scales of the small instruments that a style chooses by their subject.
extension Gauge {
    /// The characters that a small dial has room for under it: at both its ends together, and at one.
    private static let longestEnds: (both: Int, one: Int) = (9, 5)
    /// How far a band is seen to go on past its edge, as a share of all that the scale holds.
    private static let roomPastEdge: Double = 0.08
    /// Readings that are below 0 by less than this share of the highest are noise.
    private static let noiseShare: Double = 0.04
    /// The most steps that a small scale can number.
    private static let mostSteps: Double = 5

    /// The converted gauge, with the scale that its subject calls for where it states none.
    var suitedToSubject: Gauge { withCompassTicks.withSuitedEnds.withShortEnds }

    private var withCompassTicks: Gauge {
        guard isCompass, ticks == Ticks() else { return self }
        var gauge = self
        let start = minimumValue ?? 0
        let values = stride(from: (start / 90).rounded(.up) * 90, to: start + 360, by: 90)
        gauge.ticks = Ticks(values: values.map { Tick($0, label: vocabulary.compassPoint(atTurns: $0 / 360)) })
        return gauge
    }

    private var withSuitedEnds: Gauge {
        guard minimumValue == nil, maximumValue == nil, scale == .linear, history?.sharesScale == true,
            let least = valuesOnScale.min(), let most = valuesOnScale.max()
        else { return self }
        let edges = bandEdges.filter { $0 != 0 }
        let room = (max(most, edges.max() ?? most) - min(least, edges.min() ?? least)) * Self.roomPastEdge
        let lowest = min(least, edges.min().map { $0 - room } ?? least)
        let highest = max(most, edges.max().map { $0 + room } ?? most)
        // Nearer to the limits of a `Double`, the arithmetic of round steps would overflow.
        guard (1e-250...1e290).contains(max(-lowest, highest)), let fitted = try? settledScale(holding: []) else {
            return self
        }
        var gauge = self
        let subject = subject
        let isFromZero = subject == .rate || subject == .amount
        let start = fitted.lower == 0 || isFromZero ? min(lowest, 0) : lowest
        let end = fitted.upper == 0 || isFromZero ? max(highest, 0) : highest
        if subject == .steady {
            (gauge.minimumValue, gauge.maximumValue) = Self.endsAboutRoundValue(lowest, highest)
        } else if unit?.hasPrefix("%") == true || isBareHumidity, numberFormat == .plain, lowest >= 0, highest <= 100 {
            (gauge.minimumValue, gauge.maximumValue) = (0, 100)
        } else if highest - lowest > abs(highest) * 1e-9, numberFormat == .plain, unitPrefix != .binary, unit != "%" {
            guard let few = Self.fewStepsDespiteNoise(from: start, to: end) else { return self }
            (gauge.minimumValue, gauge.maximumValue) = (few.start, few.end)
            if ticks == Ticks(), detents == nil { gauge.ticks.step = few.step }
        } else if isFromZero, lowest > 0 {
            gauge.minimumValue = 0
        }
        if isFromZero, start < 0, end > 0, origin == nil { gauge.origin = 0 }
        return gauge
    }

    /// Ends that have no room are written in thousands, like 125k.
    private var withShortEnds: Gauge {
        guard numberFormat == .plain, unitPrefix == .none, labels.minimum.text == nil, labels.maximum.text == nil,
            let start = minimumValue, let end = maximumValue,
            case let lengths = [start, end].map({ plainly($0, unit: nil).count }),
            lengths[0] + lengths[1] > Self.longestEnds.both || max(lengths[0], lengths[1]) > Self.longestEnds.one,
            (1000..<1e6).contains(max(abs(start), abs(end)))
        else { return self }
        var gauge = self
        let ends = [start, end].map {
            abs($0) < 1000 ? plainly($0, unit: nil) : plainly(DecimalNumber($0).shifted(by: -3).value, unit: nil) + "k"
        }
        (gauge.labels.minimum.text, gauge.labels.maximum.text) = (ends[0], ends[1])
        return gauge
    }

    private typealias Steps = (start: Double, end: Double, step: Double)

    /// Noise a little under 0 does not take a whole step of the scale, but only a small round amount.
    private static func fewStepsDespiteNoise(from lowest: Double, to highest: Double) -> Steps? {
        guard lowest < 0, -lowest < highest * noiseShare else { return fewSteps(from: lowest, to: highest) }
        guard var few = fewSteps(from: 0, to: highest) else { return nil }
        // The amount is a step of a scale four times as deep as the noise, and at least a 200th of the scale's own.
        if let amount = fewSteps(from: min(lowest, -few.step / 200) * 4, to: 0)?.step {
            few.start = DecimalNumber((lowest / amount).rounded(.down) * amount).value
        }
        return few
    }

    /// The closest ends that are at most ``mostSteps`` round steps apart.
    private static func fewSteps(from lowest: Double, to highest: Double) -> Steps? {
        let power = DecimalNumber(highest - lowest).point - 2
        for size in [2.0, 5, 10, 20, 50] {
            let step = DecimalNumber(size).shifted(by: power).value
            let counts = [(lowest / step + 1e-9).rounded(.down), (highest / step - 1e-9).rounded(.up)]
            let ends = counts.map { DecimalNumber($0 * size).shifted(by: power).value }
            if counts[1] - counts[0] <= mostSteps, ends[0] <= lowest, highest <= ends[1] {
                return (ends[0], ends[1], step)
            }
        }
        return nil
    }

    /// The closest ends that lie one round step to each side of a round value, as 225 and 235 do.
    private static func endsAboutRoundValue(_ lowest: Double, _ highest: Double) -> (Double?, Double?) {
        let middle = lowest / 2 + highest / 2
        let needed = highest > lowest ? max((highest - lowest) / 2, abs(middle) * 1e-9) : abs(middle) * steadiness
        let power = DecimalNumber(needed).point - 1
        // Each step, with what the value in the middle is then rounded to.
        for sizes in [[1.0, 1], [2, 1], [5, 5], [10, 5], [20, 10]] {
            let scaled = sizes.map { DecimalNumber($0).shifted(by: power).value }
            let center = (middle / scaled[1]).rounded() * scaled[1]
            let ends = [center - scaled[0], center + scaled[0]].map {
                DecimalNumber($0).rounded(decimals: -power).value
            }
            if ends[0] <= lowest, highest <= ends[1], ends[0] < ends[1] { return (ends[0], ends[1]) }
        }
        return (nil, nil)
    }
}
