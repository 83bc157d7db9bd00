/// Writes scenes as the pages of a PDF, each as it comes.
final class PDFWriter {
    /// Transparency is blended in the colours that it was drawn in.
    static let blending: String = "/Group<</S/Transparency/I true/CS/DeviceRGB>>"

    private let file: PDFFile
    private let store: PDFStore
    private let bleed: CGFloat?
    private var metadata: PDFMetadata
    private let pageTree: PDFFile.Reference
    private var pages: [PDFFile.Reference] = []
    private var structure: PDFStructure?
    private var outline: PDFOutline = PDFOutline()

    init(metadata: PDFMetadata, options: RenderOptions, to sink: any ByteSink) {
        self.metadata = metadata
        bleed = options.bleed.map { CGFloat($0.points) }
        file = PDFFile(to: sink, compression: options.compression)
        store = PDFStore(file: file)
        pageTree = file.reserve()
        structure = metadata.isTagged ? PDFStructure(in: file) : nil
    }

    /// A scene with no groups is one figure, for which `description` is read out.
    func add(_ scene: Scene, description: @autoclosure () -> String, bookmarks: [Page.Bookmark]) throws(TachoError) {
        let boxes = try PageBoxes(scene, bleed: bleed)
        let marks = scene.picture.marks[...]
        store.countUses(in: marks)
        var runs = scene.picture.runs(transform: boxes.transform)
        if structure != nil, !scene.picture.hasGroups, !marks.isEmpty {
            let figure = MarkGroup(role: .figure, spoken: description())
            runs = [MarkRun(group: figure, marks: marks, transform: boxes.transform, clips: [])]
        }

        let page = file.reserve()
        let painter = PDFPainter(size: boxes.size, store: store)
        for run in boxes.under.runs(transform: .identity) + runs + boxes.over.runs(transform: .identity) {
            if let tag = try structure?.tag(for: run, on: page, height: boxes.size.height) {
                try painter.begin(tag: tag)
            }
            try painter.paint(run)
        }
        let content = try painter.finish()
        let stream = try file.add(stream: content.commands)
        let place = try structure?.endPage() ?? ""
        let turn = scene.finish.quarterTurns == 0 ? "" : "/Rotate \(90 * scene.finish.quarterTurns)"
        try file.add(
            "<</Type/Page/Parent \(pageTree)\(boxes.pdfEntries)\(turn)\(Self.blending)/Contents \(stream)\(content.resources)\(place)>>",
            as: page)

        pages.append(page)
        outline.add(bookmarks, on: page, height: boxes.size.height)
        store.endPage()
    }

    func finish() throws(TachoError) {
        try store.finish()
        try file.add("<</Type/Pages/Count \(pages.count)/Kids\(pages.pdfArray)>>", as: pageTree)
        if let structure, metadata.title?.trimmed.isEmpty ?? true {
            metadata.title = String((structure.firstWords ?? "Drawing").prefix(120))
        }
        let entries = try outline.write(in: file) + (structure?.finish() ?? "") + metadata.writeCatalogEntries(in: file)
        try file.finish(
            catalog: file.add("<</Type/Catalog/Pages \(pageTree)\(entries)>>"),
            information: file.add(metadata.information))
    }
}
