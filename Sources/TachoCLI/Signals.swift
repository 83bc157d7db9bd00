import TachoDocuments

/// Makes sure that no signal that can be caught leaves a partial file behind.
enum Signals {
    /// Must run before any other thread starts, since threads inherit what is blocked.
    static func install() {
        // A closed pipe or a file size limit then fails the write, which is reported.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        var ending = sigset_t()
        sigemptyset(&ending)
        // One that the caller ignores, as nohup and a shell's background jobs do, stays ignored.
        for number in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] where !isIgnored(number) { sigaddset(&ending, number) }
        pthread_sigmask(SIG_BLOCK, &ending, nil)
        Thread.detachNewThread { [ending] in
            var signals = ending
            var number: Int32 = 0
            sigwait(&signals, &number)
            AtomicFile.abandonAll {
                // Dying of the signal itself tells a calling shell to stop too.
                signal(number, SIG_DFL)
                pthread_sigmask(SIG_UNBLOCK, &signals, nil)
                raise(number)
                // Process 1, as in a container, cannot die of a signal.
                _exit(status(for: number))
            }
        }
    }

    /// The exit status that a shell gives a process that died of a signal.
    static func status(for signal: Int32) -> Int32 { 128 + signal }

    private static func isIgnored(_ number: Int32) -> Bool {
        let previous = signal(number, SIG_IGN)
        signal(number, previous)
        return unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self)
    }
}
