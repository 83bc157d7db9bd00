/// Holds the packed samples of one log: the first few megabytes in memory, and the rest in a file with no name.
///
/// Where no such file can be written, they all stay in memory.
package final class Scratch: Sendable {
    enum Item: Sendable {
        case held(Slab, offset: Int)
        case filed(File, offset: Int, count: Int)

        /// Nil if its file has become unreadable.
        @inline(__always)
        func withBytes<Result>(_ body: (UnsafeRawPointer) -> Result) -> Result? {
            switch self {
            case .held(let slab, let offset): withExtendedLifetime(slab) { body(slab.start + offset) }
            case .filed(let file, let offset, let count):
                withUnsafeTemporaryAllocation(byteCount: count, alignment: 1) { buffer in
                    guard let start = buffer.baseAddress, pread(file.descriptor, start, count, off_t(offset)) == count
                    else { return nil }
                    return body(start)
                }
            }
        }
    }

    /// Memory for many items, which is freed with the last of them. What has been written to it never changes.
    final class Slab: @unchecked Sendable {
        /// That of a huge page, which the system clears in a fifth of the time that as many small ones take.
        static let largest: Int = 2 << 20

        let start: UnsafeMutableRawPointer
        let size: Int

        init(size: Int) {
            self.size = size
            start = .allocate(byteCount: size, alignment: size == Self.largest ? size : 1)
            #if os(Linux)
                if size == Self.largest { madvise(start, size, MADV_HUGEPAGE) }
            #endif
        }

        deinit { start.deallocate() }
    }

    /// It is closed, and so deleted, with the last item that lies in it.
    final class File: Sendable {
        let descriptor: Int32

        init(descriptor: Int32) { self.descriptor = descriptor }

        deinit { close(descriptor) }
    }

    private struct State {
        var heldCount: Int = 0
        var slab: Slab?
        var slabUsed: Int = 0
        var filedCount: Int = 0
        var file: File?
        var canFile: Bool = true

        /// Nil if no file can be written.
        mutating func file(_ bytes: [UInt8]) -> Item? {
            guard canFile else { return nil }
            file = file ?? (try? File(descriptor: openUnnamedFile()))
            guard let file, pwrite(file.descriptor, bytes, bytes.count, off_t(filedCount)) == bytes.count else {
                canFile = false
                return nil
            }
            defer { filedCount += bytes.count }
            return .filed(file, offset: filedCount, count: bytes.count)
        }

        /// Slabs grow with the log, so that a short one takes little.
        mutating func hold(_ bytes: [UInt8]) -> Item {
            let roomy = slab.flatMap { slabUsed + bytes.count <= $0.size ? $0 : nil }
            let slab = roomy ?? Slab(size: max(min(4 * heldCount, Slab.largest), bytes.count))
            let offset = roomy == nil ? 0 : slabUsed
            (slab.start + offset).copyMemory(from: bytes, byteCount: bytes.count)
            (self.slab, slabUsed) = (slab, offset + bytes.count)
            heldCount += bytes.count
            return .held(slab, offset: offset)
        }
    }

    private let memoryLimit: Int
    private let state: Locked<State> = Locked(State())

    package init(memoryLimit: Int = 16 << 20) { self.memoryLimit = memoryLimit }

    func store(_ bytes: [UInt8]) -> Item {
        state.withLock { state in
            (state.heldCount + bytes.count > memoryLimit ? state.file(bytes) : nil) ?? state.hold(bytes)
        }
    }
}
