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
        canvas.drawPointer(at: gauge.target, on: track.offset(by: -arcWidth / 2), size: -8)
        canvas.drawRange(of: gauge, on: track.offset(by: -arcWidth / 2 - 10), width: 4)
        let label = drawBesideNeedle([gauge.labelText(size: 12)], top: 37, anchor: 0.5, of: gauge, on: canvas)
        let details = gauge.noteTexts(size: 10) + gauge.legendTexts(size: 10)
        let notes = drawBesideNeedle(details, top: 66, anchor: 0, of: gauge, on: canvas)
        let own = canvas.theme.hatching && !hasOwnNeedleColor ? .ink : needleColor
        canvas.fade(under: gauge.needles.isEmpty ? nil : label.union(notes)) {
            for (reading, color) in gauge.needles.map({ ($0, $0.color) }) + [(gauge.reading, own)] {
                guard let fraction = reading.fraction else { continue }
                let tip = arc(center: center, radius: needleLength).point(at: fraction)
                canvas.stroke(Track.line(from: center, to: tip).path, with: color, width: needleWidth)
            }
        }
        drawNumbers(of: gauge, on: canvas)
    }

    /// Text is centred, unless the needle would cross it; then it steps to the other side of the needle.
    private func drawBesideNeedle(
        _ texts: [GaugeText], top: CGFloat, anchor: CGFloat, of gauge: GaugeConfiguration, on canvas: GaugeCanvas
    ) -> CGRect {
        var room = CGRect(x: 32, y: top, width: 140, height: 30)
        guard let box = canvas.measureTexts(texts, in: room, anchor: anchor)?.insetBy(dx: -needleWidth / 2 - 3, dy: -2)
        else {
            return .null
        }
        let tip = gauge.fraction.map { arc(center: center, radius: needleLength).point(at: $0) } ?? center
        let shares = [box.minY, box.maxY].map { min((center.y - $0) / max(center.y - tip.y, 1e-6), 1) }
        let crossings = shares.map { center.x + (tip.x - center.x) * $0 }.sorted()
        if gauge.needles.isEmpty, tip.y < box.maxY, crossings[0] < box.maxX, box.minX < crossings[1] {
            let isToRight = tip.x < center.x
            let shift = isToRight ? crossings[1] - box.minX : crossings[0] - box.maxX
            room = CGRect(
                x: box.minX + shift + needleWidth / 2 + 2, y: top, width: box.width - needleWidth - 4,
                height: room.height)
            return canvas.drawTexts(texts, in: room, alignment: isToRight ? .left : .right, anchor: anchor) ?? .null
        }
        return canvas.drawTexts(texts, in: room, anchor: anchor) ?? .null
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
