/// Bytes that are kept to be sent on later: in memory while they are few, then in a file with no name.
final class HeldBytes: ByteSink {
    private static let memoryLimit: Int = 16 << 20
    private static let blockBytes: Int = 1 << 20
    private static let name: String = "a temporary file"

    /// The bytes that are not on disk, which come last.
    private var recent: [UInt8] = []
    private(set) var count: Int = 0
    private var overflow: Int32 = -1

    deinit { if overflow >= 0 { close(overflow) } }

    func write(_ bytes: UnsafeRawBufferPointer) throws(TachoError) {
        recent += bytes
        count += bytes.count
        if recent.count > Self.memoryLimit { try moveToDisk() }
    }

    func read(_ range: Range<Int>) throws(TachoError) -> [UInt8] {
        let diskCount = count - recent.count
        let onDisk = range.clamped(to: 0..<diskCount)
        var bytes = [UInt8](repeating: 0, count: onDisk.count)
        guard onDisk.isEmpty || pread(overflow, &bytes, bytes.count, off_t(onDisk.lowerBound)) == onDisk.count else {
            throw .system("read", Self.name)
        }
        let inMemory = range.clamped(to: diskCount..<count)
        bytes += recent[(inMemory.lowerBound - diskCount)..<(inMemory.upperBound - diskCount)]
        return bytes
    }

    private func moveToDisk() throws(TachoError) {
        if overflow < 0 { overflow = try openUnnamedFile() }
        try DescriptorSink(descriptor: overflow, name: Self.name).write(recent)
        recent.removeAll(keepingCapacity: true)
    }

    func send(to sink: any ByteSink) throws(TachoError) {
        for start in stride(from: 0, to: count, by: Self.blockBytes) {
            try sink.write(read(start..<start + Self.blockBytes))
        }
    }
}
