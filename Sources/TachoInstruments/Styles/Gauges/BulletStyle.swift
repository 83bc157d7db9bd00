/// A thin bar against a target, over pale bands, 300 × 80.
public struct BulletStyle: GaugeStyle, Hashable {
    /// The bar's colour; nil is that of the value's band, or the accent.
    public var fillColor: Color?

    /// Creates the style.
    public init() {}

    /// 300 × 80.
    public var size: CGSize { BarLayout.size }
    /// It takes the width that it is given.
    public var stretches: Bool { true }

    /// Draws the bands and the scale.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the bar, the target and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(gauge, on: canvas) }
}

extension BulletStyle: StyleOfParts {
    private static let width: CGFloat = 18

    package func makeParts() -> PartsStyle {
        BarLayout.style(width: Self.width, drop: 1.5) {
            StockParts.zonedRail(width: Self.width)
            // The bar needs a clear lane through hatching.
            Part.rail(width: 10).color(.card).when(.theme(.print), .has(.bands)).id("lane")
            Part.fill(width: 7.5).paint(FillColoring.band.paint(or: fillColor)).id("fill")
            StockParts.marks(across: Self.width + 4)
        }
    }
}

extension GaugeStyle where Self == BulletStyle {
    /// A thin bar against a target, over pale bands.
    public static var bullet: BulletStyle { BulletStyle() }
}

extension BulletStyle: BuiltInStyle {
    package var name: String { "bullet" }
    package var summary: String { "A thin bar against a target, over pale bands" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] = [
        .init("fillColor", \.fillColor, "Colour of the bar, in place of the band's or the accent")
    ]
}
