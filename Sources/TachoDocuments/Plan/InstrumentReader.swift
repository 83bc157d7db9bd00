/// Reads the settings that one row or series gives to an ``InstrumentPlan``, and makes a gauge of them.
///
/// The keys that are places on the scale come last, since `target: 80%` may be a share of the range.
struct InstrumentReader {
    private let plan: InstrumentPlan
    private let settings: Settings<InstrumentDraft>
    private let source: any SlotSource
    private let reader: Reader

    init(_ plan: InstrumentPlan, source: any SlotSource, reader: Reader) {
        self.plan = plan
        settings = plan.keys.fill(in: FillContext(source: source, reader: reader, formats: plan.keys))
        self.source = source
        self.reader = reader
    }

    var origin: Origin { Origin(settings, at: plan.place, path: reader.tile?.path ?? [], row: reader.row) }

    /// The gauge, unchecked. Nil if its range could not be read, since checking would only lead to false reports.
    func read() -> Gauge? {
        var draft = plan.prototype
        reader.isKnob = plan.isKnob
        reader.numbers = NumberContext()
        defer { reader.numbers = NumberContext() }

        let before = reader.errorCount
        settings.reportUnknownKeys(with: reader)
        settings.read(plan.rowKeys.figure, into: &draft, with: reader)
        findFormat(of: &draft.gauge, showsTime: source.showsTime(under: draft.figure))
        settings.read(plan.rowKeys.first, into: &draft, with: reader)
        if reader.errorCount > before, hasUnreadRange(draft.gauge) { return nil }
        for found in source.addReadings(to: &draft, settings: settings) {
            reader.report(found.place == nil ? origin.placeOwn(found) : found)
        }
        readPlacesOnScale(into: &draft)
        source.finish(&draft.gauge)
        if let warning = settleUnit(of: &draft.gauge) { reader.report(origin.placeOwn(warning)) }
        return draft.gauge
    }

    /// A cell such as `3 d 4 h` or `36:00:00` makes the numbers durations, unless a format or another unit is set.
    ///
    /// So does a figure that is a time, whose ends and bands may then be written like `40h`.
    private func findFormat(of gauge: inout Gauge, showsTime: Bool) {
        if showsTime {
            reader.numbers.format = .duration
            reader.numbers.secondsPerUnit = DurationWriter.seconds(in: settings["unit"]?.text)
            return
        }
        guard let types = reader.types, let value = settings["value"], types.holdsSpan(value),
            settings["numberformat"] == nil, !plan.isKnob, case let unit = settings["unit"]?.text,
            DurationParser.seconds("1" + (unit ?? "s")) != nil
        else { return }
        gauge.numberFormat = .duration
        reader.numbers.format = .duration
        reader.numbers.secondsPerUnit = DurationWriter.seconds(in: unit)
    }

    private func hasUnreadRange(_ gauge: Gauge) -> Bool {
        func isWritten(_ key: String) -> Bool { settings[key]?.isNull == false }
        return (isWritten("min") && gauge.minimumValue == nil) || (isWritten("max") && gauge.maximumValue == nil)
            || (isWritten("scale") && gauge.scale == .linear && settings["scale"]?.text != "linear")
    }

    /// Beside a unit such as °C, `80%` is a share of the range. With no unit, or one in per cent, it is 80.
    private func readPlacesOnScale(into draft: inout InstrumentDraft) {
        let hasPercent = plan.rowKeys.onScale.contains { settings.unreadValue(of: $0)?.mayHoldPercent == true }
        guard hasPercent, let range = rangeForShares(of: draft) else {
            return settings.read(plan.rowKeys.onScale, into: &draft, with: reader)
        }
        let format = draft.gauge.numberFormat
        let unit = draft.gauge.unit ?? reader.numbers.symbols.first?.symbol
        let isInPercent = reader.numbers.symbols.contains { $0.symbol == "%" } || format == .percent
        let hasOtherUnit = unit.map { !$0.isEmpty && !$0.meansPercent } ?? (format == .duration)
        reader.numbers.range = range
        reader.numbers.percentIsShare = hasOtherUnit && !isInPercent
        settings.read(plan.rowKeys.onScale, into: &draft, with: reader)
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

    /// The scale that shares are taken of. A target or an origin that is no share may widen it.
    private func rangeForShares(of draft: InstrumentDraft) -> Scale? {
        var widened = draft
        let silent = Reader(folder: nil, types: reader.types)
        silent.numbers = reader.numbers
        let places = plan.rowKeys.onScale.filter {
            ["target", "origin"].contains($0.name) && settings[$0.name]?.mayHoldPercent == false
        }
        settings.read(places, into: &widened, with: silent)
        return try? widened.gauge.resolvedScale()
    }

    /// Takes the unit from the numbers unless one is set, and warns if they are not all in one unit.
    private func settleUnit(of gauge: inout Gauge) -> Diagnostic? {
        let symbols = reader.numbers.symbols.filter { !$0.key.hasPrefix("readings.") }
        let own = symbols.first { $0.key == "value" }
        guard let first = own ?? symbols.first else { return nil }
        // A sign is checked only against another sign: 87% may well be shown in "% of plan".
        let statedSign = gauge.unit.flatMap { NumberParser.meanings(of: $0 + "1").symbol ?? ($0 == "%" ? $0 : nil) }
        let stated = NumberParser.isSign(first.symbol) ? statedSign : gauge.unit
        gauge.unit = gauge.unit ?? first.symbol
        let expected = stated ?? first.symbol
        if let odd = symbols.first(where: { !NumberParser.agree($0.symbol, expected) }) {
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
    /// Text outside ASCII counts too, since a percent sign has other forms.
    fileprivate var mayHoldPercent: Bool {
        if let text { return text.utf8.contains { $0 == UInt8(ascii: "%") || $0 > 127 } }
        return children.contains(where: \.mayHoldPercent)
    }
}
