import TachoDocuments
import TestSupport
import Testing

@testable import TachoCLI

@Suite struct CommandTests {
    let space: Workspace
    init() throws { space = try Workspace() }

    /// Waits until the last background job has a file open in the folder.
    static let awaitWriting = "until ls -l /proc/$!/fd | grep -q \"$PWD/\" || ! kill -0 $!; do sleep 0.02; done"

    @Test func negativeNumbersAndBothSpellingsOfAFlagJustWork() throws {
        let svg = try space.run(
            "tacho gauge -5 --min -20 --max=20 --label '-> x' --band -20:0:blue:cold -o - --format svg")
        #expect(svg.contains("-&gt; x: −5, on a scale from −20 to 20, cold."))
        #expect(
            try space.run("printf 'label,value\\na,1\\n' | tacho describe -; echo 'value: 2' | tacho describe -").split(
                separator: "\n"
            ).count == 2)
    }

    @Test(
        arguments: [
            ("gauge 5 --lable x", 64, "did you mean --label?"), ("guage", 64, "did you mean \"gauge\"?"),
            ("gauge 5", 64, "add -o FILE"),
            ("gauge 5 --scale 2 -o a.png", 64, "--pixel-ratio 2"),
            ("gauge 5 --size 12em -o a.png", 64, "--size: \"12em\" is not a size"),
            ("gauge 5 --band 1:2:gren -o a.png", 64, "did you mean \"green\"?"),
            ("gauge 5 --set style.nedleColor=red -o a.png", 64, "\"needleColor\""),
            ("gauge 5 --max -o a.png", 64, "a value is missing"), ("gauge 5 -o a.jpg", 64, ".png, .pdf or .svg"),
            ("render none.yaml -o a.png", 1, "cannot read none.yaml"),
            ("gauge 5 --font Nonesuch --strict -o a.png", 1, "is not installed"),
            ("gauge 5 -o /dev/full --format png", 1, "no space left"),
            ("gauge 5 -o /proc/a.png", 1, "cannot write /proc/a.png"),
            ("gauge 5 --size 300mm --page a4 -o a.pdf", 64, "do not fit the page"),
            ("gauge --animate 0,1 -o a.pdf", 1, "cannot hold an animation"),
            ("knob Hii --set steps=[Off,Lo,Hi] -o a.png", 64, "did you mean \"Hi\"?"),
            ("knob 1 --set steps=Off,Lo,Hi -o a.png", 64, "put it in brackets"),
            (
                "knob --style studio --set steps=[\(Array(repeating: "Cathedral", count: 20).joined(separator: ","))] --strict -o a.png",
                1, "do not all fit"
            ),
            ("knob 1 --style studio --background '#222' --strict -o a.png", 1, "--theme dark"),
            ("gauge 1 --set theme.ink=white --strict -o a.png", 1, "theme.card"),
            ("gauge --animate 0,1 -o '{frame:03}.png'", 64, "write {frame}"),
            ("knob --filmstrip 10001 -o a.png", 1, "limit of 10,000"),
        ] as [(String, Int32, String)])
    func aFailureHasAStatusAndAMessageAndWritesNothing(call: String, status: Int32, message: String) throws {
        let result = try space.shell("tacho " + call)
        #expect(
            result.status == status && result.errors.contains(message) && result.output.isEmpty
                && space.names().isEmpty, "\(result.errors)")
    }

    @Test func framesLeftFromALongerAnimationWarn() throws {
        let call = "tacho gauge --animate 0,100 --size 16 -o '{frame}.png' --fps "
        #expect(
            try [3, 5, 5, 2].map { try space.shell(call + String($0)).errors.contains("0002.png is left") } == [
                false, false, false, true,
            ])
    }

    @Test func scalesThatFaceEachOtherKeepTheirNumbers() throws {
        let text = try space.run(
            "tacho gauge --style face --max 5 --set 'style.scales=[{min: 10, max: 20}, {min: 700, max: 900, side: outside}]' -o a.pdf; pdftotext a.pdf -"
        )
        #expect(["5", "10", "20", "700", "900"].allSatisfy(text.split(whereSeparator: \.isWhitespace).contains))
    }

    @Test(arguments: ["circle", "rectangle"]) func aFaceIsTrimmedAtItsStatedSize(cutLine: String) throws {
        try space.write("style: {name: face, width: 80mm, height: 80mm, cutLine: \(cutLine)}", to: "a.yaml")
        let box = try space.run("tacho render a.yaml --face-only -o a.pdf; pdfinfo -box a.pdf | grep Trim | xargs")
        #expect(box.trimmed == "TrimBox: 0.00 0.00 226.77 226.77")
    }

    @Test func facesInTilesWarnThatTheyAreScaled() throws {
        try space.write("label,max\na,5\nb,10", to: "t.csv")
        let call = "tacho gauge --style face --face-only --data t.csv --page a4 -o "
        #expect(try space.shell(call + "a.pdf").errors.contains("millimetres are not true"))
        #expect(try space.shell(call + "'{row}.pdf'").errors.isEmpty)
    }

    @Test func aFullDiskOrAnInputLeavesTheOldFileWhole() throws {
        try space.write("value: 1", to: "a.png")
        for call in [
            "ulimit -f 4; tacho gauge 5 --size 900 -o a.png", "tacho render a.png --input-format yaml -o ./a.png",
        ] {
            #expect(try space.shell(call).status == 1)
            #expect(try space.run("cat a.png") == "value: 1" && space.names() == ["a.png"])
        }
        #expect(try space.shell("tacho gauge 5 --size 3000 -o - --format png | true").errors.contains("broken pipe"))
    }

    @Test func ctrlCLeavesNothingBehind() throws {
        let result = try space.shell(
            "set -m; tacho gauge 5 --size 60000 -o a.png & \(Self.awaitWriting); kill -INT $!; wait $!"
        )
        #expect(result.status == 130 && space.names().isEmpty)
    }

    @Test func aTerminalGetsProgressButNoBinaryData() throws {
        #expect(
            try space.shell("script -qec 'tacho gauge 5 -o - --format png' /dev/null").output.contains(
                "standard output is a terminal"))
        #expect(
            try space.run("script -qec 'tacho gauge 5 --size 6000 --compression smallest -o a.png' /dev/null").contains(
                "Drawing: "))
        #expect(try !space.run("printf 'label,value\\n\\033[2J,1\\n' | tacho describe -").contains("\u{1B}"))
    }

    @Test func theProcesssLocaleChangesNoByte() throws {
        try space.run(
            "for l in C de_DE.UTF-8 ja_JP.UTF-8; do LC_ALL=$l LANGUAGE=$l tacho gauge 1234.5 --label 直 -o $l.pdf; cmp C.pdf $l.pdf; done"
        )
        #expect(space.names().count == 3)
    }

    @Test func aThousandRowsAreEachInTheReportOnce() throws {
        try space.write(
            "label,value\n" + (0..<1000).map { "Sensor_\(1000 + $0),\($0 % 100)" }.joined(separator: "\n"), to: "t.csv")
        let labels = try space.run(
            "tacho render t.csv -o r.pdf; qpdf --check r.pdf >/dev/null; pdftotext r.pdf - | grep -o 'Sensor_[0-9]*'"
        ).split(separator: "\n")
        #expect(labels.count == 1000 && Set(labels).count == 1000)
    }

    @Test func aBadRowStopsAReportButNotTheOtherFiles() throws {
        try space.write("label,value,note\na,1,\nb,x,\nc,3,", to: "t.csv")
        #expect(try space.shell("tacho render t.csv -o r.pdf").status == 1 && space.names() == ["t.csv"])
        let perRow = try space.shell("tacho render t.csv -o 'out/{label}.png'")
        #expect(
            perRow.status == 1 && perRow.errors.contains("1 of 3 rows failed")
                && space.names(in: "out") == ["a.png", "c.png"])
        #expect(
            try space.run("tacho check t.csv --on-error skip") == "Columns used: label, value\nColumns ignored: note\n")
    }

    @Test func numberedFramesEndOnTheLastValue() throws {
        try space.run(
            "tacho gauge --animate 0,50 --duration 0.5 --fps 8 -o 'f/{frame}.svg'; grep -q 'Gauge: 50, on' f/0003.svg"
        )
        #expect(space.names(in: "f") == ["0000.svg", "0001.svg", "0002.svg", "0003.svg"])
    }

    @Test(arguments: [
        ("head -c 17000000 /dev/zero | tr '\\0' ' ' >a.yaml", "16 MB"),
        ("head -c 9000000 /dev/zero | tr '\\0' '[' >a.yaml", "limit of 64"),
        ("yes '{\"a\":' | head -n 900000 >a.json", "limit of 64"), ("yes '[' | head -n 900000 >a.json", "limit of 64"),
        (
            "(echo 'a0: &a0 [1,1,1,1,1,1,1,1,1]'; for i in $(seq 30); do echo \"a$i: &a$i [*a$((i-1)),*a$((i-1)),*a$((i-1))]\"; done) >a.yaml",
            "1,000,000"
        ),
        ("echo \"label: $(seq -s. 9000)\" >a.yaml", "10,000 characters"),
        ("echo \"ticks: {values: [$(seq -s, 10001)]}\" >a.yaml", "limit of 10,000"),
        ("(echo tiles:; yes -- '- {}' | head -n 100001) >a.yaml", "limit of 100,000"),
        ("echo '{page: 6000x6000mm, tiles: [{}]}' >a.yaml", "14,400 pt"),
    ])
    func limitsAreRefusedWithinAGigabyte(setUp: String, limit: String) throws {
        let result = try space.shell("\(setUp); ulimit -v 1000000; tacho render a.* -o out.pdf")
        #expect(result.status == 1 && result.errors.contains(limit), "\(result.errors)")
    }

    @Test func theAmmeterPrintsTrueToATenthOfAMillimetre() throws {
        try space.run("tacho render $SAMPLES/ammeter.yaml --page a4 --size 80mm --face-only -o a.pdf")
        let page = try space.poppler("a.pdf", dpi: 600)
        let perMillimeter = 600 / 25.4
        func isInk(_ pixel: [Int]) -> Bool { pixel.allSatisfy { $0 < 150 } }
        func extent(_ range: some Sequence<Int>, _ pixel: (Int) -> [Int]) -> [Double] {
            let inked = range.filter { isInk(pixel($0)) }
            return [Double(inked.first ?? 0), Double((inked.last ?? 0) + 1)].map { $0 / perMillimeter }
        }
        // Everything is measured from the cut line, found on the page.
        let across = extent(0..<page.width) { page[$0, 3400] }
        let down = extent(0..<5000) { page[1650, $0] }
        #expect(abs(across[1] - across[0] - 80) < 0.1 && abs(down[1] - down[0] - 66) < 0.1)
        let pivot = CGPoint(x: across[0] + 40, y: down[0] + 54)
        func miss(_ place: CGPoint, reach: Double) throws -> Double {
            let box = CGRect(origin: place, size: .zero).insetBy(dx: -reach, dy: -reach)
            let found = try #require(
                page.centroid(
                    in: Bounds(box).applying(Transform(scaleX: perMillimeter, y: perMillimeter)).rect, where: isInk))
            return CGPoint(x: found.x / perMillimeter, y: found.y / perMillimeter).distance(to: place)
        }
        for (x, y, reach) in [(0.0, 0.0, 3.5), (-16, 4, 1.7), (16, 4, 1.7)] {
            #expect(try miss(CGPoint(x: pivot.x + x, y: pivot.y + y), reach: reach) < 0.1)
        }
        for angle in [-45.0, -37, -21, 1, 25, 45] { #expect(try miss(pivot.ray(angle, 44.45), reach: 0.35) < 0.1) }
        let ruler = (6000..<page.height).lazy.filter { isInk(page[1312, $0]) }.map { y in
            extent(0..<page.width) { page[$0, y] }
        }
        #expect(ruler.contains { abs($0[1] - $0[0] - 100.12) < 0.1 })
    }

    @Test func theSchemaAcceptsTheSamplesAndRefusesAMisspelling() throws {
        try space.write(
            """
            import glob, json, os, jsonschema, yaml
            check = jsonschema.Draft202012Validator(json.load(open("schema.json")))
            check.check_schema(check.schema)
            for name in glob.glob(os.environ["SAMPLES"] + "/*.yaml"): check.validate(yaml.safe_load(open(name).read()))
            print(check.is_valid({"lable": 1}), check.is_valid({"style": {"name": "arc", "needleWidth": 1}}))
            """, to: "check.py")
        #expect(try space.run("tacho schema >schema.json; /usr/bin/python3 check.py") == "False False\n")
    }

    @Test func completionsAndTheManualPageWork() throws {
        let offered = try space.run(
            "source <(tacho completions bash); COMP_WORDS=(tacho gauge --theme d); COMP_CWORD=3; _tacho; echo $COMPREPLY; COMP_WORDS=(tacho knob --filmst); COMP_CWORD=2; _tacho; echo $COMPREPLY"
        )
        #expect(offered == "dark\n--filmstrip\n")
        #expect(
            try space.run(
                "tacho completions zsh | zsh -n; tacho completions fish >t.fish; fish -c 'source t.fish; complete -C \"tacho gauge --style therm\"'"
            ).hasPrefix("thermometer"))
        #expect(try space.run("tacho manpage").contains("\\-\\-pixel\\-ratio"))
    }

    @Test(arguments: ["render", "alarms", "import"])
    func aCommandThatTakesAFileCompletesItsName(command: String) throws {
        let line =
            "touch plant.yaml; tacho completions fish >t.fish; fish -c 'source t.fish; complete -C \"tacho \(command) pla\"'"
        #expect(try space.run(line).hasPrefix("plant.yaml"))
    }

    @Test func fuzzedArgumentsAreReadOrRefused() {
        let values =
            Fuzz.awkwardNumbers.map { String($0) } + [
                "", "-", "--", "=", "{a}", "[", "a.b[1]=2", "style.=", "tiles[9].x=1", "0,1", "1:2:red", "a4", "80mm",
                "arc", "\u{301}", "a.png",
            ]
        let flags = Option.all.filter { $0 != .data }.map(\.spelling)
        for (seed, var fuzz) in Fuzz.inputs(1500) {
            let words =
                [fuzz.pick(["gauge", "knob"])]
                + (0..<fuzz.pick([1, 1, 2, 4])).flatMap { _ in [fuzz.pick(flags), fuzz.pick(values)] }
            do throws(DocumentError) {
                try Arguments(words).job().check()
            } catch {
                // A failure inside Cairo would mean that a bad value got past the checks.
                let errors = error.diagnostics.filter(\.isError)
                #expect(!errors.isEmpty && !errors.contains { $0.message.contains("Cairo") }, "seed \(seed): \(words)")
            }
        }
    }

    @Test func aSwitchInACellIsOneOrZero() throws {
        try space.write(#"[{"label": "A", "value": true}, {"label": "B", "value": false}]"#, to: "a.json")
        #expect(try space.run("tacho describe a.json | cut -d, -f1") == "A: 1\nB: 0\n")
    }

    @Test func anEncodingThatIsSetAsAKeyAppliesToAnOperand() throws {
        try space.run("printf 'label,value\\nКотёл,1\\n' | iconv -t koi8-r >a.csv")
        #expect(try space.run("tacho describe a.csv --set data.encoding=koi8-r").hasPrefix("Котёл: 1"))
    }

    @Test func aFrameRateMayBeAFraction() throws {
        #expect(try Flags.fps.read("30000/1001") == 30_000.0 / 1001)
        for text in ["", "1/0", "0/1", "1/2/3", "/2"] { #expect(throws: TachoError.self) { try Flags.fps.read(text) } }
    }

    @Test(arguments: [
        ("gauge --animate 0,1 -o a.mov", "pipe --format frames -o - into ffmpeg"),
        ("render a.yaml a.yaml -o a.pdf", "only one document"),
        ("gauge --label '{value:time}' --data a.csv -o a.pdf", "unknown format in {value:time}"),
    ])
    func aLikelySlipIsNamed(call: String, words: String) throws {
        #expect(
            try space.shell("echo 'value: 1' >a.yaml; printf 'value\\n1\\n' >a.csv; tacho \(call)").errors.contains(
                words))
    }
}
