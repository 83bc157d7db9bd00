/// Bytes that are kept to be sent on later: in memory while they are few, then in a file with no name.
final class Spool: ByteSink {
    private static let memoryLimit: Int = 16 << 20
    private static let name: String = "a temporary file"

    /// The bytes that are not on disk, which come last.
    private(set) var held: [UInt8] = []
    private var overflow: Int32 = -1

    deinit { if overflow >= 0 { close(overflow) } }

    var isOnDisk: Bool { overflow >= 0 }

    func write(_ bytes: UnsafeRawBufferPointer) throws(TachoError) {
        held += bytes
        if held.count > Self.memoryLimit { try moveToDisk() }
    }

    /// A name by which a library can read all the bytes, or write them.
    func path() throws(TachoError) -> String {
        try moveToDisk()
        return "/dev/fd/\(overflow)"
    }

    private func moveToDisk() throws(TachoError) {
        if overflow < 0 {
            var template = (FileManager.default.temporaryDirectory.path + "/tacho-XXXXXX").systemPath
            overflow = mkstemp(&template)
            guard overflow >= 0 else { throw .system("make", Self.name) }
            unlink(template)
        }
        try DescriptorSink(descriptor: overflow, name: Self.name).write(held)
        held.removeAll(keepingCapacity: true)
    }

    func send(to sink: any ByteSink) throws(TachoError) {
        var offset: off_t = 0
        while overflow >= 0 {
            var block = [UInt8](repeating: 0, count: 1 << 20)
            let count = pread(overflow, &block, block.count, offset)
            guard count >= 0 else { throw .system("read", Self.name) }
            if count == 0 { break }
            block.removeLast(block.count - count)
            try sink.write(block)
            offset += off_t(count)
        }
        try sink.write(held)
    }
}
