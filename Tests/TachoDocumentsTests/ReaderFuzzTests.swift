import TestSupport
import Testing

@testable import TachoDocuments

@Suite struct ReaderFuzzTests {
    private let tokens = [
        "{", "}", "[", "]", "\"", "'", ",", ";", ":", "\n", "\r", "\t", "- ", "&a ", "*a", "<<: ", "#", "null", "\\u",
        "/*", "//", "{row}", "|", "\u{0}", "é", "\u{202E}", "%", "(", "e9",
    ]

    private func sample(_ name: String) throws -> String {
        try String(contentsOf: Workspace.project.appendingPathComponent("Samples/" + name), encoding: .utf8)
    }

    /// A failure must be a placed diagnostic or a bad value, and a success must be drawable.
    private func exercise(_ seed: Int, draws: Bool, _ read: () throws -> Document) {
        do {
            let document = try read()
            guard draws else { return }
            var options = RenderOptions(width: 96)
            if seed % 4 == 0 { options.palette = Palette.builtIn[seed / 4 % Palette.builtIn.count].palette }
            #expect(try !document.drawable.data(.png, options: options).isEmpty)
            #expect(try TextAudit(of: document, width: seed % 2 == 0 ? 96 : 300).unsaid == [], "seed \(seed)")
        } catch let error as DocumentError {
            #expect(error.diagnostics.contains { $0.isError && !$0.message.isEmpty }, "seed \(seed)")
        } catch {
            #expect((error as? TachoError).map { $0.kind != .rendering } == true, "seed \(seed): \(error)")
        }
    }

    @Test func fuzzedDocuments() throws {
        let json =
            "{\"value\": 5, \"style\": {\"name\": \"arc\", \"endAngle\": 90}, \"scale\": {\"power\": 2}, \"needles\": [1], \"label\": \"\\u00e9\"}"
        let seeds =
            try ["ammeter", "battery", "compass", "vu-meter", "switch", "tachometer", "servers"].map {
                try sample($0 + ".yaml")
            } + [json, json]
            + ["band-names", "curved-text", "cyclic-fill", "second-track", "unit-dropped"].map {
                try String(contentsOf: Workspace.drawingFixture($0 + ".yaml"), encoding: .utf8)
            }
            + ["stat", "dial", "classic"].map {
                "{style: \($0), value: 20, min: 0, max: 360, scale: cyclic, target: 15, previous: 350, history: [-10, 20, null, 380], bands: ['340:10:critical']}"
            }
        for (seed, var fuzz) in Fuzz.inputs(1500) {
            let text = fuzz.pick(seeds)
            let bytes = fuzz.mutate(text, tokens: tokens)
            exercise(seed, draws: fuzz.chance(0.5)) {
                try Template(Input(data: Data(bytes), format: text == json ? .json : .yaml)).document()
            }
        }
    }

    @Test func fuzzedChartsTablesAndSignatures() throws {
        let rows = (0..<60).map { (hour: Int) -> String in
            "\(1_930_003_200 + hour * 7200),\(hour % 17 == 9 ? "" : String(hour % 7 - 2)),\(100 + hour * 3),\(["idle", "run", "stop"][hour / 5 % 3])\n"
        }
        let log = "time,a (kW),meter (kWh),mode\n" + rows.joined()
        let tiles = [
            "{type: chart, series: [a, {name: meter, color: red, dashes: true, below: true}], form: area, legend: [min, total]}",
            "{type: chart, series: '*', per: day, reduce: max, stack: true, compare: previous, form: bars, span: 1}",
            "{type: chart, series: [mode, a], form: states, bands: ['1:3:warning']}",
            "{type: chart, series: a, scale: log, target: 2}",
            "{type: chart, series: a, form: steps, stack: true, compare: previous, min: 9, max: -3, bands: [{from: 1, color: critical, during: mon}]}",
            "{type: table, series: a, per: hour, figures: [min, {reduce: time, while: above 1, bar: true}], compare: previous}",
            "{type: table, series: [mode, '*'], decimals: 2, bands: ['0:2:good']}, alarms",
            "{type: table, columns: [a, {name: b, unit: '%', bar: true, max: 9}], rows: [[x, 1], ['', -2e9]]}",
            "{heading: H, columns: 3}, {type: signature, lines: [A, B, C, D, E], span: 1}",
        ]
        let pages = [
            "title: T", "fit: page", "data: {last: 2d}", "page: a6, textScale: 2", "theme: print, language: ja",
            "columns: 9",
        ]
        for (seed, var fuzz) in Fuzz.inputs(300) {
            let text = "{\(fuzz.pick(pages)), tiles: [\(fuzz.pick(tiles)), \(fuzz.pick(tiles))]}"
            let bytes = fuzz.chance(0.5) ? fuzz.mutate(text, tokens: tokens) : Array(text.utf8)
            let data = fuzz.chance(0.5) ? fuzz.mutate(log, tokens: tokens) : Array(log.utf8)
            exercise(seed, draws: true) {
                try Template(Input(data: Data(bytes), format: .yaml)).document(with: Table(Input(data: Data(data))))
            }
        }
    }

    @Test func fuzzedTables() throws {
        let seeds = try [
            sample("readings.csv"), sample("servers.jsonl"), "sep=;\nTitle\nvalue;max\n1.234,5;2.000\n(3);5",
            "[{\"value\": 1}, /* x */ {\"value\": \"2,5\"}]",
        ]
        for (seed, var fuzz) in Fuzz.inputs(1500) {
            let bytes = fuzz.mutate(fuzz.pick(seeds), tokens: tokens)
            exercise(seed, draws: fuzz.chance(0.05)) {
                var table = Table(try Input(data: Data(bytes)))
                table.badRows = fuzz.pick(Table.BadRows.allCases)
                return try Template().document(with: table)
            }
        }
    }

    @Test func fuzzedColoursSizesAndNumbers() throws {
        for (seed, var fuzz) in Fuzz.inputs(5000) {
            let start = fuzz.pick([
                "#a1b2c3d4", "hsla(24deg, 100%, 50%, 0.5)", "rgb(1 2 3)", "210x297mm", "3.5in", "($1,234.50)",
                "1 200,5e3 €",
            ])
            let text = String(decoding: fuzz.mutate(start, tokens: tokens), as: UTF8.self)
            // Channels read back as themselves, and nothing else passes for a colour.
            let channels = (0..<3).map { _ in Int(fuzz.next() % 256) }
            let written = channels.map { String(format: "%02x", $0) }.joined()
            let expected = Color(
                red: Double(channels[0]) / 255, green: Double(channels[1]) / 255, blue: Double(channels[2]) / 255)
            #expect(ColorParser.parse("#" + written) == expected, "seed \(seed)")
            #expect(
                ColorParser.parse("rgb(\(channels.map(String.init).joined(separator: " ")))") == expected,
                "seed \(seed)")
            if ColorParser.parse(text) != nil {
                let name = text.trimmed.lowercased()
                #expect(
                    ["#", "rgb", "hsl"].contains(where: name.hasPrefix) || ColorParser.names.contains(name),
                    "seed \(seed)")
            }
            #expect((try? SizeParser.size(text)).map { $0.width.points > 0 } != false, "seed \(seed)")
            #expect((try? NumberParser.parse(text))?.value.isFinite != false, "seed \(seed)")
            // Whatever is written plainly reads back as itself.
            let number = Double(bitPattern: fuzz.next())
            if number.isFinite { #expect(try NumberParser.parse(String(number))?.value == number, "seed \(seed)") }
        }
    }
}
