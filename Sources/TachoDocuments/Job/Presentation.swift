/// What is made of a document before it is rendered: itself, a filmstrip, an animation or a replay.
public struct Presentation: Sendable {
    private enum Kind: Sendable {
        case still
        case animation(values: [String], duration: Double?, easing: Easing)
        case filmstrip(frames: Int, layout: Filmstrip.Layout)
        case replay(duration: Double?)
    }

    private let kind: Kind
    private var framesPerSecond: Double = 30

    /// The document as it is.
    public static let still: Presentation = Presentation(kind: .still)

    /// An instrument that goes through `values`: numbers as a document has them, or the names of a knob's steps.
    ///
    /// Without a `duration`, each move takes a second.
    public static func animation(
        through values: [String], duration: Double? = nil, easing: Easing = .easeInOut, framesPerSecond: Double = 30
    ) -> Presentation {
        Presentation(
            kind: .animation(values: values, duration: duration, easing: easing), framesPerSecond: framesPerSecond)
    }

    /// An instrument at evenly spaced positions. The size of the output is that of one frame.
    public static func filmstrip(frames: Int, layout: Filmstrip.Layout = .vertical) -> Presentation {
        Presentation(kind: .filmstrip(frames: frames, layout: layout))
    }

    /// A log played in time: in real time, or squeezed into `duration`.
    public static func replay(duration: Double? = nil, framesPerSecond: Double = 30) -> Presentation {
        Presentation(kind: .replay(duration: duration), framesPerSecond: framesPerSecond)
    }

    var isReplay: Bool { if case .replay = kind { true } else { false } }
    var isTimed: Bool { if case .filmstrip = kind { false } else { hasFrames } }
    var hasFrames: Bool { key != nil }

    /// The key that messages about it go under.
    private var key: String? {
        switch kind {
        case .still: nil
        case .animation: "animate"
        case .filmstrip: "filmstrip"
        case .replay: "replay"
        }
    }

    /// What is drawn for `document`. It may change `options`, and add `notes`.
    func drawable(
        for document: Document, format: OutputFormat, options: inout RenderOptions, notes: inout [TachoWarning]
    )
        throws(TachoError) -> any Drawable
    {
        guard case .instrument(let gauge, let layout) = document.content else {
            if case .replay(let duration) = kind, let dashboard = document.dashboard {
                return try Replay(dashboard, duration: duration, framesPerSecond: framesPerSecond)
            }
            guard !hasFrames else {
                let hint: Message = "for a table, write a file per row, like \(setting: .output, "'out/{row}.png'")"
                var error = TachoError(key: key, "it needs a single instrument, not a dashboard")
                error.problem.hint = hint
                throw error
            }
            if format == .pdf, options.width != nil {
                let message: Message = "it does not apply to a dashboard's pages"
                notes.append(TachoWarning(Problem(.note, path: [.key("size")], message, hint: "use \(setting: .page)")))
            }
            return document.drawable
        }
        guard !hasFrames || layout.page == nil else { throw TachoError(key: key, "it cannot go with a page") }
        switch kind {
        case .still: return still(gauge, layout: layout, options: &options)
        case .filmstrip(let frames, let layout): return Filmstrip(gauge.source, frames: frames, layout: layout)
        case .replay(let duration):
            return try Replay(gauge.source, duration: duration, framesPerSecond: framesPerSecond)
        case .animation(let texts, let duration, let easing):
            let values = try Self.values(texts, of: gauge.source)
            let motion = Motion(values: values, duration: duration ?? Double(values.count - 1), easing: easing)
            var animation = try GaugeAnimation(gauge.source, motion: motion)
            animation.framesPerSecond = framesPerSecond
            let count = try animation.frames(limit: options.limits.frames).count
            notes += [animation.skippedValuesNote(frameCount: count)].compactMap { $0 }
            return animation
        }
    }

    private func still(_ gauge: ResolvedGauge, layout: Dashboard, options: inout RenderOptions) -> any Drawable {
        guard let paper = layout.page else { return layout.tiles.isEmpty ? gauge : layout.framing(gauge) }
        // The size is then the instrument's on the paper, and not the picture's.
        let page = layout.page(of: gauge, on: paper, width: options.width, height: options.height)
        options.width = nil
        options.height = nil
        return page
    }

    /// Each text as the gauge would read it for its value.
    private static func values(_ texts: [String], of gauge: Gauge) throws(TachoError) -> [Double] {
        let reader = Reader(folder: nil)
        reader.numbers = NumberContext(
            format: gauge.numberFormat, secondsPerUnit: DurationWriter.seconds(in: gauge.unit))
        let values = texts.compactMap { text in
            var frame = gauge
            frame.value = nil
            InstrumentKeys.readValue(of: &frame, from: Node(.text(text.trimmed), at: Place(source: "")), with: reader)
            return frame.value.map(gauge.convert)
        }
        if let fault = reader.diagnostics.first {
            throw TachoError(Problem(.error, path: [.key("animate")], fault.problem.message, hint: fault.problem.hint))
        }
        guard values.count == texts.count, values.count >= 2 else {
            throw TachoError(
                key: "animate", "expected two or more values, not \(texts.joined(separator: ",").quoted)",
                hint: "write them like 0,33,66,0")
        }
        return values
    }
}
