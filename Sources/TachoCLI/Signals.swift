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
        for number in [SIGINT, SIGTERM, SIGHUP] {
            let previous = signal(number, SIG_DFL)
            // Under nohup a hang-up stays ignored.
            if number == SIGHUP, unsafeBitCast(previous, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
                signal(number, SIG_IGN)
            } else {
                sigaddset(&ending, number)
            }
        }
        pthread_sigmask(SIG_BLOCK, &ending, nil)
        Thread.detachNewThread { [ending] in
            var signals = ending
            var number: Int32 = 0
            sigwait(&signals, &number)
            AtomicFile.abandonAll {
                // Dying of the signal itself tells a calling shell to stop too.
                pthread_sigmask(SIG_UNBLOCK, &signals, nil)
                raise(number)
            }
        }
    }
}
