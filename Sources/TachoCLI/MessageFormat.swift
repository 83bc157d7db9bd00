import TachoDocuments

/// How errors, warnings and notes are printed: for a person, or as JSON Lines for a program.
enum MessageFormat: String, CaseIterable, Sendable {
    case text, json

    /// What a command line asks for. It is found in the bare words, so that it holds for a wrong call too.
    init(askedBy words: [String]) {
        let flag = Flags.messages.option.spelling
        let flags = words.prefix { $0 != "--" }
        let values = zip(flags, flags.dropFirst() + [""]).compactMap { word, next in
            word == flag ? next : word.hasPrefix(flag + "=") ? String(word.dropFirst(flag.count + 1)) : nil
        }
        self = values.last.flatMap { try? Flags.messages.read($0) } ?? .text
    }

    /// `diagnostic` is in the command's words, and `problem` is the same as the job raised it.
    func line(for diagnostic: Diagnostic, from problem: Problem) -> String {
        switch self {
        case .text:
            let isPlaced = diagnostic.place.map { $0.source == "tacho" || !$0.isOverride } ?? false
            return (isPlaced ? "" : "tacho: ") + diagnostic.description
        case .json:
            let isWholeCall = diagnostic.place.map { $0.source == "tacho" && $0.isOverride } ?? false
            return Listing.json(of: [
                ("level", .text("\(problem.level)")),
                ("place", Self.cell(for: isWholeCall ? nil : diagnostic.place)),
                ("row", Self.cell(for: diagnostic.row)),
                ("key", .text(diagnostic.key)), ("message", .text(diagnostic.message)),
                ("hint", .text(diagnostic.hint)), ("flags", .rows(Self.flags(in: problem))),
            ])
        }
    }

    /// The flags that a message and its hint name, each as it is spelled there and with the key that it sets.
    private static func flags(in problem: Problem) -> [Listing.Row] {
        var uses: [Setting.Use] = []
        var words = problem
        words.place = nil
        _ = words.spellingSettings { use in
            if !uses.contains(use) { uses.append(use) }
            return use.asFlag
        }
        return uses.map { [("text", .text($0.asFlag)), ("key", .text($0.setting.option?.target?.key))] }
    }

    private static func cell(for place: Place?) -> Listing.Cell {
        .row(
            place.map {
                [
                    ("source", .text($0.source)), ("line", .number($0.line.map(Double.init))),
                    ("column", .text($0.column)),
                ]
            })
    }
}
