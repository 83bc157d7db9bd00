// Needles and markers: the parts that stand at one place on a track.
extension PartPlacer {
    /// A needle's measures. On a line, it starts on the track and points to its left.
    private struct Hand {
        let length, tail, width: CGFloat
    }

    private func hand(on track: Track) -> Hand {
        Hand(
            length: part.length.map { $0 * leaf.scale } ?? track.circle?.radius ?? leaf.length(nil, or: 16),
            tail: leaf.length(part.tail), width: canvas.visible(leaf.length(part.width, or: 5), pixels: 1.5))
    }

    /// From a needle's own frame, in which it points at twelve o'clock from the origin, to the canvas.
    private func frame(at fraction: Double, on track: Track) -> Transform {
        let pivot = track.circle?.center ?? track.point(at: fraction)
        return Transform(translationX: pivot.x, y: pivot.y).rotated(by: track.angle(at: fraction).radians)
    }

    /// Keeps text in the gap of a dial clear of where the needle rests at either end.
    func reserveRests() {
        guard let track = leaf.track, track.circle != nil, !track.isClosed else { return }
        let hand = hand(on: track)
        for end in [0.0, 1] {
            let frame = frame(at: end, on: track)
            canvas.obstacles.add(
                from: CGPoint(x: 0, y: min(hand.tail, 0)).applying(frame),
                to: CGPoint(x: 0, y: -hand.length).applying(frame),
                width: hand.width * 0.6)
        }
    }

    func needles(on track: Track) -> [Figure] {
        let hand = hand(on: track)
        let paint = part.paint ?? (leaf.source == .needles ? .band : .color(.ink))
        return readings.flatMap { reading -> [Figure] in
            guard let fraction = reading.fraction else { return [] }
            let frame = frame(at: fraction, on: track)
            var figure = Figure(content(of: hand, in: frame), paint: paint, readingColor: color(of: reading))
            figure.spine = (
                CGPoint(x: 0, y: hand.tail).applying(frame), CGPoint(x: 0, y: -hand.length).applying(frame), hand.width
            )
            guard leaf.marksState else { return [figure] }
            let width = leaf.length(nil, or: 13)
            return [figure]
                + stateArrow(for: reading, on: track.offset(by: track.circle == nil ? 0 : -width * 0.35), width: width)
        }
    }

    private func content(of hand: Hand, in frame: Transform) -> Figure.Content {
        if let image = part.form?.image?.image {
            let height = hand.length + hand.tail
            let width = part.width == nil ? height * image.size.width / image.size.height : hand.width
            return .image(image, CGRect(x: -width / 2, y: -hand.length, width: width, height: height), frame)
        }
        if let path = part.form?.path?.path {
            let scale = part.length != nil && path.bounds.minY < 0 ? hand.length / -path.bounds.minY : leaf.scale
            return .area(path.applying(frame.scaledBy(x: scale, y: scale)))
        }
        return .area(outline(of: hand).applying(frame))
    }

    private func outline(of hand: Hand) -> Path {
        let half = hand.width / 2
        let tip = min(max(half * 0.2, 0.4 * canvas.pixel), half)
        let span = hand.length + hand.tail
        /// The right side from the tail to the tip, as half widths and distances from the pivot.
        func mirrored(_ side: [(half: CGFloat, reach: CGFloat)]) -> Path {
            Path(
                polygon: side.map { CGPoint(x: $0.half, y: -$0.reach) }
                    + side.reversed().map { CGPoint(x: -$0.half, y: -$0.reach) })
        }
        switch part.form {
        case .line?:
            let bar = CGRect(x: -half, y: -hand.length, width: hand.width, height: span)
            return Path(roundedRect: bar, cornerRadius: part.caps == .butt ? 0 : half)
        case .lance?:
            return mirrored([(half * 0.45, -hand.tail), (half, hand.length - span * 0.62), (tip / 2, hand.length)])
        case .arrow?:
            let neck = hand.length - min(hand.width * 3.2, span / 2)
            return mirrored([(half, -hand.tail), (half, neck), (half * 2.6, neck), (0, hand.length)])
        default: return mirrored([(half, -hand.tail), (tip, hand.length)])
        }
    }

    /// The readings that a marker stands at.
    var markedReadings: [Reading] {
        guard let value = part.value, let face = leaf.rule?.face else { return readings }
        return [face.reading(of: value)].filter { $0.state == .normal }
    }

    var markerSize: CGFloat { leaf.length(part.size, or: part.form == .bar ? 16 : 8) }

    func markers(on track: Track, face: GaugeFace) -> [Figure] {
        let paint = part.paint ?? (leaf.source == .needles ? .band : .color(.ink))
        return markedReadings.flatMap { reading -> [Figure] in
            guard let fraction = reading.fraction else { return [] }
            var figure = marker(at: fraction, on: track)
            figure.paint = paint
            figure.readingColor = color(of: reading)
            if case .area(let path) = figure.content { canvas.obstacles.add(path.bounds) }
            guard leaf.marksState else { return [figure] }
            let reach = track.isClosed || part.form != .dot ? 0 : abs(markerSize) / 2 / max(track.length, 1e-9)
            return [figure]
                + stateArrow(
                    for: reading, on: track.section(from: -reach, to: 1 + reach), width: leaf.length(nil, or: 13))
        }
    }

    private func marker(at fraction: Double, on track: Track) -> Figure {
        let place = track.point(at: fraction)
        let frame = Transform(translationX: place.x, y: place.y).rotated(by: track.angle(at: fraction).radians)
        let size = markerSize
        if let path = part.form?.path?.path {
            return Figure(.area(path.applying(frame.scaledBy(x: leaf.scale, y: leaf.scale))))
        }
        switch part.form {
        case .dot?: return .disc(at: place, radius: abs(size) / 2, paint: nil)
        case .bar?:
            let width = canvas.visible(leaf.length(part.width, or: 2.5))
            return Figure(
                .area(Path(rect: CGRect(x: -width / 2, y: -size / 2, width: width, height: size)).applying(frame)))
        default:
            let half = part.width.map { $0 * leaf.scale / 2 } ?? size * 0.6
            return Figure(
                .area(Path(polygon: [.zero, CGPoint(x: half, y: -size), CGPoint(x: -half, y: -size)]).applying(frame)))
        }
    }
}
