/// Decides what the automatic page shows of each series of a log: a tile, a line among the other readings, or a target.
struct Overview {
    typealias Member = SeriesBinding.Member

    private static let mostTiles: Int = 96
    private static let mostFindings: Int = 4
    /// How many earlier findings a gap is compared with, which keeps the time linear.
    private static let gapReach: Int = 64

    private(set) var members: [Member]
    /// The names of those among them that deserve no tile, and go into a table once they are filled.
    private(set) var minorNames: Set<String> = []
    /// What all their names have in common.
    private(set) var shared: [String] = []

    init(_ members: [Member]) { self.members = members }

    /// The places of the series that are not minor, or of all if every one is.
    private var mainPlaces: [Int] {
        let major = members.indices.filter { !members[$0].series.isMinor }
        return major.isEmpty ? Array(members.indices) : major
    }

    mutating func shortenTitles() {
        // The name of a row number or the like would hide what the sensors' names share.
        let chosen = mainPlaces
        let short = ShortTitles(of: chosen.map { members[$0].series })
        for (index, title) in zip(chosen, short.titles) { members[index].shortLabel = title }
        shared = short.shared
    }

    /// Makes the latest value of a series such as "Sales target" the target of "Sales", and takes its own tile away.
    mutating func mergeTargets() {
        let major = members.indices.filter { !members[$0].series.isMinor && members[$0].series.targetOf == nil }
        let actuals = Dictionary(grouping: major) { members[$0].series.subject }
        var merged: Set<Int> = []
        for (index, member) in members.enumerated() {
            guard let subject = member.series.targetOf, let value = member.series.last,
                case let owners = actuals[subject] ?? (subject.isEmpty ? major : []), owners.count == 1,
                members[owners[0]].target == nil,
                member.series.unit ?? members[owners[0]].series.unit == members[owners[0]].series.unit
            else { continue }
            members[owners[0]].target = value
            merged.insert(index)
        }
        members = members.indices.filter { !merged.contains($0) }.map { members[$0] }
    }

    /// Takes the tiles of minor series, and of those past the limit. A series with a finding keeps its tile.
    mutating func setMinorOnesAside() {
        let main = Set(mainPlaces)
        // Many sensors may share one gap, and must leave most of the tiles to the others.
        let promoted = members.filter { $0.highlight != nil }.prefix(Self.mostTiles / 4).map(\.series.name)
        var room = Self.mostTiles - promoted.count
        for (place, member) in members.enumerated() where member.isShown && !promoted.contains(member.series.name) {
            if room > 0, main.contains(place) {
                room -= 1
            } else {
                minorNames.insert(member.series.name)
            }
        }
    }

    /// Numbers the weightiest findings among the series that are `shown`, in the order of their tiles.
    mutating func addFindings(where shown: (Member) -> Bool) {

        var groups: [(finding: Finding, indices: [Int])] = []
        for index in mainPlaces where shown(members[index]) {
            let series = members[index].series
            guard let finding = series.signal.finding(in: series.window.current, mayDrift: series.mayDrift) else {
                continue
            }
            // Sensors that fell silent together are one finding.
            let slack = series.signal.course.rhythm.step
            let known = groups.suffix(Self.gapReach).lastIndex {
                finding.kind == .gap && $0.finding.kind == .gap
                    && abs($0.finding.span.lowerBound - finding.span.lowerBound) <= slack
                    && abs($0.finding.span.upperBound - finding.span.upperBound) <= slack
            }
            if let known { groups[known].indices.append(index) } else { groups.append((finding, [index])) }
        }
        let chosen = groups.sorted { $0.finding.weight > $1.finding.weight }.prefix(Self.mostFindings).sorted {
            $0.indices[0] < $1.indices[0]
        }
        for (place, group) in chosen.enumerated() {
            for index in group.indices {
                members[index].highlight = History.Highlight(number: place + 1, finding: group.finding)
            }
        }
    }
}
