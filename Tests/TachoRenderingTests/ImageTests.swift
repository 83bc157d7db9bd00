import TestSupport
import Testing

struct ImageTests {
    private let work: Workspace

    init() throws { work = try Workspace() }

    private func pillow(_ lines: String) throws {
        try work.write("from PIL import Image, ImageOps\n" + lines, to: "make.py")
        try work.run("/usr/bin/python3 make.py")
    }

    private func picture(of image: Image, size: CGSize? = nil) throws -> Picture {
        try Picture.record(size: size ?? image.size) {
            $0.draw(image, in: CGRect(origin: .zero, size: size ?? image.size))
        }
    }

    private func svg(_ body: String) throws -> Image {
        try work.write("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'>\(body)</svg>", to: "logo.svg")
        return try Image(contentsOf: work["logo.svg"])
    }

    @Test(arguments: ["jpg", "png"]) func photographsAreTurnedAsPillowTurnsThem(ending: String) throws {
        try pillow(
            """
            image = Image.new('RGB', (96, 64), 'white')
            image.paste('black', (0, 0, 32, 16))
            for number in range(1, 9):
                exif = Image.Exif()
                exif[0x112] = number
                image.save(f'{number}.\(ending)', exif=exif)
                ImageOps.exif_transpose(Image.open(f'{number}.\(ending)')).save(f'right{number}.png', exif=b'')
            """)
        for number in 1...8 {
            let drawn = try picture(of: Image(contentsOf: work["\(number).\(ending)"]))
            let right = try work.bitmap("right\(number).png")
            #expect(try Bitmap(drawn).count(differingFrom: right, by: 8) == 0)
            guard number == 6 else { continue }
            for name in ["a.pdf", "a.svg"] { try drawn.write(to: work[name]) }
            #expect(try work.poppler("a.pdf").count(differingFrom: right, by: 200) < 60)
            #expect(try work.librsvg("a.svg").count(differingFrom: right, by: 200) == 0)
        }
    }

    @Test(arguments: ["RGB", "L", "CMYK"]) func aJPEGGoesIntoAPDFAsItIs(mode: String) throws {
        try pillow("Image.new('RGB', (64, 48), (90, 90, 90)).convert('\(mode)').save('in.jpg')")
        let drawn = try picture(of: Image(contentsOf: work["in.jpg"]))
        try drawn.write(to: work["a.pdf"])
        try work.run("pdfimages -j a.pdf out; pdfimages -all a.pdf out; cmp in.jpg out-000.jpg")
        #expect(abs(try Bitmap(drawn)[30, 20][0] - 90) <= 2)
        let tone = try work.poppler("a.pdf")[30, 20][1]
        #expect(abs(tone - 90) <= (mode == "CMYK" ? 40 : 2))
    }

    @Test(arguments: ["RGB", "L", "P", "1"]) func anOpaquePNGGoesIntoAPDFAsItIs(mode: String) throws {
        // Noise makes several chunks of rows, and a ramp down the picture tells its top from its bottom.
        let bands = "Image.effect_noise((256, 256), 60), Image.linear_gradient('L'), Image.effect_noise((256, 256), 90)"
        try pillow("Image.merge('RGB', [\(bands)]).convert('\(mode)').save('in.png')")
        let drawn = try picture(of: Image(contentsOf: work["in.png"]))
        try drawn.write(to: work["a.pdf"])
        try work.run("qpdf --check a.pdf && pdfimages -png a.pdf out")
        #expect(try work.bitmap("out-000.png").count(differingFrom: work.bitmap("in.png"), by: 0) == 0)
        let someRows = try Data(contentsOf: work["in.png"]).suffix(1000).prefix(900)
        #expect(try Data(contentsOf: work["a.pdf"]).range(of: someRows) != nil)
        let shown = try work.poppler("a.pdf")
        func green(inRow y: Int) -> Int { (20..<120).reduce(0) { $0 + shown[$1, y][1] } / 100 }
        #expect(green(inRow: 10) + 60 < green(inRow: shown.height - 10))
    }

    @Test func aPNGWithAClearColourStaysClearInAPDF() throws {
        try pillow("Image.new('RGB', (64, 48), (200, 0, 0)).save('in.png', transparency=(200, 0, 0))")
        try picture(of: Image(contentsOf: work["in.png"])).write(to: work["a.pdf"])
        #expect(try work.poppler("a.pdf")[20, 20] == [255, 255, 255])
    }

    /// Each is red, green and blue over black and white, and differs from a plain JPEG only in how it is written.
    @Test(arguments: ["padded", "fill-byte", "arithmetic", "odd-scan"]) func anOddJPEGShowsInEveryFormat(name: String)
        throws
    {
        let file = Workspace.drawingFixture(name + ".jpg")
        let drawn = try picture(of: Image(contentsOf: file), size: CGSize(width: 90, height: 60))
        for name in ["a.pdf", "a.svg"] { try drawn.write(to: work[name]) }
        for bitmap in try [Bitmap(drawn), work.poppler("a.pdf"), work.librsvg("a.svg")] {
            let strongest = [15, 45, 75].map { x in bitmap[x, 15].map { $0 > 128 } }
            #expect(strongest == [[true, false, false], [false, true, false], [false, false, true]])
        }
        // Browsers and most PDF readers cannot decode an arithmetic one.
        let isKept = name != "arithmetic"
        #expect(
            try work.run("pdfimages -list a.pdf").contains("jpeg") == isKept
                && drawn.svg().contains("image/jpeg") == isKept)
        #expect(throws: TachoError.self) { try Image(data: Data(contentsOf: file).dropLast(isKept ? 200 : 400)) }
    }

    @Test(
        arguments: [
            ("<image href='data:image/gif;base64,R0lGODlh' width='9' height='9'/>", "embeds a picture that is not"),
            ("<image href='logo.png' width='9' height='9'/>", "links to another file"),
            ("<use href='parts.svg#a'/>", "links to another file"),
            ("<rect width='9' height='9' style='fill: var(--brand)'/>", "uses var()"),
            ("<style>@import 'brand.css';</style>", "links to a style sheet"),
            ("<foreignObject width='9' height='9'/>", "holds HTML"),
            (
                "<!-- <image href='old.png'/> --><a href='page.html'><use href='#a'/><image href='data:image/png;base64,'/></a>",
                nil
            ),
        ] as [(String, String?)])
    func whatAnSVGCannotShowGetsANote(body: String, reason: String?) throws {
        let drawn = try picture(of: svg(body))
        #expect(drawn.warnings.isEmpty && drawn.warningsAndNotes.count == (reason == nil ? 0 : 1))
        #expect(
            drawn.warningsAndNotes.allSatisfy { $0.message.hasPrefix("the SVG image \"logo.svg\" \(reason ?? "")") })
    }

    @Test func anSVGStaysVector() throws {
        let drawn = try picture(
            of: svg("<rect x='20' width='20' height='20' fill='red'/>"), size: CGSize(width: 400, height: 200))
        for name in ["a.pdf", "a.svg"] { try drawn.write(to: work[name]) }
        #expect(try work.run("pdfimages -list a.pdf | wc -l; grep -c image/png a.svg || true") == "2\n0\n")
        for bitmap in try [Bitmap(drawn), work.poppler("a.pdf")] {
            #expect([bitmap[198, 100], bitmap[201, 100]] == [white, [255, 0, 0]])
        }
    }

    @Test func anSVGLoadsNothingFromOutsideItself() throws {
        try pillow("Image.new('RGB', (4, 4), 'black').save('beside.png')")
        for address in ["beside.png", work["beside.png"].absoluteString] {
            let image = try svg("<image href='\(address)' width='40' height='20'/>")
            #expect(try Bitmap(picture(of: image))[20, 10] == white)
        }
    }

    @Test func aTintKeepsOnlyTheShape() throws {
        let drawn = try picture(of: svg("<rect width='20' height='20' fill='red'/>").withTintColor(.blue))
        try drawn.write(to: work["a.pdf"])
        for bitmap in try [Bitmap(drawn), work.poppler("a.pdf")] {
            #expect([bitmap[10, 10], bitmap[30, 10]] == [[0, 0, 255], white])
        }
    }

    @Test(arguments: [200, 32_767]) func theWidestImageIsDrawn(width: Int) throws {
        try pillow(
            "image = Image.new('RGB', (32767, 4), 'black'); image.paste('red', (16384, 0, 32767, 4)); image.save('w.png')"
        )
        let bitmap = try Bitmap(picture(of: Image(contentsOf: work["w.png"]), size: CGSize(width: width, height: 4)))
        #expect([bitmap[5, 2], bitmap[width - 5, 2]] == [black, [255, 0, 0]])
    }

    @Test func damagedFilesAreRefusedByName() throws {
        try pillow("Image.effect_noise((200, 200), 60).save('in.jpg')")
        func refusal(_ data: Data) -> String {
            #expect(throws: TachoError.self) { try Image(data: data) }?.message ?? ""
        }
        #expect(refusal(try Data(contentsOf: work["in.jpg"]).prefix(3000)).hasPrefix("the JPEG image is damaged"))
        #expect(refusal(Data("<svg><g></svg>".utf8)).hasPrefix("the SVG image cannot be read"))
        #expect(refusal(Data("GIF89a".utf8)) == "the image is not a PNG, JPEG or SVG")
    }
}
