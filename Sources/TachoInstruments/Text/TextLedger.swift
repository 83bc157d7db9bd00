/// Which of an instrument's texts were offered a place and which found one, so that none is dropped unsaid.
struct TextLedger {
    enum Item: Hashable, Sendable {
        case label, readout, unit, range
        case note(Note.Kind)
        /// A further needle's line in the legend.
        case legend(Int)
        /// The line that counts what the legend has no room for.
        case more

        /// The line of the instrument's own value, which stands before that of the first needle.
        static let ownLegend: Item = .legend(-1)

        var legendIndex: Int? { if case .legend(let index) = self { index } else { nil } }
    }

    private(set) var offered: Set<Item> = []
    private(set) var shown: Set<Item> = []
    /// Whether any text may have been left out or shortened for want of room, be it an item or not. It errs toward
    /// true, so false means that no other layout could show more.
    private(set) var hasLoss: Bool = false

    mutating func noteLoss() { hasLoss = true }

    mutating func offer(_ texts: [GaugeText], where counts: (Item) -> Bool = { _ in true }) {
        for text in texts { for span in text.spans { if let item = span.item, counts(item) { offered.insert(item) } } }
    }

    mutating func show(_ rows: [PlacedRow]) { for placed in rows { shown.formUnion(placed.row.items) } }
    mutating func show(_ item: Item) { shown.insert(item) }

    func warnings(for gauge: GaugeConfiguration) -> [TachoWarning] {
        guard !offered.isSubset(of: shown) else { return [] }
        let missing = offered.subtracting(shown)
        let hint = "shorten it, or draw the instrument larger"
        let written: [(item: Item, key: String)] = [(.label, "label"), (.note(.caption), "caption")]
        var warnings = written.filter { missing.contains($0.item) }.map {
            TachoWarning.note(key: $0.key, "the \($0.key) has no room, so it is left out", hint: hint)
        }
        let unlisted = missing.compactMap(\.legendIndex).filter(gauge.needles.indices.contains)
        guard !unlisted.isEmpty else { return warnings }
        let message = "the legend has no room for \(unlisted.count) of the \(gauge.needles.count) needles"
        let advice = "shorten their labels, draw the instrument larger, or share them among several"
        // One or two needles are told apart by their places, which the description speaks.
        let losesNames = gauge.needles.count > 2 && unlisted.contains { gauge.needles[$0].label != nil }
        warnings.append(
            losesNames
                ? TachoWarning(key: "needles", message, hint: advice) : .note(key: "needles", message, hint: advice))
        return warnings
    }
}
