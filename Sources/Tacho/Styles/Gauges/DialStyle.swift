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

    private var center: CGPoint { CGPoint(x: 120, y: 120) }
    private var sweep: Double { abs((endAngle - startAngle).degrees) }
    /// With no gap for the text to stand in, it takes the middle and the needle starts outside it.
    private var isOpenInMiddle: Bool { sweep > 285 }

    private func tickTrack(_ face: GaugeFace) -> Track { arc(center: center, radius: face.bands.isEmpty ? 109 : 104) }

    /// Draws the bezel, bands, ticks and numbers.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let theme = face.theme
        if showBezel {
            let rim = max(1.5, min(canvas.pixel, 12))
            canvas.fill(
                Path(circleAt: center, radius: 120 - rim / 2),
                with: theme.isDark ? theme.card.mixed(with: theme.track, by: 0.3) : theme.card)
            canvas.stroke(Path(circleAt: center, radius: 119.75 - rim / 2), with: theme.outline, width: rim)
        }
        let bandWidth = max(theme.hatching ? 8 : 6, min(1.6 * canvas.pixel, 22))
        canvas.drawBands(
            on: arc(center: center, radius: (theme.hatching ? 113 : 111.5) - bandWidth / 2), width: bandWidth)
        canvas.keepClear(.arc(center: center, radius: 116, from: .zero, to: .degrees(360)), width: 2)
        var look = ScaleAppearance(tickLength: 10, numberSize: showNumbers ? 13 : 0)
        look.intervals = isOpenInMiddle ? 12 : 10
        canvas.drawScale(on: tickTrack(face), look)
        if isOpenInMiddle {
            canvas.stroke(Path(circleAt: center, radius: 53), with: .track, width: 1.2)
            canvas.keepClear(.arc(center: center, radius: 53, from: .zero, to: .degrees(360)), width: 3)
        } else {
            for end in [0.0, 1] { canvas.keepClear(.line(from: center, to: tickTrack(face).point(at: end)), width: 4) }
            canvas.keepClear(CGRect(x: 108, y: 108, width: 24, height: 24))
        }
    }

    /// Draws the text and the needles.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        let ticks = tickTrack(gauge.face)
        canvas.drawPointer(at: gauge.target, on: ticks.offset(by: -1), size: gauge.face.bands.isEmpty ? 9 : 11)
        canvas.drawStates(of: gauge, on: ticks.offset(by: -2), width: 15)
        let main = [gauge.readoutText(size: isOpenInMiddle ? 28 : 31), gauge.labelText(size: 13)]
        let notes = gauge.noteTexts(size: 11)
        let legends = gauge.legendTexts(size: 11)
        var crossed: CGRect?
        if isOpenInMiddle {
            canvas.drawTexts(main + notes + legends, in: CGRect(x: 70, y: 78, width: 100, height: 84))
        } else {
            // The text stands in the gap, where no needle goes; what would crowd it goes across the hub.
            let toGap = ticks.normal(at: 0.5)
            let isUpright = toGap.y < -0.9
            let kept = main[1].spans.isEmpty ? 2 : 1
            let spot = center.moved(toGap, by: -62)
            let across = center.moved(toGap, by: 38)
            let room =
                isUpright
                ? CGRect(x: 40, y: sweep > 200 ? 166 : 146, width: 160, height: sweep > 200 ? 64 : 84)
                : CGRect(x: spot.x - 54, y: spot.y - 36, width: 108, height: 72)
            canvas.drawTexts(main + notes.prefix(kept), in: room, anchor: isUpright ? 0 : 0.5)
            crossed = canvas.drawTexts(
                notes.dropFirst(kept) + legends, in: CGRect(x: across.x - 52, y: across.y - 21, width: 104, height: 42))
        }
        canvas.fade(under: crossed) {
            canvas.drawNeedles(
                of: gauge, from: center, to: ticks.offset(by: -3), width: isOpenInMiddle ? 9 : 6.5, tipWidth: 1.2,
                tail: isOpenInMiddle ? -53 : 16, color: needleColor)
        }
        guard !isOpenInMiddle else { return }
        let hub = gauge.fraction == nil ? gauge.face.theme.outline : needleColor
        canvas.fill(Path(circleAt: center, radius: 7.5), with: hub)
        canvas.fill(Path(circleAt: center, radius: 2.6), with: .card)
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
