/// What the pages of a PDF share: fonts, images, recurring pictures, and the sheets that Cairo paints for them.
final class PDFStore {
    /// A drawing that is stored apart from the pages that show it.
    struct Form {
        let object: PDFFile.Reference
        /// From the form's own coordinates to those of what it holds.
        let toPicture: Transform
    }

    private struct FormKey: Hashable {
        let commands: [UInt8]
        let entries: String
        let compression: Compression

        func hash(into hasher: inout Hasher) { commands.withUnsafeBytes { hasher.combine(bytes: $0) } }
    }

    /// A form's longer side, at the least. Its coordinates are rounded, and it may be shown larger later.
    private static let formSide: CGFloat = 512
    private static let largestForm: CGFloat = 14_000
    /// The files of a job mostly have the same cards and faces.
    private static let compressedForms: Cache<FormKey, PDFFile.Stream> = Cache(.small)
    /// A logo is drawn once for all the files that show it.
    private static let drawnImages: Cache<Int, CairoFile> = Cache(.medium)

    private(set) lazy var sheets: CairoSheets = CairoSheets()
    private let file: PDFFile
    private var sheetForms: [(object: PDFFile.Reference, box: String)] = []
    private var fonts: [PDFFont] = []
    private var fontsByProgram: [Int: PDFFont] = [:]
    private var images: [Int: Form] = [:]
    /// A picture is drawn where it stands until it comes a second time.
    private var pictures: RecurringPictures<Form> = RecurringPictures()

    init(file: PDFFile) { self.file = file }

    func font(for typeface: Typeface) -> PDFFont {
        if let known = fontsByProgram[typeface.program] { return known }
        let font = PDFFont(typeface, as: file.reserve())
        fonts.append(font)
        fontsByProgram[typeface.program] = font
        return font
    }

    func form(of image: Image) throws(TachoError) -> Form {
        let identifier = image.file.identifier
        if let known = images[identifier] { return known }
        let form =
            if let rows = PNGRows(of: image.file) { try add(rows, size: image.file.storedSize) } else {
                try addDrawn(image)
            }
        images[identifier] = form
        return form
    }

    private func add(_ rows: PNGRows, size: CGSize) throws(TachoError) -> Form {
        // An image fills the unit square, from the bottom up.
        Form(
            object: try file.add(rows, size: size),
            toPicture: Transform(a: size.width, b: 0, c: 0, d: -size.height, tx: 0, ty: size.height))
    }

    /// Each image is drawn in a file of its own, so that a large one's pixels are let go before the next is decoded.
    private func addDrawn(_ image: Image) throws(TachoError) -> Form {
        let box = Bounds(size: image.file.storedSize)
        let frame = Frame(box, scale: image.file.format == .svg ? Self.formSide / max(box.width, box.height) : 1)
        let drawn = try Self.drawn(image, in: frame)
        let form = Form(object: file.reserve(), toPicture: frame.toPicture)
        var copier = CairoCopier(from: drawn, to: file)
        try copier.copySheet(0, entries: Self.formEntries(box: frame.box), as: form.object)
        return form
    }

    func countUses(in marks: ArraySlice<Mark>) {
        for mark in marks {
            guard case .picture(let picture, _, _) = mark.content else { continue }
            if picture.recurs {
                let entry = pictures.entry(for: picture)
                entry.uses += 1
                if entry.uses > 1 { continue }
            }
            countUses(in: picture.marks[...])
        }
    }

    /// `scale` takes the picture to the page.
    func isWorthStoring(_ picture: Picture, at scale: CGFloat) -> Bool {
        let side = max(picture.bounds.width, picture.bounds.height)
        return picture.recurs && !picture.hasGroups && side > 0 && side * scale < Self.largestForm
            && pictures.entry(for: picture).uses > 1
    }

    func form(of picture: Picture, at shownScale: CGFloat) throws(TachoError) -> Form {
        let entry = pictures.entry(for: picture)
        if let known = entry.stored { return known }
        let scale = max(shownScale, Self.formSide / max(picture.bounds.width, picture.bounds.height))
        let frame = Frame(picture.bounds.grown(by: 2 / scale), scale: scale)
        let painter = PDFPainter(size: frame.size, store: self)
        try painter.paint(picture.marks[...], transform: frame.placement)
        let form = Form(object: try add(painter.finish(), box: frame.box), toPicture: frame.toPicture)
        entry.stored = form
        return form
    }

    /// Stores `content` as a form, with further `entries` in its dictionary.
    func add(_ content: PDFPainter.Content, box: String, entries: String = "") throws(TachoError) -> PDFFile.Reference {
        let key = FormKey(
            commands: content.commands, entries: Self.formEntries(box: box) + entries + content.resources,
            compression: file.compression)
        if let known = Self.compressedForms[key] { return try file.add(known) }
        let stream = try PDFFile.Stream(key.commands, entries: key.entries, key.compression)
        return try file.add(Self.compressedForms.insert(stream, for: key, bytes: 400 + 2 * key.commands.count))
    }

    /// Returns the form that the sheet will be.
    func endSheet(_ painter: CairoPainter, box: String) throws(TachoError) -> PDFFile.Reference {
        try sheets.end(painter)
        let object = file.reserve()
        sheetForms.append((object, box))
        return object
    }

    func endPage() { pictures.forgetIfFull() }

    /// Writes what could not be written until the last page was.
    func finish() throws(TachoError) {
        for font in fonts { try font.write(in: file) }
        guard !sheetForms.isEmpty else { return }
        var copier = CairoCopier(from: try sheets.finish(), to: file)
        for (sheet, form) in sheetForms.enumerated() {
            try copier.copySheet(sheet, entries: Self.formEntries(box: form.box), as: form.object)
        }
    }

    private static func formEntries(box: String) -> String { "/Type/XObject/Subtype/Form/BBox" + box }

    private static func drawn(_ image: Image, in frame: Frame) throws(TachoError) -> CairoFile {
        if let known = drawnImages[image.file.identifier] { return known }
        let sheets = CairoSheets()
        let painter = sheets.begin(size: frame.size)
        painter.show(image, transform: frame.placement, alpha: 1)
        try sheets.end(painter)
        let drawn = try sheets.finish()
        return drawnImages.insert(drawn, for: image.file.identifier, bytes: drawn.byteCount)
    }
}

/// The place of a drawing on a form of its own.
private struct Frame {
    let size: CGSize
    /// From the drawing to the form, from the top down.
    let placement: Transform

    init(_ bounds: Bounds, scale: CGFloat) {
        size = CGSize(width: (bounds.width * scale).rounded(.up), height: (bounds.height * scale).rounded(.up))
        placement = Transform(scaleX: scale, y: scale).translatedBy(x: -bounds.minX, y: -bounds.minY)
    }

    var box: String { Bounds(size: size).pdfBox(pageHeight: size.height) }
    var toPicture: Transform { Transform(flippingHeight: size.height).concatenating(placement.inverted()) }
}
