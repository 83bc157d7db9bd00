import TestSupport
import Testing

struct PDFTests {
    private struct Sheet: Drawable, Sendable {
        var size: CGSize = CGSize(width: 200, height: 100)
        var title: String?
        var spokenLanguage: String?
        let drawing: @Sendable (DrawingContext) -> Void

        func draw(in context: DrawingContext) { drawing(context) }
    }

    private let work: Workspace

    init() throws { work = try Workspace() }

    private func write(_ drawable: some Drawable, _ change: (inout RenderOptions) -> Void = { _ in }) throws {
        var options = RenderOptions()
        change(&options)
        try drawable.write(to: work["a.pdf"], options: options)
        try work.run("qpdf --check a.pdf")
    }

    /// The structure as poppler reads it, on one line.
    private func structure() throws -> String {
        try work.run(
            "pdfinfo -struct-text a.pdf | grep -v '^ */' | sed 's/ (block).*//; s/:$//' | xargs -d '\\n' | tr -s ' '"
        ).trimmed
    }

    /// The file with nothing compressed.
    private func source() throws -> String { try work.run("qpdf --qdf --object-streams=disable a.pdf -") }

    @Test func groupsAreReadInOrderAndTheRestIsAnArtifact() throws {
        let font = Font(size: 9)
        let fake = "/Div << /MCID 1 >> BDC"
        try write(
            Sheet(spokenLanguage: "de") { context in
                context.draw("Page 1", at: CGPoint(x: 150, y: 80), font: font)
                context.group(.heading(2)) { context.draw("Pumps", at: .zero, font: font) }
                context.group(.figure, spoken: "Küche (72)") { context.fill(CGRect(x: 0, y: 60, width: 9, height: 9)) }
                context.group(.heading(4)) { context.draw("Inner", at: CGPoint(x: 0, y: 20), font: font) }
                context.group(.paragraph) { context.draw(fake, at: CGPoint(x: 0, y: 40), font: font) }
                context.group(.heading(2)) { context.draw("Fans", at: CGPoint(x: 0, y: 80), font: font) }
            })
        let read = try structure()
        #expect(read == "Document H1 \"Pumps\" Figure \"\" H2 \"Inner\" P \"\(fake)\" H1 \"Fans\"")
        #expect(try work.run("pdftotext a.pdf -").contains(fake))
        let objects = try work.run("qpdf --json a.pdf")
        #expect(objects.contains("\"/Alt\": \"u:Küche (72)\"") && objects.contains("\"/Lang\": \"u:de\""))
        #expect(try source().contains("/Artifact BMC") && work.run("pdfinfo -meta a.pdf").contains(">Pumps<"))
        #expect(try work.poppler("a.pdf")[100, 70] == white)
    }

    @Test func aLoneDrawableIsOneFigure() throws {
        let gauge = Gauge(value: 5, label: "Boiler")
        try write(gauge)
        #expect(try structure() == "Document Figure" || structure().hasPrefix("Document Figure \""))
        #expect(try work.run("qpdf --json a.pdf").contains("\"/Alt\": \"u:\(gauge.spokenDescription)\""))
        try write(gauge) { $0.isTagged = false }
        #expect(try work.run("pdfinfo a.pdf | grep Tagged").contains("no") && !source().contains("BDC"))
    }

    @Test func theDateIsTheOneGivenOrNone() throws {
        try write(Gauge())
        #expect(try !source().contains("Date"))
        try write(Gauge()) { $0.date = Date(timeIntervalSince1970: 1_700_000_000) }
        #expect(try work.run("pdfinfo -isodates a.pdf").contains("2023-11-14T22:13:20Z"))
    }

    @Test func aCutLineIsTheTrimBoxAndABleedRunsPastIt() throws {
        let disc = Path(circleAt: CGPoint(x: 50, y: 50), radius: 45)
        let face = Sheet(size: CGSize(width: 100, height: 100)) { context in
            context.fill(disc, with: .blue)
            context.markTrim(disc, edgeColor: .blue)
        }
        func boxes() throws -> String { try work.run("pdfinfo -box a.pdf | grep -E 'Trim|Bleed' | xargs").trimmed }
        try write(face)
        #expect(try boxes().hasSuffix("TrimBox: 5.00 5.00 95.00 95.00"))
        try write(face) { $0.bleed = .points(9) }
        #expect(try boxes() == "BleedBox: 16.00 16.00 124.00 124.00 TrimBox: 25.00 25.00 115.00 115.00")
        let page = try work.poppler("a.pdf")
        #expect([page[70, 18], page[70, 13]] == [[0, 0, 255], white])
        #expect((24...25).contains { page[$0, 8] != white })
    }

    @Test func aRecurringPictureIsStoredOnceWhateverItsSizeOrClip() throws {
        let context = DrawingContext()
        context.fill(Path(circleAt: CGPoint(x: 10, y: 5), radius: 5), with: .red)
        context.draw("F", at: .zero, font: Font(size: 16))
        let face = try context.finishFace(size: CGSize(width: 20, height: 20))
        let sheet = Sheet { context in
            context.fill(Path(rect: CGRect(x: 0, y: 90, width: 9, height: 9)), with: Color(white: 0, alpha: 0.2))
            context.draw(face, in: CGRect(x: 0, y: 0, width: 40, height: 40))
            context.withSavedGState {
                context.clip(to: CGRect(x: 50, y: 0, width: 40, height: 100))
                context.draw(face, in: CGRect(x: 50, y: 0, width: 80, height: 80))
            }
            context.draw(face, in: CGRect(x: 140, y: 0, width: 60, height: 60))
        }
        try write(Booklet(pages: [sheet, sheet]))
        #expect(try source().components(separatedBy: "/Subtype /Form").count == 2)
        #expect(try work.run("pdfinfo a.pdf | grep Pages | xargs") == "Pages: 2\n")
        // Poppler snaps glyphs to its own pixels. A face out of place would miss hundreds.
        let misses = try work.poppler("a.pdf").count(differingFrom: Bitmap(sheet), by: 200)
        #expect(misses < 80)
    }

    @Test(arguments: [true, false]) func aReportLooksAsItsPagesDoInPixels(isTagged: Bool) throws {
        let sheet = Sheet(size: CGSize(width: 400, height: 400)) { context in
            for index in 0..<16 {
                let box = CGRect(x: index % 4 * 100, y: index / 4 * 100, width: 100, height: 100).insetBy(dx: 6, dy: 6)
                context.fill(Path(roundedRect: box, cornerRadius: 9), with: .blue)
                context.stroke(Path(roundedRect: box, cornerRadius: 9), with: .red, width: 4)
                context.group(.figure) {
                    context.draw(Knob(value: Double(index) / 16).knobStyle(.studio), in: box)
                    context.withSavedGState {
                        context.clip(to: CGRect(origin: box.origin, size: CGSize(width: 9, height: 9)))
                        context.fill(Path(rect: box), with: .black)
                    }
                }
            }
        }
        try write(sheet) { $0.isTagged = isTagged }
        let misses = try work.poppler("a.pdf").count(differingFrom: Bitmap(sheet), by: 200)
        #expect(misses < 400)
    }

    @Test func anImageOrAnEmojiCanComeTwiceOnAPage() throws {
        let image = try Image(pngData: Gauge(value: 3).png(width: 40, background: .white))
        try write(
            Sheet { context in
                for x in [0, 50] { context.draw(image, in: CGRect(x: x, y: 0, width: 40, height: 40)) }
                context.setAlpha(0.5)
                for x in [100, 150] { context.draw(image, in: CGRect(x: x, y: 0, width: 40, height: 40)) }
                context.setAlpha(1)
                context.draw("🔥 🔥", at: CGPoint(x: 0, y: 50), font: Font(size: 30))
            })
        #expect(try work.run("pdfimages -list a.pdf | awk '$4 == 40 {print $11}' | uniq -c | xargs").hasPrefix("4 "))
    }

    @Test(arguments: ["Inter", "DejaVu Sans Mono", "Karla"])
    func textIsCopiedAsItWasWrittenAndStandsWhereItsPixelsDo(family: String) throws {
        // One font upright and slanted, an accent of its own, and two characters that may share a glyph.
        let lines = ["AVATAR 1,5 m³", "To (a\\b) q\u{301}", "5 \u{3A9} 5 \u{2126}", "直骨 fi"]
        let sheet = Sheet(size: CGSize(width: 400, height: 200)) { context in
            for (index, line) in lines.enumerated() {
                var font = Font(family: family, size: 36)
                font.isItalic = index == 1
                context.draw(line, at: CGPoint(x: 5, y: index * 48), font: font)
            }
        }
        try write(sheet)
        func letters(_ text: String) -> [Unicode.Scalar] { text.unicodeScalars.filter { $0.value > 32 } }
        #expect(try letters(work.run("pdftotext -raw a.pdf -")) == letters(lines.joined()))
        #expect(try work.run("pdffonts a.pdf | tail -n +3 | grep -vc 'yes yes yes' || true").trimmed == "0")
        let misses = try work.poppler("a.pdf", dpi: 288).count(differingFrom: Bitmap(sheet, pixelRatio: 4), by: 250)
        #expect(misses < 1500)
    }

    @Test func cairosSheetsKeepTheirTurnAmongPlainMarksClipsAndLayers() throws {
        let red = Gradient(colors: [.red, .red], locations: [0, 1])
        try write(
            Sheet { context in
                func shade(_ box: CGRect) {
                    context.withSavedGState {
                        context.clip(to: box)
                        context.drawLinearGradient(red, start: .zero, end: CGPoint(x: 200, y: 0), options: [])
                    }
                }
                shade(CGRect(x: 0, y: 0, width: 60, height: 50))
                context.fill(Path(rect: CGRect(x: 20, y: 0, width: 60, height: 50)), with: .blue)
                shade(CGRect(x: 40, y: 0, width: 20, height: 50))
                context.setLineDash(phase: 0, lengths: [20, 20])
                context.setLineWidth(10)
                context.strokeLineSegments(between: [CGPoint(x: 0, y: 80), CGPoint(x: 200, y: 80)])
                context.setAlpha(0.5)
                context.beginTransparencyLayer()
                shade(CGRect(x: 100, y: 0, width: 60, height: 50))
                context.fill(Path(rect: CGRect(x: 130, y: 0, width: 1e7, height: 50)), with: .black)
                context.endTransparencyLayer()
            })
        let page = try work.poppler("a.pdf")
        #expect([10, 30, 50, 70].map { page[$0, 25] } == [[255, 0, 0], [0, 0, 255], [255, 0, 0], [0, 0, 255]])
        #expect([10, 30].map { page[$0, 80] } == [black, white])
        // Half of red, and half of the black that hides the red within the layer.
        #expect(zip(page[110, 25] + page[140, 25], [255, 127, 127, 127, 127, 127]).allSatisfy { abs($0 - $1) <= 1 })
    }

    @Test func aBookletHasItsOwnPagesAndADashboards() throws {
        final class View: Drawable {
            let size: CGSize = CGSize(width: 300, height: 200)
            func draw(in context: DrawingContext) { context.draw("Mine", at: .zero, font: Font(size: 20)) }
        }
        let cover = try Booklet(recording: [View()])
        try write(
            Booklet(title: "Plant", pages: [cover, Sheet(title: "Empty") { _ in }, Dashboard { Gauge(value: 1) }]))
        let sizes = try work.run("pdfinfo -l 9 a.pdf | awk '/size:.*pts/ {print int($4)}' | xargs")
        #expect(try sizes == "300 200 595\n" && work.run("pdftotext -l 1 a.pdf -").trimmed == "Mine")
        #expect(throws: TachoError.self) { try Booklet(pages: []).pdf() }
    }
}
