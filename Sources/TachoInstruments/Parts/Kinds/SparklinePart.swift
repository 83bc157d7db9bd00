extension Part {
    /// The history, from its lowest at the foot of `box` to its highest at the top.
    public static func sparkline(box: CGRect? = nil, form: Form? = nil, width: CGFloat? = nil) -> Part {
        Part(SparklinePart(box: box, form: form, width: width))
    }
}

struct SparklinePart: BoxedKind {
    /// The line is painted once for each band that it crosses, so with more bands than this it has one colour.
    private static let mostZones: Int = 32

    var box: CGRect?
    var form: Part.Form?
    var width: CGFloat?

    static let name: String = "sparkline"
    static let settings: [PartSetting<Self>] = [
        .box(\.box), .form(\.form, among: [.line, .area, .bars]), .width(\.width),
    ]

    var detail: Int { StyleChecker.automaticDetail }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard let gauge = layout.gauge, let history = gauge.history else { return [] }
        let canvas = layout.canvas
        let box = room(for: part, on: canvas)
        // Where readings are closer than the line is wide, a thinner one shows more of them.
        let stated = part.length(width, or: 1.5)
        let crowding = (box.width / CGFloat(history.points.count) / stated).squareRoot().clamped(0.45, 1)
        let width = canvas.visible(stated * crowding, pixels: 0.6)
        guard box.width > 8 * canvas.pixel, box.height > 4 * canvas.pixel else { return [] }
        canvas.obstacles.add(box)
        // The inset leaves room for the dot at the latest reading.
        let plot = SparklinePlot(history: history, scale: gauge.face.scale, box: box, inset: stated * 1.8)
        let zones = zones(of: plot, part: part, gauge: gauge)
        func painted(_ content: Graphic.Content, alpha: Double = 1) -> [Graphic] {
            zones.map { zone in
                var graphic = Graphic(
                    content, paint: .color(alpha < 1 ? zone.color.withAlphaComponent(alpha) : zone.color))
                graphic.clip = zones.count > 1 ? Path(rect: zone.bounds.rect) : nil
                graphic.isStyled = alpha == 1
                return graphic
            }
        }
        if form == .bars { return painted(.area(plot.bars(narrowest: 2 * canvas.pixel))) }
        let shade = part.theme.isDark ? 0.2 : 0.13
        var graphics = form == .area ? painted(.area(plot.area), alpha: shade) : []
        if let target = gauge.targetReading?.value, history.lowest.fraction != nil,
            let dashes = plot.dashes(at: gauge.face.scale.wrapped(target), length: width * 2.5)
        {
            graphics.append(.plain(.lines(dashes, width: width * 0.6, cap: .butt), .muted))
        }
        graphics += painted(.lines(plot.line, width: width, cap: .round))
        for point in plot.lonePoints + [plot.latest].compactMap({ $0 }) {
            let color = zones.first { $0.bounds.minY <= point.y && point.y <= $0.bounds.maxY }?.color ?? .accent
            let radius = stated * (point == plot.latest ? 1.7 : 0.9)
            graphics.append(.plain(.area(Path(circleAt: point, radius: radius)), color))
        }
        return graphics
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

    /// With the paint `zones`, a strip across the plot for each band that the history reaches. Otherwise, one for all.
    private func zones(of plot: SparklinePlot, part: PlacedPart, gauge: GaugeConfiguration)
        -> [(bounds: Bounds, color: Color)]
    {
        let theme = part.theme
        let all = plot.box.grown(by: 2)
        let paint = (part.paint ?? .zones).chosen(for: theme)
        if paint == .band { return [(all, gauge.reading.color)] }
        guard paint == .zones, !theme.hatching, gauge.history?.lowest.fraction != nil,
            gauge.face.bands.count <= Self.mostZones
        else { return [(all, paint.tone(in: theme) ?? theme.resolve(theme.hatching ? .ink : .accent))] }
        let scale = gauge.face.scale
        // A zone at an end of the scale also holds the readings beyond it. On a cyclic scale, the zones come round
        // again.
        func y(at fraction: Double, shift: Double) -> CGFloat {
            let value = scale.value(at: fraction)
            if value == scale.lower, shift == 0 { return .infinity }
            return value == scale.upper && shift == plot.turn ? -.infinity : plot.y(of: value + shift)
        }
        return (scale.isCyclic ? [0, plot.turn] : [0]).flatMap { shift in
            gauge.face.zones(between: .accent).compactMap { zone -> (Bounds, Color)? in
                let (first, second) = (y(at: zone.start, shift: shift), y(at: zone.end, shift: shift))
                var strip = all
                strip.minY = max(min(first, second), all.minY)
                strip.maxY = min(max(first, second), all.maxY)
                return strip.height > 0 ? (strip, theme.resolve(zone.color)) : nil
            }
        }
    }
}

/// A history's points in a box, with its lowest at the foot and its highest at the top.
private struct SparklinePlot {
    let box: Bounds
    private let inner: Bounds
    private let isLogarithmic: Bool
    private var lowest: Double
    private var highest: Double
    /// What a value on a cyclic scale gains by passing the join; otherwise 0.
    let turn: Double
    /// The stretches between gaps.
    private var runs: [[CGPoint]] = []

    init(history: PlacedHistory, scale: Scale, box: Bounds, inset: CGFloat) {
        self.box = box
        inner = box.grown(by: -min(inset, box.height / 4, box.width / 4))
        let values = history.points.compactMap(\.value)
        lowest = values.min() ?? 0
        highest = values.max() ?? 0
        turn = scale.isCyclic ? scale.span : 0
        isLogarithmic = scale.mapping == .logarithmic && lowest > 0
        var run: [CGPoint] = []
        for point in history.points {
            if let value = point.value {
                run.append(CGPoint(x: inner.minX + inner.width * point.x, y: y(of: value)))
            } else if !run.isEmpty {
                runs.append(run)
                run = []
            }
        }
        if !run.isEmpty { runs.append(run) }
    }

    func y(of value: Double) -> CGFloat {
        guard highest > lowest else {
            // A level history runs through the middle, and any other value lies beyond the box.
            if value == lowest { return inner.middle.y }
            return value > lowest ? -.infinity : .infinity
        }
        // The values are halved, so that the widest range of numbers does not overflow.
        let share =
            isLogarithmic
            ? log(value / lowest) / log(highest / lowest) : (value / 2 - lowest / 2) / (highest / 2 - lowest / 2)
        return inner.maxY - inner.height * share.clamped(-1e3, 1e3)
    }

    var latest: CGPoint? { runs.last?.last }
    /// Readings with a gap on both sides, which no line would show.
    var lonePoints: [CGPoint] { runs.dropLast().filter { $0.count == 1 }.map { $0[0] } }

    var line: Path { runs.filter { $0.count > 1 }.reduce(into: Path()) { $0.addLines(between: $1) } }

    var area: Path {
        runs.filter { $0.count > 1 }.reduce(into: Path()) { path, run in
            let feet = [run[run.count - 1], run[0]].map { CGPoint(x: $0.x, y: box.maxY) }
            path.addPath(Path(polygon: run + feet))
        }
    }

    /// Where readings are too many for a column each, a column is as tall as the highest of its own.
    func bars(narrowest: CGFloat) -> Path {
        let points = runs.flatMap { $0 }
        let closest = zip(points, points.dropFirst()).map { $1.x - $0.x }.min() ?? inner.width
        let count = Int(min(inner.width / max(closest, 1e-9) + 1.5, box.width / narrowest).clamped(1, 400))
        let pitch = box.width / CGFloat(count)
        var tops: [CGFloat?] = Array(repeating: nil, count: count)
        for point in points {
            let index = Int(
                ((point.x - inner.minX) / inner.width * CGFloat(count - 1)).rounded().clamped(0, CGFloat(count - 1)))
            tops[index] = min(tops[index] ?? .infinity, point.y)
        }
        var path = Path()
        for case (let index, let top?) in tops.enumerated() {
            path.addRect(
                CGRect(x: box.minX + (CGFloat(index) + 0.1) * pitch, y: top, width: pitch * 0.8, height: box.maxY - top)
            )
        }
        return path
    }

    /// A dashed level line, if `value` is within the plot.
    func dashes(at value: Double, length: CGFloat) -> Path? {
        guard let level = [value, value + turn].first(where: (lowest...highest).contains) else { return nil }
        let y = y(of: level)
        return stride(from: box.minX, to: box.maxX - length, by: max(length * 2, box.width / 200)).reduce(into: Path())
        {
            $0.addLines(between: [CGPoint(x: $1, y: y), CGPoint(x: $1 + length, y: y)])
        }
    }
}
