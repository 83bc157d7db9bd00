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
    /// How far from its mean a steady level goes, as a share of that.
    static let steadiness: Double = 0.05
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
        if kind == .counter, figure == nil || figure?.reduction == .total { return .counter }
        if unit?.hasPrefix("%") == true || numberFormat == .percent {
            return isNamed(Self.batteryNames) ? .battery : isNamed(Self.tankNames) ? .tank : .percentage
        }
        if isBareHumidity { return .percentage }
        if history?.trend?.amounts != nil, kind != .rate || addsUp { return .amount }
        if ["°C", "°F", "℃", "℉"].contains(unit)
            || [nil, "K", "C", "F", "°"].contains(unit) && isNamed(["temp", "temperatur"])
        {
            return .temperature
        }
        return kind == .rate ? .rate : isSteady ? .steady : .other
    }

    /// Relative humidity is a percentage, also where no unit says so.
    var isBareHumidity: Bool {
        unit == nil && isNamed(["hum", "humid", "rh", "feuchte"]) && !isNamed(["abs", "absolut"])
            && (20...100).contains(valuesOnScale.max() ?? 0)
    }

    /// Whether its readings are the rows of a table with no times, such as a survey's answers.
    var isOfSample: Bool { history?.trend?.signal.timing == .order && history?.trend?.signal.kind == .level }

    /// Whether a word of its label has one of `stems`. Short ones occur by chance, so a stem of up to three Latin letters
    /// must be the whole word, and one of up to seven must begin or end it.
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

    /// Whether its cyclic scale is one of degrees.
    var isCompass: Bool { scale == .cyclic && (maximumValue ?? usualMaximum) - (minimumValue ?? 0) == 360 }
}
