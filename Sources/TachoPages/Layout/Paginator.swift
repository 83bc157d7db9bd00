/// Breaks groups of rows into pages: as few as it can, and then with sections whole and the last page not left over.
struct Paginator {
    /// A last page with no more tiles than this looks left over.
    private static let orphanCount: Int = 2
    /// A page that ends early, to keep the next section whole, is at least this full.
    private static let leastFill: CGFloat = 0.8

    let frame: PageFrame

    /// Whether the last of several pages holds a tile or two that ran over.
    static func endsInOrphans(_ pages: [[RowGroup]]) -> Bool {
        guard pages.count > 1, let last = pages.last, !last.contains(where: \.startsPage) else { return false }
        let cells = last.filter { !$0.isHeading }.flatMap(\.cells)
        return cells.count <= orphanCount && cells.allSatisfy { $0.excerpt?.lines.count ?? 0 <= orphanCount }
    }

    func pages(of groups: [RowGroup]) -> [[RowGroup]] {
        // A break under a heading takes the heading along.
        var breaks: Set<Int> = [0]
        var afterLastTile = 0
        for (index, group) in groups.enumerated() {
            if group.startsPage { breaks.insert(afterLastTile) }
            if !group.isHeading { afterLastTile = index + 1 }
        }
        let starts = breaks.sorted()
        var pages: [[RowGroup]] = []
        for (start, end) in zip(starts, starts.dropFirst() + [groups.count]) {
            let filler = PageFiller(
                groups: groups[start..<end], heading: pages.last?.last(where: \.isHeading),
                firstRoom: (pages.isEmpty ? frame.firstBody : frame.laterBody).height, laterRoom: frame.laterBody.height
            )
            pages += self.pages(from: filler, isAll: starts.count == 1)
        }
        return pages
    }

    /// The pages from one stated break to the next.
    private func pages(from filler: PageFiller, isAll: Bool) -> [[RowGroup]] {
        func pages(at stretch: CGFloat) -> [[RowGroup]] {
            // A page that is the only one has no number, and so more room.
            let isOne = isAll && filler.groups.height(stretch: stretch) <= frame.onlyBody.height
            return isOne ? [Array(filler.groups)] : filler.pages(stretch: stretch)
        }
        let fewest = pages(at: Stretch.squeezed)
        guard fewest.count > 1 else { return fewest }
        if Self.endsInOrphans(fewest) || Self.rowCount(fewest[fewest.count - 1]) == 1 {
            let tighter = pages(at: Stretch.tight)
            if tighter.count < fewest.count { return tighter }
        }
        let choices: [() -> [[RowGroup]]] = [
            { withWholeSections(from: filler, count: fewest.count) ?? [] },
            { filler.pages(stretch: 1) },
            { filler.pages(stretch: (1 + Stretch.squeezed) / 2) },
            { fewest },
            { sparingARow(of: fewest, from: filler) },
        ]
        return choices.lazy.map { $0() }.first { $0.count == fewest.count && !Self.endsInOrphans($0) } ?? fewest
    }

    private static func rowCount(_ page: [RowGroup]) -> Int { page.count { !$0.isHeading } }

    /// Nil if there are no sections, or that would leave a page too empty, or take more than `count`.
    private func withWholeSections(from filler: PageFiller, count: Int) -> [[RowGroup]]? {
        guard filler.groups.contains(where: \.isHeading) else { return nil }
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
    private func sparingARow(of pages: [[RowGroup]], from filler: PageFiller) -> [[RowGroup]] {
        let lastRows = Self.rowCount(pages[pages.count - 1])
        guard Self.rowCount(pages[pages.count - 2]) > lastRows + 1 else { return pages }
        let rows = filler.groups.indices.filter { !filler.groups[$0].isHeading }
        return filler.pages(stretch: Stretch.squeezed, breakingAt: rows[rows.count - lastRows - 1])
    }
}

/// Fills one page after another. Headings move with what follows them, and are repeated where their section runs on.
private struct PageFiller {
    /// A run of headings too long for any page has to break somewhere: after one for each of these on a page.
    private static let roomPerHeading: CGFloat = 100

    let groups: ArraySlice<RowGroup>
    /// That of the section in which the groups begin.
    let heading: RowGroup?
    let firstRoom, laterRoom: CGFloat

    /// `keepsSections` moves a section that would run on to the next page, if it fits there. `forced` is a group that
    /// begins a page.
    func pages(stretch: CGFloat, keepsSections: Bool = false, breakingAt forced: Int? = nil) -> [[RowGroup]] {
        var pile = Pile(stretch: stretch, laterRoom: laterRoom, room: firstRoom, heading: heading)
        let reach = max(Int(laterRoom / Self.roomPerHeading), 1)
        var start = groups.startIndex
        while start < groups.endIndex {
            let end = groups[start...].prefix(reach + 1).firstIndex { !$0.isHeading } ?? start
            var turnsPage = end == forced
            if keepsSections, groups[start].isHeading {
                let sectionEnd = groups[(end + 1)...].firstIndex(where: \.isHeading) ?? groups.endIndex
                let height = groups[start..<sectionEnd].height(stretch: stretch)
                turnsPage = height > pile.room && height <= laterRoom
            }
            if turnsPage, !pile.page.isEmpty { pile.turnPage() }
            pile.add(Array(groups[start...end]))
            start = end + 1
        }
        return pile.pages + [pile.page]
    }
}

/// Pages while they are filled.
private struct Pile {
    /// How much of a list goes along with a signature that begins a page: about three lines.
    private static let signedHeight: CGFloat = 40

    let stretch, laterRoom: CGFloat
    /// What is left of the open page.
    var room: CGFloat
    var heading: RowGroup?
    var pages: [[RowGroup]] = []
    var page: [RowGroup] = []

    mutating func turnPage() {
        pages.append(page)
        page = []
        room = laterRoom
    }

    /// Adds a group with the headings before it, on this page if they fit. A list runs on.
    mutating func add(_ groups: [RowGroup]) {
        var run = groups
        while true {
            if page.isEmpty, !run[0].isHeading, var repeated = heading {
                repeated.cells[0].isContinued = true
                run.insert(repeated, at: 0)
            }
            let excess = run.height(stretch: stretch) - room
            guard excess > 0, let last = run.last else { return append(run) }
            if let (part, rest) = last.split(at: last.height(stretch: stretch) - excess) {
                append(run.dropLast() + [part])
                run = [rest]
            } else if page.isEmpty {
                return append(run)
            } else if run.count == 1, last.cells[0].item.kind == .signature, let signed = takeEndOfPage(for: last) {
                run.insert(signed, at: 0)
            }
            turnPage()
        }
    }

    /// Takes the last lines or the last row off the open page, so that `signature` does not stand alone on the next.
    private mutating func takeEndOfPage(for signature: RowGroup) -> RowGroup? {
        guard let last = page.last else { return nil }
        if let (kept, rest) = last.split(at: last.height(stretch: stretch) - Self.signedHeight) {
            page[page.count - 1] = kept
            return rest
        }
        let canMove =
            page.dropLast().last?.isHeading == false && [last, signature].height(stretch: stretch) <= laterRoom / 2
        return canMove ? page.removeLast() : nil
    }

    private mutating func append(_ run: [RowGroup]) {
        page += run
        room -= run.height(stretch: stretch) + run[0].gap
        heading = run.last(where: \.isHeading) ?? heading
    }
}
