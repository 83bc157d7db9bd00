/// What a row or a series gives to an instrument.
struct Supply {
    /// Keys that the document's own win over, such as a series' name.
    var under: Node?
    /// Keys that win over the document's, such as a row's cells.
    var over: Node?
    /// Fills the placeholders of an instrument that is one of several from the same keys.
    var filler: Filler?
    /// The scales that it shares with other rows.
    var scales: SharedScales = SharedScales()
    /// False where the page and titles around it are known from another row, or not wanted.
    var needsLayout: Bool = true
    /// Sets what is not written as keys, such as a history, once the unit and the range are read.
    var complete: (inout InstrumentDraft, _ keys: Node) -> Void = { _, _ in }
}

/// Reads a gauge or a knob.
struct InstrumentReader {
    let reader: Reader
    let origin: Origin
    private let kind: Template.Kind
    private let supply: Supply

    /// `own` are the document's keys, and `overrides` the caller's.
    init(_ own: Node, overrides: Node, kind: Template.Kind, supply: Supply, reader: Reader) {
        let filled = supply.filler?.filled(own) ?? own
        var node = (supply.under?.layered(under: filled) ?? filled).layered(under: supply.over)
            .layered(under: supply.filler?.filled(overrides) ?? overrides)
        node.place = own.place
        origin = Origin(node: node, key: reader.tile?.key, row: reader.row)
        self.kind = kind
        self.supply = supply
        self.reader = reader
    }

    /// Nil after reporting what is wrong. `others` are further keys, which the caller reads.
    func resolve(alsoAllowing others: [String]) -> ResolvedGauge? {
        let before = reader.errorCount
        guard var gauge = read(alsoAllowing: others) else { return nil }
        supply.scales.apply(to: &gauge)
        do {
            let resolved = try ResolvedGauge(gauge)
            report(resolved.warnings)
            return reader.errorCount == before ? resolved : nil
        } catch {
            for fault in [error.first] + error.others {
                reader.report(origin.placeOwn(Diagnostic(fault), followsValue: fault.kind == .limitExceeded))
            }
            report(error.warnings)
            return nil
        }
    }

    /// The settings, unchecked. Nil if the range could not be read, since checking would only lead to false reports.
    func read(alsoAllowing others: [String]) -> Gauge? {
        var draft = InstrumentDraft()
        if kind == .knob { draft.gauge = .blankKnob }
        reader.numbers = NumberContext()
        defer { reader.numbers = NumberContext() }
        let node = origin.node
        let isMark = { KeyIndex.traits(of: $0).contains(.onScale) }
        let isRead = reader.read(
            node.keeping { !isMark($0) }, into: &draft, keys: InstrumentKeys.all, alsoAllowing: others)
        if !isRead, hasUnreadRange(draft.gauge) { return nil }
        supply.complete(&draft, node)
        if node["value"] == nil, draft.gauge.value == nil, supply.under == nil, let history = draft.gauge.history {
            draft.gauge.value = (draft.reduction ?? .last).apply(to: history.inOrder.compactMap(\.value))
            draft.gauge.show(draft.reduction ?? .last, count: history.points.count { $0.value != nil })
        }
        if case let marks = node.keeping(isMark), marks.entries?.isEmpty == false { read(marks, into: &draft) }
        if let warning = settleUnit(of: &draft.gauge) { reader.report(origin.placeOwn(warning)) }
        return draft.gauge
    }

    private func report(_ warnings: [TachoWarning]) {
        for warning in warnings { reader.report(origin.placeOwn(Diagnostic(warning))) }
    }

    private func hasUnreadRange(_ gauge: Gauge) -> Bool {
        func isWritten(_ key: String) -> Bool { origin.node[key]?.isNull == false }
        return (isWritten("min") && gauge.minimumValue == nil) || (isWritten("max") && gauge.maximumValue == nil)
            || (isWritten("scale") && gauge.scale == .linear && origin.node["scale"]?.text != "linear")
    }

    /// Reads the places on the scale, of which a percentage may be a share.
    private func read(_ marks: Node, into draft: inout InstrumentDraft) {
        let gauge = draft.gauge
        let unit = gauge.unit ?? reader.numbers.symbols.first?.symbol
        let isInPercent = reader.numbers.symbols.contains { $0.symbol == "%" } || gauge.numberFormat == .percent
        let hasOtherUnit = unit.map { !$0.isEmpty && !$0.meansPercent } ?? (gauge.numberFormat == .duration)
        let range = marks.mentionsPercent ? scale(of: draft, holding: marks) : nil
        reader.numbers.range = range
        reader.numbers.percentIsShare = hasOtherUnit && !isInPercent
        reader.read(marks, into: &draft, keys: InstrumentKeys.all)
        guard let range else { return }
        if reader.numbers.hasShares {
            draft.gauge.minimumValue = range.minimum
            draft.gauge.maximumValue = range.maximum
        }
        guard unit == nil, !isInPercent, range.minimum != 0 || range.maximum != 100,
            let key = reader.numbers.symbols.first(where: { $0.symbol == "%" })?.key
        else { return }
        let note = Diagnostic.note(
            at: nil, key: key, "with no unit, a number like 80% is 80, and makes % the unit",
            hint: "for a share of the scale, write 80% of range; for percentages, write 80 and give the unit %")
        reader.report(origin.placeOwn(note))
    }

    /// The scale that shares are taken of, which a target or an origin that is no share may widen.
    private func scale(of draft: InstrumentDraft, holding marks: Node) -> Scale? {
        var widened = draft
        let places = marks.keeping { ["target", "origin"].contains($0) && marks[$0]?.mentionsPercent == false }
        let silent = Reader(folder: nil, decimals: reader.decimals)
        silent.numbers = reader.numbers
        silent.read(places, into: &widened, keys: InstrumentKeys.all)
        return try? widened.gauge.resolvedScale()
    }

    /// Takes the unit from the numbers' signs unless one is set, and warns if they are not all in one unit.
    private func settleUnit(of gauge: inout Gauge) -> Diagnostic? {
        let symbols = reader.numbers.symbols.filter { !$0.key.hasPrefix("readings.") }
        let own = symbols.first { $0.key == "value" }
        guard let first = own ?? symbols.first else { return nil }
        let stated = gauge.unit.flatMap { NumberParser.readings(of: $0 + "1").symbol ?? ($0 == "%" ? $0 : nil) }
        gauge.unit = gauge.unit ?? first.symbol
        let expected = stated ?? first.symbol
        // US$ and $ agree.
        if let odd = symbols.first(where: { $0.symbol.last != expected.last }) {
            return Diagnostic(
                isError: false, at: nil, key: odd.key, "the number is in \(odd.symbol), but is shown in \(expected)",
                hint: "nothing is converted, so write every number in one unit")
        }
        guard own == nil, first.symbol == "%", let value = gauge.value, value != 0, abs(value) < 1 else { return nil }
        return Diagnostic(
            isError: false, at: nil, key: "value",
            "\(value.typed) is read as \(value.typed)%, since \(first.key) is in %", hint: "write it with a % sign too")
    }
}

extension String {
    fileprivate var meansPercent: Bool { contains("%") || ["percent", "per cent", "pct"].contains(lowercased()) }
}

extension Node {
    fileprivate var mentionsPercent: Bool {
        if let text { return text.utf8.contains { $0 == UInt8(ascii: "%") || $0 > 127 } }
        return (items ?? entries?.map(\.value) ?? []).contains(where: \.mentionsPercent)
    }
}

extension Gauge {
    /// Suits the gauge to a value that is `reduction` of `count` readings, and says so unless it is the last of them.
    mutating func show(_ reduction: Reduction, count: Int, previousCount: Int = 0) {
        guard reduction != .last else { return }
        figure = reduction.name
        switch reduction {
        case .count:
            history = nil
            unit = nil
            numberFormat = .plain
            times = 1
            plus = 0
        case .sum, .change:
            history?.sharesScale = false
            // Converting adds `plus` once, where a sum needs it for each reading and a difference not at all.
            func offset(_ count: Int) -> Double {
                times == 0 ? 0 : plus / times * Double(reduction == .sum ? count - 1 : -1)
            }
            value = value.map { $0 + offset(count) }
            if previousCount > 0 { previous = previous.map { $0 + offset(previousCount) } }
        default: break
        }
    }
}
