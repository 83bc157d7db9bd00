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

    private func radius(on canvas: GaugeCanvas) -> CGFloat {
        75 - (showNumbers ? canvas.roomForNumbers(size: 10.5, upTo: 40) : 10)
    }

    /// Draws the skirt, and the body and cap with their light.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let radius = radius(on: canvas)
        let context = canvas.context
        func shade(_ radius: CGFloat, from top: Color, to bottom: Color) {
            let start = CGPoint(x: 80 - radius * 0.35, y: 80 - radius)
            let end = CGPoint(x: 80 + radius * 0.35, y: 80 + radius)
            context.withSavedGState {
                context.addPath(Path(circleAt: center, radius: radius))
                context.clip()
                context.drawLinearGradient(
                    Gradient(colors: [top, bottom]), start: start, end: end,
                    options: [.drawsBeforeStartLocation, .drawsAfterEndLocation])
            }
        }
        if face.theme.hatching {
            for circle in [radius, radius * 0.78] {
                canvas.stroke(Path(circleAt: center, radius: circle), with: .ink, width: 1)
            }
        } else {
            // Flat discs of faint black make the shadow, since a gradient with alpha prints badly.
            for step in 0..<5 {
                canvas.fill(
                    Path(circleAt: CGPoint(x: 80.6, y: 81.8), radius: radius - 1.2 + CGFloat(step) * 0.7),
                    with: Color(white: 0, alpha: face.theme.isDark ? 0.14 : 0.05))
            }
            let cap = face.theme.resolve(capColor)
            shade(radius, from: Color(hex: 0x515a68), to: Color(hex: 0x1b2028))
            shade(radius * 0.8, from: cap.mixed(with: .white, by: 0.7), to: cap.mixed(with: .black, by: 0.45))
            shade(radius * 0.755, from: cap.mixed(with: .white, by: 0.3), to: cap.mixed(with: .black, by: 0.16))
        }
        canvas.obstacles.add(from: center, to: center, width: 2 * radius + 2)
        let skirt = arc(center: center, radius: radius + 4)
        canvas.drawBands(on: skirt.offset(by: 1.5), width: 3)
        canvas.reserveStateMarks(on: skirt.offset(by: 2), width: 9)
        var look = ScaleAppearance(tickLength: 4.5, numberSize: showNumbers ? 10.5 : 0, isOutside: true)
        (look.majorWidth, look.minorWidth, look.minorLength, look.majorColor) = (1.3, 0.7, 0, .muted)
        canvas.drawScale(on: skirt, look)
    }

    /// Draws the ribs and the pointer, which turn, and the text.
    public func draw(_ knob: GaugeConfiguration, on canvas: GaugeCanvas) {
        let radius = radius(on: canvas)
        let isFlat = knob.face.theme.hatching
        let skirt = arc(center: center, radius: radius + 4)
        if let fraction = knob.fraction {
            let angle = startAngle + (endAngle - startAngle) * fraction
            let rim = Track.arc(center: center, radius: radius, from: angle, to: angle + .degrees(360))
            var ribs = Path()
            for rib in 1..<30 where canvas.pixel < 3 {
                ribs.addLines(between: [
                    rim.point(at: Double(rib) / 30, offset: -radius * 0.15),
                    rim.point(at: Double(rib) / 30, offset: -radius * 0.035),
                ])
            }
            canvas.stroke(
                ribs, with: isFlat ? .muted : Color(white: 0, alpha: 0.45), width: radius * (isFlat ? 0.02 : 0.04))
            let width = max(radius * 0.075, min(1.3 * canvas.pixel, 12))
            let ink: Color =
                isFlat ? .ink : knob.face.theme.resolve(capColor).luminance > 0.18 ? Color(hex: 0x14181f) : .white
            canvas.fill(
                Track.line(from: rim.point(at: 0, offset: -radius * 0.74), to: rim.point(at: 0, offset: -radius * 0.29))
                    .outline(width: width, roundEnds: true), with: ink)
            canvas.stroke(
                Track.line(from: rim.point(at: 0, offset: -radius * 0.18), to: rim.point(at: 0, offset: -0.5)).path,
                with: isFlat ? .ink : .white, width: width * 0.8)
        }
        for needle in knob.needles {
            canvas.drawMark(at: needle.fraction, on: skirt.offset(by: 1.5), length: 6, width: 2.5, color: needle.color)
        }
        canvas.drawPointer(at: knob.target, on: skirt.offset(by: -2), size: 6, color: .accent)
        canvas.drawStates(of: knob, on: skirt.offset(by: 2), width: 9)
        let top = 80 + radius + 6
        canvas.drawTexts(
            [knob.readoutText(size: 17), .row(knob.noteTexts(size: 9.5))],
            in: CGRect(x: 4, y: top, width: 152, height: 160 - top), anchor: 0.3)
        canvas.drawLabelBelow(of: knob, from: 159, size: 13)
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
