/// A face for a real meter, laid out in millimetres. Its natural size is its true size on paper.
public struct FaceStyle: RoundStyle, Hashable {
    /// The shape that is cut out.
    public enum CutLine: String, CaseIterable, Sendable { case rectangle, circle, none }

    /// The size of the face.
    public var width: Length = .millimeters(80), height: Length = .millimeters(60)
    /// The needle's pivot, from the top left corner; nil is centred, a sixth of the height from the bottom.
    public var pivot: FacePoint?
    /// The radius of the scale's line; nil is as large as leaves room for the numbers.
    public var radius: Length?
    /// The ends of the scale.
    public var startAngle: Angle = .degrees(-45), endAngle: Angle = .degrees(45)
    /// Which side of its line the scale's ticks and numbers are on.
    public var side: FaceScale.Side = .outside
    /// The length of the major ticks, and the size of the numbers.
    public var tickLength: Length = .millimeters(3), numberSize: Length = .millimeters(3.2)
    /// Further scales.
    public var scales: [FaceScale] = []
    /// Holes for the shaft and screws.
    public var holes: [FaceHole] = []
    /// Free text.
    public var texts: [FaceText] = []
    /// The shape that is cut out. The line's outer side lies on the face's edge.
    public var cutLine: CutLine = .rectangle
    /// The radius of a rectangular face's corners.
    public var cornerRadius: Length = .millimeters(2)

    /// Creates the style.
    public init() {}

    /// The size in millimetres.
    public var size: CGSize { CGSize(width: width.millimeters, height: height.millimeters) }
    /// One millimetre.
    public var unitLength: Length { .millimeters(1) }
    /// A meter face has no readout unless asked.
    public var showsReadout: Bool { false }

    private var center: CGPoint {
        pivot?.applied(to: .zero) ?? CGPoint(x: size.width / 2, y: size.height * (cutLine == .circle ? 0.5 : 5 / 6))
    }

    /// The room that a scale's ticks and numbers take beside its line.
    private var scaleDepth: CGFloat { tickLength.millimeters + numberSize.millimeters * 2 }

    private var scaleRadius: CGFloat {
        if let radius { return radius.millimeters }
        let unit = Bounds(around: arc(center: .zero, radius: 1).samples)
        let reaches = [
            (center.x, -unit.minX), (size.width - center.x, unit.maxX), (center.y, -unit.minY),
            (size.height - center.y, unit.maxY),
        ]
        let largest = reaches.filter { $0.1 > 0.01 }.map { ($0.0 - 3) / $0.1 }.min() ?? 0
        return max(largest - (side == .outside ? scaleDepth : 0), 1)
    }

    /// Draws everything that is printed, except the label and unit.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let edge = CGRect(origin: .zero, size: size).insetBy(dx: 0.06, dy: 0.06)
        let outline =
            cutLine == .circle ? Path(ellipseIn: edge) : Path(roundedRect: edge, cornerRadius: cornerRadius.millimeters)
        canvas.fill(outline, with: .card)
        if cutLine != .none { canvas.stroke(outline, with: .muted, width: 0.12) }
        for (index, hole) in holes.enumerated() { draw(hole, key: "style.holes[\(index)]", on: canvas) }
        for (index, text) in texts.enumerated() { draw(text, key: "style.texts[\(index)]", on: canvas) }
        draw(
            arc(center: center, radius: scaleRadius), side: side, color: .ink, shrink: 1, key: "style.radius",
            on: canvas)
        var radius = scaleRadius
        var lastSide = side
        for (index, further) in ((try? resolvedScales(on: face)) ?? []).enumerated() {
            let given = scales[index]
            let gap = (lastSide == .inside ? scaleDepth : 2.5) + (given.side == .outside ? scaleDepth * 0.8 : 0)
            radius = given.radius?.millimeters ?? max(radius - gap, 1)
            lastSide = given.side
            canvas.face = further.face
            let track = further.style.arc(center: center, radius: radius)
            draw(track, side: given.side, color: given.color, shrink: 0.8, key: "style.scales[\(index)]", on: canvas)
            let unit = GaugeLabel(given.unit, color: given.color)
            canvas.drawLabel(unit, pastEnd: 1, of: track, size: numberSize.millimeters * 0.8)
        }
        canvas.face = face
    }

    /// Draws the unit, the label and the needle.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        let track = arc(center: center, radius: scaleRadius)
        let em = numberSize.millimeters
        canvas.drawPointer(at: gauge.target, on: track, size: side == .outside ? -em * 0.6 : em * 0.6)
        canvas.drawStates(of: gauge, on: track, width: em)
        let name =
            gauge.showsReadout
            ? gauge.readoutText(size: em * 1.7) : GaugeText(gauge.unit, size: em * 2, weight: .semibold)
        let middle = center.moved(track.normal(at: 0.5), by: scaleRadius * 0.44)
        let room = CGRect(
            x: middle.x - size.width * 0.3, y: middle.y - em * 2.6, width: size.width * 0.6, height: em * 5.2)
        canvas.drawTexts(
            [name, gauge.labelText(size: em * 0.9)] + gauge.noteTexts(size: em * 0.8)
                + gauge.legendTexts(size: em * 0.8), in: room)
        let tips = track.offset(by: side == .outside ? tickLength.millimeters * 0.6 : 0)
        canvas.drawNeedles(of: gauge, from: center, to: tips, width: 0.9, tipWidth: 0.3)
    }

    private func draw(
        _ track: Track, side: FaceScale.Side, color: Color, shrink: CGFloat, key: String, on canvas: GaugeCanvas
    ) {
        var look = ScaleAppearance(
            tickLength: tickLength.millimeters * shrink, numberSize: numberSize.millimeters * shrink,
            isOutside: side == .outside)
        (look.majorWidth, look.minorWidth, look.minorLength) = (0.35, 0.18, look.majorLength * 0.6)
        (look.majorColor, look.minorColor, look.numberColor) = (color, color, color)
        warnIfOutside(
            Bounds(around: track.offset(by: side == .outside ? look.majorLength : 0).samples), "the scale", key: key,
            on: canvas)
        let bandWidth = look.majorLength * 0.4
        // Ticks show on a colour, but not among hatching.
        let isOutside = (side == .outside) != canvas.theme.hatching
        canvas.drawBands(on: track.offset(by: isOutside ? bandWidth / 2 : -bandWidth / 2), width: bandWidth)
        canvas.drawTrack(track, width: 0.2, color: color)
        canvas.drawScale(on: track, look)
    }

    package func resolve(on face: GaugeFace) throws(TachoError) -> [TachoWarning] {
        try resolvedScales(on: face).flatMap(\.warnings)
    }

    private func resolvedScales(on face: GaugeFace) throws(TachoError) -> [(
        face: GaugeFace, style: FaceStyle, warnings: [TachoWarning]
    )] {
        try scales.enumerated().map { index, further throws(TachoError) in
            let key = "style.scales[\(index)]"
            do throws(TachoError) {
                let scale = try Scale(
                    min: further.minimumValue, max: further.maximumValue, mapping: further.scale,
                    usualMaximum: Gauge.usualMaximum, holding: [], isBinary: false)
                let bands = try PlacedBands(further.bands, on: scale)
                let warnings = bands.warnings + (try further.ticks.validate(on: scale))
                let round = calibrated(for: further.scale) as? Self ?? self
                if let fault = round.sweepFault { throw fault }
                let own = GaugeFace(
                    scale: scale, ticks: further.ticks, bands: bands.segments, theme: face.theme, origin: nil,
                    readingCount: 1, steps: nil, numbers: face.numbers)
                return (own, round, warnings.map { $0.under(key) })
            } catch {
                throw TachoError(error.kind, key: key + "." + (error.key ?? "scale"), error.message, hint: error.hint)
            }
        }
    }

    private func draw(_ hole: FaceHole, key: String, on canvas: GaugeCanvas) {
        let middle = hole.position.applied(to: center)
        let radius = hole.diameter.millimeters / 2
        let arm = min(radius * 0.6, 1.2)
        var mark = Path(circleAt: middle, radius: radius)
        mark.addLines(between: [CGPoint(x: middle.x - arm, y: middle.y), CGPoint(x: middle.x + arm, y: middle.y)])
        mark.addLines(between: [CGPoint(x: middle.x, y: middle.y - arm), CGPoint(x: middle.x, y: middle.y + arm)])
        canvas.stroke(mark, with: .ink, width: 0.12)
        canvas.obstacles.add(from: middle, to: middle, width: radius * 2 + 0.6)
        warnIfOutside(Bounds(around: [middle]), "the hole", key: key, on: canvas)
    }

    private func draw(_ text: FaceText, key: String, on canvas: GaugeCanvas) {
        let em = text.size.millimeters
        let middle = text.position.applied(to: center)
        let row = TextRow(
            GaugeText(text.text, size: em, weight: text.weight, color: text.color).spans, size: em, theme: canvas.theme)
        let origin = CGPoint(x: middle.x - row.width / 2, y: middle.y + em * 0.365)
        warnIfOutside(row.ink(at: origin), "the text", key: key, on: canvas)
        canvas.draw(row, at: origin)
    }

    // What is placed in millimetres stays where it was put, so the most that can be done is to say so.
    private func warnIfOutside(_ box: Bounds, _ thing: String, key: String, on canvas: GaugeCanvas) {
        guard !box.isEmpty, !Bounds(size: size).contains(box) else { return }
        canvas.context.warn(
            TachoWarning(
                key: key, "\(thing) reaches past the edge of the face",
                hint: "places are measured from the pivot, to the right and down"))
    }
}

extension GaugeStyle where Self == FaceStyle {
    /// A face for a real meter, laid out in millimetres.
    public static var face: FaceStyle { FaceStyle() }
}
