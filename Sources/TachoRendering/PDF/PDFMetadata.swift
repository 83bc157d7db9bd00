/// What a PDF says about itself, in its information dictionary and again as XMP.
struct PDFMetadata {
    private static let program: String = "Tacho"

    var title: String?
    let subject: String
    let language: String
    let date: Date?
    let isTagged: Bool

    /// The information dictionary.
    var information: String {
        var entries = "/Creator(\(Self.program))/Producer(\(Self.program))"
        if let title { entries += "/Title" + title.pdfString }
        if !subject.isEmpty { entries += "/Subject" + subject.pdfString }
        if let moment { entries += "/CreationDate(D:\(moment.filter { $0.isNumber })Z)" }
        return "<<\(entries)>>"
    }

    /// Returns the catalog's entries for the language and any XMP.
    func writeCatalogEntries(in file: PDFFile) throws(TachoError) -> String {
        let languageEntry = "/Lang" + language.pdfString
        guard isTagged else { return languageEntry }
        // It is not compressed, so that programs which know no PDF can find it.
        let xml = xmp
        let stream = try file.add(
            dictionary: "<</Type/Metadata/Subtype/XML/Length \(xml.count)>>", stored: xml[...], as: file.reserve())
        return languageEntry + "/Metadata \(stream)"
    }

    private var moment: String? { date?.formatted(.iso8601) }

    private var xmp: [UInt8] {
        var xml = TextBuffer()
        func addLocalized(_ element: String, _ text: String) {
            xml.add(text: "<\(element)><rdf:Alt><rdf:li xml:lang=\"x-default\">")
            xml.add(escaped: text)
            xml.add(text: "</rdf:li></rdf:Alt></\(element)>\n")
        }
        xml.add(
            """
            <?xpacket begin="\u{FEFF}" id="W5M0MpCehiHzreSzNTczkc9d"?>
            <x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
            <rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" \
            xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
            <pdfuaid:part>1</pdfuaid:part>

            """)
        xml.add(text: "<xmp:CreatorTool>\(Self.program)</xmp:CreatorTool>\n")
        if let moment { xml.add(text: "<xmp:CreateDate>\(moment)</xmp:CreateDate>\n") }
        addLocalized("dc:title", title ?? "")
        xml.add("</rdf:Description></rdf:RDF></x:xmpmeta>\n<?xpacket end=\"r\"?>")
        return xml.bytes
    }
}
