import TachoDocuments

/// `tacho styles`: a list of the styles, or with an output, a contact sheet.
struct StylesCommand {
    let arguments: Arguments
    let console: Console

    func run() throws(DocumentError) {
        if arguments.has(Flags.output) {
            let sheet = StyleCatalog.contactSheet(theme: try arguments.value(Flags.theme) ?? .light)
            return try arguments.outputJob().run(drawing: sheet, report: console.report)
        }
        let kinds = [("gauge", StyleReader.gauges), ("knob", StyleReader.knobs)]
        let entries = kinds.flatMap { kind, styles in
            styles.filter { arguments.operand ?? $0.name == $0.name }.map { style in
                let rows = style.listing().map { ($0.name + " = " + $0.value, $0.summary) }
                return
                    "\(style.name) (\(style.name == styles[0].name ? "the default " : "")\(kind)): \(style.summary)\n"
                    + HelpText.columns(rows)
            }
        }
        guard !entries.isEmpty else {
            throw .usage(
                "unknown style \((arguments.operand ?? "").quoted)",
                hint: Suggestion.hint(for: arguments.operand ?? "", among: StyleCatalog.names))
        }
        try console.print(
            entries.joined(separator: "\n\n")
                + "\n\nSet a property with --set style.NAME=VALUE, or under style: in a document.")
    }
}
