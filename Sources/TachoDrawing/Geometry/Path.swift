/// A reusable shape of lines and curves, with the methods of `CGMutablePath`.
public struct Path: Equatable, Sendable {
    package enum Element: Equatable, Sendable {
        case move(CGPoint)
        case line(CGPoint)
        case curve(CGPoint, CGPoint, CGPoint)
        case close
    }

    package private(set) var elements: [Element] = []
    /// The box around every point, control points included.
    package private(set) var bounds: Bounds = .empty
    /// Whether a number that is not finite was added. Painting such a path fails.
    package internal(set) var isBroken: Bool = false
    /// Where the last element ended, or nil for an empty path.
    public private(set) var currentPoint: CGPoint?
    private var subpathStart: CGPoint = .zero

    /// Creates an empty path.
    public init() {}
    /// Creates a rectangle.
    public init(rect: CGRect) { addRect(rect) }
    /// Creates the ellipse that fits `rect`.
    public init(ellipseIn rect: CGRect) { addEllipse(in: rect) }
    /// Creates a rectangle with round corners.
    public init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        addRoundedRect(in: rect, cornerWidth: cornerRadius, cornerHeight: cornerRadius)
    }

    /// Creates a circle; one with no positive radius is empty.
    public init(circleAt center: CGPoint, radius: CGFloat) {
        if radius <= 0 { return }
        addEllipse(in: CGRect(x: center.x - radius, y: center.y - radius, width: 2 * radius, height: 2 * radius))
    }

    /// Creates a closed shape with straight sides.
    public init(polygon corners: [CGPoint]) {
        addLines(between: corners)
        closeSubpath()
    }

    /// Whether the path has no elements.
    public var isEmpty: Bool { elements.isEmpty }
    /// The smallest rectangle around every point, control points included; null for an empty path.
    public var boundingBox: CGRect { bounds.rect }

    /// Begins a subpath.
    public mutating func move(to point: CGPoint) {
        if case .move = elements.last { elements.removeLast() }
        elements.append(.move(point))
        subpathStart = point
        reach(point)
    }

    /// Adds a line from the current point; with none, it begins a subpath.
    public mutating func addLine(to point: CGPoint) {
        if currentPoint == nil { return move(to: point) }
        elements.append(.line(point))
        reach(point)
    }

    /// Begins a subpath at the first point and joins the rest with lines.
    public mutating func addLines(between points: [CGPoint]) {
        if let first = points.first { move(to: first) }
        for point in points.dropFirst() { addLine(to: point) }
    }

    /// Adds a cubic Bézier curve.
    public mutating func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        if currentPoint == nil { move(to: control1) }
        elements.append(.curve(control1, control2, end))
        reach(control1)
        reach(control2)
        reach(end)
    }

    /// Adds a quadratic Bézier curve.
    public mutating func addQuadCurve(to end: CGPoint, control: CGPoint) {
        let start = currentPoint ?? control
        addCurve(to: end, control1: start.toward(control, 2 / 3), control2: end.toward(control, 2 / 3))
    }

    /// Joins the current point to the start of its subpath.
    public mutating func closeSubpath() {
        guard currentPoint != nil, elements.last != .close else { return }
        elements.append(.close)
        currentPoint = subpathStart
    }

    /// Adds the subpaths of `path`, after `transform`.
    public mutating func addPath(_ path: Path, transform: Transform = .identity) {
        add(path, transform: transform, joined: false)
    }

    /// A copy of the path after `transform`.
    public func applying(_ transform: Transform) -> Path {
        if transform == .identity { return self }
        var result = Path()
        result.elements.reserveCapacity(elements.count)
        result.addPath(self, transform: transform)
        return result
    }

    /// Adds `path`; when `joined`, a line leads from the current point to its start.
    mutating func add(_ path: Path, transform: Transform, joined: Bool) {
        isBroken = isBroken || path.isBroken
        var joins = joined
        for element in path.elements {
            switch element {
            case .move(let point) where joins: addLine(to: point.applying(transform))
            case .move(let point): move(to: point.applying(transform))
            case .line(let point): addLine(to: point.applying(transform))
            case .curve(let first, let second, let end):
                addCurve(
                    to: end.applying(transform), control1: first.applying(transform),
                    control2: second.applying(transform))
            case .close: closeSubpath()
            }
            joins = false
        }
    }

    private mutating func reach(_ point: CGPoint) {
        if !(point.x.isFinite && point.y.isFinite) { isBroken = true }
        bounds.add(point)
        currentPoint = point
    }
}
