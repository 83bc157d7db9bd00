/// What a style is handed: the gauge's data with every default filled in and every number placed and written.
public struct GaugeConfiguration: Sendable {
    /// What resolving found out about the reading.
    struct Values {
        /// Checked, and with its readings converted.
        let gauge: Gauge
        let scale: ResolvedScale
        let showsReadout: Bool
        let warnings: [TachoWarning]
        var needles: [Reading] = []
        var unit, replacement: String?
        var previous, target: Reading?
        var change: Change?
        var history: PlacedHistory?
        var readings: [String: Reading] = [:]
        var summary: PeriodSummary?
        var alarm: Alarm?
        var notes: [Note] = []
    }

    /// How a dashboard shows an instrument, where that differs from its standing alone.
    package struct Presentation: Sendable {
        /// Whether the tile's title shows the label, so that the style does not.
        let hasTitle: Bool
        /// The readouts of its neighbours, with which its own shares a size.
        let neighbors: [Quantity]

        package init(hasTitle: Bool = false, neighbors: [Quantity] = []) {
            self.hasTitle = hasTitle
            self.neighbors = neighbors
        }
    }

    @Boxed private var values: Values
    private var presentation: Presentation = Presentation()

    /// The gauge's own value.
    public private(set) var reading: Reading

    init(reading: Reading, _ values: Values) {
        self.reading = reading
        self.values = values
    }

    /// The scale, ticks, bands and theme.
    public var face: GaugeFace { values.scale.face }
    /// The further readings.
    public var needles: [Reading] { values.needles }
    /// The four labels. The current value's text has no unit, and is nil when no readout is wanted.
    public var labels: GaugeLabels {
        var labels = gauge.labels
        labels.label = label
        labels.current.text = readout
        labels.minimum.text = labels.minimum.text ?? values.scale.minimumLabel
        labels.maximum.text = labels.maximum.text ?? values.scale.maximumLabel
        return labels
    }
    /// The unit that follows the readout, with any prefix.
    public var unit: String? { values.unit }
    /// The place of the target.
    public var target: Double? { values.target.flatMap { $0.state == .normal ? $0.fraction : nil } }
    /// The colour for the target's mark: the ink, or the critical colour if the value is on the worse side of it.
    public var targetColor: Color { missesTarget ? .critical : .ink }
    /// The name of the band that the value is in.
    public var bandName: String? { band?.band.name }
    /// A line of small print.
    public var caption: String? { gauge.caption }
    /// Whether the value is to be written out.
    public var showsReadout: Bool { values.showsReadout }
    /// Whether to leave out everything that depends on the value.
    public var isFaceOnly: Bool { gauge.faceOnly }
    /// The value's place on the track, from 0 to 1; nil when there is no needle or fill to draw.
    public var fraction: Double? { reading.fraction }

    /// The settings, with the readings in the unit that is shown.
    package var gauge: Gauge { values.gauge }
    var resolvedScale: ResolvedScale { values.scale }
    /// The first of the ``labels``.
    package var label: GaugeLabel { presentation.hasTitle ? GaugeLabel() : gauge.shownLabel }
    /// The text of the current value's label.
    package var readout: String? { showsReadout ? replacement ?? reading.quantity.number : nil }
    /// The text that stands in place of the reading's number, if any does.
    var replacement: String? { values.replacement }
    /// Other readouts that must fit the same room, so that all of them come out in one size.
    var readoutSamples: [Quantity] { gauge.readoutSamples + presentation.neighbors }
    /// Whether the readout is one of many in one place, so that its digits should be equally wide.
    var hasSteadyDigits: Bool { gauge.fixedPrefixPower != nil }
    /// The unit as the gauge has it, with no prefix added, even when there is no data.
    var statedUnit: String? { gauge.unit }

    /// Those that judge the value.
    package var bands: PlacedBands { values.scale.bands }
    /// The same, with those that apply only at other times.
    package var allBands: PlacedBands { values.scale.allBands }
    /// The values that rounding must not move `value` onto or across.
    package func edges(near value: Double) -> [Double] { values.scale.edges(near: value) }
    /// The band that the value is in.
    var band: PlacedBands.Placed? { reading.value.flatMap(bands.band(holding:)) }
    var previous: Reading? { values.previous }
    var change: Change? { values.change }
    var targetReading: Reading? { values.target }
    /// Only a gauge that says which way is better can miss its target.
    var missesTarget: Bool {
        guard let better = gauge.better, let target = values.target?.value, let value = reading.value, !isFaceOnly,
            !face.scale.isCyclic
        else { return false }
        return better == .higher ? value < target : value > target
    }
    package var history: PlacedHistory? { values.history }
    /// Nil unless the style suits itself to what is measured.
    var summary: PeriodSummary? {
        get { values.summary }
        set { values.summary = newValue }
    }
    /// Further numbers, by the names that parts know them by.
    var readings: [String: Reading] { values.readings }
    var warnings: [TachoWarning] { values.warnings }
    package internal(set) var alarm: Alarm? {
        get { values.alarm }
        set { values.alarm = newValue }
    }
    /// The small print, the most pressing first.
    package internal(set) var notes: [Note] {
        get { values.notes }
        _modify { yield &values.notes }
    }

    /// The same data, as a style sees it in a tile.
    func presented(as presentation: Presentation) -> GaugeConfiguration {
        var view = self
        view.presentation = presentation
        if presentation.hasTitle, reading.label != gauge.valueLabel { view.reading.label = gauge.valueLabel }
        return view
    }
}

extension Gauge {
    /// The label and icon, or what ``labels`` has in their place.
    var shownLabel: GaugeLabel { labels.label.filling(text: shortLabel ?? label, icon: icon) }
}
