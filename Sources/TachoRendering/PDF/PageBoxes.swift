/// A scene's place on its page, with the trim box, bleed and crop marks that a print shop asks for.
struct PageBoxes {
    /// Crop marks begin no nearer to the cut than this, and are this long. In points.
    private static let markGap: CGFloat = 6
    private static let markLength: CGFloat = 14
    private static let markWidth: CGFloat = 0.25
    private static let overhang: CGFloat = 4

    let size: CGSize
    /// From the scene's picture to the page.
    let transform: Transform
    let trim, bleed: Bounds?
    /// Painted under the scene, and over it.
    let under, over: Picture

    init(_ scene: Scene, bleed width: CGFloat?) throws(TachoError) {
        let sheet = Bounds(size: scene.geometry.size)
        let piece = scene.picture.trims.count == 1 ? scene.picture.trims[0].applying(scene.transform) : nil
        let cut = piece?.outline.tightBounds.intersection(sheet)
        let trim = cut.flatMap { $0.isEmpty ? nil : $0 } ?? (width == nil ? nil : sheet)
        let bleed = width.flatMap { trim?.grown(by: $0) }
        let gap = max(width ?? 0, Self.markGap)
        let page = sheet.union(bleed == nil ? .empty : trim?.grown(by: gap + Self.markLength + 2) ?? .empty)
        let shift = Transform(translationX: -page.minX, y: -page.minY)
        size = page.rect.size
        transform = scene.transform.concatenating(shift)
        self.trim = trim?.applying(shift)
        self.bleed = bleed?.applying(shift)
        under = try Picture.record(size: size) { context in
            context.concatenate(shift)
            // A reader that rounds the page up to whole pixels would show a pale edge where the colour stopped short.
            let ground = bleed.map(sheet.union) ?? sheet.grown(by: Self.overhang)
            if let color = scene.background { context.fill(Path(rect: ground.rect), with: color) }
            guard let width, let piece, let color = piece.edgeColor else { return }
            context.stroke(piece.outline, with: color, width: 2 * width)
        }
        over = try Picture.record(size: size) { context in
            guard bleed != nil, let trim else { return }
            context.stroke(Self.cropMarks(around: trim.applying(shift), gap: gap), with: .black, width: Self.markWidth)
        }
    }

    /// The boxes as a page's dictionary has them.
    var pdfEntries: String {
        let boxes = [("/MediaBox", Bounds(size: size)), ("/TrimBox", trim), ("/BleedBox", bleed)]
        return boxes.compactMap { key, box in box.map { key + $0.pdfBox(pageHeight: size.height, decimals: 6) } }
            .joined()
    }

    private static func cropMarks(around trim: Bounds, gap: CGFloat) -> Path {
        var marks = Path()
        for (x, across) in [(trim.minX, -1 as CGFloat), (trim.maxX, 1)] {
            for (y, down) in [(trim.minY, -1 as CGFloat), (trim.maxY, 1)] {
                marks.addLines(between: [gap, gap + markLength].map { CGPoint(x: x + across * $0, y: y) })
                marks.addLines(between: [gap, gap + markLength].map { CGPoint(x: x, y: y + down * $0) })
            }
        }
        return marks
    }
}
