/// Finds the columns that name a subtable's series: those that tell the rows of one time apart.
///
/// ```text
/// time,room,state,value
/// 06:00,Hall,ok,20
/// 06:00,Lab,ok,18
/// ```
///
/// These two rows collide, having one time. `room` parts them and `state` does not, so `room` names the series. Columns
/// are tried by rank, and the less a rank suggests names, the more of the collisions its column must part.
struct Naming {
    struct Candidate {
        enum Rank: Comparable, CaseIterable {
            /// Its name says that it names things.
            case name
            case text
            case identifier
            /// It parts series without naming them.
            case unit
            /// Whole numbers under a name such as `sensor`, which may as well be readings.
            case number
            case status
        }

        let column: Int
        let rank: Rank
        let isNumeric: Bool
        fileprivate var distinct: Set<Fingerprint> = []
        fileprivate var filled: Int = 0

        init(column: Int, rank: Rank, isNumeric: Bool) {
            self.column = column
            self.rank = rank
            self.isNumeric = isNumeric
        }
    }

    private struct Sample {
        let time: UInt64
        let cells: [Fingerprint]
    }

    private static let sampleLimit: Int = 2 * Log.seriesLimit

    private(set) var candidates: [Candidate]
    private let timeColumns: [Int]
    private var rowCount: Int = 0
    /// All the rows of some times, which are chosen by their hash, so that rows far apart in the file meet.
    private var samples: [Sample] = []
    private var highestTime: UInt64 = .max
    /// One row for each combination of cells.
    private var kinds: [[Fingerprint]] = []
    private var seen: Set<Fingerprint> = []
    private var lastKind: Fingerprint?
    private var changes: [Int]
    private var cells: [Fingerprint]

    /// It is read only until a row does not follow on from the one before, and is then nil.
    private var clock: Clock?
    private var lastTime: Double?
    private var direction: FloatingPointSign?

    init(_ candidates: [Candidate], clock: Clock) {
        self.candidates = Array(candidates.sorted { $0.rank < $1.rank }.prefix(24))
        timeColumns = clock.columns
        self.clock = clock.kind != .rowOrder && candidates.contains { $0.rank == .text } ? clock : nil
        cells = self.candidates.map { _ in Fingerprint() }
        changes = cells.map { _ in 0 }
    }

    mutating func add(_ record: Record) {
        if let time = clock?.time(of: record, known: nil) { follow(time) }
        var time = Fingerprint()
        for column in timeColumns { record.withBytes(of: record[column]) { time.add($0) } }
        add(at: time) { _, column in record.fingerprint(record[column]) }
    }

    /// The batch has the candidates' cells as its words, and those of the time as its keys.
    mutating func add(_ rows: Range<Int>, of batch: RowBatch) {
        for row in rows {
            if let time = clock?.time(of: row, in: batch) { follow(time) }
            add(at: timeColumns.isEmpty ? Fingerprint() : batch.keys[row]) { index, _ in batch.words[index][row] }
        }
    }

    /// `cell` gives the row's cell for a candidate.
    @inline(__always)
    private mutating func add(at time: Fingerprint, cell: (_ index: Int, _ column: Int) -> Fingerprint) {
        rowCount += 1
        var kind = Fingerprint()
        for index in candidates.indices {
            let cell = cell(index, candidates[index].column)
            if cell != .ofEmptyCell { candidates[index].filled += 1 }
            if cell != cells[index] {
                changes[index] += 1
                cells[index] = cell
            }
            kind.add(cell.value)
        }
        if kind != lastKind, !seen.contains(kind) { addKind(kind) }
        lastKind = kind

        guard time.value <= highestTime, samples.count < Self.sampleLimit else { return }
        samples.append(Sample(time: time.value, cells: cells))
        guard samples.count == Self.sampleLimit else { return }
        highestTime = samples.map { $0.time }.sorted()[Self.sampleLimit / 2]
        samples.removeAll { $0.time > highestTime }
    }

    private mutating func follow(_ time: Double) {
        defer { lastTime = time }
        guard let step = lastTime.map({ time - $0 }) else { return }
        direction = direction ?? step.sign
        if step == 0 || step.sign != direction { clock = nil }
    }

    /// Whether the rows are one run of times, along which the column changes only now and then, as a state does.
    private func changesLikeState(_ index: Int) -> Bool {
        clock != nil && changes[index] * 2 <= rowCount
            && !candidates.contains { $0.rank == .unit && $0.distinct.count > 1 }
    }

    /// Whether the others give a series that has a row at every time, which this column would only cut into pieces.
    private func cutsWholeSeries(_ index: Int, of chosen: [Int]) -> Bool {
        let all = chosen + candidates.indices.filter { candidates[$0].rank == .unit }
        let others = all.filter { $0 != index }
        guard candidates[index].rank == .text, !others.isEmpty, collisions(others) == collisions(all) else {
            return false
        }
        let count = seriesCount(others)
        return count < seriesCount(all)
            && areMost(samples.count, of: max(Set(samples.map(\.time)).count * count, samples.count))
    }

    private mutating func addKind(_ kind: Fingerprint) {
        var isNovel = seen.count < Self.sampleLimit && seen.insert(kind).inserted
        for index in candidates.indices where candidates[index].distinct.count <= Log.seriesLimit {
            if candidates[index].distinct.insert(cells[index]).inserted { isNovel = true }
        }
        if isNovel, kinds.count < 2 * Self.sampleLimit { kinds.append(cells) }
    }

    /// The rows that share their time, and their cells in the `chosen` candidates, with an earlier row.
    private func collisions(_ chosen: [Int]) -> Int {
        samples.count - Set(samples.lazy.map { Self.key(of: $0.cells, chosen, start: $0.time) }).count
    }

    private func seriesCount(_ chosen: [Int]) -> Int {
        Set(kinds.lazy.map { Self.key(of: $0, chosen, start: 0) }).count
    }

    private static func key(of cells: [Fingerprint], _ chosen: [Int], start: UInt64) -> Fingerprint {
        var key = Fingerprint()
        key.add(start)
        for index in chosen { key.add(cells[index].value) }
        return key
    }

    /// Whether nearly every row has a cell of its own, as with remarks and the ids of rows.
    private func isUnique(_ candidate: Candidate) -> Bool {
        let distinct = candidate.distinct.count
        return distinct >= candidate.filled || (distinct > 20 && distinct * 10 > candidate.filled * 9)
            || distinct > Log.seriesLimit
    }

    /// The naming columns, one that was passed over though it may well name sensors, and one that was taken for a state.
    func choose(hasOneReading: Bool, isReadingGeneric: Bool) -> (columns: [Int], suspect: Int?, state: Int?) {
        var chosen = partingRowsOfOneTime()
        var state = chosen.first { cutsWholeSeries($0, of: chosen) }
        chosen.removeAll { $0 == state }
        let timesRepeat = collisions([]) * 10 >= samples.count * 3
        let isSettled = timesRepeat && (!chosen.isEmpty || state != nil) && !timeColumns.isEmpty

        // Sensors that report each in its own time never meet, so there a column counts if it makes more series.
        for index in candidates.indices
        where !chosen.contains(index) && !isSettled {
            let candidate = candidates[index]
            // Units part series, but a column of names that parts them as well must still name them.
            let others = chosen.filter { candidate.rank != .name || candidates[$0].rank != .unit }
            guard candidate.rank < .status, candidate.filled * 10 >= rowCount * 9,
                seriesCount(others + [index]) > seriesCount(others)
            else { continue }
            let names =
                switch candidate.rank {
                case .name: !isUnique(candidate) || rowCount <= 500 || isReadingGeneric
                case .identifier: !isUnique(candidate) || (isReadingGeneric && !candidate.isNumeric && rowCount <= 20)
                case .number: !isUnique(candidate) && isReadingGeneric
                case .text: !isUnique(candidate) && hasOneReading
                case .unit, .status: false
                }
            if names, candidate.rank == .text, changesLikeState(index) {
                state = index
            } else if names {
                chosen.append(index)
            }
        }
        let suspect = candidates.indices.first {
            !isSettled && takesTurns($0) && seriesCount(chosen + [$0]) > seriesCount(chosen)
        }
        return (
            chosen.map { candidates[$0] }.filter { $0.rank != .unit }.map(\.column).sorted(),
            suspect.map { candidates[$0].column }, state.map { candidates[$0].column }
        )
    }

    /// Whether a few cells follow one another round and round, as the names of sensors do.
    private func takesTurns(_ index: Int) -> Bool {
        let candidate = candidates[index]
        guard candidate.distinct.count * 2 <= rowCount, candidate.filled * 10 >= rowCount * 9 else { return false }
        return candidate.rank == .text
            ? changes[index] * 10 > rowCount * 6 : candidate.rank == .number && changes[index] == rowCount
    }

    private func partingRowsOfOneTime() -> [Int] {
        var chosen: [Int] = []
        var left = collisions(chosen)
        let isOneTime = samples.allSatisfy { $0.time == samples[0].time }
        for rank in Candidate.Rank.allCases {
            var open = candidates.indices.filter { index in
                let candidate = candidates[index]
                guard candidate.rank == rank, !chosen.contains(index), !(timeColumns.isEmpty && candidate.isNumeric)
                else { return false }
                guard isUnique(candidate) else { return rank != .number || candidate.distinct.count <= 256 }
                let isSnapshot = isOneTime && (rank == .name || !timeColumns.isEmpty || rowCount <= 2000)
                return rank < .number && (isSnapshot || rank == .name)
            }
            while left > 0,
                let best = open.map({ (index: $0, left: collisions(chosen + [$0])) }).min(by: { $0.left < $1.left })
            {
                let parted = left - best.left
                let isEnough =
                    switch rank {
                    case .name, .identifier: parted > 0 && (timeColumns.isEmpty ? parted * 4 >= left : true)
                    case .unit: parted > 0
                    case .text: parted * 4 >= left && left * 20 >= samples.count
                    default: parted * 10 >= left * 9 && left * 10 >= samples.count * 3
                    }
                guard isEnough else { break }
                chosen.append(best.index)
                open.removeAll { $0 == best.index }
                left = best.left
            }
        }
        return chosen
    }

    func isConstant(_ column: Int) -> Bool { candidates.contains { $0.column == column && $0.distinct.count == 1 } }
}
