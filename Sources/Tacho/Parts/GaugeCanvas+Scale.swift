/// How ticks and their numbers look.
public struct ScaleAppearance: Sendable {
    /// The lengths of the ticks, from the track.
    public var majorLength, minorLength: CGFloat
    /// The widths of the ticks.
    public var majorWidth, minorWidth: CGFloat
    /// The colours of the ticks and numbers.
    public var majorColor: Color = .ink, minorColor: Color = .muted, numberColor: Color = .ink
    /// The size of the numbers; 0 leaves them out.
    public var numberSize: CGFloat
    /// Whether ticks and numbers lie on the side of positive offsets: outside an arc, or to the left of a line.
    public var isOutside: Bool
    /// The most steps that automatic ticks take.
    public var intervals: Int = 10

    /// Creates an appearance in which everything is in proportion to the major ticks' length.
    public init(tickLength: CGFloat = 10, numberSize: CGFloat = 13, isOutside: Bool = false) {
        (majorLength, minorLength) = (tickLength, tickLength / 2)
        (majorWidth, minorWidth) = (tickLength / 5.5, tickLength / 11)
        self.numberSize = numberSize
        self.isOutside = isOutside
    }
}

extension GaugeCanvas {
    /// Draws the densest round ticks whose numbers have room, or the gauge's own ticks with as many numbers as fit.
    public func drawScale(on track: Track, _ look: ScaleAppearance = ScaleAppearance()) {
        guard let size = legible(look.numberSize) else {
            let roomy = Int((track.length / (14 * pixel)).clamped(2, 50))
            return drawTicks(face.tickMarks(intervals: min(look.intervals, roomy)), on: track, look, thinned: true)
        }
        let before = obstacles
        var fallback: TickMarks?
        // A step without its name seems to have its neighbour's, so names shrink further than numbers.
        let hasNames = face.steps?.names.isEmpty == false
        let shrinks: [CGFloat] =
            face.ticks.isAutomatic ? [1] : hasNames ? [1, 0.9, 0.8, 0.7, 0.6, 0.5] : [1, 0.9, 0.8]
        let sizes = shrinks.map { max(size * $0, smallestText) }
        for marks in face.tickCandidates(intervals: look.intervals) {
            if fallback == nil || marks.major.count >= 3 { fallback = marks }
            obstacles = before
            reserveTicks(marks, on: track, look)
            for size in sizes {
                guard let numbers = arrange(marks.major, on: track, look, size: size, allowingGaps: false) else {
                    continue
                }
                obstacles = before
                drawTicks(marks, on: track, look, thinned: true)
                return draw(numbers, color: look.numberColor)
            }
        }
        obstacles = before
        guard let marks = fallback else { return }
        if hasNames {
            context.warn(
                TachoWarning(
                    key: "steps", "the names of the steps do not all fit, so some are cut or left out",
                    hint: "shorten them, or draw the knob larger"))
        }
        drawTicks(marks, on: track, look, thinned: true)
        // Every second, third, fifth… number, and as a last resort whichever have room.
        let small = max(size * (hasNames ? 0.5 : 0.85), smallestText)
        let regular = marks.major.filter { !$0.isExtraEnd }
        let strides = [2, 5, 4, 3, 10, 20, 25, 50, 100, 200, 500, 1000, 2000].filter {
            regular.count > 2 * $0 && regular.count / $0 < 60
        }.sorted()
        let phase = regular.firstIndex { $0.value == 0 } ?? 0
        for stride in strides.filter({ (regular.count - 1) % $0 == 0 }) + strides where face.ticks.values == nil {
            let kept = regular.indices.filter { ($0 - phase) % stride == 0 }.map { regular[$0] }
            if let numbers = arrange(kept, on: track, look, size: stride > 2 ? size : small, allowingGaps: false) {
                return draw(numbers, color: look.numberColor)
            }
        }
        draw(arrange(marks.major, on: track, look, size: small, allowingGaps: true) ?? [], color: look.numberColor)
    }

    /// Draws `marks` with no numbers. When `thinned`, ticks that would run together at this size are left out.
    public func drawTicks(_ marks: TickMarks, on track: Track, _ look: ScaleAppearance, thinned: Bool = false) {
        let side: CGFloat = look.isOutside ? 1 : -1
        func draw(_ places: [Double], length: CGFloat, width: CGFloat, color: Color) {
            var path = Path()
            for place in places {
                path.addLines(between: [track.point(at: place), track.point(at: place, offset: side * length)])
            }
            stroke(path, with: color, width: width)
        }
        var major = marks.major.map(\.fraction)
        var minor = marks.minor
        var majorWidth = look.majorWidth
        if thinned {
            let room = track.length / CGFloat(max(major.count + minor.count, 1))
            if room < max(2.5 * pixel, look.minorWidth * 2.5) || look.minorLength < 1.5 * pixel { minor = [] }
            majorWidth = max(majorWidth, 0.8 * pixel)
            let stride = Int(
                (CGFloat(major.count) * majorWidth * 2 / max(track.length, 1e-9)).rounded(.up).clamped(1, 1e5))
            major = look.majorLength < 1.2 * pixel ? [] : major.indices.filter { $0 % stride == 0 }.map { major[$0] }
        }
        draw(major, length: look.majorLength, width: majorWidth, color: look.majorColor)
        draw(minor, length: look.minorLength, width: look.minorWidth, color: look.minorColor)
        reserveTicks(marks, on: track, look)
    }

    private func reserveTicks(_ marks: TickMarks, on track: Track, _ look: ScaleAppearance) {
        let side: CGFloat = look.isOutside ? 1 : -1
        let width = max(look.majorWidth, look.minorWidth, 0.8 * pixel)
        let isDense = marks.major.count > 60
        let depth = isDense ? max(look.majorLength, look.minorLength) : look.minorLength
        // Many ticks count as one strip, which is quicker to test against.
        if isDense || !marks.minor.isEmpty { keepClear(track.offset(by: side * depth / 2), width: depth + width / 2) }
        for tick in marks.major where !isDense {
            obstacles.add(
                from: track.point(at: tick.fraction),
                to: track.point(at: tick.fraction, offset: side * look.majorLength), width: width)
        }
    }

    private struct Number {
        let line: TextLine
        let origin: CGPoint
        let box: Bounds
    }

    /// Places the labels of `ticks`. Unless gaps are allowed, it returns nil when a regular one has no room.
    private func arrange(
        _ ticks: [TickMarks.Major], on track: Track, _ look: ScaleAppearance, size: CGFloat, allowingGaps: Bool
    ) -> [Number]? {
        var labelled = ticks.filter { !$0.label.isEmpty }
        if track.isClosed, labelled.count > 1, labelled[0].fraction < 1e-6,
            labelled[labelled.count - 1].fraction > 1 - 1e-6
        {
            labelled.removeLast()
        }
        if labelled.count > 200 {
            guard allowingGaps else { return nil }
            labelled = labelled.indices.filter { $0 % (labelled.count / 100) == 0 }.map { labelled[$0] }
        }
        // The ends say what the scale is, so they come first; but they never displace ticks that the caller chose.
        func isFirst(_ index: Int) -> Bool {
            labelled[index].isExtraEnd
                ? face.ticks.isAutomatic
                : allowingGaps ? index == 0 || index == labelled.count - 1 : !face.ticks.isAutomatic
        }
        var placed: [(number: Number, isExtraEnd: Bool)] = []
        for index in labelled.indices.filter(isFirst) + labelled.indices.filter({ !isFirst($0) }) {
            let tick = labelled[index]
            let number =
                place(tick, on: track, look, size: size)
                ?? (allowingGaps ? placeShortened(tick, on: track, look, size: size) : nil)
            let spaced = number.map { Bounds($0.box.rect.insetBy(dx: -size * 0.55, dy: -size * 0.3)) }
            let rival = placed.first {
                $0.number.box.intersects(spaced ?? .empty)
                    || (face.ticks.values == nil && $0.number.line.string == tick.label)
            }
            if let number, rival == nil {
                placed.append((number, tick.isExtraEnd))
            } else if !allowingGaps, !tick.isExtraEnd, rival?.isExtraEnd != true {
                return nil
            }
        }
        return placed.map(\.number)
    }

    /// Cuts a name with an ellipsis until it has room. A number is never cut.
    private func placeShortened(_ tick: TickMarks.Major, on track: Track, _ look: ScaleAppearance, size: CGFloat)
        -> Number?
    {
        guard face.ticks.values != nil, tick.label.first?.isLetter == true else { return nil }
        let font = Font(family: theme.font, size: size, weight: .medium)
        for ems in stride(from: 8, through: 2, by: -0.5) {
            let label = TextBlock(tick.label, font: font, width: size * ems, maximumLines: 1).lines[0].string
            let short = TickMarks.Major(value: tick.value, fraction: tick.fraction, label: label)
            if label.count > 1, let number = place(short, on: track, look, size: size) { return number }
        }
        return nil
    }

    /// Sets a number upright, with the nearest edge of its ink the same distance from the tick whatever its width.
    private func place(_ tick: TickMarks.Major, on track: Track, _ look: ScaleAppearance, size: CGFloat) -> Number? {
        let line = TextLine(tick.label, font: Font(family: theme.font, size: size, weight: .medium))
        guard !line.ink.isEmpty else { return nil }
        let side: CGFloat = look.isOutside ? 1 : -1
        let normal = track.normal(at: tick.fraction)
        let half = CGPoint(x: line.ink.width / 2, y: size * 0.365)
        // Midway between the reach of the box and that of an ellipse, since the corners of digits are empty.
        let across = abs(normal.x) * half.x
        let down = abs(normal.y) * half.y
        let reach = (across + down + hypot(across, down)) / 2
        for push in [0, 0.15, 0.3, 0.5, 0.75] {
            let center = track.point(
                at: tick.fraction, offset: side * (look.majorLength + size * (0.36 + push) + reach))
            var origin = CGPoint(x: center.x - (line.ink.minX + line.ink.maxX) / 2, y: center.y + half.y)
            if track.isStraight, abs(normal.y) > 0.99, line.ink.width < self.size.width {
                let margin = min(8, (self.size.width - line.ink.width) / 2)
                origin.x = origin.x.clamped(margin - line.ink.minX, self.size.width - line.ink.maxX - margin)
            }
            let box = line.ink.applying(Transform(translationX: origin.x, y: origin.y))
            if isFree(box.grown(by: size * 0.03)) { return Number(line: line, origin: origin, box: box) }
        }
        return nil
    }

    private func draw(_ numbers: [Number], color: Color) {
        for number in numbers {
            context.draw(number.line, baselineAt: number.origin, color: theme.resolve(color))
            obstacles.add(number.box.grown(by: number.line.font.size * 0.2))
        }
    }
}
