/// Says in one sentence all that a resolved gauge shows.
struct GaugeSpeaker {
    private static let mostPeriods: Int = 62

    /// The settings as they were given.
    let gauge: Gauge
    let configuration: GaugeConfiguration

    var sentence: String {
        guard !gauge.faceOnly else {
            let (start, end) = ends
            return gauge.sentence(of: [words[.blankFace, ["min": start, "max": end]]], in: words)
        }
        let caption = gauge.caption?.isEmpty == false ? gauge.caption : nil
        let clauses =
            [reading, gauge.figureName(in: words), age, target, change] + others + [periods ?? history, caption]
        return gauge.sentence(of: clauses.compactMap { $0 }, in: words)
    }

    /// What a chart of its history shows: the figure, and that of each period, or else its lowest, highest and mean.
    var clausesOfHistory: [String] {
        let addsUp = gauge.addsUp
        let whole =
            addsUp && configuration.reading.value != nil
            ? [gauge.figureName(in: words), configuration.reading.text].compactMap { $0 }.joined(separator: " ") : nil
        let named = gauge.history?.figures == nil ? nil : gauge.figureName(in: words)
        let course = periods ?? (addsUp && gauge.history?.figures == nil ? nil : history)
        return [whole ?? named, course ?? (whole == nil ? spoken(configuration.reading) : nil)].compactMap { $0 }
    }

    private var face: GaugeFace { configuration.face }
    private var words: Words { face.words }

    /// A unit that only the style supplies, such as VU, is said with the reading and not again with the ends.
    private var ends: (from: String, to: String) {
        guard gauge.unit != configuration.statedUnit else { return configuration.resolvedScale.spokenEnds }
        return face.spokenRange(from: face.scale.minimum, to: face.scale.maximum, unit: gauge.unit)
    }

    private var reading: String {
        // The numbers behind the words of a state mean nothing.
        let word = gauge.history?.words.isEmpty == false && gauge.figure == nil ? configuration.replacement : nil
        let placed = word ?? step ?? readingOnScale
        guard let band = configuration.band else { return placed }
        if let name = band.band.name { return words[.inNamedBand, ["reading": placed, "band": name]] }
        guard band.contains(configuration.reading.value ?? .nan) else { return placed }
        let edges = [band.from, band.to].map { $0.isFinite ? $0 : $0.clamped(face.scale.lower, face.scale.upper) }
        let (from, to) = face.spokenRange(from: edges[0], to: edges[1], unit: gauge.unit)
        return words[.inBand, ["reading": placed, "from": from, "to": to]]
    }

    private var readingOnScale: String {
        let number = configuration.reading.text
        let value = configuration.replacement.map { words[.readsAs, ["words": $0, "value": number]] } ?? number
        let phrase: Phrase =
            switch configuration.reading.state {
            case .normal: .onScale
            case .noData: .noDataOnScale
            case .overRange: .overScale
            case .underRange: .underScale
            }
        let (start, end) = ends
        return (gauge.valueLabel.map { $0 + " " } ?? "") + words[phrase, ["value": value, "min": start, "max": end]]
    }

    /// The numbers behind named steps mean nothing unless the caller chose them.
    private var step: String? {
        guard let name = configuration.replacement, let steps = face.steps, let fraction = configuration.fraction,
            face.scale.lower == 0, face.scale.upper == 1,
            name == configuration.reading.value.flatMap({ steps.name(of: $0, on: face.scale) })
        else { return nil }
        let index = steps.index(nearest: fraction, isCyclic: face.scale.isCyclic) % steps.count
        return words[.step, ["name": name, "step": String(index + 1), "steps": String(steps.count)]]
    }

    private var age: String? {
        guard let history = gauge.history, let time = history.valueTime else { return nil }
        let dates = DateWriter(language: words.language, zone: history.timeZone)
        return words[.spokenAsOf, ["time": dates.time(time, within: history.period)]]
    }

    private var target: String? { configuration.targetReading.map { words[.target, ["value": $0.text]] } }

    private var change: String? {
        guard let change = configuration.change, let previous = configuration.previous else { return nil }
        guard change.sign != 0 else { return words[.unchanged] }
        let number = change.quantity.number
        let points = words[number == "1" ? .onePoint : .severalPoints, ["number": number]]
        let size = change.isInPoints ? points : change.quantity.text
        let (rose, fell): (Phrase, Phrase) = gauge.previousLabel == nil ? (.roseBy, .fellBy) : (.roseSince, .fellSince)
        let phrase = change.sign > 0 ? rose : fell
        let moved = words[phrase, ["change": size, "previous": previous.text, "label": gauge.previousLabel ?? ""]]
        return change.isImprovement.map { words[$0 ? .isBetter : .isWorse, ["change": moved]] } ?? moved
    }

    private var others: [String?] {
        let needles = configuration.needles.map { needle in
            needle.label.map { "\($0) \(spoken(needle))" } ?? words[.alsoReads, ["value": spoken(needle)]]
        }
        return needles + configuration.readings.sorted { $0.key < $1.key }.map { "\($0.key) \(spoken($0.value))" }
    }

    /// The figure of each day or the like, unless they are too many to listen to.
    private var periods: String? {
        guard let history = configuration.gauge.history, let figures = history.figures,
            figures.periods.count <= Self.mostPeriods
        else { return nil }
        let dates = DateWriter(language: words.language, zone: history.timeZone)
        func written(_ value: Double?) -> String {
            value.map { configuration.gauge.quantity($0, face: face).text } ?? words[.noData]
        }
        return figures.periods.map { period in
            let slots: KeyValuePairs = [
                "period": dates.name(of: figures.per, at: period.start), "value": written(period.value),
                "previous": written(period.previous),
            ]
            return words[period.previous == nil ? .periodFigure : .periodAgainst, slots]
        }.joined(separator: words[.clauseSeparator])
    }

    private var history: String? {
        guard let history = configuration.history, history.pointCount > 1, gauge.history?.words.isEmpty != false
        else { return nil }
        let dates = DateWriter(language: words.language, zone: history.timeZone)
        let from = history.period.map { dates.time($0.lowerBound, within: $0) } ?? ""
        let to = history.period.map { dates.time($0.upperBound, within: $0) } ?? ""
        let slots: KeyValuePairs = [
            "from": from, "to": to, "lowest": history.lowest.text, "highest": history.highest.text,
            "mean": history.mean.text,
        ]
        return words[from == to ? .spokenHistory : .spokenHistoryOver, slots]
    }

    private func spoken(_ reading: Reading) -> String {
        switch reading.state {
        case .normal: reading.text
        case .noData: words[.noData]
        case .overRange: words[.valueOverRange, ["value": reading.text]]
        case .underRange: words[.valueUnderRange, ["value": reading.text]]
        }
    }
}

extension Gauge {
    /// One sentence with the name, value, unit, range and band, for a screen reader or an image's alt text.
    public var spokenDescription: String {
        (try? resolved())?.spokenDescription ?? sentence(of: [vocabulary[.cannotBeDrawn]], in: vocabulary)
    }

    fileprivate func sentence(of clauses: [String], in words: Words) -> String {
        let names = [labels.label.text, label, shownLabel.icon?.name]
        let name = names.lazy.compactMap { $0 }.first { !$0.isEmpty } ?? words[isKnob ? .knob : .gauge]
        // A caption may bring a full stop of its own.
        let last = clauses.suffix(1).map { $0.hasSuffix(".") ? String($0.dropLast()) : $0 }
        return words.sentence(about: name, clauses.dropLast() + last)
    }
}

extension DateWriter {
    /// With seconds if the period is only minutes long.
    fileprivate func time(_ time: Date, within period: ClosedRange<Date>?) -> String {
        let length = period.map { $0.upperBound.timeIntervalSince($0.lowerBound) } ?? .infinity
        return length < Self.briefPeriod ? timestamp(time) : dateAndTime(time)
    }
}
