import TestSupport
import Testing

@testable import TachoDocuments
@testable import TachoInstruments

/// The units, placeholders, lettering and dashes of parts.
@Suite struct PartTextTests {
    private func document(_ keys: String, track: String = "", _ parts: String) throws -> Document {
        let yaml =
            "\(keys)\nstyle:\n  tracks: {a: {arc: {radius: 90, from: 0, to: 360}, \(track)}}\n  parts: [\(parts)]"
        return try Template(Input(data: Data(yaml.utf8), name: "a.yaml", format: .yaml)).document()
    }

    private func drawn(_ keys: String, track: String = "", _ parts: String) throws -> Recording {
        try Recording(document(keys, track: track, parts).drawable, width: 480)
    }

    private func refusal(_ keys: String, track: String = "", _ parts: String) -> String {
        #expect(throws: DocumentError.self) { try document(keys, track: track, parts) }?.diagnostics.first?.description
            ?? ""
    }

    @Test func aFurtherReadingHasAUnitDecimalsAndAPlaceholder() throws {
        let keys = "value: 3\nreadings: {gust: {value: 12.46, unit: m/s, decimals: 1}, max: 7, calm: null}"
        #expect(try drawn(keys, "{text: '{gust} {max} {calm}'}").strings == ["12.5 m/s 100 –"])
        #expect(try drawn(keys, "{readout: {of: gust}}").strings == ["12.5", "m/s"])
        #expect(try document(keys, "rail").gauge?.spokenDescription.contains("gust 12.5 m/s") == true)
        #expect(refusal("readings: {gust: {value: 1, decimals: 99}}", "rail").contains("readings.gust.decimals"))
        #expect(
            refusal(keys, "{text: '{gsut}'}").hasPrefix(
                "a.yaml:5: style.parts[0].text.text: a part's text knows no {gsut}"))
        #expect(try drawn("value: 3", "{text: '{gust}', when: {has: gust}}").strings == [])
    }

    @Test func aTrackHasAUnitDecimalsAndAPlaceholder() throws {
        let (keys, track) = ("value: 20\nunit: °C", "times: 1.8, plus: 32, unit: °F, decimals: 1")
        #expect(try drawn(keys, track: track, "{text: '{a}, {unit}'}").strings == ["68.0 °F, °C"])
        #expect(try drawn(keys, track: track, "{text: '{value} {unit}', on: a}").strings == ["68.0 °F"])
        #expect(try drawn(keys, track: track, "{readout: {on: a}}").strings == ["68.0", "°F"])
        #expect(try drawn(keys, track: "decimals: 2", "{readout: {on: a}}").strings == ["20.00", "°C"])
    }

    @Test func numbersMayGoWithoutGrouping() throws {
        let keys = "value: 1013.5\nmin: 950\nmax: 1050\nlocale: de_DE"
        let parts =
            "{group: {grouping: false, parts: [{numbers: {values: [1000]}}, readout, {text: '{value} hPa', at: [0, 40]}]}}"
        #expect(try drawn(keys, parts).strings == ["1000", "1013,5", "1013,5 hPa"])
    }

    @Test(arguments: ["scale: cyclic", "scale: linear"]) func aFullCircleShowsItsEndOnRequest(scale: String) throws {
        let keys = "value: 1\nmax: 60\n" + scale
        #expect(try drawn(keys, "{numbers: {step: 15}}").strings.sorted() == ["0", "15", "30", "45"])
        let texts = try drawn(keys, "{numbers: {step: 15, join: end}}").texts
        #expect(
            texts.map(\.string).sorted() == ["15", "30", "45", "60"]
                && texts.contains { $0.string == "60" && $0.box.maxY < 60 })
    }

    @Test func compassPointsFollowTheLanguageAndTheScale() throws {
        let keys = "value: 70\nmax: 360\nscale: cyclic"
        #expect(
            try drawn(keys, "{numbers: {values: compass}}").strings == ["N", "NE", "E", "SE", "S", "SW", "W", "NW"])
        #expect(try drawn(keys + "\nlanguage: de", "{text: '{compass}'}").strings == ["ONO"])
        #expect(
            try drawn("value: 0\nmin: -180\nmax: 180\nscale: cyclic", "{numbers: {values: compass, count: 4}}").strings
                == ["S", "W", "N", "E"])
        #expect(refusal(keys, "{numbers: {values: compass, count: 5}}").contains("4, 8 or 16"))
    }

    @Test func textHasItsOwnSlantAndSpacing() throws {
        func box(_ keys: String) throws -> Bounds {
            try drawn("value: 1", "{text: HHHH, size: 20, \(keys)}").texts[0].box
        }
        let (plain, spaced) = try (box(""), box("letterSpacing: 5"))
        #expect(abs(spaced.width - plain.width - 15) < 0.1 && abs(spaced.rect.midX - plain.rect.midX) < 0.1)
        #expect(try box("italic: true").width > plain.width + 1)
        let family = try Font.register(contentsOf: Workspace.project.appendingPathComponent("Samples/karla.ttf"))
        #expect(try abs(box("font: '\(family)'").width - plain.width) > 1)
    }

    @Test func aRailsDashesCloseEvenly() throws {
        // The circle is 565.5 long, which holds 28 dashes of 15 with gaps of 5.
        let rail = try drawn("value: 1", "{rail: {width: 2, dash: [15, 5]}}").fills[0].path
        #expect(rail.elements.count { $0 == .close } == 28)
        let ink = try ["", "dash: 6"].map { dash in
            let picture = try Bitmap(document("value: 1", "{shape: {rect: 120, stroke: {width: 4}, \(dash)}}").drawable)
            return (60..<180).count { picture[CGPoint(x: $0, y: 60)][0] < 128 }
        }
        #expect(ink[0] == 120 && abs(ink[1] - 60) <= 4)
    }

    @Test func bandNamesWrapAndStandOutside() throws {
        let keys = "value: 1\nbands: [{from: 0, to: 6, color: good, name: Very good}]"
        let letters = try drawn(keys, "{bands: {width: 10, names: true, side: outside}}").texts
        let radii = letters.map { $0.box.middle.distance(to: CGPoint(x: 120, y: 120)) }
        #expect(letters.map(\.string).joined() == "Verygood" && radii.allSatisfy { $0 > 95 } && radii[0] > radii[7] + 6)
    }

    @Test func anErrorListsTheChoicesOfThatPartAlone() {
        let (text, rail) = (refusal("", "{text: a, zzzz: 1}"), refusal("", "{rail: {zzzz: 1}}"))
        #expect(text.contains("italic") && !text.contains("dash") && rail.contains("dash") && !rail.contains("italic"))
    }

    @Test func theNewKeysAreWrittenBack() throws {
        let first = try document(
            "value: 3\nreadings: {gust: {value: 2, unit: kn}, lull: 1}", track: "unit: kn, decimals: 1",
            "{rail: {dash: 3}}, {numbers: {values: compass, join: end, font: serif, italic: true, letterSpacing: 1, grouping: false}}"
        )
        let second = try Template(
            Input(data: Data(#require(first.gauge).documentText().utf8), name: "b.json", format: .json)
        ).document()
        #expect(second.gauge?.style as? PartsStyle == first.gauge?.style as? PartsStyle)
        #expect(second.gauge?.readingFormats == ["gust": ReadingFormat(unit: "kn")])
    }
}
