/// Opens a style's groups into one list of the parts that are drawn, each at its place on the canvas.
struct PartFlattener {
    /// What parts take from the groups round them.
    private struct Surroundings {
        var transform: Transform
        var tracks: [NamedTrack]
        var stretch: Stretch
        var inherited: Part.Common = Part.Common()
        var effects: [PlacedPart.GroupEffect] = []
        var movingGroup: Int?
        var space: Int = 0
    }

    private let style: PartsStyle.Content
    private let canvas: GaugeCanvas
    /// The faces of the tracks that have their own.
    private let trackFaces: [NamedTrack: GaugeFace]
    /// The conditions that hold.
    private let holding: Set<Conditions>
    private var spaceCount: Int = 0

    static func parts(
        of style: PartsStyle.Content, on canvas: GaugeCanvas, trackFaces: [NamedTrack: GaugeFace],
        holding: Set<Conditions>
    ) -> [PlacedPart] {
        var flattener = PartFlattener(style: style, canvas: canvas, trackFaces: trackFaces, holding: holding)
        return flattener.flatten(style.parts, key: "style.parts", in: flattener.outermost)
    }

    private var outermost: Surroundings {
        let growth = growth(from: style.size)
        let origin = style.settledOrigin
        let middle = CGPoint(x: style.size.width / 2 - origin.x, y: style.size.height / 2 - origin.y)
        return Surroundings(
            transform: Transform(translationX: origin.x + growth.width, y: origin.y + growth.height),
            tracks: style.tracks, stretch: Stretch(middle: middle, growth: growth))
    }

    /// How far each edge of the canvas lies outside `natural`.
    private func growth(from natural: CGSize) -> CGSize {
        CGSize(
            width: style.stretch == .none ? 0 : (canvas.size.width - natural.width) / 2,
            height: style.stretch == .both && style.labelHeight == 0 ? (canvas.size.height - natural.height) / 2 : 0)
    }

    private mutating func flatten(_ parts: [Part], key: String, in around: Surroundings) -> [PlacedPart] {
        var placed: [PlacedPart] = []
        for (index, given) in parts.enumerated() where isDrawn(given) {
            var part = given
            part.common.inherit(from: around.inherited)
            let key = "\(key)[\(index)].\(part.kindName)"
            if let group = part.kind as? GroupPart {
                placed += open(group, of: part, key: key, in: around)
                continue
            }
            if let background = part.kind.background(of: part) {
                placed.append(place(background, key: key, in: around))
            }
            placed.append(place(part, key: key, in: around))
        }
        return placed
    }

    private func isDrawn(_ part: Part) -> Bool {
        // A thousandth of a pixel is added, so that rounding cannot put a picture of exactly `minSize` below it.
        let pixels = canvas.size.width / canvas.pixel + 1e-3
        guard Conditions(of: part).map(holding.contains) ?? true else { return false }
        let suitsSize = pixels >= part.common.minSize ?? 0 && pixels < part.common.maxSize ?? .infinity
        // Bands, and the ticks at their edges, write none of the reading's text.
        if !suitsSize, part.kind.layer != .bands { canvas.ledger.noteLoss() }
        return suitsSize
    }

    private func transform(of part: Part, in around: Surroundings) -> Transform {
        let place = around.stretch.moved(part.common.position ?? .zero)
        return around.transform.translatedBy(x: place.x, y: place.y).rotated(by: part.common.rotation?.radians ?? 0)
    }

    /// The track called `name`, or else the first. A group's track hides the style's of the same name.
    private func track(named name: String?, in around: Surroundings, transform: Transform) -> PlacedTrack? {
        let wanted = name ?? around.tracks.first?.name
        return around.tracks.last { $0.name == wanted }.map {
            PlacedTrack(
                definition: $0, track: around.stretch.moved($0.course).placed(by: transform),
                face: trackFaces[$0] ?? canvas.face)
        }
    }

    private func place(_ given: Part, key: String, in around: Surroundings) -> PlacedPart {
        var part = given
        let common = given.common
        part.kind.stretch { around.stretch.moved($0, from: common.position ?? .zero) }
        let transform = transform(of: part, in: around)
        // A part on a track that is given a place of its own takes the track there with it.
        let movesTrack = common.position != nil && part.kind.followsTrack
        let track = track(
            named: part.kind.ownTrack ?? common.track, in: around, transform: movesTrack ? transform : around.transform)
        let placed = PlacedPart(
            part, key: common.key ?? key, transform: transform,
            measure: max(style.size.width, style.size.height) / PlacedPart.usualSide, on: track, theme: canvas.theme)
        for name in part.kind.patterns.flatMap(\.names) {
            placed.namedTracks[name] = self.track(named: name, in: around, transform: around.transform)
        }
        placed.effects = around.effects
        placed.movingGroup = around.movingGroup
        placed.space = around.space
        return placed
    }

    private mutating func newSpace() -> Int {
        spaceCount += 1
        return spaceCount
    }

    private mutating func open(_ group: GroupPart, of part: Part, key: String, in outer: Surroundings) -> [PlacedPart] {
        var around = outer
        around.inherited = part.common
        around.tracks += group.tracks ?? []
        if let natural = group.naturalSize {
            around.stretch.growth = growth(from: CGSize(width: natural.x, height: natural.y))
        }
        if group.stretches == false { around.stretch.growth = .zero }
        let scale = CGFloat(group.scale ?? 1)
        let transform = transform(of: part, in: around).scaledBy(x: scale, y: scale)
        around.effects += effects(of: group, with: part.common, placedBy: transform, in: around)
        if group.turn != nil || group.slide != nil {
            around.space = newSpace()
            around.movingGroup = around.space
        }
        if group.box != nil {
            let stack = place(part, key: key, in: around)
            around.transform = transform
            stack.children = flatten(group.parts ?? [], key: key + ".parts", in: around).compactMap { child in
                (child.kind as? any StackableKind).map { ($0, child) }
            }
            return stack.children.isEmpty ? [] : [stack]
        }
        return (0..<(group.repetition?.count ?? 1)).flatMap { index in
            var copy = around
            copy.transform = (group.repetition?.transform(ofCopy: index) ?? .identity).concatenating(transform)
            if copy.transform != around.transform {
                copy.space = newSpace()
                copy.stretch.growth = .zero
            }
            return flatten(group.parts ?? [], key: key + ".parts", in: copy)
        }
    }

    private func effects(
        of group: GroupPart, with common: Part.Common, placedBy transform: Transform, in around: Surroundings
    ) -> [PlacedPart.GroupEffect] {
        var effects: [PlacedPart.GroupEffect] = []
        if let window = group.clip?.shape?.stretched(by: { around.stretch.moved($0, from: common.position ?? .zero) }) {
            effects.append(.clip(window.outline(corner: group.clip?.corner ?? 0).applying(transform)))
        }
        if let name = group.slide, let track = track(named: name, in: around, transform: around.transform) {
            let origin = CGPoint.zero.applying(around.transform)
            effects.append(.slide(track, from: origin, source: common.source ?? track.definition.source ?? .value))
        }
        if let name = group.turn, let track = track(named: name, in: around, transform: around.transform) {
            let staysOnTrack = common.position == nil && group.slide == nil
            let pivot = (staysOnTrack ? track.track.circle?.center : nil) ?? CGPoint.zero.applying(transform)
            effects.append(.turn(track, pivot: pivot, source: common.source ?? track.definition.source ?? .value))
        }
        return effects
    }
}

/// Enlarges a style by moving each point with the edges that it is nearer to.
///
/// In a style that is made 40 wider, what lay left of the middle moves 20 to the left, and the rest 20 to the right.
private struct Stretch {
    let middle: CGPoint
    /// How far each edge has moved out.
    var growth: CGSize

    func moved(_ point: CGPoint) -> CGPoint {
        func side(_ distance: CGFloat) -> CGFloat {
            guard abs(distance) >= 1e-9 else { return 0 }
            return distance < 0 ? -1 : 1
        }
        return CGPoint(
            x: point.x + side(point.x - middle.x) * growth.width, y: point.y + side(point.y - middle.y) * growth.height)
    }

    /// `rect` is measured from `place`, which moves too.
    func moved(_ rect: CGRect, from place: CGPoint) -> CGRect {
        guard growth != .zero else { return rect }
        let corners = [rect.origin, CGPoint(x: rect.maxX, y: rect.maxY)].map { moved($0.moved(place, by: 1)) }
        let origin = moved(place)
        return Bounds(around: corners).rect.offsetBy(dx: -origin.x, dy: -origin.y)
    }

    func moved(_ course: NamedTrack.Course) -> NamedTrack.Course {
        switch course {
        case .arc(let center, let radius, let start, let end):
            .arc(center: moved(center), radius: radius, start: start, end: end)
        case .line(let start, let end): .line(start: moved(start), end: moved(end))
        }
    }
}

extension Part.Repetition {
    fileprivate func transform(ofCopy index: Int) -> Transform {
        let turn = angle ?? (shift == nil ? .degrees(360 / Double(count)) : .zero)
        let step = shift ?? .zero
        return Transform(translationX: step.x * CGFloat(index), y: step.y * CGFloat(index))
            .rotated(by: turn.radians * Double(index))
    }
}
