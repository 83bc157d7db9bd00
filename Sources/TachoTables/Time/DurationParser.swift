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

    /// The seconds in `7d`, `1h30m`, `1 h 32 min`, `90s` or `01:32:10`. Two numbers with a colon are hours and minutes.
    package static func seconds(_ text: String) -> Double? {
        let typed = text.halfWidth.trimmed.lowercased()
        let isNegative = typed.first == "-" || typed.first == "−"
        var rest = typed.dropFirst(isNegative ? 1 : 0)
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
                total += stamp.seconds ?? 0
            } else {
                guard let number = try? NumberParser.parse(String(digits)), let one = units[String(unit)] else {
                    return nil
                }
                total += number.value * one
            }
        }
        return isNegative ? -total : total
    }
}
