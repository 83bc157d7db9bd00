/// The tree of headings, paragraphs, tables and figures from which a screen reader reads a PDF.
struct PDFStructure {
    /// What the commands of a run of marks are to a screen reader.
    enum Tag: Equatable {
        case artifact
        /// `H1`, `P`, `TD` or `Figure`, and its number on the page.
        case element(type: String, number: Int)
    }

    private static let deepestHeading: Int = 6

    /// The first thing that is said, for a file with no title.
    private(set) var firstWords: String?
    private let file: PDFFile
    private let document: PDFFile.Reference
    /// Those at the top of the tree.
    private var elements: [PDFFile.Reference] = []
    /// Those that have marks on the open page.
    private var pageElements: [PDFFile.Reference] = []
    /// The last table, which the next page may carry on.
    private var table: PDFTable?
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
        guard let group = run.group, let type = type(for: group.role) else { return .artifact }
        let isFigure = group.role == .figure
        let spoken = isFigure ? Self.description(of: run) : group.spoken
        firstWords = firstWords ?? spoken ?? run.text
        let number = pageElements.count
        let element = file.reserve()
        let parent = try adopt(element, as: group.role)
        _ = try file.add(as: element) { text in
            text.add("<</S/")
            text.add(text: type)
            text.add("/P ")
            text.add(parent)
            text.add("/Pg ")
            text.add(page)
            text.add("/K ")
            text.add(units: number)
            if let spoken {
                text.add(isFigure ? "/Alt" : "/ActualText")
                text.add(pdfString: spoken)
            }
            if isFigure {
                text.add("/A<</O/Layout/BBox")
                text.add(pdfBox: run.bounds, pageHeight: height, decimals: 0)
                text.add(">>")
            }
            if case .cell(let row, let column, _) = group.role {
                text.add(text: PDFTable.scope(row: row, column: column))
            }
            text.add(">>")
        }
        pageElements.append(element)
        return .element(type: type, number: number)
    }

    /// Returns the page's entries that tie it to the tree.
    mutating func endPage() throws(TachoError) -> String {
        pages.append(try file.add(pageElements.pdfArray))
        pageElements = []
        return "/StructParents \(pages.count - 1)/Tabs/S"
    }

    /// Returns the catalog's entries for the tree.
    func finish() throws(TachoError) -> String {
        try table?.finish()
        let byPage = pages.enumerated().map { "\($0) \($1)" }.joined(separator: " ")
        let root = try file.add(
            "<</Type/StructTreeRoot/K \(document)/ParentTree<</Nums[\(byPage)]>>/ParentTreeNextKey \(pages.count)>>")
        try file.add("<</S/Document/P \(root)/K\(elements.pdfArray)>>", as: document)
        return "/StructTreeRoot \(root)/MarkInfo<</Marked true>>/ViewerPreferences<</DisplayDocTitle true>>"
    }

    /// Gives `element` its place in the tree, and returns its parent.
    private mutating func adopt(_ element: PDFFile.Reference, as role: MarkGroup.Role) throws(TachoError)
        -> PDFFile.Reference
    {
        guard case .cell(let row, let column, let count) = role else {
            elements.append(element)
            return document
        }
        if let table, table.continues(row: row, column: column, of: count) {
            return try table.add(element, row: row, column: column)
        }
        try table?.finish()
        let next = PDFTable(columnCount: count, under: document, in: file)
        elements.append(next.reference)
        table = next
        return try next.add(element, row: row, column: column)
    }

    /// Nil for decoration, which has no element.
    private mutating func type(for role: MarkGroup.Role) -> String? {
        switch role {
        case .decoration: return nil
        case .paragraph: return "P"
        case .figure: return "Figure"
        case .cell(let row, let column, _): return PDFTable.type(row: row, column: column)
        case .heading(let level):
            headings = headings.filter { $0 < level } + [level]
            return "H\(min(headings.count, Self.deepestHeading))"
        }
    }

    /// PDF/UA wants words for every figure.
    private static func description(of figure: MarkRun) -> String {
        if let spoken = figure.group?.spoken, spoken.contains(where: { !$0.isWhitespace }) { return spoken }
        let shown = figure.text
        return shown.trimmed.isEmpty ? "Drawing" : shown
    }
}
