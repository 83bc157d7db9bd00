/// Writes lengths of time, like 1 h 32 min.
package struct DurationWriter {
    private static let units: [(phrase: Phrase, seconds: Double)] = [
        (.days, 86_400), (.hours, 3600), (.minutes, 60), (.seconds, 1),
    ]

    /// Round lengths of time, in seconds, for the steps and ends of a scale.
    static let roundLengths: [Double] = [
        1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, 86_400, 172_800,
        604_800,
    ]

    package let symbols: NumberSymbols
    package let words: Words

    package init(symbols: NumberSymbols, words: Words) {
        self.symbols = symbols
        self.words = words
    }

    /// The seconds in one of `unit`; 1 if it is no unit of time.
    package static func seconds(in unit: String?) -> Double {
        switch unit?.lowercased() {
        case "ms", "milliseconds": 0.001
        case "min", "mins", "minutes": 60
        case "h", "hr", "hrs", "hours": 3600
        case "d", "days": 86_400
        default: 1
        }
    }

    /// Whether `unit` is one of time.
    package static func isUnit(_ unit: String?) -> Bool {
        seconds(in: unit) != 1 || ["s", "sec", "secs", "seconds"].contains(unit?.lowercased())
    }

    /// The two largest units, or more where rounding would move `seconds` onto or across one of `edges`.
    package func write(_ seconds: Double, edges: [Double] = [], units count: Int = 2) -> String {
        let length = abs(seconds)
        let sign = seconds < 0 ? "−" : ""
        // Three digits would round 59.95 up to 60 s.
        guard length >= 59.95, length < 1e15 else { return sign + short(length) }
        let first = Self.units.firstIndex { $0.seconds <= length.rounded() } ?? 0
        let finest = Self.units[min(first + count - 1, Self.units.count - 1)].seconds
        var rest = (length / finest).rounded() * finest
        let shown = seconds < 0 ? -rest : rest
        if finest > 1,
            edges.contains(where: { $0.isPassed(inRounding: seconds, to: shown) })
        {
            return write(seconds, edges: edges, units: count + 1)
        }
        var parts: [String] = []
        for unit in Self.units where rest >= unit.seconds {
            let whole = (rest / unit.seconds).rounded(.down)
            parts.append(words[unit.phrase, ["number": symbols.write(DecimalNumber(whole))]])
            rest -= whole * unit.seconds
        }
        return sign + parts.joined(separator: " ")
    }

    private func short(_ seconds: Double) -> String {
        let rounded = DecimalNumber(seconds).rounded(significant: 3)
        guard seconds > 0, rounded.point < 1 else { return words[.seconds, ["number": symbols.write(rounded)]] }
        return words[.milliseconds, ["number": symbols.write(rounded.shifted(by: 3))]]
    }
}
