extension DrawingContext {
    /// Enlarged text may thin out a scale's numbers, but must keep this share of an instrument's texts.
    private static let leastKeptTexts: Double = 0.5

    /// Has `body` draw an instrument in the context that it is given, for the logical scale that it is given.
    ///
    /// Text needs more pixels in inks, so there they count as coarser, unless that crowds text out.
    package func drawInstrument(_ body: (DrawingContext, _ scale: CGFloat) -> Void) {
        guard surface.enlargesText else { return body(self, logicalScale) }
        func attempt(scale: CGFloat) throws(TachoError) -> (picture: Picture, textCount: Double) {
            let child = makeChild()
            child.asCurrent { body(child, scale) }
            return (try child.finish(size: .zero), Double(child.texts(since: 0).count))
        }
        do throws(TachoError) {
            let plain = try attempt(scale: logicalScale)
            let enlarged = try attempt(scale: logicalScale * GaugeCanvas.legiblePixels / Surface.inkedText.wanted)
            let isWhole =
                enlarged.picture.warningsAndNotes.count <= plain.picture.warningsAndNotes.count
                && enlarged.textCount >= Self.leastKeptTexts * plain.textCount
            draw(isWhole ? enlarged.picture : plain.picture)
        } catch {
            fail(error)
        }
    }
}
