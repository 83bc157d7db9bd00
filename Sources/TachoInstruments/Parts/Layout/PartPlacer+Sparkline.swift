extension PartPlacer {
    func sparkline() -> [Figure] {
        guard let gauge, let history = gauge.history else { return [] }
        let fallback = CGRect(x: -50, y: -14, width: 100, height: 28).applying(scale: leaf.measure)
        var box = Bounds(part.box ?? fallback).applying(leaf.transform)
        // Wide numbers on a dial leave it less room.
        if let free = canvas.obstacles.firm.freeSpan(in: box.grown(by: -leaf.measure), around: box.middle.x) {
            let squeeze = max(free.minX - box.minX, box.maxX - free.maxX)
            if squeeze > leaf.measure * 1.5 {
                box = Bounds(box.rect.insetBy(dx: min(squeeze + 2 * leaf.measure, box.width / 2), dy: 0))
            }
        }
        // Where readings are closer than the line is wide, a thinner one shows more of them.
        let stated = leaf.length(part.width, or: 1.5)
        let crowding = (box.width / CGFloat(history.points.count) / stated).squareRoot().clamped(0.45, 1)
        let width = canvas.visible(stated * crowding, pixels: 0.6)
        guard box.width > 8 * canvas.pixel, box.height > 4 * canvas.pixel else { return [] }
        canvas.obstacles.add(box)
        let plot = SparklinePlot(history: history, scale: gauge.face.scale, box: box, inset: stated * 1.8)
        let strips = colorStrips(of: plot, gauge: gauge)
        func painted(_ content: Figure.Content, alpha: Double = 1) -> [Figure] {
            strips.map { strip in
                var figure = Figure(
                    content, paint: .color(alpha < 1 ? strip.color.withAlphaComponent(alpha) : strip.color))
                figure.clip = strips.count > 1 ? Path(rect: strip.bounds.rect) : nil
                figure.isStyled = alpha == 1
                return figure
            }
        }
        if part.form == .bars { return painted(.area(plot.bars(narrowest: 2 * canvas.pixel))) }
        var figures = part.form == .area ? painted(.area(plot.area), alpha: leaf.theme.isDark ? 0.2 : 0.13) : []
        if let target = gauge.targetReading?.value, history.lowest.fraction != nil,
            let dashes = plot.dashes(at: target, length: width * 2.5)
        {
            figures.append(.plain(.lines(dashes, width: width * 0.6, cap: .butt), .muted))
        }
        figures += painted(.lines(plot.line, width: width, cap: .round))
        for point in plot.lonePoints + [plot.latest].compactMap({ $0 }) {
            let color = strips.first { $0.bounds.minY <= point.y && point.y <= $0.bounds.maxY }?.color ?? .accent
            figures.append(
                .plain(.area(Path(circleAt: point, radius: stated * (point == plot.latest ? 1.7 : 0.9))), color))
        }
        return figures
    }

    /// With `zones`, a strip across the plot for each band that the history reaches.
    private func colorStrips(of plot: SparklinePlot, gauge: GaugeConfiguration) -> [(bounds: Bounds, color: Color)] {
        let all = plot.box.grown(by: 2)
        let paint = (part.paint ?? .zones).chosen(for: leaf.theme)
        guard paint == .zones, !leaf.theme.hatching, gauge.history?.lowest.fraction != nil, gauge.face.bands.count <= 32
        else {
            let usual = leaf.theme.resolve(leaf.theme.hatching ? .ink : .accent)
            return [
                (
                    all,
                    paint == .band ? gauge.reading.color : paint == .zones ? usual : paint.tone(in: leaf.theme) ?? usual
                )
            ]
        }
        let scale = gauge.face.scale
        return gauge.face.zones(between: .accent).compactMap { zone in
            let heights = [zone.start, zone.end].map { fraction in
                let value = scale.value(at: fraction)
                return value == scale.lower ? CGFloat.infinity : value == scale.upper ? -.infinity : plot.y(of: value)
            }
            var strip = all
            strip.minY = max(min(heights[0], heights[1]), all.minY)
            strip.maxY = min(max(heights[0], heights[1]), all.maxY)
            return strip.height > 0 ? (strip, leaf.theme.resolve(zone.color)) : nil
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
    /// The stretches between gaps.
    private var runs: [[CGPoint]] = []

    init(history: PlacedHistory, scale: Scale, box: Bounds, inset: CGFloat) {
        self.box = box
        inner = box.grown(by: -min(inset, box.height / 4, box.width / 4))
        lowest = history.lowest.value ?? 0
        highest = history.highest.value ?? 0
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
            return value == lowest ? inner.middle.y : value > lowest ? -.infinity : .infinity
        }
        // Halves, so that the widest range of numbers does not overflow.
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
        guard (lowest...highest).contains(value) else { return nil }
        let y = y(of: value)
        return stride(from: box.minX, to: box.maxX - length, by: max(length * 2, box.width / 200)).reduce(into: Path())
        {
            $0.addLines(between: [CGPoint(x: $1, y: y), CGPoint(x: $1 + length, y: y)])
        }
    }
}

extension CGRect {
    fileprivate func applying(scale: CGFloat) -> CGRect {
        Bounds(self).applying(Transform(scaleX: scale, y: scale)).rect
    }
}

extension GaugeFace {
    /// The whole track in stretches: the bands, and `color` between them.
    func zones(between color: Color) -> [(start: Double, end: Double, color: Color)] {
        var zones: [(start: Double, end: Double, color: Color)] = []
        for band in bands {
            let reached = zones.last?.end ?? 0
            if band.start > reached { zones.append((reached, band.start, color)) }
            zones.append((band.start, band.end, band.color))
        }
        let reached = zones.last?.end ?? 0
        return GaugeCanvas.merged(zones + (reached < 1 ? [(reached, 1, color)] : []))
    }
}
