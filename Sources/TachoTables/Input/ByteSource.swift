/// Bytes that can be read again from any offset, without being held in memory if they are in a file.
package final class ByteSource: Sendable {
    private let bytes: [UInt8]
    private let descriptor: Int32?
    private let name: String
    let count: Int
    package let identity: FileIdentity?

    init(_ bytes: [UInt8]) { (self.bytes, descriptor, name, count, identity) = (bytes, nil, "", bytes.count, nil) }

    /// A pipe cannot be read twice, so a long one is copied to a file with no name. Reading stops past `limit`.
    init(descriptor: Int32, name: String, limit: Int?) throws(DocumentError) {
        self.name = name
        var status = stat()
        guard fstat(descriptor, &status) == 0 else { throw DocumentError(.system("read", name)) }
        identity = FileIdentity(status)
        if status.st_mode & S_IFMT == S_IFREG, status.st_size > 0, lseek(descriptor, 0, SEEK_CUR) == 0 {
            (bytes, self.descriptor, count) = ([], dup(descriptor), Int(status.st_size))
            return
        }
        var held: [UInt8] = []
        var total = 0
        var spool: Int32?
        var chunk = [UInt8](repeating: 0, count: 64 << 10)
        do throws(TachoError) {
            while total <= limit ?? .max, case let length = Foundation.read(descriptor, &chunk, chunk.count),
                length != 0
            {
                if length < 0, errno == EINTR { continue }
                guard length > 0 else { throw .system("read", name) }
                held += chunk[..<length]
                total += length
                // Nothing but zeros is no text, and may never end.
                if length > 8, chunk[..<length].allSatisfy({ $0 == 0 }) { break }
                guard held.count > 4 << 20 else { continue }
                let file = if let spool { spool } else { try Self.makeSpool() }
                spool = file
                try DescriptorSink(descriptor: file, name: "a temporary copy of \(name)").write(held)
                held.removeAll(keepingCapacity: true)
            }
            if let spool { try DescriptorSink(descriptor: spool, name: "a temporary copy of \(name)").write(held) }
        } catch {
            if let spool { close(spool) }
            throw DocumentError(error)
        }
        (bytes, self.descriptor, count) = (spool == nil ? held : [], spool, total)
    }

    deinit { if let descriptor { close(descriptor) } }

    func read(at offset: Int, count wanted: Int) throws(DocumentError) -> [UInt8] {
        let wanted = min(wanted, count - offset)
        guard wanted > 0 else { return [] }
        guard let descriptor else { return Array(bytes[offset..<offset + wanted]) }
        var chunk = [UInt8](repeating: 0, count: wanted)
        let length = pread(descriptor, &chunk, wanted, off_t(offset))
        guard length >= 0 else { throw DocumentError(.system("read", name)) }
        guard length == wanted else {
            throw DocumentError(at: Place(source: name), "the file became shorter while it was being read")
        }
        return chunk
    }

    private static func makeSpool() throws(TachoError) -> Int32 {
        var path = Array((NSTemporaryDirectory() + "/tacho-XXXXXX").utf8CString)
        let descriptor = mkstemp(&path)
        guard descriptor >= 0 else { throw .system("make a temporary file in", NSTemporaryDirectory()) }
        unlink(path)
        return descriptor
    }
}
