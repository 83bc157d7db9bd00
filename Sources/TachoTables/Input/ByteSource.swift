/// Bytes that can be read again from any offset, without being held in memory if they are in a file.
package final class ByteSource: Sendable {
    static let chunkSize: Int = 64 << 10

    /// A file's start is read again and again, for its format, delimiter, header and first rows, so this much is held.
    static let heldSize: Int = 256 << 10

    /// All of them, or with a descriptor, the first.
    private let bytes: [UInt8]
    private let descriptor: Int32?
    private let name: String
    let count: Int
    package let identity: FileIdentity?
    /// The bytes that are taken for UTF-8, and have yet to be seen to be so.
    let unchecked: Locked<Range<Int>> = Locked(0..<0)

    init(_ bytes: [UInt8], identity: FileIdentity? = nil) {
        self.bytes = bytes
        self.identity = identity
        descriptor = nil
        name = ""
        count = bytes.count
    }

    /// Takes over `descriptor`, and closes it.
    init(owning descriptor: Int32, count: Int, name: String, identity: FileIdentity?, start: [UInt8] = []) {
        self.descriptor = descriptor
        self.count = count
        self.name = name
        self.identity = identity
        bytes = start
    }

    deinit { if let descriptor { close(descriptor) } }

    /// A pipe cannot be read twice, so it is copied. Reading stops past `limit`.
    static func reading(_ descriptor: Int32, name: String, limit: Int?) throws(DocumentError) -> ByteSource {
        var status = stat()
        guard fstat(descriptor, &status) == 0 else { throw DocumentError(.system("read", name)) }
        let identity = FileIdentity(status)
        if status.st_mode & S_IFMT == S_IFREG, status.st_size > 0, lseek(descriptor, 0, SEEK_CUR) == 0 {
            let count = Int(status.st_size)
            let start = try read(descriptor, at: 0, count: min(count, heldSize), name: name)
            return ByteSource(owning: dup(descriptor), count: count, name: name, identity: identity, start: start)
        }
        let spool = Spool(name: name)
        var chunk = [UInt8](repeating: 0, count: chunkSize)
        while spool.count <= limit ?? .max, case let length = try fill(&chunk, from: descriptor, name: name), length > 0
        {
            try spool.write(chunk[..<length])
            // Nothing but zeros is no text, and may never end.
            if spool.count == length, length > 8, chunk[..<length].allSatisfy({ $0 == 0 }) { break }
        }
        return try spool.finish(identity: identity)
    }

    private static func fill(_ chunk: inout [UInt8], from descriptor: Int32, name: String) throws(DocumentError) -> Int
    {
        while true {
            let length = Foundation.read(descriptor, &chunk, chunk.count)
            if length >= 0 { return length }
            if errno == EAGAIN {
                var request = pollfd(fd: descriptor, events: Int16(POLLIN), revents: 0)
                poll(&request, 1, -1)
            } else if errno != EINTR {
                throw DocumentError(.system("read", name))
            }
        }
    }

    func read(at offset: Int, count wanted: Int) throws(DocumentError) -> [UInt8] {
        // Every way of reading a table comes here for each chunk, so this is where a long read can be stopped.
        do { try Cancellation.check() } catch { throw DocumentError(error) }
        let wanted = min(wanted, count - offset)
        guard wanted > 0 else { return [] }
        guard let descriptor, offset + wanted > bytes.count else { return Array(bytes[offset..<offset + wanted]) }
        return try Self.read(descriptor, at: offset, count: wanted, name: name)
    }

    private static func read(_ descriptor: Int32, at offset: Int, count wanted: Int, name: String) throws(DocumentError)
        -> [UInt8]
    {
        var length = 0
        let chunk = [UInt8](unsafeUninitializedCapacity: wanted) { buffer, filled in
            length = pread(descriptor, buffer.baseAddress, wanted, off_t(offset))
            filled = max(length, 0)
        }
        guard length >= 0 else { throw DocumentError(.system("read", name)) }
        guard length == wanted else {
            throw DocumentError(at: Place(source: name), "the file became shorter while it was being read")
        }
        return chunk
    }
}

/// Gathers bytes for a ``ByteSource``: in memory while they are few, and then in a file with no name.
final class Spool {
    private static let memoryLimit: Int = 4 << 20

    private let name: String
    private var held: [UInt8] = []
    private var descriptor: Int32?
    private(set) var count: Int = 0

    init(name: String) { self.name = "a temporary copy of \(name)" }

    deinit { if let descriptor { close(descriptor) } }

    func write(_ bytes: some Collection<UInt8>) throws(DocumentError) {
        held += bytes
        count += bytes.count
        if held.count > Self.memoryLimit { try flush() }
    }

    func finish(identity: FileIdentity? = nil) throws(DocumentError) -> ByteSource {
        guard let file = descriptor else { return ByteSource(held, identity: identity) }
        try flush()
        descriptor = nil
        return ByteSource(owning: file, count: count, name: name, identity: identity)
    }

    private func flush() throws(DocumentError) {
        do throws(TachoError) {
            let file = if let descriptor { descriptor } else { try openUnnamedFile() }
            descriptor = file
            try DescriptorSink(descriptor: file, name: name).write(held)
        } catch {
            throw DocumentError(error)
        }
        held.removeAll(keepingCapacity: true)
    }

}
