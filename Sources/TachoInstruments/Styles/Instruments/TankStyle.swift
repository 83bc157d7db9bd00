extension GaugeStyle where Self == PartsStyle {
    /// A tank that fills, beside a scale, 180 × 240.
    public static var tank: PartsStyle { TankStyle.style }
}

private enum TankStyle {
    private static let x: CGFloat = -20
    private static let width: CGFloat = 108
    /// A cylinder with dished ends, and the same a wall's thickness further in.
    private static let shell: Part.Shape = .path("M-78 -82C-78 -112 38 -112 38 -82V26C38 56 -78 56 -78 26Z")
    private static let inside: Part.Shape = .path("M-74 -82C-74 -106.7 34 -106.7 34 -82V26C34 50.7 -74 50.7 -74 26Z")

    static let style: PartsStyle = PartsStyle(
        size: CGSize(width: 180, height: 240),
        tracks: [.line("scale", from: CGPoint(x: x, y: 44.5), to: CGPoint(x: x, y: -100.5))]
    ) {
        let steel: Part.Paint = .themed(light: .mix(.track, .muted, by: 0.45), print: .color(.ink))
        let rounding: Part.Paint = .linear(
            [
                .init(Color(white: 0, alpha: 0.16)), .init(Color(white: 0, alpha: 0), at: 0.14),
                .init(Color(white: 1, alpha: 0), at: 0.14),
                .init(Color(white: 1, alpha: 0.26), at: 0.27), .init(Color(white: 1, alpha: 0), at: 0.5),
                .init(Color(white: 0, alpha: 0), at: 0.5), .init(Color(white: 0, alpha: 0.22), at: 1),
            ], angle: .degrees(90))
        Part.shape(.path("M-66 36h7l-3 22h-7ZM26 36h-7l3 22h7ZM-31 -103v-8h-3v-4h28v4h-3v8Z")).paint(steel).id(
            "fittings")
        Part.shape(shell).color(.card).stroke(steel, width: 2.5).id("shell")
        Part.shape(shell).stroke(.color(.critical), width: 4).when(.alarm(.critical)).id("alarm")
        Part.shape(inside).paint(.mix(.track, .card, by: 0.6)).id("inside")
        Part.bands(width: 4, gap: 1).offset(-width / 2 - 10).id("bands")
        StockParts.quietScale(from: -width / 2 - 11)
        StockParts.edgeNumbers(offset: -width / 2 - 20.5)
        Part.group(clip: inside) {
            Part.fill(width: width).paint(
                .themed(light: .layers(.band, rounding), print: .mix(.accent, .card, by: 0.45))
            ).id("fill")
        }
        Part.marker(form: .bar, size: 8, width: 2).offset(-width / 2 - 4).paint(.inColor(.band, print: .ink)).id(
            "level")
        Part.marker(form: .bar, size: width + 8, width: 2).of(.needles).id("needles")
        StockParts.range(offset: width / 2 + 10, size: 4.5)
        Part.marker(form: .bar, size: width, width: 1.2).of(.target).halo(0.6).id("target")
        StockParts.target(size: 8, offset: width / 2 - 1).halo(0.8)
        Part.group(box: CGRect(about: -6, width: 164, top: 61, bottom: 119), anchor: 0.3) {
            Part.readout(size: 25).id("readout")
            StockParts.label(size: 13)
            Part.text("{details}", size: 10.5, lines: 1).id("notes")
        }
        .id("texts")
    }
    .titled("tank", "A tank that fills, beside a scale")
}
