/// What a workbook's sheets have in common: their names, the texts that they share, and the formats of their cells.
final class WorkbookIndex {
    private static let partLimit: Int = 32 << 20
    private static let textLimit: Int = 256 << 20

    private(set) var sheets: [(name: String, path: String, isHidden: Bool)] = []
    /// By a cell's style.
    private(set) var formats: [DisplayFormat] = []
    /// Whether dates count from 1904, as in workbooks from older Macs.
    private(set) var startsIn1904: Bool = false
    /// Whether its writer left the formulas for a spreadsheet program to calculate.
    private(set) var awaitsCalculation: Bool = false
    private var textBytes: [UInt8] = []
    private var textEnds: [Int32] = []
    private let archive: ZipArchive

    init(_ archive: ZipArchive) throws(DocumentError) {
        self.archive = archive
        let main =
            try archive.contains("_rels/.rels") ? relations(of: "").first { $0.kind == "officeDocument" }?.path : nil
        let path = main ?? "xl/workbook.xml"
        guard path.hasSuffix(".xml"), !path.hasPrefix("word/"), archive.contains(path) else {
            throw DocumentError(
                at: archive.place, "this ZIP archive is not an .xlsx workbook",
                hint: "unpack it, or save it as .xlsx or CSV")
        }
        let parts = try relations(of: path)
        let worksheets = parts.filter { $0.kind == "worksheet" }.map { ($0.id, $0.path) }
        try readSheets(at: path, paths: Dictionary(worksheets) { first, _ in first })
        if let styles = parts.first(where: { $0.kind == "styles" }) { try readFormats(at: styles.path) }
        if let texts = parts.first(where: { $0.kind == "sharedStrings" }), archive.contains(texts.path) {
            try readTexts(at: texts.path)
        }
    }

    func sharedText(_ number: Int) -> ArraySlice<UInt8>? {
        guard textEnds.indices.contains(number) else { return nil }
        return textBytes[(number == 0 ? 0 : Int(textEnds[number - 1]))..<Int(textEnds[number])]
    }

    private func relations(of part: String) throws(DocumentError) -> [(id: String, kind: Substring, path: String)] {
        let folder = part.folderPart
        var found: [(id: String, kind: Substring, path: String)] = []
        try archive.parse("\(folder)_rels/\(part.dropFirst(folder.count)).rels", limit: Self.partLimit) { event in
            guard case .start("Relationship", let attributes) = event, let target = attributes["Target"],
                let kind = attributes["Type"]?.split(separator: "/").last
            else { return }
            found.append((attributes["Id"] ?? "", kind, Self.path(of: target, from: folder)))
        }
        return found
    }

    private static func path(of target: String, from folder: String) -> String {
        let whole = target.first == "/" || target.first == "\\" ? target : folder + target
        var steps: [Substring] = []
        for step in whole.split(whereSeparator: "/\\".contains) where step != "." {
            if step == ".." { _ = steps.popLast() } else { steps.append(step) }
        }
        return steps.joined(separator: "/")
    }

    private func readSheets(at path: String, paths: [String: String]) throws(DocumentError) {
        try archive.parse(path, limit: Self.partLimit) { [self] event in
            if case .start("workbookPr", let attributes) = event, let flag = attributes["date1904"] {
                startsIn1904 = flag == "1" || flag == "true"
            } else if case .start("calcPr", let attributes) = event, let flag = attributes["fullCalcOnLoad"] {
                awaitsCalculation = flag == "1" || flag == "true"
            } else if case .start("sheet", let attributes) = event, let path = paths[attributes["id"] ?? ""] {
                sheets.append((attributes["name"] ?? "", path, attributes["state"] ?? "visible" != "visible"))
            }
        }
    }

    private func readFormats(at path: String) throws(DocumentError) {
        var custom: [Int: DisplayFormat] = [:]
        var isInCellStyles = false
        try archive.parse(path, limit: Self.partLimit) { [self] event in
            switch event {
            case .start("numFmt", let attributes):
                custom[attributes["numFmtId"].flatMap { Int($0) } ?? -1] = DisplayFormat(
                    code: attributes["formatCode"] ?? "")
            case .start("cellXfs", _): isInCellStyles = true
            case .end("cellXfs"): isInCellStyles = false
            case .start("xf", let attributes) where isInCellStyles:
                let number = attributes["numFmtId"].flatMap { Int($0) } ?? 0
                formats.append(custom[number] ?? DisplayFormat(builtIn: number))
            default: break
            }
        }
    }

    private func readTexts(at path: String) throws(DocumentError) {
        var text = RichText()
        try archive.parse(path, limit: Self.textLimit) { [self] event throws(DocumentError) in
            try text.take(event, at: archive.place)
            guard case .end("si") = event else { return }
            textBytes += text.finish()
            textEnds.append(Int32(clamping: textBytes.count))
        }
    }
}

/// Gathers the runs of a cell's text, without the readings that Japanese is annotated with.
struct RichText {
    static let limit: Int = 1 << 20

    private var bytes: [UInt8] = []
    private var isInText: Bool = false
    private var isInAnnotation: Bool = false

    mutating func take(_ event: XMLEvent, at place: Place) throws(DocumentError) {
        switch event {
        case .start("t", _): isInText = true
        case .end("t"): isInText = false
        case .start("rPh", _): isInAnnotation = true
        case .end("rPh"): isInAnnotation = false
        case .text(let text) where isInText && !isInAnnotation: try Self.append(text, to: &bytes, at: place)
        default: break
        }
    }

    static func append(_ text: Bytes, to bytes: inout [UInt8], at place: Place) throws(DocumentError) {
        bytes += text
        guard bytes.count <= limit else { throw DocumentError(at: place, "a cell is larger than the limit of 1 MB") }
    }

    mutating func finish() -> [UInt8] {
        defer { bytes = [] }
        return Self.unescaped(bytes)
    }

    /// A character may be written by its number, as in `_x0020_`. The carriage return of a line break is dropped.
    static func unescaped(_ bytes: [UInt8]) -> [UInt8] {
        guard bytes.contains(UInt8(ascii: "_")) else { return bytes }
        var rest = Array(String(decoding: bytes, as: UTF8.self).utf16)[...]
        var units: [UInt16] = []
        while let first = rest.first {
            let isEscape = rest.starts(with: "_x".utf16) && rest.dropFirst(6).starts(with: "_".utf16)
            let escaped =
                isEscape ? UInt16(String(decoding: rest.dropFirst(2).prefix(4), as: UTF16.self), radix: 16) : nil
            if escaped != UInt16(UInt8.carriageReturn) { units.append(escaped ?? first) }
            rest.removeFirst(escaped == nil ? 1 : 7)
        }
        return Array(String(decoding: units, as: UTF16.self).utf8)
    }
}
