import TachoDocuments

/// `gauge`, `knob`, `render`, `check` and `describe`: each runs the same job its own way, and prints.
struct DrawCommand {
    private var job: Job
    private let console: Console

    init(_ arguments: Arguments, console: Console) throws(DocumentError) {
        self.console = console
        job = try arguments.job()
        job.progress = console.show
    }

    func render() throws(DocumentError) { try job.run(report: console.report) }

    func check() throws(DocumentError) {
        var job = job
        job.columnsFound = { [console] used, ignored in
            let lines = [("used", used), ("ignored", ignored)].map {
                "Columns \($0): \($1.isEmpty ? "none" : $1.joined(separator: ", ").withoutControls)"
            }
            // Whoever has stopped reading still wants the exit status of the check.
            try? console.print(lines.joined(separator: "\n"))
        }
        try job.check(report: console.report)
    }

    func describe() throws(DocumentError) {
        try console.print(job.descriptions(report: console.report).joined(separator: "\n"))
    }
}
