/// Writes a file for each row of a table, on all cores. Rows are streamed, and only the names written are kept.
public struct RowFiles: Sendable {
    /// How many rows came to each end.
    public struct Summary: Hashable, Sendable {
        /// Rows whose files were written.
        public internal(set) var written: Int = 0
        /// Bad rows that were left out with a warning.
        public internal(set) var skipped: Int = 0
        /// Bad rows that were errors.
        public internal(set) var failed: Int = 0
    }

    /// The size and finish of each file, and the number of threads.
    public var options: RenderOptions = RenderOptions()
    /// The format; nil takes it from the name.
    public var format: OutputFormat?
    /// Whether a row with a warning counts as a bad one.
    public var isStrict: Bool = false
    /// Turns a row's document into what is drawn, such as a filmstrip of it.
    public var makeDrawable: @Sendable (Document) throws(TachoError) -> any Drawable = { $0.drawable }

    private let binding: Binding
    private let pattern: String

    /// `name` holds placeholders, like `out/{label}.png`. A cell there is made into one harmless file name.
    public init(_ template: Template, table: Table, name: String) throws(DocumentError) {
        binding = try Binding(template, to: table, outputName: name)
        pattern = name
    }

    /// Writes the files. `report` is called for each row in order, with its problems and the counts so far.
    ///
    /// A bad row does not stop the others. It throws for what would fail every row: a fault in the template, a table
    /// that cannot be read on, or a file that cannot be written.
    @discardableResult
    public func write(report: ([Diagnostic], Summary) -> Void = { _, _ in }) throws(DocumentError) -> Summary {
        try run(writes: true, report: report)
    }

    /// Does all that ``write(report:)`` does except write.
    @discardableResult
    public func check(report: ([Diagnostic], Summary) -> Void = { _, _ in }) throws(DocumentError) -> Summary {
        try run(writes: false, report: report)
    }

    private struct Outcome {
        var isWritten: Bool = false
        var diagnostics: [Diagnostic] = []
        var endsRun: Bool = false
    }

    private func run(writes: Bool, report: ([Diagnostic], Summary) -> Void) throws(DocumentError) -> Summary {
        let format: OutputFormat
        do { format = try AtomicFile(path: pattern).format(unless: self.format) } catch { throw DocumentError(error) }
        var summary = Summary()
        if isStrict, !binding.warnings.isEmpty { throw DocumentError(binding.warnings.map(\.asError)) }
        report(binding.warnings, summary)
        let name = Placeholders(pattern)
        var rows = binding.rows
        var number = 0
        var lines: [String: Int32] = [:]
        var readFailure: DocumentError?
        var fatal: DocumentError?
        let jobs = AnyIterator { () -> (row: Row, path: String, rival: Int32?)? in
            do throws(DocumentError) {
                guard var row = try rows.next() else { return nil }
                number += 1
                row.number = number
                var cells: [String] = []
                let path = name.filled { column in
                    cells.append(Self.fileName(binding.cell(named: column, in: row).text ?? ""))
                    return cells[cells.count - 1]
                }
                let key = Self.collisionKey(path: path, cells: cells)
                let rival = lines[key]
                if rival == nil { lines[key] = Int32(clamping: row.place.line ?? 0) }
                return (row, path, rival)
            } catch {
                readFailure = error
                return nil
            }
        }
        do throws(TachoError) {
            try Batch(options: options).run(over: jobs) { job, options -> Outcome in
                process(job.row, path: job.path, rival: job.rival, format: format, options: options, writes: writes)
            } finish: { _, outcome throws(TachoError) in
                if outcome.endsRun {
                    fatal = DocumentError(outcome.diagnostics)
                    throw TachoError("the run has ended")
                }
                if outcome.isWritten {
                    summary.written += 1
                } else if outcome.diagnostics.contains(where: \.isError) {
                    summary.failed += 1
                } else {
                    summary.skipped += 1
                }
                report(outcome.diagnostics, summary)
            }
        } catch {
            throw fatal ?? DocumentError(error)
        }
        if let readFailure { throw readFailure }
        return summary
    }

    private func process(
        _ row: Row, path: String, rival: Int32?, format: OutputFormat, options: RenderOptions, writes: Bool
    ) -> Outcome {
        if let rival {
            let message = "this row and the one on line \(rival) would both write \(path)"
            return Outcome(diagnostics: [
                Diagnostic(
                    isError: binding.table.badRows == .fail || isStrict, at: row.place, message,
                    hint: "add {row} to the output's name")
            ])
        }
        let (read, problems) = binding.attempt(row, binding.document(for:))
        var outcome = Outcome(diagnostics: problems + (read?.warnings ?? []))
        if let document = read {
            do throws(TachoError) {
                let drawable = try makeDrawable(document)
                let renderer = Renderer(options: options)
                var warnings = isStrict || !writes ? try renderer.render(drawable, as: format, to: nil) : []
                if !isStrict || (warnings.isEmpty && outcome.diagnostics.isEmpty) {
                    if writes {
                        let file = AtomicFile(path: path, inputs: document.inputs)
                        warnings = try renderer.render(drawable, as: format, to: file)
                        try file.commit()
                    }
                    outcome.isWritten = true
                }
                outcome.diagnostics += warnings.filter { new in
                    !document.warnings.contains { $0.message == new.message }
                }.map { Diagnostic($0, at: $0.key == "font" ? nil : row.place) }
            } catch {
                return Outcome(diagnostics: [Diagnostic(error)], endsRun: true)
            }
        } else {
            outcome.endsRun = binding.isFaultOfTemplate(DocumentError(problems), row: row)
        }
        if isStrict { outcome.diagnostics = outcome.diagnostics.map(\.asError) }
        return outcome
    }

    /// A cell with nothing left in it that a shell or a file system would act on.
    static func fileName(_ cell: String) -> String {
        var name = String.UnicodeScalarView()
        var bytes = 0
        for scalar in cell.withoutControls.trimmed.unicodeScalars {
            let isUnsafe =
                "/\\:*?\"<>|$`".unicodeScalars.contains(scalar) || (!scalar.isASCII && scalar.properties.isBidiControl)
                || (bytes == 0 && ".-~".unicodeScalars.contains(scalar))
            name.append(isUnsafe ? "_" : scalar)
            bytes += UTF8.width(scalar)
            // The hash keeps long names that begin alike apart.
            if bytes > 100 { return String(name) + "-" + stableHash(cell.utf8) }
        }
        return name.isEmpty ? "_" : String(name)
    }

    /// One cell stands for its whole path, and is shorter to keep.
    private static func collisionKey(path: String, cells: [String]) -> String {
        let key = cells.count == 1 ? cells[0] : path
        #if os(macOS)
            return key.lowercased()
        #else
            return key
        #endif
    }
}
