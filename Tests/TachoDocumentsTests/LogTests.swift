import TachoDocuments
import TestSupport
import Testing

@Suite struct LogTests {
    private let log = """
        Time,A temp [°C],B temp [°C],B load [%]
        2031-03-01 00:00,10,20,50
        2031-03-02 00:00,12,26,60
        2031-03-03 00:00,14,22,70
        2031-03-04 00:00,20,24,
        """

    private func document(_ yaml: String? = nil, _ text: String? = nil) throws -> Document {
        try (yaml.map { try Template(input($0, "a.yaml")) } ?? Template()).document(
            with: Table(input(text ?? log, "t.csv")))
    }

    private func gauges(_ yaml: String? = nil, _ text: String? = nil) throws -> [Gauge] {
        try document(yaml, text).dashboard?.tiles.compactMap(\.gauge) ?? []
    }

    @Test func eachSensorGetsATileWithItsLatestReadingAndHistory() throws {
        let document = try document()
        let gauges = try gauges()
        #expect(gauges.map(\.label) == ["A temp", "B temp", "B load"] && gauges.map(\.value) == [20, 24, 70])
        #expect(gauges.map(\.unit) == ["°C", "°C", "%"] && gauges[1].history?.points.map(\.value) == [20, 26, 22, 24])
        #expect(document.dashboard?.subtitle == "1 Mar 2031 – 4 Mar 2031")
        #expect(document.descriptions.map { $0.contains("last read at 3 Mar 2031") } == [false, false, true])
    }

    @Test(
        arguments: [
            ("time,label,value\n2031-01-01,a,1\n2031-01-02,a,2", [1, 2]),
            ("time,value\n2031-01-01,1\n2031-01-02,2", [2]),
            ("time,sensor,value\n2031-01-01,a,1\n2031-01-02,a,2", [2]), ("sensor,value\na,1\na,2", [1, 2]),
            ("time,temp\n2031-01-01,1\n2031-01-02,2", [2]),
        ] as [(String, [Double])])
    func aTableIsALogOnlyIfItsRowsHaveNoNames(text: String, values: [Double]) throws {
        #expect(try gauges(nil, text).map(\.value) == values)
    }

    @Test func aSensorWhoseRowsStopSaysWhenItWasLastRead() throws {
        let rows = (10...23).flatMap { ["2031-03-01 \($0):00,a,1"] + ($0 < 16 ? ["2031-03-01 \($0):00,b,2"] : []) }
        let text = (["time,sensor,value"] + rows).joined(separator: "\n")
        #expect(try document(nil, text).descriptions.map { $0.contains("last read at") } == [false, true])
        #expect(try gauges(nil, text).map { $0.history?.points.last?.value } == [1, nil])
    }

    @Test func aLogOfChangesHoldsEachReadingUntilTheNext() throws {
        let text = "id,state,last_changed\nk,0,2031-03-04 05:00\nk,9,2031-03-04 06:31\nk,1,2031-03-04 06:35"
        #expect(try gauges(nil, text).first?.history?.points.map(\.value) == [0, 0, 9, 9, 1])
    }

    @Test func asDecidesEitherWay() throws {
        #expect(
            try gauges("data: {as: series}", "time,label,value\n2031-01-01,a,1\n2031-01-02,a,2").map(\.value) == [2])
        #expect(try gauges("data: {as: rows}", "time,sensor,value\n2031-01-01,a,1\n2031-01-02,a,2").count == 2)
    }

    @Test func rowsReadAsSeriesKeepTheColumnsThatSetKeys() throws {
        let text = "time,label,value,max,target\n2031-01-01,a,1,5,3\n2031-01-02,a,2,6,4\n2031-01-02,b,7,9,"
        let gauges = try gauges("data: {as: series}", text)
        #expect(
            gauges.map(\.label) == ["a", "b"] && gauges.map(\.maximumValue) == [6, 9]
                && gauges.map(\.target) == [4, nil])
    }

    @Test func aPlaceholderThatNoSeriesHasIsAnError() {
        #expect(complaint { try gauges("label: '{lable}'") }.hasPrefix("a.yaml:1: the log has no column \"lable\""))
    }

    @Test func aJSONObjectFillsOneInstrument() throws {
        let reply = Table(try input("{\"rooms\": [{\"co2\": 1}, {\"co2\": 2}]}", "t.json"))
        #expect(try Template(input("value: '{rooms[1].co2}'", "a.yaml")).document(with: reply).gauge?.value == 2)
    }

    @Test func tilesNameSeriesAndAGlobRepeatsOne() throws {
        let yaml =
            "tiles: [{series: '* temp', label: '{label} in {unit}', reduce: max}, {series: B load}, {series: 'C{x=1}'}]"
        #expect(try gauges(yaml).map(\.label) == ["A temp in °C", "B temp in °C", "B load", "C{x=1}"])
        #expect(try gauges(yaml).map(\.value) == [20, 26, 70, nil])
        #expect(
            try document(yaml).warnings.map(\.description).map {
                $0.hasPrefix("a.yaml:1: warning: tiles[2].series: no series matches")
            } == [true])
    }

    @Test func oneNamedSeriesIsOneInstrument() throws {
        #expect(try document("{series: B temp, style: ring}").gauge?.value == 24)
    }

    @Test func aPeriodIsComparedWithTheOneBefore() throws {
        let gauge = try gauges("data: {last: 2d, reduce: mean}")[0]
        #expect(
            gauge.value == 17 && gauge.previous == 11 && gauge.spokenDescription.contains("; mean; up 6 °C from 11 °C"))
    }

    @Test func anOldReadingIsNoData() throws {
        #expect(try gauges("staleAfter: 1h").map(\.value) == [20, 24, nil])
        #expect(try gauges("staleAfter: 2d").map(\.value) == [20, 24, 70])
    }

    @Test(arguments: [("last", "68 °F"), ("change", "18 °F"), ("sum", "228.8 °F"), ("count", "4,")])
    func figuresAreConvertedAsTheirKindNeeds(figure: String, reading: String) throws {
        let spoken = try document("{series: A temp, reduce: \(figure), times: 1.8, plus: 32, unit: °F}").descriptions[0]
        #expect(spoken.hasPrefix("A temp: " + reading), "\(spoken)")
    }

    @Test func groupsAreSectionsOrFiles() throws {
        let yaml = "data: {groups: {North: 'B *', South: 'A *'}}"
        #expect(try gauges(yaml).map(\.label) == ["B temp", "B load", "A temp"])
        let space = try Workspace()
        let job = Job(
            try Template(input(yaml, "a.yaml")), tables: [Table(try input(log, "t.csv"))],
            output: space.folder.path + "/{group}.pdf")
        try job.run()
        #expect(space.names() == ["North.pdf", "South.pdf"])
        let text = try space.run("pdftotext South.pdf -")
        #expect(text.hasPrefix("South") && text.contains("A temp") && !text.contains("B temp"))
    }

    @Test func aDocumentInMemoryCanNameNoLog() throws {
        #expect(complaint { try read("data: /etc/passwd") }.contains("a document in memory cannot name the file"))
    }

    @Test func rowsAreSplitIntoReportsAndCanShareScalesAcrossFiles() throws {
        let space = try Workspace()
        let table = Table(try input("site,label,value,unit\nx,a,150,kW\ny,b,1900,kW\nx,c,3,kW", "t.csv"))
        try Job(
            Template(input("data: {split: site}", "a.yaml")), tables: [table],
            output: space.folder.path + "/{group}.svg"
        ).run()
        #expect(try space.run("grep -o '[abc]: [0-9,]* kW' x.svg | sort -u") == "a: 150 kW\nc: 3 kW\n")
        try Job(
            Template(input("data: {shareScales: true}", "a.yaml")), tables: [table],
            output: space.folder.path + "/{label}.svg"
        ).run()
        #expect(try space.run("grep -l 'from 0 to 2,000 kW' [abc].svg") == "a.svg\nb.svg\nc.svg\n")
    }

    @Test func placeholdersTakeAFormat() throws {
        let yaml = "{value: '{v}', locale: de_DE, label: '{goal:number} {row:000} {day:date} {a:date}'}"
        #expect(
            try gauges(yaml, "v,goal,day,a:date\n1,1234.5,2031-03-04,kept")[0].label == "1.234,5 001 4 Mar 2031 kept")
    }

    @Test func titlesKnowThePagesFieldsUnlessAColumnHasTheirName() throws {
        var template = try Template(input("{title: '{date} {x}', tiles: [{id: a}]}", "a.yaml"))
        template.date = Date(timeIntervalSince1970: 0)
        #expect(try template.document().dashboard?.title == "1 Jan 1970 {x}")
        #expect(try template.document(with: Table(input("date,x\ntoday,1", "t.csv"))).report?.title == "today 1")
    }
}
