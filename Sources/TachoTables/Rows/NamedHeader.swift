/// The header of a table of rows: the line with the most of the names that are wanted, under whichever delimiter.
struct NamedHeader {
    private typealias Line = (candidate: FirstRecords, index: Int)

    /// How far down a header may stand, and how many rows under it show whether it is as wide as they are.
    private static let searchedLines: Int = 100
    private static let comparedRows: Int = 20
    /// These bound the work on a very wide table.
    private static let matchedCells: Int = 2000
    private static let typedCells: Int = 20

    let titles: [String]
    /// Stands under the header.
    private(set) var rest: RecordScanner

    /// `wanted` gives each name a weight. Unless it `searches`, the header is the first line.
    init(among candidates: [FirstRecords], wanted: [String: Int], searches: Bool) throws(DocumentError) {
        let lines: [Line] = candidates.flatMap { candidate in
            candidate.records.indices.prefix(searches ? Self.searchedLines : 1).map { (candidate, $0) }
        }
        let weights = lines.map { Self.weight(of: $0.candidate.records[$0.index], wanted: wanted) }
        let heaviest = weights.max()
        let finalists = zip(lines, weights).filter { $1 == heaviest }.map { line, _ in (line, rank: Self.rank(line)) }
        guard let (best, _) = finalists.max(by: { $0.rank.lexicographicallyPrecedes($1.rank) }) else {
            var scanner = candidates[0].scanner
            _ = try scanner.next()
            throw DocumentError(
                at: Place(source: scanner.source), "the table is empty",
                hint: "it needs a header, like label,value, and a row under it")
        }
        titles = best.candidate.records[best.index].texts
        rest = best.candidate.scanner
        for _ in 0...best.index { _ = try rest.next() }
        // With one column there is nothing to separate, and 1,5 is a number.
        if titles.count == 1, candidates.count > 1 { rest.delimiter = nil }
    }

    private static func weight(of record: Record, wanted: [String: Int]) -> Int {
        let names = Set(record.fields.prefix(matchedCells).map { record.text($0).columnKey })
        return names.reduce(0) { $0 + (wanted[$1] ?? 0) }
    }

    /// Compared in order: whether most rows below are as wide, whether it has no numbers, its titles, and how high it is.
    private static func rank(_ line: Line) -> [Int] {
        let record = line.candidate.records[line.index]
        let below = line.candidate.records.dropFirst(line.index + 1).prefix(comparedRows)
        let asWide = below.count { $0.fields.count == record.fields.count }
        let isRegular = record.filledCount > 1 && asWide * 2 >= below.count
        let typed = record.fields.prefix(typedCells)
        // A plain number settles it without any string being made.
        let isWords =
            !typed.contains { record.withBytes(of: $0) { PlainNumber(whole: $0)?.mark == .point } }
            && typed.allSatisfy { NumberParser.meanings(of: record.text($0)).point == nil }
        return [isRegular ? 1 : 0, isWords ? 1 : 0, record.filledCount, -line.index, record.fields.count]
    }
}
