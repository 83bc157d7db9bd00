/// What a drawable drew, with nested pictures opened up.
package struct Recording {
    package let picture: Picture
    package private(set) var texts: [(string: String, box: Bounds, size: CGFloat)] = []
    package private(set) var fills: [(path: Path, color: Color)] = []
    package private(set) var strokes: [(path: Path, width: CGFloat, color: Color, isClipped: Bool)] = []

    /// Coordinates are the drawable's own, whatever `width` it is laid out for.
    package init(_ drawable: some Drawable, width: CGFloat? = nil) throws {
        let context = DrawingContext(scale: (width ?? drawable.size.width) / drawable.size.width)
        drawable.draw(in: context)
        picture = try context.finish(size: drawable.size)
        add(picture, transform: .identity)
    }

    package var strings: [String] { texts.map(\.string) }

    private mutating func add(_ picture: Picture, transform: Transform) {
        for mark in picture.marks {
            switch mark.content {
            case .text(let line, let placement, _):
                texts.append((line.string, mark.bounds.applying(transform), placement.scale * transform.scale))
            case .fill(let path, _, let color): fills.append((path.applying(transform), color))
            case .stroke(let path, let pen, let shape, let color):
                strokes.append(
                    (path.applying(transform), pen.width * shape.scale * transform.scale, color, !mark.clips.isEmpty))
            case .picture(let inner, let placement, _): add(inner, transform: placement.concatenating(transform))
            default: break
            }
        }
    }
}

extension Path {
    /// The end of each element.
    package var points: [CGPoint] {
        elements.compactMap {
            switch $0 {
            case .move(let point), .line(let point), .curve(_, _, let point): point
            case .close: nil
            }
        }
    }

    /// The lines, if the path is nothing but separate straight lines.
    package var separateLines: [(start: CGPoint, end: CGPoint)] {
        let lines = stride(from: 0, to: elements.count - 1, by: 2).compactMap { index -> (CGPoint, CGPoint)? in
            if case .move(let start) = elements[index], case .line(let end) = elements[index + 1] {
                (start, end)
            } else {
                nil
            }
        }
        return lines.count * 2 == elements.count ? lines : []
    }
}
