import TestSupport
import Testing

@testable import TachoTables

/// Files that were cut short, and single cells that are unlike the rest of their column.
@Suite struct DamageTests {
    @Test func aLastLineThatIsStillBeingWrittenIsLeftOut() throws {
        let contents = try readFile("half-written.csv")
        #expect(contents.summary == ["T: 182.4 182.5"] && contents.noted.contains(":4: note: the last line"))
    }

    @Test(arguments: [
        "time,b,a\nT1,7,15\nT2,8,25\nT3,9,2", "time,b,a\r\nT1,7,15\r\nT2,8,25\r\nT3,9,2",
        "time,b,a\nT1,7,15\nT2,8,25\nT3,9",
        "time,b,a\nT1,7,15\nT2,8,25\n2031-03-0", "time,b,a\n\"T1\",7,15\n\"T2\",8,25\n\"2031-03",
        "time,b,a\n1930366800,7,15\n1930366860,8,25\n193036", "time,b,a\nT1,7,15\nT2,8,25\nT3,9,2\0\0\0",
        "time,b,a\nT1,7,15\nT2,8,25\n" + String(repeating: "\0", count: 70_000),
        "{\"t\": \"T1\", \"b\": 7, \"a\": 15}\n{\"t\": \"T2\", \"b\": 8, \"a\": 25}\n{\"t\": \"T3\", \"b\": 9, \"a\": 2",
        "{\"t\": \"T1\", \"b\": 7, \"a\": 15}\n{\"t\": \"T2\", \"b\": 8, \"a\": 25}\n{\"t\": \"20",
    ])
    func everyWayOfBeingCutGivesTheWholeRows(text: String) throws {
        let contents = try read(timed(text), "t")
        #expect(contents.summary == ["b: 7 8", "a: 15 25"] && contents.notes.count >= 1 && contents.warnings.isEmpty)
    }

    @Test(arguments: [
        "time,a\nT1,25\nT2,3", "time,a\nT1,25\nT2,2\n", "time,a\nT1,2\nT2,2", "time,b,a\nT1,1,2\nT2,1,3\nT3,1,",
        "n1,a\n5,25\n6,2",
        "time,a\nT1,25\nT2,3\nThe end",
    ])
    func aWholeLastLineIsKept(text: String) throws {
        let contents = try read(timed(text))
        #expect(contents.series.last?.count == 2 && contents.notes.isEmpty)
    }

    @Test func aCutLineIsFoundWhereverTheFileIsReadInPieces() throws {
        for count in 3850...3858 {
            let text = "time,a\n" + (0..<count).map { "\(1_930_366_800 + $0),182.5\n" }.joined() + "1940000000,18"
            #expect(try read(text).series[0].count == count)
        }
    }

    @Test func aCutSampleIsLeftOutAndRowsGoOnAfterZeroBytes() throws {
        let cut = try read("a_bytes 12\nb_bytes{x=\"", "t.prom")
        #expect(cut.summary == ["a_bytes [B]: 12"] && cut.noted.contains(":2: note: the last line"))
        let hole = String(repeating: "\0", count: 500)
        #expect(try read(timed("time,a\nT1,1\n\(hole)T2,2\nT3,3\n")).summary == ["a: 1 2 3"])
    }

    @Test func aHeaderAloneIsNoRow() {
        #expect(complaint { try read("time,Pump 1 speed,Pump 2 speed\n") }.contains("no rows with numbers"))
    }

    @Test func aFewBrokenBytesLeaveAFileInUTF8() throws {
        let whole = Array(timed("time,Küche [°C],Büro [°C],note\nT1,1,2,").utf8)
        for tail in [[0xC3], [0xFF, 0x0A]] as [[UInt8]] {
            let contents = try Log([Table(Input(data: Data(whole + tail)))]).read()
            #expect(contents.summary == ["Küche [°C]: 1", "Büro [°C]: 2"] && contents.noted.contains("not UTF-8"))
        }
    }

    @Test func aFailedQueryIsAnError() throws {
        let url = Workspace.project.appendingPathComponent("Tests/Fixtures/Files/annotated.csv")
        let failure = "#datatype,string,long\n,error,reference\n,out of memory,576\n"
        #expect(try readFile("annotated.csv").summary == ["vat level: 60 61 62", "vat heat: 30 31 32"])
        for text in [try String(contentsOf: url, encoding: .utf8) + "\n" + failure, failure] {
            #expect(complaint { try read(text) }.contains("failed: out of memory"))
        }
    }

    @Test func oneCellWithTheOtherDecimalMarkIsNoted() throws {
        let contents = try read(timed("time;a\nT1;1,5\nT2;2,5\nT3;3.5\nT4;4,5\nT5;1.234\n"))
        #expect(
            contents.summary == ["a: 1.5 2.5 3.5 4.5 1234"]
                && contents.noted.contains("t.csv:4: column \"a\": note: \"3.5\""))
    }

    @Test(arguments: [
        ("Year,Month,Day,a\n2031,3,1,1\n2031,3,2,2\n2031,x,3,3\n2031,3,4,4\n", ["a: 1 2 4"]),
        ("Year,Month,a\n2031,Apr,4\n2031,Jan,1\n2031,Fbe,2\n2031,Mar,3\n", ["a: 1 3 4"]),
        (
            "Date,Time,,a\n2031-03-04,11:00,AM,1\n2031-03-04,1:00,PM,2\n2031-03-04,2:00,PM,3\n2031-03-04,3:00,XM,4\n",
            ["a: 1 2 3"]
        ),
    ])
    func oneBadPartOfATimeIsThatRowsFault(text: String, expected: [String]) throws {
        let contents = try read(text) { $0.tables[0].badRows = .skip }
        #expect(contents.summary == expected)
        #expect(contents.warnings.count == 1 && contents.period != nil)
    }
}
