import TachoDocuments

/// `tacho styles`: a list of the styles, one style's parts, or with an output, a contact sheet.
struct StylesCommand {
    let arguments: Arguments
    let console: Console

    func run() throws(DocumentError) {
        if arguments.has(Flags.source) { return try printSource() }
        if arguments.has(Flags.output) {
            let sheet = StyleCatalog.contactSheet(theme: try arguments.value(Flags.theme) ?? .light)
            return try arguments.outputJob().run(drawing: sheet, report: console.report)
        }
        let entries = try chosen().map { kind, style in
            let rows = style.listing().map { ($0.name + " = " + $0.value, HelpText.brief($0.summary)) }
            return "\(style.name) (\(kind)): \(style.summary)" + (rows.isEmpty ? "" : "\n" + HelpText.columns(rows))
        }
        try console.print(
            entries.joined(separator: "\n\n")
                + "\n\nSet a property with --set style.NAME=VALUE, or under style: in a document."
                + "\nFor a style file to start from, add --source.")
    }

    private func printSource() throws(DocumentError) {
        guard arguments.operand != nil else {
            throw .usage("--source needs a style's name", hint: "try tacho styles dial --source")
        }
        guard !arguments.has(Flags.output) else {
            throw .usage(
                "--source prints, and takes no output", hint: "redirect it: tacho styles dial --source > mine.yaml")
        }
        let style = try chosen()[0].style
        let source: String
        do { source = try StyleWriter.source(of: style) } catch { throw .usage(error.message, hint: error.hint) }
        try console.print(source)
    }

    /// The styles that the name and `--type` leave, gauges first.
    private func chosen() throws(DocumentError) -> [(kind: String, style: StyleReader)] {
        let isKnob = try arguments.value(Flags.isKnob)
        let kinds =
            (isKnob == true ? [] : [("gauge", StyleReader.gauges)])
            + (isKnob == false ? [] : [("knob", StyleReader.knobs)])
        let all = kinds.flatMap { kind, styles in
            styles.enumerated().map { (kind: ($0 == 0 ? "the default " : "") + kind, style: $1) }
        }
        guard let name = arguments.operand else { return all }
        let named = all.filter { $0.style.name == name.lowercased() }
        guard named.isEmpty else { return named }
        let isOtherKind = StyleCatalog.names.contains(name.lowercased())
        throw .usage(
            "unknown \(isKnob == true ? "knob " : "")style \(name.quoted)",
            hint: isOtherKind ? "leave out --type" : Suggestion.hint(for: name, among: all.map(\.style.name)))
    }
}
