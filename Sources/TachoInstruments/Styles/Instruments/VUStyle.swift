extension GaugeStyle where Self == PartsStyle {
    /// A backlit VU meter, 280 × 170. Unless the gauge has another range, it has the true scale from −20 to +3 VU.
    public static var vu: PartsStyle { VUStyle.style }
}

private enum VUStyle {
    private static let pivot: CGPoint = CGPoint(x: 0, y: 104)
    private static let window: CGRect = CGRect(width: 252, top: -71, bottom: 47)
    private static let ink: Part.Paint = .hex(0x2a1c0e, print: .ink)
    private static let red: Color = Color(hex: 0xc62a1c)

    static let style: PartsStyle = {
        let percent = arc("percent", radius: 132).range(0, 100 * voltage(at: 3))
        var style = PartsStyle(size: CGSize(width: 280, height: 170), tracks: [arc("scale", radius: 140), percent]) {
            housing
            graduation
            let name = CGRect(width: 110, top: 6, bottom: 32)
            Part.text("{unit}", size: 20, weight: .bold, box: name).paint(ink).when(.lacks(.readout)).id("unit")
            Part.text("VU", size: 20, weight: .bold).at(0, 19).paint(ink).when(.has(.readout), .unit("VU")).id("unit")
            StockParts.range(offset: -2.5, size: 4, paint: ink)
            Part.marker(size: -7).of(.target).paint(ink).id("target")
            Part.text("{details}", size: 9.5, box: CGRect(width: 236, top: 33, bottom: 46), lines: 1).paint(ink).id(
                "notes")
            // The needle turns about a pivot that is hidden below the window.
            Part.needle(length: 150, tail: -60, width: 1.4).of(.needles).id("needles")
            Part.group(clip: .rect(window)) { Part.needle(length: 154, width: 3.6).paint(ink).shadow(2.5).id("needle") }
            Part.readout(size: 17, align: .right, box: CGRect(left: 30, top: 52, right: 124, bottom: 77)).when(
                .has(.readout)
            ).id("readout")
            Part.text(
                "{label}", size: 13, weight: .semibold, align: .left,
                box: CGRect(left: -124, top: 52, right: 124, bottom: 77)
            ).id("label")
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

    @PartBuilder private static var housing: [Part] {
        let lamp: Part.Paint = .radial(
            Part.Paint.stops(0xfff6d2, 0xfbe3a0, 0xefc26c, 0xc98f3c), center: CGPoint(x: 0, y: 45))
        Part.shape(.rect(width: 272, height: 162), corner: 10).paint(
            .inColor(.linear(Part.Paint.stops(0x3a3d43, 0x17181b)))
        )
        .bevel(1).stroke(.hex(0x08090a, print: .ink), width: 0.8).id("case")
        Part.shape(.rect(window), corner: 5).paint(.inColor(lamp)).shadow(6, inset: true).stroke(
            .hex(0x08090a, print: .ink), width: 1.5
        ).id("face")
        Part.shape(.rect(window), corner: 5).stroke(.hex(0xff3b30, print: .ink), width: 4.5).when(.alarm(.critical)).id(
            "alarm")
        let peak = Part.shape(.circle(3.6)).at(110, 31)
        peak.paint(.inColor(.radial(Part.Paint.stops(0x8a4a3a, 0x4a1c14)))).stroke(ink, width: 0.7).id("lamp")
        peak.paint(.inColor(.radial(Part.Paint.stops(0xffd0b8, 0xff2a1a, 0xe01000)), print: .ink)).glow(6).when(
            .alarm(.critical)
        ).id("alarmLamp")
    }

    @PartBuilder private static var graduation: [Part] {
        Part.rail(width: 1.2).paint(ink).id("rail")
        Part.bands(width: 5).offset(2).id("bands")
        Part.ticks(length: -5, width: 0.7).paint(ink).id("minorTicks")
        Part.ticks(length: -9, width: 1.4).paint(ink).id("ticks")
        Part.numbers(size: 12, weight: .semibold).offset(12).paint(ink).id("numbers")
        Part.group {
            Part.text("−", size: 16, weight: .semibold).at(-110, -52).paint(ink)
            Part.text("+", size: 16, weight: .semibold).at(110, -52).paint(.inColor(.color(red), print: .ink))
            Part.ticks(at: [0, 20, 40, 60, 80, 100], length: -4, width: 0.8).on("percent").offset(4)
                .paint(ink)
            Part.numbers(values: [0, 20, 40, 60, 80, Tick(100, label: "100%")], size: 8).on("percent").offset(-0.5)
                .paint(ink).minSize(180)
        }
        .when(.range(-20, 3), .has(.uneven)).id("percent")
    }
}
