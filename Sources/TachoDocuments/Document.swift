/// What a ``Template`` comes to: a gauge, a knob, a dashboard, or a report of several dashboards.
public struct Document: Sendable {
    package enum Content: Sendable {
        /// With the title and page that the caller asked for, if any.
        case instrument(Gauge, layout: Dashboard)
        case dashboard(Dashboard)
        case report(Report)
    }

    package let content: Content
    /// What was noticed while reading.
    public internal(set) var warnings: [Diagnostic] = []
    /// The files that it was made from, which an output must not replace.
    package var inputs: Set<FileIdentity> = []

    /// Reads a document, or a table as a dashboard.
    public init(contentsOf url: URL) throws(DocumentError) {
        let input = try Input(contentsOf: url)
        self = input.isTable ? try Template().document(with: Table(input)) : try Template(input).document()
    }

    init(_ content: Content, warnings: [Diagnostic], inputs: Set<FileIdentity>) {
        (self.content, self.warnings, self.inputs) = (content, warnings, inputs)
    }

    package var instrument: Gauge? { if case .instrument(let gauge, _) = content { gauge } else { nil } }

    /// The gauge, if that is what it is.
    public var gauge: Gauge? { instrument.flatMap { $0.detents == nil ? $0 : nil } }
    /// The knob, if that is what it is.
    public var knob: Knob? { instrument.flatMap { $0.detents == nil ? nil : Knob($0) } }
    /// The dashboard, if that is what it is.
    public var dashboard: Dashboard? { if case .dashboard(let dashboard) = content { dashboard } else { nil } }
    /// The report, if a dashboard was repeated for the rows of a table.
    public var report: Report? { if case .report(let report) = content { report } else { nil } }

    /// Whichever it is, ready to render.
    public var drawable: any Drawable & Sendable {
        switch content {
        case .instrument(let gauge, _): gauge
        case .dashboard(let dashboard): dashboard
        case .report(let report): report
        }
    }

    /// One spoken sentence for each instrument.
    public var descriptions: [String] {
        instrument.map { [$0.spokenDescription] } ?? dashboard?.instrumentDescriptions ?? report?.dashboards.flatMap(
            \.instrumentDescriptions) ?? []
    }
}
