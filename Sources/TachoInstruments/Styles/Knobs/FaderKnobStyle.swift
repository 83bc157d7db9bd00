extension KnobStyle where Self == PartsStyle {
    /// A mixing desk's fader, 100 × 250. Drags follow its slot.
    public static var fader: PartsStyle { FaderKnobStyle.style }
}

private enum FaderKnobStyle {
    private static let x: CGFloat = -12
    private static let capWidth: CGFloat = 28

    static let style: PartsStyle = {
        var style = PartsStyle(
            size: CGSize(width: 100, height: 250),
            tracks: [.line("scale", from: CGPoint(x: x, y: 68), to: CGPoint(x: x, y: -98))]
        ) {
            let edge = capWidth / 2 + 2
            Part.ticks(length: 3, width: 0.7).offset(-edge).color(.muted).id("minorTicks")
            Part.ticks(length: 6, width: 1.2).offset(-edge).color(.muted).id("ticks")
            Part.numbers(count: 8, size: 10.5).offset(-edge - 9).id("numbers")
            Part.bands(width: 3, gap: 1).offset(edge + 2).id("bands")
            Part.rail(width: 7, caps: .round).paint(.hex(0x0b0c0e, print: .card)).stroke(
                .themed(light: .color(.track), print: .color(.ink))
            ).id("slot")
            Part.fill(width: 2.6).id("fill")
            StockParts.range(offset: edge + 9, size: 3.6)
            StockParts.target(size: 6, offset: edge).halo(0.7)
            Part.marker(form: .dot, size: 5).of(.needles).offset(edge + 2).id("needles")
            Part.group(slide: "scale") { cap }.when(.state(.normal, .overRange, .underRange)).id("cap")
            Part.group(box: CGRect(width: 96, top: 90, bottom: 124), anchor: 0.3) {
                Part.readout(size: 17).id("readout")
                Part.text("{details}", size: 9, lines: 2).id("notes")
            }
            .id("texts")
            StockParts.label(size: 13, box: CGRect(width: 96, top: 123, bottom: 144))
        }
        style.labelHeight = 20
        return style.titled("fader", "A mixing desk's fader")
    }()

    /// It is hollowed for a finger: two slopes, and between them a dish with the line that is read.
    @PartBuilder private static var cap: [Part] {
        let tones: [(UInt32, Double)] = [
            (0xf6f7f9, 0), (0xd9dce1, 0.16), (0x7d838d, 0.17), (0xb7bcc4, 0.5), (0xf2f4f6, 0.83), (0x767c86, 0.84),
            (0x4d525a, 1),
        ]
        let metal: Part.Paint = .linear(tones.map { .init(Color(hex: $0), at: $1) }, angle: .degrees(180))
        Part.shape(.rect(width: capWidth, height: 42), corner: 3).paint(.inColor(metal)).stroke(
            .hex(0x3a3e45, print: .ink), width: 0.7
        ).shadow(4)
        Part.shape(.path("M-11 -9H11M-11 -5H11M-11 5H11M-11 9H11")).stroke(
            .color(Color(white: 0, alpha: 0.2)), width: 0.7
        ).minSize(60)
        Part.shape(.rect(width: capWidth, height: 2.2)).paint(.hex(0x131313))
    }
}
