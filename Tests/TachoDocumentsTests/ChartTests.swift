import TestSupport
import Testing

@testable import TachoDocuments
@testable import TachoPages

@Suite struct ChartTests {
    /// Two weeks of hourly readings from Monday 24 February 2031. The meter counts 1 an hour in the first week, and in
    /// the second as many as the day's number in the week. The pump runs for the first six hours of each day.
    private static let log: String = {
        var meter = 500
        let rows = (0...336).map { (hour: Int) -> String in
            defer { meter += hour < 168 ? 1 : (hour - 168) / 24 + 1 }
            let time = Date(timeIntervalSince1970: 1_929_657_600 + Double(hour) * 3600).ISO8601Format()
            return "\(time),\(meter),\(10 + hour % 24),\(5 + hour % 2),\(hour % 24 < 6 ? "on" : "off")\n"
        }
        return "time,Meter (kWh),In (kW),Out (kW),Pump\n" + rows.joined()
    }()

    private func document(_ tiles: String, log: String = Self.log, keys: String = "data: {period: 2031-W10}") throws
        -> Document
    {
        try Template(Input(data: Data("{\(keys), tiles: [\(tiles)]}".utf8), format: .yaml))
            .document(with: Table(Input(data: Data(log.utf8), format: .csv)))
    }

    private func recording(_ tiles: String) throws -> Recording {
        try Recording(try #require(document(tiles).dashboard))
    }

    /// The value at a height, going by the grid's lines and the numbers `low` and `high` at their left.
    private func scale(of drawn: Recording, _ low: (String, Double), _ high: (String, Double)) throws -> (CGFloat) ->
        Double
    {
        let levels = drawn.strokes.flatMap(\.path.separateLines).filter {
            $0.start.y == $0.end.y && $0.end.x - $0.start.x > 200
        }
        let heights = try [low.0, high.0].map { label in
            let box = try #require(drawn.texts.last { $0.string == label && $0.box.maxX < 70 }).box
            return try #require(levels.map(\.start.y).min { abs($0 - box.rect.midY) < abs($1 - box.rect.midY) })
        }
        return { low.1 + (high.1 - low.1) * ($0 - heights[0]) / (heights[1] - heights[0]) }
    }

    private func rectangles(in path: Path) -> [Bounds] {
        stride(from: 0, to: path.points.count - 3, by: 4).map { Bounds(around: Array(path.points[$0..<$0 + 4])) }
    }

    @Test func aMeterHasABarForEachDayBesideThatOfTheWeekBefore() throws {
        let tile = "{type: chart, series: Meter, per: day, compare: previous, min: 0, max: 200}"
        let drawn = try recording(tile)
        let value = try scale(of: drawn, ("0", 0), ("200", 200))
        let bars = drawn.fills.map { rectangles(in: $0.path) }.filter { $0.count == 7 }
        #expect(
            bars.map { $0.map { Int(value($0.minY).rounded()) } } == [
                [24, 24, 24, 24, 24, 24, 24], [24, 48, 72, 96, 120, 144, 168],
            ])
        #expect(zip(bars[0], bars[1]).allSatisfy { $0.maxX <= $1.minX })
        #expect(drawn.strings.contains("kWh, total per day") && drawn.strings.contains("Period before"))
        #expect(
            try document(tile).descriptions[0].hasPrefix(
                "Meter: total 672 kWh; 3 Mar: 24 kWh against 24 kWh; 4 Mar: 48 kWh"))
    }

    @Test func aDryLastDayKeepsItsPlace() throws {
        let log = "time,Rain (mm)\n" + [4, 2, 7, 1, 0].enumerated().map { "2031-03-0\($0 + 3),\($1)\n" }.joined()
        let tile = "{type: chart, series: Rain, kind: amount, reduce: total}"
        let drawn = try Recording(
            try #require(document(tile, log: log, keys: "title: Rain").dashboard))
        #expect(drawn.strings.contains("Fri 7"), "\(drawn.strings)")
    }

    @Test(arguments: ["", ", per: day"]) func aSparklineOfAMetersUseHasBarsFromZero(keys: String) throws {
        let drawn = try recording("{series: Meter, style: stat, reduce: total\(keys)}")
        #expect(!drawn.strings.contains("668"))
        let bars = try #require(drawn.fills.map { rectangles(in: $0.path) }.first { $0.count == 7 })
        #expect(bars.map { Int(($0.height / bars[6].height * 168).rounded()) } == [24, 48, 72, 96, 120, 144, 168])
    }

    @Test(arguments: ["type: chart", "style: auto"]) func theNumberOfALowStandsUnderTheLine(kind: String) throws {
        let rows = (0..<200).map {
            "\(1_930_262_400 + $0 * 3600),\($0 % 50 < 10 ? 95 : $0 == 130 ? 2 : 3 + $0 % 2 * 2)\n"
        }
        let tiles = try document("{\(kind), series: Load}", log: "time,Load (kW)\n" + rows.joined(), keys: "columns: 1")
        let drawn = try Recording(try #require(tiles.dashboard))
        let line = try #require(drawn.strokes.map(\.path).max { $0.elements.count < $1.elements.count })
        #expect(drawn.texts.contains { $0.string == "2" && $0.box.minY > line.bounds.maxY })
    }

    @Test func aChartTakesTheRoomThatALongLegendLeavesBesideIt() throws {
        func chart(lines: Int) -> Tile {
            var chart = ReportChart(
                (0..<lines).map { index in
                    var gauge = Gauge(label: "Probe \(index) of the north wing")
                    gauge.history = [1, 3, 2]
                    return ReportChart.Line(gauge)
                })
            chart.legend = [.min, .mean, .max]
            return .chart(chart, span: 1)
        }
        let cells = try Dashboard(columns: 2) { [chart(lines: 2), chart(lines: 40)] }.laidOutPages()[0].cells
        #expect(cells.count == 2 && abs(cells[0].frame.width - cells[1].frame.width) < 0.01)
    }

    @Test func aColumnWithAPrefixHasThreeDigits() throws {
        let log = "time,Memory (B)\n2031-03-03,\(2.4013 * 1_073_741_824)\n2031-03-04,\(4.0891 * 1_073_741_824)\n"
        let table = try document("{type: table, series: Memory, figures: [min, max]}", log: log, keys: "title: Host")
        #expect(table.descriptions == ["Memory: Lowest 2.40 GiB; Highest 4.09 GiB."])
    }

    @Test(arguments: ["series: Pump", "series: Out, mappings: [{from: 5, to: 6, text: Up}]"])
    func wordsHaveNoLowestAndHighest(keys: String) throws {
        #expect(try !recording("{\(keys), style: stat}").strings.contains("low"))
        #expect(try recording("{series: Out, style: stat}").strings.contains("low"))
    }

    @Test func aTinySeriesDoesNotLengthenTheOthersInItsColumn() throws {
        let log = "time,User (s),Steal (s)\n2031-03-03,2.5988041,0.0000671\n2031-03-04,3.8714632,0.0001725\n"
        let table = try document("{type: table, series: '*', figures: [max]}", log: log, keys: "title: Host")
        #expect(table.descriptions == ["User: Highest 3.8715 s.", "Steal: Highest 0.0002 s."])
    }

    @Test func aStaleReadingHasHadNoDataSinceItsTime() throws {
        let log = "time,In,Out\n2031-03-03 08:00,1,1\n2031-03-03 09:00,2,3\n2031-03-03 10:00,,2\n2031-03-03 11:00,,4\n"
        let tiles = try document("{series: In, style: arc, staleAfter: 1h}", log: log, keys: "title: Gate")
        let strings = try Recording(try #require(tiles.dashboard)).strings
        #expect(strings.contains("no data") && strings.contains("since 09:00"), "\(strings)")
    }

    @Test func aStackMayHoldSharesAndLeaveASeriesOut() throws {
        func ends(_ keys: String, top: (String, Double)) throws -> [[Int]] {
            let drawn = try recording("{type: chart, form: line, \(keys)}")
            let value = try scale(of: drawn, ("0", 0), top)
            return drawn.strokes.map(\.path.points).filter { $0.count == 168 }.map { points in
                [points.map(\.y).max(), points.map(\.y).min()].map { Int(value($0 ?? 0).rounded()) }
            }
        }
        // In's share is least at 11 of 17, and most at 32 of 37.
        #expect(try ends("series: [In, Out], stack: percent", top: ("100", 100)) == [[65, 86], [100, 100]])
        let apart = "series: [In, {name: Out, stack: false}], stack: true, min: 0, max: 40"
        #expect(try ends(apart, top: ("40", 40)) == [[10, 33], [5, 6]])
        #expect(try recording("{type: chart, series: In, caption: at the gate}").strings.contains("kW, at the gate"))
    }

    @Test func mappingsNameValuesInReadoutsTablesAndLanes() throws {
        let keys = "series: Out, mappings: [{value: 5, text: Idle}, {from: 5, to: 6, text: Busy, color: '#123456'}]"
        #expect(try document("{\(keys), reduce: min}").descriptions[0].contains("Idle"))
        #expect(
            try document("{type: table, \(keys), figures: [min, max]}").descriptions == [
                "Out: Lowest Idle; Highest Busy."
            ])
        let lanes = try recording("{type: chart, form: states, \(keys)}")
        #expect(lanes.strings.contains("Idle") && lanes.fills.contains { $0.color == Color(hex: 0x123456) })
        #expect(throws: DocumentError.self) { try document("{series: Out, mappings: [{from: 2, to: 1}]}") }
    }

    @Test func aStackAddsUpAndASeriesBelowIsMirrored() throws {
        func ends(_ drawn: Recording, _ value: (CGFloat) -> Double) -> [[Int]] {
            drawn.strokes.map(\.path.points).filter { $0.count == 168 }.map { points in
                [points.map(\.y).max(), points.map(\.y).min()].map { Int(value($0 ?? 0).rounded()) }
            }
        }
        let stacked = try recording("{type: chart, series: [In, Out], stack: true, min: 0, max: 40}")
        #expect(try ends(stacked, scale(of: stacked, ("0", 0), ("40", 40))) == [[10, 33], [15, 39]])
        // The later item gives its keys to a series that the glob has named already.
        let mirrored = try recording("{type: chart, series: ['?n', 'O*', {name: Out, below: true}], min: -10, max: 40}")
        #expect(try ends(mirrored, scale(of: mirrored, ("0", 0), ("40", 40))) == [[10, 33], [-6, -5]])
        #expect(!mirrored.strings.contains { $0.hasPrefix("−") })
    }

    @Test func fuzzedChartsPutTheirExtremesAndLimitsInTheirPlaces() throws {
        for (seed, var fuzz) in Fuzz.inputs(20) {
            var values = (0..<Int(fuzz.number(20...5000))).map { _ in fuzz.number(30...70).rounded() }
            let (low, high, limit) = (
                fuzz.number(1...25).rounded(), fuzz.number(75...99).rounded(), fuzz.number(40...90).rounded()
            )
            values[Int(fuzz.number(0...9))] = low
            values[values.count - 1 - Int(fuzz.number(0...9))] = high
            var gauge = Gauge(min: 0, max: 100, label: "Level")
            gauge.history = History(values)
            gauge.bands = [Band(from: limit, color: .critical)]
            let drawn = try Recording(Dashboard { Tile.chart(ReportChart([.init(gauge)])) })
            let value = try scale(of: drawn, ("0", 0), ("100", 100))
            let dots = drawn.fills.map(\.path.bounds).filter { $0.width < 3 && abs($0.width - $0.height) < 0.01 }.map {
                value($0.rect.midY)
            }
            #expect([low, high].allSatisfy { extreme in dots.contains { abs($0 - extreme) < 0.2 } }, "seed \(seed)")
            let dashes = drawn.strokes.filter { $0.path.bounds.height < 1e-6 && $0.path.points.count > 40 }
            #expect(dashes.map { abs(value($0.path.bounds.minY) - limit) < 0.2 } == [true], "seed \(seed)")
        }
    }

    @Test func aStateHasALaneAndSaysHowLongItWasOn() throws {
        #expect(try document("{type: chart, series: Pump}").descriptions == ["Pump: off: 75%; on: 25%."])
        let blocks = try recording("{type: chart, series: Pump}").fills.map { rectangles(in: $0.path) }.filter {
            $0.count == 7
        }
        #expect(blocks.count == 2 && abs(blocks[0][0].width / blocks[1][0].width - 3) < 0.01)
        let banded = try recording("{type: chart, series: In, form: states, bands: [{from: 28, color: warning}]}")
        #expect(banded.strings.contains("above 28 kW"))
    }

    @Test func theLegendGivesFiguresAndTheAlarmsComeFromReadingsAndFromEachDay() throws {
        let legend = try document(
            "{type: chart, series: [In, {name: Out, label: 'Lost ({unit})'}], legend: [max, mean]}")
        #expect(
            legend.descriptions.suffix(2) == [
                "In: Highest 33 kW; Mean 21.5 kW.", "Lost (kW): Highest 6 kW; Mean 5.5 kW.",
            ])
        let days = try document("{type: chart, series: Meter, per: day, bands: [{from: 130, color: warning}]}")
            .alarmEpisodes()
        #expect(days.map(\.peak) == [144, 168] && days.allSatisfy { $0.seconds == 86_400 })
        let readings = try document("{type: chart, series: In, bands: [{from: 32, color: critical}]}").alarmEpisodes()
        #expect(readings.map(\.peak) == Array(repeating: 33, count: 7))
    }

    @Test(arguments: [false, true]) func anyTwoOfTwelveSeriesDifferInGrey(isDark: Bool) {
        let settings: [(Theme, Bool)] = isDark ? [(.dark, false)] : [(.light, false), (.light, true), (.print, true)]
        for (theme, hasFewInks) in settings {
            let looks = (0..<12).map { SeriesLook($0, theme: theme, hasFewInks: hasFewInks) }
            for (index, look) in looks.enumerated() {
                #expect(
                    looks[..<index].allSatisfy {
                        $0.dashes != look.dashes || $0.color.contrast(with: look.color) > 1.5
                    }, "\(index)")
            }
        }
    }

    @Test(arguments: ["form: line", "form: area, stack: true", "form: bars", "form: states, bands: ['50::warning']"])
    func aFileGrowsWithTheChartsWidthAndNotWithItsReadings(keys: String) throws {
        let sizes = try [4000, 40_000].map { count in
            var fuzz = try #require(Array(Fuzz.inputs(1)).first).fuzz
            let rows = (0..<count).map {
                "\(1_929_657_600 + $0 * 400_000 / count),\(Int(fuzz.number(0...99))),\(Int(fuzz.number(0...99)))\n"
            }
            return try document(
                "{type: chart, series: '*', \(keys)}", log: "time,a,b\n" + rows.joined(), keys: "title: T"
            ).drawable.data(.svg).count
        }
        #expect(sizes[1] < sizes[0] * 5 / 4 && sizes[1] < 150_000, "\(sizes)")
    }

    @Test(arguments: [
        ("{type: chart, series: In, form: pie}", "unknown form of chart"),
        ("{type: chart, series: In, form: states}", "\"In\" is no state"),
        ("{type: chart, series: Pump, form: states, stack: true}", "cannot be stacked"),
        ("{type: chart, series: [{name: In, colour: red}]}", "did you mean \"color\""),
        ("{type: chart, series: [{name: In, label: '{nope}'}]}", "no column \"nope\""),
        ("{type: chart, series: [{name: In, history: [1]}]}", "no history of its own"),
        ("{type: chart, series: In, style: arc}", "unknown key \"style\""),
        ("{type: chart, series: In, legend: [maxi]}", "tiles[0].legend[0]"),
    ]) func aFaultIsNamed(tile: String, message: String) throws {
        let error = try #require(throws: DocumentError.self) { try document(tile) }
        #expect("\(error)".contains(message), "\(error)")
    }

    @Test func whatAChartCannotShowIsSaid() throws {
        for (keys, message) in [
            ("series: [In, Meter], form: line", "different units"), ("series: In, max: 20", "reaches 33"),
            ("series: In, reduce: max", "not their max"),
        ] {
            #expect(
                try recording("{type: chart, \(keys)}").picture.warningsAndNotes.contains {
                    $0.message.contains(message)
                })
        }
        let names = (0...ReportChart.lineLimit).map { ",s\($0)" }.joined()
        let log =
            "time\(names)\n"
            + (1...2).map { "2031-03-0\($0)" + String(repeating: ",1", count: ReportChart.lineLimit + 1) + "\n" }
            .joined()
        let error = try #require(throws: DocumentError.self) { try document("chart", log: log, keys: "title: T") }
        #expect("\(error)".contains("limit of 200"))
    }

    @Test func swiftMakesTheSameChartsAsDocuments() throws {
        var flow = Gauge(label: "Flow", unit: "°C")
        flow.history = [61, 64, nil, 70, 68]
        flow.bands = [Band(from: 69, color: .warning, name: "hot")]
        var back = Gauge(label: "Return", unit: "°C")
        back.history = [41, 44, 45, 50, 48]
        var chart = ReportChart([.init(flow, isDashed: true), .init(back, color: .green, isBelow: true)], form: .area)
        chart.legend = [.max, .last]
        let dashboard = Dashboard { Tile.chart(chart, label: "Boiler") }
        let copy = try Template(Input(data: Data(dashboard.documentText().utf8), format: .json)).document()
        #expect(try copy.drawable.data(.svg) == dashboard.data(.svg))

        let meter = try Log([Table(Input(data: Data(Self.log.utf8), format: .csv))]).read().series[0]
        let weeks = Dashboard { Tile.chart(ReportChart([(try? .init(meter, per: .week)) ?? .init(Gauge())])) }
        #expect(weeks.spokenDescription.contains("24 Feb: 168 kWh; 3 Mar: 672 kWh"))
    }
}
