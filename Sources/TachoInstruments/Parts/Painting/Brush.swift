/// Paints the figures of one part.
struct Brush {
    let canvas: GaugeCanvas
    let leaf: Leaf
    /// Where the light comes from, on the canvas.
    let fixedLight: Angle
    /// How far its groups have turned it.
    var turn: Angle = .zero
    var opacity: Double

    var context: DrawingContext { canvas.context }
    var theme: Theme { leaf.theme }
    /// Where the light comes from, in the coordinates now in force.
    var light: Angle { fixedLight - turn }
    /// A theme for print has no light and shade.
    var isFlat: Bool { theme.hatching }

    func paint(_ figure: Figure) {
        guard let clip = figure.clip else { return paintUnclipped(figure) }
        within(clip) { paintUnclipped(figure) }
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
    func resolve(_ color: Color, for figure: Figure) -> Color {
        let plain = theme.resolve(color)
        guard figure.isStyled, let tint = leaf.part.tint else { return plain }
        return plain.mixed(with: leaf.ground, by: tint)
    }

    /// The one colour that stands for `paint`.
    func color(of paint: Part.Paint?, for figure: Figure) -> Color {
        let reading = figure.readingColor ?? .accent
        return resolve(paint?.chosen(for: theme) == .band ? reading : paint?.tone(in: theme) ?? reading, for: figure)
    }

    private func paintUnclipped(_ figure: Figure) {
        switch figure.content {
        case .area(let path): paintArea(path, of: figure)
        case .lines(let path, let width, let cap):
            let color = color(of: figure.paint, for: figure)
            if let halo = halo(of: figure) { canvas.stroke(path, with: leaf.ground, width: width + 2 * halo, cap: cap) }
            withShadowOrGlow(of: figure, color: color) { canvas.stroke(path, with: color, width: width, cap: cap) }
        case .text(let rows):
            for row in rows where !row.ink.isEmpty {
                guard let halo = halo(of: figure) else { break }
                context.fill(
                    Path(roundedRect: row.ink.grown(by: halo).rect, cornerRadius: halo * 1.5), with: leaf.ground)
            }
            withShadowOrGlow(of: figure, color: color(of: leaf.part.paint ?? .color(.ink), for: figure)) {
                for row in rows { row.draw(theme: theme, in: context) }
            }
        case .image(let image, let rect, let transform):
            context.withSavedGState {
                context.concatenate(transform)
                context.draw(image, in: rect)
            }
        case .icon(let icon, let rect, let transform):
            let color = color(of: figure.paint, for: figure)
            withShadowOrGlow(of: figure, color: color) {
                context.concatenate(transform)
                icon.draw(in: rect, color: color, context: context)
            }
        case .hatching(let track, let width, let hatching): canvas.hatch(track, width: width, hatching)
        }
    }

    private func halo(of figure: Figure) -> CGFloat? {
        let width = figure.isStyled && leaf.part.halo != nil ? leaf.length(leaf.part.halo) : figure.halo
        return width > 0 ? width : nil
    }

    private func paintArea(_ path: Path, of figure: Figure) {
        guard !path.isEmpty else { return }
        let part = leaf.part
        if part.isCut == true { context.markTrim(path, edgeColor: figure.paint?.tone(in: theme)) }
        let isLit = figure.isStyled && !isFlat
        if isLit, part.shadow?.outer != nil || part.glow != nil { paintBehind(path, of: figure) }
        if let halo = halo(of: figure) { context.stroke(path, with: leaf.ground, width: 2 * halo) }
        if let paint = figure.paint { fill(path, with: paint, for: figure) }
        if isLit, part.shadow?.inset != nil { sink(path, disc: figure.disc, depth: leaf.length(part.shadow?.inset)) }
        if isLit, part.bevel != nil { bevel(path, disc: figure.disc, width: leaf.length(part.bevel)) }
        if figure.isStyled, let stroke = part.stroke {
            canvas.stroke(
                path, with: color(of: stroke.paint, for: figure),
                width: canvas.visible(leaf.length(stroke.width), pixels: 0.8))
        }
    }
}
