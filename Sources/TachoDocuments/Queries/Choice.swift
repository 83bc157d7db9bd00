/// The values that a variable has in one report, or in one copy of a repeated tile.
struct Choice: Sendable {
    /// How values are written, after the colon of `${name:format}`.
    private enum Format: String, CaseIterable { case raw, regex, pipe, csv, text }

    let variable: Variable
    /// Never empty.
    var options: [Variable.Option]
    var isAll: Bool = false

    /// A choice for each of its values.
    var singles: [Choice] { options.map { Choice(variable: variable, options: [$0]) } }

    /// What a reader sees. `all` is the word for every value.
    func title(all: String) -> String { isAll ? all : options.map(\.text).joined(separator: " + ") }

    /// What `use` stands for outside a query. By default, that is a title or, if it `isPattern`, a regular expression.
    func text(for use: VariableText.Use, isPattern: Bool, all: String) throws(TachoError) -> String {
        let format = try format(of: use) ?? (isPattern ? .regex : .text)
        if format == .text { return title(all: all) }
        return (isAll ? variable.allValue : nil) ?? written(as: format)
    }

    /// What `use` stands for in a query. No value can end its quotes, or outside quotes be more than one word.
    func piece(for use: VariableText.Use) throws(TachoError) -> String {
        let format = try format(of: use) ?? (variable.isMulti && use.quote != nil ? .regex : .raw)
        if isAll, format != .text, let allValue = variable.allValue { return allValue }
        let text = written(as: format)
        guard let quote = use.quote else {
            let foreign = options.filter { !$0.isOwn }.map { format == .text ? $0.text : $0.value }
            guard let odd = foreign.first(where: { !Self.isWord($0) }) else { return text }
            throw TachoError(
                "$\(variable.name) stands outside quotes, where its value \(odd.quoted) is no name, number or length of time",
                hint: "put it in quotes, or list the value among the variable's values")
        }
        guard quote != VariableText.backtick else {
            guard text.utf8.contains(quote) else { return text }
            throw TachoError(
                "the value of $\(variable.name) holds a backtick, and so cannot stand between backticks",
                hint: "use double quotes in the query")
        }
        return text.unicodeScalars.reduce(into: "") { escaped, scalar in
            if scalar.value < 32 {
                escaped += String(format: "\\x%02x", scalar.value)
            } else {
                if scalar == "\\" || scalar.value == quote { escaped += "\\" }
                escaped.unicodeScalars.append(scalar)
            }
        }
    }

    private func format(of use: VariableText.Use) throws(TachoError) -> Format? {
        guard let name = use.format else { return nil }
        if let format = Format(rawValue: name) { return format }
        throw TachoError(
            "unknown format \(name.quoted) of $\(variable.name)",
            hint: Suggestion.hint(for: name, among: Format.allCases.map(\.rawValue)))
    }

    private func written(as format: Format) -> String {
        switch format {
        case .raw, .csv: return options.map(\.value).joined(separator: ",")
        case .pipe: return options.map(\.value).joined(separator: "|")
        case .text: return options.map(\.text).joined(separator: " + ")
        case .regex:
            let pattern = options.map { Self.literalPattern($0.value) }.joined(separator: "|")
            return options.count == 1 ? pattern : "(\(pattern))"
        }
    }

    private static func literalPattern(_ text: String) -> String {
        text.unicodeScalars.reduce(into: "") { pattern, scalar in
            if "\\^$.|?*+()[]{}".unicodeScalars.contains(scalar) { pattern += "\\" }
            pattern.unicodeScalars.append(scalar)
        }
    }

    private static func isWord(_ text: String) -> Bool {
        // A number may begin with a sign.
        let rest = text.utf8.dropFirst(Double(text) == nil ? 0 : 1)
        return rest.allSatisfy { VariableText.isInName($0) || ".:".utf8.contains($0) }
    }
}
