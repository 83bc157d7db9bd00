extension Part {
    /// A needle or hand. A negative `tail` starts it off the hub. `fade` is its opacity where it crosses text.
    public static func needle(
        form: Form? = nil, length: CGFloat? = nil, tail: CGFloat? = nil, width: CGFloat? = nil, fade: Double? = nil
    ) -> Part {
        Part(NeedlePart(form: form, length: length, tail: tail, width: width, fade: fade))
    }
}

/// On an arc, a needle turns about the centre. On a line, it starts on the track and points to its left.
struct NeedlePart: PartKind {
    /// A needle's lengths on the canvas.
    private struct Measures {
        let length, tail, width: CGFloat
    }

    var form: Part.Form?
    var length: CGFloat?
    var tail: CGFloat?
    var width: CGFloat?
    var fade: Double?

    static let name: String = "needle"
    static let summary: String =
        "A needle that points at the reading. On a line, it starts on the track and points to its left"
    static let settings: [PartSetting<Self>] = [
        .form(\.form, among: [.taper, .line, .lance, .knife, .arrow], orPath: true, orImage: true),
        .length("length", \.length, "Its length from the pivot to its tip", in: PartChecker.coordinates),
        .length(
            "tail", \.tail, "How far it reaches behind the pivot. A negative tail starts it off the hub",
            in: PartChecker.coordinates),
        .width(\.width),
        .number("fade", \.fade, "Its opacity where it crosses text. With 1, it stays whole", in: 0...1),
    ]

    var detail: Int { form?.path?.path.elements.count ?? 0 }
    var needsTrack: Bool { true }
    var arrowRank: ArrowRank? { .needle }

    /// Three quarters of the way to its tip, which is clear of any hub.
    func middle(of part: PlacedPart) -> CGPoint {
        part.middle(
            inset: part.track?.circle.map { $0.radius - part.length(length ?? $0.radius / part.scale) * 0.75 } ?? 0)
    }

    private func measures(of part: PlacedPart, on track: Track, canvas: GaugeCanvas) -> Measures {
        Measures(
            length: length.map { $0 * part.scale } ?? track.circle?.radius ?? part.usual(16),
            tail: part.length(tail), width: canvas.visible(part.length(width, or: 5), pixels: 1.5))
    }

    /// Keeps text in the gap of a dial clear of where the needle rests at either end, unless a window hides that.
    func reserveRoom(for part: PlacedPart, on canvas: GaugeCanvas) {
        guard let track = part.track, let center = track.circle?.center, !track.isClosed else { return }
        for case .clip in part.effects { return }
        let needle = measures(of: part, on: track, canvas: canvas)
        for end in [0.0, 1] {
            let frame = track.frame(at: end, about: center)
            canvas.obstacles.add(
                from: CGPoint(x: 0, y: min(needle.tail, 0)).applying(frame),
                to: CGPoint(x: 0, y: -needle.length).applying(frame), width: needle.width * 0.6)
        }
    }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard let track = part.track else { return [] }
        let needle = measures(of: part, on: track, canvas: layout.canvas)
        let arrowWidth = part.usual(PartLayout.pointerArrowWidth)
        // On a dial the arrowhead lies a little inside the track, among the ticks.
        let arrowTrack = track.offset(by: track.circle == nil ? 0 : -arrowWidth * 0.35)
        return layout.readings(of: part).flatMap { reading -> [Graphic] in
            guard let fraction = reading.fraction else { return [] }
            let frame = track.frame(at: fraction, about: track.circle?.center)
            var graphic = Graphic(
                content(of: needle, in: frame, scale: part.scale, pixel: layout.canvas.pixel), paint: part.pointerPaint,
                readingColor: layout.color(of: reading, in: part))
            graphic.spine = Graphic.Spine(
                start: CGPoint(x: 0, y: needle.tail).applying(frame),
                end: CGPoint(x: 0, y: -needle.length).applying(frame), width: needle.width,
                opacityOverText: fade ?? GaugeCanvas.fadedOpacity)
            return [graphic] + layout.arrow(for: reading, of: part, past: arrowTrack, width: arrowWidth)
        }
    }

    private func content(of needle: Measures, in frame: Transform, scale: CGFloat, pixel: CGFloat) -> Graphic.Content {
        if let image = form?.image?.image {
            let height = needle.length + needle.tail
            let width = width == nil ? height * image.size.width / image.size.height : needle.width
            return .image(image, CGRect(x: -width / 2, y: -needle.length, width: width, height: height), frame)
        }
        if let path = form?.path?.path {
            let fit = length != nil && path.bounds.minY < 0 ? needle.length / -path.bounds.minY : scale
            return .area(path.applying(frame.scaledBy(x: fit, y: fit)))
        }
        return .area(outline(of: needle, pixel: pixel).applying(frame))
    }

    private func outline(of needle: Measures, pixel: CGFloat) -> Path {
        let half = needle.width / 2
        // The tip is a fifth as wide as the base, but not so fine that it vanishes.
        let tip = min(max(half * 0.2, 0.4 * pixel), half)
        let span = needle.length + needle.tail
        switch form {
        case .line?:
            let bar = CGRect(x: -half, y: -needle.length, width: needle.width, height: span)
            return Path(roundedRect: bar, cornerRadius: half)
        case .lance?:
            let widest = needle.length - span * 0.62
            return Path(needleSide: [(half * 0.45, -needle.tail), (half, widest), (tip / 2, needle.length)])
        case .knife?:
            // The hairline is the outer third of the way from the pivot, where the numbers are.
            let neck = needle.length - min(needle.length * 0.33, span * 0.6)
            let shoulder = neck - min(needle.length * 0.1, span * 0.3)
            return Path(needleSide: [
                (half, -needle.tail), (half * 0.55, shoulder), (tip * 0.85, neck), (tip * 0.7, needle.length),
            ])
        case .arrow?:
            let neck = needle.length - min(needle.width * 3.2, span / 2)
            return Path(needleSide: [(half, -needle.tail), (half, neck), (half * 2.6, neck), (0, needle.length)])
        default: return Path(needleSide: [(half, -needle.tail), (tip, needle.length)])
        }
    }
}
