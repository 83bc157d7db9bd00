import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel

/// The built-in styles with bands, a target, a history, a change and a long label.
@Suite struct LoadedLookTests {
    private static let styles: [any BuiltInStyle] = StyleCatalog.gauges + StyleCatalog.knobs
    private static let label: String = "Boiler feed water temperature, north wing, second floor, east side"

    private func loaded(_ value: Double?, _ name: String) throws -> Gauge {
        loaded(value, try #require(Self.styles.first { $0.name == name }))
    }

    private func loaded(_ value: Double?, _ style: any GaugeStyle) -> Gauge {
        gauge(value, 0, 120) {
            $0.style = style
            $0.label = Self.label
            $0.unit = "°C"
            $0.target = 65
            $0.previous = 58
            $0.better = .lower
            $0.showReadout = true
            $0.bands = [
                Band(80...100, color: .warning, name: "hot"), Band(from: 100, color: .critical, name: "scalding"),
            ]
        }
    }

    private func smallPrint(in drawn: Recording) -> [Bounds] {
        drawn.texts.filter { text in
            ["worse", "better", "target", "low", "high", "night"].contains { text.string.contains($0) }
        }.map(\.box)
    }

    @Test(arguments: ["dial", "chrome", "steel", "meter", "vu", "classic", "speedometer", "face"])
    func aNeedleIsWholeAndCrossesNoSmallPrint(name: String) throws {
        let red = Color(hex: 0xff00ff)
        for value in stride(from: 0.0, through: 120, by: 10) {
            var gauge = try loaded(value, name)
            gauge.history = [41, 81, 72]
            if var parts = PartsStyle(extending: gauge.style) {
                parts.change("needle") { $0.color(red).with { $0.shadow = nil } }
                gauge.style = parts
            }
            let drawn = try Recording(gauge, width: 480)
            let outlines = drawn.fills.filter { $0.color.red == 1 && $0.color.green == 0 && $0.color.blue == 1 }
            let needle =
                gauge.style is PartsStyle ? outlines.flatMap(\.path.points) : drawn.strokes.last?.path.points ?? []
            // A needle that fades under text is painted twice.
            #expect(outlines.count <= 1 && !needle.isEmpty, "at \(value)")
            let places = zip(needle, needle.dropFirst()).flatMap { from, to in
                (0...100).map { from.toward(to, CGFloat($0) / 100) }
            }
            // The foot of a VU meter's needle is hidden behind its case.
            let seen = places.filter { name != "vu" || $0.y < 127 }
            #expect(
                !smallPrint(in: drawn).contains { box in seen.contains { box.contains(Bounds(around: [$0])) } },
                "at \(value)")
        }
    }

    @Test func aFacesLabelIsClearOfItsNeedleAndStaysOnABlankFace() throws {
        var meter = Gauge(value: 50, label: "Boiler").gaugeStyle(.face)
        func label() throws -> Bounds {
            try #require(Recording(meter, width: 480).texts.first { $0.string == "Boiler" }).box
        }
        // The pivot is 50 mm down.
        #expect(try label().minY > 50)
        meter.faceOnly = true
        #expect(try label().maxY < 45)
    }

    @Test(arguments: ["dial", "chrome", "steel"]) func needlesFadeOverALegendInTheirSweep(name: String) throws {
        var gauge = try loaded(60, name)
        gauge.needles = (0..<5).map {
            Needle(value: Double(58 + $0), label: "Return line of wing \($0)", color: Color(hex: 0xff00ff))
        }
        let entries = try Recording(gauge, width: 480).texts.filter {
            $0.string.hasPrefix("Return") && $0.box.maxY < 120
        }
        try #require(!entries.isEmpty)

        let picture = try Bitmap(gauge, width: 480)
        for box in entries.map(\.box) {
            let row = (220..<260).map { picture[CGPoint(x: CGFloat($0), y: box.rect.midY * 2)] }
            #expect(!row.contains { $0[0] > 240 && $0[1] < 20 && $0[2] > 240 })
        }
    }

    @Test func aUnitThatADisplayCannotShowIsNoted() throws {
        let style = PartsStyle(size: CGSize(width: 200, height: 100)) { Part.readout(form: .seven, unit: .beside) }
        let notes = try Recording(Gauge(value: 9.2, unit: "bar").gaugeStyle(style)).picture.warningsAndNotes
        #expect(notes.map(\.key) == ["unit"])
    }

    @Test func anAlarmHasNoCardOnATransparentSheetWithoutCards() throws {
        var dashboard = Dashboard { loaded(108, ArcStyle()) }
        dashboard.hasCards = false
        func hasFrame(on ground: Color?) throws -> Bool {
            let context = DrawingContext(scale: 1)
            context.onGround(ground) { dashboard.draw(in: context) }
            return try Recording(context.finish(size: dashboard.size)).strokes.contains { $0.path.bounds.width > 200 }
        }
        #expect(try hasFrame(on: .white) && !hasFrame(on: nil))
    }

    @Test func aDialsNeedleIsAHairlineOverItsNumbers() throws {
        var style = DialStyle()
        style.needleColor = .red
        let pointing = gauge(60, 0, 120).gaugeStyle(style)
        let box = try #require(Recording(pointing).texts.first { $0.string == "60" }).box
        let picture = try Bitmap(pointing, width: 960)
        for y in Int(box.minY * 4)...Int(box.maxY * 4) {
            let red = (440..<520).count {
                picture[CGPoint(x: $0, y: y)][0] > 200 && picture[CGPoint(x: $0, y: y)][1] < 120
            }
            #expect((2...6).contains(red))
        }
    }

    @Test(arguments: styles.indices) func smallPrintTakesAtMostTwoLines(index: Int) throws {
        var gauge = loaded(90, Self.styles[index])
        gauge.caption = "night shift"
        let drawn = try Recording(gauge, width: 480)
        let readout = drawn.texts.filter { $0.string == "90" }.max { $0.size < $1.size }?.box ?? .empty
        let middles = smallPrint(in: drawn).map(\.rect.midY).filter { $0 < readout.minY || $0 > readout.maxY }.sorted()
        #expect(
            zip(middles, middles.dropFirst()).count { $1 - $0 > gauge.size.height / 60 } <= 1,
            "\(Self.styles[index].name)")
    }

    @Test(arguments: styles.indices) func aLabelIsCutAtAWord(index: Int) throws {
        let words = Set(Self.label.split { !$0.isLetter })
        for line in try Recording(loaded(72, Self.styles[index]), width: 480).strings where line.hasSuffix("…") {
            #expect(line.split { !$0.isLetter }.allSatisfy(words.contains), "\(Self.styles[index].name): \(line)")
        }
    }

    @Test(arguments: ["metal", "selector", "studio"]) func nothingIsWrittenOnAKnobsCap(name: String) throws {
        var knob = try loaded(108, name)
        knob.history = [41, 81]
        for label in [Self.label, nil] {
            knob.label = label
            #expect(
                try Recording(knob, width: 480).texts.allSatisfy {
                    $0.box.middle.distance(to: CGPoint(x: 80, y: 80)) > 45
                })
        }
    }

    /// The style `number` has no scale to mark, and writes its target out.
    @Test(arguments: styles.indices.filter { styles[$0].name != "number" })
    func aMissedTargetIsARedTriangle(index: Int) throws {
        func triangles(_ value: Double) throws -> [Color] {
            var gauge = loaded(value, Self.styles[index])
            gauge.previous = nil
            return try Recording(gauge, width: 480).fills.filter { $0.path.points.count == 3 }.map(\.color)
        }
        let (met, missed) = try (triangles(60), triangles(70))
        #expect(met.count == 1 && met[0].red < met[0].green + 0.1, "\(Self.styles[index].name)")
        #expect(missed.count == 1 && missed[0].red > missed[0].green + 0.4, "\(Self.styles[index].name)")
    }

    @Test func overRangeHasOneColour() throws {
        let drawn = try Recording(gauge(140, 0, 100).gaugeStyle(.arc))
        let hues = drawn.fills.map(\.color).filter { abs($0.red - $0.blue) > 0.3 }
        #expect(hues.count == 3 && hues.allSatisfy { $0 == Theme.light.resolve(.warning) })
    }

    @Test(arguments: ["arc", "tank", "linear", "thermometer"]) func aPrintedAlarmIsNoSlab(name: String) throws {
        var gauge = try loaded(108, name)
        gauge.theme = .print
        let picture = try Bitmap(gauge)
        func isSlab(at corner: CGPoint) -> Bool {
            (0..<80).allSatisfy {
                picture[CGPoint(x: corner.x + CGFloat($0 % 10), y: corner.y + CGFloat($0 / 10))][0] < 40
            }
        }
        let (columns, rows) = (
            stride(from: 0, to: picture.width - 10, by: 2), stride(from: 0, to: picture.height - 8, by: 2)
        )
        let slabs = rows.flatMap { y in columns.map { CGPoint(x: $0, y: y) } }.filter(isSlab)
        // The cap of the tank is black in any state.
        #expect(slabs.count < (name == "tank" ? 20 : 1))
    }

    @Test func aTankWithNoDataIsDottedAllOver() throws {
        let dots = try Recording(gauge(nil, 0, 100).gaugeStyle(.tank)).fills.filter {
            $0.color == Theme.light.resolve(.muted)
        }
        #expect(dots.contains { $0.path.bounds.width > 90 && $0.path.bounds.height > 120 })
    }

    @Test(arguments: ["dial", "meter", "steel", "arc", "ring", "linear", "bullet", "thermometer"], [120.0, 480])
    func bandsAreAllNamedOrNoneWithANote(name: String, width: Double) throws {
        var gauge = try loaded(20, name)
        (gauge.label, gauge.target, gauge.previous) = (nil, nil, nil)
        let drawn = try Recording(gauge, width: width)
        let named = ["hot", "scalding"].count(where: drawn.strings.joined().contains)
        let isNoted = drawn.picture.warningsAndNotes.contains { $0.key == "bands" && $0.isNote }
        #expect(named == (isNoted ? 0 : 2))
    }

    @Test func textInABandsColourKeepsItsContrast() throws {
        let style = PartsStyle(size: CGSize(width: 200, height: 100)) { Part.text("{band}", size: 60).paint(.band) }
        let picture = try Bitmap(
            gauge(5, 0, 10) { $0.bands = [Band(0...10, color: Color(hex: 0xf5c518), name: "I")] }.gaugeStyle(style))
        let stem = picture[CGPoint(x: 100, y: 50)].map { Double($0) / 255 }
        #expect(
            Color(red: stem[0], green: stem[1], blue: stem[2]).contrast(with: .white) >= 4.45 && stem[0] > stem[2] + 0.3
        )
    }

    @Test(arguments: ["linear", "bullet", "thermometer", "tank"]) func aSmallBarKeepsItsEndsAndItsUnit(name: String)
        throws
    {
        let bar = try loaded(72, name)
        let width = 96 * min(bar.size.width / bar.size.height, 1)
        #expect(try Set(Recording(bar, width: width).strings).isSuperset(of: ["0", "120", "72", "°C"]))
    }

    @Test func aVUMeterTakesTheThemesColours() throws {
        var meter = Gauge(value: -20).gaugeStyle(.vu)
        meter.theme.warning = .blue
        let face = try Bitmap(meter)[CGPoint(x: 200, y: 110)]
        #expect(face[2] > face[0] + 40)
    }

    @Test func anAutomaticEndIsNoEdge() throws {
        var size = Gauge(value: 1_048_570, unit: "B")
        size.unitPrefix = .binary
        #expect(try size.configuration().reading.text == "1 MiB")
        size.maximumValue = 1_048_576
        #expect(try size.configuration().reading.text == "1,023.99 KiB")
    }
}
