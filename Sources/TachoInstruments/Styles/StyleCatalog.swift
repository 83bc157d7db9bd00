/// The styles that documents can name. The first of each kind is the default.
package enum StyleCatalog {
    /// A style that is made only when it is wanted, since making them all would slow every start.
    package struct Entry: Sendable {
        package let name: String
        package let make: @Sendable () -> any BuiltInStyle

        fileprivate init(_ name: String, _ make: @autoclosure @escaping @Sendable () -> any BuiltInStyle) {
            (self.name, self.make) = (name, make)
        }
    }

    package static let gaugeEntries: [Entry] = [
        Entry("dial", DialStyle()), Entry("arc", ArcStyle()), Entry("ring", RingStyle()), Entry("meter", MeterStyle()),
        Entry("linear", LinearStyle()), Entry("bullet", BulletStyle()), Entry("thermometer", ThermometerStyle()),
        Entry("classic", ClassicStyle()), Entry("speedometer", SpeedometerStyle()), Entry("face", FaceStyle()),
        Entry("stat", PartsStyle.stat), Entry("chrome", PartsStyle.chrome), Entry("steel", PartsStyle.steel),
        Entry("vu", PartsStyle.vu), Entry("glow", PartsStyle.glow), Entry("dot", PartsStyle.dot),
        Entry("ladder", PartsStyle.ladder), Entry("tank", PartsStyle.tank), Entry("auto", PartsStyle.auto),
        Entry("number", PartsStyle.number),
    ]
    package static let knobEntries: [Entry] = [
        Entry("line", LineKnobStyle()), Entry("arc", ArcKnobStyle()), Entry("studio", StudioKnobStyle()),
        Entry("metal", PartsStyle.metal), Entry("selector", PartsStyle.selector), Entry("fader", PartsStyle.fader),
    ]

    package static let gauges: [any BuiltInStyle] = gaugeEntries.map { $0.make() }
    package static let knobs: [any BuiltInStyle] = knobEntries.map { $0.make() }

    /// Each name once, though a gauge and a knob may share one.
    package static let names: [String] = (gaugeEntries + knobEntries).map(\.name).reduce(into: []) {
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
