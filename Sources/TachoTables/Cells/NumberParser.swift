/// The mark between a number's whole part and its decimals.
public enum DecimalMark: String, CaseIterable, Sendable { case point, comma }

/// Reads numbers as people and spreadsheets write them, whole or not at all.
package enum NumberParser {
    /// What a text means under each decimal mark; nil where it is no number under that mark.
    ///
    /// `1,234` is 1234 under a point and 1.234 under a comma. `2,5` is a number only under a comma.
    package struct Meanings {
        package var point, comma: Double?
        /// A percent or currency sign.
        package var symbol: String?

        package var isNumber: Bool { point != nil || comma != nil }
        /// The mark that this number shows its writer to use, if it can be read only one way.
        var evidence: DecimalMark? {
            guard (point == nil) != (comma == nil) else { return nil }
            return point == nil ? .comma : .point
        }
    }

    /// Longer text is no number: the largest double has 309 digits.
    private static let lengthLimit: Int = 400

    package static func isNoData(_ text: String) -> Bool {
        text.utf8.count < 16 && (text.utf8.last ?? 0) &- 0x30 >= 10
            && Vocabulary.noData.contains(text.halfWidth.trimmed.lowercased())
    }

    package static func meanings(of text: String) -> Meanings {
        if let usual = text.withBytes(usualMeanings) { return usual }
        var scalars = Array(text.halfWidth.unicodeScalars.prefix(lengthLimit + 1))[...]
        guard scalars.count <= lengthLimit else { return Meanings() }
        var symbol: String?
        var signs = 0
        var isNegative = false
        var hasBrackets = false
        func takeSymbol(_ part: ArraySlice<Unicode.Scalar>) -> Bool {
            guard symbol == nil else { return false }
            symbol = String(String.UnicodeScalarView(part))
            return true
        }
        // Signs, symbols and an accountant's brackets come in any order around the digits.
        while let first = scalars.first, let last = scalars.last {
            let letters = scalars.prefix(2).prefix { ("A"..."Z").contains($0) }.count
            if isSpace(first) {
                scalars.removeFirst()
            } else if isSpace(last) {
                scalars.removeLast()
            } else if first == "(", last == ")", !hasBrackets {
                scalars = scalars.dropFirst().dropLast()
                (signs, isNegative, hasBrackets) = (signs + 1, true, true)
            } else if "+-−–".unicodeScalars.contains(first) {
                (signs, isNegative) = (signs + 1, scalars.removeFirst() != "+")
            } else if let sign = scalars.dropFirst(letters).first, isCurrency(sign),
                takeSymbol(scalars.prefix(letters + 1))
            {
                scalars.removeFirst(letters + 1)
            } else if last == "%" || isCurrency(last), takeSymbol(scalars.suffix(1)) {
                scalars.removeLast()
            } else {
                break
            }
        }
        guard signs <= 1 else { return Meanings() }
        // A spreadsheet's accounting format writes zero as a dash beside the currency.
        if let symbol, symbol != "%", !hasBrackets, isNegative ? scalars.isEmpty : scalars.elementsEqual(["-"]) {
            return Meanings(point: 0, comma: 0, symbol: symbol)
        }
        let exponentStart = scalars.firstIndex { $0 == "e" || $0 == "E" } ?? scalars.endIndex
        let exponent =
            exponentStart == scalars.endIndex
            ? 0 : Int16(String(String.UnicodeScalarView(scalars[(exponentStart + 1)...])))
        guard let exponent else { return Meanings() }
        func value(_ mark: Unicode.Scalar, _ group: Unicode.Scalar) -> Double? {
            digits(scalars[..<exponentStart], mark: mark, group: exponentStart == scalars.endIndex ? group : " ")
                .flatMap { Double("\(isNegative ? "-" : "")\($0)e\(exponent)") }.flatMap { $0.isFinite ? $0 : nil }
        }
        return Meanings(point: value(".", ","), comma: value(",", "."), symbol: symbol)
    }

    /// Nearly every number is digits with at most one mark, and perhaps a dollar or percent sign. Nil for any other.
    private static func usualMeanings(of text: Bytes) -> Meanings? {
        let isDollars = text.first == UInt8(ascii: "$")
        let isPercent = !isDollars && text.last == UInt8(ascii: "%")
        let digits = Bytes(rebasing: text.dropFirst(isDollars ? 1 : 0).dropLast(isPercent ? 1 : 0))
        guard text.count <= lengthLimit, let plain = PlainNumber(digits), plain.length == digits.count,
            !digits.contains(where: \.isLetter)
        else { return nil }
        let grouped = plain.couldBeGrouped ? (plain.value * 1000).rounded() : nil
        return Meanings(
            point: plain.mark == .comma ? grouped : plain.value, comma: plain.mark == .point ? grouped : plain.value,
            symbol: isDollars ? "$" : isPercent ? "%" : nil)
    }

    /// The plain digits, if groups are all of a kind and of the right length.
    private static func digits(_ scalars: ArraySlice<Unicode.Scalar>, mark: Unicode.Scalar, group: Unicode.Scalar)
        -> String?
    {
        func isDigit(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) }
        let whole = scalars.prefix { $0 != mark }
        let decimals = scalars.dropFirst(whole.count + 1)
        guard decimals.allSatisfy(isDigit), whole.count + decimals.count > 0 else { return nil }
        if let separator = whole.first(where: { !isDigit($0) }) {
            let groups = whole.split(separator: separator, omittingEmptySubsequences: false)
            let middle = Set(groups.dropFirst().dropLast().map(\.count))
            let isIndian = separator == "," && middle == [2] && groups[0].count <= 2
            guard separator == group || isSpace(separator) || "'’_".unicodeScalars.contains(separator),
                groups.joined().allSatisfy(isDigit),
                (1...3).contains(groups[0].count), groups[0].first != "0", groups[groups.count - 1].count == 3,
                isIndian || middle.isSubset(of: [3])
            else { return nil }
        }
        return "0" + String(String.UnicodeScalarView(whole.filter(isDigit) + ["."] + decimals)) + "0"
    }

    private static func isSpace(_ scalar: Unicode.Scalar) -> Bool {
        scalar == " " || scalar == "\t" || (!scalar.isASCII && scalar.properties.isWhitespace)
    }
    private static func isCurrency(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "$" || (!scalar.isASCII && scalar.properties.generalCategory == .currencySymbol)
    }

    /// A node's number, and its sign or unit; nil for no data.
    ///
    /// `types` is consulted only for a table's cell. Only a cell may have a unit: its own, as in `12 kW`, or its column's.
    package static func parse(_ node: Node, types: ColumnTypes?) throws(TachoError) -> (value: Double, symbol: String?)?
    {
        let text = node.text ?? ""
        guard let column = node.place.column, let types else {
            return try node.isBareNumber ? parse(bare: text) : parse(text)
        }
        var unit = types.unit(of: column)
        let number: (value: Double, symbol: String?)?
        do {
            number = try node.isBareNumber ? parse(bare: text) : parse(text, types: types, column: column)
        } catch {
            guard !meanings(of: text).isNumber, let split = ColumnTypes.splitUnit(of: text) else { throw error }
            unit = split.unit
            number =
                try node.isBareNumber ? parse(bare: split.number) : parse(split.number, types: types, column: column)
        }
        return number.map { ($0.value, $0.symbol ?? unit?.symbol) }
    }

    /// Whether numbers with these two signs or units can stand on one scale as they are. `US$` and `$` can.
    package static func agree(_ symbol: String, _ other: String) -> Bool {
        symbol == other || (isSign(symbol) ? symbol.last == other.last : Unit(symbol) == Unit(other))
    }

    /// Whether `symbol` is a percent or currency sign, as opposed to a unit such as `kW`.
    package static func isSign(_ symbol: String) -> Bool { symbol == "%" || symbol.last?.isCurrencySymbol == true }

    /// A number in JSON's or a workbook's own syntax always has a decimal point.
    private static func parse(bare text: String) throws(TachoError) -> (value: Double, symbol: String?)? {
        let found = meanings(of: text)
        guard let value = found.point else { return try parse(text) }
        return (value, found.symbol)
    }

    /// The number and any symbol; nil for no data. Outside a table, with no `types`, `1.234` has a decimal point.
    package static func parse(_ text: String, types: ColumnTypes? = nil, column: String? = nil) throws(TachoError) -> (
        value: Double, symbol: String?
    )? {
        if isNoData(text) { return nil }
        let meanings = meanings(of: text)
        guard let either = meanings.point ?? meanings.comma else {
            let hint: Message =
                text.contains("{")
                ? "a placeholder needs a table: add \(setting: .data)"
                : "write it like 72, -0.5 or 87%, with any other unit apart"
            throw TachoError(Problem(.error, "\(text.quoted) is not a number", hint: hint))
        }
        if let stated = types?.stated {
            guard let value = stated == .point ? meanings.point : meanings.comma else {
                throw TachoError(.notANumber(text, under: stated))
            }
            return (value, meanings.symbol)
        }
        guard let point = meanings.point, let comma = meanings.comma, point != comma else {
            return (either, meanings.symbol)
        }
        let isDollars = ["$", "£", "¥", "₹", "US$"].contains(
            text.trimmingCharacters(in: ["(", "-", "−", " "]).prefix { !$0.isNumber && $0 != "-" }.trimmed)
        // Other money is as often written with points between its thousands.
        let isPlain = meanings.symbol == nil || meanings.symbol == "%"
        let presumed: DecimalMark? =
            isDollars || (isPlain && text.contains(".") && types?.presumesPoint != false) ? .point : nil
        guard let mark = types?.mark(in: column, presuming: presumed) ?? (types == nil ? presumed : nil) else {
            var problem = Problem.twoNumbers(text, point: point, comma: comma)
            if types == nil { problem.hint = "write one of those" }
            throw TachoError(problem)
        }
        return (mark == .point ? point : comma, meanings.symbol)
    }
}

extension Problem {
    static func notANumber(_ text: String, under mark: DecimalMark) -> Problem {
        Problem(.error, "\(text.quoted) is not a number with a decimal \(mark)", hint: "check \(setting: .decimal)")
    }

    static func twoNumbers(_ text: String, point: Double, comma: Double) -> Problem {
        Problem(
            .error, "\(text.quoted) could be \(point.typed) or \(comma.typed)",
            hint: "say which with \(setting: .decimal, "point") or \(setting: .decimal, "comma")")
    }
}
