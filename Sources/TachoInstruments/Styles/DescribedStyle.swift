/// What a style's text stands on.
package enum StyleGround: Hashable, Sendable {
    /// Whatever lies behind the instrument.
    case background
    /// The background, though the style writes nothing unless the gauge has a label.
    case backgroundIfLabelled
    /// A face in the theme's card colour.
    case card
    /// A face of its own, for which the style chooses its text's colour.
    case own
}

/// A style that says more about itself than ``GaugeStyle`` asks of an app's own.
package protocol DescribedStyle: GaugeStyle {
    /// What documents call it.
    var name: String { get }
    var ground: StyleGround { get }
    /// What is wrong with its settings, whatever it draws.
    var settingFaults: [TachoError] { get }
}

extension DescribedStyle {
    package var ground: StyleGround { .background }
}

extension GaugeStyle {
    /// What documents call the style; for an app's own, its type's name.
    package var styleName: String { (self as? any DescribedStyle)?.name ?? String(reflecting: Self.self) }

    /// What is wrong with its settings, whatever it draws.
    package var faults: [TachoError] {
        let settings = (self as? any DescribedStyle)?.settingFaults ?? []
        return settings.isEmpty ? [(self as? any RoundStyle)?.sweepFault].compactMap { $0 } : settings
    }

    /// The style as it draws a scale: closed for a cyclic one, or between the angles that were measured.
    package func calibrated(for mapping: ScaleMapping) -> any GaugeStyle {
        if mapping == .cyclic, let closed = (self as? any ClosingStyle)?.closed { return closed }
        guard mapping.measuredAngles.count == 2, var round = self as? any RoundStyle else { return self }
        round.startAngle = mapping.measuredAngles[0]
        round.endAngle = mapping.measuredAngles[1]
        return round
    }
}
