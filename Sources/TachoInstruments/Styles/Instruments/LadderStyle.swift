extension GaugeStyle where Self == PartsStyle {
    /// A column of LEDs, 100 × 260. It holds the reading `peak`, or else the highest of the history.
    public static var ladder: PartsStyle { LadderStyle.style }
}

private enum LadderStyle {
    private static let count: Int = 24
    private static let width: CGFloat = 26
    private static let x: CGFloat = -18

    static let style: PartsStyle = PartsStyle(
        size: CGSize(width: 100, height: 260),
        tracks: [.line("scale", from: CGPoint(x: x, y: 62), to: CGPoint(x: x, y: -106))]
    ) {
        let housing = Part.shape(.rect(width: 94, height: 254), corner: 8)
        let peak = Part.Condition.Feature.reading("peak")
        housing.paint(.inColor(.linear(Part.Paint.stops(0x2a2e35, 0x15171b)))).bevel(0.8).stroke(
            .hex(0x08090a, print: .ink), width: 0.8
        ).id("case")
        housing.stroke(.hex(0xff6166, print: .ink), width: 4).when(.alarm(.critical)).id("alarm")
        Part.shape(.rect(CGRect(about: x, width: width + 7, top: -109, bottom: 65)), corner: 3).paint(
            .hex(0x060708, print: .card)
        ).id("slot")
        Part.bands(width: 4).offset(width / 2 + 5.5).when(.theme(.print)).id("bands")
        StockParts.quietScale(from: -width / 2 - 3.5, size: 10.5)
        leds(mode: .bar, off: .themed(light: .zones, print: .color(.track))).id("segments")
        leds(mode: .dot, off: .color(.clear)).of("peak").when(.has(peak)).id("peak")
        leds(mode: .dot, off: .color(.clear)).of(.highest).when(.has(.history), .lacks(peak)).id("highest")
        StockParts.range(offset: width / 2 + 10.5, size: 3.6).id("lowest")
        Part.marker(form: .dot, size: 5).of(.needles).offset(width / 2 + 7).id("needles")
        StockParts.target(size: 7, offset: width / 2 + 2).halo(0.7)
        Part.group(box: CGRect(width: 86, top: 69, bottom: 124)) {
            Part.readout(size: 19).id("readout")
            StockParts.label(size: 11.5)
            StockParts.notes(size: 9)
            StockParts.legend(size: 9.5)
        }
        .id("texts")
    }
    .titled("ladder", "A column of LEDs, which holds readings.peak or the highest of its history")

    private static func leds(mode: Part.Mode, off: Part.Paint) -> Part {
        Part.segments(count: count, gap: 2, width: width, corner: 1.2, mode: mode, off: off).paint(
            .themed(light: .zones, print: .band))
    }
}
