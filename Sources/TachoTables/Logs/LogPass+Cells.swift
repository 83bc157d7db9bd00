extension LogPass {
    /// Any cell but the usual kind: a series' first, a gap, text, or a number with a unit or a doubtful mark.
    ///
    /// A bad cell is reported only if it `isCurrent`, and so in the period that the log is cut to.
    mutating func take(
        _ cell: LogCell, _ field: Record.Field, of record: Record, into target: (slot: Int, position: Int),
        at time: Double,
        isCurrent: Bool
    ) throws(DocumentError) {
        if slots[target.slot].series == Slot.unopened { try open(target, for: record) }
        guard case let series = Int(slots[target.slot].series), series >= 0 else { return }
        var outcome: Result<Double, DocumentError>?
        switch cell {
        case .number(let number):
            let span = number.unit.isEmpty ? nil : seconds(in: field, of: record, at: target.position)
            outcome = span.map(Result.success) ?? value(of: number, field, of: record, into: target)
        case .word:
            if seriesColumn(target.position)?.isPresumed == true { isSurprised = true }
            outcome =
                seconds(in: field, of: record, at: target.position).map(Result.success)
                ?? .failure(notANumber(field, of: record))
        case .noData where record.withBytes(of: field, Vocabulary.isSheetError):
            let place = place(of: field.column, in: record)
            sheetErrors.add(.sheetError(record.text(field), at: place))
        case .noData, .blank: break
        }
        if !cell.isNumber { set.addToState(series, field, of: record, at: time) }
        switch outcome {
        case .success(let value): set.writers[series].add(value, at: time)
        case .failure(let error):
            if table.badRows == .blank { set.writers[series].add(Sample.noData, at: time) }
            guard isCurrent else { return }
            set.details[series].badCells.addNew(.error, error.diagnostics[0])
            // A number that cannot be settled is still a number, so its series is not one of text.
            if case .number(let number) = cell, number.unit.isEmpty { set.details[series].hasUnreadNumbers = true }
        case nil: set.writers[series].add(field.isEmpty ? Sample.blank : Sample.noData, at: time)
        }
    }

    /// A cell of a column that has shown only words.
    mutating func takeWord(_ field: Record.Field, of record: Record, into slot: Int, at time: Double) {
        if slots[slot].series == Slot.unopened, let own = plan.subtables[subtable] {
            let heading = own.profiles[field.column].heading
            var name = own.name(of: .init(column: field.column, heading: heading), in: record, isAlone: false)
            // A heading such as "state" is left out of a name, but here the sensor's readings have that name.
            if heading.isGeneric, !own.naming.isEmpty { name += " " + heading.name }
            let index = try? states.index(
                of: name, unit: nil, tags: tags(of: record), at: place(of: field.column, in: record))
            slots[slot].series = index.map(Int32.init) ?? Slot.unwanted
            if let index { states.details[index].draft.takeClock(of: own) }
        }
        if slots[slot].series >= 0 { states.addToState(Int(slots[slot].series), field, of: record, at: time) }
    }

    private func tags(of record: Record) -> [String: String] {
        guard let own = plan.subtables[subtable] else { return [:] }
        let tags = (own.naming + own.constants).map { (own.profiles[$0].heading.title, record.text(record[$0])) }
        return Dictionary(tags) { first, _ in first }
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

        let index = try set.index(
            of: own.name(of: source, in: record, isAlone: plan.hasOneSubtable), occurrence: source.occurrence,
            unit: declaredUnit(of: source, in: record), tags: tags(of: record), at: place(of: source.column, in: record)
        )
        slots[target.slot].series = index.map(Int32.init) ?? Slot.unwanted
        guard let index else { return }
        set.details[index].draft.takeClock(of: own)
        set.details[index].series.remarks = source.heading.remarks
        set.details[index].series.isDuration = source.isDuration
        set.details[index].series.standsForRow =
            own.clock.kind == .rowOrder && !own.naming.isEmpty && source.heading.isGeneric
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
            slots[target.slot].usualPercent = suffix.isEmpty ? usualPercent(of: target, in: record) : nil
            slots[target.slot].takesBareNumbers =
                suffix.isEmpty && slots[target.slot].times == slots[target.slot].over
                && slots[target.slot].usualPercent == nil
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
        if let usual = slot.usualPercent, case .success(let value) = outcome {
            return .success(percent(value, beside: usual, at: place(of: field.column, in: record)))
        }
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
            // A workbook's format may spell the title's unit another way, as `€` does `EUR`.
            if field.spelling == .bareNumber, let declared = declaredUnit(of: source, in: record),
                declared.base != written?.base
            {
                written = declared
            }
        }
        // After bare numbers, K is a thousand.
        let followsBare =
            written?.base == "" && set.details[series].series.measure == nil && set.writers[series].hasReadings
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

    /// Nil unless the cell is a span, such as `01:32:10` or `3 d 4 h`, in a column of them.
    private func seconds(in field: Record.Field, of record: Record, at position: Int) -> Double? {
        plan.subtables[subtable]?.seriesColumns[position].spans.flatMap {
            DurationParser.seconds(record.text(field), format: $0.format)
        }
    }

    /// If most cells of a series end in %, their usual size.
    private func usualPercent(of target: (slot: Int, position: Int), in record: Record) -> Double? {
        guard let own = plan.subtables[subtable], let source = seriesColumn(target.position),
            case let profile = own.profiles[source.column], profile.percents > 0,
            declaredUnit(of: source, in: record) == nil
        else { return nil }
        let isInPercent =
            own.naming.isEmpty
            ? profile.percents * 2 >= profile.numbers : set.details[Int(slots[target.slot].series)].series.unit == "%"
        return isInPercent ? profile.usualPercent : nil
    }

    /// A spreadsheet holds 83% as 0.83, which is what a cell shows once it has lost its format.
    private mutating func percent(_ value: Double, beside usual: Double, at place: Place) -> Double {
        guard value != 0, abs(value) < usual / 10, abs(value) <= max(1.5, usual / 50) else { return value }
        let percent = Double("\(value)e2") ?? value * 100
        fractions.add(.note(at: place, "\(value.typed) stands among per cents, and is read as \(percent.typed)%"))
        return percent
    }

    private func notANumber(_ field: Record.Field, of record: Record) -> DocumentError {
        let hint: Message =
            "\(setting: .onError, "blank") shows such cells as gaps, and \(setting: .onError, "skip") leaves them out"
        return DocumentError(
            at: place(of: field.column, in: record), "\(record.text(field).quoted) is not a number",
            hint: table.badRows == .fail ? hint : nil)
    }
}

extension SeriesDraft {
    fileprivate mutating func takeClock(of subtable: SubtablePlan) {
        timing = subtable.timing
        isHeld = subtable.isHeld
    }
}
