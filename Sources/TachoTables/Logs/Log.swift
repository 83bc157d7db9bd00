/// Many readings of each sensor over time, in one or more tables, which ``read()`` turns into series.
///
/// A table's ``Table/columnsByKey`` may name the column of readings, as `value`, and that of their units, as `unit`.
/// Any other column in it is no series. Text among numbers follows ``Table/badRows``.
///
/// ```swift
/// var log = try Log(contentsOf: URL(fileURLWithPath: "Samples/week.csv"))
/// log.patterns = ["Boiler*"]
/// log.last = 86_400
/// for series in try log.read().series { print(series.name, series.value(reducedBy: .mean) ?? .nan) }
/// ```
public struct Log: Sendable {
    /// What a log holds.
    public struct Contents: Sendable {
        /// In the order in which they first appear. One with nothing but text is left out.
        public internal(set) var series: [Series] = []
        /// The series that hold two to eight recurring words, such as `on` and `off`, which are 1 and 0. No glob chooses them.
        public internal(set) var states: [Series] = []
        /// From the oldest row to the newest; nil if the log has no dates.
        public internal(set) var period: ClosedRange<Date>?
        /// The period of its series that have dates.
        package internal(set) var window: Window?
        /// The zone in which its times read as they were written, unless the caller named another.
        public internal(set) var zone: TimeZone = .gmt
        /// Whether the log or the caller named a zone. If not, the times belong to none.
        package internal(set) var hasZone: Bool = false
        /// The columns that gave times, names, units or readings.
        public internal(set) var usedColumns: [String] = []
        /// The other columns.
        public internal(set) var ignoredColumns: [String] = []
        /// What may have been read otherwise than it was meant.
        public package(set) var warnings: [Diagnostic] = []
        /// What was decided on the way, for information.
        public internal(set) var notes: [Diagnostic] = []
    }

    /// The most series that a log may have.
    package static let seriesLimit: Int = 20_000

    /// Series of one name are joined, unless their times overlap, and then the files' names tell them apart.
    public var tables: [Table]
    /// The column of times; nil finds it by its cells.
    public var timeColumn: String?
    /// The columns whose cells name the series; empty finds those that tell the rows of one time apart.
    public var namingColumns: [String] = []
    /// The order of day, month and year; nil settles it from the column.
    public var dateOrder: DateOrder?
    /// The zone of times that have none, and the zone to show all times in.
    public var zone: TimeZone?
    /// The series to keep, by name or by a glob with `*` and `?`, in any letter case; empty keeps all.
    public var patterns: [String] = []
    /// The start of the period, like `2031-03-04`, `2031-03-04 06:00` or `now-1d/d`, in the log's zone.
    public var from: String?
    /// The end of the period, which includes the whole of a day or month that it names.
    public var to: String?
    /// The length of the period in seconds, counted back from ``to`` or the log's end, or on from ``from``.
    public var last: TimeInterval?
    /// The period by its name, in place of ``from``, ``to`` and ``last``: `2031-03`, `2031-W10`, `yesterday` or `last-month`.
    public var period: String?
    /// The time that relative periods are counted from, like `2031-03-04 06:00`. A day means its end. Nil is the clock's.
    public var now: String?
    /// The times that count, in every series.
    public var schedule: Schedule?
    /// The kinds of series, by a name or a glob, where they are not to be found. The last that matches counts.
    public var kinds: [(pattern: String, kind: SeriesKind)] = []
    /// The series that are logged only when they change, besides those timed by `last_changed` or `last_updated`.
    public var heldPatterns: [String] = []
    /// Numbers that mean that there is no reading, like -999.9.
    public var noData: [Double] = []
    /// Whether each series' ``Series/points`` has every reading. Figures always come from all of them.
    public var keepsAllValues: Bool = false
    /// Whether a log with nothing but states is read, and not refused.
    package var takesStatesAlone: Bool = false
    /// Holds the readings. Each reading of the log has a new one.
    var scratch: Scratch = Scratch()
    /// Whether its table is a server's reply, which may have no series, and must say that its query succeeded.
    var isReply: Bool = false
    /// Further columns to keep from each series' newest row, if the table has them. They are no series.
    package var keptColumns: [String] = []

    /// Creates a log with everything detected.
    public init(_ tables: [Table]) { self.tables = tables }

    /// Opens a file with everything detected.
    public init(contentsOf url: URL) throws(DocumentError) { self.init([try Table(contentsOf: url)]) }

    /// Takes a log that is in memory. Messages call it `name`. The format is detected unless given.
    public init(data: Data, name: String = "input", format: InputFormat? = nil) throws(DocumentError) {
        self.init([try Table(data: data, name: name, format: format)])
    }

    /// Reads the tables through, without holding their rows.
    ///
    /// The series keep their readings packed, in a few bytes each. Past 16 MB, those lie in a temporary file.
    public func read() throws(DocumentError) -> Contents {
        guard !tables.isEmpty else { throw DocumentError(at: nil, "the log has no tables") }
        var log = self
        log.scratch = Scratch()
        var readers = try tables.map { table throws(DocumentError) in try LogReader(table, in: log) }
        var window: Window?
        if from != nil || to != nil || last != nil || period != nil {
            // The log's end and zone are known only once it has been read.
            var extent = Extent()
            for index in readers.indices { extent.include(try readers[index].read(within: .nothing).extent) }
            window = try Window(self, extent: extent)
        }
        var builder = ContentsBuilder(self, window: window)
        var likelyZone: TimeZone?
        for index in readers.indices {
            let found = try readers[index].read(within: window)
            likelyZone = likelyZone ?? found.likelyZone
            try builder.add(found)
        }
        let contents = try builder.contents()
        guard let likelyZone, !contents.hasZone else { return contents }
        // In a zone whose clocks go back when the log's do, every time reads as it was typed, and that night is an hour longer.
        var zoned = self
        zoned.zone = likelyZone
        var again = try zoned.read()
        again.hasZone = false
        again.notes = contents.notes
        return again
    }
}
