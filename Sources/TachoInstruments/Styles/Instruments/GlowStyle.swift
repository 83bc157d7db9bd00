extension GaugeStyle where Self == PartsStyle {
    /// An arc of glowing segments round a readout and its sparkline, 240 × 240.
    public static var glow: PartsStyle { GlowStyle.style }
}

private enum GlowStyle {
    private static let count: Int = 36
    private static let width: CGFloat = 15

    static let style: PartsStyle = PartsStyle(
        size: CGSize(width: 240, height: 240),
        tracks: [.arc("scale", radius: 96, from: .degrees(-126), to: .degrees(126))]
    ) {
        let panel = Part.shape(.circle(116))
        panel.paint(.inColor(.radial(Part.Paint.stops(0x1d2536, 0x131926, 0x0a0d14)))).stroke(
            .hex(0x2c3547, print: .muted)
        ).id("face")
        panel.stroke(.hex(0xf5b83d, print: .muted), width: 3).when(.alarm(.warning)).id("warning")
        panel.stroke(.hex(0xff6166, print: .ink), width: 5).when(.alarm(.critical)).id("alarm")
        Part.bands(width: 2.5, gap: 1.5).offset(-width / 2 - 4.5).id("bands")
        StockParts.edgeNumbers(offset: -width / 2 - 9, size: 9.5).color(.muted).when(.lacks(.ticks, .uneven)).minSize(
            160)
        Part.numbers(count: 7, size: 9.5).offset(-width / 2 - 9).color(.muted).when(.has(.ticks)).id("numbers")
        Part.numbers(count: 7, size: 9.5).offset(-width / 2 - 9).color(.muted).when(.has(.uneven), .lacks(.ticks)).id(
            "numbers")
        segments(.along(Part.Paint.stops(0x22d3ee, 0x5b8cff, 0xb06bff, 0xff5fb8))).when(.lacks(.bands))
        segments(.zones).when(.has(.bands))
        StockParts.range(offset: width / 2 + 4.5, size: 4.5)
        StockParts.marks(across: width + 6)
        Part.sparkline(box: CGRect(width: 104, top: 32, bottom: 60), form: .area, width: 1.4).id("sparkline")
        Part.numbers(values: .ends, size: 10, weight: .regular).color(.muted).when(.lacks(.ticks, .uneven)).id("ends")
        texts(top: -56, bottom: 62).when(.lacks(.history))
        texts(top: -56, bottom: 28).when(.has(.history))
        Part.group(box: CGRect(width: 150, top: 63, bottom: 106), anchor: 0.4) {
            Part.text("{range}", size: 10).id("range")
            StockParts.label(size: 13)
        }
        .id("foot")
    }
    .titled("glow", "An arc of glowing segments round a readout and its sparkline")

    private static func segments(_ paint: Part.Paint) -> Part {
        Part.segments(count: count, gap: 3.2, width: width, corner: 2, off: .hex(0x27304a, print: .track))
            .paint(.themed(light: paint, print: .band)).glow(5).id("segments")
    }

    private static func texts(top: CGFloat, bottom: CGFloat) -> Part {
        Part.group(box: CGRect(width: 136, top: top, bottom: bottom)) {
            Part.readout(size: 44, weight: .medium).id("readout")
            StockParts.notes(size: 11.5)
            StockParts.legend(size: 11.5)
        }
        .id("texts")
    }
}
