import Tacho
import TestSupport
import Testing

@Suite struct SwiftTypesTests {
    @Test func aMeasurementBringsItsUnitAndIsConverted() {
        let boiling = Measurement(value: 100, unit: UnitTemperature.celsius)
        let range = Measurement(value: 0, unit: UnitTemperature.fahrenheit)...Measurement(value: 150, unit: .celsius)
        #expect(Gauge(value: boiling, in: range).spokenDescription == "Gauge: 212 °F, on a scale from 0 to 302 °F.")
        #expect(Gauge(value: boiling).unit == "°C" && Gauge(value: nil, in: range).value == nil)
    }

    @Test func aDurationReadsAsOne() {
        #expect(Gauge(value: .seconds(5530), max: .seconds(7200)).spokenDescription.hasPrefix("Gauge: 1 h 32 min, on"))
    }

    @Test func callsFromVersionOneAreNumbersStill() {
        let gauges = [
            Gauge(value: nil), Gauge(value: .zero), Gauge(value: nil, in: 0...1), Gauge(value: .zero, in: .zero...1),
            Gauge(value: .init(3)),
        ]
        #expect(gauges.allSatisfy { $0.numberFormat == .plain && $0.unit == nil })
    }

    @Test func aFormatStyleWritesTheReadoutAndTheTicks() throws {
        let locale = Locale(identifier: "en_US")
        let gauge = Gauge(value: 1234.5, in: 0...2000).numberFormat(
            .currency(code: "USD").locale(locale), ticks: .number.notation(.compactName).locale(locale))
        let drawn = try Recording(gauge).strings
        #expect(drawn.contains("$1,234.50") && drawn.contains("2K"))
    }

    @Test func fuzzedColoursBandsAndThemesAreCodedWithoutLoss() throws {
        for (seed, var fuzz) in Fuzz.inputs(200) {
            let color = Color(
                red: fuzz.number(0...1), green: 0.7, blue: fuzz.pick([0, 1, 1e-9, 0.2]), alpha: fuzz.pick([1, 0.5]))
            var theme = fuzz.pick([Theme.light, .dark, .print])
            theme.accent = color
            var bands = [Band(from: 1, color: color, name: "a"), Band(2...3, color: .critical)]
            (bands[1].isExclusive, bands[1].hysteresis, bands[1].minimumDuration) = (true, 0.5, 90.5)
            bands[1].schedule = try Schedule("mon-fri 08:00-18:00", "sat")
            #expect(try JSONDecoder().decode(Theme.self, from: JSONEncoder().encode(theme)) == theme, "seed \(seed)")
            #expect(try JSONDecoder().decode([Band].self, from: JSONEncoder().encode(bands)) == bands, "seed \(seed)")
        }
    }

    @Test func whatADocumentWritesIsDecoded() throws {
        let themes = try JSONDecoder().decode(
            [Theme].self, from: Data(##"["dark", {"name": "dark", "accent": "#f00"}]"##.utf8))
        #expect(themes[0] == .dark && themes[1].accent == .red && themes[1].ink == Theme.dark.ink)
        let band = try JSONDecoder().decode(
            Band.self, from: Data(#"{"color": "red", "for": "15min", "during": "sat"}"#.utf8))
        #expect(try band.minimumDuration == 900 && band.schedule == Schedule("sat"))
        #expect(throws: DecodingError.self) { try JSONDecoder().decode([Color].self, from: Data(#"["gren"]"#.utf8)) }
    }
}
