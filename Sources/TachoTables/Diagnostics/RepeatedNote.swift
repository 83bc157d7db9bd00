/// One note for something that any number of cells or rows may have. It is about the first, and counts the others.
struct RepeatedNote: Sendable {
    private var first: Diagnostic?
    private var count: Int = 0

    mutating func add(_ note: @autoclosure () -> Diagnostic) {
        if count == 0 { first = note() }
        count += 1
    }

    var note: Diagnostic? {
        guard var note = first, count > 1 else { return first }
        note.problem.message = Message(note.message + " (and \((count - 1).grouped) more like it)")
        return note
    }
}
