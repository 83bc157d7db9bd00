extension SeriesBinding {
    /// The style of tiles that name none.
    var usualStyle: String? {
        switch use {
        case .report: Self.automaticStyle
        case .replay: nil
        case .description, .other: "stat"
        }
    }

    private static let automaticStyle: String = "auto"

    /// Whether `plan` makes the automatic page, as it does if all the tiles of its series are in that page's style.
    func isAutomatic(_ plan: Plan) -> Bool {
        plan.tiles.filter { $0.seriesPatterns != nil }.compactMap(\.instrument).allSatisfy { instrument in
            guard let style = instrument.keys["style"], style.isWritten else {
                return !instrument.isKnob && (use == .report || use == .description)
            }
            return style.constant?.expanded["name"]?.text?.lowercased() == Self.automaticStyle
        } && !isReplayed && replies == nil
    }

    /// Only a page that leaves the choice of tiles to the log has any of them set aside or merged.
    func overview(of members: [Member], plan: Plan, isAutomatic: Bool) -> Overview {
        let ofAll = plan.tiles.first { $0.path.isEmpty }?.instrument
        let hasBands = plan.hasBands

        let asked = plan.page["findings"]?.constant.flatMap { Bool.read($0, with: Reader(folder: nil)) }
        var overview = Overview(members)
        if asked ?? (isAutomatic && !hasDocument && !hasBands) {
            let patterns = plan.tiles.flatMap { $0.seriesPatterns ?? [] }
            overview.addFindings { member in
                member.handle != nil
                    || patterns.contains { $0.matches(member.series.name) && (member.isShown || !$0.isGlob) }
            }
        }
        guard isAutomatic, use != .description else { return overview }
        let showsAll = plan.tiles.contains { $0.path.isEmpty && $0.seriesPatterns?.map(\.text) == ["*"] }
        if showsAll, ["min", "max", "target"].allSatisfy({ ofAll?.keys[$0]?.isWritten != true }) {
            overview.mergeTargets()
        }
        overview.shortenTitles()
        // A series with no tile would raise no alarm.
        if showsAll, !hasBands { overview.setMinorOnesAside() }
        return overview
    }

    /// The same tiles, with those of the `minor` series as the rows of one table at the end.
    func gatheringOtherReadings(of tiles: [SourcedTile], named minor: Set<String>) -> [SourcedTile] {
        func name(of tile: SourcedTile) -> String? { tile.tile.resolved?.source.history?.record?.name }
        let others = tiles.filter { name(of: $0).map(minor.contains) == true }
        let gauges = others.compactMap(\.tile.resolved)
        guard let first = gauges.first else { return tiles }
        let words = first.source.vocabulary
        var titles = [words[.nameTitle], first.source.figureName(in: words) ?? words[.latestTitle]]
        let showsRange = settings.figure.reduction?.isLikeReading != false && first.source.figure == nil
        if showsRange { titles += [words[.lowestTitle], words[.highestTitle]] }
        let rows = gauges.map { gauge -> [ReportTable.Cell] in
            let history = gauge.configuration.history
            let values =
                [gauge.configuration.gauge.value] + (showsRange ? [history?.lowest.value, history?.highest.value] : [])
            return [ReportTable.Cell(gauge.source.shortLabel ?? gauge.title ?? "")]
                + ReportTable.Cell.column(of: values, as: gauge)
        }
        var table = ReportTable(columns: titles.map { ReportTable.Column($0) }, rows: rows)
        table.isCompact = true
        table.sources = gauges
        let kept = SeriesTiler.withoutEmptySections(tiles.filter { name(of: $0).map(minor.contains) != true })
        return kept + [SourcedTile(tile: .table(table, label: words[.otherReadings]), origin: others[0].origin)]
    }

    /// Gives `dashboard`, which shows `members`, the title and the look of the automatic page, where it has none of its own.
    func dress(_ dashboard: inout Dashboard, showing members: [Member], shared: [String], keys: KeyPlan<Dashboard>) {
        let words = dashboard.vocabulary
        let dates = DateWriter(language: words.language, zone: contents.zone)
        let step = members.lazy.map(\.series.signal.course.rhythm.step).filter { $0 > 0 }.min() ?? 0
        let period = dashboard.fields.period.map { dates.title(of: $0, step: step, words: words) }
        let named = dashboard.title ?? dashboard.fields.group
        let isEmpty = contents.window?.hasRows == false && members.allSatisfy { $0.series.last == nil }
        let when = isEmpty ? period.map { words[.noReadings, ["period": $0]] } : period
        let under = ((named == nil ? [] : [when].compactMap { $0 }) + shared).joined(separator: " · ")
        dashboard.title = named ?? when ?? words[.readings]
        dashboard.subtitle = dashboard.subtitle ?? (under.isEmpty ? nil : String(under.prefix(300)))
        if keys["cards"]?.isWritten != true { dashboard.hasCards = false }
        var blank = Gauge()
        blank.locale = dashboard.locale
        blank.language = dashboard.language
        dashboard.masthead = Masthead(
            facts: facts(of: members, in: blank, words: words, dates: dates),
            source: source(of: members, in: blank, words: words))
    }

    private func facts(of members: [Member], in blank: Gauge, words: Words, dates: DateWriter) -> [String] {
        let all = members.map(\.series)
        // What is recorded once a month comes from books, and not from sensors.
        let shortest = all.map(\.signal.course.rhythm.step).filter { $0 > 0 }.min() ?? 0
        let isMonthly = shortest >= 28 * 86_400
        let isTimed = all.contains { $0.signal.timing != .order } && !isMonthly
        let count = blank.plainly(Double(all.count), unit: nil)
        var first =
            !isTimed
            ? words[.seriesCount, ["count": count]]
            : all.count == 1 ? words[.oneSensor] : words[.sensorCount, ["count": count]]
        // It is said only of a rate that most of them keep.
        let steps = all.filter { !$0.isHeld && $0.signal.timing != .order }.map(\.signal.course.rhythm).filter(
            \.isSteady
        ).map(\.step).sorted()
        if !steps.isEmpty, case let step = steps[steps.count / 2],
            steps.count(where: { abs($0 - step) < step / 10 }) * 2 > all.count
        {
            let symbols = (try? NumberSymbols.of(blank.numberLocale)) ?? .plain

            let every = DurationWriter(symbols: symbols, words: words).write(
                DecimalNumber(step).rounded(significant: step < 60 ? 2 : 6).value)
            if !isMonthly || step <= 31 * 86_400 {
                first = words[isMonthly ? .readMonthly : .readEvery, ["sensors": first, "duration": every]]
            }
        }
        guard settings.figure.reduction ?? .last == .last, let latest = all.compactMap(\.to).max() else {
            return [first]
        }
        let time =
            isMonthly
            ? dates.name(of: shortest > 300 * 86_400 ? .year : .month, at: latest)
            : dates.spelledOut(latest, withSeconds: steps.first ?? .infinity < 60)
        return [first, words[.latestValues, ["time": time]]]
    }

    private func source(of members: [Member], in blank: Gauge, words: Words) -> [String] {
        let files = Set(
            members.map { String($0.series.place.source.dropFirst($0.series.place.source.folderPart.count)) }
        ).sorted()
        let names = files.prefix(1) + (files.count > 1 ? [words.more(files.count - 1)] : [])
        let shares = members.map(\.series).filter { !$0.signal.isOfShortRuns(in: $0.window.current) }.compactMap(
            \.coverage)
        guard !shares.isEmpty else { return [names.joined(separator: " ")] }
        // It is rounded down, so that it reads 100% only if nothing is missing.
        let share = (shares.reduce(0, +) / Double(shares.count) * 1000 + 1e-6).rounded(.down) / 10
        return [names.joined(separator: " "), words[.complete, ["share": blank.plainly(share, unit: "%")]]]
    }
}

extension Plan {
    /// Whether any of its tiles is given bands.
    var hasBands: Bool { tiles.contains { $0.instrument?.keys["bands"].map { $0.isWritten || $0.takesData } == true } }
}
