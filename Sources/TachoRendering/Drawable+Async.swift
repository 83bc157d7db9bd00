/// A finished file, with what was noticed while it was drawn.
public struct Rendering: Sendable {
    /// The file's bytes.
    public let data: Data
    /// What was drawn, but perhaps not as it was meant.
    public let warnings: [TachoWarning]
}

extension Drawable {
    /// The drawing as a file's bytes, with its warnings.
    public func rendered(as format: OutputFormat, options: RenderOptions = RenderOptions()) throws(TachoError)
        -> Rendering
    {
        try rendered(as: format, by: Renderer(options: options))
    }

    fileprivate func rendered(as format: OutputFormat, by renderer: Renderer) throws(TachoError) -> Rendering {
        let sink = MemorySink()
        let warnings = try renderer.render(self, as: format, to: sink)
        return Rendering(data: sink.data, warnings: warnings.withoutNotes)
    }
}

// `data` and `write` have no async overloads, because those would make every call from an async function need `await`.
extension Drawable where Self: Sendable {
    /// The drawing as a file's bytes, with its warnings. It is drawn on a thread of Tacho's own.
    ///
    /// - Throws: `TachoError`, or `CancellationError` soon after the task is cancelled.
    public func rendered(as format: OutputFormat, options: RenderOptions = RenderOptions()) async throws -> Rendering {
        try await Cancellation.run { try rendered(as: format, by: Renderer(options: options, cancellation: $0)) }
    }

    /// Writes the drawing as ``write(to:format:options:)`` does, on a thread of Tacho's own, and returns any warnings.
    ///
    /// - Throws: `TachoError`, or `CancellationError` soon after the task is cancelled. Neither leaves a file.
    @discardableResult
    public func save(to url: URL, format: OutputFormat? = nil, options: RenderOptions = RenderOptions()) async throws
        -> [TachoWarning]
    {
        try await Cancellation.run {
            try write(to: AtomicFile(url: url), format: format, by: Renderer(options: options, cancellation: $0))
        }
    }
}

extension Batch {
    /// Writes each drawable to its file as ``write(_:)`` does, on threads of Tacho's own.
    ///
    /// - Throws: `TachoError`, or `CancellationError` soon after the task is cancelled. Finished files stay.
    @discardableResult
    public func save<Content: Drawable & Sendable>(_ files: some Sequence<(Content, URL)> & Sendable) async throws
        -> [TachoWarning]
    {
        try await Cancellation.run { try write(files, cancellation: $0) }
    }
}

/// Tells work on another thread that the task which waits for it has been cancelled.
package final class Cancellation: Sendable {
    /// Rendering blocks, so it is kept off the threads that tasks share, and to one job for each core.
    private static let queue: OperationQueue = {
        let queue = OperationQueue()
        queue.maxConcurrentOperationCount = max(ProcessInfo.processInfo.activeProcessorCount, 2)
        return queue
    }()
    private static let stop: TachoError = TachoError(.rendering, "the task was cancelled")

    /// Ends the wait of a job that has not begun. Whoever takes it resumes the task.
    private let state: Locked<(isCancelled: Bool, abandon: (@Sendable () -> Void)?)> = Locked((false, nil))

    package func check() throws(TachoError) { if state.withLock({ $0.isCancelled }) { throw Self.stop } }

    package static func run<Value: Sendable>(_ work: @escaping @Sendable (Cancellation) throws -> Value) async throws
        -> Value
    {
        let cancellation = Cancellation()
        return try await withTaskCancellationHandler {
            try await withCheckedThrowingContinuation { continuation in
                cancellation.state.withLock { $0.abandon = { continuation.resume(throwing: CancellationError()) } }
                if Task.isCancelled { return cancellation.cancel() }
                queue.addOperation {
                    guard cancellation.state.withLock({ $0.abandon.take() }) != nil else { return }
                    let result = Result { try work(cancellation) }
                    continuation.resume(with: result.mapError { $0 as? TachoError == stop ? CancellationError() : $0 })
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
