/// One series of a table or a chart.
struct ShownSeries {
    static let rangeFigures: [Reduction] = [.min, .mean, .max]

    /// What its item of `series` says.
    let item: ItemDraft
    let name: String
    /// The instrument of its readings, which the list of alarms judges.
    let readings: ResolvedGauge
    let source: any SlotSource
    /// How it is shown.
    let view: SummaryPlan.View
    /// Whether it is a meter or the like, whose use is shown because the tile names no figure.
    let showsTotal: Bool

    /// Nil unless a log has it.
    var slots: SeriesSlots? { source as? SeriesSlots }

    /// What a table shows of it for each day or the like, if it names no figures.
    var usualFigures: [Reduction] {
        showsTotal ? [.total] : slots?.member.series.hasOtherWords == true ? [.last] : Self.rangeFigures
    }

    /// What `instrument` asks of it; nil unless a log has it.
    func figure(for instrument: InstrumentPlan, formats: KeyPlan<InstrumentDraft>) -> SeriesFigure? {
        slots.map { instrument.figure(in: $0, formats: formats) }
    }
}

/// The source of a chart's series whose history the document lists.
struct ListedSeries: SlotSource {
    let fields: PageFields
    let item: Node

    func value(of key: String) -> Node? { key == "history" ? item["history"] : nil }
    func fallback(for key: String) -> Node? { key == "label" ? item["name"] : nil }
}
