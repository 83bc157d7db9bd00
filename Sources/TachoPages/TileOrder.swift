/// An order for the instruments in each section of a dashboard. Equals keep their order, and other tiles their places.
public struct TileOrder: Hashable, Sendable {
    package let name: String

    /// Critical readings first, then warnings, then those with no data.
    public static let alarm: TileOrder = TileOrder(name: "alarm")
    /// By label, with "Room 9" before "Room 10".
    public static let label: TileOrder = TileOrder(name: "label")
    /// The highest value first, and no data last.
    public static let value: TileOrder = TileOrder(name: "value")

    package static let all: [TileOrder] = [alarm, label, value]

    /// The indices of `tiles`, whose instruments are resolved, in this order.
    func indices(of tiles: [Tile]) -> [Int] {
        var order = Array(tiles.indices)
        for section in tiles.indices.split(whereSeparator: { tiles[$0].heading != nil || tiles[$0].isPageBreak }) {
            let gauges = section.compactMap { index in tiles[index].resolved.map { (index: index, gauge: $0) } }
            let sorted = gauges.sorted { precedes($0.gauge, $1.gauge) }
            for (place, tile) in zip(gauges, sorted) { order[place.index] = tile.index }
        }
        return order
    }

    private func precedes(_ first: ResolvedGauge, _ second: ResolvedGauge) -> Bool {
        switch self {
        case .alarm: return Self.urgency(of: first) > Self.urgency(of: second)
        case .value: return first.value ?? -.infinity > second.value ?? -.infinity
        default:
            let options: String.CompareOptions = [.numeric, .caseInsensitive, .diacriticInsensitive]
            return (first.title ?? "").compare(second.title ?? "", options: options) == .orderedAscending
        }
    }

    private static func urgency(of gauge: ResolvedGauge) -> Int {
        switch gauge.configuration.alarm {
        case .critical: 3
        case .warning: 2
        case nil: gauge.value == nil || gauge.source.history?.valueTime != nil ? 1 : 0
        }
    }
}
