/// The layers of an instrument, in the order in which they are painted.
///
/// Each is named for what it depends on, so that whatever lays out or paints many gauges knows what it can keep.
package enum Layer: Comparable, Hashable, Sendable {
    /// Depends only on the style, the theme and the size: a bezel, or the disc behind a scale.
    case ground
    /// Depends on the gauge's bands.
    case bands
    /// Depends on the range and the ticks: the ticks themselves, and their numbers.
    case scale
    /// The beginning of a reading that many values have in common. No part has this layer.
    case stage
    /// Depends on the value, the label or anything else that may differ from one gauge to the next.
    case reading
    /// Lies over the reading and does not depend on it, such as a reflection.
    case glass
}

/// The layers of a face, which is all that lies under the reading. Painted in turn, they are the face's own marks.
package struct FaceLayers: Sendable {
    /// Faces that differ only in their scale or their bands have the very same picture here.
    package let ground: Picture
    package let bands: ArraySlice<Mark>
    /// Faces that differ only in their bands have the very same picture here.
    package let scale: Picture
}

extension DrawingContext {
    /// Says that what is drawn next belongs to `layer` of the face that is being recorded.
    ///
    /// Layers only go forwards: bands that are drawn after the ticks are part of the scale.
    package func beginLayer(_ layer: Layer) {
        guard !isInTransparencyLayer, scaleStart == nil else { return }
        if layer >= .bands { bandsStart = bandsStart ?? markCount }
        if layer >= .scale { scaleStart = markCount }
    }

    /// Finishes an instrument's face. `share` may swap the picture of a layer for an equal one that other faces have.
    package func finishFace(size: CGSize, share: (Layer, Picture) -> Picture = { $1 }) throws(TachoError) -> Picture {
        let marks = try finishMarks()
        let bands = marks[(bandsStart ?? marks.count)..<(scaleStart ?? marks.count)]
        let ground = Picture(size: size, marks: Array(marks[..<bands.startIndex]), layer: .ground)
        let scale = Picture(size: size, marks: Array(marks[bands.endIndex...]), layer: .scale)
        // Without bands, faces that have the same scale are the same face, and are shared as a whole.
        let layers = FaceLayers(
            ground: share(.ground, ground), bands: bands, scale: bands.isEmpty ? scale : share(.scale, scale))
        return Picture(size: size, marks: marks, warnings: warnings.all, trims: trims, faceLayers: layers)
    }
}
