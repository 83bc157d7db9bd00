/// A tube and bulb beside a scale, 130 × 240.
public struct ThermometerStyle: GaugeStyle, Hashable {
    /// The liquid's colour; nil is that of the value's band, or the accent.
    public var fillColor: Color?
    /// How the fill is coloured, unless ``fillColor`` is set.
    public var coloring: FillColoring = .band

    /// Creates the style.
    public init() {}

    /// 130 × 240.
    public var size: CGSize { ColumnLayout.size }
    /// The label stands underneath.
    public var labelHeight: CGFloat { ColumnLayout.labelHeight }

    /// Draws the glass, the bands and the scale.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the liquid and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(gauge, on: canvas) }
}

extension ThermometerStyle: StyleOfParts {
    private static let tubeWidth: CGFloat = 30
    private static let bulbRadius: CGFloat = 24
    /// The thickness of the glass.
    private static let wall: CGFloat = 5
    private static let top: CGFloat = -116

    package func makeParts() -> PartsStyle {
        let base = Self.bulbRadius * 2 - 2
        let bore = Self.tubeWidth - 2 * Self.wall
        let paint = coloring.paint(or: fillColor)
        return ColumnLayout.style(width: Self.tubeWidth, base: base, top: Self.top + 17) { foot in
            let bulb = CGPoint(x: foot.x, y: foot.y + 4 - Self.bulbRadius)
            let tube = CGRect(about: foot.x, width: Self.tubeWidth, top: Self.top, bottom: bulb.y)
            let neck = CGRect(about: foot.x, width: bore, top: foot.y - base - 0.4, bottom: bulb.y)
            Part.group {
                Part.shape(.rect(tube), corner: Self.tubeWidth / 2)
                Part.shape(.circle(Self.bulbRadius)).at(bulb.x, bulb.y)
            }
            .paint(.mix(.track, .card, by: 0.55)).id("glass")
            StockParts.plainRail(width: bore)
            // A full bulb is a real reading. Below the scale, or from another origin, it stays empty.
            Part.group {
                Part.shape(.rect(neck))
                Part.shape(.circle(Self.bulbRadius - Self.wall)).at(bulb.x, bulb.y)
            }
            .paint(paint).when(.state(.normal, .overRange), .lacks(.origin)).id("bulb")
            Part.fill(width: bore).paint(paint).id("fill")
            StockParts.hatchedEdge(of: bore)
            StockParts.marks(across: Self.tubeWidth + 2)
        }
    }
}

extension GaugeStyle where Self == ThermometerStyle {
    /// A tube and bulb beside a scale.
    public static var thermometer: ThermometerStyle { ThermometerStyle() }
}

extension ThermometerStyle: BuiltInStyle {
    package var name: String { "thermometer" }
    package var summary: String { "A tube and bulb beside a scale" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] = [
        .init("fillColor", \.fillColor, "Colour of the liquid, in place of the band's or the accent"),
        .init("coloring", \.coloring, FillColoring.summary),
    ]
}
