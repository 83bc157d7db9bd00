import TachoDocuments

/// `tacho series`: what a log holds, as a table or as JSON.
struct SeriesCommand {
    let arguments: Arguments
    let console: Console

    func run() throws(DocumentError) {
        let survey = try arguments.job().series(report: console.report)
        func time(_ seconds: Double?) -> Listing.Cell { .time(seconds, zone: survey.zone, showsZone: survey.hasZone) }
        func asked(_ figures: SeriesSurvey.Figures) -> Listing.Row {
            survey.hasFigure ? [("value", .number(figures.value)), ("previous", .number(figures.previous))] : []
        }
        func row(of period: SeriesSurvey.Figures) -> Listing.Row {
            [
                ("from", time(period.span.lowerBound)), ("to", time(period.span.upperBound)),
                ("count", .number(Double(period.count))), ("min", .number(period.min)), ("max", .number(period.max)),
                ("mean", .number(period.mean, digits: 6)), ("total", .number(period.total, digits: 9)),
            ] + asked(period)
        }
        let isJSON = arguments.has(Flags.json)
        let rows = survey.entries.flatMap { entry -> [Listing.Row] in
            let series = entry.series
            let name: Listing.Row = [
                (isJSON ? "name" : "series", .text(series.name)),
                ("unit", .text(isJSON ? series.unit : series.unit ?? "")),
            ]
            if let periods = entry.periods, !isJSON { return periods.map { name + row(of: $0) } }
            let figures: Listing.Row = [
                ("count", .number(Double(series.count))), ("last", .number(series.last)), ("min", .number(series.min)),
                ("max", .number(series.max)), ("mean", .number(series.mean, digits: 6)),
                ("from", time(series.from?.timeIntervalSince1970)), ("to", time(series.to?.timeIntervalSince1970)),
                ("kind", .text(series.kind.name)), ("total", .number(entry.whole.total, digits: 9)),
                ("coverage", .number(series.coverage, digits: 4)),
            ]
            return [
                name + figures + asked(entry.whole)
                    + (entry.periods.map { [("periods", .rows($0.map(row(of:))))] } ?? [])
            ]
        }
        try console.print(isJSON ? Listing.json(rows) : Listing.table(rows))
    }
}
