/// Writes an instrument's small print, the most pressing first.
struct NoteWriter {
    let configuration: GaugeConfiguration

    var notes: [Note] {
        let caption = gauge.caption.flatMap { $0.isEmpty ? nil : Note(kind: .caption, text: $0) }
        let all = configuration.showsReadout ? [state, band, figure, age, change, target, caption] : [caption]
        return all.compactMap { $0 }
    }

    private var gauge: Gauge { configuration.gauge }
    private var words: Words { configuration.face.words }

    private var state: Note? {
        let state = configuration.reading.state
        return words.name(of: state).map { Note(kind: .state, text: $0, tone: state == .noData ? .plain : .alarm) }
    }

    private var band: Note? {
        guard let name = configuration.bandName, !name.isEmpty else { return nil }
        return Note(kind: .band, text: name, tone: configuration.alarm == nil ? .plain : .alarm)
    }

    /// A mean or a total must not pass for the latest reading.
    private var figure: Note? { gauge.figureName(in: words).map { Note(kind: .figure, text: $0) } }

    private var age: Note? {
        guard let history = gauge.history, let time = history.valueTime else { return nil }
        let dates = DateWriter(language: words.language, zone: history.timeZone)
        let end =
            history.timing == .dates
            ? history.trend.map { Date(timeIntervalSince1970: $0.period.upperBound - 0.001) } : nil
        let moment = dates.moment(time, seenFrom: end ?? history.period?.upperBound ?? time)
        // Beside "no data", the two read as one phrase.
        return Note(kind: .age, text: words[configuration.reading.state == .noData ? .since : .asOf, ["time": moment]])
    }

    private var change: Note? {
        guard let change = configuration.change else { return nil }
        let size = change.isInPoints ? words[.points, ["number": change.quantity.number]] : change.quantity.text
        let signed = change.sign == 0 ? "±" + size : size
        let phrase: Phrase? =
            switch (change.isImprovement, gauge.previousLabel != nil) {
            case (nil, false): nil
            case (nil, true): .changeSince
            case (true?, false): .better
            case (true?, true): .betterThan
            case (false?, false): .worse
            case (false?, true): .worseThan
            }
        let arrow: Icon = change.sign > 0 ? .up : .down
        return Note(
            kind: .change,
            text: phrase.map { words[$0, ["change": signed, "label": gauge.previousLabel ?? ""]] } ?? signed,
            icon: change.sign == 0 ? nil : arrow,
            tone: change.isImprovement.map { $0 ? .good : .bad } ?? .plain)
    }

    private var target: Note? {
        guard let target = configuration.targetReading else { return nil }
        let text = words[.target, ["value": target.text]]
        return configuration.missesTarget
            ? Note(kind: .target, text: text, icon: .cross, tone: .bad) : Note(kind: .target, text: text)
    }
}
