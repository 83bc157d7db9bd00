/// Sends a drawable to the writer for its format.
package struct Renderer {
    package typealias Progress = @Sendable (_ done: Int, _ total: Int) -> Void

    let options: RenderOptions
    private let progress: Progress?

    package init(options: RenderOptions, progress: Progress? = nil) {
        self.options = options
        self.progress = progress
    }

    /// Tells of progress, and throws if the work is no longer wanted.
    func report(_ done: Int, of total: Int) throws(TachoError) {
        try Cancellation.check()
        progress?(done, total)
    }

    /// Returns the warnings and notes. With no sink, everything is laid out and nothing is painted.
    package func render(_ drawable: some Drawable, as format: OutputFormat, to sink: (any ByteSink)?) throws(TachoError)
        -> [TachoWarning]
    {
        try options.validate(for: format) + write(drawable.ready(for: format), as: format, to: sink)
    }

    private func write(_ drawable: any Drawable, as format: OutputFormat, to sink: (any ByteSink)?) throws(TachoError)
        -> [TachoWarning]
    {
        if let sequence = drawable as? any FrameSequence {
            guard format == .png || format == .svg else {
                throw TachoError(
                    "\(format.name.uppercased()) cannot hold an animation",
                    hint: "write a PNG or SVG, or a file for each frame")
            }
            if format == .svg { return try writeAnimatedSVG(sequence, of: drawable, to: sink) }
            return try writeAnimatedPNG(sequence, to: sink)
        }
        if format == .pdf, let paginated = drawable as? any Paginated {
            return try writePages(paginated.pages(), of: drawable, to: sink)
        }
        let scene = try Scene(drawable, format: format, options: options)
        guard let sink else { return scene.warnings }
        try Cancellation.check()
        switch format {
        case .png:
            let exact = options.compression == .smallest ? try Palette.exact(for: scene) : nil
            var png = try PNGWriter(scene, exact: exact?.palette, to: sink)
            if let exact {
                try png.writeImage(exact)
            } else {
                try png.writeImage(scene, region: scene.geometry.region, renderer: self)
            }
            try png.finish()
        case .bmp:
            let pixels = try IndexedPixels(scene, palette: scene.finish.palette ?? .blackAndWhite)
            try sink.write(pixels.bmp(pixelsPerMeter: scene.geometry.pixelsPerMeter))
        case .pdf:
            let description = drawable.spokenDescription
            let pdf = makePDFWriter(for: drawable, subject: description, to: sink)
            try pdf.add(scene, description: description, bookmarks: [])
            try pdf.finish()
        default:
            let svg = SVGDocument(scene, of: drawable, options: options, to: sink)
            try svg.add(scene)
            try svg.finish()
        }
        return scene.warnings
    }

    private func makePDFWriter(for drawable: any Drawable, subject: String, to sink: any ByteSink) -> PDFWriter {
        let metadata = PDFMetadata(
            title: drawable.title, subject: subject, language: options.language(of: drawable), date: options.date,
            isTagged: options.isTagged)
        return PDFWriter(metadata: metadata, options: options, to: sink)
    }

    private func writePages(_ pages: [Page], of drawable: any Drawable, to sink: (any ByteSink)?) throws(TachoError)
        -> [TachoWarning]
    {
        let pdf = sink.map { makePDFWriter(for: drawable, subject: "", to: $0) }
        var pageOptions = options
        pageOptions.width = nil
        pageOptions.height = nil
        var warnings = WarningSink()
        try Pipeline.run(over: pages.indices, threads: min(options.threadCount, pages.count)) {
            index throws(TachoError) in
            try Scene(pages[index].content.ready(for: .pdf), format: .pdf, options: pageOptions)
        } finish: { index, scene throws(TachoError) in
            warnings.add(scene.picture.warningsAndNotes)
            try pdf?.add(scene, description: pages[index].content.spokenDescription, bookmarks: pages[index].bookmarks)
            try report(index + 1, of: pages.count)
        }
        try pdf?.finish()
        return warnings.all
    }
}

extension Drawable {
    /// What is rendered in the drawable's place.
    package func ready(for format: OutputFormat) throws(TachoError) -> any Drawable {
        try (self as? any Resolvable)?.resolved(isPaged: format == .pdf) ?? self
    }
}
