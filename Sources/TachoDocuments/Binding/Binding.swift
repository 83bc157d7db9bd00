/// A plan together with the rows or series that fill it.
protocol Binding: Sendable {
    /// What was noticed about the data as a whole.
    var diagnostics: [Diagnostic] { get }
    var columns: (used: [String], ignored: [String]) { get }
    /// What to do with a row or series that cannot be written.
    var badRows: Table.BadRows { get }
    /// What the data of one file is called in messages: "row", "series" or "group".
    var outputUnit: String { get }

    /// All of the data in one document.
    func document() throws(DocumentError) -> Document
    /// Returns a function that gives the data of the next file, or nil after the last.
    func outputs() throws(DocumentError) -> () throws(DocumentError) -> Output?
    /// Every file that any output is made from.
    func inputs() throws(DocumentError) -> Set<FileIdentity>
}

/// What goes into one file of several: a row, a series, or a group of them.
struct Output: Sendable {
    let place: Place
    /// What a placeholder in the file's name stands for.
    let name: @Sendable (Placeholder) -> Result<String, DocumentError>
    let document: @Sendable () -> Outcome<Document>
}

/// What came of one row or file, which may fail without the others failing.
struct Outcome<Value> {
    /// Nil if it was left out, or failed.
    var value: Value?
    var diagnostics: [Diagnostic] = []
    /// Whether the fault is the template's own, so that every other row would meet it too.
    var endsRun: Bool = false
}

extension Outcome {
    /// Runs `read`. Whatever it throws ends the run.
    init(_ read: () throws(DocumentError) -> Value) {
        do { self.init(value: try read()) } catch { self.init(diagnostics: error.diagnostics, endsRun: true) }
    }
}
