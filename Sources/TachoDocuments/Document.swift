/// What a ``Template`` comes to: a gauge, a knob, a dashboard, or a report of several dashboards.
///
/// ```swift
/// let report = try Document(contentsOf: URL(fileURLWithPath: "Samples/shift-report.yaml"))
/// try report.drawable.write(to: URL(fileURLWithPath: "shift.pdf"))
/// ```
///
/// The other way round, ``Gauge/documentText()`` writes JSON that reads back the same, as a knob and a dashboard do. It
/// throws for what a document cannot say, such as a `FormatStyle`.
public struct Document: Sendable {
    enum Content: Sendable {
        /// With the title and page that were asked for. The layout has tiles only if any of those were.
        indirect case instrument(ResolvedGauge, layout: Dashboard)
        indirect case dashboard(Dashboard)
        case report(Report)
    }

    var content: Content
    let origin: Origin
    /// Warnings and notes together.
    var diagnostics: [Diagnostic]
    /// The files that it was made from, which an output must not replace.
    var inputs: Set<FileIdentity>

    /// Reads a document, or a table or log as a dashboard.
    public init(contentsOf url: URL) throws(DocumentError) { try self.init(Input(contentsOf: url)) }

    /// Reads the same from text, which messages call `name`. It may name files only if it is given a `folder`.
    public init(text: String, name: String = "input", folder: URL? = nil) throws(DocumentError) {
        try self.init(Input(data: Data(text.utf8), name: name, folder: folder))
    }

    private init(_ input: Input) throws(DocumentError) {
        self = input.isTable ? try Template().document(with: Table(input)) : try Template(input).document()
    }

    init(_ content: Content, origin: Origin, diagnostics: [Diagnostic], inputs: Set<FileIdentity>) {
        self.content = content
        self.origin = origin
        self.diagnostics = diagnostics
        self.inputs = inputs
    }

    /// What was noticed while reading, and may not be as its author meant.
    public var warnings: [Diagnostic] { diagnostics.filter { !$0.isNote } }
    /// What was noticed while reading, and is only for information.
    public var notes: [Diagnostic] { diagnostics.filter(\.isNote) }

    var instrument: ResolvedGauge? { if case .instrument(let gauge, _) = content { gauge } else { nil } }

    /// The gauge, if that is what it is.
    public var gauge: Gauge? { instrument.flatMap { $0.source.isKnob ? nil : $0.source } }
    /// The knob, if that is what it is.
    public var knob: Knob? { instrument.flatMap { $0.source.isKnob ? Knob($0.source) : nil } }
    /// The dashboard, if that is what it is.
    public var dashboard: Dashboard? { if case .dashboard(let dashboard) = content { dashboard } else { nil } }
    /// The report, if a dashboard was repeated for the rows of a table.
    public var report: Report? { if case .report(let report) = content { report } else { nil } }

    /// Whichever it is, ready to render. An instrument that was given a page is on it.
    public var drawable: any Drawable & Sendable {
        switch content {
        case .instrument(let gauge, let layout): layout.page.map { layout.page(of: gauge, on: $0) } ?? gauge.source
        case .dashboard(let dashboard): dashboard
        case .report(let report): report
        }
    }

    /// One spoken sentence for each instrument.
    public var descriptions: [String] {
        switch content {
        case .instrument(let gauge, _): [gauge.spokenDescription]
        case .dashboard(let dashboard): dashboard.instrumentDescriptions
        case .report(let report): report.dashboards.flatMap(\.instrumentDescriptions)
        }
    }

    /// Every alarm of its instruments in the order of time. Those of a report follow each other by its dashboards.
    public func alarmEpisodes() throws(TachoError) -> [AlarmEpisode] { try alarms().episodes }

    /// The same, with the names of the series that went between alarm bands for longer than either allows.
    func alarms() throws(TachoError) -> (episodes: [AlarmEpisode], wavering: [String]) {
        let dashboards =
            switch content {
            case .instrument(let gauge, let layout): [layout.framing(gauge)]
            case .dashboard(let dashboard): [dashboard]
            case .report(let report): report.dashboards
            }
        let found = try dashboards.map { dashboard throws(TachoError) in try dashboard.alarms() }
        return (found.flatMap(\.episodes), found.flatMap(\.wavering))
    }
}

extension Dashboard {
    /// The same dashboard with `gauge` as its one tile, and in the gauge's theme and language.
    func framing(_ gauge: ResolvedGauge) -> Dashboard {
        var dashboard = self
        dashboard.tiles = [Tile(content: .resolved(gauge))]
        dashboard.theme = gauge.source.theme
        dashboard.locale = gauge.source.locale
        dashboard.language = gauge.source.language
        dashboard.words = gauge.source.words
        return dashboard
    }

    /// `gauge` alone on `paper`, under this dashboard's title.
    func page(of gauge: ResolvedGauge, on paper: Paper, width: Length? = nil, height: Length? = nil) -> any Drawable
        & Sendable
    {
        // On paper, a bare number is points.
        func onPaper(_ side: Length) -> Length { .points(side.points) }
        var page = PrintedPage(gauge, on: paper, width: width.map(onPaper), height: height.map(onPaper), heading: title)
        page.stationery = framing(gauge)
        return page
    }
}
