import TestSupport
import Testing

@testable import TachoDocuments
@testable import TachoInstruments

struct AskedTextTests {
    private static let samples: [String] = ["", "Instruments/", "Styles/"].flatMap { folder in
        let files = try? FileManager.default.contentsOfDirectory(atPath: Workspace.project.path + "/Samples/" + folder)
        return (files ?? []).filter { $0.hasSuffix(".yaml") }.sorted().map { "Samples/" + folder + $0 }
    }

    private func fixture(_ name: String) throws -> Document {
        try Document(contentsOf: Workspace.drawingFixture(name + ".yaml"))
    }

    private func notes(_ drawable: some Drawable, width: CGFloat) throws -> [String] {
        try Recording(drawable, width: width).picture.warningsAndNotes.map { "\($0.key ?? ""): \($0.message)" }
    }

    @Test(arguments: samples) func everyTextOfASampleIsDrawnOrNoted(path: String) throws {
        let input = try Input(contentsOf: Workspace.project.appendingPathComponent(path))
        // A sample that needs a table names it in the command at its top.
        let words = String(decoding: try input.documentBytes(), as: UTF8.self).split(whereSeparator: \.isWhitespace)
        let table = try words.firstIndex(of: "--data").map {
            try Table(contentsOf: Workspace.project.appendingPathComponent(String(words[$0 + 1])))
        }
        let document = try table.map { try Template(input).document(with: $0) } ?? Template(input).document()
        for width: CGFloat in [40, 150, 900] {
            #expect(try TextAudit(of: document, width: width).unsaid == [], "at \(width)")
        }
    }

    @Test func fuzzedTextsOfEveryStyleAreDrawnOrNoted() throws {
        for (seed, var fuzz) in Fuzz.inputs(600) {
            func text(_ word: String) -> String? {
                fuzz.pick([nil, word, word, String(repeating: word + " ", count: 7) + word + "!"])
            }
            var gauge = Gauge(value: fuzz.pick([42, 95, 130, nil]), in: 0...100, label: text("Kiln"), unit: text("Qz"))
            gauge.style = fuzz.pick(StyleCatalog.gauges + StyleCatalog.knobs)
            gauge.caption = text("Night")
            gauge.bands = [Band(from: 90, color: .critical, name: text("Hot"))]
            gauge.needles = text("Return").map { [Needle(value: 20, label: $0)] } ?? []
            if fuzz.chance(0.3) { gauge.history = [10, 50, 30] }
            if fuzz.chance(0.3) { gauge.previous = 30 }
            let width: CGFloat = fuzz.pick([32, 64, 120, 240, 600])
            #expect(
                try TextAudit(of: gauge, width: width).unsaid == [],
                "seed \(seed), \(gauge.style.styleName) at \(width)")
        }
    }

    @Test(arguments: [
        ("band-names", ["Poor", "Fair", "Verygood", "Exceptional"]), ("curved-text", ["Averylongcurvedinscription"]),
        ("change-dropped", ["ÄnderungimZeitraum", "schlechteralsVorwoche"]),
    ])
    func roomIsMade(name: String, texts: [String]) throws {
        let drawable = try fixture(name).drawable
        let drawn = try Recording(drawable, width: drawable.size.width * 1.5)
        let letters = drawn.strings.joined().filter { !$0.isWhitespace }
        #expect(texts.filter { !letters.contains($0) } == [] && drawn.picture.warningsAndNotes == [])
    }

    @Test func aUnitMovesWithinItsBoxToFindRoom() throws {
        var gauge = try #require(fixture("unit-dropped").gauge)
        gauge.faceOnly = true
        #expect(try Recording(gauge, width: 363).strings.contains("MPH"))
    }

    @Test func whatHasNoRoomIsNamed() throws {
        #expect(
            try notes(fixture("curved-text").drawable, width: 100).map {
                $0.hasSuffix("has no room, so it is left out")
            } == [true])
        #expect(
            try notes(fixture("band-names").drawable, width: 100).contains { $0.hasPrefix("bands: the names \"Poor\"") }
        )
        var gauge = Gauge(value: 5, in: 0...10)
        gauge.previous = 3
        #expect(try notes(gauge, width: 70) == ["previous: the change has no room, so it is left out"])
        gauge.previous = nil
        gauge.ticks = Ticks(values: [Tick(0, label: "Empty"), Tick(10, label: "Full")])
        #expect(
            try notes(gauge, width: 70) == ["ticks: the names \"Empty\", \"Full\" have no room, so they are left out"])
    }

    @Test func aTextOnAConvertedTrackHasThatTracksNumbers() throws {
        #expect(try Recording(fixture("second-track").drawable).strings.contains("70.7 °F"))
        var gauge = Gauge(value: 20, in: -10...50)
        gauge.target = 30
        gauge.history = [0, 10]
        let track = NamedTrack.line("f", from: .zero, to: CGPoint(x: 9, y: 0)).converted(times: 1.8, plus: 32)
        gauge.style = PartsStyle(size: CGSize(width: 300, height: 99), tracks: [track]) {
            Part.text("{value} {target} {min} {max} {low} {high}").on("f")
        }
        #expect(try Recording(gauge).strings == ["68 86 14 122 32 50"])
    }

    @Test func aBandsEdgeIsNoExponentOfTheReadout() throws {
        var gauge = Gauge(value: 99.09, in: 80...100, unit: "%").gaugeStyle(.arc)
        gauge.bands = [Band(to: 97, color: .warning)]
        gauge.target = 97
        gauge.previous = 96
        let texts = try Recording(gauge).texts
        let (edge, unit) = try (#require(texts.first { $0.string == "97" }), #require(texts.first { $0.string == "%" }))
        #expect(edge.box.minX - unit.box.maxX > edge.size * 1.2)
    }
}
