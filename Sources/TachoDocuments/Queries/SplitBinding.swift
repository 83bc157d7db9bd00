/// A report for each value of a variable.
struct SplitBinding: Binding {
    let diagnostics: [Diagnostic]
    let columns: (used: [String], ignored: [String]) = ([], [])
    let outputUnit: String = "group"
    private let job: QueryJob
    private let variable: Variable
    /// Those that the caller chose, or else all.
    private let options: [Variable.Option]

    init(_ job: QueryJob, over variable: Variable, outputName: String?) throws(DocumentError) {
        if let outputName, Set(OutputName(outputName).placeholders.map(\.name)) != ["group"] {
            throw DocumentError(
                at: Place(setting: .output, isOverride: true),
                "with \(setting: .split, variable.name), the name needs {group}, and takes no other placeholder",
                hint: "write it like \(setting: .output, "'out/{group}.pdf'")")
        }
        self.job = job
        self.variable = variable
        let variables = Variables(job, given: job.given)
        let chosen = job.given[variable.name] == nil ? nil : try variables.choice(of: variable.name)
        options = if let chosen { chosen.options } else { try variables.options(of: variable) }
        diagnostics = variables.diagnostics
        guard !options.isEmpty else {
            let fault = Diagnostic(at: variable.place, "it has no values, so there is no report to write")
            throw DocumentError(diagnostics + [fault.under(variable.path)])
        }
    }

    var badRows: Table.BadRows { job.badRows }

    func inputs() -> Set<FileIdentity> { job.template.inputs.union(job.tables.compactMap(\.input.source.identity)) }

    /// With no files to write, the first report stands for all.
    func document() throws(DocumentError) -> Document { try binding(for: options[0]).document() }

    /// The reports are asked for one after another, so that the server never has more than a few queries at once.
    func outputs() -> () throws(DocumentError) -> Output? {
        var rest = options[...]
        return {
            guard let option = rest.popFirst() else { return nil }
            let binding = Result { () throws(DocumentError) in try self.binding(for: option) }
            let place = Place(source: "\(variable.name)=\(option.value.quoted)")
            return Output(place: place) { _ in
                .success(option.text)
            } document: {
                do throws(DocumentError) {
                    return Outcome(value: try binding.get().document())
                } catch {
                    return Outcome(
                        diagnostics: error.diagnostics.map { found in
                            var diagnostic = found
                            diagnostic.row = place
                            return diagnostic
                        })
                }
            }
        }
    }

    private func binding(for option: Variable.Option) throws(DocumentError) -> any Binding {
        try QueryReport(job, given: job.given.merging([variable.name: [option.value]]) { $1 }, group: option.text)
            .binding(outputName: nil)
    }
}
