import TestSupport
import Testing

struct PDFFontTests {
    private let work: Workspace

    init() throws { work = try Workspace() }

    private func line(_ text: String, _ font: Font) throws -> Picture {
        try Picture.record(size: CGSize(width: 600, height: 70)) { $0.draw(text, at: CGPoint(x: 9, y: 5), font: font) }
    }

    /// Poppler must copy `text` from the PDF, and draw it as Tacho does. Returns the font as poppler lists it.
    private func embed(_ text: String, in font: Font) throws -> String {
        let picture = try line(text, font)
        #expect(try picture.write(to: work["a.pdf"]).isEmpty)
        #expect(try work.run("qpdf --check a.pdf >/dev/null; pdftotext -raw a.pdf - 2>&1").trimmed == text)
        // Poppler snaps each glyph to its own pixels. A wrong glyph misses thousands.
        let misses = try work.poppler("a.pdf", dpi: 288).count(differingFrom: Bitmap(picture, pixelRatio: 4), by: 250)
        #expect(misses < 300)
        return try work.run("pdffonts a.pdf | tail -n +3 | xargs")
    }

    private func isSubset(_ text: String, in font: Font) throws -> Bool {
        let run = try #require(TextLine(text, font: font).shaped.runs.first)
        return run.typeface.file.subset([0] + run.glyphs.map(\.index)) != nil
    }

    @Test(arguments: [
        ("Inter", "Zürich é 0.75", "Inter-Regular CID Type 0C"),
        ("DejaVu Sans", "Zürich é 0.75", "DejaVuSans CID TrueType"),
        ("Noto Sans CJK JP", "温度あ7カ한", "NotoSansCJKjp-Regular CID Type 0C"),
    ])
    func harfBuzzSubsetsTrueTypeAndCFF(family: String, text: String, listed: String) throws {
        let font = Font(family: family, size: 48)
        #expect(try isSubset(text, in: font))
        #expect(try embed(text, in: font).contains("+" + listed))
    }

    /// Of a variable font, and of a font that has one weight, the file holds only the regular shapes.
    @Test func aVariationOrAMadeUpBoldIsTraced() throws {
        for file in ["Samples/karla.ttf", "Tests/Fixtures/Fonts/Inter-Regular.otf"] {
            let family = try Font.register(contentsOf: Workspace.project.appendingPathComponent(file))
            #expect(try isSubset("Zürich", in: Font(family: family, size: 48)))
            #expect(try embed("Zürich", in: Font(family: family, size: 48)).contains("-Regular"))
            for isItalic in [false, true] {
                let font = Font(family: family, size: 48, weight: .bold, isItalic: isItalic)
                #expect(try !isSubset("Zürich", in: font))
                #expect(try embed("Zürich é 0.75", in: font).contains("CID Type 0C"))
            }
        }
    }

    @Test func filesThatUseMuchOfAnAlphabetShareOneSubset() throws {
        let names = try ["12345", "67890", "12"].map { try embed($0, in: Font(size: 48)).prefix(6) }
        #expect(names[0] == names[1] && names[0] != names[2])
    }

    /// The same glyph shows omega and the ohm sign, and Swift takes the two texts for equal.
    @Test func aFileDoesNotDependOnThoseBeforeIt() throws {
        let texts = ["5 \u{3A9}", "5 \u{2126}", "12345 m", "54321 n"]
        func pdf(_ text: String) throws -> Data { try line(text, Font(size: 48)).pdf() }
        let alone = try texts.map { text in try CacheStore().use { try pdf(text) } }
        #expect(try CacheStore().use { try texts.map(pdf) } == alone)
        #expect(try CacheStore().use { try texts.reversed().map(pdf) } == alone.reversed())
    }
}
