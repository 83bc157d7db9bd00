/// What a cell's format says that its number is.
enum DisplayFormat: Equatable {
    case number
    case percent
    /// A currency or another unit, which is shown with the number divided by `scale`.
    case unit(String, scale: Double = 1)
    case date(showsDay: Bool, showsTime: Bool)
    case duration

    private static let signs: CharacterSet = CharacterSet(charactersIn: "()+-.").union(.whitespaces)

    var isDate: Bool { if case .date = self { true } else { false } }

    /// The formats that a workbook names by number alone.
    init(builtIn number: Int) {
        switch number {
        case 9, 10: self = .percent
        case 14...17, 27...31, 34...36, 50...58: self = .date(showsDay: true, showsTime: false)
        case 18...21, 32, 33, 45, 47: self = .date(showsDay: false, showsTime: true)
        case 22: self = .date(showsDay: true, showsTime: true)
        case 46: self = .duration
        default: self = .number
        }
    }

    /// A format such as `0.0%`, `#,##0 [$€-407]` or `dd/mm/yyyy hh:mm`.
    init(code: String) {
        var rest = code.prefix(255)
        var letters = ""
        // The text that stands before the digits, and that which follows them.
        var literals = (before: "", after: "")
        func show(_ text: some StringProtocol) {
            if letters.contains(where: "0#?g".contains) { literals.after += text } else { literals.before += text }
        }
        var currency: String?
        var isElapsed = false
        while let character = rest.popFirst(), character != ";" {
            switch character {
            case "\"", "[":
                let inner = rest.prefix { $0 != (character == "[" ? "]" : "\"") }
                rest = rest.dropFirst(inner.count + 1)
                if character == "\"" { show(inner) }
                if character == "[", inner.first == "$", case let name = inner.dropFirst().prefix(while: { $0 != "-" }),
                    !name.isEmpty
                {
                    currency = String(name)
                }
                if character == "[", inner.lowercased().allSatisfy("hms".contains) { isElapsed = true }
            case "\\": show(rest.popFirst().map(String.init) ?? "")
            case "_", "*": rest = rest.dropFirst()
            case _ where character.isCurrencySymbol || character == "°": show(String(character))
            default: letters += character.lowercased()
            }
        }
        let showsTime = letters.contains { "hs".contains($0) }
        let showsDay = letters.contains { "dy".contains($0) } || (letters.contains("m") && !showsTime)
        if isElapsed {
            self = .duration
        } else if showsDay || showsTime, !letters.contains("#"), !letters.contains("standard") {
            self = .date(showsDay: showsDay, showsTime: showsTime)
        } else if letters.contains("%") {
            self = .percent
        } else {
            // Each comma after the last digit divides by a thousand.
            let thousands = letters.reversed().prefix { !"0#?".contains($0) }.count { $0 == "," }
            self = Self.unit(currency: currency, before: literals.before, after: literals.after, thousands: thousands)
        }
    }

    /// Words before a number, as in `"Week "0`, are no unit unless they name a currency.
    private static func unit(currency: String?, before: String, after: String, thousands: Int) -> DisplayFormat {
        let (lead, tail) = (before.trimmingCharacters(in: signs), after.trimmingCharacters(in: signs))
        let isMoney = lead.contains(where: \.isCurrencySymbol) || Vocabulary.currencies.contains(lead.lowercased())
        let money = currency?.trimmingCharacters(in: signs) ?? (isMoney ? lead : nil)
        // In `#,##0,"k"` the letter only makes up for the division.
        let isScaled = money == nil && thousands > 0 && tail.count > 1 && Unit(tail).factor > 1 && Unit(tail).base != ""
        let symbol = money ?? (thousands == 0 || isScaled ? tail : "")
        if ColumnTypes.splitUnit(of: "1 " + symbol) != nil {
            return .unit(symbol, scale: isScaled ? pow(1000, Double(thousands)) : 1)
        }
        return (symbol + tail).first(where: \.isCurrencySymbol).map { .unit(String($0)) } ?? .number
    }

    /// The number as a CSV file would have it, to all of its digits.
    func text(for number: Double, startsIn1904: Bool) -> String {
        switch self {
        case .percent: Self.digits(number * 100) + "%"
        case .unit(let symbol, let scale):
            Self.digits(number / scale) + (symbol.count == 1 && NumberParser.isSign(symbol) ? "" : " ") + symbol
        case .duration where (0..<3e6).contains(number): Self.clock(milliseconds: Int((number * 86_400_000).rounded()))
        case .date(let showsDay, let showsTime) where (0..<2_958_466).contains(number):
            Self.date(serial: number, showsDay: showsDay, showsTime: showsTime, startsIn1904: startsIn1904)
        default: Self.digits(number)
        }
    }

    /// A spreadsheet keeps 15 digits, and saves 17.
    private static func digits(_ number: Double) -> String {
        let shortest = number.typed
        return shortest.utf8.count <= 15 ? shortest : String(format: "%.15g", number)
    }

    private static func date(serial: Double, showsDay: Bool, showsTime: Bool, startsIn1904: Bool) -> String {
        let (days, milliseconds) = Int((serial * 86_400_000).rounded()).quotientAndRemainder(dividingBy: 86_400_000)
        guard showsDay || days > 1 else { return clock(milliseconds: days * 86_400_000 + milliseconds) }
        // Excel counts 29 February 1900, which never was, as day 60.
        let daysFrom1900To1970 = days <= 60 ? 25_568 : 25_569
        let daysFrom1904To1970 = 24_107
        let day = CivilDate(daysSince1970: days - (startsIn1904 ? daysFrom1904To1970 : daysFrom1900To1970))
        let text = "\(day.year)-\(padded(day.month))-\(padded(day.day))"
        return showsTime || milliseconds > 0 ? text + " " + clock(milliseconds: milliseconds) : text
    }

    private static func clock(milliseconds: Int) -> String {
        let seconds = milliseconds / 1000
        let fraction = milliseconds % 1000 == 0 ? "" : "." + String(1000 + milliseconds % 1000).dropFirst()
        return "\(padded(seconds / 3600)):\(padded(seconds / 60 % 60)):\(padded(seconds % 60))\(fraction)"
    }

    private static func padded(_ number: Int) -> String { number < 10 ? "0\(number)" : String(number) }
}
