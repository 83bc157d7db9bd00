import TestSupport
import Testing

@testable import TachoTables

@Suite struct SeriesTests {
    private let days: String = "day,x\n" + (1...28).map { "2031-02-\($0),\($0)" }.joined(separator: "\n")

    @Test func reductions() throws {
        let series = try read(timed("t,x\nT2,9\nT1,4\nT4,1\nT3,6\nT5,NaN")).series[0]
        let names = ["last", "first", "min", "max", "mean", "median", "p25", "P100", "sum", "count", "change"]
        #expect(names.map { Reduction(name: $0).flatMap(series.value) } == [1, 4, 1, 9, 5, 5, 3.25, 9, 20, 4, -3])
        #expect(
            try ["p101", "p", "p-1", "mode"].allSatisfy { Reduction(name: $0) == nil }
                && (read(timed("t,x\nT1,3\nT2,1\nT3,2")).series[0].value(reducedBy: .median)) == 2)
        #expect(series.endsInGap && series.signal.logEnd == series.to?.addingTimeInterval(3600).timeIntervalSince1970)
    }

    @Test func aPeriodHasOneBeforeIt() throws {
        func sums(_ text: String, _ change: (inout Log) -> Void) throws -> [Double?] {
            let series = try read(text, "t.csv", change).series[0]
            return [series.value(reducedBy: .sum), series.previousValue(reducedBy: .sum)]
        }
        #expect(try sums(days) { $0.last = 2 * 86_400 } == [55, 51])
        #expect(try sums(days) { ($0.from, $0.to) = ("2031-02-03", "2031-02-04") } == [7, 3])
        #expect(try sums(days) { $0.to = "2031-02-02" } == [3, nil])
        #expect(
            try sums("m,x\n2031-01,5\n2031-02,7\n2031-03,9") { ($0.from, $0.to) = ("2031-02", "2031-02") } == [7, 5])
        #expect(
            try sums("t,x\n2031-03-04T05:00+01:00,1\n2031-03-04T06:00+01:00,2") { $0.from = "2031-03-04 05:30" }[0] == 2
        )
        #expect(
            complaint { try sums(days) { $0.from = "2032" } }.contains("runs from 2031-02-01 00:00:00 to 2031-02-28"))
        #expect(complaint { try sums(days) { $0.to = "soon" } }.hasPrefix("data.to: \"soon\""))
        let silent = try read(timed("t,a,b\nT1,1,2\nT5,3,")) { $0.last = 60 }.series[1]
        #expect(silent.count == 0 && silent.hasNumbers)
    }

    @Test func patternsChooseSeries() throws {
        let text = timed("t,Temp [a],Temp 2,k{x=1},Chip,Chip,Bad\nT1,1,2,3,4,5,6\nT2,1,2,3,4,5,ERR")
        func names(_ patterns: String...) throws -> [String] {
            try read(text) { $0.patterns = patterns }.series.map(\.name)
        }
        #expect(try names("temp*") == ["Temp", "Temp 2"] && names("k{x=\"1\"}", "Tem?") == ["Temp", "k{x=1}"])
        #expect(try names("Chip (2)") == ["Chip (2)"])
        #expect(try read(text) { $0.patterns = ["Chip", "Tmp"] }.warnings.map(\.hint) == ["did you mean \"Temp\"?"])
        #expect(complaint { try names("z*") }.contains("no series matches \"z*\""))
    }

    @Test func filesAreJoinedUnlessTheyOverlap() throws {
        func joined(_ texts: String...) throws -> [String] {
            try Log(texts.enumerated().map { try table(timed($1), "logs/\($0).csv") }).read().summary
        }
        #expect(
            try joined("t,P [kW]\nT5,5\nT6,6", "t,P [W]\nT1,1000\nT2,2000", "t,P [kW]\nT3,3\nT4,4") == [
                "P [kW]: 1 2 3 4 5 6"
            ])
        #expect(try joined("t,x\nT1,1\nT3,3", "t,x,y\nT2,2,7\nT4,4,8") == ["x (0): 1 3", "x (1): 2 4", "y: 7 8"])
    }

    @Test func gapsShowAsGaps() throws {
        #expect(try read(timed("t,x\nT1,1\nT2,\nT3,3\nT4,4\nT5,unknown\nT6,---\nT7,7")).summary == ["x: 1 _ 3 4 _ 7"])
        // A sensor that is read on every other row has missed nothing.
        #expect(try read(timed("t,a,b\nT1,1,\nT2,,2\nT3,3,\nT4,,4\nT5,5,")).summary[0] == "a: 1 3 5")
        #expect(
            try read("d,x\n" + [1, 2, 3, 4, 20, 21].map { "2031-02-\($0),1" }.joined(separator: "\n")).summary == [
                "x: 1 1 1 1 _ 1 1"
            ])
        #expect(
            try read("d,x\n" + [1, 2, 6, 7, 14, 28].map { "2031-02-\($0),1" }.joined(separator: "\n")).summary == [
                "x: 1 1 1 1 1 1"
            ])
    }

    @Test func aLongSeriesKeepsItsSpikesInAnyOrder() throws {
        var fuzz = Fuzz(seed: 1)
        let spikes: [Int: String] = [777: "900", 9001: "-900", 12_345: "500", 15_000: "NaN"]
        let lines = (0..<20_000).map { "\(1_930_000_000 + $0 * 10),\(spikes[$0] ?? String($0 % 7))" }
        let orders = [lines, lines.reversed(), lines.shuffled(using: &fuzz)]
        let all = try orders.map { try read("t,x\n" + $0.joined(separator: "\n")).series[0] }
        let values = all[0].points.map(\.value)
        #expect(all.allSatisfy { $0.points == all[0].points && $0.mean == all[0].mean && $0.count == 19_999 })
        #expect(
            (1000...4000).contains(values.count) && [900, -900, 500].allSatisfy(values.contains)
                && values.count { $0 == nil } == 1)
        #expect(all[0].value(reducedBy: .median) == 3 && values.first == 0 && values.last == Double(19_999 % 7))
        let whole = try read("t,x\n" + lines.joined(separator: "\n")) { $0.keepsAllValues = true }.series[0]
        #expect(whole.points.count == 20_000 && whole.value(reducedBy: .median) == 3)
    }

    @Test func prometheusSaysWhatWentWrong() throws {
        #expect(
            complaint { try read(#"{"status":"error","errorType":"bad_data","error":"parse error"}"#, "r") }.hasSuffix(
                "error: parse error"))
        #expect(
            complaint { try read(#"{"status":"success","data":{"resultType":"vector","result":[]}}"#, "r") }.contains(
                "no series"))
        #expect(
            try read(#"{"data":{"result":[1930366800,"2"],"resultType":"scalar"},"status":"success"}"#, "r").summary
                == ["value: 2"])
        #expect(complaint { try read("# TYPE up gauge\nup 1\nup{ 2\n", "m") }.hasPrefix("m:3: "))
        #expect(
            try read("{\"a.b\",c=\"d\"} 1\nup_total 2 # {id=\"x\"} 1", "m.prom").summary == [
                "a.b{c=d}: 1", "up_total: 2",
            ])
    }
}
