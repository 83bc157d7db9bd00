/// A tube and bulb beside a scale, 130 × 240.
public struct ThermometerStyle: GaugeStyle, Hashable {
    /// The liquid's colour; nil is that of the value's band, or the accent.
    public var fillColor: Color?

    /// Creates the style.
    public init() {}

    /// 130 × 240.
    public var size: CGSize { ColumnLayout.size }
    /// The label stands underneath.
    public var labelHeight: CGFloat { ColumnLayout.labelHeight }

    private var track: Track { ColumnLayout.track(bottom: 142) }
    private var bulb: CGPoint { CGPoint(x: track.point(at: 0).x, y: 164) }

    /// Draws the glass, the bands and the scale.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        var glass = Path(circleAt: bulb, radius: 16)
        glass.addRoundedRect(in: CGRect(x: bulb.x - 9, y: 3, width: 18, height: 160), cornerWidth: 9, cornerHeight: 9)
        canvas.fill(glass, with: .track)
        canvas.keepClear(.line(from: bulb, to: CGPoint(x: bulb.x, y: 3)), width: 18)
        canvas.obstacles.add(from: bulb, to: bulb, width: 32)
        let bandWidth: CGFloat = face.bands.isEmpty ? 0 : face.theme.hatching ? 5 : 3
        canvas.drawBands(on: track.offset(by: -11 - bandWidth / 2), width: bandWidth)
        canvas.drawScale(on: track.offset(by: -12 - bandWidth), .quiet(isOutside: false))
    }

    /// Draws the liquid and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        // A full bulb is a real reading. Below the scale, or from another origin, it stays empty.
        if let fraction = gauge.fraction, gauge.reading.state == .normal || fraction > 0.5, gauge.face.origin ?? 0 == 0
        {
            var liquid = Path(circleAt: bulb, radius: 12)
            let top = track.point(at: min(fraction, 0.02)).y
            liquid.addRect(CGRect(x: bulb.x - 5, y: top, width: 10, height: bulb.y - top))
            canvas.fill(liquid, with: fillColor ?? gauge.reading.color)
        }
        canvas.drawFill(gauge.reading, on: track, width: 10, color: fillColor)
        canvas.drawState(of: gauge.reading, on: track, width: 14)
        canvas.drawMarks(of: gauge, on: track, width: 18, overhang: 1.5)
        ColumnLayout.drawText(of: gauge, on: canvas)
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
        .init("fillColor", \.fillColor, "Colour of the liquid, in place of the band's or the accent")
    ]
}
