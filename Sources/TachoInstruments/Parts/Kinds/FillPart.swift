extension Part {
    /// The track, filled up to a reading. With `laps`, a reading past the end goes round again.
    public static func fill(
        from start: Start? = nil, width: CGFloat? = nil, caps: Caps? = nil, laps: Bool? = nil, lanes: CGFloat? = nil
    ) -> Part {
        Part(FillPart(start: start, width: width, caps: caps, hasLaps: laps, lanes: lanes))
    }
}

struct FillPart: PartKind {
    /// The share of a lap that is painted again over the shadow of its head.
    private static let headLength: Double = 0.08
    /// In pixels. This much covers a whole pixel at any slant.
    private static let stageOverlap: CGFloat = 2.squareRoot()
    /// That shadow is four faint discs, each a twentieth of the width further ahead.
    private static let headShadow: (count: Int, step: CGFloat, color: Color) = (4, 0.05, Color(white: 0, alpha: 0.14))

    var start: Part.Start?
    var width: CGFloat?
    var caps: Part.Caps?
    var hasLaps: Bool?
    var lanes: CGFloat?

    static let name: String = "fill"
    static let summary: String = "A strip along the track, up to the reading"
    static let settings: [PartSetting<Self>] = [
        .start(\.start), .width(\.width), .caps(\.caps),
        PartSetting("laps", \.hasLaps, "Whether a reading past the end goes round again"),
        .lanes(\.lanes),
    ]

    var needsTrack: Bool { true }
    var arrowRank: ArrowRank? { .strip }

    /// Whether it shows a value that is over the range by going round again.
    func lapsValue(of part: PlacedPart) -> Bool {
        hasLaps == true && part.source == .value && part.track?.isClosed == true
    }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard let track = part.strip, let scale = part.face?.scale, let start = layout.fraction(of: start, in: part)
        else { return [] }
        let canvas = layout.canvas
        let isRound = caps == .round
        return layout.readings(of: part).enumerated().flatMap { index, reading -> [Graphic] in
            // The first lane is the value's, and further needles take the others.
            let lane = layout.lane(
                part.source == .needles ? index + 1 : 0, of: part, on: track, width: width, depth: lanes)
            let width = canvas.visible(lane.width, pixels: 1.5)
            guard let fraction = reading.fraction else {
                return reading.state == .noData
                    ? [.plain(.area(canvas.dots(along: lane.track, width: width)), .muted)] : []
            }
            func painted(_ outline: Path) -> Graphic {
                .strip(outline, paint: part.paint ?? .band, readingColor: layout.color(of: reading, in: part))
            }
            if hasLaps == true, let value = reading.value, scale.mapping == .linear {
                let turns = (value - scale.minimum) / (scale.maximum - scale.minimum)
                if turns >= 0, track.isClosed || turns <= 1 {
                    return laps(turns, on: lane.track, width: width, painted: painted)
                }
            }
            let hasRoundStart = isRound && !track.isClosed && (start == 0 || start == 1 || part.source != .value)
            var outline = Path()
            for stretch in layout.stretches(from: self.start, at: start, to: fraction, of: part, on: lane.track) {
                outline.addPath(
                    lane.track.fillOutline(
                        from: stretch.start, to: stretch.end, width: width, roundStart: hasRoundStart, roundTip: isRound
                    ))
            }
            let pieces = layout.pixelForStage(of: part, from: self.start).flatMap { pixel in
                isPlain(painted(outline), of: part)
                    ? staged(
                        from: start, to: fraction, on: lane.track, width: width, roundStart: hasRoundStart, pixel: pixel
                    ) : nil
            }
            var graphics = (pieces ?? [outline]).map(painted)
            graphics[0].endsStage = pieces != nil
            return graphics
                + layout.arrow(
                    for: reading, of: part, pastStrip: lane.track, width: width, cap: isRound ? width / 2 : 0)
        }
    }

    /// Whether the fill is one opaque colour with no effects, so that it looks the same when it is painted in pieces.
    private func isPlain(_ fill: Graphic, of part: PlacedPart) -> Bool {
        let common = part.common
        guard common.stroke == nil, common.opacity == nil, common.tint == nil, common.shadow == nil, common.glow == nil,
            common.bevel == nil, common.halo == nil, let paint = fill.paint?.chosen(for: part.theme)
        else { return false }
        switch paint.kind {
        case .color, .mix, .band:
            return (paint.tone(in: part.theme) ?? fill.readingColor.map(part.theme.resolve))?.alpha == 1
        default: return false
        }
    }

    /// The outline up to the last stage that leaves room for a tip, and the rest. They overlap, so that no seam shows,
    /// which makes a pixel or two of each edge a little stronger.
    private func staged(
        from start: Double, to end: Double, on track: Track, width: CGFloat, roundStart: Bool, pixel: CGFloat
    )
        -> [Path]?
    {
        let (count, length) = (Double(PartLayout.stageCount), abs(end - start))
        let passed = ((length - width / track.length) * count).rounded(.down) / count
        let overlap = Self.stageOverlap * pixel / track.length
        guard passed > overlap, length < 1 - 1e-9 else { return nil }
        let way: Double = end < start ? -1 : 1
        let joint = start + way * passed
        return [
            track.fillOutline(from: start, to: joint, width: width, roundStart: roundStart, roundTip: false),
            track.fillOutline(
                from: joint - way * overlap, to: end, width: width, roundStart: false, roundTip: caps == .round),
        ]
    }

    /// The head is drawn again with a shadow, so that it shows where it lies over the lap before.
    private func laps(_ turns: Double, on track: Track, width: CGFloat, painted: (Path) -> Graphic) -> [Graphic] {
        let depth = caps == .round ? width / 2 : 0
        func stretch(from start: Double, to end: Double, roundStart: Bool) -> Graphic {
            painted(
                track.section(from: start, to: end)
                    .outline(width: width, roundStart: roundStart && depth > 0, tipDepth: depth, overshoots: true))
        }
        let body = stretch(from: 0, to: min(turns, 1), roundStart: true)
        guard track.isClosed, turns > 1 - width / track.length else { return [body] }
        let end = turns - turns.rounded(.down)
        var head = stretch(from: end - Self.headLength, to: end, roundStart: false)
        head.isStyled = false
        let shades = (1...Self.headShadow.count).map { step in
            let ahead = track.point(at: end + Double(step) * width * Self.headShadow.step / track.length)
            var shade = Graphic.plain(.area(Path(circleAt: ahead, radius: width / 2)), Self.headShadow.color)
            shade.clip = track.outline(width: width)
            return shade
        }
        return [body] + shades + [head]
    }
}
