/// A list of alarms, set in columns of one width. In a narrow tile, each entry's details go under its name.
final class AlarmTable: Sendable {
    /// The lines that one page holds.
    struct Part: Sendable {
        fileprivate let table: AlarmTable
        let lines: Range<Int>

        var height: CGFloat { table.tops[lines.upperBound] - table.tops[lines.lowerBound] }

        /// The lines that fit `height`, and the rest. Nil unless there are some of each, and two or more of the first.
        func split(at height: CGFloat) -> (first: Part, rest: Part)? {
            let count = countFitting(height)
            guard count >= 2, count < lines.count else { return nil }
            return (Part(table: table, lines: lines.prefix(count)), Part(table: table, lines: lines.dropFirst(count)))
        }

        /// What has no room is counted in a last line.
        func draw(in room: CGRect, context: DrawingContext) {
            let fitsAll = countFitting(room.height + 0.5) == lines.count
            let shown = fitsAll ? lines : lines.prefix(countFitting(room.height - AlarmTable.moreHeight))
            var corner = room.origin
            for index in shown {
                table.drawLine(
                    index, at: corner, width: room.width, isFirst: index == lines.lowerBound, context: context)
                corner.y += table.tops[index + 1] - table.tops[index]
            }
            guard !fitsAll else { return }
            table.drawCount(
                of: lines.dropFirst(shown.count),
                in: room.divided(atDistance: corner.y - room.minY, from: .minYEdge).remainder, context: context)
        }

        private func countFitting(_ height: CGFloat) -> Int {
            lines.prefix { table.tops[$0 + 1] - table.tops[lines.lowerBound] <= height }.count
        }
    }

    /// A wrapped text, from the corner of its line.
    private struct Text {
        let lines: [TextLine]
        let corner: CGPoint
        let color: Color
        /// Set where the text ends at the right of this width.
        var rightEdge: CGFloat?

        var bottom: CGFloat { corner.y + lines.reduce(0) { $0 + $1.size.height } }
    }

    private static let textSize: CGFloat = 8.5
    private static let badgeSize: CGFloat = 7
    private static let badgeHeight: CGFloat = 11
    private static let columnGap: CGFloat = 10
    /// Above and below the text of each line.
    private static let linePadding: CGFloat = 3.2
    private static let moreHeight: CGFloat = 14
    private static let narrowestColumns: CGFloat = 400
    private static let mostLines: Int = 4

    private let list: AlarmList
    private let theme: Theme
    private let font: Font
    private let badgeWidth: CGFloat
    private let lines: [[Text]]
    /// Where each line begins, and where the last one ends.
    private let tops: [CGFloat]

    init(_ list: AlarmList, of dashboard: Dashboard, width: CGFloat) {
        let font = dashboard.font(size: Self.textSize)
        let badges = Set(list.entries.map(\.badge)).map { TextLine($0, font: Self.badgeFont(like: font)).width + 10 }
        self.list = list
        self.font = font
        theme = dashboard.theme
        badgeWidth = min(badges.max() ?? Self.badgeHeight, width / 3)
        let indent = badgeWidth + min(Self.columnGap * 0.8, width / 20)
        if list.entries.isEmpty {
            let corner = CGPoint(x: indent, y: Self.linePadding)
            lines = [[Self.text(list.allWell, font: font.withSize(9), color: .ink, at: corner, width: width - indent)]]
        } else if width >= Self.narrowestColumns {
            lines = Self.columns(of: list.entries, font: font, from: indent, to: width)
        } else {
            lines = list.entries.map { Self.stack(of: $0, words: list.words, font: font, from: indent, to: width) }
        }
        tops = lines.reduce(into: [0]) { tops, texts in
            tops.append(tops[tops.count - 1] + (texts.map(\.bottom).max() ?? 0) + Self.linePadding)
        }
    }

    var whole: Part { Part(table: self, lines: lines.indices) }

    private static func badgeFont(like font: Font) -> Font {
        var bold = font.withSize(badgeSize)
        bold.weight = .bold
        return bold
    }

    /// What goes on is in bold.
    private static func nameFont(of entry: AlarmList.Entry, like font: Font) -> Font {
        var name = font
        name.weight = entry.isOngoing ? .bold : .medium
        return name
    }

    private static func text(_ string: String, font: Font, color: Color, at corner: CGPoint, width: CGFloat) -> Text {
        let whole = TextLine(string, font: font)
        guard whole.width > width + 1e-6 else { return Text(lines: [whole], corner: corner, color: color) }
        let wrapped = TitleShortener.block(string, font: font, width: width, lines: mostLines).lines
        return Text(lines: wrapped.map { TextLine($0, font: font) }, corner: corner, color: color)
    }

    private static func columns(of entries: [AlarmList.Entry], font: Font, from left: CGFloat, to right: CGFloat)
        -> [[Text]]
    {
        let rows = entries.map { entry in
            [
                (entry.name, nameFont(of: entry, like: font)), (entry.detail, font), (entry.time, font),
                (entry.duration, font),
            ]
        }
        let wanted = (0..<4).map { column in rows.map { TextLine($0[column].0, font: $0[column].1).width }.max() ?? 0 }
        let widths = wanted.sharing(right - left - 3 * columnGap)
        let gap = (right - left - widths.reduce(0, +)) / 3
        return zip(entries, rows).map { entry, row in
            row.indices.map { column in
                let x = left + widths[..<column].reduce(0) { $0 + $1 + gap }
                let color: Color = column < 2 || entry.isOngoing ? .ink : .muted
                var cell = text(
                    row[column].0, font: row[column].1, color: color, at: CGPoint(x: x, y: linePadding),
                    width: widths[column])
                if column == 3 { cell.rightEdge = right }
                return cell
            }
        }
    }

    private static func stack(
        of entry: AlarmList.Entry, words: Words, font: Font, from left: CGFloat, to right: CGFloat
    ) -> [Text] {
        let name = text(
            entry.name, font: nameFont(of: entry, like: font), color: .ink, at: CGPoint(x: left, y: linePadding),
            width: right - left)
        let details = [entry.detail, entry.time, entry.duration].filter { !$0.isEmpty }.joined(
            separator: words[.clauseSeparator])
        return [
            name, text(details, font: font, color: .muted, at: CGPoint(x: left, y: name.bottom), width: right - left),
        ]
    }

    private func drawLine(_ index: Int, at corner: CGPoint, width: CGFloat, isFirst: Bool, context: DrawingContext) {
        if !isFirst {
            let rule = CGRect(x: corner.x, y: corner.y - 0.2, width: width, height: 0.4)
            context.group(.decoration) { context.fill(Path(rect: rule), with: theme.outline) }
        }
        let entry = list.entries.isEmpty ? nil : list.entries[index]
        context.group(.paragraph, spoken: entry.map(list.sentence(for:)) ?? list.allWell) {
            let badge = CGRect(
                x: corner.x, y: corner.y + Self.linePadding - 0.3, width: badgeWidth, height: Self.badgeHeight)
            if let entry {
                drawBadge(of: entry, in: badge, context: context)
            } else {
                drawTick(in: badge, context: context)
            }
            for text in lines[index] {
                var top = corner.y + text.corner.y
                for line in text.lines {
                    let x = corner.x + (text.rightEdge.map { $0 - line.width } ?? text.corner.x)
                    context.draw(
                        line, baselineAt: CGPoint(x: x, y: top + line.ascent), color: theme.resolve(text.color))
                    top += line.size.height
                }
            }
        }
    }

    /// What is critical is solid and dark, so that it is told from the rest in grey too.
    private func drawBadge(of entry: AlarmList.Entry, in box: CGRect, context: DrawingContext) {
        let color = theme.resolve(entry.level == .critical ? .critical : entry.level == .warning ? .warning : .muted)
        let isSolid = entry.level == .critical || (entry.level == .warning && !theme.hatching)
        let plate = Path(roundedRect: box.insetBy(dx: 0.4, dy: 0.4), cornerRadius: min(3, box.width / 3))
        if isSolid { context.fill(plate, with: color) }
        context.stroke(plate, with: color, width: entry.level == nil ? 0.4 : 0.8)
        let whole = TextLine(entry.badge, font: Self.badgeFont(like: font))
        let word = whole.withSize(Self.badgeSize * min(box.width * 0.9 / max(whole.width, 1), 1))
        let ink = isSolid ? color.contrastingInk : theme.resolve(entry.level == nil ? .muted : .ink)
        context.draw(
            word, baselineAt: CGPoint(x: box.midX - word.width / 2, y: box.midY + word.font.size * 0.36), color: ink)
    }

    private func drawTick(in box: CGRect, context: DrawingContext) {
        let radius = min(box.width, box.height) / 2
        let color = theme.resolve(theme.hatching ? .ink : .good)
        var tick = Path()
        tick.addLines(
            between: [(-0.45, 0.02), (-0.12, 0.36), (0.46, -0.32)].map {
                CGPoint(x: box.midX + $0 * radius, y: box.midY + $1 * radius)
            })
        context.fill(Path(circleAt: CGPoint(x: box.midX, y: box.midY), radius: radius), with: color)
        context.stroke(tick, with: color.contrastingInk, width: radius * 0.26, cap: .round)
    }

    /// Those that are left out are still spoken.
    private func drawCount(of hidden: Range<Int>, in room: CGRect, context: DrawingContext) {
        guard !list.entries.isEmpty else { return }
        let more = TextLine(list.words.more(hidden.count), font: font)
        let line = more.withSize(font.size * min(room.width / max(more.width, 1), room.height / more.size.height, 1))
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
