/// Paints placed graphics, with their parts' paints and effects, inside their groups.
struct PartPainter {
    /// The opacity of a group that turns or slides when it has no reading to go to.
    private static let idleOpacity: Double = 0.25

    let canvas: GaugeCanvas
    let light: Angle

    /// Paints either the graphics that go `onTop` of all parts, which no group's window hides, or the others.
    func paint(_ graphics: [Graphic], of part: PlacedPart, gauge: GaugeConfiguration?, onTop: Bool = false) {
        guard graphics.indices.contains(where: { graphics[$0].isOnTop == onTop }) else { return }
        let context = canvas.context
        canvas.theme = part.theme
        context.withSavedGState {
            var brush = Brush(canvas: canvas, part: part, fixedLight: light, opacity: part.common.opacity ?? 1)
            for effect in part.effects where !onTop { apply(effect, gauge: gauge, brush: &brush) }
            guard brush.opacity > 0 else { return }
            context.setAlpha(brush.opacity)
            context.setLineJoin(.round)
            for graphic in graphics where graphic.isOnTop == onTop {
                guard let spine = graphic.spine, spine.opacityOverText < 1 || !canvas.legend.isEmpty, !part.moves else {
                    brush.paint(graphic)
                    continue
                }
                // Even a needle that is whole over the scale's numbers does not strike out the legend.
                let (texts, opacity) =
                    spine.opacityOverText < 1
                    ? (canvas.obstacles.texts, spine.opacityOverText) : (canvas.legend, GaugeCanvas.fadedOpacity)
                canvas.fade(under: boxes(among: texts, crossedBy: spine), to: brush.opacity * opacity) {
                    brush.paint(graphic)
                }
            }
        }
    }

    private func apply(_ effect: PlacedPart.GroupEffect, gauge: GaugeConfiguration?, brush: inout Brush) {
        let context = canvas.context
        func fraction(of source: Part.Source, on base: PlacedTrack) -> Double? {
            let fraction = gauge.flatMap { base.readings(of: source, in: $0).first?.fraction }
            if fraction == nil { brush.opacity = gauge?.isFaceOnly == true ? 0 : min(brush.opacity, Self.idleOpacity) }
            return fraction
        }
        switch effect {
        case .clip(let path):
            if path.isEmpty { brush.opacity = 0 }
            context.addPath(path)
            context.clip()
        case .turn(let base, let pivot, let source):
            guard let fraction = fraction(of: source, on: base) else { return }
            let angle = base.track.angle(at: fraction)
            context.concatenate(Transform(turning: angle, about: pivot))
            brush.turn += angle
        case .slide(let base, let origin, let source):
            let place = base.track.point(at: fraction(of: source, on: base) ?? 0.5)
            context.translateBy(x: place.x - origin.x, y: place.y - origin.y)
        }
    }

    /// Those of `texts` that a needle would strike out.
    private func boxes(among texts: [Bounds], crossedBy spine: Graphic.Spine) -> [Bounds] {
        let (start, end, width) = (spine.start, spine.end, spine.width)
        // The spine is tested at points close enough together that the smallest text cannot slip between them.
        let steps = Int((start.distance(to: end) / (canvas.smallestText / 3)).clamped(1, 200))
        let whole = Bounds(around: [start, end]).grown(by: width / 2)
        return texts.filter { box in
            guard box.intersects(whole) else { return false }
            let reach = box.grown(by: width * 0.2)
            return (0...steps).contains {
                reach.contains(Bounds(around: [start.toward(end, CGFloat($0) / CGFloat(steps))]))
            }
        }
    }
}
