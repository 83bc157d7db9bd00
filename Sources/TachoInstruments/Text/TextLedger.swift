/// Which of an instrument's texts were offered a place and which found one, so that none is dropped unsaid.
struct TextLedger {
    enum Item: Hashable, Sendable {
        case label, readout, unit, range
        case note(Note.Kind)
        /// A further needle's line in the legend.
        case legend(Int)
        /// The line that counts what the legend has no room for.
        case more
        /// A part's own words, and the key at which it is written.
        case words(String, key: String)

        /// The line of the instrument's own value, which stands before that of the first needle.
        static let ownLegend: Item = .legend(-1)

        var legendIndex: Int? { if case .legend(let index) = self { index } else { nil } }
    }

    private var offered: Set<Item> = []
    private(set) var shown: Set<Item> = []
    /// Those of the shown that end in an ellipsis, and those of the offered that did so to begin with.
    private var elided: Set<Item> = [], givenElided: Set<Item> = []

    /// Whether any text may have been left out or shortened for want of room, be it an item or not. It errs toward
    /// true, so false means that no other layout could show more.
    private(set) var hasLoss: Bool = false

    mutating func noteLoss() { hasLoss = true }

    mutating func offer(_ texts: [GaugeText], where counts: (Item) -> Bool = { _ in true }) {
        for text in texts {
            for span in text.spans {
                guard let item = span.item, counts(item) else { continue }
                offered.insert(item)
                if span.text.endsInEllipsis { givenElided.insert(item) }
            }
        }
    }

    mutating func show(_ rows: [PlacedRow]) {
        for placed in rows {
            shown.formUnion(placed.row.items)
            if let item = placed.row.item, placed.row.words.string.endsInEllipsis { elided.insert(item) }
        }
    }

    mutating func show(_ item: Item) { shown.insert(item) }

    mutating func merge(_ other: TextLedger) {
        offered.formUnion(other.offered)
        shown.formUnion(other.shown)
        elided.formUnion(other.elided)
        givenElided.formUnion(other.givenElided)
        hasLoss = hasLoss || other.hasLoss
    }

    /// A note for each of the parts' own words that is left out or cut.
    var notesOnWords: [TachoWarning] {
        var lost: [(key: String, text: String)] = []
        for case .words(let text, let key) in offered where !isWhole(.words(text, key: key)) {
            lost.append((key, text))
        }
        return lost.sorted(by: <).map { key, text in
            .noRoom(
                for: text.quoted, key: key, isCut: shown.contains(.words(text, key: key)),
                hint: "move it, make it shorter, or draw the instrument larger")
        }
    }

    /// What is to be said of all the texts that are left out or cut.
    ///
    /// `unwanted` are those for which the style has no part at all. `drawn` gives every line in the picture, since a
    /// style may write a text in its own way or as fixed words.
    func warnings(for gauge: GaugeConfiguration, unwanted: Set<Item>, drawn: () -> [String]) -> [TachoWarning] {
        var lost = asked(of: gauge).filter {
            !isWhole($0.item) && (offered.contains($0.item) || !unwanted.contains($0.item))
        }
        if !lost.isEmpty {
            let lines = DrawnLines(drawn())
            lost.removeAll { lines.contain($0.text) }
        }
        let notes = lost.map { item, _ -> TachoWarning in
            let (key, name) = item.description
            guard offered.contains(item) else {
                return .note(
                    key: key, "the style has no place for the \(name) at this size, so it is only spoken",
                    hint: "use another style, or draw the instrument larger")
            }
            return .noRoom(
                for: "the " + name, key: key, isCut: shown.contains(item),
                hint: "shorten it, or draw the instrument larger")
        }
        return notes + notesOnWords + legendWarnings(for: gauge)
    }

    private func isWhole(_ item: Item) -> Bool {
        shown.contains(item) && (elided.isEmpty || !elided.contains(item) || givenElided.contains(item))
    }

    /// What the caller wrote is always asked for. What Tacho words is asked for by a style that has a place for it.
    private func asked(of gauge: GaugeConfiguration) -> [(item: Item, text: String)] {
        var texts: [(item: Item, text: String)] = []
        func ask(_ item: Item, _ text: String?, always: Bool) {
            if let text, !text.isEmpty, always || offered.contains(item) { texts.append((item, text)) }
        }
        ask(.label, gauge.label.text, always: true)
        ask(.readout, gauge.readout, always: gauge.replacement != nil && gauge.gauge.detents == nil)
        ask(.unit, gauge.unit, always: gauge.showsReadout)
        for note in gauge.notes { ask(.note(note.kind), note.text, always: note.kind == .caption) }
        // A legend that was offered a place has a message of its own.
        for (index, needle) in gauge.needles.enumerated() where !offered.contains(.legend(index)) {
            ask(.legend(index), needle.label, always: true)
        }
        return texts
    }

    private func legendWarnings(for gauge: GaugeConfiguration) -> [TachoWarning] {
        let unlisted = gauge.needles.indices.filter { offered.contains(.legend($0)) && !shown.contains(.legend($0)) }
        guard !unlisted.isEmpty else {
            let isCut = gauge.needles.indices.contains { shown.contains(.legend($0)) && !isWhole(.legend($0)) }
            return isCut
                ? [
                    .noRoom(
                        for: "a needle's label", key: "needles", isCut: true,
                        hint: "shorten it, or draw the instrument larger")
                ] : []
        }
        let message = "the legend has no room for \(unlisted.count) of the \(gauge.needles.count) needles"
        let advice = "shorten their labels, draw the instrument larger, or share them among several"
        // One or two needles are told apart by their places, which the description speaks.
        let losesNames = gauge.needles.count > 2 && unlisted.contains { gauge.needles[$0].label != nil }
        return [
            losesNames
                ? TachoWarning(key: "needles", message, hint: advice) : .note(key: "needles", message, hint: advice)
        ]
    }
}

extension TextLedger.Item {
    /// The key that leads to it, and what a message calls it.
    fileprivate var description: (key: String, name: String) {
        switch self {
        case .label: ("label", "label")
        case .readout: ("value", "readout")
        case .unit: ("unit", "unit")
        case .range: ("history", "lowest and highest")
        case .note(.state): ("value", "state")
        case .note(.band): ("bands", "band's name")
        case .note(.change): ("previous", "change")
        case .note(.target): ("target", "target's value")
        case .note(.figure): ("value", "figure's name")
        case .note(.age): ("value", "reading's time")
        case .note(.caption): ("caption", "caption")
        case .legend, .more: ("needles", "legend")
        case .words(_, let key): (key, "text")
        }
    }
}

/// The lines of text in a picture, to be searched.
private struct DrawnLines {
    /// Anything shorter might be found by chance within a word, as "m" is in "Room".
    private static let shortestWithinWords: Int = 4

    private let text: String

    init(_ lines: [String]) { text = lines.joined(separator: " ").lowercased() }

    func contain(_ wanted: String) -> Bool {
        let wanted = wanted.lowercased()
        guard wanted.count < Self.shortestWithinWords else {
            // Text that is wrapped, or bent along a track, is drawn in pieces.
            return text.filter { !$0.isWhitespace }.contains(wanted.filter { !$0.isWhitespace })
        }
        return text.ranges(of: wanted).contains {
            text[..<$0.lowerBound].last?.isLetter != true && text[$0.upperBound...].first?.isLetter != true
        }
    }
}

extension TachoWarning {
    /// `subject` begins the sentence, such as "the label".
    static func noRoom(for subject: String, key: String, isCut: Bool = false, hint: String) -> TachoWarning {
        .note(
            key: key, subject + (isCut ? " has too little room, so it is cut" : " has no room, so it is left out"),
            hint: hint)
    }
}

extension String {
    /// Looks at scalars, which is many times quicker than forming characters.
    fileprivate var endsInEllipsis: Bool { unicodeScalars.last == "…" }
}
