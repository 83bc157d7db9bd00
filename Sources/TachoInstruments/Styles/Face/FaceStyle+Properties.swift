extension FaceStyle: BuiltInStyle {
    package var name: String { "face" }
    package var ground: StyleGround { .card }
    package var summary: String { "A face for a real meter, in millimetres, with several scales, holes and a cut line" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        [
            .init("width", \.width, "Width of the face") { fault([$0], from: 1) },
            .init("height", \.height, "Height of the face") { fault([$0], from: 1) },
            .init(
                "pivot", \.pivot,
                """
                The pivot, as [x, y] from the top left corner. By default, it is centred, a sixth of the height \
                from the bottom, or in the middle of a circle
                """
            ) { fault([$0?.x, $0?.y]) },
            .init("radius", \.radius, "Radius of the scale's line. By default, it is as large as fits") {
                fault([$0], from: 0.1)
            },
        ] + StyleProperty.angles + [
            .init("side", \.side, "Which side of the line ticks and numbers are on"),
            .init("tickLength", \.tickLength, "Length of the major ticks") { fault([$0], from: 0) },
            .init("numberSize", \.numberSize, "Size of the numbers") { fault([$0], from: 0) },
            .init("scales", \.scales, "Further scales") {
                $0.count > 16 ? "has more than the limit of 16 scales" : fault($0.map(\.radius), from: 0.1)
            },
            .init("holes", \.holes, "Holes for the shaft and screws. Each is marked by a circle and a cross") { holes in
                tooMany(holes.count) ?? fault(holes.map(\.diameter), from: 0.01)
                    ?? fault(holes.flatMap { [$0.position.x, $0.position.y] })
            },
            .init("texts", \.texts, "Free text") { texts in
                tooMany(texts.count) ?? fault(texts.map(\.size), from: 0.01)
                    ?? fault(texts.flatMap { [$0.position.x, $0.position.y] })
            },
            .init("cutLine", \.cutLine, "The shape that is cut out. The line's outer side is the face's edge"),
            .init("cornerRadius", \.cornerRadius, "Radius of a rectangular face's corners") { fault([$0], from: 0) },
        ]

    private static func tooMany(_ count: Int) -> String? {
        count > 1000 ? "has more than the limit of 1,000 items" : nil
    }

    private static func fault(_ lengths: [Length?], from least: Double = -5000) -> String? {
        for case let length? in lengths {
            guard length.isPhysical else { return "must be a length on paper, such as 40mm" }
            guard (least - 1e-9...5000).contains(length.millimeters) else {
                return "must be from \(least.typed) to 5000 mm, not \(length.millimeters.typed)"
            }
        }
        return nil
    }
}
