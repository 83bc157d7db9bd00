import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel
@testable import TachoPages

@Suite struct AlarmTests {
    /// 4 March 2031, 00:00.
    private static let start: Date = Date(timeIntervalSince1970: 1_930_348_800)

    /// A gauge with a reading every ten minutes.
    private func boiler(_ values: [Double?], label: String = "Boiler") -> Gauge {
        var gauge = Gauge(value: values.last ?? nil, in: 0...120, label: label, unit: "°C")
        gauge.bands = [
            Band(0...10, color: .warning), Band(90...110, color: .warning, name: "hot"),
            Band(110...120, color: .critical),
        ]
        gauge.history = History(
            points: values.enumerated().map { History.Point(time: Self.start + Double($0) * 600, value: $1) })
        return gauge
    }

    private func sentences(_ gauges: Gauge...) throws -> [String] {
        AlarmList(of: try Dashboard { for gauge in gauges { gauge } }.resolvingTiles()).sentences
    }

    @Test func eachEpisodeHasItsTimesAndItsWorstReading() throws {
        #expect(
            try sentences(boiler([50, 95, 101, 50, nil, nil, 50, 8, 4, 130, 115, 112])) == [
                "Boiler: Critical; up to 115 °C; since 01:40; 10 min.",
                "Boiler: Critical; over range, 130 °C; 01:30 – 01:40; 10 min.",
                "Boiler: Warning; hot, up to 101 °C; 00:10 – 00:30; 20 min.",
                "Boiler: Warning; down to 4 °C; 01:10 – 01:30; 20 min.",
                "Boiler: Silent; no data; 00:30 – 01:00; 30 min.",
            ])
    }

    @Test func aWarningOnTheWayToACriticalBandGivesItsHighestReading() throws {
        var gauge = boiler([1, 12, 17, 5])
        gauge.bands = [Band(10...20, color: .warning), Band(20...120, color: .critical)]
        #expect(try sentences(gauge) == ["Boiler: Warning; up to 17 °C; 00:10 – 00:30; 20 min."])
        gauge = boiler([119, 108, 103, 115])
        gauge.bands = [Band(0...100, color: .critical), Band(100...110, color: .warning)]
        #expect(try sentences(gauge) == ["Boiler: Warning; down to 103 °C; 00:10 – 00:30; 20 min."])
    }

    @Test func aCriticalBandKeepsItsOwnSideWhateverLiesBesideIt() throws {
        var gauge = boiler([115, 8, 2, 115])
        gauge.bands = [Band(0...10, color: .critical), Band(10...110, color: .warning)]
        #expect(try sentences(gauge) == ["Boiler: Critical; down to 2 °C; 00:10 – 00:30; 20 min."])
        gauge = boiler([118, 70, 95, 118])
        gauge.bands = [Band(0...20, color: .critical), Band(20...60, color: .warning), Band(60...96, color: .critical)]
        #expect(try sentences(gauge) == ["Boiler: Critical; up to 95 °C; 00:10 – 00:30; 20 min."])
    }

    @Test func aSilenceLastsUntilTheOthersEnd() throws {
        let live = boiler(Array(repeating: 50, count: 200), label: "Live")
        #expect(
            try sentences(boiler([50, 50, nil]), live) == ["Boiler: Silent; no data; since 4 Mar, 00:10; 1 d 9 h."])
    }

    @Test func aPauseInRegularReadingsIsASilence() throws {
        var gauge = boiler(Array(repeating: 50, count: 30))
        gauge.history?.points.removeSubrange(10..<20)
        #expect(try sentences(gauge) == ["Boiler: Silent; no data; 01:30 – 03:20; 1 h 50 min."])
    }

    @Test func manyEpisodesAreSummedUp() throws {
        let flapping = boiler((0...20).map { $0 % 2 == 1 ? 95 : 50 })
        #expect(try sentences(flapping) == ["Boiler: Warning; hot, 95 °C; 10 times, 00:10 – 03:20; 1 h 40 min in all."])
    }

    @Test func readingsWithNoHistoryAreListedAsTheyStand() throws {
        #expect(
            try sentences(Gauge(label: "Probe"), Gauge(value: 5), Gauge(value: -3, in: 0...10, label: "Level")) == [
                "Level: Warning; under range, −3.", "Probe: Silent; no data.",
            ])
        #expect(
            try sentences(Gauge(value: 5)) == [Words()[.allWell]])
        #expect(try sentences(boiler([50, 60])) == [Words()[.allWasWell]])
    }

    @Test func hundredsOfAlarmsRunOnOrAreCounted() throws {
        var dashboard = Dashboard {
            Tile.alarms(span: 1)
            for number in 0..<300 { Gauge(value: 11, in: 0...10, label: "Tank \(number)").gaugeStyle(.stat) }
        }
        let listing = try dashboard.laidOutPages().filter { $0.cells.contains { $0.cell.excerpt != nil } }
        #expect(try listing.flatMap { try Recording($0).strings }.count { $0 == "over range, 11" } == 300)

        dashboard.fitsPage = true
        let drawn = try Recording(dashboard.laidOutPages()[0])
        let listed = drawn.strings.count { $0 == "over range, 11" }
        #expect(drawn.strings.contains("+\(300 - listed) more") && drawn.picture.warnings.count == 1)
    }
}
