extension Gauge {
    /// The gauge as a JSON document that reads back as the same gauge.
    ///
    /// - Throws: For what a document cannot say, such as an icon, `FormatStyle` or unregistered style of your own.
    public func documentText() throws(TachoError) -> String { try DocumentWriter.json(writtenEntries()) }

    fileprivate func writtenEntries() throws(TachoError) -> [(String, Node)] {
        let blank = InstrumentDraft(gauge: isKnob ? .blankKnob : Gauge())
        var entries = try DocumentWriter.entries(
            of: InstrumentDraft(gauge: self), unlike: blank, keys: InstrumentKeys.all)
        if isKnob { entries.append(("type", DocumentWriter.text("knob"))) }
        // A history would otherwise give the value.
        if history != nil, value?.isNaN != false { entries.append(("value", DocumentWriter.null)) }
        return entries
    }
}

extension Knob {
    /// The knob as a JSON document that reads back as the same picture. How it is dragged is not a document's concern.
    public func documentText() throws(TachoError) -> String { try gauge.documentText() }
}

extension Dashboard {
    /// The dashboard as a JSON document that reads back as the same dashboard.
    ///
    /// - Throws: For what a document cannot say, such as an image that came from no file, or a drawing of your own.
    public func documentText() throws(TachoError) -> String {
        let own = try DocumentWriter.entries(of: self, unlike: Dashboard(), keys: DashboardKeys.all)
        let written = try tiles.enumerated().map { index, tile throws(TachoError) in
            do throws(TachoError) { return DocumentWriter.map(try tile.writtenEntries()) } catch {
                throw error.under("tiles[\(index)]")
            }
        }
        return try DocumentWriter.json(
            own + [("type", "dashboard".written()), ("tiles", DocumentWriter.list(written))])
    }
}

extension Tile {
    fileprivate func writtenEntries() throws(TachoError) -> [(String, Node)] {
        let placement = try DocumentWriter.entries(of: self, unlike: .text(""), keys: DashboardKeys.placement)
        let title = label.map { [("label", $0.written())] } ?? []
        switch content {
        case .instrument, .resolved: return try (gauge?.writtenEntries() ?? []) + placement
        case .heading(let text):
            return [("heading", text.written()), ("columns", try columns.written())].filter { !$1.isNull }
                + placement.filter { $0.0 == "pageBreak" }
        case .chart(let chart): return try [("type", "chart".written())] + chart.writtenEntries() + title + placement
        case .table(let table): return try [("type", "table".written())] + table.writtenEntries() + title + placement
        case .signature(let lines):
            return try [("signature", true.written()), ("lines", lines.written())] + title + placement
        case .text(let text): return [("text", text.written())] + title + placement
        case .image(let image):
            return [("image", try image.written()), ("alt", try alt.written())].filter { !$1.isNull } + title
                + placement
        case .alarms:
            return [("alarms", true.written())] + (listsAllAlarms ? [("list", "all".written())] : []) + title
                + placement
        case .pageBreak: return [("pageBreak", startsPage.written())]
        case .drawing: throw TachoError("a document has no way to write a drawing of your own")
        }
    }
}

extension ReportChart {
    fileprivate func writtenEntries() throws(TachoError) -> [(String, Node)] {
        guard figures == nil, lines.allSatisfy({ $0.gauge.history?.trend == nil }) else {
            throw TachoError("a document has no way to write a chart of a log's series without the log")
        }
        let series = try lines.map { line throws(TachoError) in
            let gauge = line.gauge.converted
            let entries = try [
                ("name", (gauge.label ?? "").written()), ("history", (gauge.history ?? []).written()),
                ("color", line.color.written()),
                ("dashes", line.isDashed.written()), ("below", (line.isBelow ? true : nil as Bool?).written()),
                ("stack", (line.isStacked ? nil : false as Bool?).written()),
                ("fill", (line.isFilled ? nil : false as Bool?).written()),
            ]
            return DocumentWriter.map(entries.filter { !$1.isNull })
        }
        let scale = try lines.first?.gauge.converted.writtenEntries().filter {
            ChartKeys.borrowed.contains($0.0.lowercased())
        }
        let own = try [
            ("form", (form?.name).written()), ("caption", caption.written()),
            ("stack", stacking == .shares ? "percent".written() : (isStacked ? true : nil as Bool?).written()),
            ("legend", (legend.isEmpty ? nil : legend.map(\.name)).written()),
        ]
        return [("series", DocumentWriter.list(series))] + (scale ?? []) + own.filter { !$1.isNull }
    }
}

extension ReportTable {
    fileprivate func writtenEntries() throws(TachoError) -> [(String, Node)] {
        let cells = try rows.map { row throws(TachoError) in
            DocumentWriter.list(try row.map { cell throws(TachoError) in try cell.written() })
        }
        let heads = try columns.enumerated().map { index, column throws(TachoError) in
            var entries =
                try column.format?.writtenEntries().filter { TableKeys.numbers.contains($0.0.lowercased()) } ?? []
            if column.showsBars { entries.append(("bar", true.written())) }
            // Only a key for numbers makes a column's cells read back as numbers.
            let hasNumbers = rows.contains {
                if case .number = $0.dropFirst(index).first?.content { true } else { false }
            }
            if entries.isEmpty, hasNumbers { entries = [("numberFormat", "plain".written())] }
            return entries.isEmpty
                ? column.title.written() : DocumentWriter.map([("name", column.title.written())] + entries)
        }
        return [("columns", DocumentWriter.list(heads)), ("rows", DocumentWriter.list(cells))]
    }
}

extension ReportTable.Cell {
    fileprivate func written() throws(TachoError) -> Node {
        switch content {
        case .text(let text): return text.written()
        case .number(let value): return try value.written()
        case .figure: throw TachoError("a document has no way to write a table of a log's figures without the log")
        }
    }
}
