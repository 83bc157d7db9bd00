import TestSupport
import Testing

@testable import TachoDocuments

@Suite struct PlanTests {
    private func template(_ yaml: String) throws -> Template {
        try Template(Input(data: Data(yaml.utf8), name: "a.yaml", format: .yaml))
    }

    private func table(_ text: String, format: InputFormat = .csv) throws -> Table {
        Table(try Input(data: Data(text.utf8), name: "rows", format: format))
    }

    @Test(arguments: [
        ("a {b} c", true, "a <b> c"), ("{{a}} {b}", true, "{a} <b>"), ("{{{a}}}", true, "{<a>}"),
        ("{a", true, "{a"), ("{} }", true, "{} }"), ("{a{b}", true, "{a<b>"), ("{{a}}", false, "{<a>}"),
        ("é{ü}\u{301}", true, "é<ü>\u{301}"),
    ])
    func bracesAreCutAtTheirNames(text: String, readsEscapes: Bool, filled: String) {
        #expect(Placeholders(text, readsEscapes: readsEscapes).filled { "<\($0)>" } == filled)
        #expect(Placeholders(Placeholders.escaped(text)).pieces == [.literal(text)])
    }

    @Test func aConstantIsTypedOnceUnlessItDependsOnItsInstrument() throws {
        let yaml = "{value: '{x}', max: 120, target: 80%, min: 2 h, theme: dark, label: A, caption: '{{}}'}"
        let keys = try #require(Plan(try template(yaml), data: Plan.DataShape()).instrument).keys
        #expect(keys.steps.filter { $0.setConstant != nil }.map(\.name) == ["theme", "label", "max"])
        #expect(keys.steps.filter { $0.constant == nil }.map(\.name) == ["caption", "value"])
    }

    @Test func tilesShareWhatTheyInherit() throws {
        let yaml = "{defaults: {style: arc, max: 9}, tiles: [{value: 1}, {value: 2, max: 5}]}"
        let keys = Plan(try template(yaml), data: nil).tiles.compactMap(\.instrument).map(\.keys)
        #expect(keys.count == 2 && keys[0]["style"] != nil && keys[0]["style"] === keys[1]["style"])
        #expect(keys[0]["max"]?.constant?.text == "9" && keys[1]["max"]?.constant?.text == "5")
    }

    @Test func tilesThatRepeatAStyleShareIt() throws {
        let style = "{size: 100, parts: [{text: A}]}"
        let yaml = "tiles: [{style: \(style)}, {style: \(style)}, {style: \(style.replacing("A", with: "B"))}]"
        let styles = try #require(template(yaml).document().dashboard).tiles.compactMap { $0.resolved?.checkedStyle }
        #expect(styles.count == 3 && styles[0] === styles[1] && styles[0] != styles[2])
    }

    @Test func aShareIsTakenOfEachRowsOwnRange() throws {
        let rows = try table("value,max\n1,50\n2,200\n")
        let tiles = try template("{unit: bar, target: 80%}").document(with: rows).dashboard?.tiles
        #expect(tiles?.map(\.gauge?.target) == [40, 160])
    }

    @Test func anEmptyCellLetsTheDefaultsShowThrough() throws {
        let yaml = "{defaults: {max: 9}, tiles: [{value: '{v}', max: '{top}'}]}"
        let report = try template(yaml).document(with: table("v,top\n1,5\n2,\n")).report
        #expect(report?.dashboards.map { $0.tiles[0].gauge?.maximumValue } == [5, 9])
    }

    @Test func aCellMayDecideTheTilesAndIsNotReadForPlaceholders() throws {
        let rows = try table(
            #"[{"list": [{"value": 1, "label": "{x}"}], "x": 5}, {"list": [{"type": "knob"}, "alarms"], "x": 6}]"#,
            format: .json)
        let dashboards = try #require(template("tiles: '{list}'").document(with: rows).report?.dashboards)
        #expect(dashboards.map(\.tiles.count) == [1, 2])
        #expect(dashboards[0].tiles[0].gauge?.label == "{x}" && dashboards[1].tiles[0].gauge?.isKnob == true)
    }

    @Test func aFaultKeepsItsTilesNumberWhenAnEarlierTileIsLeftOut() throws {
        let yaml = "tiles: [{heading: '{h}'}, {value: '{v}', decimals: x}]"
        let error = #expect(throws: DocumentError.self) { try template(yaml).document(with: table("h,v\n,1\n")) }
        #expect(error?.diagnostics.map(\.key) == ["tiles[1].decimals"])
    }

    @Test func aMedianThatACellAsksForIsOfEveryReading() throws {
        let rows = (0..<9001).map { "\(1_900_000_000 + $0),\($0 * $0),median\n" }.joined()
        let log = Log([try table("time,a,how\n" + rows)])
        #expect(try template("reduce: '{how}'").document(with: log).dashboard?.tiles[0].gauge?.value == 4500 * 4500)
    }

    @Test func aRowThatCouldBeUnitsStaysARowIfItHasALabelOrNamesAStep() throws {
        let knobs = try template("{type: knob, steps: [N, 1, 2]}").document(with: table("value\nN\n1\n2\n"))
        #expect(knobs.dashboard?.tiles.map(\.gauge?.value) == [0, 0.5, 1])
        var labelled = try table("label,value\nA,m\nB,3\n")
        labelled.badRows = .blank
        let tiles = try Template().document(with: labelled).dashboard?.tiles
        #expect(tiles?.map(\.gauge?.label) == ["A", "B"] && tiles?[1].gauge?.unit == nil)
        let units = try Template().document(with: table("label,value\n,m\nB,3\n"))
        #expect(units.dashboard?.tiles.map(\.gauge?.unit) == ["m"] && units.notes.map(\.place?.line) == [2])
    }

    @Test func eachRowKeepsItsOwnSpellingOfALetter() throws {
        let (ohm, omega) = ("\u{2126}", "\u{3A9}")
        let rows = try table("value,max,unit\n1,9,\(ohm)\n1,9,\(omega)\n")
        let spoken = try Template().document(with: rows).descriptions.map { $0.unicodeScalars.filter { !$0.isASCII } }
        #expect(spoken.map { $0.map(\.value) } == [[0x2126, 0x2126], [0x3A9, 0x3A9]])
    }

    @Test func aMissingSeriesShowsNoDataWhateverHistoryItsTileHas() throws {
        let yaml = "tiles: [{series: a}, {series: b, history: [1, 2]}]"
        let log = Log([try table("time,a\n2031-03-04,5\n2031-03-05,6\n")])
        #expect(try template(yaml).document(with: log).dashboard?.tiles.map(\.gauge?.value) == [6, nil])
    }
}
