/// The mark between a number's whole part and its decimals.
public enum DecimalMark: String, CaseIterable, Sendable { case point, comma }

/// Reads numbers as people and spreadsheets write them, whole or not at all.
package enum NumberParser {
    /// What a text means under each decimal mark; nil where it is no number under that mark.
    package struct Readings {
        package var point, comma: Double?
        /// A percent or currency sign.
        package var symbol: String?

        /// The mark that this number shows its writer to use, if it can be read only one way.
        var evidence: DecimalMark? { (point == nil) == (comma == nil) ? nil : point == nil ? .comma : .point }
    }

    private static let noData: Set<String> = [
        "", "nan", ".nan", "n/a", "na", "#n/a", "null", "none", "-", "--", "–", "—", "−",
    ]

    package static func isNoData(_ text: String) -> Bool {
        text.utf8.count < 16 && (text.utf8.last ?? 0) &- 0x30 >= 10
            && noData.contains(text.halfWidth.trimmed.lowercased())
    }

    /// Nearly every number is digits with at most a point, and only three digits after it could be a group.
    private static func plainReadings(of text: String) -> Readings? {
        let rest = text.utf8.drop { $0 &- 0x30 < 10 }
        let decimals = rest.dropFirst()
        guard text.utf8.count < 20, rest.isEmpty || rest.first == 0x2E, decimals.count != 3,
            decimals.allSatisfy({ $0 &- 0x30 < 10 }), let value = Double(text)
        else { return nil }
        return Readings(point: value, comma: rest.isEmpty ? value : nil)
    }

    package static func readings(of text: String) -> Readings {
        if let plain = plainReadings(of: text) { return plain }
        var scalars = Array(text.halfWidth.unicodeScalars.prefix(401))[...]
        guard scalars.count <= 400 else { return Readings() }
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
        guard signs <= 1 else { return Readings() }
        // A spreadsheet's accounting format writes zero as a dash beside the currency.
        if let symbol, symbol != "%", !hasBrackets, isNegative ? scalars.isEmpty : scalars.elementsEqual(["-"]) {
            return Readings(point: 0, comma: 0, symbol: symbol)
        }
        let exponentStart = scalars.firstIndex { $0 == "e" || $0 == "E" } ?? scalars.endIndex
        let exponent =
            exponentStart == scalars.endIndex
            ? 0 : Int16(String(String.UnicodeScalarView(scalars[(exponentStart + 1)...])))
        guard let exponent else { return Readings() }
        func value(_ mark: Unicode.Scalar, _ group: Unicode.Scalar) -> Double? {
            digits(scalars[..<exponentStart], mark: mark, group: exponentStart == scalars.endIndex ? group : " ")
                .flatMap { Double("\(isNegative ? "-" : "")\($0)e\(exponent)") }.flatMap { $0.isFinite ? $0 : nil }
        }
        return Readings(point: value(".", ","), comma: value(",", "."), symbol: symbol)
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

    /// A node's number and symbol; nil for no data. `decimals` is consulted only for text in a table's cell.
    package static func parse(_ node: Node, decimals: DecimalJudge?) throws(TachoError) -> (
        value: Double, symbol: String?
    )? {
        if node.isBareNumber, let found = node.text.map(readings), let value = found.point {
            return (value, found.symbol)
        }
        let isCell = node.place.column != nil && !node.isBareNumber
        return try parse(node.text ?? "", judge: isCell ? decimals : nil, column: node.place.column)
    }

    /// The number and any symbol; nil for no data. Outside a table, with no `judge`, `1.234` has a decimal point.
    package static func parse(_ text: String, judge: DecimalJudge? = nil, column: String? = nil) throws(TachoError) -> (
        value: Double, symbol: String?
    )? {
        if isNoData(text) { return nil }
        let readings = readings(of: text)
        guard let either = readings.point ?? readings.comma else {
            let hint: Message =
                text.contains("{")
                ? "a placeholder needs a table: add \(setting: .data)"
                : "write it like 72, -0.5 or 87%, with any other unit apart"
            throw TachoError(Problem(.error, "\(text.quoted) is not a number", hint: hint))
        }
        if let stated = judge?.stated {
            guard let value = stated == .point ? readings.point : readings.comma else {
                throw TachoError(.notANumber(text, under: stated))
            }
            return (value, readings.symbol)
        }
        guard let point = readings.point, let comma = readings.comma, point != comma else {
            return (either, readings.symbol)
        }
        let isDollars = ["$", "£", "¥", "₹", "US$"].contains(
            text.trimmingCharacters(in: ["(", "-", "−", " "]).prefix { !$0.isNumber && $0 != "-" }.trimmed)
        // Other money is as often written with points between its thousands.
        let isPlain = readings.symbol == nil || readings.symbol == "%"
        let presumed: DecimalMark? =
            isDollars || (isPlain && text.contains(".") && judge?.presumesPoint != false) ? .point : nil
        guard let mark = judge?.mark(in: column, presuming: presumed) ?? (judge == nil ? presumed : nil) else {
            var problem = Problem.twoNumbers(text, point: point, comma: comma)
            if judge == nil { problem.hint = "write one of those" }
            throw TachoError(problem)
        }
        return (mark == .point ? point : comma, readings.symbol)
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
