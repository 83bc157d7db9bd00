import TachoDocuments

/// A flag that the command reads itself, and the type of its value.
struct Flag<Value>: Sendable {
    let option: Option
    let read: @Sendable (String) throws -> Value

    init(_ option: Option, read: @escaping @Sendable (String) throws -> Value) {
        self.option = option
        self.read = read
    }

    /// A flag whose value is one of a few names, in any letter case and with or without hyphens.
    init(_ option: Option, among choices: [(name: String, value: Value)]) where Value: Sendable {
        var described = option
        described.choices = { choices.map(\.name) }
        self.init(described) { text in

            if let found = choices.first(where: { $0.name.foldedName == text.foldedName }) { return found.value }
            throw TachoError(
                "unknown value \(text.quoted)", hint: Suggestion.hint(for: text, among: choices.map(\.name)))
        }
    }
}

extension Flag<String> {
    init(_ option: Option) { self.init(option) { $0 } }
}

extension Flag<Bool> {
    init(switch option: Option) { self.init(option) { _ in true } }
}

extension Flag<Double> {
    /// A number above 0, written as any other flag's or a document's may be.
    init(positive option: Option) {
        self.init(option) { text in
            guard let number = try Self.number(text), number > 0 else {
                throw TachoError("expected a number above 0, not \(text.quoted)")
            }
            return number
        }
    }

    /// Nil unless `text` is a number with no sign of a unit. It throws if it could be two.
    static func number(_ text: String) throws(TachoError) -> Double? {
        let meanings = NumberParser.meanings(of: text)
        guard meanings.symbol == nil, meanings.isNumber else { return nil }
        return try NumberParser.parse(text)?.value
    }
}

extension Flag<Int> {
    init(_ option: Option, from least: Int) {
        self.init(option) { text in
            guard let count = try Flag<Double>.number(text).flatMap({ Int(exactly: $0) }), count >= least else {
                throw TachoError("expected a whole number from \(least) up, not \(text.quoted)")
            }
            return count
        }
    }
}
