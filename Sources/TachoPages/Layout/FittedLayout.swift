/// Lays a dashboard out so that it fills exactly one page. Where the tiles are many, they shrink with their titles.
struct FittedLayout {
    private struct Candidate {
        let grid: Grid
        /// Units of the page in a unit of the grid.
        let shrink: CGFloat
        let room: CGFloat
        let stretch: CGFloat
    }

    /// The most of the page that a list of alarms takes from the instruments.
    private static let listShare: CGFloat = 0.4
    /// Tiles beyond this many are too costly to lay out for each number of columns.
    private static let mostCompared: Int = 2000
    private static let stretches: ClosedRange<CGFloat> = 0...64
    /// The numbers of columns that are compared, as shares of the number that would make the tiles square.
    private static let columnShares: (fewest: CGFloat, most: CGFloat) = (0.4, 1.6)
    /// How many times as wide as high a chart and a bar can be, and still gain from their width.
    private static let usefulAspect: (chart: CGFloat, bar: CGFloat) = (2, 6)
    /// What holes and shrunken text cost, where the logarithm of the instruments' size gains 1.
    private static let costs: (holes: CGFloat, shrinking: CGFloat) = (0.9, 1.5)

    /// Text is enlarged in steps of this factor, and by so many at most.
    private static let enlarging: (step: CGFloat, count: Int) = (1.06, 16)

    let frame: PageFrame

    private var contents: Contents { frame.contents }
    private var body: CGRect { frame.onlyBody }

    var page: DashboardPage {
        let best = columnChoices.map(candidate(columns:)).cheapest(by: cost(of:))
        let groups =
            contents.dashboard.columns == nil
            ? best.grid.groups.map { $0.hasOwnColumns ? $0 : $0.widened(to: best.grid.width, gap: best.grid.gap) }
            : best.grid.groups
        return DashboardPage(
            frame: frame, cells: groups.placed(stretch: best.stretch, in: best.room), shrink: best.shrink)
    }

    /// The page with its text enlarged until a unit of the tiles is `leastScale` points, or as near to that as fits.
    func page(leastScale: CGFloat) -> DashboardPage {
        var best = page
        for _ in 0..<Self.enlarging.count where best.bodyTransform.scale < leastScale {
            let larger = FittedLayout(frame: best.frame.zoomed(by: Self.enlarging.step)).page
            // Once the tiles must shrink to fit, a larger letterhead only takes their room.
            guard larger.bodyTransform.scale > best.bodyTransform.scale else { break }
            best = larger
        }
        return best
    }

    /// Those around the number that would make the tiles square.
    private var columnChoices: [Int] {
        if let columns = contents.dashboard.columns { return [columns] }
        let cells = contents.items.reduce(0) { $0 + ($1.span ?? 1) * ($1.rowSpan ?? 1) }
        let square = (CGFloat(cells) * body.width / body.height).squareRoot()
        guard contents.items.count <= Self.mostCompared else { return [Int(square.clamped(1, 1000))] }
        let widestSpan = contents.items.compactMap(\.span).max() ?? 1
        let fewest = max(Int((square * Self.columnShares.fewest).clamped(1, 64)), widestSpan)
        return Array(fewest...max(Int((square * Self.columnShares.most + 1).clamped(1, 64)), fewest + 1))
    }

    private func candidate(columns: Int) -> Candidate {
        let hasInstruments = contents.items.contains(where: \.isInstrument)
        func grid(shrink: CGFloat) -> Grid {
            // A stated gap shrinks with the tiles, or many of them could never fit.
            Grid(
                contents.items[...], of: contents, columns: columns, width: body.width / shrink,
                gap: contents.gap(zoom: frame.zoom),
                tallestList: hasInstruments ? body.height * Self.listShare / shrink : .infinity)
        }
        let usualPitch = contents.narrowestColumn + contents.gap(zoom: frame.zoom)
        var shrink = min((body.width + usualPitch - contents.narrowestColumn) / (CGFloat(columns) * usualPitch), 1)
        var laid = grid(shrink: shrink)
        // Text needs fewer lines as it shrinks, so each step goes only part of the way, until it is within 5%.
        for _ in 0..<12 {
            let excess = laid.groups.height(stretch: 0) * shrink / body.height
            guard excess > 1.001 else { break }
            shrink /= excess < 1.05 ? excess : pow(excess, 0.7)
            laid = grid(shrink: shrink)
        }
        let room = body.height / shrink
        let stretch = laid.groups.stretch(toFill: room, within: Self.stretches)
        return Candidate(grid: laid, shrink: shrink, room: room, stretch: stretch)
    }

    /// The best grid shows its instruments largest, and has few holes.
    private func cost(of candidate: Candidate) -> CGFloat {
        let cells = candidate.grid.groups.placed(stretch: candidate.stretch, in: candidate.room)
        let sides = cells.compactMap { placed -> CGFloat? in
            let height = max(placed.frame.height - Card.titleHeight, 1)
            switch placed.cell.item.kind {
            case .round, .picture: return min(placed.frame.width, height)
            case .chart where contents.isWholeTile(placed.cell.item):
                return min(placed.frame.width, placed.frame.height * 2)
            case .chart, .plot: return min(placed.frame.width, height * Self.usefulAspect.chart)
            case .bar: return min(placed.frame.width, height * Self.usefulAspect.bar)
            case .heading, .text, .alarms, .table, .signature: return nil
            }
        }
        let meanSize = sides.reduce(0) { $0 + log($1) } / CGFloat(max(sides.count, 1))
        return candidate.grid.emptyShare * Self.costs.holes - meanSize - log(candidate.shrink) * Self.costs.shrinking
    }

}
