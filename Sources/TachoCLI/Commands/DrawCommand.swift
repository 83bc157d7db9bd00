import TachoDocuments

/// `gauge`, `knob`, `render`, `check` and `describe`, which read their input alike.
struct DrawCommand {
    private let sources: Sources
    private let presentation: Presentation
    private var output: Output
    private let console: Console

    init(_ arguments: Arguments, console: Console) throws(DocumentError) {
        self.console = console
        output = try Output(arguments, console: console)
        presentation = try Presentation(arguments, options: output.options)
        sources = try Sources(arguments)
        let isCombined = sources.template.kind == .dashboard || (sources.table != nil && output.placeholders.isEmpty)
        if presentation.placesOnPaper, !isCombined { (output.options.width, output.options.height) = (nil, nil) }
    }

    func render() throws(DocumentError) {
        guard output.name != nil else {
            // A fault in the rest of the call is the more useful thing to hear first.
            _ = try document()
            throw .usage("there is no output", hint: "add -o FILE, with a name that ends in .png, .pdf or .svg")
        }
        if let files = try rowFiles() { return try run(files, writes: true) }
        let document = try document()
        try output.write(
            drawable(for: document), inputs: document.inputs,
            known: document.warnings + presentation.warnings(for: document))
    }

    func check() throws(DocumentError) {
        if let table = sources.table {
            let (used, ignored) = try sources.template.columns(of: table, outputName: output.name)
            try console.print(
                [("used", used), ("ignored", ignored)].map {
                    "Columns \($0): \($1.isEmpty ? "none" : $1.joined(separator: ", ").withoutControls)"
                }.joined(separator: "\n"))
        }
        if let files = try rowFiles() { return try run(files, writes: false) }
        let document = try document()
        try settle(
            document.warnings + presentation.warnings(for: document)
                + output.check(drawable(for: document), known: document.warnings))
    }

    func describe() throws(DocumentError) {
        let document = try document()
        try settle(document.warnings)
        try console.print(document.descriptions.joined(separator: "\n"))
    }

    private func document() throws(DocumentError) -> Document {
        if let table = sources.table {
            try sources.template.document(with: table)
        } else {
            try sources.template.document()
        }
    }

    private func drawable(for document: Document) throws(DocumentError) -> any Drawable {
        do { return try presentation.drawable(for: document) } catch { throw DocumentError(error) }
    }

    private func settle(_ warnings: [Diagnostic]) throws(DocumentError) {
        guard !output.isStrict || warnings.isEmpty else { throw DocumentError(warnings.map(\.asError)) }
        console.report(warnings)
    }

    private func rowFiles() throws(DocumentError) -> RowFiles? {
        guard let table = sources.table, let name = output.name, !output.placeholders.isEmpty else { return nil }
        var files = try RowFiles(sources.template, table: table, name: name)
        (files.options, files.format, files.isStrict) = (output.options, output.format, output.isStrict)
        files.makeDrawable = { [presentation] document throws(TachoError) in try presentation.drawable(for: document) }
        return files
    }

    private func run(_ files: RowFiles, writes: Bool) throws(DocumentError) {
        func report(_ diagnostics: [Diagnostic], _ summary: RowFiles.Summary) {
            console.report(diagnostics)
            console.progress("\((summary.written + summary.skipped + summary.failed).grouped) rows done")
        }
        let summary = try writes ? files.write(report: report) : files.check(report: report)
        let bad = summary.failed + summary.skipped
        guard bad > 0 else { return }
        let outcome =
            writes ? "; \(summary.written.grouped) \(summary.written == 1 ? "file was" : "files were") written" : ""
        let message =
            "\(bad.grouped) of \((bad + summary.written).grouped) rows \(summary.failed > 0 ? "failed" : "skipped")"
            + outcome
        guard summary.failed == 0 else {
            throw DocumentError(
                at: nil, message, hint: output.isStrict ? nil : "--on-error skip or blank goes on with warnings")
        }
        console.report([Diagnostic(isError: false, at: nil, message)])
    }
}
