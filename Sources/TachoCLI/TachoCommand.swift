import TachoDocuments

/// The `tacho` command: arguments in, exit status out.
@main
enum TachoCommand {
    static func main() {
        Signals.install()
        exit(run(Array(CommandLine.arguments.dropFirst())))
    }

    private static func run(_ words: [String]) -> Int32 {
        var console = Console()
        do {
            let arguments = try Arguments(words)
            console = Console(isQuiet: arguments.has(.quiet))
            try perform(arguments, console: console)
            console.endProgress()
            return 0
        } catch {
            let diagnostics = error.diagnostics.map(placedAtFlag)
            console.report(diagnostics)
            return diagnostics.contains { $0.isError && $0.place?.isOverride == true } ? 64 : 1
        }
    }

    private static func perform(_ arguments: Arguments, console: Console) throws(DocumentError) {
        if arguments.has(.version) { return try console.print(HelpText.version) }
        if arguments.has(.help) {
            return try console.print(arguments.command.map(HelpText.help(for:)) ?? HelpText.overview)
        }
        switch arguments.command {
        case nil: try console.print(HelpText.overview)
        case .help:
            guard let name = arguments.operand else { return try console.print(HelpText.overview) }
            try console.print(HelpText.help(for: Arguments.command(named: name)))
        case .manpage: try console.print(HelpText.manualPage)
        case .schema: try console.print(Template.jsonSchema)
        case .completions:
            guard let shell = Shell(rawValue: arguments.operand ?? "") else {
                throw .usage(
                    "unknown shell \((arguments.operand ?? "").quoted)", hint: "the choices are bash, zsh, fish")
            }
            try console.print(shell.completionScript)
        case .styles: try StylesCommand(arguments: arguments, console: console).run()
        case .gauge, .knob, .render: try DrawCommand(arguments, console: console).render()
        case .check: try DrawCommand(arguments, console: console).check()
        case .describe: try DrawCommand(arguments, console: console).describe()
        }
    }

    /// The renderer knows its settings by key; the user gave them as flags.
    private static func placedAtFlag(_ diagnostic: Diagnostic) -> Diagnostic {
        let flags: [String: Option] = [
            "size": .size, "pixelRatio": .pixelRatio, "dpi": .dpi, "fps": .fps, "duration": .duration,
            "animate": .animate, "filmstrip": .filmstrip,
        ]
        guard diagnostic.place == nil, let flag = diagnostic.key.flatMap({ flags[$0] }) else { return diagnostic }
        return Diagnostic(
            isError: diagnostic.isError, at: Place(source: flag.spelling, isOverride: true), diagnostic.message,
            hint: diagnostic.hint)
    }
}
