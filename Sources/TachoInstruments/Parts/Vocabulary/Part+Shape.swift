extension Part {
    /// An outline about a part's place.
    public struct Shape: Hashable, Sendable {
        package enum Kind: Hashable, Sendable {
            case circle(radius: CGFloat)
            case ring(radius: CGFloat, width: CGFloat)
            case rect(CGRect)
            case polygon([CGPoint])
            case regular(sides: Int, radius: CGFloat)
            case star(points: Int, radius: CGFloat, depth: CGFloat)
            case path(PathData)
        }

        package let kind: Kind

        /// A disc.
        public static func circle(_ radius: CGFloat) -> Shape { Shape(kind: .circle(radius: radius)) }
        /// A ring whose outer edge is at `radius`.
        public static func ring(_ radius: CGFloat, width: CGFloat) -> Shape {
            Shape(kind: .ring(radius: radius, width: width))
        }
        /// A rectangle centred on the part's place.
        public static func rect(width: CGFloat, height: CGFloat) -> Shape {
            .rect(CGRect(x: -width / 2, y: -height / 2, width: width, height: height))
        }
        /// A rectangle.
        public static func rect(_ rect: CGRect) -> Shape { Shape(kind: .rect(rect)) }
        /// Straight sides between corners.
        public static func polygon(_ corners: [CGPoint]) -> Shape { Shape(kind: .polygon(corners)) }
        /// A regular polygon with a corner at twelve o'clock.
        public static func polygon(sides: Int, radius: CGFloat) -> Shape {
            Shape(kind: .regular(sides: sides, radius: radius))
        }
        /// A star or a fluted edge, with notches `depth` deep.
        public static func star(points: Int, radius: CGFloat, depth: CGFloat) -> Shape {
            Shape(kind: .star(points: points, radius: radius, depth: depth))
        }
        /// SVG path data.
        public static func path(_ data: String) -> Shape { Shape(kind: .path(PathData(data))) }

        func outline(corner: CGFloat = 0) -> Path {
            switch kind {
            case .circle(let radius): Path(circleAt: .zero, radius: radius)
            case .ring(let radius, let width): Path(ringAt: .zero, radius: radius, width: width)
            case .rect(let rect): Path(roundedRect: rect, cornerRadius: corner)
            case .polygon(let corners): Path(polygon: corners, cornerRadius: corner)
            case .regular(let sides, let radius):
                Path(polygon: Self.corners(count: sides) { _ in radius }, cornerRadius: corner)
            case .star(let points, let radius, let depth):
                Path(
                    polygon: Self.corners(count: 2 * points) { $0 % 2 == 0 ? radius : radius - depth },
                    cornerRadius: corner)
            case .path(let data): data.path
            }
        }

        /// How many corners or path elements it has, beyond the few of a circle or a rectangle.
        var cornerCount: Int {
            switch kind {
            case .circle, .ring, .rect: 0
            case .polygon(let corners): corners.count
            case .regular(let count, _), .star(let count, _, _): StyleChecker.detail(ofCount: count)
            case .path(let data): data.path.elements.count
            }
        }

        /// Only a rectangle changes its shape as a style is enlarged.
        func stretched(by stretch: (CGRect) -> CGRect) -> Shape {
            if case .rect(let rect) = kind { .rect(stretch(rect)) } else { self }
        }

        private static func corners(count: Int, radius: (Int) -> CGFloat) -> [CGPoint] {
            (0..<count).map { CGPoint(toward: .degrees(360 * Double($0) / Double(count)), distance: radius($0)) }
        }
    }
}

extension CGPoint {
    /// The point at `distance` from the origin, with zero at twelve o'clock.
    init(toward angle: Angle, distance: CGFloat = 1) {
        self.init(x: sin(angle.radians) * distance, y: -cos(angle.radians) * distance)
    }
}

extension Bounds {
    var middle: CGPoint { CGPoint(x: (minX + maxX) / 2, y: (minY + maxY) / 2) }
}

extension Path {
    /// The hole runs the other way round, so it is a hole by either fill rule.
    init(ringAt center: CGPoint, radius: CGFloat, width: CGFloat) {
        self.init(circleAt: center, radius: radius)
        let mirror = Transform(a: 1, b: 0, c: 0, d: -1, tx: center.x, ty: center.y)
        addPath(Path(circleAt: .zero, radius: radius - width), transform: mirror)
    }

    init(polygon corners: [CGPoint], cornerRadius: CGFloat) {
        guard cornerRadius > 0, corners.count > 2, let last = corners.last else {
            self.init(polygon: corners)
            return
        }
        self.init()
        var before = last
        for (index, corner) in corners.enumerated() {
            let after = corners[(index + 1) % corners.count]
            func cut(toward other: CGPoint) -> CGPoint {
                corner.toward(other, min(cornerRadius / max(corner.distance(to: other), 1e-9), 0.5))
            }
            addLine(to: cut(toward: before))
            addQuadCurve(to: cut(toward: after), control: corner)
            before = corner
        }
        closeSubpath()
    }
}
