/// A gauge at one size, with its reading laid out. It says what that size costs in text before anything is painted.
///
/// A style that is drawn by its own code lays out and paints in one go, so its marks are in the context already.
package struct PlacedGauge {
    private let gauge: GaugeConfiguration
    private let canvas: GaugeCanvas
    /// Nil for a style that is drawn by its own code.
    private let reading: PlacedReading?
    private let contrastWarning: TachoWarning?
    /// Whether all its text is there, whole. If so, no other size could show more.
    package let isComplete: Bool

    init(
        _ gauge: GaugeConfiguration, style: any GaugeStyle, on instrument: Instrument, ground: StyleGround,
        in context: DrawingContext
    ) {
        self.gauge = gauge
        contrastWarning = gauge.contrastWarning(ground: ground, on: context.surface.ground)
        context.draw(instrument.face)
        for warning in gauge.warnings { context.warn(warning) }
        let canvases = instrument.canvases(for: gauge, in: context)
        canvas = canvases.fixed
        reading = instrument.reading?.place(gauge, on: canvases)
        if reading == nil { style.draw(gauge, on: canvas) }
        isComplete = !instrument.hasLoss && !canvases.hasLoss
    }

    /// The texts that ``paint()`` adds to the context, line by line.
    package var pendingTexts: [String] { reading?.texts ?? [] }
    /// The warnings of text that has no room, which ``paint()`` adds to the context.
    package var pendingWarnings: [TachoWarning] { canvas.ledger.warnings(for: gauge) }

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

extension Picture {
    /// Its lines of text, but not those of a face or a glass, which many gauges share.
    package var ownTexts: [String] {
        guard !recurs else { return [] }
        return marks.flatMap { mark -> [String] in
            switch mark.content {
            case .text(let line, _, _): [line.string]
            case .picture(let inner, _, _): inner.ownTexts
            default: []
            }
        }
    }
}
