extension ReportChart.Line {
    /// Creates a line for every reading of `series`, or with `period` for its figure of each day or the like.
    ///
    /// - Throws: If the series has no such figure, or no dates to cut into periods.
    public init(_ series: Series, per period: CalendarPeriod? = nil, reducedBy reduction: Reduction? = nil)
        throws(DocumentError)
    {
        let isMeter = period != nil && series.kind.isMetered
        let figure = SeriesFigure(
            series, settings: FigureSettings(reduction: reduction ?? (isMeter ? .total : nil), per: period))
        if case let faults = figure.faults, !faults.isEmpty { throw DocumentError(faults) }
        var gauge = Gauge(value: figure.value, label: series.name, unit: series.unit)
        gauge.history = figure.history()
        figure.label(&gauge)
        self.init(gauge)
        before = series.window.before
    }
}
