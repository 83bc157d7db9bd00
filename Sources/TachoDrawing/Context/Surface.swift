/// What a drawing may know of the output that it is bound for. A cache of drawings can key on it.
package struct Surface: Hashable, Sendable {
    /// The sizes of text with no antialiasing, in pixels: the least that layout aims for, and the least that hints
    /// round up to that.
    package static let inkedText: (wanted: CGFloat, least: CGFloat) = (8, 7.5)

    /// The colour behind the drawing; nil where that is unknown or transparent.
    package var ground: Color?
    /// How many points one unit covers; nil unless the output has a physical size.
    package var pointsPerUnit: CGFloat?
    /// Whether the output keeps spoken text. Pixels do not, so none need be put together for them.
    package var isSpoken: Bool
    /// Whether the output has only a few inks and whole pixels, as e-paper does.
    package var isInked: Bool
    /// Whether layout is to keep text to the size of ``inkedText``.
    package var enlargesText: Bool = false

    package init(ground: Color? = nil, pointsPerUnit: CGFloat? = nil, isSpoken: Bool = true, isInked: Bool = false) {
        self.ground = ground.flatMap { $0.alpha > 0 ? $0 : nil }
        self.pointsPerUnit = pointsPerUnit
        self.isSpoken = isSpoken
        self.isInked = isInked
    }
}
