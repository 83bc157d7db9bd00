/// A flat cap inside an arc that fills, from the start or from the knob's origin, 160 × 160.
public struct ArcKnobStyle: KnobStyle, Hashable {
    /// The ends of the track.
    public var startAngle: Angle = .degrees(-135), endAngle: Angle = .degrees(135)
    /// The width of the track.
    public var trackWidth: CGFloat = 8
    /// The fill's colour; nil is that of the value's band, or the accent.
    public var fillColor: Color?
    /// How the fill is coloured, unless ``fillColor`` is set.
    public var coloring: FillColoring = .band

    /// Creates the style.
    public init() {}

    /// 160 × 160.
    public var size: CGSize { CGSize(width: 160, height: 160) }
    /// The label stands underneath.
    public var labelHeight: CGFloat { 20 }

    /// Draws the track, the cap, and any bands and steps.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the fill, the pointer and the text.
    public func draw(_ knob: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(knob, on: canvas) }
}

extension ArcKnobStyle: StyleOfParts {
    /// The knob is smaller the more stands round it.
    package func makeParts() -> PartsStyle {
        let edge = trackWidth / 2
        let ticks = Part.ticks(length: -3, width: 1).offset(edge + 1.5).color(.muted).id("ticks")
        let numbers = Part.numbers(count: 7, size: 11).offset(edge + 7).color(.muted).id("numbers")
        var style = PartsStyle(size: size, tracks: [scaleTrack(radius: 74 - edge)]) {
            knob(radius: 74, scale: [Part.numbers(values: .ends, size: 9.5, weight: .regular).color(.muted).id("ends")])
                .when(.lacks(.ticks))
            knob(radius: 69, scale: [ticks]).when(.has(.steps), .lacks(.names))
            knob(radius: 53, scale: [ticks, numbers]).when(.has(.ticks), .lacks(.steps))
            knob(radius: 44, scale: [ticks, numbers], hasNames: true).when(.has(.names))
            StockParts.label(size: 13, box: CGRect(width: 154, top: 80, bottom: 100))
        }
        style.labelHeight = labelHeight
        return style
    }

    /// Names leave the cap too small for one, so theirs stands underneath.
    private func knob(radius: CGFloat, scale: [Part], hasNames: Bool = false) -> Part {
        let cap = radius - trackWidth - 6
        let inner = (cap * 0.68).rounded()
        func pointer(from radius: CGFloat) -> Part {
            StockParts.needle(.line, length: cap - 4, tail: -radius, width: 4).id("pointer")
        }
        let longPointer = pointer(from: (cap * 0.35).rounded())
        return Part.group(tracks: [scaleTrack(radius: radius - trackWidth / 2)]) {
            StockParts.plainRail(width: trackWidth, caps: .round)
            Part.shape(.circle(cap)).paint(
                .themed(light: .mix(.card, .track, by: 0.2), dark: .mix(.card, .track, by: 0.5))
            )
            .stroke(StockParts.outline, width: 1.2).id("cap")
            scale
            Part.fill(width: trackWidth, caps: .round).paint(coloring.paint(or: fillColor)).id("fill")
            StockParts.hatchedEdge(of: trackWidth)
            StockParts.range(offset: -trackWidth / 2 - 3, size: 3.2)
            StockParts.marks(across: trackWidth + 4, targetSize: 6.5)
            if hasNames {
                longPointer
            } else {
                Part.group(box: CGRect(about: .zero, width: 2 * inner - 10, height: inner * 1.25)) {
                    Part.readout(size: (cap * 0.44).rounded()).id("readout")
                }
                pointer(from: inner).when(.has(.readout)).minSize(48)
                longPointer.when(.has(.readout)).maxSize(48)
                longPointer.when(.lacks(.readout))
            }
            Part.group(
                box: CGRect(width: 152, top: hasNames ? radius + 4 : cap + 2, bottom: 80), anchor: hasNames ? 0.4 : 1
            ) {
                if hasNames { Part.readout(size: 17).id("readout") }
                Part.text("{details}", size: 9.5, lines: 1).id("notes")
            }
            .id("texts")
        }
    }
}

extension KnobStyle where Self == ArcKnobStyle {
    /// A flat cap inside an arc that fills.
    public static var arc: ArcKnobStyle { ArcKnobStyle() }
}

extension ArcKnobStyle: BuiltInStyle {
    package var name: String { "arc" }
    package var summary: String { "A flat cap inside an arc that fills, from the start or from an origin" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        StyleProperty.angles + [
            .length("trackWidth", \.trackWidth, "Width of the track", in: 1...16),
            .init("fillColor", \.fillColor, "Colour of the fill, in place of the band's or the accent"),
            .init("coloring", \.coloring, FillColoring.summary),
        ]
}
