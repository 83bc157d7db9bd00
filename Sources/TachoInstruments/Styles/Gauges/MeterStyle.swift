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

    /// Draws the case, bands and scale.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the text and the needles.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(gauge, on: canvas) }
}

extension MeterStyle: StyleOfParts {
    private static let margin: CGFloat = 3
    private static let corner: CGFloat = 10

    package func makeParts() -> PartsStyle {
        let window = window
        let strip = CGRect(
            left: window.minX + 13, top: window.maxY + 3, right: window.maxX - 13,
            bottom: window.maxY + Self.stripHeight - 6)
        let middle = CGRect(about: towardMiddle(Self.radius - 52), width: 120, height: 58)
        var style = PartsStyle(size: size, tracks: [scaleTrack(radius: Self.radius)]) {
            housing(round: window)
            StockParts.namedBands(width: 9, offset: -4.5, styleWidth: size.width)
            Part.rail(width: 1.2).color(.ink).id("rail")
            Part.ticks(length: -3.5, width: 0.6).id("fineTicks")
            Part.ticks(length: -5.5, width: 0.8).id("minorTicks")
            Part.ticks(length: -9, width: 1.6).id("ticks")
            Part.numbers(size: 13).offset(13).id("numbers")
            StockParts.range(offset: -13, size: 4.5)
            StockParts.target(size: -9, offset: -1).halo(0.8)
            StockParts.header(in: strip, readoutSize: 25, labelSize: 14, details: hasFreeCorners ? nil : "{notes}")
            if hasFreeCorners { corners(of: window) }
            Part.group(box: middle) {
                Part.text("{unit}", size: 22, weight: .semibold).color(.ink).when(.lacks(.readout)).id("unit")
                StockParts.legend(size: 11)
            }
            .id("more")
            StockParts.needle(length: Self.radius + 7, width: 2.2).of(.needles).id("needles")
            StockParts.needle(length: Self.radius + 7, width: 3.4).color(needleColor).id("needle")
            Part.shape(.circle(8)).color(needleColor).id("hub")
            Part.shape(.circle(8.1)).color(.track).when(.state(.noData)).id("idleHub")
            Part.shape(.circle(2.4)).color(.card).id("pin")
        }
        style.origin = CGPoint(x: -window.minX, y: -window.minY)
        return style
    }

    /// Whether the needle leaves the two corners beside its pivot alone.
    private var hasFreeCorners: Bool { max(abs(startAngle.degrees), abs(endAngle.degrees)) <= 60 }

    /// The small print starts in the left one, and goes on in the right.
    @PartBuilder
    private func corners(of window: Bounds) -> [Part] {
        let left = CGRect(left: window.minX + 13, top: -40, right: -13, bottom: window.maxY - 5)
        let right = CGRect(left: 13, top: -40, right: window.maxX - 13, bottom: window.maxY - 5)
        Part.group(box: left, align: .left, anchor: 1) { StockParts.notes(size: 11) }.id("texts")
        Part.group(box: right, align: .right, anchor: 1) {
            StockParts.notes(size: 11)
            StockParts.legend(size: 11)
        }
        .id("texts")
    }

    @PartBuilder
    private func housing(round window: Bounds) -> [Part] {
        let box = CGRect(origin: window.rect.origin, size: size).insetBy(dx: Self.margin, dy: Self.margin)
        let outline = Part.shape(.rect(box), corner: Self.corner)
        let glass = Part.shape(.rect(CGRect(left: box.minX, top: box.minY, right: box.maxX, bottom: window.maxY)))
        let paper: Part.Paint = .themed(light: .hex(0xfcf8ec), dark: .mix(.card, .track, by: 0.3), print: .color(.card))
        outline.color(.card).id("case")
        Part.group(clip: .rect(box)) {
            glass.paint(faceColor.map(Part.Paint.color) ?? paper).stroke(StockParts.outline).id("face")
            glass.color(.critical).opacity(0.13).when(.alarm(.critical), .theme(.light, .dark)).id("alarm")
        }
        .changing(GroupPart.self) { $0.clip?.corner = Self.corner }
        outline.stroke(StockParts.outline, width: 1.2).id("outline")
        outline.stroke(.themed(light: .color(.warning), print: .color(.muted)), width: 3).when(.alarm(.warning)).id(
            "warning")
        outline.stroke(.color(.critical), width: 4.5).when(.alarm(.critical)).id("alarm")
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
