// This style uses public API only, so it also shows how to write one.

/// A thin half circle and a needle, over a row of numbers, 204 × 132.
public struct SpeedometerStyle: RoundStyle, Hashable {
    /// The colour of the arc. Until it is set, a dark theme or one for print has its own.
    public var arcColor: Color = Color(hex: 0x007aff) { didSet { hasOwnArcColor = true } }
    /// The colour of the needle. Until it is set, a theme for print has its own.
    public var needleColor: Color = Color(hex: 0xff3b30) { didSet { hasOwnNeedleColor = true } }
    /// The widths of the arc and the needle.
    public var arcWidth: CGFloat = 4, needleWidth: CGFloat = 3
    /// The needle's length.
    public var needleLength: CGFloat = 95
    /// The colours of the three numbers.
    public var minimumColor: Color = .ink, valueColor: Color = .ink, maximumColor: Color = .ink
    /// The ends of the scale.
    public var startAngle: Angle = .degrees(-90), endAngle: Angle = .degrees(90)

    private var hasOwnArcColor: Bool = false, hasOwnNeedleColor: Bool = false

    /// Creates the style with its original look.
    public init() {}

    /// 204 × 132, or taller if the arc reaches below its centre.
    public var size: CGSize { CGSize(width: 204, height: rowTop + 26) }

    private var center: CGPoint { CGPoint(x: 102, y: 102) }
    private var track: Track { arc(center: center, radius: 100) }
    private var rowTop: CGFloat { max(106, (track.path.boundingBox.maxY + 4).rounded()) }

    /// Draws the arc.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let onScreen: Color = face.theme.isDark ? .accent : arcColor
        let themed: Color = face.theme.hatching ? .muted : onScreen
        canvas.drawTrack(track, width: arcWidth, color: hasOwnArcColor ? arcColor : themed)
        canvas.drawBands(on: track.offset(by: -arcWidth / 2 - 4), width: 5)
    }

    /// Draws the label, the needle and the numbers.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        // The arrowheads lie inside the arc, where the numbers leave room.
        let inner = track.offset(by: -arcWidth / 2 - 16)
        let inset = min(14 / max(inner.length, 1), 0.25)
        canvas.drawStates(of: gauge, on: inner.section(from: inset, to: 1 - inset), width: 13)
        canvas.drawPointer(at: gauge.target, on: track.offset(by: -arcWidth / 2), size: -8, color: gauge.targetColor)
        canvas.drawRange(of: gauge, on: track.offset(by: -arcWidth / 2 - 10), width: 4)
        let own = canvas.theme.hatching && !hasOwnNeedleColor ? .ink : needleColor
        let tips = arc(center: center, radius: needleLength)
        let needles = (gauge.needles.map { ($0, $0.color) } + [(gauge.reading, own)]).compactMap { reading, color in
            reading.fraction.map { (line: Track.line(from: center, to: tips.point(at: $0)), color: color) }
        }
        let lines = needles.map(\.line)
        canvas.drawTexts(
            [gauge.labelText(size: 12)], in: CGRect(x: 22, y: 37, width: 160, height: 30), beside: lines,
            width: needleWidth)
        canvas.drawTexts(
            gauge.noteTexts(size: 10) + gauge.legendTexts(size: 10), in: CGRect(x: 16, y: 68, width: 172, height: 30),
            anchor: 0,
            beside: lines, width: needleWidth)
        for needle in needles { canvas.stroke(needle.line.path, with: needle.color, width: needleWidth) }
        drawNumbers(of: gauge, on: canvas)
    }

    private func drawNumbers(of gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        func cell(_ x: CGFloat, _ width: CGFloat) -> CGRect { CGRect(x: x, y: rowTop, width: width, height: 26) }
        if gauge.showsReadout || gauge.reading.state == .noData {
            let readout = gauge.readoutText(size: 17, weight: .regular, color: valueColor)
            canvas.drawTexts([readout.alarmed(as: gauge)], in: cell(58, 88))
        }
        guard gauge.showsReadout || gauge.isFaceOnly else { return }
        var ends = [
            GaugeText(gauge.labels.minimum, size: 17, color: minimumColor),
            GaugeText(gauge.labels.maximum, size: 17, color: maximumColor),
        ]
        // Each stands on the side of its own end.
        if track.point(at: 0).x > track.point(at: 1).x + 0.01 { ends.reverse() }
        canvas.drawTexts([ends[0]], in: cell(0, 54), alignment: .left)
        canvas.drawTexts([ends[1]], in: cell(150, 54), alignment: .right)
    }
}

extension GaugeStyle where Self == SpeedometerStyle {
    /// A thin half circle and a needle, over a row of numbers.
    public static var speedometer: SpeedometerStyle { SpeedometerStyle() }
}
