extension Gauge {
    /// The settings that the face is made from. Gauges in which they are equal share a ``ResolvedScale``.
    struct ScaleSettings: Hashable, Sendable {
        var minimumValue: Double?
        var maximumValue: Double?
        var unit: String?
        var unitPrefix: UnitPrefix = .none
        var numberFormat: NumberFormat = .plain
        var language: Language?
        var words: [String: String] = [:]
        var locale: Locale?
        var scale: ScaleMapping = .linear
        var origin: Double?
        var ticks: Ticks = Ticks()
        var bands: [Band] = []
        var detents: Detents?
        var ownTheme: Theme?

        /// What tells apart settings that are equal but for the spelling of a letter.
        var spellings: [UInt8] {
            var texts: [String?] = [unit]
            texts += bands.map(\.name)
            texts += ticks.values?.map(\.label) ?? []
            texts += detents?.names ?? []
            if !words.isEmpty { texts += words.sorted { $0.key < $1.key }.map(\.value) }
            return texts.spellings
        }

        /// Hashes what most often tells two scales apart.
        func hash(into hasher: inout Hasher) {
            hasher.combine(unit)
            hasher.combine(bands)
            hasher.combine(ticks)
            hasher.combine(origin)
            hasher.combine(ownTheme)
        }
    }

    /// The other settings that hold references. Plain numbers cost nothing to copy, and stay in the gauge itself.
    struct Details: Sendable {
        var label: String?
        var shortLabel: String?
        var icon: Icon?
        var previousLabel: String?
        var changeAs: ChangeForm = .difference
        var history: History?
        var readings: [String: Double] = [:]
        var readingFormats: [String: ReadingFormat] = [:]
        var needles: [Needle] = []
        var valueLabel: String?
        var readout: String?
        var mappings: [ValueMapping] = []
        var scaleHoldsBands: Bool = false
        var caption: String?
        var style: any GaugeStyle = DialStyle()
        var figure: Figure?
        var readoutSamples: [Quantity] = []
        /// Few gauges have their own, so all the others share one box.
        var labels: Boxed<GaugeLabels> = Self.noLabels

        private static let noLabels: Boxed<GaugeLabels> = Boxed(wrappedValue: GaugeLabels())
    }
}
