extension LogPass {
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
                let hint: Message =
                    "if it holds rows in an array, or parallel arrays, say where with \(setting: .records)"
                reading.diagnostics.append(.note(at: table.input.place, "the object is read as one row", hint: hint))
            }
        }
        keepNewestCells()
        reading.diagnostics += [decimals.warning, mergedSensors(headerCount: rows.headerCount), splitSensor()]
            .compactMap { $0 }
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

    /// Cells such as `Pump`, `PUMP` and `Pump.` may be one name, typed three ways.
    private func splitSensor() -> Diagnostic? {
        var firsts: [[String]: Series] = [:]
        for series in set.details.lazy.map(\.series) where !series.tags.isEmpty {
            let key = [
                series.name.lowercased().trimmingCharacters(in: [".", ",", ";", ":"]), series.measure?.base ?? "",
                series.place.column ?? "",
            ]
            guard let first = firsts.updateValue(series, forKey: key), first.name != series.name else { continue }
            return Diagnostic(
                isError: false, at: Place(source: series.place.source, line: series.place.line),
                "\(series.name.quoted) and \(first.name.quoted) on line \(first.place.line ?? 0) are read as two series",
                hint: "if they are one, spell them alike")
        }
        return nil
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
                hint: "say which columns tell them apart, like \(setting: .by, columns)")
        }
        return nil
    }
}
