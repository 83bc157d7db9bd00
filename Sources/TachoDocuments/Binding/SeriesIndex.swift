/// Finds the series that a pattern matches. A name is looked up, so that a tile for each series takes linear time.
struct SeriesIndex: Sendable {
    private let members: [SeriesBinding.Member]
    private let placesByKey: [String: [Int]]

    init(_ members: [SeriesBinding.Member]) {
        self.members = members
        placesByKey = Dictionary(grouping: members.indices) { Self.key(of: members[$0].series.name) }
    }

    /// In their order. A glob matches only those that are shown.
    func members(matching pattern: SeriesPattern) -> [SeriesBinding.Member] {
        let candidates =
            pattern.isGlob
            ? members.filter(\.isShown) : placesByKey[Self.key(of: pattern.text), default: []].map { members[$0] }
        return candidates.filter { pattern.matches($0.series.name) }
    }

    /// A pattern with no glob has the same key as every name that it matches.
    private static func key(of name: String) -> String { name.columnKey.filter { $0.isLetter || $0.isNumber } }
}
