/// The tree of headings, paragraphs and figures from which a screen reader reads a PDF.
struct PDFStructure {
    /// What the commands of a run of marks are to a screen reader.
    enum Tag: Equatable {
        case artifact
        /// `H1`, `P` or `Figure`, and its number on the page.
        case element(type: String, number: Int)
    }

    /// The first thing that is said, for a file with no title.
    private(set) var firstWords: String?
    private let file: PDFFile
    private let document: PDFFile.Reference
    private var elements: [PDFFile.Reference] = []
    /// How many of them are on earlier pages.
    private var pageStart: Int = 0
    /// For each page, the array of its elements.
    private var pages: [PDFFile.Reference] = []
    /// The levels of the headings above this point. PDF/UA lets none be skipped, so an element's level is its depth here.
    private var headings: [Int] = []

    init(in file: PDFFile) {
        self.file = file
        document = file.reserve()
    }

    /// Adds an element for `run`, unless it is decoration. `height` turns its bounds to PDF's coordinates.
    mutating func tag(for run: MarkRun, on page: PDFFile.Reference, height: CGFloat) throws(TachoError) -> Tag {
        guard let group = run.group, let (type, entries) = describe(run, in: group, pageHeight: height) else {
            return .artifact
        }
        let number = elements.count - pageStart
        elements.append(try file.add("<</S/\(type)/P \(document)/Pg \(page)/K \(number)\(entries)>>"))
        return .element(type: type, number: number)
    }

    /// Returns the page's entries that tie it to the tree.
    mutating func endPage() throws(TachoError) -> String {
        pages.append(try file.add(elements[pageStart...].pdfArray))
        pageStart = elements.count
        return "/StructParents \(pages.count - 1)/Tabs/S"
    }

    /// Returns the catalog's entries for the tree.
    func finish() throws(TachoError) -> String {
        let byPage = pages.enumerated().map { "\($0) \($1)" }.joined(separator: " ")
        let root = try file.add(
            "<</Type/StructTreeRoot/K \(document)/ParentTree<</Nums[\(byPage)]>>/ParentTreeNextKey \(pages.count)>>")
        try file.add("<</S/Document/P \(root)/K\(elements.pdfArray)>>", as: document)
        return "/StructTreeRoot \(root)/MarkInfo<</Marked true>>/ViewerPreferences<</DisplayDocTitle true>>"
    }

    /// The element's type, and further entries of its dictionary. Nil for decoration.
    private mutating func describe(_ run: MarkRun, in group: MarkGroup, pageHeight: CGFloat) -> (String, String)? {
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
            return ("Figure", "/Alt\(words.pdfString)/A<</O/Layout/BBox\(box)>>")
        }
        firstWords = firstWords ?? group.spoken ?? run.text
        return (type, group.spoken.map { "/ActualText\($0.pdfString)" } ?? "")
    }
}
