/// The ticks and numbers of one track, which are settled together.
///
/// Automatic numbers are the densest that have room, and the longest automatic ticks stand at them.
struct Graduation {
    private let canvas: GaugeCanvas
    private let face: GaugeFace
    /// By their index among the style's leaves.
    private let ticks: [(index: Int, leaf: Leaf)]
    private let numbers: [(index: Int, leaf: Leaf)]

    init(_ leaves: [(index: Int, leaf: Leaf)], face: GaugeFace, canvas: GaugeCanvas) {
        self.canvas = canvas
        self.face = face
        ticks = leaves.filter { $0.leaf.part.kind == .ticks }
        numbers = leaves.filter { $0.leaf.part.kind == .numbers }
    }

    /// Sets the figures of each part, by its index.
    func place(into figures: inout [[Figure]]) {
        let stated = ticks.compactMap { tick in
            places(statedBy: tick.leaf).map { (index: tick.index, leaf: tick.leaf, places: $0) }
        }
        for level in stated { reserve(level.places, for: level.leaf) }
        var marks: TickMarks?
        // Chosen values go first, and a regular number that would crowd one gives way.
        var placed: [PlacedRow] = []
        for (index, leaf) in numbers.sorted(by: { $0.leaf.part.values != nil && $1.leaf.part.values == nil }) {
            guard let fit = fit(leaf) else { continue }
            if leaf.part.values != .bands { marks = marks ?? fit.marks }
            let clear = fit.numbers.filter { number in !placed.contains(where: number.crowds) }
            placed += clear
            figures[index] = [Figure(.text(clear))]
        }
        canvas.claim(placed)
        var levels = stated
        let automatic = automaticTicks
        if let longest = automatic.first?.leaf, let track = longest.track {
            let chosen = marks ?? face.tickMarks(intervals: min(10, canvas.roomyIntervals(on: track)))
            for (tick, places) in zip(automatic, self.levels(of: chosen, count: automatic.count)) {
                reserve(places, for: tick.leaf)
                levels.append((tick.index, tick.leaf, places))
            }
        }
        draw(levels, into: &figures)
    }

    /// The longest first.
    private var automaticTicks: [(index: Int, leaf: Leaf)] {
        ticks.filter { $0.leaf.part.step == nil && $0.leaf.part.count == nil && $0.leaf.part.values == nil }
            .sorted { abs($0.leaf.tickLength) > abs($1.leaf.tickLength) }
    }

    /// Nil for automatic ticks.
    private func places(statedBy leaf: Leaf) -> [Double]? {
        if let values = leaf.part.values { return marks(for: values, of: leaf).major.map(\.fraction) }
        if let step = leaf.part.step { return marks(step: step)?.major.map(\.fraction) ?? [] }
        guard let count = leaf.part.count else { return nil }
        let intervals = leaf.track?.isClosed == true ? count : count - 1
        return (0..<count).map { intervals == 0 ? 0.5 : Double($0) / Double(intervals) }
    }

    /// Nil if there would be too many to draw.
    private func marks(step: Double, minor: Int? = 0) -> TickMarks? {
        guard face.scale.span / step <= 5000 else { return nil }
        var marks = chooser(Ticks(step: step, minor: minor)).candidates(intervals: 10).first { _ in true }
        marks?.major.removeAll(where: \.isExtraEnd)
        return marks
    }

    private func marks(for values: Part.Values, of leaf: Leaf) -> TickMarks {
        let listed: [Tick] =
            switch values.kind {
            case .list(let ticks): ticks
            case .ends: [Tick(face.scale.minimum), Tick(face.scale.maximum)]
            case .bands:
                Set(face.bands.flatMap { [$0.start, $0.end] }).filter { $0 > 0 && $0 < 1 }.sorted().prefix(200).map {
                    Tick(face.scale.withoutNoise(face.scale.value(at: $0), digits: 9))
                }
            }
        return chooser(Ticks(values: listed)).candidates(intervals: 10).first { _ in true }
            ?? TickMarks(major: [], minor: [])
    }

    private func chooser(_ ticks: Ticks) -> TickChooser {
        TickChooser(scale: face.scale, ticks: ticks, numbers: face.numbers)
    }

    private func fit(_ leaf: Leaf) -> NumberFitter.Fit? {
        let part = leaf.part
        let hasNames = part.values == nil && part.step == nil && face.steps?.names.isEmpty == false
        guard let track = leaf.rule?.track, let size = canvas.legible(leaf.length(part.size, or: 12)) else {
            if hasNames { canvas.warnOfMissingNames() }
            return nil
        }
        let (given, candidates) = candidates(for: leaf)
        let longest = ticks.map(\.leaf).map { $0.offset - $0.tickLength }.min() ?? 0
        var fitter = NumberFitter(
            canvas: canvas, track: track, ticks: given,
            distance: part.offset == nil ? min(longest, 0) - size * TextRow.middle : leaf.offset, size: size,
            weight: part.weight ?? .medium, facing: part.facing ?? .upright, areNames: hasNames)
        fitter.color = {
            (part.paint ?? .color(.ink)).at($0, face: face, theme: leaf.theme, between: .ink).tone(in: leaf.theme)
                ?? .ink
        }
        fitter.reserve = { marks in
            for (tick, places) in zip(automaticTicks, [marks.major.map(\.fraction), marks.minor]) {
                reserve(places, for: tick.leaf)
            }
        }
        let divided = candidates.lazy.map { self.divide($0, by: part.divisor) }
        let fit = canvas.overlappingIfNeedBe(
            { fitter.fit(divided) },
            isGood: { $0?.isComplete != false || $0?.numbers.count ?? 0 > 1 || part.values == .bands })
        if hasNames, fit?.isComplete == false { canvas.warnOfMissingNames() }
        return fit
    }

    private func candidates(for leaf: Leaf) -> (Ticks, AnySequence<TickMarks>) {
        if let values = leaf.part.values { return (Ticks(values: []), AnySequence([marks(for: values, of: leaf)])) }
        // Numbers with no step of their own stand at the coarsest ticks that have one.
        let followed = automaticTicks.isEmpty && face.ticks.isAutomatic ? ticks.compactMap(\.leaf.part.step).max() : nil
        if let step = leaf.part.step ?? followed, step <= face.scale.span,
            let marks = marks(step: step, minor: face.ticks.minor)
        {
            return (Ticks(step: step), AnySequence([marks]))
        }
        let candidates = face.tickCandidates(intervals: leaf.part.count ?? 10)
        // The ends of a scale in another unit are no round numbers.
        guard leaf.rule?.definition.converts == true, leaf.rule?.definition.hasOwnScale == false else {
            return (face.ticks, AnySequence(candidates))
        }
        let rounded = candidates.lazy.map {
            TickMarks(major: $0.major.filter { !$0.isExtraEnd }, minor: $0.minor, step: $0.step)
        }
        return (face.ticks, AnySequence(rounded))
    }

    private func divide(_ marks: TickMarks, by divisor: Double?) -> TickMarks {
        guard let divisor else { return marks }
        var divided = marks
        divided.major = marks.major.map { tick in
            guard tick.label == face.numbers.tickLabel(tick.value, on: face.scale) else { return tick }
            let label = face.numbers.symbols.write(DecimalNumber(tick.value / divisor).rounded(significant: 7))
            return TickMarks.Major(
                value: tick.value, fraction: tick.fraction, label: label, isExtraEnd: tick.isExtraEnd)
        }
        return divided
    }

    /// The places of `count` levels of ticks, the coarsest first.
    private func levels(of marks: TickMarks, count: Int) -> [[Double]] {
        let major = marks.major.map(\.fraction)
        guard count > 2, face.ticks.minor == nil, face.scale.mapping == .linear || face.scale.isCyclic,
            let step = marks.step,
            case let finer = chooser(face.ticks).divisions(of: step), finer.count == 2,
            let finest = automaticTicks.last?.leaf,
            let track = finest.track, let start = marks.major.first(where: { !$0.isExtraEnd })?.fraction
        else { return [major, marks.minor] }
        func places(every size: Double) -> [Double] {
            let pitch = size / face.scale.span
            guard pitch > 2e-4 else { return [] }
            let first = start - (start / pitch + 1e-6).rounded(.down) * pitch
            return Array(stride(from: first, through: 1 + 1e-9, by: pitch))
        }
        let fine = places(every: finer[1])
        let pitch = track.length / CGFloat(max(fine.count, 1))
        let isRoomy = pitch >= 4.2 * canvas.pixel && pitch >= finest.tickWidth * 4
        return isRoomy && !fine.isEmpty ? [major, places(every: finer[0]), fine] : [major, marks.minor]
    }

    private func reserve(_ places: [Double], for leaf: Leaf) {
        guard let track = leaf.track else { return }
        canvas.reserveTicks(
            at: places, on: track, length: -leaf.tickLength,
            width: max(leaf.tickWidth, GaugeCanvas.thinnestTick * canvas.pixel))
    }

    /// Coarser levels hide the finer ticks that they stand on.
    private func draw(_ levels: [(index: Int, leaf: Leaf, places: [Double])], into figures: inout [[Figure]]) {
        var taken: [CGFloat: Set<Int>] = [:]
        let isAutomatic = Set(automaticTicks.map(\.index))
        let ordered =
            levels.filter { isAutomatic.contains($0.index) }
            + levels.filter { !isAutomatic.contains($0.index) }.sorted { $0.places.count < $1.places.count }
        for (index, leaf, all) in ordered {
            guard let track = leaf.track else { continue }
            func mark(_ place: Double) -> Int { Int((place * 1e6).rounded()) % (track.isClosed ? 1_000_000 : .max) }
            let row = leaf.offset * (leaf.tickLength < 0 ? -1 : 1) + (leaf.tickLength < 0 ? 1e9 : 0)
            let isCoarsest = taken[row] == nil
            var places = all.filter { taken[row, default: []].insert(mark($0)).inserted }
            let width = isCoarsest ? canvas.visible(leaf.tickWidth, pixels: GaugeCanvas.thinnestTick) : leaf.tickWidth
            if isCoarsest {
                places = canvas.thinned(
                    places, on: track, length: leaf.tickLength, width: leaf.part.form == .dot ? width / 2 : width)
            } else if !canvas.hasRoom(
                for: taken[row]?.count ?? 0, on: track, length: leaf.tickLength, width: width * 0.8)
            {
                places = []
            }
            figures[index] = self.figures(at: places, on: track, width: width, for: leaf)
        }
    }

    private func figures(at places: [Double], on track: Track, width: CGFloat, for leaf: Leaf) -> [Figure] {
        var runs: [(paint: Part.Paint, places: [Double])] = []
        for place in places {
            let paint = (leaf.part.paint ?? .color(.ink)).at(place, face: face, theme: leaf.theme, between: .ink)
            if runs.last?.paint == paint {
                runs[runs.count - 1].places.append(place)
            } else {
                runs.append((paint, [place]))
            }
        }
        return runs.map { paint, places in
            guard leaf.part.form == .dot || leaf.part.form == .triangle else {
                return Figure(
                    .lines(track.ticks(at: places, length: -leaf.tickLength), width: width, cap: .butt), paint: paint)
            }
            var path = Path()
            for place in places {
                let foot = track.point(at: place)
                let along = track.tangent(at: place)
                let corners = [
                    foot.moved(along, by: width / 2), track.point(at: place, offset: -leaf.tickLength),
                    foot.moved(along, by: -width / 2),
                ]
                path.addPath(
                    leaf.part.form == .dot
                        ? Path(circleAt: track.point(at: place, offset: -leaf.tickLength / 2), radius: width / 2)
                        : Path(polygon: corners))
            }
            return Figure(.area(path), paint: paint)
        }
    }
}

extension Leaf {
    /// Inwards. A dot is as long as it is wide.
    fileprivate var tickLength: CGFloat {
        part.form == .dot ? length(part.length ?? part.width, or: 3) : length(part.length, or: 8)
    }

    fileprivate var tickWidth: CGFloat {
        part.width.map { $0 * scale } ?? abs(tickLength) * (part.form == .dot ? 1 : part.form == .triangle ? 0.7 : 0.2)
    }
}
