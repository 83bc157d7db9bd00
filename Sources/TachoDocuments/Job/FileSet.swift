/// Writes a file for each row, series or group, on all cores. They are streamed, and only the names written are kept.
struct FileSet {
    /// Makes what is drawn of a document. It may change the options, and add notes.
    typealias Present =
        @Sendable (Document, inout RenderOptions, inout [TachoWarning]) throws(TachoError) -> any Drawable

    /// An output with its path, or with why it can have none.
    private struct Item {
        let output: Output
        let path: Result<String, DocumentError>
    }

    let binding: any Binding
    let name: OutputName
    var delivery: Delivery
    let present: Present

    /// `report` is called for each output in order, with its problems and the counts so far.
    ///
    /// A bad output does not stop the others. It throws for what would fail them all.
    func run(report: ([Diagnostic], RowFiles.Summary) -> Void) throws(DocumentError) -> RowFiles.Summary {
        // What so many files have cached is of little use to the next job, and is freed with this one.
        try CacheStore().use { () throws(DocumentError) in try writeAll(report: report) }
    }

    private func writeAll(report: ([Diagnostic], RowFiles.Summary) -> Void) throws(DocumentError) -> RowFiles.Summary {
        var summary = RowFiles.Summary()
        let opening = delivery.judged(binding.diagnostics)
        guard !opening.contains(where: \.isError) else { throw DocumentError(opening) }
        report(opening, summary)

        var single = delivery
        single.inputs = try binding.inputs()
        single.isOneOfMany = true
        single.options.jobs = 1
        let delivery = single
        var failure: DocumentError?
        let items = try items { failure = failure ?? $0 }
        do throws(TachoError) {
            try Batch(options: self.delivery.options).run(over: items) { item, _ in
                write(item, with: delivery)
            } finish: { _, outcome throws(TachoError) in
                guard !outcome.endsRun else {
                    failure = DocumentError(outcome.diagnostics)
                    throw TachoError("the run has ended")
                }
                summary.count(
                    isWritten: outcome.value != nil, hasErrors: outcome.diagnostics.contains(where: \.isError))
                report(outcome.diagnostics, summary)
            }
        } catch {
            failure = failure ?? DocumentError(error)
        }
        if let failure { throw failure }
        return summary
    }

    /// `fail` is told if the data cannot be read on.
    private func items(fail: @escaping (DocumentError) -> Void) throws(DocumentError) -> AnyIterator<Item> {
        let next = try binding.outputs()
        var lines: [String: Int32] = [:]
        func path(of output: Output) throws(DocumentError) -> String {
            let (path, key) = try name.path(of: output)
            if let rival = lines[key] {
                let other = binding.outputUnit == "row" ? "the one on line \(rival)" : "another"
                throw DocumentError(
                    at: output.place, "this \(binding.outputUnit) and \(other) would both write \(path)",
                    hint: "add {row} to the output's name")
            }
            lines[key] = Int32(clamping: output.place.line ?? 0)
            return path
        }
        return AnyIterator {
            do throws(DocumentError) {
                return try next().map { output in
                    Item(output: output, path: Result { () throws(DocumentError) in try path(of: output) })
                }
            } catch {
                fail(error)
                return nil
            }
        }
    }

    /// The outcome has a value if the file was written.
    private func write(_ item: Item, with given: Delivery) -> Outcome<Void> {
        let path: String
        do { path = try item.path.get() } catch {
            return Outcome(
                diagnostics: given.judged(
                    binding.badRows == .fail ? error.diagnostics : error.diagnostics.map(\.asWarning)))
        }
        let read = item.output.document()
        guard let document = read.value else {
            return Outcome(diagnostics: given.judged(read.diagnostics), endsRun: read.endsRun)
        }
        var delivery = given
        if !document.inputs.isSubset(of: delivery.inputs) { delivery.inputs.formUnion(document.inputs) }
        do throws(DocumentError) {
            return try delivery.deliver(document, presentedBy: present, after: read.diagnostics, to: path)
        } catch {
            return Outcome(diagnostics: error.diagnostics, endsRun: true)
        }
    }
}

extension Delivery {
    /// Renders what `present` makes of `document`, in one file or in a file for each of its frames.
    func deliver(
        _ document: Document, presentedBy present: FileSet.Present, after earlier: [Diagnostic] = [], to path: String,
        frames: OutputName? = nil
    ) throws(DocumentError) -> Outcome<Void> {
        var delivery = self
        var notes: [TachoWarning] = []
        let drawable: any Drawable
        do { drawable = try present(document, &delivery.options, &notes) } catch { throw DocumentError(error) }
        let known = earlier + document.diagnostics + notes.map { Diagnostic($0) }
        guard let frames else { return try delivery.deliver(drawable, from: document.origin, known: known, to: path) }
        return try delivery.deliverFrames(of: drawable, from: document.origin, known: known, to: frames)
    }
}
