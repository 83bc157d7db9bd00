// What many of the messages about documents have in common.
extension Place {
    /// The call as a whole, where no one setting is at fault.
    package static let call: Place = Place(source: "tacho", isOverride: true)
}

extension DocumentError {
    /// `error`, about the key at `path` that is written at `place`.
    init(_ error: TachoError, at place: Place, under path: [PathStep] = []) {
        self.init([Diagnostic(error, at: place).under(path)])
    }
}

extension Suggestion {
    /// "did you mean…" for a near miss, and otherwise nil.
    static func guess(for name: String, among choices: [String]) -> Message? {
        nearest(to: name, among: choices).map { "did you mean \($0.quoted)?" }
    }
}

extension [String] {
    /// The first few in quotes, and a count of the rest.
    func listed(upTo most: Int = 5) -> String {
        prefix(most).map(\.quoted).joined(separator: ", ") + (count > most ? " and \((count - most).grouped) more" : "")
    }
}

extension String {
    /// Its first `most` characters, with an ellipsis if it has more.
    func shortened(to most: Int) -> String { count > most ? prefix(most) + "…" : self }
}
