/// Breaks blocks into pages: as few as it can, and then with sections whole and the last page not left over.
struct Paginator {
    /// A last page with no more tiles than this looks left over.
    private static let orphanCount: Int = 2
    /// A page that ends early, to keep the next section whole, is at least this full.
    private static let leastFill: CGFloat = 0.8

    let frame: PageFrame

    /// Whether the last of several pages holds a tile or two that ran over.
    static func endsInOrphans(_ pages: [[Block]]) -> Bool {
        guard pages.count > 1, let last = pages.last, !last.contains(where: \.startsPage) else { return false }
        let cells = last.filter { !$0.isHeading }.flatMap(\.cells)
        return cells.count <= orphanCount && cells.allSatisfy { $0.alarms?.lines.count ?? 0 <= orphanCount }
    }

    func pages(of blocks: [Block]) -> [[Block]] {
        // A break under a heading takes the heading along.
        var breaks: Set<Int> = [0]
        var afterLastTile = 0
        for (index, block) in blocks.enumerated() {
            if block.startsPage { breaks.insert(afterLastTile) }
            if !block.isHeading { afterLastTile = index + 1 }
        }
        let starts = breaks.sorted()
        var pages: [[Block]] = []
        for (start, end) in zip(starts, starts.dropFirst() + [blocks.count]) {
            let filler = PageFiller(
                blocks: blocks[start..<end], heading: pages.last?.last(where: \.isHeading),
                firstRoom: (pages.isEmpty ? frame.firstBody : frame.laterBody).height, laterRoom: frame.laterBody.height
            )
            pages += self.pages(from: filler, isAll: starts.count == 1)
        }
        return pages
    }

    /// The pages from one stated break to the next.
    private func pages(from filler: PageFiller, isAll: Bool) -> [[Block]] {
        func pages(at stretch: CGFloat) -> [[Block]] {
            // A page that is the only one has no number, and so more room.
            let isOne = isAll && filler.blocks.height(stretch: stretch) <= frame.onlyBody.height
            return isOne ? [Array(filler.blocks)] : filler.pages(stretch: stretch)
        }
        let fewest = pages(at: Stretch.squeezed)
        guard fewest.count > 1 else { return fewest }
        if Self.endsInOrphans(fewest) || Self.rowCount(fewest[fewest.count - 1]) == 1 {
            let tighter = pages(at: Stretch.tight)
            if tighter.count < fewest.count { return tighter }
        }
        let choices: [() -> [[Block]]] = [
            { withWholeSections(from: filler, count: fewest.count) ?? [] },
            { filler.pages(stretch: 1) },
            { filler.pages(stretch: (1 + Stretch.squeezed) / 2) },
            { fewest },
            { sparingARow(of: fewest, from: filler) },
        ]
        return choices.lazy.map { $0() }.first { $0.count == fewest.count && !Self.endsInOrphans($0) } ?? fewest
    }

    private static func rowCount(_ page: [Block]) -> Int { page.count { !$0.isHeading } }

    /// Nil if there are no sections, or that would leave a page too empty, or take more than `count`.
    private func withWholeSections(from filler: PageFiller, count: Int) -> [[Block]]? {
        guard filler.blocks.contains(where: \.isHeading) else { return nil }
        for stretch in [1, Stretch.squeezed] {
            let pages = filler.pages(stretch: stretch, keepsSections: true)
            let areFull = pages.dropLast().enumerated().allSatisfy { index, page in
                page.height(stretch: Stretch.most) >= (index == 0 ? filler.firstRoom : filler.laterRoom)
                    * Self.leastFill
            }
            if areFull, pages.count == count { return pages }
        }
        return nil
    }

    /// The same pages with one more row on the last, if the page before has several.
    private func sparingARow(of pages: [[Block]], from filler: PageFiller) -> [[Block]] {
        let lastRows = Self.rowCount(pages[pages.count - 1])
        guard Self.rowCount(pages[pages.count - 2]) > lastRows + 1 else { return pages }
        let rows = filler.blocks.indices.filter { !filler.blocks[$0].isHeading }
        return filler.pages(stretch: Stretch.squeezed, breakingAt: rows[rows.count - lastRows - 1])
    }
}

/// Fills one page after another. Headings move with what follows them, and are repeated where their section runs on.
private struct PageFiller {
    /// A run of headings too long for any page has to break somewhere: after one for each of these on a page.
    private static let roomPerHeading: CGFloat = 100

    let blocks: ArraySlice<Block>
    /// That of the section in which the blocks begin.
    let heading: Block?
    let firstRoom, laterRoom: CGFloat

    /// `keepsSections` moves a section that would run on to the next page, if it fits there. `forced` is a block that
    /// begins a page.
    func pages(stretch: CGFloat, keepsSections: Bool = false, breakingAt forced: Int? = nil) -> [[Block]] {
        var pile = Pile(stretch: stretch, laterRoom: laterRoom, room: firstRoom, heading: heading)
        let reach = max(Int(laterRoom / Self.roomPerHeading), 1)
        var start = blocks.startIndex
        while start < blocks.endIndex {
            let end = blocks[start...].prefix(reach + 1).firstIndex { !$0.isHeading } ?? start
            var turnsPage = end == forced
            if keepsSections, blocks[start].isHeading {
                let sectionEnd = blocks[(end + 1)...].firstIndex(where: \.isHeading) ?? blocks.endIndex
                let height = blocks[start..<sectionEnd].height(stretch: stretch)
                turnsPage = height > pile.room && height <= laterRoom
            }
            if turnsPage, !pile.page.isEmpty { pile.turnPage() }
            pile.add(Array(blocks[start...end]))
            start = end + 1
        }
        return pile.pages + [pile.page]
    }
}

/// Pages while they are filled.
private struct Pile {
    let stretch, laterRoom: CGFloat
    /// What is left of the open page.
    var room: CGFloat
    var heading: Block?
    var pages: [[Block]] = []
    var page: [Block] = []

    mutating func turnPage() {
        pages.append(page)
        page = []
        room = laterRoom
    }

    /// Adds a block with the headings before it, on this page if they fit. A list of alarms runs on.
    mutating func add(_ blocks: [Block]) {
        var group = blocks
        while true {
            if page.isEmpty, !group[0].isHeading, var repeated = heading {
                repeated.cells[0].isContinued = true
                group.insert(repeated, at: 0)
            }
            let excess = group.height(stretch: stretch) - room
            guard excess > 0, let last = group.last else { return append(group) }
            if let (part, rest) = last.split(at: last.height(stretch: stretch) - excess) {
                append(group.dropLast() + [part])
                group = [rest]
            } else if page.isEmpty {
                return append(group)
            }
            turnPage()
        }
    }

    private mutating func append(_ group: [Block]) {
        page += group
        room -= group.height(stretch: stretch) + group[0].gap
        heading = group.last(where: \.isHeading) ?? heading
    }
}
