/// A line or arc that a style's parts lie on. It has the instrument's scale, unless it is given one of its own.
public struct NamedTrack: Hashable, Sendable {
    package enum Course: Hashable, Sendable {
        case arc(center: CGPoint, radius: CGFloat, start: Angle, end: Angle)
        case line(start: CGPoint, end: CGPoint)
    }

    /// What parts call it.
    public var name: String
    /// The values at its ends, in place of the instrument's.
    public var minimumValue, maximumValue: Double?
    /// How its values are spread, in place of the instrument's way.
    public var scale: ScaleMapping?
    /// Converts readings to its unit: they are multiplied by `times`, and then `plus` is added.
    public var times, plus: Double?
    /// The unit of the readings on it, which readouts and placeholders write.
    public var unit: String?
    /// Their decimals; nil is as many as its scale calls for.
    public var decimals: Int?
    /// Its own ticks, for parts that give no step.
    public var ticks: Ticks?
    /// Its own bands.
    public var bands: [Band]?
    /// The reading that its parts show, unless they name another.
    public var source: Part.Source?

    package var course: Course
    /// The setting that messages about it name, if a style made it from one.
    var key: String?

    package init(_ name: String, course: Course) {
        self.name = name
        self.course = course
    }

    /// An arc. Zero is twelve o'clock, and angles grow clockwise.
    public static func arc(
        _ name: String, at center: CGPoint = .zero, radius: CGFloat, from start: Angle, to end: Angle
    )
        -> NamedTrack
    {
        NamedTrack(name, course: .arc(center: center, radius: radius, start: start, end: end))
    }

    /// A straight line.
    public static func line(_ name: String, from start: CGPoint, to end: CGPoint) -> NamedTrack {
        NamedTrack(name, course: .line(start: start, end: end))
    }

    /// The same track with a scale of its own.
    public func range(_ minimum: Double, _ maximum: Double, scale: ScaleMapping? = nil) -> NamedTrack {
        var track = self
        track.minimumValue = minimum
        track.maximumValue = maximum
        track.scale = scale
        return track
    }

    /// The same track in another unit.
    public func converted(times: Double, plus: Double? = nil) -> NamedTrack {
        var track = self
        track.times = times
        track.plus = plus
        return track
    }

    var hasOwnScale: Bool { minimumValue != nil || maximumValue != nil || scale != nil }
    var converts: Bool { times != nil || plus != nil }

    /// Whether readings on it are written otherwise than on the instrument's own scale.
    var rewrites: Bool { converts || unit != nil || decimals != nil }

    func convert(_ value: Double) -> Double { converts ? value * (times ?? 1) + (plus ?? 0) : value }

    var angles: [Angle]? { if case .arc(_, _, let start, let end) = course { [start, end] } else { nil } }

    /// Gives an arc that has the angles `old` the angles `new`.
    mutating func replaceAngles(_ old: [Angle], with new: [Angle]) {
        guard angles == old, case .arc(let center, let radius, _, _) = course else { return }
        course = .arc(center: center, radius: radius, start: new[0], end: new[1])
    }
}

extension ScaleMapping {
    /// Whether it brings its own ends.
    var isCalibrated: Bool { if case .points = kind { true } else { false } }
}

extension NamedTrack.Course {
    /// `transform` keeps shapes.
    func placed(by transform: Transform) -> Track {
        switch self {
        case .arc(let center, let radius, let start, let end):
            let turn = Angle.radians(atan2(transform.b, transform.a))
            return .arc(
                center: center.applying(transform), radius: radius * transform.scale, from: start + turn, to: end + turn
            )
        case .line(let start, let end): return .line(from: start.applying(transform), to: end.applying(transform))
        }
    }
}

extension NamedTrack {
    var hasOwnFace: Bool { hasOwnScale || converts || ticks != nil || bands != nil }

    /// The scale, ticks and bands that it has on an instrument whose own are `shared`.
    func face(on shared: GaugeFace) throws(TachoError) -> (GaugeFace, [TachoWarning]) {
        let scale = shared.scale
        let mapping = self.scale ?? (hasOwnScale ? .linear : convertedMapping(of: scale))
        let hasOwnEnds = minimumValue != nil || maximumValue != nil || self.scale?.isCalibrated == true
        let own = try shared.derived(
            min: hasOwnEnds ? minimumValue : convert(scale.minimum),
            max: hasOwnEnds ? maximumValue : convert(scale.maximum), mapping: mapping,
            ticks: ticks ?? (hasOwnScale || converts ? Ticks() : shared.ticks), bands: bands ?? [])
        guard !hasOwnScale else { return own }
        // In another unit, every value has the place that it had, so the bands and the origin stay.
        let face = GaugeFace(
            scale: converts ? own.face.scale : scale, ticks: own.face.ticks,
            bands: bands == nil ? shared.bands : own.face.bands, theme: shared.theme, origin: shared.origin,
            readingCount: shared.readingCount, steps: nil, numbers: converts ? own.face.numbers : shared.numbers)
        return (face, own.warnings)
    }

    /// The mapping under which converted values keep their places.
    private func convertedMapping(of scale: Scale) -> ScaleMapping {
        guard converts else { return scale.mapping }
        switch scale.mapping.kind {
        case .points(let points):
            let isForward = points[0].value == scale.minimum
            return .points(points.map { (convert($0.value), isForward ? $0.fraction : 1 - $0.fraction) })
        case .logarithmic where plus ?? 0 != 0 || times ?? 1 < 0:
            // A shifted logarithm is no logarithm, so it is traced by enough points to look smooth.
            let fractions = (0...200).map { Double($0) / 200 }
            return .points(fractions.map { (convert(scale.value(at: $0)), $0) })
        default: return scale.mapping
        }
    }
}
