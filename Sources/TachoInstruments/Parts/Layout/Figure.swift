/// Something that a part draws, placed on the canvas but not yet painted.
struct Figure: Sendable {
    enum Content: Sendable {
        case area(Path)
        case lines(Path, width: CGFloat, cap: LineCap)
        case text([PlacedRow])
        case image(Image, CGRect, Transform)
        case icon(Icon, CGRect, Transform)
        case hatching(Track, width: CGFloat, Hatching)
    }

    /// A round area, whose light and shade are quick to paint.
    struct Disc: Sendable {
        let center: CGPoint
        let radius: CGFloat
    }

    let content: Content
    /// Nil leaves an area unfilled. Text has its own colours.
    var paint: Part.Paint?
    /// What the paint `band` stands for.
    var readingColor: Color?
    var disc: Disc?
    var clip: Path?
    /// Whether it takes the part's stroke, tint and effects, as a state's arrowhead or an unlit segment does not.
    var isStyled: Bool = true
    /// A border in the colour of the ground, unless the part has its own.
    var halo: CGFloat = 0
    /// Whether it is painted after all the parts, so that none hides it.
    var isOnTop: Bool = false
    /// A needle's middle line and width, by which it knows the text that it crosses.
    var spine: (start: CGPoint, end: CGPoint, width: CGFloat)?

    init(_ content: Content, paint: Part.Paint? = nil, readingColor: Color? = nil) {
        self.content = content
        self.paint = paint
        self.readingColor = readingColor
    }

    static func disc(at center: CGPoint, radius: CGFloat, paint: Part.Paint?) -> Figure {
        var figure = Figure(.area(Path(circleAt: center, radius: radius)), paint: paint)
        figure.disc = Disc(center: center, radius: radius)
        return figure
    }

    /// A figure in one colour, with none of its part's effects.
    static func plain(_ content: Content, _ color: Color) -> Figure {
        var figure = Figure(content, paint: .color(color))
        figure.isStyled = false
        return figure
    }
}

/// Turns one part into figures, and keeps later text clear of them.
struct PartPlacer {
    let leaf: Leaf
    let canvas: GaugeCanvas
    /// Nil while the face is laid out.
    let gauge: GaugeConfiguration?

    var part: Part { leaf.part }
    var readings: [Reading] { gauge.map { leaf.readings(of: $0) } ?? [] }

    /// For everything but text, ticks and numbers, which are placed with an eye on the other parts.
    func figures() -> [Figure] {
        if part.kind == .shape { return shape() }
        if part.kind == .image { return image() }
        if part.kind == .sparkline { return sparkline() }
        if part.kind == .readout { return part.form == .drum ? drums() : sevenSegments() }
        guard let rule = leaf.rule, let track = leaf.track else { return [] }
        // An offset may take an arc in to its centre, where no strip has room.
        guard track.length > 1e-6 || part.kind == .needle || part.kind == .marker else { return [] }
        switch part.kind {
        case .rail: return rails(on: track, face: rule.face)
        case .bands: return bands(on: track, face: rule.face)
        case .fill: return fills(on: track, face: rule.face)
        case .segments: return segments(on: track, face: rule.face)
        case .needle: return needles(on: track)
        case .marker: return markers(on: track, face: rule.face)
        default: return []
        }
    }

    /// The colour that `band` stands for. In print, where all fills are one grey, a critical one is black.
    func color(of reading: Reading) -> Color {
        let isAlarmed = leaf.theme.hatching && gauge?.alarm == .critical && leaf.source == .value
        return isAlarmed ? leaf.theme.resolve(.critical) : reading.color
    }

    /// The arrowhead for a reading that is out of range.
    func stateArrow(for reading: Reading, on track: Track, width: CGFloat) -> [Figure] {
        guard reading.state.isOutOfRange, let fraction = reading.fraction else { return [] }
        let (arrow, halo) = canvas.claimArrow(pastEnd: fraction.rounded(), of: track, width: width)
        var figure = Figure.plain(.area(arrow), .critical)
        figure.halo = max(halo, width * 0.06)
        figure.isOnTop = true
        return [figure]
    }

    private func shape() -> [Figure] {
        guard let shape = part.shape else { return [] }
        let path = shape.outline(corner: part.corner ?? 0).applying(leaf.transform)
        var figure = Figure(.area(path), paint: leaf.areaPaint, readingColor: readings.first.map(color(of:)))
        switch shape.kind {
        case .circle(let radius):
            figure.disc = Figure.Disc(center: leaf.position, radius: radius * leaf.scale)
            keepOff(circle: radius)
        case .ring(let radius, let width): for edge in [radius, radius - width] { keepOff(circle: edge) }
        case .rect(let rect):
            let corners = Path(rect: rect).applying(leaf.transform).elements.compactMap(\.end)
            for (start, end) in zip(corners, corners.dropFirst() + corners.prefix(1)) {
                canvas.obstacles.add(from: start, to: end, width: edgeWidth)
            }
        default: break
        }
        return [figure]
    }

    private var edgeWidth: CGFloat { max(leaf.length(part.stroke?.width), leaf.length(nil, or: 0.5)) }

    /// Text may lie inside a circle or outside it, but not across its edge, nor on a hub.
    private func keepOff(circle given: CGFloat) {
        let radius = given * leaf.scale
        guard radius > leaf.length(nil, or: 12) else {
            return canvas.obstacles.add(from: leaf.position, to: leaf.position, width: 2 * radius)
        }
        canvas.keepClear(.arc(center: leaf.position, radius: radius, from: .zero, to: .degrees(360)), width: edgeWidth)
    }

    private func image() -> [Figure] {
        let side = part.size ?? 24 * leaf.measure
        let box = part.box ?? CGRect(x: -side / 2, y: -side / 2, width: side, height: side)
        if let icon = part.icon {
            canvas.obstacles.add(Bounds(box).applying(leaf.transform))
            return [
                Figure(
                    .icon(icon, box, leaf.transform), paint: part.paint ?? .color(.ink),
                    readingColor: readings.first?.color)
            ]
        }
        guard let image = part.image?.image else { return [] }
        let fitted = Bounds(size: image.size).applying(Transform(fitting: image.size, in: box))
        // A small picture is a logo, and a large one a face.
        if fitted.width * leaf.scale < canvas.size.width / 2 { canvas.obstacles.add(fitted.applying(leaf.transform)) }
        return [Figure(.image(image, fitted.rect, leaf.transform))]
    }
}

extension Path.Element {
    package var end: CGPoint? {
        switch self {
        case .move(let point), .line(let point), .curve(_, _, let point): point
        case .close: nil
        }
    }
}
