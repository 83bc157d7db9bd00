import TachoDocuments
import TestSupport
import Testing

@testable import TachoCLI

@Suite struct OrdinaryInputTests {
    let space: Workspace
    init() throws { space = try Workspace() }

    @Test(arguments: [
        ("gauge 5 -j1 --dpi 1,5 --pixel-ratio 1,5 --size 20", "gauge 5 --jobs 1 --dpi 1.5 --pixel-ratio 1.5 --size 20"),
        ("knob --set steps=[Off,Lo,Hi] --animate Off,Hi --fps 3", "knob --set steps=[Off,Lo,Hi] --animate 0,1 --fps 3"),
        ("gauge --animate '0,5;9,5' --fps 3 --size 30", "gauge --animate 0.5,9.5 --fps 3 --size 30"),
        ("render board.yaml --set theme.page=white --size 99", "render white.yaml --size 99"),
        ("render paper.yaml --dpi 20", "gauge 5 --page a4 --dpi 20"),
        (
            "gauge 5 --band '1:9:rgb(300,0,0)' --background 'hsl(0.5turn 100% 50%)'",
            "gauge 5 --band 1:9:red --background cyan"
        ),
    ])
    func twoSpellingsDrawTheSame(call: String, plain: String) throws {
        try space.write("tiles: [{value: 5}]", to: "board.yaml")
        try space.write("{theme: {page: white}, tiles: [{value: 5}]}", to: "white.yaml")
        try space.write("{value: 5, page: a4}", to: "paper.yaml")
        try space.run("tacho \(call) -o a.png; tacho \(plain) -o b.png; cmp a.png b.png")
    }

    @Test func aPageThatIsSetFromSwiftIsDrawn() throws {
        var template = Template()
        try template.set("page", to: "a4")
        #expect(try template.document().drawable.size.width == Length.millimeters(210).points)
    }

    @Test(arguments: [
        "label:\u{A0}a\u{A0}b\nvalue:\u{A0}5", "{label:\u{A0}a\u{A0}b,\u{A0}value:\u{A0}5}",
        "```yaml\nlabel: a\u{A0}b\nvalue: 5\n```",
        "ｌａｂｅｌ: a\u{A0}b\nvalue: ５\nstyle: ｄｉａｌ",
    ])
    func pastedDocumentsAreRead(text: String) throws {
        try space.write(text, to: "a.yaml")
        #expect(try space.run("tacho describe a.yaml") == "a\u{A0}b: 5, on a scale from 0 to 100.\n")
    }

    @Test func importWritesADocumentThatFitsTheSchemaUnlessItIsStrictAndWarns() throws {
        let check =
            "import json, jsonschema, yaml; jsonschema.validate(yaml.safe_load(open('a.yaml')), json.load(open('s')))"
        try space.run(
            "tacho import $SAMPLES/Prometheus/shop.json --strict -o a.yaml; tacho schema >s; /usr/bin/python3 -c \"\(check)\""
        )
        try space.write(#"{"panels": [{"type": "text"}, {"type": "geomap"}]}"#, to: "b.json")
        #expect(
            try space.shell("tacho import b.json --strict -o b.yaml").status == 1 && !space.names().contains("b.yaml"))
        #expect(try space.shell("tacho import b.json -o b.pdf").status == 64)
        #expect(try space.shell("tacho import - <b.json").output.contains("Not drawn"))
    }

    @Test func anEmptyGrafanaDashboardIsRefusedInOneLine() throws {
        try space.write("{\"panels\": [], \"schemaVersion\": 39, \"version\": 7, \"uid\": \"x\"}", to: "a.json")
        let errors = try space.shell("tacho check a.json").errors
        #expect(errors.contains("no panel") && errors.split(separator: "\n").count == 1)
    }

    @Test(arguments: [
        ("{theme: {background: none}}", true), ("{style: {name: dial, startAngle: 90°}}", true),
        ("{decimals: 99}", false), ("{decimals: '2'}", true), ("{max: '1,5'}", true), ("{max: twelve}", false),
        ("{theme: Dark}", true), ("{bands: [{from: 80% of range, color: RED}]}", true),
        ("{bands: [{color: '#12345'}]}", false),
        ("{columns: 65, tiles: [{}]}", false), ("{tiles: [{span: 0}]}", false), ("{page: a4, title: T}", true),
        ("{history: [1, null, 3]}", true), ("{showReadout: 'no'}", true), ("{needles: 1|2}", true),
        ("{numberFormat: roman}", false),
        ("{style: {extends: dial, parts: [{shape: {circle: 4, before: needle}}]}}", true),
    ])
    func theSchemaAgreesWithTheReader(document: String, isValid: Bool) throws {
        try space.write(document, to: "a.yaml")
        try space.write(Template.jsonSchema, to: "schema.json")
        let verdict = try space.run(
            "/usr/bin/python3 -c 'import json, jsonschema, yaml; print(jsonschema.Draft202012Validator(json.load(open(\"schema.json\"))).is_valid(yaml.safe_load(open(\"a.yaml\"))))'"
        )
        #expect(verdict == (isValid ? "True\n" : "False\n"))
        #expect(try (space.shell("tacho check a.yaml").status == 0) == isValid)
    }

    @Test(arguments: [("--style = cl", "classic"), ("--theme =", "light"), ("--style=cl", "--style=classic")])
    func bashCompletesAfterAnEqualsSign(words: String, first: String) throws {
        let offered = try space.run(
            "source <(tacho completions bash); COMP_WORDS=(tacho gauge \(words)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tacho; echo $COMPREPLY"
        )
        #expect(offered == first + "\n")
    }

    @Test func everyFlagHasItsMeaningInHelp() { #expect(Option.every.filter(\.summary.isEmpty).map(\.name) == []) }
}
