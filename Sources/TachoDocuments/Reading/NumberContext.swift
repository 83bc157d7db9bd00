/// What the numbers of one instrument mean, which depends on its format, unit and range.
struct NumberContext {
    var format: NumberFormat = .plain
    /// For durations, the seconds that a 1 stands for.
    var secondsPerUnit: Double = 1
    /// While places on the scale are read, the scale that they may be shares of.
    var range: Scale?
    /// Whether a bare percentage is such a share, as it is beside another unit.
    var percentIsShare: Bool = false
    /// Whether any number was read as one.
    var hasShares: Bool = false
    /// The percent and currency signs that numbers came with, each under the key that holds it.
    var symbols: [(key: String, symbol: String)] = []
}

extension Reader {
    private static let shareSuffix: String = "of range"

    /// The number that the text of `node` stands for in the instrument that is being read.
    func number(_ node: Node) throws(TachoError) -> Double {
        let text = node.text ?? ""
        // A number in a style is a length, whatever sign it carries.
        let isInStyle = path.first?.foldedKey == "style"
        if numbers.format == .duration, !isInStyle, NumberParser.meanings(of: text).point == nil,
            let (seconds, note) = types?.span(in: node) ?? DurationParser.seconds(text).map({ ($0, nil) })
        {
            if let note { report(note) }
            return seconds / numbers.secondsPerUnit
        }
        let saysShare = numbers.range != nil && text.utf8.count > 9 && text.lowercased().hasSuffix(Self.shareSuffix)
        let bare = saysShare ? node.with(text: text.dropLast(Self.shareSuffix.count)) : node
        guard let number = try NumberParser.parse(bare, types: types), !saysShare || number.symbol == "%" else {
            throw TachoError(
                "expected a number, not \(text.quoted)", hint: saysShare ? "write it like 80% of range" : nil)
        }
        guard let symbol = number.symbol, !isInStyle else { return number.value }
        if symbol == "%", let range = numbers.range, saysShare || numbers.percentIsShare {
            numbers.hasShares = true
            return range.value(atPercent: number.value, isLength: path.last?.foldedKey == "step")
        }
        if symbol == "%", numbers.format == .percent { return Double("\(number.value)e-2") ?? number.value / 100 }
        numbers.symbols.append((PathStep.write(path), symbol))
        return number.value
    }
}
