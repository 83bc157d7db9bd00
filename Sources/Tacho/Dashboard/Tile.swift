/// One item of a dashboard.
public struct Tile: Sendable {
    package enum Content: Sendable {
        indirect case instrument(Gauge)
        /// An instrument that has been through its checks already, as a document's have.
        case resolved(ResolvedGauge)
        case heading(String)
        case text(String)
        case image(Image)
    }

    /// How many columns it covers. Nil is one for round instruments and images; text and lying bars get rows of their own.
    public var span: Int?
    /// The title of a text or image tile. An instrument's is its label.
    public var label: String?
    package var content: Content

    package init(content: Content, span: Int? = nil, label: String? = nil) {
        (self.content, self.span, self.label) = (content, span, label)
    }

    /// Creates a tile for a gauge.
    public init(_ gauge: Gauge, span: Int? = nil) { self.init(content: .instrument(gauge), span: span) }
    /// Creates a tile for a knob.
    public init(_ knob: Knob, span: Int? = nil) { self.init(knob.gauge, span: span) }

    /// A heading across the page, which is also a bookmark in a PDF.
    public static func heading(_ text: String) -> Tile { Tile(content: .heading(text)) }
    /// A paragraph.
    public static func text(_ text: String, label: String? = nil, span: Int? = nil) -> Tile {
        Tile(content: .text(text), span: span, label: label)
    }
    /// A picture, such as a logo.
    public static func image(_ image: Image, label: String? = nil, span: Int? = nil) -> Tile {
        Tile(content: .image(image), span: span, label: label)
    }

    /// The tile's gauge, or its knob's data; nil for other tiles.
    public var gauge: Gauge? { if case .instrument(let gauge) = content { gauge } else { resolved?.source } }

    package var resolved: ResolvedGauge? { if case .resolved(let gauge) = content { gauge } else { nil } }
    package var heading: String? { if case .heading(let text) = content { text } else { nil } }
    var isBar: Bool { resolved?.style.stretches ?? false }

    package func validate() throws(TachoError) {
        if let span, !(1...64).contains(span) {
            throw TachoError(key: "span", "span must be from 1 to 64, not \(span)")
        }
        if let error = TextLine.lengthError(for: label ?? "", key: "label")
            ?? TextLine.lengthError(for: heading ?? "", key: "heading")
        {
            throw error
        }
        if case .text(let text) = content, let error = TextLine.lengthError(for: text, key: "text") { throw error }
    }
}

/// Lets a dashboard list gauges, knobs and tiles, with `if` and `for` among them.
@resultBuilder
public enum TileBuilder {
    /// A tile.
    public static func buildExpression(_ tile: Tile) -> [Tile] { [tile] }
    /// Several tiles.
    public static func buildExpression(_ tiles: [Tile]) -> [Tile] { tiles }
    /// A gauge.
    public static func buildExpression(_ gauge: Gauge) -> [Tile] { [Tile(gauge)] }
    /// A knob.
    public static func buildExpression(_ knob: Knob) -> [Tile] { [Tile(knob)] }
    /// Statements in order.
    public static func buildBlock(_ parts: [Tile]...) -> [Tile] { parts.flatMap { $0 } }
    /// A `for` loop.
    public static func buildArray(_ parts: [[Tile]]) -> [Tile] { parts.flatMap { $0 } }
    /// An `if` without `else`.
    public static func buildOptional(_ tiles: [Tile]?) -> [Tile] { tiles ?? [] }
    /// The first branch of an `if` or `switch`.
    public static func buildEither(first tiles: [Tile]) -> [Tile] { tiles }
    /// The second branch.
    public static func buildEither(second tiles: [Tile]) -> [Tile] { tiles }
}
