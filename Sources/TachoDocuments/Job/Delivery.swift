/// Renders documents into files. This is the one place where a strict run turns warnings into errors.
struct Delivery: Sendable {
    let format: OutputFormat
    var options: RenderOptions
    let isStrict: Bool
    /// False lays everything out, and paints and writes nothing.
    let writes: Bool
    /// Files that no output may replace, besides a document's own.
    var inputs: Set<FileIdentity> = []
    var isOneOfMany: Bool = false
    var streamsFrames: Bool = false
    var progress: Renderer.Progress?

    /// `diagnostics` as they count in this run.
    func judged(_ diagnostics: [Diagnostic]) -> [Diagnostic] { isStrict ? diagnostics.map(\.asError) : diagnostics }

    /// Lays `drawable` out once, and keeps the file unless that, or what is `known` already, fails a strict run.
    ///
    /// `path` is `-` for standard output. The outcome has a value if the file was kept. It throws if the file cannot be drawn or written.
    func deliver(_ drawable: any Drawable, from origin: Origin?, known: [Diagnostic], to path: String)
        throws(DocumentError) -> Outcome<Void>
    {
        do throws(TachoError) {
            let file = writes && !judged(known).contains(where: \.isError) ? try open(path) : nil
            let raised = try render(drawable, to: file)
            var sink = DiagnosticSink()
            sink.add(judged(known + raised.map { origin?.place($0) ?? Diagnostic($0) }))
            try Cancellation.check()
            if !sink.hasErrors { try file?.commit() }
            return Outcome(value: sink.hasErrors ? nil : (), diagnostics: sink.all)
        } catch {
            throw DocumentError(known + [origin?.place(error) ?? Diagnostic(error)])
        }
    }

    private func render(_ drawable: any Drawable, to file: AtomicFile?) throws(TachoError) -> [TachoWarning] {
        let renderer = Renderer(options: options, progress: progress)
        guard streamsFrames, let sequence = drawable as? any FrameSequence else {
            return try renderer.render(drawable, as: format, to: file)
        }
        return try renderer.renderFrames(sequence, to: file)
    }

    private func open(_ path: String) throws(TachoError) -> AtomicFile {
        guard path == "-", !isOneOfMany else {
            return AtomicFile(path: path, inputs: inputs, holdsBytes: isStrict, isOneOfMany: isOneOfMany)
        }
        let file = AtomicFile.standardOutput(holdsBytes: isStrict)
        guard format == .svg || !file.isTerminal else {
            throw TachoError(
                key: "output", "a \(format.name.uppercased()) is binary data, and standard output is a terminal",
                hint: "redirect it, or name a file")
        }
        return file
    }
}
