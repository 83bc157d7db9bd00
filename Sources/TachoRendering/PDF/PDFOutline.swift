/// A PDF's bookmarks, in two levels.
struct PDFOutline {
    private struct Item {
        /// Its title and destination.
        let entries: String
        var children: [Item] = []
    }

    private var items: [Item] = []

    mutating func add(_ bookmarks: [Page.Bookmark], on page: PDFFile.Reference, height: CGFloat) {
        for bookmark in bookmarks {
            let top = TextBuffer.numbers([height - bookmark.y.rounded(.down)], decimals: 3)
            let item = Item(entries: "/Title\(bookmark.title.pdfString)/Dest[\(page)/XYZ 0 \(top) 0]")
            if bookmark.level == 0 || items.isEmpty {
                items.append(item)
            } else {
                items[items.count - 1].children.append(item)
            }
        }
    }

    /// Returns the catalog's entry for it.
    func write(in file: PDFFile) throws(TachoError) -> String {
        guard !items.isEmpty else { return "" }
        let root = file.reserve()
        try file.add("<</Type/Outlines/Count \(items.count)\(Self.write(items, under: root, in: file))>>", as: root)
        return "/Outlines \(root)"
    }

    /// Returns the entries by which `parent` leads to `items`.
    private static func write(_ items: [Item], under parent: PDFFile.Reference, in file: PDFFile) throws(TachoError)
        -> String
    {
        let objects = items.map { _ in file.reserve() }
        for (index, item) in items.enumerated() {
            var entries = item.entries + "/Parent \(parent)"
            if index > 0 { entries += "/Prev \(objects[index - 1])" }
            if index < items.count - 1 { entries += "/Next \(objects[index + 1])" }
            if !item.children.isEmpty {
                // A count below zero shows it closed.
                entries += try "/Count -\(item.children.count)" + write(item.children, under: objects[index], in: file)
            }
            try file.add("<<\(entries)>>", as: objects[index])
        }
        return "/First \(objects[0])/Last \(objects[items.count - 1])"
    }
}
