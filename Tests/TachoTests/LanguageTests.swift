import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel
@testable import TachoPages

@Suite struct LanguageTests {
    private func slots(in text: String) -> [Substring] {
        text.split(separator: "{", omittingEmptySubsequences: false).dropFirst().map { $0.prefix { $0 != "}" } }
            .sorted()
    }

    @Test(arguments: Language.all) func everyPhraseIsThereWithItsSlots(language: Language) throws {
        for phrase in Phrase.allCases {
            let own = try #require(language.phrases[phrase], "\(phrase)")
            #expect(!own.isEmpty && slots(in: own) == slots(in: Words()[phrase]), "\(phrase)")
        }
        #expect(language == .english || language.phrases[.noData] != Phrase.english[.noData])
    }

    @Test func aLanguageSetsWordsDatesAndNumbersAndALocaleOnlyNumbers() throws {
        var gauge = Gauge(value: 1234.5, in: 0...2000)
        gauge.locale = Locale(identifier: "de")
        #expect(gauge.spokenDescription == "Gauge: 1.234,5, on a scale from 0 to 2.000.")
        gauge.locale = nil
        gauge.language = .german
        #expect(gauge.spokenDescription == "Anzeige: 1.234,5, auf einer Skala von 0 bis 2.000.")
        let day = Date(timeIntervalSince1970: 1_930_348_800)
        #expect(
            [Language.german, .japanese].map { DateWriter(language: $0).date(day) } == ["4. März 2031", "2031年3月4日"])
    }

    @Test func japaneseAndChineseDrawTheirOwnFormsAndSaySo() throws {
        let gauges = [Language.japanese, .chinese].map { language in
            var gauge = Gauge(value: 1, label: "直骨")
            gauge.language = language
            return gauge
        }
        #expect(try gauges[0].data(.png) != gauges[1].data(.png))
        #expect(gauges.map(\.spokenLanguage) == ["ja", "zh"])
    }

    @Test func theRulerSpeaksThePagesLanguage() throws {
        var page = PrintedPage(Gauge(), width: .millimeters(80))
        page.language = .french
        #expect(try Recording(page).strings.contains { $0.hasPrefix("Cette règle mesure 100 mm") })
    }
}
