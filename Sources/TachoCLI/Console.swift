import TachoDocuments

/// All that the command prints: results on standard output, messages and progress on standard error.
final class Console: Sendable {
    private struct State {
        var nextUpdate: ContinuousClock.Instant = .now + .milliseconds(250)
        var showsProgress: Bool = false
    }

    private let state: Locked<State> = Locked(State())
    private let isQuiet: Bool
    private let format: MessageFormat
    private let isTerminal: Bool = isatty(STDERR_FILENO) != 0

    /// The flags that were given, by which the job's settings are named.
    private let given: [Option]

    init(for arguments: Arguments? = nil, format: MessageFormat) {
        self.format = format
        isQuiet = arguments?.has(Flags.quiet) ?? false
        given = arguments?.flags.map(\.option) ?? []
    }

    /// A reader that has had enough, such as `head`, is no failure to speak of: the error then has no diagnostics.
    func print(_ text: String) throws(DocumentError) {
        do {
            try DescriptorSink(descriptor: STDOUT_FILENO, name: "standard output").write(Self.harmless(text + "\n"))
        } catch {
            throw error.isClosedPipe ? DocumentError([]) : DocumentError(error)
        }
    }

    func report(_ found: Diagnostic) {
        guard found.isError || !isQuiet else { return }
        endProgress()
        write(Self.harmless(format.line(for: worded(found), from: found.problem) + "\n"))
    }

    /// The diagnostic in the command's words. The job knows its settings by key, but the user gave them as flags.
    func worded(_ found: Diagnostic) -> Diagnostic {
        let diagnostic = Diagnostic(found.problem.spellingSettings(\.asFlag))
        guard diagnostic.place == nil || diagnostic.place?.source == "tacho", let key = diagnostic.key?.lowercased(),
            let flag = given.first(where: { $0.target == nil && $0.name.filter(\.isLetter) == key })
        else { return diagnostic }
        var placed = diagnostic
        placed.place = Place(source: flag.spelling, isOverride: true)
        return placed
    }

    @Sendable func show(_ progress: Job.Progress) {
        switch progress {
        case .drawing(let done, let total): self.progress("Drawing: \(done * 100 / total)%")
        case .files(let done): self.progress("\(done.grouped) files done")
        }
    }

    /// Shows `text` on a terminal, in place of the last, once the work has taken long enough to wonder about.
    private func progress(_ text: @autoclosure () -> String) {
        guard isTerminal, !isQuiet, format == .text else { return }
        state.withLock { state in
            guard ContinuousClock.now >= state.nextUpdate else { return }
            state.nextUpdate = .now + .milliseconds(100)
            state.showsProgress = true
            write(Array("\r\u{1B}[K\(text())".utf8))
        }
    }

    func endProgress() {
        state.withLock { state in
            if state.showsProgress { write(Array("\r\u{1B}[K".utf8)) }
            state.showsProgress = false
        }
    }

    // There is nowhere to report a failure to report.
    private func write(_ bytes: [UInt8]) {
        try? DescriptorSink(descriptor: STDERR_FILENO, name: "standard error").write(bytes)
    }

    /// Users' text must not steer the terminal, or reorder the message around it.
    private static func harmless(_ text: String) -> [UInt8] {
        let lines = text.utf8.split(separator: 0x0A, omittingEmptySubsequences: false).map {
            String(decoding: $0, as: UTF8.self).withoutControls
        }
        let scalars = lines.joined(separator: "\n").unicodeScalars.filter {
            !(0x202A...0x202E).contains($0.value) && !(0x2066...0x2069).contains($0.value)
        }
        return Array(String(scalars).utf8)
    }
}
