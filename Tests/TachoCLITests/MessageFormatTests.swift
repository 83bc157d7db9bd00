import Foundation
import TestSupport
import Testing

@Suite struct MessageFormatTests {
    private struct Line: Decodable {
        struct Place: Decodable, Equatable {
            var source: String
            var line: Int?
            var column: String?
        }

        let level, message: String
        let place, row: Place?
        let key, hint: String?
        let flags: [[String: String]]
    }

    private let space: Workspace

    init() throws { space = try Workspace() }

    private func lines(_ command: String, status: Int32) throws -> [Line] {
        let result = try space.shell(command)
        #expect(result.status == status)
        return try result.errors.split(separator: "\n").map { try JSONDecoder().decode(Line.self, from: Data($0.utf8)) }
    }

    @Test func anErrorIsOneLineWithEveryField() throws {
        try space.write("value: 1\nbands: [{from: 1, color: gren}]\n", to: "a.yaml")
        let expected = #"""
            {"flags":[],"hint":"did you mean \"green\"?","key":"bands[0].color","level":"error",\#
            "message":"unknown colour \"gren\"","place":{"column":null,"line":2,"source":"a.yaml"},"row":null}
            """#
        #expect(try space.shell("tacho check a.yaml --messages json").errors == expected + "\n")
    }

    @Test func aCellHasItsLineAndColumnAndAHintListsItsFlags() throws {
        try space.write("label,value\nA,\"381,000\"\n", to: "rows.csv")
        let line = try #require(lines("tacho check rows.csv --messages=json", status: 1).first)
        #expect(line.place == Line.Place(source: "rows.csv", line: 2, column: "value"))
        #expect(line.flags.contains(["text": "--decimal point", "key": "data.decimal"]))
        #expect(line.hint?.contains("--decimal point") == true)
    }

    @Test func aWarningKeepsItsLevelUnlessTheRunIsStrictOrQuiet() throws {
        let call = "tacho gauge 5 --max 10 --target 50 -o a.png --messages json"
        #expect(try lines(call, status: 0).map(\.level) == ["warning"])
        #expect(try lines(call + " --strict", status: 1).map(\.level) == ["error"])
        #expect(try lines(call + " --quiet", status: 0).isEmpty)
    }

    @Test(arguments: ["gauge --nothing --messages json", "gauge --messages JSON --nothing", "render --messages=json"])
    func aWrongCallIsJSONWhereverTheFlagStands(words: String) throws {
        let found = try lines("tacho " + words, status: 64)
        #expect(found.map(\.level) == ["error"] && found.first?.place == nil)
    }

    @Test(arguments: [
        "gauge --messages xml", "gauge --messages json --messages text --nothing", "gauge -- --messages json",
    ])
    func otherwiseItIsText(words: String) throws {
        let result = try space.shell("tacho " + words)
        #expect(result.status == 64 && result.errors.hasPrefix("tacho: "))
    }

    @Test func aLineBreakInANameStaysInsideItsLine() throws {
        let found = try lines("tacho check 'a\n\"b\".yaml' --messages json", status: 1)
        #expect(found.count == 1)
    }
}
