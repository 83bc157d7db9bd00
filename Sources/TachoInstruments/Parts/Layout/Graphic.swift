/// Something that a part draws: placed on the canvas, but without its paint and effects, which ``Brush`` adds.
struct Graphic: Sendable {
    enum Content: Sendable {
        case area(Path)
        case lines(Path, width: CGFloat, cap: LineCap)
        case text([PlacedRow])
        case image(Image, CGRect, Transform)
        case icon(Icon, CGRect, Transform)
        case hatching(Track, width: CGFloat, Hatching)
    }

    /// A round area, whose shadow and bevel are quick to paint, as round gradients.
    struct Disc: Sendable {
        let center: CGPoint
        let radius: CGFloat
    }

    /// A needle's middle line, by which the painter finds the text that it crosses.
    struct Spine: Sendable {
        let start, end: CGPoint
        let width: CGFloat
        let opacityOverText: Double
    }

    let content: Content
    /// Nil leaves an area unfilled. Text has its own colours.
    var paint: Part.Paint?
    /// What the paint `band` stands for.
    var readingColor: Color?
    /// What the paint `zones` gives outside the bands.
    var colorBetweenBands: Color = .accent
    var disc: Disc?
    var spine: Spine?
    var clip: Path?
    /// A border in the colour of the backdrop, unless the part has its own.
    var halo: CGFloat = 0
    /// Whether it takes the part's stroke, tint and effects, as an arrowhead or an unlit segment does not.
    var isStyled: Bool = true
    /// Whether a gradient spans the part's whole track, so that it stays put as the reading changes.
    var isStrip: Bool = false
    /// Whether it is painted after all the parts, so that none hides it.
    var isOnTop: Bool = false
    /// Whether a stage ends with it: many values have this very graphic, and all those before it.
    var endsStage: Bool = false
    /// Whether a print is cut out along it.
    var isCut: Bool = false

    init(_ content: Content, paint: Part.Paint? = nil, readingColor: Color? = nil) {
        self.content = content
        self.paint = paint
        self.readingColor = readingColor
    }

    static func disc(at center: CGPoint, radius: CGFloat, paint: Part.Paint?) -> Graphic {
        var graphic = Graphic(.area(Path(circleAt: center, radius: radius)), paint: paint)
        graphic.disc = Disc(center: center, radius: radius)
        return graphic
    }

    /// An area along the part's track.
    static func strip(_ outline: Path, paint: Part.Paint, readingColor: Color?) -> Graphic {
        var graphic = Graphic(.area(outline), paint: paint, readingColor: readingColor)
        graphic.isStrip = true
        return graphic
    }

    /// A graphic in one colour, with none of its part's effects.
    static func plain(_ content: Content, _ color: Color) -> Graphic {
        var graphic = Graphic(content, paint: .color(color))
        graphic.isStyled = false
        return graphic
    }
}

extension Path.Element {
    var end: CGPoint? {
        switch self {
        case .move(let point), .line(let point), .curve(_, _, let point): point
        case .close: nil
        }
    }
}
