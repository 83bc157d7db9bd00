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
    package var width: CGFloat = 1
    var cap: LineCap = .butt
    var join: LineJoin = .miter
    var miterLimit: CGFloat = 10
    var dashes: [CGFloat] = []
    var dashPhase: CGFloat = 0

    /// How far ink can lie from `path`.
    func reach(along path: Path) -> CGFloat {
        let hasMiters = join == .miter && path.elements.count > 2
        return width / 2 * max(hasMiters ? miterLimit : 1, cap == .square ? 1.4143 : 1)
    }
}
