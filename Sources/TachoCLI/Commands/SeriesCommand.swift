import TachoDocuments

/// `tacho series`: what a log holds, as a table or as JSON.
struct SeriesCommand {
    let arguments: Arguments
    let console: Console

    func run() throws(DocumentError) {
        let contents = try arguments.job().series(report: console.report)
        let listed = contents.series.map { Listing($0, in: contents) }
        try console.print(arguments.has(Flags.json) ? Self.json(listed) : Self.table(listed))
    }

    private static func json(_ listed: [Listing]) -> String {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        let lines = listed.compactMap { try? encoder.encode($0) }.map { "  " + String(decoding: $0, as: UTF8.self) }
        return lines.isEmpty ? "[]" : "[\n\(lines.joined(separator: ",\n"))\n]"
    }

    private static func table(_ listed: [Listing]) -> String {
        let header = ["Series", "Unit", "Count", "Last", "Min", "Max", "Mean", "From", "To"]
        let numeric = 2...6
        let rows = [header] + listed.map(\.cells)
        let widths = header.indices.map { column in rows.map { $0[column].count }.max() ?? 0 }
        return rows.map { row in
            row.indices.map { column in
                let padding = String(repeating: " ", count: widths[column] - row[column].count)
                return numeric.contains(column) ? padding + row[column] : row[column] + padding
            }.joined(separator: "  ").trimmed
        }.joined(separator: "\n")
    }
}

/// One series as it is printed.
private struct Listing: Encodable {
    private enum CodingKeys: String, CodingKey { case name, unit, count, last, min, max, mean, from, to }

    private let series: Series
    private let from, to: String?

    init(_ series: Series, in contents: Log.Contents) {
        self.series = series
        from = series.from.map { Self.iso8601($0, in: contents) }
        to = series.to.map { Self.iso8601($0, in: contents) }
    }

    var cells: [String] {
        let numbers = [series.last, series.min, series.max].map { $0.map { String(format: "%.12g", $0) } }
        let mean = series.mean.map { String(format: abs($0) < 1e6 ? "%.6g" : "%.10g", $0) }
        return ([series.name, series.unit ?? "", String(series.count)] + numbers + [mean, from, to]).map {
            $0?.withoutControls ?? "–"
        }
    }

    /// What is missing is null, where the usual encoding would leave its key out.
    func encode(to encoder: any Encoder) throws {
        func finite(_ number: Double?) -> Double? { number?.isFinite == true ? number : nil }
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encode(series.name, forKey: .name)
        try container.encode(series.unit, forKey: .unit)
        try container.encode(series.count, forKey: .count)
        try container.encode(finite(series.last), forKey: .last)
        try container.encode(finite(series.min), forKey: .min)
        try container.encode(finite(series.max), forKey: .max)
        try container.encode(finite(series.mean), forKey: .mean)
        try container.encode(from, forKey: .from)
        try container.encode(to, forKey: .to)
    }

    /// A time that was typed without a zone has none here either.
    private static func iso8601(_ time: Date, in contents: Log.Contents) -> String {
        let milliseconds = (time.timeIntervalSince1970 * 1000).rounded()
        var style = Date.ISO8601FormatStyle(timeZone: contents.zone).year().month().day()
            .time(includingFractionalSeconds: milliseconds.truncatingRemainder(dividingBy: 1000) != 0)
        if contents.hasZone { style = style.timeZone(separator: .colon) }
        // The style cuts digits off, so the time is put in the middle of its millisecond.
        return Date(timeIntervalSince1970: (milliseconds + 0.4) / 1000).formatted(style)
    }
}
