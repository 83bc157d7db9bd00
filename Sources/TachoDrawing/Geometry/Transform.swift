/// An affine transform, with the members of `CGAffineTransform`, which Linux lacks.
public struct Transform: Hashable, Sendable {
    /// The matrix: x′ = a·x + c·y + tx, and y′ = b·x + d·y + ty.
    public var a, b, c, d, tx, ty: CGFloat

    /// The transform that changes nothing.
    public static let identity: Transform = Transform(scaleX: 1, y: 1)

    /// Creates a transform from its matrix.
    public init(a: CGFloat, b: CGFloat, c: CGFloat, d: CGFloat, tx: CGFloat, ty: CGFloat) {
        (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
    }

    /// Creates a translation.
    public init(translationX x: CGFloat, y: CGFloat) { self.init(a: 1, b: 0, c: 0, d: 1, tx: x, ty: y) }
    /// Creates a scaling.
    public init(scaleX x: CGFloat, y: CGFloat) { self.init(a: x, b: 0, c: 0, d: y, tx: 0, ty: 0) }
    /// Creates a rotation in radians, which looks clockwise because y grows downwards.
    public init(rotationAngle angle: CGFloat) {
        self.init(a: cos(angle), b: sin(angle), c: -sin(angle), d: cos(angle), tx: 0, ty: 0)
    }

    /// This transform followed by `next`.
    public func concatenating(_ next: Transform) -> Transform {
        let origin = CGPoint(x: tx, y: ty).applying(next)
        return Transform(
            a: a * next.a + b * next.c, b: a * next.b + b * next.d, c: c * next.a + d * next.c,
            d: c * next.b + d * next.d, tx: origin.x, ty: origin.y)
    }

    /// A translation followed by this transform.
    public func translatedBy(x: CGFloat, y: CGFloat) -> Transform {
        Transform(translationX: x, y: y).concatenating(self)
    }
    /// A scaling followed by this transform.
    public func scaledBy(x: CGFloat, y: CGFloat) -> Transform { Transform(scaleX: x, y: y).concatenating(self) }
    /// A rotation in radians followed by this transform.
    public func rotated(by angle: CGFloat) -> Transform { Transform(rotationAngle: angle).concatenating(self) }

    /// The inverse, or this transform unchanged if it has none.
    public func inverted() -> Transform {
        guard isInvertible else { return self }
        let k = 1 / determinant
        let linear = Transform(a: d * k, b: -b * k, c: -c * k, d: a * k, tx: 0, ty: 0)
        return linear.translatedBy(x: -tx, y: -ty)
    }

    /// Scales `size` as large as fits `box`, keeping its shape, and centres it there.
    package init(fitting size: CGSize, in box: CGRect) {
        let scale = min(box.width / size.width, box.height / size.height)
        self.init(
            a: scale, b: 0, c: 0, d: scale, tx: box.midX - size.width * scale / 2,
            ty: box.midY - size.height * scale / 2)
    }

    var determinant: CGFloat { a * d - b * c }
    package var isInvertible: Bool { determinant.isNormal }
    package var isFinite: Bool { determinant.isFinite && (tx + ty).isFinite }
    /// How much lengths grow on average.
    package var scale: CGFloat { abs(determinant).squareRoot() }
    /// Whether circles stay circles.
    package var keepsShape: Bool { abs(a - d) + abs(b + c) <= scale * 1e-9 }
    /// A bound on how much any length grows.
    package var largestScale: CGFloat { keepsShape ? scale : hypot(hypot(a, b), hypot(c, d)) }
    package var withoutTranslation: Transform { Transform(a: a, b: b, c: c, d: d, tx: 0, ty: 0) }
}

extension CGPoint {
    /// The point after `transform`.
    @inlinable public func applying(_ transform: Transform) -> CGPoint {
        var point = self
        point.x = transform.a * x + transform.c * y + transform.tx
        point.y = transform.b * x + transform.d * y + transform.ty
        return point
    }

    /// The point `share` of the way to `other`.
    package func toward(_ other: CGPoint, _ share: CGFloat) -> CGPoint {
        CGPoint(x: x * (1 - share) + other.x * share, y: y * (1 - share) + other.y * share)
    }

    package func distance(to other: CGPoint) -> CGFloat {
        ((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y)).squareRoot()
    }

    /// The point `distance` away along `direction`, which has a length of 1.
    package func moved(_ direction: CGPoint, by distance: CGFloat) -> CGPoint {
        CGPoint(x: x + direction.x * distance, y: y + direction.y * distance)
    }
}
