import TachoDocuments
import TestSupport
import Testing

/// Tables as people keep them, given to the command with no more words than a newcomer would type.
@Suite struct OrdinaryFileTests {
    let space: Workspace

    init() throws {
        space = try Workspace()
        try space.run("cp '\(Workspace.project.path)'/Tests/Fixtures/Files/* .")
    }

    /// The name and reading of each instrument, and its target, from a strict run.
    private func described(_ call: String) throws -> (readings: [String], notes: String) {
        let result = try space.shell("tacho describe --strict \(call)")
        #expect(result.status == 0, "\(result.errors)")
        let readings = result.output.split(separator: "\n").filter { !$0.contains("Worth a look") }.map { line in
            let target = line.components(separatedBy: "; ").first { $0.hasPrefix("target ") }?.trimmingCharacters(in: [
                "."
            ])
            return line.components(separatedBy: ", on a scale")[0] + (target.map { ", " + $0 } ?? "")
        }
        return (readings, result.errors)
    }

    @Test(arguments: [
        ("time-value.csv", ["value: 24.5"]),
        (
            "metric-value.csv --decimals 3 --where Value!=184000",
            ["Tickets closed: 412.000", "Open cases: 37.000", "Return rate: 0.083"]
        ),
        (
            "months-across.csv",
            ["On-time delivery %: 94, target 95", "Complaints: 8, target 10", "Orders: 512, target 500"]
        ),
        ("months-across.csv --series Orders", ["Orders: 512, target 500"]),
        ("months-merged.xlsx", ["Yield: 93, target 90", "Scrap: 4, target 5", "Output: 690, target 700"]),
        ("months-merged.xlsx --where KPI=Scrap", ["Scrap: 4, target 5"]),
        ("wrapped.json", ["Average: 6 Count"]), ("parallel.json", ["soil: 10.7 °C"]),
        ("durations.csv", ["value: 3 d 4 h 20 min"]), ("durations.xlsx", ["a: 1 d 12 h", "b: 1 min 26 s"]),
        ("durations.csv --as rows", Array(repeating: "Gauge: 3 d 4 h", count: 3)),
        ("unit-in-cell.csv", ["A: 12 kW", "B: 20 kW"]),
        ("unavailable.csv --as series", ["A: no data", "B: 20", "C: 30"]),
        ("time-zero.csv --stale-after 1h", ["A: 77.5", "B: no data"]),
        ("validity.csv --where Validity=1 --reduce max", ["Brine: −7", "Room: 8"]),
        ("pace.csv --map value=Pace --as rows --where Pace=5:25", ["Gauge: 5 min 25 s"]),
        ("pace.csv --series Pace --duration-format h:mm", ["Pace: 5 h 25 min"]),
    ])
    func filesAreDrawnAsTheyWereMeant(call: String, expected: [String]) throws {
        #expect(try described(call).readings == expected)
    }

    @Test(arguments: [
        ("time-value.csv --as rows", 60), ("time-value.csv --map value=value", 60),
        ("time-value.csv --set 'caption={time}'", 60), ("dial.yaml --data time-value.csv", 60),
        ("months-across.csv --series '* Jan'", 3),
        ("dial.yaml --data months-across.csv", 15),
    ])
    func callsThatSayWhatTheyWantKeepTheirTiles(call: String, count: Int) throws {
        try space.write("style: dial", to: "dial.yaml")
        #expect(try described(call).readings.count == count)
    }

    @Test func onlyAColumnOfNamesGivesTitles() throws {
        let tables = [
            ",value\nA,1\nB,2\n": ["A: 1", "B: 2"],
            "time,what,value,status\n2031-03-04,Gas,1,ok\n2031-03-05,Oil,2,ok\n": ["Gas: 1", "Oil: 2"],
            "value,unit,remark\n1,kW,new\n2,kW,old\n": ["Gauge: 1 kW", "Gauge: 2 kW"],
            "site,what,value\nEast,Gas,1\nWest,Oil,2\n": ["Gauge: 1", "Gauge: 2"],
        ]
        for (text, expected) in tables {
            try space.write(text, to: "t.csv")
            #expect(try described("t.csv").readings == expected)
        }
    }

    @Test func aRowOfAveragesIsDrawnWithANote() throws {
        let (readings, notes) = try described("average.csv")
        #expect(
            readings == ["A: 10", "B: 20", "Average: 15"]
                && notes.contains("average.csv:4: note: this looks like a row of averages"))
    }

    @Test func aTextTileTakesACellThatItsSeriesAgreeOn() throws {
        #expect(
            try space.run("tacho render two-files.yaml --strict -o a.pdf; pdftotext a.pdf -").contains("Bins: Paper."))
    }

    @Test func conditionsAreAKeyToo() throws {
        try space.write("{data: {file: validity.csv, where: [Validity!=0, VarName=Room]}, reduce: max}", to: "a.yaml")
        #expect(try described("a.yaml").readings == ["Room: 8"])
        #expect(try space.shell("tacho check validity.csv --where Validity").errors.contains("expected COLUMN=VALUE"))
        #expect(
            try space.shell("tacho check average.csv --where label=Z").errors.contains("no row of average.csv matches"))
    }

    @Test(arguments: [
        #"{"count": 2, "data": [{"label": "A", "value": 1}, {"label": "B", "value": 2}]}"#,
        #"{"@context": "x", "value": [{"label": "A", "value": 1}, {"label": "B", "value": 2}]}"#,
        #"{"id": 7, "title": "x", "result": {"items": [{"label": "A", "value": 1}, {"label": "B", "value": 2}]}}"#,
        #"{"results": [{"rows": [{"label": "A", "value": 1}, {"label": "B", "value": 2}]}]}"#,
        #"{"table": {"label": ["A", "B"], "value": [1, 2]}}"#, #"{"label": ["A", "B"], "value": [1, 2]}"#,
        #"{"A": 1, "B": 2}"#,
        #"{"label": {"0": "A", "1": "B"}, "value": {"0": 1, "1": 2}}"#,
        #"{"columns": ["label", "value"], "data": [["A", 1], ["B", 2]]}"#,
        #"{"2031-03-05": {"A": 1, "B": 2}, "2031-03-04": {"A": 7, "B": 8}}"#,
        #"{"meta": {"v": 2}, "daily": {"2031-03-04": {"A": 7, "B": 8}, "2031-03-05": {"A": 1, "B": 2}}}"#,
        #"{"A": {"1930366800000": 7, "1930366860000": 1}, "B": {"1930366800000": 8, "1930366860000": 2}}"#,
        #"{"columns": ["A", "B"], "index": ["2031-03-05", "2031-03-04"], "data": [[1, 2], [7, 8]]}"#,
        #"{"series": [{"columns": ["time", "A", "B"], "values": [["2031-03-04", 7, 8], ["2031-03-05", 1, 2]]}]}"#,
    ])
    func anObjectThatIsNoDocumentIsData(text: String) throws {
        try space.write(text, to: "a.json")
        #expect(try described("a.json").readings == ["A: 1", "B: 2"])
    }

    @Test(arguments: [
        (#"{"title": "x", "tilez": [{"value": 1}, {"value": 2}]}"#, "unknown key \"tilez\""),
        (#"{"value": 5, "zones": [{"from": 1}, {"from": 2}]}"#, "unknown key \"zones\""),
        (#"{"vaule": 5}"#, "did you mean \"value\""),
        (#"{"lable": "x", "history": [{"value": 1}, {"value": 2}]}"#, "did you mean \"label\""),
        (#"{"label": "x", "max": 5, "colour": 3}"#, "unknown key"),
        (
            #"{"hourly": [{"t": 1}, {"t": 2}], "daily": {"a": [1], "b": [2]}}"#,
            "--records \"hourly\" or \"daily\" or \".\""
        ),
    ])
    func otherJSONIsAnErrorThatSaysWhatToDo(text: String, message: String) throws {
        try space.write(text, to: "a.json")
        let result = try space.shell("tacho check a.json")
        #expect(result.status == 1 && result.errors.contains(message), "\(result.errors)")
    }

    @Test func numberedKeysWithNoNamesBesideThemAreNoRows() throws {
        try space.write(#"{"fans": {"0": 900, "1": 950}}"#, to: "a.json")
        #expect(try described("a.json").readings == ["fans.0: 900", "fans.1: 950"])
    }

    @Test func aDurationHasTheUnitsThatItsScaleShows() throws {
        try space.write("time,uptime\n2031-03-04 05:00,3d4h\n2031-03-04 05:05,3d4h5m\n", to: "a.csv")
        #expect(try described("a.csv").readings == ["uptime: 3 d 4 h 5 min"])
    }

    @Test func aFormulasErrorInARowIsNoData() throws {
        try space.write("label,value,target\nA,#DIV/0!,3\nB,2,#REF!\n", to: "a.csv")
        let (readings, notes) = try described("a.csv")
        #expect(
            readings == ["A: no data, target 3", "B: 2"]
                && notes.contains("a.csv:3: column \"target\": note: \"#REF!\""))
    }

    @Test func readingsThatAreNotDrawnAreNoted() throws {
        try space.write("label,value,rain,No,\nA,1,5.5,1,7\nB,2,6,2,7\n", to: "a.csv")
        #expect(try described("a.csv").notes.contains("the numbers under \"rain\", \"Column 5\" are not drawn"))
        #expect(
            try space.run("tacho check -q a.csv") == "Columns used: label, value\nColumns ignored: rain, No, Column 5\n"
        )
        #expect(try described("a.csv --map value=rain").notes.isEmpty)
    }
}
