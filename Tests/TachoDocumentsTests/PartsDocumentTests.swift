import TestSupport
import Testing

@testable import TachoDocuments
@testable import TachoInstruments

private func document(_ yaml: String, folder: URL? = nil) throws -> Document {
    let directory = folder.map { URL(fileURLWithPath: $0.path, isDirectory: true) }
    return try Template(Input(data: Data(yaml.utf8), name: "a.yaml", format: .yaml, folder: directory)).document()
}

private func refusal(_ yaml: String, folder: URL? = nil) -> String {
    #expect(throws: DocumentError.self) { try document(yaml, folder: folder) }?.diagnostics.first?.description ?? ""
}

private func picture(_ yaml: String, folder: URL? = nil) throws -> Picture {
    try Recording(document(yaml, folder: folder).drawable).picture
}

private let samples: URL = Workspace.project.appendingPathComponent("Samples/Instruments")
private let sampleNames: [String] = ((try? FileManager.default.contentsOfDirectory(atPath: samples.path)) ?? []).filter
{ $0.hasSuffix(".yaml") }.sorted()

@Suite struct PartsDocumentTests {
    private static let builtIn: [(type: String, reader: StyleReader)] =
        (StyleReader.gauges.map { ("gauge", $0) } + StyleReader.knobs.map { ("knob", $0) }).filter {
            !["classic", "speedometer", "line"].contains($0.1.name)
        }

    /// A setting whose type documents cannot hold would otherwise be left out of them without a word.
    @Test func everySettingOfEveryKindHasAKey() {
        for kind in PartCatalog.all {
            for setting in kind.settings {
                #expect(!PartKeys.keys(for: setting).isEmpty, "\(kind.name).\(setting.name)")
            }
        }
    }

    @Test(arguments: builtIn.indices) func aStylesSourceDrawsTheSamePicture(index: Int) throws {
        let (type, reader) = Self.builtIn[index]
        let space = try Workspace()
        try space.write(StyleWriter.source(of: reader), to: "own.yaml")
        let cases = [
            "value: -4", "value: 90\nmax: 120\nlabel: Boiler\nunit: °C\nhistory: [3, 99]\ntarget: 50\ntheme: dark",
            "value: 90\nmax: 100\nbands: [{from: 80, color: critical, name: hot}]\nneedles: [5]\ntheme: print",
        ]
        for keys in cases {
            let both = try [reader.name, "./own.yaml"].map {
                try Bitmap(document("type: \(type)\nstyle: \($0)\n\(keys)", folder: space.folder).drawable, width: 200)
            }
            #expect(both[0].count(differingFrom: both[1], by: 3) == 0, "\(reader.name): \(keys)")
        }
    }

    @Test(arguments: sampleNames) func samplesDrawWithoutAWarningOrABitmap(name: String) throws {
        let sample = try Document(contentsOf: samples.appendingPathComponent(name))
        #expect(try sample.warnings.isEmpty && sample.drawable.check(.pdf).isEmpty)
        try expectOnlyVectors(in: sample.drawable)
    }

    @Test(arguments: ["chrome", "steel", "vu", "glow", "dot", "ladder", "tank", "metal", "selector", "fader"])
    func builtInInstrumentsHoldNoBitmap(name: String) throws {
        let type = StyleReader.gauges.contains { $0.name == name } ? "gauge" : "knob"
        try expectOnlyVectors(in: document("type: \(type)\nstyle: \(name)\nvalue: 0.7\nmax: 1").drawable)
    }

    private func expectOnlyVectors(in drawable: any Drawable) throws {
        let space = try Workspace()
        for file in ["a.pdf", "a.svg"] { try drawable.write(to: space[file]) }
        try space.run("test $(pdfimages -list a.pdf | wc -l) = 2 && ! grep -q '<image' a.svg")
    }

    @Test func aDocumentAndTheBuilderMakeTheSameStyle() throws {
        let built = PartsStyle(
            size: CGSize(width: 200, height: 100),
            tracks: [.arc("main", radius: 80, from: .degrees(-60), to: .degrees(60))]
        ) {
            Part.shape(.ring(90, width: 4)).paint(.layers(.brass, .brushed)).shadow(2, inset: true)
            Part.fill(from: .reading(.lowest), width: 6).paint(.along([.init(.good, at: 0), .init(.red, at: 90)]))
            Part.text("{label}", size: 9).at(0, 30).when(.above(3), .state(.normal))
        }
        let yaml = """
            style:
              size: [200, 100]
              tracks: {main: {arc: {radius: 80, from: -60, to: 60}}}
              parts:
                - shape: {ring: {radius: 90, inner: 86}, paint: [brass, {pattern: brushed}], shadow: {inset: 2}}
                - fill: {from: history.min, width: 6, paint: {along: {0: good, 90: red}}}
                - {text: "{label}", size: 9, at: [0, 30], when: {state: normal, above: 3}}
            """
        #expect(try document(yaml).gauge?.style as? PartsStyle == built)
    }

    @Test func extendsAddsChangesAndRemovesParts() throws {
        let changed = try Recording(
            document(
                """
                value: 40
                style:
                  extends: dial
                  parts:
                    - needle: {id: needle, paint: "#123456"}
                    - remove: numbers
                    - text: {text: ACME, at: [0, -40], before: needle}
                """
            ).drawable)
        #expect(changed.strings == ["40", "ACME"] && changed.fills.contains { $0.color == Color(hex: 0x123456) })
        #expect(
            try picture("style: {extends: dial, showNumbers: false}")
                == picture("style: {name: dial, showNumbers: false}"))
    }

    @Test func filesAreFoundBesideTheFileThatNamesThem() throws {
        let space = try Workspace()
        try space.run("mkdir brand")
        try Gauge().write(to: space["brand/logo.png"])
        try space.write("parts: [{image: logo.png, size: 40}]", to: "brand/base.yaml")
        try space.write("extends: base.yaml\nparts: [{text: ACME, at: [0, 60]}]", to: "brand/own.yaml")
        #expect(
            try Recording(document("value: 1\nstyle: ./brand/own.yaml", folder: space.folder).drawable).strings == [
                "ACME"
            ])
        try space.write("extends: base.yaml\nparts: [{text: Changed, at: [0, 60]}]", to: "brand/own.yaml")
        #expect(
            try Recording(document("value: 1\nstyle: ./brand/own.yaml", folder: space.folder).drawable).strings == [
                "Changed"
            ])
        #expect(refusal("style: ./brand/own.yaml").contains("a document in memory cannot name the file"))
    }

    @Test func circlesAndLongChainsOfExtendsAreRefused() throws {
        let space = try Workspace()
        for index in 0..<10 { try space.write("extends: s\(index + 1).yaml", to: "s\(index).yaml") }
        try space.write("extends: s8.yaml", to: "s10.yaml")
        #expect(refusal("style: s8.yaml", folder: space.folder).contains("extends itself"))
        #expect(refusal("style: s0.yaml", folder: space.folder).contains("limit of 8"))
    }

    @Test func aStyleInMillimetresIsTrueToSize() throws {
        let face = try document("value: 1\nstyle: {size: [8cm, 60mm], parts: [{shape: {circle: 1in}}]}").drawable
        #expect(abs((face.unitLength * face.size.width).millimeters - 80) < 1e-9)
        #expect(abs(try Recording(face).fills[0].path.bounds.width - 50.8) < 1e-6)
    }

    @Test func faultsNameTheirLineAndKey() {
        func fault(_ part: String) -> String {
            refusal("style:\n  tracks: {a: {arc: {radius: 9}}}\n  parts:\n    - rail\n    - \(part)")
        }
        #expect(
            fault("tick: {}").hasPrefix(
                "a.yaml:5: style.parts[1]: unknown part \"tick\"\n  hint: did you mean \"ticks\""))
        #expect(fault("ticks: {on: b}").hasPrefix("a.yaml:5: style.parts[1].ticks.on: there is no track \"b\""))
        #expect(fault("ticks: {step: 0}").contains("step must be a number above 0"))
        #expect(fault("needle: {form: drum}").contains("does not suit needle"))
        #expect(fault("needle: {form: zigzag}").contains("lance") && !fault("needle: {form: zigzag}").contains("drum"))
        #expect(fault("shape: {circle: 4, paint: crome}").contains("did you mean \"chrome\""))
        #expect(fault("shape: {path: M0 0L}").contains("style.parts[1].shape.path: the path data ends"))
        #expect(fault("text: \"{Room}\"").contains("knows no {Room}"))
        #expect(refusal("style: {extends: dial, parts: [{remove: nedle}]}").contains("did you mean \"needle\""))
        #expect(refusal("style: {extends: classic, parts: [rail]}").contains("no parts to change"))
    }

    @Test func aTilesOwnPartsReplaceTheDefaultStyle() throws {
        let board = try document("defaults: {style: dial}\ntiles: [{value: 7, style: {size: 90, parts: [readout]}}]")
        #expect(try Recording(board.drawable).strings == ["7"])
    }

    @Test func stylesAreWrittenBackAsTheyRead() throws {
        var face = FaceStyle()
        face.holes = [FaceHole(diameter: .millimeters(4))]
        face.scales = [FaceScale(min: 1, max: 7, unit: "V")]
        var classic = ClassicStyle()
        classic.needleColor = .red
        classic.totalAngle = .degrees(200)
        let own = try #require(PartsStyle(extending: .chrome))
        for style: any GaugeStyle in [face, classic, own, PartsStyle.steel] {
            let gauge = Gauge(value: 40, unit: "mph").gaugeStyle(style)
            #expect(try Bitmap(document(gauge.documentText()).drawable).count(differingFrom: Bitmap(gauge), by: 3) == 0)
        }
    }

    @Test func anAppsOwnStyleCanBeNamed() throws {
        struct Stamp: GaugeStyle, Hashable {
            var size: CGSize { CGSize(width: 50, height: 20) }
            func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {}
        }
        #expect(throws: TachoError.self) { try Gauge().gaugeStyle(Stamp()).documentText() }
        #expect(throws: TachoError.self) { try Template.register(Stamp(), as: "Dial") }
        try Template.register(Stamp(), as: "post-stamp")
        #expect(try document(Gauge().gaugeStyle(Stamp()).documentText()).drawable.size == Stamp().size)
        #expect(refusal("type: knob\nstyle: post-stamp").contains("unknown knob style"))
    }

    @Test func fuzzedStylesAreRefusedOrDrawn() throws {
        let texts = try sampleNames.map { try String(contentsOf: samples.appendingPathComponent($0), encoding: .utf8) }
        let tokens = ["{", "}", "[", "]", ", ", "null", "-", "repeat: 99, ", "on: ", "zones", "3mm", "scale: 0.01, "]
        for (seed, var fuzz) in Fuzz.inputs(120) {
            let bytes = fuzz.mutate(fuzz.pick(texts), tokens: tokens)
            guard let read = try? document(String(decoding: bytes, as: UTF8.self)) else { continue }
            #expect(throws: Never.self, "seed \(seed)") { try Recording(read.drawable, width: 240) }
        }
    }
}

/// The least that a new kind of part needs.
private struct LampPart: PartKind {
    enum Side: String, CaseIterable { case left, right }

    var radius: CGFloat?
    var side: Side?

    static let name: String = "lamp"
    static let summary: String = "A lamp"
    static let settings: [PartSetting<Self>] = [
        .length("radius", \.radius, "Its radius"), PartSetting("side", \.side, "Which side it is on"),
    ]

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        let center = CGPoint(x: side == .left ? -50 : 50, y: 0).applying(part.transform)
        return [.disc(at: center, radius: part.length(radius, or: 10), paint: part.paint ?? .band)]
    }
}

@Test func aNewKindOfPartIsReadCheckedWrittenAndDrawnFromItsOwnDeclaration() throws {
    let kind = PartCatalog.Entry(LampPart.self)
    let keys = KeyTable(kind.settings.flatMap(PartKeys.keys))
    var lamp = kind.blank
    func faults(_ entries: [(String, String)]) -> [Diagnostic] {
        Reader.faults { $0.read(DocumentWriter.map(entries.map { ($0, $1.written()) }), into: &lamp, keys: keys) }
    }
    #expect(faults([("side", "up")]).first?.hint == "the choices are left, right")
    #expect(
        faults([("radius", "-1")]).isEmpty && StyleChecker.faults(in: lamp, tracks: []).map(\.key) == ["lamp.radius"])
    #expect(faults([("radius", "8"), ("side", "left")]).isEmpty)
    #expect(try DocumentWriter.entries(of: lamp, unlike: kind.blank, keys: keys).map(\.1.text) == ["8", "left"])
    let style = PartsStyle(size: CGSize(width: 200, height: 200)) { lamp }
    #expect(
        try Recording(Gauge(value: 1).gaugeStyle(style)).picture.bounds.rect
            == CGRect(x: 42, y: 92, width: 16, height: 16))
}
