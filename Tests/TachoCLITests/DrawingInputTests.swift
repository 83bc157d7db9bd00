import TestSupport
import Testing

struct DrawingInputTests {
    private let work: Workspace

    init() throws {
        work = try Workspace()
        try work.run("cp '\(Workspace.drawingFixture("").path)'/* .")
    }

    @Test func aHeadingThatCrossesNorthIsDrawn() throws {
        let call = "tacho render heading.csv --scale cyclic --min 0 --max 360 --target 15 --strict -o a.pdf"
        #expect(try work.run(call + " --style stat; pdftotext a.pdf -").contains("350°"))
        #expect(try work.run(call + "; pdftotext a.pdf -").contains("mean N"))
    }

    @Test func aHardStopOfAStyleIsHalfBlueInAPDF() throws {
        try work.run("tacho render hard-stop.yaml --set value=1 -o a.pdf")
        let page = try work.poppler("a.pdf")
        #expect([page[page.width / 4, 9], page[page.width * 3 / 4, 9]] == [[255, 0, 0], [0, 0, 255]])
    }

    @Test(arguments: ["", "--page a4", "--set columns=3"]) func aReplayKeepsItsSizeAsAlarmsComeAndGo(more: String)
        throws
    {
        let call = "tacho render replay.yaml --replay --duration 1 --fps 4 \(more) --size 300"
        try work.run("\(call) -o a.png; \(call) --svg-text live -o '{frame}.svg'")
        let frames = try (0..<4).map { try String(contentsOf: work["000\($0).svg"], encoding: .utf8) }
        #expect(Set(frames.map { $0.prefix { $0 != ">" } }).count == 1)
        #expect(frames.map { $0.ranges(of: ">Critical<").count } == [0, 0, 2, 0])
    }

    @Test func aValueThatIsJoinedToItsFlagGetsANote() throws {
        let result = try work.shell("tacho gauge 5 -j1 --strict -output.png")
        #expect(result.status == 0 && work.names().contains("utput.png"))
        #expect(result.errors.hasPrefix("tacho: note: \"-output.png\" is read as -o \"utput.png\"\n"))
    }

    @Test(arguments: [
        ("a.woff", "a WOFF font"), ("woff.otf", "a WOFF font"), ("a.otb", "a bitmap font"), ("a.bdf", "a bitmap font"),
    ])
    func aFontThatCannotBeDrawnIsNamedWithTheCause(file: String, kind: String) throws {
        try work.run("cp a.woff woff.otf")
        let result = try work.shell("tacho gauge 5 --label Kiln --font ./\(file) -o a.pdf")
        #expect(
            result.status == 0 && result.errors.contains("\"\(file)\" is \(kind), which Tacho cannot draw"),
            "\(result.errors)")
        #expect(try work.run("pdftotext a.pdf -").contains("Kiln"))
    }
}
