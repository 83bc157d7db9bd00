import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel
@testable import TachoPages

@Suite struct PageLayoutTests {
    @Test func fuzzedPagesHoldEveryTileWholeAndApart() throws {
        for (seed, _) in Fuzz.inputs(150) { try checkPages(seed: seed) }
    }

    @Test(arguments: [2042, 2718]) func aLowTilesTitleKeepsClearOfItsText(seed: Int) throws {
        try checkPages(seed: seed)
    }

    @Test(arguments: [900_181, 900_259, 900_279]) func anAlarmsFrameStaysOnThePage(seed: Int) throws {
        try checkPages(seed: seed)
    }

    @Test func aLoneBarBetweenRoundTilesFillsTheirRow() throws {
        let round = Tile(Gauge())
        let bar = Tile(Gauge().gaugeStyle(.bullet))
        let contents = try Contents(of: Dashboard { [round, bar, round, bar, bar] })
        let grid = Grid(contents.items[...], of: contents, columns: 3, width: 510, gap: 9)
        #expect(grid.groups.map { $0.cells.map(\.width) } == [[164, 337], [164], [510], [510]])
    }

    @Test func aTallTileHasTheNextOnesBesideIt() throws {
        let page = try Dashboard(columns: 3) {
            Tile(Gauge(), span: 2, rowSpan: 2)
            for _ in 0..<3 { Gauge() }
        }.laidOutPages()[0]
        let frames = page.frames
        #expect(frames[1].minY == frames[0].minY && abs(frames[2].maxY - frames[0].maxY) < 1e-6)
        #expect(frames[1].minX > frames[0].maxX && frames[2].minX == frames[1].minX)
        #expect(frames[3].minX == frames[0].minX && frames[3].minY > frames[0].maxY)
    }

    @Test func aWideTilesInstrumentIsLarger() throws {
        let dashboard = Dashboard(page: .a4, columns: 3) {
            Tile(Gauge(value: 11), span: 2)
            Gauge(value: 22)
        }
        let sizes = try Recording(dashboard).texts.filter { ["11", "22"].contains($0.string) }.map(\.size)
        #expect(sizes.count == 2 && sizes[0] > sizes[1] * 1.3)
    }

    @Test(arguments: [1, 2, 5, 24, 200]) func fittedTilesReachEveryEdge(count: Int) throws {
        var dashboard = Dashboard { for _ in 0..<count { Gauge(value: 1) } }
        dashboard.fitsPage = true
        let covered = try dashboard.laidOutPages()[0].frames.reduce(Bounds.empty) { $0.union($1) }
        #expect(covered.grown(by: 0.1).contains(Bounds(Paper.a4.content)))
        for aspect: CGFloat in [0.3, 1, 800 / 480, 6] {
            let page = try dashboard.sheet(aspect: aspect).page
            let covered = page.frames.reduce(Bounds.empty) { $0.union($1) }
            #expect(abs(page.size.width / page.size.height - aspect) < 1e-9)
            #expect(covered.grown(by: 9.1).contains(Bounds(size: page.size)))
        }
    }

    @Test func aSectionThatRunsOnRepeatsItsHeading() throws {
        var dashboard = Dashboard(columns: 3) {
            Tile.heading("Pumps")
            for _ in 0..<21 { Gauge() }
        }
        let pages = try dashboard.laidOutPages()
        #expect(try Recording(pages[1]).strings.first == "Pumps (continued)" && pages[1].bookmarks(under: nil).isEmpty)
        dashboard.locale = Locale(identifier: "fr")
        #expect(try Recording(dashboard.laidOutPages()[1]).strings.first == "Pumps")
    }

    @Test func aBreakUnderAHeadingTakesItAlong() throws {
        let dashboard = Dashboard { [Tile(Gauge()), .heading("Pumps"), .pageBreak, Tile(Gauge())] }
        #expect(try dashboard.laidOutPages().map { $0.cells.map(\.cell.item.index) } == [[0], [1, 3]])
    }

    @Test func noReportEndsInATileOrTwo() throws {
        for gauge in [Gauge(), Self.chart] {
            for count in 3...70 {
                let dashboard = Dashboard(title: "Readings") { Array(repeating: Tile(gauge), count: count) }
                #expect(try dashboard.laidOutPages().last?.cells.count ?? 0 > 2, "\(count) tiles")
            }
        }
    }

    @Test(arguments: [1, 3, 7, 13, 24]) func aLogsTilesShareOneLegiblePage(count: Int) throws {
        let dashboard = Dashboard(title: "Readings", subtitle: "March", page: .a4) {
            Array(repeating: Tile(Self.chart), count: count)
        }
        let pages = try dashboard.laidOutPages()
        let sizes = try Self.sizesOnPaper(of: pages[0]).sizes
        #expect(pages.count == 1 && sizes.allSatisfy { (6.45...36).contains($0) }, "\(sizes.min() ?? 0)")
    }

    @Test func aSpanLeavesASheetAsHighAsItWas() {
        let plain = Dashboard(columns: 2) { Gauge(value: 1) }
        let wide = Dashboard(columns: 2) { Tile(Gauge(value: 1), span: 2) }
        #expect(wide.size == plain.size)
    }

    @Test func textThatMustBeSmallIsKeptWithANote() throws {
        func drawn(columns: Int) throws -> (sizes: [CGFloat], notes: [TachoWarning]) {
            try Self.sizesOnPaper(of: Dashboard(columns: columns) { Self.chart }.laidOutPages()[0])
        }
        let wide = try drawn(columns: 3)
        let narrow = try drawn(columns: 6)
        #expect(wide.notes.isEmpty && narrow.sizes.count == wide.sizes.count)
        #expect(narrow.notes.count == 1 && narrow.notes[0].isNote && narrow.notes[0].message.contains("6.5 pt"))
    }

    @Test func aTileWhoseTextAllFitsIsDrawnOnce() throws {
        struct Counted: GaugeStyle {
            let size: CGSize = CGSize(width: 200, height: 200)
            let count: Locked<Int> = Locked(0)

            func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
                count.withLock { $0 += 1 }
                canvas.drawTexts(gauge.noteTexts(size: 10), in: CGRect(origin: .zero, size: size))
            }
        }
        let style = Counted()
        let tile = gauge(1, 0, 10) { $0.caption = "North wing" }.gaugeStyle(style)
        let sizes = try Self.sizesOnPaper(of: Dashboard(columns: 4) { tile }.laidOutPages()[0]).sizes
        #expect(style.count.withLock { $0 } == 1 && sizes.count == 1 && sizes[0] > 6.45)
    }

    @Test func gapCardsAndTextScaleDoWhatTheySay() throws {
        var dashboard = Dashboard(page: .a4, columns: 2) { for _ in 0..<2 { Gauge(value: 1, label: "Flow") } }
        let plain = try Recording(dashboard)
        dashboard.gap = .points(30)
        dashboard.textScale = 1.5
        dashboard.hasCards = false
        let changed = try Recording(dashboard)
        let frames = try dashboard.sheet().page.frames
        #expect(abs(frames[1].minX - frames[0].maxX - 30) < 1e-6)
        #expect(abs(changed.texts[0].size / plain.texts[0].size - 1.5) < 1e-6)
        // A card is one picture, of a fill and an edge.
        let cards = [plain, changed].map { recording in
            recording.picture.marks.filter { $0.group?.role == .decoration }.map { mark in
                if case .picture(let card, _, _) = mark.content { card.marks.count } else { 1 }
            }
        }
        #expect(cards == [[2, 2], []])
    }

    @Test func tilesOfOneSizeShareAFace() throws {
        let page = try Dashboard(columns: 3) { for value in 0..<9 { Gauge(value: Double(value)) } }.laidOutPages()[0]
        let faces = try Recording(page).picture.marks.compactMap { mark -> Int? in
            if case .picture(let picture, _, _) = mark.content, picture.recurs { picture.identifier } else { nil }
        }
        #expect(faces.count >= 9 && Set(faces).count == faces.count / 9)
    }

    private static let chart: Gauge = {
        var gauge = Gauge(value: 21.5, label: "Hall air", unit: "°C").gaugeStyle(.stat)
        gauge.history = [18, 22, 19, 21.5]
        return gauge
    }()

    private static func sizesOnPaper(of page: DashboardPage) throws -> (sizes: [CGFloat], notes: [TachoWarning]) {
        let context = DrawingContext(scale: 96 / 72, surface: Surface(pointsPerUnit: 1))
        page.draw(in: context)
        let picture = try context.finish(size: page.size)
        return (try Recording(picture).texts.map(\.size), picture.warningsAndNotes)
    }

    private static func dashboard(from fuzz: inout Fuzz) -> Dashboard {
        let papers: [Paper] = [
            .a4, .a4, .a5.landscape, .letter, .a3.landscape, Paper(width: .inches(3), height: .inches(4)),
        ]
        var dashboard = Dashboard(
            title: fuzz.pick([nil, "Title", String(repeating: "A long title ", count: 12)]), page: fuzz.pick(papers),
            columns: fuzz.pick([nil, nil, nil, 1, 3, 5]))
        dashboard.language = fuzz.pick(Language.all)
        dashboard.fitsPage = fuzz.chance(0.35)
        dashboard.hasCards = fuzz.chance(0.8)
        dashboard.gap = fuzz.pick([nil, nil, nil, .points(0), .points(40)])
        dashboard.textScale = fuzz.pick([1, 1, 1, 0.6, 2])
        dashboard.sort = fuzz.pick([nil, nil, .alarm, .value])
        let long = String(repeating: "{title} ", count: 3)
        dashboard.header = fuzz.pick([nil, "{page}", RunningText(left: long, center: "{pages}", right: long)])
        dashboard.footer = fuzz.pick([nil, .blank, RunningText(center: long)])
        dashboard.tiles = (0..<fuzz.pick([1, 4, 9, 40])).flatMap { _ -> [Tile] in
            let before: [Tile] = fuzz.chance(0.15) ? [.heading("Heading")] : fuzz.chance(0.05) ? [.pageBreak] : []
            return before + [tile(from: &fuzz)]
        }
        return dashboard
    }

    private static func tile(from fuzz: inout Fuzz) -> Tile {
        let styles: [any GaugeStyle] = [.dial, .arc, .stat, .stat, .bullet, .thermometer]
        var gauge = Gauge(value: fuzz.pick([nil, 12, 95, 140]), max: 100).gaugeStyle(fuzz.pick(styles))
        gauge.label = fuzz.pick([nil, "Flow", "pond_temp_celsius{probe=deep,site=a}"])
        gauge.bands = [Band(from: 90, color: .critical, name: "too high")]
        gauge.history = fuzz.pick([nil, [10, 30, nil, 20]])
        let text = Tile.text(
            String(repeating: "Checked. ", count: fuzz.pick([1, 30])), label: fuzz.pick([nil, "Note"]))
        var tile = fuzz.chance(0.8) ? Tile(gauge) : fuzz.pick([text, .alarms(), .drawing(Gauge(value: 3))])
        tile.span = fuzz.pick([nil, nil, nil, nil, 1, 2, 3, 9])
        tile.rowSpan = fuzz.pick([nil, nil, nil, nil, nil, 2, 3, 12])
        return tile
    }

    private func checkPages(seed: Int) throws {
        var fuzz = Fuzz(seed: seed)
        let dashboard = Self.dashboard(from: &fuzz)
        guard let pages = try? dashboard.laidOutPages() else {
            #expect(dashboard.columns != nil && !dashboard.fitsPage, "seed \(seed)")
            return
        }
        let shown = pages.flatMap(\.cells).filter { !$0.cell.isContinued }.map(\.cell.item.index)
        #expect(shown.sorted() == dashboard.tiles.indices.filter { !dashboard.tiles[$0].isPageBreak }, "seed \(seed)")
        #expect(dashboard.sort != nil || shown == shown.sorted(), "seed \(seed)")
        #expect(!dashboard.fitsPage || pages.count == 1, "seed \(seed)")
        for page in pages { checkFrames(of: page, seed: seed) }
        if dashboard.tiles.count < 20 { try checkInk(of: pages[0], seed: seed) }
    }

    private func checkFrames(of page: DashboardPage, seed: Int) {
        let zoom = Transform(scaleX: page.frame.zoom, y: page.frame.zoom)
        let body = Bounds(page.frame.body(page: page.number, of: page.count)).applying(zoom).grown(by: 1e-3)
        let frames = page.frames
        #expect(Bounds(size: page.size).contains(body) && page.cells.last?.cell.item.kind != .heading, "seed \(seed)")
        for (index, frame) in frames.enumerated() {
            #expect(body.contains(frame) && frame.width > 0 && frame.height > 0, "seed \(seed)")
            #expect(!frames[..<index].contains { $0.intersects(frame.grown(by: -1e-3)) }, "seed \(seed)")
        }
    }

    private func checkInk(of page: DashboardPage, seed: Int) throws {
        let drawn = try Recording(page)
        #expect(Bounds(size: page.size).contains(drawn.picture.bounds), "seed \(seed)")
        // Letters along a curve are drawn one by one, and their upright boxes overlap.
        let words = drawn.texts.filter { $0.string.count > 1 }
        for (index, text) in words.enumerated() {
            let hit = words[..<index].first { $0.box.intersects(text.box.grown(by: -text.size * 0.1)) }
            #expect(hit == nil, "seed \(seed): \(text.string)")
        }
    }
}

extension DashboardPage {
    /// The tiles' places on the page, in points.
    fileprivate var frames: [Bounds] { cells.map { Bounds($0.frame).applying(bodyTransform) } }
}

@Test func aFineGridHoldsTilesThatTakeWholeRows() throws {
    var dashboard = Dashboard(page: .a4, columns: 24) {
        [Tile.alarms(), .text("Checked"), .signature(), Tile(Gauge(value: 1), span: 6)]
    }
    #expect(try dashboard.pages().count == 1)
    dashboard.tiles.append(Tile(Gauge(value: 2)))
    #expect(throws: TachoError.self) { try dashboard.pages() }
}
