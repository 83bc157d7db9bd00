import Foundation
import TachoDocuments

/// Prints rows of named cells as a table or as JSON.
enum Listing {
    typealias Row = [(name: String, cell: Cell)]

    enum Cell {
        case text(String?)
        /// A table shows at most so many digits of it.
        case number(Double?, digits: Int = 12)
        /// Only JSON has rows within rows.
        case row(Row?)
        case rows([Row])

        /// Seconds since 1970 in ISO 8601. A time that was typed without a zone has none here either.
        static func time(_ seconds: Double?, zone: TimeZone, showsZone: Bool) -> Cell {
            guard let seconds else { return .text(nil) }
            let milliseconds = (seconds * 1000).rounded()
            var style = Date.ISO8601FormatStyle(timeZone: zone).year().month().day()
                .time(includingFractionalSeconds: milliseconds.truncatingRemainder(dividingBy: 1000) != 0)
            if showsZone { style = style.timeZone(separator: .colon) }
            // The style cuts digits off, so the time is put in the middle of its millisecond.
            return .text(Date(timeIntervalSince1970: (milliseconds + 0.4) / 1000).formatted(style))
        }

        fileprivate var isNumber: Bool { if case .number = self { true } else { false } }

        fileprivate var shown: String {
            switch self {
            case .text(let text?): text.withoutControls
            case .number(let number?, let digits):
                String(format: "%.\(abs(number) < 1e6 ? digits : max(digits, 10))g", number)
            default: "–"
            }
        }
    }

    /// An array with one object on each line. What is missing is null.
    static func json(_ rows: [Row]) -> String {
        rows.isEmpty ? "[]" : "[\n\(rows.map { "  " + json(of: $0) }.joined(separator: ",\n"))\n]"
    }

    /// An object on one line.
    static func json(of row: Row) -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        // Only a number that is not finite could fail, and none is passed on.
        return String(decoding: (try? encoder.encode(Object(row: row))) ?? Data(), as: UTF8.self)
    }

    /// Columns under the cells' names, with numbers to the right. All rows have the same names.
    static func table(_ rows: [Row]) -> String {
        guard let first = rows.first else { return "" }
        let texts = [first.map(\.name.capitalized)] + rows.map { $0.map(\.cell.shown) }
        let widths = first.indices.map { column in texts.map { $0[column].count }.max() ?? 0 }
        return texts.map { row in
            row.indices.map { column in
                let padding = String(repeating: " ", count: widths[column] - row[column].count)
                return first[column].cell.isNumber ? padding + row[column] : row[column] + padding
            }.joined(separator: "  ").trimmed
        }.joined(separator: "\n")
    }

    private struct Object: Encodable {
        let row: Row

        func encode(to encoder: any Encoder) throws {
            var container = encoder.container(keyedBy: Name.self)
            for (name, cell) in row {
                let key = Name(stringValue: name)
                switch cell {
                case .text(let text): try container.encode(text, forKey: key)
                case .number(let number, _): try container.encode(number?.isFinite == true ? number : nil, forKey: key)
                case .row(let row): try container.encode(row.map(Object.init), forKey: key)
                case .rows(let rows): try container.encode(rows.map(Object.init), forKey: key)
                }
            }
        }
    }

    private struct Name: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }
}
