extension GaugeCanvas {
    /// Stacks `texts` in `rect`, clear of ticks and other text. They shrink, wrap and are cut as their room demands;
    /// the last are left out first, and all of them at icon size.
    ///
    /// - Parameters:
    ///   - texts: The lines, from the top.
    ///   - rect: The most room that they may take.
    ///   - alignment: Their place across it.
    ///   - anchor: Their place down it: 0 for the top, 0.5 for the middle, 1 for the bottom.
    /// - Returns: The box around what was drawn, or nil if nothing was.
    @discardableResult
    public func drawTexts(
        _ texts: [GaugeText], in rect: CGRect, alignment: TextAlignment = .center, anchor: CGFloat = 0.5
    ) -> CGRect? {
        let rows = stacked(texts, in: rect, alignment: alignment, anchor: anchor)
        draw(rows)
        return rows.inkBox
    }

    /// Stacks `texts` in the middle of `rect`, unless a needle would cross them; then they step aside.
    ///
    /// - Parameters:
    ///   - texts: The lines, from the top.
    ///   - rect: The most room that they may take.
    ///   - anchor: Their place down it: 0 for the top, 0.5 for the middle, 1 for the bottom.
    ///   - needles: The line of each needle, from its pivot to its tip.
    ///   - width: The width of a needle.
    public func drawTexts(
        _ texts: [GaugeText], in rect: CGRect, anchor: CGFloat = 0.5, beside needles: [Track], width: CGFloat
    ) {
        let clear = obstacles
        let centered = stacked(texts, in: rect, alignment: .center, anchor: anchor)
        var crossing = Obstacles()
        for needle in needles { crossing.add(from: needle.point(at: 0), to: needle.point(at: 1), width: width + 6) }
        guard !centered.allSatisfy({ crossing.isClear($0.ink) }), let box = centered.inkBox else {
            return draw(centered)
        }
        // The widest gap between the needles and the sides, at the height of the text.
        let level = Bounds(minX: rect.minX, minY: box.minY, maxX: rect.maxX, maxY: box.maxY)
        let gaps = (0...8).compactMap { crossing.freeSpan(in: level, around: rect.minX + rect.width * CGFloat($0) / 8) }
        guard let gap = gaps.max(by: { $0.width < $1.width }) else { return draw(centered) }
        let room = CGRect(x: gap.minX, y: rect.minY, width: gap.width, height: rect.height)
        for needle in needles { obstacles.add(from: needle.point(at: 0), to: needle.point(at: 1), width: width) }
        let rows = stacked(texts, in: room, alignment: gap.middle.x < rect.midX ? .right : .left, anchor: anchor)
        obstacles = clear
        // Between several needles there may be no room for their names, and to lose those would be worse.
        func legend(in rows: [PlacedRow]) -> [String] {
            rows.filter { $0.row.item?.legendIndex != nil }.map(\.row.text)
        }
        draw(legend(in: rows) == legend(in: centered) ? rows : centered)
    }

    /// The box that ``drawTexts(_:in:alignment:anchor:)`` would return, with nothing drawn.
    public func measureTexts(
        _ texts: [GaugeText], in rect: CGRect, alignment: TextAlignment = .center, anchor: CGFloat = 0.5
    ) -> CGRect? {
        stacked(texts, in: rect, alignment: alignment, anchor: anchor).inkBox
    }

    private func stacked(_ texts: [GaugeText], in rect: CGRect, alignment: TextAlignment, anchor: CGFloat)
        -> [PlacedRow]
    {
        TextStack(canvas: self, room: Bounds(rect).intersection(bounds), alignment: alignment, anchor: anchor)
            .place(texts).rows
    }

    /// Writes the minimum and maximum labels just past the ends of `track`, where there is room.
    public func drawEndLabels(of gauge: GaugeConfiguration, on track: Track, size: CGFloat) {
        for (end, label) in [(0.0, gauge.labels.minimum), (1, gauge.labels.maximum)] {
            draw(place(GaugeText(label, size: size, color: .muted), pastEnd: end, of: track))
        }
    }

    func draw(_ rows: [PlacedRow]) {
        for placed in rows { placed.draw(theme: theme, in: context) }
        claim(rows)
    }

    /// Keeps later text clear of `rows`.
    func claim(_ rows: [PlacedRow]) {
        for placed in rows {
            let box = placed.ink.grown(by: min(placed.row.size * 0.12, 2))
            obstacles.add(text: box)
            if placed.row.item?.legendIndex != nil { legend.append(box) }
        }
        ledger.show(rows)
    }

    /// The nearest free place past an end of `track`: straight on if there is one, or else to either side.
    func place(_ text: GaugeText, pastEnd end: Double, of track: Track) -> [PlacedRow] {
        guard !track.isClosed, !text.spans.isEmpty, let size = legible(text.size) else { return [] }
        let row = TextRow(text.spans, size: size, theme: theme)
        let along = track.tangent(at: end)
        // It tries up to three sizes further on, in quarters, and then the same a line or more to either side.
        let clearance = size * 0.9 + abs(along.x) * row.width * 0.3
        for sideways: CGFloat in [0, -1, 1, -2, 2, -3] {
            for step in 0..<12 {
                var center = track.point(at: end, offset: sideways * size)
                    .moved(along, by: (end * 2 - 1) * (clearance + size * 0.25 * CGFloat(step)))
                center.x = center.x.clamped(bounds.minX + row.width / 2 + 1, bounds.maxX - row.width / 2 - 1)
                let placed = PlacedRow(row, centeredOn: center)
                if isFree(placed.ink.grown(by: size * 0.25).intersection(bounds).union(placed.ink)) { return [placed] }
            }
        }
        ledger.noteLoss()
        return []
    }

    /// `lines` bent along `track` about `fraction`, one under another. They shrink together to `leastShare` of their
    /// size, and there are none if they are still longer than `room`.
    func place(_ lines: [GaugeText], along track: Track, at fraction: Double, room: CGFloat, leastShare: CGFloat)
        -> [PlacedRow]
    {
        let spans = lines.compactMap(\.asOneSpan)
        guard let wanted = lines.first.flatMap({ legible($0.size) }), track.length > 0,
            let widest = spans.map({ TextRow([$0], size: wanted, theme: theme) }).max(by: { $0.width < $1.width })
        else { return [] }
        guard let size = TextFitter(width: room).shrunk(widest, toAtLeast: max(smallestText, wanted * leastShare))?.size
        else {
            ledger.noteLoss()
            return []
        }
        // Text reads from left to right, so its top is toward the track's outside only in the upper half of a dial.
        let (along, normal) = (track.tangent(at: fraction), track.normal(at: fraction))
        let direction: CGFloat = along.x < -1e-9 ? -1 : 1
        let upward: CGFloat = (along.y * normal.x - along.x * normal.y) * direction < 0 ? -1 : 1
        return spans.enumerated().flatMap { index, span in
            let rise = (CGFloat(spans.count - 1) / 2 - CGFloat(index)) * size * Self.bentLineHeight
            return bend(span, size: size, along: track.offset(by: rise * upward), at: fraction, direction: direction)
        }
    }

    /// From one bent line to the next, as a share of their size.
    static let bentLineHeight: CGFloat = 1.1

    private func bend(
        _ span: GaugeText.Span, size: CGFloat, along track: Track, at fraction: Double, direction: CGFloat
    ) -> [PlacedRow] {
        guard track.length > 0 else { return [] }
        let whole = TextRow([span], size: size, theme: theme)
        func turn(at place: Double) -> Angle {
            let along = track.tangent(at: place)
            return .radians(atan2(along.y * direction, along.x * direction))
        }
        // Letters that join or run from right to left would fall apart, so they stay on a straight line.
        guard !track.isStraight, span.text.count <= 100, span.text.unicodeScalars.allSatisfy(\.standsAlone) else {
            return [PlacedRow(whole, centeredOn: track.point(at: fraction), turnedBy: turn(at: fraction))]
        }
        var written = span
        written.text = ""
        return span.text.compactMap { character in
            written.text.append(character)
            var letter = span
            letter.text = String(character)
            let row = TextRow([letter], size: size, theme: theme)
            guard !row.ink.isEmpty else { return nil }
            let middle =
                TextRow([written], size: size, theme: theme).width - row.width + (row.ink.minX + row.ink.maxX) / 2
            let place = fraction + direction * (middle - whole.width / 2) / track.length
            return PlacedRow(row, centeredOn: track.point(at: place), turnedBy: turn(at: place))
        }
    }
}

extension GaugeText {
    /// All its words in the look of the first, with no icon.
    fileprivate var asOneSpan: Span? {
        guard var span = spans.first else { return nil }
        span.icon = nil
        span.text = spans.map(\.text).joined(separator: " ").trimmed
        return span
    }
}

extension [PlacedRow] {
    fileprivate var inkBox: CGRect? {
        let ink = reduce(Bounds.empty) { $0.union($1.ink) }
        return ink.isEmpty ? nil : ink.rect
    }
}

extension Unicode.Scalar {
    /// Latin, Greek, Cyrillic, signs, and the scripts of China, Japan and Korea.
    fileprivate var standsAlone: Bool { value < 0x0590 || (0x1e00...0xd7ff).contains(value) }
}
