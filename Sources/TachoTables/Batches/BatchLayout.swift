/// What the usual rows of one subtable are like, and what is wanted of them. It is all that a ``RowBatch`` knows.
struct BatchLayout: Sendable {
    /// What makes ``DataRows`` take a row as it comes.
    struct Shape: Sendable {
        let subtable: Int
        let delimiter: UInt8
        let width: Int
        /// The columns that have a header. Any further cells are empty.
        let headedWidth: Int
        /// The column that holds a stamp, or without stamps a number.
        let anchor: Int
        let hasStamps: Bool
    }

    /// The bytes of a batch. It stays in a core's own cache, unless the table is so wide that it would have few rows.
    private static let sizes: ClosedRange<Int> = 128 << 10...1 << 20
    private static let bytesForColumn: Int = 1024

    let shape: Shape
    let clock: Clock
    /// The columns to read as readings, each with its decimal mark if that is settled.
    var numberColumns: [(column: Int, mark: DecimalMark?)] = []
    /// The columns of which each cell's fingerprint is wanted.
    var wordColumns: [Int] = []
    /// The columns whose cells are added to `keyStart`, to give a key for each row.
    var keyColumns: [Int] = []
    var keyStart: Fingerprint = Fingerprint()
    /// The columns in which a number is unusual.
    var watchedColumns: [Int] = []
    var size: Int
    let threadCount: Int

    /// Nil if the rows of `subtable` can only be read one by one.
    init?(subtable: Int, of plan: LogPlan, in table: Table) {
        guard let own = plan.subtables[subtable], own.clock.suitsBatches, table.batchSize != 0,
            let shape = plan.profile.start.shape(of: plan.profile.subtables[subtable], at: subtable),
            own.profiles.count == shape.width
        else { return nil }
        self.shape = shape
        clock = own.clock
        size =
            table.batchSize ?? (shape.width * Self.bytesForColumn).clamped(Self.sizes.lowerBound, Self.sizes.upperBound)
        threadCount = table.threadCount
    }
}
