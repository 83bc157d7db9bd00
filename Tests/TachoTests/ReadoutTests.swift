import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel
@testable import TachoPages

@Suite struct ReadoutTests {
    private func text(_ value: Double, max: Double? = 100, _ change: (inout Gauge) -> Void = { _ in }) throws -> String
    { try gauge(value, nil, max, change).configuration().reading.text }

    @Test func decimalsFollowTheValueAndTheScale() throws {
        #expect(
            try [72, 72.5, 0.83, 33.33333, 0.1 + 0.2, -0.0, 0.004].map { try text($0) } == [
                "72", "72.5", "0.83", "33.3", "0.3", "0", "0.004",
            ])
        #expect(try text(-0.04) { $0.decimals = 1 } == "0.0")
        #expect(try text(2.675) { $0.decimals = 2 } == "2.68")
        #expect(try text(1e308) == "1e308")
    }

    @Test func aSmallValueOnAWideScaleKeepsItsDigits() throws {
        #expect(try [0.125, 1.2345].map { try text($0, max: 5000) } == ["0.13", "1.23"])
    }

    @Test func aUnitTakesOnlyOnePrefix() throws {
        let power = gauge(1500, 0, 2000) { ($0.unit, $0.unitPrefix) = ("kW", .si) }
        #expect(try power.configuration().reading.text == "1.5 MW")
        let air = gauge(1500, 0, 2000) { ($0.unit, $0.unitPrefix) = ("hPa", .si) }
        #expect(try air.configuration().reading.text == "1,500 hPa")
        #expect(try air.resolved().warnings.map(\.key) == ["unitPrefix"])
    }

    @Test func aBinaryScaleEndsOnARoundBinaryNumber() throws {
        #expect(try gauge(3e9, nil, nil) { $0.unitPrefix = .binary }.resolvedScale().maximum == 3 * 1024 * 1024 * 1024)
    }

    @Test func aReadoutNeverRoundsAcrossAnEdge() throws {
        #expect(try text(99.451) { $0.bands = [Band(from: 99.5, color: .red)] } == "99.45")
        #expect(try text(100.004) == "100.004")
    }

    @Test func localesPrefixesAndCurrency() throws {
        func written(_ value: Double, _ locale: String?, _ unit: String? = nil, _ prefix: UnitPrefix = .none) throws
            -> String
        {
            try text(value, max: nil) {
                ($0.locale, $0.unit, $0.unitPrefix) = (locale.map(Locale.init(identifier:)), unit, prefix)
            }
        }
        #expect(
            try [written(123_456.78, "de_DE"), written(1_234_567, "en_IN"), written(-5, "he_IL")] == [
                "123.456,78", "12,34,567", "−5",
            ])
        #expect(
            try [written(1500, nil, "W", .si), written(0.002, nil, "A", .si), written(1536, nil, "B", .binary)] == [
                "1.5 kW", "2 mA", "1.5 KiB",
            ])
        #expect(
            try [written(-1200.5, nil, "$"), written(1200, "de_DE", "€"), written(2.5e9, nil, "$", .si)] == [
                "−$1,200.50", "1.200 €", "$2.5B",
            ])
        #expect(throws: TachoError.self) { try written(1, "xx_YY") }
    }

    @Test func theDescriptionSaysEverything() {
        let full = gauge(95, 0, 120) {
            ($0.label, $0.unit, $0.target, $0.previous, $0.caption) = ("Boiler", "°C", 80, 68.1, "at 06:00")
            ($0.bands, $0.needles) = (
                [Band(90...120, color: .red, name: "too hot")], [Needle(value: nil, label: "return")]
            )
        }
        #expect(
            full.spokenDescription
                == "Boiler: 95 °C, on a scale from 0 to 120 °C, too hot; target 80 °C; up 26.9 °C from 68.1 °C; return no data; at 06:00."
        )
        #expect(
            [nil, -1, 101].map {
                gauge($0, 0, 100).spokenDescription.contains(
                    $0 == nil ? "no data" : $0 == -1 ? "under range" : "over range")
            } == [true, true, true])
    }

    @Test(arguments: 0..<13, [48.0, 256]) func statesLookUnlikeAnyReadingWithoutAReadout(index: Int, width: Double)
        throws
    {
        let style = (StyleCatalog.gauges + StyleCatalog.knobs)[index]
        func picture(_ value: Double?) throws -> Bitmap {
            try Bitmap(gauge(value, 0, 100) { ($0.style, $0.showReadout) = (style, false) }, width: .pixels(width))
        }
        let (none, low, high) = try (picture(nil), picture(0), picture(100))
        let least = width > 100 ? 20 : 2
        #expect(none.count(differingFrom: low, by: 40) >= least)
        #expect(try picture(-5).count(differingFrom: low, by: 40) >= least)
        #expect(try picture(105).count(differingFrom: high, by: 40) >= least)
    }

    /// The ends of the fill, as fractions of a lying bar.
    private func fill(_ gauge: Gauge) throws -> [Double] {
        var style = LinearStyle()
        style.fillColor = .blue
        let fills = try Recording(gauge.gaugeStyle(style)).fills.filter { $0.color == .blue }
        let ends: [CGFloat] = fills.flatMap { [$0.path.bounds.minX, $0.path.bounds.maxX] }
        return ends.map { (x: CGFloat) -> Double in ((Double(x) - 14) / 0.0272).rounded() / 1e4 }
    }

    @Test func fillsRunFromTheOrigin() throws {
        #expect(try fill(gauge(0.83, -11, 11) { $0.origin = 0 }) == [0.5, 0.5377])
        let over = gauge(10, -5, 5) { $0.origin = 0 }
        #expect(
            try fill(over) == [0.5, 1] && Recording(over.gaugeStyle(.linear)).strings.suffix(2) == ["10", "over range"])
    }

    @Test(arguments: [0, 0.5, 3, 20]) func aRoundCapNeverPassesItsValue(value: Double) throws {
        let fills = try Recording(gauge(value, 0, 100).gaugeStyle(.ring)).fills.filter {
            $0.color == Theme.light.accent
        }
        let angles = fills.flatMap(\.path.points).map(CGPoint(x: 120, y: 120).bearing(to:))
        #expect(
            value == 0
                ? angles.isEmpty
                : angles.allSatisfy { (-0.01...value * 3.6 + 0.01).contains($0) }
                    && angles.contains { $0 > value * 3.6 - 0.1 })
    }

    @Test func textShrinksWrapsAndIsCut() throws {
        func lines(_ label: String) throws -> [(string: String, box: Bounds, size: CGFloat)] {
            try Recording(gauge(324, 0, 400) { ($0.label, $0.style) = (label, BulletStyle()) }).texts.filter {
                $0.string.contains(where: \.isLetter)
            }
        }
        let label = "Finished goods shipped from the north depots"
        #expect(try lines(String(label.prefix(32))).map { $0.size < 14 } == [true])
        #expect(try lines(label).map(\.string).joined(separator: " ") == label)
        #expect(try lines(label + " and " + label).map { $0.string.hasSuffix("…") } == [false, true])
    }

    @Test func iconsHaveOnlyLegibleTextAndLargerPicturesKeepTheirProportions() throws {
        for style in StyleCatalog.gauges {
            let energy = gauge(1234.5, 0, 2000) { ($0.unit, $0.label, $0.style) = ("kWh", "Energy", style) }
            for width: CGFloat in [16, 48] {
                #expect(
                    try Recording(energy, width: width).texts.allSatisfy { $0.size * width / energy.size.width >= 5.5 })
            }
            #expect(
                try Recording(energy, width: 300).texts.map(\.box) == Recording(energy, width: 900).texts.map(\.box))
        }
    }

    @Test func aReadoutThatLosesItsUnitKeepsItsPrefix() throws {
        for (style, width): (any GaugeStyle, CGFloat) in [(ArcStyle(), 30), (ClassicStyle(), 48)] {
            let power = gauge(1500, 0, 2000) { ($0.unit, $0.unitPrefix, $0.style) = ("W", .si, style) }
            #expect(try Recording(power, width: width).strings == ["1.5k"])
        }
    }

    @Test func aHebrewLabelLeavesTheMinusInFront() throws {
        let space = try Workspace()
        try gauge(-5, -20, 20) { ($0.label, $0.style) = ("טמפרטורה", ArcStyle()) }.write(to: space["a.pdf"])
        let text = try space.run("pdftotext a.pdf -")
        #expect(
            text.contains("−5") && text.contains("טמפרטורה") && TextLine("טמפרטורה", font: Font(size: 9)).isRightToLeft)
    }

    @Test(arguments: [Theme.light, .dark, .print]) func textHasContrastEnough(theme: Theme) {
        for color in [theme.ink, theme.muted, theme.critical] {
            let pair = [color.luminance + 0.05, theme.card.luminance + 0.05].sorted()
            #expect(pair[1] / pair[0] >= 4.5)
        }
    }
}

@Test(
    arguments: [
        (48_200, "kW", UnitPrefix.si, "48.2 MW"), (250, "kW", .si, "250 kW"), (0.5, "kW", .si, "500 W"),
        (0, "kW", .si, "0 kW"),
        (1500, "mA", .si, "1.5 A"), (2048, "MiB/s", .binary, "2 GiB/s"), (1_048_570, "B", .binary, "1 MiB"),
        (999_700, "W", .si, "1 MW"), (5000, "m³", .si, "5,000 m³"), (5000, "km2", .si, "5,000 km2"),
    ] as [(Double, String, UnitPrefix, String)])
func aPrefixTakesThePlaceOfTheUnitsOwn(value: Double, unit: String, prefix: UnitPrefix, text: String) throws {
    var gauge = Gauge(value: value, in: 0...max(value * 50, 1), unit: unit)
    gauge.unitPrefix = prefix
    #expect(try gauge.configuration().reading.text == text && gauge.check() == [])
}

@Test func aScaleInKilowattsIsNumberedInWatts() throws {
    var gauge = Gauge(value: 48_200, in: 0...60_000, unit: "kW")
    gauge.unitPrefix = .si
    #expect(try Set(Recording(gauge).strings).isSuperset(of: ["0", "60M", "48.2", "MW"]))
    gauge.faceOnly = true
    #expect(try Set(Recording(gauge).strings).isSuperset(of: ["60M", "W"]))

}
