/// The names and units of a block's columns, from the rows that stand above its first row of data.
struct Header {
    private(set) var titles: [String]
    private(set) var units: [String] = []
    let line: Int

    /// `anchor` is a column in which `data` has a time or a number. Nil if none of `rows` is a header.
    init?(among rows: [Sketch], over data: Sketch, anchor: Int, isSpaced: Bool) {
        let candidates = rows.filter { Self.couldName($0, data, anchor: anchor, isSpaced: isSpaced) }
        let ranks = candidates.indices.map { Self.rank(candidates[$0], at: $0, over: data, anchor: anchor) }
        guard let best = ranks.indices.max(by: { ranks[$0].lexicographicallyPrecedes(ranks[$1]) }) else { return nil }
        let names = candidates[best]
        line = names.record.line
        titles = Self.texts(of: names, over: data, anchor: anchor, isSpaced: isSpaced)
        let below = rows.filter { $0.record.line > line && $0.numbers <= $0.words }
        let unitRow = below.last { Self.isUnits($0, anchor: anchor) }
        units = unitRow.map { Self.texts(of: $0, over: data, anchor: anchor, isSpaced: isSpaced) } ?? []
        let above = rows.last { $0.record.line == line - 1 && Self.groups($0, names: names, anchor: anchor) }
        let next = below.first { $0.record.line == line + 1 && $0.record.line != unitRow?.record.line && !$0.isRemark }
        complete(above: above?.record.texts ?? [], below: next?.record.texts ?? [], anchor: anchor, isSpaced: isSpaced)
    }

    private static func couldName(_ row: Sketch, _ data: Sketch, anchor: Int, isSpaced: Bool) -> Bool {
        guard row.words > 0, !row.isSummary, row[anchor] != .number, row[anchor] == .word || row.words > row.numbers
        else { return false }
        let width = data.record.filledWidth
        let isWideEnough =
            row.record.fields.count >= width - (isSpaced ? 1 : 0) || row.record.filledCount * 2 > max(width, 2)
        let isTitle = row.record.filledCount == 1 && data.record.filledCount > 1 && (row[anchor] == .word || width > 2)
        return isWideEnough && !isTitle
    }

    /// Compared in order. Of two rows that are alike, the lower is the header if it names the time, and else the upper.
    private static func rank(_ row: Sketch, at position: Int, over data: Sketch, anchor: Int) -> [Int] {
        let columns = data.kinds.indices.filter { $0 != anchor && data[$0] != .blank }
        let texts = columns.filter { row[$0] != .blank }.map { row.text($0).lowercased() }
        let covers = texts.count * 3 >= columns.count * 2
        let fits =
            row.record.fields.count == data.record.fields.count || row.record.filledWidth == data.record.filledWidth
        let isWords = row.numbers == 0 && !row.isRemark
        let tests = [
            covers, !isUnits(row, anchor: anchor), Heading(row.text(anchor)).suggestsTime && fits, fits, isWords,
        ]
        let variety = Set(texts).subtracting(Vocabulary.processes).count
        return tests.map { $0 ? 1 : 0 } + [variety, row[anchor] == .blank ? -position : position]
    }

    private static func isUnits(_ row: Sketch, anchor: Int) -> Bool {
        let texts = row.kinds.indices.filter { $0 != anchor && row[$0] == .word }.map(row.text)
        let units = texts.count { text in
            (text.first == "[" && text.last == "]") || (text.first == "(" && text.last == ")")
                || (Unit(known: text) != nil && !Vocabulary.processes.contains(text.lowercased())) || text == "min"
        }
        return units > 0 && units * 2 >= texts.count - 1 && (units > 1 || texts.count <= 2)
    }

    /// Whether `row` could hold the first halves of the names under it.
    private static func groups(_ row: Sketch, names: Sketch, anchor: Int) -> Bool {
        row.record.filledWidth > 1 && row.record.filledWidth <= names.record.fields.count && !row.isRemark
            && (row.record.fields.count >= names.record.filledWidth || row[anchor] == .blank)
    }

    private static func texts(of row: Sketch, over data: Sketch, anchor: Int, isSpaced: Bool) -> [String] {
        var texts = row.record.texts
        if texts[0].count > 1, texts[0].first == "#" { texts[0] = texts[0].dropFirst().trimmed }
        guard isSpaced else { return texts }
        if texts[0] == "#", texts.count > data.record.fields.count || data[0] != .number { texts.removeFirst() }
        // The space between a date and its time makes two cells of them, under one name.
        if texts.count == data.record.fields.count - 1, data[anchor + 1] == .time, anchor < texts.count {
            texts.insert("", at: anchor + 1)
        }
        return texts
    }

    /// Names that are missing or repeated take the words above or below them.
    private mutating func complete(above: [String], below: [String], anchor: Int, isSpaced: Bool) {
        let counts = Dictionary(titles.map { ($0, 1) }, uniquingKeysWith: +)
        let isRepeated = titles.map { counts[$0, default: 0] > 1 && !$0.isEmpty }
        let needsMore = isRepeated.contains(true) || (isSpaced && above.first?.isEmpty == true)
        var group = ""
        for column in titles.indices where column != anchor {
            let upper = column < above.count ? above[column] : ""
            let lower = column < below.count ? below[column] : ""
            // A merged cell is saved in the first of its columns.
            if !upper.isEmpty { group = upper }
            if titles[column].isEmpty {
                titles[column] = lower.isEmpty ? upper : lower
            } else if needsMore, !upper.isEmpty || (isRepeated[column] && !group.isEmpty) {
                titles[column] = "\(group) \(titles[column])"
            } else if isRepeated[column], !lower.isEmpty {
                titles[column] += " " + lower
            }
        }
    }

    var headings: [Heading] { titles.indices.map { Heading(titles[$0], underline: $0 < units.count ? units[$0] : "") } }
}
