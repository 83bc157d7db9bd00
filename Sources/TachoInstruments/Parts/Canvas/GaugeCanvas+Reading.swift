// These calls only choose colours and widths. Their shapes are those of the parts, from `Track`'s outlines.
extension GaugeCanvas {
    /// A mark's border makes it this many times as wide.
    private static let markBorder: CGFloat = 1.8
    /// A further needle is this share as wide as the gauge's own.
    private static let furtherNeedleShare: CGFloat = 0.75
    /// The least widths of a needle's base and tip, in logical pixels.
    private static let thinnestNeedle: (base: CGFloat, tip: CGFloat) = (1.5, 0.8)

    /// Fills `track` from the origin to `reading`, with the marks of ``drawState(of:on:width:)``.
    public func drawFill(
        _ reading: Reading, on track: Track, width: CGFloat, color: Color? = nil, roundEnds: Bool = false
    ) {
        if let fraction = reading.fraction {
            let origin = face.origin ?? 0
            let filled = track.section(from: min(origin, fraction), to: max(origin, fraction))
            let own =
                reading.state.isOutOfRange && !theme.hatching
                ? face.arrowColor(pastEnd: fraction.rounded()) : reading.color
            fill(filled.outline(width: width, roundEnds: roundEnds && !filled.isClosed), with: color ?? own)
        }
        if reading.state == .noData { fill(dots(along: track, width: width), with: .muted) }
        drawState(of: reading, on: track, width: width)
    }

    /// An empty track is what the minimum looks like, so no data is dotted. The dots stay visible at icon size.
    func dots(along track: Track, width: CGFloat) -> Path {
        let radius = max(min(width * 0.14, 2), min(0.7 * pixel, width / 2))
        let pitch = max(radius * 5.5, 1e-3)
        // A wide strip, such as a tank's, is dotted all over.
        let rows = Int((width / pitch).clamped(1, 16))
        var dots = Path()
        for row in 0..<rows {
            let line = rows == 1 ? track : track.offset(by: width * ((CGFloat(row) + 0.5) / CGFloat(rows) - 0.5))
            let count = Int((line.length / pitch).clamped(2, 400))
            for index in 0..<count {
                dots.addPath(Path(circleAt: line.point(at: (Double(index) + 0.5) / Double(count)), radius: radius))
            }
        }
        return dots
    }

    /// For a reading that is out of range, draws an arrowhead past that end of `track`.
    public func drawState(of reading: Reading, on track: Track, width: CGFloat) {
        guard reading.state.isOutOfRange, let fraction = reading.fraction else { return }
        let (arrow, halo) = claimArrow(pastEnd: fraction.rounded(), of: track, width: width)
        context.withSavedGState {
            context.setLineJoin(.round)
            stroke(arrow, with: .card, width: halo * 2)
            fill(arrow, with: face.arrowColor(pastEnd: fraction.rounded()))
        }
    }

    /// An arrowhead past an end of `track`, and the border that it needs if it lies on something.
    func claimArrow(pastEnd end: Double, of track: Track, width: CGFloat) -> (arrow: Path, halo: CGFloat) {
        let sign = end * 2 - 1
        let breadth = min(max(width, 4.5 * pixel), min(size.width, size.height) / 3)
        // It stands a sixth of its breadth off the track, and is a little blunter than equilateral.
        let gap = breadth * 0.16
        let base = track.point(at: end).moved(track.tangent(at: end), by: sign * gap)
        let normal = track.normal(at: end)
        let arrow = Path(polygon: [
            base.moved(normal, by: breadth / 2), base.moved(track.tangent(at: end), by: sign * breadth * 0.72),
            base.moved(normal, by: -breadth / 2),
        ])
        // At icon size the arrow is larger than its room, and moves in from the edge.
        let box = arrow.bounds.grown(by: gap)
        let shift = Transform(
            translationX: max(bounds.minX - box.minX, 0) + min(bounds.maxX - box.maxX, 0),
            y: max(bounds.minY - box.minY, 0) + min(bounds.maxY - box.maxY, 0))
        obstacles.add(arrow.bounds.applying(shift).grown(by: gap / 2))
        return (arrow.applying(shift), track.isClosed || shift != .identity ? gap : 0)
    }

    /// Marks the stretch of `track` that the gauge's history covers, with a tick at its lowest and its highest.
    public func drawRange(of gauge: GaugeConfiguration, on track: Track, width: CGFloat, color: Color = .muted) {
        guard let low = gauge.history?.lowest.fraction, let high = gauge.history?.highest.fraction else { return }
        var bracket = track.offset(by: -width / 2).ticks(at: [low, high], length: width)
        for stretch in track.stretches(from: low, to: high, on: face.scale) {
            let section = track.section(from: stretch.start, to: stretch.end)
            bracket.addPath(section.path)
            keepClear(section, width: width)
        }
        stroke(bracket, with: color, width: width / 4)
    }

    /// Draws a line across `track`, set off from what is under it: a target, or an origin.
    public func drawMark(
        at fraction: Double?, on track: Track, length: CGFloat, width: CGFloat = 2.5, color: Color = .ink
    ) {
        guard let fraction else { return }
        let thickness = visible(width)
        fill(track.barOutline(at: fraction, length: length, width: thickness * Self.markBorder), with: .card)
        fill(track.barOutline(at: fraction, length: length, width: thickness), with: color)
        obstacles.add(
            from: track.point(at: fraction, offset: -length / 2), to: track.point(at: fraction, offset: length / 2),
            width: thickness)
    }

    /// Draws a triangle whose tip is on `track`, on the side of positive offsets if `size` is positive.
    public func drawPointer(at fraction: Double?, on track: Track, size: CGFloat, color: Color = .ink) {
        guard let fraction else { return }
        let pointer = track.triangleOutline(at: fraction, size: size)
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
            let wide = max(width * weight, min(Self.thinnestNeedle.base * pixel, 3 * width))
            let narrow = max(tipWidth * weight, min(Self.thinnestNeedle.tip * pixel, 3 * width))
            let needle = Path(needleSide: [(wide / 2, -tail), (narrow / 2, pivot.distance(to: tip))])
            // The pivot need not be the track's centre, so the needle is aimed at its tip.
            let aim = atan2(tip.x - pivot.x, pivot.y - tip.y)
            fill(needle.applying(Transform(translationX: pivot.x, y: pivot.y).rotated(by: aim)), with: color)
        }
        for needle in gauge.needles { draw(needle, color: needle.color, weight: Self.furtherNeedleShare) }
        draw(gauge.reading, color: color, weight: 1)
    }

    /// Runs `drawing` with its marks faint where they cross `box`, so that needles do not strike out the text there.
    public func fade(under box: CGRect?, _ drawing: () -> Void) {
        fade(under: box.flatMap { $0.isNull ? nil : [Bounds($0.insetBy(dx: -3, dy: -2.5))] } ?? [], drawing)
    }

    /// The opacity of a needle where it crosses text.
    static let fadedOpacity: Double = 0.2

    func fade(under boxes: [Bounds], to opacity: Double = GaugeCanvas.fadedOpacity, _ drawing: () -> Void) {
        guard !boxes.isEmpty else { return drawing() }
        // Boxes that overlap become one, since two holes in a clip would cancel.
        var separate: [Bounds] = []
        for var box in boxes {
            while let index = separate.firstIndex(where: box.intersects) { box = box.union(separate.remove(at: index)) }
            separate.append(box)
        }
        var holes = Path()
        for box in separate {
            holes.addPath(Path(roundedRect: box.rect, cornerRadius: min(box.height, box.width) * 0.3))
        }
        context.withSavedGState {
            context.addRect(Bounds(size: size).grown(by: size.width + size.height).rect)
            context.addPath(holes)
            context.clip(using: .evenOdd)
            drawing()
        }
        context.withSavedGState {
            context.addPath(holes)
            context.clip()
            context.setAlpha(opacity)
            drawing()
        }
    }

    /// Draws ``drawState(of:on:width:)`` for every reading of `gauge`.
    public func drawStates(of gauge: GaugeConfiguration, on track: Track, width: CGFloat) {
        for reading in [gauge.reading] + gauge.needles { drawState(of: reading, on: track, width: width) }
    }
}

extension Reading.State {
    var isOutOfRange: Bool { self == .overRange || self == .underRange }
}
