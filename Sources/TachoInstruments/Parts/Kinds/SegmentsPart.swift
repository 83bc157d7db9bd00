extension Part {
    /// Blocks or dots along the track, each lit whole or painted `off`.
    public static func segments(
        count: Int? = nil, gap: CGFloat? = nil, form: Form? = nil, width: CGFloat? = nil, corner: CGFloat? = nil,
        mode: Mode? = nil, from start: Start? = nil, off: Paint? = nil
    ) -> Part {
        Part(
            SegmentsPart(
                count: count, gap: gap, form: form, width: width, corner: corner, mode: mode, start: start,
                offPaint: off))
    }
}

struct SegmentsPart: PartKind {
    var count: Int?
    var gap: CGFloat?
    var form: Part.Form?
    var width: CGFloat?
    var corner: CGFloat?
    var mode: Part.Mode?
    var start: Part.Start?
    var offPaint: Part.Paint?
    /// Whether this is the row of unlit segments, which belongs to the face and lies under the lit ones.
    var isUnlit: Bool = false

    static let name: String = "segments"
    static let summary: String = "A row of segments, each of which is lit whole"
    static let settings: [PartSetting<Self>] = [
        .count("count", \.count, "How many"), .gap(\.gap), .form(\.form, among: [.bar, .dot]), .width(\.width),
        .corner(\.corner),
        PartSetting("mode", \.mode, "Whether they are lit up to the reading, or only at it"),
        .start(\.start),
        .paint("off", \.offPaint, "The paint of those that are not lit"),
    ]

    var detail: Int { StyleChecker.detail(ofCount: count) }
    var needsTrack: Bool { true }
    var layer: Layer { isUnlit ? .ground : .reading }
    var arrowRank: ArrowRank? { isUnlit ? nil : .strip }

    func background(of part: Part) -> Part? {
        var unlit = part.changing(Self.self) { $0.isUnlit = true }
        unlit.common.paint = offPaint
        unlit.common.stroke = nil
        return unlit
    }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard let track = part.strip else { return [] }
        let row = SegmentRow(self, part: part, track: track, pixel: layout.canvas.pixel)
        if isUnlit {
            layout.canvas.keepClear(track, width: row.width)
            var unlit = row.graphics(for: Array(0..<row.count), paint: offPaint ?? .color(.track), merging: true)
            for index in unlit.indices { unlit[index].isStyled = false }
            return unlit
        }
        guard let start = layout.fraction(of: start, in: part) else { return [] }
        return layout.readings(of: part).flatMap { reading -> [Graphic] in
            guard let fraction = reading.fraction else {
                return reading.state == .noData ? [.plain(.area(row.specks), .muted)] : []
            }
            let stretches = layout.stretches(from: self.start, at: start, to: fraction, of: part, on: track)
            let indices = mode == .dot ? [row.index(at: fraction)] : row.lit(within: stretches)
            let merges = part.common.glow == nil
            var lit = row.graphics(for: indices, paint: part.paint ?? .band, merging: merges)
            // Only glowing segments are slow enough to be worth a stage. It takes them a few graphics at a time.
            if !merges, layout.pixelForStage(of: part, from: self.start) != nil, fraction > start {
                let step = (row.count + PartLayout.stageCount - 1) / PartLayout.stageCount
                if lit.count >= step { lit[lit.count / step * step - 1].endsStage = true }
            }
            for index in lit.indices { lit[index].readingColor = layout.color(of: reading, in: part) }
            let cap = row.areDots ? row.width : 0
            return lit + layout.arrow(for: reading, of: part, pastStrip: track, width: row.width, cap: cap)
        }
    }
}

/// Where a part's segments lie. Dots stand on the ends of the track, and blocks share out its length.
private struct SegmentRow {
    private static let usualCount: Int = 20
    /// Blocks that would be fewer logical pixels apart cannot be told apart, so they are joined.
    private static let finestPitch: CGFloat = 2.5
    /// How far unlit segments in the bands' colours fade. Any stronger, and they would seem lit.
    private static let unlitTint: Double = 0.76
    /// Keeps rounding from deciding a reading that lies exactly on a segment's middle.
    private static let slack: Double = 1e-9

    private let segments: SegmentsPart
    private let part: PlacedPart
    private let track: Track
    let count: Int
    let width: CGFloat
    let areDots: Bool

    init(_ segments: SegmentsPart, part: PlacedPart, track: Track, pixel: CGFloat) {
        self.segments = segments
        self.part = part
        self.track = track
        areDots = segments.form == .dot
        width = part.length(segments.width, or: areDots ? 7 : 12)
        let wanted = segments.count ?? Self.usualCount
        count = areDots ? wanted : Int((track.length / (Self.finestPitch * pixel)).clamped(1, CGFloat(wanted)))
    }

    private var reachesEnds: Bool { areDots && count > 1 }
    private var pitch: Double { 1 / Double(reachesEnds && !track.isClosed ? count - 1 : count) }
    private func middle(of index: Int) -> Double { (Double(index) + (reachesEnds ? 0 : 0.5)) * pitch }

    func index(at fraction: Double) -> Int {
        let nearest = Int(((fraction - middle(of: 0)) / pitch).rounded().clamped(0, Double(count)))
        return reachesEnds && track.isClosed ? nearest % count : min(nearest, count - 1)
    }

    /// A block is lit once the reading passes its middle, and a dot once it is the nearest.
    func lit(within stretches: [(start: Double, end: Double)]) -> [Int] {
        let reach = reachesEnds ? pitch / 2 - Self.slack : Self.slack
        return (0..<count).filter { index in
            stretches.contains { start, end in
                // A stretch that passes the join of a closed track meets the segments a turn on.
                let turn: Double = end > 1 ? 1 : end < 0 ? -1 : 0
                let covered = min(start, end) - reach...max(start, end) + reach
                return covered.contains(middle(of: index)) || covered.contains(middle(of: index) + turn)
            }
        }
    }

    /// A speck in each segment, which tells no data from the minimum.
    var specks: Path {
        (0..<count).reduce(into: Path()) {
            $0.addPath(Path(circleAt: track.point(at: middle(of: $1)), radius: min(width, pitch * track.length) * 0.16))
        }
    }

    /// Each has one colour, which the paint has at its middle. Neighbours of one colour become one graphic, except
    /// dots that are not `merging`, whose glow is quicker to paint one by one.
    func graphics(for indices: [Int], paint: Part.Paint, merging: Bool) -> [Graphic] {
        let colors = paint.onTrack(of: part, between: segments.isUnlit ? .track : .accent)
        var runs: [(paint: Part.Paint, path: Path, center: CGPoint)] = []
        for index in indices {
            var own = colors(middle(of: index))
            if segments.isUnlit, own != paint.chosen(for: part.theme), own != .color(.track),
                let tone = own.tone(in: part.theme)
            {
                own = .color(tone.mixed(with: part.backdrop, by: Self.unlitTint))
            }
            if merging || !areDots, runs.last?.paint == own {
                runs[runs.count - 1].path.addPath(outline(of: index))
            } else {
                runs.append((own, outline(of: index), track.point(at: middle(of: index))))
            }
        }
        return runs.map {
            areDots && !merging
                ? .disc(at: $0.center, radius: width / 2, paint: $0.paint) : Graphic(.area($0.path), paint: $0.paint)
        }
    }

    /// The space between two blocks, as a share of the track. It never takes all of a block's room.
    private var gap: Double {
        guard count > 1 else { return 0 }
        if let gap = segments.gap { return min(track.share(of: part.length(gap)), pitch * 0.9) }
        return min(pitch * 0.22, track.share(of: part.usual(2.5)))
    }

    private func outline(of index: Int) -> Path {
        let place = middle(of: index)
        if areDots { return Path(circleAt: track.point(at: place), radius: width / 2) }
        let half = (pitch - gap) / 2
        let block = track.section(from: place - half, to: place + half)
        guard let corner = segments.corner else { return block.outline(width: width) }
        let corners = [(0.0, 1.0), (1, 1), (1, -1), (0, -1)].map { block.point(at: $0.0, offset: $0.1 * width / 2) }
        return Path(polygon: corners, cornerRadius: part.length(corner))
    }
}
