extension Strip {
    /// The room above the highest bar for its number, in ems.
    static let barHeadroom: CGFloat = 1.3
    /// Numbers that were closer than this, in ems, would read as one.
    private static let numberGap: CGFloat = 0.3

    /// A bar for each day or the like, from zero. Each has its number if all have room, and otherwise the highest has.
    func bars(of trend: Trend) -> Plot? {
        let whole = TimeAxis(of: trend)
        let bars = figures(of: trend, on: whole)
        let numbers = bars.compactMap(\.value)
        let range = min(numbers.min() ?? 0, 0)...max(numbers.max() ?? 0, 0)
        guard
            let scale = try? Scale(
                min: range.lowerBound, max: range.upperBound > range.lowerBound ? range.upperBound : 1)
        else { return nil }
        var field = box
        field.minY += textSize * Self.barHeadroom

        var plot = plot(
            on: whole.holding(bars.map(\.span)), in: box, y: field.heights(from: scale.lower, to: scale.upper))
        let empty = bars.filter { $0.value == nil }.map(\.span)
        addGaps(trend.gaps.filter { gap in empty.contains(where: gap.overlaps) }, to: &plot)
        let placed = bars.compactMap { bar in
            bar.value.map { (value: $0, box: plot.bar(over: bar.span, from: plot.y(0), to: plot.y($0))) }
        }
        plot.addBars(placed.map(\.box), zones: [Plot.Zone(color)])
        addMoments(to: &plot)
        guard gauge.showsReadout, let pitch = bars.first.map({ plot.column($0.span).width }) else { return plot }
        let text = writer(of: numbers, on: scale)
        let writers = pitch < textSize ? [] : [text] + (gauge.face.numbers.format == .plain ? [shortened] : [])
        let tallest = placed.max { abs($0.value) < abs($1.value) }
        let tries = writers.map { write in placed.map { (bar: $0, row: plot.row(write($0.value))) } }
        let labelled =
            tries.first { $0.allSatisfy { $0.row.width <= pitch - textSize * Self.numberGap } }
            ?? tallest.map { [(bar: $0, row: plot.row(text($0.value)))] } ?? []
        for (bar, row) in labelled {
            let x = (bar.box.middle.x - row.width / 2).clamped(box.minX, max(box.maxX - row.width, box.minX))

            plot.add(PlotMark(.text(row, CGPoint(x: x, y: bar.box.minY - textSize * 0.35))))
        }
        return plot
    }

    private func figures(of trend: Trend, on axis: TimeAxis) -> [PeriodFigure] {
        let most = Int(box.width / narrowest)
        // Amounts that are too many for a bar each add up over longer periods instead.
        if let stated = history.figures, stated.periods.count <= most || trend.amounts == nil {
            return PeriodFigure.all(of: stated, atMost: most, in: axis.zone)
        }
        let even = axis.unbroken
        let step = even.barStep(
            width: box.width, narrowest: narrowest * TimeAxis.narrowestBar / TimeAxis.narrowestBucket)
        return PeriodFigure.all(of: trend, by: trend.amounts == nil ? .mean : nil, in: even.periods(of: step))
            .withoutEmptyEnd(of: trend, on: axis)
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
            return { $0 == 0 ? "0" : numbers.durations.write($0 * unit, units: 1) }
        }
        // Small numbers have two digits, and those from 10,000 up are rounded to three.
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
