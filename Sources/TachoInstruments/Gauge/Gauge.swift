/// A value on a scale. The gauge holds the data, and its ``GaugeStyle`` draws it.
///
/// Nothing is checked until it is rendered, and then a setting that cannot be drawn throws a ``TachoError``.
///
/// ```swift
/// var boiler = Gauge(value: 72, min: 0, max: 120, label: "Boiler", unit: "°C").gaugeStyle(.arc)
/// boiler.bands = [Band(from: 90, color: .critical, name: "too hot")]
/// boiler.theme = .dark
/// try boiler.write(to: URL(fileURLWithPath: "boiler.pdf"), width: .millimeters(60))
/// ```
///
/// Its properties are named as a document's keys are, except that `min` and `max` are ``minimumValue`` and
/// ``maximumValue``. A range such as `low...high` traps if it runs backwards, so pass numbers from outside as `min` and
/// `max`. It also takes Swift's own types:
///
/// ```swift
/// let kiln = Gauge(value: Measurement(value: 812, unit: UnitTemperature.celsius), label: "Kiln")
/// let wait = Gauge(value: Duration.seconds(5530), label: "Wait")  // 1 h 32 min
/// let sales = Gauge(value: 1234.5, min: 0, max: 2000)
///     .numberFormat(.currency(code: "EUR"), ticks: .number.notation(.compactName))
/// ```
public struct Gauge: Sendable {
    /// The reading. Nil or NaN is no data.
    public var value: Double?
    /// The value at the start of the scale. Nil is 0, or a round number below that if the values need it.
    public var minimumValue: Double? {
        get { scaleSettings.minimumValue }
        set { scaleSettings.minimumValue = newValue }
    }
    /// The value at the end of the scale. Nil is 100, or a round number above that if the values need it.
    public var maximumValue: Double? {
        get { scaleSettings.maximumValue }
        set { scaleSettings.maximumValue = newValue }
    }
    /// What is measured.
    public var label: String? {
        get { details.label }
        set { details.label = newValue }
    }
    /// A symbol beside the label.
    public var icon: Icon? {
        get { details.icon }
        set { details.icon = newValue }
    }
    /// The unit. A currency symbol goes where the locale puts it.
    public var unit: String? {
        get { scaleSettings.unit }
        set { scaleSettings.unit = newValue }
    }
    /// The readout's decimals. Nil is as many as the value and the scale call for.
    public var decimals: Int?
    /// Whether large and small numbers are shortened by a prefix on the unit.
    public var unitPrefix: UnitPrefix {
        get { scaleSettings.unitPrefix }
        set { scaleSettings.unitPrefix = newValue }
    }
    /// Whether numbers are written plainly, in percent, as lengths of time or with an exponent.
    public var numberFormat: NumberFormat {
        get { scaleSettings.numberFormat }
        set { scaleSettings.numberFormat = newValue }
    }
    /// The value, needles, previous reading and history are multiplied by this. Ends, bands and target are not.
    public var times: Double = 1
    /// Added to the readings after ``times``.
    public var plus: Double = 0
    /// The language of every word that Tacho adds, and of numbers unless there is a ``locale``. Nil is English.
    public var language: Language? {
        get { scaleSettings.language }
        set { scaleSettings.language = newValue }
    }
    /// Replacements for those words, by the names of their phrases: `["noData": "offline"]`.
    public var words: [String: String] {
        get { scaleSettings.words }
        _modify { yield &scaleSettings.words }
    }
    /// How numbers are written. Nil is 1,234.5, whatever the process's own locale.
    public var locale: Locale? {
        get { scaleSettings.locale }
        set { scaleSettings.locale = newValue }
    }
    /// How values are spread along the track.
    public var scale: ScaleMapping {
        get { scaleSettings.scale }
        set { scaleSettings.scale = newValue }
    }
    /// Where fills start. Nil is the start of the scale.
    public var origin: Double? {
        get { scaleSettings.origin }
        set { scaleSettings.origin = newValue }
    }
    /// Where the ticks stand.
    public var ticks: Ticks {
        get { scaleSettings.ticks }
        _modify { yield &scaleSettings.ticks }
    }
    /// Coloured stretches of the scale.
    public var bands: [Band] {
        get { scaleSettings.bands }
        _modify { yield &scaleSettings.bands }
    }
    /// A value to aim for, marked on the track.
    public var target: Double?
    /// An earlier reading; the change since is shown.
    public var previous: Double?
    /// When the previous reading is from, such as "last month".
    public var previousLabel: String? {
        get { details.previousLabel }
        set { details.previousLabel = newValue }
    }
    /// The direction in which the value improves, which colours and words its change.
    public var better: Better?
    /// Whether the change is a difference or a share.
    public var changeAs: ChangeForm {
        get { details.changeAs }
        set { details.changeAs = newValue }
    }
    /// Earlier readings. Ends that are left out then suit them, and need not include 0.
    public var history: History? {
        get { details.history }
        _modify { yield &details.history }
    }
    /// Further numbers that a style's parts can name, such as an odometer's. NaN is no data.
    public var readings: [String: Double] {
        get { details.readings }
        _modify { yield &details.readings }
    }
    /// The units and decimals of the ``readings``, by the same names.
    public var readingFormats: [String: ReadingFormat] {
        get { details.readingFormats }
        _modify { yield &details.readingFormats }
    }
    /// Further readings on the same scale.
    public var needles: [Needle] {
        get { details.needles }
        _modify { yield &details.needles }
    }
    /// The name of the gauge's own value where it is listed with its needles. Nil is the label.
    public var valueLabel: String? {
        get { details.valueLabel }
        set { details.valueLabel = newValue }
    }
    /// Whether the value is written out. Nil leaves it to the style.
    public var showReadout: Bool?
    /// Text in place of the number, while there is a reading.
    public var readout: String? {
        get { details.readout }
        set { details.readout = newValue }
    }
    /// Whether ends that are left out take in the bands too, as they must where only a server knows the values.
    package var scaleHoldsBands: Bool {
        get { details.scaleHoldsBands }
        set { details.scaleHoldsBands = newValue }
    }
    /// Words and colours for certain values.
    package var mappings: [ValueMapping] {
        get { details.mappings }
        set { details.mappings = newValue }
    }
    /// A line of small print.
    public var caption: String? {
        get { details.caption }
        set { details.caption = newValue }
    }
    /// Replacements for the text, icon or colour of the four labels.
    public var labels: GaugeLabels {
        get { details.labels.wrappedValue }
        set { details.labels.wrappedValue = newValue }
    }
    /// Whether to leave out needle, fill and readout, for a blank face.
    public var faceOnly: Bool = false
    /// The colours and typeface.
    public var theme: Theme {
        get { ownTheme ?? .light }
        set { ownTheme = newValue }
    }
    /// How the gauge is drawn.
    public var style: any GaugeStyle {
        get { details.style }
        set { details.style = newValue }
    }

    /// Present when this is a knob's data, with no steps if it turns freely.
    package var detents: Detents? {
        get { scaleSettings.detents }
        set { scaleSettings.detents = newValue }
    }
    /// What is drawn in place of the label, where a page says the rest of it elsewhere. The label is still what is spoken.
    package var shortLabel: String? {
        get { details.shortLabel }
        set { details.shortLabel = newValue }
    }
    /// Which figure of its history the value is, such as `mean`; nil for the latest reading.
    package var figure: Figure? {
        get { details.figure }
        set { details.figure = newValue }
    }
    /// Nil until a theme is set, so that a dashboard's applies.
    package var ownTheme: Theme? {
        get { scaleSettings.ownTheme }
        set { scaleSettings.ownTheme = newValue }
    }
    /// Fixed for a whole animation, so that the readout does not jump.
    var fixedPrefixPower: Int?
    /// Other readouts that must fit the same room, so that all of them come out in one size.
    package var readoutSamples: [Quantity] {
        get { details.readoutSamples }
        set { details.readoutSamples = newValue }
    }

    // A gauge is a few numbers and two pointers, so the rows of a table share all that they do not set.
    @Boxed var scaleSettings: ScaleSettings = ScaleSettings()
    @Boxed private var details: Details = Details()

    /// The settings of the scale, as a key that is compared by its address first.
    var scaleKey: Boxed<ScaleSettings> { _scaleSettings }

    /// Creates a gauge; ends that are left out are chosen to hold the value.
    public init(value: Double? = nil, min: Double? = nil, max: Double? = nil, label: String? = nil, unit: String? = nil)
    {
        self.value = value
        minimumValue = min
        maximumValue = max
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

    package var numberLocale: Locale? { locale ?? (language == .english ? nil : language?.locale) }
}
