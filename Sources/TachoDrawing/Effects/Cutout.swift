/// Marks with the shape of others cut out of them. Each blend mode is recorded as these, which every format can show.
package struct Cutout: Equatable, Sendable {
    package let content: Picture
    /// It is all black, so that on white it is the mask that PDF and SVG take.
    package let cutter: Picture

    /// Whether only shadows cut it, which leaves of a shape its inner shadow.
    package var isInnerShadow: Bool {
        cutter.marks.allSatisfy { if case .shadow = $0.content { true } else { false } }
    }
}

extension Mark {
    /// `marks` as one, less what `cutters` paint.
    init(_ marks: [Mark], cutBy cutters: [Mark]) {
        let content = Picture(size: .zero, marks: marks)
        let cutout = Cutout(content: content, cutter: Picture(size: .zero, marks: cutters.map(\.blackened)))
        self.init(content: .cutout(cutout), bounds: content.bounds, group: marks.last?.group)
    }

    /// An opaque mark over the area that this one is painted on, however faintly.
    var footprint: Mark {
        switch content {
        case .fill(let path, let rule, _), .gradient(let path, let rule, _): with(.fill(path, rule, .black))
        case .conic(let path, _): with(.fill(path, .winding, .black))
        case .stroke(let path, let pen, let shape, _): with(.stroke(path, pen, shape, .black))
        case .text(let line, let placement, _): with(.text(line, placement, .black))
        case .image(let image, let placement, _):
            with(.fill(Path(rect: Bounds(size: image.file.storedSize).rect).applying(placement), .winding, .black))
        case .shadow: self
        case .picture, .cutout: with(.fill(Path(rect: bounds.rect), .winding, .black))
        }
    }

    /// The same in black, and everywhere as opaque as it was.
    private var blackened: Mark {
        func black(_ color: Color) -> Color { Color(white: 0, alpha: color.alpha) }
        func black(_ picture: Picture) -> Picture { Picture(size: .zero, marks: picture.marks.map(\.blackened)) }
        func black(_ gradient: Gradient) -> Gradient {
            var result = gradient
            result.stops = gradient.stops.map { Gradient.Stop(location: $0.location, color: black($0.color)) }
            return result
        }
        switch content {
        case .fill(let path, let rule, let color): return with(.fill(path, rule, black(color)))
        case .stroke(let path, let pen, let shape, let color): return with(.stroke(path, pen, shape, black(color)))
        case .text(let line, let placement, let color): return with(.text(line, placement, black(color)))
        case .gradient(let path, let rule, var placed):
            placed.gradient = black(placed.gradient)
            return with(.gradient(path, rule, placed))
        case .conic(let path, let conic):
            return with(.conic(path, ConicGradient(gradient: black(conic.gradient), frame: conic.frame)))
        case .shadow(let own):
            return with(
                .shadow(
                    Shadow(caster: own.caster, offset: own.offset, deviation: own.deviation, color: black(own.color))))
        case .image(var image, let placement, let alpha):
            image.tint = black(image.tint ?? .black)
            return with(.image(image, placement, alpha: alpha))
        case .picture(let inner, let placement, let alpha): return with(.picture(black(inner), placement, alpha: alpha))
        case .cutout(let cutout): return with(.cutout(Cutout(content: black(cutout.content), cutter: cutout.cutter)))
        }
    }

    private func with(_ content: Content) -> Mark { Mark(content: content, clips: clips, bounds: bounds) }
}
