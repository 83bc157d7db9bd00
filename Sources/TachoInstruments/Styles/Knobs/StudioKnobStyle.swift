/// A shaded cap on a ribbed body, inside a numbered skirt, 160 × 160. The light stays still as it turns.
public struct StudioKnobStyle: KnobStyle, Hashable {
    /// The ends of the scale.
    public var startAngle: Angle = .degrees(-135), endAngle: Angle = .degrees(135)
    /// The cap's colour.
    public var capColor: Color = Color(hex: 0xc3c9d3)
    /// Whether the skirt has numbers.
    public var showNumbers: Bool = true

    /// Creates the style.
    public init() {}

    /// 160 × 160.
    public var size: CGSize { CGSize(width: 160, height: 160) }
    /// The label stands underneath.
    public var labelHeight: CGFloat { 20 }

    /// Draws the skirt, and the body and cap with their light.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the ribs and the pointer, which turn, and the text.
    public func draw(_ knob: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(knob, on: canvas) }
}

extension StudioKnobStyle: StyleOfParts {
    /// The knob is drawn with a radius of 50, and scaled to leave room for what stands round it.
    private static let radius: CGFloat = 50

    package func makeParts() -> PartsStyle {
        var style = PartsStyle(size: size, light: .degrees(-20), tracks: [scaleTrack(radius: Self.radius)]) {
            if showNumbers {
                knob(radius: 48).when(.lacks(.names))
                knob(radius: 40).when(.has(.names))
            } else {
                knob(radius: 65)
            }
            StockParts.label(size: 13, box: CGRect(width: 154, top: 79, bottom: 99))
        }
        style.labelHeight = labelHeight
        return style
    }

    private func knob(radius: CGFloat) -> Part {
        Part.group(tracks: [scaleTrack(radius: radius + 2.5)]) {
            Part.bands(width: 3).offset(1.5).id("bands")
            Part.ticks(length: -3, width: 1.3).color(.muted).id("ticks")
            if showNumbers { Part.numbers(size: 10.5).offset(4.8).id("numbers") }
            Part.group(scale: radius / Self.radius) { body }.id("body")
            StockParts.range(offset: -0.9, size: 3)
            Part.marker(form: .bar, size: 6, width: 2.5).of(.needles).offset(1.5).id("needles")
            StockParts.target(size: 5.5, offset: -1).halo(0.6)
            Part.group(box: CGRect(width: 152, top: radius + 4, bottom: 80), anchor: 0.4) {
                Part.readout(size: 17).id("readout")
                Part.text("{details}", size: 9.5, lines: 1).id("notes")
            }
            .id("texts")
        }
    }

    @PartBuilder private var body: [Part] {
        let outline: Part.Paint = .themed(light: .color(.clear), print: .color(.ink))
        let shading: Part.Paint = .linear([
            .init(Color(white: 1, alpha: 0.3)), .init(Color(white: 1, alpha: 0), at: 0.5),
            .init(Color(white: 0, alpha: 0), at: 0.5), .init(Color(white: 0, alpha: 0.2)),
        ])
        Part.shape(.circle(Self.radius)).paint(.inColor(.linear(Part.Paint.stops(0x515a68, 0x1b2028)))).stroke(outline)
            .shadow(3)
        Part.shape(.circle(40)).paint(.inColor(.layers(.color(capColor), shading))).stroke(outline).bevel(2).id("cap")
        Part.group(turn: "scale", tracks: [.arc("rim", radius: Self.radius - 1.7, from: .zero, to: .degrees(360))]) {
            Part.ticks(count: 30, length: 5.8, width: 2).on("rim").paint(
                .inColor(.color(Color(white: 0, alpha: 0.45)), print: .track))
        }
        .when(.state(.normal, .overRange, .underRange)).minSize(54).id("ribs")
        Part.needle(form: .line, length: 35.5, tail: -13, width: 3.8).id("pointer")
        Part.needle(form: .line, length: Self.radius - 0.5, tail: -41, width: 3).paint(
            .inColor(.color(.white), print: .ink)
        ).id("notch")
    }
}

extension KnobStyle where Self == StudioKnobStyle {
    /// A shaded cap on a ribbed body, inside a numbered skirt.
    public static var studio: StudioKnobStyle { StudioKnobStyle() }
}

extension StudioKnobStyle: BuiltInStyle {
    package var name: String { "studio" }
    package var summary: String { "A shaded cap on a ribbed body, inside a numbered skirt" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        StyleProperty.angles + [
            .init("capColor", \.capColor, "Colour of the cap"),
            .init("showNumbers", \.showNumbers, "Whether the skirt has numbers"),
        ]
}
