extension Drawable {
    /// The drawing as a PNG file's bytes.
    public func png(
        width: Length? = nil, height: Length? = nil, pixelRatio: Double = 1, dpi: Double = 300, background: Color? = nil
    ) throws(TachoError) -> Data {
        try data(
            .png,
            options: RenderOptions(
                width: width, height: height, pixelRatio: pixelRatio, dpi: dpi, background: background))
    }

    /// The drawing as a PDF file's bytes.
    public func pdf(width: Length? = nil, height: Length? = nil, background: Color? = nil) throws(TachoError) -> Data {
        try data(.pdf, options: RenderOptions(width: width, height: height, background: background))
    }

    /// The drawing as SVG, for a file or to inline in a web page.
    public func svg(width: Length? = nil, height: Length? = nil, background: Color? = nil) throws(TachoError) -> String
    {
        String(
            decoding: try data(.svg, options: RenderOptions(width: width, height: height, background: background)),
            as: UTF8.self)
    }

    /// The drawing as a file's bytes. The same drawing and options always give the same bytes.
    public func data(_ format: OutputFormat, options: RenderOptions = RenderOptions()) throws(TachoError) -> Data {
        let sink = MemorySink()
        _ = try Renderer(options: options).render(self, as: format, to: sink)
        return sink.data
    }

    /// The drawing as raw pixels, for an app's own window.
    public func pixels(options: RenderOptions = RenderOptions()) throws(TachoError) -> Pixels {
        try Pixels(Scene(ready(for: .png), format: .png, options: options))
    }

    /// Writes the drawing in the format that the extension of `url` names, and returns any warnings.
    @discardableResult
    public func write(
        to url: URL, width: Length? = nil, height: Length? = nil, pixelRatio: Double = 1, dpi: Double = 300,
        background: Color? = nil
    ) throws(TachoError) -> [TachoWarning] {
        try write(
            to: url,
            options: RenderOptions(
                width: width, height: height, pixelRatio: pixelRatio, dpi: dpi, background: background))
    }

    /// Writes the drawing, and returns any warnings. Missing folders are made, and an older file is replaced
    /// atomically: after a failure it is still whole.
    @discardableResult
    public func write(to url: URL, format: OutputFormat? = nil, options: RenderOptions) throws(TachoError)
        -> [TachoWarning]
    {
        try write(to: AtomicFile(url: url), format: format, options: options)
    }

    func write(to file: AtomicFile, format: OutputFormat?, options: RenderOptions) throws(TachoError) -> [TachoWarning]
    {
        let warnings = try Renderer(options: options).render(self, as: file.format(unless: format), to: file)
        try Cancellation.check()
        try file.commit()
        return warnings.withoutNotes
    }

    /// Lays the drawing out without painting it; throws what rendering would throw, and returns its warnings.
    public func check(_ format: OutputFormat = .png, options: RenderOptions = RenderOptions()) throws(TachoError)
        -> [TachoWarning]
    {
        try Renderer(options: options).render(self, as: format, to: nil).withoutNotes
    }
}
