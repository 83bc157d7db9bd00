/// The ticks and numbers of one track, which are settled together.
///
/// Automatic numbers are the densest that have room, and the longest automatic ticks stand at them.
struct Graduation {
    /// A part of a known kind, and its index among the style's placed parts.
    private struct Member<Kind> {
        let index: Int
        let kind: Kind
        let part: PlacedPart
    }

    /// One part's ticks, and the places on the track at which they stand.
    private struct Level {
        let ticks: Member<TicksPart>
        let places: [Double]
    }

    /// Ticks hide one another only if they start from the same line and reach the same way.
    private struct Row: Hashable {
        let offset: CGFloat
        let isOutward: Bool
    }

    private static let usualIntervals: Int = 10
    /// A step that would make more ticks than this makes none, since they would run together at any size.
    private static let mostTicks: Double = 5000
    private static let mostBandEdges: Int = 200
    private static let mostEnlargedEnds: CGFloat = 2
    /// Ticks that are within a millionth of the track of each other are at the same place.
    private static let distinctPlaces: Double = 1e6
    /// A third level of ticks is drawn only if they are at least this many logical pixels apart.
    private static let finestPitch: CGFloat = 4.2

    private let canvas: GaugeCanvas
    private let face: GaugeFace
    /// All those of the style, in the order of painting.
    private let parts: [PlacedPart]
    private let ticks: [Member<TicksPart>]
    /// The longest first.
    private let automaticTicks: [Member<TicksPart>]
    private let numbers: [Member<NumbersPart>]

    /// Sets the graphics of those of `indices` that are ticks or numbers, one track at a time.
    static func place(_ indices: [Int], of parts: [PlacedPart], on canvases: Canvases, into graphics: inout [[Graphic]])
    {
        var waiting = indices.filter { parts[$0].kind is TicksPart || parts[$0].kind is NumbersPart }
        while let first = waiting.first.map({ parts[$0] }) {
            func sharesTrack(_ index: Int) -> Bool {
                parts[index].space == first.space && parts[index].base?.definition == first.base?.definition
            }
            let together = waiting.filter(sharesTrack)
            waiting.removeAll(where: sharesTrack)
            guard let face = first.face else { continue }
            Graduation(together, of: parts, face: face, canvas: canvases.canvas(for: first)).place(into: &graphics)
        }
    }

    private init(_ indices: [Int], of parts: [PlacedPart], face: GaugeFace, canvas: GaugeCanvas) {
        func members<Kind>() -> [Member<Kind>] {
            indices.compactMap { index in
                (parts[index].kind as? Kind).map { Member(index: index, kind: $0, part: parts[index]) }
            }
        }
        self.canvas = canvas
        self.face = face
        self.parts = parts
        ticks = members()
        numbers = members()
        automaticTicks = ticks.filter(\.kind.isAutomatic).sorted {
            abs($0.kind.length(of: $0.part)) > abs($1.kind.length(of: $1.part))
        }
    }

    private func place(into graphics: inout [[Graphic]]) {
        let stated = ticks.compactMap { ticks in places(statedBy: ticks).map { Level(ticks: ticks, places: $0) } }
        stated.forEach(reserve)
        var marks: TickMarks?
        // Chosen values go first, and a regular number that would crowd one gives way.
        var placed: [PlacedRow] = []
        for member in numbers.sorted(by: { $0.kind.values != nil && $1.kind.values == nil }) {
            guard let fit = fit(member, among: marks) else {
                if placed.isEmpty, case let ends = ends(of: member), !ends.isEmpty {
                    canvas.claim(ends)
                    graphics[member.index] = [Graphic(.text(ends))]
                    noteMissingLabels(of: member, among: ends)
                    return draw(stated, into: &graphics)
                }
                continue
            }
            if member.kind.values != .bands { marks = marks ?? fit.marks }
            let clear = fit.numbers.filter { number in !placed.contains(where: number.crowds) }
            placed += clear
            graphics[member.index] = [Graphic(.text(clear))]
        }
        canvas.claim(placed)
        for member in numbers { noteMissingLabels(of: member, among: placed) }
        var automatic: [Level] = []
        if let track = automaticTicks.first?.part.track {
            let chosen = marks ?? face.tickMarks(intervals: min(Self.usualIntervals, canvas.roomyIntervals(on: track)))
            automatic = zip(automaticTicks, automaticPlaces(from: chosen)).map(Level.init)
            automatic.forEach(reserve)
        }
        draw(automatic + stated.sorted { $0.places.count < $1.places.count }, into: &graphics)
    }

    private func noteMissingLabels(of numbers: Member<NumbersPart>, among rows: [PlacedRow]) {
        if case .list(let ticks)? = numbers.kind.values?.kind {
            canvas.noteMissingLabels(of: ticks, on: face.scale, among: rows, key: numbers.part.key)
        } else if numbers.kind.values == nil, numbers.kind.step == nil, face.steps == nil, let ticks = face.ticks.values
        {
            canvas.noteMissingLabels(of: ticks, on: face.scale, among: rows, key: "ticks")
        }
    }

    /// Nil for automatic ticks.
    private func places(statedBy ticks: Member<TicksPart>) -> [Double]? {
        if let values = ticks.kind.values { return marks(for: values, count: ticks.kind.count).major.map(\.fraction) }
        if let step = ticks.kind.step { return marks(step: step)?.major.map(\.fraction) ?? [] }
        guard let count = ticks.kind.count else { return nil }
        let intervals = ticks.part.track?.isClosed == true ? count : count - 1
        return (0..<count).map { intervals == 0 ? 0.5 : Double($0) / Double(intervals) }
    }

    /// Nil if there would be too many to draw.
    private func marks(step: Double, minor: Int? = 0) -> TickMarks? {
        guard face.scale.span / step <= Self.mostTicks else { return nil }
        var marks = marks(of: Ticks(step: step, minor: minor))
        marks?.major.removeAll(where: \.isExtraEnd)
        return marks
    }

    private func marks(for values: Part.Values, count: Int? = nil) -> TickMarks {
        let listed: [Tick] =
            switch values.kind {
            case .list(let ticks): ticks
            case .ends: [Tick(face.scale.minimum), Tick(face.scale.maximum)]
            case .bands: bandEdges
            case .compass: face.compassPoints(count: count ?? 8)
            }
        return marks(of: Ticks(values: listed)) ?? TickMarks(major: [], minor: [])
    }

    /// The edges of the bands, but for the ends of the scale.
    private var bandEdges: [Tick] {
        let fractions: Set<Double> = Set(face.bands.map(\.start) + face.bands.map(\.end))
        let inner: [Double] = fractions.filter { $0 > 0 && $0 < 1 }.sorted()
        return inner.prefix(Self.mostBandEdges).map {
            Tick(face.scale.withoutNoise(face.scale.value(at: $0), digits: 9))
        }
    }

    private func marks(of ticks: Ticks) -> TickMarks? {
        chooser(ticks).candidates(intervals: Self.usualIntervals).first { _ in true }
    }

    private func chooser(_ ticks: Ticks) -> TickChooser {
        TickChooser(scale: face.scale, ticks: ticks, numbers: face.numbers)
    }

    /// `settled` is where the automatic ticks stand, if other numbers have decided that.
    private func fit(_ member: Member<NumbersPart>, among settled: TickMarks?) -> NumberFitter.Fit? {
        let (numbers, part) = (member.kind, member.part)
        let hasNames = numbers.values == nil && numbers.step == nil && face.steps?.names.isEmpty == false
        guard let track = part.base?.track, let size = canvas.legible(numbers.size(of: part)) else {
            if hasNames { canvas.warnOfMissingNames() }
            return nil
        }
        let (given, candidates) = candidates(for: member)
        // With no offset of their own, numbers stand just inside the longest ticks.
        let innermost = ticks.map { $0.part.offset - $0.kind.length(of: $0.part) }.min() ?? 0
        var fitter = NumberFitter(
            canvas: canvas, track: track, ticks: given,
            distance: part.common.offset == nil ? min(innermost, 0) - size * TextRow.middle : part.offset, size: size,
            weight: numbers.weight ?? .medium, facing: numbers.facing ?? .upright, typeface: part.typeface(at: size),
            areNames: hasNames)
        let colors = (part.paint ?? .color(.ink)).onTrack(of: part, between: .ink)
        let followsBands = part.paint?.layer == .bands
        fitter.color = { place in
            let color = colors(place).tone(in: part.theme) ?? .ink
            return followsBands ? color.legible(on: part.backdrop) : color
        }
        fitter.reserve = { own in
            // The edges of bands do not decide where the ticks stand, so their numbers keep clear of all places.
            guard let marks = settled ?? (numbers.values == .bands ? nil : own) else {
                return automaticTicks.forEach(reserveRow)
            }
            zip(automaticTicks, [marks.major.map(\.fraction), marks.minor]).map(Level.init).forEach(reserve)
        }
        let divided = candidates.lazy.map { self.relabel($0, for: member) }
        let fit = canvas.overlappingIfNeedBe(
            { fitter.fit(divided) },
            isGood: { $0?.isComplete != false || $0?.numbers.count ?? 0 > 1 || numbers.values == .bands },
            covers: parts[member.index...].compactMap { $0.moves ? nil : ($0.kind as? ShapePart)?.cover(of: $0) })
        if hasNames, fit?.isComplete == false { canvas.warnOfMissingNames() }
        return fit
    }

    /// A bar that is too small for its numbers keeps those at its ends, where its ticks would be.
    private func ends(of member: Member<NumbersPart>) -> [PlacedRow] {
        let (numbers, part) = (member.kind, member.part)
        guard numbers.values == nil, face.steps == nil, let track = part.base?.track, track.isStraight,
            let ticks = automaticTicks.first?.part,
            let size = canvas.legible(numbers.size(of: part), enlargedUpTo: Self.mostEnlargedEnds)
        else { return [] }
        var fitter = NumberFitter(
            canvas: canvas, track: track, ticks: Ticks(values: []),
            distance: ticks.offset + copysign(canvas.pixel / 2, part.offset), size: size,
            typeface: part.typeface(at: size))
        fitter.color = { _ in part.paint?.tone(in: part.theme) ?? .ink }
        let fit = fitter.fit([relabel(marks(for: .ends), for: member)])
        return fit?.isComplete == true ? fit?.numbers ?? [] : []
    }

    /// The ticks that were asked for, and the ways to number them, from the densest down.
    private func candidates(for numbers: Member<NumbersPart>) -> (Ticks, AnySequence<TickMarks>) {
        if let values = numbers.kind.values {
            return (Ticks(values: []), AnySequence([marks(for: values, count: numbers.kind.count)]))
        }
        // Numbers with no step of their own stand at the coarsest ticks that have one.
        let followed = automaticTicks.isEmpty && face.ticks.isAutomatic ? ticks.compactMap(\.kind.step).max() : nil
        if let step = numbers.kind.step ?? followed, step <= face.scale.span,
            let marks = marks(step: step, minor: face.ticks.minor)
        {
            return (Ticks(step: step), AnySequence([marks]))
        }
        let candidates = face.tickCandidates(intervals: numbers.kind.count ?? Self.usualIntervals)
        guard let track = numbers.part.base?.definition, track.converts, !track.hasOwnScale else {
            return (face.ticks, AnySequence(candidates))
        }
        // The ends of a scale in another unit are not round numbers, so they are not written.
        let rounded = candidates.lazy.map {
            TickMarks(major: $0.major.filter { !$0.isExtraEnd }, minor: $0.minor, step: $0.step)
        }
        return (face.ticks, AnySequence(rounded))
    }

    /// Labels that the caller wrote stay as they are.
    private func relabel(_ marks: TickMarks, for member: Member<NumbersPart>) -> TickMarks {
        let (numbers, part, scale) = (member.kind, member.part, face.scale)
        let showsEnd = numbers.join == .end && part.base?.track.isClosed == true
        guard numbers.divisor != nil || showsEnd || part.common.lettering.groupsDigits == false else { return marks }
        var relabelled = marks
        relabelled.major = marks.major.map { tick in
            guard tick.label == face.numbers.tickLabel(tick.value, on: scale) else { return tick }
            let value = showsEnd && tick.value == scale.minimum ? scale.maximum : tick.value
            let divided = numbers.divisor.map {
                face.numbers.symbols.write(DecimalNumber(value / $0).rounded(significant: 7))
            }
            let label = part.regrouped(divided ?? face.numbers.tickLabel(value, on: scale), on: face)
            return TickMarks.Major(
                value: tick.value, fraction: tick.fraction, label: label, isExtraEnd: tick.isExtraEnd)
        }
        return relabelled
    }

    /// The places of the automatic ticks, the coarsest first. A style with three levels gets the third if it has room.
    private func automaticPlaces(from marks: TickMarks) -> [[Double]] {
        let major = marks.major.map(\.fraction)
        guard automaticTicks.count > 2, face.ticks.minor == nil, face.scale.mapping == .linear || face.scale.isCyclic,
            let step = marks.step, case let finer = chooser(face.ticks).divisions(of: step), finer.count == 2,
            let finest = automaticTicks.last, let track = finest.part.track,
            let start = marks.major.first(where: { !$0.isExtraEnd })?.fraction
        else { return [major, marks.minor] }
        func places(every size: Double) -> [Double] {
            let pitch = size / face.scale.span
            guard pitch > 1 / Self.mostTicks else { return [] }
            // The small additions keep rounding from losing a tick that lies exactly on an end.
            let first = start - (start / pitch + 1e-6).rounded(.down) * pitch
            return Array(stride(from: first, through: 1 + 1e-9, by: pitch))
        }
        let fine = places(every: finer[1])
        let pitch = track.length / CGFloat(max(fine.count, 1))
        let isRoomy = pitch >= Self.finestPitch * canvas.pixel && pitch >= finest.kind.width(of: finest.part) * 4
        return isRoomy && !fine.isEmpty ? [major, places(every: finer[0]), fine] : [major, marks.minor]
    }

    private func reserve(_ level: Level) {
        let (ticks, part) = (level.ticks.kind, level.ticks.part)
        guard let track = part.track else { return }
        canvas.reserveTicks(
            at: level.places, on: track, length: -ticks.length(of: part),
            width: max(ticks.width(of: part), GaugeCanvas.thinnestTick * canvas.pixel))
    }

    private func reserveRow(of ticks: Member<TicksPart>) {
        guard let track = ticks.part.track else { return }
        let length = ticks.kind.length(of: ticks.part)
        canvas.obstacles.add(track.offset(by: -length / 2), width: abs(length), isTick: true)
    }

    /// `levels` run from coarse to fine, and each hides the later ticks that it stands on.
    private func draw(_ levels: [Level], into graphics: inout [[Graphic]]) {
        var taken: [Row: Set<Int>] = [:]
        for level in levels {
            let (ticks, part) = (level.ticks.kind, level.ticks.part)
            guard let track = part.track else { continue }
            func slot(of place: Double) -> Int {
                let slot = Int((place * Self.distinctPlaces).rounded())
                return track.isClosed ? slot % Int(Self.distinctPlaces) : slot
            }
            let length = ticks.length(of: part)
            let row = Row(offset: part.offset, isOutward: length < 0)
            let isCoarsest = taken[row] == nil
            var places = level.places.filter { taken[row, default: []].insert(slot(of: $0)).inserted }
            var width = ticks.width(of: part)
            // At a small size the coarsest ticks are thickened and thinned out, and finer ones go altogether.
            if isCoarsest {
                width = canvas.visible(width, pixels: GaugeCanvas.thinnestTick)
                places = canvas.thinned(
                    places, on: track, length: length, width: ticks.form == .dot ? width / 2 : width)
            } else if !canvas.hasRoom(for: taken[row]?.count ?? 0, on: track, length: length, width: width * 0.8) {
                places = []
            }
            graphics[level.ticks.index] = ticks.graphics(of: part, at: places, on: track, width: width)
        }
    }
}
