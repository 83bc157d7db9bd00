extension Part {
    /// Words, in which `{label}`, `{unit}`, `{notes}` and the like stand for the instrument's own.
    ///
    /// The text is centred on its place, or fitted into `box` on at most `lines` lines.
    public static func text(
        _ text: String, size: CGFloat? = nil, weight: Font.Weight? = nil, align: Alignment? = nil, box: CGRect? = nil,
        lines: Int? = nil
    ) -> Part {
        Part(
            TextPart(
                pattern: TextPattern(text), size: size, weight: weight, alignment: align, box: box, lineLimit: lines)
        )
    }

    /// Words that follow a track, centred on `value` or else on its middle.
    public static func text(
        _ text: String, along track: String, value: Double? = nil, size: CGFloat? = nil, weight: Font.Weight? = nil
    ) -> Part {
        Part(TextPart(pattern: TextPattern(text), size: size, weight: weight, along: track, value: value))
    }

    /// Words just past one end of the part's track.
    public static func text(_ text: String, past end: End, size: CGFloat? = nil, weight: Font.Weight? = nil) -> Part {
        Part(TextPart(pattern: TextPattern(text), size: size, weight: weight, past: end))
    }
}

struct TextPart: StackableKind {
    var pattern: TextPattern?
    var size: CGFloat?
    var weight: Font.Weight?
    var alignment: Part.Alignment?
    var box: CGRect?
    var lineLimit: Int?
    var along: String?
    var value: Double?
    var past: Part.End?

    static let name: String = "text"
    static let summary: String = """
        Words, which are fitted to their room. `text: mph` is short for its `text`. On a track in \
        another unit, it writes its numbers in that unit
        """
    static let hasLettering: Bool = true
    static let shortKey: String? = "text"
    static let settings: [PartSetting<Self>] = [
        .text(
            "text", \.pattern,
            """
            The words. Braces in them are the instrument's, never a table's columns: `{label}`, `{unit}`, \
            `{value}`, `{caption}`, `{band}`, `{state}`, `{change}`, `{target}`, `{min}`, `{max}`, `{low}`, \
            `{high}`, `{range}`, and `{compass}` for the nearest of sixteen points. `{notes}` is all the \
            small print, `{legend}` the further needles, `{readings}` those and the value, and `{details}` \
            the notes and the legend; what one such part has no room for goes to the next. `{summary}` is \
            what `auto` writes on its instrument, like "on 38%". Any other name is an entry of the \
            instrument's `readings`, or else a track, and is written with its unit. A name that is neither \
            is an error, unless some part has it in `of` or `has`
            """),
        .textSize(\.size), .weight(\.weight), .align(\.alignment), .box(\.box),
        .count(
            "lines", \.lineLimit, "The most lines that it takes. Small print stands side by side on them",
            in: 1...TextComposer.mostLines),
        .track("along", \.along, "The track that it is bent along"),
        .number("value", \.value, "The value on that track at which it is centred", in: PartChecker.values),
        PartSetting("past", \.past, "The end of its track that it stands past"),
    ]

    func check(with checker: inout PartChecker) { checker.require(pattern != nil) { "the key \"text\" is missing" } }

    var detail: Int { pattern?.text.utf8.count ?? 0 }
    var needsTrack: Bool { past != nil }
    var ownTrack: String? { along }
    var layer: Layer { fields.isEmpty ? .scale : .reading }
    var fields: [TextPattern.Field] { pattern?.fields ?? [] }
    var patterns: [TextPattern] { pattern.map { [$0] } ?? [] }
    var isStackable: Bool { along == nil && past == nil }
    /// Text with a fixed place goes first, so that numbers give way to it. Text that can move gives way to them.
    var textTurn: TextTurn { past == nil && box == nil ? .beforeScale : .afterScale }

    func lines(of part: PlacedPart, in layout: PartLayout, unitBelow: Bool) -> [GaugeText] {
        guard let pattern else { return [] }
        var lines = TextComposer(
            part: part, gauge: layout.gauge, size: size, shown: layout.canvas.ledger.shown, named: layout.named
        ).lines(of: pattern)
        lines = part.lettered(lines, on: layout.canvas.face)
        if let weight {
            // Words that are already bold, such as an alarm's, stay so.
            lines = lines.map {
                $0.changingSpans { if $0.weight.value <= Font.Weight.medium.value { $0.weight = weight } }
            }
        }
        guard let lineLimit else { return lines }
        if pattern.soleField?.isList == true, isStackable, !part.isRotated {
            return lines.map { $0.flowing(GaugeText.Flow(lines: lineLimit, owner: part.key)) }
        }
        if lineLimit == 1, lines.count > 1 { return [.row(lines)] }
        for index in lines.indices { lines[index].maximumLines = lineLimit }
        return lines
    }

    func text(of part: PlacedPart, in layout: PartLayout) -> [PlacedRow] {
        let lines = lines(of: part, in: layout, unitBelow: true)
        guard let first = lines.first else { return [] }
        layout.canvas.ask(for: lines)
        if let track = part.track, let past {
            return place(first, past: past, of: track, part: part, on: layout.canvas)
        }
        if let track = part.track, along != nil { return place(lines, along: track, part: part, on: layout.canvas) }
        let placer = TextPlacer(part: part, layout: layout, box: box, alignment: alignment, lineLimit: lineLimit)
        return (box == nil && fields.isEmpty) || part.isRotated ? placer.fixed(lines) : placer.fitted(lines)
    }

    private func place(_ lines: [GaugeText], along track: Track, part: PlacedPart, on canvas: GaugeCanvas)
        -> [PlacedRow]
    {
        let middle = value.flatMap { part.face?.scale.fraction(of: $0) } ?? 0.5
        // Text at a chosen value may run past the ends. On a full circle it stops short of its own beginning.
        var room = track.length * (value == nil ? 1 : 2)
        if track.isClosed { room = track.length * 0.9 }
        return canvas.place(lines, along: track, at: middle, room: room, leastShare: 0)
    }

    /// With no room at its own end, it tries the other.
    private func place(_ line: GaugeText, past end: Part.End, of track: Track, part: PlacedPart, on canvas: GaugeCanvas)
        -> [PlacedRow]
    {
        let fraction: Double = end == .end ? 1 : 0
        var rows = canvas.place(line, pastEnd: fraction, of: track)
        if rows.isEmpty { rows = canvas.place(line, pastEnd: 1 - fraction, of: track) }
        if rows.isEmpty, canvas.legible(line.size) != nil, let words = line.spans.first?.text {
            // The warning stands in for the ledger's note.
            if let item = line.spans.first?.item { canvas.ledger.show(item) }
            canvas.context.warn(
                TachoWarning(key: part.key, "\(words.quoted) has no room at either end of its track, so it is left out")
            )
        }
        return rows
    }
}
