/// Opens a style's groups into one list of the parts that are drawn, each at its place on the canvas.
struct PartFlattener {
    /// What parts take from the groups round them.
    private struct Setting {
        var transform: Transform
        var tracks: [NamedTrack]
        var inherited: Part = Part(.group)
        var frames: [Leaf.Frame] = []
        var scope: Int = 0
        var space: Int = 0
        /// The middle of the natural size, and how far each edge has moved out from it.
        var middle: CGPoint = .zero
        var growth: CGSize = .zero

        func stretched(_ point: CGPoint) -> CGPoint {
            func side(_ distance: CGFloat) -> CGFloat { abs(distance) < 1e-9 ? 0 : distance < 0 ? -1 : 1 }
            return CGPoint(
                x: point.x + side(point.x - middle.x) * growth.width,
                y: point.y + side(point.y - middle.y) * growth.height)
        }

        /// `rect` is measured from `place`, which moves too.
        func stretched(_ rect: CGRect, from place: CGPoint) -> CGRect {
            guard growth != .zero else { return rect }
            let corners = [rect.origin, CGPoint(x: rect.maxX, y: rect.maxY)].map { stretched($0.moved(place, by: 1)) }
            let moved = stretched(place)
            return Bounds(around: corners).rect.offsetBy(dx: -moved.x, dy: -moved.y)
        }

        func stretched(_ course: NamedTrack.Course) -> NamedTrack.Course {
            switch course {
            case .arc(let center, let radius, let start, let end):
                .arc(center: stretched(center), radius: radius, start: start, end: end)
            case .line(let start, let end): .line(start: stretched(start), end: stretched(end))
            }
        }
    }

    private let style: PartsStyle
    private let canvas: GaugeCanvas
    private let scales: StyleStudy.Scales
    private let holds: (Gate) -> Bool
    private var spaceCount: Int = 0

    static func leaves(of style: PartsStyle, on canvas: GaugeCanvas, holds: @escaping (Gate) -> Bool) throws(TachoError)
        -> [Leaf]
    {
        var flattener = PartFlattener(
            style: style, canvas: canvas, scales: try style.study.scales(on: canvas.face), holds: holds)
        return flattener.leaves(of: style.parts, key: "style.parts", in: flattener.outermost)
    }

    private var outermost: Setting {
        let growth = growth(from: style.size)
        let origin = style.settledOrigin
        var setting = Setting(
            transform: Transform(translationX: origin.x + growth.width, y: origin.y + growth.height),
            tracks: style.tracks)
        setting.middle = CGPoint(x: style.size.width / 2 - origin.x, y: style.size.height / 2 - origin.y)
        setting.growth = growth
        return setting
    }

    private func growth(from natural: CGSize) -> CGSize {
        CGSize(
            width: style.stretch == .none ? 0 : (canvas.size.width - natural.width) / 2,
            height: style.stretch == .both && style.labelHeight == 0 ? (canvas.size.height - natural.height) / 2 : 0)
    }

    private mutating func leaves(of parts: [Part], key: String, in setting: Setting) -> [Leaf] {
        var leaves: [Leaf] = []
        for (index, given) in parts.enumerated() where isDrawn(given) {
            let part = given.inheriting(from: setting.inherited)
            let key = "\(key)[\(index)].\(part.kind.rawValue)"
            leaves += part.kind == .group ? open(part, key: key, in: setting) : single(part, key: key, in: setting)
        }
        return leaves
    }

    private func isDrawn(_ part: Part) -> Bool {
        // The bias keeps a picture of exactly the stated size on the right side of it.
        let pixels = canvas.size.width / canvas.pixel + 1e-3
        return pixels >= part.minSize ?? 0 && pixels < part.maxSize ?? .infinity && Gate(part).map(holds) ?? true
    }

    private func placement(of part: Part, in setting: Setting) -> Transform {
        let place = setting.stretched(part.position ?? .zero)
        return setting.transform.translatedBy(x: place.x, y: place.y).rotated(by: part.rotation?.radians ?? 0)
    }

    private func rule(named name: String?, in setting: Setting, transform: Transform) -> Leaf.Rule? {
        let wanted = name ?? setting.tracks.first?.name
        return setting.tracks.last { $0.name == wanted }.map {
            Leaf.Rule(
                definition: $0, track: setting.stretched($0.course).placed(by: transform),
                face: scales.faces[$0] ?? canvas.face)
        }
    }

    private func single(_ given: Part, key: String, in setting: Setting) -> [Leaf] {
        var part = given
        let place = part.position ?? .zero
        part.box = part.box.map { setting.stretched($0, from: place) }
        if case .rect(let rect)? = part.shape?.kind { part.shape = .rect(setting.stretched(rect, from: place)) }
        let transform = placement(of: part, in: setting)
        let movesTrack = part.position != nil && (part.needsTrack || part.along != nil)
        let leaf = Leaf(
            part: part, key: part.key ?? key, transform: transform,
            measure: max(style.size.width, style.size.height) / 240,
            rule: rule(
                named: part.along ?? part.track, in: setting, transform: movesTrack ? transform : setting.transform),
            frames: setting.frames, scope: setting.scope, space: setting.space, theme: canvas.theme,
            ground: canvas.theme.resolve(.card))
        guard part.kind == .segments else { return [leaf] }
        var unlit = leaf
        unlit.isUnlit = true
        return [unlit, leaf]
    }

    private mutating func open(_ group: Part, key: String, in outer: Setting) -> [Leaf] {
        var setting = outer
        setting.inherited = group
        setting.tracks += group.tracks ?? []
        if let natural = group.naturalSize {
            setting.growth = growth(from: CGSize(width: natural.x, height: natural.y))
        }
        if group.stretches == false { setting.growth = .zero }
        let scale = group.scale ?? 1
        let transform = placement(of: group, in: setting).scaledBy(x: scale, y: scale)
        setting.frames += frames(of: group, placedBy: transform, in: setting)
        if group.turn != nil || group.slide != nil {
            spaceCount += 1
            setting.scope = spaceCount
            setting.space = spaceCount
        }
        if group.box != nil {
            var stack = single(group, key: key, in: setting)
            setting.transform = transform
            stack[0].children = leaves(of: group.parts ?? [], key: key + ".parts", in: setting)
            return stack[0].children.isEmpty ? [] : stack
        }
        return (0..<(group.repetition?.count ?? 1)).flatMap { index in
            var copy = setting
            copy.transform = (group.repetition?.transform(ofCopy: index) ?? .identity).concatenating(transform)
            if copy.transform != setting.transform {
                spaceCount += 1
                copy.space = spaceCount
                copy.growth = .zero
            }
            return leaves(of: group.parts ?? [], key: key + ".parts", in: copy)
        }
    }

    private func frames(of group: Part, placedBy transform: Transform, in setting: Setting) -> [Leaf.Frame] {
        var frames: [Leaf.Frame] = []
        if var clip = group.shape {
            if case .rect(let rect) = clip.kind { clip = .rect(setting.stretched(rect, from: group.position ?? .zero)) }
            frames.append(.clip(clip.outline(corner: group.corner ?? 0).applying(transform)))
        }
        if let name = group.slide, let rule = rule(named: name, in: setting, transform: setting.transform) {
            let origin = CGPoint.zero.applying(setting.transform)
            frames.append(.slide(rule, from: origin, source: group.source ?? rule.definition.source ?? .value))
        }
        if let name = group.turn, let rule = rule(named: name, in: setting, transform: setting.transform) {
            let staysOnTrack = group.position == nil && group.slide == nil
            let pivot = (staysOnTrack ? rule.track.circle?.center : nil) ?? CGPoint.zero.applying(transform)
            frames.append(.turn(rule, pivot: pivot, source: group.source ?? rule.definition.source ?? .value))
        }
        return frames
    }
}

extension Part {
    fileprivate func inheriting(from group: Part) -> Part {
        var part = self
        part.track = track ?? group.track
        part.source = source ?? group.source
        part.paint = paint ?? group.paint
        part.stroke = stroke ?? group.stroke
        part.shadow = shadow ?? group.shadow
        part.glow = glow ?? group.glow
        part.bevel = bevel ?? group.bevel
        part.halo = halo ?? group.halo
        part.tint = tint ?? group.tint
        if let outer = group.opacity { part.opacity = outer * (opacity ?? 1) }
        return part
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
