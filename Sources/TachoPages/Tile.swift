/// One item of a dashboard.
///
/// A gauge or a knob becomes a tile by itself. Make one to give it more room, or for anything else:
///
/// ```swift
/// let record = Dashboard(title: "Boiler house") {
///     Tile.heading("Heating", columns: 3)
///     Tile(Gauge(value: 72, label: "Flow", unit: "°C"), span: 2)
///     Gauge(value: 51, label: "Return", unit: "°C")
///     Tile.signature(lines: ["Checked by", "Date"])
/// }
/// ```
public struct Tile: Sendable {
    package enum Content: Sendable {
        case instrument(Gauge)
        /// An instrument that has been through its checks already, as a document's have.
        case resolved(ResolvedGauge)
        case heading(String)
        case text(String)
        indirect case image(Image)
        indirect case drawing(any Drawable & Sendable)
        indirect case chart(ReportChart)
        indirect case table(ReportTable)
        case signature([String])
        case alarms
        case pageBreak
    }

    /// How many columns it covers. Nil is one for round instruments and images; text and lying bars get rows of their own.
    public var span: Int?
    /// How many rows it covers, with the next tiles beside it. Nil is one, or two for a wide round instrument if the
    /// next tiles fill the room beside it.
    public var rowSpan: Int?
    /// Whether it begins a new page.
    public var startsPage: Bool = false
    /// The title of any tile but an instrument, whose title is its label.
    public var label: String?
    /// What a screen reader says for an image or a drawing. Nil is the label, and a drawing's own description.
    public var alt: String?
    /// Whether a list of alarms has a line for every episode, and sums none up.
    package var listsAllAlarms: Bool = false
    /// For a heading, the number of columns in its section. Nil is the dashboard's.
    package var columns: Int?
    package var content: Content

    package init(content: Content, span: Int? = nil, label: String? = nil) {
        self.content = content
        self.span = span
        self.label = label
    }

    /// Creates a tile for a gauge.
    public init(_ gauge: Gauge, span: Int? = nil) { self.init(content: .instrument(gauge), span: span) }
    /// Creates a tile for a knob.
    public init(_ knob: Knob, span: Int? = nil) { self.init(knob.gauge, span: span) }

    /// Creates a tile for a gauge that stands beside several rows of smaller ones.
    public init(_ gauge: Gauge, span: Int? = nil, rowSpan: Int) {
        self.init(gauge, span: span)
        self.rowSpan = rowSpan
    }

    /// A heading across the page, which is also a bookmark in a PDF.
    public static func heading(_ text: String) -> Tile { Tile(content: .heading(text)) }
    /// A heading whose section has its own number of columns.
    public static func heading(_ text: String, columns: Int) -> Tile {
        var tile = heading(text)
        tile.columns = columns
        return tile
    }
    /// A paragraph.
    public static func text(_ text: String, label: String? = nil, span: Int? = nil) -> Tile {
        Tile(content: .text(text), span: span, label: label)
    }
    /// A picture, such as a logo.
    public static func image(_ image: Image, label: String? = nil, span: Int? = nil) -> Tile {
        Tile(content: .image(image), span: span, label: label)
    }
    /// Anything that draws itself, as large as fits the tile. Its title is the tile's, unless there is a `label`.
    public static func drawing(_ drawable: some Drawable & Sendable, label: String? = nil, span: Int? = nil) -> Tile {
        Tile(content: .drawing(drawable), span: span, label: label ?? drawable.title)
    }
    /// A chart. Unless it has a `label`, one of a single series has that for its title.
    public static func chart(_ chart: ReportChart, label: String? = nil, span: Int? = nil) -> Tile {
        Tile(content: .chart(chart), span: span, label: label)
    }
    /// A table, which runs over pages under its header.
    public static func table(_ table: ReportTable, label: String? = nil, span: Int? = nil) -> Tile {
        Tile(content: .table(table), span: span, label: label)
    }
    /// Lines to sign on, each with its name under it. With no names, they are for the date and a signature.
    public static func signature(lines: [String] = [], label: String? = nil, span: Int? = nil) -> Tile {
        Tile(content: .signature(lines), span: span, label: label)
    }
    /// A list of the dashboard's instruments that are in a warning or critical band, out of range or silent. For those
    /// with a timed history, it says when they were, and for how long.
    public static func alarms(label: String? = nil, span: Int? = nil) -> Tile {
        Tile(content: .alarms, span: span, label: label)
    }
    /// A list of alarms with a line for every episode, in the order of time. It runs over as many pages as it needs.
    public static func allAlarms(label: String? = nil, span: Int? = nil) -> Tile {
        var tile = alarms(label: label, span: span)
        tile.listsAllAlarms = true
        return tile
    }

    /// Makes the next tile begin a new page.
    public static let pageBreak: Tile = {
        var tile = Tile(content: .pageBreak)
        tile.startsPage = true
        return tile
    }()

    /// The tile's gauge, or its knob's data; nil for other tiles.
    public var gauge: Gauge? { if case .instrument(let gauge) = content { gauge } else { resolved?.source } }

    package var resolved: ResolvedGauge? { if case .resolved(let gauge) = content { gauge } else { nil } }
    package var heading: String? { if case .heading(let text) = content { text } else { nil } }
    package var isPageBreak: Bool { if case .pageBreak = content { true } else { false } }
    var chart: ReportChart? { if case .chart(let chart) = content { chart } else { nil } }
    var table: ReportTable? { if case .table(let table) = content { table } else { nil } }
    var isAlarmList: Bool { if case .alarms = content { true } else { false } }

    /// The instrument of a resolved tile, or those that stand for the series which it shows.
    package var instruments: [ResolvedGauge] {
        resolved.map { [$0] } ?? table?.sources ?? chart.map { $0.sources ?? $0.gauges } ?? []
    }

    /// What is read out for an image or a drawing.
    var spokenPicture: String? {
        switch content {
        case .image: alt ?? label
        case .drawing(let drawable): alt ?? (drawable.spokenDescription.isEmpty ? label : drawable.spokenDescription)
        default: nil
        }
    }

    package func validate() throws(TachoError) {
        for (key, count) in [("span", span), ("rowSpan", rowSpan), ("columns", columns)] {
            if let count, !(1...64).contains(count) {
                throw TachoError(key: key, "\(key) must be from 1 to 64, not \(count)")
            }
        }
        try TextLine.checkLength(of: [label], key: "label")
        try TextLine.checkLength(of: [heading], key: "heading")
        try TextLine.checkLength(of: [alt], key: "alt")
        if case .text(let text) = content { try TextLine.checkLength(of: [text], key: "text") }
        try chart?.validate()
        try table?.validate()
        if case .signature(let lines) = content {
            guard lines.count <= SignatureLines.limit else {
                throw .tooMany(lines.count, "lines", key: "lines", limit: SignatureLines.limit)
            }
            try TextLine.checkLength(of: lines, key: "lines")
        }
        if case .drawing(let drawable) = content, case let size = drawable.size,
            !(size.width > 0 && size.height > 0 && (size.width + size.height).isFinite)
        {
            throw TachoError("the drawing's size must be finite and above 0")
        }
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
    /// Any other drawing.
    public static func buildExpression(_ drawable: some Drawable & Sendable) -> [Tile] { [.drawing(drawable)] }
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
