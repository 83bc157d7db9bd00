/// A numbered dial with a needle, 240 × 240. The default style.
public struct DialStyle: RoundStyle, ClosingStyle, Hashable {
    /// Where the scale starts. While neither angle is set, a cyclic scale makes a full turn from the top.
    public var startAngle: Angle = .degrees(-120) { didSet { hasOwnAngles = true } }
    /// Where the scale ends.
    public var endAngle: Angle = .degrees(120) { didSet { hasOwnAngles = true } }
    /// The needle's colour.
    public var needleColor: Color = .ink
    /// Whether the scale has numbers.
    public var showNumbers: Bool = true
    /// Whether a disc with a rim lies behind the scale.
    public var showBezel: Bool = true

    private(set) var hasOwnAngles: Bool = false

    /// Creates the style.
    public init() {}

    /// 240 × 240.
    public var size: CGSize { CGSize(width: 240, height: 240) }

    /// Draws the bezel, bands, ticks and numbers.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the text and the needles.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(gauge, on: canvas) }
}

extension DialStyle: StyleOfParts {
    private static let bezelRadius: CGFloat = 116
    /// The rim carries the bands, and the ticks hang from it.
    private static let rimWidth: CGFloat = 9
    private static let openRadius: CGFloat = 53

    /// With no gap for the text to stand in, it takes the middle and the needle starts outside it.
    private var isOpenInMiddle: Bool { sweep > 285 }

    package func makeParts() -> PartsStyle {
        PartsStyle(size: size, tracks: [scaleTrack(radius: 102.5)]) {
            if showBezel { bezel }
            scale
            if isOpenInMiddle { textInMiddle } else { textInGap }
            needles
        }
    }

    @PartBuilder private var bezel: [Part] {
        let face = Part.shape(.circle(Self.bezelRadius))
        face.paint(.themed(light: .color(.card), dark: .mix(.card, .track, by: 0.2))).stroke(
            StockParts.outline, width: 1.2
        ).id("face")
        face.stroke(.themed(light: .color(.warning), print: .color(.muted)), width: 3).when(.alarm(.warning)).id(
            "warning")
        face.paint(
            .themed(
                light: .mix(.card, .critical, by: 0.1), dark: .mix(.card, .critical, by: 0.17), print: .color(.card))
        )
        .stroke(.color(.critical), width: 5).when(.alarm(.critical)).id("alarm")
    }

    @PartBuilder private var scale: [Part] {
        let rim = Self.rimWidth / 2 + 0.5
        Part.rail(width: 1.4).offset(0.5).paint(.color(.ink)).when(.lacks(.bands)).id("rail")
        Part.rail(width: Self.rimWidth).offset(rim).tint(0.35).when(.has(.bands)).id("rim")
        StockParts.namedBands(width: Self.rimWidth, offset: rim, styleWidth: size.width)
        Part.ticks(length: 3.5, width: 0.7).color(.muted).id("fineTicks")
        Part.ticks(length: 6, width: 1).color(.muted).id("minorTicks")
        Part.ticks(length: 9, width: 1.8).id("ticks")
        if showNumbers { Part.numbers(count: isOpenInMiddle ? 12 : 10, size: 12.5).offset(-13.5).id("numbers") }
        StockParts.range(offset: 6, size: 5).when(.lacks(.bands))
        StockParts.range(offset: -10.9, size: 3.8).when(.has(.bands))
        StockParts.target(size: 10, offset: 0.5).halo(0.8)
    }

    @PartBuilder private var textInMiddle: [Part] {
        Part.group(box: CGRect(width: 100, top: -44, bottom: 44)) {
            Part.readout(size: 28).id("readout")
            StockParts.label(size: 12)
            StockParts.notes(size: 10.5)
            StockParts.legend(size: 10.5)
        }
        .id("texts")
        Part.shape(.circle(Self.openRadius)).stroke(.color(.track), width: 1.2).id("hub")
    }

    /// The text stands in the gap, where no needle goes.
    @PartBuilder private var textInGap: [Part] {
        let isUpright = towardMiddle(100).y < -90
        let gap =
            isUpright
            ? CGRect(width: 160, top: sweep > 200 ? 21 : 20, bottom: 110)
            : CGRect(about: towardMiddle(-60), width: 108, height: 80)
        let across = CGRect(about: towardMiddle(41), width: 112, height: 52)
        let plot = CGRect(about: across.midX, width: 72, top: across.minY + 4, bottom: across.minY + 28)
        Part.sparkline(box: plot, width: 1.1).when(.lacks(.needles)).minSize(140).id("sparkline")
        let anchor = isUpright ? 0.3 : 0.5
        Part.group(box: gap, anchor: anchor) { StockParts.texts(readout: 31, label: 13, notes: 10.5) }
            .when(.lacks(.needles)).id("texts")
        Part.group(box: gap, anchor: anchor) { StockParts.texts(readout: 24, label: 12, notes: 10) }
            .when(.has(.needles)).id("texts")
        StockParts.restOfLegend(size: 10.5, in: across)
    }

    @PartBuilder private var needles: [Part] {
        let tail = isOpenInMiddle ? -Self.openRadius : 15
        let width: CGFloat = isOpenInMiddle ? 9 : 6.5
        StockParts.needle(.knife, length: 100, tail: tail, width: width * 0.75).of(.needles).id("needles")
        StockParts.needle(.knife, length: 100, tail: tail, width: width).color(needleColor).id("needle")
        if !isOpenInMiddle {
            Part.shape(.circle(7.5)).color(needleColor).id("hub")
            Part.shape(.circle(7.6)).color(.track).when(.state(.noData)).id("idleHub")
            Part.shape(.circle(2.6)).color(.card).id("pin")
        }
    }
}

extension GaugeStyle where Self == DialStyle {
    /// A numbered dial with a needle.
    public static var dial: DialStyle { DialStyle() }
}

extension DialStyle: BuiltInStyle {
    package var name: String { "dial" }
    package var ground: StyleGround { showBezel ? .card : .background }
    package var summary: String { "A numbered dial with a needle" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        StyleProperty.angles + [
            .init("needleColor", \.needleColor, "Colour of the needle"),
            .init("showNumbers", \.showNumbers, "Whether the scale has numbers"),
            .init("showBezel", \.showBezel, "Whether a disc with a rim lies behind the scale"),
        ]
}
