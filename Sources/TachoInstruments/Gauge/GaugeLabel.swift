/// A text, an icon and a colour.
public struct GaugeLabel: Hashable, Sendable {
    /// The words or number.
    public var text: String?
    /// A symbol before the text.
    public var icon: Icon?
    /// Nil leaves the colour to the style.
    public var color: Color?

    /// Creates a label.
    public init(_ text: String? = nil, icon: Icon? = nil, color: Color? = nil) {
        (self.text, self.icon, self.color) = (text, icon, color)
    }

    /// Whether there is nothing to show.
    public var isEmpty: Bool { icon == nil && text?.isEmpty != false }

    func filling(text: String?, icon: Icon? = nil) -> GaugeLabel {
        GaugeLabel(self.text ?? text, icon: self.icon ?? icon, color: color)
    }
}

/// The four labels of a gauge.
public struct GaugeLabels: Hashable, Sendable {
    /// What is measured.
    public var label: GaugeLabel = GaugeLabel()
    /// The value.
    public var current: GaugeLabel = GaugeLabel()
    /// The start of the scale.
    public var minimum: GaugeLabel = GaugeLabel()
    /// The end of the scale.
    public var maximum: GaugeLabel = GaugeLabel()
}
