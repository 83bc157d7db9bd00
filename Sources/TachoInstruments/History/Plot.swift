/// A drawing of history in a box. Each call adds marks over those before, and its words keep clear of them.
package struct Plot {
    /// A level strip of the plot in which a series has one colour.
    package struct Zone: Sendable {
        package let top, bottom: CGFloat
        package let color: Color

        /// By default it is the whole plot.
        package init(_ color: Color, top: CGFloat = -.infinity, bottom: CGFloat = .infinity) {
            (self.color, self.top, self.bottom) = (color, top, bottom)
        }
    }

    /// The height of the labels under the box, in ems.
    package static let footHeight: CGFloat = 1.45
    /// How far a time mark reaches under the box, in ems.
    static let tickLength: CGFloat = 0.28
    /// A gap that is narrower, in ems, only breaks the line.
    static let narrowestHatching: CGFloat = 0.6

    package let axis: TimeAxis
    /// The axis runs from its left to its right. Grid lines, tints and words keep within it.
    package let box: Bounds
    package let theme: Theme
    /// The size of its words. Its hairlines and dots are in proportion.
    package let textSize: CGFloat
    /// The colour that it lies on.
    package var ground: Color = .card
    /// How far above the box its words may reach.
    package var headroom: CGFloat = 0
    /// The height at which a value is drawn.
    package let y: (Double) -> CGFloat

    /// In the order of painting.
    package private(set) var marks: [PlotMark] = []
    /// What words had better not cover, and the words, which they must not.
    var inked: [Bounds] = [], worded: [Bounds] = []

    package init(axis: TimeAxis, box: Bounds, theme: Theme, textSize: CGFloat, y: @escaping (Double) -> CGFloat) {
        self.axis = axis
        self.box = box
        self.theme = theme
        self.textSize = textSize
        self.y = y
    }

    package var hairline: CGFloat { textSize * 0.055 }

    /// The width of the line at a limit.
    package var limitWidth: CGFloat { hairline * 1.7 }
    package var gridColor: Color { theme.hatching ? pale(.muted, 0.28) : pale(.track, 0.49) }

    /// Those of the area under a line, and of the band from its lowest to its highest.
    package static func opacities(in theme: Theme) -> (area: Double, band: Double) {
        theme.isDark ? (0.2, 0.42) : (0.13, 0.33)
    }

    package func x(_ time: Double) -> CGFloat { box.minX + box.width * axis.fraction(of: time) }

    package func point(_ sample: Sample) -> CGPoint { CGPoint(x: x(sample.time), y: y(sample.value)) }

    /// Draws its marks from the one at `start`.
    package func draw(from start: Int = 0, in context: DrawingContext) {
        for mark in marks[start...] { mark.draw(theme: theme, in: context) }
    }

    package mutating func add(_ mark: PlotMark) { marks.append(mark) }

    package mutating func fill(_ path: Path, with color: Color) {
        if !path.isEmpty { add(PlotMark(.area(path, color))) }
    }

    package mutating func stroke(_ path: Path, with color: Color, width: CGFloat, cap: LineCap = .butt) {
        if !path.isEmpty { add(PlotMark(.lines(path, color, width: width, cap: cap))) }
    }

    /// Tinted weekends, a line at each time mark, the foot, and the marks' labels under that.
    package mutating func addTimeMarks(numbers: NumberStyle) {
        let marks = TimeMarks.of(axis, width: box.width, textSize: textSize, theme: theme, numbers: numbers)
        let weekends = axis.weekends(width: box.width / textSize * GaugeCanvas.legiblePixels)
        fill(
            weekends.reduce(into: Path()) { $0.addRect(column($1).rect) }, with: pale(.track, theme.isDark ? 0.2 : 0.24)
        )

        func lines(from top: CGFloat, to bottom: CGFloat) -> Path {
            Path(lines: marks.ticks.map { [CGPoint(x: box.minX + $0, y: top), CGPoint(x: box.minX + $0, y: bottom)] })
        }
        stroke(
            lines(from: box.minY, to: box.maxY), with: gridColor,
            width: hairline)
        stroke(
            lines(from: box.maxY, to: box.maxY + textSize * Self.tickLength), with: theme.hatching ? .muted : .track,
            width: hairline)
        let foot = axis.runs.map { run in [run.lowerBound, run.upperBound].map { CGPoint(x: x($0), y: box.maxY) } }
        stroke(Path(lines: foot), with: theme.hatching ? .muted : .track, width: hairline * 1.4)
        addPauses()
        for label in marks.labels {
            add(PlotMark(.text(label.row, CGPoint(x: box.minX + label.x, y: box.maxY + textSize * 1.2))))
        }
    }

    /// Hatches those of `gaps` that are long.
    package mutating func addGaps(_ gaps: [Range<Double>], color: Color = .track) {
        var path = Path()
        for gap in gaps.map(column) where gap.width >= textSize * Self.narrowestHatching {
            inked.append(gap)
            let pitch = (gap.width / 12).clamped(textSize * 0.45, textSize * 0.9)

            for top in stride(from: gap.minX + pitch, to: gap.maxX + gap.height, by: max(pitch, box.width / 400)) {
                let ends = [min(top, gap.maxX), max(top - gap.height, gap.minX)]
                path.addLines(between: ends.map { CGPoint(x: $0, y: gap.minY + top - $0) })
            }
        }
        stroke(path, with: color, width: hairline * 1.2)
    }

    /// The pale band from lowest to highest, and the mean as a line. With `base`, the area down to that is tinted.
    package mutating func addCurve(
        _ trace: Trace, zones: [Zone], width: CGFloat, base: CGFloat? = nil, dashes: [CGFloat] = []
    ) {
        var (area, band, line, dots) = (Path(), Path(), Path(), Path())
        for run in trace.runs {
            let places = run.map { x($0.time) }
            func points(_ value: (Trace.Point) -> Double) -> [CGPoint] {
                zip(places, run).map { CGPoint(x: $0, y: y(value($1))) }
            }
            let (means, lows, highs) = (points(\.mean), points(\.low), points(\.high))
            inked += run.indices.map { Bounds(around: [lows[$0], highs[$0], means[max($0 - 1, 0)]]) }
            guard let start = places.first, let end = places.last, end > start else {
                dots.addPath(Path(circleAt: means[0], radius: width * 0.9))
                band.addRect(Bounds(around: lows + highs).rect.insetBy(dx: -width / 2, dy: 0))
                continue
            }
            line.addLines(between: means)
            if lows != highs { band.addPath(Path(polygon: highs + lows.reversed())) }
            if let base { area.addPath(Path(polygon: means + [end, start].map { CGPoint(x: $0, y: base) })) }
        }
        if !dashes.isEmpty { line = line.dashed(dashes) }
        let shades = Self.opacities(in: theme)
        paint(area, in: zones) { .area(area, $0.withAlphaComponent($0.alpha * shades.area)) }
        paint(band, in: zones) { .area(band, $0.withAlphaComponent($0.alpha * shades.band)) }
        paint(line, in: zones, isMain: true) { .lines(line, $0, width: width, cap: dashes.isEmpty ? .round : .butt) }
        paint(dots, in: zones) { .area(dots, $0) }
    }

    /// The rectangle of a bar over `span`, with a little air at its sides.
    package func bar(over span: Range<Double>, from base: CGFloat, to top: CGFloat) -> Bounds {
        let column = column(span)
        let air = column.width * 0.17
        return Bounds(minX: column.minX + air, minY: min(base, top), maxX: column.maxX - air, maxY: max(base, top))
    }

    package mutating func addBars(_ bars: [Bounds], zones: [Zone]) {
        inked += bars
        let path = bars.reduce(into: Path()) { if $1.height > 0 { $0.addRect($1.rect) } }
        paint(path, in: zones, isMain: true) { .area(path, $0) }
    }

    /// The blocks of one state, which stand on `bottom`. The shortest is still seen.
    package mutating func addBlocks(_ blocks: [StateBlock], top: CGFloat, bottom: CGFloat, color: Color) {
        let bars = blocks.map { block in
            var bar = column(block.span)
            bar.minX = min(bar.minX, box.maxX - hairline * 2)
            bar.maxX = max(bar.maxX, bar.minX + hairline * 2)
            (bar.minY, bar.maxY) = (bottom - (bottom - top) * block.share, bottom)
            return bar
        }
        addBars(bars, zones: [Zone(color)])
    }

    package mutating func addDot(at center: CGPoint, radius: CGFloat, color: Color) {
        let path = Path(circleAt: center, radius: radius)
        inked.append(path.bounds)
        fill(path, with: color)
    }

    /// The whole height of the box over `span`.
    package func column(_ span: Range<Double>) -> Bounds {
        Bounds(minX: x(span.lowerBound), minY: box.minY, maxX: x(span.upperBound), maxY: box.maxY)
    }

    /// A colour that is mostly the ground's. E-paper leaves it out, where a stronger one would be as black as the readings.
    private func pale(_ color: Color, _ strength: Double) -> Color {
        theme.resolve(ground).mixed(with: theme.resolve(color), by: strength)
    }

    /// A pause that is closed up breaks the foot between two slanted strokes, as a draughtsman would mark it.
    private mutating func addPauses() {
        let edges = zip(axis.runs, axis.runs.dropFirst()).flatMap { [x($0.upperBound), x($1.lowerBound)] }
        let reach = textSize * 0.3
        let sides = edges.map { [CGPoint(x: $0, y: box.minY), CGPoint(x: $0, y: box.maxY)] }
        stroke(Path(lines: sides), with: .track, width: hairline)
        let cuts = edges.map {
            [CGPoint(x: $0 + reach / 2, y: box.maxY - reach), CGPoint(x: $0 - reach / 2, y: box.maxY + reach)]
        }
        stroke(Path(lines: cuts), with: .muted, width: hairline * 1.4)
    }

    /// Paints `path` once for each zone that it reaches.
    private mutating func paint(
        _ path: Path, in zones: [Zone], isMain: Bool = false, as content: (Color) -> PlotMark.Content
    ) {
        guard !path.isEmpty else { return }
        let reached = zones.filter { $0.top <= path.bounds.maxY && path.bounds.minY <= $0.bottom }
        let all = box.union(path.bounds).grown(by: textSize)
        for zone in reached {
            var mark = PlotMark(content(theme.resolve(zone.color)))
            mark.isMain = isMain
            if reached.count > 1 {
                mark.clip = Bounds(
                    minX: all.minX, minY: max(zone.top, all.minY), maxX: all.maxX, maxY: min(zone.bottom, all.maxY))
            }
            add(mark)
        }
    }
}
