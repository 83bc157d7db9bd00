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

    private static let width: CGFloat = 20

    /// Draws the bands and the scale.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let track = BarLayout(canvas.size).track.offset(by: -2)
        canvas.drawTrack(track, width: Self.width)
        canvas.drawBands(on: track, width: Self.width, tint: face.theme.isDark ? 0.66 : 0.72)
        canvas.drawScale(on: track.offset(by: -Self.width / 2 - 1.5), .quiet(isOutside: false))
    }

    /// Draws the bar, the target and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        let layout = BarLayout(canvas.size)
        let track = layout.track.offset(by: -2)
        // The bar needs a clear lane through hatching.
        if gauge.face.theme.hatching, !gauge.face.bands.isEmpty { canvas.fill(track.outline(width: 10), with: .card) }
        canvas.drawFill(gauge.reading, on: track, width: max(7.5, min(1.5 * canvas.pixel, 14)), color: fillColor)
        canvas.drawState(of: gauge.reading, on: track, width: 14)
        canvas.drawMarks(of: gauge, on: track, width: 16, overhang: 0)
        layout.drawText(of: gauge, on: canvas)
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
