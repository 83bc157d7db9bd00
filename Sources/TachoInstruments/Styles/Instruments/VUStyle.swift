extension GaugeStyle where Self == PartsStyle {
    /// A backlit VU meter, 280 × 170. Unless the gauge has another range, it has the true scale from −20 to +3 VU.
    public static var vu: PartsStyle { VUStyle.style }
}

private enum VUStyle {
    private static let pivot: CGPoint = CGPoint(x: 0, y: 104)
    private static let window: CGRect = CGRect(width: 252, top: -71, bottom: 42)

    static let style: PartsStyle = {
        let percent = arc("percent", radius: 132).range(0, 100 * voltage(at: 3))
        var style = PartsStyle(size: CGSize(width: 280, height: 170), tracks: [arc("scale", radius: 140), percent]) {
            housing
            graduation
            let name = CGRect(width: 110, top: 6, bottom: 32)
            Part.text("{unit}", size: 20, weight: .bold, box: name).color(.ink).when(.lacks(.readout)).id("unit")
            Part.text("VU", size: 20, weight: .bold).at(0, 19).when(.has(.readout), .unit("VU")).id("unit")
            StockParts.range(offset: -3, size: 3.6)
            StockParts.target(size: -7)
            StockParts.header(
                in: CGRect(left: -124, top: 46, right: 124, bottom: 78), readoutSize: 21, labelSize: 13.6,
                details: "{details}")
            // The needles turn about a pivot that is hidden below the window.
            Part.group(clip: .rect(window)) {
                StockParts.needle(length: 150, width: 2.8).of(.needles).id("needles")
                StockParts.needle(length: 154, width: 3.6).shadow(2.5).id("needle")
            }
        }
        style.defaults = scale
        return style.titled("vu", "A backlit VU meter, with the true scale from −20 to +3 unless it is given another")
    }()

    /// The needle follows voltage, where 1 is 0 VU.
    private static func voltage(at decibels: Double) -> Double { pow(10, decibels / 20) }

    private static var scale: ScaleDefaults {
        var scale = ScaleDefaults(min: -20, max: 3)
        scale.scale = .points((-20...3).map { (Double($0), (voltage(at: Double($0 - 3)) * 1e4).rounded() / 1e4) })
        let labels = [
            -20: "20", -10: "10", -7: "7", -5: "5", -3: "3", -2: "2", -1: "1", 0: "0", 1: "1", 2: "2", 3: "3",
        ]
        scale.ticks = Ticks(values: labels.keys.sorted().map { Tick(Double($0), label: labels[$0]) })
        scale.bands = [Band(from: 0, color: .critical)]
        scale.unit = "VU"
        return scale
    }

    private static func arc(_ name: String, radius: CGFloat) -> NamedTrack {
        .arc(name, at: pivot, radius: radius, from: .degrees(-44), to: .degrees(44))
    }

    /// The lamp shines through the theme's card, in its colour for caution. `shades` lie over that, from the lamp outwards.
    private static func lit(by share: Double, shades: [Color]) -> Part.Paint {
        .layers(.mix(.card, .warning, by: share), .radial(shades.map { .init($0) }, center: CGPoint(x: 0, y: 45)))
    }

    @PartBuilder private static var housing: [Part] {

        let lamp: Part.Paint = .themed(
            light: lit(by: 0.72, shades: [0.84, 0.6, 0.3, 0].map { Color(white: 1, alpha: $0) }),
            dark: lit(by: 0.36, shades: [0, 0.42, 0.64, 0.75].map { Color(white: 0, alpha: $0) }), print: .color(.card))
        Part.shape(.rect(width: 272, height: 162), corner: 10).paint(
            .inColor(.linear(Part.Paint.stops(0x3a3d43, 0x17181b)))
        )
        .bevel(1).stroke(.hex(0x08090a, print: .ink), width: 0.8).id("case")
        Part.shape(.rect(window), corner: 5).paint(lamp).shadow(6, inset: true).stroke(
            .hex(0x08090a, print: .ink), width: 1.5
        ).id("face")
        Part.shape(.rect(window), corner: 5).stroke(.color(.critical), width: 4.5).when(.alarm(.critical)).id(
            "alarm")
        let peak = Part.shape(.circle(3.6)).at(110, 28)
        peak.paint(.inColor(.radial(Part.Paint.stops(0x8a4a3a, 0x4a1c14)))).stroke(.color(.ink), width: 0.7).id("lamp")
        peak.paint(.inColor(.radial(Part.Paint.stops(0xffd0b8, 0xff2a1a, 0xe01000)), print: .ink)).glow(6).when(
            .alarm(.critical)
        ).id("alarmLamp")
    }

    @PartBuilder private static var graduation: [Part] {
        Part.rail(width: 1.2).color(.ink).id("rail")
        Part.bands(width: 5).offset(2).id("bands")
        Part.ticks(length: -5, width: 0.7).id("minorTicks")
        Part.ticks(length: -9, width: 1.4).id("ticks")
        Part.numbers(size: 12, weight: .semibold).offset(12).id("numbers")
        Part.group {
            Part.text("−", size: 16, weight: .semibold).at(-110, -52)
            Part.text("+", size: 16, weight: .semibold).at(110, -52).color(.critical)
            Part.ticks(at: [0, 20, 40, 60, 80, 100], length: -4, width: 0.8).on("percent").offset(4)

            Part.numbers(values: [0, 20, 40, 60, 80, Tick(100, label: "100%")], size: 8).on("percent").offset(-0.5)
                .minSize(180)
        }
        .when(.range(-20, 3), .has(.uneven)).id("percent")
    }
}
