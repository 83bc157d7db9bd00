/// Puts the series of a log's tables together, and gives each a name of its own.
struct JoinedSeries {
    /// One series, from one table or several.
    struct Member {
        var draft: SeriesDraft
        /// One from each table, in the series' unit.
        var timelines: [Timeline]
        let source: String
    }

    private(set) var members: [Member] = []
    private var indices: [String: [Int]] = [:]
    /// Tables may overlap outside this.
    private let period: Range<Double>

    init(period: Range<Double>) { self.period = period }

    /// Adds the series of one table.
    mutating func add(_ drafts: [SeriesDraft]) throws(DocumentError) {
        let known = members.count
        for draft in drafts {
            let series = draft.series
            if let alike = indices[series.name]?.first(where: { $0 < known && canJoin(members[$0], draft) }) {
                join(draft, to: alike)
            } else {
                indices[series.name, default: []].append(members.count)
                members.append(Member(draft: draft, timelines: [draft.timeline], source: series.place.source))
            }
            guard members.count <= Log.seriesLimit else { throw .tooManySeries(at: series.place) }
        }
    }

    /// Series of one name are told apart by their files, then by their units, and last by a number. No name is `taken`.
    func named(apartFrom taken: [String] = []) -> [Member] {
        var names = members.map(\.draft.series.name)
        for alike in indices.values where alike.count > 1 {
            let sources = Set(alike.map { members[$0].source })
            let files = Set(sources.map(Self.stem))
            let units = Dictionary(grouping: alike) { members[$0].source }.mapValues {
                Set($0.map { members[$0].draft.series.unit })
            }
            for index in alike {
                let source = members[index].source
                let file = files.count == sources.count ? Self.stem(source) : source
                let unit = units[source]?.count == 1 ? nil : members[index].draft.series.unit
                let marks = [sources.count == 1 ? nil : file, unit].compactMap { $0 }
                if !marks.isEmpty { names[index] += " (\(marks.joined(separator: ", ")))" }
            }
        }
        var counts = Dictionary(taken.map { ($0, 1) }, uniquingKeysWith: +)
        var used = Set(names + taken)
        var named = members
        for (index, name) in names.enumerated() {
            counts[name, default: 0] += 1
            named[index].draft.series.name = name
            guard counts[name, default: 0] > 1 else { continue }
            while !used.insert("\(name) (\(counts[name, default: 0]))").inserted { counts[name, default: 0] += 1 }
            named[index].draft.series.name = "\(name) (\(counts[name, default: 0]))"
        }
        return named
    }

    /// One file may end at the very time at which the next begins.
    private func canJoin(_ member: Member, _ other: SeriesDraft) -> Bool {
        let own = member.draft
        let isEmpty = member.timelines.allSatisfy { $0.tally.count == 0 } || other.timeline.tally.count == 0
        guard own.occurrence == other.occurrence, own.timing == .dates, other.timing == .dates,
            own.series.measure?.base == other.series.measure?.base || isEmpty,
            own.series.tags.allSatisfy({ other.series.tags[$0.key] ?? $0.value == $0.value })
        else { return false }
        guard let new = span(of: other.timeline) else { return true }
        return member.timelines.lazy.compactMap(span(of:)).allSatisfy {
            $0 != new && (new.lowerBound >= $0.upperBound || new.upperBound <= $0.lowerBound)
        }
    }

    private func span(of timeline: Timeline) -> ClosedRange<Double>? {
        guard let span = timeline.span, span.overlaps(period) else { return nil }
        return max(span.lowerBound, period.lowerBound)...min(span.upperBound, period.upperBound)
    }

    private mutating func join(_ other: SeriesDraft, to index: Int) {
        var series = members[index].draft.series
        let timelines = members[index].timelines
        if timelines.allSatisfy({ $0.tally.count == 0 }) { series.measure = other.series.measure ?? series.measure }
        if let end = span(of: other.timeline)?.upperBound,
            timelines.allSatisfy({ span(of: $0)?.upperBound ?? end <= end })
        {
            series.cells = other.series.cells
            series.types = other.series.types
        }
        let known = Set(series.words.map(\.code))
        series.words = (series.words + other.series.words.filter { !known.contains($0.code) }).sorted {
            $0.code < $1.code
        }
        let factor = (other.series.measure?.factor ?? 1) / (series.measure?.factor ?? 1)
        members[index].draft.series = series
        members[index].timelines.append(
            factor == 1 ? other.timeline : other.timeline.mapReadings { _, reading, _ in reading * factor })
    }

    private static func stem(_ path: String) -> String {
        NSString(string: String(path.dropFirst(path.folderPart.count))).deletingPathExtension
    }
}

extension DocumentError {
    static func tooManySeries(at place: Place) -> DocumentError {
        DocumentError(
            at: place, "the log has more series than the limit of \(Log.seriesLimit.grouped)",
            hint: "choose some with \(setting: .series), or say with \(setting: .by) which columns name them")
    }
}
