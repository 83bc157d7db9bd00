/// A straight bar that fills, solid or in segments: 300 × 80 lying, or 130 × 240 standing.
public struct LinearStyle: GaugeStyle, Hashable {
    /// Which way a bar lies.
    public enum Orientation: String, CaseIterable, Sendable { case horizontal, vertical }

    /// Which way the bar lies.
    public var orientation: Orientation = .horizontal
    /// How many blocks the bar is cut into; 0 is solid. A block is lit whole once the value passes its middle.
    public var segments: Int = 0
    /// The width of the bar. Until it is set, 14 lying and 36 standing.
    public var trackWidth: CGFloat {
        get { ownTrackWidth ?? (stretches ? 14 : 36) }
        set { ownTrackWidth = newValue }
    }
    /// The fill's colour; nil is that of the value's band, or the accent.
    public var fillColor: Color?
    /// How the fill is coloured, unless ``fillColor`` is set.
    public var coloring: FillColoring = .band

    private var ownTrackWidth: CGFloat?

    /// Creates the style.
    public init() {}

    /// 300 × 80 lying, or 130 × 240 standing.
    public var size: CGSize { stretches ? BarLayout.size : ColumnLayout.size }
    /// A lying bar takes the width that it is given.
    public var stretches: Bool { orientation == .horizontal }
    /// A standing bar has its label underneath.
    public var labelHeight: CGFloat { stretches ? 0 : ColumnLayout.labelHeight }

    /// Draws the empty bar, the bands and the scale.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the fill and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(gauge, on: canvas) }
}

extension LinearStyle: StyleOfParts {
    package func makeParts() -> PartsStyle {
        stretches
            ? BarLayout.style(width: trackWidth) { bar }
            : ColumnLayout.style(width: trackWidth, base: 6, top: -104) { _ in bar }
    }

    @PartBuilder private var bar: [Part] {
        let paint = coloring.paint(or: fillColor)
        if segments > 0 {
            let off: Part.Paint = .themed(light: .zones, print: .color(.track))
            Part.segments(count: segments, width: trackWidth, corner: 2, off: off).paint(paint).id("segments")
            Part.bands(width: 3.5).offset(trackWidth / 2 + 3).when(.theme(.print)).id("bands")
        } else {
            StockParts.plainRail(width: trackWidth)
            Part.fill(width: trackWidth).paint(paint).id("fill")
            StockParts.hatchedEdge(of: trackWidth)
            StockParts.bandEdges(width: trackWidth)
        }
        StockParts.marks(across: trackWidth + 4)
    }
}

extension GaugeStyle where Self == LinearStyle {
    /// A straight bar that fills.
    public static var linear: LinearStyle { LinearStyle() }
}

extension LinearStyle: BuiltInStyle {
    package var name: String { "linear" }
    package var summary: String { "A straight bar that fills, lying or standing, solid or in segments" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] = [
        .init("orientation", \.orientation, "Which way the bar lies"),
        .count("segments", \.segments, "How many blocks the bar is cut into; 0 is solid", upTo: 200),
        .length("trackWidth", \.trackWidth, "Width of the bar") { $0.stretches ? 1...18 : 1...44 },
        .init("fillColor", \.fillColor, "Colour of the fill, in place of the band's or the accent"),
        .init("coloring", \.coloring, FillColoring.summary),
    ]
}
