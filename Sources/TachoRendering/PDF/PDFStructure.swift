/// The tree of headings, paragraphs and figures from which a screen reader reads a PDF.
struct PDFStructure {
    struct Element {
        /// `H1`, `P` or `Figure`.
        let type: String
        /// Further entries of its dictionary.
        let entries: String
    }

    /// The first thing that is said, for a file with no title.
    private(set) var firstWords: String?
    /// The levels of the headings above this point. PDF/UA lets none be skipped, so an element's level is its depth here.
    private var headings: [Int] = []

    /// Nil for decoration. `pageHeight` turns the run's bounds to PDF's coordinates.
    mutating func element(for run: MarkRun, group: MarkGroup, pageHeight: CGFloat) -> Element? {
        var type = "P"
        switch group.role {
        case .decoration: return nil
        case .paragraph: break
        case .heading(let level):
            headings = headings.filter { $0 < level } + [level]
            type = "H\(min(headings.count, 6))"
        case .figure:
            let spoken = group.spoken.flatMap { $0.trimmed.isEmpty ? nil : $0 } ?? run.text
            let words = spoken.trimmed.isEmpty ? "Drawing" : spoken
            firstWords = firstWords ?? words
            let box = run.bounds.pdfBox(pageHeight: pageHeight, decimals: 0)
            return Element(type: "Figure", entries: "/Alt \(words.pdfString) /A << /O /Layout /BBox \(box) >>")
        }
        firstWords = firstWords ?? group.spoken ?? run.text
        return Element(type: type, entries: group.spoken.map { "/ActualText \($0.pdfString)" } ?? "")
    }

    /// Gives the file the tree of the elements on `pages`, in place of the one that Cairo made of the placeholders.
    static func write(_ pages: [(page: PDFEditor.Object, elements: [Element])], in editor: PDFEditor) {
        let root = editor.add("<< /Type /StructTreeRoot /ParentTreeNextKey \(pages.count) >>")
        let document = editor.add("<< /S /Document >>")
        let children = editor.parse("[]")
        let numbers = editor.parse("[]")
        for (number, (page, elements)) in pages.enumerated() {
            let onPage = editor.add("[]")
            for (index, element) in elements.enumerated() {
                let child = editor.add("<< /S /\(element.type) /K \(index) \(element.entries) >>")
                child.set("/P", document)
                child.set("/Pg", page)
                children.append(child)
                onPage.append(child)
            }
            page.set("/StructParents", String(number))
            page.set("/Tabs", "/S")
            numbers.append(editor.parse(String(number)))
            numbers.append(onPage)
        }
        document.set("/P", root)
        document.set("/K", children)
        root.set("/K", document)
        root.entry("/ParentTree").set("/Nums", numbers)
        let catalog = editor.trailer["/Root"]
        catalog.set("/StructTreeRoot", root)
        catalog.set("/MarkInfo", "<< /Marked true >>")
        catalog.set("/ViewerPreferences", "<< /DisplayDocTitle true >>")
    }
}

extension Bounds {
    /// The box as a PDF array, measured up from the foot of the page.
    func pdfBox(pageHeight: CGFloat, decimals: Int = 3) -> String {
        "[" + TextBuffer.numbers([minX, pageHeight - maxY, maxX, pageHeight - minY], decimals: decimals) + "]"
    }
}
