/// A line of Prometheus' text format: `name{label="text"} value [time]`.
struct PrometheusSample {
    private(set) var labels: [(name: String, value: String)] = []
    /// NaN and the infinities are no data.
    let value: Double
    let time: Double?

    init?(_ line: [UInt8]) {
        var rest = line.drop { $0 <= .space }
        if let name = Self.takeName(from: &rest) { labels.append(("__name__", name)) }
        rest = rest.drop { $0 <= .space }
        if rest.first == .openBrace {
            rest.removeFirst()
            guard let more = Self.takeLabels(from: &rest) else { return nil }
            labels += more
        }
        // OpenMetrics puts an example after a #.
        let words = rest.prefix { $0 != UInt8(ascii: "#") }.split { $0 <= .space }
        let numbers = words.prefix(3).compactMap { Double(String(decoding: $0, as: UTF8.self)) }
        guard !labels.isEmpty, (1...2).contains(words.count), numbers.count == words.count else { return nil }
        value = numbers[0]
        // Prometheus counts milliseconds, and OpenMetrics seconds.
        time = numbers.dropFirst().first.map { abs($0) >= 1e11 ? $0 / 1000 : $0 }
        guard abs(time ?? 0) < 1e11 else { return nil }
    }

    private static func takeName(from rest: inout ArraySlice<UInt8>) -> String? {
        let name = rest.prefix { $0.isLetter || $0.isDigit || $0 == .colon || $0 == UInt8(ascii: "_") }
        guard name.first?.isDigit == false, name.last != .colon else { return nil }
        rest.removeFirst(name.count)
        return String(decoding: name, as: UTF8.self)
    }

    private static func takeLabels(from rest: inout ArraySlice<UInt8>) -> [(name: String, value: String)]? {
        var labels: [(name: String, value: String)] = []
        while true {
            rest = rest.drop { $0 <= .space || $0 == .comma }
            if rest.first == .closeBrace {
                rest.removeFirst()
                return labels
            }
            guard let name = takeName(from: &rest) ?? takeQuoted(from: &rest) else { return nil }
            rest = rest.drop { $0 <= .space }
            guard rest.first == .equals else {
                // A metric's name with other characters in it stands among the labels.
                labels.append(("__name__", name))
                continue
            }
            rest = rest.dropFirst().drop { $0 <= .space }
            guard let value = takeQuoted(from: &rest) else { return nil }
            labels.append((name, value))
        }
    }

    private static func takeQuoted(from rest: inout ArraySlice<UInt8>) -> String? {
        guard rest.popFirst() == .quote else { return nil }
        var text: [UInt8] = []
        while let byte = rest.popFirst() {
            if byte == .quote { return String(decoding: text, as: UTF8.self) }
            let escaped = byte == .backslash ? rest.popFirst() : nil
            text.append(escaped == UInt8(ascii: "n") ? .space : escaped ?? byte)
        }
        return nil
    }
}
