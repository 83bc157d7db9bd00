extension GaugeStyle where Self == PartsStyle {
    /// An open ring with a dot at the value, 120 × 120, which can be read at 48 pixels.
    public static var dot: PartsStyle { DotStyle.style }
}

private enum DotStyle {
    private static let width: CGFloat = 10
    /// From this many pixels up, there is room for the ends, the unit and notes.
    private static let roomy: CGFloat = 90

    static let style: PartsStyle = PartsStyle(
        size: CGSize(width: 120, height: 120),
        tracks: [.arc("scale", radius: 50, from: .degrees(-122), to: .degrees(122))]
    ) {
        let rail = Part.rail(width: width, caps: .round)
        rail.paint(.inColor(.along([.init(.track), .init(.accent)]), print: .track)).when(.lacks(.bands)).id("rail")
        rail.paint(.themed(light: .zones, print: .color(.track))).when(.has(.bands)).id("rail")
        Part.bands(width: width).when(.theme(.print)).id("bands")
        StockParts.range(offset: -width / 2 - 3.5, size: 2.6)
        StockParts.target(size: 5.5, offset: width / 2 - 1.5).halo(0.7)
        Part.marker(form: .dot, size: width - 2).of(.needles).halo(1.5).id("needles")
        Part.marker(form: .dot, size: width + 2).halo(2.5).id("dot")
        Part.group {
            Part.readout(size: 42, unit: .hidden, box: CGRect(width: 84, top: -27, bottom: 25)).id("readout")
            Part.text("{label}", size: 19, weight: .semibold, box: CGRect(width: 100, top: 35, bottom: 59), lines: 1)
                .id("label")
        }
        .maxSize(roomy)
        Part.group {
            Part.numbers(values: .ends, size: 8.5, weight: .regular).color(.muted).id("ends")
            Part.group(box: CGRect(width: 84, top: -28, bottom: 28)) {
                Part.readout(size: 28).id("readout")
                StockParts.notes(size: 7.5)
                StockParts.legend(size: 8.5)
            }
            .id("texts")
            Part.text("{label}", size: 11, weight: .semibold, box: CGRect(width: 112, top: 43.5, bottom: 59.5))
                .id("label")
        }
        .minSize(roomy)
    }
    .titled("dot", "An open ring with a dot at the value, which can be read at 48 pixels")
}
