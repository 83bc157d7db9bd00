/// A drawable that a PDF shows on pages of its own making.
package protocol Paginated {
    func pages() throws(TachoError) -> [Page]
}

/// One page of a PDF, not yet drawn.
package struct Page: Sendable {
    package struct Bookmark: Sendable {
        let title: String
        /// Points from the top of the page.
        let y: CGFloat
        /// 0 for the top level, or 1 for a child of the last bookmark there.
        let level: Int

        package init(title: String, y: CGFloat, level: Int) { (self.title, self.y, self.level) = (title, y, level) }
    }

    let content: any Drawable & Sendable
    let bookmarks: [Bookmark]

    package init(_ content: any Drawable & Sendable, bookmarks: [Bookmark]) {
        (self.content, self.bookmarks) = (content, bookmarks)
    }
}

/// A drawable made of equal frames in a grid. The caller's size is that of one frame.
package protocol FrameGrid {
    var frameCount: Int { get }
    var columns: Int { get }
    func frame(at index: Int) -> any Drawable
    /// Throws if the grid cannot be drawn, and returns its own warnings.
    func validate() throws(TachoError) -> [TachoWarning]
}

/// A drawable that a PNG shows in motion.
package protocol FrameSequence: Sendable {
    /// Seconds, for all the frames together.
    var duration: Double { get }
    var repeats: Bool { get }
    /// Throws if the sequence cannot be drawn, or has more frames than `limit`.
    func stills(limit: Int) throws(TachoError) -> (count: Int, frame: @Sendable (Int) -> any Drawable)
}

/// Sends a drawable to the writer for its format.
package struct Renderer {
    package typealias Progress = @Sendable (_ done: Int, _ total: Int) -> Void

    let options: RenderOptions
    let progress: Progress?

    package init(options: RenderOptions, progress: Progress? = nil) {
        (self.options, self.progress) = (options, progress)
    }

    /// Returns the warnings and notes. With no sink, everything is laid out and nothing is painted.
    package func render(_ drawable: some Drawable, as format: OutputFormat, to sink: (any ByteSink)?) throws(TachoError)
        -> [TachoWarning]
    {
        let drawable = try drawable.ready(for: format)
        if let sequence = drawable as? any FrameSequence {
            guard format == .png else {
                throw TachoError(
                    "\(format.name.uppercased()) cannot hold an animation",
                    hint: "write a PNG, or a file for each frame")
            }
            return try writeAnimatedPNG(sequence, to: sink)
        }
        if format == .pdf, let paginated = drawable as? any Paginated {
            return try writePages(paginated.pages(), title: drawable.title, to: sink)
        }
        let scene = try Scene(drawable, format: format, options: options)
        guard let sink else { return scene.warnings }
        switch format {
        case .png:
            var png = try PNGWriter(scene.geometry, to: sink)
            try png.writeImage(scene, region: scene.geometry.region, renderer: self)
            try png.finish()
        case .pdf:
            let pdf = PDFWriter(
                title: drawable.title, subject: drawable.spokenDescription, storesFormsOnce: drawable is any FrameGrid,
                to: sink)
            try pdf.add(scene, bookmarks: [])
            try pdf.finish()
        default:
            try sink.write(
                SVGWriter(scene: scene, title: drawable.title, description: drawable.spokenDescription).bytes())
        }
        return scene.warnings
    }

    private func writePages(_ pages: [Page], title: String?, to sink: (any ByteSink)?) throws(TachoError)
        -> [TachoWarning]
    {
        let pdf = sink.map { PDFWriter(title: title, subject: "", storesFormsOnce: true, to: $0) }
        var pageOptions = options
        (pageOptions.width, pageOptions.height) = (nil, nil)
        var warnings = WarningSink()
        try Pipeline.run(over: pages.indices, threads: min(options.threadCount, pages.count)) {
            index throws(TachoError) in
            try Scene(pages[index].content, format: .pdf, options: pageOptions)
        } finish: { index, scene throws(TachoError) in
            warnings.add(scene.picture.warningsAndNotes)
            try pdf?.add(scene, bookmarks: pages[index].bookmarks)
            progress?(index + 1, pages.count)
        }
        try pdf?.finish()
        return warnings.all
    }
}

extension [TachoWarning] {
    /// Adds the warnings that are new, up to a number that a person would read.
    package mutating func merge(_ others: [TachoWarning]) { self = WarningSink(self + others).all }
}
