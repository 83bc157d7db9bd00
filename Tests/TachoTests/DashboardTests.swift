import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel
@testable import TachoPages

@Suite struct DashboardTests {
    @Test func aPDFHasATitleBookmarksAndPageNumbers() throws {
        let space = try Workspace()
        let dashboard = Dashboard(title: "Plant (2) ü", page: .letter.landscape, columns: 3) {
            for name in ["Boilers", "Pumps (east)"] {
                Tile.heading(name)
                for index in 0..<5 { Gauge(value: Double(index), label: "\(name) \(index)") }
            }
        }
        try dashboard.write(to: space["a.pdf"])
        let facts = try space.run(
            "qpdf --check a.pdf; pdfinfo a.pdf; pdftotext a.pdf -; qpdf --json --json-key=outlines a.pdf")
        for fact in [
            "Plant (2) ü\n", "792 x 612 pts", "Page 2 of 2", "\"title\": \"Boilers\"", "\"title\": \"Pumps (east)\"",
            "\"destpageposfrom1\": 2",
        ] { #expect(facts.contains(fact), "\(fact)") }
    }

    @Test func aPageReadsBackAsItsSheet() throws {
        let space = try Workspace()
        let dashboard = Dashboard(page: Paper(width: .points(500), height: .points(640))) {
            for value in [10.0, 50, 90, 20] { Gauge(value: value) }
        }
        try dashboard.write(to: space["a.pdf"])
        try dashboard.write(to: space["a.png"], dpi: 144)
        #expect(try space.poppler("a.pdf", dpi: 144).count(differingFrom: space.bitmap("a.png"), by: 200) < 500)
    }

    @Test func tilesShareTheirTitlesSizeAndALongReadoutShrinksAlone() throws {
        func sizes(beside other: Double) throws -> [Substring: CGFloat] {
            let dashboard = Dashboard(columns: 2) {
                Gauge(value: 5, max: 1e13, label: "Short").gaugeStyle(.arc)
                Gauge(value: other, max: 1e13, label: "A title that is rather too long for it").gaugeStyle(.arc)
            }
            return Dictionary(try Recording(dashboard).texts.map { ($0.string.prefix(5), $0.size) }) { $1 }
        }
        let long = try sizes(beside: 1_234_567_890_123)
        let short = try sizes(beside: 7)
        let size = try #require(long["5"])
        #expect(long["Short"] != nil && long["Short"] == long["A tit"])
        #expect(size == short["5"] && long["1,234"] ?? .infinity < size)
    }

    @Test func theLetterheadFillsItsFieldsOnEveryPage() throws {
        var dashboard = Dashboard(title: "Plant {page} of \(PageFields.pageCountMark)") {
            Gauge()
            Tile.pageBreak
            Gauge()
        }
        dashboard.header = RunningText(left: "{title}", center: "{{date}} {other}", right: "{Date}")
        dashboard.footer = "Sheet {page}/{pages}"
        dashboard.date = Date(timeIntervalSince1970: 1_930_000_000)
        for (index, page) in try dashboard.laidOutPages().enumerated() {
            let strings = try Recording(page).strings
            for text in ["Plant {page} of 2", "{date} {other}", "27 Feb 2031", "Sheet \(index + 1)/2"] {
                #expect(strings.contains(text), "\(text)")
            }
            #expect(!strings.contains { $0.hasPrefix("Page") })
        }
        #expect(try dashboard.ready(for: .pdf).title == "Plant {page} of 2")
        #expect(dashboard.spokenDescription.hasPrefix("Plant {page} of 1."))
    }

    @Test func onlySeveralPagesAreNumbered() throws {
        func numbers(pages: Int, _ change: (inout Dashboard) -> Void = { _ in }) throws -> [String] {
            var dashboard = Dashboard {
                for _ in 0..<pages {
                    Tile.text("Text")
                    Tile.pageBreak
                }
            }
            change(&dashboard)
            return try Recording(dashboard.laidOutPages()[0]).strings.filter { $0 != "Text" }
        }
        #expect(try numbers(pages: 1) == [])
        #expect(try numbers(pages: 2) == ["Page 1 of 2"])
        #expect(try numbers(pages: 2) { $0.footer = .blank } == [])
        #expect(try numbers(pages: 2) { $0.footer = "Internal" } == ["Internal", "Page 1 of 2"])
        #expect(try numbers(pages: 2) { $0.locale = Locale(identifier: "de_DE") } == ["1 / 2"])
        #expect(try numbers(pages: 2) { $0.language = .german } == ["Seite 1 von 2"])
        #expect(try numbers(pages: 2) { $0.words = ["pageNumber": "p. {page}"] } == ["p. 1"])
    }

    @Test func aPageIsReadInOrderAndItsFurnitureIsDecoration() throws {
        var dashboard = Dashboard(title: "Plant", subtitle: "Night") {
            Tile.heading("Boilers")
            Gauge(value: 1, label: "Flow")
            Swatch()
            Tile.text("Checked.")
        }
        dashboard.header = "Head"
        dashboard.footer = "Foot"
        let marks = try Recording(dashboard.laidOutPages()[0]).picture.marks
        var spoken: [String] = []
        for case let text? in marks.map(\.group?.spoken) where text != spoken.last { spoken.append(text) }
        #expect(marks.allSatisfy { $0.group != nil })
        #expect(
            spoken == ["Plant", "Night", "Boilers", "Flow: 1, on a scale from 0 to 100.", "A red square.", "Checked."])
        #expect(dashboard.spokenDescription.hasSuffix("\nA red square."))
        #expect(try Recording(dashboard).fills.contains { $0.color == Swatch.color })
    }

    @Test func sortingKeepsToSections() throws {
        func gauge(_ label: String, _ value: Double?) -> Gauge {
            var gauge = Gauge(value: value, label: label)
            gauge.bands = [Band(0...10, color: .critical), Band(80...100, color: .warning)]
            return gauge
        }
        var dashboard = Dashboard {
            gauge("Room 10", 50)
            gauge("room 9", nil)
            Tile.text("Stays")
            gauge("Hall", 90)
            gauge("Store", 5)
            Tile.heading("Other")
            gauge("Attic", 1)
        }
        for (sort, order) in [
            (TileOrder.alarm, [4, 3, 2, 1, 0]), (.label, [3, 1, 2, 0, 4]), (.value, [3, 0, 2, 4, 1]),
        ] {
            dashboard.sort = sort
            #expect(try dashboard.sheet().page.cells.map(\.cell.item.index) == order + [5, 6])
        }
    }

    @Test(arguments: [3, 5, 8]) func longNamesStayApart(columns: Int) throws {
        let stem = "container_network_receive_packets_dropped_total{cluster=production,namespace=payments,"
        let names = ["pod=a,", "pod=b,"].flatMap { pod in
            ["eth0}", "eth1}"].map { stem + pod + "region=north_west,zone=first,interface=" + $0 }
        }
        let all = names + ["sensor.living_room_temperature", "sensor.living_room_humidity"]
        let titles = try all.indices.map { index in
            let page = try Dashboard(page: .a4, columns: columns) {
                for name in all { Gauge(value: 1, label: name).gaugeStyle(.stat) }
            }.laidOutPages()[0]
            let frame = Bounds(page.cells[index].frame).applying(page.bodyTransform)
            return try Recording(page).texts.filter { frame.contains($0.box) && Double($0.string) == nil }.map(\.string)
                .joined()
        }
        #expect(Set(titles).count == all.count && !titles.contains(""), "\(titles)")
        if columns < 8 { #expect(titles.suffix(2) == all.suffix(2)) }
    }

    @Test func printHasNoColourAndNoLineUnderAQuarterPoint() throws {
        var sheet = StyleCatalog.contactSheet(theme: .print)
        sheet.tiles.removeAll { ["classic", "speedometer", "line knob"].contains($0.gauge?.label) }
        (sheet.page, sheet.columns) = (.a4, 4)
        let drawn = try Recording(sheet, width: sheet.size.width * 96 / 72)
        #expect(
            drawn.strokes.allSatisfy { $0.width >= 0.25 }
                && (drawn.fills.map(\.color) + drawn.strokes.map(\.color)).allSatisfy { $0.red == $0.blue })
    }

    @Test func anyNumberInAnyPublicPropertyGivesAPictureOrATypedError() throws {
        func whole(_ number: Double) -> Int { number.isNaN ? .min : Int(exactly: number.rounded()) ?? .max }
        let changes: [(inout Gauge, inout RenderOptions, Double) -> Void] = [
            { g, _, n in g.value = n }, { g, _, n in g.minimumValue = n }, { g, _, n in g.maximumValue = n },
            { g, _, n in g.origin = n }, { g, _, n in g.target = n },
            { g, _, n in g.previous = n }, { g, _, n in g.decimals = whole(n) }, { g, _, n in g.ticks.step = n },
            { g, _, n in g.ticks.minor = whole(n) },
            { g, _, n in g.ticks.values = [Tick(n)] },
            { g, _, n in g.bands = [Band(from: n, to: 50, color: Color(white: n))] },
            { g, _, n in g.needles = [Needle(value: n)] },
            { g, _, n in g.scale = .power(n) }, { g, _, n in g.scale = .points([(0, 0), (n, 1)]) },
            { g, _, n in g.scale = .angles([(0, .zero), (9, .degrees(n))]) },
            { g, _, n in (g.scale, g.value) = (.logarithmic, n) },
            { g, _, n in (g.scale, g.value, g.previous) = (.cyclic, n, -n) },
            { g, _, n in (g.unitPrefix, g.value) = (.si, n) },
            { g, _, n in (g.unitPrefix, g.maximumValue) = (.binary, n) },
            { g, _, n in g.detents = Detents(count: whole(n)) },
            { _, o, n in o.width = .pixels(n) }, { _, o, n in o.height = .points(n) }, { _, o, n in o.pixelRatio = n },
            { _, o, n in o.dpi = n }, { _, o, n in o.jobs = whole(n) },
        ]
        func dashboard(_ change: (inout Dashboard) -> Void) -> Dashboard {
            var dashboard = Dashboard { Gauge() }
            change(&dashboard)
            return dashboard
        }
        var drawn = 0
        for number in Fuzz.awkwardNumbers {
            var options = RenderOptions()
            options.limits.pixels = 2_000_000
            var drawables: [(any Drawable, RenderOptions)] = changes.enumerated().map { index, change in
                var (gauge, changed) = (Gauge(value: 5).gaugeStyle(StyleCatalog.gauges[index % 3]), options)
                change(&gauge, &changed, number)
                return (gauge, changed)
            }
            var knob = Knob(value: number, min: -number, max: number)
            var sane = Knob()
            (sane.stepFraction, sane.animationDuration, sane.dragMode) = (number, number, .vertical(distance: number))
            knob.step(by: whole(number))
            sane.step(by: whole(number))
            sane.pointerBegan(at: CGPoint(x: 60, y: 30))
            sane.pointerMoved(to: CGPoint(x: number, y: number))
            sane.setValue(number, animated: true)
            sane.advance(by: number)
            var animation = try? GaugeAnimation(Gauge(), motion: Motion(values: [0, number], duration: 0.1))
            animation?.framesPerSecond = number
            let others: [(any Drawable)?] = [
                knob, sane, animation,
                try? GaugeAnimation(Gauge(), motion: Motion(values: [0, 1], duration: number)).frame(at: number),
                Filmstrip(Knob(), frames: whole(number), layout: .grid),
                Dashboard(columns: whole(number)) { Gauge() }, Dashboard { Tile(Gauge(), span: whole(number)) },
                dashboard { $0.textScale = number }, dashboard { $0.gap = .points(number) },
                dashboard { $0.tiles[0].rowSpan = whole(number) },
                PrintedPage(Gauge(), width: .points(number)),
                Dashboard(page: Paper(width: .points(number), height: .points(300), margin: .points(number))) {
                    Gauge()
                },
            ]
            drawables += others.compactMap { $0.map { ($0, options) } }
            for (drawable, options) in drawables {
                do { drawn += try drawable.data(.png, options: options).isEmpty ? 0 : 1 } catch {
                    #expect(error.kind != .rendering, "\(number): \(error)")
                }
            }
        }
        #expect(drawn > 150)
    }
}

private struct Swatch: Drawable {
    static let color: Color = Color(hex: 0xcc0000)

    let size: CGSize = CGSize(width: 10, height: 10)
    let spokenDescription: String = "A red square."

    func draw(in context: DrawingContext) {
        context.fill(Path(rect: CGRect(origin: .zero, size: size)), with: Self.color)
    }
}
