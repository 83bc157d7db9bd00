import TachoDocuments

/// All that the command prints: results on standard output, messages and progress on standard error.
final class Console: Sendable {
    private struct State {
        var nextUpdate: ContinuousClock.Instant = .now + .milliseconds(250)
        var showsProgress: Bool = false
        var warnings: Set<Diagnostic> = []
    }

    private let state: Locked<State> = Locked(State())
    private let isQuiet: Bool
    private let isTerminal: Bool = isatty(STDERR_FILENO) != 0

    init(isQuiet: Bool = false) { self.isQuiet = isQuiet }

    func print(_ text: String) throws(DocumentError) {
        do {
            try DescriptorSink(descriptor: STDOUT_FILENO, name: "standard output").write(Self.harmless(text + "\n"))
        } catch { throw DocumentError(error) }
    }

    func report(_ diagnostics: [Diagnostic]) {
        for diagnostic in diagnostics where diagnostic.isError || !isQuiet {
            // A warning about the template comes with every row, and is said once.
            guard
                diagnostic.isError
                    || state.withLock({
                        $0.warnings.count >= 1000
                            ? !$0.warnings.contains(diagnostic) : $0.warnings.insert(diagnostic).inserted
                    })
            else { continue }
            let isPlaced = diagnostic.place.map { $0.source == "tacho" || !$0.isOverride } ?? false
            say((isPlaced ? "" : "tacho: ") + diagnostic.description)
        }
    }

    func say(_ message: String) {
        endProgress()
        write(Self.harmless(message + "\n"))
    }

    /// Shows `text` on a terminal, in place of the last, once the work has taken long enough to wonder about.
    func progress(_ text: @autoclosure () -> String) {
        guard isTerminal, !isQuiet else { return }
        state.withLock { state in
            guard ContinuousClock.now >= state.nextUpdate else { return }
            (state.nextUpdate, state.showsProgress) = (.now + .milliseconds(100), true)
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
