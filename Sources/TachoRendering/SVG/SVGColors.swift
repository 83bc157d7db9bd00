/// The style rules by which a web page, or dark mode, replaces the colours that came from a theme's roles.
///
/// Each element also has its plain colour as an attribute, for readers that know no CSS variables.
struct SVGColors {
    enum Property: String {
        case fill, stroke
        case stop = "stop-color"
        case flood = "flood-color"
    }

    private struct Use: Hashable {
        let origin: Color.Origin
        let property: Property
        let darkens: Bool
    }

    private static let darkPage: Color = Color(hex: 0x090b0f)
    /// Enough for one instrument's bezels and bands.
    private static let groundLimit: Int = 64

    private let prefix: String
    private let followsDarkMode: Bool
    private var classes: [Use: String] = [:]
    private var names: Set<String> = []
    private var rules: [(light: String, dark: String?)] = []
    /// Opaque shapes drawn lately, in the root's coordinates.
    private var grounds: [(shapes: [Clip], darkens: Bool)] = []

    init(prefix: String, followsDarkMode: Bool) {
        self.prefix = prefix
        self.followsDarkMode = followsDarkMode
    }

    var styleSheet: String {
        guard !rules.isEmpty else { return "" }
        let dark = rules.compactMap(\.dark)
        return "@supports (color:color-mix(in srgb,red,red)){\n" + rules.map(\.light).joined()
            + (dark.isEmpty ? "" : "@media (prefers-color-scheme:dark){\n\(dark.joined())}") + "}\n"
    }

    /// The class for `color`, or nil if no theme changes it. It keeps its light colour unless it `darkens`.
    mutating func className(for color: Color, as property: Property, darkens: Bool) -> String? {
        guard let origin = color.origin, let role = origin.mainRole else { return nil }
        let use = Use(origin: origin, property: property, darkens: darkens)
        if let known = classes[use] { return known }
        var name = "\(prefix)-\(role.rawValue)" + (property == .fill ? "" : "-\(property.rawValue)")
        if !names.insert(name).inserted { name += "-\(classes.count)" }
        classes[use] = name
        func rule(isDark: Bool) -> String {
            ".\(name){\(property.rawValue):\(Self.value(of: origin, isDark: isDark))}\n"
        }
        rules.append((rule(isDark: false), darkens ? rule(isDark: true) : nil))
        return name
    }

    /// The class for the background, which has no role of its own in a theme.
    mutating func className(forBackground color: Color) -> String {
        func rule(_ color: Color) -> String { ".\(prefix)-page{fill:var(--tacho-page,\(Self.hex(color)))}\n" }
        rules.append((rule(color), followsDarkMode && color.luminance > 0.3 ? rule(Self.darkPage) : nil))
        return "\(prefix)-page"
    }

    /// Whether a mark within `bounds` follows dark mode. On a face whose colour is fixed it must not, or dark text
    /// would turn pale on white.
    func darkens(_ bounds: Bounds, in space: SVGSpace) -> Bool {
        guard followsDarkMode else { return false }
        let box = bounds.applying(space.toRoot)
        let middle = CGPoint(x: box.rect.midX, y: box.rect.midY)
        let ground = grounds.last { ground in
            ground.shapes.allSatisfy { $0.path.bounds.contains(box) && $0.path.contains(middle, using: $0.rule) }
        }
        return ground?.darkens ?? true
    }

    /// Remembers the opaque shapes among `marks`, on which later marks may lie.
    mutating func noteGrounds(_ marks: ArraySlice<Mark>, in space: SVGSpace, entersPictures: Bool) {
        guard followsDarkMode, !space.isOnlyShape else { return }
        for mark in marks {
            switch mark.content {
            case .fill(let path, let rule, let color): note(Clip(path: path, rule: rule), of: mark, [color], space)
            case .gradient(let path, let rule, let placed):
                note(Clip(path: path, rule: rule), of: mark, placed.gradient.stops.map(\.color), space)
            case .conic(let path, let conic):
                note(Clip(path: path, rule: .winding), of: mark, conic.sectors { _ in 1 }.map(\.endColor), space)
            case .picture(let inner, let placement, _) where entersPictures:
                noteGrounds(inner.marks[...], in: space.entering(placement), entersPictures: true)
            default: continue
            }
        }
    }

    mutating func forgetGrounds() { grounds = [] }

    private mutating func note(_ shape: Clip, of mark: Mark, _ colors: [Color], _ space: SVGSpace) {
        guard colors.allSatisfy({ $0.alpha > 0.8 }) else { return }
        let follows = colors.allSatisfy { $0.origin != nil } && darkens(mark.bounds, in: space)
        let shapes = ([shape] + mark.clips).map { Clip(path: $0.path.applying(space.toRoot), rule: $0.rule) }
        grounds = grounds.suffix(Self.groundLimit) + [(shapes, follows)]
    }

    private static func value(of origin: Color.Origin, isDark: Bool) -> String {
        func value(_ part: Color.Origin.Part) -> String {
            guard let role = part.role else { return hex(part.color) }
            return "var(--tacho-\(role.rawValue),\(hex(isDark ? part.darkColor : part.color)))"
        }
        guard origin.share > 0 else { return value(origin.first) }
        let percent = TextBuffer.numbers([CGFloat(origin.share) * 100], decimals: 1)
        return "color-mix(in srgb,\(value(origin.first)),\(value(origin.second)) \(percent)%)"
    }

    private static func hex(_ color: Color) -> String {
        var text = TextBuffer()
        text.add(color)
        return text.string
    }
}
