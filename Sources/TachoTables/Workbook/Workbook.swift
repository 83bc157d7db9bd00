/// An `.xlsx` file. A sheet is turned into CSV when it is first asked for, and is then read like any other table.
final class Workbook: Sendable {
    struct Sheet: Sendable {
        /// A line for each row, with text in quotes and numbers bare.
        let text: Text
        let width: Int
        /// Whether it has a number below its first row, as a cover or a page of notes has not.
        let hasNumbers: Bool
        var notes: [Diagnostic]
        /// How to choose another sheet, if this one was chosen for the caller from among several.
        var otherSheets: Message?
    }

    private let source: ByteSource
    private let place: Place
    private let sheets: Locked<[String?: Sheet]> = Locked([:])

    init(_ source: ByteSource, name: String) {
        self.source = source
        place = Place(source: name)
    }

    func sheet(named name: String?) throws(DocumentError) -> Sheet {
        if let known = sheets.withLock({ $0[name] }) { return known }
        let sheet = try ZipArchive.open(source, at: place) { archive throws(DocumentError) in
            try read(name, from: archive, index: WorkbookIndex(archive))
        }
        sheets.withLock { $0[name] = sheet }
        return sheet
    }

    private func read(_ name: String?, from archive: ZipArchive, index: WorkbookIndex) throws(DocumentError) -> Sheet {
        let names = index.sheets.map(\.name)
        if let name {
            let numbered = Int(name).flatMap { $0 >= 1 && $0 <= names.count ? $0 - 1 : nil }
            guard let position = names.firstIndex(where: { $0.columnKey == name.columnKey }) ?? numbered else {
                throw DocumentError(
                    at: place, "the workbook has no sheet \(name.quoted)",
                    hint: Suggestion.hint(for: name, among: names))
            }
            return try SheetConverter(index, at: place).convert(index.sheets[position].path, in: archive)
        }
        let shown = index.sheets.filter { !$0.isHidden }
        var chosen: (name: String, sheet: Sheet)?
        var others = shown.map(\.name)
        for entry in shown.prefix(20) where chosen?.sheet.hasNumbers != true {
            let sheet = try SheetConverter(index, at: place).convert(entry.path, in: archive)
            if sheet.width == 0 { others.removeAll { $0 == entry.name } }
            if sheet.hasNumbers || (chosen == nil && sheet.width > 0) { chosen = (entry.name, sheet) }
        }
        guard var chosen else { throw DocumentError(at: place, "the workbook has no cells") }
        others.removeAll { $0 == chosen.name }
        if !others.isEmpty {
            let names = others.prefix(10).map(\.quoted).joined(separator: ", ")
            let hint: Message = "\(setting: .sheet) chooses another: \(names)"
            chosen.sheet.otherSheets = hint
            chosen.sheet.notes.append(.note(at: place, "only the sheet \(chosen.name.quoted) is read", hint: hint))
        }
        return chosen.sheet
    }
}
