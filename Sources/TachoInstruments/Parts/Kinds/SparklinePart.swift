extension Part {
    /// The history, from its lowest at the foot of `box` to its highest at the top.
    public static func sparkline(box: CGRect? = nil, form: Form? = nil, width: CGFloat? = nil) -> Part {
        Part(SparklinePart(box: box, form: form, width: width))
    }
}

/// A history with no words, which fills its box. ``HistoryPart`` is the one that lies on the scale.
struct SparklinePart: BoxedKind {
    var box: CGRect?
    var form: Part.Form?
    var width: CGFloat?

    static let name: String = "sparkline"
    static let summary: String = "The history with no words, stretched to fill its box"
    static let settings: [PartSetting<Self>] = [
        .box(\.box), .form(\.form, among: [.line, .area, .bars]), .width(\.width),
    ]

    var detail: Int { StyleChecker.automaticDetail }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard let gauge = layout.gauge, let history = gauge.history else { return [] }
        let canvas = layout.canvas
        let box = room(for: part, on: canvas)
        guard box.width > 8 * canvas.pixel, box.height > 4 * canvas.pixel else { return [] }
        canvas.obstacles.add(box)
        if form != .line, let figures = amounts(of: gauge.gauge, width: box.width / canvas.pixel) {
            return bars(of: figures, in: box, for: part, of: gauge)
        }
        let stated = part.length(width, or: 1.5)
        // The inset leaves room for the dot at the latest reading.
        let inner = box.grown(by: -min(stated * 1.8, box.height / 4, box.width / 4))
        let trend = history.line
        let axis = TimeAxis(of: trend)
        let narrowest = max(
            form == .bars ? 2 * canvas.pixel : canvas.narrowestLineBucket, box.width / Trace.mostBuckets)
        let trace = Trace(of: trend, on: axis, width: inner.width, narrowest: narrowest)
        guard let lowest = trace.lowest, let highest = trace.highest, let latest = trace.latest else { return [] }
        let scale = gauge.face.scale
        var plot = Plot(
            axis: axis, box: inner, theme: part.theme, textSize: stated * 6,
            y: inner.heights(from: lowest.value, to: highest.value, isLogarithmic: scale.mapping == .logarithmic))
        let zones = plot.zones(for: part, of: gauge)
        guard form != .bars else {
            plot.addBars(bars(of: trace, in: plot, filling: box), zones: zones)
            return plot.marks.map(\.graphic)
        }
        if let target = gauge.targetReading.flatMap(\.value).map(scale.wrapped), history.lowest.fraction != nil {
            let levels = [target, target + (scale.isCyclic ? scale.span : 0)]
            let shown = levels.filter((lowest.value...highest.value).contains).prefix(1)
            plot.addLines(at: shown.map { Plot.Limit(value: $0, name: "", color: .muted, isNamedAbove: true) })
        }
        // Where readings are closer than the line is wide, a thinner one shows more of them.
        let crowding = (box.width / CGFloat(trace.runs.joined().count) / stated).squareRoot().clamped(0.6, 1)
        plot.addCurve(
            trace, zones: zones, width: canvas.visible(stated * crowding, pixels: 0.6),
            base: form == .area ? box.maxY : nil)
        plot.addDot(at: plot.point(latest), radius: stated * 1.7, color: zones.color(at: plot.y(latest.value)))
        return plot.marks.map(\.graphic)
    }

    /// Its box, narrowed on both sides where wide numbers on a dial reach into it.
    private func room(for part: PlacedPart, on canvas: GaugeCanvas) -> Bounds {
        let usual = CGRect(about: .zero, width: 100 * part.measure, height: 28 * part.measure)
        let box = Bounds(box ?? usual).applying(part.transform)
        guard let free = canvas.obstacles.firm.freeSpan(in: box.grown(by: -part.measure), around: box.middle.x),
            case let squeeze = max(free.minX - box.minX, box.maxX - free.maxX), squeeze > part.measure * 1.5
        else { return box }
        return Bounds(box.rect.insetBy(dx: min(squeeze + 2 * part.measure, box.width / 2), dy: 0))
    }

    /// What the gauge adds up in each day or the like, for `width` logical pixels; nil if its readings are to be drawn.
    private func amounts(of gauge: Gauge, width: CGFloat) -> [PeriodFigure]? {
        if gauge.addsUp, let history = gauge.history, let stated = history.figures {
            return PeriodFigure.all(of: stated, atMost: Int(width / TimeAxis.narrowestBucket), in: history.timeZone)
        }
        guard let trend = gauge.meterUse, trend.amounts != nil else { return nil }
        let axis = TimeAxis(of: trend).unbroken
        return PeriodFigure.all(of: trend, by: nil, in: axis.periods(of: axis.barStep(width: width))).withoutEmptyEnd(
            of: trend, on: axis)
    }

    /// What adds up over each day or the like is compared by bars that stand on zero.
    private func bars(of figures: [PeriodFigure], in box: Bounds, for part: PlacedPart, of gauge: GaugeConfiguration)
        -> [Graphic]
    {
        let values = figures.compactMap(\.value) + [0]
        var plot = Plot(
            axis: TimeAxis(span: 0...0, timing: .dates, zone: .gmt).holding(figures.map(\.span)), box: box,
            theme: part.theme,
            textSize: box.height, y: box.heights(from: values.min() ?? 0, to: values.max() ?? 0))
        let bars = figures.compactMap { figure in
            figure.value.map { plot.bar(over: figure.span, from: plot.y(0), to: plot.y($0)) }
        }
        plot.addBars(bars, zones: plot.zones(for: part, of: gauge))
        return plot.marks.map(\.graphic)
    }

    /// Columns side by side, each as tall as the highest of its readings.
    private func bars(of trace: Trace, in plot: Plot, filling box: Bounds) -> [Bounds] {
        let points = Array(trace.runs.joined())
        let places = points.map { plot.axis.fraction(of: $0.time) }
        let steps = zip(places, places.dropFirst()).map { $1 - $0 }.filter { $0 > 0 }.sorted()
        let pitch = box.width / (1 / (steps.isEmpty ? 1 : steps[steps.count / 4]) + 1)
        return zip(places, points).map { place, point in
            let left = box.minX + (box.width - pitch) * place
            return Bounds(minX: left + pitch * 0.1, minY: plot.y(point.high), maxX: left + pitch * 0.9, maxY: box.maxY)
        }
    }
}
