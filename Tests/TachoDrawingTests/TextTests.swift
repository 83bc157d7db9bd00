import TestSupport
import Testing

@Suite struct TextTests {
    @Test func sizesAreAbsoluteAndScaleExactly() {
        let small = TextLine("H", font: Font(size: 10))
        let large = TextLine("H", font: Font(size: 1000))
        #expect(abs(large.width - small.width * 100) < 1e-9)
        // Inter's capitals are 0.727 of the em.
        #expect(abs(large.inkBounds.height - 727) < 3)
    }

    @Test func glyphsAreNotSnappedToPixels() throws {
        func ink(at x: CGFloat) throws -> Bitmap {
            try Bitmap { $0.draw("l", at: CGPoint(x: x, y: 20), font: Font(size: 30)) }
        }
        #expect(try ink(at: 40).count(differingFrom: ink(at: 40.3), by: 30) > 10)
    }

    @Test func hugeTextDoesNotKillTheContext() throws {
        let letter = TextLine("I", font: Font(size: 200_000))
        #expect(
            try Bitmap { $0.draw(letter, baselineAt: CGPoint(x: -letter.inkBounds.midX, y: 5000)) }[50, 50] == black)
    }

    @Test func aGenericFamilyIsNotPassedOver() {
        let widths = ["iii", "WWW"].map { TextLine($0, font: Font(family: "monospace", size: 20)).width }
        #expect(widths[0] == widths[1])
    }

    @Test func tabularDigitsAreEquallyWide() {
        func width(_ text: String, _ isTabular: Bool) -> CGFloat {
            TextLine(text, font: Font(size: 20, hasTabularDigits: isTabular)).width
        }
        #expect(width("111", true) == width("888", true) && width("111", false) < width("888", false))
    }

    @Test func textIsNeverMarkup() {
        #expect(TextLine("<b>x</b>", font: Font(size: 10)).width > 4 * TextLine("x", font: Font(size: 10)).width)
    }

    @Test func missingFontsAndGlyphsAreWarnings() {
        func warnings(_ text: String, _ family: String?) -> [String] {
            TextLine(text, font: Font(family: family, size: 9)).warnings.map(\.message)
        }
        #expect(warnings("a", "No Such Roman").first?.contains("\"No Such Roman\" is not installed") == true)
        #expect(warnings("\u{10FFFD}", nil).first?.contains("U+10FFFD") == true)
        #expect(warnings("שלום 温度 مرحبا", "DejaVu Sans Mono").isEmpty)
    }

    @Test func aFontFileWinsOverItsInstalledFamily() throws {
        let path = try Workspace().run("fc-match -f '%{file}' 'Inter:black'")
        let family = try Font.register(contentsOf: URL(fileURLWithPath: path))
        let fromFile = TextLine("Weight", font: Font(family: family, size: 20))
        #expect(
            fromFile.warnings.isEmpty
                && fromFile.width == TextLine("Weight", font: Font(size: 20, weight: Font.Weight(900))).width)
        #expect(throws: TachoError.self) { try Font.register(contentsOf: URL(fileURLWithPath: #filePath)) }
    }

    @Test(arguments: ["one two three four five six seven", "锅炉出口温度和压力的读数以及其他", "Donaudampfschifffahrtsgesellschaft"])
    func wrappingKeepsEveryLetterWithinTheWidth(text: String) {
        let block = TextBlock(text, font: Font(size: 12), width: 70)
        let cut = TextBlock(text, font: Font(size: 12), width: 70, maximumLines: 2)
        #expect(
            block.size.width <= 70
                && block.lines.map(\.string).joined().filter { $0 != " " } == text.filter { $0 != " " })
        #expect(cut.isTruncated && cut.size.width <= 70 && cut.lines[1].string.hasSuffix("…"))
    }

    @Test func eachWeightOfAVariableFontHasItsOwnOutlines() throws {
        let work = try Workspace()
        let path = try work.run("fc-list -f '%{file}' Karla:variable=true:slant=0")
        let family = try Font.register(contentsOf: URL(fileURLWithPath: path))
        let picture = try Picture.record(size: CGSize(width: 200, height: 200)) { context in
            for (x, weight) in [(105, 750), (5, 400)] {
                context.draw(
                    "l", at: CGPoint(x: x, y: 0), font: Font(family: family, size: 150, weight: Font.Weight(weight)))
            }
        }
        try picture.write(to: work["a.pdf"])
        for bitmap in try [Bitmap(picture), work.poppler("a.pdf")] {
            let stems = [0..<100, 100..<200].map { $0.count { bitmap[$0, 100][0] < 128 } }
            #expect(stems[0] > 0 && stems[1] > stems[0] * 3 / 2)
        }
    }

    @Test func withNoFontInstalledOneMessageSaysSo() throws {
        let work = try Workspace()
        try work.write("<fontconfig><cachedir>cache</cachedir></fontconfig>", to: "fonts.conf")
        let result = try work.shell("FONTCONFIG_FILE=$PWD/fonts.conf tacho gauge 72 --label Boiler -o a.png")
        #expect(result.status == 0 && result.errors.contains("no font is installed"))
        #expect(result.errors.components(separatedBy: "warning").count == 2)
    }

    @Test(arguments: ["LANG=zh_CN.UTF-8", "LC_ALL=ko_KR.UTF-8", "LANGUAGE=zh_TW:fa:sr"])
    func theUsersLocaleChoosesNoLetters(setting: String) throws {
        try Workspace().run(
            """
            draw() { tacho gauge 5 --label '直骨 бг ۴' --set theme.font=$1 --format png -o -; }
            for font in Inter sans-serif; do cmp <(LANG=C draw $font) <(\(setting) draw $font); done
            """)
    }

    @Test func overlongTextIsRefused() {
        let error = #expect(throws: TachoError.self) {
            try Bitmap { $0.draw(String(repeating: "a", count: 10_001), at: .zero, font: Font(size: 9)) }
        }
        #expect(error?.kind == .limitExceeded)
    }
}
