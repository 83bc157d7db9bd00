import Foundation

extension Gauge {
    /// What a gauge's value is, where that is not the latest reading.
    package struct Figure: Sendable {
        /// As in documents: `mean`.
        package let name: String
        package let reduction: Reduction?
        /// What a time, a share or episodes are of, in words.
        package let condition: String?
        /// The times that count in it.
        package let schedule: Schedule?
        /// The unit of the readings, where the figure has another.
        package var readingUnit: String?
        /// Unless `decimals` says otherwise, it is shown with no more than these.
        package var mostDecimals: Int?

        package init(name: String, condition: String? = nil, schedule: Schedule? = nil) {
            self.name = name
            reduction = Reduction(name: name)
            self.condition = condition
            self.schedule = schedule
        }
    }

    /// Whether its figure is one of a stretch of time, such as a total, and so is not of the size of a reading.
    package var addsUp: Bool { figure?.reduction?.isLikeReading == false }

    /// The readings of a meter, if its figure is what that counted.
    var meterUse: Trend? {
        figure?.reduction == .total && history?.trend?.signal.kind == .counter ? history?.trend : nil
    }

    /// Like "time above 24 °C, mon-fri 08:00-18:00"; nil for the latest reading.
    package func figureName(in words: Words) -> String? {
        guard let figure else { return nil }
        // The total of a state is a time.
        let name = words.name(
            ofFigure: figure.reduction == .total && figure.condition != nil ? Reduction.time.name : figure.name,
            condition: figure.condition)
        return ([name] + (figure.schedule?.entries ?? [])).joined(separator: words[.listSeparator])
    }

    /// Those of its locale, or if that is at fault, those of English.
    package var numberSymbols: NumberSymbols { (try? NumberSymbols.of(numberLocale)) ?? .plain }

    /// A number that is not on its scale, with all its digits, as its locale writes it.
    package func plainly(_ value: Double, unit: String?) -> String {
        let symbols = numberSymbols
        return Quantity(number: symbols.write(DecimalNumber(value)), unit: unit ?? "", percentGap: symbols.percentGap)
            .text
    }

    /// Whether a band with `schedule` judges its value. A reading is judged by the clock at its own time, and a figure
    /// only if it is of those very times.
    func isJudged(during schedule: Schedule) -> Bool {
        guard let history, history.timing == .dates, let time = history.valueTime ?? history.period?.upperBound else {
            return true
        }
        return figure.map { $0.schedule == schedule } ?? schedule.contains(time, in: history.timeZone)
    }

    /// `value` without the decimals that its figure cannot claim, unless losing them would move it to zero or to an edge.
    func withinPrecision(_ value: Double, edges: [Double]) -> Double {
        guard decimals == nil, let most = figure?.mostDecimals, value.isFinite else { return value }
        let rounded = DecimalNumber(value).rounded(decimals: most).value
        let passed = min(rounded, value)...max(rounded, value)
        return rounded == 0 || edges.contains(where: passed.contains) ? value : rounded
    }
}
