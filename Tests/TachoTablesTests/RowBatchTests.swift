import TestSupport
import Testing

@testable import TachoFigures
@testable import TachoTables

@Suite struct RowBatchTests {
    /// Counts the rows that come each way.
    private struct Counter: RowTaker {
        var (alone, inBatches) = (0, 0)

        mutating func take(_: Record, from _: borrowing DataRows) -> Bool {
            alone += 1
            return true
        }

        mutating func take(_ rows: Range<Int>, of _: RowBatch) -> Int {
            inBatches += rows.count
            return rows.upperBound
        }
    }

    /// All that a log gives or throws, down to the bits of each cell.
    private func everything(of given: Log, batchSize: Int, threads: Int) -> [String] {
        var log = given
        (log.tables[0].batchSize, log.tables[0].threadCount) = (batchSize, threads)
        do {
            let contents = try log.read()
            return (contents.warnings + contents.notes).map(\.description) + ["\(contents.zone)"]
                + (contents.series + contents.states).map { series in
                    let timeline = series.signal.course.timeline
                    let cells = timeline.blocks.flatMap(\.samples).flatMap { [$0.time, $0.value] }
                    let figures = [timeline.tally.sum.value, timeline.tally.lowest, Double(timeline.decimals ?? -1)]
                    return "\(series.name) \(series.words) \(series.window.current) \(timeline.blocks.map(\.count)) "
                        + "\(figures) \(stableHash(cells.withUnsafeBytes(Array.init)))"
                }
        } catch {
            return error.diagnostics.map(\.description)
        }
    }

    @Test func fuzzedLogsAreTheSameRowByRowInBatchesAndOnManyThreads() throws {
        for case (let seed, var fuzz) in Fuzz.inputs(120) {
            // A few run on past the rows that the plan is made from, and past one block.
            let isLong = seed % 30 == 0
            let made = MadeUpLog(
                &fuzz, rowCount: isLong ? 2400 : 70, faultShare: isLong ? 0.0005 : fuzz.pick([0, 0.01, 0.05]))
            var log = Log([try table(made.text)])
            log.tables[0].badRows = fuzz.pick([.fail, .skip, .blank])
            if fuzz.chance(0.3) { log.zone = TimeZone.named("Europe/Berlin") }
            if fuzz.chance(0.1) { log.last = 600 }
            if fuzz.chance(0.1) { log.patterns = ["*v0*"] }
            if fuzz.chance(0.1) { log.noData = [7, 21] }
            let expected = everything(of: log, batchSize: 0, threads: 1)
            #expect(everything(of: log, batchSize: 1 << 17, threads: 1) == expected, "seed \(seed)")
            #expect(everything(of: log, batchSize: fuzz.pick([1, 300, 900]), threads: 3) == expected, "seed \(seed)")
        }
    }

    @Test(arguments: [0, 1, 300, 1 << 17]) func aLongLastLineIsSeenToBeCutShortWhereverABatchEnds(size: Int) throws {
        let rows = (0..<40).map { "\(1_930_000_000 + $0),ok,123.45\n" }.joined()
        var log = Log([try table("time,remark,a\n\(rows)1930000040,\(String(repeating: "open ", count: 30)),12")])
        log.tables[0].batchSize = size
        let contents = try log.read()
        #expect(contents.series.map(\.count) == [40] && contents.noted.contains(":42: note: the last line"))
    }

    @Test func nearlyAllRowsOfEveryUsualKindOfLogComeInBatches() throws {
        for case (let seed, var fuzz) in Fuzz.inputs(40) {
            let table = try table(MadeUpLog(&fuzz, rowCount: 100, faultShare: 0).text)
            let log = Log([table])
            var plan = LogPlan(table, in: log, profile: try table.reader().profile())
            // With no times, a column that is nearly empty leaves nothing to tell rows of data by.
            guard try plan.settleNames(in: table), plan.subtables.first??.clock.kind ?? .rowOrder != .rowOrder else {
                continue
            }
            var (rows, counter) = (plan.profile.start, Counter())
            var layout = LogPass(table, in: log, plan: plan, window: nil).batchLayout
            layout?.size = 1500
            #expect(try rows.feed(&counter, inBatchesOf: layout))
            #expect(counter.alone + counter.inBatches == 100 && counter.inBatches > 50, "seed \(seed)")
        }
    }

    @Test(arguments: 0...7) func numbersAreTheNearestToTheirDigits(decimals: Int) throws {
        var fuzz = Fuzz(seed: decimals)
        let cells = (0..<300).map { index in
            String(format: "%.\(decimals)f", fuzz.number(-1...1) * pow(10, Double(index % (10 - decimals))))
        }
        let text = "time,a\n" + cells.enumerated().map { "\(1_930_000_000 + $0),\($1)\n" }.joined()
        #expect(try read(text).series[0].points.map(\.value) == cells.map { Double($0) })
    }

    @Test func separatorsAreFoundWhereverTheTextEnds() {
        var fuzz = Fuzz(seed: 1)
        for count in 0..<200 {
            let bytes: [UInt8] = (0..<count).map { _ in fuzz.pick([.comma, .comma, .lineFeed, 0x30, 0]) }
            let lines = bytes.split(separator: .lineFeed, omittingEmptySubsequences: false).dropLast()
            let grid = CellGrid(bytes, delimiter: .comma, width: 2)
            #expect(grid.isASCII && grid.misfits == lines.map { $0.count { $0 == .comma } != 1 })
            #expect((0..<grid.lineCount).map(grid.start(ofLine:)) == lines.map(\.startIndex))
            #expect(!CellGrid(bytes + [0xE4], delimiter: .comma, width: 2).isASCII)
        }
    }

    @Test(arguments: [[0xC3, 0xA4], [0xE4]] as [[UInt8]])
    func aLongTableWhoseEncodingWasPresumedIsRecodedOnlyIfItMustBe(letter: [UInt8]) throws {
        let remark = String(repeating: "x", count: 1000)
        let rows = (0..<400).map { "\(1_930_000_000 + $0),\($0),\(remark)\n" }.joined()
        let file = FileManager.default.temporaryDirectory.appendingPathComponent("\(UUID()).csv")
        try Data(Array("time,a,remark\n\(rows)1930000400,1,".utf8) + letter + [.lineFeed]).write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        let table = Table(try Input(path: file.path, defersCheck: true))
        #expect(try Log([table]).read().series[0].count == 401)
        let isUTF8 = letter.count == 2
        #expect(table.input.source.unchecked.withLock { $0.isEmpty } == isUTF8)
        #expect(try table.recoded()?.input.notes.map(\.place?.line) == (isUTF8 ? nil : [402]))
    }
}
