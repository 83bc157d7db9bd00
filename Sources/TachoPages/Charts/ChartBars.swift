/// A chart's bars at their places, and their numbers.
struct ChartBars {
    private let placed: [(bar: ChartData.Bar, box: Bounds)]
    private let data: ChartData
    private let gauges: [ResolvedGauge]
    private let isStacked: Bool

    init(data: ChartData, gauges: [ResolvedGauge], isStacked: Bool, plot: Plot) {
        self.data = data
        self.gauges = gauges
        self.isStacked = isStacked
        placed = data.bars.map { bar in
            var box = plot.bar(over: bar.span, from: plot.y(bar.from), to: plot.y(bar.to))
            let pitch = box.width / CGFloat(data.slotCount)
            let air = data.slotCount > 1 ? min(pitch * 0.04, 0.5) : 0
            box.minX += pitch * CGFloat(bar.slot) + air
            box.maxX = box.minX + pitch - 2 * air
            return (bar, box)
        }
    }

    /// In the order of painting.
    var byOwner: [(owner: ChartData.Owner, boxes: [Bounds])] {
        placed.reduce(into: []) { groups, next in
            if groups.last?.owner != next.bar.owner { groups.append((next.bar.owner, [])) }
            groups[groups.count - 1].boxes.append(next.box)
        }
    }

    /// Each bar or pile has its number if all have room, and otherwise the highest has.
    func addNumbers(to plot: inout Plot) {
        // A pile's number is that of its whole, and stands at its last bar.
        let piles = Dictionary(placed.indices.map { (placed[$0].bar.pile, $0) }) {
            $1
        }
        let tops = (isStacked ? piles.values.sorted() : Array(placed.indices)).map { placed[$0] }
        guard let first = tops.first else { return }
        let gauge = gauges[first.bar.owner.line]
        let values = tops.map { $0.bar.to * data.sign(of: $0.bar.owner) }
        let column = plot.column(first.bar.span).width - plot.textSize * 0.2
        // Three digits compare bars well enough.
        let decimals = max(3 - DecimalNumber(values.map(abs).max() ?? 0).point, 0)
        let texts = gauge.numbers(
            values, mostDecimals: gauge.configuration.face.numbers.prefix == .none ? decimals : .max)
        func row(_ index: Int) -> TextRow {
            plot.row(texts[index], color: tops[index].bar.owner.isEarlier ? .muted : .ink)
        }
        func fit(_ indices: [Int], in room: CGFloat) -> Bool {
            room >= plot.textSize && indices.allSatisfy { row($0).width <= room }
        }
        let current = tops.indices.filter { !tops[$0].bar.owner.isEarlier }
        // Beside the period before, a bar's number may reach into the air between two pairs.
        let isPair = data.slotCount == 2 && current.count < tops.count
        var numbered = current.max { abs(values[$0]) < abs(values[$1]) }.map { [$0] } ?? []
        if isPair, fit(current, in: column * 0.6) { numbered = current }
        if fit(Array(tops.indices), in: data.slotCount > 1 ? first.box.width : column) {
            numbered = Array(tops.indices)
        }
        for index in numbered {
            let (row, box) = (row(index), tops[index].box)
            let left = isPair ? box.minX + 0.5 : plot.box.minX
            let x = ((box.minX + box.maxX - row.width) / 2).clamped(left, max(plot.box.maxX - row.width, left))
            let (above, below) = (box.minY - plot.textSize * 0.35, box.maxY + plot.textSize * 1.05)
            let inside = box.maxY - plot.textSize * 0.35
            plot.add(
                row,
                atBestOf: (plot.y(tops[index].bar.to) > plot.y(0) ? [below, inside] : [above]).map {
                    CGPoint(x: x, y: $0)
                })
        }
    }
}
