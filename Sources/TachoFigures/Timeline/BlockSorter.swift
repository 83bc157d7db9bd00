/// Puts the blocks of a log that is out of order into the order of time, with few of them unpacked at once.
///
/// A *run* is blocks that follow one another in time. A log in order is one run, and the runs of one with its newest
/// row first only need to change places. Any others are merged.
struct BlockSorter {
    private typealias Run = ArraySlice<Block>

    /// A place in a run.
    private struct Cursor {
        var rest: Run
        var samples: [Sample] = []
        var index: Int = 0

        /// Nil after the last.
        mutating func next() -> Sample? {
            if index == samples.count {
                guard let block = rest.popFirst() else { return nil }
                samples = block.samples
                index = 0
            }
            index += 1
            return samples[index - 1]
        }
    }

    /// The most runs that are merged at once. Each holds one unpacked block.
    private static let mostRuns: Int = 128

    let scratch: Scratch

    func sorted(_ blocks: [Block]) -> [Block] {
        let breaks = blocks.indices.dropFirst().filter { blocks[$0].start < blocks[$0 - 1].end }
        guard !breaks.isEmpty else { return blocks }
        var runs = zip([0] + breaks, breaks + [blocks.count]).map { blocks[$0..<$1] }
        let byStart = blocks.sorted { $0.start < $1.start }
        if zip(byStart, byStart.dropFirst()).allSatisfy({ $0.end < $1.start }) { return byStart }
        while runs.count > 1 {
            runs = stride(from: 0, to: runs.count, by: Self.mostRuns).map {
                merged(runs[$0...].prefix(Self.mostRuns))[...]
            }
        }
        return Array(runs[0])
    }

    /// Takes the earliest sample from a heap that has the next of each run. At one time, the earlier run's comes first.
    private func merged(_ runs: ArraySlice<Run>) -> [Block] {
        typealias Head = (sample: Sample, run: Int)
        func precedes(_ one: Head, _ other: Head) -> Bool {
            (one.sample.time, one.run) < (other.sample.time, other.run)
        }
        var cursors = runs.map { Cursor(rest: $0) }
        // A sorted array is a heap.
        var heap: [Head] = cursors.indices.compactMap { run in cursors[run].next().map { ($0, run) } }.sorted(
            by: precedes)
        var writer = TimelineWriter(in: scratch)
        while let top = heap.first {
            writer.add(top.sample.value, at: top.sample.time)
            let sinking: Head = cursors[top.run].next().map { ($0, top.run) } ?? heap.removeLast()
            var place = 0
            while case var child = 2 * place + 1, child < heap.count {
                if child + 1 < heap.count, precedes(heap[child + 1], heap[child]) { child += 1 }
                guard precedes(heap[child], sinking) else { break }
                heap[place] = heap[child]
                place = child
            }
            if place < heap.count { heap[place] = sinking }
        }
        return writer.finish().blocks
    }
}
