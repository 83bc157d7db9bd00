/// A style that makes a list of parts from its properties.
package protocol StyleOfParts: DescribedStyle, Hashable {
    /// The parts, made afresh. ``CheckedStyle`` keeps them.
    func makeParts() -> PartsStyle
    /// What is amiss with the `parts` that it made, such as a hole that lies off the face.
    func warnings(about parts: PartsStyle) throws(TachoError) -> [TachoWarning]
}

// An app's own style may draw a built-in one as part of itself, through its `drawFace` and `draw`.
extension StyleOfParts {
    package func warnings(about parts: PartsStyle) throws(TachoError) -> [TachoWarning] { [] }

    /// Draws the face as it is for a normal reading.
    func drawFaceOfParts(on canvas: GaugeCanvas) {
        guard let usual = instrument(for: nil, face: canvas.face, on: canvas) else { return }
        canvas.context.draw(usual.face)
        canvas.obstacles = usual.obstacles.fixed
    }

    /// Draws the reading, over another face if the gauge calls for one, as an alarm may.
    func drawReadingOfParts(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        guard let usual = instrument(for: nil, face: gauge.face, on: canvas),
            let own = instrument(for: gauge, face: gauge.face, on: canvas),
            let reading = own.reading?.place(gauge, on: own.canvases(for: gauge, in: canvas.context))
        else { return }
        if own.face != usual.face { canvas.context.draw(own.face) }
        reading.paint()
        for warning in reading.canvas.ledger.warnings(for: gauge) { canvas.context.warn(warning) }
        if own.hasLoss || reading.canvas.ledger.hasLoss { canvas.ledger.noteLoss() }
        canvas.obstacles = reading.canvas.obstacles
    }

    private func instrument(for gauge: GaugeConfiguration?, face: GaugeFace, on canvas: GaugeCanvas) -> Instrument? {
        do {
            return try .shared(
                CheckedStyle.of(self), face: face, gauge: gauge, size: canvas.size, scale: 1 / canvas.pixel)
        } catch {
            canvas.context.fail(error)
            return nil
        }
    }
}
