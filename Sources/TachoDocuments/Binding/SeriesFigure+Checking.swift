extension SeriesFigure {
    /// Why the series has no such figure, if it has none.
    var obstacle: Diagnostic? {
        let name = series.name.quoted
        func fault(_ key: String, _ message: Message, _ hint: Message) -> Diagnostic {
            Diagnostic(at: nil, key: key, message, hint: hint)
        }
        let example: Message = "add one like \(setting: .condition, "\"above 24\"")"
        if series.signal.timing == .order,
            reduction.needsTimes || (reduction == .total && [.rate, .state].contains(series.kind))
        {
            return fault(
                "reduce", "\(name) has no times, so it has no \(reduction.name)",
                "name their column with \(setting: .time)")
        }
        if reduction == .total, series.kind == .level || series.kind == .direction {
            let hint: Message =
                "if it is a rate, a counter or an amount, say so, like \(setting: .kinds, entry: series.name.quoted, "rate")"
            return fault(
                "reduce", "\(name) is a \(series.kind.name), which has no total",
                series.kind == .level ? hint : "ask for its mean")
        }
        if series.hasOtherWords,
            (reduction.isLikeReading && !reduction.picksReading) || [.sum, .change].contains(reduction)
        {
            return fault(
                "reduce", "\(name) holds words, which have no \(reduction.name)",
                "ask for last, time, share or episodes")
        }
        if series.hasOtherWords, let condition = settings.condition, condition.word == nil,
            reduction.needsCondition || isTime
        {
            return fault(
                "while", "\(name) holds words, which are neither above nor below a number",
                "write it like \(setting: .condition, "is \(series.words[0].text)".quoted)")
        }
        guard settings.condition == nil, reduction.needsCondition || isTime,
            series.kind != .state || !series.signal.hasTotal
        else { return nil }
        let word: Message? = series.words.first.map { "add one like \(setting: .condition, "is \($0.text)".quoted)" }
        return fault("reduce", "the \(reduction.name) of \(name) needs a condition", word ?? example)
    }

    /// What stands in the way of the figure, its schedule or its periods.
    var faults: [Diagnostic] {
        if let obstacle { return [obstacle] }
        do {
            if settings.schedule != nil {
                try series.window.requireSchedule(timing: series.signal.timing, at: Place(source: series.place.source))
            }
            if let per = settings.per { _ = try series.parts(per: per) }
            return []
        } catch {
            return error.diagnostics
        }
    }

    /// What a reader of the figure should know.
    func notes(comparesPeriods: Bool) -> [Diagnostic] {
        let name = series.name.quoted
        let place = Place(source: series.place.source)
        let addsReadings = reduction == .sum || series.kind == .amount
        var notes = [series.unevenSpacingNote, series.noDataNote, addsReadings ? series.repeatedRowsNote : nil]
            .compactMap { $0 }
        if reduction == .change, case let resets = series.signal.resetCount(in: series.window.current), resets > 0 {
            let often = resets == 1 ? "once" : "\(resets.grouped) times"
            notes.append(
                .note(
                    at: place, "\(name) was reset \(often), so its change is not what it counted",
                    hint: "for that, use \(setting: .reduce, "total")"))
        }
        let isSum = reduction.needsLikeCoverage || [.sum, .count, .change].contains(reduction)
        if comparesPeriods, isSum, let (now, before) = series.unlikeCoverages, before > 0 {
            let shares =
                "\(name) has data for \(now.rounded().typed)% of the period, and for \(before.rounded().typed)% of the one before"
            notes.append(
                .note(
                    at: place,
                    shares + (reduction.needsLikeCoverage ? ", so they are not compared" : ", so they are not alike")))
        }
        if settings.condition != nil, !reduction.needsCondition, !isTime {
            notes.append(
                .note(
                    at: place, "a condition has no effect on the figure \(reduction.name.quoted)",
                    hint: "it is for time, share and episodes"))
        } else if let word = settings.condition?.word, !series.words.isEmpty,
            !series.words.contains(where: { $0.code == StateCode.code(of: word) })
        {
            let words = series.words.map(\.text.quoted).joined(separator: ", ")
            notes.append(.note(at: place, "\(name) is never \(word.quoted)", hint: "its words are \(words)"))
        } else if let word = settings.condition?.word, Double(word) == nil, series.kind != .state {
            notes.append(
                .note(
                    at: place, "\(name) holds numbers, and no word such as \(word.quoted)",
                    hint: "write it like \(setting: .condition, "\"above 24\"")"))
        }
        return notes
    }

}
