/// Paints placed figures, with their parts' paints and effects, inside their groups.
struct FigurePainter {
    /// The opacity of a group that turns or slides when it has no reading to go to.
    private static let idleOpacity: Double = 0.25

    let canvas: GaugeCanvas
    let light: Angle

    func paint(_ figures: [Figure], of leaf: Leaf, gauge: GaugeConfiguration?) {
        guard !figures.isEmpty else { return }
        let context = canvas.context
        canvas.theme = leaf.theme
        context.withSavedGState {
            var brush = Brush(canvas: canvas, leaf: leaf, fixedLight: light, opacity: leaf.part.opacity ?? 1)
            for frame in leaf.frames { enter(frame, gauge: gauge, brush: &brush) }
            guard brush.opacity > 0 else { return }
            context.setAlpha(brush.opacity)
            context.setLineJoin(.round)
            for figure in figures {
                let fade = leaf.part.fade ?? GaugeCanvas.fadedOpacity
                let crossed = leaf.moves || fade == 1 ? [] : text(crossedBy: figure)
                canvas.fade(under: crossed, to: brush.opacity * fade) { brush.paint(figure) }
            }
        }
    }

    private func enter(_ frame: Leaf.Frame, gauge: GaugeConfiguration?, brush: inout Brush) {
        let context = canvas.context
        func fraction(of source: Part.Source, on rule: Leaf.Rule) -> Double? {
            let fraction = gauge.flatMap { rule.readings(of: source, in: $0).first?.fraction }
            if fraction == nil { brush.opacity = gauge?.isFaceOnly == true ? 0 : min(brush.opacity, Self.idleOpacity) }
            return fraction
        }
        switch frame {
        case .clip(let path):
            if path.isEmpty { brush.opacity = 0 }
            context.addPath(path)
            context.clip()
        case .turn(let rule, let pivot, let source):
            guard let fraction = fraction(of: source, on: rule) else { return }
            let angle = rule.track.angle(at: fraction)
            context.concatenate(Transform(turning: angle, about: pivot))
            brush.turn += angle
        case .slide(let rule, let origin, let source):
            let place = rule.track.point(at: fraction(of: source, on: rule) ?? 0.5)
            context.translateBy(x: place.x - origin.x, y: place.y - origin.y)
        }
    }

    /// The text that a needle would strike out, with a little room round each.
    private func text(crossedBy figure: Figure) -> [Bounds] {
        guard let (start, end, width) = figure.spine else { return [] }
        let steps = Int((start.distance(to: end) / (canvas.smallestText / 3)).clamped(1, 200))
        let whole = Bounds(around: [start, end]).grown(by: width / 2)
        return canvas.obstacles.texts.filter { box in
            guard box.intersects(whole) else { return false }
            let reach = box.grown(by: width * 0.2)
            return (0...steps).contains {
                reach.contains(Bounds(around: [start.toward(end, CGFloat($0) / CGFloat(steps))]))
            }
        }
    }
}
