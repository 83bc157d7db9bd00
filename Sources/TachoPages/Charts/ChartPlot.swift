/// Draws a chart's curves or bars over its scale, its time marks and its limits.
struct ChartPlot {
    /// The room above the scale, for its unit and for the number of a highest point.
    private static let headroom: CGFloat = 15
    /// What the numbers of a scale are expected to take, before the data says what they are.
    private static let usualIndent: CGFloat = 36
    /// Between those numbers and the plot, in ems.
    private static let tickGap: CGFloat = 0.6
    /// That of a band which applies only at some times.
    private static let bandOpacity: Double = 0.16

    let painter: ChartPainter
    let data: ChartData
    let scale: ChartScale
    let room: CGRect
    var plot: Plot
    /// The part of the plot's box that the scale covers.
    private let field: Bounds
    private let ticks: [(fraction: Double, row: TextRow)]
    /// The bands that apply at all times.
    private let steadyBands: [BandSegment]
    /// How many of the plot's marks have been drawn.
    private var drawnCount: Int = 0

    /// Nil after warning that `room` is too small.
    init?(painter: ChartPainter, in room: CGRect) throws(TachoError) {
        let size = ChartPainter.textSize
        let data = ChartData(
            painter.chart, width: max(room.width - Self.usualIndent, 1), isInked: painter.context.surface.isInked)
        let scale = try ChartScale(painter.chart, holding: data.values)
        let height = room.height - Self.headroom - size * Plot.footHeight
        let ticks = (data.values.isEmpty ? [] : scale.ticks(height: height, textSize: size)).map {
            (fraction: $0, row: TextRow($1, size: size, color: .muted, theme: painter.theme))
        }
        let indent = (ticks.map(\.row.width).max() ?? 0) + size * Self.tickGap
        guard height > size, room.width > 2 * indent else {
            painter.context.warn(TachoWarning("the chart has no room to be drawn", hint: "use fewer columns or tiles"))
            return nil
        }
        let top = room.minY + Self.headroom
        let box = Bounds(minX: room.minX + indent, minY: top, maxX: room.maxX, maxY: top + height)
        let values = scale.face.scale
        // What stands on zero has no number, and bars must stand on the foot.
        let low = data.extremes.map { (value: $0.value, place: values.fraction(of: $0.shown)) }.min {
            $0.place < $1.place
        }
        let numbered = low.flatMap { $0.value != 0 && data.bars.isEmpty ? $0.place : nil }
        let field = numbered.map { Plot.field(box, withRoomUnder: $0, textSize: size) } ?? box
        self.field = field
        plot = Plot(axis: data.axis, box: box, theme: painter.theme, textSize: size) {
            field.maxY - field.height * values.fraction(of: $0)
        }
        plot.headroom = size * 1.3
        (self.painter, self.data, self.scale, self.room, self.ticks) = (painter, data, scale, room, ticks)
        steadyBands = scale.gauge.configuration.allBands.inForce { _ in false }.segments
    }

    var theme: Theme { painter.theme }

    mutating func draw() {
        addGrid()
        addCaption()
        plot.addGaps(data.gaps)
        let (limits, timed) = addLimits()
        // The period before lies behind a line. Like any line, it is in front of a stack, which would hide it.
        func isInFront(_ curve: ChartData.Curve) -> Bool {
            painter.chart.isStacked
                ? curve.owner.isEarlier || !painter.isSolid(curve.owner.line) : painter.form == .bars
        }
        for curve in data.curves where !isInFront(curve) { add(curve) }
        let bars = ChartBars(data: data, gauges: painter.gauges, isStacked: painter.chart.isStacked, plot: plot)
        for (owner, boxes) in bars.byOwner {
            let look = painter.look(of: owner)
            plot.addBars(boxes, zones: look.hatching.isEmpty ? zones(of: owner) : [])
            if !look.hatching.isEmpty { fill(boxes.reduce(into: Path()) { $0.addRect($1.rect) }, as: look) }
        }
        for curve in data.curves where isInFront(curve) { add(curve) }
        plot.addLines(at: limits)
        if painter.chart.stacking != .shares { bars.addNumbers(to: &plot) }
        addExtremes()
        plot.addNames(of: limits)
        for (limit, columns) in timed { addName(of: limit, in: columns) }
        plot.draw(from: drawnCount, in: painter.context)
        remark()
    }

    /// A series that is alone has the colours of the bands. Among several, a colour says which one it is.
    func zones(of owner: ChartData.Owner) -> [Plot.Zone] {
        let own = painter.look(of: owner).color
        return theme.hatching ? [Plot.Zone(own)] : bandZones(of: owner, between: own) ?? [Plot.Zone(own)]
    }

    private func bandZones(of owner: ChartData.Owner, between color: Color) -> [Plot.Zone]? {
        guard painter.gauges.count == 1, !owner.isEarlier, steadyBands.count <= Plot.mostZones else { return nil }
        return plot.zones(of: steadyBands, on: scale.face.scale, between: color)
    }

    /// A hatched fill is no mark of a plot, so the marks under it are drawn first.
    private mutating func fill(_ path: Path, as look: SeriesLook) {
        plot.draw(from: drawnCount, in: painter.context)
        drawnCount = plot.marks.count
        look.fill(path, theme: theme, in: painter.context)
    }

    private func height(at fraction: Double) -> CGFloat { field.maxY - field.height * fraction }

    private func across(_ levels: [CGFloat], in box: Bounds) -> Path {
        Path(lines: levels.map { [CGPoint(x: box.minX, y: $0), CGPoint(x: box.maxX, y: $0)] })
    }

    private mutating func addGrid() {
        if painter.gauges.contains(where: { $0.source.history != nil }) {
            plot.addTimeMarks(numbers: scale.face.numbers)
        }
        let (box, size) = (plot.box, plot.textSize)
        let levels = ticks.map { height(at: $0.fraction) }
        plot.stroke(across(levels, in: box), with: plot.gridColor, width: plot.hairline)
        for (tick, y) in zip(ticks, levels) {
            plot.add(
                PlotMark(
                    .text(
                        tick.row,
                        CGPoint(x: box.minX - size * Self.tickGap - tick.row.width, y: y + size * TextRow.middle))))
        }
        if scale.face.scale.lower < 0, scale.face.scale.upper > 0 {
            plot.stroke(across([plot.y(0)], in: box), with: .muted, width: plot.hairline)
        }
    }

    /// Tints each band that applies only at some times. Returns the limits that need a line, and those of the tints.
    private mutating func addLimits() -> (lined: [Plot.Limit], timed: [(Plot.Limit, [Bounds])]) {
        let (bands, values) = (scale.gauge.configuration.allBands, scale.face.scale)
        var lined = Plot.limits(of: steadyBands, on: values, write: scale.label)
        if let target = scale.gauge.source.target, values.state(of: target) == .normal {
            let name = painter.words[.target, ["value": scale.label(target)]]
            lined.append(Plot.Limit(value: target, name: name, color: .ink, isNamedAbove: true))
        }
        let period = plot.axis.span.lowerBound..<plot.axis.span.upperBound.nextUp
        // Days that are narrower than a few points would be a pattern of stripes.
        let showsTimes =
            plot.axis.timing == .dates && period.length < CalendarPeriod.day.usualLength * plot.box.width / 4
        var timed: [(Plot.Limit, [Bounds])] = []
        for schedule in bands.schedules {
            let own = bands.inForce { $0 == schedule }.segments.filter { !steadyBands.contains($0) }
            let limits = Plot.limits(of: own, on: values, write: scale.label)
            if showsTimes {
                let columns = schedule.spans(in: period, zone: plot.axis.zone).map(plot.column)
                tint(own, edges: limits, in: columns)
                timed += limits.map { ($0, columns) }
            } else {
                lined += limits
            }
        }
        return (lined, timed)
    }

    private mutating func tint(_ bands: [BandSegment], edges: [Plot.Limit], in columns: [Bounds]) {
        for band in bands.prefix(Plot.mostZones) {
            let (top, bottom) = (height(at: band.end), height(at: band.start))
            let path = columns.reduce(into: Path()) {
                $0.addRect(Bounds(minX: $1.minX, minY: top, maxX: $1.maxX, maxY: bottom).rect)
            }
            plot.fill(path, with: theme.resolve(band.color).withAlphaComponent(Self.bandOpacity))
        }
        for edge in edges {
            let lines = columns.reduce(into: Path()) { $0.addPath(across([plot.y(edge.value)], in: $1)) }
            plot.stroke(lines, with: edge.color, width: plot.limitWidth)
        }
    }

    private mutating func add(_ curve: ChartData.Curve) {
        let look = painter.look(of: curve.owner)
        guard !painter.isSolid(curve.owner.line) || curve.owner.isEarlier else {
            return fill(area(of: curve), as: look)
        }
        let (zones, width) = (zones(of: curve.owner), painter.lineWidth)
        let isFilled = !painter.chart.isStacked && painter.chart.lines[curve.owner.line].isFilled
        let base = painter.form == .area && isFilled && !curve.owner.isEarlier ? plot.y(0) : nil
        plot.addCurve(curve.trace, zones: zones, width: width, base: base, dashes: look.dashes.map { $0 * width })
        addExcursions(of: curve)
        for point in curve.trace.runs.joined() where curve.hasDots {
            let center = plot.point(Sample(time: point.time, value: point.mean))
            plot.addDot(at: center, radius: width * 1.4, color: zones.color(at: center.y))
        }
    }

    private func area(of curve: ChartData.Curve) -> Path {
        zip(curve.trace.runs, curve.floors ?? []).reduce(into: Path()) { path, part in
            let tops = part.0.map { CGPoint(x: plot.x($0.time), y: plot.y($0.mean)) }
            path.addPath(Path(polygon: tops + zip(tops, part.1).reversed().map { CGPoint(x: $0.x, y: plot.y($1)) }))
        }
    }

    /// A short alarm moves its bucket's mean little, and the pale band alone would be overlooked, so it gets a stroke.
    private mutating func addExcursions(of curve: ChartData.Curve) {
        for zone in bandZones(of: curve.owner, between: .accent) ?? [] where Alarm(role: zone.color.role) != nil {
            let strokes = curve.trace.runs.joined().compactMap { point -> [CGPoint]? in
                let ends = [point.low, point.high].map(plot.y)
                guard ends.count(where: { zone.top < $0 && $0 < zone.bottom }) == 1 else { return nil }
                return ends.map { CGPoint(x: plot.x(point.time), y: $0.clamped(zone.top, zone.bottom)) }
            }
            plot.stroke(Path(lines: strokes), with: zone.color, width: painter.lineWidth)
        }
    }
}
