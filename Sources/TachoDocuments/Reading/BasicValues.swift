extension String: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> String? { reader.scalar(node, "text") { $0 } }
    static var schema: Schema { .text }
}

extension Double: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Double? {
        reader.scalar(node, "a number") { text in
            guard let number = try NumberParser.parse(node, decimals: reader.decimals) else {
                throw TachoError("expected a number, not \(text.quoted)")
            }
            if let symbol = number.symbol { reader.note(symbol: symbol) }
            return number.value
        }
    }

    static var schema: Schema { .orPlaceholder(.type("number")) }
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

    static var schema: Schema { .orPlaceholder(.type("integer")) }
}

extension Bool: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Bool? {
        reader.scalar(node, "true or false") { text in
            if ["true", "yes", "on", "1"].contains(text.trimmed.lowercased()) { return true }
            if ["false", "no", "off", "0"].contains(text.trimmed.lowercased()) { return false }
            throw TachoError("expected true or false, not \(text.quoted)")
        }
    }

    static var schema: Schema { .orPlaceholder(.type("boolean")) }
}

extension Optional: DocumentValue where Wrapped: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Wrapped?? {
        if node.isNull || (Wrapped.self == Double.self && node.text.map(NumberParser.isNoData) == true) {
            return .some(nil)
        }
        return Wrapped.read(node, with: reader).map { $0 }
    }

    static var schema: Schema { .either([Wrapped.schema, .type("null")]) }
}

extension Array: DocumentValue where Element: DocumentValue {
    /// A cell or flag may hold a list with `|` between its items.
    static func read(_ node: Node, with reader: Reader) -> [Element]? {
        guard let items = node.items ?? node.text?.split(separator: "|").map(node.with(text:)) else {
            reader.mismatch(node, "a list")
            return nil
        }
        guard items.count <= 10_000 else {
            reader.report(at: node.place, TachoError.tooMany(items.count, "items", key: nil).message)
            return nil
        }
        let values = items.enumerated().compactMap { index, item in
            reader.within(.index(index)) { Element.read(item, with: reader) }
        }
        return values.count == items.count ? values : nil
    }

    static var schema: Schema { .orPlaceholder(.list(of: Element.schema)) }
}

extension Angle: DocumentValue {
    static func read(_ node: Node, with reader: Reader) -> Angle? {
        Double.read(node.text.map { $0.hasSuffix("°") ? node.with(text: $0.dropLast()) : node } ?? node, with: reader)
            .map(Angle.degrees)
    }

    static var schema: Schema { Double.schema }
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
            var gauge = Gauge()
            gauge.locale = locale
            _ = try gauge.resolved()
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
