extension ChartPlot {
    private var words: Words { painter.words }

    /// Says above the scale what its numbers are, or in the middle that there are none.
    mutating func addCaption() {
        func row(_ text: String) -> TextRow { TextRow(text, size: plot.textSize, color: .muted, theme: theme) }
        let parts = ([scale.unit, painter.chart.caption?.withoutControls] + figureNames).compactMap { $0 }.filter {
            !$0.isEmpty
        }
        let text = TextFitter(width: room.width).fit(
            row(parts.joined(separator: words[.listSeparator])), by: [.unchanged])
        plot.add(text.rows[0], at: CGPoint(x: room.minX, y: room.minY + plot.textSize * 0.8))
        if text.isCut { painter.context.warn(.note("the line that says what the chart shows is too long, and is cut")) }
        guard data.values.isEmpty else { return }
        let empty = row(words[.noData])
        plot.add(empty, at: CGPoint(x: plot.box.rect.midX - empty.width / 2, y: plot.box.rect.midY))
    }

    /// The true highest and lowest of all have a dot and a number.
    mutating func addExtremes() {
        let samples = data.extremes
        guard let top = samples.max(by: { $0.shown < $1.shown }), let bottom = samples.min(by: { $0.shown < $1.shown })
        else { return }
        let rises = plot.y(top.shown) <= plot.y(bottom.shown)
        for (extreme, isTop) in [(top, true), (bottom, false)].prefix(top.shown == bottom.shown ? 1 : 2) {
            let point = plot.point(Sample(time: extreme.time, value: extreme.shown))
            // What stands on zero is seen to do so.
            guard extreme.value != 0 || (point.y < plot.box.maxY && painter.form != .area) else { continue }
            plot.addCallout(
                painter.gauges[extreme.owner.line].numbers([extreme.value])[0], at: point, isAbove: isTop == rises,
                dot: zones(of: extreme.owner).color(at: point.y))
        }
    }

    /// Names a limit that applies only at some times, in one of their `columns` and on its band's side.
    mutating func addName(of limit: Plot.Limit, in columns: [Bounds]) {
        let row = plot.row(limit.name, color: limit.color)
        let level = plot.y(limit.value)
        let (above, below) = (level - plot.textSize * 0.4, level + plot.textSize * 1.1)
        let (first, last) = (plot.box.minX, max(plot.box.maxX - row.width, plot.box.minX))
        let starts = columns.prefix(40).map { ($0.rect.midX - row.width / 2).clamped(first, last) }
        let baselines = limit.isNamedAbove ? [above, below] : [below, above]
        plot.add(row, atBestOf: baselines.flatMap { y in starts.map { CGPoint(x: $0, y: y) } })
    }

    /// Says what the drawing could not show as it was asked to.
    func remark() {
        let context = painter.context
        let values = scale.face.scale
        if scale.units.count > 1 {
            let units = scale.units.prefix(5).map { $0.isEmpty ? "none" : $0.quoted }.joined(separator: ", ")
            context.warn(
                TachoWarning(
                    key: "series", "series with different units share one scale: \(units)",
                    hint: "give each unit a chart of its own"))
        }
        if let beyond = data.values.prefix(2).first(where: { values.state(of: values.wrapped($0)) != .normal }) {
            context.warn(
                .note(
                    "the chart reaches \(beyond.rounded(digits: 6).typed), which is drawn at the end of its scale",
                    hint: "widen min or max"))
        }
        if data.periods.isEmpty, let figure = painter.gauges.lazy.compactMap(\.source.figure).first {
            context.warn(
                .note(
                    key: "reduce", "the readings are drawn, and not their \(figure.name)",
                    hint: "add per, like per: day"))
        }
        if painter.chart.drawnLines.count < painter.chart.lines.count {
            context.warn(.note(key: "stack", "a series that is apart from a stack of shares is only in the legend"))
        }
        if data.isThinned {
            context.warn(
                .note(key: "per", "the periods are too many for a bar each, so a bar is the highest of several"))
        }
        let drawn = data.curves.filter { !$0.trace.runs.isEmpty }.map(\.owner) + data.bars.map(\.owner)
        if painter.chart.comparesPeriods, !drawn.contains(where: \.isEarlier) {
            context.warn(
                .note(
                    key: "compare", "there is nothing to compare with",
                    hint: "choose a period, and give a log that holds the one before it"))
        }
    }

    /// What the points or bars are, like "total per day", unless they are the readings themselves.
    private var figureNames: [String] {
        let known = painter.gauges.filter { $0.source.history != nil }
        guard let first = data.periods.first else {
            guard let length = data.bucketLength else { return [] }
            let band = painter.chart.isStacked ? [] : [words[.between, ["from": words.lowest, "to": words.highest]]]
            return [name(words[.meanFigure], per: nil, length: length)] + band
        }
        let stated = known.lazy.compactMap(\.source.history?.figures?.per).first
        let names = Set(known.map { $0.source.figureName(in: words) ?? words[.meanFigure] })
        return names.sorted().map { name($0, per: stated, length: first.length) }
    }

    private func name(_ figure: String, per stated: CalendarPeriod?, length: Double) -> String {
        guard plot.axis.timing != .order else { return figure }
        // A day may have 23 hours, and a month 28 days.
        let period = stated ?? CalendarPeriod.all.first { abs(length / $0.usualLength - 1) < 0.1 }
        let duration = scale.gauge.duration(length, in: words)
        return words[
            period.flatMap { Phrase(rawValue: "per" + $0.name.capitalized) } ?? .perDuration,
            ["figure": figure, "duration": duration]]
    }
}
