extension Part {
    /// Numerals, whose nearest edge lies at the part's offset. `count` is the most steps that automatic ones take.
    public static func numbers(
        step: Double? = nil, values: Values? = nil, count: Int? = nil, size: CGFloat? = nil,
        weight: Font.Weight? = nil, facing: Facing? = nil, divide: Double? = nil
    ) -> Part {
        Part(
            NumbersPart(
                step: step, values: values, count: count, size: size, weight: weight, facing: facing, divisor: divide))
    }

    /// Where the ends of a full circle meet, these numbers show that end: 60 in place of 0 on a stopwatch.
    public func join(_ end: End) -> Part { changing(NumbersPart.self) { $0.join = end } }
}

/// ``Graduation`` places numbers together with the ticks. The two ends are apart, since each gauge can reword them.
struct NumbersPart: PartKind {
    var step: Double?
    var values: Part.Values?
    var count: Int?
    var size: CGFloat?
    var weight: Font.Weight?
    var facing: Part.Facing?
    var divisor: Double?
    var join: Part.End?

    static let name: String = "numbers"
    static let summary: String = "The numbers of the scale. Their `offset` is that of their near edge"
    static let hasLettering: Bool = true
    static let settings: [PartSetting<Self>] = [
        .step(\.step), .values(\.values),
        .count("count", \.count, "The most steps that automatic numbers take, or 4, 8 or 16 points of the compass"),
        .textSize(\.size), .weight(\.weight),
        PartSetting("facing", \.facing, "Which way they stand"),
        .number("divide", \.divisor, "What they are divided by", in: 1e-100...1e100),
        PartSetting(
            "join", \.join,
            """
            Which end of a full circle is written where the two meet. The default is `start`, and `end` \
            shows 60 in place of 0
            """),
    ]

    func check(with checker: inout PartChecker) { checker.check(count: count, of: values) }

    var detail: Int { StyleChecker.detail(ofCount: count) + StyleChecker.automaticDetail }
    var needsTrack: Bool { true }
    var textTurn: TextTurn { .withScale }

    var layer: Layer {
        switch values?.kind {
        case .ends?: .reading
        case .bands?: .bands
        default: .scale
        }
    }

    func size(of part: PlacedPart) -> CGFloat { part.length(size, or: 12) }

    func middle(of part: PlacedPart) -> CGPoint { part.middle(inset: size(of: part) / 2 * (part.offset > 0 ? -1 : 1)) }

    /// The two ends, which are the instrument's own labels if the track has the instrument's scale.
    func text(of part: PlacedPart, in layout: PartLayout) -> [PlacedRow] {
        let canvas = layout.canvas
        guard let gauge = layout.gauge, let base = part.base, let size = canvas.legible(size(of: part)) else {
            return []
        }
        var labels = [gauge.labels.minimum, gauge.labels.maximum]
        if base.definition.hasOwnScale || base.definition.converts {
            let scale = base.face.scale
            labels = [scale.minimum, scale.maximum].map { GaugeLabel(base.face.numbers.tickLabel($0, on: scale)) }
        }
        for index in labels.indices {
            labels[index].text = labels[index].text.map { part.regrouped($0, on: base.face) }
        }
        let color = part.paint?.tone(in: part.theme) ?? .ink
        guard part.common.offset != nil else {
            return labels.enumerated().flatMap { end, label in
                let text = GaugeText(label, size: size, weight: weight ?? .medium, color: color)
                let rows = canvas.place(part.lettered([text], on: base.face)[0], pastEnd: Double(end), of: base.track)
                canvas.claim(rows)
                return rows
            }
        }
        var fitter = NumberFitter(
            canvas: canvas, track: base.track, ticks: Ticks(values: []), distance: part.offset, size: size,
            weight: weight ?? .medium, facing: facing ?? .upright, typeface: part.typeface(at: size))
        fitter.color = { labels[Int($0)].color ?? color }
        let ends = labels.enumerated().map {
            TickMarks.Major(value: Double($0), fraction: Double($0), label: $1.text ?? "")
        }
        return fitter.fit([TickMarks(major: ends, minor: [])])?.numbers ?? []
    }
}
