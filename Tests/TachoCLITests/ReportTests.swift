import TachoDocuments
import TestSupport
import Testing

@Suite struct ReportTests {
    let space: Workspace
    init() throws { space = try Workspace() }

    /// The text of each page.
    private func pages(of name: String) throws -> [Substring] {
        try space.run("pdftotext -layout '\(name)' -").split(separator: "\u{C}").filter { $0.count > 1 }
    }

    @Test func theWeeklyReportHasAlarmsFirstAndASectionForEachBuilding() throws {
        try space.run(
            """
            tacho render "$SAMPLES/weekly-report.yaml" --strict -o all.pdf
            tacho render "$SAMPLES/weekly-report.yaml" --strict -o 'out/{group}.pdf'
            """)
        let pages = try pages(of: "all.pdf")
        try #require(pages.count == 3)
        for (index, building) in ["Verwaltung", "Werkhalle", "Lager"].enumerated() {
            #expect(pages[index].split(separator: "\n").contains { $0.trimmed == building })
            #expect(pages[index].contains("Seite \(index + 1) von 3") && pages[index].contains("3.–9. März 2031"))
        }
        // The first reading of the hall's pressure that is under 1.1 bar, and the store's readings around its outage.
        #expect(pages[0].contains("seit 9. März, 17:30") && pages[0].contains("6. März, 02:10 – 07:50"))
        #expect(space.names(in: "out") == ["Lager.pdf", "Verwaltung.pdf", "Werkhalle.pdf"])
        let store = try self.pages(of: "out/Lager.pdf")
        #expect(store.count == 1 && store[0].contains("Wochenbericht Lager") && !store[0].contains("Kritisch"))
    }

    @Test(arguments: ["fridge-record", "office-week"]) func aRecordIsOnePageInEachThemeAndLanguage(sample: String)
        throws
    {
        let looks = Language.all.map { "--language \($0.code)" } + ["--theme dark", "--theme print"]
        let render = "tacho render \"$SAMPLES/\(sample).yaml\""
        for look in looks {
            #expect(try space.shell("\(render) \(look) -o a.pdf").errors == "", "\(look)")
            #expect(try pages(of: "a.pdf").count == 1, "\(look)")
        }
        #expect(try space.shell("\(render) -o a.svg && \(render) --palette bw -o a.png").errors == "")
    }

    @Test func theReadmesFirstReportNeedsNoRemark() throws {
        #expect(try space.shell("tacho render \"$SAMPLES/week.csv\" -o report.pdf").errors == "")
    }

    @Test(arguments: ["chrome", "vu", "linear"]) func aLabelThatIsTooSmallToDrawGetsANote(style: String) throws {
        let small = try space.shell("tacho gauge 1 --style \(style) --label Boiler --size 20mm --strict -o a.pdf")
        #expect(small.status == 0 && small.errors.contains("the label has no room"))
        let icon = try space.shell("tacho gauge 1 --style \(style) --label Boiler --size 32 --strict -o a.png")
        #expect(icon.status == 0 && icon.errors.contains("no place for the label at this size"))
    }

    @Test func seriesThatAreLeftOutOrLeftOverAreAccountedFor() throws {
        let loose = try space.shell("tacho render \"$SAMPLES/week.csv\" --group 'Heating=Boiler*' -o 'g/{group}.svg'")
        #expect(loose.status == 0 && loose.errors.contains("in no group, so {group} is _"))
        #expect(space.names(in: "g") == ["Heating.svg", "_.svg"])
        try space.write("tiles: [{series: Hall air}]", to: "hall.yaml")
        let filtered = try space.shell("tacho describe hall.yaml --data \"$SAMPLES/week.csv\" --series 'Grid*'")
        #expect(filtered.errors.contains("only \"Grid*\" is read from the log"))
    }

    @Test func eachCustomerHasOnePageInTheBrandsFont() throws {
        try space.run(
            """
            head -13 "$SAMPLES/customers.csv" > some.csv
            tacho render "$SAMPLES/scorecard.yaml" --data some.csv --strict -o all.pdf
            """)
        let pages = try pages(of: "all.pdf")
        #expect(pages.count == 12 && pages.allSatisfy { !$0.contains("…") && !$0.contains("Page") })
        for text in [
            "Ashgrove Tools", "$119,254", "target $123,000", "1 h 9 min", "2.3 pts better", "Account TF-10400",
        ] {
            #expect(pages[0].contains(text), "\(text)")
        }
        let fonts = try space.run("pdffonts all.pdf")
        // Cairo names a font's other weights "CairoFont".
        let names = fonts.split(separator: "\n").dropFirst(2)
        #expect(!names.isEmpty && names.allSatisfy { $0.contains("Karla") || $0.contains("CairoFont") }, "\(fonts)")
    }

    @Test func aFootersFieldsAreNoColumnsAndItsCellsAreNoFields() throws {
        try space.write("id,value,date,page,Name\na,1,never,x,{page}\nb,2,never,x,Bee", to: "t.csv")
        try space.write("footer: '{date} p{page}'\ntiles: [{id: a}, {id: b}]", to: "once.yaml")
        try space.write("footer: {center: '{Name} {{x}} p{page}'}\ntiles: [{value: '{value}'}]", to: "each.yaml")
        try space.run(
            "for name in once each; do tacho render $name.yaml --data t.csv --date 2031-03-04 -o $name.pdf; done")
        #expect(try pages(of: "once.pdf").map { $0.contains("4 Mar 2031 p1") } == [true])
        let each = try pages(of: "each.pdf")
        #expect(each.count == 2 && each[0].contains("{page} {x} p1") && each[1].contains("Bee {x} p1"))
    }

    @Test func theSlotsOfReplacedWordsAreNoColumns() throws {
        try space.write("label,value,target\nFlow,1,2", to: "t.csv")
        try space.write("words: {target: 'aim {value}', more: '{count} others'}", to: "a.yaml")
        #expect(try space.run("tacho describe a.yaml --data t.csv").contains("aim 2"))
    }

    @Test func oneInstrumentHasALetterheadToo() throws {
        try space.run(
            "tacho gauge 5 --page a5 --size 60mm --language de --set header.right=Kopf --set footer=Fuß -o a.pdf")
        let page = try pages(of: "a.pdf")[0]
        #expect(page.contains("Kopf") && page.contains("Fuß") && page.contains("Dieses Lineal"))
    }

    @Test(arguments: [
        "pageBreak", "{pageBreak: true}", "{type: pageBreak}", "{heading: B, pageBreak: true}",
        "{value: 2, pageBreak: true}",
    ])
    func aPageBreakIsReadHoweverItIsWritten(tile: String) throws {
        try space.write("tiles: [{value: 1}, \(tile), {type: alarms, label: Trouble}]", to: "a.yaml")
        try space.run("tacho render a.yaml --strict -o a.pdf")
        #expect(try pages(of: "a.pdf").map { $0.contains("Trouble") && $0.contains("All is well") } == [false, true])
    }

    @Test func aFittedPictureIsFilledFromEdgeToEdge() throws {
        try space.write(
            "fit: page\ngap: 0\ntheme: {page: red, card: lime}\ntiles: [{value: 1}, {value: 2}]", to: "a.yaml")
        try space.run("tacho render a.yaml --size 300x900 -o a.png")
        let picture = try space.bitmap("a.png")
        for (x, y) in [(150, 4), (150, 895), (4, 30), (295, 870)] { #expect(picture[x, y] == [0, 255, 0]) }
    }

    @Test func aDashboardReadsBackFromItsDocument() throws {
        var dashboard = Dashboard(title: "Plant", page: .a5, columns: 3) {
            Tile.alarms(label: "Trouble")
            Tile.heading("Boilers")
            Tile(Gauge(value: 130, in: 0...120, label: "Flow"), span: 2, rowSpan: 2)
            Knob(value: 0.5)
            Tile.pageBreak
            Tile.text("Checked.", label: "Note", span: 2)
        }
        dashboard.header = RunningText(center: "{title}", right: "{page}")
        dashboard.footer = .blank
        dashboard.logo = try Image(contentsOf: Workspace.project.appendingPathComponent("Samples/scorecard-logo.svg"))
        dashboard.logoAlt = "Logo"
        dashboard.tiles += dashboard.logo.map { [.image($0, label: "Mark")] } ?? []
        dashboard.sort = .label
        dashboard.language = .dutch
        dashboard.words = ["critical": "Nu"]
        dashboard.hasCards = false
        dashboard.gap = .millimeters(5)
        dashboard.textScale = 1.2
        for fitsPage in [false, true] {
            dashboard.fitsPage = fitsPage
            try space.write(dashboard.documentText(), to: "a.json")
            #expect(try Document(contentsOf: space["a.json"]).drawable.data(.pdf) == dashboard.data(.pdf))
        }
        #expect(throws: TachoError.self) { try Dashboard { Tile.drawing(Gauge()) }.documentText() }
    }
}
