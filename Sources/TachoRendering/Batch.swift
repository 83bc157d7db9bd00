/// Renders many drawables on all cores.
///
/// The drawables are taken as they are needed, so a lazy sequence of any length runs in bounded memory. Pictures that
/// share a face paint and compress it once, here as with single calls.
///
/// ```swift
/// let files = (1...20).lazy.map { (Gauge(value: Double($0)), URL(fileURLWithPath: "out/\($0).png")) }
/// try Batch(options: RenderOptions(width: 512)).write(files)
/// ```
public struct Batch: Sendable {
    /// The size and finish of every picture, and the number of threads.
    public var options: RenderOptions

    /// Creates a batch.
    public init(options: RenderOptions = RenderOptions()) { self.options = options }

    /// The files' bytes, in the order of `drawables`.
    public func data<Content: Drawable & Sendable>(_ format: OutputFormat, of drawables: some Sequence<Content>)
        throws(TachoError) -> [Data]
    {
        var files: [Data] = []
        try run(over: drawables) { drawable, options throws(TachoError) in
            try drawable.data(format, options: options)
        } finish: { _, data in
            files.append(data)
        }
        return files
    }

    /// Writes each drawable to its file, and returns the warnings. It stops at the first failure.
    @discardableResult
    public func write<Content: Drawable & Sendable>(_ files: some Sequence<(Content, URL)>) throws(TachoError)
        -> [TachoWarning]
    {
        var warnings = WarningSink()
        try run(over: files) { file, options throws(TachoError) in
            try file.0.write(
                to: AtomicFile(url: file.1, isOneOfMany: true), format: nil, options: options)
        } finish: { _, new in
            warnings.add(new)
        }
        return warnings.warnings
    }

    /// Each item gets one thread, through the options that `work` is handed.
    package func run<Items: Sequence, Output>(
        over items: Items, work: (Items.Element, RenderOptions) throws(TachoError) -> Output,
        finish: (Items.Element, Output) throws(TachoError) -> Void
    ) throws(TachoError) {
        var single = options
        single.jobs = 1
        let options = single
        try Pipeline.run(
            over: items, threads: self.options.threadCount, window: 32,
            work: { item throws(TachoError) in try work(item, options) }, finish: finish)
    }
}
