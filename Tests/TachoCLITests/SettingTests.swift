import TachoDocuments
import TestSupport
import Testing

@testable import TachoCLI

@Suite struct SettingTests {
    @Test func noSourceBelowTheCommandHoldsAFlag() throws {
        let root = Workspace.project.appendingPathComponent("Sources")
        let paths = try FileManager.default.subpathsOfDirectory(atPath: root.path).filter { path in
            path.hasSuffix(".swift") && !path.hasPrefix("TachoCLI/")
        }
        #expect(paths.count > 100)
        let names = Set(Option.every.map(\.name))
        for path in paths {
            let text = try String(contentsOf: root.appendingPathComponent(path), encoding: .utf8)
            let words = text.components(separatedBy: "--").dropFirst().map { $0.prefix { $0.isLetter || $0 == "-" } }
            #expect(words.filter { names.contains(String($0)) } == [], "\(path)")
        }
    }

    @Test func everySettingHasAFlag() { #expect(Setting.allCases.filter { $0.option == nil } == []) }

    @Test(arguments: [
        (Setting.Use(.skipRows), "data.skipRows", "--skip-rows"),
        (Setting.Use(.decimal, "point"), "data.decimal: point", "--decimal point"),
        (Setting.Use(.map, entry: "value", "COLUMN"), "data.map.value: COLUMN", "--map value=COLUMN"),
        (Setting.Use(.groups, entry: "Other", "*"), "data.groups.Other: *", "--group 'Other=*'"),
        (Setting.Use(.output, "FILE"), "Job.output: FILE", "-o FILE"),
        (Setting.Use(.styleSource, "dial"), "the source of the style: dial", "tacho styles dial --source"),
    ])
    func aSettingIsAKeyInSwiftAndAFlagInTheCommand(use: Setting.Use, key: String, flag: String) {
        #expect(use.description == key && use.asFlag == flag)
    }

    @Test func theCommandSpellsPlacesAndHintsAsFlags() throws {
        let space = try Workspace()
        try space.write("time,a\n2031-03-04,1\n2031-03-05,2\n", to: "log.csv")
        #expect(try space.shell("tacho series log.csv --to soon").errors.hasPrefix("tacho: --to: \"soon\" is not"))
        #expect(try space.shell("tacho series log.csv --sheet 2").errors.hasSuffix("hint: leave out --sheet\n"))
        #expect(try space.shell("tacho --version").output == "1.2.0\n")
    }

    @Test func setTakesAKeyOfDataByItsNameAndAnExactValueAfterAColon() throws {
        let space = try Workspace()
        try space.write("time,a,b,c\n2031-03-04,1,5,7\n2031-03-05,2,6,8\n", to: "log.csv")
        func said(_ flags: String) throws -> String { try space.run("tacho describe log.csv " + flags) }
        #expect(try said("--set to=2031-03-04") == said("--to 2031-03-04"))
        #expect(try said("--set to=2031-03-04") != said(""))
        #expect(try said(#"--set 'data.series:=["a", "c"]'"#) == said("--series a --series c"))
        #expect(try said(#"--set 'series:="a"' --set 'label:="null"'"#).hasPrefix("null: 2"))
    }

    @Test(arguments: ["tiles[2].bands[0].color", "", "a..b", "a.0", "a[x]", "a[01]", " a [1]", "[3]", "é[1][2]"])
    func aKeyComesBackAsItWasGiven(key: String) {
        #expect(TachoError(key: key, "wrong").key == key)
        #expect(TachoWarning(key: key, "odd").under("tiles[1]").key == "tiles[1]." + key)
    }
}
