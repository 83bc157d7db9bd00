/// How a locale writes numbers. Digits are always 0 to 9.
package struct NumberSymbols: Hashable, Sendable {
    private static let known: Cache<String, NumberSymbols> = Cache(.small)

    package var decimalMark: String = "."
    package var groupMark: String = ","
    /// The digits in each group but the last, which has three: two in India.
    var groupSize: Int = 3
    var groupsFourDigits: Bool = true
    var currencyLeads: Bool = true
    /// What stands between a number and its percent sign.
    package var percentGap: String = ""

    /// Those of English, which are used where there is no locale.
    package static let plain: NumberSymbols = NumberSymbols()

    /// Without a locale, Foundation's locale data is never loaded.
    package static func of(_ locale: Locale?) throws(TachoError) -> NumberSymbols {
        guard let identifier = locale?.identifier else { return NumberSymbols() }
        if let symbols = known[identifier] { return symbols }
        let name = String(identifier.prefix { $0 != "." && $0 != "@" }.prefix(40).map { $0 == "-" ? "_" : $0 })
        let language = name.prefix { $0 != "_" }.lowercased()
        guard Locale.availableIdentifiers.contains(language) else {
            throw TachoError(key: "locale", "unknown locale \(identifier.quoted)", hint: "write it like en_US or de_DE")
        }
        // A region that the language is not spoken in, like da_DA for da_DK, would bring the marks of no language.
        let isKnown = Locale.availableIdentifiers.contains { $0.lowercased() == name.lowercased() }
        let latin = Locale(identifier: (isKnown ? name : language) + "@numbers=latn")
        let long = 1_234_567.5.formatted(.number.locale(latin))
        let marks = long.split(whereSeparator: \.isNumber).map(String.init)
        var symbols = NumberSymbols(decimalMark: marks.last ?? ".", groupMark: marks.count > 1 ? marks[0] : "")
        if long.hasPrefix("12"), marks.count > 1 { symbols.groupSize = 2 }
        symbols.groupsFourDigits = 1234.0.formatted(.number.locale(latin)) != "1234"
        symbols.currencyLeads = 1.0.formatted(.currency(code: "EUR").locale(latin)).last?.isNumber ?? true
        symbols.percentGap = 1.0.formatted(.percent.locale(latin)).filter(\.isWhitespace)
        return known.insert(symbols, for: identifier, bytes: 256)
    }

    /// The number with a true minus sign, padded to `decimals`. One too long to read at a glance gets an exponent.
    package func write(_ number: DecimalNumber, decimals: Int = 0) -> String {
        if number.point > 15 || (number.point < -6 && number.decimals > decimals) {
            return withExponent(number)
        }
        var text = number.isNegative ? "−" : ""
        if number.point <= 0 { text += "0" }
        for index in 0..<max(number.point, 0) {
            let remaining = number.point - index
            if index > 0, remaining >= 3, (remaining - 3) % groupSize == 0, groupsFourDigits || number.point > 4 {
                text += groupMark
            }
            text.append(number.digit(at: index))
        }
        let places = max(decimals, number.decimals)
        if places > 0 { text += decimalMark }
        for place in 0..<places { text.append(number.digit(at: number.point + place)) }
        return text
    }

    /// Like 1.5e−9, with the first part padded to `decimals`.
    func withExponent(_ number: DecimalNumber, decimals: Int = 0) -> String {
        guard number.significand > 0 else { return "0" }
        let exponent = number.point - 1
        return write(number.shifted(by: -exponent), decimals: decimals) + (exponent < 0 ? "e−" : "e")
            + String(abs(exponent))
    }
}

extension Locale {
    /// Throws if no numbers can be written in it.
    package func validate() throws(TachoError) { _ = try NumberSymbols.of(self) }
}
