import TachoDocuments

/// A command line, checked against the table of options.
struct Arguments: Sendable {
    private(set) var command: Command?
    private(set) var operand: String?
    /// In the order in which they were given. A switch has the value "true".
    private(set) var flags: [(option: Option, value: String)] = []

    init(_ words: [String]) throws(DocumentError) {
        var rest = words[...]
        var acceptsFlags = true
        while let word = rest.popFirst() {
            if acceptsFlags, word == "--" {
                acceptsFlags = false
            } else if acceptsFlags, Self.isFlag(word) {
                try readFlag(word, from: &rest)
            } else if let command {
                guard command.operand != nil, operand == nil else {
                    throw .usage(
                        "unexpected argument \(word.quoted)",
                        hint: "put text with spaces in quotes. Usage: \(command.usage)")
                }
                operand = word
            } else {
                command = try Self.command(named: word)
            }
        }
        if let command, operand == nil, command.operand?.hasPrefix("[") == false, !has(.help), !has(.version) {
            throw .usage(
                "\(command.rawValue) needs a \(command.operand ?? "")", hint: "for example: \(command.examples[0])")
        }
    }

    static func command(named word: String) throws(DocumentError) -> Command {
        if let command = Command(rawValue: word) { return command }
        let hint =
            word.contains(".") && Double(word) == nil
            ? "to draw a file: tacho render \(word) -o out.pdf"
            : Suggestion.hint(for: word, among: Command.allCases.map(\.rawValue))
        throw .usage("unknown command \(word.quoted)", hint: hint)
    }

    /// The last value given.
    subscript(option: Option) -> String? { flags.last { $0.option.name == option.name }?.value }

    func has(_ option: Option) -> Bool { self[option] != nil }

    /// The value of `option` as `parse` reads it, with any failure placed at the flag.
    func value<Value>(_ option: Option, _ parse: (String) throws -> Value) throws(DocumentError) -> Value? {
        do { return try self[option].map(parse) } catch {
            throw .usage(
                (error as? TachoError)?.message ?? "\(error)", hint: (error as? TachoError)?.hint, flag: option)
        }
    }

    func number(_ option: Option) throws(DocumentError) -> Double? {
        try value(option) { text in
            guard let number = Double(text), number > 0, number.isFinite else {
                throw TachoError("expected a number above 0, not \(text.quoted)")
            }
            return number
        }
    }

    func count(_ option: Option, from least: Int) throws(DocumentError) -> Int? {
        try value(option) { text in
            guard let count = Int(text), count >= least else {
                throw TachoError("expected a whole number from \(least) up, not \(text.quoted)")
            }
            return count
        }
    }

    /// One of the option's choices, as `find` looks it up.
    func choice<Value>(_ option: Option, _ find: (String) -> Value?) throws(DocumentError) -> Value? {
        try value(option) { text in
            guard let found = find(text.lowercased()) else {
                throw TachoError(
                    "unknown value \(text.quoted)", hint: Suggestion.hint(for: text, among: option.choices))
            }
            return found
        }
    }

    /// A lone hyphen and negative numbers are values.
    private static func isFlag(_ word: String) -> Bool {
        guard word.first == "-", let second = word.dropFirst().first else { return false }
        return (second == "-" || second.isLetter) && Double(word) == nil
    }

    private mutating func readFlag(_ word: String, from rest: inout ArraySlice<String>) throws(DocumentError) {
        let options = command?.options ?? [.help, .version]
        func find(_ name: Substring) -> Option? {
            options.first { name == $0.spelling || $0.short.map { name == "-\($0)" } == true }
        }
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        guard let option = find(parts[0]) else {
            let name = String(parts[0])
            let hint =
                command == nil
                ? "a command comes first: see tacho --help"
                : Template.key(spelledLike: name).map { "use --set \($0)=VALUE" }
                    ?? Suggestion.nearest(to: name, among: options.map(\.spelling)).map { "did you mean \($0)?" }
            throw .usage("unknown option \(name.quoted)", hint: hint ?? "see tacho help \(command?.rawValue ?? "")")
        }
        guard let placeholder = option.value else {
            guard parts.count == 1 else { throw .usage("it takes no value", flag: option) }
            return flags.append((option, "true"))
        }
        if parts.count == 2 { return flags.append((option, String(parts[1]))) }
        guard let value = rest.popFirst(), find(value.prefix { $0 != "=" }) == nil else {
            throw .usage("a value is missing", hint: "write \(option.spelling) \(placeholder)", flag: option)
        }
        flags.append((option, value))
    }
}

extension DocumentError {
    /// A wrong call, which ends with status 64.
    static func usage(_ message: String, hint: String? = nil, flag: Option? = nil) -> DocumentError {
        DocumentError(at: Place(source: flag?.spelling ?? "tacho", isOverride: true), message, hint: hint)
    }
}
