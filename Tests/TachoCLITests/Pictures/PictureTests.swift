import TestSupport
import Testing

/// Compares what the command draws with the pictures in `Tests/Fixtures/Pictures`. `Scripts/accept-pictures` replaces
/// those that have changed.
struct PictureTests {
    private static let themes: [String] = ["light", "dark", "print"]
    /// Each state, and the value that leads to it on the scale that `styles` draws.
    private static let states: [(name: String, value: String)] = [
        ("reading", "42.5"), ("no-data", ""), ("under-range", "-20"), ("over-range", "130"), ("warning", "78"),
        ("critical", "94"),
    ]
    /// In pixels. The small one is an icon, from which styles leave out detail.
    private static let sizes: [Int] = [200, 48]

    private static let styleNames: [(kind: String, name: String)] =
        StyleCatalog.gauges.map { ("gauge", $0.name) } + StyleCatalog.knobs.map { ("knob", $0.name) }

    /// Such as `best` and `Styles/vu`.
    private static let sampleNames: [String] = ["", "Instruments/", "Styles/"].flatMap { folder in
        let path = Workspace.project.path + "/Samples/" + folder
        let files = (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []
        return files.filter { $0.hasSuffix(".yaml") }.sorted().map { folder + $0.dropLast(".yaml".count) }
    }

    /// The samples that are made for paper, with what each needs besides its own file.
    private static let reports: [String: String] = [
        "client-kpis.yaml": "--data $SAMPLES/clients.csv", "fridge-record.yaml": "", "mixing-desk.yaml": "",
        "office-week.yaml": "", "readings.csv": "",
        "scorecard.yaml": "--data customers.csv", "servers.yaml": "--data $SAMPLES/servers.jsonl",
        "shift-report.yaml": "", "week.csv": "", "weekly-report.yaml": "",
    ]

    private let sheet: ContactSheet

    init() throws { sheet = try ContactSheet() }

    /// A column for each state, and a row for each theme and size.
    @Test(arguments: styleNames) func styles(kind: String, name: String) throws {
        let rows = Self.themes.flatMap { theme in Self.states.map { "\(theme),\($0.name),\($0.value)\n" } }
        try sheet.work.write("look,state,reading\n" + rows.joined(), to: "states.csv")
        try sheet.work.write(
            """
            {type: \(kind), style: \(name), theme: "{look}", value: "{reading}", label: Boiler, unit: °C, min: 0, max: 100,
             target: 60, bands: [{to: 30, color: good}, {from: 70, to: 90, color: warning}, {from: 90, color: critical}]}
            """, to: "style.yaml")
        for size in Self.sizes {
            try sheet.run("tacho render style.yaml --data states.csv --size \(size) -o '\(size)-{look}-{state}.png'")
            for theme in Self.themes { try sheet.addRow(Self.states.map { "\(size)-\(theme)-\($0.name).png" }) }
        }
        try sheet.compare(as: "\(kind)-\(name)")
    }

    /// Every style with bands, a missed target, a history, a change and a long label: calm, in a warning, and critical.
    @Test(arguments: themes) func stylesUnderLoad(theme: String) throws {
        let readings = ["72", "90", "108"]
        let rows = Self.styleNames.flatMap { style in readings.map { "\(style.kind),\(style.name),\($0)\n" } }
        for kind in ["gauge", "knob"] {
            try sheet.work.write("kind,name,reading\n" + rows.filter { $0.hasPrefix(kind) }.joined(), to: "load.csv")
            try sheet.work.write(
                """
                {type: \(kind), style: "{name}", theme: \(theme), value: "{reading}", unit: °C, min: 0, max: 120,
                 label: "Boiler feed water temperature, north wing", target: 65, previous: 58, better: lower,
                 history: [41, 48, 55, 52, 47, 58, 66, 81, 74, 69, 72],
                 bands: [{from: 80, to: 100, color: warning, name: hot}, {from: 100, color: critical, name: overheated}]}
                """, to: "load.yaml")
            try sheet.run("tacho render load.yaml --data load.csv --size 280x280 -o '{kind}-{name}-{reading}.png'")
        }
        let files = Self.styleNames.flatMap { style in readings.map { "\(style.kind)-\(style.name)-\($0).png" } }
        for start in stride(from: 0, to: files.count, by: 6) { try sheet.addRow(Array(files[start...].prefix(6))) }
        try sheet.compare(as: "load-" + theme)
    }

    @Test(arguments: sampleNames.filter { reports[$0 + ".yaml"] == nil }) func samples(name: String) throws {
        try sheet.run("tacho render $SAMPLES/\(name).yaml --size 360 -o sample.png")
        try sheet.addRow(["sample.png"])
        try sheet.compare(as: "sample-" + name.lowercased().replacing("/", with: "-"))
    }

    /// Every page of the PDF, as poppler draws it.
    @Test(arguments: reports.keys.sorted()) func pages(file: String) throws {
        // Two customers stand for the scorecard's 500.
        try sheet.run("head -3 $SAMPLES/customers.csv >customers.csv")
        try sheet.run("tacho render $SAMPLES/\(file) \(Self.reports[file, default: ""]) -o report.pdf")
        try sheet.run("pdftoppm -r 72 -png report.pdf page")
        try sheet.addRow(sheet.work.names().filter { $0.hasPrefix("page") })
        try sheet.compare(as: "pages-" + file.prefix { $0 != "." })
    }

    /// Each instrument of the `auto` style beside its history, with and without limits.
    @Test(arguments: themes) func history(theme: String) throws {
        var log =
            "time,Room [°C],Load [%],Tank level [%],Grid [kW],Meter [kWh],Mains [V],Pump,Mode,Wind direction [°]\n"
        for hour in 0..<168 {
            let wave = abs(hour % 24 - 12)
            let room = (70...84).contains(hour) ? "" : String(17 + Double(wave + hour * 7 % 3) / 2)
            let numbers = [
                10 + wave * 6, 90 - hour % 70, 40 + wave * wave, 5000 + hour * (hour + 300) / 100, 228 + hour * 7 % 5,
            ]
            let states = [
                wave < 5 ? "1" : "0", ["heat", "idle", "cool"][hour / 20 % 3], String((300 + hour / 2) % 360),
            ]
            let time = String(format: "2031-03-%02d %02d:00", 3 + hour / 24, hour % 24)
            log += ([time, room] + numbers.map(String.init) + states).joined(separator: ",") + "\n"
        }
        try sheet.work.write(log, to: "log.csv")
        try sheet.work.write(
            """
            {columns: 3, defaults: {style: auto}, tiles: [{series: "*"}, {series: Mode},
             {series: Room, bands: [{from: 22, color: critical, name: too warm}]}, {series: Load, target: 50, previous: 60},
             {series: Load, reduce: time, while: {above: 60}}]}
            """, to: "log.yaml")
        try sheet.run("tacho render log.yaml --data log.csv --theme \(theme) -o log.png")
        try sheet.addRow(["log.png"])
        try sheet.compare(as: "history-" + theme)
    }

    /// An e-paper screen, and shaded instruments, which are dithered.
    @Test(arguments: Palette.builtIn.map(\.name)) func palettes(name: String) throws {
        try sheet.run("tacho render $SAMPLES/screen.yaml --size 800x480 --palette \(name) -o screen.png")
        try sheet.run("tacho render $SAMPLES/best.yaml --size 480x480 --palette \(name) -o best.png")
        try sheet.addRow(["screen.png", "best.png"])
        try sheet.compare(as: "palette-" + name, tolerance: PictureDifference.paletteTolerance)
    }

    @Test func aLabelThatMovesOrIsMissingIsCaught() throws {
        func label(_ text: String, x: CGFloat = 10) throws -> Bitmap {
            try Bitmap { $0.draw(TextLine(text, font: Font(size: 9)), baselineAt: CGPoint(x: x, y: 50), color: .gray) }
        }
        #expect(try PictureDifference(label("4.5"), label("4.5")).place() == nil)
        for changed in try [label("4.5", x: 10.5), label("4.6"), label("")] {
            #expect(try PictureDifference(label("4.5"), changed).place() != nil)
        }
    }
}
