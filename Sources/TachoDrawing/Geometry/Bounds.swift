/// A bounding box that can be empty, and is cheaper to grow and test than a `CGRect`.
package struct Bounds: Equatable, Sendable {
    package var minX, minY, maxX, maxY: CGFloat

    package init(minX: CGFloat, minY: CGFloat, maxX: CGFloat, maxY: CGFloat) {
        (self.minX, self.minY, self.maxX, self.maxY) = (minX, minY, maxX, maxY)
    }

    package static let empty: Bounds = Bounds(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)

    package var isEmpty: Bool { !(minX <= maxX && minY <= maxY) }
    package var width: CGFloat { maxX - minX }
    package var height: CGFloat { maxY - minY }
    package var rect: CGRect { isEmpty ? .null : CGRect(x: minX, y: minY, width: width, height: height) }

    package mutating func add(_ point: CGPoint) {
        self = Bounds(
            minX: min(minX, point.x), minY: min(minY, point.y), maxX: max(maxX, point.x), maxY: max(maxY, point.y))
    }

    package func union(_ other: Bounds) -> Bounds {
        if other.isEmpty { return self }
        return Bounds(
            minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
            maxY: max(maxY, other.maxY))
    }

    package func intersection(_ other: Bounds) -> Bounds {
        let shared = Bounds(
            minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
            maxY: min(maxY, other.maxY))
        return shared.isEmpty ? .empty : shared
    }

    package func intersects(_ other: Bounds) -> Bool {
        minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY
    }

    package func contains(_ other: Bounds) -> Bool {
        minX <= other.minX && other.maxX <= maxX && minY <= other.minY && other.maxY <= maxY
    }

    package func grown(by margin: CGFloat) -> Bounds {
        isEmpty ? .empty : Bounds(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }

    package func applying(_ transform: Transform) -> Bounds {
        var result = Bounds.empty
        if isEmpty { return result }
        result.add(CGPoint(x: minX, y: minY).applying(transform))
        result.add(CGPoint(x: maxX, y: minY).applying(transform))
        result.add(CGPoint(x: minX, y: maxY).applying(transform))
        result.add(CGPoint(x: maxX, y: maxY).applying(transform))
        return result
    }
}

extension Bounds {
    package init(_ rect: CGRect) {
        self = rect.isNull ? .empty : Bounds(minX: rect.minX, minY: rect.minY, maxX: rect.maxX, maxY: rect.maxY)
    }

    package init(size: CGSize) { self.init(minX: 0, minY: 0, maxX: size.width, maxY: size.height) }

    package init(around points: [CGPoint]) {
        self = .empty
        for point in points { add(point) }
    }
}
