/// Reads a date, a time of day or both, in whatever way they are spelled, by taking numbers and words as they come.
///
/// The parts may come in any order, with spaces or marks between them, so `06:00 4 Mar 2031` is read too:
///
/// ```text
/// stamp  = date [clock [half] [zone]] | clock [half] [zone]
/// date   = N mark N mark N        2031-03-04   4.3.2031   03/04/31     one mark throughout
///        | YYYYMMDD               20310304T0600                        only before a clock
///        | YYYY mark N            2031-03   03/2031                    a month, with - or /
///        | month N [N]            4 Mar 2031   March 2031   Mar 4      the last has no year
///        | YYYY "Q" N             2031-Q1   Q1 2031
///        | YYYY "W" N [N]         2031-W10-2                           ISO week and weekday
/// clock  = H ":" M [":" S] [fraction]                                  alone, H may pass 24
///        | H [mark M [mark S]] | HHMM | HHMMSS                         only after a whole date
/// half   = "am" | "pm" | "a.m." | "p.m." | 午前 | 午後 | …
/// zone   = ("+" | "-") H [[":"] M] | "Z" | "UTC" | "CET" | …           a name in brackets may follow
/// ```
///
/// ``TimeWords`` has the months' names, the zones, and the words that are passed over, such as weekdays and `T`. Of a
/// period such as `05:00 - 05:15`, the start counts. Whether `03/04/31` is in March or April is not settled here: the
/// ``Stamp`` keeps the numbers in their order, and the whole column decides.
struct StampParser {
    private struct Number {
        var value: Int = 0
        var digits: Int = 0
    }

    private let text: Bytes
    private var index: Int = 0
    private var stamp: Stamp = Stamp()
    private var numbers: (Number, Number, Number) = (Number(), Number(), Number())
    private var count: Int = 0
    private var month: Int?
    private var quarter: Int?
    private var week: Int?
    private var isAfternoon: Bool?
    /// The first mark between the date's numbers.
    private var separator: UInt8?

    static func parse(_ text: Bytes) -> Stamp? {
        guard (4...80).contains(text.count) else { return nil }
        // In UTF-8, full-width digits and marks begin with this byte.
        guard text.position(of: 0xEF) != nil else { return read(text) }
        var stamp = text.text.halfWidth.withBytes(read)
        stamp?.minuteIndex = nil
        return stamp
    }

    private static func read(_ text: Bytes) -> Stamp? {
        var parser = StampParser(text: text)
        while parser.index < text.count { guard parser.step() else { return nil } }
        return parser.finishDate() && parser.finishTime() ? parser.stamp : nil
    }

    private func byte(_ ahead: Int = 0) -> UInt8 { index + ahead < text.count ? text[index + ahead] : 0 }

    private mutating func step() -> Bool {
        let next = byte()
        if next.isDigit { return takeNumber() }
        // Characters of three bytes, such as 年 and the narrow space before PM, only part the numbers.
        if next >= 0xE0 || next == 0xC2 { return skipWideCharacter() }
        if next.isLetter || next >= 0x80 { return takeWord() }
        if next == .minus, stamp.seconds != nil, byte(1) == .space || (count == 0 && month == nil && index == 5),
            index + 5 < text.count
        {
            // A period, as in `05:00 - 05:15`, counts from its start.
            let end = Bytes(rebasing: text[(index + 1)...])
            index = text.count
            return Self.read(end) != nil
        }
        if next == .plus || next == .minus, stamp.seconds != nil, byte(1).isDigit,
            count != 0 || text[index - 1] != .space
        {
            return takeOffset()
        }
        if stamp.offset != nil, next == .openBracket || next == UInt8(ascii: "(") {
            index = text.count
            return true
        }
        if count > 0, separator == nil, next != .space { separator = next }
        index += 1
        switch next {
        case .space, .point, .slash, .comma, .colon, .openBracket, .closeBracket, UInt8(ascii: "_"), UInt8(ascii: "'"):
            return true
        default: return next == .minus && index > 1
        }
    }

    private mutating func skipWideCharacter() -> Bool {
        let character = Bytes(rebasing: text[index..<min(index + (byte() == 0xC2 ? 2 : 3), text.count)]).text
        index += character.utf8.count
        if "年년".contains(character) { separator = .minus }
        if "後后下후".contains(character) { isAfternoon = true }
        if "前上전".contains(character) { isAfternoon = false }
        return "年月日년월일午後后前上下오전후\u{A0}\u{202F}\u{2009}".contains(character)
    }

    private mutating func number() -> Number {
        var number = Number()
        while byte().isDigit, number.digits < 15 {
            number.value = number.value * 10 + Int(byte().digit)
            number.digits += 1
            index += 1
        }
        return number
    }

    private mutating func takeNumber() -> Bool {
        let number = number()
        let isDateWhole = count + (month == nil ? 0 : 1) == 3
        if stamp.seconds == nil {
            // A web server's log has a colon between the year and the hour.
            if byte() == .colon, number.digits <= 2 || (number.digits <= 5 && count == 0 && month == nil) {
                return takeClock(hour: number.value, mark: .colon)
            }
            if isDateWhole, number.digits <= 2, byte() != .slash { return takeClock(hour: number.value, mark: byte()) }
            if isDateWhole, number.digits == 4 || number.digits == 6 {
                let packed = number.digits == 4 ? number.value * 100 : number.value
                return setClock(packed / 10_000, packed / 100 % 100, packed % 100)
            }
        }
        if count == 0, number.digits == 8, " T_-:".utf8.contains(byte()) {
            numbers = (
                Number(value: number.value / 10_000, digits: 4), Number(value: number.value / 100 % 100, digits: 2),
                Number(value: number.value % 100, digits: 2)
            )
            count = 3
            return true
        }
        // In `12.5 14`, the marks differ.
        if count == 2, month == nil, let separator, separator != .minus || text[0..<index].allSatisfy({ $0 < 0x80 }),
            text[..<(index - number.digits)].last(where: { $0 != .space }) != separator
        {
            return false
        }
        switch count {
        case 0: numbers.0 = number
        case 1: numbers.1 = number
        default: numbers.2 = number
        }
        count += 1
        return count <= 3 && (number.digits <= 2 || number.digits == 4)
    }

    /// `mark` stands between hour, minute and second.
    private mutating func takeClock(hour: Int, mark: UInt8) -> Bool {
        func hasPart() -> Bool { byte() == mark && mark != .space && byte(1).isDigit }
        guard hasPart() else { return mark != .colon && setClock(hour, 0, 0) }
        index += 1
        let minute = number()
        guard minute.digits <= 2 else { return false }
        if minute.digits == 2 { stamp.minuteIndex = UInt8(exactly: index - 2) }
        guard hasPart() else { return setClock(hour, minute.value, 0) }
        index += 1
        let second = number()
        return second.digits <= 2 && setClock(hour, minute.value, second.value)
    }

    private mutating func setClock(_ hour: Int, _ minute: Int, _ second: Int) -> Bool {
        guard hour < 100_000, minute < 60, second <= 60 else { return false }
        let hasFraction = (byte() == .point || byte() == .comma || byte() == .colon) && byte(1).isDigit
        stamp.seconds =
            Double(hour * 3600 + minute * 60 + second) + (hasFraction ? Stamp.fraction(text, after: &index) : 0)
        return true
    }

    private mutating func takeOffset() -> Bool {
        let sign = byte() == .minus ? -1 : 1
        index += 1
        let lead = number()
        var minutes = lead.digits > 2 ? lead.value / 100 * 60 + lead.value % 100 : lead.value * 60
        if byte() == .colon {
            index += 1
            minutes += number().value
        }
        stamp.offset = sign * minutes * 60
        return minutes < 18 * 60
    }

    private mutating func takeWord() -> Bool {
        let start = index
        while byte().isLetter || (byte() >= 0x80 && byte() < 0xE0 && byte() != 0xC2) { index += 1 }
        let written = Bytes(rebasing: text[start..<index])
        // Every row of an American log has this word, so it is read without making a string.
        if written.count == 2, written[1] | 0x20 == UInt8(ascii: "m"), "ap".utf8.contains(written[0] | 0x20) {
            isAfternoon = written[0] | 0x20 == UInt8(ascii: "p")
            return true
        }
        var word = written.text.lowercased()
        if word == "a" || word == "p", stamp.seconds != nil {
            while byte() == .point || byte() == .space { index += 1 }
            if byte() | 0x20 == UInt8(ascii: "m") { index += 1 }
            word += "m"
        }
        if word == "am" || word == "pm" {
            isAfternoon = word == "pm"
        } else if word == "q" || word == "w", byte().isDigit {
            if word == "q" { quarter = number().value } else { week = number().value }
        } else if stamp.seconds != nil, let offset = TimeWords.offsets[word] {
            stamp.offset = stamp.offset ?? offset
        } else if let named = TimeWords.months[word] {
            // "Mar" is also Tuesday in Spanish and French, and the month comes after it.
            month = named
        } else {
            let isZone = stamp.seconds != nil && count > 0 && (3...5).contains(written.count) && word.last == "t"
            return isZone || TimeWords.fillers.contains(word)
        }
        return true
    }

    private mutating func finishDate() -> Bool {
        let (first, second, third) = numbers
        stamp.hasDots = separator == .point
        if let quarter {
            return count == 1 && first.digits == 4 && settle(first.value, min(quarter, 5) * 3 - 2, 1, months: 3)
        }
        if let week {
            return first.digits == 4 && settle(year: first.value, week: week, weekday: count > 1 ? second.value : 1)
        }
        if let month { return finishDate(inMonth: month) }
        switch count {
        case 0: return stamp.seconds != nil
        case 2 where stamp.seconds == nil && (separator == .minus || separator == .slash):
            let (year, month) = first.digits == 4 ? (first, second) : (second, first)
            return (1700...2199).contains(year.value) && settle(year.value, month.value, 1, months: 1)
        case 3 where second.digits <= 2 && (separator != nil || stamp.seconds != nil) && separator != .comma:
            if first.digits == 4 { return settle(first.value, second.value, third.value) }
            stamp.form = third.digits == 4 ? .yearLast : .short
            stamp.first = first.value
            stamp.second = second.value
            stamp.third = third.value
            return third.digits > 1 || (first.digits == 2 && !stamp.hasDots)
        default: return false
        }
    }

    private mutating func finishDate(inMonth month: Int) -> Bool {
        let (first, second, _) = numbers
        func year(_ number: Number) -> Int { number.digits == 4 ? number.value : Stamp.fullYear(number.value) }
        if count == 2 {
            return first.digits == 4
                ? settle(first.value, month, second.value) : settle(year(second), month, first.value)
        }
        guard count == 1 else { return false }
        // A spreadsheet shows a month as Mar-31.
        let isMonth = first.digits == 4 || (first.digits == 2 && !text[0].isDigit && text.contains(.minus))
        if isMonth, stamp.seconds == nil { return settle(year(first), month, 1, months: 1) }
        guard settle(2000, month, first.value) else { return false }
        stamp.form = .yearless
        return true
    }

    private mutating func settle(_ year: Int, _ month: Int, _ day: Int, months: Int = 0) -> Bool {
        stamp.form = .settled
        stamp.first = year
        stamp.second = month
        stamp.third = day
        stamp.months = months
        return stamp.days(in: .ymd) != nil
    }

    /// The first week of a year is the one with 4 January in it.
    private mutating func settle(year: Int, week: Int, weekday: Int) -> Bool {
        guard (1...53).contains(week), let fourth = CivilDate(year: year, month: 1, day: 4)?.daysSince1970 else {
            return false
        }
        let monday = fourth - ((fourth + 3) % 7 + 7) % 7
        // A week is in the year of its Thursday, and most years have 52.
        guard CivilDate(daysSince1970: monday + (week - 1) * 7 + 3).year == year else { return false }
        let day = CivilDate(daysSince1970: monday + (week - 1) * 7 + weekday - 1)
        return settle(day.year, day.month, day.day)
    }

    private mutating func finishTime() -> Bool {
        let halfDay = CivilDate.secondsPerDay / 2
        if stamp.needsOrder, stamp.days(in: .dmy) == nil, stamp.days(in: .mdy) == nil, stamp.days(in: .ymd) == nil {
            return false
        }
        guard let seconds = stamp.seconds else { return isAfternoon == nil }
        guard let isAfternoon else { return stamp.form == .undated || seconds <= CivilDate.secondsPerDay }
        stamp.hasMeridiem = true
        stamp.seconds = seconds.truncatingRemainder(dividingBy: halfDay) + (isAfternoon ? halfDay : 0)
        return seconds < (isAfternoon ? 2 * halfDay : halfDay + 3600)
    }
}
