/// What a cell's format says that its number is.
enum DisplayFormat: Equatable {
    case number
    case percent
    case currency(String)
    case date(showsDay: Bool, showsTime: Bool)
    case duration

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
        var literals = ""
        var isElapsed = false
        while let character = rest.popFirst(), character != ";" {
            switch character {
            case "\"", "[":
                let inner = rest.prefix { $0 != (character == "[" ? "]" : "\"") }
                rest = rest.dropFirst(inner.count + 1)
                if character == "\"" { literals += inner }
                if character == "[", inner.first == "$" { literals += inner.dropFirst().prefix { $0 != "-" } }
                if character == "[", inner.lowercased().allSatisfy("hms".contains) { isElapsed = true }
            case "\\": literals += rest.popFirst().map(String.init) ?? ""
            case "_", "*": rest = rest.dropFirst()
            case _ where character.isCurrencySymbol: literals.append(character)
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
            self = literals.first(where: \.isCurrencySymbol).map { .currency(String($0)) } ?? .number
        }
    }

    /// The number as a CSV file would have it, to all of its digits.
    func text(for number: Double, startsIn1904: Bool) -> String {
        switch self {
        case .percent: Self.digits(number * 100) + "%"
        case .currency(let symbol): Self.digits(number) + symbol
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
