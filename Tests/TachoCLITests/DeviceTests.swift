import TestSupport
import Testing

/// Pillow reads each file, and works out from the plain picture what it should hold.
@Suite struct DeviceTests {
    private let space: Workspace
    private let gauge: String = "tacho gauge 72 --label Boiler --band 80:100:critical --size 131x90 --strict"

    init() throws { space = try Workspace() }

    private func python(_ expression: String) throws -> String {
        try space.write(
            """
            from PIL import Image, ImageChops
            read = Image.open
            def gap(a, b):
                assert a.size == b.size, (a.size, b.size)
                return max(ImageChops.difference(a.convert("RGBA"), b.convert("RGBA")).tobytes())
            print(\(expression))
            """, to: "check.py")
        return try space.run("/usr/bin/python3 check.py").trimmingCharacters(in: .newlines)
    }

    @Test(arguments: [(90, ""), (180, "--gray"), (270, "--palette bwr"), (90, "--compression smallest"), (270, "")])
    func aTurnedPNGHasTheVerySamePixels(degrees: Int, flags: String) throws {
        try space.run("\(gauge) \(flags) -o a.png; \(gauge) \(flags) --rotate \(degrees) -o b.png; pngcheck b.png")
        #expect(try python("gap(read('a.png').rotate(-\(degrees), expand=True), read('b.png'))") == "0")
    }

    @Test(arguments: [90, 180, 270]) func aPDFAndAnSVGTurnTheSameWay(degrees: Int) throws {
        for file in ["a.png", "a.pdf", "a.svg"] { try space.run("\(gauge) --rotate \(degrees) -o \(file)") }
        func isBand(_ color: [Int]) -> Bool { color[0] - color[1] > 60 }
        let png = try space.bitmap("a.png")
        let band = try #require(png.centroid(where: isBand))
        for bitmap in try [space.poppler("a.pdf"), space.librsvg("a.svg")] {
            let found = try #require(bitmap.centroid(where: isBand))
            #expect(bitmap.width == png.width && bitmap.height == png.height)
            #expect(hypot(found.x - band.x, found.y - band.y) < 2)
        }
    }

    @Test func everyFrameOfAnAnimationIsTurnedAndGrey() throws {
        let call = "tacho gauge --animate 0,90 --fps 3 --size 80x50"
        try space.run("\(call) --gray --rotate 90 -o a.png; \(call) --gray -o 'f/{frame}.png'")
        let last = try #require(space.names(in: "f").last)
        let frame = "(a := read('a.png')).mode, a.seek(a.n_frames - 1)"
        #expect(try python("\(frame), gap(a, read('f/\(last)').rotate(-90, expand=True))") == "L None 0")
    }

    @Test func aGreyPNGIsThePictureOnWhite() throws {
        try space.run("\(gauge) --background white -o a.png; \(gauge) --gray -o b.png")
        #expect(try space.run("pngcheck b.png").contains("8-bit grayscale,"))
        #expect(try python("gap(read('a.png').convert('L'), read('b.png')) <= 2") == "True")
    }

    @Test func textGrowsToBeReadInInksOrElseANoteSaysSo() throws {
        let tiles = (1...6).map { "{label: Tank \($0), value: \($0), style: number}" }.joined(separator: ", ")
        try space.write("{fit: page, columns: 3, subtitle: Today, tiles: [\(tiles), {text: Pump off}]}", to: "a.yaml")
        func isNoted(_ flags: String) throws -> Bool {
            try space.run("tacho render a.yaml --strict \(flags) -o a.png 2>&1").contains(
                "note: some text is under 8 pixels")
        }
        #expect(try !isNoted("--size 400x300 --palette bw"))
        #expect(try isNoted("--size 200x96 --palette bw"))
        #expect(try !isNoted("--size 200x96"))
        // A single instrument's small print grows too.
        try space.write("{label: Boiler, value: 42}", to: "a.yaml")
        #expect(try !isNoted("--size 110 --palette bw"))
    }

    @Test func aGreyPNGKeepsAPalettesGreys() throws {
        try space.run("\(gauge) --palette gray4 -o a.png; \(gauge) --palette gray4 --gray -o b.png")
        #expect(try python("read('b.png').mode, gap(read('a.png'), read('b.png'))") == "L 0")
    }

    @Test(arguments: [("", "--palette bw"), ("--palette white,navy --rotate 90", "--palette white,navy --rotate 90")])
    func aBMPHasThePixelsOfThePNG(flags: String, flagsOfPNG: String) throws {
        try space.run("\(gauge) \(flagsOfPNG) -o a.png; \(gauge) \(flags) -o a.bmp")
        try space.run("\(gauge) \(flags) --format bmp -o - | cmp - a.bmp")
        #expect(try python("read('a.bmp').format, gap(read('a.png'), read('a.bmp'))") == "BMP 0")
    }

    @Test func documentsLogsAndRowsAreWrittenForDevices() throws {
        try space.write("label,value\nA,1\nB,2", to: "rows.csv")
        try space.run(
            """
            tacho render $SAMPLES/screen.yaml --size 480x800 --rotate 270 --strict -o screen.bmp
            tacho render $SAMPLES/week.csv --size 600x800 --rotate 90 --gray -o log.png
            tacho render rows.csv --size 40x30 --rotate 90 -o '{label}.bmp'
            """)
        #expect(try Data(contentsOf: space["screen.bmp"]).count == 62 + 800 * 480 / 8)
        #expect(
            try python("*[(read(f).mode, *read(f).size) for f in ['screen.bmp', 'log.png', 'B.bmp']]")
                == "('1', 800, 480) ('L', 800, 600) ('1', 30, 40)")
    }

    @Test func aNamedFormatWinsOverTheEndingBMP() throws {
        try space.run("\(gauge) --format png -o a.bmp; pngcheck a.bmp")
    }

    @Test(arguments: [
        ("--rotate 45 -o a.png", "expected 90, 180 or 270"), ("--rotate=-90 -o a.png", "expected 90, 180 or 270"),
        ("--palette gray4 -o a.bmp", "holds 2 colours, not 4"),
        ("--palette bwr --gray -o a.png", "a grey PNG cannot hold"),
        ("--animate 0,1 -o a.bmp", "BMP cannot hold an animation"),
        ("--gray --strict -o a.svg", "applies only to PNG"), ("--gray --strict -o a.bmp", "applies only to PNG"),
        ("--size 20000 --rotate 90 -o a.png", "16,384 px a side"), ("--size 20000 -o a.bmp", "16,384 px a side"),
    ])
    func whatADeviceFileCannotHoldIsRefused(flags: String, message: String) throws {
        let result = try space.shell("tacho gauge \(flags)")
        #expect(result.status != 0 && result.errors.contains(message), "\(result.errors)")
        #expect(space.names().isEmpty)
    }
}
