/// Where a printed piece is cut out.
package struct Trim: Equatable, Sendable {
    package let outline: Path
    /// The colour at its edge, which a bleed carries past the cut.
    package let edgeColor: Color?

    package func applying(_ transform: Transform) -> Trim {
        Trim(outline: outline.applying(transform), edgeColor: edgeColor)
    }
}

extension DrawingContext {
    /// Says that the drawing is cut out along `outline`. A PDF page with one such piece has it as its trim box.
    package func markTrim(_ outline: Path, edgeColor: Color?) {
        guard require(!outline.isBroken), !outline.isEmpty else { return }
        addTrims([Trim(outline: outline, edgeColor: edgeColor.map(painted))])
    }

    /// Two are enough to tell that there is more than one.
    func addTrims(_ others: [Trim]) {
        for trim in others where trims.count < 2 { trims.append(trim.applying(ctm)) }
    }
}
