/// The blurred shape of some marks, in one colour.
package struct Shadow: Equatable, Sendable {
    /// That of a shadow for which none is given, as in Core Graphics.
    static let usualColor: Color = Color(white: 0, alpha: 1 / 3)
    /// What `setShadow` set, in the picture's units.
    struct Setting {
        let offset: CGSize
        let deviation: CGFloat
        let color: Color
    }

    /// A Gaussian blur has faded to nothing that eight bits can hold at this many deviations.
    package static let reach: CGFloat = 3

    /// The marks that cast it. Only their coverage counts.
    package let caster: Picture
    package let offset: CGSize
    /// The blur's standard deviation.
    package let deviation: CGFloat
    package let color: Color

    /// From the caster's place to the shadow's.
    package var displacement: Transform { Transform(translationX: offset.width, y: offset.height) }
    package var bounds: Bounds { caster.bounds.applying(displacement).grown(by: Self.reach * deviation) }
}
