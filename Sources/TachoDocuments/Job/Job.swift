/// All the way from a template and its data to files: what the `tacho` command does with its flags.
///
/// It makes pages, animations, and files for each row or group.
///
/// ```swift
/// let week = try Table(contentsOf: URL(fileURLWithPath: "Samples/week.csv"))
/// try Job(tables: [week], output: "week.pdf").run { print($0) }
/// ```
public struct Job: Sendable {
    /// How far a job has come.
    package enum Progress: Sendable {
        case drawing(done: Int, total: Int)
        case files(done: Int)
    }

    /// The document, with whatever the caller set over it.
    public var template: Template
    /// The tables or logs that fill it. With none, it is filled from its own `data`, if it names any.
    public var tables: [Table]
    /// A path, or `-` for standard output. With placeholders, it is a file for each row, series, `{group}` or `{frame}`.
    public var output: String?
    /// The format; nil takes it from the output's name.
    public var format: OutputFormat?
    /// The size and finish of each file, and the number of threads.
    public var options: RenderOptions = RenderOptions()
    /// Whether the output is a still, a filmstrip, an animation or a replay.
    public var presentation: Presentation = .still
    /// Whether the frames of an animation or replay are written as one PNG after another, for a video tool to read.
    public var streamsFrames: Bool = false
    /// Whether warnings are errors, so that a file with one is not written.
    public var isStrict: Bool = false
    /// The server that answers the template's queries. Without one, Tacho opens no connection.
    public var prometheus: (any PrometheusClient)?
    /// The values of the template's variables, by name, in place of those that it chose.
    public var variables: [String: [String]] = [:]

    package var progress: (@Sendable (Progress) -> Void)?
    /// Told which columns are used and which ignored, before anything is drawn.
    package var columnsFound: (@Sendable (_ used: [String], _ ignored: [String]) -> Void)?

    /// Creates a job.
    public init(_ template: Template = Template(), tables: [Table] = [], output: String? = nil) {
        self.template = template
        self.tables = tables
        self.output = output
    }

    /// Writes the files. `report` is given each warning, note and bad row once, up to twenty of a kind and then a count.
    ///
    /// - Throws: What stopped the job, or after the last file, that some rows failed.
    public func run(report: (Diagnostic) -> Void = { _ in }) throws(DocumentError) {
        try Reporter.run(report) { reporter throws(DocumentError) in try perform(writes: true, reporter: reporter) }
    }

    /// Writes the files as ``run(report:)`` does, on threads of Tacho's own, from one of which `report` is called.
    ///
    /// - Throws: `DocumentError`, or `CancellationError` soon after the task is cancelled. Finished files stay.
    public func save(report: @escaping @Sendable (Diagnostic) -> Void = { _ in }) async throws {
        try await Cancellation.run { try run(report: report) }
    }

    /// Does all that ``run(report:)`` does except paint and write. It needs no output.
    public func check(report: (Diagnostic) -> Void = { _ in }) throws(DocumentError) {
        var job = self
        if output == nil, template.splitsByVariable { job.output = "{group}." + (format ?? .pdf).name }
        try Reporter.run(report) { reporter throws(DocumentError) in try job.perform(writes: false, reporter: reporter)
        }
    }

    /// One spoken sentence for each instrument.
    public func descriptions(report: (Diagnostic) -> Void = { _ in }) throws(DocumentError) -> [String] {
        try Reporter.run(report) { reporter throws(DocumentError) in
            let document = try document(from: binding(named: nil, for: .description))
            try reporter.settle(delivery(writes: false).judged(document.diagnostics))
            return document.descriptions
        }
    }

    /// What its data holds, read as a log.
    package func series(report: (Diagnostic) -> Void) throws(DocumentError) -> SeriesSurvey {
        try Reporter.run(report) { reporter throws(DocumentError) in
            let contents = try logContents()
            let survey = try SeriesSurvey(contents, settings: try template.dataSettings().figure)
            try reporter.settle(delivery(writes: false).judged(contents.warnings + contents.notes + survey.notes))
            return survey
        }
    }

    /// Every time that an instrument was in a warning or critical band, out of range or silent, in the order of time.
    public func alarmEpisodes(report: (Diagnostic) -> Void = { _ in }) throws(DocumentError) -> [AlarmEpisode] {
        try alarms(report: report).episodes
    }

    /// The same, with whether their times belong to a zone.
    package func alarms(report: (Diagnostic) -> Void) throws(DocumentError) -> (episodes: [AlarmEpisode], hasZone: Bool)
    {
        try Reporter.run(report) { reporter throws(DocumentError) in
            let binding = try binding(named: nil, for: .other)
            let document = try document(from: binding)
            try reporter.settle(delivery(writes: false).judged(document.diagnostics))
            let place = Place(source: template.root.place.source)
            let found: (episodes: [AlarmEpisode], wavering: [String])
            do throws(TachoError) { found = try document.alarms() } catch { throw DocumentError(error, at: place) }
            reporter.report(
                found.wavering.map {
                    .note(
                        at: place,
                        "\($0.quoted) went between alarm bands for longer than \"for\", but stayed in none that long, so that is no alarm"
                            as String, hint: "give the graver band a hysteresis")
                })
            return (found.episodes, (binding as? SeriesBinding)?.contents.hasZone ?? true)
        }
    }

    /// Writes something that no template describes, such as a sheet of the styles.
    package func run(drawing drawable: any Drawable, report: (Diagnostic) -> Void) throws(DocumentError) {
        try Reporter.run(report) { reporter throws(DocumentError) in
            let outcome = try delivery(writes: true).deliver(
                drawable, from: nil, known: [], to: OutputName(output ?? "-").plain)
            try reporter.settle(outcome.diagnostics)
        }
    }

    private func logContents() throws(DocumentError) -> Log.Contents {
        if template.hasQueries, let binding = try binding(named: nil, for: .other) as? SeriesBinding {
            var contents = binding.contents
            contents.warnings = binding.template.diagnostics
            return contents
        }
        return try withTables { tables throws(DocumentError) in
            let log = try template.log(of: tables)
            guard !log.tables.isEmpty else { throw Self.wrong(nil, "this is a document, and it names no log") }
            return try log.read()
        }
    }

    private func perform(writes: Bool, reporter: Reporter) throws(DocumentError) {
        let name = OutputName(output ?? "")
        var delivery = try delivery(writes: writes)
        let isFrames = presentation.hasFrames && name.placeholders.contains { $0.name == "frame" }
        let binding = try binding(named: isFrames ? nil : output, for: delivery.format == .pdf ? .report : .other)

        if let columns = binding?.columns, !template.hasQueries { columnsFound?(columns.used, columns.ignored) }
        let present: FileSet.Present = {
            [presentation, format = delivery.format] document, options, notes throws(TachoError) in
            try presentation.drawable(for: document, format: format, options: &options, notes: &notes)
        }
        if let binding, !isFrames, !name.placeholders.isEmpty {
            delivery.progress = nil
            return try write(
                FileSet(binding: binding, name: name, delivery: delivery, present: present), reporter: reporter)
        }
        // A fault in the rest of the call is the more useful thing to hear first.
        let document = try document(from: binding)
        if writes { try requireOneOutput(name, isFrames: isFrames) }
        delivery.inputs = document.inputs
        let outcome = try delivery.deliver(
            document, presentedBy: present, to: name.plain, frames: isFrames ? name : nil)
        try reporter.settle(outcome.diagnostics)
    }

    /// Has `read` read the tables, and again if one was taken for UTF-8 and has turned out not to be.
    private func withTables<Value>(_ read: ([Table]) throws(DocumentError) -> Value) throws(DocumentError) -> Value {
        var tables = tables.isEmpty ? try template.ownTables() : tables
        for index in tables.indices { tables[index].threadCount = options.threadCount }
        let outcome = Result { () throws(DocumentError) in try read(tables) }
        let recoded = try tables.map { table throws(DocumentError) in try table.recoded() }
        return try recoded.allSatisfy { $0 == nil } ? outcome.get() : read(zip(recoded, tables).map { $0 ?? $1 })
    }

    private func binding(named name: String?, for use: SeriesBinding.Use) throws(DocumentError) -> (any Binding)? {
        try withTables { tables throws(DocumentError) in try binding(of: tables, named: name, for: use) }
    }

    private func binding(of tables: [Table], named name: String?, for use: SeriesBinding.Use) throws(DocumentError) -> (
        any Binding
    )? {
        if template.needsExpanding || !variables.isEmpty {
            return try QueryJob(
                template, tables: tables, client: prometheus, given: variables,
                use: presentation.isReplay ? .replay : .other
            ).binding(outputName: name)
        }
        return tables.isEmpty
            ? nil
            : try template.bind(
                tables, outputName: name, use: presentation.isReplay ? .replay : use)
    }

    private func document(from binding: (any Binding)?) throws(DocumentError) -> Document {
        if let binding { try binding.document() } else { try template.documentWithoutData() }
    }

    private func delivery(writes: Bool) throws(DocumentError) -> Delivery {
        guard !streamsFrames || presentation.isTimed else {
            throw Self.wrong(.format, "frames needs \(setting: .animate) or \(setting: .replay)")
        }
        let format = streamsFrames ? .png : format
        let named = output.flatMap { try? OutputFormat(forPath: $0) }
        if let output, format == nil, named == nil {
            let hint: Message =
                if output == "-" {
                    "add \(setting: .format, "png, pdf or svg")"
                } else if presentation.isTimed {
                    "end the name in .png or .svg; for a video, pipe \(setting: .format, "frames") \(setting: .output, "-") into ffmpeg"
                } else {
                    "end the name in .png, .pdf or .svg, or add \(setting: .format)"
                }
            throw Self.wrong(
                .output, "cannot tell the format of \(output == "-" ? "standard output" : output.quoted)", hint: hint)
        }
        // A name that ends in .bmp may hold another format, as any name may whose ending is not a usual one.
        if let format, let named, format != named, named != .bmp {
            throw Self.wrong(.format, "\(format.name) does not match the output's name, which ends in .\(named.name)")
        }
        let unnamed: OutputFormat = presentation.hasFrames ? .png : .pdf
        var delivery = Delivery(
            format: format ?? named ?? unnamed, options: options, isStrict: isStrict, writes: writes)
        delivery.streamsFrames = streamsFrames
        if let progress { delivery.progress = { progress(.drawing(done: $0, total: $1)) } }
        return delivery
    }

    private func requireOneOutput(_ name: OutputName, isFrames: Bool) throws(DocumentError) {
        guard output != nil else {
            throw Self.wrong(
                nil, "there is no output",
                hint: "add \(setting: .output, "FILE"), with a name that ends in .png, .pdf or .svg")
        }
        guard let stray = name.placeholders.map(\.name).first(where: { $0 != "frame" || !isFrames }) else { return }
        let motion: Message = "\(setting: .animate), \(setting: .replay) or \(setting: .filmstrip)"
        throw Self.wrong(
            .output, stray == "frame" ? "{frame} needs \(motion)" : "{\(stray)} needs a table",
            hint: presentation.hasFrames
                ? "write {frame} for a frame's number, which has four digits"
                : "write {{ and }} for braces that are part of the name")
    }

    private func write(_ files: FileSet, reporter: Reporter) throws(DocumentError) {
        let summary = try files.run { diagnostics, summary in
            reporter.report(diagnostics)
            progress?(.files(done: summary.total))
        }
        let bad = summary.failed + summary.skipped
        guard bad > 0 else { return }
        let things = files.binding.outputUnit == "series" ? "series" : files.binding.outputUnit + "s"
        let written = "; \(summary.written.grouped) \(summary.written == 1 ? "file was" : "files were") written"
        let counts =
            "\(bad.grouped) of \(summary.total.grouped) \(things) \(summary.failed > 0 ? "failed" : "skipped")"
            + (files.delivery.writes ? written : "")
        let hint: Message? =
            summary.failed == 0 || isStrict ? nil : "\(setting: .onError, "skip or blank") goes on with warnings"
        try reporter.conclude(with: Diagnostic(isError: summary.failed > 0, at: nil, Message(counts), hint: hint))
    }

    /// A fault in how the job was set up.
    private static func wrong(_ setting: Setting?, _ message: Message, hint: Message? = nil) -> DocumentError {
        let place = setting.map { Place(setting: $0, isOverride: true) } ?? Place.call
        return DocumentError(at: place, message, hint: hint)
    }
}
