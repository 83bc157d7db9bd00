// A file's name is bytes, which need not be UTF-8. In a string, each byte that is not stands as one of the last 128
// private-use characters, so that the name can be given back to the system as it came.

extension String {
    private static let escapedBytes: ClosedRange<UInt32> = 0x10FF80...0x10FFFF
    private static let escapeOffset: UInt32 = 0x10FF00

    /// A name or argument from the system, from which ``systemPath`` gives the same bytes back.
    package init(systemPath path: UnsafePointer<CChar>) {
        if let valid = String(validatingCString: path) {
            self = valid
            return
        }
        var rest = UnsafeRawBufferPointer(start: path, count: strlen(path))[...]
        self = ""
        while let first = rest.first {
            var bytes = rest.makeIterator()
            var decoder = UTF8()
            if case .scalarValue(let scalar) = decoder.decode(&bytes) {
                unicodeScalars.append(scalar)
                rest = rest.dropFirst(UTF8.width(scalar))
            } else {
                unicodeScalars.append(Unicode.Scalar(Self.escapeOffset + UInt32(first)) ?? "?")
                rest = rest.dropFirst()
            }
        }
    }

    /// The C string to hand to `open`, `stat` and their like.
    package var systemPath: [CChar] {
        guard utf8.contains(0xF4) else { return Array(utf8CString) }
        let bytes = unicodeScalars.flatMap { scalar in
            Self.escapedBytes.contains(scalar.value) ? [UInt8(scalar.value - Self.escapeOffset)] : Array(scalar.utf8)
        }
        return bytes.map(CChar.init(truncatingIfNeeded:)) + [0]
    }

    /// A path up to and with its last slash; empty for a bare name.
    package var folderPart: String {
        utf8.lastIndex(of: 0x2F).map { String(decoding: utf8[...$0], as: UTF8.self) } ?? ""
    }
}

extension URL {
    /// The path with its `..` left for the system, which follows links first. `path` cancels them as text.
    package var unresolvedPath: String {
        guard let baseURL, !relativePath.hasPrefix("/") else { return relativePath }
        let base = baseURL.unresolvedPath
        return (baseURL.hasDirectoryPath ? base + "/" : base.folderPart) + relativePath
    }
}
