/// One piece of a ``Plot``, at its place. Its colours may be the theme's.
package struct PlotMark: Sendable {
    package enum Content: Sendable {
        case area(Path, Color)
        case lines(Path, Color, width: CGFloat, cap: LineCap)
        /// With the start of its baseline.
        case text(TextRow, CGPoint)
    }

    package let content: Content
    package var clip: Bounds?
    /// Whether it is a series' own line or bars, which take a part's glow and the like.
    var isMain: Bool = false

    package init(_ content: Content, clip: Bounds? = nil) {
        self.content = content
        self.clip = clip
    }

    package func draw(theme: Theme, in context: DrawingContext) {
        context.withSavedGState {
            if let clip { context.clip(to: clip.rect) }
            context.setLineJoin(.round)
            switch content {
            case .area(let path, let color): context.fill(path, with: theme.resolve(color))
            case .lines(let path, let color, let width, let cap):
                context.stroke(path, with: theme.resolve(color), width: width, cap: cap)
            case .text(let row, let origin): row.draw(at: origin, theme: theme, in: context)
            }
        }
    }

    var graphic: Graphic {
        var graphic: Graphic =
            switch content {
            case .area(let path, let color): .plain(.area(path), color)
            case .lines(let path, let color, let width, let cap): .plain(.lines(path, width: width, cap: cap), color)
            case .text(let row, let origin): .plain(.text([PlacedRow(row, at: origin)]), .ink)
            }
        graphic.clip = clip.map { Path(rect: $0.rect) }
        graphic.isStyled = isMain
        return graphic
    }
}
