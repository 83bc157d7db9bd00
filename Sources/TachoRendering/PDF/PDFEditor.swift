import CZlib

/// A PDF that libqpdf has open. Only what the root leads to is written out again.
final class PDFEditor {
    /// A dictionary, array, stream or simple value in the file.
    final class Object {
        fileprivate let editor: PDFEditor
        fileprivate let handle: QPDF.Object

        fileprivate init(_ handle: QPDF.Object, in editor: PDFEditor) {
            self.handle = handle
            self.editor = editor
        }

        deinit { qpdf.release(file, handle) }

        private var qpdf: QPDF { editor.qpdf }
        private var file: QPDF.File { editor.file }

        /// The dictionary of a stream.
        var dictionary: Object { Object(qpdf.streamDictionary(file, handle), in: editor) }

        var isStream: Bool { qpdf.isStream(file, handle) != 0 }

        func isName(_ name: String) -> Bool { qpdf.isName(file, handle, name) != 0 }
        func isFont(_ subtype: String) -> Bool { qpdf.isDictionary(file, handle, "/Font", subtype) != 0 }

        subscript(key: String) -> Object { Object(qpdf.value(file, handle, key), in: editor) }
        subscript(index: Int) -> Object { Object(qpdf.item(file, handle, Int32(index)), in: editor) }

        func set(_ key: String, _ value: Object) { qpdf.set(file, handle, key, value.handle) }
        /// `text` is a value in PDF's syntax, with no references in it.
        func set(_ key: String, _ text: String) { set(key, editor.parse(text)) }
        func remove(_ key: String) { qpdf.remove(file, handle, key) }
        func append(_ item: Object) { qpdf.append(file, handle, item.handle) }

        /// The dictionary under `key`, which is made if there is none.
        func entry(_ key: String) -> Object {
            if qpdf.has(file, handle, key) == 0 { set(key, "<< >>") }
            return self[key]
        }

        /// The drawing commands of a page.
        func content() -> Data {
            var start: UnsafeMutablePointer<UInt8>?
            var count = 0
            _ = qpdf.pageContent(file, handle, &start, &count)
            return start.map { Data(bytesNoCopy: $0, count: count, deallocator: .free) } ?? Data()
        }

        /// Compresses at once, so that a long report is never held uncompressed.
        func setStream(_ bytes: [UInt8], compressed: Bool = true) throws(TachoError) {
            var stored = bytes
            if compressed {
                var count = compressBound(uLong(bytes.count))
                stored = [UInt8](repeating: 0, count: Int(count))
                guard compress(&stored, &count, bytes, uLong(bytes.count)) == Z_OK else {
                    throw TachoError(.rendering, "a page could not be compressed")
                }
                stored.removeLast(stored.count - Int(count))
            }
            let filter = editor.parse(compressed ? "/FlateDecode" : "null")
            let parameters = editor.parse("null")
            withExtendedLifetime((filter, parameters)) {
                qpdf.replaceStream(file, handle, stored, stored.count, filter.handle, parameters.handle)
            }
        }
    }

    private static let generateObjectStreams: Int32 = 2
    private static let decodeNothing: Int32 = 0

    private let qpdf: QPDF
    private var file: QPDF.File
    /// libqpdf reads its input as it goes.
    private let source: Spool
    private var memory: Memory?

    init(reading source: Spool) throws(TachoError) {
        qpdf = try QPDF.shared.get()
        self.source = source
        file = qpdf.create()
        qpdf.silenceErrors(file)
        // Cairo 1.16 repeats a key for an image that a page shows twice. libqpdf warns of it, and keeps one.
        qpdf.suppressWarnings(file, 1)
        if source.isOnDisk {
            _ = qpdf.readFile(file, try source.path(), nil)
        } else {
            let copy = try Memory(count: source.held.count)
            copy.start.copyMemory(from: source.held, byteCount: copy.count)
            memory = copy
            _ = qpdf.readMemory(file, "the drawn pages", copy.start, UInt64(copy.count), nil)
        }
        try check()
    }

    deinit { qpdf.destroy(&file) }

    var trailer: Object { Object(qpdf.trailer(file), in: self) }

    /// `text` is a value in PDF's syntax, with no references in it.
    func parse(_ text: String) -> Object { Object(qpdf.parse(file, text), in: self) }

    /// Like `parse`, for a value that others will refer to.
    func add(_ text: String) -> Object {
        withExtendedLifetime(parse(text)) { Object(qpdf.makeIndirect(file, $0.handle), in: self) }
    }

    /// The objects that were read, from `first` on.
    func objects(from first: Object? = nil) -> some Sequence<Object> {
        let end = withExtendedLifetime(trailer["/Size"]) { qpdf.integer(file, $0.handle) }
        let start = first.map { qpdf.number(file, $0.handle) } ?? 1
        return stride(from: start, to: end, by: 1).lazy.map { [self] in Object(qpdf.object(file, $0, 0), in: self) }
    }

    func addStream() -> Object { Object(qpdf.newStream(file), in: self) }

    func write(to sink: any ByteSink) throws(TachoError) {
        try check()
        let output = source.isOnDisk ? Spool() : nil
        if let output { _ = qpdf.beginFile(file, try output.path()) } else { _ = qpdf.beginMemory(file) }
        try check()
        qpdf.setObjectStreams(file, Self.generateObjectStreams)
        qpdf.setDecodeLevel(file, Self.decodeNothing)
        qpdf.setDeterministicID(file, 1)
        _ = qpdf.write(file)
        try check()
        if let output { return try output.send(to: sink) }
        try sink.write(UnsafeRawBufferPointer(start: qpdf.buffer(file), count: qpdf.bufferLength(file)))
    }

    private func check() throws(TachoError) {
        guard qpdf.hasError(file) != 0 else { return }
        let reason = qpdf.errorText(file, qpdf.error(file)).map { String(cString: $0) } ?? "no reason is given"
        throw TachoError(.rendering, "libqpdf failed: \(reason)")
    }
}

extension String {
    /// The text as a string in PDF's syntax.
    var pdfString: String {
        let plain = withoutControls
        guard plain.utf8.contains(where: { $0 > 126 || $0 == 0x28 || $0 == 0x29 || $0 == 0x5C }) else {
            return "(\(plain))"
        }
        let digits = Array("0123456789ABCDEF".utf8)
        var hex = Array("<FEFF".utf8)
        for unit in plain.utf16 {
            for shift in stride(from: 12, through: 0, by: -4) { hex.append(digits[Int(unit >> shift & 15)]) }
        }
        return String(decoding: hex, as: UTF8.self) + ">"
    }
}
