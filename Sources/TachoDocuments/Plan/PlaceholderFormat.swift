/// How a placeholder writes its cell: `{target:number}`, `{day:date}` or `{row:0000}`.
enum PlaceholderFormat {
    case number, date
    case padded(digits: Int)

    /// The keys that say how an instrument writes numbers and dates.
    static let keys: Set<String> = ["locale", "language", "words", "decimals", "numberformat", "unitprefix"]

    /// The column and format of a placeholder's name, if it ends in a format.
    static func split(_ name: String) -> (column: String, format: PlaceholderFormat)? {
        guard let colon = name.lastIndex(of: ":") else { return nil }
        let column = name[..<colon].trimmed
        switch name[colon...].dropFirst().trimmed {
        case "number": return (column, .number)
        case "date": return (column, .date)
        case let zeros where (1...20).contains(zeros.count) && zeros.allSatisfy({ $0 == "0" }):
            return (column, .padded(digits: zeros.count))
        default: return nil
        }
    }

    /// `cell` as `gauge` would write it. Nil after reporting what is wrong with it.
    func text(of cell: Node, as gauge: Gauge, with reader: Reader) -> String? {
        guard let text = cell.text, !NumberParser.isNoData(text) else { return cell.isBlank ? "" : "–" }
        switch self {
        case .date:
            // The day as it was typed, whatever offset follows it.
            let day = TimeParser.date(String(text.prefix(10))).flatMap { text.dropFirst(4).first == "-" ? $0 : nil }
            if let time = day ?? TimeParser.date(text) {
                return DateWriter(language: gauge.vocabulary.language).date(time)
            }
            reader.report(at: cell.place, "\(text.quoted) is not a date", hint: "write it like 2031-03-04")
            return nil
        case .number:
            reader.numbers = NumberContext(format: gauge.numberFormat)
            defer { reader.numbers = NumberContext() }
            return Double.read(cell, with: reader).map { gauge.written($0) ?? text }
        case .padded(let digits):
            return Int.read(cell, with: reader).map { number in
                let bare = String(number.magnitude)
                return (number < 0 ? "-" : "") + String(repeating: "0", count: max(digits - bare.count, 0)) + bare
            }
        }
    }
}
