/// What layout asks of a style, worked out once for all the gauges that have an equal built-in one.
package final class ResolvedStyle: Sendable {
    private static let known: BoundedCache<AnyHashable, ResolvedStyle> = BoundedCache(bytes: 4 << 20)
    /// The rows of a table mostly share a style, and comparing is far cheaper than hashing.
    private static let latest: Locked<ResolvedStyle?> = Locked(nil)

    package let name: String
    let ground: StyleGround
    package let size: CGSize
    /// What is wrong with its settings, whatever it draws.
    let faults: [TachoError]
    /// Nil for a style that draws itself, or has faults.
    let parts: PartsStyle?
    /// Whether it stands for every equal style, so that caches can know them by it.
    let isShared: Bool
    private let source: any GaugeStyle
    private let assembler: (any AssembledStyle)?

    static func of(_ style: any GaugeStyle) -> ResolvedStyle {
        // A list of parts keeps its own findings, and may hold large images.
        guard !(style is PartsStyle), let builtIn = style as? any BuiltInStyle else {
            return ResolvedStyle(style, isShared: false)
        }
        return shared(for: builtIn)
    }

    private static func shared<Style: BuiltInStyle>(for style: Style) -> ResolvedStyle {
        if let last = latest.withLock({ $0 }), last.source as? Style == style { return last }
        let key = AnyHashable(style)
        let resolved =
            known[key] ?? known.insert(ResolvedStyle(style, isShared: true), for: key, bytes: PartsStyle.usualByteCount)
        latest.withLock { $0 = resolved }
        return resolved
    }

    private init(_ style: any GaugeStyle, isShared: Bool) {
        source = style
        self.isShared = isShared
        name = style.styleName
        ground = (style as? any DescribedStyle)?.ground ?? .background
        size = style.size
        faults = style.faults
        assembler = faults.isEmpty ? style as? any AssembledStyle : nil
        parts = assembler?.assembled
    }

    /// Whether a dashboard may hand the style a canvas of any shape that is no smaller than its size.
    package var fillsTile: Bool { parts?.stretch == .both }

    /// Everything that can be found wrong with the style on `face` without laying it out.
    func problems(on face: GaugeFace) -> (errors: [TachoError], warnings: [TachoWarning]) {
        guard let assembler, let parts else { return (faults, []) }
        do { return ([], try assembler.resolve(parts, on: face)) } catch { return ([error], []) }
    }
}

extension ResolvedStyle: Hashable {
    package static func == (left: ResolvedStyle, right: ResolvedStyle) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
