import TestSupport
import Testing

@testable import TachoFigures

@Suite struct TimelineTests {
    @Test func aLongSeriesIsThinnedForDrawingAndKeepsItsSpike() {
        let samples = (0..<10_000).map { Sample(time: Double($0), value: $0 == 4321 ? 99 : Double($0 % 7)) }
        let kept = Signal(Timeline(samples), timing: .elapsed).outline(in: 0..<10_000, bucketLimit: 16)
        #expect(kept.count < 100 && kept.contains { $0.time == 4321 && $0.value == 99 })
    }

    @Test func aLogOfManyBlocksKeepsItsSpikeAndItsGapWithoutBeingUnpacked() {
        var writer = TimelineWriter(in: Scratch())
        writer.blockSize = 32
        for second in 0..<20_000 where !(9000..<9010).contains(second) {
            writer.add(second == 4321 ? 99 : Double(second % 7), at: Double(second))
        }
        let signal = Signal(writer.finish(), timing: .elapsed)
        let kept = signal.outline(in: 0..<20_000, bucketLimit: 100)
        #expect(kept.contains { $0.time == 4321 && $0.value == 99 } && kept.count { !$0.isReading } == 1)
        #expect(
            signal.course.gaps(in: 0..<20_000) == [8999..<9010] && signal.value(of: .coverage, in: 0..<20_000) == 99.95)
        #expect(signal.finding(in: 0..<20_000, mayDrift: true)?.kind == .peak(value: 99, usual: 0...6))
    }

    @Test func fuzzedTalliesOfAnyPeriodsAreThoseOfTheirReadings() {
        for case (let seed, var fuzz) in Fuzz.inputs(20) {
            let (most, step, jitter) = (
                fuzz.pick([100, 30_000, 1e7, 1e12]), fuzz.pick([1, 0.1]), fuzz.pick([0, 0.05])
            )
            let cells = (0..<500).map { index in
                let value =
                    fuzz.chance(0.1)
                    ? fuzz.pick([Sample.blank, Sample.noData]) : fuzz.number(-most...most).rounded() / 8
                return Sample(time: Double(index) * step + fuzz.number(0...jitter), value: value)
            }
            var writer = TimelineWriter(in: Scratch())
            writer.blockSize = 200
            for cell in cells { writer.add(cell.value, at: cell.time) }
            let edges = (0..<12).map { _ in fuzz.pick(cells).time }.sorted()
            let periods = stride(from: 0, to: edges.count, by: 2).map { edges[$0]..<edges[$0 + 1] }
            for (period, tally) in zip(periods, writer.finish().tallies(in: Partition(periods))) {
                let values = cells.filter { $0.isReading && period.contains($0.time) }.map(\.value)
                // Eighths add up exactly.
                #expect(tally.count == values.count && tally.sum.value == values.reduce(0, +), "seed \(seed)")
                let ends = [tally.first.value, tally.last.value, tally.lowest, tally.highest]
                #expect(
                    values.isEmpty || ends == [values.first, values.last, values.min(), values.max()], "seed \(seed)")
            }
        }
    }

    /// The sizes give packings of one, two, four and eight bytes, and the limit of 0 sends every block to a file.
    @Test(arguments: [(200, 10.0), (60_000, 100.0), (1_000_000_000, 1000.0), (1_000_000, 7.0)], [0, Int.max])
    func cellsComeBackExactlyAndInOrder(size: (most: Int, divisor: Double), memoryLimit: Int) {
        var chance = Fuzz(seed: size.most)
        let cells = (0..<9000).map { index in
            let number = Double(Int.random(in: -5...size.most, using: &chance)) / size.divisor
            let value = [7: Sample.noData, 8: Sample.blank][index % 50] ?? number
            return Sample(time: 1_930_000_000 + Double(index * 60 + index % 7) / 8, value: value)
        }
        var writer = TimelineWriter(in: Scratch(memoryLimit: memoryLimit))
        for cell in cells.shuffled(using: &chance) { writer.add(cell.value, at: cell.time) }
        let kept = writer.finish().blocks.flatMap(\.samples)
        #expect(kept.map(\.time) == cells.map(\.time))
        #expect(kept.map(\.value.description) == cells.map(\.value.description))
    }
}
