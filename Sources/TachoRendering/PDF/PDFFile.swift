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

    /// A compressed stream, which any number of files can take.
    struct Stream: Sendable {
        let dictionary: String
        let bytes: [UInt8]

        /// `entries` are those of its dictionary, but for its length and filter.
        init(_ plain: [UInt8], entries: String = "", _ compression: Compression) throws(TachoError) {
            bytes = try Deflater.zlibStream(of: plain, compression)
            dictionary = "<<\(entries)/Filter/FlateDecode/Length \(bytes.count)>>"
        }
    }

    private enum Location {
        case unwritten
        case file(offset: Int)
        case bundle(Reference, index: Int)
    }

    /// Small objects are compressed together, this many at a time.
    private static let bundleCount: Int = 200
    private static let bufferBytes: Int = 256 << 10

    let compression: Compression
    private let sink: any ByteSink
    private var buffer: TextBuffer = TextBuffer()
    private var sentCount: Int = 0
    private var checksum: UInt64 = 0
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
        try add(as: reserved) { $0.add(text: value) }
    }

    /// The same for a value that `write` adds in pieces, which is quicker than joining strings.
    func add(as reserved: Reference? = nil, _ write: (inout TextBuffer) -> Void) throws(TachoError) -> Reference {
        let object = reserved ?? reserve()
        bundled.append((object, bundle.count))
        write(&bundle)
        bundle.add("\n")
        if bundled.count == Self.bundleCount { try writeBundle() }
        return object
    }

    /// `entries` are those of the stream's dictionary, but for its length and filter.
    @discardableResult
    func add(stream bytes: [UInt8], entries: String = "", as reserved: Reference? = nil) throws(TachoError) -> Reference
    {
        try add(Stream(bytes, entries: entries, compression), as: reserved)
    }

    func add(_ stream: Stream, as reserved: Reference? = nil) throws(TachoError) -> Reference {
        try add(dictionary: stream.dictionary, stored: stream.bytes[...], as: reserved ?? reserve())
    }

    /// Adds a stream whose bytes are as the file is to hold them.
    @discardableResult
    func add(dictionary: String, stored: ArraySlice<UInt8>, as object: Reference) throws(TachoError) -> Reference {
        try add(dictionary: dictionary, pieces: CollectionOfOne(stored), as: object)
    }

    /// The same for bytes that come in pieces, each of which is sent on before the next is asked for.
    func add(dictionary: String, pieces: some Sequence<ArraySlice<UInt8>>, as object: Reference) throws(TachoError)
        -> Reference
    {
        locations[object.number] = .file(offset: position)
        buffer.add(units: object.number)
        buffer.add(" 0 obj\n")
        buffer.add(text: dictionary)
        buffer.add("\nstream\n")
        for piece in pieces {
            buffer.add(bytes: piece)
            if buffer.count > Self.bufferBytes { try send() }
        }
        buffer.add("\nendstream\nendobj\n")
        return object
    }

    func finish(catalog: Reference, information: Reference) throws(TachoError) {
        try writeBundle()
        try send()
        let table = reserve()
        let start = position
        locations[table.number] = .file(offset: start)
        let identifier = "<" + String(checksum | 1 << 63, radix: 16) + ">"
        let entries =
            "/Type/XRef/W[1 5 2]/Size \(locations.count)/Root \(catalog)/Info \(information)/ID[\(identifier)\(identifier)]"
        try add(stream: tableRows, entries: entries, as: table)
        buffer.add(text: "startxref\n\(start)\n%%EOF\n")
        try send()
    }

    private var position: Int { sentCount + buffer.count }

    /// For each object, one byte for the kind of place that it has, five for the place, and two for its index there.
    private var tableRows: [UInt8] {
        let rows = locations.map { location -> UInt64 in
            switch location {
            case .unwritten: 0xFFFF
            case .file(let offset): 1 << 56 | UInt64(offset) << 16
            case .bundle(let bundle, let index): 2 << 56 | UInt64(bundle.number) << 16 | UInt64(index)
            }
        }
        return rows.map { $0.bigEndian }.withUnsafeBytes { Array($0) }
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
        let entries = "/Type/ObjStm/N \(bundled.count)/First \(contents.count)"
        try add(stream: contents.bytes + bundle.bytes, entries: entries, as: own)
        bundled.removeAll(keepingCapacity: true)
        bundle.removeAll()
    }

    private func send() throws(TachoError) {
        checksum = buffer.withUnsafeBytes { [checksum] in crc64_ecma_refl(checksum, $0.baseAddress, UInt64($0.count)) }
        sentCount += buffer.count
        try buffer.send(to: sink)
    }
}

extension TextBuffer {
    mutating func add(_ reference: PDFFile.Reference) {
        add(units: reference.number)
        add(" 0 R")
    }
}

extension Sequence<PDFFile.Reference> {
    var pdfArray: String {
        TextBuffer.string { text in
            text.add("[")
            for reference in self {
                text.add(reference)
                text.add(" ")
            }
            text.add("]")
        }
    }
}
