/// What a style of parts paints over its face, as far as that can be settled before there is a reading.
struct ReadingLayer: Sendable {
    enum Step: Sendable {
        /// Parts that need no reading but lie over one that does, such as a hub or a glass.
        case picture(Picture)
        /// A part of a group that turns or slides. It is laid out once, and only moved for each reading.
        case moving(PlacedPart, [Graphic])
        /// A part that is laid out for each reading.
        case live(PlacedPart)
    }

    /// What a cache counts for a placed part and for a graphic.
    private static let usualBytes: (part: Int, graphic: Int) = (1000, 4000)

    /// In the order of painting.
    private(set) var steps: [Step] = []
    let light: Angle
    /// What the style writes by name.
    private let named: Set<TextLedger.Item>
    /// The further readings that it shows, which a gauge ought to give.
    private let furtherReadings: [String]
    /// Whether a fill shows the value by going round again.
    private let hasLaps: Bool
    /// The last step that takes notes or a legend.
    private var lastListStep: Int?

    /// `share` may swap the picture of a glass for an equal one that other instruments have.
    init(over layout: FaceLayout, scale: CGFloat, share: (Picture) -> Picture) throws(TachoError) {
        let parts = layout.parts
        light = layout.light
        named = Set(parts.flatMap(\.fields).compactMap(\.item))
        furtherReadings = parts.filter { $0.layer == .reading && !$0.source.isBuiltIn }.map(\.source.name)
        hasLaps = parts.contains { ($0.kind as? FillPart)?.lapsValue(of: $0) == true }
        var index = layout.endOfStillParts(from: 0)
        while index < parts.count {
            let part = parts[index]
            let end = layout.endOfStillParts(from: index)
            if end > index {
                let picture = try Self.record(index..<end, of: layout, scale: scale)
                steps.append(.picture(picture.layer == .glass ? share(picture) : picture))
            } else if part.layer == .reading {
                if part.fields.contains(where: \.isList) { lastListStep = steps.count }
                steps.append(.live(part))
            } else {
                steps.append(.moving(part, layout.graphics[index]))
            }
            index = max(end, index + 1)
        }
    }

    /// Records still parts that lie over the reading.
    ///
    /// A renderer keeps the pixels of a glass and lays them over each reading. That pays for something large with
    /// several marks, such as a reflection or an inner bezel. Something small, such as a hub, is quicker to repaint.
    private static func record(_ range: Range<Int>, of layout: FaceLayout, scale: CGFloat) throws(TachoError) -> Picture
    {
        let size = layout.canvas.size
        let context = DrawingContext(scale: scale)
        let canvas = GaugeCanvas(context: context, size: size, scale: scale, face: layout.canvas.face)
        let painter = PartPainter(canvas: canvas, light: layout.light)
        for index in range { painter.paint(layout.graphics[index], of: layout.parts[index], gauge: nil) }
        let picture = try context.finish(size: size)
        let isLarge = picture.bounds.width * picture.bounds.height > size.width * size.height / 4
        let isGlass = (isLarge && picture.marks.count > 1) || layout.parts[range].contains { $0.paint == .glass }
        return isGlass ? try context.finish(size: size, as: .glass) : picture
    }

    var byteCount: Int {
        steps.reduce(0) { total, step in
            switch step {
            case .picture(let picture): total + picture.byteCount
            case .moving(_, let graphics): total + Self.usualBytes.part + graphics.count * Self.usualBytes.graphic
            case .live(let part): total + Self.usualBytes.part * (1 + part.children.count)
            }
        }
    }

    /// Shapes go first, so that text can keep clear of them.
    func place(_ given: GaugeConfiguration, on canvases: Canvases) -> PlacedReading {
        var gauge = given
        // To go round again is what such a ring is for, and no cause for alarm.
        if hasLaps, gauge.reading.state == .overRange {
            gauge.notes.removeAll { $0.kind == .state }
            gauge.alarm = Alarm(role: gauge.band?.band.color.role)
        }
        for name in furtherReadings where gauge.readings[name] == nil && !gauge.isFaceOnly {
            canvases.fixed.context.warn(Self.warning(ofMissing: name))
        }
        var pixelForStage = canvases.fixed.context.pixelForStage
        var graphics = steps.map { step -> [Graphic] in
            guard case .live(let part) = step else {
                if case .moving = step { pixelForStage = nil }
                return []
            }
            let layout = PartLayout(canvas: canvases.canvas(for: part), gauge: gauge, pixelForStage: pixelForStage)
            let graphics = part.kind.graphics(of: part, in: layout)
            // A stage can hold only what comes first, and recurs only if that does not follow the value, as text does.
            let isSteady = !part.moves && (part.kind is ShapePart || graphics.isEmpty && part.fields.isEmpty)
            if !isSteady { pixelForStage = nil }
            return graphics
        }
        for case (let index, .live(let part)) in steps.enumerated() {
            let layout = PartLayout(
                canvas: canvases.canvas(for: part), gauge: gauge, named: named, overflows: index < lastListStep ?? 0)
            if let text = layout.placeText(of: part) { graphics[index].append(text) }
        }
        let badge = stateBadge(for: gauge, on: canvases.fixed)
        return PlacedReading(layer: self, gauge: gauge, canvas: canvases.fixed, graphics: graphics, badge: badge)
    }

    private static func warning(ofMissing name: String) -> TachoWarning {
        TachoWarning(
            key: "readings", "the style shows the reading \(name.quoted), which is not given, so it has no data",
            hint: "add it, like readings: {\(name.withoutControls): 12}")
    }

    /// No data and out of range are always written, even if the style has no place for notes, or no room in it.
    private func stateBadge(for gauge: GaugeConfiguration, on canvas: GaugeCanvas) -> PlacedRow? {
        guard let note = gauge.notes.first, note.kind == .state, !canvas.ledger.shown.contains(.note(.state)),
            !(canvas.ledger.shown.contains(.readout) && lastListStep != nil),
            let size = canvas.legible(max(canvas.size.width, canvas.size.height) / 20)
        else { return nil }
        let theme = gauge.face.theme
        let text = GaugeText(note.text, size: size, weight: .semibold)
            .plated(gauge.alarm?.color ?? .muted, theme: theme)
        let row = TextRow(text.spans, size: size, theme: theme)
        // The best place is a little below the middle. Others are tried above and below it, a fortieth further each.
        let best: CGFloat = 0.62
        let heights = (0..<20).map { CGFloat($0) * 0.025 }.flatMap { [best + $0, best - $0] }
        // Where the middle has no room at any height, either side may have.
        let places = [0.5, 0.7, 0.3].lazy.flatMap { (across: CGFloat) in
            heights.map {
                PlacedRow(row, centeredOn: CGPoint(x: canvas.size.width * across, y: canvas.size.height * $0))
            }
        }
        let badge = canvas.overlappingIfNeedBe(
            { places.first { canvas.isFree($0.ink.grown(by: size * 0.1)) } }, isGood: { $0 != nil })
        if let badge { canvas.claim([badge]) } else { canvas.ledger.noteLoss() }
        return badge
    }
}

/// One gauge's reading, laid out but not yet painted.
struct PlacedReading {
    let layer: ReadingLayer
    fileprivate let gauge: GaugeConfiguration
    /// It knows where the text went, and its ledger what found no room.
    let canvas: GaugeCanvas
    /// For each of the layer's steps.
    let graphics: [[Graphic]]
    let badge: PlacedRow?

    func paint() {
        let context = canvas.context
        let painter = PartPainter(canvas: canvas, light: layer.light)
        for (step, live) in zip(layer.steps, graphics) {
            switch step {
            case .picture(let picture): context.draw(picture)
            case .moving(let part, let graphics): painter.paint(graphics, of: part, gauge: gauge)
            case .live(let part):
                guard let last = live.firstIndex(where: \.endsStage) else {
                    painter.paint(live, of: part, gauge: gauge)
                    continue
                }
                painter.paint(Array(live[...last]), of: part, gauge: gauge)
                context.endStage()
                painter.paint(Array(live[(last + 1)...]), of: part, gauge: gauge)
            }
        }
        for case (.live(let part), let live) in zip(layer.steps, graphics) where part.drawsArrow {
            painter.paint(live, of: part, gauge: gauge, onTop: true)
        }
        badge?.draw(theme: gauge.face.theme, in: context)
    }
}
