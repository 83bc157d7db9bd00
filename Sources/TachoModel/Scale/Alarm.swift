/// How urgently a reading needs attention.
package enum Alarm: Comparable, Sendable {
    case warning, critical

    package init?(role: Color.Role?) {
        switch role {
        case .warning: self = .warning
        case .critical: self = .critical
        default: return nil
        }
    }

    /// The theme's colour for it.
    package var color: Color { self == .critical ? .critical : .warning }
}
