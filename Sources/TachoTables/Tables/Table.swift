/// Rows of readings: CSV, TSV, a workbook's sheet, JSON Lines or JSON. It is read as it is used, never held whole.
///
/// ```swift
/// var table = try Table(contentsOf: URL(fileURLWithPath: "Samples/clients.csv"))
/// table.columnsByKey = ["value": "Satisfaction", "label": "Client"]
/// table.badRows = .skip
/// ```
///
/// A `Template` draws its rows.
public struct Table: Sendable {
    /// What to do with a row that cannot be read.
    public enum BadRows: String, CaseIterable, Sendable {
        /// It is an error. A combined output is not made; a file per row carries on with the others.
        case fail
        /// It is left out, with a warning.
        case skip
        /// It shows no data, with a warning.
        case blank
    }

    /// Which of several rows with one id feeds its tile.
    public enum Pick: String, CaseIterable, Sendable { case first, last, min, max }

    /// The file.
    public private(set) var input: Input
    /// The character between cells; nil detects it.
    public var delimiter: Character?
    /// The decimal mark; nil settles it from the cells that can be read only one way.
    public var decimalMark: DecimalMark?
    /// The number of lines before the header; nil detects title rows.
    public var skipRows: Int?
    /// The column that sets a key, where it is not named after it: `["value": "Wert"]`.
    public var columnsByKey: [String: String] = [:]
    /// What to do with a row that cannot be read.
    public var badRows: BadRows = .fail
    /// Which of several rows with one id feeds its tile; nil makes that an error.
    public var pick: Pick?
    /// A workbook's sheet, by its name or its number from 1; nil is the first that is shown and has numbers.
    public var sheet: String?
    /// The path of the rows inside a JSON object, like `data.items`: an array, or an object of arrays of one length.
    public var records: String?
    /// Only the rows that meet these are read.
    package var conditions: [RowCondition] = []
    /// What spans in two parts are written in; nil goes by their column's title.
    package var durationFormat: DurationFormat?
    /// The most threads that read it as a log.
    package var threadCount: Int = 1
    /// The bytes of a log that are read as one ``RowBatch``. Nil suits the table's width, and 0 reads row by row.
    var batchSize: Int?
    /// Whether ``records`` was found and not named by the caller.
    var hasFoundRecords: Bool = false
    /// Whether it has its periods across the top, and is read with a series for each row.
    var isTurned: Bool = false
    private var lastReader: Locked<TableReader?> = Locked(nil)

    /// Creates a table with everything detected.
    public init(_ input: Input) { self.input = input }

    /// Opens a file with everything detected.
    public init(contentsOf url: URL) throws(DocumentError) { self.init(try Input(contentsOf: url)) }

    /// Takes a table that is in memory. Messages call it `name`. The format is detected unless given.
    public init(data: Data, name: String = "input", format: InputFormat? = nil) throws(DocumentError) {
        self.init(try Input(data: data, name: name, format: format))
    }

    /// The same table in its true encoding, if the check of that was deferred and it has turned out not to be UTF-8.
    package func recoded() throws(DocumentError) -> Table? {
        guard let input = try input.recoded() else { return nil }
        var table = self
        (table.input, table.lastReader) = (input, Locked(nil))
        return table
    }

    var isJSON: Bool { input.format == .json || input.format == .jsonl }

    var readerOptions: TableReader.Options {
        TableReader.Options(
            delimiter: delimiter, skipRows: skipRows, sheet: sheet, records: records, conditions: conditions,
            isTurned: isTurned)
    }

    /// The table as rows. The header is found by the names that are `wanted` of it, each in lower case and with a weight.
    ///
    /// The `numeric` ones settle the decimal mark. A row of units must have one over a column that is `measured`, and
    /// so can hold nothing but a number. With `matchesNames`, `value (kW)` is also found as `value`.
    package func open(
        wanting wanted: [String: Int], numeric: Set<String>, measured: Set<String>? = nil, matchesNames: Bool = false
    )
        throws(DocumentError) -> Rows
    {
        try validate()
        guard !input.isLog else {
            throw DocumentError(
                at: input.place, "Prometheus gives series, not rows", hint: "leave out \(setting: .readAs, "rows")")
        }
        return try Rows(
            self, wanted: wanted, numeric: numeric, measured: measured ?? numeric, matchesNames: matchesNames)
    }

    /// Opens the table, unless it or a copy has been opened with the same settings.
    func reader() throws(DocumentError) -> TableReader {
        if let known = lastReader.withLock({ $0 }), known.options == readerOptions { return known }
        try validate()
        let reader = try TableReader(self)
        lastReader.withLock { $0 = reader }
        return reader
    }

    func validate() throws(DocumentError) {
        guard input.format != .yaml else {
            throw DocumentError(
                at: input.place, "this is a document, not a table",
                hint: "a table is CSV, TSV, .xlsx, JSON Lines or JSON")
        }
        guard sheet == nil || input.format == .xlsx else {
            throw DocumentError(
                at: input.place, "this is not a workbook, so it has no sheets", hint: "leave out \(setting: .sheet)")
        }
        guard records == nil || isJSON else {
            throw DocumentError(
                at: input.place, "only JSON has records inside it", hint: "leave out \(setting: .records)")
        }
    }
}
