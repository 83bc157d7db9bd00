/// The shape of a line's ends.
public enum LineCap: Hashable, Sendable { case butt, round, square }

/// The shape of a line's corners.
public enum LineJoin: Hashable, Sendable { case miter, round, bevel }

/// Which parts of a path that crosses itself are inside it.
public enum FillRule: Hashable, Sendable { case winding, evenOdd }

/// How ``DrawingContext/drawPath(using:)`` paints.
public enum PathDrawingMode: Hashable, Sendable { case fill, eoFill, stroke, fillStroke, eoFillStroke }

/// How a line is drawn, with Core Graphics' defaults.
package struct Pen: Equatable, Sendable {
    package var width: CGFloat
    package var cap: LineCap = .butt
    package var join: LineJoin
    package var miterLimit: CGFloat = 10
    package var dashes: [CGFloat] = []
    package var dashPhase: CGFloat = 0

    package init(width: CGFloat = 1, join: LineJoin = .miter) {
        self.width = width
        self.join = join
    }

    /// Dashes too fine to see, or to cut in reasonable time, are drawn solid. `scale` takes the pen to pixels.
    package func showsDashes(atScale scale: CGFloat) -> Bool {
        let drawnWidth = min(width * scale, 200_000)
        return dashes.reduce(0, +) * scale > max(0.1, cap == .butt ? drawnWidth / 2000 : drawnWidth / 20)
    }

    /// How far ink can lie from `path`.
    package func reach(along path: Path) -> CGFloat {
        let hasMiters = join == .miter && path.elements.count > 2
        return width / 2 * max(hasMiters ? miterLimit : 1, cap == .square ? 1.4143 : 1)
    }
}
