extension String: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> String? { reader.scalar(node, "text") { $0 } }
    static var schema: Schema { .text }
    static var traits: KeyTraits { .text }
}

extension Double: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Double? {
        reader.scalar(node, "a number") { _ in try reader.number(node) }
    }

    static var schema: Schema { .reference("number") }
    static var traits: KeyTraits { .number }
}

extension CGFloat: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> CGFloat? {
        Double.read(node, with: reader).map { CGFloat($0) }
    }
    static var schema: Schema { Double.schema }
}

extension Int: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Int? {
        guard let number = Double.read(node, with: reader) else { return nil }
        if let whole = Int(exactly: number) { return whole }
        reader.report(
            at: node.place,
            number == number.rounded() ? "\(number.typed) is too large" : "expected a whole number, not \(number.typed)"
        )
        return nil
    }

    static var schema: Schema { .wholeNumber(in: nil) }
}

extension Bool: DocumentValue {
    private static let truths: [String] = ["true", "yes", "on", "1"]
    private static let falsehoods: [String] = ["false", "no", "off", "0"]

    static func read(_ node: Node, with reader: Reader) -> Bool? {
        reader.scalar(node, "true or false") { text in
            if truths.contains(text.trimmed.lowercased()) { return true }
            if falsehoods.contains(text.trimmed.lowercased()) { return false }
            throw TachoError("expected true or false, not \(text.quoted)")
        }
    }

    static var schema: Schema { .either([.type("boolean"), .names(truths + falsehoods), .wholeNumber(in: 0...1)]) }
}

extension Optional: DocumentValue where Wrapped: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Wrapped?? {
        if node.isNull || (Wrapped.self == Double.self && node.text.map(NumberParser.isNoData) == true) {
            return .some(nil)
        }
        return Wrapped.read(node, with: reader).map { $0 }
    }

    static var schema: Schema { .either([Wrapped.schema, .type("null")]) }
    static var traits: KeyTraits { Wrapped.traits }
}

extension Array: DocumentValue where Element: DocumentValue {
    /// A cell or flag may hold a list with `|` between its items.
    static func read(_ node: Node, with reader: Reader) -> [Element]? { read(node, limit: 10_000, with: reader) }

    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    static func read(_ node: Node, limit: Int, with reader: Reader) -> [Element]? {
        guard let items = node.items ?? node.text?.split(separator: "|").map(node.with(text:)) else {
            reader.mismatch(node, "a list")
            return nil
        }
        guard reader.admits(items.count, "items", limit: limit, at: node.place) else { return nil }
        let values = items.enumerated().compactMap { index, item in
            reader.within(.index(index)) { Element.read(item, with: reader) }
        }
        return values.count == items.count ? values : nil
    }

    static var schema: Schema { .either([.list(of: Element.schema), Element.schema.asText]) }
}

extension Dictionary: DocumentValue where Key == String, Value: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> [String: Value]? {
        guard let entries = node.entries else {
            reader.mismatch(node, "a map")
            return nil
        }
        let pairs = entries.compactMap { entry in
            reader.within(.key(entry.key)) { Value.read(entry.value, with: reader) }.map { (entry.key, $0) }
        }
        return pairs.count == entries.count ? Dictionary(pairs) { $1 } : nil
    }

    static var schema: Schema { Schema.type("object").adding("additionalProperties", Value.schema) }
}

/// A list, or one item by itself, whatever signs are in it.
struct OneOrMany<Element: DocumentValue>: DocumentValue, WrittenValue {
    let items: [Element]

    init(_ items: [Element]) { self.items = items }

    static func read(_ node: Node, with reader: Reader) -> OneOrMany? {
        let items =
            node.items == nil ? Element.read(node, with: reader).map { [$0] } : [Element].read(node, with: reader)
        guard let items else { return nil }
        return OneOrMany(items)
    }

    static var schema: Schema { .either([Element.schema, .list(of: Element.schema)]) }

    func written() throws(TachoError) -> Node { try items.count == 1 ? DocumentWriter.node(items[0]) : items.written() }
}

extension Angle: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Angle? {
        Double.read(node.text.map { $0.hasSuffix("°") ? node.with(text: $0.dropLast()) : node } ?? node, with: reader)
            .map(Angle.degrees)
    }

    static var schema: Schema { .either([Double.schema, .matching("^[-+−]?[0-9.,]+ ?°$")]) }
}

extension Length: DocumentValue {
    /// A bare number is millimetres.
    static func read(_ node: Node, with reader: Reader) -> Length? {
        reader.scalar(node, "a length") { try SizeParser.length($0, bare: .millimeters(1)) }
    }
    static var schema: Schema { .type("number", "string") }
}

extension Color: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Color? {
        reader.scalar(node, "a colour") { try ColorParser.read($0) }
    }
    static var schema: Schema { .reference("color") }
}

extension Locale: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Locale? {
        reader.scalar(node, "a locale") { text in
            let locale = Locale(identifier: String(text.trimmed.withoutControls.prefix(40)))
            try locale.validate()
            return locale
        }
    }

    static var schema: Schema { .type("string") }
}

extension Font.Weight: DocumentValue {
    private static let named: [(name: String, value: Self)] = [
        ("light", .light), ("regular", .regular), ("medium", .medium), ("semibold", .semibold), ("bold", .bold),
    ]

    static func read(_ node: Node, with reader: Reader) -> Self? {
        node.text.flatMap { Int($0) }.map(Self.init) ?? reader.choice(node, "weight", among: named)
    }
    static var schema: Schema { .either([.names(named.map(\.name)), .type("integer")]) }
}

/// A font family's name, or the path of a font file, which is registered as it is read.
struct FontFamily: DocumentValue {
    let name: String

    static func read(_ node: Node, with reader: Reader) -> FontFamily? {
        reader.scalar(node, "a font's name or file") { text in
            let isFile =
                text.contains("/")
                || [".ttf", ".otf", ".ttc", ".woff", ".woff2"].contains(where: text.lowercased().hasSuffix)
            return FontFamily(
                name: isFile ? try Font.register(contentsOf: reader.url(for: text, at: node.place)) : text)
        }
    }

    static var schema: Schema { .type("string") }
    static var traits: KeyTraits { .file }
}

extension Font: KeyedValue {
    static let blank: Font = ClassicStyle().valueFont
    static let shortKey: String? = "size"
    static let keys: KeyTable<Font> = KeyTable([
        Key("family", "A family's name, or a font file") { (font: inout Font, family: FontFamily) in
            font.family = family.name
        },
        Key("size", \.size, "The size in points"),
        Key("weight", \.weight, "A name, or a number from 100 to 1000"),
        Key("italic", \.isItalic, "Whether the letters slant"),
    ])
}

extension Icon: NamedValue {
    static let kind: String = "icon"
    static var choices: [(name: String, value: Icon)] { builtIn.map { ($0.name, $0) } }
}

extension UnitPrefix: NamedValue {
    static let kind: String = "unit prefix"
    static var choices: [(name: String, value: UnitPrefix)] { [UnitPrefix.none, .si, .binary].map { ($0.name, $0) } }
}
