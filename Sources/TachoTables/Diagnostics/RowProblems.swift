extension Diagnostic {
    static func leftOver(_ extra: String, headerWidth: Int, at place: Place) -> Diagnostic {
        Diagnostic(
            at: place, "the row has more cells than the header's \(headerWidth): \(extra.quoted) is left over",
            hint: "put a cell that holds the delimiter in double quotes")
    }

    static func shortRow(_ width: Int, headerWidth: Int, at place: Place) -> Diagnostic {
        Diagnostic(
            isError: false, at: place,
            "the row has only \(width) of the header's \(headerWidth) cells; the rest count as empty")
    }

    static func noColumn(_ name: String, in source: String, among titles: [String], at place: Place) -> Diagnostic {
        Diagnostic(
            at: place, "\(source) has no column \(name.quoted)\(titles.listedAfterMessage)",
            hint: Suggestion.nearest(to: name, among: titles).map { "did you mean \($0.quoted)?" })
    }

    static func summaryRow(of figures: String, at place: Place) -> Diagnostic {
        .note(
            at: place, "this looks like a row of \(figures), and is drawn like any other",
            hint: "delete it if it is not a reading")
    }

    static func sheetError(_ text: String, at place: Place) -> Diagnostic {
        .note(at: place, "\(text.quoted) is a formula's error, and is read as no data")
    }

    static func unsetTime(_ text: String, at place: Place) -> Diagnostic {
        .note(at: place, "the row is left out, since its time \(text.quoted) is far from all the others")
    }

    static func halfWritten(at place: Place) -> Diagnostic {
        .note(
            at: place, "the last line seems to be still being written, and is left out",
            hint: "if it is whole, end it with a line break")
    }

    static func notATime(_ text: String, at place: Place, hint: Message? = nil) -> Diagnostic {
        Diagnostic(
            at: place, "\(text.quoted) is not a time",
            hint: hint ?? "mend it, or leave such rows out with \(setting: .onError, "skip")")
    }
}

extension DiagnosticSink {
    /// For a fault that any number of a log's rows may have. The first twenty show what is wrong.
    static var forRows: DiagnosticSink { DiagnosticSink(limit: 20) }

    var isEmpty: Bool { kept.isEmpty }

    /// What was kept, and then a count of the rest.
    func all(asErrors: Bool, source: String) -> [Diagnostic] {
        var rest = Diagnostic(
            at: Place(source: source), "\(omittedCount.grouped) more problems like these are not listed")
        rest.problem.omitted = omittedCount
        return (kept + (omittedCount > 0 ? [rest] : [])).map { asErrors ? $0 : $0.asWarning }
    }
}
