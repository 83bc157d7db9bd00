/// A style that is a function from its properties to a list of parts.
package protocol AssembledStyle: DescribedStyle, Hashable {
    /// The parts, made afresh. ``assembled`` keeps them.
    var assembly: PartsStyle { get }
}

private let assemblies: BoundedCache<AnyHashable, PartsStyle> = BoundedCache(bytes: 2 << 20)

extension AssembledStyle {
    /// The parts, which are made once for all equal styles.
    var assembled: PartsStyle {
        if let parts = self as? PartsStyle { return parts }
        let key = AnyHashable(self)
        return assemblies[key] ?? assemblies.insert(assembly, for: key, bytes: 40 << 10)
    }

    package func resolve(on face: GaugeFace) throws(TachoError) -> [TachoWarning] {
        try assembled.study.scales(on: face).warnings
    }
}

extension GaugeStyle {
    /// Whether a dashboard may hand the style a canvas of any shape that is no smaller than its size.
    package var fillsTile: Bool { faults.isEmpty && (self as? any AssembledStyle)?.assembled.stretch == .both }
}
