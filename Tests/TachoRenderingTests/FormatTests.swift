import TestSupport
import Testing

@Suite struct FormatTests {
    static let instruments: [Gauge] = (StyleCatalog.gauges + StyleCatalog.knobs).map { style in
        var gauge = Gauge(value: 72, in: 0...120, label: "Boiler", unit: "°C").gaugeStyle(style)
        gauge.bands = [Band(90...120, color: .red, name: "too hot")]
        return gauge
    }

    let space: Workspace
    init() throws { space = try Workspace() }

    @Test(arguments: instruments.indices) func otherReadersSeeTheSamePictureInEveryFormat(index: Int) throws {
        let gauge = Self.instruments[index]
        for name in ["a.png", "a.pdf", "a.svg"] { try gauge.write(to: space[name], width: 480, height: 480) }
        try space.run("pngcheck a.png; qpdf --check a.pdf; xmllint --noout a.svg; ! grep -q '<image' a.svg")
        #expect(try space.run("pdfimages -list a.pdf | wc -l").trimmed == "2")
        #expect(try space.run("pdffonts a.pdf | tail -n +3 | grep -vc 'yes yes yes' || true").trimmed == "0")
        #expect(try space.run("pdftotext a.pdf -").contains("Boiler"))
        let png = try space.bitmap("a.png")
        #expect(try space.librsvg("a.svg").count(differingFrom: png, by: 64) <= 20)
        // Poppler snaps glyphs and thin lines to its own pixels, so only a clear miss counts.
        #expect(try space.poppler("a.pdf").count(differingFrom: png, by: 200) <= 500)
    }

    @Test func gradientsAndLayersStayVectors() throws {
        let picture = try Picture.record(size: CGSize(width: 100, height: 100)) {
            let center = CGPoint(x: 50, y: 50)
            $0.setAlpha(0.6)
            $0.beginTransparencyLayer()
            $0.drawLinearGradient(
                Gradient(colors: [.red, .blue]), start: CGPoint(x: 10, y: 0), end: CGPoint(x: 90, y: 0))
            $0.drawRadialGradient(
                Gradient(colors: [.white, .green]), startCenter: center, startRadius: 0, endCenter: center,
                endRadius: 30)
            $0.endTransparencyLayer()
        }
        for name in ["a.pdf", "a.svg"] { try picture.write(to: space[name]) }
        #expect(try space.run("pdfimages -list a.pdf | wc -l; grep -c '<image' a.svg || true") == "2\n0\n")
        #expect(try space.librsvg("a.svg").count(differingFrom: Bitmap(picture), by: 40) == 0)
        #expect(try space.poppler("a.pdf").count(differingFrom: Bitmap(picture), by: 100) <= 110)
    }

    @Test(arguments: OutputFormat.allCases) func theSameInputGivesTheSameBytes(format: OutputFormat) throws {
        let sheet = Dashboard { Self.instruments.suffix(4).map { Tile($0) } }
        let first = try sheet.data(format)
        _ = try Gauge(value: 1).data(format)
        #expect(try sheet.data(format) == first)
    }

    @Test func physicalSizesAreTrue() throws {
        let gauge = Gauge(value: 33).gaugeStyle(.classic)
        try gauge.write(to: space["a.pdf"], width: .millimeters(80))
        #expect(try space.run("pdfinfo a.pdf").contains("226.772 x 226.772 pts"))
        try gauge.write(to: space["a.png"], width: .millimeters(90))
        let chunks = try space.run("pngcheck -v a.png")
        #expect(
            chunks.contains("1063 x 1063") && chunks.contains("11811x11811 pixels/meter") && chunks.contains("sRGB"))
        #expect(try gauge.svg(width: .millimeters(80)).contains("width=\"80mm\" height=\"80mm\""))
    }

    @Test func pixelRatioMultipliesExactlyAndAWideBoxCentres() throws {
        let pixels = try Gauge().gaugeStyle(.speedometer).pixels(options: RenderOptions(width: 101, pixelRatio: 3))
        #expect(pixels.width == 303 && pixels.height == 195)
        let wide = try Gauge().gaugeStyle(.classic).pixels(options: RenderOptions(width: 512, height: 256))
        #expect([125, 131, 381, 386].map { wide[$0, 128].alpha } == [0.0, 1, 1, 0])
    }

    @Test(arguments: [SVGText.outlines, .live]) func svgKeepsTextAsTextAndSpeaks(text: SVGText) throws {
        var gauge = Self.instruments[0]
        gauge.label = "</svg><i>&\"\u{1}"
        gauge.value = 95
        var options = RenderOptions()
        options.svgText = text
        try gauge.write(to: space["a.svg"], options: options)
        func query(_ path: String) throws -> String { try space.run("xmllint --xpath '\(path)' a.svg").trimmed }
        #expect(
            try query("string(//*[local-name()=\"desc\"])").hasSuffix(": 95 °C, on a scale from 0 to 120 °C, too hot."))
        #expect(try query("string(//*[local-name()=\"title\"])") == "</svg><i>&\"")
        #expect(try query("count(//*[local-name()=\"i\"])") == "0")
        let found = try query("count(//*[local-name()=\"text\"][starts-with(., \"</svg><i>&\")])")
        #expect(found == (text == .live ? "1" : "0"))
    }

    @Test func twoInlinedSVGsLeaveEachOtherAlone() throws {
        let parts = try [
            Knob(value: 0.2).knobStyle(.studio).svg(),
            Knob(value: 70, in: 0...90, label: "Other").knobStyle(.studio).svg(height: 160),
        ]
        try space.write(parts[1], to: "alone.svg")
        try space.write(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"143\" height=\"160\"><g opacity=\"0\">\(parts[0])</g>\(parts[1])</svg>",
            to: "both.svg")
        #expect(try space.run("grep -o ' id=\"[^\"]*' both.svg | sort | uniq -d").isEmpty)
        #expect(try space.librsvg("both.svg").count(differingFrom: space.librsvg("alone.svg"), by: 110) == 0)
    }

    @Test func theEncoderKeepsEveryPixelAtEitherEffort() throws {
        let knob = Knob(value: 0.3).knobStyle(.studio)
        let direct = try Bitmap(knob, width: 333, background: .clear)
        let files = try [Compression.fast, .smallest].map {
            try knob.data(.png, options: RenderOptions(width: 333, compression: $0))
        }
        for file in files {
            #expect(try Bitmap(png: file, background: .clear).count(differingFrom: direct, by: 1) == 0)
        }
        #expect(files[1].count < files[0].count)
    }

    @Test func theSmallestFileHasAPaletteWhereThatLosesNothing() throws {
        let disc = try Picture.record(size: CGSize(width: 50, height: 50)) {
            $0.fillEllipse(in: CGRect(x: 3, y: 3, width: 41, height: 41))
        }
        try disc.write(to: space["a.png"], options: RenderOptions(compression: .smallest))
        #expect(try space.run("pngcheck a.png").contains("palette+trns"))
        #expect(try space.bitmap("a.png").count(differingFrom: Bitmap(disc), by: 1) == 0)
    }

    @Test func picturesWiderThanCairosLimitHaveNoJoins() throws {
        let picture = try Picture.record(size: CGSize(width: 40_000, height: 8)) { context in
            for x in [100, 16_384, 32_768] {
                context.fillEllipse(in: CGRect(x: CGFloat(x) - 3.3, y: 0.5, width: 7, height: 7))
            }
        }
        let bitmap = try Bitmap(picture)
        for x in -5...5 {
            #expect(bitmap[100 + x, 1] == bitmap[16_384 + x, 1] && bitmap[100 + x, 1] == bitmap[32_768 + x, 1])
        }
        #expect(bitmap[32_768, 4] == black)
    }

    @Test func whatOtherProgramsMisreadIsANote() throws {
        let renderer = Renderer(options: RenderOptions(width: 1_000_001, height: 1))
        #expect(try renderer.render(Gauge(), as: .png, to: nil).filter(\.isNote).map(\.key) == ["size"])
        var animation = try GaugeAnimation(Gauge(), motion: Motion(values: [0, 9], duration: 1))
        for (rate, keys) in [(120.0, ["fps"]), (60, [])] {
            animation.framesPerSecond = rate
            #expect(try Renderer(options: RenderOptions()).render(animation, as: .png, to: nil).map(\.key) == keys)
            #expect(try animation.check().isEmpty)
        }
    }

    @Test func limitsAreRefusedByName() {
        func refusal(_ format: OutputFormat, _ options: RenderOptions) -> String {
            #expect(throws: TachoError.self) { try Gauge().data(format, options: options) }?.message ?? ""
        }
        #expect(refusal(.png, RenderOptions(width: 70_000)).contains("4 gigapixels"))
        #expect(refusal(.pdf, RenderOptions(width: 14_401)).contains("14,400 pt"))
        var lowered = RenderOptions()
        lowered.limits.pixels = 1000
        #expect(refusal(.png, lowered).contains("1,000 pixels"))
    }
}
