import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel
@testable import TachoPages

private let red: [Int] = [255, 0, 0]
private let middle: CGPoint = CGPoint(x: 100, y: 100)
private let half: NamedTrack = .arc("half", radius: 80, from: .degrees(-90), to: .degrees(90))

private func style(_ tracks: [NamedTrack] = [half], @PartBuilder parts: () -> [Part]) -> PartsStyle {
    PartsStyle(size: CGSize(width: 200, height: 200), tracks: tracks, parts: parts)
}

@Suite struct PartsTests {
    private func bearings(_ gauge: Gauge) throws -> [Double] {
        try Recording(gauge).fills.map {
            (middle.bearing(to: $0.path.points[1].toward($0.path.points[2], 0.5)) * 100).rounded() / 100
        }
    }

    @Test func aConvertedTrackHasRoundNumbersAtTheirTruePlaces() throws {
        let miles = style([half.converted(times: 0.621371)]) { Part.numbers(step: 50, size: 8).offset(2) }
        let texts = try Recording(gauge(0, 0, 240).gaugeStyle(miles)).texts
        let hundred = try #require(texts.first { $0.string == "100" }).box.middle
        #expect(
            texts.map(\.string) == ["0", "50", "100"]
                && abs(middle.bearing(to: hundred) - (160.934 / 240 * 180 - 90)) < 0.5)
    }

    @Test func cyclicTracksMakeTheHandsOfAnAltimeter() throws {
        let tracks = [1e3, 1e4].map {
            NamedTrack.arc("\($0)", radius: 80, from: .zero, to: .degrees(360)).range(0, $0, scale: .cyclic)
        }
        let hands = style(tracks) { for track in tracks { Part.needle().on(track.name) } }
        #expect(try bearings(gauge(12_250, 0, 50_000).gaugeStyle(hands)) == [90, 81])
    }

    @Test func partsShowTheReadingThatTheyName() throws {
        let sources: [Part.Source] = [.target, .previous, .lowest, .highest, .mean, .needles, "oil"]
        let all = gauge(0, 0, 180) {
            $0.style = style { for source in sources { Part.needle().of(source) } }
            $0.target = 100
            $0.previous = 110
            $0.history = History([120, 140])
            $0.needles = [Needle(value: 150), Needle(value: 160)]
            $0.readings = ["oil": 170]
        }
        #expect(try bearings(all) == [10, 20, 30, 50, 40, 60, 70, 80])
        #expect(try Recording(gauge(0, 0, 180).gaugeStyle(all.style)).picture.warnings.map(\.key) == ["readings"])
    }

    @Test func conditionsAndSizesChooseTheParts() throws {
        let lamps = style {
            Part.text("hot").at(0, -60).when(.above(70))
            Part.text("red").at(0, -30).when(.band("critical"))
            Part.text("dark").when(.theme(.dark), .below(70))
            Part.text("large").at(0, 30).minSize(300)
        }
        func words(_ value: Double, _ theme: Theme = .light, width: CGFloat = 200) throws -> [String] {
            var lit = gauge(value, 0, 100) { $0.bands = [Band(from: 90, color: .critical)] }.gaugeStyle(lamps)
            lit.theme = theme
            return try Recording(lit, width: width).strings
        }
        #expect(
            try [words(70), words(71), words(95), words(5, .dark), words(5, width: 300)] == [
                [], ["hot"], ["hot", "red"], ["dark"], ["large"],
            ])
    }

    @Test func coarserTicksHideFinerOnes() throws {
        let scale = style {
            Part.ticks(step: 5, length: 4)
            Part.ticks(step: 25, length: 9)
        }
        #expect(try Recording(gauge(0, 0, 100).gaugeStyle(scale)).strokes.map(\.path.separateLines.count) == [16, 5])
    }

    @Test func groupsTurnSlideAndClip() throws {
        let up = NamedTrack.line("up", from: .zero, to: CGPoint(x: 0, y: -80))
        let ball = style([half, up]) {
            Part.group(turn: "half", clip: .circle(62)) {
                Part.group(slide: "up") { Part.shape(.circle(8)).color(.red) }
            }
        }
        let picture = try Bitmap(gauge(75, 0, 100).gaugeStyle(ball))
        #expect([48, 56, 65].map { picture[middle.ray(45, $0)] } == [white, red, white])
    }

    @Test func theLightDoesNotTurnWithAGroup() throws {
        let body = style { Part.group(turn: "half") { Part.shape(.circle(60)).paint(.chrome).bevel(6).shadow(8) } }
        #expect(
            try Bitmap(gauge(10, 0, 100).gaugeStyle(body)).count(
                differingFrom: Bitmap(gauge(85, 0, 100).gaugeStyle(body)), by: 40) == 0)
    }

    @Test func inkTurnsLightOnADarkFace() throws {
        let dark = style {
            Part.shape(.circle(95)).paint(.carbon)
            Part.ticks(step: 50, length: 20, width: 4)
        }
        #expect(try Bitmap(gauge(0, 0, 100).gaugeStyle(dark))[CGPoint(x: 100, y: 30)].allSatisfy { $0 > 230 })
    }

    @Test func statesAreWrittenWithNoEffortFromTheAuthor() throws {
        let bare = style { Part.needle() }
        #expect(
            try [50, nil, 130].map { try Recording(gauge($0, 0, 100).gaugeStyle(bare)).strings } == [
                [], ["no data"], ["over range"],
            ])
    }

    @Test func aLappingRingGoesRoundAgainWithoutAlarm() throws {
        let ring = style([.arc("ring", radius: 80, from: .zero, to: .degrees(360))]) {
            Part.fill(width: 20, caps: .round, laps: true).color(.red)
        }
        let over = gauge(125, 0, 100).gaugeStyle(ring)
        let picture = try Bitmap(over)
        #expect(
            try Recording(over).strings.isEmpty && picture[middle.ray(200, 80)] == red
                && picture[middle.ray(98, 80)][0] < 230)
    }

    @Test func aDisplayGrowsBeforeItDropsADigit() throws {
        let drum = style { Part.readout(form: .drum, digits: 4, decimals: 1) }
        #expect(
            try [7.25, 123_456].map { try Recording(gauge($0, 0, 1e6).gaugeStyle(drum)).strings.joined() } == [
                "0073", "1234560",
            ])
        let seven = style { Part.readout(form: .seven, digits: 3).color(.red) }
        let bars = try Recording(gauge(-18, -100, 0).gaugeStyle(seven)).fills.first { $0.color == .red }?.path.elements
            .count { $0 == .close }
        #expect(bars == 1 + 2 + 7)
    }

    @Test func whatNamesNoReadingIsRecordedOnce() throws {
        func pictures(_ value: Double) throws -> [Int] {
            try Recording(gauge(value, 0, 240) { $0.label = "Car \(value)" }.gaugeStyle(.chrome)).picture.marks
                .compactMap {
                    if case .picture(let inner, _, _) = $0.content { inner.identifier } else { nil }
                }
        }
        #expect(try Set(pictures(30)).intersection(pictures(90)).count == 2)
    }

    @Test func aStretchedStyleKeepsItsPartsToTheirEdges() throws {
        var card = style { Part.shape(.rect(CGRect(x: -90, y: 50, width: 180, height: 20))) }
        card.stretch = .both
        let instrument = try Instrument.shared(
            .of(card), face: gauge(0, 0, 1).configuration().face, gauge: nil, size: CGSize(width: 500, height: 300),
            scale: 1)
        #expect(instrument.face.bounds.rect == CGRect(x: 10, y: 250, width: 480, height: 20))
    }

    @Test func aFaderFollowsItsSlot() {
        var fader = Knob(value: 0, in: 0...100).knobStyle(.fader)
        // The slot runs from 193 up to 27.
        #expect(
            fader.pointerBegan(at: CGPoint(x: 70, y: 110)) == 50
                && fader.pointerMoved(to: CGPoint(x: -40, y: -500)) == 100)
        #expect(fader.pointerMoved(to: CGPoint(x: 38, y: 151.5)) == 25)
    }

    @Test func aVUMeterHasTheTrueScaleUnlessGivenAnother() throws {
        let meter = Gauge(value: -7).gaugeStyle(.vu)
        #expect(
            abs(try #require(meter.configuration().fraction) - pow(10, -0.5)) < 1e-3
                && meter.spokenDescription.contains("−7 VU, on a scale from −20 to 3"))
        #expect(
            try Recording(meter).strings.contains("100%")
                && !Recording(gauge(5, 0, 10).gaugeStyle(.vu)).strings.contains("100%"))
    }

    @Test func aStyleOfOnesOwnCanDrawABuiltInOne() throws {
        struct Wrapper: GaugeStyle {
            var size: CGSize { DialStyle().size }
            func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { DialStyle().drawFace(face, on: canvas) }
            func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { DialStyle().draw(gauge, on: canvas) }
        }
        #expect(
            try Bitmap(Gauge(value: 40).gaugeStyle(Wrapper())).count(differingFrom: Bitmap(Gauge(value: 40)), by: 1)
                == 0)
    }

    @Test func limitsAreRefusedWithoutMakingTheCopies() {
        func refusal(_ part: Part) -> String { style { part }.faults.first?.message ?? "" }
        let dot = Part.shape(.circle(1))
        #expect(refusal((0..<5).reduce(dot) { inner, _ in .group(repeat: 1000) { inner } }).contains("limit of 2,000"))
        #expect(refusal((0..<13).reduce(dot) { inner, _ in .group { inner } }).contains("limit of 12"))
        #expect(refusal(.group(repeat: 1000) { Part.segments(count: 2000) }).contains("limit of 200,000"))
        #expect(refusal(.shape(.path("M0 0" + String(repeating: "l1 1", count: 30_000)))).contains("limit of 100,000"))
        #expect(
            refusal(Part.needle(width: .nan)).contains("width must be")
                && refusal(Part.needle().on("x")).contains("no track"))
    }
}

@Suite struct PathDataTests {
    @Test(arguments: [
        "M20 20H180V90h-60v60L20 150z", "m30,30 60-10 50 70-90.5.5Z", "M20 100C20 10 90 10 100 100S180 190 180 100Z",
        "M20 100Q60 0 100 100T180 100t-60 60Z", "M40 100A60 30 25 1 0 150 120a20 20 0 01-40 40Z",
        "M50 100a10 10 0 0 1 1e2 0z",
    ])
    func aPathCoversWhatAnotherRasteriserCovers(data: String) throws {
        let space = try Workspace()
        try space.write(
            "<svg xmlns='http://www.w3.org/2000/svg' width='200' height='200'><path d='\(data)' fill='red'/></svg>",
            to: "a.svg")
        let ours = style { Part.shape(.path(data)).at(-100, -100).color(.red) }
        #expect(try Bitmap(Gauge(value: 1).gaugeStyle(ours)).count(differingFrom: space.librsvg("a.svg"), by: 64) == 0)
    }

    @Test func faultsNameTheirPlace() {
        #expect(
            ["L1 1", "M0 0L5", "M0 0 X", "M0 0Z 4", "M0 0A1 1 0 2 0 1 1", "M1e9 0"].map {
                PathData($0).fault?.dropFirst(14).prefix(31)
            } == [
                "must begin with M, like M0 0 L1", "ends where it needs a number", "has the unknown command \"X\" at ",
                "needs a command at character 7", "needs 0 or 1 at character 12", "reaches past the limit of 100,0",
            ])
    }

    @Test func fuzzedPathDataIsRefusedOrFinite() {
        let tokens = ["M", "z", "A", "a", "T", "s", "e", "-", ".", ",", " 0 ", "1e-320", "1e308", "0 0 0 1 1"]
        for (seed, var fuzz) in Fuzz.inputs(3000) {
            let text = fuzz.mutate("M10 10C20 5 30 5 40 10s9 9 2 3A25 12 30 1 0 5 60q4 4 8 0t5 5h3v-2Z", tokens: tokens)
            let data = PathData(String(decoding: text, as: UTF8.self))
            #expect(data.fault != nil || (!data.path.isBroken && data.path.bounds.width <= 2e5), "seed \(seed)")
        }
    }
}
