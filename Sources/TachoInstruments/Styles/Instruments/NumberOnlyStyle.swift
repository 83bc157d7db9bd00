extension PartsStyle {
    /// A number or a word with no scale, 130 × 56, beside a rule in the colour of its band.
    package static let number: PartsStyle = {
        let box = CGRect(left: -52, top: -26, right: 63, bottom: 26)
        var style = PartsStyle(size: CGSize(width: 130, height: 56)) {
            Part.shape(.rect(CGRect(left: -63, top: -22, right: -59.5, bottom: 22))).paint(.band).id("rule")
            Part.group(box: box, align: .left) {
                Part.text("{label}", size: 11, weight: .semibold, lines: 1).id("label")
                Part.readout(size: 30).id("readout")
                Part.text("{details}", size: 11).id("notes")
            }
            .id("texts")
        }
        style.stretch = .both
        return style.titled("number", "A large number or a word, with no scale")
    }()
}
