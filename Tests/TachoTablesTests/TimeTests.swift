import Testing

@testable import TachoTables

@Suite struct TimeTests {
    @Test(arguments: [
        "2031-03-14T17:05:00Z", "2031-03-14 18:05+01:00", "2031-03-14T12:05:00.000-0500", "2031/3/14 17:05",
        "14.3.2031 17:05",
        "3/14/2031 5:05 PM", "3/14/2031, 5:05:00\u{202F}p.m.", "14-Mar-2031 17:05:00", "March 14th, 2031 at 5:05pm",
        "14. März 2031 17:05 Uhr",
        "Fri Mar 14 18:05:00 GMT+01:00 2031", "Fri, 14 Mar 2031 18:05:00 +0100", "14/Mar/2031:17:05:00 +0000",
        "20310314T170500Z",
        "2031-03-14 18:05:00 CET", "2031年3月14日 17:05", "2031-03-14_17-05-00", "1931274300", "1931274300000",
        "20310314170500",
        "2031-03-14 18:05:00 +0100 CET", "2031-03-14T18:05+01:00[Europe/Berlin]", "２０３１/０３/１４ １７:０５",
        "2031-03-14 17:05:00,000",
    ])
    func oneInstantInManySpellings(text: String) {
        #expect(TimeParser.date(text)?.ISO8601Format() == "2031-03-14T17:05:00Z")
    }

    @Test(arguments: ["2031-03", "03/2031", "Mar 2031", "Mar-31", "2031-W09-6", "2031-03-01"])
    func monthsAndWeeksStartOnTheirFirstDay(text: String) {
        #expect(TimeParser.date(text)?.ISO8601Format() == "2031-03-01T00:00:00Z")
    }

    @Test(arguments: [
        "", "12", "1.2.3", "10.0.0.1", "2031-02-29", "2031-03-04 25:00", "01/02/2031", "12:30", "May", "soon",
        "13:00 AM",
    ])
    func otherTextIsNoDate(text: String) { #expect(TimeParser.date(text) == nil) }

    @Test func daysAgreeWithFoundation() {
        var calendar = Calendar(identifier: .gregorian)
        calendar.timeZone = .gmt
        for days in stride(from: -100_000, to: 100_000, by: 97) {
            let parts = calendar.dateComponents(
                [.year, .month, .day], from: Date(timeIntervalSince1970: Double(days) * 86_400))
            let date = CivilDate(daysSince1970: days)
            #expect(
                [date.year, date.month, date.day] == [parts.year, parts.month, parts.day] && date.daysSince1970 == days)
        }
    }

    @Test func durations() {
        let texts = [
            "7d", "1h30m", "1 h 32 min", "90s", "01:32:10", "1,5h", "2d 03:00:00", "250ms", "7", "h", "1x", "1:75",
        ]
        #expect(
            texts.map({ DurationParser.seconds($0) }) == [
                604_800, 5400, 5520, 90, 5530, 5400, 183_600, 0.25, nil, nil, nil, nil,
            ])
    }

    @Test(arguments: [
        ("Date,x\n01/02/2031,1\n13/02/2031,2", "2031-02-01T00:00:00Z", false),
        ("Date,x\n01/02/2031,1\n01/13/2031,2", "2031-01-02T00:00:00Z", false),
        ("Date,x\n01/02/2031,1\n02/02/2031,2", "2031-02-01T00:00:00Z", true),
        ("Time(mm/dd/yyyy),x\n01/02/2031,1", "2031-01-02T00:00:00Z", false),
        ("t,x\n1/2/31 23:00,1\n1/3/31 0:00,2", "2031-01-02T23:00:00Z", false),
        ("t,x\n31/01/02 23:00,1\n31/01/03 0:00,2", "2031-01-02T23:00:00Z", false),
        ("Date,Time,x\n2031-03-04,1:05 PM,1\n,2:05 PM,2", "2031-03-04T13:05:00Z", false),
        ("Date,Time,,x\n2031-03-04,12:05:00,AM,1", "2031-03-04T00:05:00Z", false),
        ("\"Time, GMT+01:00\",x\n2031-03-04 05:00,1", "2031-03-04T04:00:00Z", false),
        ("Year,x\n2029,1\n2030,2", "2029-01-01T00:00:00Z", false),
        (
            "_start,_time,x\n2031-01-01T00:00:00Z,2031-03-04T05:00:00Z,1\n2031-01-01T00:00:00Z,2031-03-04T06:00:00Z,1",
            "2031-03-04T05:00:00Z", false
        ),
        ("Time,x\n23:59:00,1\n00:01:00,2", "none", false),
    ])
    func theColumnSettlesItsTimes(text: String, first: String, warns: Bool) throws {
        let contents = try read(text)
        #expect(contents.times.first == first && contents.series.map(\.name) == ["x"] && contents.series[0].first == 1)
        #expect(contents.warnings.map { $0.description.contains("data.dateOrder") } == (warns ? [true] : []))
    }

    @Test func aLateDateSettlesTheOrder() throws {
        let contents = try read("t,x\n" + String(repeating: "01/02/2031,1\n", count: 2500) + "01/13/2031,2")
        #expect(contents.series[0].from == TimeParser.date("2031-01-02") && contents.warnings.isEmpty)
    }

    @Test func theCallerNamesOrderAndZone() throws {
        let contents = try read("t,x\n03/01/2031 12:00,1\n07/01/2031 12:00,2") { log in
            log.dateOrder = .mdy
            log.zone = TimeZone.named("europe/berlin")
        }
        #expect(
            contents.times == ["2031-03-01T11:00:00Z", "2031-07-01T10:00:00Z"] && contents.hasZone
                && contents.warnings.isEmpty)
        #expect(
            ["+05:30", "UTC", "GMT-5", "Mars"].map { TimeZone.named($0)?.secondsFromGMT() } == [
                19_800, 0, -18_000, nil,
            ])
    }

    @Test func theOffsetMayChangeMidway() throws {
        let contents = try read("t,x\n2031-10-26T02:30:00+02:00,1\n2031-10-26T02:10:00+01:00,2")
        #expect(contents.series[0].last == 2 && contents.zone.secondsFromGMT() == 3600)
        #expect(try !read("t,x\n2031-10-26 02:30,1").hasZone)
    }
}
