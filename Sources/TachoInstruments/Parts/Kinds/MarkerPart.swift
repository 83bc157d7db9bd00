extension Part {
    /// A mark at a reading or at a fixed `value`. A triangle points at the track, from inside if `size` is negative.
    public static func marker(
        value: Double? = nil, form: Form? = nil, size: CGFloat? = nil, width: CGFloat? = nil, label: String? = nil
    ) -> Part {
        Part(MarkerPart(value: value, form: form, size: size, width: width, label: label.map(TextPattern.init)))
    }
}

struct MarkerPart: PartKind {
    var value: Double?
    var form: Part.Form?
    var size: CGFloat?
    var width: CGFloat?
    var label: TextPattern?

    static let name: String = "marker"
    static let summary: String = "A mark on the track, at a reading or at a fixed value"
    static let hasLettering: Bool = true
    static let settings: [PartSetting<Self>] = [
        .number("value", \.value, "A fixed value, in place of a reading", in: PartChecker.values),
        .form(\.form, among: [.triangle, .dot, .bar], orPath: true),
        .length(
            "size", \.size, "Its size. A triangle with a negative size points from inside", in: PartChecker.coordinates),
        .width(\.width),
        .text("label", \.label, "Text beside it, in which `{value}` is its own"),
    ]

    var detail: Int { (form?.path?.path.elements.count ?? 0) + (label?.text.utf8.count ?? 0) }
    var needsTrack: Bool { true }
    var patterns: [TextPattern] { label.map { [$0] } ?? [] }
    var layer: Layer { value == nil || label?.fields.isEmpty == false ? .reading : .scale }
    var arrowRank: ArrowRank? { value == nil ? .marker : nil }

    private func size(of part: PlacedPart) -> CGFloat { part.length(size, or: form == .bar ? 16 : 8) }

    /// The readings that it stands at. A fixed value that is off the scale has no marker.
    private func readings(of part: PlacedPart, in layout: PartLayout) -> [Reading] {
        guard let value, let face = part.face else { return layout.readings(of: part) }
        return [face.reading(of: value)].filter { $0.state == .normal }
    }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard let track = part.track else { return [] }
        return readings(of: part, in: layout).flatMap { reading -> [Graphic] in
            guard let fraction = reading.fraction else { return [] }
            var graphic = marker(of: part, at: fraction, on: track, canvas: layout.canvas)
            graphic.paint = part.pointerPaint
            graphic.readingColor = layout.color(of: reading, in: part)
            if case .area(let path) = graphic.content { layout.canvas.obstacles.add(path.bounds) }
            let past = track.extended(by: form == .dot ? abs(size(of: part)) / 2 : 0)
            return [graphic]
                + layout.arrow(for: reading, of: part, past: past, width: part.usual(PartLayout.pointerArrowWidth))
        }
    }

    private func marker(of part: PlacedPart, at fraction: Double, on track: Track, canvas: GaugeCanvas) -> Graphic {
        if let path = form?.path?.path {
            return Graphic(.area(path.applying(track.frame(at: fraction).scaledBy(x: part.scale, y: part.scale))))
        }
        let size = size(of: part)
        switch form {
        case .dot?: return .disc(at: track.point(at: fraction), radius: abs(size) / 2, paint: nil)
        case .bar?:
            let width = canvas.visible(part.length(width, or: 2.5))
            return Graphic(.area(track.barOutline(at: fraction, length: size, width: width)))
        default:
            return Graphic(.area(track.triangleOutline(at: fraction, size: size, width: width.map { $0 * part.scale })))
        }
    }

    /// The label stands beyond the marker, and `{value}` there is the marker's own.
    func text(of part: PlacedPart, in layout: PartLayout) -> [PlacedRow] {
        let canvas = layout.canvas
        guard let label, let track = part.track else { return [] }
        let legibleSize = canvas.legible(part.usual(10))
        let textSize = legibleSize ?? 0
        let composer = TextComposer(part: part, gauge: layout.gauge)
        // A triangle lies wholly to one side of the track, and other forms are centred on it.
        let reach = size(of: part) * (form ?? .triangle == .triangle ? 1 : 0.5)
        let distance = reach + textSize * (reach < 0 ? -0.3 : 0.3)
        return readings(of: part, in: layout).flatMap { reading -> [PlacedRow] in
            guard let fraction = reading.fraction else { return [] }
            let words = label.filled { field in
                switch field {
                case .value: part.regrouped(reading.quantity.bareText, on: canvas.face)
                case .label where part.source == .needles: reading.label
                default: composer.value(of: field)
                }
            }
            var fitter = NumberFitter(
                canvas: canvas, track: track, ticks: Ticks(values: []), distance: distance, size: textSize)
            let color =
                part.paint?.tone(in: part.theme)
                ?? (part.source == .needles ? reading.color.legible(on: part.backdrop) : .ink)
            fitter.color = { _ in color }
            fitter.typeface = part.typeface(at: textSize)
            let marks = TickMarks(major: [TickMarks.Major(value: 0, fraction: fraction, label: words)], minor: [])
            let rows = legibleSize == nil ? [] : fitter.fit([marks])?.numbers ?? []
            if rows.isEmpty, !words.isEmpty { layout.noteNoRoom(for: words, of: part) }
            canvas.claim(rows)
            return rows
        }
    }
}
