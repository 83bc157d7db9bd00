extension [Tile] {
    /// The same tiles, with one scale for those that have the same unit and no scale of their own.
    ///
    /// Each widened by itself, 150, 500 and 2,000 would all look full.
    package func withSharedScales() -> [Tile] {
        let open = indices.compactMap { index in
            self[index].gauge.flatMap { $0.hasOpenScale ? (index: index, gauge: $0) : nil }
        }
        var tiles = self
        for (unit, group) in Dictionary(grouping: open, by: { $0.gauge.unit ?? "" }) {
            let values = group.flatMap(\.gauge.valuesOnScale)
            let sizes = values.map { abs($0) }.filter { $0 > 0 }
            // With no unit to go by, numbers that are far apart measure different things.
            guard !unit.isEmpty || sizes.max() ?? 0 <= (sizes.min() ?? 0) * 100 else { continue }
            let extremes = [values.min(), values.max()].compactMap { $0 }
            for (index, gauge) in group {
                guard let shared = try? gauge.withFixedScale(holding: extremes),
                    (try? shared.resolvedScale()) != (try? gauge.resolvedScale())
                else { continue }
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
