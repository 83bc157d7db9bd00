extension Part {
    /// A picture whose longer side is `size`.
    public static func image(_ image: Image, size: CGFloat? = nil) -> Part {
        Part(ImagePart(file: ImageFile(image), side: size))
    }

    /// An icon in a square of `size`.
    public static func image(icon: Icon, size: CGFloat? = nil) -> Part { Part(ImagePart(icon: icon, side: size)) }

    /// An image's `size`, which a document gives as its longer side or as a box.
    package struct ImageSize {
        package var side: CGFloat?
        package var box: CGRect?
    }
}

struct ImagePart: BoxedKind {
    var file: Part.ImageFile?
    var icon: Icon?
    var side: CGFloat?
    var box: CGRect?

    private var size: Part.ImageSize? {
        get { Part.ImageSize(side: side, box: box) }
        set { (side, box) = (newValue?.side, newValue?.box) }
    }

    static let name: String = "image"
    static let summary: String = "A picture or an icon. `image: logo.svg` is short for its `file`"
    static let shortKey: String? = "file"
    static let settings: [PartSetting<Self>] = [
        PartSetting("file", \.file, "A PNG, JPEG or SVG file"),
        PartSetting("icon", \.icon, "An icon's name"),
        PartSetting("size", \.size, "Its longer side, or `[width, height]`") {
            $1.check("size", [$0.side ?? 0], in: PartChecker.lengths)
        },
        .box(\.box),
    ]

    func check(with checker: inout PartChecker) {
        checker.require((file == nil) != (icon == nil)) { "an image needs either a file or an icon" }
    }

    var layer: Layer { .ground }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        let canvas = layout.canvas
        let side = side ?? 24 * part.measure
        let box = box ?? CGRect(about: .zero, width: side, height: side)
        if let icon {
            canvas.obstacles.add(Bounds(box).applying(part.transform))
            let color = layout.readings(of: part).first?.color
            return [Graphic(.icon(icon, box, part.transform), paint: part.paint ?? .color(.ink), readingColor: color)]
        }
        guard let image = file?.image else { return [] }
        let fitted = Bounds(size: image.size).applying(Transform(fitting: image.size, in: box))
        // A small picture is a logo, which text keeps off. A large one is a face, which text lies on.
        if fitted.width * part.scale < canvas.size.width / 2 { canvas.obstacles.add(fitted.applying(part.transform)) }
        return [Graphic(.image(image, fitted.rect, part.transform))]
    }
}
