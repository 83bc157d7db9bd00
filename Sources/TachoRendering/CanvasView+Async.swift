// A view is not `Sendable`, so it draws itself where it is called. Only its recorded marks go to another thread.
extension CanvasView {
    /// The drawing as a file's bytes, with its warnings. It is painted on a thread of Tacho's own.
    ///
    /// - Throws: `TachoError`, or `CancellationError` soon after the task is cancelled.
    public func render(
        as format: OutputFormat, options: RenderOptions = RenderOptions(),
        isolation: isolated (any Actor)? = #isolation
    ) async throws -> Rendering {
        try await Snapshot(of: self, format: format, options: options).render(as: format, options: options)
    }

    /// Writes the drawing, on a thread of Tacho's own, and returns any warnings.
    ///
    /// - Throws: `TachoError`, or `CancellationError` soon after the task is cancelled. Neither leaves a file.
    @discardableResult
    public func save(
        to url: URL, format: OutputFormat? = nil, options: RenderOptions = RenderOptions(),
        isolation: isolated (any Actor)? = #isolation
    ) async throws -> [TachoWarning] {
        let format = try AtomicFile(url: url).format(unless: format)
        return try await Snapshot(of: self, format: format, options: options)
            .save(to: url, format: format, options: options)
    }
}

/// What a view drew for one output.
private struct Snapshot: Drawable, Sendable {
    let picture: Picture
    let title: String?
    let spokenDescription: String
    let background: Color?

    init(of view: some Drawable, format: OutputFormat, options: RenderOptions) throws(TachoError) {
        picture = try Scene(view, format: format, options: options).picture
        title = view.title
        spokenDescription = view.spokenDescription
        background = view.background
    }

    var size: CGSize { picture.size }

    func draw(in context: DrawingContext) { context.draw(picture) }
}
