/// The series of a log with their figures, for the whole period and for each part of it.
package struct SeriesSurvey: Sendable {
    package struct Figures: Sendable {
        package let span: Range<Double>
        package let count: Int
        package let min, max, mean, total: Double?
        /// The figure that `reduce` names, and the same for the period before.
        package let value, previous: Double?
    }

    package struct Entry: Sendable {
        package let series: Series
        package let whole: Figures
        /// Nil unless `per` asks for them.
        package let periods: [Figures]?
    }

    /// The most periods that all series together may have.
    private static let limit: Int = 10 * CalendarPeriod.limit

    package private(set) var entries: [Entry] = []
    package let zone: TimeZone
    package let hasZone: Bool
    /// Whether `reduce` names a figure.
    package let hasFigure: Bool
    private(set) var notes: [Diagnostic] = []

    init(_ contents: Log.Contents, settings: FigureSettings) throws(DocumentError) {
        zone = contents.zone
        hasZone = contents.hasZone
        hasFigure = settings.reduction != nil
        let all = (contents.series + contents.states).map { SeriesFigure($0, settings: settings) }
        if all.allSatisfy({ $0.obstacle != nil }), let obstacle = all.first?.obstacle {
            throw DocumentError([obstacle])
        }
        for figure in all {

            let parts = settings.per == nil ? nil : try figure.series.parts(per: settings.per)
            guard parts?.current.count ?? 0 <= Self.limit / all.count else {
                throw DocumentError(
                    at: Place(source: figure.series.place.source),
                    "the series have more periods in all than the limit of \(Self.limit.grouped)",
                    hint: "choose some with \(setting: .series), or longer periods with \(setting: .per)")
            }
            let whole = figures(of: figure, in: try figure.series.parts(per: nil))[0]
            entries.append(
                Entry(series: figure.series, whole: whole, periods: parts.map { figures(of: figure, in: $0) }))
            notes += figure.notes(comparesPeriods: hasFigure)
        }
    }

    private func figures(of figure: SeriesFigure, in parts: Series.Parts) -> [Figures] {
        let series = figure.series
        let summaries =
            parts.current == [series.window.current] ? [series.summary] : series.signal.summaries(in: parts.current)
        let totals = series.values(of: .total, while: figure.settings.condition, in: parts.current)
        let hasValue = hasFigure && figure.obstacle == nil && !(series.hasOtherWords && figure.reduction.isLikeReading)
        let values = hasValue ? figure.values(of: figure.reduction, in: parts.current) : []
        let previous =
            hasValue ? figure.previousValues(of: figure.reduction, in: parts.before, comparedWith: parts.asked) : []
        return summaries.enumerated().map { index, summary in
            Figures(
                span: parts.current[index], count: summary.count, min: series.number(summary.lowest),
                max: series.number(summary.highest), mean: series.number(summary.mean), total: totals[index],
                value: index < values.count ? values[index] : nil,
                previous: index < previous.count ? previous[index] : nil)
        }
    }
}
