/// The one sink of a job. It hands each diagnostic to the caller once, and counts those past the first twenty of a kind.
final class Reporter {
    private static let limit: Int = 20

    private var sink: DiagnosticSink = DiagnosticSink(limit: limit)
    private var emit: ((Diagnostic) -> Void)?
    /// What sums the job up, and so comes after the count.
    private var conclusion: [Diagnostic] = []

    /// Runs `work`. What it throws is cut to the same limit, and leaves out what was reported already.
    static func run<Value>(_ emit: (Diagnostic) -> Void, _ work: (Reporter) throws(DocumentError) -> Value)
        throws(DocumentError) -> Value
    {
        let reporter = Reporter()
        let result = withoutActuallyEscaping(emit) { emit in
            reporter.emit = emit
            defer { reporter.emit = nil }
            return Result { () throws(DocumentError) in try work(reporter) }
        }
        do {
            let value = try result.get()
            for diagnostic in reporter.sink.remainder + reporter.conclusion { emit(diagnostic) }
            return value
        } catch {
            let new = reporter.sink.add(error.diagnostics)
            throw DocumentError(new + reporter.sink.remainder + reporter.conclusion)
        }
    }

    func report(_ diagnostics: [Diagnostic]) {
        guard !diagnostics.isEmpty else { return }
        for diagnostic in sink.add(diagnostics) { emit?(diagnostic) }
    }

    /// Reports `diagnostics`, or throws them if any is an error.
    func settle(_ diagnostics: [Diagnostic]) throws(DocumentError) {
        guard !diagnostics.contains(where: \.isError) else { throw DocumentError(diagnostics) }
        report(diagnostics)
    }

    /// Ends the job with `summary`, which fails it if it is an error.
    func conclude(with summary: Diagnostic) throws(DocumentError) {
        conclusion = [summary]
        if summary.isError { throw DocumentError([]) }
    }
}
