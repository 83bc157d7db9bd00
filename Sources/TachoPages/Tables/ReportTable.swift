/// Rows of text and numbers under a header, for a tile. It runs over as many pages as it needs.
///
/// ```swift
/// var air = Gauge(unit: "°C")
/// air.bands = [Band(from: 26, color: .warning)]
/// let rooms = ReportTable(columns: ["Room", .init("Air", format: air)], rows: [["Hall", 21.4], ["Attic", 27.9]])
/// let page = Dashboard { Tile.table(rooms) }
/// ```
public struct ReportTable: Sendable {
    /// A column's title, and how its numbers are written.
    public struct Column: Sendable, ExpressibleByStringLiteral {
        /// What stands at its head.
        public var title: String
        /// A gauge whose unit, decimals and bands its numbers take. A number in a band is marked.
        public var format: Gauge?
        /// Whether each number has a small bar, between the ends that ``format`` states, or else from 0.
        public var showsBars: Bool
        /// A further line under the title.
        package var detail: String?

        /// Creates a column.
        public init(_ title: String, format: Gauge? = nil, showsBars: Bool = false) {
            self.title = title
            self.format = format
            self.showsBars = showsBars
        }

        /// Creates a column that has only a title.
        public init(stringLiteral title: String) { self.init(title) }
    }

    /// A text or a number.
    public struct Cell: Sendable, ExpressibleByStringLiteral, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
        package enum Content: Sendable {
            case text(String)
            /// One that its column has yet to write.
            case number(Double?)
            indirect case figure(WrittenFigure)
        }

        package let content: Content

        package init(content: Content) { self.content = content }

        /// Creates a cell of text, which is shown as it is.
        public init(_ text: String) { content = .text(text) }
        /// Creates a cell that its column writes. Nil is no data.
        public init(_ value: Double?) { content = .number(value) }
        /// Creates a cell of text.
        public init(stringLiteral text: String) { self.init(text) }
        /// Creates a cell with a number.
        public init(floatLiteral value: Double) { self.init(value) }
        /// Creates a cell with a number.
        public init(integerLiteral value: Int) { self.init(Double(value)) }

        /// The cells of `values`, which are in the unit that `gauge` shows, as it writes and judges them.
        package static func column(of values: [Double?], as gauge: ResolvedGauge) -> [Cell] {
            column(of: [(values, gauge)])[0]
        }

        /// The same for several gauges, whose cells stand in one column.
        package static func column(of runs: [(values: [Double?], gauge: ResolvedGauge)]) -> [[Cell]] {
            WrittenFigure.column(of: runs).map { $0.map { Cell(content: .figure($0)) } }
        }
    }

    package static let rowLimit: Int = 20_000
    package static let columnLimit: Int = 32

    /// The columns. The first names the rows to a screen reader.
    public var columns: [Column]
    /// The rows, each with a cell for each column.
    public var rows: [[Cell]]

    /// Whether its text is small and its rows are close, for what is of little note.
    package var isCompact: Bool = false
    /// Whether the last row sums up the others.
    package var hasSummary: Bool = false
    /// The rows that stand for a weekend.
    package var tintedRows: Set<Int> = []
    /// The series that its figures are of, for the list of alarms.
    package var sources: [ResolvedGauge] = []

    /// Creates a table.
    public init(columns: [Column], rows: [[Cell]]) {
        self.columns = columns
        self.rows = rows
    }

    func validate() throws(TachoError) {
        guard !columns.isEmpty else { throw TachoError(key: "columns", "a table needs at least one column") }
        guard columns.count <= Self.columnLimit else {
            throw .tooMany(columns.count, "columns", key: "columns", limit: Self.columnLimit)
        }
        guard rows.count - (hasSummary ? 1 : 0) <= Self.rowLimit else {
            throw .tooMany(rows.count, "rows", key: "rows", limit: Self.rowLimit)
        }
        try TextLine.checkLength(of: columns.map(\.title), key: "columns")
        for (index, row) in rows.enumerated() {
            guard row.count == columns.count else {
                throw TachoError(
                    key: "rows[\(index)]",
                    "the row needs a cell for each of \(columns.count) columns, and has \(row.count)")
            }
            for case .text(let text) in row.lazy.map(\.content) {
                if let error = TextLine.lengthError(for: text) { throw error.under("rows[\(index)]") }
            }
        }
    }

    /// The same table with its numbers written in the ways of `dashboard`; nil if it has none left to write.
    func written(in dashboard: Dashboard) throws(TachoError) -> ReportTable? {
        var table: ReportTable?
        for (index, column) in columns.enumerated() {
            let numbers = rows.indices.compactMap { row -> (row: Int, value: Double?)? in
                if case .number(let value) = rows[row][index].content { (row, value) } else { nil }
            }
            guard !numbers.isEmpty else { continue }
            // As a history, the numbers fit any end of the scale that is not stated.
            var format = column.format ?? Gauge()
            format.history = History(numbers.map(\.value))
            format.scaleHoldsBands = true
            let gauge: ResolvedGauge
            do { gauge = try dashboard.resolve(format) } catch { throw error.under("columns[\(index)]") }
            table = table ?? self
            let cells = Cell.column(of: numbers.map { $0.value.map(format.convert) }, as: gauge)
            for (number, cell) in zip(numbers, cells) { table?.rows[number.row][index] = cell }
            // The list of alarms has each number that is in one, and a column that has no number at all.
            var judged = zip(numbers, cells).filter { $1.figure?.alarm != nil }.map { number, _ in
                (name: rows[number.row].first?.text, value: number.value)
            }
            if numbers.allSatisfy({ $0.value == nil }) { judged = [(nil, nil)] }
            for (name, value) in judged {
                var one = gauge.source
                (one.history, one.value) = (nil, value)
                (one.minimumValue, one.maximumValue) = (
                    gauge.configuration.face.scale.minimum, gauge.configuration.face.scale.maximum
                )
                one.label =
                    name.map { dashboard.vocabulary[.inSection, ["name": column.title, "section": $0]] } ?? column.title
                table?.sources.append(try dashboard.resolve(one))
            }
        }
        return table
    }

    /// A sentence for each row of a table that is written. `title` tells its rows from those of other tables.
    func sentences(title: String?, in words: Words) -> [String] {
        rows.map { row in
            let first = row[0].spoken(in: words)
            let name = title.map { words[.inSection, ["name": first, "section": $0]] } ?? first
            let clauses = zip(columns, row).dropFirst().compactMap { column, cell in
                let spoken = cell.spoken(in: words)
                return spoken.isEmpty ? nil : (column.spoken(in: words) + " " + spoken).trimmed
            }
            return clauses.isEmpty ? name.withoutControls : words.sentence(about: name, clauses)
        }
    }
}

extension ReportTable.Column {
    func spoken(in words: Words) -> String { title + (detail.map { words[.listSeparator] + $0 } ?? "") }
}

extension ReportTable.Cell {
    var figure: WrittenFigure? { if case .figure(let figure) = content { figure } else { nil } }
    var text: String? { if case .text(let text) = content { text } else { nil } }

    func spoken(in words: Words) -> String { figure?.spoken(in: words) ?? text ?? "" }
}
