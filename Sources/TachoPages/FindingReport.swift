/// One finding in words, with the instruments that it was found in.
struct FindingReport: Sendable {
    let number: Int
    /// As its tile shows it.
    let shortName: String
    let headline: String
    /// When it was, and what is usual.
    let details: [String]
    /// All of it, for a screen reader.
    let sentence: String

    /// Those that the tiles of a resolved dashboard carry, by their numbers.
    static func all(of dashboard: Dashboard) -> [FindingReport] {
        var gauges: [Int: [ResolvedGauge]] = [:]
        for case let gauge? in dashboard.tiles.lazy.map(\.resolved) {
            for highlight in gauge.source.history?.highlights ?? [] {
                gauges[highlight.number, default: []].append(gauge)
            }
        }
        return gauges.sorted { $0.key < $1.key }.compactMap {
            FindingReport(number: $0, in: $1, words: dashboard.vocabulary)
        }
    }

    private init?(number: Int, in gauges: [ResolvedGauge], words: Words) {
        let gauge = gauges[0]
        guard let history = gauge.source.history, let record = history.record,
            let finding = history.highlights.first(where: { $0.number == number })?.finding
        else { return nil }
        let others = Set(gauges.map(\.source.history?.record?.name)).count - 1
        let more = others == 0 ? "" : " " + words.more(others)
        let writer = FindingWriter(gauge: gauge, record: record, span: finding.span, words: words)
        self.number = number
        shortName = (gauge.source.shortLabel ?? gauge.title ?? "") + more
        (headline, details) = writer.texts(of: finding.kind)
        sentence = words.sentence(about: (gauge.title ?? "") + more, [words[.worthALook], headline] + details)
    }
}

private struct FindingWriter {
    let gauge: ResolvedGauge
    let record: SeriesRecord
    let span: ClosedRange<Double>
    let words: Words

    func texts(of kind: Finding.Kind) -> (headline: String, details: [String]) {
        let lasting = words[.fromFor, ["time": time(span.lowerBound), "duration": duration]]
        func usually(_ usual: ClosedRange<Double>) -> String {
            let ends =
                gauge.source.times > 0 ? (usual.lowerBound, usual.upperBound) : (usual.upperBound, usual.lowerBound)
            return words[.usually, ["from": reading(ends.0, withUnit: false), "to": reading(ends.1)]]
        }
        switch kind {
        case .gap:
            return (
                words[.foundGap, ["duration": duration]],
                [words[.between, ["from": time(span.lowerBound), "to": time(span.upperBound)]]]
            )
        case .stuck(let value): return (words[.foundStuck, ["value": reading(value)]], [lasting])
        case .peak(let value, let usual), .dip(let value, let usual):
            let isPeak = (value > usual.upperBound) == (gauge.source.times > 0)
            return (words[isPeak ? .foundPeak : .foundDip, ["value": reading(value)]], [lasting, usually(usual)])
        case .drift(let from, let to):
            let means = [(from, span.lowerBound), (to, span.upperBound)].map {
                words[.meanOn, ["value": reading($0), "time": time($1, withClock: false)]]
            }
            return (words[(to > from) == (gauge.source.times > 0) ? .foundRise : .foundFall], means)
        case .reset(let from, let to):
            return (
                words[.foundReset],
                [
                    time(span.upperBound),
                    words[.fellFromTo, ["from": reading(from, withUnit: false), "to": reading(to)]],
                ]
            )
        }
    }

    private var duration: String {
        gauge.duration(span.upperBound - span.lowerBound, in: words)
    }

    /// With the decimals of the readings, and their unit even where the tile shows another figure.
    private func reading(_ value: Double, withUnit: Bool = true) -> String {
        let shown = DecimalNumber(gauge.source.convert(value))
        let rounded = gauge.source.times == 1 ? record.signal.decimals.map { shown.rounded(decimals: $0) } : nil
        return gauge.source.plainly(
            (rounded ?? shown.rounded(significant: 4)).value,
            unit: withUnit ? gauge.source.figure?.readingUnit ?? gauge.source.unit : nil)
    }

    private func time(_ seconds: Double, withClock: Bool = true) -> String {
        guard record.signal.timing == .dates else { return DateWriter.stopwatch(seconds, record.signal.timing) }
        return DateWriter(language: words.language, zone: record.signal.zone).moment(
            Date(timeIntervalSince1970: seconds), inPeriodOf: record.period.length, withClock: withClock)
    }
}
