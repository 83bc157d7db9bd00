/// Threads for work that blocks, one for each core at most. Each ends when no work waits.
///
/// On Linux, Dispatch and `OperationQueue` share their threads with Swift's tasks, which such work would starve.
enum Workers {
    private typealias Work = @Sendable () -> Void

    private static let limit: Int = max(ProcessInfo.processInfo.activeProcessorCount, 2)
    /// What a main thread has, since deeply nested documents and pictures are walked recursively.
    private static let stackBytes: Int = 8 << 20
    private static let state: Locked<(waiting: ArraySlice<Work>, threads: Int)> = Locked(([], 0))

    static func add(_ work: @escaping @Sendable () -> Void) {
        let needsThread = state.withLock { state in
            state.waiting.append(work)
            guard state.threads < limit else { return false }
            state.threads += 1
            return true
        }
        guard needsThread else { return }
        let thread = Thread { while let work = next() { work() } }
        thread.stackSize = stackBytes
        thread.start()
    }

    /// Nil ends the thread that asked.
    private static func next() -> Work? {
        state.withLock { state in
            if let work = state.waiting.popFirst() { return work }
            state.waiting = []
            state.threads -= 1
            return nil
        }
    }
}
