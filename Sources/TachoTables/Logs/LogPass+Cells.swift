extension LogPass {
    /// Any cell but the usual kind: a series' first, a gap, text, or a number with a unit or a doubtful mark.
    mutating func take(
        _ cell: LogCell, _ field: Record.Field, of record: Record, into target: (slot: Int, position: Int),
        at time: Double,
        in period: Period
    ) throws(DocumentError) {
        if slots[target.slot].series == Slot.unopened { try open(target, for: record) }
        guard case let series = Int(slots[target.slot].series), series >= 0 else { return }
        var outcome: Result<Double, DocumentError>?
        if case .number(let number) = cell {
            outcome = value(of: number, field, of: record, into: target)
        } else if case .word = cell {
            outcome = duration(field, of: record, into: target)
        }
        switch outcome {
        case .success(let value) where period == .current: set.timelines[series].add(value, at: time)
        case .success(let value):
            set.details[series].series.hasNumbersElsewhere = true
            if period == .before { set.details[series].series.earlier?.add(value, at: time) }
        case _ where period != .current: break
        case .failure(let error):
            set.details[series].badCells.addNew(.error, error.diagnostics[0])
            // A number that cannot be settled is still a number, so its series is not one of text.
            if case .number(let number) = cell, number.unit.isEmpty { set.details[series].hasUnreadNumbers = true }
            if table.badRows == .blank { set.timelines[series].addGap(at: time, isBlank: false) }
        case nil:
            if !field.isEmpty { set.details[series].hasNoData = true }
            set.timelines[series].addGap(at: time, isBlank: field.isEmpty)
        }
    }

    private func seriesColumn(_ index: Int) -> SubtablePlan.SeriesColumn? {
        plan.subtables[subtable]?.seriesColumns[index]
    }

    private func declaredUnit(of source: SubtablePlan.SeriesColumn, in record: Record) -> Unit? {
        if let field = source.unitColumn.map({ record[$0] }), record.cell(field).isWord || record.text(field) == "%" {
            return Unit(String(record.text(field).prefix(40)))
        }
        return source.isDuration ? Unit("s") : source.heading.unit
    }

    private mutating func open(_ target: (slot: Int, position: Int), for record: Record) throws(DocumentError) {
        guard let own = plan.subtables[subtable], let source = seriesColumn(target.position) else { return }

        let tags = (own.naming + own.constants).map { (own.profiles[$0].heading.title, record.text(record[$0])) }
        let index = try set.index(
            of: own.name(of: source, in: record, isAlone: plan.hasOneSubtable), occurrence: source.occurrence,
            unit: declaredUnit(of: source, in: record), tags: Dictionary(tags) { first, _ in first },
            at: place(of: source.column, in: record))
        slots[target.slot].series = index.map(Int32.init) ?? Slot.unwanted
        if let index { set.details[index].series.isDated = own.clock.isDated }
    }

    private mutating func value(
        of number: LogCell.Number, _ field: Record.Field, of record: Record, into target: (slot: Int, position: Int)
    )
        -> Result<Double, DocumentError>
    {
        let suffix = record.unit(of: number, in: field)
        let spelling = suffix.isEmpty ? 0 : record.fingerprint(suffix).value
        if slots[target.slot].spelling != spelling {
            if let fault = convert(from: suffix, of: field, in: record, into: target) { return .failure(fault) }
            slots[target.slot].spelling = spelling
            slots[target.slot].takesBareNumbers = suffix.isEmpty && slots[target.slot].times == slots[target.slot].over
        }
        let slot = slots[target.slot]
        let mark = plan.subtables[subtable]?.seriesColumns[target.position].mark
        var doubts = decimals
        let outcome =
            number.value(under: field.spelling == .bareNumber ? .point : mark).map(Result.success)
            ?? doubts.value(of: number, under: mark) {
                (record.text(field), place(of: field.column, in: record))
            }
        decimals = doubts
        guard slot.times != slot.over, case .success(let value) = outcome else { return outcome }
        let converted = value * slot.times / slot.over
        return converted.isFinite ? .success(converted) : .failure(notANumber(field, of: record))
    }

    /// Sets the slot's factors for a unit that differs from its last cell's. A series keeps the unit that it began in.
    private mutating func convert(
        from suffix: Record.Field, of field: Record.Field, in record: Record, into target: (slot: Int, position: Int)
    )
        -> DocumentError?
    {
        guard let source = seriesColumn(target.position) else { return nil }
        let series = Int(slots[target.slot].series)
        var written = declaredUnit(of: source, in: record)
        if !suffix.isEmpty {
            var key = record.fingerprint(suffix)
            key.add(UInt64(subtable * Record.columnLimit + source.column))
            written = units[key] ?? source.heading.unit(inCell: record.withBytes(of: suffix, \.text))
            if units.count < 10_000 { units[key] = written }
            if written == nil { return notANumber(field, of: record) }
        }
        // After bare numbers, K is a thousand.
        let followsBare = written?.base == "" && set.timelines[series].count > 0
        let measure = set.details[series].series.measure ?? (followsBare ? Unit.none : written)
        let own = written ?? (measure?.base == "" ? Unit.none : measure)
        guard own?.base == measure?.base else {
            let message =
                "\(record.text(field).quoted) cannot be converted to the series' unit, \(measure?.symbol.quoted ?? "")"
            return DocumentError(
                at: place(of: field.column, in: record), message, hint: "give each unit a column or a name of its own")
        }
        set.details[series].series.measure = measure
        slots[target.slot].times = own?.factor ?? 1
        slots[target.slot].over = measure?.factor ?? 1
        return nil
    }

    /// A word is a number only in a column of spans such as `01:32:10`.
    private mutating func duration(_ field: Record.Field, of record: Record, into target: (slot: Int, position: Int))
        -> Result<Double, DocumentError>
    {
        guard let source = seriesColumn(target.position) else { return .failure(notANumber(field, of: record)) }
        if source.isPresumed { isSurprised = true }
        guard source.isDuration, let seconds = DurationParser.seconds(record.text(field)) else {
            return .failure(notANumber(field, of: record))
        }
        return .success(seconds)
    }

    private func notANumber(_ field: Record.Field, of record: Record) -> DocumentError {
        let hint: Message =
            "\(setting: .onError, "blank") shows such cells as gaps, and \(setting: .onError, "skip") leaves them out"
        return DocumentError(
            at: place(of: field.column, in: record), "\(record.text(field).quoted) is not a number",
            hint: table.badRows == .fail ? hint : nil)
    }
}
