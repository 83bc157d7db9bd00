import TachoDocuments
import TestSupport
import Testing

/// The page that a log gives with no document, as poppler reads it back.
@Suite struct AutomaticPageTests {
    let space: Workspace

    init() throws {
        space = try Workspace()
        try space.run("cp '\(Workspace.project.path)'/Tests/Fixtures/Pages/* $SAMPLES/week.csv .")
    }

    private func text(of call: String) throws -> String {
        try space.run("tacho render --strict \(call) -o page.pdf; pdftotext -raw page.pdf -").replacing(
            /[\u{2009}\u{A0}]/, with: " ")
    }

    @Test func aWeekIsOnePageThatSaysWhenAndWhatIsWorthALook() throws {
        let page = try text(of: "week.csv")
        let expected = [
            "9 March 2031", "24 sensors, read every 10 min", "Latest values: Sunday 9 March, 23:50", "Peak of −11.3 °C",
            "Peak of 233.1 kW", "Rose steadily", "No data for 15 h", "mean of 2 h", "week.csv · 99.2% complete · 1/1",
        ]
        #expect(page.hasPrefix("Week of 3") && expected.filter { !page.contains($0) }.isEmpty, "\(page)")
    }

    @Test(arguments: [
        ("shared-prefix.csv", ["\nPLANT-PC07\n", "Disk(C:) Reads/sec", "Disk(D:) Reads/sec"]),
        ("probes.csv", ["S/N: 111", "Temp 10", "Temp 40"]),
        ("property-rows.csv", ["Cheese cave", "Temperature", "Humidity"]),
        ("survey.csv", ["How clean was the room?", "Other readings"]), ("actual-target.csv", ["Actual", "target 80"]),
        ("week.csv --series '*air' --title Halls", ["Halls\nWeek of 3"]),
        ("week.csv --series 'Cold*' --band -15::critical:warm", ["Alarms", "warm, up to −11.3 °C"]),
    ])
    func titlesKeepWhatTellsSeriesApart(call: String, words: [String]) throws {
        let page = try text(of: call)
        #expect(words.allSatisfy(page.contains) && !page.contains("Worth a look"), "\(page)")
    }

    @Test func columnsThatThePageLeavesOutAreNamed() throws {
        let rows = (0..<48).map {
            "2031-03-0\(1 + $0 / 24) \($0 % 24):00,2\($0 % 7).5,Berlin,note \($0) of many,\($0 % 9 == 0 ? "manual" : "auto")"
        }
        try space.write((["time,temp,site,comment,mode"] + rows).joined(separator: "\n"), to: "words.csv")
        let result = try space.shell("tacho check --strict words.csv")
        #expect(result.status == 0 && result.errors.contains(#"note: the page does not show "site", "comment"\#n"#))
        #expect(result.output == "Columns used: time, temp, mode\nColumns ignored: site, comment\n")
        #expect(try space.shell("tacho check words.csv --series temp").errors.isEmpty)
    }

    @Test func aDatabaseExportGetsWordsForTitlesAndScalesThatIgnoreItsNoise() throws {
        let rows = (0..<12).map {
            "2031-03-04 \(10 + $0):00,\($0 == 0 ? -5.2811 : Double($0) * 411.1234),\($0 == 5 ? -999 : 3 + $0 % 2)"
        }
        try space.write((["time,ac_power__752,sensor.kettle_level"] + rows).joined(separator: "\n"), to: "raw.csv")
        let page = try text(of: "raw.csv")
        #expect(["AC power", "Kettle level", "4,522", "−10"].allSatisfy(page.contains), "\(page)")
        #expect(try space.shell("tacho check raw.csv").errors.contains("add --no-data -999"))
    }

    @Test func minorColumnsGoIntoATableAndNoneIsDropped() throws {
        let parts = try text(of: "minor-columns.csv").components(separatedBy: "Other readings")
        try #require(parts.count == 2)
        let minor = ["Visitor", "Latitude", "Longitude", "protocol", "battery_ok", "probe_diag", "Spare"]
        #expect(parts[0].contains("Water temp") && minor.allSatisfy { parts[1].contains($0) && !parts[0].contains($0) })
        let names = try space.run("tacho describe minor-columns.csv | cut -d: -f1").split(separator: "\n")
        #expect(names.map(String.init) == minor + ["Water temp"])
    }

    @Test func pastNinetySixSeriesTheRestGoIntoTheTable() throws {
        let rows = (0..<6).map { row in
            "2031-03-04 0\(row):00," + (0..<100).map { "\($0 + row * row).5" }.joined(separator: ",")
        }
        try space.write(
            (["time," + (0..<100).map { "probe\($0)x" }.joined(separator: ",")] + rows).joined(separator: "\n"),
            to: "many.csv")
        let parts = try text(of: "many.csv").components(separatedBy: "Other readings")
        #expect(parts.map { $0.components(separatedBy: "probe").count - 1 } == [96, 4])
    }

    @Test(arguments: [
        ("week.csv", "--style stat", false), ("week.csv", "--set findings=false", false), ("auto.yaml", "", false),
        ("auto.yaml", "--set findings=true", true), ("week.csv", "--style stat --set findings=true", true),
    ])
    func findingsAppearUnaskedOnlyWithNoDocument(file: String, flags: String, appear: Bool) throws {
        try space.write("data: week.csv\nstyle: auto", to: "auto.yaml")
        #expect(try text(of: "\(file) --series 'Cold*' \(flags)").contains("Peak of") == appear)
    }

    @Test(arguments: [2, 3, 5, 6, 8, 13]) func aFewSeriesFillMostOfThePage(count: Int) throws {
        try space.run("cut -d, -f1-\(count + 1) week.csv >few.csv; tacho render few.csv --strict -o page.pdf")
        let words = try space.run("pdftotext -bbox page.pdf -")
        // The last tile ends in its days' names, and the page's key begins at 790 points.
        let feet = words.matches(of: /yMax="([0-9.]+)">(?:S|Sun)</).compactMap { Double($0.1) }
        #expect(words.ranges(of: "<page ").count == 1 && feet.max() ?? 0 > 720, "\(feet)")
    }

    @Test func aLongLegendRunsOnAtItsFullSize() throws {
        let names = (0..<180).map { "probe\($0)x" }
        let rows = (0..<3).map { row in
            "2031-03-04 0\(row):00," + names.indices.map { "\($0 + row)" }.joined(separator: ",")
        }
        try space.write((["time," + names.joined(separator: ",")] + rows).joined(separator: "\n"), to: "many.csv")
        try space.write(
            "{data: many.csv, tiles: [{type: chart, label: All, series: '*', legend: [min, mean, max, last, p95]}]}",
            to: "chart.yaml")
        #expect(try space.shell("tacho render chart.yaml -o page.pdf").errors.isEmpty)
        let pages = try text(of: "chart.yaml").split(separator: "\u{C}")
        #expect(pages.count == 2 && pages.last?.contains("All (continued)") == true)
        #expect(pages.flatMap { $0.matches(of: /probe[0-9]+x/).map { String($0.0) } } == names)
    }

    @Test func aFooterSharesItsLineWithTheSource() throws {
        try space.write("{data: week.csv, footer: Checked, tiles: [{type: chart, series: 'Cold*'}]}", to: "chart.yaml")
        #expect(try text(of: "chart.yaml").contains("Checked week.csv"))
    }

    @Test func aSheetKeepsItsStyleUnlessItAsks() throws {
        let call = "tacho render week.csv --series 'Cold*' --svg-text live --format svg -o -"
        #expect(
            try space.run(call) == space.run(call + " --style stat")
                && space.run(call + " --style auto").contains("Worth a look"))
    }
}
