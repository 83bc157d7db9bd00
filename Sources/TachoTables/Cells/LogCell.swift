/// What a cell holds, found from its bytes without making a string unless it is unusual.
enum LogCell {
    struct Number {
        /// What it means under each decimal mark; NaN where it is no number under that mark.
        let point: Double
        let comma: Double
        /// Where the unit stands in the cell; empty if it has none.
        var unit: Range<Int> = 0..<0

        /// The mark that its writer must use, if it can be read only one way.
        var evidence: DecimalMark? {
            if point.isNaN { return .comma }
            return comma.isNaN ? .point : nil
        }
        var isWhole: Bool { point == comma && unit.isEmpty && point == point.rounded() }
    }

    case blank
    /// A word or sign that stands for a missing reading.
    case noData
    case number(Number)
    case word

    private static let noDataWords: Set<Fingerprint> = Set(Vocabulary.noDataInLogs.map { $0.withBytes(core) })

    /// Stands for the text in any letter case, and without the signs round it, as in `[N/A]`, `+Inf` and `---`.
    private static func core(of text: Bytes) -> Fingerprint {
        func isPadding(_ byte: UInt8) -> Bool {
            byte < 0x80 && !byte.isLetter && !byte.isDigit && byte != UInt8(ascii: "%") && byte != UInt8(ascii: "$")
        }
        var core = text.drop(while: isPadding)
        while core.last.map(isPadding) == true { core = core.dropLast() }
        return core.reduce(into: Fingerprint()) { $0.add(UInt64($1.isLetter ? $1 | 0x20 : $1)) }
    }

    var isNumber: Bool { if case .number = self { true } else { false } }
    var isWord: Bool { if case .word = self { true } else { false } }

    @inline(__always)
    init(_ text: Bytes, spelling: Record.Spelling = .text) {
        guard let plain = PlainNumber(text), plain.length == text.count || Self.beginsUnit(text, at: plain.length)
        else {
            self = text.isEmpty ? .blank : Self.unusual(text, spelling: spelling)
            return
        }
        // Under the other mark, 1.234 is 1234, and 1.23 is no number.
        let grouped = plain.couldBeGrouped && spelling != .bareNumber ? (plain.value * 1000).rounded() : .nan
        let other = plain.mark == nil ? plain.value : grouped
        let isComma = plain.mark == .comma
        self = .number(
            Number(
                point: isComma ? other : plain.value, comma: isComma ? plain.value : other,
                unit: plain.length..<text.count))
    }

    /// Whether all from `start` on could be one unit. Whether it is one is asked later, once for each spelling.
    private static func beginsUnit(_ text: Bytes, at start: Int) -> Bool {
        let unit = text[start...].drop { $0 == .space }
        guard let first = unit.first, unit.count <= 14 else { return false }
        let isSign = first == UInt8(ascii: "%") || (first == 0xC2 && unit.dropFirst().first != 0xA0) || first == 0xCE
        return (first.isLetter || isSign)
            && !unit.contains { $0 == .space || $0 == .colon || $0 == .minus || $0 == .point }
    }

    private static func unusual(_ bytes: Bytes, spelling: Record.Spelling) -> LogCell {
        guard bytes.count <= 100 else { return .word }
        let hasDigit = bytes.contains { $0.isDigit || $0 == 0xEF }
        if bytes.count <= 20, noDataWords.contains(core(of: bytes)) || Vocabulary.isSheetError(bytes) { return .noData }
        guard hasDigit || bytes.contains(.minus),
            !bytes[0].isLetter || bytes.prefix(4).contains(where: { $0 == 0x24 || $0 >= 0x80 }),
            !bytes.contains(.colon)
        else { return .word }
        let text = bytes.text
        if NumberParser.isNoData(text) { return .noData }
        // Accounting programs write the minus last.
        var meanings = NumberParser.meanings(of: text.last == "-" && bytes[0].isDigit ? "-" + text.dropLast() : text)
        var unit = meanings.symbol.flatMap { text.range(of: $0) }
        if !meanings.isNumber,
            let last = text.lastIndex(where: { $0.isWholeNumber && $0 != "²" && $0 != "³" })
        {
            let rest = text[text.index(after: last)...]
            guard Unit(known: rest.trimmed) != nil else { return .word }
            meanings = NumberParser.meanings(of: String(text[...last]))
            unit = rest.startIndex..<rest.endIndex
        }
        guard meanings.isNumber else { return .word }
        let range = unit.map { text[..<$0.lowerBound].utf8.count..<text[..<$0.upperBound].utf8.count } ?? 0..<0
        let isDollars = spelling == .bareNumber || ["$", "£", "US$"].contains(meanings.symbol) && !bytes[0].isDigit
        let comma = isDollars && meanings.point != nil ? nil : meanings.comma
        return .number(
            Number(point: meanings.point ?? .nan, comma: comma ?? .nan, unit: range.clamped(to: bytes.indices)))
    }
}

extension Record {
    @inline(__always)
    func cell(_ field: Field) -> LogCell { withBytes(of: field) { LogCell($0, spelling: field.spelling) } }

    @inline(__always)
    func stamp(_ field: Field) -> Stamp? { withBytes(of: field) { Stamp($0) } }

    @inline(__always)
    func fingerprint(_ field: Field) -> Fingerprint { withBytes(of: field) { Fingerprint($0) } }

    /// Whether a cell that is no number or time is a span, such as `3 d 4 h`.
    func holdsSpan(_ field: Field) -> Bool {
        withBytes(of: field) { text in
            guard text.first?.isDigit == true else {
                return text.first == UInt8(ascii: "P") && text.contains(UInt8(ascii: "T"))
            }
            // This spares what begins with a date from being made a string.
            let mark = text.first { !$0.isDigit }
            return mark != .minus && mark != .slash
        }
            && DurationParser.seconds(text(field)) != nil
    }

    /// The part of `field` that holds its number's unit.
    @inline(__always)
    func unit(of number: LogCell.Number, in field: Field) -> Field {
        Field(
            column: field.column, start: field.start + number.unit.lowerBound, end: field.start + number.unit.upperBound
        )
    }
}
