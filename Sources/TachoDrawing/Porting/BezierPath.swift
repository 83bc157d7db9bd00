/// A path with its own pen, which has the initialisers, properties and meaning of `UIBezierPath`.
///
/// It paints on the ``DrawingContext/current`` context.
public final class BezierPath {
    /// The shape.
    public var cgPath: Path
    /// The width of the line.
    public var lineWidth: CGFloat = 1
    /// The shape of the line's ends.
    public var lineCapStyle: LineCap = .butt
    /// The shape of the line's corners.
    public var lineJoinStyle: LineJoin = .miter
    /// How many line widths long a mitre may be before it is bevelled.
    public var miterLimit: CGFloat = 10
    /// Whether fills, clips and ``contains(_:)`` use the even-odd rule.
    public var usesEvenOddFillRule: Bool = false

    private var dashes: [CGFloat] = []
    private var dashPhase: CGFloat = 0

    /// Creates a path with the shape of another.
    public init(cgPath: Path) { self.cgPath = cgPath }
    /// Creates an empty path.
    public convenience init() { self.init(cgPath: Path()) }
    /// Creates a rectangle.
    public convenience init(rect: CGRect) { self.init(cgPath: Path(rect: rect)) }
    /// Creates the ellipse that fits `rect`.
    public convenience init(ovalIn rect: CGRect) { self.init(cgPath: Path(ellipseIn: rect)) }

    /// Creates a rectangle with round corners.
    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        self.init(
            roundedRect: rect, byRoundingCorners: .allCorners,
            cornerRadii: CGSize(width: cornerRadius, height: cornerRadius))
    }

    /// Creates a rectangle with some corners round, which begins at the top left and runs clockwise.
    public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: RectCorner, cornerRadii: CGSize) {
        self.init()
        guard !rect.isNull else { return }
        let limit = min(rect.width, rect.height) / 2
        func radius(_ corner: RectCorner) -> CGFloat {
            corners.contains(corner) ? cornerRadii.width.clamped(0, limit) : 0
        }
        let turns: [(corner: RectCorner, point: CGPoint)] = [
            (.topRight, CGPoint(x: rect.maxX, y: rect.minY)), (.bottomRight, CGPoint(x: rect.maxX, y: rect.maxY)),
            (.bottomLeft, CGPoint(x: rect.minX, y: rect.maxY)), (.topLeft, CGPoint(x: rect.minX, y: rect.minY)),
        ]
        cgPath.move(to: CGPoint(x: rect.minX + radius(.topLeft), y: rect.minY))
        for (index, turn) in turns.enumerated() {
            cgPath.addArc(
                tangent1End: turn.point, tangent2End: turns[(index + 1) % 4].point, radius: radius(turn.corner))
        }
        close()
    }

    /// Creates an arc. Angles are radians from three o'clock, and `clockwise` is as the page is seen.
    public convenience init(
        arcCenter: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        self.init()
        addArc(withCenter: arcCenter, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }

    /// Whether the path has no elements.
    public var isEmpty: Bool { cgPath.isEmpty }
    /// The smallest rectangle around the path.
    public var bounds: CGRect { cgPath.boundingBoxOfPath }
    /// Where the path ends, or zero if it is empty.
    public var currentPoint: CGPoint { cgPath.currentPoint ?? .zero }

    /// Begins a subpath.
    public func move(to point: CGPoint) { cgPath.move(to: point) }
    /// Adds a line from the current point.
    public func addLine(to point: CGPoint) { cgPath.addLine(to: point) }

    /// Adds a cubic Bézier curve.
    public func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        cgPath.addCurve(to: end, control1: controlPoint1, control2: controlPoint2)
    }

    /// Adds a quadratic Bézier curve.
    public func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) {
        cgPath.addQuadCurve(to: end, control: controlPoint)
    }

    /// Adds an arc, with a line to its start. Angles are radians from three o'clock, and `clockwise` is as the page is seen.
    public func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        cgPath.addArc(center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: !clockwise)
    }

    /// Joins the current point to the start of its subpath.
    public func close() { cgPath.closeSubpath() }
    /// Empties the path.
    public func removeAllPoints() { cgPath = Path() }
    /// Adds the subpaths of `path`.
    public func append(_ path: BezierPath) { cgPath.addPath(path.cgPath) }
    /// Moves every point by `transform`.
    public func apply(_ transform: Transform) { cgPath = cgPath.applying(transform) }
    /// Whether filling the path would paint `point`.
    public func contains(_ point: CGPoint) -> Bool { cgPath.contains(point, using: rule) }
    /// A path with the same pen, in which each subpath runs the other way.
    public func reversing() -> BezierPath { copy(with: cgPath.reversed()) }
    /// A `BezierPath` with the same shape and pen.
    public func copy() -> Any { copy(with: cgPath) }

    /// A path with the same pen and the part between two shares of the length, as a shape layer's `strokeEnd` shows it.
    public func trimmed(from start: CGFloat = 0, to end: CGFloat) -> BezierPath {
        copy(with: cgPath.trimmedPath(from: start, to: end))
    }

    /// Sets the first `count` of `pattern` as lengths that are painted and skipped in turn.
    public func setLineDash(_ pattern: [CGFloat]?, count: Int, phase: CGFloat) {
        dashes = Array((pattern ?? []).prefix(max(count, 0)))
        dashPhase = phase
    }

    /// Fills the path with the context's fill colour.
    public func fill() {
        guard let context = DrawingContext.current else { return }
        context.fill(cgPath, with: context.state.fillColor, using: rule)
    }

    /// Strokes the path with its own pen and the context's stroke colour. With no dashes, it takes the context's.
    public func stroke() {
        guard let context = DrawingContext.current else { return }
        context.withSavedGState {
            context.setLineJoin(lineJoinStyle)
            context.setMiterLimit(miterLimit)
            if !dashes.isEmpty { context.setLineDash(phase: dashPhase, lengths: dashes) }
            context.stroke(cgPath, with: context.state.strokeColor, width: lineWidth, cap: lineCapStyle)
        }
    }

    /// Fills the path in a blend mode and with an opacity of its own.
    public func fill(with blendMode: BlendMode, alpha: CGFloat) { paint(fill, with: blendMode, alpha: alpha) }
    /// Strokes the path in a blend mode and with an opacity of its own.
    public func stroke(with blendMode: BlendMode, alpha: CGFloat) { paint(stroke, with: blendMode, alpha: alpha) }

    /// Narrows the context's clip to the path.
    public func addClip() {
        guard let context = DrawingContext.current else { return }
        context.beginPath()
        context.addPath(cgPath)
        context.clip(using: rule)
    }

    private var rule: FillRule { usesEvenOddFillRule ? .evenOdd : .winding }

    private func paint(_ body: () -> Void, with blendMode: BlendMode, alpha: CGFloat) {
        guard let context = DrawingContext.current else { return }
        context.withSavedGState {
            context.setBlendMode(blendMode)
            context.setAlpha(alpha)
            body()
        }
    }

    private func copy(with shape: Path) -> BezierPath {
        let copy = BezierPath(cgPath: shape)
        copy.lineWidth = lineWidth
        copy.lineCapStyle = lineCapStyle
        copy.lineJoinStyle = lineJoinStyle
        copy.miterLimit = miterLimit
        copy.usesEvenOddFillRule = usesEvenOddFillRule
        copy.setLineDash(dashes, count: dashes.count, phase: dashPhase)
        return copy
    }
}

/// Some of a rectangle's corners, like `UIRectCorner`.
public struct RectCorner: OptionSet, Hashable, Sendable {
    /// The corners as bits.
    public let rawValue: UInt

    /// Creates corners from bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The top left corner.
    public static let topLeft: RectCorner = RectCorner(rawValue: 1)
    /// The top right corner.
    public static let topRight: RectCorner = RectCorner(rawValue: 2)
    /// The bottom left corner.
    public static let bottomLeft: RectCorner = RectCorner(rawValue: 4)
    /// The bottom right corner.
    public static let bottomRight: RectCorner = RectCorner(rawValue: 8)
    /// All four.
    public static let allCorners: RectCorner = RectCorner(rawValue: 15)
}
