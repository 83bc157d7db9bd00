import TachoDocuments

/// Where a picture goes, and in what size and format.
struct Output {
    /// Nil when nothing is to be written.
    let name: String?
    let format: OutputFormat
    var options: RenderOptions
    let isStrict: Bool
    private let console: Console

    init(_ arguments: Arguments, console: Console) throws(DocumentError) {
        (name, isStrict, self.console) = (arguments[.output], arguments.has(.strict), console)
        let given = try arguments.choice(.format, OutputFormat.init(name:))
        let named = name.flatMap { try? OutputFormat(forPath: $0) }
        if let name, given == nil, named == nil {
            let hint =
                name == "-" ? "add --format png, pdf or svg" : "end the name in .png, .pdf or .svg, or add --format"
            throw .usage(
                "cannot tell the format of \(name == "-" ? "standard output" : name.quoted)", hint: hint, flag: .output)
        }
        if let given, let named, given != named {
            throw .usage("\(given.name) does not match the output's name, which ends in .\(named.name)", flag: .format)
        }
        format = given ?? named ?? .pdf
        let size = try arguments.value(.size) { try SizeParser.size($0) }
        options = RenderOptions(
            width: size?.width, height: size?.height, pixelRatio: try arguments.number(.pixelRatio) ?? 1,
            dpi: try arguments.number(.dpi) ?? 300,
            background: try arguments.value(.background) { try ColorParser.read($0) },
            compression: try arguments.choice(.compression) { ["fast": .fast, "smallest": .smallest][$0] } ?? .fast,
            jobs: try arguments.count(.jobs, from: 1))
    }

    var placeholders: [String] { Placeholders(name ?? "").names }

    /// Lays `drawable` out, and returns the warnings that are not `known` already.
    func check(_ drawable: any Drawable, known: [Diagnostic]) throws(DocumentError) -> [Diagnostic] {
        do {
            if placeholders.contains("frame"), let animation = drawable as? GaugeAnimation {
                _ = try animation.frames(limit: options.limits.frames)
                return Self.diagnostics(try animation.frame(at: 0).check(format, options: options), known: known)
            }
            return Self.diagnostics(
                try drawable.check(name == nil && drawable is GaugeAnimation ? .png : format, options: options),
                known: known)
        } catch { throw DocumentError(error) }
    }

    /// Reports `known` warnings and any new ones. Under `--strict` they are errors, and nothing is written.
    func write(_ drawable: any Drawable, inputs: Set<FileIdentity>, known: [Diagnostic]) throws(DocumentError) {
        guard let name else { return }
        if isStrict, case let warnings = known + (try check(drawable, known: known)), !warnings.isEmpty {
            throw DocumentError(warnings.map(\.asError))
        }
        guard name != "-" || format == .svg || isatty(STDOUT_FILENO) == 0 else {
            throw .usage(
                "a \(format.name.uppercased()) is binary data, and standard output is a terminal",
                hint: "redirect it, or name a file", flag: .output)
        }
        let pattern = Placeholders(name)
        if let stray = placeholders.first(where: { $0 != "frame" || !(drawable is GaugeAnimation) }) {
            throw .usage(
                "{\(stray)} needs \(stray == "frame" ? "--animate" : "a table")",
                hint: drawable is GaugeAnimation
                    ? "write {frame} for a frame's number, which has four digits"
                    : "write {{ and }} for braces that are part of the name", flag: .output)
        }
        console.report(known)
        if format == .pdf, options.width != nil, drawable is any Paginated {
            console.report([
                Diagnostic(isError: false, at: nil, "--size does not apply to a dashboard's pages", hint: "use --page")
            ])
        }
        do throws(TachoError) {
            let warnings: [TachoWarning]
            if !placeholders.isEmpty, let animation = drawable as? GaugeAnimation {
                warnings = try writeFrames(of: animation, pattern: pattern, inputs: inputs)
            } else {
                let file = name == "-" ? nil : AtomicFile(path: pattern.filled { _ in "" }, inputs: inputs)
                let renderer = Renderer(options: options) { [console] done, total in
                    console.progress("Drawing: \(done * 100 / total)%")
                }
                warnings = try renderer.render(
                    drawable, as: format, to: file ?? DescriptorSink(descriptor: STDOUT_FILENO, name: "standard output")
                )
                try file?.commit()
            }
            console.report(Self.diagnostics(warnings, known: known))
        } catch { throw DocumentError(error) }
    }

    private func writeFrames(of animation: GaugeAnimation, pattern: Placeholders, inputs: Set<FileIdentity>)
        throws(TachoError) -> [TachoWarning]
    {
        let frames = try animation.frames(limit: options.limits.frames)
        func path(_ frame: Int) -> String {
            pattern.filled { _ in String(String(100_000 + frame).suffix(frame < 10_000 ? 4 : 5)) }
        }
        var warnings: [TachoWarning] = []
        if FileIdentity(path: path(frames.count)) != nil {
            warnings.append(
                TachoWarning(
                    "\(path(frames.count).withoutControls) is left from a longer animation, and would be played after this one",
                    hint: "remove the old frames, or write to a new folder"))
        }
        try Batch(options: options).run(over: frames.enumerated()) { frame, options throws(TachoError) in
            let file = AtomicFile(path: path(frame.offset), inputs: inputs)
            let warnings = try Renderer(options: options).render(frame.element, as: format, to: file)
            try file.commit()
            return warnings
        } finish: { frame, new in
            warnings.merge(new)
            console.progress("Frame \(frame.offset + 1) of \(frames.count)")
        }
        return warnings
    }

    private static func diagnostics(_ warnings: [TachoWarning], known: [Diagnostic]) -> [Diagnostic] {
        let said = Set(known.map(\.message))
        return warnings.filter { !said.contains($0.message) }.map { Diagnostic($0) }
    }
}
