/// Paints the graphics of one part.
struct Brush {
    let canvas: GaugeCanvas
    let part: PlacedPart
    /// Where the light comes from, on the canvas.
    let fixedLight: Angle
    /// How far its groups have turned it.
    var turn: Angle = .zero
    var opacity: Double

    var context: DrawingContext { canvas.context }
    var theme: Theme { part.theme }
    /// Where the light comes from, in the coordinates now in force.
    var light: Angle { fixedLight - turn }
    /// A theme for print has no light and shade.
    var isFlat: Bool { theme.hatching }

    func paint(_ graphic: Graphic) {
        guard let clip = graphic.clip else { return paintUnclipped(graphic) }
        within(clip) { paintUnclipped(graphic) }
    }

    func within(_ path: Path, _ body: () -> Void) {
        guard !path.isEmpty else { return }
        context.withSavedGState {
            context.addPath(path)
            context.clip()
            body()
        }
    }

    /// `color` as the theme has it, under the part's tint.
    func resolve(_ color: Color, for graphic: Graphic) -> Color {
        let plain = theme.resolve(color)
        guard graphic.isStyled, let tint = part.common.tint else { return plain }
        return plain.mixed(with: part.backdrop, by: tint)
    }

    /// The one colour that stands for `paint`. One that has none of its own, such as `band`, takes the reading's.
    func color(of paint: Part.Paint?, for graphic: Graphic) -> Color {
        resolve(paint?.tone(in: theme) ?? graphic.readingColor ?? .accent, for: graphic)
    }

    private func paintUnclipped(_ graphic: Graphic) {
        switch graphic.content {
        case .area(let path): paintArea(path, of: graphic)
        case .lines(let path, let width, let cap):
            let color = color(of: graphic.paint, for: graphic)
            if let halo = halo(of: graphic) {
                canvas.stroke(path, with: part.backdrop, width: width + 2 * halo, cap: cap)
            }
            withShadowOrGlow(of: graphic, color: color) { canvas.stroke(path, with: color, width: width, cap: cap) }
        case .text(let rows):
            for row in rows where !row.ink.isEmpty {
                guard let halo = halo(of: graphic) else { break }
                context.fill(
                    Path(roundedRect: row.ink.grown(by: halo).rect, cornerRadius: halo * 1.5), with: part.backdrop)
            }
            withShadowOrGlow(of: graphic, color: color(of: part.paint ?? .color(.ink), for: graphic)) {
                for row in rows { row.draw(theme: theme, in: context) }
            }
        case .image(let image, let rect, let transform):
            context.withSavedGState {
                context.concatenate(transform)
                context.draw(image, in: rect)
            }
        case .icon(let icon, let rect, let transform):
            let color = color(of: graphic.paint, for: graphic)
            withShadowOrGlow(of: graphic, color: color) {
                context.withSavedGState {
                    context.concatenate(transform)
                    icon.draw(in: rect, color: color, context: context)
                }
            }
        case .hatching(let track, let width, let hatching): canvas.hatch(track, width: width, hatching)
        }
    }

    private func halo(of graphic: Graphic) -> CGFloat? {
        let width = graphic.isStyled && part.common.halo != nil ? part.length(part.common.halo) : graphic.halo
        return width > 0 ? width : nil
    }

    /// `path` stretched to the outer side of its stroke. That is exact for its box, and for a rectangle or a circle.
    private func outerEdge(of path: Path) -> Path {
        let box = path.bounds
        guard let stroke = part.common.stroke, box.width > 0, box.height > 0 else { return path }
        let width = part.length(stroke.width)
        return path.applying(
            Transform(translationX: box.middle.x, y: box.middle.y).scaledBy(
                x: 1 + width / box.width, y: 1 + width / box.height
            ).translatedBy(x: -box.middle.x, y: -box.middle.y))
    }

    private func paintArea(_ path: Path, of graphic: Graphic) {
        guard !path.isEmpty else { return }
        if graphic.isCut { context.markTrim(outerEdge(of: path), edgeColor: graphic.paint?.tone(in: theme)) }
        let isLit = graphic.isStyled && !isFlat
        if isLit, part.common.shadow?.outer != nil || part.common.glow != nil { paintBehind(path, of: graphic) }
        if let halo = halo(of: graphic) { context.stroke(path, with: part.backdrop, width: 2 * halo) }
        if let paint = graphic.paint { fill(path, with: paint, for: graphic) }
        if isLit, part.common.shadow?.inset != nil {
            sink(path, disc: graphic.disc, depth: part.length(part.common.shadow?.inset))
        }
        if isLit, part.common.bevel != nil { bevel(path, disc: graphic.disc, width: part.length(part.common.bevel)) }
        guard graphic.isStyled, let stroke = part.common.stroke else { return }
        let (color, width) = (
            color(of: stroke.paint, for: graphic), canvas.visible(part.length(stroke.width), pixels: 0.8)
        )
        guard part.kind is ShapePart, let dash = part.common.dash?.lengths(in: part, along: path.chordLength) else {
            return canvas.stroke(path, with: color, width: width)
        }
        context.withSavedGState {
            context.setLineDash(phase: 0, lengths: [dash.dash, dash.gap])
            canvas.stroke(path, with: color, width: width)
        }
    }
}
