/// What goes through all the rows of a log in their order: usual rows many at once, and the others one by one.
protocol RowTaker {
    /// Takes the row that `rows` has just read. Returns false if no more are wanted.
    mutating func take(_ record: Record, from rows: borrowing DataRows) throws(DocumentError) -> Bool

    /// Takes usual `rows` from the first on, for as long as they are nothing new to it. Returns the first that it left.
    mutating func take(_ rows: Range<Int>, of batch: RowBatch) -> Int
}

extension DataRows {
    /// How far the feeding of a taker has come.
    private enum Progress { case rowsAreLeft, rowsHaveEnded, takerHasStopped }

    /// More threads would only wait for the one that takes the batches in order.
    private static let mostThreads: Int = 8

    /// Gives `taker` every row. Returns false if it wanted no more. Neither the layout nor its threads change the result.
    mutating func feed(_ taker: inout some RowTaker, inBatchesOf layout: BatchLayout?) throws(DocumentError) -> Bool {
        if let layout, case let progress = try feedBatches(to: &taker, as: layout), progress != .rowsAreLeft {
            return progress == .rowsHaveEnded
        }
        var record = Record()
        while try read(into: &record) { guard try taker.take(record, from: self) else { return false } }
        return true
    }

    /// A stretch that cannot be read is left, with all that follows. Reading those rows says what is wrong, in its turn.
    private mutating func feedBatches(to taker: inout some RowTaker, as layout: BatchLayout) throws(DocumentError)
        -> Progress
    {
        guard let text = wholeText else { return .rowsAreLeft }
        var line = text.line
        var outcome: Result<Progress, DocumentError> = .success(.rowsAreLeft)
        var goesOn = true
        var stretches = text.stretches(ofAbout: layout.size).makeIterator()
        let threads = min(layout.threadCount, Self.mostThreads, text.unreadCount / layout.size + 1)
        try? Pipeline.run(over: AnyIterator { goesOn ? stretches.next() : nil }, threads: threads) { stretch in
            (try? text.lines(in: stretch)).map { lines in
                let batch = RowBatch(lines, as: layout)
                return (batch, isUTF8: batch.grid.isASCII || (text.isUnchecked(stretch) && lines.isUTF8))
            }
        } finish: { stretch, read in
            guard goesOn, let (batch, isUTF8) = read else {
                goesOn = false
                return
            }
            if isUTF8 { text.noteUTF8(stretch) }
            outcome = Result { () throws(DocumentError) in
                try feed(&taker, batch, at: (stretch, line), as: layout.shape)
            }
            if case .success(.rowsAreLeft) = outcome { line += batch.grid.lineCount } else { goesOn = false }
        }
        return try outcome.get()
    }

    /// `place` has the bytes of the source that the batch was read from, and its first line.
    private mutating func feed(
        _ taker: inout some RowTaker, _ batch: RowBatch, at place: (stretch: Range<Int>, line: Int),
        as shape: BatchLayout.Shape
    ) throws(DocumentError) -> Progress {
        var record = Record()
        var runEnd = 0
        while case let row = nextLine - place.line, row < batch.grid.lineCount {
            if row < batch.isUnusual.count, expects(shape) {
                if row >= runEnd { runEnd = batch.isUnusual[row...].firstIndex(of: true) ?? batch.isUnusual.count }
                // The last row of a run is read by itself, so that whatever remembers the row before stays right.
                let next = runEnd - row > 1 ? taker.take(row..<runEnd - 1, of: batch) : row
                if next > row {
                    skip(next - row, to: batch.grid.start(ofLine: next), in: batch.grid.bytes, of: place.stretch)
                }
            }
            guard try read(into: &record) else { return .rowsHaveEnded }
            guard try taker.take(record, from: self) else { return .takerHasStopped }
        }
        return .rowsAreLeft
    }
}
