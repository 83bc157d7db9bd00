/// Holds the packed samples of one log: the first few megabytes in memory, and the rest in a file with no name.
///
/// Where no such file can be written, they all stay in memory.
package final class Scratch: Sendable {
    enum Item: Sendable {
        case held([UInt8])
        case filed(File, offset: Int, count: Int)

        func load() -> [UInt8]? {
            switch self {
            case .held(let bytes): return bytes
            case .filed(let file, let offset, let count):
                let bytes = [UInt8](unsafeUninitializedCapacity: count) { buffer, filled in
                    filled = max(pread(file.descriptor, buffer.baseAddress, count, off_t(offset)), 0)
                }
                return bytes.count == count ? bytes : nil
            }
        }
    }

    /// It is closed, and so deleted, with the last item that lies in it.
    final class File: Sendable {
        let descriptor: Int32

        init(descriptor: Int32) { self.descriptor = descriptor }

        deinit { close(descriptor) }
    }

    private struct State {
        var heldCount: Int = 0
        var filedCount: Int = 0
        var file: File?
        var canFile: Bool = true
    }

    private let memoryLimit: Int
    private let state: Locked<State> = Locked(State())

    package init(memoryLimit: Int = 16 << 20) { self.memoryLimit = memoryLimit }

    func store(_ bytes: [UInt8]) -> Item {
        state.withLock { state in
            if state.heldCount + bytes.count > memoryLimit, state.canFile {
                state.file = state.file ?? (try? File(descriptor: openUnnamedFile()))
                if let file = state.file,
                    pwrite(file.descriptor, bytes, bytes.count, off_t(state.filedCount)) == bytes.count
                {
                    defer { state.filedCount += bytes.count }
                    return .filed(file, offset: state.filedCount, count: bytes.count)
                }
                state.canFile = false
            }
            state.heldCount += bytes.count
            return .held(bytes)
        }
    }
}
