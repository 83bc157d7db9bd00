extension GaugeCanvas {
    /// Fills `track` from the origin to `reading`, with the marks of ``drawState(of:on:width:)``.
    public func drawFill(
        _ reading: Reading, on track: Track, width: CGFloat, color: Color? = nil, roundEnds: Bool = false
    ) {
        if let fraction = reading.fraction {
            let origin = face.origin ?? 0
            let filled = track.section(from: min(origin, fraction), to: max(origin, fraction))
            fill(filled.outline(width: width, roundEnds: roundEnds && !filled.isClosed), with: color ?? reading.color)
        }
        if reading.state == .noData {
            // An empty track is what the minimum looks like, so no data is dotted.
            let radius = max(min(width * 0.14, 2), min(0.7 * pixel, width / 2))
            let count = Int((track.length / max(radius * 5.5, 1e-3)).clamped(2, 400))
            var dots = Path()
            for index in 0..<count {
                dots.addPath(Path(circleAt: track.point(at: (Double(index) + 0.5) / Double(count)), radius: radius))
            }
            fill(dots, with: .muted)
        }
        drawState(of: reading, on: track, width: width)
    }

    /// For a reading that is out of range, draws an arrowhead past that end of `track`.
    public func drawState(of reading: Reading, on track: Track, width: CGFloat) {
        guard reading.state == .overRange || reading.state == .underRange, let fraction = reading.fraction else {
            return
        }
        let end: Double = fraction < 0.5 ? 0 : 1
        let sign: CGFloat = fraction < 0.5 ? -1 : 1
        let breadth = min(max(width, 4.5 * pixel), min(size.width, size.height) / 3)
        let depth = breadth * 0.72
        let gap = breadth * 0.16
        let base = track.point(at: end).moved(track.tangent(at: end), by: sign * gap)
        let normal = track.normal(at: end)
        let arrow = Path(polygon: [
            base.moved(normal, by: breadth / 2), base.moved(track.tangent(at: end), by: sign * depth),
            base.moved(normal, by: -breadth / 2),
        ])
        // At icon size the arrow is larger than its room, and moves in from the edge.
        let box = arrow.bounds.grown(by: gap)
        let shift = Transform(
            translationX: max(-box.minX, 0) + min(size.width - box.maxX, 0),
            y: max(-box.minY, 0) + min(size.height - box.maxY, 0))
        context.withSavedGState {
            context.setLineJoin(.round)
            if track.isClosed || shift != .identity { stroke(arrow.applying(shift), with: .card, width: gap * 2) }
            fill(arrow.applying(shift), with: .critical)
        }
        obstacles.add(arrow.bounds.applying(shift).grown(by: gap / 2))
    }

    /// Keeps the face's text away from where ``drawState(of:on:width:)`` may draw.
    func reserveStateMarks(on track: Track, width: CGFloat) {
        guard !track.isClosed else { return }
        for (end, sign) in [(0.0, -1.0), (1, 1)] {
            let middle = track.point(at: end).moved(track.tangent(at: end), by: sign * width * 0.4)
            obstacles.add(from: middle, to: middle, width: width * 1.15)
        }
    }

    /// Draws a line across `track`, set off from what is under it: a target, or an origin.
    public func drawMark(
        at fraction: Double?, on track: Track, length: CGFloat, width: CGFloat = 2.5, color: Color = .ink
    ) {
        guard let fraction else { return }
        let start = track.point(at: fraction, offset: -length / 2)
        let end = track.point(at: fraction, offset: length / 2)
        let thickness = max(width, min(pixel, 3 * width))
        let line = Track.line(from: start, to: end).path
        stroke(line, with: .card, width: thickness * 1.8)
        stroke(line, with: color, width: thickness)
        obstacles.add(from: start, to: end, width: thickness)
    }

    /// Draws a triangle whose tip is on `track`, on the side of positive offsets if `size` is positive.
    public func drawPointer(at fraction: Double?, on track: Track, size: CGFloat, color: Color = .ink) {
        guard let fraction else { return }
        let base = track.point(at: fraction, offset: size)
        let along = track.tangent(at: fraction)
        let pointer = Path(polygon: [
            track.point(at: fraction), base.moved(along, by: size * 0.6), base.moved(along, by: -size * 0.6),
        ])
        fill(pointer, with: color)
        obstacles.add(pointer.bounds)
    }

    /// Draws a needle for each reading, from `tail` past the pivot to `track`. A negative tail leaves the middle open.
    public func drawNeedles(
        of gauge: GaugeConfiguration, from pivot: CGPoint, to track: Track, width: CGFloat, tipWidth: CGFloat,
        tail: CGFloat = 0, color: Color = .ink
    ) {
        func draw(_ reading: Reading, color: Color, weight: CGFloat) {
            guard let fraction = reading.fraction else { return }
            let tip = track.point(at: fraction)
            let across = track.tangent(at: fraction)
            let base = pivot.moved(track.normal(at: fraction), by: -tail)
            let wide = max(width * weight, min(1.5 * pixel, 3 * width)) / 2
            let narrow = max(tipWidth * weight, min(0.8 * pixel, 3 * width)) / 2
            fill(
                Path(polygon: [
                    base.moved(across, by: wide), tip.moved(across, by: narrow), tip.moved(across, by: -narrow),
                    base.moved(across, by: -wide),
                ]), with: color)
        }
        for needle in gauge.needles { draw(needle, color: needle.color, weight: 0.75) }
        draw(gauge.reading, color: color, weight: 1)
    }

    /// Runs `drawing` with its marks faint where they cross `box`, so that needles do not strike out the text there.
    public func fade(under box: CGRect?, _ drawing: () -> Void) {
        guard let box = box?.insetBy(dx: -3, dy: -2.5) else { return drawing() }
        context.withSavedGState {
            context.addRects([CGRect(origin: .zero, size: size), box])
            context.clip(using: .evenOdd)
            drawing()
        }
        context.withSavedGState {
            context.clip(to: box)
            context.setAlpha(0.2)
            drawing()
        }
    }

    /// Draws ``drawState(of:on:width:)`` for every reading of `gauge`.
    public func drawStates(of gauge: GaugeConfiguration, on track: Track, width: CGFloat) {
        for reading in [gauge.reading] + gauge.needles { drawState(of: reading, on: track, width: width) }
    }

    /// On a track that is filled: the origin, the target, and a line in its colour for each further reading.
    func drawMarks(of gauge: GaugeConfiguration, on track: Track, width: CGFloat, overhang: CGFloat = 3) {
        if let origin = face.origin, origin > 0, origin < 1 {
            stroke(
                Track.line(
                    from: track.point(at: origin, offset: -width / 2 - overhang),
                    to: track.point(at: origin, offset: width / 2 + overhang)
                ).path, with: .muted, width: 1.2)
        }
        for needle in gauge.needles {
            drawMark(at: needle.fraction, on: track, length: width + 2 * overhang, width: 3, color: needle.color)
            drawState(of: needle, on: track, width: min(width, 14))
        }
        drawMark(at: gauge.target, on: track, length: width + 2 * overhang)
    }

    /// Writes the minimum and maximum labels just past the ends of `track`, where there is room.
    public func drawEndLabels(of gauge: GaugeConfiguration, on track: Track, size: CGFloat) {
        drawLabel(gauge.labels.minimum, pastEnd: 0, of: track, size: size)
        drawLabel(gauge.labels.maximum, pastEnd: 1, of: track, size: size)
    }

    func drawLabel(_ label: GaugeLabel, pastEnd end: Double, of track: Track, size: CGFloat) {
        guard !track.isClosed, !label.isEmpty, let size = legible(size) else { return }
        let sign = end * 2 - 1
        let row = TextRow(GaugeText(label, size: size, color: .muted).spans, size: size, theme: theme)
        let along = track.tangent(at: end)
        for step in 0..<12 {
            let center = track.point(at: end).moved(
                along, by: sign * (size * (0.9 + 0.25 * CGFloat(step)) + abs(along.x) * row.width * 0.3))
            let origin = CGPoint(
                x: (center.x - row.width / 2).clamped(1, self.size.width - row.width - 1), y: center.y + size * 0.365)
            guard
                isFree(
                    row.ink(at: origin).grown(by: size * 0.25).intersection(Bounds(size: self.size)).union(
                        row.ink(at: origin)))
            else { continue }
            return draw(row, at: origin)
        }
    }
}
