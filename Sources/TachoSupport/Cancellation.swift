/// Tells blocking work that the task which awaits it has been cancelled.
package final class Cancellation: Sendable {
    private final class Slot {
        var cancellation: Cancellation?
    }

    private static let ofThread: ThreadLocal<Slot> = ThreadLocal(Slot.init)

    /// `abandon` ends the wait of work that has not begun. Whoever takes it resumes the task.
    private let state: Locked<(isCancelled: Bool, abandon: (@Sendable () -> Void)?)> = Locked((false, nil))

    /// That of the work which this thread is doing, if a task awaits it. A `Pipeline` hands it on to its threads.
    package static var current: Cancellation? {
        get { ofThread.value.cancellation }
        set { ofThread.value.cancellation = newValue }
    }

    private var isCancelled: Bool { state.withLock { $0.isCancelled } }

    /// Throws if this thread's work is no longer wanted.
    package static func check() throws(TachoError) {
        if current?.isCancelled == true { throw TachoError(.rendering, "the task was cancelled") }
    }

    /// Awaits `work` on one of the ``Workers``. If it fails after the task was cancelled, that is taken for the cause.
    package static func run<Value: Sendable>(_ work: @escaping @Sendable () throws -> Value) async throws -> Value {
        let cancellation = Cancellation()
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                cancellation.state.withLock { $0.abandon = { continuation.resume(throwing: CancellationError()) } }
                if Task.isCancelled { return cancellation.cancel() }
                Workers.add {
                    guard cancellation.state.withLock({ $0.abandon.take() }) != nil else { return }
                    current = cancellation
                    defer { current = nil }
                    let result = Result(catching: work)
                    continuation.resume(with: result.mapError { cancellation.isCancelled ? CancellationError() : $0 })
                }
            }
        } onCancel: {
            cancellation.cancel()
        }
    }

    private func cancel() {
        let abandon = state.withLock { state in
            state.isCancelled = true
            return state.abandon.take()
        }
        abandon?()
    }
}
