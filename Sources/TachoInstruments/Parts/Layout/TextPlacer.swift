/// Finds the place of one part's lines of text, clear of what the canvas holds.
struct TextPlacer {
    /// From one line of fixed text to the next, as a share of their size.
    private static let lineHeight: CGFloat = 1.2
    /// A readout that shrinks below this share of its size tries lower down in its box.
    private static let squeezedReadout: CGFloat = 0.62
    /// It moves there if that makes it this many times as large.
    private static let worthMoving: CGFloat = 1.25

    private let part: PlacedPart
    private let canvas: GaugeCanvas
    private let overflows: Bool
    private let box: Bounds?
    private let alignment: Part.Alignment
    private let anchor: Double?
    private let lineLimit: Int

    init(
        part: PlacedPart, layout: PartLayout, box: CGRect?, alignment: Part.Alignment?, anchor: Double? = nil,
        lineLimit: Int? = nil
    ) {
        self.part = part
        canvas = layout.canvas
        overflows = layout.overflows
        self.box = part.bounds(of: box)
        self.alignment = alignment ?? .center
        self.anchor = anchor
        self.lineLimit = lineLimit ?? 1
    }

    /// Places what `lines` gives, which is asked again without `unitBelow` if a readout's unit finds no line.
    func place(_ lines: (_ unitBelow: Bool) -> [GaugeText]) -> [PlacedRow] {
        part.isRotated ? fixed(lines(true)) : fitted(lines(true), orWithUnitBeside: lines(false))
    }

    /// Text that stays where its author put it. It is enlarged to be legible only if that leaves it clear.
    func fixed(_ lines: [GaugeText]) -> [PlacedRow] {
        canvas.ask(for: lines)
        let center = box?.middle ?? part.position
        return lines.enumerated().compactMap { index, line in
            guard !line.spans.isEmpty, let size = canvas.isTrueToSize ? line.size : canvas.legible(line.size) else {
                return nil
            }
            let row = TextRow(line.spans, size: size, theme: canvas.theme)
            let drop = (CGFloat(index) - CGFloat(lines.count - 1) / 2) * size * Self.lineHeight + size * TextRow.middle
            var placed = PlacedRow(row, at: CGPoint(x: center.x - row.width * alignment.share, y: center.y + drop))
            if part.isRotated { placed.transform = Transform(turning: part.rotation, about: center) }
            if size > line.size {
                if canvas.bounds.contains(placed.ink), canvas.obstacles.firm.isClear(placed.ink) { return placed }
                canvas.ledger.noteLoss()
                return nil
            }
            if !placed.ink.isEmpty, !canvas.bounds.contains(placed.ink) {
                canvas.context.warn(.overhang(of: "the text", key: part.key))
            }
            return placed
        }
    }

    /// Text that shrinks and wraps to its room.
    func fitted(_ lines: [GaugeText], orWithUnitBeside beside: @autoclosure () -> [GaugeText] = []) -> [PlacedRow] {
        guard let size = lines.first?.size else { return [] }
        let isList = box == nil && lines.count > 1 && lines[0].flow?.lines != 1
        let room = box ?? room(around: part.position, size: size, isList: isList)
        var stack = TextStack(canvas: canvas, room: room.intersection(canvas.bounds))
        stack.alignment = alignment.textAlignment
        stack.anchor = anchor ?? (isList ? 0 : 0.5)
        stack.overflows = overflows
        func place() -> TextStack.Placement {
            let placement = stack.place(lines)
            // A unit that has no line of its own stands beside its number, where a prefix is never lost.
            let losesUnit =
                [.unit, .readout].allSatisfy { item in lines.contains { $0.spans.first?.item == item } }
                && !placement.items.isSuperset(of: [.unit, .readout])
            return losesUnit ? stack.place(beside()) : placement
        }
        guard box != nil else { return canvas.overlappingIfNeedBe(place, isGood: { $0.count > 0 }).rows }
        // Between the wide numbers at the ends of a scale a readout is squeezed, and does better below them.
        let high = place()
        guard !part.children.isEmpty, let wanted = lines.first(where: { $0.spans.first?.item == .readout })?.size,
            high.readoutSize < wanted * Self.squeezedReadout, stack.room.height > wanted * 2.2
        else { return high.rows }
        stack.room.minY += wanted * 0.75
        stack.anchor = 0
        let low = place()
        let keepsLabel = low.items.isSuperset(of: high.items.intersection([.label]))
        return (low.readoutSize > high.readoutSize * Self.worthMoving && keepsLabel ? low : high).rows
    }

    /// The widest box in which text stands at `point`. A list hangs from there, and other text is centred on it.
    private func room(around point: CGPoint, size: CGFloat, isList: Bool) -> Bounds {
        var room = canvas.bounds.intersection(Bounds(around: [point]).grown(by: canvas.size.width))
            .grown(by: -part.measure)
        switch alignment {
        case .left: room.minX = point.x
        case .right: room.maxX = point.x
        case .center:
            let half = min(point.x - room.minX, room.maxX - point.x)
            (room.minX, room.maxX) = (point.x - half, point.x + half)
        }
        // The middle of the digits lies a little above that of their line.
        let middle = point.y + size * 0.04
        let halfLine = size * 0.52
        let wanted = size * (0.25 + Self.lineHeight / 2 * CGFloat(lineLimit))
        let reach = max(min(wanted, middle - room.minY, room.maxY - middle), halfLine)
        room.minY = middle - (isList ? halfLine : reach)
        if !isList { room.maxY = middle + reach }
        return room
    }
}

extension Part.Alignment {
    /// How much of a line's width lies to the left of its place.
    var share: CGFloat {
        switch self {
        case .left: 0
        case .center: 0.5
        case .right: 1
        }
    }

    fileprivate var textAlignment: TextAlignment {
        switch self {
        case .left: .left
        case .center: .center
        case .right: .right
        }
    }
}

extension TachoWarning {
    static func overhang(of thing: String, key: String) -> TachoWarning {
        TachoWarning(
            key: key, "\(thing) reaches past the edge of the face",
            hint: "places are measured from the centre or pivot, to the right and down")
    }
}
