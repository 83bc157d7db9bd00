/// The names and units of a subtable's columns, from the rows that stand above its first row of data.
struct Header {
    private(set) var titles: [String]
    private(set) var units: [String] = []
    /// The further rows that begin with a word and say something of each column, such as `S/N,,1122,1123`.
    private var properties: [[String]] = []
    /// That of the names.
    let line: Int
    private(set) var lastLine: Int = 0

    /// `anchor` is a column in which `data` has a time or a number. Nil if none of `rows` is a header.
    init?(among rows: [TypedRow], over data: TypedRow, anchor: Int, isSpaced: Bool) {
        let candidates = rows.filter { Self.couldName($0, data, anchor: anchor, isSpaced: isSpaced) }
        let ranks = candidates.indices.map { Self.rank(candidates[$0], at: $0, over: data, anchor: anchor) }
        guard let best = ranks.indices.max(by: { ranks[$0].lexicographicallyPrecedes(ranks[$1]) }) else { return nil }
        let names = candidates[best]
        line = names.record.line
        titles = Self.texts(of: names, over: data, anchor: anchor, isSpaced: isSpaced)
        let below = rows.filter { $0.record.line > line && $0.numbers <= $0.words }
        let unitRow = below.last { Self.isUnits($0, anchor: anchor) }
        units = unitRow.map { Self.texts(of: $0, over: data, anchor: anchor, isSpaced: isSpaced) } ?? []
        lastLine = max(line, candidates.last { $0.numbers == 0 }?.record.line ?? 0, unitRow?.record.line ?? 0)
        let others = rows.filter { $0.record.line != line && $0.record.line != unitRow?.record.line }
        properties = others.filter { [width = titles.count] in
            $0[0] == .word && width > 2 && $0.record.filledWidth == width
        }.map(\.record.texts)
        complete(
            from: others.filter { Self.groups($0, names: names, anchor: anchor) }, anchor: anchor, isSpaced: isSpaced)
    }

    private static func couldName(_ row: TypedRow, _ data: TypedRow, anchor: Int, isSpaced: Bool) -> Bool {
        guard row.words > 0, !row.isSummary, row[anchor] != .number, row[anchor] == .word || row.words > row.numbers
        else { return false }
        let width = data.record.filledWidth
        let isWideEnough =
            row.record.fields.count >= width - (isSpaced ? 1 : 0) || row.record.filledCount * 2 > max(width, 2)
        let isTitle = row.record.filledCount == 1 && data.record.filledCount > 1 && (row[anchor] == .word || width > 2)
        return isWideEnough && !isTitle
    }

    /// Compared in order. Of two rows that are alike, the lower is the header if it names the time, and else the upper.
    private static func rank(_ row: TypedRow, at position: Int, over data: TypedRow, anchor: Int) -> [Int] {
        let columns = data.kinds.indices.filter { $0 != anchor && data[$0] != .blank }
        let texts = columns.filter { row[$0] != .blank }.map { row.text($0).lowercased() }
        let covers = texts.count * 3 >= columns.count * 2
        let fits =
            row.record.fields.count == data.record.fields.count || row.record.filledWidth == data.record.filledWidth
        let times = [anchor] + data.kinds.indices.filter { data[$0] == .date }
        let namesTime = times.contains { Heading(row.text($0)).suggestsTime }
        let isWords = row.numbers == 0 && !row.isRemark
        let tests = [
            covers, !isUnits(row, anchor: anchor), namesTime && fits, fits, isWords,
        ]
        let serials = texts.count { $0.count(where: \.isNumber) >= 4 }
        let variety = Set(texts).subtracting(Vocabulary.processes).count
        return tests.map { $0 ? 1 : 0 } + [
            serials * 2 > texts.count ? 0 : 1, variety, row[anchor] == .blank ? -position : position,
        ]
    }

    private static func isUnits(_ row: TypedRow, anchor: Int) -> Bool {
        let texts = row.kinds.indices.filter { $0 != anchor && row[$0] == .word }.map(row.text)
        let units = texts.count(where: Heading.isUnit(underline:))
        return units > 0 && units * 2 >= texts.count - 1 && (units > 1 || texts.count <= 2)
    }

    /// Whether `row` could hold further parts of the names.
    private static func groups(_ row: TypedRow, names: TypedRow, anchor: Int) -> Bool {
        row.record.filledWidth > 1 && row.record.filledWidth <= names.record.fields.count && !row.isRemark
            && (row.record.fields.count >= names.record.filledWidth || row[anchor] == .blank)
    }

    private static func texts(of row: TypedRow, over data: TypedRow, anchor: Int, isSpaced: Bool) -> [String] {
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

    /// Names that are missing or repeated take the words of the row that best tells them apart.
    ///
    /// `,Boiler,,Pump,` over `time,In,Out,In,Out` gives `Boiler In`, `Boiler Out`, `Pump In` and `Pump Out`.
    private mutating func complete(from rows: [TypedRow], anchor: Int, isSpaced: Bool) {
        let near = rows.filter { abs($0.record.line - line) <= 4 }
        let completions = near.map { completed(by: $0.record, anchor: anchor, isSpaced: isSpaced) }
        let ranks = near.indices.map { index in
            let distance = near[index].record.line - line
            return [Set(completions[index]).count, -near[index].numbers, -abs(distance), -distance]
        }
        guard let best = ranks.indices.max(by: { ranks[$0].lexicographicallyPrecedes(ranks[$1]) }) else { return }
        let isSplitOverLines = isSpaced && near[best].record.line == line - 1
        if ranks[best][0] > Set(titles).count || titles.contains("") || isSplitOverLines { titles = completions[best] }
    }

    private func completed(by row: Record, anchor: Int, isSpaced: Bool) -> [String] {
        let counts = Dictionary(titles.filter { !$0.isEmpty }.map { ($0, 1) }, uniquingKeysWith: +)
        let areHalves = row.line == line - 1 && (counts.values.contains { $0 > 1 } || (isSpaced && row[0].isEmpty))
        var group = ""
        return titles.enumerated().map { column, title in
            let own = column < row.fields.count ? row.text(row.fields[column]) : ""
            // A merged cell is saved in the first of its columns.
            if !own.isEmpty, column != anchor { group = own }
            guard column != anchor, !title.isEmpty else { return column == anchor || Double(own) != nil ? title : own }
            let isRepeated = counts[title, default: 0] > 1
            var addition = isRepeated || (areHalves && own.count <= 12 && own != title) ? own : ""
            if isRepeated, row.line < line { addition = group }
            return (row.line < line ? "\(addition) \(title)" : "\(title) \(addition)").trimmed
        }
    }

    var headings: [Heading] {
        titles.indices.map { column in
            var heading = Heading(titles[column], underline: column < units.count ? units[column] : "")
            heading.remarks += properties.filter {
                column > 0 && column < $0.count && !$0[column].isEmpty && !titles[column].contains($0[column])
            }.map {
                Series.Remark(key: $0[0].trimmingCharacters(in: [":"]), value: String($0[column].prefix(100)))
            }
            return heading
        }
    }
}
