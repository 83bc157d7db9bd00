extension Renderer {
    /// Writes each frame as a PNG of its own, one after another, as `ffmpeg -f image2pipe` reads them.
    package func renderFrames(_ sequence: any FrameSequence, to sink: (any ByteSink)?) throws(TachoError)
        -> [TachoWarning]
    {
        let (count, frame) = try sequence.stills(limit: options.limits.frames)
        var warnings = WarningSink()
        let isPainted = sink != nil
        try Batch(options: options).run(over: 0..<count) { index, options throws(TachoError) in
            let file = MemorySink()
            let raised = try Renderer(options: options).render(frame(index), as: .png, to: isPainted ? file : nil)
            return (data: file.data, warnings: raised)
        } finish: { index, made throws(TachoError) in
            try sink?.write(made.data)
            warnings.add(made.warnings)
            try report(index + 1, of: count)
        }
        return warnings.all
    }

    /// Streams an animated PNG in which each frame after the first holds only the rectangle that changed.
    func writeAnimatedPNG(_ sequence: any FrameSequence, to sink: (any ByteSink)?) throws(TachoError) -> [TachoWarning]
    {
        let (count, frame) = try sequence.stills(limit: options.limits.frames)
        let first = try Scene(frame(0).ready(for: .png), format: .png, options: options)
        var warnings = WarningSink(first.warnings)
        let seconds = sequence.duration / Double(count)
        if seconds < 0.01 + 1e-9 {
            let message = "browsers play 100 frames a second or more at only 10"
            warnings.add(.note(key: "fps", message, hint: "use 60 or fewer, or write a file for each frame"))
        }
        guard let sink else { return warnings.all }
        let quiet = Renderer(options: options)
        var png = try PNGWriter(first, to: sink)
        var previous = first
        try png.beginAnimation(frameCount: count, repeats: sequence.repeats)
        try forEachScene(count, frame, format: .png) { index, scene throws(TachoError) in
            guard scene.geometry.size == first.geometry.size else { throw Self.changingSize }
            let isWhole = index == 0 || !scene.finish.isPlain || scene.background != previous.background
            let region = isWhole ? scene.finishedRegion : scene.change(since: previous)
            try png.beginFrame(region, seconds: seconds)
            try png.writeImage(scene, region: region, renderer: quiet)
            warnings.add(scene.warnings)
            previous = scene
        }
        try png.finish()
        return warnings.all
    }

    /// Streams an SVG whose frames take turns to show. Frames that are alike are written once, and so is a face.
    func writeAnimatedSVG(_ sequence: any FrameSequence, of drawable: any Drawable, to sink: (any ByteSink)?)
        throws(TachoError) -> [TachoWarning]
    {
        let (count, frame) = try sequence.stills(limit: min(options.limits.frames, RenderLimits.svgFrames))
        var shown = try Scene(frame(0).ready(for: .svg), format: .svg, options: options)
        var warnings = WarningSink(shown.warnings)
        guard let sink else { return warnings.all }
        var svg = SVGDocument(shown, of: drawable, options: options, to: sink)
        var start = 0
        func addShown(until end: Int) throws(TachoError) {
            let shares = Double(start) / Double(count)..<Double(end) / Double(count)
            try svg.add(shown, during: shares, of: sequence.duration, repeats: sequence.repeats)
            start = end
        }
        try forEachScene(count, frame, format: .svg) { index, scene throws(TachoError) in
            guard scene.geometry.size == shown.geometry.size else { throw Self.changingSize }
            warnings.add(scene.warnings)
            guard index > 0, scene.picture != shown.picture else { return }
            try addShown(until: index)
            shown = scene
        }
        try addShown(until: count)
        try svg.finish()
        return warnings.all
    }

    private static let changingSize: TachoError = TachoError("the frames of an animation must all have the same size")

    /// Lays the frames out on all cores, and hands them to `body` in order.
    private func forEachScene(
        _ count: Int, _ frame: (Int) -> any Drawable, format: OutputFormat,
        _ body: (Int, Scene) throws(TachoError) -> Void
    ) throws(TachoError) {
        try Pipeline.run(over: 0..<count, threads: options.threadCount) { index throws(TachoError) in
            try Scene(frame(index).ready(for: format), format: format, options: options)
        } finish: { index, scene throws(TachoError) in
            try body(index, scene)
            try report(index + 1, of: count)
        }
    }
}

extension Scene {
    /// The pixels under the marks that differ. A frame cannot be empty, so no change is one pixel.
    fileprivate func change(since previous: Scene) -> PixelRegion {
        pixels(covering: picture.change(since: previous.picture)) ?? PixelRegion(x: 0, y: 0, width: 1, height: 1)
    }
}

extension Picture {
    fileprivate func change(since previous: Picture) -> Bounds {
        let unpaired = marks.dropFirst(previous.marks.count) + previous.marks.dropFirst(marks.count)
        var changed = unpaired.reduce(Bounds.empty) { $0.union($1.bounds) }
        for (new, old) in zip(marks, previous.marks) where new != old {
            if case .picture(let inner, let placement, let alpha) = new.content,
                case .picture(let earlier, placement, alpha) = old.content, new.clips == old.clips
            {
                changed = changed.union(inner.change(since: earlier).applying(placement))
            } else {
                changed = changed.union(new.bounds).union(old.bounds)
            }
        }
        return changed
    }
}
