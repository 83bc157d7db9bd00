/// Writes a file for each row of a table, on all cores. Rows are streamed, and only the names written are kept.
///
/// A ``Job`` whose output has a placeholder does the same. Use this to make a drawable of your own of each row, or to
/// count the files.
///
/// ```swift
/// let table = try Table(contentsOf: URL(fileURLWithPath: "Samples/readings.csv"))
/// let summary = try RowFiles(Template(.gauge), table: table, name: "out/{label}.png").write { problems, _ in
///     for problem in problems { print(problem) }
/// }
/// ```
public struct RowFiles: Sendable {
    /// How many rows came to each end.
    public struct Summary: Hashable, Sendable {
        /// Rows whose files were written.
        public internal(set) var written: Int = 0
        /// Bad rows that were left out with a warning.
        public internal(set) var skipped: Int = 0
        /// Bad rows that were errors.
        public internal(set) var failed: Int = 0

        var total: Int { written + skipped + failed }

        mutating func count(isWritten: Bool, hasErrors: Bool) {
            if isWritten {
                written += 1
            } else if hasErrors {
                failed += 1
            } else {
                skipped += 1
            }
        }
    }

    /// The size and finish of each file, and the number of threads.
    public var options: RenderOptions = RenderOptions()
    /// The format; nil takes it from the name.
    public var format: OutputFormat?
    /// Whether a row with a warning counts as a bad one.
    public var isStrict: Bool = false
    /// Turns a row's document into what is drawn, such as a filmstrip of it.
    public var makeDrawable: @Sendable (Document) throws(TachoError) -> any Drawable = { $0.resolvedDrawable }
    private let binding: any Binding
    private let name: String

    /// `name` holds placeholders, like `out/{label}.png`. A cell there is made into one harmless file name.
    public init(_ template: Template, table: Table, name: String) throws(DocumentError) {
        binding = try template.bind([table], outputName: name)
        self.name = name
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

    private func run(writes: Bool, report: ([Diagnostic], Summary) -> Void) throws(DocumentError) -> Summary {
        let format: OutputFormat
        do { format = try AtomicFile(path: name).format(unless: self.format) } catch { throw DocumentError(error) }
        let delivery = Delivery(format: format, options: options, isStrict: isStrict, writes: writes)
        let files = FileSet(binding: binding, name: OutputName(name), delivery: delivery) {
            [makeDrawable] document, _, _ throws(TachoError) in
            try makeDrawable(document)
        }
        return try files.run { diagnostics, summary in report(diagnostics.filter { !$0.isNote }, summary) }
    }
}

extension Document {
    /// ``drawable``, without an instrument having to be resolved again.
    fileprivate var resolvedDrawable: any Drawable {
        if case .instrument(let gauge, let layout) = content, layout.page == nil { gauge } else { drawable }
    }
}
