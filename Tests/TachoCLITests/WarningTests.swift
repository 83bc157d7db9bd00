import TachoDocuments
import TestSupport
import Testing

@Suite struct WarningTests {
    let space: Workspace
    init() throws { space = try Workspace() }

    private func lines(_ call: String) throws -> [String] {
        try space.shell(call).errors.split(separator: "\n").map(String.init).filter { !$0.hasPrefix("  hint") }
    }

    @Test func oneFaultyGaugeGivesTheSameWarningsEveryWay() throws {
        var gauge = Gauge(value: 5, in: 0...10, label: "A")
        gauge.bands = [Band(8...12, color: .red), Band(3...3, color: .blue)]
        gauge.target = 20
        gauge.theme.ink = .white
        let expected = try gauge.check().map(\.message).sorted()
        #expect(expected.count == 4)

        let keys = "{value: 5, max: 10, label: A, bands: ['8:12:red', '3:3:blue'], target: 20, theme: {ink: white}}"
        try space.write(keys, to: "one.yaml")
        try space.write("tiles: [\(keys)]", to: "tile.yaml")
        try space.write("value,max,label,bands,target\n5,10,A,8:12:red|3:3:blue,20", to: "row.csv")
        for call in [
            "gauge 5 --max 10 --label A --band 8:12:red --band 3:3:blue --target 20 --set theme.ink=white -o a.png",
            "render one.yaml -o a.svg", "render tile.yaml -o a.pdf", "render row.csv --set theme.ink=white -o a.pdf",
            "render row.csv --set theme.ink=white -o '{row}.png'", "check one.yaml",
        ] {
            let said = try lines("tacho " + call)
            let messages = expected.filter { message in said.contains { $0.contains(message) } }
            #expect(said.count == 4 && messages == expected, "\(call): \(said)")
            try space.run("rm -f a.* 1.png")
            #expect(
                try space.shell("tacho \(call) --strict").status == 1
                    && space.names() == ["one.yaml", "row.csv", "tile.yaml"])
        }
    }

    @Test func eachTileAndKeyHasItsOwnWarning() throws {
        try space.write("tiles:\n- {bands: ['3:3:red']}\n- {bands: ['3:3:red']}", to: "a.yaml")
        #expect(
            try lines("tacho check a.yaml").map { $0.prefix(36) } == [
                "a.yaml:2: warning: tiles[0].bands[0]", "a.yaml:3: warning: tiles[1].bands[0]",
            ])
        try space.write("bands: ['3:3:red']\nstyle: {name: face, scales: [{bands: ['3:3:red']}]}", to: "b.yaml")
        let said = try lines("tacho check b.yaml")
        #expect(said.count == 2 && said[1].hasPrefix("b.yaml:2: warning: style.scales[0].bands[0]"), "\(said)")
    }

    @Test func aWarningNamesTheRowThatCausedIt() throws {
        try space.write("n,value,edge,max\na,1,2,100\nb,2,5,4", to: "t.csv")
        try space.write("value: '{value}'\nbands: [{from: '{edge}', to: 5, color: red}]", to: "a.yaml")
        #expect(try lines("tacho render a.yaml --data t.csv -o '{n}.svg'").map { $0.contains("t.csv:3") } == [true])
        #expect(
            try lines("tacho render t.csv --target 50 -o '{n}.svg'").map { $0.hasSuffix("(for t.csv:3)") } == [true])
    }

    @Test func anErrorInDefaultsIsSaidOnce() throws {
        try space.write("defaults: {decimals: 99}\ntiles: [{value: 1}, {value: 2}]", to: "a.yaml")
        #expect(try lines("tacho check a.yaml") == ["a.yaml:1: decimals: decimals must be from 0 to 15, not 99"])
    }

    @Test func aFaultOfTheTemplateIsNoRowsToBeSkippedFor() throws {
        try space.write("value,min\n1,0\n2,9\n3,0", to: "t.csv")
        #expect(try space.run("tacho describe t.csv --max 9 --on-error skip").split(separator: "\n").count == 2)
        #expect(try space.shell("tacho describe t.csv --decimals 99 --on-error skip").status == 64)
    }

    @Test func aScaledFaceWarnsInAFileForEachRow() throws {
        try space.write("value\n1", to: "t.csv")
        #expect(
            try space.shell("tacho render t.csv --style face --size 40mm --strict -o '{row}.pdf'").errors.contains(
                "50% of its size"))
        #expect(
            try Gauge(value: 1).gaugeStyle(.face).check(.pdf, options: RenderOptions(width: .millimeters(40))).count
                == 1)
    }

    @Test func theLibraryWarnsOfTextThatVanishesOnTheBackground() throws {
        let warnings = try Gauge(value: 1).gaugeStyle(.arc).check(options: RenderOptions(background: .black))
        #expect(warnings.map(\.message) == ["the text can hardly be seen on the background"])
    }

    @Test(arguments: [
        ("printf 'value\\n1' | tacho render - --size 500 -o a.pdf", "does not apply to a dashboard's pages"),
        ("touch 0002.png; tacho gauge --animate 0,1 --fps 2 --size 16 -o '{frame}.png'", "0002.png is left"),
        ("tacho gauge --animate 0,1,2,3 --duration 1 --fps 2 --size 16 -o a.png", "some are skipped"),
        ("tacho gauge 700 --max 800 --band 80%::red -o a.png", "80% of range"),
        ("printf 'time,label,value\\n2031-01-01,a,1\\n2031-01-02,a,2' | tacho render - -o a.pdf", "--as series"),
    ])
    func aNoteFailsNoStrictRun(call: String, note: String) throws {
        let result = try space.shell(call + " --strict")
        #expect(
            result.status == 0 && result.errors.contains("note: ") && result.errors.contains(note), "\(result.errors)")
    }

    @Test(arguments: ["a.pdf", "'{row}.svg'"]) func hundredsOfBadCellsAreTwentyAndACount(output: String) throws {
        try space.write("value\n" + (0..<300).map { "x\($0)" }.joined(separator: "\n"), to: "t.csv")
        let said = try lines("tacho render t.csv -o \(output)")
        #expect(said.count { $0.contains("is not a number") } == 20 && said[20].contains("280 more errors"))
    }

    @Test func anUnknownTagWarns() throws {
        try space.write("label: !include x.txt\nvalue: !!float 3", to: "a.yaml")
        #expect(
            try lines("tacho check a.yaml").map { $0.hasPrefix("a.yaml:1: warning: label: unknown tag \"!include\"") }
                == [true])
    }
}
