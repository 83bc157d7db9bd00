extension GaugeStyle where Self == PartsStyle {
    /// A speedometer in a chrome bezel, 240 × 240. It has an odometer for the reading `distance`, and a second scale
    /// if its unit is km/h or mph.
    public static var chrome: PartsStyle { ChromeStyle.style }
}

private enum ChromeStyle {
    private static let milesPerKilometer: Double = 0.621371
    private static let faceRadius: CGFloat = 102
    private static let orange: Part.Paint = .hex(0xff5a2b, print: .black)

    static let style: PartsStyle = PartsStyle(
        size: CGSize(width: 240, height: 240),
        tracks: [
            arc("scale", radius: 97), arc("mph", radius: 55).converted(times: milesPerKilometer),
            arc("kmh", radius: 55).converted(times: 1 / milesPerKilometer),
        ]
    ) {
        bezel
        graduation
        secondScale("mph", named: "mph").when(.unit("km/h", "kph"))
        secondScale("kmh", named: "km/h").when(.unit("mph"))
        Part.shape(.circle(faceRadius)).paint(.glass).id("glass")
        texts
        StockParts.range(offset: 2.6, size: 3.6)
        StockParts.target(size: 8, offset: -5).halo(0.7)
        StockParts.needle(length: 90, tail: 14, width: 3.6).of(.needles).id("needles")
        StockParts.needle(length: 94, tail: 20, width: 5.4).paint(orange).shadow(2.5).id("needle")
        Part.shape(.circle(11.5)).paint(.inColor(.linear(Part.Paint.stops(0xffffff, 0x9aa3b0, 0x30353d, 0xaab2bd))))
            .shadow(2).id("hub")
        Part.shape(.circle(9)).paint(
            .inColor(.radial(Part.Paint.stops(0x555b66, 0x15171b), center: CGPoint(x: -2, y: -3.5)), print: .black)
        )
        .id("cap")
    }
    .titled("chrome", "A speedometer in a chrome bezel, with an odometer for readings.distance")

    private static func arc(_ name: String, radius: CGFloat) -> NamedTrack {
        .arc(name, radius: radius, from: .degrees(-130), to: .degrees(130))
    }

    /// A rounded ring: a bright crown between a dark outer edge and a lip that falls to the face.
    @PartBuilder private static var bezel: [Part] {
        let crown: Part.Paint = .radial([
            .init(Color(white: 0, alpha: 0.5), at: 0.915), .init(Color(white: 0, alpha: 0), at: 0.935),
            .init(Color(white: 1, alpha: 0), at: 0.935), .init(Color(white: 1, alpha: 0.55), at: 0.96),
            .init(Color(white: 1, alpha: 0), at: 0.98), .init(Color(white: 0, alpha: 0), at: 0.98),
            .init(Color(white: 0, alpha: 0.55), at: 1),
        ])
        let vignette: Part.Paint = .radial([
            .init(Color(white: 0, alpha: 0), at: 0.35), .init(Color(white: 0, alpha: 0.6), at: 1),
        ])
        Part.shape(.circle(115)).paint(.themed(light: .layers(.chrome, crown), print: .chrome)).shadow(3).id("bezel")
        Part.shape(.circle(105.5)).paint(.inColor(.linear(Part.Paint.stops(0x1c1f24, 0x59616c, 0xf2f5f8)))).id("lip")
        Part.shape(.circle(faceRadius)).paint(.themed(light: .layers(.carbon, vignette), print: .carbon)).shadow(
            5, inset: true
        ).id("face")
        Part.shape(.ring(105.5, width: 5)).paint(.hex(0xff3b30, print: .black)).when(.alarm(.critical)).id("alarm")
        Part.shape(.ring(105.5, width: 3.5)).paint(.hex(0xf5b83d, print: .track)).when(.alarm(.warning)).id("warning")
    }

    @PartBuilder private static var graduation: [Part] {
        Part.bands(width: 5).offset(-2.5).id("bands")
        Part.ticks(length: 3.5, width: 0.55).color(.muted).id("fineTicks")
        Part.ticks(length: 6.5, width: 1.1).id("minorTicks")
        Part.ticks(length: 10, width: 2.2).id("ticks")
        Part.numbers(count: 12, size: 11.7, weight: .semibold).offset(-13.5).id("numbers")
    }

    private static func secondScale(_ track: String, named name: String) -> Part {
        Part.group {
            Part.rail(width: 0.5)
            Part.ticks(length: 3.5, width: 0.9)
            Part.ticks(length: 2, width: 0.5)
            Part.numbers(count: 8, size: 7).offset(-5)
            Part.text(name, size: 7).at(0, -32)
        }
        .on(track).paint(.hex(0xe8b04a, print: .muted)).minSize(200).id(track)
    }

    @PartBuilder private static var texts: [Part] {
        let odometer = Part.Condition.Feature.reading("distance")
        Part.readout(form: .drum, size: 11.5, digits: 6, decimals: 1).of("distance").at(0, 80).when(.has(odometer))
            .minSize(120).id("odometer")

        readout(bottom: 69).when(.has(odometer))
        readout(bottom: 97).when(.lacks(odometer))
        StockParts.restOfLegend(size: 9.5, in: CGRect(width: 90, top: -48, bottom: -14))
    }

    private static func readout(bottom: CGFloat) -> Part {
        Part.group(box: CGRect(width: 130, top: 22, bottom: bottom), anchor: 0.4) {
            StockParts.texts(readout: 25, label: 11.7, notes: 9)
        }
        .id("texts")
    }
}
