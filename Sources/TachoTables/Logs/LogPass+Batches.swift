// Usual rows, many at once. A row that would open a series, or show anything for the first time, is left to be taken
// by itself, so all that happens here is that cells are added.
extension LogPass {
    /// Nil if the rows of the main subtable must all be taken one by one.
    var batchLayout: BatchLayout? {
        guard let main = plan.main, let own = plan.subtables[main], own.kept.isEmpty,
            var layout = BatchLayout(subtable: main, of: plan, in: table),
            own.seriesColumns.allSatisfy({ source in
                let profile = own.profiles[source.column]
                return !source.isDuration && profile.withUnit * 2 <= profile.numbers
            })
        else { return nil }
        layout.numberColumns = own.seriesColumns.map { ($0.column, $0.mark) }
        layout.wordColumns = own.stateColumns
        layout.keyColumns = own.keyColumns
        layout.keyStart = Self.keyStart(of: main)
        layout.watchedColumns = watchedColumns(of: own)
        return layout
    }

    mutating func take(_ rows: Range<Int>, of batch: RowBatch) -> Int {
        let addsCells = window?.current.isEmpty != true
        guard !addsCells || batch.numbers.allSatisfy({ $0.markUse.map(decimals.hasMet) ?? true }) else {
            return rows.lowerBound
        }
        if let group = onlyGroup { return take(rows, of: batch, into: group, addsCells: addsCells) }
        for row in rows {
            guard !batch.keys.isEmpty, let group = groupIndices[batch.keys[row]],
                case let first = groups[group].firstSlot,
                !addsCells
                    || knowsNumbers(in: row, of: batch, from: first) && knowsWords(in: row, of: batch, from: first)
            else { return row }
            let time = note(clock.time(of: row, in: batch), in: group)
            guard addsCells else { continue }
            for position in batch.numbers.indices {
                let series = Int(slots[first + position].series)
                if series >= 0 { set.writers[series].add(batch.numbers[position].readings[row], at: time) }
            }
            addWords(in: row, of: batch, from: first, at: time)
        }
        return rows.upperBound
    }

    /// Rows that are all of one group are added a column at a time.
    private mutating func take(_ offered: Range<Int>, of batch: RowBatch, into group: Int, addsCells: Bool) -> Int {
        let first = groups[group].firstSlot
        let takesAnyNumbers = batch.numbers.indices.allSatisfy { takesAnyCell(slots[first + $0]) }
        var rows = offered
        if addsCells, !takesAnyNumbers || !batch.words.isEmpty {
            rows = offered.prefix { row in
                (takesAnyNumbers || knowsNumbers(in: row, of: batch, from: first))
                    && knowsWords(in: row, of: batch, from: first)
            }
        }
        var track = groups[group].track
        let times = [Double](unsafeUninitializedCapacity: rows.count) { times, count in
            for row in rows { times[row &- rows.lowerBound] = note(clock.time(of: row, in: batch), on: &track) }
            count = rows.count
        }
        groups[group].track = track
        guard addsCells, !rows.isEmpty else { return rows.upperBound }
        let shared = SampleTimes(times)
        for (slot, column) in zip(slots[first...], batch.numbers) where slot.series >= 0 {
            set.writers[Int(slot.series)].add(rows, of: column.readings, at: shared)
        }
        if !batch.words.isEmpty {
            for (row, time) in zip(rows, times) { addWords(in: row, of: batch, from: first, at: time) }
        }
        return rows.upperBound
    }

    /// A series that has held a word keeps its gaps for a state as well.
    private func takesAnyCell(_ slot: Slot) -> Bool {
        slot.series == Slot.unwanted || (slot.takesBareNumbers && set.details[Int(slot.series)].state == nil)
    }

    private func knowsNumbers(in row: Int, of batch: RowBatch, from firstSlot: Int) -> Bool {
        batch.numbers.indices.allSatisfy { position in
            let slot = slots[firstSlot + position]
            guard slot.series >= 0 else { return slot.series == Slot.unwanted }
            return batch.numbers[position].readings[row].isFinite
                ? slot.takesBareNumbers : set.details[Int(slot.series)].state == nil
        }
    }

    private func knowsWords(in row: Int, of batch: RowBatch, from firstSlot: Int) -> Bool {
        batch.words.indices.allSatisfy { position in
            let series = slots[firstSlot + batch.numbers.count + position].series
            guard series >= 0 else { return series == Slot.unwanted }
            let word = batch.words[position][row]
            return states.details[Int(series)].state?.knows(word) ?? (word == .ofEmptyCell)
        }
    }

    private mutating func addWords(in row: Int, of batch: RowBatch, from firstSlot: Int, at time: Double) {
        for position in batch.words.indices {
            let series = Int(slots[firstSlot + batch.numbers.count + position].series)
            if series >= 0 { states.details[series].state?.add(known: batch.words[position][row], at: time) }
        }
    }
}
