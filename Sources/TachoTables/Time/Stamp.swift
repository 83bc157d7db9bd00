/// The order of the numbers in a date such as `01/02/03`.
public enum DateOrder: String, CaseIterable, Sendable { case dmy, mdy, ymd }

/// A time as it was written, before the order of its numbers or its zone is settled.
struct Stamp {
    enum Form: UInt8 {
        /// A time of day, or a span such as `01:32:10`.
        case undated
        /// Year, month and day.
        case settled
        /// Two numbers, and a year of four digits.
        case yearLast
        /// Three numbers of one or two digits.
        case short
        /// A month and a day with no year, as in a system log.
        case yearless
    }

    var form: Form = .undated
    var first: Int = 0
    var second: Int = 0
    var third: Int = 0
    /// Since midnight; nil for a date alone.
    var seconds: Double?
    /// Seconds east of Greenwich.
    var offset: Int?
    /// How many months it names, if it is a month, a quarter or a year.
    var months: Int = 0
    var hasDots: Bool = false
    var hasMeridiem: Bool = false
    /// Where the minutes stand in the text, if they have two digits.
    var minuteIndex: UInt8?

    var needsOrder: Bool { form == .yearLast || form == .short }

    /// The year of a date, if one of three short numbers has it last.
    var year: Int { form == .short ? Self.fullYear(third) : form == .yearLast ? third : first }

    /// The seconds after which a time with no date, or with no year, comes round again.
    var cycle: Double? {
        form == .undated ? CivilDate.secondsPerDay : form == .yearless ? 366 * CivilDate.secondsPerDay : nil
    }

    /// Whether `local` is on a day that clocks count from: that of Unix in any zone, a spreadsheet's, or the year 1.
    static func isUnset(_ local: Double) -> Bool {
        let day = (local / CivilDate.secondsPerDay).rounded(.down)
        return (-1...0).contains(day) || (-25_569 ... -25_567).contains(day) || day == -719_162
    }

    /// Days since 1970; nil if there is no such day in that order.
    @inline(__always)
    func days(in order: DateOrder) -> Int? {
        switch form {
        case .undated: return 0
        case .settled, .yearless: return CivilDate(year: first, month: second, day: third)?.daysSince1970
        case .yearLast, .short:
            switch order {
            case .dmy: return CivilDate(year: year, month: second, day: first)?.daysSince1970
            case .mdy: return CivilDate(year: year, month: first, day: second)?.daysSince1970
            case .ymd:
                return form == .short
                    ? CivilDate(year: Self.fullYear(first), month: second, day: third)?.daysSince1970 : nil
            }
        }
    }

    /// Seconds since 1970 on the clock that wrote it.
    @inline(__always)
    func localSeconds(in order: DateOrder) -> Double? {
        days(in: order).map { Double($0) * CivilDate.secondsPerDay + (seconds ?? 0) }
    }

    /// As POSIX reads two digits.
    static func fullYear(_ year: Int) -> Int { year + (year < 69 ? 2000 : 1900) }
}

extension Stamp {
    /// Nil if `text` is no date or time. A bare number is neither.
    @inline(__always)
    init?(_ text: Bytes) {
        guard let stamp = Self.iso(text) ?? StampParser.parse(text) else { return nil }
        self = stamp
    }

    /// Unix time, in seconds down to nanoseconds, from 1989 to 2103.
    init?(unix number: Double) {
        var seconds = number
        for _ in 0..<3 where seconds > 4.2e9 { seconds /= 1000 }
        guard (6e8...4.2e9).contains(seconds) else { return nil }
        self.init(form: .settled, first: 1970, second: 1, third: 1, seconds: seconds, offset: 0)
    }

    /// The digits of a year, and then perhaps of month, day, hour, minute and second, with nothing between them.
    init?(packed digits: Bytes) {
        guard (4...14).contains(digits.count), digits.count % 2 == 0, digits.allSatisfy(\.isDigit) else { return nil }
        func pair(_ index: Int) -> Int? { index < digits.count ? Self.pair(digits, at: index) : nil }
        self.init(
            form: .settled, first: (pair(0) ?? 0) * 100 + (pair(2) ?? 0), second: pair(4) ?? 1, third: pair(6) ?? 1)
        if digits.count == 4 { months = 12 }
        if digits.count == 6 { months = 1 }
        guard (1700...2199).contains(first), days(in: .ymd) != nil else { return nil }
        guard let hour = pair(8) else { return }
        guard hour <= 24, pair(10) ?? 0 < 60, pair(12) ?? 0 <= 60 else { return nil }
        seconds = Double(hour * 3600 + (pair(10) ?? 0) * 60 + (pair(12) ?? 0))
    }

    /// Nearly every log has `2031-03-04 05:00:00`, perhaps with a fraction and a zone.
    private static func iso(_ text: Bytes) -> Stamp? {
        guard text.count >= 19, text[4] == .minus, text[7] == .minus, text[13] == .colon, text[16] == .colon,
            text[10] == .space || text[10] == UInt8(ascii: "T"),
            let century = pair(text, at: 0), let year = pair(text, at: 2), let month = pair(text, at: 5),
            let day = pair(text, at: 8), let hour = pair(text, at: 11), let minute = pair(text, at: 14),
            let second = pair(text, at: 17), hour < 24, minute < 60, second <= 60
        else { return nil }
        var seconds = Double(hour * 3600 + minute * 60 + second)
        var index = 19
        if index < text.count, text[index] == .point { seconds += fraction(text, after: &index) }
        var stamp = Stamp(form: .settled, first: century * 100 + year, second: month, third: day, seconds: seconds)
        stamp.minuteIndex = 14
        if index + 1 == text.count, text[index] == UInt8(ascii: "Z") {
            stamp.offset = 0
        } else if index + 6 == text.count, text[index] == .plus || text[index] == .minus, text[index + 3] == .colon,
            let hours = pair(text, at: index + 1), let minutes = pair(text, at: index + 4), hours < 18, minutes < 60
        {
            stamp.offset = (text[index] == .plus ? 1 : -1) * (hours * 3600 + minutes * 60)
        } else if index != text.count {
            return nil
        }
        return stamp
    }

    /// Reads the digits after the mark at `index`.
    static func fraction(_ text: Bytes, after index: inout Int) -> Double {
        var digits = 0.0
        var scale = 1.0
        index += 1
        while index < text.count, text[index].isDigit {
            digits = digits * 10 + Double(text[index].digit)
            scale *= 10
            index += 1
        }
        return scale < 1e30 ? digits / scale : 0
    }

    @inline(__always)
    private static func pair(_ text: Bytes, at index: Int) -> Int? {
        text[index].isDigit && text[index + 1].isDigit
            ? Int(text[index].digit) &* 10 &+ Int(text[index + 1].digit) : nil
    }
}
