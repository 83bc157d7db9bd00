/// A style that is a function from its properties to a list of parts.
package protocol AssembledStyle: DescribedStyle, Hashable {
    /// The parts, made afresh. ``assembled`` keeps them.
    var assembly: PartsStyle { get }
    /// Settles what its `parts` have of their own, such as further scales, for `face`.
    func resolve(_ parts: PartsStyle, on face: GaugeFace) throws(TachoError) -> [TachoWarning]
}

private let assemblies: BoundedCache<AnyHashable, PartsStyle> = BoundedCache(bytes: 2 << 20)

extension AssembledStyle {
    /// The parts, which are made once for all equal styles.
    var assembled: PartsStyle {
        if let parts = self as? PartsStyle { return parts }
        let key = AnyHashable(self)
        return assemblies[key] ?? assemblies.insert(assembly, for: key, bytes: PartsStyle.usualByteCount)
    }

    package func resolve(_ parts: PartsStyle, on face: GaugeFace) throws(TachoError) -> [TachoWarning] {
        try parts.study.scales(on: face).warnings
    }
}

extension PartsStyle {
    /// What a cache counts for the parts of a built-in style.
    static let usualByteCount: Int = 40 << 10
}
