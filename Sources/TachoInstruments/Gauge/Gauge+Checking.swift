extension Gauge {
    private static let needleLimit: Int = 100

    /// The faults that can be seen in each setting by itself.
    var faultsInSettings: [TachoError] {
        for (key, count) in [("needles", needles.count), ("readings", readings.count)] where count > Self.needleLimit {
            return [.tooMany(count, key, key: key, limit: Self.needleLimit)]
        }
        var faults = faultsInNumbers + faultsInTexts
        do {
            try history?.validate()
            if bands.contains(where: { $0.schedule != nil }), let period = history?.axis ?? history?.period {
                try CalendarPeriod.day.requireFew(in: 0..<period.upperBound.timeIntervalSince(period.lowerBound))
            }
        } catch {
            faults.append(error)
        }
        return faults
    }

    private var faultsInNumbers: [TachoError] {
        var faults: [TachoError] = []
        func check(_ key: @autoclosure () -> String, _ number: Double?, allowsNoData: Bool = true) {
            guard let number, number.isInfinite || (number.isNaN && !allowsNoData) else { return }
            faults.append(TachoError(key: key(), "the number must be finite, not \(number.typed)"))
        }
        check("value", value)
        check("target", target)
        check("previous", previous)
        check("origin", origin, allowsNoData: false)
        for needle in needles { check("needles", needle.value) }
        for name in readings.keys.sorted() { check("readings.\(name)", readings[name]) }
        func check(_ key: @autoclosure () -> String, decimals: Int?) {
            guard let decimals, !Self.decimalsRange.contains(decimals) else { return }
            faults.append(TachoError(key: key(), "decimals must be from 0 to 15, not \(decimals)"))
        }
        check("decimals", decimals: decimals)
        for name in readingFormats.keys.sorted() {
            check("readings.\(name).decimals", decimals: readingFormats[name]?.decimals)
        }
        if mappings.count > ValueMapping.limit {
            faults.append(.tooMany(mappings.count, "mappings", key: "mappings", limit: ValueMapping.limit))
        }
        if let index = mappings.firstIndex(where: { $0.from ?? -.infinity > $0.to ?? .infinity }) {
            faults.append(TachoError(key: "mappings[\(index)]", "from must not be above to"))
        }
        return faults
    }

    /// Checked before the readings are converted, which a bad factor would spoil.
    var faultsInConversion: [TachoError] {
        var faults: [TachoError] = []
        if !times.isFinite || times == 0 {
            faults.append(TachoError(key: "times", "the factor must be a number other than 0, not \(times.typed)"))
        }
        if !plus.isFinite { faults.append(TachoError(key: "plus", "the number must be finite, not \(plus.typed)")) }
        return faults
    }

    private var faultsInTexts: [TachoError] {
        var faults: [TachoError] = []
        func check(_ key: String, _ text: String?) {
            if let text, let fault = TextLine.lengthError(for: text, key: key) { faults.append(fault) }
        }
        check("label", label)
        check("unit", unit)
        check("readout", readout)
        check("caption", caption)
        check("valueLabel", valueLabel)
        check("previousLabel", previousLabel)
        check("font", theme.font)
        let labels = labels
        for text in [labels.label.text, labels.current.text, labels.minimum.text, labels.maximum.text] {
            check("labels", text)
        }
        for needle in needles { check("needles", needle.label) }
        for format in readingFormats.values { check("readings", format.unit) }
        for mapping in mappings { check("mappings", mapping.text) }
        for text in words.values { check("words", text) }
        return faults
    }

    package static let decimalsRange: ClosedRange<Int> = 0...15
}
