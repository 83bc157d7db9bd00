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
        guard Set(OutputName(outputName ?? "").placeholders.map(\.name)) == ["group"] else {
            throw Self.needsFiles(variable)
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

    func document() throws(DocumentError) -> Document { throw Self.needsFiles(variable) }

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

    private static func needsFiles(_ variable: Variable) -> DocumentError {
        DocumentError(
            at: Place(setting: .split, isOverride: true),
            "a report for each value needs an output whose name has {group}, and no other placeholder",
            hint:
                "add \(setting: .output, "'out/{group}.pdf'"), or choose one with \(setting: .variables, entry: variable.name, "VALUE")"
        )
    }

    private func binding(for option: Variable.Option) throws(DocumentError) -> any Binding {
        try QueryReport(job, given: job.given.merging([variable.name: [option.value]]) { $1 }, group: option.text)
            .binding(outputName: nil)
    }
}
