import TachoDocuments
import TestSupport
import Testing

/// The figures of a log over time, as the command gives them. Each expected number was worked out from the input.
@Suite struct FigureTests {
    let space: Workspace

    init() throws {
        space = try Workspace()
        try space.run("cp '\(Workspace.project.path)'/Tests/Fixtures/Figures/* .")
    }

    private func listed(_ call: String) throws -> [[String: Any]] {
        let text = try space.run("tacho \(call) --json --strict")
        return try #require(JSONSerialization.jsonObject(with: Data(text.utf8)) as? [[String: Any]])
    }

    private func days(_ call: String, _ key: String) throws -> [Double?] {
        let periods = try listed("series \(call) --per day")[0]["periods"] as? [[String: Any]] ?? []
        return periods.map { $0[key] as? Double }
    }

    /// A log with a reading every `step` seconds from Monday, 3 March 2031. Nil leaves a row out.
    private func log(_ title: String, step: Int, count: Int, to name: String, _ value: (Int) -> Double?) throws {
        let rows = (0..<count).compactMap { index in value(index).map { "\(1_930_262_400 + index * step),\($0)" } }
        try space.write((["time,\(title)"] + rows).joined(separator: "\n") + "\n", to: name)
    }

    @Test(arguments: [
        ("meter.csv", "Meter reading", "counter", 58.0), ("amounts.csv", "Energy", "amount", 2335),
        ("amounts.csv", "Rain", "amount", 8), ("amounts.csv", "Solar power", "rate", 20_550),
        ("heating.csv", "binary_sensor.heating", "state", 10_800), ("reset.csv", "pump_litres_total", "counter", 160),
        ("wind.csv", "Wind direction", "direction", nil), ("rounding.csv", "E", "level", nil),
        ("rounding.csv --kind e=amount", "E", "amount", 356_133.8),
    ])
    func aKindSaysWhatTheTotalIs(call: String, name: String, kind: String, total: Double?) throws {
        let series = try #require(try listed("series " + call).first { $0["name"] as? String == name })
        #expect(series["kind"] as? String == kind && series["total"] as? Double == total)
    }

    @Test(arguments: [
        ("meter.csv", "Meter reading: 70,268 kWh, "), ("meter.csv --reduce total", "Meter reading: 58 kWh, "),
        ("held-mean.csv --reduce mean", "sensor.p: 125, "), ("held.csv --last 1d", "sensor.setpoint: 21, "),
        ("gas.csv --period 2026-11-02 --reduce change", "Gas: 10 m³, "),
        ("reset.csv --reduce change", "pump_litres_total: −430 l, "),
        ("wind.csv", "lowest 340°, highest 20°, mean 0°."),
        ("rounding.csv --from 2026-11-03 --to 2026-11-04 --reduce change --set changeAs=percent", "; unchanged; "),
        ("heating.csv --series binary_sensor.heating --reduce total", "binary_sensor.heating: 3 h, "),
        (
            "heating.csv --series binary_sensor.heating --reduce share",
            ": 25%, on a scale from 0 to 100%; share of time on"
        ),
        ("heating.csv --series sensor.room --reduce time --while 'above 20' --unit h", "; time above 20"),
        ("amounts.csv --series 'Solar*' --reduce total", "Solar power: 20,550 Wh, "),
        ("gas.csv --per day --period 2026-11-02", "; 2 Nov: 10 m³ against 10 m³."),
        ("died.yaml", "T: Silent; no data; since 1 Nov, 05:00; 29 d 19 h."),
        ("died.csv --period 2026-10", "T: no data, "), ("died.csv --no-data 5 --series T", "T: no data, "),
    ])
    func aFigureIsDescribed(call: String, words: String) throws {
        let result = try space.shell("tacho describe --strict --date 2026-12-31 \(call)")
        #expect(result.output.contains(words) && !result.output.contains("All is well"), "\(result)")
    }

    @Test func aRateAddsUpByTrapezoidsOrIfHeldBySteps() throws {
        try log("Heater (kW)", step: 3 * 3600, count: 3, to: "p.csv") { [2, 2, 4][$0] }
        #expect(try listed("series p.csv")[0]["total"] as? Double == 6 + 9)
        #expect(try listed("series p.csv --held Heater")[0]["total"] as? Double == 6 + 6)
    }

    @Test func theDaysOfAMeterAddUpAndAGapHasNoData() throws {
        #expect(try days("gas.csv", "total") == [10, 10, 20, 10])
        try log("Meter (kWh)", step: 3600, count: 97, to: "m.csv") {
            (20...50).contains($0) ? nil : $0 == 70 ? 0 : Double(100 + $0)
        }
        #expect(try days("m.csv", "total") == [19, nil, 53, 24, 0])
        try log("Meter (kWh)", step: 86_400, count: 15, to: "w.csv") { Double(1000 + $0 * $0) }
        let week = "w.csv --period last-week --date 2031-03-17 --reduce total"
        #expect(
            try days(week, "value") == [15, 17, 19, 21, 23, 25, 27]
                && days(week, "previous") == [1, 3, 5, 7, 9, 11, 13])
    }

    @Test func onlyOfficeHoursCount() throws {
        // It is 25 °C from 16:00 to 20:00 each day, of which two hours on five days are in office hours.
        try log("Room (°C)", step: 900, count: 7 * 96, to: "r.csv") { (64..<80).contains($0 % 96) ? 25 : 24 }
        let call = "series r.csv --during 'mon-fri 08:00-18:00' --while '{outside: [20, 24]}' --reduce "
        let values = try ["time", "share", "episodes", "coverage"].map { try listed(call + $0)[0]["value"] as? Double }
        #expect(values == [36_000, 20, 5, 100])
        try space.write(
            """
            data: r.csv
            series: Room
            reduce: time
            while: {outside: [20, 24]}
            during: mon-fri 08:00-18:00
            max: 50h
            bands: [{from: 8h, color: warning, name: too long}]
            """, to: "r.yaml")
        #expect(
            try space.run("tacho describe --strict r.yaml").hasPrefix(
                "Room: 10 h, on a scale from 0 s to 2 d 2 h, too long; time outside 20 to 24 °C, mon-fri 08:00-18:00"))
    }

    @Test(arguments: [
        ("--period yesterday --date 2031-03-05", "2031-03-04T00:00:00Z", 24),
        ("--period 2031-W10", "2031-03-03T00:00:00Z", 168),
        ("--from now-24h --date '2031-03-05 06:00'", "2031-03-04T06:00:00Z", 25),
        ("--from now-1d/d+22h --to now/d --date 2031-03-05", "2031-03-04T22:00:00Z", 26),
        ("--period yesterday --date 2031-03-05 --zone Asia/Tokyo", "2031-03-04T00:00:00+09:00", 24),
    ])
    func aPeriodIsCountedFromNow(flags: String, start: String, count: Int) throws {
        try log("T", step: 3600, count: 400, to: "t.csv") { Double($0) }
        let series = try listed("series t.csv \(flags)")[0]
        #expect(
            (series["from"] as? String)?.hasPrefix(start.replacing("Z", with: "")) == true
                && series["count"] as? Int == count, "\(series)")
    }

    @Test func periodsThatAreNotAlikeAreNotCompared() throws {
        try log("Heater (kW)", step: 3600, count: 49, to: "p.csv") { $0 < 12 ? nil : 2 }
        let total = try space.shell("tacho describe --strict p.csv --period 2031-03-04 --reduce total")
        #expect(
            total.output.hasPrefix("Heater: 48 kWh") && !total.output.contains(" up ")
                && total.errors.contains("not compared"))
        let sum = try space.shell("tacho describe --strict p.csv --period 2031-03-04 --reduce sum")
        #expect(sum.output.contains("up 24 kW from 24 kW") && sum.errors.contains("not alike"))
    }

    @Test(arguments: [
        ("reset.csv --reduce change", "was reset once"), ("gas.csv --reduce time --while 'is open'", "no word such as"),
        ("amounts.csv --reduce total --kind rain=level", "\"Rain\" is a level"),
        ("held-mean.csv --period 2020-01", "no row is in the period"),
    ])
    func aNoteSaysWhatAFigureHides(call: String, note: String) throws {
        let result = try space.shell("tacho describe --strict \(call)")
        #expect(result.status == 0 && result.errors.contains(note), "\(result)")
    }

    @Test func unevenReadingsGetANoteThatNamesHeld() throws {
        try space.run("sed -i s/last_changed/time/ held-mean.csv")
        let result = try space.shell("tacho describe --strict held-mean.csv")
        #expect(result.output.contains("mean 2,250") && result.errors.contains("--held"))
    }

    @Test(arguments: [
        ("gas.csv --during 'mon-fry 8-18'", "\"mon-fri 08:00-18:00\""), ("gas.csv --period march", "like 2031-03, "),
        ("gas.csv --kind gas=meter", "like rate"), ("gas.csv --per fortnight", "day"),
        ("gas.csv --from now-1x", "like now-24h"),
        ("wind.csv --reduce total", "is a direction, which has no total"),
        ("gas.csv --reduce time", "needs a condition"),
        ("gas.csv --per hour --from 1990-01-01", "past the limit of 100,000"), ("elapsed.csv --per day", "no dates"),
        ("gas.csv --period 2031-W53", "is not a period"),
        ("wind.csv --reduce time --while 'inside 340 20'", "lower end must come first"),
        ("gas.csv --band 120::warning --set 'bands[0].during=sun' --from 1700-01-01", "past the limit of 100,000"),
    ])
    func aBadSettingGetsAnExample(call: String, words: String) throws {
        let result = try space.shell("tacho describe \(call)")
        #expect(result.status != 0 && result.errors.contains(words), "\(result)")
    }

    @Test func aStateOfWordsIsShownOnlyWhereItIsNamedOrInTheReport() throws {
        try space.run(
            "tacho render heating.csv -o 'out/{label}.svg'; tacho render heating.csv -o sheet.svg --svg-text live")
        try space.run("tacho render heating.csv -o r.pdf")
        #expect(space.names(in: "out") == ["sensor.room.svg"])
        #expect(
            try !space.run("cat sheet.svg").contains("heating") && space.run("pdftotext r.pdf -").contains("Heating"))
        #expect(try !space.run("tacho describe heating.csv --series '*'").contains("heating"))
        #expect(try Log(contentsOf: space["heating.csv"]).read().series.map(\.name) == ["sensor.room"])
    }

    @Test func aLongLogHidesNoOutageAndNoDayInABand() throws {
        try log("T (°C)", step: 60, count: 30 * 1440, to: "t.csv") {
            (5000..<5090).contains($0) ? nil : $0 < 1440 ? 5 : 9 + Double($0 % 3)
        }
        let found = try listed("alarms t.csv --band 8::critical:warm")
        #expect(found.map { $0["level"] as? String } == ["critical", "silent", "critical"])
        #expect(found.map { $0["seconds"] as? Int } == [(4999 - 1440) * 60, 91 * 60, (30 * 1440 - 1 - 5090) * 60])
        #expect(found[0]["name"] as? String == "warm" && found[0]["peak"] as? Double == 11)
        let statuses = try ["--fail-on silent", "--fail-on warning", "--band 8::critical --fail-on warning", ""].map {
            try space.shell("tacho alarms t.csv \($0)").status
        }
        #expect(statuses == [2, 0, 2, 0])
    }

    @Test(arguments: [
        ("", [120, 60, 240]), ("exclusive: true", [60, 60, 240]), ("hysteresis: 0.5", [240, 240]),
        ("for: 2min", [120, 240]),
        ("hysteresis: 0.5, for: 4min, during: 00:02-12:00", [240]),
    ])
    func aBandSaysWhatAnEpisodeIs(keys: String, seconds: [Int]) throws {
        let readings = [5, 8, 9, 7.8, 9, 7.5, 5, 9, 9, 9, 9, 5]
        try log("T", step: 60, count: readings.count, to: "t.csv") { readings[$0] }
        try space.write("data: t.csv\nbands: [{from: 8, color: critical, \(keys)}]", to: "t.yaml")
        #expect(try listed("alarms t.yaml").map { $0["seconds"] as? Int } == seconds)
    }

    @Test func aFullListRunsOverPagesAndASummaryKeepsTheLongestAndTheWorst() throws {
        try log("T", step: 60, count: 2000, to: "t.csv") { $0 == 505 ? 20 : $0 % 10 == 5 || $0 == 106 ? 9 : 5 }
        let document =
            "data: t.csv\ndefaults: {bands: [{from: 8, color: critical}]}\ntiles: [{series: T}, {series: T, style: dial}, LIST]"
        try space.write(document.replacing("LIST", with: "{type: alarms, list: all}"), to: "all.yaml")
        try space.write(document.replacing("LIST", with: "alarms"), to: "sum.yaml")
        let all = try space.run("tacho render --strict all.yaml -o all.pdf; pdftotext -layout all.pdf -")
        #expect(all.components(separatedBy: "Critical").count == 201 && all.contains("Data covers 100% of the period."))
        let summary = try space.run("tacho describe sum.yaml")
        #expect(
            summary.contains("200 times") && summary.contains("longest: 9; 3 Mar, 01:45 – 01:47; 2 min"), "\(summary)")
        #expect(summary.contains("worst: 20; 3 Mar, 08:25 – 08:26; 1 min"))
    }

    @Test func aSlowerRateIsNoRunOfGaps() throws {
        try log("T", step: 60, count: 2600, to: "t.csv") {
            $0 < 1100 ? 5 : $0 % 5 == 0 && !(2000..<2100).contains($0) ? 9 : nil
        }
        let found = try listed("alarms t.csv --band 8::critical")
        #expect(found.map { $0["seconds"] as? Int } == [895 * 60, 105 * 60, 495 * 60])
    }

    @Test func aDropoutBeforeAGapIsNoReset() throws {
        try log("Meter (kWh)", step: 3600, count: 49, to: "m.csv") {
            (11...15).contains($0) ? nil : $0 == 10 ? 0 : Double(1000 + $0)
        }
        #expect(try listed("series m.csv")[0]["total"] as? Double == 48)
    }

    @Test func partsOfPeriodsAreComparedOnlyWithTheirLike() throws {
        try log("Meter (kWh)", step: 3600, count: 24 * 70, to: "m.csv") { Double(1000 + $0) }
        func previous(_ flags: String) throws -> [Double?] {
            let periods = try listed("series m.csv --reduce total \(flags)")[0]["periods"] as? [[String: Any]]
            return (periods ?? []).map { $0["previous"] as? Double }
        }
        #expect(try previous("--from 2031-04-03 --to 2031-05-02 --per week") == [nil, 168, 168, 168, nil])
        #expect(try previous("--from '2031-04-03 04:00' --to '2031-04-03 06:00' --per hour") == [1, 1, nil])
    }

    @Test(arguments: [
        ("held-mean.csv --period 2026-11 --fail-on silent", 2), ("held-mean.csv --fail-on silent", 0),
        ("gas.csv --period 2026-11-01 --during mon-fri --fail-on silent", 0),
        ("heating.csv --series binary_sensor.heating --band 1::critical --fail-on critical", 2),
    ])
    func cronHearsOfWhatIsWrongAndOfNothingElse(call: String, status: Int32) throws {
        #expect(try space.shell("tacho alarms --strict --date 2026-12-31 \(call)").status == status)
    }

    @Test func readingsThatWaverBetweenTwoBandsAreNotAllWell() throws {
        try log("T", step: 600, count: 40, to: "t.csv") { (3..<21).contains($0) ? 11.8 + Double($0 % 2) : 5 }
        let bands = "[{from: 8, color: warning, for: 15min}, {from: 12, color: critical, for: 15min}]"
        try space.write("data: t.csv\ntiles: [alarms, {series: T, bands: \(bands)}]", to: "t.yaml")
        #expect(try space.run("tacho describe t.yaml").hasPrefix("No alarm was raised, but T went between"))
        let result = try space.shell("tacho alarms t.yaml --strict --fail-on warning")
        #expect(result.status == 0 && result.output.isEmpty && result.errors.contains(#"note: "T" went between"#))
    }

    @Test(arguments: [("2031-03-03", "No alarm was raised: readings entered"), ("2031-03-04", "All is well")])
    func aTimeInABandThatIsTooShortForAnAlarmIsNotDenied(day: String, verdict: String) throws {
        let rows = (0...288).map { "\(1_930_262_400 + $0 * 600),\($0 == 12 ? 8.9 : 5)" }
        try space.write((["time,T"] + rows).joined(separator: "\n"), to: "t.csv")
        let tile = "{series: T, bands: [{from: 8, color: critical, for: 20min}]}"
        try space.write("data: t.csv\ntiles: [alarms, \(tile)]", to: "t.yaml")
        #expect(try space.run("tacho describe t.yaml --period \(day)").contains(verdict))
        #expect(try space.run("tacho alarms t.yaml --strict --fail-on silent --period \(day)").isEmpty)
    }

    @Test func sensorsThatFallSilentTogetherAreOneLine() throws {
        let rows = (0..<100).filter { !(40..<60).contains($0) }.map { "\(1_930_262_400 + $0 * 60),1.5,2,3" }
        try space.write((["time,A,B,C"] + rows).joined(separator: "\n"), to: "t.csv")
        try space.write("data: t.csv\ntiles: [alarms, {series: '*'}]", to: "t.yaml")
        #expect(
            try space.run("tacho describe t.yaml").hasPrefix("A, B, C: Silent; no data; 00:39 – 01:00; 21 min.\nA: "))
        #expect(try listed("alarms t.csv").count == 3)
    }

    @Test func elapsedSecondsAndTimesOfDayAreTrimmedAndReplayed() throws {
        try space.write("time (s),v\n0,1\n1,2\n2,3\n3,4\n4,5\n", to: "e.csv")
        try space.write("time,v\n06:00:00,1\n06:00:01,2\n06:00:02,3\n06:00:03,4\n06:00:04,5\n", to: "d.csv")
        for (index, call) in ["e.csv --from 1 --to 3", "d.csv --from 06:00:01 --to 06:00:03"].enumerated() {
            #expect(try listed("series \(call)")[0]["count"] as? Int == 3)
            try space.run("tacho render \(call) --series v --replay --fps 5 --size 64 -o '\(index)/{frame}.png'")
            #expect(space.names(in: "\(index)").count == 10)
        }
        try space.run("tacho render elapsed.csv --replay --strict --fps 2 --size 200 -o all.png")
    }
}
