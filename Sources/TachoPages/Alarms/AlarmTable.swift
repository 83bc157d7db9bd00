/// A list of alarms, set in columns of one width. In a narrow tile, each entry's details go under its name.
final class AlarmTable: RunningList {
    /// One text of an entry, from the entry's corner.
    private struct Cell {
        let text: FittedText
        let corner: CGPoint
        let width: CGFloat
        let alignment: TextAlignment

        init(_ row: TextRow, at corner: CGPoint, width: CGFloat, alignment: TextAlignment = .left) {
            let fitter = TextFitter(width: width + TextFitter.tolerance, breaksNames: true)
            text = fitter.fit(row, by: [.unchanged, .wrap(lines: AlarmTable.mostLines)])
            self.corner = corner
            self.width = width
            self.alignment = alignment
        }

        var bottom: CGFloat { corner.y + text.height }
    }

    private static let textSize: CGFloat = 8.5
    private static let badgeSize: CGFloat = 7
    private static let allWellSize: CGFloat = 9
    /// What a badge adds to the width of its word. Where it cannot, the word takes at most this share of it.
    private static let badgePadding: CGFloat = 10, badgeFill: CGFloat = 0.9
    /// The middle of a capital lies this share of the size above the baseline.
    private static let capitalMiddle: CGFloat = 0.36
    private static let badgeHeight: CGFloat = 11
    private static let columnGap: CGFloat = 10
    /// Above and below the text of each line.
    private static let linePadding: CGFloat = 3.2
    private static let moreHeight: CGFloat = 14
    private static let narrowestColumns: CGFloat = 400
    private static let mostLines: Int = 4

    private let list: AlarmList
    private let dashboard: Dashboard
    /// Whether it leaves out the examples, and has the coverage beside its title and not in a last line.
    private let isBrief: Bool
    private let hasLostExamples: Bool
    private let badgeWidth: CGFloat
    private let lines: [[Cell]]
    /// Where each line begins, and where the last one ends.
    private let tops: [CGFloat]

    private var theme: Theme { dashboard.theme }

    init(_ whole: AlarmList, of dashboard: Dashboard, width: CGFloat, isBrief: Bool) {
        let list = isBrief ? whole.withoutExamples : whole
        self.isBrief = isBrief
        hasLostExamples = list.entries.count < whole.entries.count
        let badges = Set(list.entries.map(\.badge)).map {
            dashboard.row($0, size: Self.badgeSize, weight: .bold).width + Self.badgePadding
        }
        self.list = list
        self.dashboard = dashboard
        badgeWidth = min(badges.max() ?? Self.badgeHeight, width / 3)
        let indent = badgeWidth + min(Self.columnGap * 0.8, width / 20)
        let corner = CGPoint(x: indent, y: Self.linePadding)
        var lines: [[Cell]]
        if list.entries.isEmpty {
            lines = [[Cell(dashboard.row(list.verdict, size: Self.allWellSize), at: corner, width: width - indent)]]
        } else if width >= Self.narrowestColumns {
            lines = Self.columns(of: list.entries, in: dashboard, from: indent, to: width)
        } else {
            lines = list.entries.map { entry in
                let name = Cell(Self.name(of: entry, in: dashboard), at: corner, width: width - indent)
                let clauses = [entry.detail, entry.time, entry.duration].filter { !$0.isEmpty }
                let details = dashboard.row(
                    clauses.joined(separator: list.words[.clauseSeparator]), size: Self.textSize, color: .muted)
                return [name, Cell(details, at: CGPoint(x: indent, y: name.bottom), width: width - indent)]
            }
        }
        if !isBrief, let coverage = list.coverage {
            let row = dashboard.row(coverage, size: Self.textSize, color: .muted)
            lines.append([Cell(row, at: corner, width: width - indent)])
        }
        self.lines = lines
        tops = lines.reduce(into: [0]) { tops, cells in
            tops.append(tops[tops.count - 1] + (cells.map(\.bottom).max() ?? 0) + Self.linePadding)
        }
    }

    var lineCount: Int { lines.count }

    func height(of lines: Range<Int>) -> CGFloat { tops[lines.upperBound] - tops[lines.lowerBound] }

    /// Where it has too little room it is brief, and what still has none is counted in a last line.
    func draw(_ part: Range<Int>, in room: CGRect, context: DrawingContext) {
        let fitsAll = height(of: part) <= room.height + 0.5
        guard fitsAll || isBrief || part != lines.indices else {
            return AlarmTable(list, of: dashboard, width: room.width, isBrief: true).whole.draw(
                in: room, context: context)
        }
        if isBrief { drawWhatGaveWay(above: room, context: context) }
        let shown = fitsAll ? part : part.prefix(count(of: part, fitting: room.height - Self.moreHeight))
        var corner = room.origin
        for index in shown {
            drawLine(index, at: corner, width: room.width, isFirst: index == part.lowerBound, context: context)
            corner.y += tops[index + 1] - tops[index]
        }
        guard !fitsAll else { return }
        drawCount(
            of: part.dropFirst(shown.count),
            in: room.divided(atDistance: corner.y - room.minY, from: .minYEdge).remainder, context: context)
    }

    /// The name of an alarm that has not ended is in bold.
    private static func name(of entry: AlarmList.Entry, in dashboard: Dashboard) -> TextRow {
        dashboard.row(entry.isExample ? "" : entry.name, size: textSize, weight: entry.isOngoing ? .bold : .medium)
    }

    /// The name, the reading, the time and the duration side by side. The durations end at the right edge.
    private static func columns(
        of entries: [AlarmList.Entry], in dashboard: Dashboard, from left: CGFloat, to right: CGFloat
    ) -> [[Cell]] {
        let rows = entries.map { entry in
            [name(of: entry, in: dashboard), dashboard.row(entry.detail, size: textSize)]
                + [entry.time, entry.duration].map {
                    dashboard.row($0, size: textSize, color: entry.isOngoing ? .ink : .muted)
                }
        }
        let columns = rows[0].indices
        let gaps = CGFloat(columns.count - 1)
        let widths = columns.map { column in rows.map { $0[column].width }.max() ?? 0 }.sharing(
            right - left - gaps * columnGap)
        let gap = (right - left - widths.reduce(0, +)) / gaps
        return rows.map { row in
            columns.map { column in
                let corner = CGPoint(x: left + widths[..<column].reduce(0) { $0 + $1 + gap }, y: linePadding)
                return Cell(
                    row[column], at: corner, width: widths[column], alignment: column == columns.last ? .right : .left)
            }
        }
    }

    private func drawLine(_ index: Int, at corner: CGPoint, width: CGFloat, isFirst: Bool, context: DrawingContext) {
        if !isFirst, index >= list.entries.count || !list.entries[index].isExample {
            let rule = CGRect(x: corner.x, y: corner.y - 0.2, width: width, height: 0.4)
            context.group(.decoration) { context.fill(Path(rect: rule), with: theme.outline) }
        }
        let entry = index < list.entries.count ? list.entries[index] : nil
        context.group(.paragraph, spoken: entry.map(list.sentence(for:)) ?? (index == 0 ? list.verdict : list.coverage))
        {
            let badge = CGRect(
                x: corner.x, y: corner.y + Self.linePadding - 0.3, width: badgeWidth, height: Self.badgeHeight)
            if let entry {
                if !entry.isExample { drawBadge(of: entry, in: badge, context: context) }
            } else if index == 0 {
                drawVerdict(in: badge, context: context)
            }
            for cell in lines[index] {
                let start = CGPoint(x: corner.x + cell.corner.x, y: corner.y + cell.corner.y)
                cell.text.draw(at: start, width: cell.width, alignment: cell.alignment, theme: theme, in: context)
            }
        }
    }

    /// What is critical is solid and dark, so that it is told from the rest in grey too.
    private func drawBadge(of entry: AlarmList.Entry, in box: CGRect, context: DrawingContext) {
        let color = theme.resolve(entry.level?.color ?? .muted)
        let isSolid = entry.level == .critical || (entry.level == .warning && !theme.hatching)
        let plate = Path(roundedRect: box.insetBy(dx: 0.4, dy: 0.4), cornerRadius: min(3, box.width / 3))
        if isSolid { context.fill(plate, with: color) }
        context.stroke(plate, with: color, width: entry.level == nil ? 0.4 : 0.8)
        let plainInk: Color = entry.level == nil ? .muted : .ink
        let row = dashboard.row(
            entry.badge, size: Self.badgeSize, weight: .bold, color: isSolid ? color.contrastingInk : plainInk)
        let word = TextFitter(width: box.width * Self.badgeFill).fit(row, by: [.shrink(to: 0)]).rows[0]
        word.draw(
            at: CGPoint(x: box.midX - word.width / 2, y: box.midY + word.size * Self.capitalMiddle), theme: theme,
            in: context)
    }

    /// A tick if all was well, and an empty ring if nobody can say.
    private func drawVerdict(in box: CGRect, context: DrawingContext) {
        let radius = min(box.width, box.height) / 2
        guard list.isClear else {
            let ring = Path(circleAt: CGPoint(x: box.midX, y: box.midY), radius: radius * 0.85)
            return context.stroke(ring, with: theme.resolve(.muted), width: radius * 0.2)
        }
        let color = theme.resolve(theme.hatching ? .ink : .good)
        var tick = Path()
        tick.addLines(
            between: [(-0.45, 0.02), (-0.12, 0.36), (0.46, -0.32)].map {
                CGPoint(x: box.midX + $0 * radius, y: box.midY + $1 * radius)
            })
        context.fill(Path(circleAt: CGPoint(x: box.midX, y: box.midY), radius: radius), with: color)
        context.stroke(tick, with: color.contrastingInk, width: radius * 0.26, cap: .round)
    }

    /// The coverage stands at the end of the title's row, and a note says what else a brief list lacks.
    private func drawWhatGaveWay(above room: CGRect, context: DrawingContext) {
        var lost = hasLostExamples ? ["the longest and the worst episodes"] : []
        if let coverage = list.coverage {
            let row = dashboard.row(coverage, size: Self.badgeSize, color: .muted)
            let titles = dashboard.tiles.filter(\.isAlarmList).map { dashboard.title(of: $0).text ?? "" }
            let taken = titles.map { dashboard.row($0, size: Card.paragraphSize, weight: .bold).width }.max() ?? 0
            if taken + Self.columnGap + row.width <= room.width {
                context.group(.paragraph, spoken: coverage) {
                    row.draw(
                        at: CGPoint(x: room.maxX - row.width, y: room.minY - Self.badgeSize), theme: theme, in: context)
                }
            } else {
                lost.append("how much of the period had data")
            }
        }
        guard !lost.isEmpty else { return }
        context.warn(
            .note(
                "the list of alarms has no room for \(lost.joined(separator: ", or for "))",
                hint: "a PDF without fit: page has room for all"))
    }

    /// Those that are left out are still spoken.
    private func drawCount(of hidden: Range<Int>, in room: CGRect, context: DrawingContext) {
        let hidden = hidden.clamped(to: list.entries.indices)
        guard !hidden.isEmpty else { return }
        let row = dashboard.row(list.words.more(hidden.count), size: Self.textSize)
        let line = TextFitter(width: room.width, height: room.height).fit(row, by: [.shrink(to: 0)]).rows[0].words
        context.group(.paragraph, spoken: list.entries[hidden].map(list.sentence(for:)).joined(separator: " ")) {
            let baseline = min(room.minY + Self.linePadding + line.ascent, room.maxY - line.descent)
            context.draw(line, baselineAt: CGPoint(x: room.minX, y: baseline), color: theme.resolve(.ink))
        }
        context.warn(
            TachoWarning(
                "\(hidden.count.grouped) of the \(list.entries.count.grouped) alarms have no room, and are only counted",
                hint: "leave out fit: page, and the list runs on to further pages"))
    }
}
