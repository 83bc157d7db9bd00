import CVectors

/// A block of bytes whose allocation can fail with an error, where an array's would trap.
final class Memory: @unchecked Sendable {
    /// So many bytes past the end may be read, since pixels are compared in groups.
    private static let slack: Int = 4 * (tacho_spare_pixels + 1)

    let start: UnsafeMutableRawPointer
    let count: Int

    init(count: Int) throws(TachoError) {
        guard let start = malloc(count + Self.slack) else {
            throw TachoError(.rendering, "there is not enough memory for \(count.grouped) bytes of pixels")
        }
        (self.start, self.count) = (start, count)
    }

    deinit { free(start) }

    /// Bytes that may be changed: those of `memory`, or a copy if anything else holds it.
    static func unshared(_ memory: consuming Memory) throws(TachoError) -> Memory {
        try isKnownUniquelyReferenced(&memory) ? memory : memory.copy()
    }

    func copy() throws(TachoError) -> Memory {
        let copy = try Memory(count: count)
        copy.start.copyMemory(from: start, byteCount: count)
        return copy
    }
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
