/// The styles that documents can name. The first of each kind is the default.
package enum StyleCatalog {
    package static let gauges: [any BuiltInStyle] = [
        DialStyle(), ArcStyle(), RingStyle(), MeterStyle(), LinearStyle(), BulletStyle(), ThermometerStyle(),
        ClassicStyle(),
        SpeedometerStyle(), FaceStyle(), PartsStyle.stat, PartsStyle.chrome, PartsStyle.steel, PartsStyle.vu,
        PartsStyle.glow, PartsStyle.dot, PartsStyle.ladder, PartsStyle.tank, PartsStyle.auto, PartsStyle.number,
    ]
    package static let knobs: [any BuiltInStyle] = [
        LineKnobStyle(), ArcKnobStyle(), StudioKnobStyle(), PartsStyle.metal, PartsStyle.selector, PartsStyle.fader,
    ]

    /// Each name once, though a gauge and a knob may share one.
    package static let names: [String] = (gauges + knobs).map { $0.name }.reduce(into: []) {
        if !$0.contains($1) { $0.append($1) }
    }
}

// Kept out of the style's own file, which uses public API only.
extension SpeedometerStyle: BuiltInStyle {
    package var name: String { "speedometer" }
    package var summary: String { "A thin half circle and a needle, over a row of numbers" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        [
            .init("arcColor", \.arcColor, "Colour of the arc"),
            .length("arcWidth", \.arcWidth, "Width of the arc"),
            .init("needleColor", \.needleColor, "Colour of the needle"),
            .length("needleWidth", \.needleWidth, "Width of the needle"),
            .length("needleLength", \.needleLength, "Length of the needle"),
            .init("minimumColor", \.minimumColor, "Colour of the minimum"),
            .init("valueColor", \.valueColor, "Colour of the value"),
            .init("maximumColor", \.maximumColor, "Colour of the maximum"),
        ] + StyleProperty.angles
}
