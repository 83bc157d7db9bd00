import TestSupport
import Testing

@testable import TachoTables

@Suite struct ClockTests {
    /// A log whose readings count its rows, so that they rise wherever the rows are in the order of time.
    private func counting(_ times: [String], header: String = "time") -> String {
        "\(header),n1\n" + times.enumerated().map { "\($1),\($0 + 1)\n" }.joined()
    }

    /// The times on the clocks of `zone`, every `step` seconds for two days from `start`.
    private func wallTimes(in zone: String, from start: String, step: Double) throws -> [String] {
        let style = Date.ISO8601FormatStyle(timeZone: try #require(TimeZone(identifier: zone))).year().month().day()
            .time(includingFractionalSeconds: false)
        let first = try #require(TimeParser.date(start))
        return stride(from: 0, to: 172_800, by: step).map { (first + $0).formatted(style) }
    }

    private func steps(_ series: Series) -> Set<Double> {
        let times = series.points.compactMap(\.time)
        return Set(zip(times, times.dropFirst()).map { $1.timeIntervalSince($0) })
    }

    @Test(arguments: ["Europe/Berlin", nil])
    func theHourThatComesTwiceIsInOrder(zone: String?) throws {
        let contents = try readFile("autumn.csv") { $0.zone = zone.flatMap(TimeZone.named) }
        #expect(contents.summary == ["T: 1 2 3 4 5 6"] && contents.warnings.isEmpty)
        #expect(contents.times.last == "2031-10-26T01:15:00Z" && contents.hasZone == (zone != nil))
    }

    @Test(
        arguments: [
            ("Europe/Berlin", "2031-10-25"), ("Europe/Lisbon", "2031-10-25"), ("Europe/Helsinki", "2031-10-25"),
            ("America/Denver", "2031-11-01"), ("Pacific/Auckland", "2031-04-04 20:00"),
        ],
        [600.0, 3600])
    func aLogRunsOnEvenlyWhenClocksGoBack(place: (zone: String, start: String), step: Double) throws {
        let times = try wallTimes(in: place.zone, from: place.start, step: step)
        let rows = times.enumerated().map { (time: $1, value: $0) }
        let layouts = [
            rows.map { "\($0.time),a,\($0.value)" },
            rows.reversed().map { "\($0.time),a,\($0.value)" },
            rows.flatMap { row in ["a", "b"].map { "\(row.time),\($0),\(row.value)" } },
            ["a", "b"].flatMap { name in rows.map { "\($0.time),\(name),\($0.value)" } },
        ]
        for lines in layouts {
            for zone in [TimeZone(identifier: place.zone), nil] {
                let contents = try read("time,sensor,value\n" + lines.joined(separator: "\n") + "\n") { $0.zone = zone }
                #expect(contents.warnings.isEmpty)
                for series in contents.series {
                    #expect(steps(series) == [step] && series.points.map(\.value) == rows.map { Double($0.value) })
                }
            }
        }
    }

    @Test(arguments: [
        ("02:15 02:45 03:00 02:15 03:00 03:15", "2031-10-26", "1 2 3 4 5 6"),
        ("01:30 02:00 02:30 01:45 02:15 02:45", "2031-06-10", "1 2 3 4 5 6"),
        ("13:30 14:00 14:30 13:45 14:15 14:45", "2031-10-26", "1 4 2 5 3 6"),
        ("00:00 01:00 03:00 02:00 04:00 05:00", "2031-06-10", "1 2 4 3 5 6"),
        ("02:30 02:00 09:00 05:00 10:00 07:00", "2031-10-26", "2 1 4 6 3 5"),
    ])
    func onlyOneStepBackAtNightIsThatHour(times: String, day: String, order: String) throws {
        let contents = try read(counting(times.split(separator: " ").map { "\(day) \($0)" }))
        #expect(contents.series[0].points.compactMap(\.value?.typed).joined(separator: " ") == order)
    }

    @Test(arguments: [("EET", 3), ("WET", 1), ("cet", 2), ("EEST", 3), ("EST", -5)])
    func zonesNamedByLettersHaveTheirSummer(name: String, hours: Int) throws {
        #expect(try TimeZone.named(name)?.secondsFromGMT(for: #require(TimeParser.date("2031-07-01"))) == hours * 3600)
    }

    @Test func aHeaderNamesTheZone() throws {
        #expect(try readFile("header-offset.csv").times[0] == "2031-07-01T17:00:00Z")
        #expect(try readFile("header-zone.csv").times[0] == "2031-07-01T06:30:00Z")
        let headers = [
            "Time (America/New_York)": "16:00", "Time UTC + 05:45": "06:15", "Time (+02:00)": "10:00",
            "Time GMT−3": "15:00", "Date/Time": "12:00", "time_utc": "12:00", "Time [EET]": "09:00",
            "Time (+0530)": "06:30", "time (asia/kolkata)": "06:30",
        ]
        for (header, time) in headers {
            #expect(
                try read(counting(["2031-07-01 12:00"], header: header)).times == ["2031-07-01T\(time):00Z"],
                "\(header)")
        }
    }

    @Test func timesWithNoDateOrYearComeRound() throws {
        #expect(try readFile("new-year.csv").summary == ["T: 1 2 3 4"])
        #expect(try readFile("midnight.csv").summary == ["T: 1 2 3 4"])
        #expect(try read(counting(["Jan 2 08:00", "Jan 1 08:00", "Dec 31 08:00"])).series[0].last == 1)
        #expect(try read(counting(["00:00", "23:50", "23:40"])).series[0].last == 1)
        #expect(try read(counting(["23:50", "00:10"])).series[0].last == 2)
        #expect(try read(counting(["06:00", "20:00"])).series[0].last == 2)
    }

    @Test func aTimeOfZeroIsLeftOut() throws {
        let contents = try readFile("time-zero.csv")
        #expect(contents.times.first == "2031-03-04T05:00:00Z" && contents.series.map(\.count) == [8, 2])
        #expect(contents.noted.contains(":2: column \"time\": note: the row is left out") && contents.warnings.isEmpty)
    }

    @Test(arguments: [
        "1930366800000 1930366860000 -1 1930366920000", "1930366800 1930366860 17 1930366920",
        "20310304 20310305 0 20310306",
        "47911.1 47911.2 0 47911.3", "2031-03-04 2031-03-05 1970-01-01 2031-03-06",
        "2031-03-04 2031-03-05 0000-00-00 2031-03-06",
        "2031-03-04 2031-03-05 0 2031-03-06", "4.3.2031 5.3.2031 30.12.1899 6.3.2031",
    ])
    func aClockThatWasNotSetOverturnsNothing(times: String) throws {
        let contents = try read(counting(times.split(separator: " ").map(String.init), header: "date"))
        #expect(
            contents.series[0].points.compactMap(\.value) == [1, 2, 4] && contents.times[0].hasPrefix("2031-03-04"))
        #expect(contents.noted.contains("t.csv:4") && contents.warnings.isEmpty)
    }

    @Test func theSecondsBeforeAClockIsSetAreLeftOut() throws {
        let contents = try read(counting(["5", "65", "1930366800", "1930366860", "1930366920"], header: "ts"))
        #expect(contents.summary == ["n1: 3 4 5"] && contents.noted.contains("(and 1 more like it)"))
    }

    @Test func aLogOfOldTimesKeeps1970() throws {
        #expect(try read(counting(["1970-01-01", "1980-01-01", "1990-01-01", "2000-01-01"])).series[0].count == 4)
    }

    @Test func largeNumbersAreNotAlwaysUnixTime() throws {
        let revenue = try readFile("revenue.csv")
        #expect(revenue.summary[0] == "West Revenue: 2100000000" && revenue.period == nil)
        for column in [
            "1200000000 1201000000 1202000000", "1411750213 1380004385 1100250777",
            "900123456 900123999 900523456 900523460",
        ] {
            #expect(try read("x,Sales\n" + column.split(separator: " ").map { "5,\($0)\n" }.joined()).period == nil)
        }
        #expect(try read("x,k\n5,1930366800\n6,1930366860\n7,1930366921\n").summary == ["x: 5 6 7"])
        #expect(try read("x,last_seen\n5,1930366800\n6,1730366860\n").summary == ["x: 6 5"])
    }

    @Test func oneMistypedDateIsReportedAndSwapsNothing() throws {
        let times = (1...9).flatMap { day in ["08:00", "12:00", "16:00"].map { "0\(day)/03/2031 \($0)" } }
        #expect(
            complaint { try read(counting(times + ["03/13/2031 08:00"])) }.contains(
                "t.csv:29: column \"time\": \"03/13/2031 08:00\" is not a time"))
    }

    @Test func timesOfDayWithDotsAreReadWhereTheirColumnShowsThem() throws {
        #expect(
            try read("date;time;a\n4.3.2031;10.05.01;1\n4.3.2031;10.06.01;2\n").times == [
                "2031-03-04T10:05:01Z", "2031-03-04T10:06:01Z",
            ])
        let alone = try read("time;a\n9.50.00;1\n10.00.00;2\n10.10.00;3\n").series[0]
        #expect(alone.outline.map(\.time) == [35_400, 36_000, 36_600] && !alone.isDated)
        #expect(try read("time;a\n04.03.21;1\n05.03.21;2\n").times == ["2021-03-04T00:00:00Z", "2021-03-05T00:00:00Z"])
        let versions = try read("date;firmware;a\n2031-03-04;1.00.00;1\n2031-03-05;1.00.02;2\n")
        #expect(versions.times == ["2031-03-04T00:00:00Z", "2031-03-05T00:00:00Z"] && versions.summary == ["a: 1 2"])
    }
}
