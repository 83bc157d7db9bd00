/// Finds the place of one part's text, clear of what the canvas holds, and claims it.
struct TextPlacer {
    let leaf: Leaf
    let canvas: GaugeCanvas
    let gauge: GaugeConfiguration?
    /// What the style writes by name.
    var named: Set<TextLedger.Item> = []
    /// Whether a later part takes the notes and legend that this one has no room for.
    var overflows: Bool = false

    private var part: Part { leaf.part }

    func figures() -> [Figure] {
        let rows = self.rows()
        canvas.claim(rows)
        return rows.isEmpty ? [] : [Figure(.text(rows))]
    }

    private func rows() -> [PlacedRow] {
        if part.kind == .numbers { return ends() }
        if part.kind == .bands { return bandNames() }
        if part.kind == .marker { return markerLabels() }
        guard let track = leaf.track, part.along != nil || part.past != nil else {
            let isLiteral = part.kind == .text && part.box == nil && part.text?.fields.isEmpty == true
            if isLiteral || abs(leaf.rotation.degrees) > 1e-6 { return fixed() }
            let rows = fitted()
            // The instrument's own texts are accounted for together, once every part has had its turn.
            if rows.isEmpty, part.kind == .text, part.text?.soleField == nil, let line = lines(of: leaf).first,
                canvas.legible(line.size) != nil
            {
                noteNoRoom(for: line.spans.map(\.text).joined())
            }
            return rows
        }
        guard let line = lines(of: leaf).first else { return [] }
        if let end = part.past { return pastEnd(end == .end ? 1 : 0, of: track, line) }
        let middle = part.value.flatMap { leaf.rule?.face.scale.fraction(of: $0) } ?? 0.5
        canvas.ledger.offer(canvas.legible(line.size) == nil ? [] : [line])
        let room = track.length * (track.isClosed ? 0.9 : part.value == nil ? 1 : 2)
        return canvas.place(line, along: track, at: middle, room: room)
    }

    private func lines(of leaf: Leaf, unitBelow: Bool = true) -> [GaugeText] {
        guard leaf.children.isEmpty else { return leaf.children.flatMap { lines(of: $0, unitBelow: unitBelow) } }
        return TextComposer(leaf: leaf, gauge: gauge, shown: canvas.ledger.shown, named: named).lines(
            unitBelow: unitBelow)
    }

    private func pastEnd(_ end: Double, of track: Track, _ line: GaugeText) -> [PlacedRow] {
        var rows = canvas.place(line, pastEnd: end, of: track)
        if rows.isEmpty { rows = canvas.place(line, pastEnd: 1 - end, of: track) }
        if rows.isEmpty, canvas.legible(line.size) != nil, !line.spans.isEmpty {
            canvas.context.warn(
                TachoWarning(
                    key: leaf.key,
                    "\(line.spans[0].text.quoted) has no room at either end of its track, so it is left out"))
        }
        return rows
    }

    private var share: CGFloat { part.alignment == .left ? 0 : part.alignment == .right ? 1 : 0.5 }

    /// Text that stays where its author put it. It is enlarged to be legible only if that leaves it clear.
    private func fixed() -> [PlacedRow] {
        let lines = lines(of: leaf)
        let center = leaf.box?.middle ?? leaf.position
        return lines.enumerated().compactMap { index, line in
            func placed(size: CGFloat) -> PlacedRow {
                let row = TextRow(line.spans, size: size, theme: canvas.theme)
                let drop = (CGFloat(index) - CGFloat(lines.count - 1) / 2) * size * 1.2 + size * TextRow.middle
                var placed = PlacedRow(row, at: CGPoint(x: center.x - row.width * share, y: center.y + drop))
                if abs(leaf.rotation.degrees) > 1e-6 {
                    placed.transform = Transform(turning: leaf.rotation, about: center)
                }
                return placed
            }
            guard !line.spans.isEmpty, let size = canvas.isTrueToSize ? line.size : canvas.legible(line.size) else {
                return nil
            }
            let row = placed(size: size)
            if size > line.size {
                return canvas.bounds.contains(row.ink) && canvas.obstacles.firm.isClear(row.ink) ? row : nil
            }
            if !row.ink.isEmpty, !canvas.bounds.contains(row.ink) {
                canvas.context.warn(.overhang(of: "the text", key: leaf.key))
            }
            return row
        }
    }

    private func fitted() -> [PlacedRow] {
        let lines = lines(of: leaf)
        guard let size = lines.first?.size else { return [] }
        let isList = part.box == nil && lines.count > 1
        var stack = TextStack(
            canvas: canvas,
            room: (leaf.box ?? room(around: leaf.position, size: size, isList: isList)).intersection(canvas.bounds))
        stack.alignment = part.alignment == .left ? .left : part.alignment == .right ? .right : .center
        stack.anchor = part.anchor ?? (isList ? 0 : 0.5)
        stack.overflows = overflows
        func place() -> TextStack.Placement {
            let placement = stack.place(lines)
            // A unit that has no line of its own stands beside its number, where a prefix is never lost.
            let losesUnit =
                lines.contains { $0.spans.first?.item == .unit } && !placement.items.isSuperset(of: [.unit, .readout])
            return losesUnit ? stack.place(self.lines(of: leaf, unitBelow: false)) : placement
        }
        guard part.box == nil else {
            // Between the wide numbers at the ends of a scale a readout is squeezed, and does better below them.
            let high = place()
            guard let wanted = lines.first(where: { $0.spans.first?.item == .readout })?.size,
                high.readoutSize < wanted * 0.62,
                stack.room.height > wanted * 2.2, !leaf.children.isEmpty
            else { return high.rows }
            stack.room.minY += wanted * 0.75
            stack.anchor = 0
            let low = place()
            let isBetter =
                low.readoutSize > high.readoutSize * 1.25 && low.items.isSuperset(of: high.items.intersection([.label]))
            return (isBetter ? low : high).rows
        }
        return canvas.overlappingIfNeedBe(place, isGood: { $0.count > 0 }).rows
    }

    /// The widest box in which text stands at `point`.
    private func room(around point: CGPoint, size: CGFloat, isList: Bool) -> Bounds {
        let edges = canvas.bounds.intersection(Bounds(around: [point]).grown(by: canvas.size.width)).grown(
            by: -leaf.measure)
        let half = min(point.x - edges.minX, edges.maxX - point.x)
        // The middle of the digits lies a little above that of their line.
        let middle = point.y + size * 0.04
        let lines = CGFloat(part.lines ?? 1)
        let reach = max(min(size * (0.25 + 0.6 * lines), middle - edges.minY, edges.maxY - middle), size * 0.52)
        return Bounds(
            minX: share == 0 ? point.x : share == 1 ? edges.minX : point.x - half,
            minY: middle - (isList ? size * 0.52 : reach),
            maxX: share == 0 ? edges.maxX : share == 1 ? point.x : point.x + half,
            maxY: isList ? edges.maxY : middle + reach)
    }

    /// The two ends, which are the instrument's own labels on its own scale.
    private func ends() -> [PlacedRow] {
        guard let gauge, let rule = leaf.rule, let size = canvas.legible(leaf.length(part.size, or: 12)) else {
            return []
        }
        let scale = rule.face.scale
        let own = [scale.minimum, scale.maximum].map { GaugeLabel(rule.face.numbers.tickLabel($0, on: scale)) }
        let labels =
            rule.definition.hasOwnScale || rule.definition.converts
            ? own : [gauge.labels.minimum, gauge.labels.maximum]
        let color = part.paint?.tone(in: leaf.theme) ?? .ink
        guard part.offset != nil else {
            return labels.enumerated().flatMap { end, label in
                let text = GaugeText(label, size: size, weight: part.weight ?? .medium, color: color)
                let rows = canvas.place(text, pastEnd: Double(end), of: rule.track)
                canvas.claim(rows)
                return rows
            }
        }
        var fitter = NumberFitter(
            canvas: canvas, track: rule.track, ticks: Ticks(values: []), distance: leaf.offset, size: size,
            weight: part.weight ?? .medium, facing: part.facing ?? .upright)
        fitter.color = { labels[Int($0)].color ?? color }
        let ticks = labels.enumerated().map {
            TickMarks.Major(value: Double($0), fraction: Double($0), label: $1.text ?? "")
        }
        return fitter.fit([TickMarks(major: ticks, minor: [])])?.numbers ?? []
    }

    /// Each name follows its band: on it if it is wide enough, and else just inside.
    private func bandNames() -> [PlacedRow] {
        guard let face = leaf.rule?.face, let given = leaf.track,
            let size = canvas.legible(leaf.length(part.size, or: 9))
        else { return [] }
        let width = part.sector == nil ? leaf.length(part.width, or: 6) : 0
        let isOnBand = width >= size * 1.25 && !leaf.theme.hatching
        let track = given.offset(by: isOnBand ? 0 : -width / 2 - size * 0.85)
        let obstacles = canvas.obstacles
        return face.bands.prefix(64).flatMap { band -> [PlacedRow] in
            let under = leaf.theme.resolve(band.color).mixed(with: leaf.ground, by: part.tint ?? 0)
            let text = GaugeText(
                band.name, size: size, weight: .medium, color: isOnBand ? under.contrastingInk : .muted)
            let room = track.length * (band.end - band.start) - size
            let rows = canvas.place(text, along: track, at: (band.start + band.end) / 2, room: room)
            let isClear = rows.allSatisfy {
                canvas.bounds.contains($0.ink)
                    && (isOnBand || obstacles.isClear(Bounds(around: [$0.ink.middle]).grown(by: size * 0.4)))
            }
            let meetsText = rows.contains { row in obstacles.texts.contains(where: row.ink.intersects) }
            return isClear && !meetsText ? rows : []
        }
    }

    /// A marker's label stands beyond it, and `{value}` there is the marker's own.
    private func markerLabels() -> [PlacedRow] {
        guard let pattern = part.text, let track = leaf.track, let size = canvas.legible(leaf.length(nil, or: 10))
        else { return [] }
        let placer = PartPlacer(leaf: leaf, canvas: canvas, gauge: gauge)
        let composer = TextComposer(leaf: leaf, gauge: gauge)
        let reach = placer.markerSize * (part.form ?? .triangle == .triangle ? 1 : 0.5)
        return placer.markedReadings.flatMap { reading -> [PlacedRow] in
            guard let fraction = reading.fraction else { return [] }
            let label = pattern.filled { field in
                field == .value
                    ? reading.quantity.bareText
                    : field == .label && leaf.source == .needles ? reading.label : composer.value(of: field)
            }
            var fitter = NumberFitter(
                canvas: canvas, track: track, ticks: Ticks(values: []),
                distance: reach + size * (reach < 0 ? -0.3 : 0.3), size: size)
            fitter.color = { _ in part.paint?.tone(in: leaf.theme) ?? (leaf.source == .needles ? reading.color : .ink) }
            let rows =
                fitter.fit([TickMarks(major: [TickMarks.Major(value: 0, fraction: fraction, label: label)], minor: [])]
                )?.numbers ?? []
            if rows.isEmpty, !label.isEmpty { noteNoRoom(for: label) }
            canvas.claim(rows)
            return rows
        }
    }

    private func noteNoRoom(for words: String) {
        canvas.context.warn(
            .note(key: leaf.key, "\(words.quoted) has no room, so it is left out", hint: "move it, or make it smaller"))
    }
}

extension TachoWarning {
    static func overhang(of thing: String, key: String) -> TachoWarning {
        TachoWarning(
            key: key, "\(thing) reaches past the edge of the face",
            hint: "places are measured from the centre or pivot, to the right and down")
    }
}
