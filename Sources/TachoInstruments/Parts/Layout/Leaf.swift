/// A part outside its groups: it has taken their settings, and knows its place on the canvas.
struct Leaf: Sendable {
    /// What a group does to its parts as they are painted.
    enum Frame: Sendable {
        case clip(Path)
        case turn(Rule, pivot: CGPoint, source: Part.Source)
        case slide(Rule, from: CGPoint, source: Part.Source)
    }

    /// A track at its place, with its scale.
    final class Rule: Sendable {
        let definition: NamedTrack
        let track: Track
        let face: GaugeFace

        init(definition: NamedTrack, track: Track, face: GaugeFace) {
            self.definition = definition
            self.track = track
            self.face = face
        }
    }

    @Boxed var part: Part
    /// Where it is written, for messages.
    let key: String
    /// From the part's own units, about its own place, to the canvas.
    let transform: Transform
    /// The length of a 240th of the style, in which defaults are given.
    let measure: CGFloat
    /// The track that it lies on, before its offset.
    let rule: Rule?
    var frames: [Frame]
    /// Parts in one scope move together, so their text can keep clear of one another. The canvas's is 0.
    let scope: Int
    /// Parts in one space share their coordinates.
    let space: Int
    /// The lines of a stack.
    var children: [Leaf] = []
    /// For segments: whether these are the unlit ones, which belong to the face.
    var isUnlit: Bool = false
    /// Whether it is the one, of the parts that show a reading, that draws the arrowhead when that is out of range.
    var marksState: Bool = false
    /// The theme as it suits what the part lies on.
    @Boxed var theme: Theme
    var ground: Color

    var scale: CGFloat { transform.scale }
    var position: CGPoint { CGPoint(x: transform.tx, y: transform.ty) }
    var rotation: Angle { .radians(atan2(transform.b, transform.a)) }
    var offset: CGFloat { (part.offset ?? 0) * scale }
    /// The line that the part lies on.
    var track: Track? { rule?.track.offset(by: offset) }
    var box: Bounds? { part.box.map { Bounds($0).applying(transform) } }
    var moves: Bool { scope != 0 }

    /// A readout or a text keeps to the instrument's own value unless it is put on a track.
    var source: Part.Source {
        part.source ?? (part.needsTrack || part.track != nil ? rule?.definition.source : nil) ?? .value
    }

    /// One of the part's lengths on the canvas, or `fallback` 240ths of the style.
    func length(_ given: CGFloat?, or fallback: CGFloat = 0) -> CGFloat { (given ?? fallback * measure) * scale }

    var isText: Bool { part.kind == .text || part.kind == .numbers || part.isFittedText || !children.isEmpty }

    /// Whether what it draws depends on more than the face.
    var isLive: Bool {
        if isUnlit { return false }
        if part.paint?.followsReading == true || part.stroke?.paint.followsReading == true { return true }
        switch part.kind {
        case .fill, .segments, .needle, .readout, .sparkline, .group: return true
        case .marker: return part.value == nil || part.text?.fields.isEmpty == false
        case .text: return part.text?.fields.isEmpty == false
        case .numbers: return part.values == .ends
        case .shape, .image, .rail, .ticks, .bands: return false
        }
    }

    /// The readings that it shows, on its own track's scale.
    func readings(of gauge: GaugeConfiguration, source: Part.Source? = nil) -> [Reading] {
        let source = source ?? self.source
        let usesTrack = part.needsTrack || part.track != nil
        return usesTrack ? rule?.readings(of: source, in: gauge) ?? [] : gauge.readings(of: source)
    }
}

extension Leaf.Rule {
    func readings(of source: Part.Source, in gauge: GaugeConfiguration) -> [Reading] {
        let shared = gauge.readings(of: source)
        guard definition.hasOwnScale || definition.converts || definition.bands != nil else { return shared }
        let isBlank = gauge.isFaceOnly && source != .target && source != .origin
        return shared.map { given in
            let own = face.reading(
                of: given.value.map(definition.convert), like: given, isBlank: isBlank,
                quantity: definition.converts ? nil : given.quantity)
            guard definition.bands != nil, source != .needles, !face.theme.hatching else { return own }
            let color = face.theme.resolve(own.fraction.flatMap(face.bandColor(at:)) ?? .accent)
            return Reading(
                value: own.value, fraction: own.fraction, state: own.state, color: color, label: own.label,
                quantity: own.quantity)
        }
    }
}

extension NamedTrack.Course {
    /// `transform` keeps shapes.
    package func placed(by transform: Transform) -> Track {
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
