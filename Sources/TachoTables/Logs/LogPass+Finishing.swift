extension LogPass {
    mutating func finish(_ rows: DataRows) throws(DocumentError) -> TableSeries {
        var found = TableSeries(extent: extent, diagnostics: try table.reader().notes)
        var faults = badTimes
        var doubts = missingTimes
        for (index, own) in plan.subtables.enumerated() {
            guard let own else { continue }
            if own.hasNumbers || plan.subtables.count == 1 {
                faults.merge(rows.subtables[index].badRows)
                doubts.merge(rows.subtables[index].doubts)
                found.diagnostics += own.diagnostics
            }
        }
        let account = ColumnAccount(plan)
        found.usedColumns = account.used
        found.ignoredColumns = account.ignored
        // Whoever names the column of readings means to leave the others out.
        if table.columnsByKey["value", default: "value"] == "value", let note = account.note(at: table.input.place) {
            found.diagnostics.append(note)
        }
        if let main = plan.main.flatMap({ plan.subtables[$0] }) {

            found.extent.statedZone = main.statedZone
            found.likelyZone = changes.likelyZone
            found.extent.order =
                main.profiles.indices.contains(main.clock.column) && main.clock.order != .ymd ? main.clock.order : nil
            if rows.isOneObject, main.profiles.contains(where: { $0.heading.title.contains("[9]") }) {
                let hint: Message =
                    "if it holds rows in an array, or parallel arrays, say where with \(setting: .records)"
                found.diagnostics.append(.note(at: table.input.place, "the object is read as one row", hint: hint))
            }
        }
        keepNewestCells()
        set.finish(into: &found, badCells: &faults)
        states.finish(into: &found, badCells: &faults)
        found.diagnostics += [decimals.warning, mergedSensors(headerCount: rows.headerCount), splitSensor()]
            .compactMap { $0 }
        found.diagnostics += [unsetTimes.note, sheetErrors.note, fractions.note, decimals.oddCells.note, changes.note]
            .compactMap { $0 }
        found.diagnostics += faults.all(asErrors: table.badRows == .fail, source: table.input.name)
        found.diagnostics += doubts.all(asErrors: false, source: table.input.name)
        return found
    }

    private func series(of group: Group) -> [Int] {
        slots[group.firstSlot...].prefix(plan.subtables[group.subtable]?.seriesColumns.count ?? 0).map {
            Int($0.series)
        }.filter {
            $0 >= 0
        }
    }

    private mutating func keepNewestCells() {
        let types = plan.subtables.map { own in
            let columns = (own?.kept ?? []) + (own?.seriesColumns.map(\.column) ?? [])
            return ColumnTypes(
                columns.compactMap { own?.profiles[$0] }, of: table, delimiter: decimals.delimiter)
        }
        let names = Array(table.columnsByKey.values) + log.keptColumns
        let kept = plan.subtables.map { own in
            names.compactMap { name in own?.profiles.column(named: name).map { (name, $0) } }
        }
        for group in groups.sorted(by: { $0.newest?.time ?? 0 < $1.newest?.time ?? 0 }) {
            guard let record = group.newest?.record, let own = plan.subtables[group.subtable] else { continue }
            let place = Place(source: table.input.name, line: record.line)
            let cells = kept[group.subtable].map { name, column in
                (name.columnKey, record.node(at: column, titled: own.profiles[column].heading.title, in: place))
            }
            for index in series(of: group) {
                set.details[index].series.cells.merge(cells) { $1 }
                set.details[index].series.types = types[group.subtable]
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
                let clashes = set.writers[index].clashes
                return clashes.areMany || (clashes.startsAgain && headerCount <= 1)
            }
            guard let merged, let own = plan.subtables[group.subtable] else { continue }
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
