import TachoDocuments
import TestSupport
import Testing

@Suite struct TableTileTests {
    let space: Workspace

    /// Three days of hourly readings. The air is the day's number plus a tenth for each hour, and the meter counts 2 an
    /// hour. The second day has no readings before noon.
    init() throws {
        space = try Workspace()
        let rows = (0..<72).filter { !(24..<36).contains($0) }.map { (hour: Int) -> String in
            let air = Double(hour / 24 + 1) + Double(hour % 24) / 10
            let cells = String(format: "2031-03-%02d %02d:00,%.1f,%d,", hour / 24 + 1, hour % 24, air, 100 + 2 * hour)
            return cells + (hour % 4 == 3 ? "open\n" : "shut\n")
        }
        try space.write("time,Air (°C),Meter (kWh),Door\n" + rows.joined(), to: "log.csv")
        try space.write("Code,Name,Spend\n007,Alder,\"$1,200\"\n2031,,$80.5\n12,Birch,\n", to: "rows.csv")
    }

    private func describe(_ tiles: String, data: String = "log.csv", _ flags: String = "") throws -> Workspace.Result {
        try space.write("data: \(data)\ntiles: [\(tiles)]", to: "a.yaml")
        return try space.shell("tacho describe a.yaml \(flags)")
    }

    private func lines(_ tiles: String, data: String = "log.csv", _ flags: String = "") throws -> [Substring] {
        let result = try describe(tiles, data: data, flags)
        #expect(result.status == 0, "\(result.errors)")
        return result.output.split(separator: "\n")
    }

    @Test func eachDayHasARowAndTheWholePeriodTheLast() throws {
        let bands = "bands: [{from: 5, color: critical, name: too warm}]"
        #expect(
            try lines(
                "{type: table, series: Air, per: day, figures: [min, max, coverage], \(bands)}",
                "--to 2031-03-03 --date 2031-04-01"
            ).dropFirst(1) == [
                "Sun 2 Mar (Air): Lowest 3.2 °C; Highest 4.3 °C; Time with data 50.0%.",
                "Mon 3 Mar (Air): Lowest 3.0 °C; Highest 5.3 °C, too warm; Time with data 100.0%.",
                "Whole period (Air): Lowest 1.0 °C; Highest 5.3 °C, too warm; Time with data 83.3%.",
            ])
    }

    @Test func eachSeriesHasARowAndOneThatLacksAFigureHasNoData() throws {
        let warm = "{reduce: time, while: above 5, during: 'mon 00:00-22:00', label: Warm}"
        #expect(
            try lines("{type: table, series: [Air, {name: Meter, label: Mains}], figures: [last, total, \(warm)]}") == [
                "Air: Latest 5.3 °C; Total no data; Warm 1 h.", "Mains: Latest 242 kWh; Total 142 kWh; Warm 22 h.",
            ])
        #expect(try lines("{type: table, series: Door, figures: [last]}") == ["Door: Latest open."])
        #expect(
            try lines("{type: table, series: Door, per: day, reduce: last}").first == "Sat 1 Mar (Door): Latest open.")
    }

    @Test func aMeterHasItsUseAgainstThePeriodBefore() throws {
        let rows = try lines(
            "{type: table, series: Meter, per: hour, compare: previous}",
            "--period 2031-03-03")
        #expect(rows.dropFirst(20).first == "3 Mar, 20:00 (Meter): Total 2 kWh; Period before 2 kWh.")
    }

    @Test func bandsOfTheReadingsJudgeNoOtherFigureAndRaiseAlarms() throws {
        try space.write(
            """
            data: log.csv
            defaults: {bands: [{from: 5, color: critical}]}
            tiles: [{type: table, series: Air, figures: [count, {reduce: coverage, bands: [{to: 90, color: warning}]}]}]
            """, to: "a.yaml")
        #expect(
            try space.run("tacho describe a.yaml") == "Air: Number of readings 60; Time with data 83%, Warning.\n")
        let alarms = try space.run("tacho alarms a.yaml --json")
        #expect(["silent", "critical", "warning"].allSatisfy(alarms.contains))
    }

    @Test func cellsStayAsWrittenUnlessTheirColumnAsksForNumbers() throws {
        #expect(
            try lines("table", data: "rows.csv") == [
                "007: Name Alder; Spend $1,200.", "2031: Spend $80.5.", "12: Name Birch.",
            ])
        let spend = "{name: spend, label: Cost, bands: [{from: 1000, color: warning, name: high}]}"
        #expect(
            try lines("{type: table, columns: [Code, \(spend)]}", data: "rows.csv") == [
                "007: Cost $1,200.00, high.", "2031: Cost $80.50.", "12: Cost no data.",
            ])
    }

    @Test(arguments: [
        ("{type: table, series: Air, figures: [min, meen]}", "log.csv", "tiles[0].figures[1]: unknown"),
        ("{type: table, series: Air, figures: [{reduce: min, lable: x}]}", "log.csv", "did you mean \"label\""),
        ("{type: table, series: Air, figures: [total]}", "log.csv", "has no total"),
        ("{type: table, series: Air, columns: [Air]}", "log.csv", "has series and no columns"),
        ("{type: table, series: Air, figures: []}", "log.csv", "the list is empty"),
        ("{type: tabel}", "log.csv", "did you mean \"table\""),
        ("{type: table, columns: [Spent]}", "rows.csv", "did you mean \"Spend\""),
        ("{type: table, columns: [{name: Name, decimals: 1}]}", "rows.csv", "rows.csv:2"),
        ("{type: table, columns: [a, b], rows: [[1]]}, table", "rows.csv", "a cell for each of 2 columns"),
        ("{heading: A, columns: 65}, table", "rows.csv", "from 1 to 64"),
    ]) func aFaultIsNamed(tiles: String, data: String, message: String) throws {
        let result = try describe(tiles, data: data)
        #expect(result.status == 1 && result.errors.contains(message), "\(result.errors)")
    }

    @Test func tooManyRowsAreRefused() throws {
        try space.run("(echo a,b; seq 20001 | sed 's/$/,x/') > long.csv")
        #expect(try describe("table", data: "long.csv").errors.contains("limit of 20,000"))
        let hours = try describe("{type: table, series: Air, per: hour}", "--from 2028 --to 2031-03")
        #expect(hours.errors.contains("tiles[0].per") && hours.errors.contains("limit of 20,000"))
    }

    @Test func aLongTableRunsOnUnderItsHeaderAndIsOneTableToAScreenReader() throws {
        try space.run("(echo Item,Note,Size; seq 1000 1399 | sed 's/.*/item&,,&/') > long.csv")
        try space.write(
            "{data: long.csv, footer: Internal, tiles: [{type: table, label: Stock}, signature]}", to: "a.yaml")
        try space.run("tacho render a.yaml --strict -o a.pdf && qpdf --check a.pdf")
        let pages = try space.run("pdftotext -raw a.pdf -").components(separatedBy: "\u{C}").filter { $0.count > 1 }
        let items: [Int] = pages.flatMap { $0.matches(of: /item(\d+)/).compactMap { Int($0.1) } }
        #expect(pages.count > 1 && pages.allSatisfy { $0.contains("Item") } && pages[1].contains("Stock (continued)"))
        #expect(items == Array(1000..<1400))
        #expect(pages.last?.contains("Signature") == true)
        let tree = try space.run("pdfinfo -struct a.pdf").components(separatedBy: "\n").map {
            $0.trimmed.prefix { $0.isLetter }
        }
        #expect(["Table", "TR", "TH", "TD"].map { name in tree.count { $0 == name } } == [1, 401, 403, 800])
    }

    @Test func aHeadingSetsTheColumnsOfItsSection() throws {
        try space.write(
            "{columns: 2, tiles: [{heading: A, columns: 3}, {label: a1}, {label: a2}, {label: a3}, {heading: B}, {label: b1}, {label: b2}, {label: b3}]}",
            to: "a.yaml")
        let rows = try space.run("tacho render a.yaml -o a.pdf && pdftotext -layout a.pdf -").components(
            separatedBy: "\n")
        #expect(rows.map { $0.matches(of: /[ab]\d/).count }.filter { $0 > 0 } == [3, 2, 1])
    }

    @Test func aTableInSwiftIsWrittenAsADocumentThatDrawsTheSame() throws {
        var air = Gauge(unit: "°C")
        air.bands = [Band(from: 26, color: .warning)]
        let dashboard = Dashboard {
            Tile.heading("Rooms", columns: 2)
            Tile.table(
                ReportTable(
                    columns: ["Room", .init("Air", format: air, showsBars: true), "Seats"],
                    rows: [["Hall", 21, 1200], ["Attic", 27.9, "none"], ["Cellar", .init(nil), 4]]), label: "Now")
            Tile.signature(lines: ["Checked by"])
        }
        #expect(
            dashboard.spokenDescription.hasPrefix(
                "Hall (Now): Air 21.0 °C; Seats 1,200.\nAttic (Now): Air 27.9 °C, Warning"))
        let copy = try Template(Input(data: Data(dashboard.documentText().utf8), format: .json)).document()
        #expect(try copy.drawable.data(.svg) == dashboard.data(.svg))
    }

    @Test func aScheduleThatAllFiguresShareIsSaidOnce() throws {
        let figures = "series: Air, during: 'mon 00:00-02:00', figures: [min, max]"
        #expect(
            try lines("{type: table, label: Night, \(figures)}") == [
                "Air (Night (mon 00:00-02:00)): Lowest 3.0 °C; Highest 3.1 °C."
            ])
        let mixed = try lines("{type: table, series: Air, figures: [min, {reduce: max, during: 'mon 00:00-02:00'}]}")
        #expect(mixed == ["Air: Lowest 1.0 °C; Highest, mon 00:00-02:00 3.1 °C."])
    }

    @Test func aVariableInASeriesLabelStaysText() throws {
        try space.write(
            "{data: log.csv, variables: {v: '{x}'}, tiles: [{type: table, series: [{name: Air, label: $v}], figures: last}]}",
            to: "a.yaml")
        #expect(try space.run("tacho describe a.yaml") == "{x}: Latest 5.3 °C.\n")
    }

    @Test func aMetersLastReadingAtMidnightGivesItsDayNoUse() throws {
        try space.write(
            "time,Meter (kWh)\n" + (0...48).map { "\(1_930_262_400 + $0 * 3600),\(100 + 2 * $0)\n" }.joined(),
            to: "m.csv")
        let rows = try lines("{type: table, series: Meter, per: day}", data: "m.csv").map {
            $0.split(separator: "Total ").last
        }
        #expect(rows == ["48 kWh.", "48 kWh.", "no data.", "96 kWh."])
    }
}
