import CISAL

/// The numbered objects of a PDF, sent on as they are made, and the table by which a reader finds them.
///
/// It is Tacho's own because a library that edits PDFs holds them whole, and took a third of a report's time.
final class PDFFile {
    /// The number of an object, which others may refer to before it is written.
    struct Reference: Hashable, CustomStringConvertible {
        let number: Int

        var description: String { String(number) + " 0 R" }
    }

    private enum Location {
        case unwritten
        case file(offset: Int)
        case bundle(Reference, index: Int)
    }

    /// Small objects are compressed together, this many at a time.
    private static let bundleCount: Int = 200
    private static let bufferBytes: Int = 256 << 10

    private let sink: any ByteSink
    private let compression: Compression
    private var buffer: TextBuffer = TextBuffer()
    private var sentCount: Int = 0
    private var fingerprint: UInt64 = 0
    private var locations: [Location] = [.unwritten]
    private var bundled: [(object: Reference, offset: Int)] = []
    private var bundle: TextBuffer = TextBuffer()

    init(to sink: any ByteSink, compression: Compression) {
        self.sink = sink
        self.compression = compression
        // Bytes past ASCII tell programs that the file is not text.
        buffer.add("%PDF-1.5\n%äö\n")
    }

    func reserve() -> Reference {
        locations.append(.unwritten)
        return Reference(number: locations.count - 1)
    }

    /// `value` is a dictionary, array or simple value in PDF's syntax.
    @discardableResult
    func add(_ value: String, as reserved: Reference? = nil) throws(TachoError) -> Reference {
        let object = reserved ?? reserve()
        bundled.append((object, bundle.bytes.count))
        bundle.add(text: value)
        bundle.add("\n")
        if bundled.count == Self.bundleCount { try writeBundle() }
        return object
    }

    /// `entries` are those of the stream's dictionary, but for its length and filter.
    @discardableResult
    func add(stream bytes: [UInt8], entries: String = "", isCompressed: Bool = true, as reserved: Reference? = nil)
        throws(TachoError) -> Reference
    {
        let stored = isCompressed ? try Deflater.zlibStream(of: bytes, compression) : bytes
        let dictionary = "<<\(entries)\(isCompressed ? "/Filter/FlateDecode" : "")/Length \(stored.count)>>"
        return try add(dictionary: dictionary, stored: stored[...], as: reserved ?? reserve())
    }

    /// Adds a stream as another file stored it.
    @discardableResult
    func add(dictionary: String, stored: ArraySlice<UInt8>, as object: Reference) throws(TachoError) -> Reference {
        locations[object.number] = .file(offset: position)
        buffer.add(text: "\(object.number) 0 obj\n\(dictionary)\nstream\n")
        buffer.add(bytes: stored)
        buffer.add("\nendstream\nendobj\n")
        if buffer.bytes.count > Self.bufferBytes { try send() }
        return object
    }

    func finish(catalog: Reference, information: Reference) throws(TachoError) {
        try writeBundle()
        try send()
        let table = reserve()
        let start = position
        locations[table.number] = .file(offset: start)
        let identifier = "<" + String(fingerprint | 1 << 63, radix: 16) + ">"
        let entries =
            "/Type/XRef/W[1 5 2]/Size \(locations.count)/Root \(catalog)/Info \(information)/ID[\(identifier)\(identifier)]"
        try add(stream: tableRows, entries: entries, as: table)
        buffer.add(text: "startxref\n\(start)\n%%EOF\n")
        try send()
    }

    private var position: Int { sentCount + buffer.bytes.count }

    /// For each object, one byte for the kind of place that it has, five for the place, and two for its index there.
    private var tableRows: [UInt8] {
        let rows = locations.map { location -> UInt64 in
            switch location {
            case .unwritten: 0xFFFF
            case .file(let offset): 1 << 56 | UInt64(offset) << 16
            case .bundle(let bundle, let index): 2 << 56 | UInt64(bundle.number) << 16 | UInt64(index)
            }
        }
        return rows.map(\.bigEndian).withUnsafeBytes { Array($0) }
    }

    private func writeBundle() throws(TachoError) {
        guard !bundled.isEmpty else { return }
        let own = reserve()
        var contents = TextBuffer()
        for (index, (object, offset)) in bundled.enumerated() {
            locations[object.number] = .bundle(own, index: index)
            contents.add(units: object.number)
            contents.add(" ")
            contents.add(units: offset)
            contents.add(" ")
        }
        let entries = "/Type/ObjStm/N \(bundled.count)/First \(contents.bytes.count)"
        try add(stream: contents.bytes + bundle.bytes, entries: entries, as: own)
        bundled.removeAll(keepingCapacity: true)
        bundle.removeAll()
    }

    private func send() throws(TachoError) {
        fingerprint = crc64_ecma_refl(fingerprint, buffer.bytes, UInt64(buffer.bytes.count))
        try sink.write(buffer.bytes)
        sentCount += buffer.bytes.count
        buffer.removeAll()
    }
}

extension Sequence<PDFFile.Reference> {
    var pdfArray: String { "[" + map(\.description).joined(separator: " ") + "]" }
}
