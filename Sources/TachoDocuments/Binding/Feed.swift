/// What came of reading one row or one group of them.
struct Attempt<Value> {
    /// Nil if it was left out, or failed.
    var value: Value?
    var diagnostics: [Diagnostic] = []
    /// Whether the fault is the template's own, so that every other row would meet it too.
    var endsRun: Bool = false
}

/// One file's worth of a feed: a row, a series, or a group of them.
struct Portion: Sendable {
    let place: Place
    /// What a placeholder in the output's name stands for.
    let name: @Sendable (String) -> Result<String, DocumentError>
    let document: @Sendable () -> Attempt<Document>
}

/// A template together with the rows or series that fill it.
protocol Feed: Sendable {
    /// What was noticed about the data as a whole.
    var diagnostics: [Diagnostic] { get }
    var columns: (used: [String], ignored: [String]) { get }
    /// What to do with a portion that cannot be written.
    var badRows: Table.BadRows { get }
    /// What one portion is, for messages: "row".
    var portionName: String { get }

    /// All of the data in one document.
    func whole() throws(DocumentError) -> Document
    /// Returns a function that gives the next portion, or nil after the last.
    func portions() throws(DocumentError) -> () throws(DocumentError) -> Portion?
    /// Every file that any portion is made from.
    func inputs() throws(DocumentError) -> Set<FileIdentity>
}

extension Attempt {
    /// Runs `read`. Whatever it throws ends the run.
    init(_ read: () throws(DocumentError) -> Value) {
        do { self.init(value: try read()) } catch { self.init(diagnostics: error.diagnostics, endsRun: true) }
    }
}

extension Filler {
    /// What a placeholder in an output's name stands for.
    func namePart(_ name: String) -> Result<String, DocumentError> {
        let text = text(of: name)
        return reader.errorCount == 0 ? .success(text) : .failure(DocumentError(reader.diagnostics))
    }
}
