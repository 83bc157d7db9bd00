/// Draws an instrument in its tile, with small print that can be read on paper.
struct InstrumentPainter {
    /// The smallest text that reads well on paper, in points.
    static let legiblePoints: CGFloat = 6.5
    /// Text that must be smaller is kept down to this many points, below which it would print as a smudge.
    private static let smallestPoints: CGFloat = 3
    /// The sizes of small print in a style that is ``smallPrintSpan`` units across: the least to which a style shrinks
    /// it, the usual one, and the largest that still leaves the instrument its look.
    private static let smallPrint: (least: CGFloat, usual: CGFloat, largest: CGFloat) = (8.5, 10, 13)
    private static let smallPrintSpan: CGFloat = 200
    /// A chart's own margin, which the card's padding stands in for.
    private static let chartMargin: CGSize = CGSize(width: 6, height: 3)
    /// A chart's text stops growing at this scale, and its sparkline takes the rest.
    private static let largestChart: (usual: CGFloat, tall: CGFloat) = (0.95, 1.5)
    /// A bar grows with its tile while it fills two thirds of the height, up to this scale.
    private static let largestBar: CGFloat = 1.1

    let gauge: ResolvedGauge
    let textScale: CGFloat
    let context: DrawingContext
    /// Called if any text is too small to read well on paper.
    let noteSmallText: () -> Void

    /// `samples` are the readouts of its neighbours. `isTall` says that it covers several rows.
    func paint(in room: CGRect, beside samples: [Quantity], isTall: Bool) {
        guard room.width > 0, room.height > 0 else { return }
        let presentation = GaugeConfiguration.Presentation(hasTitle: !gauge.hasOwnTitle, neighbors: samples)
        let (exact, scale) = canvas(in: room, isTall: isTall)
        let size = Self.rounded(exact)
        context.withSavedGState {
            context.translateBy(x: room.midX - size.width * scale / 2, y: room.midY - size.height * scale / 2)
            context.scaleBy(x: Self.rounded(scale), y: Self.rounded(scale))
            context.drawInstrument { draw(as: presentation, size: size, scale: Self.rounded($1), in: $0) }
        }
        if gauge.configuration.isFaceOnly, gauge.unitLength.isPhysical {
            let hint: Message = "write a file for each face, like \(setting: .output, "'out/{row}.pdf'")"
            let message: Message = "a face is scaled to its tile, so its millimetres are not true"
            context.warn(TachoWarning(Problem(.warning, message, hint: hint)))
        }
    }

    /// What the sizes in ``smallPrint`` are multiplied by, to be in the units of this style.
    private var unit: CGFloat {
        let natural = gauge.checkedStyle.size
        return gauge.isBar || gauge.isChart ? 1 : max(natural.width, natural.height) / Self.smallPrintSpan
    }

    /// Rounds to five decimals, so that tiles whose measures differ only in the last bit share a face and a card.
    private static func rounded(_ measure: CGFloat) -> CGFloat { max((measure * 1e5).rounded(), 1) / 1e5 }

    static func rounded(_ size: CGSize) -> CGSize { CGSize(width: rounded(size.width), height: rounded(size.height)) }

    /// The size that the style is handed, and the units of the page in one of its own.
    private func canvas(in room: CGRect, isTall: Bool) -> (size: CGSize, scale: CGFloat) {
        if gauge.isBar {
            let natural = gauge.size
            let wanted = (room.height / (1.5 * natural.height)).clamped(Card.barScale, Self.largestBar)
            // In a low tile it keeps a margin of one unit above and below, or a twentieth if that is less.
            let scale = min(
                wanted, room.width / natural.width, max(room.height - 2, room.height * 0.9) / natural.height)
            return (CGSize(width: room.width / scale, height: natural.height), scale)
        }
        if gauge.isWholeTile {
            let scale = AutoStyle.scale(in: room.size)
            return (CGSize(width: room.width / scale + 2 * AutoStyle.margin, height: room.height / scale), scale)
        }
        let natural = gauge.checkedStyle.size
        let margin = gauge.isChart ? Self.chartMargin : .zero
        var scale = min(
            room.width / max(natural.width - 2 * margin.width, natural.width / 2),
            room.height / max(natural.height - 2 * margin.height, natural.height / 2))
        guard gauge.checkedStyle.fillsTile else { return (natural, scale) }
        if gauge.isChart { scale = min(scale, isTall ? Self.largestChart.tall : Self.largestChart.usual) }
        let size = CGSize(
            width: max(room.width / scale + 2 * margin.width, natural.width),
            height: max(room.height / scale + 2 * margin.height, natural.height))
        return (size, scale)
    }

    private func draw(
        as presentation: GaugeConfiguration.Presentation, size: CGSize, scale: CGFloat, in context: DrawingContext
    ) {
        let pointsPerUnit = context.surface.pointsPerUnit
        guard pointsPerUnit != nil || textScale > 1 else {
            return gauge.draw(as: presentation, size: size, scale: scale, in: context)
        }
        do throws(TachoError) {
            let picture = try chooseLayout(as: presentation, size: size, scale: scale).painted()
            context.draw(picture)
            guard let pointsPerUnit else { return }
            let isTiny = Self.smallPrint.usual * unit * pointsPerUnit < Self.smallestPoints
            // A tenth of a point is allowed for rounding.
            if isTiny || picture.smallestText * pointsPerUnit < Self.legiblePoints - 0.1 { noteSmallText() }
        } catch {
            context.fail(error)
        }
    }

    /// The layout with its small print enlarged to be legible, unless that would crowd any of its text out.
    private func chooseLayout(as presentation: GaugeConfiguration.Presentation, size: CGSize, scale: CGFloat)
        throws(TachoError) -> TileLayout
    {
        // A canvas keeps text to so many logical pixels, so the size of a pixel is what sets its smallest text.
        func layout(smallestText: CGFloat) throws(TachoError) -> TileLayout {
            let child = context.makeChild()
            let scale = Self.rounded(GaugeCanvas.legiblePixels / smallestText)
            let placed = gauge.layOut(as: presentation, size: size, scale: scale, in: child)
            return TileLayout(placed: placed, context: child, soFar: try child.finish(size: size))
        }
        // All these are sizes of text, in the style's units.
        let pointsPerUnit = context.surface.pointsPerUnit
        let onScreen = GaugeCanvas.legiblePixels / scale
        let onPaper = pointsPerUnit.map { Self.legiblePoints / $0 } ?? 0
        let asked = textScale > 1 ? Self.smallPrint.usual * unit * textScale : 0
        let wanted = max(min(max(onPaper, asked), Self.smallPrint.largest * unit), onScreen)
        let printable = pointsPerUnit.map { Self.smallestPoints / $0 } ?? onScreen
        let fallback = min(onScreen, max(printable, Self.smallPrint.least * unit))

        let enlarged = try layout(smallestText: wanted)
        let data = gauge.configuration
        let hasRoomToSpare = data.notes.isEmpty && data.needles.isEmpty && wanted < Self.smallPrint.usual * unit
        let isGood = (enlarged.placed?.isComplete == true || hasRoomToSpare) && enlarged.warningsAndNotes.isEmpty
        guard wanted > fallback, !isGood, !gauge.isWholeTile else { return enlarged }
        let plain = try layout(smallestText: fallback)
        // A chart that writes its lowest and highest can do without the ends of its scale.
        let spare = gauge.isChart && data.history != nil ? [data.labels.minimum.text, data.labels.maximum.text] : []
        return plain.showsMore(than: enlarged, ignoring: spare) ? plain : enlarged
    }
}

/// One way to lay out the instrument of a tile, in a context of its own, so that it can be dropped unpainted.
private struct TileLayout {
    let placed: PlacedGauge?
    let context: DrawingContext
    /// What layout put into the context.
    let soFar: Picture

    var warningsAndNotes: [TachoWarning] { soFar.warningsAndNotes + (placed?.pendingWarnings ?? []) }

    /// Fewer warnings count first, since they fail a strict run. Then fewer notes or more letters do.
    func showsMore(than other: TileLayout, ignoring spare: [String?]) -> Bool {
        let (own, others) = (warningsAndNotes, other.warningsAndNotes)
        guard own.withoutNotes.count == others.withoutNotes.count else {
            return own.withoutNotes.count < others.withoutNotes.count
        }
        return own.count < others.count || letterCount(ignoring: spare) > other.letterCount(ignoring: spare)
    }

    private func letterCount(ignoring spare: [String?]) -> Int {
        let texts = (soFar.ownTexts + (placed?.pendingTexts ?? [])).filter { !spare.contains($0) }
        return texts.reduce(0) { $0 + $1.unicodeScalars.count { $0 != " " && $0 != "…" } }
    }

    func painted() throws(TachoError) -> Picture {
        placed?.paint()
        return try context.finish(size: soFar.size)
    }
}
