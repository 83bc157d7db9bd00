import TachoDocuments

extension Arguments {
    /// The job that the command line asks for.
    func job() throws(DocumentError) -> Job {
        var job = try outputJob()
        job.presentation = try presentation()
        // The words of a header that lacks its quotes must not be taken for files, and named in a message.
        let headers = try headers()
        (job.template, job.tables) = try sources()
        job.variables = try variables()
        if job.template.needsExpanding { job.prometheus = try server(headers: headers) }
        job.template.date = job.options.date
        job.template.typedDate = text(of: Flags.date.option) ?? job.options.date?.ISO8601Format()
        return job
    }

    /// A job that has the output's settings, and nothing to draw yet.
    func outputJob() throws(DocumentError) -> Job {
        var job = Job(output: try value(Flags.output))
        if let format = try value(Flags.format) {
            job.format = format
            job.streamsFrames = format == nil
        }
        job.isStrict = has(Flags.strict)
        let size = try value(Flags.size)
        job.options.width = size?.width
        job.options.height = size?.height
        job.options.pixelRatio = try value(Flags.pixelRatio) ?? job.options.pixelRatio
        job.options.dpi = try value(Flags.dpi) ?? job.options.dpi
        job.options.background = try value(Flags.background)
        job.options.compression = try value(Flags.compression) ?? job.options.compression
        job.options.jobs = try value(Flags.jobs)
        job.options.palette = try value(Flags.palette)
        job.options.isGray = has(Flags.gray)
        job.options.rotation = try value(Flags.rotate) ?? job.options.rotation
        job.options.svgText = try value(Flags.svgText) ?? job.options.svgText
        job.options.followsDarkMode = text(of: .theme)?.lowercased() == Option.automaticTheme
        job.options.isTagged = !has(Flags.untagged)
        job.options.bleed = try value(Flags.bleed)
        job.options.date = try date()
        return job
    }

    private func date() throws(DocumentError) -> Date? {
        if let date = try value(Flags.date) { return date }
        guard let text = getenv("SOURCE_DATE_EPOCH").map({ String(cString: $0) }), !text.isEmpty else { return nil }
        // A later date would need five digits for its year.
        let startOfYear10000 = 253_402_300_800
        guard let seconds = Int(text), (0..<startOfYear10000).contains(seconds) else {
            throw .usage("SOURCE_DATE_EPOCH must be a whole number of seconds since 1970, not \(text.quoted)")
        }
        return Date(timeIntervalSince1970: TimeInterval(seconds))
    }

    private func presentation() throws(DocumentError) -> Presentation {
        let kinds = [Flags.animate.option, Flags.replay.option, Flags.filmstrip.option].filter(has)
        guard kinds.count <= 1 else { throw .usage("it cannot go with \(kinds[0].spelling)", flag: kinds[1]) }
        let timed = [Flags.animate.option, Flags.replay.option]
        let needs: [(flag: Option, anyOf: [Option])] = [
            (Flags.duration.option, timed), (Flags.fps.option, timed), (Flags.easing.option, [Flags.animate.option]),
            (Flags.strip.option, [Flags.filmstrip.option]),
        ]
        if let stray = needs.first(where: { has($0.flag) && !$0.anyOf.contains(where: has) }) {
            throw .usage("it needs \(stray.anyOf.map(\.spelling).joined(separator: " or "))", flag: stray.flag)
        }
        let duration = try value(Flags.duration)
        let rate = try value(Flags.fps) ?? 30
        if let values = try value(Flags.animate) {
            return .animation(
                through: values, duration: duration, easing: try value(Flags.easing) ?? .easeInOut,
                framesPerSecond: rate)
        }
        if let frames = try value(Flags.filmstrip) {
            return .filmstrip(frames: frames, layout: try value(Flags.strip) ?? .vertical)
        }
        return has(Flags.replay) ? .replay(duration: duration, framesPerSecond: rate) : .still
    }
}
