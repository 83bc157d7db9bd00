/// What `--help` and `man tacho` say.
enum HelpText {
    static let version: String = "1.2.0"
    private static let abstract: String = "Draw gauges, knobs and dashboards to PNG, PDF and SVG"
    private static let exitStatus: String =
        "0 for success, 64 for a wrong call, 2 if --fail-on is met, and 1 for any other failure."

    private static let flagSyntax: String = """
        `gauge`, `knob`, `render`, `check` and `describe` take the same flags, and `tacho help COMMAND` \
        lists those of any command. Write a flag as `--name value` or `--name=value`; `--` ends the \
        flags. A FILE of `-` is standard input. Numbers are written as in a document, so `1,5` is one \
        and a half, and `1,500` is refused as ambiguous.
        """

    static var overview: String {
        let examples = [Command.gauge, .render, .knob, .styles].map { "  " + $0.examples[0] }.joined(separator: "\n")
        return """
            OVERVIEW: \(abstract).

            USAGE: tacho COMMAND [OPTIONS]

            COMMANDS:
            \(columns(Command.allCases.map { ($0.rawValue, $0.summary) }))

            EXAMPLES:
            \(examples)

            See 'tacho help COMMAND' for its options. The exit status is \(exitStatus)
            """
    }

    static func help(for command: Command) -> String {
        let groups = Option.Group.allCases.compactMap { group -> String? in
            let options = command.options.filter { $0.group == group }
            return options.isEmpty
                ? nil
                : "\(group.rawValue.uppercased()):\n" + columns(options.map { ($0.synopsis, $0.summary) }, width: 28)
        }
        let opening = [
            "OVERVIEW: \(command.summary).", "USAGE: \(command.usage)",
            "EXAMPLES:\n" + command.examples.map { "  " + $0 }.joined(separator: "\n"),
        ]
        return (opening + groups).joined(separator: "\n\n")
    }

    static var manualPage: String {
        func escaped(_ text: String) -> String {
            [("\\", "\\e"), ("-", "\\-"), ("'", "\\(aq"), ("°", "\\(de")].reduce(text) {
                $0.split(separator: $1.0, omittingEmptySubsequences: false).joined(separator: $1.1)
            }
        }
        func paragraph(_ text: String) -> String {
            escaped(text).components(separatedBy: "`").enumerated().map { $0.isMultiple(of: 2) ? $1 : "\\fB\($1)\\fR" }
                .joined()
        }
        func item(_ term: String, _ meaning: String) -> String { ".TP\n.B \(escaped(term))\n\(paragraph(meaning))." }
        var lines = [
            ".TH TACHO 1 \"\" \"Tacho \(version)\" \"User Commands\"", ".SH NAME", "tacho \\- \(abstract)",
            ".SH SYNOPSIS", ".B tacho", ".I COMMAND", ".RI [ OPTIONS ]", ".SH COMMANDS",
        ]
        lines += Command.allCases.map { item($0.usage, $0.summary) } + [".SH OPTIONS", paragraph(flagSyntax)]
        for group in Option.Group.allCases {
            lines +=
                [".SS \(group.rawValue)"]
                + Option.every.filter { $0.group == group }.map { item($0.synopsis, $0.explanation) }
        }
        lines +=
            [".SH EXAMPLES", ".nf"] + Command.allCases.flatMap(\.examples).map(escaped) + [
                ".fi", ".SH EXIT STATUS", paragraph("The exit status is " + exitStatus),
            ]
        return lines.joined(separator: "\n")
    }

    /// The first sentence of a summary, without its backquotes.
    static func brief(_ summary: String) -> String { summary.components(separatedBy: ". ")[0].filter { $0 != "`" } }

    static func columns(_ rows: [(String, String)], width: Int? = nil) -> String {
        let width = width ?? rows.map(\.0.count).max() ?? 0
        return rows.map { "  " + $0 + String(repeating: " ", count: max(width - $0.count, 0) + 2) + $1 }.joined(
            separator: "\n")
    }
}
