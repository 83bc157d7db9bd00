import Testing

@testable import TachoInstruments

@Suite struct TextFitterTests {
    private func row(_ text: String) -> TextRow { TextRow(text, size: 10, theme: .light) }

    @Test func theFirstStepThatShowsAllTheTextWins() {
        let words = row("Boiler room two")
        func fit(share: CGFloat) -> FittedText {
            TextFitter(width: words.width * share).fit(words, by: [.shrink(to: 0.8), .wrap(lines: 2)])
        }
        #expect(fit(share: 2).rows.map(\.size) == [10])
        #expect(fit(share: 0.9).rows.map { $0.size.rounded() } == [9])
        #expect(fit(share: 0.75).rows.map(\.text) == ["Boiler room", "two"] && !fit(share: 0.75).isCut)
        #expect(fit(share: 0.4).isCut && fit(share: 0.4).rows[1].text.hasSuffix("…"))
    }

    @Test func aHeightLimitsTheLines() {
        let words = row("one two three four five six")
        let fitter = TextFitter(width: row("three").width + 1, height: words.words.size.height * 2.5)
        let fitted = fitter.fit(words, by: [.wrap(lines: .max)])
        #expect(fitted.rows.count == 2 && fitted.isCut && fitter.whole(words, by: .wrap(lines: .max)) == nil)
    }

    @Test func onlyTheFirstSpanIsCut() {
        let text = GaugeText.row([GaugeText("Return temperature", size: 10), GaugeText("61.5", size: 10)])
        let whole = TextRow(text.spans, size: 10, theme: .light)
        let fitted = TextFitter(width: whole.width * 0.6).fit(whole, by: [.wrap(lines: 1)])
        #expect(fitted.rows[0].text.hasSuffix("…61.5") && fitted.width <= whole.width * 0.6)
    }

    @Test func aNameBreaksBetweenItsParts() {
        let name = row("pond_temp_celsius")
        let step = TextFitter.Step.wrap(lines: 2, splitsWords: false)
        let broken = TextFitter(width: name.width * 0.7, breaksNames: true).whole(name, by: step)
        #expect(broken?.rows.map(\.text) == ["pond_temp_", "celsius"])
        #expect(TextFitter(width: name.width * 0.7).whole(name, by: step) == nil)
        #expect(NameParts.of("pond_temp{site=web-2}") == ["pond_", "temp", "{site=web-2}"])
    }

    @Test func theFullestVersionThatFitsIsFound() {
        func version(_ index: Int) -> TextRow { row(String(repeating: "m", count: 20 - index)) }
        let fitter = TextFitter(width: version(13).width + 0.1)
        #expect(fitter.firstWhole(of: 20, by: .unchanged, version: version)?.index == 13)
        #expect(fitter.firstWhole(of: 13, by: .unchanged, version: version) == nil)
    }
}
