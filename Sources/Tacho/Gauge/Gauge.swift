/// A value on a scale. The gauge holds the data, and its ``GaugeStyle`` draws it.
///
/// Nothing is checked until it is rendered, and then a setting that cannot be drawn throws a ``TachoError``.
public struct Gauge: Sendable {
    /// The reading. Nil or NaN is no data.
    public var value: Double?
    /// The value at the start of the scale. Nil is 0, or a round number below that if the values need it.
    public var minimumValue: Double?
    /// The value at the end of the scale. Nil is 100, or a round number above that if the values need it.
    public var maximumValue: Double?
    /// What is measured.
    public var label: String?
    /// A symbol beside the label.
    public var icon: Icon?
    /// The unit. A currency symbol goes where the locale puts it.
    public var unit: String?
    /// The readout's decimals. Nil is as many as the value and the scale call for.
    public var decimals: Int?
    /// Whether large and small numbers are shortened by a prefix on the unit.
    public var unitPrefix: UnitPrefix = .none
    /// How numbers are written. Nil is 1,234.5, whatever the process's own locale.
    public var locale: Locale?
    /// How values are spread along the track.
    public var scale: ScaleMapping = .linear
    /// Where fills start. Nil is the start of the scale.
    public var origin: Double?
    /// Where the ticks stand.
    public var ticks: Ticks = Ticks()
    /// Coloured stretches of the scale.
    public var bands: [Band] = []
    /// A value to aim for, marked on the track.
    public var target: Double?
    /// An earlier reading; the change since is shown.
    public var previous: Double?
    /// Further readings on the same scale.
    public var needles: [Needle] = []
    /// The name of the gauge's own value where it is listed with its needles. Nil is the label.
    public var valueLabel: String?
    /// Whether the value is written out. Nil leaves it to the style.
    public var showReadout: Bool?
    /// Text in place of the number, while there is a reading.
    public var readout: String?
    /// A line of small print.
    public var caption: String?
    /// Replacements for the text, icon or colour of the four labels.
    public var labels: GaugeLabels = GaugeLabels()
    /// Whether to leave out needle, fill and readout, for a blank face.
    public var faceOnly: Bool = false
    /// The colours and typeface.
    public var theme: Theme {
        get { ownTheme ?? .light }
        set { ownTheme = newValue }
    }
    /// How the gauge is drawn.
    public var style: any GaugeStyle = DialStyle()

    /// Present when this is a knob's data, with no steps if it turns freely.
    package var detents: Detents?
    /// Nil until a theme is set, so that a dashboard's applies.
    var ownTheme: Theme?
    /// Fixed for a whole animation, so that the readout does not jump.
    var fixedPrefixPower: Int?
    /// Other readouts that must fit the same room, so that all of them come out in one size.
    var readoutSamples: [Quantity] = []

    /// Creates a gauge; ends that are left out are chosen to hold the value.
    public init(value: Double? = nil, min: Double? = nil, max: Double? = nil, label: String? = nil, unit: String? = nil)
    {
        self.value = value
        (minimumValue, maximumValue) = (min, max)
        self.label = label
        self.unit = unit
    }

    /// Creates a gauge over a range.
    public init(value: Double?, in range: ClosedRange<Double>, label: String? = nil, unit: String? = nil) {
        self.init(value: value, min: range.lowerBound, max: range.upperBound, label: label, unit: unit)
    }

    /// The same gauge in another style.
    public func gaugeStyle(_ style: any GaugeStyle) -> Gauge {
        var gauge = self
        gauge.style = style
        return gauge
    }

    /// The scale, with any unstated end settled.
    public func resolvedScale() throws(TachoError) -> Scale { try resolvedScale(holding: []) }

    static let usualMaximum: Double = 100

    func resolvedScale(holding others: [Double]) throws(TachoError) -> Scale {
        let isStated = minimumValue != nil && maximumValue != nil
        // A wider scale would put any value that is too large on the last named step.
        let values = isStated || detents?.names.isEmpty == false ? [] : valuesOnScale + others
        return try Scale(
            min: minimumValue, max: maximumValue, mapping: scale, usualMaximum: detents == nil ? Self.usualMaximum : 1,
            holding: values.filter(\.isFinite), isBinary: unitPrefix == .binary)
    }

    var valuesOnScale: [Double] {
        ([value, target, origin] + needles.map(\.value)).compactMap { $0 }.filter(\.isFinite)
    }

    /// The same gauge with its ends stated, wide enough for `values`, so that its face stays put as its value changes.
    func withFixedScale(holding values: [Double] = []) throws(TachoError) -> Gauge {
        let scale = try resolvedScale(holding: values)
        var gauge = self
        (gauge.minimumValue, gauge.maximumValue) = (scale.minimum, scale.maximum)
        return gauge
    }
}

/// A further reading on a gauge's scale: another needle, pointer or ring.
public struct Needle: Hashable, Sendable {
    /// The reading. Nil or NaN is no data.
    public var value: Double?
    /// What is measured.
    public var label: String?
    /// Nil picks a colour that differs from the others.
    public var color: Color?

    /// Creates a needle.
    public init(value: Double?, label: String? = nil, color: Color? = nil) {
        (self.value, self.label, self.color) = (value, label, color)
    }
}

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
