import TachoGrafana

/// Writes the document that a Grafana dashboard becomes, for a person to edit.
package struct DashboardImport {
    private let input: Input
    /// The document, as YAML.
    package let text: String
    /// What the document lacks.
    package let warnings: [Diagnostic]

    package init(_ input: Input) throws(DocumentError) {
        guard !input.isTable, let dashboard = GrafanaDashboard(try input.tree().root)
        else {
            throw DocumentError(
                at: input.place, "this is not a Grafana dashboard", hint: "in Grafana, export the dashboard as JSON")
        }
        let (root, warnings) = try dashboard.document()
        self.input = input
        text = YAMLWriter.text(of: root)
        self.warnings = input.notes + warnings
    }

    /// `path` is `-` for standard output. A strict run that has warnings writes nothing.
    package func write(to path: String, isStrict: Bool, report: (Diagnostic) -> Void) throws(DocumentError) {
        try Reporter.run(report) { reporter throws(DocumentError) in
            try reporter.settle(isStrict ? warnings.map(\.asError) : warnings)
            do throws(TachoError) {
                let file =
                    path == "-"
                    ? AtomicFile.standardOutput()
                    : AtomicFile(path: path, inputs: Set([input.source.identity].compactMap { $0 }))
                try file.write(Array(text.utf8))
                try file.commit()
            } catch {
                throw DocumentError(error)
            }
        }
    }
}
