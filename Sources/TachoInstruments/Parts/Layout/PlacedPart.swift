/// A part outside its groups: it has taken their settings, and knows its place on the canvas and what it lies on.
///
/// A part's own lengths are in the style's units. ``length(_:or:)`` takes them to the canvas.
///
/// Every reading handles each of its parts several times, so this is a class. It is changed only while its instrument
/// is being laid out, before any other thread can see it.
final class PlacedPart: @unchecked Sendable {
    /// What a group does to its parts as they are painted.
    enum GroupEffect: Sendable {
        case clip(Path)
        case turn(PlacedTrack, pivot: CGPoint, source: Part.Source)
        case slide(PlacedTrack, from: CGPoint, source: Part.Source)
    }

    /// Usual lengths are given for a style that is this many units across, and scale with the style.
    static let usualSide: CGFloat = 240

    let kind: any PartKind
    let common: Part.Common
    /// Where it is written, for messages, such as `style.parts[3].text`.
    let key: String
    /// From the part's own units, about its own place, to the canvas.
    let transform: Transform
    let scale: CGFloat
    /// A 240th of the style, in the part's own units.
    let measure: CGFloat
    /// The track that it lies on, before its offset.
    let base: PlacedTrack?
    /// The line that it lies on, after its offset.
    let track: Track?
    /// Whether it shows readings on its track's scale, and not on the instrument's.
    private let isOnTrack: Bool
    /// The reading that it shows.
    let source: Part.Source
    /// What it depends on, through its kind or its paint.
    let layer: Layer
    /// From the outermost group inwards.
    var effects: [GroupEffect] = []
    /// The number of the innermost group that turns or slides it, if one does.
    var movingGroup: Int?
    /// Parts with the same number share their coordinates, as two copies of a repeated group do not.
    var space: Int = 0
    /// For a group with a box, the parts whose lines it stacks.
    var children: [(kind: any StackableKind, part: PlacedPart)] = []
    /// The tracks that its text names in braces.
    var namedTracks: [String: PlacedTrack] = [:]
    /// Whether it is the one, of the parts that show a reading, that draws the arrowhead when that is out of range.
    var drawsArrow: Bool = false
    /// The colour that it lies on.
    var backdrop: Color
    /// The theme as it suits that colour.
    var theme: Theme

    init(_ part: Part, key: String, transform: Transform, measure: CGFloat, on base: PlacedTrack?, theme: Theme) {
        kind = part.kind
        common = part.common
        self.key = key
        self.transform = transform
        self.measure = measure
        self.base = base
        self.theme = theme
        scale = transform.scale
        backdrop = theme.resolve(.card)
        track = base?.track.offset(by: (common.offset ?? 0) * transform.scale)
        // A readout or a text keeps to the instrument's own value unless it is put on a track.
        isOnTrack = kind.needsTrack || common.track != nil
        source = common.source ?? (isOnTrack ? base?.definition.source : nil) ?? .value
        layer = max(kind.layer, common.paint?.layer ?? .ground, common.stroke?.paint.layer ?? .ground)
    }

    var paint: Part.Paint? { common.paint }
    var position: CGPoint { CGPoint(x: transform.tx, y: transform.ty) }
    var rotation: Angle { .radians(atan2(transform.b, transform.a)) }
    var isRotated: Bool { abs(rotation.degrees) > 1e-6 }
    var offset: CGFloat { length(common.offset) }
    var moves: Bool { movingGroup != nil }
    /// Whether it was put on a track in another unit, whose numbers it then writes.
    var isConverted: Bool { common.track != nil && base?.definition.rewrites == true }

    /// The scale, ticks and bands of its track.
    var face: GaugeFace? { base?.face }
    /// Its track, unless an offset has taken that in to the centre of its arc, where no strip has room.
    var strip: Track? { track.flatMap { $0.length > 1e-6 ? $0 : nil } }
    /// The placeholders that it writes.
    var fields: [TextPattern.Field] { kind.fields + children.flatMap(\.part.fields) }
    /// The paint of a needle or marker, which for a further needle or the target is that reading's own colour.
    var pointerPaint: Part.Paint { paint ?? (source == .needles || source == .target ? .band : .color(.ink)) }

    /// One of the part's lengths on the canvas. If it is not set, it is `usual` 240ths of the style.
    func length(_ given: CGFloat?, or usual: CGFloat = 0) -> CGFloat { (given ?? usual * measure) * scale }

    /// `length` 240ths of the style, on the canvas.
    func usual(_ length: CGFloat) -> CGFloat { self.length(nil, or: length) }

    /// One of the part's rectangles on the canvas.
    func bounds(of box: CGRect?) -> Bounds? { box.map { Bounds($0).applying(transform) } }

    /// The point that is `inset` inside the middle of its track, or its own place if it follows none.
    func middle(inset: CGFloat) -> CGPoint {
        guard kind.followsTrack, let track else { return position }
        return track.point(at: 0.5, offset: -inset)
    }

    /// The readings that it shows, on its own track's scale. There are several only for `needles`.
    func readings(of gauge: GaugeConfiguration, source: Part.Source? = nil) -> [Reading] {
        let source = source ?? self.source
        guard isOnTrack else { return gauge.readings(of: source) }
        return base?.readings(of: source, in: gauge) ?? []
    }

    /// The one colour that its paint gives to text.
    func textColor(in gauge: GaugeConfiguration?, or fallback: Color) -> Color {
        guard let paint = paint?.chosen(for: theme) else { return fallback }
        switch paint.kind {
        case .color(let color): return color
        case .band, .zones: return gauge.flatMap { readings(of: $0).first?.color.legible(on: backdrop) } ?? fallback
        default: return paint.tone(in: theme) ?? fallback
        }
    }
}

/// One of a style's tracks at its place on the canvas, with the scale that it has there.
final class PlacedTrack: Sendable {
    let definition: NamedTrack
    let track: Track
    let face: GaugeFace
    /// Whether readings stand and are coloured on it just as on the instrument's own scale.
    private let sharesReadings: Bool

    init(definition: NamedTrack, track: Track, face: GaugeFace) {
        self.definition = definition
        self.track = track
        self.face = face
        sharesReadings = !definition.hasOwnScale && !definition.rewrites && definition.bands == nil
    }

    /// Unless it converts, it keeps whichever of the unit and the digits it does not state.
    private func quantity(of value: Double, like given: Quantity) -> Quantity {
        guard definition.rewrites else { return given }
        let unit = definition.unit ?? (definition.converts ? nil : given.plainUnit)
        return face.numbers.readout(
            value, unit: unit, on: face.scale, decimals: definition.decimals, power: nil, edges: [])
    }

    func readings(of source: Part.Source, in gauge: GaugeConfiguration) -> [Reading] {
        let shared = gauge.readings(of: source)
        guard !sharesReadings else { return shared }
        let isBlank = gauge.isFaceOnly && source != .target && source != .origin
        return shared.map { given in
            let value = given.value.map(definition.convert)
            let own = face.reading(
                of: value, like: given, isBlank: isBlank, quantity: value.map { quantity(of: $0, like: given.quantity) }
            )
            guard definition.bands != nil, source != .needles, !face.theme.hatching else { return own }
            let color = face.theme.resolve(own.fraction.flatMap(face.bandColor(at:)) ?? .accent)
            return Reading(
                value: own.value, fraction: own.fraction, state: own.state, color: color, label: own.label,
                quantity: own.quantity)
        }
    }
}

extension Track {
    /// `distance` as a share of the track's length, which may be 0.
    func share(of distance: CGFloat) -> Double { distance / max(length, 1e-9) }

    /// The track made longer by `distance` at each end, unless its ends meet.
    func extended(by distance: CGFloat) -> Track {
        let reach = isClosed ? 0 : share(of: distance)
        return section(from: -reach, to: 1 + reach)
    }
}
