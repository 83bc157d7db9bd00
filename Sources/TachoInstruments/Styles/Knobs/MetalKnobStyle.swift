extension KnobStyle where Self == PartsStyle {
    /// A spun-metal knob in a ring of LEDs, 160 × 160. The light stays still as it turns.
    public static var metal: PartsStyle { MetalKnobStyle.style }
}

private enum MetalKnobStyle {
    private static let star: Part.Shape = .star(points: 40, radius: 53.5, depth: 2.2)
    private static let corner: CGFloat = 1.2
    private static let skirt: Part.Paint = .hex(0x0b0c0e, print: .card)

    static let style: PartsStyle = {
        var style = PartsStyle(
            size: CGSize(width: 160, height: 160),
            tracks: [.arc("scale", radius: 68, from: .degrees(-135), to: .degrees(135))]
        ) {
            body
            Part.segments(count: 25, form: .dot, width: 5).paint(.themed(light: .zones, print: .color(.ink))).glow(4.5)
                .when(.lacks(.names)).id("leds")
            Part.group {
                Part.ticks(width: 4, form: .dot).offset(2).color(.track)
                Part.marker(form: .dot, size: 5).paint(.band).glow(4.5)
            }
            .when(.has(.names)).id("steps")

            Part.marker(form: .bar, size: 9, width: 2).of(.needles).id("needles")
            StockParts.range(offset: 7, size: 3.2)
            StockParts.target(size: 6, offset: 3.5).halo(0.7)
            // In a group of their own, so that what a document puts after the flutes stays under the cap.
            Part.group { flutes(in: .light, .dark, turn: "scale") { Part.shape(notches).paint(skirt).id("skirt") } }
            Part.needle(form: .line, length: 42, tail: -24, width: 3.6).paint(.hex(0x171717)).bevel(-0.5).id("pointer")
            Part.numbers(values: .ends, size: 9, weight: .regular).offset(6).color(.muted).when(.lacks(.names)).minSize(
                110
            ).id(
                "ends")
            Part.group(box: CGRect(width: 154, top: 60, bottom: 103), anchor: 0.2) {
                Part.readout(size: 14.5).when(.has(.readout)).id("readout")
                Part.text("{details}", size: 8.5, lines: 1).id("notes")
                StockParts.label(size: 12.5)
            }
            .when(.has(.label)).id("texts")
            Part.group(box: CGRect(width: 154, top: 59, bottom: 80)) {
                Part.readout(size: 14.5).when(.has(.readout)).id("readout")
                Part.text("{details}", size: 9, lines: 1).id("notes")
            }
            .when(.lacks(.label)).id("texts")
            StockParts.restOfLegend(size: 9.5, in: CGRect(width: 80, top: -26, bottom: 26)).color(.ink)
        }
        style.labelHeight = 24
        return style.titled("metal", "A spun-metal knob in a ring of LEDs")
    }()

    private static func flutes(in looks: Part.Condition.Look..., turn: String? = nil, part: () -> Part) -> Part {
        Part.group(turn: turn) { part() }.when(.state(.normal, .overRange, .underRange), Part.Condition(.theme(looks)))
            .minSize(48).id("flutes")
    }

    /// What shows of the skirt between the flutes. Only this turns, so the shaded disc under it is painted once.
    private static var notches: Part.Shape {
        func text(_ points: CGPoint...) -> String {
            points.flatMap { [$0.x, $0.y] }.map { Double(($0 * 100).rounded() / 100).typed }.joined(separator: " ")
        }
        let edge = star.outline(corner: corner).elements.map { element in
            switch element {
            case .move(let point): "M" + text(point)
            case .line(let point): "L" + text(point)
            case .curve(let first, let second, let end): "C" + text(first, second, end)
            case .close: "Z"
            }
        }
        // The circle runs the other way round, which leaves the star as a hole in it.
        return .path(edge.joined() + "M54.5 0A54.5 54.5 0 0 0 -54.5 0A54.5 54.5 0 0 0 54.5 0Z")
    }

    @PartBuilder private static var body: [Part] {
        Part.shape(.circle(57)).paint(
            .themed(
                light: .linear(Part.Paint.stops(0x9aa0a9, 0xf4f5f7)),
                dark: .linear(Part.Paint.stops(0x050607, 0x3a3f47)), print: .color(.clear))
        )
        .id("well")
        Part.shape(.circle(55)).paint(skirt).shadow(6).id("skirt")
        flutes(in: .light, .dark) {
            Part.shape(.circle(53.5)).paint(.linear(Part.Paint.stops(0x7a808a, 0x3a3e45, 0x1b1d21)))
        }
        flutes(in: .print, turn: "scale") {
            Part.shape(star, corner: corner).color(.card).stroke(.color(.ink), width: 0.8)
        }
        Part.shape(.circle(48.5)).paint(.inColor(.linear(Part.Paint.stops(0xffffff, 0xb4b9c1, 0x4b5058)))).id("chamfer")
        Part.shape(.circle(46)).paint(.layers(.aluminium, .spun)).id("cap")
    }
}
