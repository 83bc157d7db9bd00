/// What a kind of part is handed to lay itself out, and the steps that several kinds share.
struct PartLayout {
    /// The width of the arrowhead of a needle or marker, in 240ths of the style.
    static let pointerArrowWidth: CGFloat = 13
    /// The arrowhead of a strip is as wide as the strip, within these.
    private static let stripArrowWidths: (least: CGFloat, most: CGFloat) = (10, 16)
    private static let usualStripWidth: CGFloat = 12
    /// The space between lanes, as a share of their width.
    private static let laneGap: CGFloat = 0.2
    /// A track has so many stages. More would leave less to paint, but each keeps a whole picture's pixels.
    static let stageCount: Int = 8

    /// It knows the size of a pixel and what is in the way of text. Nothing is painted on it during layout.
    let canvas: GaugeCanvas
    /// Nil while the face is laid out.
    var gauge: GaugeConfiguration?
    /// What the style writes by name, such as `{caption}`, which `{notes}` then leaves out.
    var named: Set<TextLedger.Item> = []
    /// Whether a later part takes the notes and legend that this one has no room for.
    var overflows: Bool = false
    /// The size of one of the output's pixels, if the part may end a stage.
    var pixelForStage: CGFloat?

    /// ``pixelForStage``, if `part` shows the value from a fixed `start`, in a group that stands still.
    func pixelForStage(of part: PlacedPart, from start: Part.Start?) -> CGFloat? {
        if case .reading(let source)? = start?.kind, source != .origin { return nil }
        return part.source == .value && part.effects.isEmpty ? pixelForStage : nil
    }

    /// The readings that `part` shows; none while the face is laid out.
    func readings(of part: PlacedPart) -> [Reading] { gauge.map { part.readings(of: $0) } ?? [] }

    /// The colour that the paint `band` stands for. Out of range, a fill has that of its arrowhead.
    func color(of reading: Reading, in part: PlacedPart) -> Color {
        if part.source == .target { return part.theme.resolve(gauge?.targetColor ?? .ink) }
        guard reading.state.isOutOfRange, part.source == .value, !part.theme.hatching, let alarm = gauge?.alarm else {
            return reading.color
        }
        return part.theme.resolve(alarm.color)
    }

    /// Where on its track a fill starts; nil if it starts from a reading that is missing.
    func fraction(of start: Part.Start?, in part: PlacedPart) -> Double? {
        switch start?.kind {
        case nil, .reading(.origin): part.face?.origin ?? 0
        case .beginning: 0
        case .end: 1
        case .value(let value): part.face?.scale.fraction(of: value)
        case .reading(let source): gauge.flatMap { part.readings(of: $0, source: source).first?.fraction }
        }
    }

    /// What a fill covers of `track`, from its `start`, which lies at `place`, to the reading at `end`.
    func stretches(from start: Part.Start?, at place: Double, to end: Double, of part: PlacedPart, on track: Track)
        -> [(start: Double, end: Double)]
    {
        guard case .reading(let source)? = start?.kind, source != .origin, let scale = part.face?.scale else {
            return [(place, end)]
        }
        return track.stretches(from: place, to: end, on: scale)
    }

    /// The `index`th lane inwards, of one for each reading within `depth`. With no depth, all share the whole strip.
    ///
    /// The first lane keeps its outer edge as they narrow to make room.
    func lane(_ index: Int, of part: PlacedPart, on track: Track, width: CGFloat?, depth: CGFloat?)
        -> (track: Track, width: CGFloat)
    {
        let whole = part.length(width, or: Self.usualStripWidth)
        guard let depth, canvas.face.readingCount > 1 else { return (track, whole) }
        let pitch = min(whole * (1 + Self.laneGap), part.length(depth) / CGFloat(canvas.face.readingCount))
        let width = pitch / (1 + Self.laneGap)
        return (track.offset(by: (whole - width) / 2 - CGFloat(index) * pitch), width)
    }

    /// The arrowhead past an end of `track`, if `reading` is out of range and it falls to `part` to show that.
    func arrow(for reading: Reading, of part: PlacedPart, past track: @autoclosure () -> Track, width: CGFloat)
        -> [Graphic]
    {
        guard part.drawsArrow, reading.state.isOutOfRange, let fraction = reading.fraction else { return [] }
        let (arrow, halo) = canvas.claimArrow(pastEnd: fraction.rounded(), of: track(), width: width)
        var graphic = Graphic.plain(.area(arrow), (part.face ?? canvas.face).arrowColor(pastEnd: fraction.rounded()))
        graphic.halo = max(halo, width * 0.06)
        graphic.isOnTop = true
        return [graphic]
    }

    /// The same for a strip that is `width` wide, and whose ends reach `cap` past its track.
    func arrow(for reading: Reading, of part: PlacedPart, pastStrip track: Track, width: CGFloat, cap: CGFloat)
        -> [Graphic]
    {
        let width = width.clamped(part.usual(Self.stripArrowWidths.least), part.usual(Self.stripArrowWidths.most))
        return arrow(for: reading, of: part, past: track.extended(by: cap), width: width)
    }

    /// The text of `part`, whose room is then taken.
    func placeText(of part: PlacedPart) -> Graphic? {
        let rows = part.kind.text(of: part, in: self)
        guard !rows.isEmpty else { return nil }
        canvas.claim(rows)
        return Graphic(.text(rows))
    }

    func noteNoRoom(for words: String, of part: PlacedPart) {
        canvas.context.warn(
            .noRoom(for: words.quoted, key: part.key, hint: "move it, or make it smaller"))
    }
}
