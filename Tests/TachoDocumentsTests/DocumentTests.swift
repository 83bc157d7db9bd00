import TestSupport
import Testing

@testable import TachoDocuments

func input(_ text: String, _ name: String) throws -> Input {
    try Input(data: Data(text.utf8), name: name, format: InputFormat.named(String(name.split(separator: ".")[1])))
}

func read(_ text: String, _ name: String = "a.yaml") throws -> Document { try Template(input(text, name)).document() }

/// What `body` throws, as the command would print it.
func complaint(_ body: () throws -> Any) -> String {
    do { return "no error: \(try body())" } catch { return "\(error)" }
}

@Suite struct DocumentTests {
    @Test func scalarsTakeTheirKeysType() throws {
        let gauge = try #require(read("label: no\ncaption: 1.10\nvalue: '72'\nshowReadout: no\nunit: ~").gauge)
        #expect(
            gauge.label == "no" && gauge.caption == "1.10" && gauge.value == 72 && gauge.showReadout == false
                && gauge.unit == nil)
    }

    @Test func jsonTakesCommentsAndTrailingCommas() throws {
        let json = try read(
            "// first\n{\"label\": \"\\u00e9\\ud83d\\ude00\\\"\", /* x */ \"value\": 5, \"needles\": [1, 2,],}",
            "a.json")
        #expect(json.gauge?.label == "é😀\"" && json.gauge?.needles.count == 2)
    }

    @Test(arguments: ["null", "", "NaN", "N/A", "'-'", ".nan"]) func noDataIsNeverZero(text: String) throws {
        #expect(try read("value: \(text)").descriptions == ["Gauge: no data, on a scale from 0 to 100."])
    }

    @Test(arguments: [
        ("value: 1\nlable: x", "a.yaml:2: lable: unknown key \"lable\"\n  hint: did you mean \"label\"?"),
        (
            "tiles:\n- value: 1\n- bands:\n  - {from: 1, color: gren}",
            "a.yaml:4: tiles[1].bands[0].color: unknown colour \"gren\"\n  hint: did you mean \"green\"?"
        ),
        ("value: 1\nvalue: 2", "a.yaml:2: the key \"value\" is repeated"),
        ("theme:\n  accent: #f00", "put it in quotes: \"#f00\""),
        ("bands: [{color: #f00}]\nvalue: 1", "put a colour in quotes"),
        ("label: Pump #1", "put it in quotes: \"Pump #1\""), ("label: #1 pump", "put it in quotes: \"#1 pump\""),
        ("label: {Room}", "put the placeholder in quotes: \"{Room}\""),
        ("version: 2\nfuture: 1", "document version 2 is newer"),
        ("min: 5\nmax: 5", "a.yaml:2: max: min and max are both 5"),
        ("style: {name: classic, needleWidth: -1}", "style.needleWidth: needleWidth must be from 0"),
        ("style: studio", "that is a knob's style"),
        ("value: 12abc", "\"12abc\" is not a number"), ("value: 1\n---\nvalue: 2", "second document"),
        ("", "the document is empty"),
        ("tiles: [{image: /etc/logo.png}]", "a document in memory cannot name the file"),
    ])
    func faultsHaveAPlaceACauseAndAHint(text: String, expected: String) {
        #expect(complaint { try read(text) }.contains(expected))
    }

    @Test(arguments: [
        ("-12", "−12, step 1"), ("0", "0, step 3"), ("+6", "6, step 4"), ("0.25", "-6, step 2"), ("7", "7, over range"),
    ])
    func aStepsNameComesBeforeItsPlace(value: String, expected: String) throws {
        let text = try read("{type: knob, steps: [−12, -6, 0, 6, 12], value: \(value)}").descriptions[0]
        #expect(text.hasPrefix("Knob: " + expected))
    }

    @Test func aRealCommentIsStillAComment() throws {
        let gauge = try read("label: Pump # 1 of 2\nvalue: 3 #4 was wrong").gauge
        #expect(gauge?.label == "Pump" && gauge?.value == 3)
    }

    @Test(
        arguments: [
            ("{value: $5, unit: €}", "the number is in $, but is shown in €"),
            ("{value: 5 €, target: £7}", "the number is in £, but is shown in €"),
            ("{value: 0.87, target: 90%}", "0.87 is read as 0.87%, since target is in %"),
            ("{value: $5, unit: US$}", nil), ("{value: 87, target: 90%}", nil),
        ] as [(String, String?)])
    func mixedUnitsWarn(text: String, expected: String?) throws {
        #expect(try read(text).warnings.first?.message == expected)
    }

    @Test func everyProblemIsReportedAtOnce() {
        let lines = complaint {
            try read("valu: 1\nicon: moon\ndecimals: 99\nticks: {step: 0}\nbands: [{from: 5, to: 500, color: red}]")
        }.split(separator: "\n")
        #expect(lines.filter { $0.hasPrefix("a.yaml") }.map { $0.prefix(8) } == (1...5).map { "a.yaml:\($0)" })
    }

    @Test func aTileBeatsDefaultsMapsMergeAndListsReplace() throws {
        var template = try Template(
            input(
                """
                defaults: {style: {name: classic, needleWidth: 9}, unit: A, ticks: {minor: 1}, needles: [1, 2]}
                tiles:
                  - {unit: V, style: {segmentWidth: 5}, ticks: {step: 50}, needles: [3]}
                  - {style: arc}
                """, "a.yaml"))
        try template.set("max", to: "200")
        try template.set("tiles[1].value", to: "7")
        let tiles = try #require(template.document().dashboard).tiles.compactMap(\.gauge)
        let style = try #require(tiles[0].style as? ClassicStyle)
        #expect(
            tiles[0].unit == "V" && style.needleWidth == 9 && style.segmentWidth == 5
                && tiles[0].ticks == Ticks(step: 50, minor: 1) && tiles[0].needles.count == 1)
        #expect(tiles[1].style is ArcStyle && tiles[1].value == 7 && tiles.map(\.maximumValue) == [200, 200])
    }

    @Test func coloursAndSizes() throws {
        let orange = Color(red: 1, green: 0.4, blue: 0)
        for text in ["#f60", "#FF6600ff", "rgb(255, 102, 0)", "rgb(100% 40% 0% / 1)", "hsl(24, 100%, 50%)"] {
            let color = try ColorParser.read(text)
            #expect(
                abs(color.red - orange.red) + abs(color.green - orange.green) + color.blue < 1e-9 && color.alpha == 1)
        }
        #expect(
            ["#ff", "hsl(1px 0% 0%)", "rgb(1,2)", "hsl(nan,1,1)", "#+12"].allSatisfy { ColorParser.parse($0) == nil })
        let sizes = try ["512", "512x256", "3x2in", "20pxX10px", "2.54 cm"].map { try SizeParser.size($0) }
        #expect(
            sizes.map { [$0.width.points.rounded(), $0.height?.points ?? 0] } == [
                [512, 0], [512, 256], [216, 144], [20, 10], [72, 0],
            ])
        #expect(["0", "-3", "1x2x3", "12em", "x", "nan", "1e999"].allSatisfy { (try? SizeParser.size($0)) == nil })
    }

    @Test func everyStylePropertyCanBeSetAndChangesThePicture() throws {
        let values = [
            "segmentColors": "[blue]", "orientation": "vertical", "side": "inside", "cutLine": "circle",
            "pivot": "[30, 50]", "scales": "[{max: 7}]",
            "holes": "[{diameter: 5}]", "texts": "[{text: A, at: [9, 0]}]", "startAngle": "33", "endAngle": "77",
            "width": "70", "height": "70",
        ]
        for (kind, styles) in [(Template.Kind.gauge, StyleReader.gauges), (.knob, StyleReader.knobs)] {
            for style in styles {
                var plain = Template(kind)
                for (key, value) in [("style", style.name), ("value", "40"), ("max", "100")] {
                    try plain.set(key, to: value)
                }
                #expect(style.keys.keys.count == style.listing().count)
                // Colouring needs bands to show, and has a test of its own.
                for property in style.listing() where property.name != "coloring" {
                    var changed = plain
                    let fallback =
                        property.name.lowercased().hasSuffix("color")
                        ? "#123456" : Bool(property.value).map { String(!$0) } ?? "7"
                    try changed.set("style.\(property.name)", to: values[property.name] ?? fallback)
                    #expect(
                        try Recording(changed.document().drawable).picture
                            != Recording(plain.document().drawable).picture, "\(style.name).\(property.name)")
                    for number in Fuzz.awkwardNumbers where Double(property.value.filter { $0 != "m" }) != nil {
                        try changed.set("style.\(property.name)", to: String(number))
                        do { _ = try (try? changed.document())?.drawable.png(width: 64) } catch {
                            #expect(error.kind != .rendering, "\(property.name) = \(number)")
                        }
                    }
                }
            }
        }
    }

    @Test(arguments: ["Version1", "Release2", "Release3"]) func savedFilesStillSayTheSame(release: String) throws {
        let folder = Workspace.project.appendingPathComponent("Tests/Fixtures/\(release)")
        let expected = try String(contentsOf: folder.appendingPathComponent("descriptions.txt"), encoding: .utf8)
            .components(separatedBy: "== ").dropFirst()
        #expect(expected.count >= 15)
        for entry in expected {
            let lines = entry.split(separator: "\n").map(String.init)
            let files = lines[0].split(separator: " ").map { folder.appendingPathComponent(String($0)) }
            let document =
                try files.count == 1
                ? Document(contentsOf: files[0])
                : Template(Input(contentsOf: files[0])).document(with: Table(contentsOf: files[1]))
            // Version 1 gave the change in a percentage as a percentage, which reads as a share. It is in points.
            var corrected = lines.dropFirst().map { line in
                release == "Version1"
                    ? line.replacing(/(up|down) ([0-9.]+)% from/) { "\($0.1) \($0.2) points from" } : line
            }
            if lines[0] == "weekly-report.yaml" {
                // Two sensors that fell silent together are one line, and the list ends with its coverage.
                corrected[3...4] = ["Raumtemperatur (Lager), " + corrected[4]]
                corrected.append("Für 99,7\u{A0}% des Zeitraums liegen Daten vor.")
            }
            #expect(document.descriptions == corrected && document.warnings.isEmpty)
            #expect(try document.drawable.check(.pdf).isEmpty)
        }
    }
}
