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
            private let red, green, blue: UInt8

            init(_ color: Color, role: Role?) {
                self.role = role
                red = UInt8(color.red * 255 + 0.5)
                green = UInt8(color.green * 255 + 0.5)
                blue = UInt8(color.blue * 255 + 0.5)
            }

            package var color: Color { Color(hex: UInt32(red) << 16 | UInt32(green) << 8 | UInt32(blue)) }
        }

        package let first, second: Part
        /// How much of it is the second part.
        package let share: Float

        /// The role of the larger part, or else of the other.
        package var mainRole: Role? { share > 0.5 ? second.role ?? first.role : first.role ?? second.role }
    }

    /// This colour as the one that `role` has turned out to be.
    package func standing(for role: Role) -> Color {
        var resolved = self
        resolved.role = nil
        resolved.origin = Origin(first: .init(self, role: role), second: .init(self, role: role), share: 0)
        return resolved
    }

    /// The colour to paint: a role's from `colors`, if there are any, under this colour's own alpha.
    package func resolved(with colors: RoleColors?) -> Color {
        guard let role else { return self }
        guard let chosen = colors?[role] else { return standing(for: role) }
        return chosen.withAlphaComponent(chosen.alpha * alpha)
    }

    func origin(whenMixedWith other: Color, by share: Double) -> Origin? {
        let first = role ?? origin?.mainRole
        let second = other.role ?? other.origin?.mainRole
        guard first != nil || second != nil else { return nil }
        return Origin(
            first: .init(self, role: first), second: .init(other, role: second), share: Float(share.clamped(0, 1)))
    }
}
