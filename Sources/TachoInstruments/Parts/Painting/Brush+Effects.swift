// Light and shade. Discs, which most of them fall on, need only one round gradient.
extension Brush {
    private static let shadowOpacity: Double = 0.45
    private static let hollowOpacity: Double = 0.37
    /// How many strokes make the shadow in a hollow: two for each pixel of its depth, within these.
    private static let hollowSteps: (fewest: CGFloat, most: CGFloat) = (6, 24)
    private static let glowOpacity: Double = 0.6

    private func shadowShift(_ size: CGFloat) -> CGPoint { CGPoint(toward: light, distance: -size * 0.5) }

    private func setShadow(size: CGFloat) {
        // The context's shadows do not turn with it.
        let shift = CGPoint(toward: fixedLight, distance: -size * 0.5)
        context.setShadow(
            offset: CGSize(width: shift.x, height: shift.y), blur: size,
            color: Color(white: 0, alpha: Self.shadowOpacity))
    }

    func withShadowOrGlow(of graphic: Graphic, color: @autoclosure () -> Color, _ drawing: () -> Void) {
        guard graphic.isStyled, !isFlat, part.common.glow != nil || part.common.shadow != nil else { return drawing() }
        context.withSavedGState {
            if let glow = part.common.glow {
                context.setShadow(
                    offset: .zero, blur: glow * part.scale, color: color().withAlphaComponent(Self.glowOpacity))
            } else if let shadow = part.common.shadow?.outer {
                setShadow(size: shadow * part.scale)
            }
            drawing()
        }
    }

    /// The shadow and the glow of an area.
    func paintBehind(_ path: Path, of graphic: Graphic) {
        let color = color(of: graphic.paint, for: graphic)
        guard let disc = graphic.disc else {
            guard graphic.paint != nil else { return }
            return withShadowOrGlow(of: graphic, color: color) { context.fill(path, with: color) }
        }
        if let size = part.common.shadow?.outer.map({ $0 * part.scale }), size > 0 {
            blur(
                about: disc.center.moved(shadowShift(size), by: 1), from: disc.radius - size, to: disc.radius + size,
                color: Color(white: 0, alpha: Self.shadowOpacity * 1.3))
        }
        if let reach = part.common.glow.map({ $0 * part.scale }), reach > 0 {
            blur(
                about: disc.center, from: disc.radius - reach, to: disc.radius + reach,
                color: color.withAlphaComponent(Self.glowOpacity * 1.4))
        }
    }

    /// A colour that fades from one radius to another, as a blurred edge does.
    private func blur(about center: CGPoint, from solid: CGFloat, to clear: CGFloat, color: Color) {
        let shares: [Double] = [0, 0.2, 0.35, 0.5, 0.65, 0.8, 1]
        let strengths: [Double] = [1, 0.9, 0.72, 0.5, 0.26, 0.09, 0]
        let outer = max(solid, clear)
        let stops = zip(shares, strengths).map { (radius: solid + (clear - solid) * $0, strength: $1) }.filter {
            $0.radius >= 0
        }
        let gradient = Gradient(
            colors: stops.map { color.withAlphaComponent(color.alpha * $0.strength) },
            locations: stops.map { $0.radius / outer })
        context.drawRadialGradient(
            gradient, startCenter: center, startRadius: 0, endCenter: center, endRadius: outer,
            options: solid > clear ? .drawsAfterEndLocation : [])
    }

    /// The shadow that the rim of a hollow casts into it.
    func sink(_ path: Path, disc: Graphic.Disc?, depth: CGFloat) {
        guard depth > 0 else { return }
        within(path) {
            if let disc {
                return blur(
                    about: disc.center.moved(shadowShift(depth), by: 1), from: disc.radius + depth,
                    to: disc.radius - depth * 1.4,
                    color: Color(white: 0, alpha: 0.75))
            }
            // Strokes of faint black, ever wider, along an edge that is moved away from the light.
            let shift = shadowShift(depth)
            let edge = path.applying(Transform(translationX: shift.x * 0.6, y: shift.y * 0.6))
            let steps = Int((2 * depth / canvas.pixel).clamped(Self.hollowSteps.fewest, Self.hollowSteps.most))
            let faint = Color(white: 0, alpha: 1 - pow(1 - Self.hollowOpacity, 1 / Double(steps)))
            for step in 1...steps {
                context.stroke(edge, with: faint, width: 2 * depth * CGFloat(step) / CGFloat(steps))
            }
        }
    }

    /// A negative width swaps light and shade.
    func bevel(_ path: Path, disc: Graphic.Disc?, width: CGFloat) {
        guard abs(width) > canvas.pixel / 8 else { return }
        let toLight = CGPoint(toward: light, distance: width < 0 ? -1 : 1)
        let highlight = Color(white: 1, alpha: 0.7)
        let shade = Color(white: 0, alpha: 0.55)
        if let disc {
            let colors = [highlight, highlight.withAlphaComponent(0), shade.withAlphaComponent(0), shade]
            return within(Path(ringAt: disc.center, radius: disc.radius, width: min(abs(width), disc.radius))) {
                context.drawLinearGradient(
                    Gradient(colors: colors, locations: [0, 0.5, 0.5, 1]),
                    start: disc.center.moved(toLight, by: disc.radius),
                    end: disc.center.moved(toLight, by: -disc.radius),
                    options: [.drawsBeforeStartLocation, .drawsAfterEndLocation])
            }
        }
        // Move a copy of the shape away from the light, and what it no longer covers is the lit edge.
        within(path) {
            for (side, color) in [(-1.0, highlight.withAlphaComponent(0.4)), (1, shade)] {
                var edge = path
                edge.addPath(
                    path,
                    transform: Transform(translationX: toLight.x * side * abs(width), y: toLight.y * side * abs(width)))
                context.fill(edge, with: color, using: .evenOdd)
            }
        }
    }
}
