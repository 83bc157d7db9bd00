/// Copies objects, with all that they refer to, from a file of Cairo's into the real one.
struct CairoCopier {
    /// An object as the real file will have it.
    private struct Copy: Hashable {
        let value: String
        let stream: ArraySlice<UInt8>?
    }

    /// Cairo writes a gradient again on each sheet. So many small objects are remembered, to be stored once.
    private static let rememberedCount: Int = 4096
    private static let rememberedBytes: Int = 2048
    /// No drawing nests its objects so deeply.
    private static let depthLimit: Int = 1000

    private let source: CairoFile
    private let target: PDFFile
    private var byNumber: [Int: PDFFile.Reference] = [:]
    private var byContent: [Copy: PDFFile.Reference] = [:]
    private var depth: Int = 0

    init(from source: CairoFile, to target: PDFFile) {
        self.source = source
        self.target = target
    }

    /// Makes a form of a page's commands. `entries` are the form's own.
    mutating func copySheet(_ index: Int, entries: String, as form: PDFFile.Reference) throws(TachoError) {
        let page = try page(index)
        let resources = try reference(to: page.number(after: "/Resources"))
        try write(copy(page.number(after: "/Contents"), adding: entries + "/Resources \(resources)"), as: form)
    }

    private func page(_ index: Int) throws(TachoError) -> ArraySlice<UInt8> {
        guard index < source.pages.count else { throw CairoFile.misreading }
        return try source.object(source.pages[index]).value
    }

    /// The object's place in the real file, where it is written now unless it was before.
    private mutating func reference(to number: Int) throws(TachoError) -> PDFFile.Reference {
        if let known = byNumber[number] { return known }
        guard depth < Self.depthLimit else { throw CairoFile.misreading }
        depth += 1
        defer { depth -= 1 }
        let copy = try copy(number)
        let isSmall = copy.value.utf8.count + (copy.stream?.count ?? 0) <= Self.rememberedBytes
        let equal = isSmall ? byContent[copy] : nil
        let reference = equal ?? target.reserve()
        byNumber[number] = reference
        guard equal == nil else { return reference }
        if byContent.count == Self.rememberedCount { byContent.removeAll() }
        if isSmall { byContent[copy] = reference }
        try write(copy, as: reference)
        return reference
    }

    private func write(_ copy: Copy, as reference: PDFFile.Reference) throws(TachoError) {
        if let stream = copy.stream {
            try target.add(dictionary: copy.value, stored: stream, as: reference)
        } else {
            try target.add(copy.value, as: reference)
        }
    }

    private mutating func copy(_ number: Int, adding entries: String = "") throws(TachoError) -> Copy {
        let object = try source.object(number)
        var value = try renumbered(object.value)
        if case let added = entries + Self.missingEntries(of: object.value), !added.isEmpty {
            guard let opening = value[...].place(of: "<<") else { throw CairoFile.misreading }
            value.insert(contentsOf: added.utf8, at: opening.upperBound)
        }
        let length = object.rest == nil ? 0 : try value[...].number(after: "/Length ")
        return Copy(value: String(decoding: value, as: UTF8.self), stream: object.rest?.prefix(length))
    }

    /// `value` with references that hold in the real file, and with a stream's length written out.
    private mutating func renumbered(_ value: ArraySlice<UInt8>) throws(TachoError) -> [UInt8] {
        var result: [UInt8] = []
        var copied = value.startIndex
        var images: Set<Int> = []
        for (number, place) in value.references {
            let before = value[copied..<place.lowerBound]
            let key = before[(before.lastIndex(of: UInt8(ascii: "/")) ?? before.endIndex)...]
            copied = place.upperBound
            if key.elementsEqual("/Length ".utf8) {
                result += try before + source.object(number).value.drop { $0 == 0x20 }
            } else if key.starts(with: "/x".utf8), !images.insert(number).inserted {
                // Cairo 1.16 lists an image once for each time that a page shows it.
                result += before.dropLast(key.count)
            } else {
                result += try before + reference(to: number).description.utf8
            }
        }
        return result + value[copied...]
    }

    private static func missingEntries(of value: ArraySlice<UInt8>) -> String {
        // PDF/UA wants the default spelled out, in a font that Cairo embeds for the text on a sheet.
        if value.place(of: "/Subtype /CIDFontType2") != nil, value.place(of: "/CIDToGIDMap") == nil {
            return "/CIDToGIDMap/Identity"
        }
        // A JPEG stores its inks inverted, which Cairo does not tell the reader.
        if value.place(of: "/ColorSpace /DeviceCMYK") != nil, value.place(of: "/Decode ") == nil {
            return "/Decode[1 0 1 0 1 0 1 0]"
        }
        return ""
    }
}
