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
    /// Whether numbers are written plainly, in percent, as lengths of time or with an exponent.
    public var numberFormat: NumberFormat = .plain
    /// The value, needles, previous reading and history are multiplied by this. Ends, bands and target are not.
    public var times: Double = 1
    /// Added to the readings after ``times``.
    public var plus: Double = 0
    /// The language of every word that Tacho adds, and of numbers unless there is a ``locale``. Nil is English.
    public var language: Language?
    /// Replacements for those words, by the names of their phrases: `["noData": "offline"]`.
    public var words: [String: String] = [:]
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
    /// When the previous reading is from, such as "last month".
    public var previousLabel: String?
    /// The direction in which the value improves, which colours and words its change.
    public var better: Better?
    /// Whether the change is a difference or a share.
    public var changeAs: ChangeForm = .difference
    /// Earlier readings. Ends that are left out then suit them, and need not include 0.
    public var history: History?
    /// Further numbers that a style's parts can name, such as an odometer's. NaN is no data.
    public var readings: [String: Double] = [:]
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
    public var labels: GaugeLabels {
        get { boxedLabels.wrappedValue }
        set { boxedLabels.wrappedValue = newValue }
    }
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
    /// Which figure of its history the value is, such as `mean`; nil for the latest reading.
    package var figure: String?
    /// Nil until a theme is set, so that a dashboard's applies.
    package var ownTheme: Theme? {
        get { boxedTheme?.wrappedValue }
        set { boxedTheme = newValue.map(Boxed.init) }
    }
    /// Fixed for a whole animation, so that the readout does not jump.
    var fixedPrefixPower: Int?
    /// Other readouts that must fit the same room, so that all of them come out in one size.
    package var readoutSamples: [Quantity] = []

    // These two would be most of a gauge's bytes, and few gauges have their own.
    private static let noLabels: Boxed<GaugeLabels> = Boxed(wrappedValue: GaugeLabels())
    private var boxedLabels: Boxed<GaugeLabels> = noLabels
    private var boxedTheme: Boxed<Theme>?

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

    /// A knob's data, before anything is set.
    package static var blankKnob: Gauge {
        var gauge = Gauge()
        gauge.detents = .free
        gauge.style = LineKnobStyle()
        return gauge
    }

    /// Whether this is a knob's data.
    package var isKnob: Bool { detents != nil }

    /// A knob's positions, if it has any.
    package var steps: Detents? { detents.flatMap { $0.count > 0 ? $0 : nil } }

    /// The phrases that it is drawn and spoken with.
    package var vocabulary: Words { Words(language, replacing: words) }

    var numberLocale: Locale? { locale ?? (language == .english ? nil : language?.locale) }
}
