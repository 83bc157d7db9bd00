/// Puts the series of a log's tables together, and gives each a name of its own.
struct JoinedSeries {
    private struct Member {
        var series: Series
        /// Its rank among the columns of one name.
        let occurrence: Int
        let source: String
    }

    private let log: Log
    private var members: [Member] = []
    private var indices: [String: [Int]] = [:]
    private var extent: Extent = Extent()
    private var diagnostics: [Diagnostic] = []
    private var used: [String] = []
    private var ignored: [String] = []
    private var passedOver: [String] = []

    init(_ log: Log) { self.log = log }

    mutating func add(_ found: TableSeries) throws(DocumentError) {
        let known = members.count
        for (series, occurrence) in found.series {
            let alike = indices[series.name, default: []].first { index in
                index < known && members[index].occurrence == occurrence && members[index].series.canJoin(series)
            }
            if let alike {
                members[alike].series.join(series)
            } else {
                indices[series.name, default: []].append(members.count)
                members.append(Member(series: series, occurrence: occurrence, source: series.place.source))
            }
            guard members.count <= Log.seriesLimit else { throw .tooManySeries(at: series.place) }
        }
        extent.include(found.extent)
        diagnostics += found.diagnostics
        used += found.usedColumns
        ignored += found.ignoredColumns
        passedOver += found.passedOver
    }

    func contents() throws(DocumentError) -> Log.Contents {
        guard !diagnostics.contains(where: \.isError) else { throw DocumentError(diagnostics) }
        var contents = Log.Contents()
        let all = named()
        let patterns = log.patterns.map(SeriesPattern.init)
        func isChosen(_ series: Series, by pattern: SeriesPattern) -> Bool {
            pattern.matches(series.name) || pattern.matches(series.plainName)
        }
        contents.series = all.filter { series in patterns.isEmpty || patterns.contains { isChosen(series, by: $0) } }
        let misses = patterns.filter { pattern in !all.contains { isChosen($0, by: pattern) } }.map { pattern in
            Diagnostic(
                isError: contents.series.isEmpty, at: log.tables[0].input.place,
                "no series matches \(pattern.text.quoted)",
                hint: Suggestion.hint(for: pattern.text, among: all.map(\.name) + passedOver)
                    ?? "tacho series lists them")
        }
        guard !contents.series.isEmpty else { throw DocumentError(misses.isEmpty ? diagnostics + [noNumbers] : misses) }
        contents.warnings = diagnostics.filter { !$0.isNote } + misses
        contents.notes = diagnostics.filter(\.isNote)
        var seen: Set<String> = [""]
        contents.usedColumns = used.filter { seen.insert($0).inserted }
        contents.ignoredColumns = ignored.filter { seen.insert($0).inserted }
        contents.zone = log.zone ?? extent.zone ?? .gmt
        contents.hasZone = log.zone ?? extent.zone != nil
        let timelines = contents.series.filter(\.isDated).map(\.timeline)
        if let start = timelines.map(\.oldestTime).min(), let end = timelines.map(\.newestTime).max(), start <= end {
            contents.period = Date(timeIntervalSince1970: start)...Date(timeIntervalSince1970: end)
        }
        return contents
    }

    private var noNumbers: Diagnostic {
        let check: Message = "check \(setting: .delimiter) and \(setting: .skipRows)"
        let columns = (used + ignored).filter { !$0.isEmpty }
        return Diagnostic(
            at: log.tables[0].input.place,
            "the log has no readings\(columns.listedAfterMessage)",
            hint: "a series needs a column of numbers; if there is one, \(check)")
    }

    /// Series of one name are told apart by their files, then by their units, and last by a number.
    private func named() -> [Series] {
        var series = members.map(\.series)
        for alike in indices.values where alike.count > 1 {
            let sources = Set(alike.map { members[$0].source })
            let files = Set(sources.map(Self.stem))
            let units = Dictionary(grouping: alike) { members[$0].source }.mapValues { Set($0.map { series[$0].unit }) }
            for index in alike {
                let source = members[index].source
                let file = files.count == sources.count ? Self.stem(source) : source
                let marks = [sources.count == 1 ? nil : file, units[source]?.count == 1 ? nil : series[index].unit]
                    .compactMap { $0 }
                if !marks.isEmpty { series[index].name += " (\(marks.joined(separator: ", ")))" }
            }
        }
        var taken = Set(series.map(\.name))
        var counts: [String: Int] = [:]
        for index in series.indices {
            let name = series[index].name
            counts[name, default: 0] += 1
            guard counts[name, default: 0] > 1 else { continue }
            while !taken.insert("\(name) (\(counts[name, default: 0]))").inserted { counts[name, default: 0] += 1 }
            series[index].name = "\(name) (\(counts[name, default: 0]))"
        }
        return series
    }

    private static func stem(_ path: String) -> String {
        NSString(string: String(path.dropFirst(path.folderPart.count))).deletingPathExtension
    }
}

extension Series {
    /// One file may end at the very time at which the next begins.
    fileprivate func canJoin(_ other: Series) -> Bool {
        guard isDated, other.isDated, measure?.base == other.measure?.base || count == 0 || other.count == 0 else {
            return false
        }
        guard tags.allSatisfy({ other.tags[$0.key] ?? $0.value == $0.value }) else { return false }
        let own = stretches.isEmpty ? [timeline.span] : stretches
        guard let new = other.timeline.span else { return true }
        return own.compactMap { $0 }.allSatisfy {
            $0 != new && (new.lowerBound >= $0.upperBound || new.upperBound <= $0.lowerBound)
        }
    }

    fileprivate mutating func join(_ other: Series) {
        stretches = (stretches.isEmpty ? [timeline.span] : stretches) + [other.timeline.span]
        if count == 0, earlier?.count ?? 0 == 0 { measure = other.measure ?? measure }
        if other.timeline.newestTime >= timeline.newestTime {
            cells = other.cells
            types = other.types
        }
        hasNumbersElsewhere = hasNumbersElsewhere || other.hasNumbersElsewhere
        let factor = (other.measure?.factor ?? 1) / (measure?.factor ?? 1)
        timeline.merge(other.timeline, times: factor)
        if let before = other.earlier { earlier?.merge(before, times: factor) }
    }
}

extension Timeline {
    fileprivate var span: ClosedRange<Double>? { oldestTime <= newestTime ? oldestTime...newestTime : nil }
}

extension [String] {
    /// The columns' titles as the end of a message, like `; its columns are "a", "b"`.
    var listedAfterMessage: String {
        guard !isEmpty else { return "" }
        return "; its columns are " + prefix(40).map(\.quoted).joined(separator: ", ") + (count > 40 ? " and more" : "")
    }
}

extension DocumentError {
    static func tooManySeries(at place: Place) -> DocumentError {
        DocumentError(
            at: place, "the log has more series than the limit of \(Log.seriesLimit.grouped)",
            hint: "choose some with \(setting: .series), or say with \(setting: .by) which columns name them")
    }
}
