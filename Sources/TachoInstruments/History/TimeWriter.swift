/// Words the marks of a time axis.
struct TimeWriter {
    /// One way to label the edges of a step.
    struct Form {
        /// Whether a label names all the time until the next, as "Mon" does and "06:00" does not.
        var namesPeriod: Bool = false
        let write: (Double) -> String
    }

    private typealias Fields = (Date.FormatStyle) -> Date.FormatStyle

    /// Past so many days, their names would recur too often to tell one from another.
    private static let mostNamedDays: Double = 15

    private let axis: TimeAxis
    private let numbers: NumberStyle
    private let dates: DateWriter

    init(axis: TimeAxis, numbers: NumberStyle) {
        self.axis = axis
        self.numbers = numbers
        dates = DateWriter(language: numbers.words.language, zone: axis.zone)
    }

    private var days: Double { (axis.span.upperBound - axis.span.lowerBound) / TimeStep.day.length }

    /// The fullest first. There is none for a step that makes poor marks.
    func forms(for step: TimeStep) -> [Form] {
        switch axis.timing {
        case .dates: dateForms(for: step)
        case .timesOfDay: [Form { clock($0, step: step) }]
        case .elapsed: [Form { elapsed($0, step: step) }]
        case .order: [Form { number($0) }]
        }
    }

    /// The ways to write a time that is no round one, the fullest first.
    var momentForms: [(Double) -> String] {
        guard axis.timing == .dates else {
            let step = axis.bucketStep(width: 100)
            return forms(for: step).map(\.write)
        }
        let clock = { (time: Double) in
            self.clock(time, step: days * TimeStep.day.length < DateWriter.briefPeriod ? TimeStep(1) : .minute)
        }
        guard days >= 1 || !isSameDay(axis.span.lowerBound, axis.span.upperBound) else { return [clock] }
        guard days * TimeStep.day.length < DateWriter.nearlyAYear else {
            return [writing { $0.day().month(.abbreviated).year() }, writing { $0.year() }]
        }
        let day = days < 7 ? writing { $0.weekday(.abbreviated) } : writing { $0.day().month(.abbreviated) }
        return [{ day($0) + " " + clock($0) }, day]
    }

    private func dateForms(for step: TimeStep) -> [Form] {
        func names(_ fields: Fields...) -> [Form] { fields.map { Form(namesPeriod: true, write: writing($0)) } }
        let year = writing { $0.year() }
        switch step {
        case .day where days > Self.mostNamedDays: return days < 32 ? names({ $0.day() }) : []
        case .day where days < 1.5: return []
        case .day:
            let short = names({ $0.weekday(.abbreviated).day() }, { $0.weekday(.abbreviated) })
            return short + names({ $0.weekday(.narrow) })
        case .month where days < 70: return []
        case .month:
            let letters = days < 400 ? names({ $0.month(.narrow) }) : []
            return [Form(namesPeriod: true, write: month(orYear: days > 366 ? year : nil))] + letters
        case .year: return names({ $0.year() })
        case .week where days < 32:
            return [Form(write: writing { $0.day().month(.abbreviated) }), Form(write: writing { $0.day() })]
        case _ where step.months > 12: return [Form(write: year)]
        case _ where step.months > 1: return [Form(write: month(orYear: year))]
        case _ where step.length >= TimeStep.week.length: return [Form(write: writing { $0.day().month(.abbreviated) })]
        case _ where step.length > TimeStep.day.length: return []
        default:
            let weekday = writing { $0.weekday(.abbreviated) }
            guard days < 2.5 || step.length < 12 * TimeStep.hour.length else { return [] }
            return [Form { days > 1.01 && isStart(of: .day, $0) ? weekday($0) : clock($0, step: step) }]
        }
    }

    private func writing(_ fields: @escaping Fields) -> (Double) -> String {
        { [dates] in dates.mark(Date(timeIntervalSince1970: $0), fields: fields) }
    }

    /// A month's name, or in place of January its year.
    private func month(orYear year: ((Double) -> String)?) -> (Double) -> String {
        let name = writing { $0.month(.abbreviated) }
        return { time in (isStart(of: .year, time) ? year : nil)?(time) ?? name(time) }
    }

    private func isStart(of period: CalendarPeriod, _ time: Double) -> Bool {
        period.period(holding: time, in: axis.zone).lowerBound == time
    }

    private func isSameDay(_ first: Double, _ second: Double) -> Bool {
        CalendarPeriod.day.period(holding: first, in: axis.zone).contains(second)
    }

    private func clock(_ time: Double, step: TimeStep) -> String {
        let offset = Double(axis.zone.secondsFromGMT(for: Date(timeIntervalSince1970: time)))
        let full = DateWriter.stopwatch(step.length < 1 ? time + offset : (time + offset).rounded(), .timesOfDay)
        return step.length < TimeStep.minute.length ? full : String(full.prefix(5))
    }

    /// In the largest unit of which the step is a whole number, so that all the labels have one.
    private func elapsed(_ time: Double, step: TimeStep) -> String {
        let units: [(phrase: Phrase, seconds: Double)] = [(.days, 86_400), (.hours, 3600), (.minutes, 60)]
        let unit =
            units.first { $0.seconds <= step.length } ?? (step.length < 0.01 ? (.milliseconds, 0.001) : (.seconds, 1))
        return time == 0 ? number(0) : numbers.words[unit.phrase, ["number": number(time / unit.seconds)]]
    }

    private func number(_ value: Double) -> String {
        numbers.symbols.write(DecimalNumber(value).rounded(significant: 12))
    }
}
