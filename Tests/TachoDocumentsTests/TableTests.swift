import TestSupport
import Testing

@testable import TachoDocuments

@Suite struct TableTests {
    private func gauges(
        _ text: String, _ name: String = "t.csv", template: Template = Template(),
        _ change: (inout Table) -> Void = { _ in }
    ) throws -> [Gauge] {
        var table = Table(try input(text, name))
        change(&table)
        return try template.document(with: table).dashboard?.tiles.compactMap(\.gauge) ?? []
    }

    private func template(_ yaml: String) throws -> Template { try Template(input(yaml, "a.yaml")) }

    @Test(
        arguments: [
            ("87%", 87, "%"), ("$1,200", 1200, "$"), ("1 200 €", 1200, "€"), ("(300)", -300, nil), ("−5", -5, nil),
            ("1,5", 1.5, nil), ("1.234,5", 1234.5, nil),
            ("1'234.5", 1234.5, nil), ("-$5", -5, "$"), ("($1,200.50)", -1200.5, "$"), ("1,5E+03", 1500, nil),
            ("12,34,567", 1_234_567, nil), ("+.5", 0.5, nil), (" $ -   ", 0, "$"), ("- €", 0, "€"),
        ] as [(String, Double, String?)])
    func numbersAsPeopleWriteThem(cell: String, value: Double, unit: String?) throws {
        let gauge = try gauges("label;value\na;\(cell)")[0]
        #expect(gauge.value == value && gauge.unit == unit)
    }

    @Test(arguments: [
        "3rd", "12 kg 3", "1,2,3", "1.2.3", "0x10", "--5", "inf", "1e999", "5%%", "12:30", "1 2", "(-3)",
    ])
    func anythingElseIsAnErrorWithItsPlace(cell: String) {
        #expect(
            complaint { try gauges("label;value\na;1\nb;\(cell)") }.hasPrefix(
                "t.csv:3: column \"value\": \"\(cell)\" is not a number"))
    }

    @Test func clearCellsSettleTheDecimalMark() throws {
        #expect(
            try gauges("value;max\n1,234;2,5")[0].value == 1.234 && gauges("value;max\n1,234;2000.5")[0].value == 1234)
        #expect(
            try gauges("value,label\n1.234,a")[0].value == 1.234 && gauges("value\n1,5\n2").map(\.value) == [1.5, 2])
        for text in [
            "value;label\n1,234;1.10", "value;label\n1.234;a", "value,label\n\"1,234\",a", "value,label\n€1.234,a",
        ] {
            #expect(complaint { try gauges(text) }.contains("data.decimal"))
        }
        #expect(try gauges("value;label\n1.234;a") { $0.decimalMark = .comma }[0].value == 1234)
    }

    @Test(arguments: [String.Encoding.utf8, .utf16, .utf16BigEndian, .utf32, .windowsCP1252], ["\n", "\r\n", "\r"])
    func aGermanExportIsTheCleanFile(encoding: String.Encoding, end: String) throws {
        let text = [
            "Schichtbericht, Werk 2;;", "Stand:;25.12.2026;", ";;", "Messstelle;Wert;Einheit", "Kessel Süd;1.072,5;°C",
            "", "\"Preis; netto\";3,25;€", ";;",
        ].joined(separator: end)
        var table = Table(try Input(data: #require(text.data(using: encoding))))
        table.columnsByKey = ["label": "Messstelle", "value": "Wert", "unit": "Einheit"]
        let clean = try Template().document(
            with: Table(input("label,value,unit\nKessel Süd,1072.5,°C\nPreis; netto,3.25,€", "t.csv")))
        #expect(try Template().document(with: table).drawable.pdf() == clean.drawable.pdf())
    }

    @Test(arguments: [
        ("\u{FEFF}sep=|\nLABEL| Value \n\"a \"\"b\"\"\"|1\nc|", "t.csv"),
        ("label\tvalue\na \"b\"\t1\nlabel\tvalue\nc\tN/A\n", "t.tsv"),
        ("{\"label\": \"a \\\"b\\\"\", \"value\": 1}\n\n{\"Label\": \"c\"}", "t.json"),
        ("[ // rows\n{\"label\": \"a \\\"b\\\"\",\n\"value\": \"1\"}, {\"label\": \"c\", \"value\": null},]", "t.json"),
    ])
    func everyKindOfTableGivesTheSameRows(text: String, name: String) throws {
        let rows = try gauges(text, name, template: template("value: 50"))
        #expect(rows.map(\.label) == ["a \"b\"", "c"] && rows.map(\.value) == [1, nil])
    }

    @Test func aFlagBeatsAColumnWhichBeatsTheDocument() throws {
        var template = try template("{unit: V, max: 7, label: Default}")
        try template.set("unit", to: "A", source: "--unit")
        let document = try template.document(
            with: Table(input("value,unit,max,label,bands\n1,W,9,,0:5:red:low|5:9:green", "t.csv")))
        let gauge = try #require(document.dashboard?.tiles[0].gauge)
        #expect(
            gauge.unit == "A" && gauge.maximumValue == 9 && gauge.label == "Default"
                && gauge.bands.map(\.name) == ["low", nil])
        #expect(
            document.warnings.map(\.description) == ["--unit: warning: this wins over the column \"unit\" of t.csv"])
    }

    @Test func placeholdersTakeOnlyTheirOwnColumnsAndNeverScanCells() throws {
        let gauge = try gauges(
            "Room,Temp,max\n{Temp},21,5", template: template("{value: '{temp}', label: '{{{row}}} {Room}'}"))[0]
        #expect(gauge.label == "{1} {Temp}" && gauge.value == 21 && gauge.maximumValue == nil)
        #expect(
            complaint { try gauges("Room,Temp\na,1", template: template("value: '{Tmp}'")) }.contains(
                "no column \"tmp\"; its columns are \"Room\", \"Temp\""))
    }

    @Test(arguments: [
        ("a,b\nx,y", "data.map.value: COLUMN"),
        ("label,value\n", "no rows; its columns are"), ("", "the table is empty"),
        ("label,value\na,1,5", "t.csv:2: the row has more cells"), ("label,value\n\"a,1\nb,2", "t.csv:2: a quote"),
        ("value,Value\n1,2", "two columns"),
    ])
    func brokenTablesSayWhy(text: String, expected: String) {
        #expect(complaint { try gauges(text) }.contains(expected))
    }

    @Test func aRowOfUnitsIsSkippedAndOneOfTotalsWarns() throws {
        let document = try Template().document(with: Table(input("label,value\n,[bar]\na,1\nTotal,1", "t.csv")))
        #expect(document.descriptions.count == 2 && document.warnings.map(\.place?.line) == [4])
    }

    @Test(arguments: [
        "label,value,max\nA,12 kW,50 kW\nB,20kW,50", "label,value (kW),max [kW]\nA,12,50\nB,20,50",
        "label,value,max\n,kW,kW\nA,12,50\nB,20,50", "Plant 2\nlabel;value;max\n-;kW;\nA;12,0;50\nB;20;50",
        "label;value;max\nA;12,000 kW;50\nB;20,0 kW;50",
    ])
    func aUnitMayStandInACellATitleOrARowOfUnits(text: String) throws {
        let rows = try gauges(text, template: template("data: {as: rows}"))
        #expect(rows.map(\.label) == ["A", "B"] && rows.map(\.value) == [12, 20])
        #expect(rows.allSatisfy { $0.unit == "kW" && $0.maximumValue == 50 })
    }

    @Test func aColumnIsFoundWithoutItsUnitOnlyWhereItsTitleDoesNotServe() throws {
        let mapped = try gauges(#"[{"Power (kW)": 12}]"#, "t.json") { $0.columnsByKey = ["value": "Power"] }[0]
        #expect(mapped.value == 12 && mapped.unit == "kW")
        #expect(try gauges("Power (kW)\n12", template: template("value: '{power}'"))[0].unit == "kW")
        #expect(try gauges("value,max (kW)\n12,50")[0].maximumValue == nil)
        // With no column titled "value", it is a log.
        #expect(try gauges("time,value (kW)\n2031-03-04,1\n2031-03-05,2").map(\.value) == [2])
    }

    @Test(arguments: ["value,max\n12 kW,1 MW", "value,unit\n12 kW,W", "value,max\nW,kW\n12,50"])
    func numbersInTwoUnitsWarn(text: String) throws {
        let warnings = try Template().document(with: Table(input(text, "t.csv"))).warnings
        #expect(warnings.contains { $0.message.contains(", but is shown in ") })
    }

    @Test func aRowWithANameIsNoRowOfUnits() {
        #expect(complaint { try gauges("label,value\nPump,kW\nB,3") }.contains("\"kW\" is not a number"))
    }

    @Test func aPivotTablesBlankRowIsNotARowOfUnits() throws {
        #expect(try gauges("label,value\n(blank),\na,1").map(\.label) == ["(blank)", "a"])
    }

    @Test func rowsInOneUnitShareAScale() throws {
        let rows = try gauges("value,unit,max\n150,kW,\n1900,kW,\n20,kW,50\n7,bar,\n140,%,\n60,%,")
        func ends(_ rows: [Gauge]) throws -> [Double] { try rows.map { try $0.resolvedScale().maximum } }
        #expect(try ends(rows) == [2000, 2000, 50, 100, 150, 100])
        #expect(try ends(gauges("value\n150\n450")) == [500, 500])
        #expect(try ends(gauges("value\n4\n90000")) == [100, 100_000])
    }

    @Test func badRowsCanBeSkippedOrBlanked() throws {
        let text = "label,value,min,max\na,1,0,9\nb,oops,0,9\nc,3,9,9"
        #expect(try gauges(text) { $0.badRows = .skip }.map(\.label) == ["a"])
        let blanked = try gauges(text) { $0.badRows = .blank }
        #expect(blanked.map(\.label) == ["a", "b", "c"] && blanked.map(\.value) == [1, nil, nil])
    }

    @Test func rowsFeedTilesByID() throws {
        let board = try template("tiles: [{id: a, value: 99}, {id: b, value: 99}, {value: 99}]")
        let text = "id,value\na,5\nz,1\na,2\na,7\na,4"
        #expect(complaint { try gauges(text, template: board) }.contains("t.csv:4: the id \"a\" is also on line 2"))
        for (pick, value) in zip(Table.Pick.allCases, [5.0, 4, 2, 7]) {
            #expect(try gauges(text, template: board) { $0.pick = pick }.map(\.value) == [value, nil, 99])
        }
        #expect(
            try board.document(with: Table(input("id,value\nz,1", "t.csv"))).warnings.map(\.message) == [
                "no tile has the id \"z\""
            ])
    }

    @Test func aDashboardWithPlaceholdersRepeats() throws {
        let report = try template("{title: '{Name}', tiles: [{value: '{X}'}]}").document(
            with: Table(input("Name,X\na,1\nb,2", "t.csv"))
        ).report
        #expect(
            report?.dashboards.map(\.title) == ["a", "b"]
                && report?.dashboards.map { $0.tiles[0].gauge?.value } == [1, 2])
    }

    @Test func aCellIsOneHarmlessFileName() throws {
        let space = try Workspace()
        let table = Table(
            try input(
                "label,value\n../../up,1\n-rf,2\n,3\na/b,4\na:b,5\nbad,x\n\(String(repeating: "é", count: 300)),6",
                "t.csv"))
        var problems: [String] = []
        let summary = try RowFiles(Template(), table: table, name: space.folder.path + "/{label}.svg").write {
            diagnostics, _ in problems += diagnostics.map(\.description)
        }
        #expect(
            summary.written == 5 && summary.failed == 2
                && space.names().prefix(4) == ["_._.._up.svg", "_.svg", "_rf.svg", "a_b.svg"])
        #expect(problems[0].hasPrefix("t.csv:6: this row and the one on line 5 would both write"))
    }
}
