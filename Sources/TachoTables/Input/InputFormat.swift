/// The kinds of file that Tacho reads.
public struct InputFormat: Hashable, Sendable, CaseIterable {
    /// The usual file extension.
    public let name: String

    /// A YAML document.
    public static let yaml: InputFormat = InputFormat(name: "yaml")
    /// A JSON document, or a table as an array of objects.
    public static let json: InputFormat = InputFormat(name: "json")
    /// A table with a JSON object on each line.
    public static let jsonl: InputFormat = InputFormat(name: "jsonl")
    /// A table with commas, semicolons, tabs or bars between its cells.
    public static let csv: InputFormat = InputFormat(name: "csv")
    /// A table that most likely has tabs between its cells.
    public static let tsv: InputFormat = InputFormat(name: "tsv")
    /// An Excel workbook.
    public static let xlsx: InputFormat = InputFormat(name: "xlsx")
    /// Prometheus' text format, or a reply to one of its queries.
    public static let prometheus: InputFormat = InputFormat(name: "prometheus")
    /// Every format.
    public static let allCases: [InputFormat] = [yaml, json, jsonl, csv, tsv, xlsx, prometheus]

    package static func named(_ name: String) -> InputFormat? {
        let aliases: [String: InputFormat] = [
            "yml": yaml, "jsonc": json, "ndjson": jsonl, "tab": tsv, "prom": prometheus,
        ]
        return aliases[name.lowercased()] ?? allCases.first { $0.name == name.lowercased() }
    }
}

/// The first lines of a text, which show its format.
struct Opening {
    private static let lineCount: Int = 200

    private let lines: [Substring]
    /// The lines without comments or indentation.
    private var content: String

    init(_ text: Text) {
        let start = text.stream().lookAhead(ByteSource.chunkSize).split(separator: .lineFeed, maxSplits: Self.lineCount)
        lines = start.prefix(Self.lineCount).map { Substring(decoding: $0, as: UTF8.self) }
        let written = lines.map(\.trimmed).filter { !$0.isEmpty && !$0.hasPrefix("//") && !$0.hasPrefix("#") }
        content = written.joined(separator: "\n")
        while content.hasPrefix("/*"), let end = content.range(of: "*/") {
            content = content[end.upperBound...].trimmed
        }
    }

    var isArray: Bool { content.first == "[" }

    /// Whether its first line could be one of Prometheus' text format.
    var beginsWithSample: Bool { PrometheusSample(Array(content.utf8.prefix { $0 != .lineFeed })) != nil }

    /// The format, from what the caller or the file's name has `stated`, if anything.
    func format(stated: InputFormat?) -> InputFormat {
        let format = stated ?? guess
        guard format == .json else { return format }
        if isPrometheusReply { return .prometheus }
        // Loggers often name JSON Lines .json.
        let rows = content.split(separator: "\n").prefix(2)
        return rows.count == 2 && rows.allSatisfy({ $0.first == "{" }) && rows[0].last == "}" ? .jsonl : .json
    }

    private var guess: InputFormat {
        if let first = content.first, "{[".contains(first) {
            let next = content.dropFirst().first { !$0.isWhitespace }
            if next.map("\"{}]/[".contains) != false { return .json }
            return first == "{" ? .yaml : .csv
        }
        if isPrometheusText { return .prometheus }
        return content.hasPrefix("---") || isYAML ? .yaml : .csv
    }

    private var isPrometheusReply: Bool {
        guard content.first == "{" else { return false }
        let packed = String(decoding: content.utf8.filter { $0 > .space }, as: UTF8.self)
        func has(_ key: String) -> Bool { packed.contains("\"\(key)\":") }
        // With its keys sorted, a long reply names its type only at the end.
        let isResult = has("data") && has("result") && (has("resultType") || has("metric"))
        return isResult || (has("status") && has("errorType") && has("error") && !content.contains("}\n{"))
    }

    private var isPrometheusText: Bool {
        let samples = content.split(separator: "\n").prefix(20)
        let isDeclared = lines.contains { $0.hasPrefix("# HELP ") || $0.hasPrefix("# TYPE ") }
        guard let first = samples.first else { return isDeclared }
        guard beginsWithSample else { return false }
        return isDeclared || samples.contains { $0.contains("=\"") } || first.prefix { $0 != " " }.contains("_")
    }

    /// Whether the lines that are not indented, in brackets or a list's items all begin with a key.
    private var isYAML: Bool {
        let written = lines.filter { !$0.trimmed.isEmpty && !$0.trimmed.hasPrefix("#") }
        func hasKey(_ line: Substring) -> Bool {
            let key = line.prefix { $0.isLetter || $0.isNumber || "$_-".contains($0) }
            return key.first.map { !$0.isNumber } == true
                && line.dropFirst(key.count).drop(while: \.isWhitespace).first == ":"
        }
        guard let first = written.first, hasKey(first.drop(while: \.isWhitespace)) else { return false }
        var depth = 0
        var strays: [Substring] = []
        for line in written {
            if depth <= 0, !" \t-.[{\"'".contains(line.prefix(1)), !hasKey(line) { strays.append(line) }
            if depth <= 0, line.first == "\"", !line.contains("\":") { strays.append(line) }
            depth += line.count { "[{".contains($0) } - line.count { "]}".contains($0) }
        }
        // One stray line is a slip in a document, since a table under a title has a header and a row.
        return strays.count <= 1 && !strays.joined().contains { ",;\t|".contains($0) }
    }
}
