import TestSupport
import Testing

@testable import TachoFigures

@Suite struct TimelineTests {
    @Test func aLongSeriesIsThinnedForDrawingAndKeepsItsSpike() {
        let samples = (0..<10_000).map { Sample(time: Double($0), value: $0 == 4321 ? 99 : Double($0 % 7)) }
        let kept = Signal(Timeline(samples), timing: .elapsed).outline(in: 0..<10_000, bucketLimit: 16)
        #expect(kept.count < 100 && kept.contains { $0.time == 4321 && $0.value == 99 })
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
