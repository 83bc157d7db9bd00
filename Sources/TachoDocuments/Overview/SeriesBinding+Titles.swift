// What a log's dashboard says above and below its tiles, where the document does not say it.
extension SeriesBinding {
    private static let longestSubtitle: Int = 300
    private static let separator: String = " · "

    /// Gives `dashboard`, which shows `members`, its group for a title and its period for a subtitle.
    func addTitles(to dashboard: inout Dashboard, showing members: [Member]) {
        let words = dashboard.vocabulary
        dashboard.title = dashboard.title ?? dashboard.fields.group ?? words[.readings]
        guard !isReplayed else { return }
        if dashboard.fields.period != nil, dashboard.subtitle == nil {
            dashboard.subtitle = title(
                of: dashboard.fields.text(of: "period", in: words.language) ?? "", showing: members, in: words)
        }
        if let remarks = replies?.remarks {
            dashboard.subtitle = ([dashboard.subtitle ?? ""] + remarks).filter { !$0.isEmpty }.joined(
                separator: Self.separator)
        }
    }

    /// Gives `dashboard` the titles, facts and source of the automatic page. `shared` is what the names have in common.
    func addMasthead(to dashboard: inout Dashboard, showing members: [Member], shared: [String]) {
        let writer = MastheadWriter(members.map(\.series), in: dashboard, zone: contents.zone)
        let when = writer.period.map { title(of: $0, showing: members, in: dashboard.vocabulary) }
        let name = dashboard.title ?? dashboard.fields.group
        let under = ((name == nil ? [] : [when].compactMap { $0 }) + shared).joined(separator: Self.separator)
        dashboard.title = name ?? when ?? dashboard.vocabulary[.readings]
        dashboard.subtitle = dashboard.subtitle ?? (under.isEmpty ? nil : under.shortened(to: Self.longestSubtitle))
        let showsLatest = settings.figure.reduction ?? .last == .last
        dashboard.masthead = Masthead(
            facts: [writer.sensors] + [showsLatest ? writer.latestTime : nil].compactMap { $0 }, source: writer.source)
    }

    /// `period`, or the words for there being no readings in it.
    private func title(of period: String, showing members: [Member], in words: Words) -> String {
        let isEmpty = contents.window?.hasRows == false && members.allSatisfy { $0.series.last == nil }
        return isEmpty ? words[.noReadings, ["period": period]] : period
    }
}
