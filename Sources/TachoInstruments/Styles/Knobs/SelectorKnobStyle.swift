extension KnobStyle where Self == PartsStyle {
    /// A pointer knob among the names of its steps, 160 × 160, which can be read at 64 pixels.
    public static var selector: PartsStyle { SelectorKnobStyle.style }
}

private enum SelectorKnobStyle {
    /// Below this many pixels, the knob gives up room to larger names.
    private static let roomy: CGFloat = 110
    /// A bar that narrows to a point, on a skirt with a radius of 30.
    private static let grip: Part.Shape = .path(
        "M-2.4 -39.5Q0 -42.5 2.4 -39.5C8 -24 11.5 -12 11.5 2L9.5 30Q9 35 0 35Q-9 35 -9.5 30L-11.5 2C-11.5 -12 -8 -24 -2.4 -39.5Z"
    )

    static let style: PartsStyle = {
        var style = PartsStyle(size: CGSize(width: 160, height: 160), tracks: [track(radius: 44)]) {
            Part.group {
                Part.ticks(length: -3.5, width: 1.5).color(.muted).id("ticks")
                Part.bands(width: 2.5).offset(1.2).id("bands")
                Part.numbers(count: 7, size: 12, weight: .semibold).offset(7).id("names")
                // The marks follow the knob, whose body would otherwise be painted again for each reading.
                knob
                StockParts.range(offset: -2.8, size: 3)
                StockParts.target(size: 5.5, offset: -0.5).halo(0.6)
            }
            .minSize(roomy)
            Part.group(tracks: [track(radius: 31)]) {
                Part.numbers(count: 5, size: 19, weight: .semibold).offset(4).id("names")
                Part.group(scale: 0.74, tracks: [track(radius: 44)]) { knob }
            }
            .maxSize(roomy)

            Part.marker(form: .dot, size: 5).of(.needles).minSize(roomy).id("needles")

            Part.group(box: CGRect(width: 152, top: 44, bottom: 79)) {
                Part.readout(size: 16).id("readout")
                Part.text("{details}", size: 9, lines: 2).id("notes")
            }
            .id("texts")
            StockParts.label(size: 13, box: CGRect(width: 154, top: 79, bottom: 99))
        }
        style.labelHeight = 20
        return style.titled("selector", "A pointer knob among the names of its steps")
    }()

    private static func track(radius: CGFloat) -> NamedTrack {
        .arc("scale", radius: radius, from: .degrees(-120), to: .degrees(120))
    }

    @PartBuilder private static var knob: [Part] {
        let outline: Part.Paint = .themed(light: .color(.clear), dark: .hex(0x060708), print: .color(.ink))
        Part.shape(.circle(30)).paint(.inColor(.linear(Part.Paint.stops(0x5a606b, 0x1a1d22)))).stroke(outline).bevel(
            1.2
        ).shadow(3).id("skirt")
        Part.group(turn: "scale") {
            Part.shape(grip).paint(.inColor(.linear(Part.Paint.stops(0x555b66, 0x272b32, 0x14161a)), print: .ink))
                .bevel(1).shadow(3)
        }
        .when(.state(.normal, .overRange, .underRange)).id("grip")
        Part.needle(form: .line, length: 38, tail: -8, width: 2.6).paint(.color(.white)).id("pointer")
    }
}
