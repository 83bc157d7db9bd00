extension Plot {
    /// A dashed level line at a value. Its name is added later, when there is something to keep clear of.
    package struct Limit: Sendable {
        package let value: Double
        package let name: String
        package let color: Color
        /// Whether what it names lies above it in the plot, which is the better side for the name.
        package let isNamedAbove: Bool

        package init(value: Double, name: String, color: Color, isNamedAbove: Bool) {
            (self.value, self.name, self.color, self.isNamedAbove) = (value, name, color, isNamedAbove)
        }
    }

    /// The room that the number of a lowest needs under its dot, in ems.
    private static let calloutDepth: CGFloat = 1.15
    /// More lines than this would be a grid, and say nothing.
    private static let mostLimits: Int = 8

    /// The edges of `bands` within `scale`, which rises up the plot. An edge between two takes the graver one's name.
    ///
    /// `write` gives the number of an edge.
    package static func limits(of bands: [BandSegment], on scale: Scale, write: (Double) -> String) -> [Limit] {
        func gravity(_ band: BandSegment) -> Int { [.good: -1, .warning: 1, .critical: 2][band.color.role] ?? 0 }
        let edges = Set(bands.flatMap { [$0.start, $0.end] }).filter { $0 > 1e-9 && $0 < 1 - 1e-9 }.sorted()
        guard edges.count <= mostLimits else { return [] }
        return edges.compactMap { edge in
            let sides = bands.filter { $0.start == edge } + bands.filter { $0.end == edge }
            guard let band = sides.max(by: { gravity($0) < gravity($1) }) else { return nil }
            let value = scale.withoutNoise(scale.value(at: edge))
            let name = [band.name, write(value)].compactMap { $0 }.joined(separator: " ")
            return Limit(value: value, name: name, color: band.color, isNamedAbove: band.start == edge)
        }
    }

    /// A zone for each of `bands`, and zones of `color` between them. Those at the ends take in all that lies beyond.
    package func zones(of bands: [BandSegment], on scale: Scale, between color: Color) -> [Zone] {
        let rises = y(scale.maximum) <= y(scale.minimum)
        func height(_ fraction: Double) -> CGFloat {
            guard fraction > 0, fraction < 1 else { return (fraction > 0) == rises ? -.infinity : .infinity }
            return y(scale.value(at: fraction))
        }
        let edges = Set([0, 1] + bands.flatMap { [$0.start, $0.end] }).sorted()
        return zip(edges, edges.dropFirst()).map { start, end in
            let own = bands.first { $0.start <= start && end <= $0.end }?.color
            return Zone(own ?? color, top: min(height(start), height(end)), bottom: max(height(start), height(end)))
        }
    }

    package mutating func addLines(at limits: [Limit]) {
        for limit in limits {
            let ends = [box.minX, box.maxX].map { CGPoint(x: $0, y: y(limit.value)) }
            let dash = max(textSize * 0.38, box.width / 400)
            inked.append(Bounds(around: ends))
            stroke(Path(lines: [ends]).dashed([dash, dash * 0.7]), with: limit.color, width: limitWidth)
        }
    }

    /// Each name stands on its line, wherever it hides least.
    package mutating func addNames(of limits: [Limit]) {
        for limit in limits where !limit.name.isEmpty {
            let fitted = TextFitter(width: box.width * 0.7, keepsWords: true).fit(
                self.row(limit.name, color: limit.color), by: [.unchanged])
            // A number is never cut, and a name of one word is only its number.
            guard !fitted.isCut || limit.name.contains(" ") else { continue }
            let row = fitted.rows[0]
            let level = y(limit.value)
            let baselines = [level - textSize * 0.33, level + textSize]
            let starts = [0, 1, 0.25, 0.75, 0.5].map {
                box.minX + textSize * 0.2 + $0 * (box.width - row.width - textSize * 0.6)
            }
            let sides = limit.isNamedAbove ? baselines : baselines.reversed()
            add(row, atBestOf: sides.flatMap { y in starts.map { CGPoint(x: $0, y: y) } })
        }
    }

    /// `field` with its foot raised as far as leaves room for a number under a low that is `fraction` of the way up.
    package static func field(_ field: Bounds, withRoomUnder fraction: Double, textSize: CGFloat) -> Bounds {
        var raised = field
        let lift = (textSize * calloutDepth - field.height * fraction) / (1 - fraction)
        if fraction < 1 { raised.maxY -= lift.clamped(0, min(textSize * calloutDepth, field.height / 2)) }
        return raised
    }

    /// A dot, with its number above or below it, or else beside it.
    package mutating func addCallout(
        _ text: String, at point: CGPoint, isAbove: Bool, dot: Color, color: Color = .ink
    ) {
        defer { addDot(at: point, radius: textSize * 0.17, color: dot) }
        guard !text.isEmpty else { return }
        let row = row(text, color: color)
        let baselines = [point.y - textSize * 0.42, point.y + textSize * 1.03]
        let (near, far) = isAbove ? (baselines[0], baselines[1]) : (baselines[1], baselines[0])
        let middle = (point.x - row.width / 2).clamped(box.minX, max(box.maxX - row.width, box.minX))
        let sides = [point.x + textSize * 0.4, point.x - textSize * 0.4 - row.width]
        let level = min(point.y + textSize * TextRow.middle, box.maxY - textSize * 0.2)
        let places =
            ([middle] + sides).map { CGPoint(x: $0, y: near) } + sides.map { CGPoint(x: $0, y: level) }
            + ([middle] + sides).map { CGPoint(x: $0, y: far) }
        add(row, atBestOf: places)
    }

    /// Words in the plot's size. Amber and other pale colours are darkened until they can be read.
    package func row(_ text: String, color: Color = .ink) -> TextRow {
        let own = theme.resolve(color)
        let isPale = own.contrast(with: theme.resolve(ground)) < 3.5
        let ink = isPale ? own.mixed(with: theme.resolve(.ink), by: 0.35) : own
        return TextRow(text, size: textSize, color: ink, theme: theme)
    }

    /// Puts `row` at `origin`, in the box or outside it. Later words keep clear of it.
    package mutating func add(_ row: TextRow, at origin: CGPoint) {
        worded.append(row.ink(at: origin))
        add(PlotMark(.text(row, origin)))
    }

    /// Puts `row` at the first of `origins` that is clear, or else where it covers least, on a plate. It is left out if
    /// each would leave the box or touch other words.
    package mutating func add(_ row: TextRow, atBestOf origins: [CGPoint]) {
        let margin = textSize * 0.12
        var room = box.grown(by: margin * 2)
        room.maxY -= margin * 0.5
        room.minY -= headroom
        let tried = origins.compactMap { origin -> (origin: CGPoint, plate: Bounds, cost: Int)? in
            let plate = row.ink(at: origin).grown(by: margin)
            guard room.contains(plate), !worded.contains(where: plate.grown(by: margin).intersects) else { return nil }
            return (origin, plate, inked.count(where: row.ink(at: origin).intersects))
        }
        guard let best = tried.min(by: { $0.cost < $1.cost }) else { return }
        if best.cost > 0 {
            fill(
                Path(roundedRect: best.plate.rect, cornerRadius: margin),
                with: theme.resolve(ground).withAlphaComponent(0.8))
        }
        worded.append(best.plate)
        add(PlotMark(.text(row, best.origin)))
    }
}
