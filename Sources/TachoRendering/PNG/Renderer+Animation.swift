extension Renderer {
    /// Streams an animated PNG in which each frame after the first holds only the rectangle that changed.
    func writeAnimatedPNG(_ sequence: any FrameSequence, to sink: (any ByteSink)?) throws(TachoError) -> [TachoWarning]
    {
        let (count, frame) = try sequence.stills(limit: options.limits.frames)
        var previous = try Scene(frame(0), format: .png, options: options)
        var warnings = WarningSink(previous.warnings)
        let seconds = sequence.duration / Double(count)
        if seconds < 0.01 + 1e-9 {
            let message = "browsers play 100 frames a second or more at only 10"
            warnings.add(.note(key: "fps", message, hint: "use 60 or fewer, or write a file for each frame"))
        }
        guard let sink else { return warnings.all }
        let quiet = Renderer(options: options)
        var png = try PNGWriter(previous.geometry, to: sink)
        try png.beginAnimation(frameCount: count, repeats: sequence.repeats)
        for index in 0..<count {
            let scene = index == 0 ? previous : try Scene(frame(index), format: .png, options: options)
            let region = index == 0 ? scene.geometry.region : scene.change(since: previous)
            try png.beginFrame(region, seconds: seconds)
            try png.writeImage(scene, region: region, renderer: quiet)
            warnings.add(scene.picture.warningsAndNotes)
            progress?(index + 1, count)
            previous = scene
        }
        try png.finish()
        return warnings.all
    }
}

extension Scene {
    /// The pixels under the marks that differ. A frame cannot be empty, so no change is one pixel.
    fileprivate func change(since previous: Scene) -> PixelRegion {
        let old = previous.picture.marks
        let new = picture.marks
        var changed = Bounds.empty
        for index in 0..<max(old.count, new.count) {
            let pair = [old, new].compactMap { $0.indices.contains(index) ? $0[index] : nil }
            if pair.count < 2 || pair[0] != pair[1] { changed = pair.reduce(changed) { $0.union($1.bounds) } }
        }
        return pixels(covering: changed) ?? PixelRegion(x: 0, y: 0, width: 1, height: 1)
    }
}
