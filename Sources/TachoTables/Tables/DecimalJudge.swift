/// Settles whether `1,234` is a thousand or one, from the cells of its table that can be read only one way.
///
/// The table is read through for this only if such a cell turns up.
package final class DecimalJudge: Sendable {
    private struct Evidence {
        var marks: Set<DecimalMark> = []
        var hasWords: Bool = false
    }

    /// Columns whose numbers are names, such as a firmware's "1.10".
    private static let namingColumns: Set<String> = [
        "label", "id", "group", "caption", "name", "version", "date", "time",
    ]

    /// The mark that the caller named.
    let stated: DecimalMark?
    /// Whether the file is of a kind that writers of decimal commas avoid, such as one with commas between cells.
    let presumesPoint: Bool
    private let numeric: Set<String>
    private let gather: @Sendable () -> [String: Evidence]
    private let evidence: Locked<[String: Evidence]?> = Locked(nil)

    init(stated: DecimalMark?, presumesPoint: Bool, rows: any RowSource, numeric: Set<String>) {
        self.stated = stated
        self.presumesPoint = presumesPoint
        self.numeric = numeric
        gather = { Self.evidence(in: rows) }
    }

    /// For a table whose `marks` are known already, by column.
    init(stated: DecimalMark?, presumesPoint: Bool, marks: [String: Set<DecimalMark>]) {
        self.stated = stated
        self.presumesPoint = presumesPoint
        numeric = []
        gather = { marks.mapValues { Evidence(marks: $0) } }
    }

    /// The cell's own column decides, or else the other columns in use, or else any column that holds only numbers.
    func mark(in column: String?, presuming presumed: DecimalMark?) -> DecimalMark? {
        let all = evidence.withLock { evidence in
            evidence = evidence ?? gather()
            return evidence ?? [:]
        }
        let key = column?.columnKey
        let circles = [
            all.filter { $0.key == key }, all.filter { numeric.contains($0.key) && !$0.value.hasWords },
            all.filter { !$0.value.hasWords && !Self.namingColumns.contains($0.key) },
        ]
        guard let marks = circles.lazy.map({ Set($0.values.flatMap(\.marks)) }).first(where: { !$0.isEmpty }) else {
            return presumed
        }
        return marks.count == 1 ? marks.first : nil
    }

    private static func evidence(in rows: any RowSource) -> [String: Evidence] {
        var rows = rows
        var found = [Evidence](repeating: Evidence(), count: rows.columns.count)
        // A fault in the file is reported by whoever reads the rows for their values.
        while let row = try? rows.next() {
            for (index, cell) in row.cells.written {
                guard let text = cell.text, !NumberParser.isNoData(text) else { continue }
                let readings = NumberParser.readings(of: text)
                // Four groups with dots between them are more likely an address.
                if readings.point ?? readings.comma == nil || text.utf8.count(where: { $0 == 0x2E }) == 3 {
                    found[index].hasWords = true
                }
                if let mark = readings.evidence { found[index].marks.insert(mark) }
            }
        }
        return Dictionary(zip(rows.columns.map(\.columnKey), found)) { first, _ in first }
    }
}
