import CSystem
import TachoDocuments

/// The `tacho` command: arguments in, exit status out.
@main
enum TachoCommand {
    static func main() {
        OwnLibraries.configure()
        Signals.install()
        tacho_keep_freed_memory()
        // Not `CommandLine.arguments`, which loses the bytes of a file's name that are not UTF-8.
        let words = (1..<Int(CommandLine.argc)).compactMap { CommandLine.unsafeArgv[$0] }
        exit(run(words.map { String(systemPath: $0) }))
    }

    private static func run(_ words: [String]) -> Int32 {
        let format = MessageFormat(askedBy: words)
        var console = Console(format: format)
        do {
            let arguments = try Arguments(words)
            console = Console(for: arguments, format: format)
            _ = try arguments.value(Flags.messages)
            arguments.notes.forEach(console.report)
            let status = try perform(arguments, console: console)
            console.endProgress()
            return status
        } catch {
            guard !error.diagnostics.isEmpty else { return Signals.status(for: SIGPIPE) }
            for diagnostic in error.diagnostics { console.report(diagnostic) }
            let isWrongCall = error.diagnostics.map(console.worded).contains {
                $0.isError && !$0.wasWarning && $0.row == nil && $0.place?.isOverride == true
            }
            return isWrongCall ? EX_USAGE : EXIT_FAILURE
        }
    }

    /// Returns the exit status.
    private static func perform(_ arguments: Arguments, console: Console) throws(DocumentError) -> Int32 {
        if arguments.has(Flags.version) || arguments.has(Flags.help) {
            let help = { arguments.command.map(HelpText.help(for:)) ?? HelpText.overview }
            try console.print(arguments.has(Flags.version) ? HelpText.version : help())
            return EXIT_SUCCESS
        }
        if [.gauge, .knob, .render, .check].contains(arguments.command), try arguments.value(Flags.jobs) != 1 {
            Font.prepare()
        }
        switch arguments.command {
        case nil: try console.print(HelpText.overview)
        case .help:
            let command = try arguments.operand.map { name throws(DocumentError) in try Arguments.command(named: name) }
            try console.print(command.map(HelpText.help(for:)) ?? HelpText.overview)
        case .manpage: try console.print(HelpText.manualPage)
        case .schema: try console.print(Template.jsonSchema)
        case .completions:
            guard let shell = Shell(rawValue: arguments.operand ?? "") else {
                throw .usage(
                    "unknown shell \((arguments.operand ?? "").quoted)", hint: "the choices are bash, zsh, fish")
            }
            try console.print(shell.completionScript)
        case .styles: try StylesCommand(arguments: arguments, console: console).run()
        case .series: try SeriesCommand(arguments: arguments, console: console).run()
        case .alarms: return try AlarmsCommand(arguments: arguments, console: console).run()
        case .import: try ImportCommand(arguments: arguments, console: console).run()
        case .gauge, .knob, .render: try DrawCommand(arguments, console: console).render()
        case .check: try DrawCommand(arguments, console: console).check()
        case .describe: try DrawCommand(arguments, console: console).describe()
        }
        return EXIT_SUCCESS
    }
}
