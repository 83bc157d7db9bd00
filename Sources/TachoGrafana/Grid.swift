/// Turns the places of panels on Grafana's grid into the order and the spans of tiles.
///
/// Paper is narrower than a screen. Panels keep their places where each is wide enough for that, and otherwise they
/// flow into further lines.
enum Grid {
    /// A tile, and where its panel stands.
    struct Box {
        let keys: Keys
        let place: Place
        var x, y, width, height: Int
        /// The fewest columns in which it can be read.
        let narrowest: Int
        /// Whether its copies stand side by side, in lines of their own.
        var repeatsAcross: Bool = false

        fileprivate var bottom: Int { y + height }

        fileprivate func tile(span: Int, rowSpan: Int = 1) -> Node {
            let head: Keys = ["type": keys["type"], "label": keys["label"], "repeat": keys["repeat"]]
            return (head + ["span": span, "rowSpan": rowSpan > 1 ? rowSpan : nil] + keys).node(at: place)
        }
    }

    static let columns: Int = 24
    /// The fewest that hold a number and its title.
    static let narrowestTile: Int = 3
    /// More rows than this that are tied together may not fit on a page.
    private static let mostTiedRows: Int = 2

    static func tiles(of boxes: [Box]) -> [Node] {
        strips(of: boxes).flatMap { strip in
            guard !strip[0].repeatsAcross else { return [strip[0].tile(span: max(strip[0].width, strip[0].narrowest))] }
            return inPlace(strip) ?? squeezed(strip).map(filling) ?? lines(of: strip).flatMap(filling)
        }
    }

    /// The boxes in reading order, cut wherever no panel reaches across.
    private static func strips(of boxes: [Box]) -> [[Box]] {
        var strips: [[Box]] = []
        var bottom = Int.min
        for box in boxes.sorted(by: { ($0.y, $0.x) < ($1.y, $1.x) }) {
            if box.y >= bottom || box.repeatsAcross { strips.append([]) }
            strips[strips.count - 1].append(box)
            bottom = box.repeatsAcross ? .min : max(bottom, box.bottom)
        }
        return strips
    }

    /// Nil unless they cover their strip without a hole, and each can be read.
    private static func inPlace(_ strip: [Box]) -> [Node]? {
        let tops = Set(strip.map(\.y))
        guard tops.count <= mostTiedRows,
            strip.allSatisfy({ $0.width >= $0.narrowest && $0.keys["repeat"] == nil }),
            tops.allSatisfy({ top in
                strip.reduce(0) { $0 + (($1.y..<$1.bottom).contains(top) ? $1.width : 0) } == columns
            })
        else { return nil }
        return strip.map { box in box.tile(span: box.width, rowSpan: tops.count(where: (box.y..<box.bottom).contains)) }
    }

    /// A single line stays one if its wide tiles can spare what its narrow ones lack.
    private static func squeezed(_ strip: [Box]) -> [Box]? {
        guard strip.allSatisfy({ $0.y == strip[0].y }), strip.reduce(0, { $0 + $1.narrowest }) <= columns else {
            return nil
        }
        var line = strip
        for index in line.indices { line[index].width = max(line[index].width, line[index].narrowest) }
        func spare(_ index: Int) -> Int { line[index].width - line[index].narrowest }
        while line.reduce(0, { $0 + $1.width }) > columns, let widest = line.indices.max(by: { spare($0) < spare($1) })
        {
            line[widest].width -= 1
        }
        return line
    }

    private static func lines(of strip: [Box]) -> [[Box]] {
        func cut(at room: Int, partsHeights: Bool = false) -> [[Box]] {
            var lines: [[Box]] = []
            var used = room
            for var box in strip {
                box.width = max(box.width, box.narrowest)
                if used + box.width > room || (partsHeights && box.height != lines.last?.last?.height) {
                    lines.append([])
                    used = 0
                }
                lines[lines.count - 1].append(box)
                used += box.width
            }
            return lines
        }
        // If it takes no more lines, high panels are parted from low ones, or small ones are shared out evenly.
        let full = cut(at: columns)
        let isSparse = strip.allSatisfy { $0.width <= columns / 4 } && full.last?.count ?? 0 < full[0].count / 2
        let better =
            [cut(at: columns, partsHeights: true)].filter { _ in strip.contains { $0.height != strip[0].height } }
            + (isSparse ? (1...columns).map { cut(at: $0) } : [])
        return better.first { $0.count == full.count } ?? full
    }

    /// The tiles of a line, widened to fill it, or else the next line's first tile would move up.
    private static func filling(_ line: [Box]) -> [Node] {
        let whole = line.reduce(0) { $0 + $1.width }
        var spans = line.map { $0.width * columns / whole }
        let rest = columns - spans.reduce(0, +)
        // What rounding leaves over goes to the widest tiles, where it shows least.
        let widest = line.indices.filter { index in line.allSatisfy { $0.width <= line[index].width } }
        for turn in 0..<rest { spans[widest[turn % widest.count]] += 1 }
        return zip(line, spans).map { $0.tile(span: $1) }
    }
}
