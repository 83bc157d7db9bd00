/// A block of bytes whose allocation can fail with an error, where an array's would trap.
final class Memory: @unchecked Sendable {
    let start: UnsafeMutableRawPointer
    let count: Int

    init(count: Int) throws(TachoError) {
        guard let start = malloc(max(count, 1)) else {
            throw TachoError(.rendering, "there is not enough memory for \(count.grouped) bytes of pixels")
        }
        (self.start, self.count) = (start, count)
    }

    deinit { free(start) }
}

/// A block that is reused from picture to picture, because fresh pages cost more than painting them.
struct ScratchMemory {
    private var memory: Memory?

    var count: Int { memory?.count ?? 0 }

    /// At least `count` bytes, with anything in them.
    mutating func reserve(_ count: Int) throws(TachoError) -> UnsafeMutableRawPointer {
        if let memory, memory.count >= count { return memory.start }
        let larger = try Memory(count: count)
        memory = larger
        return larger.start
    }
}
