/// One finished act of painting, in its picture's coordinates. It needs no state from the marks before it.
package struct Mark: Equatable, Sendable {
    package enum Content: Equatable, Sendable {
        case fill(Path, FillRule, Color)
        case gradient(Path, FillRule, PlacedGradient)
        /// The transform shapes the pen; the path has already been through it.
        case stroke(Path, Pen, Transform, Color)
        /// The transform takes an em of 1 to the picture.
        case text(TextLine, Transform, Color)
        /// The transform takes the image's pixels to the picture.
        case image(Image, Transform, alpha: Double)
        /// With an alpha, the picture is a transparency layer.
        case picture(Picture, Transform, alpha: Double?)
    }

    package let content: Content
    package let clips: [Clip]
    /// No ink lies outside this.
    package let bounds: Bounds
}

package struct Clip: Equatable, Sendable {
    let path: Path
    let rule: FillRule
}

package struct PlacedGradient: Equatable, Sendable {
    var gradient: Gradient
    let start, end: CGPoint
    /// Nil for a linear gradient.
    let radii: SIMD2<Double>?
    let transform: Transform
}
