/// One finished act of painting, in its picture's coordinates. It needs no state from the marks before it.
package struct Mark: Equatable, Sendable {
    package enum Content: Equatable, Sendable {
        case fill(Path, FillRule, Color)
        case gradient(Path, FillRule, PlacedGradient)
        case conic(Path, ConicGradient)
        case shadow(Shadow)
        case cutout(Cutout)
        /// The transform shapes the pen; the path has already been through it.
        case stroke(Path, Pen, Transform, Color)
        /// The transform takes an em of 1 to the picture.
        case text(TextLine, Transform, Color)
        /// The transform takes the image's stored pixels to the picture.
        case image(Image, Transform, alpha: Double)
        /// With an alpha, the picture is a transparency layer.
        case picture(Picture, Transform, alpha: Double?)
    }

    package let content: Content
    package let clips: [Clip]
    /// No ink lies outside this.
    package let bounds: Bounds
    /// In a picture's mark it holds for all the picture's marks, whatever their own groups.
    package var group: MarkGroup?

    package init(content: Content, clips: [Clip] = [], bounds: Bounds, group: MarkGroup? = nil) {
        self.content = content
        self.clips = clips
        self.bounds = bounds
        self.group = group
    }

    /// Its bounds and its colour or words tell most marks apart, and are far quicker to hash than its path.
    package func hashRoughly(into hasher: inout Hasher) {
        hasher.combine(bounds.minX + 3 * bounds.minY + 7 * bounds.maxX + 17 * bounds.maxY)
        switch content {
        case .fill(_, _, let color): hasher.combine(color)
        case .text(let line, _, _): hasher.combine(line.string)
        case .gradient(_, _, let placed): hasher.combine(placed.gradient.stops.first)
        case .conic(_, let conic): hasher.combine(conic.gradient.stops.first)
        case .shadow(let shadow): hasher.combine(shadow.color)
        case .picture(let picture, _, _): picture.marks.last?.hashRoughly(into: &hasher)
        case .stroke, .image, .cutout: break
        }
    }

    /// Whether the two paint the same.
    package static func == (left: Mark, right: Mark) -> Bool {
        left.bounds == right.bounds && left.content == right.content && left.clips == right.clips
    }
}

package struct Clip: Equatable, Sendable {
    package let path: Path
    package let rule: FillRule

    package init(path: Path, rule: FillRule) {
        self.path = path
        self.rule = rule
    }
}

package struct PlacedGradient: Equatable, Sendable {
    package var gradient: Gradient
    package let start, end: CGPoint
    /// Nil for a linear gradient.
    package let radii: SIMD2<Double>?
    package let transform: Transform
}
