import TachoDocuments
import TestSupport
import Testing

@Suite struct NumberTests {
    @Test(arguments: [
        ("{value: 0.451, numberFormat: percent, target: 80%}", "45.1%, on a scale from 0 to 100%; target 80%"),
        (
            "{value: 45.1%, previous: 0.4, numberFormat: percent}",
            "45.1%, on a scale from 0 to 100%; up 5.1 points from 40%"
        ),
        ("{value: 5530, max: 2h, numberFormat: duration}", "1 h 32 min, on a scale from 0 s to 2 h"),
        ("{value: '01:32:10', max: 120, unit: min, numberFormat: duration}", "1 h 32 min, on a scale from 0 s to 2 h"),
        (
            "{value: 3601, max: 7200, numberFormat: duration, bands: ['1h::red:late']}",
            "1 h 1 s, on a scale from 0 s to 2 h, late"
        ),
        ("{value: 12340, max: 20000, numberFormat: scientific}", "1.23e4, on a scale from 0 to 2e4"),
        (
            "{value: 37, previous: 36, times: 1.8, plus: 32, max: 120, target: 100}",
            "98.6, on a scale from 0 to 120; target 100; up 1.8 from 96.8"
        ),
        ("{value: 1490, max: 2000, unit: W, decimals: 0, unitPrefix: si}", "1,490 W, on a scale from 0 W to 2 kW"),
        ("{value: 1490, max: 2000, unit: W, decimals: 1, unitPrefix: si}", "1.5 kW, on a scale from 0 W to 2 kW"),
        ("{value: 0.00004}", "0.00004, on a scale from 0 to 100"),
        ("{value: 4e-20}", "4e−20, on a scale from 0 to 100"),
        ("{value: 0.00004, decimals: 1}", "0.0, on a scale from 0 to 100"),
        ("{value: 1e-5, min: 1e-10, max: 1e-3, scale: log}", "1e−5, on a scale from 1e−10 to 1e−3"),
        ("{value: 4.3, max: 4, bands: ['2.8::critical:Alarm']}", "4.3, over range, on a scale from 0 to 4, Alarm"),
        ("{value: 4.3, max: 4, bands: ['0:4:good:fine']}", "4.3, over range, on a scale from 0 to 4"),
        ("{value: 1234.5, max: 2000, locale: da_DA}", "1.234,5, on a scale from 0 to 2.000"),
        ("{value: 0.5, locale: sv_SV}", "0,5, on a scale from 0 to 100"),
        ("{value: 72%, locale: de_DE}", "72\u{A0}%, on a scale from 0 to 100\u{A0}%"),
        (
            "{value: 90, previous: 120, changeAs: percent, better: lower, previousLabel: May}",
            "90, on a scale from 0 to 100; down 25% from 120 (May), which is better"
        ),
    ])
    func aNumberReadsAsItShould(document: String, spoken: String) throws {
        #expect(try read(document).descriptions == ["Gauge: \(spoken)."])
    }

    @Test(
        arguments: [
            ("value: 700, max: 800, unit: GB", "80%", 640, "GB"), ("value: 700, unit: GB", "80%", 640, "GB"),
            ("value: 0, min: -20, max: 30, unit: °C", "80%", 20, "°C"),
            ("value: 70, max: 200, unit: '%'", "80%", 80, "%"),
            ("value: 70, max: 200, unit: '%'", "80% of range", 160, "%"),
            ("value: 700, max: 800", "80% of range", 640, nil),
            ("value: 70, max: 200, unit: percent", "80%", 80, "percent"),
            ("value: 7, origin: 800, unit: GB", "50%", 400, "GB"),
            ("value: 700, max: 800", "80%", 80, "%"), ("value: 70%, max: 200, unit: RH", "80%", 80, "RH"),
        ] as [(String, String, Double, String?)])
    func besideAnotherUnitAPercentageIsAShareOfTheRange(keys: String, share: String, place: Double, unit: String?)
        throws
    {
        let document = try read("{\(keys), bands: ['\(share)::red'], target: \(share)}")
        #expect(
            document.gauge?.bands[0].from == place && document.gauge?.target == place && document.gauge?.unit == unit)
        #expect(document.warnings.isEmpty && document.notes.count == (keys.contains("unit") || share != "80%" ? 0 : 1))
    }

    @Test(
        arguments: [
            ([28_480, 28_584], nil, 28_460...28_600), ([2, 47], nil, 0...50), ([41, 43], "%", 0...100),
            ([5, 5], nil, 0...7),
            ([-71, -60], nil, -72 ... -58), ([0, 0], nil, 0...1),
        ] as [([Double], String?, ClosedRange<Double>)])
    func anAutomaticRangeSuitsTheHistory(values: [Double], unit: String?, range: ClosedRange<Double>) throws {
        var gauge = Gauge(value: values[1], unit: unit)
        gauge.history = History(values)
        let scale = try gauge.resolvedScale()
        #expect(scale.minimum...scale.maximum == range)
    }

    @Test func aHistoryGivesTheValueAndIsSpoken() throws {
        let points =
            "[{time: 2031-03-04 06:00, value: 3}, {time: 2031-03-04 05:00, value: 9}, {time: 2031-03-04 07:00}]"
        #expect(
            try read("{history: \(points), max: 10}").descriptions == [
                "Gauge: 3, on a scale from 0 to 10; from 4 Mar 2031, 05:00 to 4 Mar 2031, 07:00, lowest 3, highest 9, mean 6."
            ])
        #expect(try read("{history: [1, 2, 6], reduce: mean}").gauge?.value == 3)
        #expect(
            complaint { try read("history: [{time: 2031-03-04, value: 1}, 2]") }.contains(
                "history[1]: this point has no time"))
    }
}
