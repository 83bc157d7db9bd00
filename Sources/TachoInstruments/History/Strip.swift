/// Lays out a gauge's history in the form that suits it: a line, bars, the blocks of a state, or arrows.
struct Strip {
    /// A reading that has a dot and a number.
    struct Extreme {
        let sample: Sample
        let isHigh: Bool
    }

    /// The width of the line, and the least of a bucket, in ems.
    static let lineShare: CGFloat = 0.135
    static let bucketShare: CGFloat = TimeAxis.narrowestBucket / GaugeCanvas.legiblePixels
    /// The room beyond each end of the scale for the number of a highest or lowest, in ems.
    static let headroom: CGFloat = 1.25
    /// Where that room would leave the line less height than this, in ems, it takes all and has no numbers.
    private static let lowestNumberedField: CGFloat = 1.5
    /// That of the dot at the latest reading, in ems.
    private static let latestRadius: CGFloat = 0.24
    private static let windNames: [String] = ["wind", "vent", "viento", "wiatr", "風", "风"]

    let gauge: GaugeConfiguration
    let history: History
    let part: PlacedPart
    /// With the time marks' labels.
    let room: Bounds
    let textSize, lineWidth, narrowest: CGFloat
    /// A line may need wider buckets than bars and blocks do.
    let narrowestOfLine: CGFloat

    var theme: Theme { part.theme }
    /// For bars, blocks and arrows.
    var color: Color { part.paint?.chosen(for: theme).tone(in: theme) ?? .accent }
    var box: Bounds {
        Bounds(minX: room.minX, minY: room.minY, maxX: room.maxX, maxY: room.maxY - textSize * Plot.footHeight)
    }

    func plot(as form: Part.Form?) -> Plot? {
        let subject = gauge.summary?.subject ?? gauge.gauge.subject
        let trend = history.trend ?? Trend(pointsOf: history)
        if form == nil, history.figures == nil {
            if subject == .state || subject == .mode { return states(of: trend, isSwitch: subject == .state) }
            if subject == .direction || trend.signal.kind == .direction { return arrows(of: trend) }
        }
        let addsUp = history.figures == nil ? trend.amounts != nil && subject != .rate : !history.sharesScale
        let isOfReadings = gauge.history != nil && !gauge.gauge.addsUp
        if form == .bars || addsUp && (form == nil || !isOfReadings) { return bars(of: trend) }
        return curve(of: gauge.history?.line ?? trend, isArea: form == .area || form == nil && subject == .rate)
    }

    /// One with its time marks.
    func plot(on axis: TimeAxis, in box: Bounds, y: @escaping (Double) -> CGFloat = { _ in 0 }) -> Plot {
        var plot = Plot(axis: axis, box: box, theme: theme, textSize: textSize, y: y)
        plot.ground = part.backdrop
        plot.addTimeMarks(numbers: gauge.face.numbers)
        return plot
    }

    private func curve(of trend: Trend, isArea: Bool) -> Plot {
        let axis = TimeAxis(of: trend)
        let trace = Trace(of: trend, on: axis, width: box.width, narrowest: max(narrowest, narrowestOfLine))
        let scale = gauge.face.scale
        let isOnScale = history.sharesScale && !scale.isCyclic
        let standsOnFoot = isArea && isOnScale && scale.minimum == 0
        let hasNumbers = box.height >= textSize * (2 * Self.headroom + Self.lowestNumberedField)
        let margin = textSize * (hasNumbers ? Self.headroom : Self.latestRadius)
        var field = box
        field.minY += margin
        if !standsOnFoot {
            field.maxY -= margin
        } else if hasNumbers, let low = trace.lowest?.value, low != 0 {
            field = Plot.field(field, withRoomUnder: scale.fraction(of: low), textSize: textSize)
        }
        let own = field.heights(from: trace.lowest?.value ?? 0, to: trace.highest?.value ?? 0)
        var plot = plot(
            on: axis, in: box, y: isOnScale ? { [field] in field.maxY - field.height * scale.fraction(of: $0) } : own)
        addGaps(trace.gaps, to: &plot)
        let limits = isOnScale ? limits : []
        plot.addLines(at: limits)
        var zones = plot.zones(for: part, of: gauge)
        // In grey, black is kept for findings.
        if theme.hatching, part.paint == nil { zones = [Plot.Zone(.muted)] }
        plot.addCurve(trace, zones: zones, width: lineWidth, base: isArea ? (isOnScale ? plot.y(0) : box.maxY) : nil)
        let marked = addFindings(on: trace, of: trend, to: &plot)
        let latest = trace.latest.map(plot.point)
        let radius = textSize * Self.latestRadius
        plot.inked += latest.map { [Bounds(around: [$0]).grown(by: radius)] } ?? []
        var extremes = [(trace.highest, true), (trace.lowest, false)].compactMap { sample, isHigh in
            sample.map { Extreme(sample: $0, isHigh: isHigh) }
        }
        extremes += marked
        var written: Set<Double> = []
        for extreme in extremes where written.insert(extreme.sample.value).inserted {
            let (value, point) = (extreme.sample.value, plot.point(extreme.sample))
            let isMarked = marked.contains { $0.sample.value == value }
            // What stands on zero is seen to do so.
            guard value != 0 || !standsOnFoot || isMarked else { continue }
            plot.addCallout(
                gauge.showsReadout && hasNumbers ? gauge.likeReading(scale.wrapped(value)).unitless : "", at: point,
                isAbove: extreme.isHigh == (!isOnScale || scale.minimum < scale.maximum),
                dot: isMarked ? theme.finding : zones.color(at: point.y), color: isMarked ? theme.finding : .ink)
        }
        if let latest {
            plot.addDot(at: latest, radius: radius, color: gauge.alarm == nil ? .ink : zones.color(at: latest.y))
        }
        if hasNumbers { plot.addNames(of: limits) }
        return plot
    }

    /// The edges of the bands, and the target, whose value is in the small print.
    private var limits: [Plot.Limit] {
        let (face, target) = (gauge.face, gauge.readings(of: .target).compactMap(\.value))
        return Plot.limits(of: face.bands, on: face.scale) {
            face.numbers.exactly($0, unit: nil, on: face.scale).unitless
        }
            + target.map { Plot.Limit(value: $0, name: "", color: .ink, isNamedAbove: true) }
    }

    /// A switch has one lane, for its time on. Other words have a lane each, beside their names.
    private func states(of trend: Trend, isSwitch: Bool) -> Plot {
        var box = box
        let pitch = min(box.height / CGFloat(max(history.words.count, 1)), textSize * 3)
        let fitter = TextFitter(width: box.width * 0.35)
        let names = (isSwitch || pitch < textSize * 0.9 ? [] : history.words).map {
            fitter.fit(TextRow($0, size: textSize, color: .muted, theme: theme), by: [.unchanged]).rows[0]
        }
        box.minX += names.map { $0.width + textSize * 0.4 }.max() ?? 0
        let axis = TimeAxis(of: trend)
        var plot = plot(on: axis, in: box)
        addGaps(axis.visible(trend.gaps, width: box.width, narrowest: narrowest), to: &plot)
        addMoments(to: &plot)
        let blocks = StateBlock.blocks(of: trend, on: axis, width: box.width, narrowest: narrowest)
        guard !isSwitch else {
            let top = box.minY + (box.height * 0.4).clamped(textSize * 1.7, textSize * 2.8)
            plot.addBlocks(
                blocks.filter { $0.state == 1 }, top: top, bottom: box.maxY - min(box.height * 0.14, textSize),
                color: color)
            if let starts = gauge.summary?.starts, gauge.showsReadout {
                let row = TextFitter(width: box.width - textSize * 0.3).fit(plot.row(starts), by: [.unchanged]).rows[0]
                plot.add(row, atBestOf: [CGPoint(x: box.minX + textSize * 0.2, y: top - textSize * 0.6)])
            }
            return plot
        }
        for state in trend.codes.indices {
            let middle = box.middle.y + pitch * (CGFloat(state) - CGFloat(trend.codes.count - 1) / 2)
            let own = blocks.filter { $0.state == state }
            plot.addBlocks(own, top: middle - pitch * 0.36, bottom: middle + pitch * 0.36, color: color)
            guard names.indices.contains(state) else { continue }
            plot.add(PlotMark(.text(names[state], CGPoint(x: room.minX, y: middle + textSize * TextRow.middle))))
        }
        return plot
    }

    /// An arrow for the mean of each stretch. A wind's points the way that it blows, as on a weather map.
    private func arrows(of given: Trend) -> Plot {
        var trend = given
        let scale = gauge.face.scale
        if trend.signal.kind != .direction {
            trend.signal.setKind(.direction)
            trend.signal.cycle = scale.lower..<scale.upper
        }
        let axis = TimeAxis(of: trend)
        var plot = plot(on: axis, in: box)
        addGaps(axis.visible(trend.gaps, width: box.width, narrowest: narrowest), to: &plot)
        addMoments(to: &plot)
        let step = axis.bucketStep(width: box.width, narrowest: max(textSize * 0.9, box.width / 48))
        let periods = axis.periods(of: step).map { $0.clamped(to: trend.period) }
        let pitch = max(step.length, axis.readingStep) / axis.resolution(width: box.width)
        let reach = min(max(pitch * 0.62, textSize * 0.75), textSize * 1.3, box.height * 0.4)
        let turn: Double = gauge.gauge.isNamed(Self.windNames) ? 180 : 0
        var (shafts, heads) = (Path(), Path())
        for (period, summary) in zip(periods, trend.signal.summaries(in: periods)) where summary.mean.isFinite {
            let time =
                trend.signal.isHeld
                ? period.lowerBound + period.length / 2 : (summary.first.time + summary.last.time) / 2
            let angle = Angle.degrees(summary.mean / trend.signal.cycle.length * 360 + turn)
            let side = max(abs(sin(angle.radians)) * reach, textSize * 0.25)
            let x = plot.x(time).clamped(box.minX + side, box.maxX - side)
            let frame = Transform(translationX: x, y: box.middle.y).rotated(by: angle.radians)
            let (neck, wing) = (textSize * 0.55 - reach, textSize * 0.22)
            shafts.addLines(between: [reach, neck].map { CGPoint(x: 0, y: $0).applying(frame) })
            let corners = [CGPoint(x: 0, y: -reach), CGPoint(x: wing, y: neck), CGPoint(x: -wing, y: neck)]
            heads.addPath(Path(polygon: corners), transform: frame)
        }
        plot.stroke(shafts, with: color, width: lineWidth * 0.9)
        plot.fill(heads, with: color)
        return plot
    }
}
