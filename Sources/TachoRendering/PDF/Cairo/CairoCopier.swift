/// Copies objects, with all that they refer to, from a file of Cairo's into the real one.
struct CairoCopier {
    private let source: CairoFile
    private let target: PDFFile
    private var copies: [Int: PDFFile.Reference] = [:]
    /// Objects that have a number in the real file, and are not yet written there.
    private var waiting: [(number: Int, copy: PDFFile.Reference)] = []

    init(from source: CairoFile, to target: PDFFile) {
        self.source = source
        self.target = target
    }

    /// Makes a form of a page's commands. `entries` are the form's own.
    mutating func copySheet(_ index: Int, entries: String, as form: PDFFile.Reference) throws(TachoError) {
        let page = try page(index)
        let resources = reference(to: try page.number(after: "/Resources"))
        try copy(page.number(after: "/Contents"), adding: entries + "/Resources \(resources)", as: form)
        try copyWaiting()
    }

    /// Copies the one font that a page uses, without its table of texts.
    mutating func copyFont(onSheet index: Int) throws(TachoError) -> (name: String, program: PDFFile.Reference) {
        let resources = try source.object(page(index).number(after: "/Resources")).value
        guard case let fonts = resources.references, fonts.count == 1,
            case let font = try source.object(fonts[0].number).value,
            let key = font.place(of: "/BaseFont ")
        else { throw CairoFile.misreading }
        let program = reference(to: try font.number(after: "/DescendantFonts"))
        try copyWaiting()
        return (String(decoding: font[key.upperBound...].prefix { $0 > 0x20 }, as: UTF8.self), program)
    }

    private func page(_ index: Int) throws(TachoError) -> ArraySlice<UInt8> {
        guard index < source.pages.count else { throw CairoFile.misreading }
        return try source.object(source.pages[index]).value
    }

    private mutating func reference(to number: Int) -> PDFFile.Reference {
        if let known = copies[number] { return known }
        let copy = target.reserve()
        copies[number] = copy
        waiting.append((number, copy))
        return copy
    }

    private mutating func copyWaiting() throws(TachoError) {
        while let (number, reference) = waiting.popLast() { try copy(number, as: reference) }
    }

    private mutating func copy(_ number: Int, adding entries: String = "", as reference: PDFFile.Reference)
        throws(TachoError)
    {
        let object = try source.object(number)
        var value = try renumbered(object.value)
        if case let added = entries + Self.missingEntries(of: object.value), !added.isEmpty {
            guard let opening = value[...].place(of: "<<") else { throw CairoFile.misreading }
            value.insert(contentsOf: added.utf8, at: opening.upperBound)
        }
        let text = String(decoding: value, as: UTF8.self)
        guard let rest = object.rest else {
            try target.add(text, as: reference)
            return
        }
        try target.add(dictionary: text, stored: rest.prefix(value[...].number(after: "/Length ")), as: reference)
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
                result += before + reference(to: number).description.utf8
            }
        }
        return result + value[copied...]
    }

    private static func missingEntries(of value: ArraySlice<UInt8>) -> String {
        // PDF/UA wants the default spelled out.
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
