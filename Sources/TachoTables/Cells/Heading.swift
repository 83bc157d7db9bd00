/// A column's header, split into a name and a unit: `Flow (l/min)` is `Flow` in `l/min`, but `Flow (Avg)` has no unit.
struct Heading: Sendable {
    /// As it was written.
    let title: String
    private(set) var name: String
    private(set) var unit: Unit?
    /// What the row of units says under it, which for a time may be its format or zone.
    let underline: String
    /// The words of the name in lower case, also where capitals or underscores part them.
    private(set) var words: [String] = []

    /// What a list in its brackets, or further rows of the header, say of the column.
    var remarks: [Series.Remark] = []

    /// A row of units wins, then square brackets, then what looks like a unit.
    init(_ title: String, underline: String = "") {
        self.title = title
        self.underline = underline
        name = String(title.halfWidth.singleSpaced.prefix(300))
        // A title that is merged over two rows stands in both.
        let stated = underline == title ? "" : underline.trimmingCharacters(in: CharacterSet(charactersIn: "[]()- "))
        let found = takeBracketedUnit() ?? takeTrailingUnit()
        if !stated.isEmpty, let found, found != Unit(stated) { name = title.singleSpaced }
        unit = stated.isEmpty ? found ?? impliedUnit : Unit(stated)
        words = Self.words(in: name)
    }

    /// Whether a cell under a title could be its unit: anything in brackets, or a known unit that is not a word like `Avg`.
    static func isUnit(underline text: String) -> Bool {
        (text.first == "[" && text.last == "]") || (text.first == "(" && text.last == ")") || text == "min"
            || (Unit(known: text) != nil && !Vocabulary.processes.contains(text.lowercased()))
    }

    /// For a path in JSON such as `outdoor.temp`, the object that it is in; otherwise empty.
    var parent: Substring { title.contains(" ") ? "" : title[..<(title.lastIndex(of: ".") ?? title.startIndex)] }

    func matches(_ typed: String) -> Bool { title.columnKey == typed.columnKey || name.columnKey == typed.columnKey }

    /// The unit that follows a number in this column; nil if that makes the cell a word, as in `3rd`.
    func unit(inCell suffix: String) -> Unit? {
        let written = suffix.halfWidth.trimmed
        if let unit, unit.symbol == written || unit.symbol == "°" + written || title.contains("[\(written)]") {
            return unit
        }
        let isApart = suffix.first == " " && written.allSatisfy { $0.isLetter || $0 == "/" }
        return Unit(known: written) ?? (isApart ? Unit(written) : nil)
    }

    private mutating func takeBracketedUnit() -> Unit? {
        guard name.last == "]", let open = name.lastIndex(of: "["), open != name.startIndex else { return nil }
        let inner = name[open...].dropFirst().dropLast().trimmed
        // `cores[2]` and `GPU [#0]` count things.
        guard inner.count <= 20, inner.first != "#", Int(inner) == nil else { return nil }
        name = name[..<open].trimmed
        return inner.isEmpty || inner == "-" ? nil : Unit(inner)
    }

    private mutating func takeTrailingUnit() -> Unit? {
        var stem = name
        var aside = ""
        if name.last == ")", let open = name.lastIndex(of: "("), open != name.startIndex {
            stem = name[..<open].trimmed
            let inner = name[open...].dropFirst().dropLast().trimmed
            // In `Energy Wh (A)`, the unit has come already.
            if let word = stem.split(separator: " ").dropFirst().last, word.count > 1, inner.count == 1, inner != "%",
                let unit = Unit(known: String(word)), Self.standsAlone(unit)
            {
                name = "\(stem.dropLast(word.count))(\(inner))"
                return unit
            }
            if let unit = Unit(known: inner),
                !["min", "Min", "count", "Count", "in", "In"].contains(inner) || suits(inner)
            {
                name = stem
                return unit
            }
            remarks = Self.remarks(in: inner)
            // Of a list such as `S/N: 1122, LBL: top`, only the values that are words tell a reader anything.
            aside =
                remarks.isEmpty
                ? " (\(inner))"
                : remarks.filter { $0.value.contains(where: \.isLetter) }.map { " " + $0.value }.joined()
            name = stem + aside
            if aside.hasPrefix(" ("), !title.contains(" (") { name = title.singleSpaced }
        }
        for separator in [", ", ",", " / ", " in ", " "] {
            guard let range = stem.range(of: separator, options: .backwards), range.lowerBound != stem.startIndex,
                let unit = Unit(known: String(stem[range.upperBound...])), separator != " " || Self.standsAlone(unit)
            else { continue }
            name = stem[..<range.lowerBound].trimmed + aside
            return unit
        }
        return nil
    }

    /// Whether the name is of something that is measured in `unit`, which could as well be a word.
    private func suits(_ unit: String) -> Bool {
        let quantities =
            unit.lowercased() == "min"
            ? ["time", "duration", "dauer", "zeit", "wait", "delay"]
            : ["rain", "precip", "snow", "depth", "length", "height", "width", "level"]
        return unit.lowercased() != "count" && quantities.contains(where: name.lowercased().contains)
    }

    /// After a mere space, only a unit that is no word or letter counts: not `Phase A`, nor `Temp min`.
    private static func standsAlone(_ unit: Unit) -> Bool {
        unit.symbol.contains { "°%/µ³²".contains($0) }
            || ["Wh", "Hz", "Pa", "ppm", "ppb", "dbm", "rpm", "psi"].contains(unit.base)
            || (["W", "V", "A", "B", "bar"].contains(unit.base) && unit.factor != 1)
    }

    /// Empty unless `aside` is a list of several keys and their values.
    private static func remarks(in aside: String) -> [Series.Remark] {
        let pairs = aside.components(separatedBy: ", ").map { $0.components(separatedBy: ": ") }
        guard pairs.count > 1, pairs.allSatisfy({ $0.count == 2 }) else { return [] }
        return pairs.map { Series.Remark(key: $0[0], value: $0[1]) }
    }

    /// A unit that stays in the name: `%idle`, `proc/s`, `disk_bytes`.
    private var impliedUnit: Unit? {
        if name.first == "%" { return Unit("%") }
        if name.hasSuffix("/s") { return Unit(["kB/s", "MB/s"].first(where: name.hasSuffix) ?? "/s") }
        return Unit(suffixOf: name)
    }

    private static func words(in name: String) -> [String] {
        var spaced = ""
        for character in name {
            if character.isUppercase, spaced.last?.isLowercase == true { spaced.append(" ") }
            spaced.append(character.isLetter || character.isNumber || character == "#" ? character : " ")
        }
        return spaced.lowercased().split(separator: " ").map(String.init)
    }
}

extension [Heading] {
    /// By its whole title, or else by its name without the unit.
    func column(named name: String) -> Int? {
        firstIndex { $0.title == name } ?? firstIndex { $0.title.columnKey == name.columnKey }
            ?? firstIndex { $0.matches(name) }
    }
}
