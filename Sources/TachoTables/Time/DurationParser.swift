/// What a span in two parts, such as `5:25`, is written in.
package enum DurationFormat: String, CaseIterable, Sendable {
    case hours = "h:mm"
    case minutes = "m:ss"
}

/// Reads spans of time.
package enum DurationParser {
    private static let units: [String: Double] = {
        let spellings: [(names: String, seconds: Double)] = [
            ("ms", 0.001), ("s sec secs second seconds", 1), ("m min mins minute minutes", 60),
            ("h hr hrs hour hours", 3600), ("d day days", 86_400), ("w wk week weeks", 7 * 86_400),
            ("y yr year years", 365 * 86_400),
        ]
        return Dictionary(
            uniqueKeysWithValues: spellings.flatMap { names, seconds in
                names.split(separator: " ").map { (String($0), seconds) }
            })
    }()

    /// The seconds in `7d`, `1h30m`, `1 h 32 min`, `PT90S` or `01:32:10`. `format` is for two numbers with a colon.
    package static func seconds(_ text: String, format: DurationFormat = .hours) -> Double? {
        let typed = text.halfWidth.trimmed.lowercased()
        let isNegative = typed.first == "-" || typed.first == "−"
        var rest = typed.dropFirst(isNegative ? 1 : 0)
        // In ISO 8601, an M before the T is a month, which has no one length.
        if rest.first == "p", !rest.prefix(while: { $0 != "t" }).contains("m") {
            rest = rest.dropFirst().filter { $0 != "t" }[...]
        }
        // In `1.04:10:00`, the point follows the days.
        if rest.count(where: { $0 == ":" }) == 2, let point = rest.prefix(while: { $0 != ":" }).firstIndex(of: ".") {
            rest.replaceSubrange(point...point, with: "d")
        }
        guard rest.first?.isNumber == true, typed.utf8.count < 100 else { return nil }
        var total = 0.0
        while !rest.isEmpty {
            let digits = rest.prefix { $0.isNumber || ".,:".contains($0) }
            let unit = rest.dropFirst(digits.count).drop { $0 == " " }.prefix(while: \.isLetter)
            rest = rest[unit.endIndex...].drop { $0 == " " || $0 == "," }
            if digits.contains(":") {
                guard unit.isEmpty, let stamp = String(digits).withBytes({ Stamp($0) }), stamp.form == .undated else {
                    return nil
                }
                let parts = digits.split(separator: ":")
                // Only seconds have a fraction.
                let isMinutes =
                    parts.count == 2
                    && (parts[1].count > 2 || format == .minutes && digits.count == typed.count - (isNegative ? 1 : 0))
                let (whole, fraction) = modf(stamp.seconds ?? 0)
                total += (isMinutes ? whole / 60 : whole) + fraction
            } else {
                guard let number = try? NumberParser.parse(String(digits)), let one = units[String(unit)] else {
                    return nil
                }
                total += number.value * one
            }
        }
        return isNegative ? -total : total
    }

    /// Whether it is two whole numbers with a colon, which may be hours and minutes or minutes and seconds.
    static func hasTwoParts(_ text: some Collection<UInt8>) -> Bool {
        text.count { $0 == .colon } == 1 && text.allSatisfy { $0.isDigit || $0 == .colon || $0 == .minus }
    }
}
