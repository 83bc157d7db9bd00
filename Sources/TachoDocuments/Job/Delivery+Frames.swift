extension Delivery {
    /// Writes each frame of an animation, replay or filmstrip to a file of its own, on all cores.
    func deliverFrames(of drawable: any Drawable, from origin: Origin, known: [Diagnostic], to name: OutputName)
        throws(DocumentError) -> Outcome<Void>
    {
        var sink = DiagnosticSink()
        var failure: DocumentError?
        do throws(TachoError) {
            let (count, frame, warnings) = try frames(of: drawable)
            let known =
                known + (warnings + [leftOver(after: count, in: name)].compactMap { $0 }).map { origin.place($0) }
            var each = self
            each.isOneOfMany = true
            each.progress = nil
            each.options.jobs = 1
            let single = each
            try Batch(options: options).run(over: 0..<(writes ? count : 1)) { index, _ in
                Result { () throws(DocumentError) in
                    try single.deliver(
                        frame(index), from: origin, known: known, to: name.path(ofFrame: index, of: count))
                }
            } finish: { index, result throws(TachoError) in
                switch result {
                case .success(let outcome): sink.add(outcome.diagnostics)
                case .failure(let error): failure = error
                }
                guard failure == nil, !sink.hasErrors else { throw TachoError("the run has ended") }
                progress?(index + 1, count)
            }
        } catch {
            if let failure { throw failure }
            guard sink.hasErrors else { throw DocumentError(known + [origin.place(error)]) }
        }
        return Outcome(value: sink.hasErrors ? nil : (), diagnostics: sink.all)
    }

    private func frames(of drawable: any Drawable) throws(TachoError) -> (
        count: Int, frame: (Int) -> any Drawable, warnings: [TachoWarning]
    ) {
        if let grid = drawable as? any FrameGrid { return (grid.frameCount, grid.frame(at:), try grid.validate()) }
        guard let sequence = drawable as? any FrameSequence else { return (1, { _ in drawable }, []) }
        let stills = try sequence.stills(limit: options.limits.frames)
        return (stills.count, stills.frame, [])
    }

    private func leftOver(after count: Int, in name: OutputName) -> TachoWarning? {
        let next = name.path(ofFrame: count, of: count)
        guard FileIdentity(path: next) != nil else { return nil }
        return .note(
            key: "output",
            "\(next.withoutControls) is left from a longer animation, and would be played after this one",
            hint: "remove the old frames, or write to a new folder")
    }
}
