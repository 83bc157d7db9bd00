import TestSupport
import Testing

@testable import Tacho

@Suite struct DashboardTests {
    @Test func fuzzedPagesHoldWholeTilesAndNoLoneHeading() throws {
        for (seed, var fuzz) in Fuzz.inputs(100) {
            var dashboard = Dashboard(
                title: "Title", page: fuzz.pick([.a4, .a5.landscape, .letter]), columns: fuzz.pick([nil, nil, 1, 3, 5]))
            dashboard.tiles = (0..<fuzz.pick([1, 9, 60])).flatMap { _ -> [Tile] in
                let tile = fuzz.pick([
                    Tile(Gauge()), Tile(Gauge()), Tile(Gauge(), span: 2), Tile(Gauge().gaugeStyle(.bullet)),
                    .text("Checked."),
                ])
                return fuzz.chance(0.2) ? [.heading("Heading"), tile] : [tile]
            }
            let pages = try DashboardPage.pages(of: dashboard)
            #expect(
                pages.flatMap { $0.rows.flatMap(\.cells).map(\.tile) } == Array(dashboard.tiles.indices), "seed \(seed)"
            )
            for page in pages {
                let last = page.rows[page.rows.count - 1]
                #expect(
                    dashboard.tiles[last.cells[0].tile].heading == nil && last.y + last.height <= page.box.maxY - 17.9,
                    "seed \(seed)")
                #expect(
                    page.rows.allSatisfy {
                        $0.height > 20 && $0.cells.allSatisfy { $0.x + $0.width <= page.box.width + 1e-6 }
                    }, "seed \(seed)")
            }
        }
    }

    @Test func aLoneBarBetweenRoundTilesFillsTheirRow() throws {
        let (round, bar) = (Tile(Gauge()), Tile(Gauge().gaugeStyle(.bullet)))
        let tiles = try Dashboard { [round, bar, round, bar, bar] }.resolvingTiles().tiles
        let grid = Grid(tiles[...], theme: .light, columns: 3, width: 510)
        #expect(grid.rows.map { $0.cells.map(\.width) } == [[164, 337], [164], [510], [510]])
    }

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

    @Test func tilesInARowShareTheirTextSizes() throws {
        let dashboard = Dashboard(columns: 2) {
            Gauge(value: 5, max: 1e7, label: "Short").gaugeStyle(.arc)
            Gauge(value: 1_234_567, max: 1e7, label: "A title that is rather too long for it").gaugeStyle(.arc)
        }
        let sizes = Dictionary(try Recording(dashboard).texts.map { ($0.string.prefix(5), $0.size) }) { $1 }
        #expect(sizes["Short"] == sizes["A tit"] && abs((sizes["5"] ?? 0) - (sizes["1,234"] ?? 1)) < 1e-6)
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
