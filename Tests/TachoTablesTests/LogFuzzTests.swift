import TestSupport
import Testing

@testable import TachoTables

@Suite struct LogFuzzTests {
    private let tokens: [String] = [
        "{", "}", "[", "]", "(", ")", "\"", ",", ";", ":", "\n", "\r", "\t", " ", "#", "\\", "\\u", "null", "NaN", "é",
        "１", "%",
        " kWh", "e9", "PM", "Z", "+", "-", "/", "Mar", "2031-03-04", "12:00", "Total", "=\"1\"", "```\n", "<", "/>",
        "&", "'",
    ]

    /// A failure must be an error with a message, and a success must have figures that agree with its points.
    private func exercise(_ seed: Int, _ fuzz: inout Fuzz, data: Data) {
        do {
            let input = try Input(data: data)
            var table = Table(input)
            if let path = JSONOutline(input)?.plainSet?.path, fuzz.chance(0.5) { table.records = path }
            if fuzz.chance(0.5) { table = table.turned() ?? table }
            table.badRows = fuzz.pick([.fail, .skip, .skip, .blank])
            if table.isJSON, fuzz.chance(0.5) { table.records = fuzz.pick([".", "h", "r", "r[0]"]) }
            _ = table.shape()
            _ = try? rows(of: table)
            var log = Log(fuzz.chance(0.1) ? [table, table] : [table])
            if fuzz.chance(0.2) { log.last = fuzz.pick([1, 3600, 1e9]) }
            if fuzz.chance(0.2) { log.zone = TimeZone.named("Europe/Berlin") }
            let all = try log.read().series
            #expect(Set(all.map(\.name)).count == all.count, "seed \(seed)")
            for series in all {
                let values = series.points.compactMap(\.value)
                // A held series may begin with the reading that stood at the start of its period.
                #expect((0...(series.isHeld ? 1 : 0)).contains(values.count - series.count), "seed \(seed)")
                #expect(values.min() == series.min && values.max() == series.max, "seed \(seed)")
                #expect(
                    values.last == series.last
                        && series.points.compactMap(\.time) == series.points.compactMap(\.time).sorted(), "seed \(seed)"
                )
            }
        } catch {
            #expect(error.diagnostics.contains { $0.isError && !$0.message.isEmpty }, "seed \(seed)")
        }
    }

    @Test func fuzzedLogs() throws {
        let names = try ["", "../Files/"].flatMap { folder in
            try FileManager.default.contentsOfDirectory(atPath: fixture(folder).path)
                .filter { !$0.hasPrefix("week") && !$0.hasPrefix(".") && !$0.hasSuffix(".xlsx") }.map { folder + $0 }
        }
        let texts =
            try names.sorted().map { String(decoding: try Data(contentsOf: fixture($0)), as: UTF8.self) } + [
                #"{"h": {"time": [1930366800, 1930366860], "a": [1, "2,5"]}, "r": [{"t": "2031-03-04", "b": {"c": [1]}}]}"#,
                "{\"t\": 1930366800, \"id\": 1, \"v\": 2}\n{\"t\": 1930366800, \"id\": 2, \"v\": 3}",
                "Year,Month,Day,x\n2031,3,4,1\n2031,3,5,2",
                #"{"h": {"a": {"2031-03-04": 1, "2031-03-05": 2}}, "r": {"columns": ["t", "b"], "data": [[1, 2], [3, 4]]}}"#,
                "KPI,Jan,,Feb,\n,Plan,Actual,Plan,Actual\nYield,7,1,8,2",
                "KPI,Kind,Jan 31,Feb 31\nA,Plan,1,2\n,Actual,3,4",
            ]
        for (seed, var fuzz) in Fuzz.inputs(1000) {
            let data = Data(fuzz.mutate(fuzz.pick(texts), tokens: tokens))
            exercise(seed, &fuzz, data: data)
        }
    }

    @Test func fuzzedWorkbooks() throws {
        let sheet =
            "<w>\(WorkbookTests.header)<row r='3'><c r='B3' s='1'><v>47911.5</v></c><c s='2'><f>1</f><v>0.5</v></c></row></w>"
        for (seed, var fuzz) in Fuzz.inputs(300) {
            var data = try workbook([fuzz.mutate(sheet, tokens: tokens)])
            if fuzz.chance(0.3) { data[Int(fuzz.next() % UInt64(data.count))] ^= fuzz.pick([1, 0x80, 0xFF]) }
            exercise(seed, &fuzz, data: data)
        }
    }

    @Test func fuzzedTimesAndNumbers() throws {
        let starts = [
            "2031-03-14T17:05:00.25+01:00", "Fri Mar 14 6:05 p.m. GMT+1 2031", "14.3.31 17:05", "2031-W09-6", "Q1 2031",
            "1h 30m", "-1.234,5 kWh",
        ]
        for (seed, var fuzz) in Fuzz.inputs(4000) {
            let text = String(decoding: fuzz.mutate(fuzz.pick(starts), tokens: tokens), as: UTF8.self)
            #expect(TimeParser.date(text).map { abs($0.timeIntervalSince1970) < 3e11 } != false, "seed \(seed)")
            #expect(DurationParser.seconds(text)?.isFinite != false, "seed \(seed)")
            if case .number(let number) = text.withBytes({ LogCell($0) }) {
                #expect(number.point.isFinite || number.comma.isFinite, "seed \(seed)")
            }
            // The quick reading of digits is the standard library's, to the last bit.
            let written = String(format: fuzz.pick(["%.2f", "%.9f", "%.17g", "%e"]), fuzz.number(-1e5...1e5))
            #expect(written.withBytes { PlainNumber($0)?.value } == Double(written), "seed \(seed)")
            let instant = Date(timeIntervalSince1970: fuzz.number(-2e9...4e9).rounded())
            #expect(TimeParser.date(instant.ISO8601Format()) == instant, "seed \(seed)")
        }
    }
}
