import TestSupport
import Testing

@testable import TachoTables

@Suite struct InputTests {
    private func label(_ bytes: [UInt8], _ encoding: String? = nil, mark: [UInt8] = []) throws -> (
        text: String?, notes: [String]
    ) {
        let data = Data(mark + Array("label,value\n".utf8) + bytes + Array(",1".utf8))
        let input = try Input(data: data, encoding: encoding.map { try #require(TextEncoding(name: $0)) })
        let all = try rows(of: Table(input))
        #expect(all[0] == ["label", "value"])
        return (all[1][0], input.notes.map(\.description))
    }

    @Test func anyEncodingThatIconvKnowsIsRead() throws {
        #expect(try label([0x43, 0x61, 0x66, 0x8E], "mac-roman").text == "Café")
        #expect(try label([0x89, 0xB7, 0x93, 0x78], "Shift_JIS") == ("温度", []))
        #expect(
            try label([0xC6], "cp1251").text == "Ж" && label([0x80], "latin1").text == "€"
                && label([0xC3, 0xA9], "ascii").text == "é")
        #expect(try label([0x61, 0x81, 0x62]).text == "a\u{FFFD}b")
        #expect(["", "klingon", "utf-8//IGNORE"].allSatisfy { TextEncoding(name: $0) == nil })
        #expect(complaint { try label([0xE9], "utf-8") }.hasPrefix("input:2: this line is not valid UTF-8"))
    }

    @Test func aGuessedEncodingIsNoted() throws {
        let notes = try label([0xD2, 0xE5, 0xEC, 0xEF]).notes
        #expect(notes.count == 1 && ["input:2: note: ", "windows-1252", "data.encoding"].allSatisfy(notes[0].contains))
        #expect(try label([0xC3, 0xA9]).notes.isEmpty)
    }

    @Test func aByteOrderMarkIsNeverText() throws {
        #expect(try label([0xC3, 0xA9], "latin1", mark: [0xEF, 0xBB, 0xBF]).text == "é")
        #expect(try label([0xE9], "latin1", mark: [0xEF, 0xBB, 0xBF]).text == "é")
    }

    @Test(arguments: [String.Encoding.utf8, .utf16], 0..<4)
    func aCharacterMayStraddleTwoChunks(encoding: String.Encoding, shift: Int) throws {
        let long = String(repeating: "x", count: shift) + String(repeating: "😀", count: 20_000)
        let input = try Input(data: #require("label,value\r\n\(long),1".data(using: encoding)))
        #expect(try rows(of: Table(input))[1] == [long, "1"] && input.notes.isEmpty)
    }

    @Test func aStrayQuoteIsAnError() throws {
        #expect(
            complaint { try rows(of: table("label\tvalue\n\"Big\t1\nB\t2\n3\" pipe\t3", "t.tsv")) }.hasPrefix(
                "t.tsv:2: a stray quote"))
        #expect(
            try rows(of: table("label,value\n\"5\" pipe,1\n\"a\nb\" ,2")).map { $0[0] } == ["label", "5 pipe", "a\nb"])
    }

    @Test func anEmptyCellInOneColumnIsARow() throws {
        #expect(try rows(of: table("value\n1\n\"\"\n\n3")) == [["value"], ["1"], [""], ["3"]])
    }

    @Test func fullWidthFormsAreRead() throws {
        #expect(try NumberParser.parse("－１２．５％").map { [$0.value.typed, $0.symbol] } == ["-12.5", "%"])
        #expect("Ｖａｌｕｅ".columnKey == "value" && NumberParser.isNoData("Ｎ／Ａ"))
        #expect(Node.Entry("ｍａｘ", Node(.null, at: Place(source: "a"))).folded == "max")
    }

    @Test func aFenceIsTakenOffAndLinesKeepTheirNumbers() throws {
        let document = try table("\n```yaml\r\nvalue: 5\r\n```\r\n", "a").input
        #expect(
            try document.format == .yaml
                && String(decoding: document.documentBytes(), as: UTF8.self) == "\n\nvalue: 5\n")
        #expect(complaint { try rows(of: table("```\nlabel,value\na,1,2\n```")) }.hasPrefix("t.csv:3: "))
        #expect(try rows(of: table("~~~json\n[{\"value\": 1}]\n~~~", "t.json")) == [["value"], ["1"]])
    }

    @Test(arguments: [
        ("value: 5\nbands: [\n{to: 3},\n]", InputFormat.yaml), ("tiles:\n- value: 1", .yaml),
        ("Station: Ridge\nlabel,value\na,1", .csv),
        ("Title: x\nvalue\n1", .csv), ("up{job=\"a\"} 1", .prometheus), ("value 1\n2 3", .csv),
        ("{\"a\": 1}\n{\"a\": 2}", .jsonl),
    ])
    func theFormatShowsInTheFirstLines(text: String, format: InputFormat) throws {
        #expect(try table(text, "a").input.format == format)
    }

    @Test func aPathLeadsWhereTheSystemTakesIt() throws {
        let space = try Workspace()
        try space.run(
            "mkdir -p a/b; ln -s a/b p; echo 'value\n1' >a/t.csv; echo 'value\n2' >t.csv; cp a/t.csv $'caf\\xe9.csv'")
        let path = space.folder.path + "/p/../t.csv"
        for input in [try Input(path: path), try Input(contentsOf: URL(fileURLWithPath: path))] {
            #expect(try rows(of: Table(input))[1] == ["1"])
            let beside = URL(fileURLWithPath: "t.csv", relativeTo: input.folder)
            #expect(FileIdentity(path: beside.unresolvedPath) == input.source.identity)
        }
        let name = String(
            systemPath: (Array((space.folder.path + "/caf").utf8) + [0xE9] + Array(".csv\0".utf8)).map {
                CChar(truncatingIfNeeded: $0)
            })
        #expect(try rows(of: Table(Input(path: name)))[1] == ["1"])
    }

    @Test func aPipeThatDoesNotBlockIsWaitedFor() throws {
        let pipe = Pipe()
        let descriptor = pipe.fileHandleForReading.fileDescriptor
        #expect(fcntl(descriptor, F_SETFL, O_NONBLOCK) == 0)
        Thread.detachNewThread {
            Thread.sleep(forTimeInterval: 0.05)
            pipe.fileHandleForWriting.write(Data("value\n1".utf8))
            try? pipe.fileHandleForWriting.close()
        }
        #expect(try ByteSource.reading(descriptor, name: "pipe", limit: nil).count == 7)
    }
}

@Suite struct JSONTests {
    private func inside(_ text: String, _ path: String) throws -> Table {
        var table = try table(text, "t.json")
        table.records = path
        return table
    }

    @Test func anObjectIsOneRow() throws {
        let object = try table(#"{"outdoor": {"temp": 4.5}, "rooms": [{"co2": 600}, {"co2": 900}]}"#, "t.json")
        let all = try rows(of: object)
        let cells = Dictionary(uniqueKeysWithValues: zip(all[0], all[1]))
        #expect(all.count == 2 && cells["outdoor.temp"] == "4.5" && cells["rooms[1].co2"] == "900")
        #expect(try Log([object]).read().summary == ["outdoor.temp: 4.5", "rooms[0].co2: 600", "rooms[1].co2: 900"])
        #expect(
            try rows(of: table(#"[{"a": {"b": 1, "c": 2}}]"#, "t.json"), wanting: ["a.c"]) == [
                ["a", "a.c"], [nil, "2"],
            ])
    }

    @Test func recordsAreFoundByTheirPath() throws {
        let text =
            #"{"n": "]", "runs": [0, {"rows": [{"value": 1}, {"value": 2}]}], "hourly": {"time": ["2031-03-04T05:00", "2031-03-04T06:00"], "id": 7, "temp": [1.5, null]}}"#
        #expect(try rows(of: inside(text, "runs[1].rows")) == [["value"], ["1"], ["2"]])
        #expect(
            try rows(of: inside(text, "hourly")) == [
                ["time", "temp"], ["2031-03-04T05:00", "1.5"], ["2031-03-04T06:00", nil],
            ])
        #expect(try Log([inside(text, "hourly")]).read().summary == ["temp: 1.5 _"])
        #expect(complaint { try rows(of: inside(text, "hourlx")) }.contains("did you mean \"hourly\"?"))
        #expect(
            complaint { try rows(of: inside(#"{"a": [1], "b": [1, 2]}"#, ".")) }.contains("\"a\" is shorter than \"b\"")
        )
    }

    @Test func keysMayDifferOnlyInCase() throws {
        let text = "{\"t\": 1930366800, \"T\": 21}\n{\"T\": 22, \"t\": 1930366860}"
        #expect(try rows(of: table(text, "t.jsonl")) == [["t", "T"], ["1930366800", "21"], ["1930366860", "22"]])
        #expect(try read(text, "t.jsonl").summary == ["T: 21 22"])
    }

    @Test(arguments: [
        "{\"a\": 1}\n{\"a\": \n{\"a\": 3}", "{\"a\": 1}\n{\"a\": \"x\n{\"a\": 3}",
        "[{\"a\": 1},\n{\"a\": [x]},\n{\"a\": 3}]",
    ])
    func aBrokenRowIsOnlyItsOwnFault(text: String) throws {
        let contents = try read(text, "t.json") { $0.tables[0].badRows = .skip }
        #expect(contents.summary == ["a: 1 3"] && contents.warnings.map(\.place?.line) == [2])
    }

    @Test func aCommentThatNeverEndsIsNotReadAgainForEachRow() throws {
        let text = "{\"a\": 1}\n" + String(repeating: "{\"a\": /*\n", count: 1500)
        #expect(
            complaint { try read(text, "t.jsonl") { $0.tables[0].badRows = .skip } }
                == "t.jsonl:2: a comment is not closed")
    }

    @Test func aTableIsOpenedOnceForEachOfItsSettings() throws {
        let first = try table("title\na,b\n1,2")
        var copy = first
        copy.columnsByKey = ["value": "a"]
        #expect(try first.reader() === copy.reader())
        copy.skipRows = 2
        #expect(try rows(of: copy) == [["1", "2"]] && rows(of: first) == [["a", "b"], ["1", "2"]])
    }

    @Test func aLateRowOfAnotherShapeBringsItsColumns() throws {
        let text = #"{"a": 1}"# + "\n" + #"{"a": "x"}"# + "\n" + #"{"a": []}"# + "\n" + #"{"a": {"b": 2}, "c": {}}"#
        #expect(try rows(of: table(text, "t.jsonl"), wanting: ["a.b"])[0] == ["a", "c", "a.b"])
    }

    @Test func aRowHoldsOnlyItsOwnKeys() throws {
        var source = try table((0..<3000).map { "{\"k\($0)\": 1}" }.joined(separator: "\n"), "t.jsonl").open(
            wanting: [:], numeric: [])
        let row = try #require(try source.next())
        #expect(row.cells.count == 3000 && row.cells.written.count == 1 && row.cells[2999].isNull)
    }

    @Test func aBareNumberNeverHasADecimalComma() throws {
        var source = try table(#"[{"a": 1.234, "b": "1.234", "c": "2,5"}]"#, "t.json").open(wanting: [:], numeric: [])
        let cells = try #require(try source.next()).cells
        #expect(try cells.map { try NumberParser.parse($0, types: source.types)?.value } == [1.234, 1234, 2.5])
    }
}
