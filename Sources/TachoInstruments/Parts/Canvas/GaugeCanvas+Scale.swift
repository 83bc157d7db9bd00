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
        majorLength = tickLength
        minorLength = tickLength / 2
        majorWidth = tickLength / 5.5
        minorWidth = tickLength / 11
        self.numberSize = numberSize
        self.isOutside = isOutside
    }
}

extension GaugeCanvas {
    /// Draws the densest round ticks whose numbers have room, or the gauge's own ticks with as many numbers as fit.
    public func drawScale(on track: Track, _ look: ScaleAppearance = ScaleAppearance()) {
        let hasNames = face.steps?.names.isEmpty == false
        var numbers: [PlacedRow] = []
        defer {
            if face.steps == nil, look.numberSize > 0, let ticks = face.ticks.values {
                noteMissingLabels(of: ticks, on: face.scale, among: numbers, key: "ticks")
            }
        }
        guard let size = legible(look.numberSize) else {
            if hasNames, look.numberSize > 0 { warnOfMissingNames() }
            let marks = face.tickMarks(intervals: min(look.intervals, roomyIntervals(on: track)))
            return drawTicks(marks, on: track, look, thinned: true)
        }
        let fitter = NumberFitter(
            canvas: self, track: track, ticks: face.ticks,
            distance: (look.majorLength + size * TextRow.middle) * (look.isOutside ? 1 : -1), size: size,
            areNames: hasNames, color: { _ in look.numberColor }, reserve: { self.reserveTicks($0, on: track, look) })
        guard let fit = fitter.fit(face.tickCandidates(intervals: look.intervals)) else { return }
        if hasNames, !fit.isComplete { warnOfMissingNames() }
        drawTicks(fit.marks, on: track, look, thinned: true)
        numbers = fit.numbers
        draw(numbers)
    }

    /// Draws `marks` with no numbers. When `thinned`, ticks that would run together at this size are left out.
    public func drawTicks(_ marks: TickMarks, on track: Track, _ look: ScaleAppearance, thinned: Bool = false) {
        context.beginLayer(.scale)
        let side: CGFloat = look.isOutside ? 1 : -1
        var major = marks.major.map(\.fraction)
        var minor = marks.minor
        var majorWidth = look.majorWidth
        if thinned {
            if !hasRoom(for: major.count + minor.count, on: track, length: look.minorLength, width: look.minorWidth) {
                minor = []
            }
            majorWidth = max(majorWidth, Self.thinnestTick * pixel)
            major = self.thinned(major, on: track, length: look.majorLength, width: majorWidth)
        }
        stroke(track.ticks(at: major, length: side * look.majorLength), with: look.majorColor, width: majorWidth)
        stroke(track.ticks(at: minor, length: side * look.minorLength), with: look.minorColor, width: look.minorWidth)
        reserveTicks(marks, on: track, look)
    }

    /// In logical pixels.
    static let thinnestTick: CGFloat = 0.8

    /// How many unnumbered steps suit `track` at this size.
    func roomyIntervals(on track: Track) -> Int { Int((track.length / (14 * pixel)).clamped(2, 50)) }

    /// Whether `count` fine ticks can be told apart.
    func hasRoom(for count: Int, on track: Track, length: CGFloat, width: CGFloat) -> Bool {
        track.length / CGFloat(max(count, 1)) >= max(2.5 * pixel, width * 2.5) && abs(length) >= 1.5 * pixel
    }

    /// As many of `places` as can be told apart.
    func thinned(_ places: [Double], on track: Track, length: CGFloat, width: CGFloat) -> [Double] {
        guard abs(length) >= 1.2 * pixel else { return [] }
        let stride = Int((CGFloat(places.count) * width * 2 / max(track.length, 1e-9)).rounded(.up).clamped(1, 1e5))
        return places.indices.filter { $0 % stride == 0 }.map { places[$0] }
    }

    /// Keeps text off ticks that reach `length` outwards from `track`.
    func reserveTicks(at places: [Double], on track: Track, length: CGFloat, width: CGFloat) {
        // Many ticks count as one strip, which is quicker to test against.
        guard places.count <= 40 else {
            return obstacles.add(track.offset(by: length / 2), width: abs(length) + width / 2, isTick: true)
        }
        for place in places {
            obstacles.add(
                from: track.point(at: place), to: track.point(at: place, offset: length), width: width, isTick: true)
        }
    }

    private func reserveTicks(_ marks: TickMarks, on track: Track, _ look: ScaleAppearance) {
        let side: CGFloat = look.isOutside ? 1 : -1
        let width = max(look.majorWidth, look.minorWidth, Self.thinnestTick * pixel)
        reserveTicks(at: marks.minor, on: track, length: side * look.minorLength, width: width)
        reserveTicks(at: marks.major.map(\.fraction), on: track, length: side * look.majorLength, width: width)
    }
}

extension Track {
    /// Lines that reach `length` outwards at each of `places`.
    package func ticks(at places: [Double], length: CGFloat) -> Path {
        var path = Path()
        for place in places { path.addLines(between: [point(at: place), point(at: place, offset: length)]) }
        return path
    }
}

extension ScaleAppearance {
    /// For styles in which the scale is not seen first.
    static var quiet: ScaleAppearance {
        var look = ScaleAppearance(tickLength: 4, numberSize: 11)
        look.majorWidth = 1
        look.minorLength = 0
        look.majorColor = .muted
        look.numberColor = .muted
        look.intervals = 7
        return look
    }
}
