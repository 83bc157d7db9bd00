import TachoDocuments

/// What is made of a document before it is rendered: a page, a filmstrip, an animation, or the document as it is.
struct Presentation: Sendable {
    private let motion: Motion?
    private let framesPerSecond: Double
    private let strip: (frames: Int, layout: Filmstrip.Layout)?
    private let size: (width: Length, height: Length?)?
    private let background: Color?
    /// Whether a single instrument goes on paper, so that `--size` is its size there and not the picture's.
    let placesOnPaper: Bool

    init(_ arguments: Arguments, options: RenderOptions) throws(DocumentError) {
        let needs: [(Option, Option)] = [
            (.duration, .animate), (.fps, .animate), (.easing, .animate), (.strip, .filmstrip),
        ]
        if let (flag, other) = needs.first(where: { arguments.has($0) && !arguments.has($1) }) {
            throw .usage("it needs \(other.spelling)", flag: flag)
        }
        guard !arguments.has(.animate) || !arguments.has(.filmstrip) else {
            throw .usage("it cannot go with --animate", flag: .filmstrip)
        }
        let values = try arguments.value(.animate) { text in
            let parts = text.split(separator: ",", omittingEmptySubsequences: false)
            let numbers = parts.compactMap { Double($0.trimmed) }.filter(\.isFinite)
            guard numbers.count == parts.count, parts.count >= 2 else {
                throw TachoError("expected two or more numbers, not \(text.quoted)", hint: "write them like 0,33,66,0")
            }
            return numbers
        }
        let easing = try arguments.choice(.easing) { name in
            Easing.all.first { $0.name.lowercased() == name.filter(\.isLetter) }
        }
        let duration = try arguments.number(.duration)
        motion = values.map {
            Motion(values: $0, duration: duration ?? Double($0.count - 1), easing: easing ?? .easeInOut)
        }
        framesPerSecond = try arguments.number(.fps) ?? 30
        let layout = try arguments.choice(.strip, Filmstrip.Layout.init) ?? .vertical
        strip = try arguments.count(.filmstrip, from: 2).map { ($0, layout) }
        (size, background) = (options.width.map { ($0, options.height) }, options.background)
        placesOnPaper = arguments.flags.contains {
            $0.option.key?.hasPrefix("page") == true || ($0.option == .set && $0.value.lowercased().hasPrefix("page"))
        }
        guard !placesOnPaper || (motion == nil && strip == nil) else {
            throw .usage("it cannot go with --page", flag: motion == nil ? .filmstrip : .animate)
        }
    }

    func warnings(for document: Document) -> [Diagnostic] {
        []
    }

    /// A face that is laid out in millimetres is no longer true if a tile or `--size` scales it on paper.
    private func scalingWarnings(for document: Document) -> [Diagnostic] {
        if document.dashboard?.tiles.contains(where: {
            $0.gauge.map { $0.faceOnly && $0.unitLength.isPhysical } == true
        }) == true {
            return [
                Diagnostic(
                    isError: false, at: nil, "a face is scaled to its tile, so its millimetres are not true",
                    hint: "write a file for each face, like -o 'out/{row}.pdf'")
            ]
        }
        guard let gauge = document.instrument, gauge.unitLength.isPhysical, let size,
            size.width.isPhysical || placesOnPaper
        else { return [] }
        let natural = gauge.unitLength * gauge.size.width
        let scale = min(
            size.width.points / natural.points,
            size.height.map { $0.points / (gauge.unitLength * gauge.size.height).points } ?? .infinity)
        guard abs(scale - 1) > 0.001 else { return [] }
        let message =
            "the face is drawn at \((scale * 100).rounded().typed)% of its size, so its millimetres are not true"
        return [
            Diagnostic(isError: false, at: nil, message, hint: "set style.width and style.height, and leave out --size")
        ]
    }

    func drawable(for document: Document) throws(TachoError) -> any Drawable {
        guard case .instrument(let gauge, var layout) = document.content else {
            guard motion == nil, strip == nil else {
                throw TachoError(
                    key: motion == nil ? "filmstrip" : "animate", "it needs a single instrument, not a dashboard",
                    hint: "for a table, write a file per row, like -o 'out/{row}.png'")
            }
            return document.drawable
        }
        if let motion {
            var animation = try GaugeAnimation(gauge, motion: motion)
            animation.framesPerSecond = framesPerSecond
            return animation
        }
        if let strip { return Filmstrip(gauge, frames: strip.frames, layout: strip.layout) }
        if let paper = layout.page {
            // On paper, a bare number is points.
            func onPaper(_ side: Length) -> Length { .points(side.points) }
            return PrintedPage(
                gauge, on: paper, width: size.map { onPaper($0.width) }, height: size?.height.map(onPaper),
                heading: layout.title)
        }
        guard layout.title != nil || layout.subtitle != nil || layout.columns != nil else { return gauge }
        (layout.tiles, layout.theme, layout.locale) = ([Tile(gauge)], gauge.theme, gauge.locale)
        return layout
    }
}
