// Rails, bands, fills and segments: the parts that are strips along a track.
extension PartPlacer {
    /// The space between lanes, as a share of their width.
    private static let laneGap: CGFloat = 0.2

    private var stripWidth: CGFloat { leaf.length(part.width, or: 12) }

    /// The `index`th lane inwards. The first keeps its outer edge as they narrow to make room.
    private func lane(_ index: Int, of track: Track) -> (track: Track, width: CGFloat) {
        guard part.lanes != nil, canvas.face.readingCount > 1 else { return (track, stripWidth) }
        let pitch = min(stripWidth * (1 + Self.laneGap), leaf.length(part.lanes) / CGFloat(canvas.face.readingCount))
        let width = pitch / (1 + Self.laneGap)
        return (track.offset(by: (stripWidth - width) / 2 - CGFloat(index) * pitch), width)
    }

    func rails(on track: Track, face: GaugeFace) -> [Figure] {
        (0..<(part.lanes == nil ? 1 : canvas.face.readingCount)).map { index in
            let lane = lane(index, of: track)
            let width = canvas.visible(lane.width, pixels: 0.8)
            let isRound = part.caps == .round && !track.isClosed
            canvas.keepClear(lane.track, width: width)
            for end in [0.0, 1] where isRound {
                canvas.obstacles.add(from: lane.track.point(at: end), to: lane.track.point(at: end), width: width)
            }
            let outline = lane.track.outline(
                width: width, roundStart: isRound, tipDepth: isRound ? width / 2 : 0, overshoots: true)
            return Figure(.area(outline), paint: part.paint ?? .color(.track), readingColor: readings.first?.color)
        }
    }

    func bands(on given: Track, face: GaugeFace) -> [Figure] {
        guard !face.bands.isEmpty, part.width != 0 else { return [] }
        var width = canvas.visible(leaf.length(part.width, or: 6), pixels: 1.6)
        var track = given
        if part.sector != nil, let radius = given.circle?.radius {
            width = max(radius - leaf.length(part.sector), 0)
            track = given.offset(by: -width / 2)
        } else {
            canvas.keepClear(track, width: width)
        }
        if leaf.theme.hatching, part.paint == nil {
            return Hatching.assigned(to: face.bands).map {
                .plain(.hatching(section(of: track, from: $0.start, to: $0.end), width: width, $0.hatching), .ink)
            }
        }
        let isRound = part.caps == .round
        let runs = GaugeCanvas.merged(face.bands.map { ($0.start, $0.end, $0.color) })
        return runs.enumerated().map { index, run in
            // Each reaches under the next, so that no seam shows between them.
            let meetsNext =
                index + 1 < runs.count && runs[index + 1].start == run.end && runs[index + 1].color.alpha == 1
            let isSeamless = meetsNext && part.gap == nil && part.opacity == nil && !isRound
            let end = isSeamless ? min(run.end + canvas.pixel / max(track.length, 1e-9), runs[index + 1].end) : run.end
            let outline = section(of: track, from: run.start, to: end).outline(width: width, roundEnds: isRound)
            return Figure(.area(outline), paint: part.paint ?? .color(run.color), readingColor: readings.first?.color)
        }
    }

    /// A stretch of `track`, less half the part's gap at each end that is not the track's own.
    private func section(of track: Track, from start: Double, to end: Double) -> Track {
        let inset = min(leaf.length(part.gap) / 2 / max(track.length, 1e-9), (end - start) / 4)
        return track.section(
            from: start > 0 || track.isClosed ? start + inset : 0, to: end < 1 || track.isClosed ? end - inset : 1)
    }

    func fills(on track: Track, face: GaugeFace) -> [Figure] {
        guard let gauge, let start = startFraction(of: gauge, face: face) else { return [] }
        return readings.enumerated().flatMap { index, reading -> [Figure] in
            let lane = lane(leaf.source == .needles ? index + 1 : 0, of: track)
            let width = canvas.visible(lane.width, pixels: 1.5)
            guard let fraction = reading.fraction else {
                let isDotted = reading.state == .noData && width < min(canvas.size.width, canvas.size.height) / 2
                return isDotted ? [.plain(.area(canvas.dots(along: lane.track, width: width)), .muted)] : []
            }
            if part.hasLaps == true, let value = reading.value, face.scale.mapping == .linear {
                let turns = (value - face.scale.minimum) / (face.scale.maximum - face.scale.minimum)
                if turns >= 0, track.isClosed || turns <= 1 {
                    return laps(turns, of: reading, on: lane.track, width: width)
                }
            }
            let isRound = part.caps == .round
            let hasRoundStart = isRound && !track.isClosed && (start == 0 || start == 1 || leaf.source != .value)
            let isWhole = abs(fraction - start) > 1 - 1e-9
            let outline = lane.track.section(from: start, to: fraction).outline(
                width: width, roundStart: hasRoundStart,
                tipDepth: isRound && !(isWhole && track.isClosed) ? width / 2 : 0,
                overshoots: isWhole)
            let figure = Figure(.area(outline), paint: part.paint ?? .band, readingColor: color(of: reading))
            guard leaf.marksState else { return [figure] }
            return [figure]
                + stateArrow(
                    for: reading, on: arrowTrack(lane.track, past: isRound ? width / 2 : 0), width: arrowWidth(width))
        }
    }

    private func arrowWidth(_ width: CGFloat) -> CGFloat {
        width.clamped(leaf.length(nil, or: 10), leaf.length(nil, or: 16))
    }

    private func arrowTrack(_ track: Track, past cap: CGFloat) -> Track {
        let reach = track.isClosed ? 0 : cap / max(track.length, 1e-9)
        return track.section(from: -reach, to: 1 + reach)
    }

    /// The head is drawn again with a shadow, so that it shows where it lies over the lap before.
    private func laps(_ turns: Double, of reading: Reading, on track: Track, width: CGFloat) -> [Figure] {
        let depth = part.caps == .round ? width / 2 : 0
        func figure(from start: Double, to end: Double, roundStart: Bool) -> Figure {
            let outline = track.section(from: start, to: end).outline(
                width: width, roundStart: roundStart && depth > 0, tipDepth: depth, overshoots: true)
            return Figure(.area(outline), paint: part.paint ?? .band, readingColor: color(of: reading))
        }
        let body = figure(from: 0, to: min(turns, 1), roundStart: true)
        guard track.isClosed, turns > 1 - width / track.length else { return [body] }
        let end = turns - turns.rounded(.down)
        var head = figure(from: end - 0.08, to: end, roundStart: false)
        head.isStyled = false
        let shades = (1...4).map { step in
            let ahead = track.point(at: end + Double(step) * width * 0.05 / track.length)
            var shade = Figure.plain(.area(Path(circleAt: ahead, radius: width / 2)), Color(white: 0, alpha: 0.14))
            shade.clip = track.outline(width: width)
            return shade
        }
        return [body] + shades + [head]
    }

    /// Nil if the reading that it starts from is missing.
    private func startFraction(of gauge: GaugeConfiguration, face: GaugeFace) -> Double? {
        switch part.start?.kind {
        case nil: face.origin ?? 0
        case .beginning: 0
        case .end: 1
        case .value(let value): face.scale.fraction(of: value)
        case .reading(.origin): face.origin ?? 0
        case .reading(let source): leaf.readings(of: gauge, source: source).first?.fraction
        }
    }

    func segments(on track: Track, face: GaugeFace) -> [Figure] {
        let cells = SegmentRow(leaf: leaf, track: track, pixel: canvas.pixel)
        if leaf.isUnlit {
            canvas.keepClear(track, width: cells.width)
            var unlit = cells.figures(
                for: Array(0..<cells.count), paint: part.offPaint ?? .color(.track), merging: true)
            for index in unlit.indices { unlit[index].isStyled = false }
            return unlit
        }
        guard let gauge, let start = startFraction(of: gauge, face: face) else { return [] }
        return readings.flatMap { reading -> [Figure] in
            guard let fraction = reading.fraction else {
                return reading.state == .noData ? [.plain(.area(cells.specks), .muted)] : []
            }
            let lit = part.mode == .dot ? [cells.index(at: fraction)] : cells.lit(from: start, to: fraction)
            var figures = cells.figures(for: lit, paint: part.paint ?? .band, merging: part.glow == nil)
            for index in figures.indices { figures[index].readingColor = color(of: reading) }
            guard leaf.marksState else { return figures }
            let past = cells.areDots ? cells.width : 0
            return figures + stateArrow(for: reading, on: arrowTrack(track, past: past), width: arrowWidth(cells.width))
        }
    }
}

/// Where a part's segments lie. Dots stand on the ends of the track, and blocks share out its length.
private struct SegmentRow {
    let leaf: Leaf
    let track: Track
    let count: Int
    let width: CGFloat
    let areDots: Bool

    init(leaf: Leaf, track: Track, pixel: CGFloat) {
        self.leaf = leaf
        self.track = track
        areDots = leaf.part.form == .dot
        width = leaf.length(leaf.part.width, or: areDots ? 7 : 12)
        let wanted = leaf.part.count ?? 20
        // Blocks too fine to see are joined.
        count = areDots ? wanted : min(wanted, Int((track.length / (2.5 * pixel)).clamped(1, 1e4)))
    }

    private var reachesEnds: Bool { areDots && count > 1 }
    private var pitch: Double { 1 / Double(reachesEnds && !track.isClosed ? count - 1 : count) }
    private func middle(of index: Int) -> Double { (Double(index) + (reachesEnds ? 0 : 0.5)) * pitch }

    func index(at fraction: Double) -> Int {
        let nearest = Int(((fraction - middle(of: 0)) / pitch).rounded().clamped(0, Double(count)))
        return reachesEnds && track.isClosed ? nearest % count : min(nearest, count - 1)
    }

    /// A block is lit once the reading passes its middle, and a dot once it is the nearest.
    func lit(from start: Double, to end: Double) -> [Int] {
        let slack = reachesEnds ? pitch / 2 - 1e-9 : 1e-9
        return (0..<count).filter { (min(start, end) - slack...max(start, end) + slack).contains(middle(of: $0)) }
    }

    var specks: Path {
        (0..<count).reduce(into: Path()) {
            $0.addPath(Path(circleAt: track.point(at: middle(of: $1)), radius: min(width, pitch * track.length) * 0.16))
        }
    }

    /// Each has one colour, which the paint has at its middle.
    func figures(for indices: [Int], paint: Part.Paint, merging: Bool) -> [Figure] {
        var runs: [(paint: Part.Paint, path: Path, center: CGPoint)] = []
        for index in indices {
            var own = paint.at(
                middle(of: index), face: leaf.rule?.face, theme: leaf.theme, between: leaf.isUnlit ? .track : .accent)
            // Unlit segments in the bands' colours are pale, or they would seem lit.
            if leaf.isUnlit, own != paint.chosen(for: leaf.theme), own != .color(.track),
                let tone = own.tone(in: leaf.theme)
            {
                own = .color(tone.mixed(with: leaf.ground, by: 0.76))
            }
            if merging || !areDots, runs.last?.paint == own {
                runs[runs.count - 1].path.addPath(outline(of: index))
            } else {
                runs.append((own, outline(of: index), track.point(at: middle(of: index))))
            }
        }
        return runs.map {
            areDots && !merging
                ? .disc(at: $0.center, radius: width / 2, paint: $0.paint) : Figure(.area($0.path), paint: $0.paint)
        }
    }

    private func outline(of index: Int) -> Path {
        let place = middle(of: index)
        if areDots { return Path(circleAt: track.point(at: place), radius: width / 2) }
        let length = max(track.length, 1e-9)
        let gap =
            count == 1
            ? 0
            : leaf.part.gap.map { min($0 * leaf.scale / length, pitch * 0.9) }
                ?? min(pitch * 0.22, leaf.length(nil, or: 2.5) / length)
        let block = track.section(from: place - (pitch - gap) / 2, to: place + (pitch - gap) / 2)
        guard leaf.part.corner != nil else { return block.outline(width: width) }
        let corners = [(0.0, 1.0), (1, 1), (1, -1), (0, -1)].map { block.point(at: $0.0, offset: $0.1 * width / 2) }
        return Path(polygon: corners, cornerRadius: leaf.length(leaf.part.corner))
    }
}
