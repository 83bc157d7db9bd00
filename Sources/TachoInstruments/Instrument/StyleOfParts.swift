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
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func drawFaceOfParts(on canvas: GaugeCanvas) {
        guard let usual = canvas.instrument(of: .of(self), for: nil, face: canvas.face) else { return }
        canvas.context.draw(usual.face)
        canvas.obstacles = usual.obstacles.fixed
    }

    /// Draws the reading, over another face if the gauge calls for one, as an alarm may.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func drawReadingOfParts(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        guard let usual = canvas.instrument(of: .of(self), for: nil, face: gauge.face),
            let own = canvas.instrument(of: .of(self), for: gauge, face: gauge.face),
            case let canvases = own.canvases(for: gauge, in: canvas.context),
            let reading = own.reading?.place(gauge, on: canvases)
        else { return }
        if own.face != usual.face { canvas.context.draw(own.face) }
        reading.paint()
        canvas.ledger.merge(canvases.ledger)
        if own.hasLoss { canvas.ledger.noteLoss() }
        canvas.obstacles = reading.canvas.obstacles
    }
}

extension GaugeCanvas {
    /// Nil after a failure, which the context has. It is kept out of line, or each style would have a copy of it.
    @inline(never)
    fileprivate func instrument(of style: CheckedStyle, for gauge: GaugeConfiguration?, face: GaugeFace) -> Instrument?
    {
        do { return try .shared(style, face: face, gauge: gauge, size: size, scale: 1 / pixel) } catch {
            context.fail(error)
            return nil
        }
    }
}
