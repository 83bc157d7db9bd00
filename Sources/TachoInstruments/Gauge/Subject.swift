extension Part.Condition {
    /// What an instrument measures, by which a style can choose the look that suits it.
    package struct Subject: Hashable, Sendable {
        package let name: String

        /// In degrees Celsius or Fahrenheit, or named so.
        package static let temperature: Subject = Subject(name: "temperature")
        /// A percentage that is neither of a tank nor of a battery.
        package static let percentage: Subject = Subject(name: "percentage")
        /// A percentage whose name is that of a tank, a silo or the like.
        package static let tank: Subject = Subject(name: "tank")
        /// A percentage whose name is that of a charge.
        package static let battery: Subject = Subject(name: "battery")
        /// So much in a unit of time, like power or flow.
        package static let rate: Subject = Subject(name: "rate")
        /// A meter's reading.
        package static let counter: Subject = Subject(name: "counter")
        /// So much in each interval, or a figure that adds up, such as a total.
        package static let amount: Subject = Subject(name: "amount")
        /// A level that stays within 5% of its mean.
        package static let steady: Subject = Subject(name: "steady")
        /// On or off.
        package static let state: Subject = Subject(name: "state")
        /// One of a few other words.
        package static let mode: Subject = Subject(name: "mode")
        /// Anything on a cyclic scale.
        package static let direction: Subject = Subject(name: "direction")
        /// The rows of a table with no times, such as a survey's answers, of which no figure was asked.
        package static let sample: Subject = Subject(name: "sample")
        /// Anything else.
        package static let other: Subject = Subject(name: "other")

        package static let all: [Subject] = [
            temperature, percentage, tank, battery, rate, counter, amount, steady, state, mode, direction, sample,
            other,
        ]
    }
}

typealias Subject = Part.Condition.Subject

extension Gauge {
    private static let steadiness: Double = 0.05
    private static let batteryNames: [String] = ["batt", "bater", "charge", "soc", "akku", "電池", "电池"]
    private static let tankNames: [String] = [
        "tank", "tanque", "reservoir", "réservoir", "silo", "cistern", "fuel", "fill", "füllstand", "serbatoio",
        "zbiornik",
    ]

    /// For a gauge that is converted.
    var subject: Subject {
        let kind = history?.trend?.signal.kind
        if kind == .state { return history?.trend?.codes.isEmpty == true ? .state : .mode }
        if scale == .cyclic { return .direction }
        if isOfSample { return figure == nil && history?.isLatestAsked == false ? .sample : .other }
        if kind == .counter, figure == nil || figure?.name == "total" { return .counter }
        if unit?.hasPrefix("%") == true || numberFormat == .percent {
            return isNamed(Self.batteryNames) ? .battery : isNamed(Self.tankNames) ? .tank : .percentage
        }
        if isBareHumidity { return .percentage }
        if history?.trend?.amounts != nil, kind != .rate || !hasFigureLikeReading { return .amount }
        if ["°C", "°F", "℃", "℉"].contains(unit)
            || [nil, "K", "C", "F", "°"].contains(unit) && isNamed(["temp", "temperatur"])
        {
            return .temperature
        }
        return kind == .rate ? .rate : isSteady ? .steady : .other
    }

    /// Relative humidity is a percentage, also where no unit says so.
    private var isBareHumidity: Bool {
        unit == nil && isNamed(["hum", "humid", "rh", "feuchte"]) && !isNamed(["abs", "absolut"])
            && (20...100).contains(valuesOnScale.max() ?? 0)
    }

    /// Whether its readings are the rows of a table with no times, such as a survey's answers.
    var isOfSample: Bool { history?.trend?.signal.timing == .order && history?.trend?.signal.kind == .level }

    var hasFigureLikeReading: Bool { figure.flatMap { Reduction(name: $0.name) }?.isLikeReading ?? true }

    /// Whether a word of its label has one of `stems`. The shorter a stem is, the less of the word may lie round it.
    func isNamed(_ stems: [String]) -> Bool {
        (title ?? "").lowercased().split { !$0.isLetter }.contains { word in
            stems.contains { stem in
                if stem.utf8.count > 7 || !stem.allSatisfy(\.isASCII) { return word.contains(stem) }
                return stem.count > 3 ? word.hasPrefix(stem) || word.hasSuffix(stem) : word == stem
            }
        }
    }

    private var isSteady: Bool {
        guard scale == .linear, let history, history.sharesScale, history.points.count > 2,
            let lowest = history.numbers.min(), let highest = history.numbers.max()
        else { return false }
        let mean = history.mean ?? lowest / 2 + highest / 2
        return mean != 0 && max(highest - mean, mean - lowest) <= abs(mean) * Self.steadiness
    }

    /// The converted gauge, with the scale that its subject calls for where it states none.
    var suitedToSubject: Gauge { withSuitedScale.withShortEnds }

    /// A small dial has room for nine characters under it, so 125,000 is written 125k.
    private var withShortEnds: Gauge {
        guard numberFormat == .plain, unitPrefix == .none, labels.minimum.text == nil, labels.maximum.text == nil,
            let start = minimumValue, let end = maximumValue,
            case let lengths = [start, end].map({ plainly($0, unit: nil).count }),
            lengths[0] + lengths[1] > 9 || lengths.contains(where: { $0 > 5 }),
            (1000..<1e6).contains(max(abs(start), abs(end)))
        else { return self }
        var gauge = self
        let ends = [start, end].map {
            abs($0) < 1000 ? plainly($0, unit: nil) : plainly(DecimalNumber($0).shifted(by: -3).value, unit: nil) + "k"
        }
        (gauge.labels.minimum.text, gauge.labels.maximum.text) = (ends[0], ends[1])
        return gauge
    }

    private var withSuitedScale: Gauge {
        var gauge = self
        if scale == .cyclic, ticks == Ticks(), isCompass {
            let start = minimumValue ?? 0
            let values = stride(from: (start / 90).rounded(.up) * 90, to: start + 360, by: 90)
            gauge.ticks = Ticks(values: values.map { Tick($0, label: compassPoint(at: $0)) })
        }
        guard minimumValue == nil, maximumValue == nil, scale == .linear else { return gauge }
        guard history?.sharesScale == true, let least = valuesOnScale.min(), let most = valuesOnScale.max() else {
            return gauge
        }
        // A band must be seen to go on past its edge.
        let edges = bands.flatMap { [$0.from, $0.to] }.compactMap { $0 }.filter { $0 != 0 }
        let air = (max(most, edges.max() ?? most) - min(least, edges.min() ?? least)) * 0.08
        let lowest = min(least, edges.min().map { $0 - air } ?? least)
        let highest = max(most, edges.max().map { $0 + air } ?? most)
        guard (1e-250...1e290).contains(max(-lowest, highest)), let fitted = try? settledScale(holding: []) else {
            return gauge
        }
        let subject = subject
        let isFromZero = subject == .rate || subject == .amount
        let start = fitted.lower == 0 || isFromZero ? min(lowest, 0) : lowest
        let end = fitted.upper == 0 || isFromZero ? max(highest, 0) : highest
        if subject == .steady {
            (gauge.minimumValue, gauge.maximumValue) = Self.endsAboutRoundValue(lowest, highest)
        } else if unit?.hasPrefix("%") == true || isBareHumidity, numberFormat == .plain, lowest >= 0, highest <= 100 {
            (gauge.minimumValue, gauge.maximumValue) = (0, 100)
        } else if highest - lowest > abs(highest) * 1e-9, numberFormat == .plain, unitPrefix != .binary, unit != "%" {
            // Noise a little under 0 must not take a whole step of the scale.
            let isNoise = start < 0 && -start < end / 25
            guard let few = Self.fewSteps(from: isNoise ? 0 : start, to: end) else { return gauge }
            let under = isNoise ? Self.fewSteps(from: min(start, -few.step / 200) * 4, to: 0)?.step : nil
            (gauge.minimumValue, gauge.maximumValue) = (
                under.map { DecimalNumber((start / $0).rounded(.down) * $0).value } ?? few.start, few.end
            )
            if ticks == Ticks(), detents == nil { gauge.ticks.step = few.step }
        } else if isFromZero, lowest > 0 {
            gauge.minimumValue = 0
        }
        if isFromZero, start < 0, end > 0, origin == nil { gauge.origin = 0 }
        return gauge
    }

    /// The closest ends that are at most five round steps apart, so that a small scale can number them all.
    private static func fewSteps(from lowest: Double, to highest: Double) -> (start: Double, end: Double, step: Double)?
    {
        let power = DecimalNumber(highest - lowest).point - 2
        for size in [2.0, 5, 10, 20, 50] {
            let step = DecimalNumber(size).shifted(by: power).value
            let counts = [(lowest / step + 1e-9).rounded(.down), (highest / step - 1e-9).rounded(.up)]
            let ends = counts.map { DecimalNumber($0 * size).shifted(by: power).value }
            if counts[1] - counts[0] <= 5, ends[0] <= lowest, highest <= ends[1] { return (ends[0], ends[1], step) }
        }
        return nil
    }

    /// Whether its cyclic scale is one of degrees.
    var isCompass: Bool { scale == .cyclic && (maximumValue ?? usualMaximum) - (minimumValue ?? 0) == 360 }

    /// The nearest of the eight points, like "NW".
    func compassPoint(at degrees: Double) -> String? {
        let points = vocabulary[.compassPoints].split(separator: " ")
        guard !points.isEmpty, degrees.isFinite else { return nil }
        let place = Int((degrees.remainder(dividingBy: 360) / 360 * Double(points.count)).rounded())
        return String(points[(place + points.count) % points.count])
    }

    /// The closest ends that lie one round step to each side of a round value, as 225 and 235 do.
    private static func endsAboutRoundValue(_ lowest: Double, _ highest: Double) -> (Double?, Double?) {
        let middle = lowest / 2 + highest / 2
        let needed = highest > lowest ? max((highest - lowest) / 2, abs(middle) * 1e-9) : abs(middle) * steadiness
        let power = DecimalNumber(needed).point - 1
        for (size, rounding) in [(1.0, 1.0), (2, 1), (5, 5), (10, 5), (20, 10)] {
            let (reach, unit) = (
                DecimalNumber(size).shifted(by: power).value, DecimalNumber(rounding).shifted(by: power).value
            )
            let center = (middle / unit).rounded() * unit
            let ends = [center - reach, center + reach].map { DecimalNumber($0).rounded(decimals: -power).value }
            if ends[0] <= lowest, highest <= ends[1], ends[0] < ends[1] { return (ends[0], ends[1]) }
        }
        return (nil, nil)
    }
}
