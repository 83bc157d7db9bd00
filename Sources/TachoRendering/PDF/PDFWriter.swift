import CCairo

/// Writes scenes as the pages of a PDF. Cairo draws them, and libqpdf adds what Cairo cannot say.
final class PDFWriter {
    /// A sheet that holds a picture or an image.
    private struct Form {
        let sheet: Int
        let size: CGSize
        /// From the picture to its sheet.
        let placement: Transform

        /// From the form's PDF coordinates, which run upwards, to the picture's.
        var toPicture: Transform {
            Transform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: size.height).concatenating(placement.inverted())
        }
    }

    /// A form's longer side, at the least. Cairo rounds to 1/256 of a unit, and a form may be shown larger later.
    private static let formSide: CGFloat = 512
    private static let largestForm: CGFloat = 14_000

    private let drawn: Spool = Spool()
    private let stream: CairoStream
    private let surface: OpaquePointer?
    private let bleed: CGFloat?
    private var metadata: PDFMetadata
    private var sheets: [PDFSheet] = []
    /// A picture is drawn where it stands until it comes a second time.
    private var pictures: RecurringPictures<Form> = RecurringPictures()
    private var images: [Int: Form] = [:]
    private var structure: PDFStructure = PDFStructure()
    private var hasInks: Bool = false
    private var lastTopBookmark: Int32 = CAIRO_PDF_OUTLINE_ROOT

    init(metadata: PDFMetadata, bleed: Length?) {
        self.metadata = metadata
        self.bleed = bleed.map { CGFloat($0.points) }
        stream = CairoStream(to: drawn)
        surface = cairo_pdf_surface_create_for_stream(CairoStream.callback, stream.closure, 1, 1)
        cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_5)
    }

    deinit {
        stream.abandon()
        cairo_surface_finish(surface)
        cairo_surface_destroy(surface)
    }

    /// A scene with no groups is one figure, for which `description` is read out.
    func add(_ scene: Scene, description: @autoclosure () -> String, bookmarks: [Page.Bookmark]) throws(TachoError) {
        let boxes = try PageBoxes(scene, bleed: bleed)
        let marks = scene.picture.marks[...]
        countUses(in: marks)
        try storeForms(in: marks, transform: boxes.transform)
        var content = scene.picture.runs(transform: boxes.transform)
        if metadata.isTagged, !scene.picture.hasGroups, !marks.isEmpty {
            let figure = MarkGroup(role: .figure, spoken: description())
            content = [MarkRun(group: figure, marks: marks, transform: boxes.transform, clips: [])]
        }
        let runs = boxes.under.runs(transform: .identity) + content + boxes.over.runs(transform: .identity)
        let page = PDFSheet(size: boxes.size, purpose: .page(trim: boxes.trim, bleed: boxes.bleed))
        try draw(page) { painter, sheet in
            if metadata.isTagged { return paintTagged(runs, on: sheet, with: painter) }
            for run in runs { painter.paint(run) }
        }
        addBookmarks(bookmarks)
        pictures.forgetIfFull()
    }

    func finish(to sink: any ByteSink) throws(TachoError) {
        try stream.finish(surface)
        let editor = try PDFEditor(reading: drawn)
        let catalog = editor.trailer["/Root"]
        let tree = catalog["/Pages"]
        let drawnPages = tree["/Kids"]
        let kids = editor.parse("[]")
        var pages: [(page: PDFEditor.Object, elements: [PDFStructure.Element])] = []
        for (index, sheet) in sheets.enumerated() {
            let page = drawnPages[index]
            try complete(page, as: sheet, among: drawnPages)
            guard case .page = sheet.purpose else { continue }
            kids.append(page)
            pages.append((page, sheet.elements))
        }
        tree.set("/Kids", kids)
        tree.set("/Count", String(pages.count))
        catalog.remove("/StructTreeRoot")
        catalog.remove("/MarkInfo")
        if hasInks { invertInks(in: editor) }
        if metadata.isTagged {
            // PDF/UA wants the default spelled out. Cairo writes its fonts after the last page.
            for font in editor.objects(from: drawnPages[sheets.count - 1]) where font.isFont("/CIDFontType2") {
                font.set("/CIDToGIDMap", "/Identity")
            }
            PDFStructure.write(pages, in: editor)
            if metadata.title?.trimmed.isEmpty ?? true {
                metadata.title = String((structure.firstWords ?? "Drawing").prefix(120))
            }
        }
        try metadata.write(in: editor)
        try editor.write(to: sink)
    }

    /// A JPEG stores its inks inverted, which Cairo 1.16 does not tell the reader.
    private func invertInks(in editor: PDFEditor) {
        for object in editor.objects() where object.isStream && object.dictionary["/ColorSpace"].isName("/DeviceCMYK") {
            object.dictionary.set("/Decode", "[1 0 1 0 1 0 1 0]")
        }
    }

    private func complete(_ page: PDFEditor.Object, as sheet: PDFSheet, among drawnPages: PDFEditor.Object)
        throws(TachoError)
    {
        let contents = page["/Contents"]
        if sheet.hasPlaceholders { try contents.setStream(sheet.exchangingPlaceholders(in: page.content())) }
        for form in sheet.forms {
            page["/Resources"].entry("/XObject").set(PDFSheet.name(ofForm: form), drawnPages[form]["/Contents"])
        }
        page.remove("/StructParents")
        switch sheet.purpose {
        case .page(let trim, let bleed):
            if let trim { page.set("/TrimBox", trim.pdfBox(pageHeight: sheet.size.height)) }
            if let bleed { page.set("/BleedBox", bleed.pdfBox(pageHeight: sheet.size.height)) }
        case .form:
            let form = contents.dictionary
            form.set("/Type", "/XObject")
            form.set("/Subtype", "/Form")
            form.set("/BBox", page["/MediaBox"])
            form.set("/Resources", page["/Resources"])
        }
    }

    /// Draws the next sheet, whose number it hands to `paint`.
    private func draw(_ sheet: PDFSheet, _ paint: (CairoPainter, Int) -> Void) throws(TachoError) {
        let number = sheets.count
        sheets.append(sheet)
        cairo_pdf_surface_set_size(surface, sheet.size.width, sheet.size.height)
        let painter = CairoPainter(surface: surface, viewport: Bounds(size: sheet.size), isVector: true)
        sheet.clipToSheet(painter)
        painter.intercept = { [unowned self] mark, transform, painter in
            take(mark, transform: transform, on: number, from: painter)
        }
        paint(painter, number)
        sheets[number].flush(with: painter)
        hasInks = hasInks || painter.hasShownInks
        cairo_show_page(painter.cairo)
        try stream.check()
        try painter.check()
    }

    private func paintTagged(_ runs: [MarkRun], on sheet: Int, with painter: CairoPainter) {
        var isInArtifact = false
        var closing = ""
        for run in runs {
            let height = sheets[sheet].size.height
            if let element = run.group.flatMap({ structure.element(for: run, group: $0, pageHeight: height) }) {
                let number = sheets[sheet].elements.count
                sheets[sheet].elements.append(element)
                sheets[sheet].insert("\(closing)/\(element.type) <</MCID \(number)>> BDC\n")
                isInArtifact = false
            } else if !isInArtifact {
                sheets[sheet].insert("\(closing)/Artifact BMC\n")
                isInArtifact = true
            }
            closing = "EMC\n"
            painter.paint(run)
        }
        if !closing.isEmpty { sheets[sheet].insert(closing) }
    }

    private func addBookmarks(_ bookmarks: [Page.Bookmark]) {
        for bookmark in bookmarks {
            let identifier = cairo_pdf_surface_add_outline(
                surface, bookmark.level == 0 ? CAIRO_PDF_OUTLINE_ROOT : lastTopBookmark, bookmark.title.withoutControls,
                "page=\(sheets.count) pos=[0 \(Int(bookmark.y))]", cairo_pdf_outline_flags_t(0))
            if bookmark.level == 0 { lastTopBookmark = identifier }
        }
    }

    /// Returns whether the mark has been written without Cairo.
    private func take(_ mark: Mark, transform: Transform, on sheet: Int, from painter: CairoPainter) -> Bool {
        func show(_ form: Form, at placement: Transform) -> Bool {
            let placed = form.toPicture.concatenating(placement).concatenating(transform)
            if placed.isFinite {
                sheets[sheet].show(form: form.sheet, size: form.size, transform: placed, with: painter)
            }
            return true
        }
        switch mark.content {
        case .picture(let picture, let placement, let alpha) where alpha ?? 1 == 1:
            guard picture.recurs, let form = pictures.entry(for: picture).stored else { return false }
            return show(form, at: placement)
        case .image(let image, let placement, 1) where image.tint == nil:
            if let form = images[image.file.identifier] { return show(form, at: placement) }
        case .fill(let path, _, _), .stroke(let path, _, _, _):
            // A card is worth a placeholder of its own, which the face after it then shares.
            let isWorthIt = sheets[sheet].isWaiting || path.elements.count >= 10 && sheets.count > 1
            let box = mark.bounds.applying(transform)
            if isWorthIt, !painter.isClipped, sheets[sheet].add(mark.content, within: box, transform: transform) {
                return true
            }
        default: break
        }
        sheets[sheet].flush(with: painter)
        return false
    }

    private func countUses(in marks: ArraySlice<Mark>) {
        for mark in marks {
            guard case .picture(let picture, _, let alpha) = mark.content, alpha ?? 1 == 1 else { continue }
            if picture.recurs {
                let entry = pictures.entry(for: picture)
                entry.uses += 1
                if entry.uses > 1 { continue }
            }
            countUses(in: picture.marks[...])
        }
    }

    /// Draws a sheet for each image, and for each picture that has come twice. A sheet to itself also lets go of a
    /// large image's pixels before the next is decoded.
    private func storeForms(in marks: ArraySlice<Mark>, transform: Transform) throws(TachoError) {
        for mark in marks {
            switch mark.content {
            case .image(let image, _, 1) where image.tint == nil && images[image.file.identifier] == nil:
                let box = Bounds(size: image.file.storedSize)
                let content = Mark(content: .image(image, .identity, alpha: 1), bounds: box)
                let scale = image.file.format == .svg ? Self.formSide / max(box.width, box.height) : 1
                images[image.file.identifier] = try store([content], in: box, scale: scale)
            case .picture(let picture, let placement, let alpha) where alpha ?? 1 == 1:
                let entry = picture.recurs ? pictures.entry(for: picture) : nil
                if entry?.stored != nil { continue }
                let placed = placement.concatenating(transform)
                try storeForms(in: picture.marks[...], transform: placed)
                let side = max(picture.bounds.width, picture.bounds.height)
                let scale = max(placed.scale, Self.formSide / side)
                guard let entry, entry.uses > 1, !picture.hasGroups, side * scale < Self.largestForm else { continue }
                entry.stored = try store(picture.marks[...], in: picture.bounds.grown(by: 2 / scale), scale: scale)
            default: continue
            }
        }
    }

    private func store(_ marks: ArraySlice<Mark>, in box: Bounds, scale: CGFloat) throws(TachoError) -> Form {
        let placement = Transform(scaleX: scale, y: scale).translatedBy(x: -box.minX, y: -box.minY)
        let size = CGSize(width: (box.width * scale).rounded(.up), height: (box.height * scale).rounded(.up))
        try draw(PDFSheet(size: size, purpose: .form)) { painter, _ in painter.paint(marks, transform: placement) }
        return Form(sheet: sheets.count - 1, size: size, placement: placement)
    }
}
