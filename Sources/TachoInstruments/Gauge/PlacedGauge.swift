/// A gauge at one size, with its reading laid out. It says what that size costs in text before anything is painted.
///
/// A style that is drawn by its own code lays out and paints in one go, so its marks are in the context already.
package struct PlacedGauge {
    private let canvas: GaugeCanvas
    /// Nil for a style that is drawn by its own code.
    private let reading: PlacedReading?
    private let contrastWarning: TachoWarning?
    /// Whether all its text is there, whole. If so, no other size could show more.
    package let isComplete: Bool
    /// The warnings of text that has no room, which ``paint()`` adds to the context.
    package let pendingWarnings: [TachoWarning]

    init(
        _ gauge: GaugeConfiguration, style: any GaugeStyle, checked: CheckedStyle, on instrument: Instrument,
        in context: DrawingContext
    ) {
        contrastWarning = gauge.contrastWarning(ground: checked.ground, on: context.surface.ground)
        let firstMark = context.markCount
        context.draw(instrument.face)
        for warning in gauge.warnings { context.warn(warning) }
        let canvases = instrument.canvases(for: gauge, in: context)
        canvas = canvases.fixed
        let reading = instrument.reading?.place(gauge, on: canvases)
        self.reading = reading
        if reading == nil { style.draw(gauge, on: canvas) }
        let ledger = canvases.ledger
        isComplete = !instrument.hasLoss && !ledger.hasLoss
        pendingWarnings = ledger.warnings(for: gauge, unwanted: checked.unwrittenTexts) {
            context.texts(since: firstMark) + (reading?.texts ?? [])
        }
    }

    /// The texts that ``paint()`` adds to the context, line by line.
    package var pendingTexts: [String] { reading?.texts ?? [] }

    package func paint() {
        reading?.paint()
        for warning in pendingWarnings { canvas.context.warn(warning) }
        if let contrastWarning { canvas.context.warn(contrastWarning) }
    }
}

extension PlacedReading {
    fileprivate var texts: [String] {
        var texts = badge.map { [$0.row.text] } ?? []
        var all = graphics.flatMap { $0 }
        for step in layer.steps {
            if case .moving(_, let moving) = step { all += moving }
            if case .picture(let picture) = step { texts += picture.ownTexts }
        }
        for case .text(let rows) in all.map({ $0.content }) { texts += rows.map { $0.row.text } }
        return texts
    }
}
