extension Log {
    /// Reads the tables as ``read()`` does, on a thread of Tacho's own.
    ///
    /// - Throws: `DocumentError`, or `CancellationError` soon after the task is cancelled.
    public func load() async throws -> Contents {
        try await Cancellation.run {
            let contents = try read()
            // A look ahead takes a failure for the end of the text, so what was read after one cannot be trusted.
            try Cancellation.check()
            return contents
        }
    }
}
