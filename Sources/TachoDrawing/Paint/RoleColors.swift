/// A theme's colour for each role.
package struct RoleColors: Hashable, Sendable {
    private let colors: [Color]

    package init(_ color: (Color.Role) -> Color) { colors = Color.Role.allCases.map(color) }

    package subscript(role: Color.Role) -> Color { colors[role.index] }
}

extension Color {
    /// A colour that a theme replaces.
    package enum Role: String, CaseIterable, Sendable {
        case ink, muted, track, accent, good, warning, critical, card

        var index: Int {
            switch self {
            case .ink: 0
            case .muted: 1
            case .track: 2
            case .accent: 3
            case .good: 4
            case .warning: 5
            case .critical: 6
            case .card: 7
            }
        }
    }

    /// The roles that a colour was made from, so that a web page can replace them and e-paper can tell what it means.
    package struct Origin: Hashable, Sendable {
        package struct Part: Hashable, Sendable {
            /// Nil for a colour that no theme changes.
            package let role: Role?
            private let light, dark: (UInt8, UInt8, UInt8)

            init(_ color: Color, dark: Color, role: Role?) {
                func bytes(_ color: Color) -> (UInt8, UInt8, UInt8) {
                    (UInt8(color.red * 255 + 0.5), UInt8(color.green * 255 + 0.5), UInt8(color.blue * 255 + 0.5))
                }
                self.role = role
                light = bytes(color)
                self.dark = bytes(dark)
            }

            package var color: Color { Self.color(light) }
            /// What takes its place in dark mode.
            package var darkColor: Color { Self.color(dark) }

            private static func color(_ bytes: (UInt8, UInt8, UInt8)) -> Color {
                Color(hex: UInt32(bytes.0) << 16 | UInt32(bytes.1) << 8 | UInt32(bytes.2))
            }

            package static func == (left: Part, right: Part) -> Bool {
                left.role?.index == right.role?.index && left.light == right.light && left.dark == right.dark
            }

            package func hash(into hasher: inout Hasher) { hasher.combine(color.rgb) }
        }

        package let first, second: Part
        /// How much of it is the second part.
        package let share: Float

        /// The role of the larger part, or else of the other.
        package var mainRole: Role? { share > 0.5 ? second.role ?? first.role : first.role ?? second.role }
    }

    /// This colour as the one that `role` has turned out to be, with the one that takes its place in dark mode.
    package func standing(for role: Role, dark: Color) -> Color {
        let part = Origin.Part(self, dark: dark, role: role)
        var resolved = self
        resolved.role = nil
        resolved.origin = Origin(first: part, second: part, share: 0)
        return resolved
    }

    /// The colour to paint: a role's from `colors`, if there are any, under this colour's own alpha.
    package func resolved(with colors: RoleColors?) -> Color {
        guard let role else { return self }
        if let chosen = colors?[role] { return chosen.withAlphaComponent(chosen.alpha * alpha) }
        var plain = self
        plain.role = nil
        return plain
    }

    func origin(whenMixedWith other: Color, by share: Double) -> Origin? {
        guard origin != nil || other.origin != nil else { return nil }
        return Origin(first: asPart, second: other.asPart, share: Float(share.clamped(0, 1)))
    }

    /// A blend counts as its main role.
    private var asPart: Origin.Part {
        let dark = origin.map { $0.first.darkColor.mixed(with: $0.second.darkColor, by: Double($0.share)) }
        return Origin.Part(self, dark: dark ?? self, role: origin?.mainRole)
    }
}
