extension LogPass {
    /// Any cell but the usual kind: a series' first, a gap, text, or a number with a unit or a doubtful mark.
    mutating func take(
        _ cell: LogCell, _ field: Record.Field, of record: Record, into target: (slot: Int, reading: Int),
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
        case .success(let value) where period == .current: set.histories[series].add(value, at: time)
        case .success(let value):
            set.details[series].series.hasNumbersElsewhere = true
            if period == .before { set.details[series].series.earlier?.add(value, at: time) }
        case _ where period != .current: break
        case .failure(let error):
            set.details[series].badCells.add(error.diagnostics[0])
            // A number that cannot be settled is still a number, so its series is not one of text.
            if cell.isNumber, field.isPlainNumber(in: record) { set.details[series].hasUnreadNumbers = true }
            if table.badRows == .blank { set.histories[series].addGap(at: time, isBlank: false) }
        case nil:
            if !field.isEmpty { set.details[series].hasNoData = true }
            set.histories[series].addGap(at: time, isBlank: field.isEmpty)
        }
    }

    private func reading(_ index: Int) -> BlockPlan.Reading? { plan.blocks[block]?.readings[index] }

    private func declaredUnit(of reading: BlockPlan.Reading, in record: Record) -> Unit? {
        if let field = reading.unitColumn.map({ record[$0] }), record.cell(field).isWord || record.text(field) == "%" {
            return Unit(String(record.text(field).prefix(40)))
        }
        return reading.isDuration ? Unit("s") : reading.heading.unit
    }

    private mutating func open(_ target: (slot: Int, reading: Int), for record: Record) throws(DocumentError) {
        guard let own = plan.blocks[block], let reading = reading(target.reading) else { return }
        let isAlone = plan.blocks.count { $0?.hasNumbers == true } <= 1
        let tags = (own.naming + own.constants).map { (own.profiles[$0].heading.title, record.text(record[$0])) }
        let index = try set.index(
            of: own.name(of: reading, in: record, isAlone: isAlone), occurrence: reading.occurrence,
            unit: declaredUnit(of: reading, in: record), tags: Dictionary(tags) { first, _ in first },
            at: place(of: reading.column, in: record))
        slots[target.slot].series = index.map(Int32.init) ?? Slot.unwanted
        if let index { set.details[index].series.isDated = own.clock.isDated }
    }

    private mutating func value(
        of number: LogCell.Number, _ field: Record.Field, of record: Record, into target: (slot: Int, reading: Int)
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
        let mark = plan.blocks[block]?.readings[target.reading].mark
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
        from suffix: Record.Field, of field: Record.Field, in record: Record, into target: (slot: Int, reading: Int)
    )
        -> DocumentError?
    {
        guard let reading = reading(target.reading) else { return nil }
        let series = Int(slots[target.slot].series)
        var written = declaredUnit(of: reading, in: record)
        if !suffix.isEmpty {
            var key = record.fingerprint(suffix)
            key.add(UInt64(block * Record.columnLimit + reading.column))
            written = units[key] ?? reading.heading.unit(inCell: record.withBytes(of: suffix, \.text))
            if units.count < 10_000 { units[key] = written }
            if written == nil { return notANumber(field, of: record) }
        }
        // After bare numbers, K is a thousand.
        let followsBare = written?.base == "" && set.histories[series].count > 0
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
    private mutating func duration(_ field: Record.Field, of record: Record, into target: (slot: Int, reading: Int))
        -> Result<Double, DocumentError>
    {
        guard let reading = reading(target.reading) else { return .failure(notANumber(field, of: record)) }
        if reading.isPresumed { isSurprised = true }
        guard reading.isDuration, let seconds = DurationParser.seconds(record.text(field)) else {
            return .failure(notANumber(field, of: record))
        }
        return .success(seconds)
    }

    private func notANumber(_ field: Record.Field, of record: Record) -> DocumentError {
        DocumentError(
            at: place(of: field.column, in: record), "\(record.text(field).quoted) is not a number",
            hint: table.badRows == .fail
                ? "--on-error blank shows such cells as gaps, and --on-error skip leaves them out" : nil)
    }

    mutating func finish(_ rows: LogRows) throws(DocumentError) -> TableReading {
        var reading = TableReading(extent: extent, diagnostics: try table.notes())
        var faults = badTimes
        var doubts = missingTimes
        for (index, own) in plan.blocks.enumerated() {
            guard let own else { continue }
            if own.hasNumbers || plan.blocks.count == 1 {
                faults.add(rows.blocks[index].badRows)
                doubts.add(rows.blocks[index].doubts)
                reading.diagnostics += own.diagnostics
            }
            let used = own.usedColumns
            reading.usedColumns += used.sorted().map { own.profiles[$0].heading.title }
            reading.ignoredColumns += own.profiles.indices.filter { !used.contains($0) }.map {
                own.profiles[$0].heading.title
            }
        }
        if let main = plan.main.flatMap({ plan.blocks[$0] }) {
            reading.extent.isDated = extent.oldest <= extent.newest
            reading.extent.statedZone = main.statedZone
            reading.extent.order =
                main.profiles.indices.contains(main.clock.column) && main.clock.order != .ymd ? main.clock.order : nil
            if rows.isOneObject, main.profiles.contains(where: { $0.heading.title.contains("[9]") }) {
                let hint = "if it holds rows in an array, or parallel arrays, say where with --records"
                reading.diagnostics.append(.note(at: table.input.place, "the object is read as one row", hint: hint))
            }
        }
        keepNewestCells()
        reading.diagnostics += [decimals.warning, mergedSensors(headerCount: rows.headerCount)].compactMap { $0 }
        set.finish(into: &reading, badCells: &faults)
        reading.diagnostics += faults.all(asErrors: table.badRows == .fail, source: table.input.name)
        reading.diagnostics += doubts.all(asErrors: false, source: table.input.name)
        return reading
    }

    private func series(of group: Group) -> [Int] {
        slots[group.firstSlot...].prefix(plan.blocks[group.block]?.readings.count ?? 0).map { Int($0.series) }.filter {
            $0 >= 0
        }
    }

    private mutating func keepNewestCells() {
        let presumesPoint = decimals.delimiter != .semicolon && decimals.delimiter != .tab
        let judges = plan.blocks.map { own in
            let columns = (own?.kept ?? []) + (own?.readings.map(\.column) ?? [])
            let marks = columns.compactMap { own?.profiles[$0] }.map { ($0.heading.title.columnKey, $0.marks) }
            return DecimalJudge(
                stated: table.decimalMark, presumesPoint: presumesPoint, marks: Dictionary(marks) { $0.union($1) })
        }
        let names = Array(table.columnsByKey.values) + log.keptColumns
        let kept = plan.blocks.map { own in
            names.compactMap { name in own?.profiles.column(named: name).map { (name, $0) } }
        }
        for group in groups.sorted(by: { $0.newest?.time ?? 0 < $1.newest?.time ?? 0 }) {
            guard let record = group.newest?.record, let own = plan.blocks[group.block] else { continue }
            let cells = kept[group.block].map { name, column in
                var cell = Node(
                    .text(record.text(record[column])), at: Place(source: table.input.name, line: record.line))
                cell.place.column = own.profiles[column].heading.title
                cell.isBareNumber = record[column].spelling == .bareNumber
                return (name.columnKey, cell)
            }
            for index in series(of: group) {
                set.details[index].series.cells.merge(cells) { $1 }
                set.details[index].series.decimals = judges[group.block]
            }
        }
    }

    /// Two numbers at one time now and then are a clock's doing. Many are two sensors under one name.
    private func mergedSensors(headerCount: Int) -> Diagnostic? {
        for group in groups {
            let merged = series(of: group).first { index in
                let history = set.histories[index]
                return history.clashes * 10 > history.count || (history.startsAgain && headerCount <= 1)
            }
            guard let merged, let own = plan.blocks[group.block] else { continue }
            let series = set.details[merged].series
            let columns =
                own.possibleNames.count > own.naming.count ? own.possibleNames.joined(separator: ",").quoted : "COLUMN"
            return Diagnostic(
                isError: false, at: Place(source: series.place.source),
                "\(series.name.quoted) has several readings at one time, and may be several sensors",
                hint: "say which columns tell them apart, like --by \(columns)")
        }
        return nil
    }
}

extension Record.Field {
    fileprivate func isPlainNumber(in record: Record) -> Bool {
        if case .number(let number) = record.cell(self) { number.unit.isEmpty } else { false }
    }
}
