/// The rows of a log that stand under one header, wherever in the file that header recurs.
///
/// Most logs are one subtable. A logger that restarts with another sensor writes a second, and a list of the station's
/// details above the data is one too.
struct Subtable {
    /// Empty if the rows have no header.
    var headings: [Heading] = []
    /// A column in which its rows have a time, or else a number.
    var anchor: Int = 0
    var headerLine: Int?
    /// The number of cells in its first row.
    var width: Int = 0
    var rowCount: Int = 0
    var badRows: DiagnosticSink = .forRows
    /// The rows that were left out or filled up, which are no errors.
    var doubts: DiagnosticSink = .forRows
    /// The table's conditions, and how many headings there were when they were tied to them.
    private var filter: (tests: RowFilter, width: Int)?

    init(headings: [Heading] = [], anchor: Int = 0, headerLine: Int? = nil, width: Int = 0) {
        self.headings = headings
        self.anchor = anchor
        self.headerLine = headerLine
        self.width = width
    }

    func heading(_ column: Int) -> Heading { column < headings.count ? headings[column] : Heading("") }

    mutating func keeps(_ record: Record, under conditions: [RowCondition]) -> Bool {
        if filter?.width != headings.count { filter = (RowFilter(conditions, headings: headings), headings.count) }
        return filter?.tests.keeps(record) == true
    }
}
