import TachoDocuments

/// A command line, checked against the table of options.
struct Arguments: Sendable {
    private(set) var command: Command?
    private(set) var operands: [String] = []
    /// In the order in which they were given. A switch has the value "true".
    private(set) var flags: [(option: Option, value: String)] = []

    /// About words that may have been taken otherwise than they were meant.
    private(set) var notes: [Diagnostic] = []

    init(_ words: [String]) throws(DocumentError) {
        var rest = words[...]
        var acceptsFlags = true
        while let word = rest.popFirst() {
            if acceptsFlags, word == "--" {
                acceptsFlags = false
            } else if acceptsFlags, Self.isFlag(word) {
                try readFlag(word, from: &rest)
            } else if let command {
                guard command.operand != nil, operands.isEmpty || command.takesFiles else {
                    throw .usage(
                        "unexpected argument \(word.quoted)",
                        hint: "put text with spaces in quotes. Usage: \(command.usage)")
                }
                operands.append(word)
            } else {
                command = try Self.command(named: word)
            }
        }
        if let command, operand == nil, command.operand?.hasPrefix("[") == false, !has(Flags.help), !has(Flags.version)
        {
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

    var operand: String? { operands.first }

    /// The last text that was given for `option`.
    func text(of option: Option) -> String? { flags.last { $0.option.name == option.name }?.value }

    func has(_ option: Option) -> Bool { text(of: option) != nil }
    func has<Value>(_ flag: Flag<Value>) -> Bool { has(flag.option) }

    /// The last value that was given for `flag`, with any failure placed at the flag.
    func value<Value>(_ flag: Flag<Value>) throws(DocumentError) -> Value? {
        do { return try text(of: flag.option).map(flag.read) } catch {
            let fault = error as? TachoError
            throw .usage(fault?.message ?? "\(error)", hint: fault?.hint, flag: flag.option)
        }
    }

    /// A lone hyphen and negative numbers are values.
    private static func isFlag(_ word: String) -> Bool {
        guard word.first == "-", let second = word.dropFirst().first else { return false }
        return (second == "-" || second.isLetter) && Double(word) == nil
    }

    private mutating func readFlag(_ word: String, from rest: inout ArraySlice<String>) throws(DocumentError) {
        let options = command?.options ?? [Flags.help.option, Flags.version.option]
        func find(_ name: Substring) -> Option? {
            options.first { name == $0.spelling || $0.short.map { name == "-\($0)" } == true }
        }
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        guard let option = find(parts[0]) else {
            // A short flag's value may follow it at once, as in -j1. A long one with one hyphen is a slip.
            if let option = find(word.prefix(2)), option.value != nil, find("-" + parts[0]) == nil {
                let value = String(word.dropFirst(2))
                if value.first?.isLetter == true {
                    let short = word.prefix(2)
                    notes.append(
                        .note(
                            at: .call,
                            "\(word.quoted) is read as \(short) \(value.quoted)" as String,
                            hint: "put a space between \(short) and its value"))
                }
                return flags.append((option, value))
            }
            let name = String(parts[0])
            let hint =
                command == nil
                ? "a command comes first: see tacho --help"
                : KeyIndex.key(spelledLike: name).map { "use --set \($0)=VALUE" }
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
