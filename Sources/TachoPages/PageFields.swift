/// What a page can say of itself through `{group}`, `{period}` and `{date}`.
package struct PageFields: Sendable {
    /// Every field that titles, headers and footers know.
    package static let names: [String] = ["page", "pages", "title", "group", "period", "date"]
    /// Stands in a title for the number of pages, which only layout knows.
    package static let pageCountMark: String = "\u{FFFC}"

    package var group: String?
    package var period: ClosedRange<Date>?
    /// The zone in which the period is written.
    package var timeZone: TimeZone = .gmt
    /// The day of the report, in UTC. Nil is today.
    package var date: Date?

    package init(date: Date? = nil) { self.date = date }

    /// Sets the period to that of the tiles' histories together.
    mutating func takePeriod(from tiles: [Tile]) {
        let gauges = tiles.lazy.flatMap { tile in tile.gauge.map { [$0] } ?? tile.instruments.map(\.source) }
        for case let history? in gauges.map(\.history) {
            guard history.timing == .dates, let own = history.axis ?? history.period else { continue }
            if period == nil { timeZone = history.timeZone }
            period = period.map { min($0.lowerBound, own.lowerBound)...max($0.upperBound, own.upperBound) } ?? own
        }
    }

    /// The text of `group`, `period` or `date`; nil for any other name.
    package func text(of name: String, in language: Language) -> String? {
        switch name {
        case "group": group ?? ""
        case "period":
            period.map { DateWriter(language: language, zone: timeZone).period(from: $0.lowerBound, to: $0.upperBound) }
                ?? ""
        case "date": DateWriter(language: language, zone: date == nil ? .current : .gmt).date(date ?? Date())
        default: nil
        }
    }
}

extension String {
    /// A title with the number of pages in place of its mark.
    func stating(pageCount: Int) -> String {
        // Foundation's search is slow, and few titles have the mark.
        guard unicodeScalars.contains(where: PageFields.pageCountMark.unicodeScalars.contains) else { return self }
        return replacingOccurrences(of: PageFields.pageCountMark, with: String(pageCount))
    }
}
