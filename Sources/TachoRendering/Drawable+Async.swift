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
        let sink = MemorySink()
        let warnings = try Renderer(options: options).render(self, as: format, to: sink)
        return Rendering(data: sink.data, warnings: warnings.withoutNotes)
    }
}

// `data` and `write` have no async overloads, because those would make every call from an async function need `await`.
extension Drawable where Self: Sendable {
    /// The drawing as a file's bytes, with its warnings. It is drawn on a thread of Tacho's own.
    ///
    /// - Throws: `TachoError`, or `CancellationError` soon after the task is cancelled.
    public func render(as format: OutputFormat, options: RenderOptions = RenderOptions()) async throws -> Rendering {
        try await Cancellation.run { try rendered(as: format, options: options) }
    }

    /// The same as ``render(as:options:)``. In top-level code, Swift takes this name for the call that blocks.
    @_documentation(visibility: internal)
    public func rendered(as format: OutputFormat, options: RenderOptions = RenderOptions()) async throws -> Rendering {
        try await render(as: format, options: options)
    }

    /// Writes the drawing as ``write(to:format:options:)`` does, on a thread of Tacho's own, and returns any warnings.
    ///
    /// - Throws: `TachoError`, or `CancellationError` soon after the task is cancelled. Neither leaves a file.
    @discardableResult
    public func save(to url: URL, format: OutputFormat? = nil, options: RenderOptions = RenderOptions()) async throws
        -> [TachoWarning]
    {
        try await Cancellation.run { try write(to: url, format: format, options: options) }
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
        try await Cancellation.run { try write(files) }
    }
}
