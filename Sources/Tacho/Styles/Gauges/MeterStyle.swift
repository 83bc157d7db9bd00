/// A panel or VU meter: a long needle under a shallow scale, over a strip of text. Its size follows its angles.
public struct MeterStyle: RoundStyle, Hashable {
    /// The ends of the scale.
    public var startAngle: Angle = .degrees(-45), endAngle: Angle = .degrees(45)
    /// The colour of the face; nil is cream in a light theme.
    public var faceColor: Color?
    /// The needle's colour.
    public var needleColor: Color = .ink

    /// Creates the style.
    public init() {}

    /// Room for the scale and its numbers, and the strip.
    public var size: CGSize {
        let window = window
        return CGSize(width: window.width, height: window.height + Self.stripHeight)
    }

    private static let radius: CGFloat = 116
    private static let stripHeight: CGFloat = 44

    /// The face above the strip, from the pivot.
    private var window: Bounds {
        var box = Bounds(around: arc(center: .zero, radius: Self.radius + 22).samples).grown(by: 20).union(
            Bounds(around: [.zero]).grown(by: 14))
        let spare = max(240 - box.width, 0) / 2
        (box.minX, box.maxX) = (box.minX - spare, box.maxX + spare)
        return Bounds(box.rect.integral)
    }

    private func pivot(in window: Bounds) -> CGPoint { CGPoint(x: -window.minX, y: -window.minY) }

    /// Draws the case, bands and scale.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let theme = face.theme
        let rim = max(1.5, min(canvas.pixel, 12))
        let window = window
        let track = arc(center: pivot(in: window), radius: Self.radius)
        let box = CGRect(origin: .zero, size: size).insetBy(dx: rim / 2 + 0.25, dy: rim / 2 + 0.25)
        let outline = Path(roundedRect: box, cornerRadius: 10)
        let paper =
            theme.hatching
            ? theme.card : theme.isDark ? theme.card.mixed(with: theme.track, by: 0.45) : Color(hex: 0xfcf8ec)
        var glass = Path()
        glass.move(to: CGPoint(x: box.minX, y: window.height))
        glass.addArc(tangent1End: box.origin, tangent2End: CGPoint(x: box.maxX, y: box.minY), radius: 10)
        glass.addArc(
            tangent1End: CGPoint(x: box.maxX, y: box.minY), tangent2End: CGPoint(x: box.maxX, y: box.maxY), radius: 10)
        glass.addLine(to: CGPoint(x: box.maxX, y: window.height))
        glass.closeSubpath()
        canvas.fill(outline, with: .card)
        canvas.fill(glass, with: faceColor ?? paper)
        canvas.drawTrack(
            .line(from: CGPoint(x: box.minX, y: window.height), to: CGPoint(x: box.maxX, y: window.height)),
            width: theme.hatching ? max(1, 0.34 * canvas.pixel) : 1, color: theme.outline)
        canvas.stroke(outline, with: theme.outline, width: rim)
        canvas.drawBands(on: track.offset(by: -4), width: 8)
        canvas.drawTrack(track, width: max(1.2, min(0.8 * canvas.pixel, 8)), color: .ink)
        var look = ScaleAppearance(tickLength: 9, numberSize: 13, isOutside: true)
        look.minorColor = .ink
        canvas.drawScale(on: track, look)
    }

    /// Draws the text and the needles.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        let window = window
        let pivot = pivot(in: window)
        let track = arc(center: pivot, radius: Self.radius)
        canvas.drawPointer(at: gauge.target, on: track.offset(by: gauge.face.bands.isEmpty ? -1 : -9), size: -8)
        canvas.drawStates(of: gauge, on: track.offset(by: -4), width: 14)
        let middle = track.point(at: 0.5, offset: -46)
        let name = GaugeText(gauge.showsReadout ? nil : gauge.unit, size: 22, weight: .semibold)
        let words = canvas.drawTexts(
            [name] + gauge.legendTexts(size: 11), in: CGRect(x: middle.x - 50, y: middle.y - 22, width: 100, height: 44)
        )
        let strip = CGRect(x: 12, y: window.height + 4, width: window.width - 24, height: Self.stripHeight - 9)
        canvas.drawHeader(
            of: gauge, in: strip, readoutSize: gauge.showsReadout || gauge.reading.state == .noData ? 24 : 0,
            withLegends: false)
        canvas.fade(under: gauge.needles.isEmpty ? nil : words) {
            canvas.drawNeedles(
                of: gauge, from: pivot, to: track.offset(by: 7), width: 2.8, tipWidth: 1.2, color: needleColor)
        }
        canvas.fill(
            Path(circleAt: pivot, radius: 8), with: gauge.fraction == nil ? gauge.face.theme.outline : needleColor)
        canvas.fill(Path(circleAt: pivot, radius: 2.4), with: .card)
    }
}

extension GaugeStyle where Self == MeterStyle {
    /// A panel or VU meter.
    public static var meter: MeterStyle { MeterStyle() }
}

extension MeterStyle: BuiltInStyle {
    package var name: String { "meter" }
    package var ground: StyleGround { .own }
    package var summary: String { "A panel or VU meter" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        StyleProperty.angles + [
            .init("faceColor", \.faceColor, "Colour of the face, in place of the theme's"),
            .init("needleColor", \.needleColor, "Colour of the needle"),
        ]
}
