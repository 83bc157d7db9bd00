/// A text of a dashboard, cut at the variables that it names as `$name`, `${name.path:format}` or `[[name]]`.
struct GrafanaText {
    struct Reference {
        let name: String
        var path, format: String?

        /// One that a document lacks is left off.
        var knownFormat: String? { format.flatMap { GrafanaText.formats.contains($0) ? $0 : nil } }

        func written(isBare: Bool) -> String {
            isBare ? "$" + name : "${\(name)\(path.map { "." + $0 } ?? "")\(knownFormat.map { ":" + $0 } ?? "")}"
        }
    }

    private enum Piece {
        case literal(String)
        case reference(Reference)
    }

    /// Those that a document knows.
    static let formats: Set<String> = ["raw", "regex", "pipe", "csv", "text"]
    /// No title or label is longer, and a paragraph is cut to this.
    static let longestText: Int = 2000
    private static let longestReference: Int = 200

    /// A literal follows each reference.
    private var pieces: [Piece] = []

    init(_ text: String) {
        var rest = text.unicodeScalars[...]
        var literal = ""
        while let first = rest.first {
            guard let (piece, after) = Self.reference(startOf: rest) else {
                literal.unicodeScalars.append(first)
                rest = rest.dropFirst()
                continue
            }
            pieces += [.literal(literal), piece]
            literal = ""
            rest = after
        }
        pieces.append(.literal(literal))
    }

    var references: [Reference] { pieces.compactMap { if case .reference(let found) = $0 { found } else { nil } } }

    /// For a key that is not scanned for placeholders, such as a query.
    var plain: String { written { $0 } }

    /// For a key in which braces are placeholders. The series' name and labels become those.
    var title: String { written(literal: Placeholders.escaped, field: Self.placeholder) }

    /// The label of a query, whose `{{ name }}` becomes a placeholder too.
    var legend: String {
        written(
            literal: { text in
                text.components(separatedBy: "{{").enumerated().map { index, part in
                    guard index > 0 else { return Placeholders.escaped(part) }
                    guard let end = part.range(of: "}}"), case let name = part[..<end.lowerBound].trimmed,
                        !name.isEmpty, !Placeholders.hasBraces(name)
                    else { return Placeholders.escaped("{{" + part) }
                    return "{\(name)}" + Placeholders.escaped(String(part[end.upperBound...]))
                }.joined()
            }, field: Self.placeholder)
    }

    private func written(literal: (String) -> String, field: (Reference) -> String? = { _ in nil }) -> String {
        pieces.indices.map { index in
            switch pieces[index] {
            case .literal(let text): return literal(text)
            case .reference(let reference):
                if let field = field(reference) { return field }
                // A document has no such variable, and must not take its braces for a placeholder.
                guard reference.path == nil else { return literal(reference.written(isBare: false)) }
                var runsOn = false
                if case .literal(let next) = pieces[index + 1] {
                    runsOn = next.unicodeScalars.first.map(Self.isWord) == true
                }
                return reference.written(isBare: !runsOn && reference.knownFormat == nil)
            }
        }.joined()
    }

    private static func isWord(_ scalar: Unicode.Scalar) -> Bool {
        scalar.isASCII && (scalar == "_" || scalar.properties.isAlphabetic || ("0"..."9").contains(scalar))
    }

    private static func placeholder(for reference: Reference) -> String? {
        guard reference.name == "__field" || reference.name == "__series" else { return nil }
        guard let path = reference.path, path.hasPrefix("labels.") else { return "{label}" }
        return "{\(path.dropFirst("labels.".count))}"
    }

    private static func reference(startOf text: Substring.UnicodeScalarView) -> (Piece, Substring.UnicodeScalarView)? {
        guard text.first == "$" || text.first == "[" else { return nil }

        for (open, close) in [("${", "}"), ("[[", "]]")] where text.starts(with: open.unicodeScalars) {
            let inner = text.dropFirst(2).prefix(longestReference).prefix { $0 != close.unicodeScalars.first }
            let after = text[inner.endIndex...]
            let name = inner.prefix(while: isWord)
            let parts = String(inner[name.endIndex...]).split(
                separator: ":", maxSplits: 1, omittingEmptySubsequences: false)
            guard after.starts(with: close.unicodeScalars), !name.isEmpty, parts[0].isEmpty || parts[0].first == "."
            else { return nil }
            let reference = Reference(
                name: String(name), path: parts[0].isEmpty ? nil : String(parts[0].dropFirst()),
                format: parts.dropFirst().first.map(String.init))
            return (.reference(reference), after.dropFirst(close.count))
        }
        guard text.first == "$", case let name = text.dropFirst().prefix(while: isWord), !name.isEmpty else {
            return nil
        }
        return (.reference(Reference(name: String(name))), text[name.endIndex...])
    }
}

extension JSON {
    /// As a title of the document.
    var asTitle: String? { shortText.map { GrafanaText($0).title } }

    /// Without space around it, and short enough to be drawn.
    var shortText: String? {
        string.map { $0.prefix(GrafanaText.longestText).trimmed }.flatMap { $0.isEmpty ? nil : $0 }
    }

    /// As a document's `regex`. Grafana anchors a pattern unless it stands between slashes.
    var asPattern: String? {
        guard let text = string.map({ GrafanaText($0).plain }) else { return nil }
        guard text.first == "/", let end = text.dropFirst().lastIndex(of: "/") else { return "^\(text)$" }
        let flags = text[end...].filter("ims".contains)
        return (flags.isEmpty ? "" : "(?\(flags))") + text[..<end].dropFirst()
    }
}
