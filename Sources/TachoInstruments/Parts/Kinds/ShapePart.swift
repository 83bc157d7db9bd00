extension Part {
    /// A face, bezel, hub, screw, glass or lamp. `corner` rounds a rectangle, polygon or star.
    ///
    /// With `cut`, the print is cut out along it, which gives a PDF its trim box.
    public static func shape(_ shape: Shape, corner: CGFloat? = nil, cut: Bool? = nil) -> Part {
        Part(ShapePart(shape: shape, corner: corner, isCut: cut))
    }

    /// The part with another width for its outline, if that is a ring.
    package func withRingWidth(_ width: CGFloat) -> Part {
        changing(ShapePart.self) {
            if case .ring(let radius, _)? = $0.shape?.kind { $0.shape = .ring(radius, width: width) }
        }
    }
}

struct ShapePart: PartKind {
    /// A circle up to this radius is a hub, which no text may lie on. A larger one is a face, which holds text.
    private static let largestHub: CGFloat = 12
    /// The room that text leaves for an edge that has no stroke.
    private static let thinnestEdge: CGFloat = 0.5

    var shape: Part.Shape?
    var corner: CGFloat?
    var isCut: Bool?

    static let name: String = "shape"
    static let summary: String = "A circle, ring, rectangle, polygon, star or path"
    static let takesDashes: Bool = true
    static let settings: [PartSetting<Self>] = [
        PartSetting("outline", \.shape, "A circle, ring, rect, polygon, star or path") { $1.check($0) },
        .corner(\.corner),
        PartSetting(
            "cut", \.isCut, "Whether the print is cut out along it, outside any stroke, which gives a PDF its trim box"),
    ]

    func check(with checker: inout PartChecker) {
        checker.require(shape != nil) { "a shape needs one of circle, ring, rect, polygon, star and path" }
    }

    var detail: Int { shape?.cornerCount ?? 0 }
    var layer: Layer { .ground }

    mutating func stretch(by stretch: (CGRect) -> CGRect) { shape = shape?.stretched(by: stretch) }

    /// What it is filled with. A shape that has only a stroke is not filled.
    func fill(of part: PlacedPart) -> Part.Paint? { part.paint ?? (part.common.stroke == nil ? .color(.track) : nil) }

    /// The box in which it hides what was painted before it; nil unless it is a solid disc or rectangle.
    func cover(of part: PlacedPart) -> Bounds? {
        guard part.common.opacity ?? 1 == 1, fill(of: part)?.tone(in: part.theme)?.alpha == 1 else { return nil }
        switch shape?.kind {
        case .circle?, .rect?: return shape?.outline().applying(part.transform).bounds
        default: return nil
        }
    }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard let shape else { return [] }
        let path = shape.outline(corner: corner ?? 0).applying(part.transform)
        let color = layout.readings(of: part).first.map { layout.color(of: $0, in: part) }
        var graphic = Graphic(.area(path), paint: fill(of: part), readingColor: color)
        graphic.isCut = isCut == true
        if case .circle(let radius) = shape.kind {
            graphic.disc = Graphic.Disc(center: part.position, radius: radius * part.scale)
        }
        keepText(off: shape, of: part, on: layout.canvas)
        return [graphic]
    }

    /// Text may lie inside an outline or outside it, but not across its edge.
    private func keepText(off shape: Part.Shape, of part: PlacedPart, on canvas: GaugeCanvas) {
        let edge = max(part.length(part.common.stroke?.width), part.usual(Self.thinnestEdge))
        func keepOff(circle given: CGFloat) {
            let radius = given * part.scale
            guard radius > part.usual(Self.largestHub) else {
                return canvas.obstacles.add(from: part.position, to: part.position, width: 2 * radius)
            }
            canvas.keepClear(.arc(center: part.position, radius: radius, from: .zero, to: .degrees(360)), width: edge)
        }
        switch shape.kind {
        case .circle(let radius): keepOff(circle: radius)
        case .ring(let radius, let width): for side in [radius, radius - width] { keepOff(circle: side) }
        case .rect(let rect):
            let corners = Path(rect: rect).applying(part.transform).elements.compactMap(\.end)
            for (start, end) in zip(corners, corners.dropFirst() + corners.prefix(1)) {
                canvas.obstacles.add(from: start, to: end, width: edge)
            }
        default: break
        }
    }
}
