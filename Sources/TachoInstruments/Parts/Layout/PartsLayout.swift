/// A style's parts, laid out for one gauge at one size.
struct PartsLayout {
    private struct Key: Hashable {
        let style: PartsStyle
        let face: GaugeFace
        let width, height, scale: CGFloat
        /// Which of the style's conditions hold.
        let gates: [Bool]
    }

    private static let plans: BoundedCache<Key, PartsPlan> = BoundedCache(bytes: 24 << 20)

    let plan: PartsPlan
    private let scale: CGFloat

    /// Without a gauge, it is laid out for a normal reading.
    init(_ style: PartsStyle, gauge: GaugeConfiguration?, face: GaugeFace, size: CGSize, scale: CGFloat)
        throws(TachoError)
    {
        func holds(_ gate: Gate) -> Bool { gate.holds(for: gauge, face: face, width: size.width) }
        let key = Key(
            style: style, face: face, width: size.width, height: size.height, scale: scale,
            gates: style.study.findings.gates.map(holds))
        self.scale = scale
        if let known = Self.plans[key] {
            plan = known
        } else {
            let made = try PartsPlan(style: style, face: face, size: size, scale: scale, holds: holds)
            plan = Self.plans.insert(made, for: key, bytes: made.byteCount)
        }
    }

    /// Draws everything over the face, and returns the canvas that knows where it went.
    @discardableResult
    func drawReading(of given: GaugeConfiguration, in context: DrawingContext) -> GaugeCanvas {
        var gauge = given
        // To go round again is what such a ring is for, and no cause for alarm.
        if plan.hasLaps, gauge.reading.state == .overRange {
            gauge.notes.removeAll { $0.kind == .state }
            gauge.alarm = Alarm(role: gauge.band?.band.color.role)
        }
        let scopes = Scopes(
            context: context, size: plan.face.size, scale: scale, face: gauge.face, obstacles: plan.obstacles)
        let figures = place(gauge, in: scopes)
        let badge = stateBadge(for: gauge, on: scopes.main)
        let painter = FigurePainter(canvas: scopes.main, light: plan.light)
        for (step, live) in zip(plan.steps, figures) {
            switch step {
            case .picture(let picture): context.draw(picture)
            case .moving(let leaf, let figures): painter.paint(figures, of: leaf, gauge: gauge)
            case .live(let leaf): painter.paint(live.filter { !$0.isOnTop }, of: leaf, gauge: gauge)
            }
        }
        for case (.live(let leaf), let live) in zip(plan.steps, figures) where leaf.marksState {
            var unclipped = leaf
            unclipped.frames = []
            painter.paint(live.filter(\.isOnTop), of: unclipped, gauge: gauge)
        }
        badge?.draw(theme: gauge.face.theme, in: context)
        for warning in scopes.main.ledger.warnings(for: gauge) { context.warn(warning) }
        return scopes.main
    }

    /// Shapes first, so that text keeps clear of them.
    private func place(_ gauge: GaugeConfiguration, in scopes: Scopes) -> [[Figure]] {
        var figures: [[Figure]] = Array(repeating: [], count: plan.steps.count)
        for case (let index, .live(let leaf)) in plan.steps.enumerated() {
            warnOfMissingReading(for: leaf, gauge: gauge, in: scopes.main.context)
            if !leaf.isText {
                figures[index] = PartPlacer(leaf: leaf, canvas: scopes.canvas(for: leaf), gauge: gauge).figures()
            }
        }
        for case (let index, .live(let leaf)) in plan.steps.enumerated() where leaf.isText || leaf.part.text != nil {
            let overflows = index < plan.lastListStep ?? 0
            figures[index] += TextPlacer(
                leaf: leaf, canvas: scopes.canvas(for: leaf), gauge: gauge, named: plan.named, overflows: overflows
            ).figures()
        }
        return figures
    }

    private func warnOfMissingReading(for leaf: Leaf, gauge: GaugeConfiguration, in context: DrawingContext) {
        let source = leaf.source
        guard source != .value, gauge.readings[source.name] == nil, !gauge.isFaceOnly,
            !Part.Source.builtIn.contains(source)
        else { return }
        context.warn(
            TachoWarning(
                key: "readings",
                "the style shows the reading \(source.name.quoted), which is not given, so it has no data",
                hint: "add it, like readings: {\(source.name.withoutControls): 12}"))
    }

    /// No data and out of range are always written, even if the style has no place for notes, or no room in it.
    private func stateBadge(for gauge: GaugeConfiguration, on canvas: GaugeCanvas) -> PlacedRow? {
        let ledger = canvas.ledger
        guard let note = gauge.notes.first, note.kind == .state, !ledger.shown.contains(.note(.state)),
            !(ledger.shown.contains(.readout) && plan.lastListStep != nil),
            let size = canvas.legible(max(canvas.size.width, canvas.size.height) / 20)
        else { return nil }
        let theme = gauge.face.theme
        let text = GaugeText(note.text, size: size, weight: .semibold).plated(
            note.tone == .alarm ? theme.alarmPlate : .muted, theme: theme)
        let row = TextRow(text.spans, size: size, theme: theme)
        // A little below the middle is best, and then ever further from there.
        let steps: [CGFloat] = (0..<20).map { CGFloat($0) * 0.025 }
        let heights: [CGFloat] = steps.flatMap { [0.62 + $0, 0.62 - $0] }
        let places = heights.map {
            PlacedRow(row, centeredOn: CGPoint(x: canvas.size.width / 2, y: canvas.size.height * $0))
        }
        let badge = canvas.overlappingIfNeedBe(
            { places.first { canvas.isFree($0.ink.grown(by: size * 0.1)) } }, isGood: { $0 != nil })
        canvas.claim([badge].compactMap { $0 })
        return badge
    }
}

// For a style of an app's own that draws a built-in one as part of itself.
extension PartsLayout {
    static func drawFace(of style: PartsStyle, on canvas: GaugeCanvas) {
        do {
            let plan = try PartsLayout(style, gauge: nil, face: canvas.face, size: canvas.size, scale: 1 / canvas.pixel)
                .plan
            canvas.context.draw(plan.face)
            canvas.obstacles = plan.obstacles[0] ?? canvas.obstacles
        } catch {
            canvas.context.fail(error)
        }
    }

    static func drawReading(of gauge: GaugeConfiguration, in style: PartsStyle, on canvas: GaugeCanvas) {
        do {
            let usual = try PartsLayout(style, gauge: nil, face: gauge.face, size: canvas.size, scale: 1 / canvas.pixel)
            let own = try PartsLayout(style, gauge: gauge, face: gauge.face, size: canvas.size, scale: 1 / canvas.pixel)
            if own.plan.face != usual.plan.face { canvas.context.draw(own.plan.face) }
            canvas.obstacles = own.drawReading(of: gauge, in: canvas.context).obstacles
        } catch {
            canvas.context.fail(error)
        }
    }
}
