import TestSupport
import Testing

@testable import TachoTables

/// A workbook of the given sheets' rows, with one shared text and the styles 1: date and time, 2: percent, 3: euros.
func workbook(_ sheets: [[UInt8]], properties: String = "") throws -> Data {
    let relations = sheets.indices.map { "<Relationship Id='r\($0)' Type='x/worksheet' Target='sheet\($0).xml'/>" }
        .joined()
    let entries = sheets.indices.map { "<sheet name='Sheet \("ABC".map(String.init)[$0])' r:id='r\($0)'/>" }.joined()
    let texts = [
        "xl/workbook.xml": "<workbook xmlns:r='r'>\(properties)<sheets>\(entries)</sheets></workbook>",
        "xl/_rels/workbook.xml.rels":
            "<Relationships>\(relations)<Relationship Type='x/styles' Target='/xl/s.xml'/><Relationship Type='x/sharedStrings' Target='t.xml'/></Relationships>",
        "xl/s.xml":
            "<s><numFmt numFmtId='164' formatCode='#,##0\\ [$€-407]'/><cellXfs><xf/><xf numFmtId='22'/><xf numFmtId='10'/><xf numFmtId='164'/></cellXfs></s>",
        "xl/t.xml": "<sst><si><r><t>val</t></r><r><t>ue</t></r><rPh><t>x</t></rPh></si></sst>",
    ]
    let parts = texts.map { ($0.key, Array($0.value.utf8)) } + sheets.enumerated().map { ("xl/sheet\($0).xml", $1) }
    return try zipped(parts)
}

/// The files as a ZIP archive that libzip has written.
private func zipped(_ files: [(name: String, bytes: [UInt8])]) throws -> Data {
    typealias Handle = OpaquePointer?
    let library = try LateLibrary("libzip", versions: [5, 4], purpose: "write a workbook", package: "libzip4")
    let open: @convention(c) (UnsafePointer<CChar>, Int32, Handle) -> Handle = try library.function("zip_open")
    let source: @convention(c) (Handle, UnsafeRawPointer?, UInt64, Int32) -> Handle =
        try library.function("zip_source_buffer")
    let add: @convention(c) (Handle, UnsafePointer<CChar>, Handle, UInt32) -> Int64 = try library.function(
        "zip_file_add")
    let close: @convention(c) (Handle) -> Int32 = try library.function("zip_close")
    let (create, freesBytes): (Int32, Int32) = (1, 1)

    let space = try Workspace()
    let archive = open(space["w.xlsx"].path, create, nil)
    for (name, bytes) in files {
        let copy = malloc(bytes.count + 1)
        copy?.copyMemory(from: bytes, byteCount: bytes.count)
        _ = add(archive, name, source(archive, copy, UInt64(bytes.count), freesBytes), 0)
    }
    let status = close(archive)
    #expect(status == 0)
    return try Data(contentsOf: space["w.xlsx"])
}

@Suite struct WorkbookTests {
    static let header: String =
        "<row r='2'><c r='B2' t='inlineStr'><is><t>the\n\"label\"</t></is></c><c t='s'><v>0</v></c></row>"

    private func sheet(_ rows: String..., properties: String = "") throws -> Table {
        let data = try workbook(
            rows.map { Array("<x:worksheet xmlns:x='x'>\($0)</x:worksheet>".utf8) }, properties: properties)
        return Table(try Input(data: data, name: "w.xlsx"))
    }

    @Test(arguments: [
        ("<c r='C5'><v>1.2340000000000002</v></c>", "1.234"),
        ("<c r='C5' s='1'><v>47911.208333333336</v></c>", "2031-03-04 05:00:00"),
        ("<c r='C5' s='2'><v>0.451</v></c>", "45.1%"), ("<c r='C5' s='3'><f>A1*2</f><v>1.234</v></c>", "1.234€"),
        ("<c r='C5' t='e'><v>#N/A</v></c>", "#N/A"), ("<c r='C5' t='b'><v>1</v></c>", "TRUE"),
        ("<c r='C5'><f>A1</f><v/></c>", "#N/A"), ("<c r='C5' t='e'><v>#REF!</v></c>", "#N/A"),
        ("<c r='C5' t='str'><v>a_x0020_b_xD83D__xDE00__x12</v></c>", "a b😀_x12"),
    ])
    func cellsReadAsTheyShow(cell: String, text: String) throws {
        let table = try sheet(Self.header + "<row r='5'>\(cell)</row>")
        #expect(try rows(of: table) == [["", "the\n\"label\"", "value"], ["", "", text]])
        var source = try table.open(wanting: ["value": 1], numeric: [])
        let row = try #require(try source.next())
        #expect(row.place.line == 5 && row.problem == nil)
        if text.hasPrefix("1.234") {
            #expect(try NumberParser.parse(row.cells[2], types: source.types)?.value == 1.234)
        }
    }

    @Test(arguments: [
        ("General", DisplayFormat.number), ("0.00E+00", .number), ("0.0\" days\"", .unit("days")),
        ("[Red]0.0%", .percent),
        ("[h]:mm", .duration),
        ("mmm\\-yy", .date(showsDay: true, showsTime: false)),
        ("[$-409]h:mm\\ AM/PM", .date(showsDay: false, showsTime: true)),
        ("_(\"$\"* #,##0_)", .unit("$")), ("[$R$-416]\\ #,##0.00", .unit("R$")), ("\"CHF \"0.00", .unit("CHF")),
        ("#,##0\\ \"kr.\"", .unit("kr")), ("0.0°\\C", .unit("°C")), ("General\" m³\"", .unit("m³")),
        ("\"Week \"0", .number),
        ("0\" units sold\"", .number), ("#,##0,\"k\"", .number), ("0.0,,\" Mio\"", .number),
        ("\"$\"0,\"k\"", .unit("$")),
        ("0.0,\" kW\"", .unit("kW", scale: 1000)), ("0.00\" €/kWh\"", .unit("€/kWh")), ("[$-409]0.0", .number),
    ])
    func formatsSayWhatANumberIs(code: String, format: DisplayFormat) { #expect(DisplayFormat(code: code) == format) }

    /// Rows of cells: a number, a formula's saved value after `=`, or text. `merged` holds ranges such as `A2:A3`.
    private func grid(_ lines: String..., merged: [String] = [], properties: String = "") throws -> Table {
        let rows = lines.map { line in
            let cells = line.split(separator: ",", omittingEmptySubsequences: false).map { cell in
                if cell.first == "=" { return "<c><f>A1</f><v>\(cell.dropFirst())</v></c>" }
                return Double(cell) != nil || cell.isEmpty
                    ? "<c><v>\(cell)</v></c>" : "<c t='str'><v>\(timed(String(cell)))</v></c>"
            }
            return "<row>\(cells.joined())</row>"
        }
        return try sheet((rows + merged.map { "<mergeCell ref='\($0)'/>" }).joined(), properties: properties)
    }

    @Test func formulasThatWereNeverCalculatedAreNoData() throws {
        let contents = try readFile("formulas.xlsx")
        #expect(contents.series.map(\.last) == [233, 8, nil] && contents.warnings.isEmpty)
        #expect(contents.noted.contains("never calculated") && contents.noted.contains("3 more"))
        let lines = ("time,given,left", "T1,=0,=0", "T2,=7,=0")
        let waiting = try grid(lines.0, lines.1, lines.2, properties: "<calcPr fullCalcOnLoad='1'/>")
        #expect(try Log([waiting]).read().summary == ["given: 0 7", "left: "])
        let calculated = try Log([grid(lines.0, lines.1, lines.2)]).read()
        #expect(calculated.summary == ["given: 0 7", "left: 0 0"] && calculated.notes.isEmpty)
    }

    @Test func aFormulasErrorIsNoData() throws {
        let contents = try readFile("error-cell.xlsx")
        #expect(contents.summary[0] == "A: 10 11 12 13 _ 4" && contents.noted.contains(":6: note: \"#DIV/0!\""))
        let saved = try read(timed("time,a\nT1,1\nT2,#VALUE!\nT3,3"))
        #expect(saved.summary == ["a: 1 _ 3"] && saved.noted.contains("#VALUE!") && saved.warnings.isEmpty)
    }

    @Test func formatsGiveUnits() throws {
        let series = try readFile("currencies.xlsx").series
        #expect(series.map(\.unit) == ["R$", "HK$", "CHF", "kr", "€", "°C", "%", "kWh", nil, "$"])
        #expect(series.allSatisfy { $0.last == 1237.5 })
        let titled = try sheet("<row><c t='str'><v>Cost (EUR)</v></c></row><row><c s='3'><v>5</v></c></row>")
        #expect(try Log([titled]).read().summary == ["Cost [EUR]: 5"])
    }

    @Test func aPlainCellAmongPerCentsIsOneToo() throws {
        let contents = try readFile("per-cent.xlsx")
        #expect(contents.summary == ["OEE [%]: 80 81 82 83"] && contents.noted.contains("read as 83%"))
        #expect(
            try read(timed("time,a\nT1,0.57\nT2,81%\nT3,82\nT4,83%\nT5,84%\nT6,5")).summary == [
                "a [%]: 57 81 82 83 84 5"
            ])
        #expect(try read(timed("time,a\nT1,0.7%\nT2,0.9%\nT3,0.8")).summary == ["a [%]: 0.7 0.9 0.8"])
        #expect(try read(timed("time,a (%)\nT1,70%\nT2,90%\nT3,0.8")).summary == ["a [%]: 70 90 0.8"])
    }

    @Test func escapesAreCharacters() throws {
        #expect(try readFile("escapes.xlsx").series.map(\.name) == ["Flow rate", "a_x0041_b", "Line break"])
    }

    @Test func mergedCellsRepeatTheFirst() throws {
        #expect(try readFile("merged-down.xlsx").summary == ["Boiler: 80 81 82", "Fridge: 4 5 6"])
        let report = try grid(
            "Plant report", "time,Boiler,,Room", ",In,Out,", "T1,5,,7", "T2,1,2,", "T3,3,4,",
            merged: ["A1:D1", "A2:A3", "B2:C2", "D2:D3", "B4:C4", "D4:D5"])
        #expect(
            try Log([report]).read().series.map { $0.points.compactMap(\.value) } == [[5, 1, 3], [5, 2, 4], [7, 7]])
        let wide = try grid(
            "label,value,", "A,5,", ",,", "B,6,", merged: ["A2:A3", "B2:XFD3", "A9:B1048576", "x", "A0:7"])
        #expect(try rows(of: wide) == [["label", "value"], ["A", "5"], ["B", "6"]])
        let units = try grid("label,value", ",kW", "A,5", merged: ["A1:A2"])
        #expect(try rows(of: units) == [["label", "value"], ["A", "5"]])
    }

    @Test(arguments: ["backslashes.xlsx", "relative-target.xlsx"])
    func partsAreFoundHoweverTheyAreNamed(name: String) throws {
        #expect(try readFile(name).summary == ["A: 10 11 12 13", "B: 20.5 21.5 22.5 23.5"])
    }

    @Test func datesMayCountFrom1904() throws {
        let table = try sheet(
            Self.header + "<row><c r='B3' s='1'><v>46449.5</v></c><c><v>7</v></c></row>",
            properties: "<workbookPr date1904='1'/>")
        #expect(try Log([table]).read().times == ["2031-03-04T12:00:00Z"])
    }

    @Test func aSheetIsChosenByNameOrNumber() throws {
        var table = try sheet(
            Self.header, Self.header + "<row><c r='C3'><v>1</v></c></row>",
            Self.header + "<row><c r='C3'><v>2</v></c></row>")
        #expect(
            try rows(of: table)[1][2] == "1"
                && table.reader().notes.map(\.hint) == ["data.sheet chooses another: \"Sheet A\", \"Sheet C\""])
        for name in ["sheet c", "3"] {
            table.sheet = name
            #expect(try rows(of: table)[1][2] == "2")
        }
        table.sheet = "Plan"
        #expect(complaint { try rows(of: table) }.contains("no sheet \"Plan\""))
    }

    /// LibreOffice opened `week.csv`, and saved it as `week.xlsx`.
    @Test func aWorkbookIsItsCSV() throws {
        let both = try ["week.csv", "week.xlsx"].map { try Log(contentsOf: fixture($0)).read() }
        #expect(both[0].series.count == 24 && both[0].summary == both[1].summary && both[0].times == both[1].times)
        #expect(both[1].warnings.isEmpty && both[1].series[0].count == 168)
    }

    @Test func otherFilesGetAMessage() throws {
        let ods =
            Array("PK\u{3}\u{4}".utf8) + [UInt8](repeating: 0, count: 26)
            + Array("mimetypeapplication/vnd.oasis.opendocument.spreadsheet".utf8)
        #expect(complaint { try Input(data: Data(ods)) }.contains(".ods"))
        #expect(complaint { try Input(data: Data([0xD0, 0xCF, 0x11, 0xE0, 0, 0])) }.contains(".xls "))
        #expect(complaint { try rows(of: Table(Input(data: workbook([[]]).prefix(200)))) }.contains("damaged"))
        #expect(
            complaint { try rows(of: Table(Input(data: workbook([Array("<!DOCTYPE a><a/>".utf8)])))) }.contains(
                "DOCTYPE"))
        #expect(complaint { try rows(of: sheet("<row r='999999999'/>")) }.contains("limit"))
    }

    @Test func aSheetThatUnpacksTooFarIsRefused() throws {
        var bytes = Array(try workbook([Array("<a/>".utf8)]))
        // In the archive's directory, the unpacked size ends 18 bytes before the name.
        let name = try #require(bytes.indices.last { bytes[$0...].starts(with: "xl/sheet0.xml".utf8) })
        bytes[name - 19] = 0x7F
        #expect(complaint { try rows(of: Table(Input(data: Data(bytes)))) }.contains("limit of 1,024 MB"))
    }
}
