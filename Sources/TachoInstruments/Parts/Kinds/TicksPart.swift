extension Part {
    /// One level of graduation, inwards from the track, or outwards if `length` is negative.
    ///
    /// Without `step` or `count`, the longest ticks on a track stand at its numbers, and shorter ones between them.
    public static func ticks(
        step: Double? = nil, count: Int? = nil, length: CGFloat? = nil, width: CGFloat? = nil, form: Form? = nil
    ) -> Part {
        Part(TicksPart(step: step, count: count, length: length, width: width, form: form))
    }

    /// Ticks at chosen values.
    static func ticks(at values: Values, length: CGFloat, width: CGFloat) -> Part {
        Part(TicksPart(values: values, length: length, width: width))
    }
}

/// Where ticks stand depends on the other ticks and the numbers of their track, so ``Graduation`` chooses that.
struct TicksPart: PartKind {
    var step: Double?
    var count: Int?
    var values: Part.Values?
    var length: CGFloat?
    var width: CGFloat?
    var form: Part.Form?

    static let name: String = "ticks"
    static let summary: String =
        "One level of ticks. Coarser ticks hide finer ones. With no `step`, the longest stand at the numbers"
    static let settings: [PartSetting<Self>] = [
        .step(\.step), .count("count", \.count, "How many, evenly spread"), .values(\.values),
        .length(
            "length", \.length, "How far they reach inwards. A negative length reaches outwards",
            in: PartChecker.coordinates),
        .width(\.width), .form(\.form, among: [.line, .dot, .triangle]),
    ]

    func check(with checker: inout PartChecker) { checker.check(count: count, of: values) }

    var detail: Int { StyleChecker.detail(ofCount: count) + StyleChecker.automaticDetail }
    var needsTrack: Bool { true }
    var layer: Layer { values == .bands ? .bands : .scale }

    var isAutomatic: Bool { step == nil && count == nil && values == nil }

    func middle(of part: PlacedPart) -> CGPoint { part.middle(inset: part.length(length, or: 8) / 2) }

    /// On the canvas, inwards. A dot is as long as it is wide.
    func length(of part: PlacedPart) -> CGFloat {
        form == .dot ? part.length(length ?? width, or: 3) : part.length(length, or: 8)
    }

    func width(of part: PlacedPart) -> CGFloat {
        if let width { return width * part.scale }
        let widthPerLength: CGFloat =
            switch form {
            case .dot?: 1
            case .triangle?: 0.7
            default: 0.2
            }
        return abs(length(of: part)) * widthPerLength
    }

    /// Ticks at `places`, with one graphic for each run of one colour.
    func graphics(of part: PlacedPart, at places: [Double], on track: Track, width: CGFloat) -> [Graphic] {
        let colors = (part.paint ?? .color(.ink)).onTrack(of: part, between: .ink)
        var runs: [(paint: Part.Paint, places: [Double])] = []
        for place in places {
            let paint = colors(place)
            if runs.last?.paint == paint {
                runs[runs.count - 1].places.append(place)
            } else {
                runs.append((paint, [place]))
            }
        }
        let length = length(of: part)
        return runs.map { paint, places in
            guard form == .dot || form == .triangle else {
                return Graphic(.lines(track.ticks(at: places, length: -length), width: width, cap: .butt), paint: paint)
            }
            let path = places.reduce(into: Path()) {
                $0.addPath(outline(at: $1, on: track, length: length, width: width))
            }
            return Graphic(.area(path), paint: paint)
        }
    }

    private func outline(at place: Double, on track: Track, length: CGFloat, width: CGFloat) -> Path {
        if form == .dot { return Path(circleAt: track.point(at: place, offset: -length / 2), radius: width / 2) }
        let foot = track.point(at: place)
        let along = track.tangent(at: place)
        return Path(polygon: [
            foot.moved(along, by: width / 2), track.point(at: place, offset: -length),
            foot.moved(along, by: -width / 2),
        ])
    }
}
