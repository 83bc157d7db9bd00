/// Draws an instrument in its tile, with small print that can be read on paper.
struct InstrumentPainter {
    /// The smallest text that reads well on paper, in points.
    private static let legiblePoints: CGFloat = 6.5
    /// Text that must be smaller is kept down to this many points, below which it would print as a smudge.
    private static let smallestPoints: CGFloat = 3
    /// A canvas enlarges text to this many logical pixels.
    private static let canvasFloor: CGFloat = 6.5
    /// The sizes of small print, from shrunk to enlarged, in a style that is ``smallPrintSpan`` units across.
    private static let smallPrint: (least: CGFloat, usual: CGFloat, largest: CGFloat) = (8.5, 10, 13)
    private static let smallPrintSpan: CGFloat = 200
    /// A chart's own margin, which the card's padding stands in for.
    private static let chartMargin: CGSize = CGSize(width: 6, height: 3)
    /// A chart's text stops growing here, and its sparkline takes the rest.
    private static let largestChart: (usual: CGFloat, tall: CGFloat) = (0.95, 1.5)
    private static let largestBar: CGFloat = 1.1

    let gauge: ResolvedGauge
    let textScale: CGFloat
    let context: DrawingContext
    /// Called if any text is too small to read well on paper.
    let noteSmallText: () -> Void

    /// `samples` are the readouts of its neighbours. `isTall` says that it covers several rows.
    func paint(in room: CGRect, beside samples: [Quantity], isTall: Bool) {
        guard room.width > 0, room.height > 0 else { return }
        let presentation = GaugeConfiguration.Presentation(hasTitle: !gauge.isBar, neighbors: samples)
        let (exact, scale) = canvas(in: room, isTall: isTall)
        let size = CGSize(width: Self.rounded(exact.width), height: Self.rounded(exact.height))
        context.withSavedGState {
            context.translateBy(x: room.midX - size.width * scale / 2, y: room.midY - size.height * scale / 2)
            context.scaleBy(x: Self.rounded(scale), y: Self.rounded(scale))
            draw(as: presentation, size: size)
        }
        if gauge.configuration.isFaceOnly, gauge.unitLength.isPhysical {
            context.warn(
                TachoWarning(
                    "a face is scaled to its tile, so its millimetres are not true",
                    hint: "write a file for each face, like -o 'out/{row}.pdf'"))
        }
    }

    /// The style's units in one of ``smallPrint``.
    private var unit: CGFloat {
        let natural = gauge.resolvedStyle.size
        return gauge.isBar || gauge.isChart ? 1 : max(natural.width, natural.height) / Self.smallPrintSpan
    }

    /// So that tiles of one size share a face, although their measures differ in the last bit.
    private static func rounded(_ measure: CGFloat) -> CGFloat { max((measure * 1e5).rounded(), 1) / 1e5 }

    /// The size that the style is handed, and the units of the page in one of its own.
    private func canvas(in room: CGRect, isTall: Bool) -> (size: CGSize, scale: CGFloat) {
        if gauge.isBar {
            let natural = gauge.size
            let wanted = (room.height / (1.5 * natural.height)).clamped(Card.barScale, Self.largestBar)
            let scale = min(
                wanted, room.width / natural.width, max(room.height - 2, room.height * 0.9) / natural.height)
            return (CGSize(width: room.width / scale, height: natural.height), scale)
        }
        let natural = gauge.resolvedStyle.size
        let margin = gauge.isChart ? Self.chartMargin : .zero
        var scale = min(
            room.width / max(natural.width - 2 * margin.width, natural.width / 2),
            room.height / max(natural.height - 2 * margin.height, natural.height / 2))
        guard gauge.resolvedStyle.fillsTile else { return (natural, scale) }
        if gauge.isChart { scale = min(scale, isTall ? Self.largestChart.tall : Self.largestChart.usual) }
        let size = CGSize(
            width: max(room.width / scale + 2 * margin.width, natural.width),
            height: max(room.height / scale + 2 * margin.height, natural.height))
        return (size, scale)
    }

    private func draw(as presentation: GaugeConfiguration.Presentation, size: CGSize) {
        let scale = Self.rounded(context.logicalScale)
        let pointsPerUnit = context.surface.pointsPerUnit
        guard pointsPerUnit != nil || textScale > 1 else {
            return gauge.draw(as: presentation, size: size, scale: scale, in: context)
        }
        do throws(TachoError) {
            let picture = try legiblePicture(as: presentation, size: size, scale: scale)
            context.draw(picture)
            guard let pointsPerUnit else { return }
            let isTiny = Self.smallPrint.usual * unit * pointsPerUnit < Self.smallestPoints
            if isTiny || picture.smallestText * pointsPerUnit < Self.legiblePoints - 0.1 { noteSmallText() }
        } catch {
            context.fail(error)
        }
    }

    /// The instrument with its small print enlarged, unless that would crowd any of its text out.
    private func legiblePicture(as presentation: GaugeConfiguration.Presentation, size: CGSize, scale: CGFloat)
        throws(TachoError)
        -> Picture
    {
        func record(floor: CGFloat) throws(TachoError) -> Picture {
            let child = context.makeChild()
            gauge.draw(as: presentation, size: size, scale: Self.rounded(Self.canvasFloor / floor), in: child)
            return try child.finish(size: size)
        }
        let onPaper = context.surface.pointsPerUnit.map { Self.legiblePoints / $0 } ?? 0
        let asked = textScale > 1 ? Self.smallPrint.usual * unit * textScale : 0
        let usualFloor = Self.canvasFloor / scale
        let floor = max(min(max(onPaper, asked), Self.smallPrint.largest * unit), usualFloor)
        let enlarged = try record(floor: floor)

        let configuration = gauge.configuration
        let isSparse =
            configuration.notes.isEmpty && configuration.needles.isEmpty && floor < Self.smallPrint.usual * unit
        let smallest = context.surface.pointsPerUnit.map { Self.smallestPoints / $0 } ?? usualFloor
        let keepingFloor = min(usualFloor, max(smallest, Self.smallPrint.least * unit))
        guard floor > keepingFloor, !isSparse || !enlarged.warningsAndNotes.isEmpty else { return enlarged }
        let plain = try record(floor: keepingFloor)
        guard plain.warnings.count <= enlarged.warnings.count else { return enlarged }
        // A chart that writes its lowest and highest can do without the ends of its scale.
        let ends = [configuration.labels.minimum.text, configuration.labels.maximum.text]
        let spare = gauge.isChart && configuration.history != nil ? ends : []
        let losesText =
            enlarged.readingLength(without: spare) < plain.readingLength(without: spare)
            || enlarged.warningsAndNotes.count > plain.warningsAndNotes.count
            || enlarged.warnings.count > plain.warnings.count
        return losesText ? plain : enlarged
    }
}

extension Picture {
    /// The size of the smallest text; infinity if there is none.
    fileprivate var smallestText: CGFloat {
        marks.reduce(.infinity) { smallest, mark in
            switch mark.content {
            case .text(_, let transform, _): min(smallest, transform.scale)
            case .picture(let inner, let transform, _): min(smallest, inner.smallestText * transform.scale)
            default: smallest
            }
        }
    }

    /// How many letters and digits it has apart from its face and the `spare` lines.
    fileprivate func readingLength(without spare: [String?]) -> Int {
        marks.reduce(0) { length, mark in
            switch mark.content {
            case .text(let line, _, _) where !spare.contains(line.string):
                length + line.string.unicodeScalars.count { $0 != " " && $0 != "…" }
            case .picture(let inner, _, _) where !inner.recurs: length + inner.readingLength(without: spare)
            default: length
            }
        }
    }
}

/// The readouts of a row, which are set in one size for each style. A long one shrinks by itself.
struct SharedReadouts {
    /// How many characters longer than the usual one a readout may be, and still count.
    private static let tolerance: Int = 2
    private static let mostSamples: Int = 4

    private var byStyle: [String?: [Quantity]] = [:]

    init(_ gauges: [ResolvedGauge]) {
        guard gauges.count > 1 else { return }
        for gauge in gauges where gauge.configuration.readout == gauge.configuration.reading.quantity.number {
            byStyle[gauge.resolvedStyle.name, default: []].append(gauge.configuration.reading.quantity)
        }
        byStyle = byStyle.mapValues { all in
            let sorted = all.sorted { $0.text.count < $1.text.count }
            let usual = sorted[(sorted.count - 1) / 2].text.count
            return sorted.filter { $0.text.count <= usual + Self.tolerance }.suffix(Self.mostSamples)
        }
    }

    func samples(for gauge: ResolvedGauge) -> [Quantity] {
        byStyle[gauge.resolvedStyle.name]?.filter { $0 != gauge.configuration.reading.quantity } ?? []
    }
}
