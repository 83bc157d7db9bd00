extension [Tile] {
    /// The same tiles, with one scale for those that have the same unit and no scale of their own.
    ///
    /// Each widened by itself, 150, 500 and 2,000 would all look full.
    package func withSharedScales() -> [Tile] {
        var groups: [String: (members: [Int], values: [Double])] = [:]
        for index in indices {
            guard let gauge = self[index].gauge, gauge.hasOpenScale else { continue }
            groups[gauge.unit ?? "", default: ([], [])].members.append(index)
            groups[gauge.unit ?? "", default: ([], [])].values += gauge.converted.valuesOnScale
        }
        var tiles = self
        for (unit, (members, values)) in groups {
            guard let lowest = values.min(), let highest = values.max(), lowest < 0 || highest > Gauge.usualMaximum
            else { continue }
            // With no unit to go by, numbers that are far apart measure different things.
            let sizes = values.map { abs($0) }.filter { $0 > 0 }
            guard !unit.isEmpty || sizes.max() ?? 0 <= (sizes.min() ?? 0) * 100 else { continue }
            for index in members {
                guard let shared = try? self[index].gauge?.withFixedScale(holding: [lowest, highest]) else { continue }
                tiles[index].content = .instrument(shared)
            }
        }
        return tiles
    }
}

extension Gauge {
    /// Bands and ticks were written for the scale that the gauge has alone, and 100% is full whatever its neighbours read.
    fileprivate var hasOpenScale: Bool {
        maximumValue == nil && scale == .linear && bands.isEmpty && ticks.isAutomatic && detents == nil && unit != "%"
    }
}
