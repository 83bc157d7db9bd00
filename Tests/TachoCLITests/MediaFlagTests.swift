import TestSupport
import Testing

@Suite struct MediaFlagTests {
    let space: Workspace
    init() throws { space = try Workspace() }

    private func colors(of name: String) throws -> Set<String> {
        let listing = try space.run(
            "/usr/bin/python3 -c 'from PIL import Image; print(*(\"%02x%02x%02x\" % c for _, c in Image.open(\"\(name)\").convert(\"RGB\").getcolors()))'"
        )
        return Set(listing.split(whereSeparator: \.isWhitespace).map(String.init))
    }

    @Test(arguments: [
        ("bw", ["000000", "ffffff"]), ("spectra6", ["000000", "ffffff", "ffff00", "ff0000", "0000ff", "00ff00"]),
        ("'white,rgb(0,0,128)'", ["ffffff", "000080"]),
    ])
    func theScreenHasNoColourButItsPalettes(palette: String, inks: [String]) throws {
        try space.run("tacho render $SAMPLES/screen.yaml --size 800x480 --palette \(palette) --strict -o a.png")
        let found = try colors(of: "a.png")
        #expect(found.count >= 2 && found.isSubset(of: inks))
        #expect(try space.run("pngcheck a.png").contains("800x480"))
    }

    @Test func aReplayIsAStreamOfPNGsOrNumberedFiles() throws {
        try space.write("time,a\n2031-03-04 05:00:00,0\n2031-03-04 05:00:02,10", to: "t.csv")
        let call = "tacho render t.csv --series a --replay --fps 2 --size 40"
        try space.run("\(call) --format frames -o - >stream; \(call) -o 'f/{frame}.png'; cat f/*.png | cmp - stream")
        #expect(space.names(in: "f").count == 4)
    }

    @Test func aFilmstripCanBeAFileForEachFrame() throws {
        try space.run(
            "tacho knob --filmstrip 3 -o 'f/{frame}.png'; tacho knob 0.5 -o half.png; cmp half.png f/0001.png")
        #expect(space.names(in: "f") == ["0000.png", "0001.png", "0002.png"])
    }

    @Test func aPDFsDateFollowsTheFlagOrTheEnvironmentAndIsOtherwiseAbsent() throws {
        func date(_ call: String) throws -> String {
            try space.run(
                "unset SOURCE_DATE_EPOCH; \(call) -o a.pdf; pdfinfo -isodates a.pdf | sed -n 's/^CreationDate: *//p' | cut -c1-10"
            )
        }
        #expect(try date("tacho gauge 1") == "")
        #expect(try date("SOURCE_DATE_EPOCH=86400 tacho gauge 1") == "1970-01-02\n")
        #expect(try date("SOURCE_DATE_EPOCH=86400 tacho gauge 1 --date 2031-03-04") == "2031-03-04\n")
    }

    @Test func seriesAreListedAsJSONWithNullForWhatIsMissing() throws {
        try space.write("time,a [V],b\n2031-03-04 05:00,1,N/A\n2031-03-04 06:00,3,", to: "t.csv")
        let listed = try space.run(
            "TZ=Asia/Tokyo tacho series t.csv --json | /usr/bin/python3 -c 'import json, sys; [print(*(s[k] for k in \"name unit count last min max mean from to\".split())) for s in json.load(sys.stdin)]'"
        )
        #expect(
            listed == "a V 2 3 1 3 2 2031-03-04T05:00:00 2031-03-04T06:00:00\nb None 0 None None None None None None\n")
    }
}
