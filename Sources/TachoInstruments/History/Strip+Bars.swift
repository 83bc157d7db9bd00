extension Strip {
    /// A bar for each day or the like, from zero. Each has its number if all have room, and otherwise the highest has.
    func bars(of trend: Trend) -> Plot? {
        let whole = TimeAxis(of: trend)
        let bars = values(of: trend, on: whole)
        let numbers = bars.compactMap(\.value)
        let range = min(numbers.min() ?? 0, 0)...max(numbers.max() ?? 0, 0)
        guard
            let scale = try? Scale(
                min: range.lowerBound, max: range.upperBound > range.lowerBound ? range.upperBound : 1)
        else { return nil }
        var field = box
        field.minY += textSize * 1.3

        var plot = plot(
            on: whole.holding(bars.map(\.span)), in: box, y: field.heights(from: scale.lower, to: scale.upper))
        let empty = bars.filter { $0.value == nil }.map(\.span)
        addGaps(trend.gaps.filter { gap in empty.contains(where: gap.overlaps) }, to: &plot)
        let placed = bars.compactMap { span, value in
            value.map { (value: $0, box: plot.bar(over: span, from: plot.y(0), to: plot.y($0))) }
        }
        plot.addBars(placed.map(\.box), zones: [Plot.Zone(color)])
        addMoments(to: &plot)
        guard gauge.showsReadout, let pitch = bars.first.map({ plot.column($0.span).width }) else { return plot }
        let text = writer(of: numbers, on: scale)
        let writers = pitch < textSize ? [] : [text] + (gauge.face.numbers.format == .plain ? [shortened] : [])
        let tallest = placed.max { abs($0.value) < abs($1.value) }
        let tries = writers.map { write in placed.map { (bar: $0, row: plot.row(write($0.value))) } }
        let labelled =
            tries.first { $0.allSatisfy { $0.row.width <= pitch - textSize * 0.12 } }
            ?? tallest.map { [(bar: $0, row: plot.row(text($0.value)))] } ?? []
        for (bar, row) in labelled {
            let x = (bar.box.middle.x - row.width / 2).clamped(box.minX, max(box.maxX - row.width, box.minX))

            plot.add(PlotMark(.text(row, CGPoint(x: x, y: bar.box.minY - textSize * 0.35))))
        }
        return plot
    }

    private func values(of trend: Trend, on axis: TimeAxis) -> [(span: Range<Double>, value: Double?)] {
        let least = narrowest * TimeAxis.narrowestBar / TimeAxis.narrowestBucket
        if let figures = history.figures,
            CGFloat(figures.periods.count) * narrowest <= box.width || trend.amounts == nil
        {
            let most = Int(box.width / narrowest)
            let size = (figures.periods.count + most - 1) / max(most, 1)
            // Where they are too many for a bar each, a bar is the highest of several.
            return stride(from: 0, to: figures.periods.count, by: max(size, 1)).map { first in
                let some = figures.periods[first...].prefix(size)
                let spans = [some.first, some.last].compactMap { $0?.start.timeIntervalSince1970 }
                    .map { figures.per.period(holding: $0, in: axis.zone) }
                return (spans[0].lowerBound..<spans[1].upperBound, some.compactMap(\.value).max())
            }
        }
        let even = TimeAxis(span: axis.span, timing: axis.timing, zone: axis.zone, readingStep: axis.readingStep)
        let periods = even.periods(of: even.barStep(width: box.width, narrowest: least))
        let values =
            trend.amounts == nil
            ? trend.signal.values(of: .mean, in: periods).map { $0.map(trend.convert) } : trend.amounts(in: periods)
        var bars = zip(periods, values).map { (span: $0, value: $1) }
        // A meter that is read at the very end of a day has counted nothing of the next.
        if bars.count > 1, let last = bars.last, last.span.lowerBound == axis.span.upperBound,
            trend.signal.kind != .amount, last.value ?? 0 == 0
        {
            bars.removeLast()
        }
        return bars
    }

    /// Two digits, like 2.4k.
    private func shortened(_ value: Double) -> String {
        let numbers = NumberStyle(
            symbols: gauge.face.numbers.symbols, prefix: .si, unit: nil, format: .plain, words: gauge.face.words)
        let rounded = DecimalNumber(value).rounded(significant: 2).value
        return numbers.quantity(rounded, unit: nil, power: max(numbers.power(for: rounded), 0), decimals: nil).unitless
    }

    /// Writes `values` with as few digits as compare them.
    private func writer(of values: [Double], on scale: Scale) -> (Double) -> String {
        let numbers = gauge.face.numbers
        guard numbers.format != .duration else {
            let unit = DurationWriter.seconds(in: gauge.statedUnit)
            return {
                $0 == 0
                    ? "0" : DurationWriter(symbols: numbers.symbols, words: numbers.words).write($0 * unit, units: 1)
            }
        }
        let digits = DecimalNumber(max(-scale.lower, scale.upper)).point
        let decimals =
            digits > 4 ? 3 - digits : min(max(2 - digits, 0), values.map { DecimalNumber($0).decimals }.max() ?? 0)
        return { value in
            let rounded = DecimalNumber(value).rounded(decimals: decimals)
            let isPlain = numbers.format == .plain && (1...6).contains(decimals) && value != 0
            return isPlain
                ? numbers.symbols.write(rounded, decimals: decimals) : numbers.tickLabel(rounded.value, on: scale)
        }
    }
}
