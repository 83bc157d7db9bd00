import TestSupport
import Testing

@testable import TachoDocuments

@Suite struct VariableTests {
    private static let hosts: String = """
        host: {query: 'label_values(up{job="$job"}, instance)', regex: "([^:]+):.*", sort: natural, multi: true},
        job: {query: "label_values(job)"}
        """

    private let server: FakePrometheus = FakePrometheus()

    private func job(_ variables: String, tiles: String, given: [String: [String]] = [:]) throws -> Job {
        try server.job("{variables: {\(variables)}, tiles: [\(tiles)]}", variables: given)
    }

    @Test(arguments: [
        ("v: a.b", #"x="$v""#, #"x="a.b""#),
        ("v: {value: a.b, multi: true}", #"x=~"${v}""#, #"x=~"a\\.b""#),
        (
            "v: {value: [a+, b], multi: true}", #"x=~"$v" `$v` "${v:pipe}" ${v:csv}"#,
            #"x=~"(a\\+|b)" `(a\+|b)` "a+|b" a+,b"#
        ),
        ("v: {values: [a, b], value: $__all, multi: true}", #""$v""#, #""(a|b)""#),
        (#"v: {values: [a], value: $__all, multi: true, allValue: '.+\\d'}"#, #""$v""#, #"".+\\d""#),
        ("v: {values: [{value: $__interval, label: auto}]}", "x[$v]", "x[120s]"),
        ("v: $w-1, w: a", #""$v" "$1" "b$" # $v"#, #""a-1" "$1" "b$" # $v"#),
        (
            "v: {query: query_result(two), regex: 'instance=\"(?<value>h(?<text>ost1))'}", #""$v ${v:text}""#,
            #""host1 ost1""#
        ),
    ])
    func valuesGoIntoAQuery(variables: String, query: String, sent: String) throws {
        try job(variables, tiles: "{query: '\(query)'}").check()
        #expect(server.requests.last?.parameters["query"] == sent)
    }

    @Test func variablesDependOnOneAnother() throws {
        let tile = #"{label: $host, query: 'up{instance=~"$host"}'}"#
        #expect(try job(Self.hosts, tiles: tile).readings() == ["web.a: 23"])
        #expect(try job(Self.hosts, tiles: tile, given: ["job": ["db"]]).readings() == ["db9: 23"])
        #expect(try job(Self.hosts, tiles: tile, given: ["job": ["db"], "host": ["All"]]).readings() == ["All: 23"])
        #expect(
            server.queries == [#"up{instance=~"(db9|db10)"}"#, #"up{instance=~"db9"}"#, #"up{instance=~"web\\.a"}"#])
    }

    @Test func aSavedValueThatTheServerLacksGivesWayAndACallersDoesNot() throws {
        let (variables, tile) = ("job: {query: label_values(job), value: old}", "{label: $job, query: up}")
        #expect(try job(variables, tiles: tile).readings() == ["web: 23"])
        let misspelt = try job(variables, tiles: tile, given: ["job": ["wbe"]])
        #expect(try misspelt.readings() == ["wbe: 23"])
        #expect(misspelt.diagnostics().first?.hasSuffix("did you mean \"web\"?") == true)
    }

    @Test func tilesAndSectionsRepeat() throws {
        var job = try job(
            "a: {value: [x, y], multi: true}, b: {values: [1, 2], value: $__all, multi: true}",
            tiles:
                "{label: Top, value: 1}, {heading: On $a, repeat: a}, {label: $a$b, value: 2, repeat: b}, {heading: End}, {label: $a, value: 3}"
        )
        #expect(try job.readings() == ["Top: 1", "x1: 2", "x2: 2", "y1: 2", "y2: 2", "x + y: 3"])
        try job.template.set("data.sections", to: "on y")
        #expect(try job.readings() == ["y1: 2", "y2: 2"])
        try job.template.set("data.sections", to: "Ned")
        #expect(job.diagnostics().first?.contains("no heading matches \"Ned\"") == true)
    }

    @Test func aLogsTilesTakeVariables() throws {
        var job = try job("room: {value: [Hall, Attic], multi: true}", tiles: "{series: $room air, repeat: room}")
        job.tables = [try Table(data: Data("time,Attic air,Hall air\n2031-03-04,1,2\n".utf8), format: .csv)]
        #expect(try job.readings() == ["Hall air: 2", "Attic air: 1"])
    }

    @Test func aValueIsNoPlaceholder() throws {
        let job = try job("v: a", tiles: "{label: $v, query: up}", given: ["v": ["{instance} $v"]])
        #expect(try job.readings() == ["{instance} $v: 23"])
    }

    @Test func fuzzedValuesStayTextInTheirQuotes() throws {
        let signs = [
            "\"", "'", "\\", "`", "\n", "\0", "$v", "}", "#", "é", "\u{301}", ")", "|", ".*", "\\\"", " ", "$__range",
        ]
        for (seed, var fuzz) in Fuzz.inputs(150) {
            let value = (0...seed % 6).map { _ in fuzz.pick(signs) }.joined()
            let isMulti = fuzz.chance(0.5)
            try job("v: {multi: \(isMulti)}", tiles: #"{points: 1, query: '"$v"'}"#, given: ["v": [value]]).check()
            // JSON's strings are PromQL's, but for how they spell a control character.
            let sent = try #require(server.requests.last?.parameters["query"]).replacingOccurrences(
                of: "\\x", with: "\\u00")
            let text = try JSONDecoder().decode(String.self, from: Data(sent.utf8))
            let range = NSRange(location: 0, length: value.utf16.count)
            let matched =
                isMulti ? try NSRegularExpression(pattern: text).firstMatch(in: value, range: range)?.range : nil
            #expect(isMulti ? matched == range : text == value, "seed \(seed)")
        }
    }

    @Test func fuzzedDocumentsEndInAReportOrAnError() throws {
        let document = """
            variables: {\(Self.hosts), gap: {values: [1h, {value: 6h, label: Six}], sort: -number}}
            tiles:
              - {heading: "${job:text}", repeat: job}
              - {label: $host, repeat: host, step: $gap, query: [{query: 'a{b=~"$host"}[$__range]', instant: true}, none]}
              - {type: chart, points: 3, query: {query: two, label: "{instance}"}, overrides: [{regex: 1$, below: true}]}
            """
        let tokens = [
            "$", "${", "\"", "`", "$__all", "null", "[]", "{}", "repeat: gap", "1e308", "(", ")", "$job", "#",
        ]
        for (seed, var fuzz) in Fuzz.inputs(300) {
            guard let job = try? server.job(String(decoding: fuzz.mutate(document, tokens: tokens), as: UTF8.self))
            else { continue }
            do { try job.check() } catch { #expect(error.diagnostics.contains { $0.isError }, "seed \(seed)") }
        }
    }

    @Test(arguments: [
        ("v: $w, w: $v", #""$v""#, [], "it depends on itself: $v needs $w needs $v"),
        ("v: a", "x[$v]", ["5m]) or secret # "], "stands outside quotes"),
        ("v: a", "`$v`", ["`"], "cannot stand between backticks"),
        ("v: a", "$v", ["a", "b"], "$v takes one value, not 2"),
        ("w: a", "up", ["a"], "the document has no variable \"v\""),
        ("v: a", #""$vv""#, [], "warning: there is no variable \"vv\""),
        ("v: a", "${v:json}", [], "unknown format \"json\""),
        ("v: {value: [a, b]}", "up", [], "it takes one value"),
        ("v: {query: up}", "$v", [], "does not ask for values"),
        ("v: {query: query_result(wrong)}", "$v", [], "failed: the server answered 422: too many samples"),
        (
            "v: {values: [\(String(repeating: "a", count: 60))!], regex: '(a+)+$'}", "$v", [],
            "longer than the limit of 3 s"
        ),
    ])
    func aFaultIsNamed(variables: String, query: String, given: [String], message: String) throws {
        let job = try job(variables, tiles: "{query: '\(query)'}", given: given.isEmpty ? [:] : ["v": given])
        #expect(job.diagnostics().first?.contains(message) == true)
    }

    @Test func repeatsAndValuesHaveLimits() throws {
        let list = "{values: [\((1...101).map(String.init).joined(separator: ", "))], value: $__all, multi: true}"
        let nested = try job("a: \(list), b: \(list)", tiles: "{heading: $a, repeat: a}, {query: up, repeat: b}")
        #expect(nested.diagnostics().first?.contains("more than the limit of 10,000") == true)
        let doubling = (1...40).map { "v\($0): $v\($0 - 1)$v\($0 - 1)" }.joined(separator: ", ")
        let long = try job("v0: a, " + doubling, tiles: "{query: '\"$v40\"'}")
        #expect(long.diagnostics().first?.contains("more text than the limit") == true)
        #expect(server.requests.isEmpty)
    }

    @Test func aPlaceholderWithNoTableIsNotDropped() throws {
        #expect(
            try job("a: x", tiles: #"{label: "Set {A} $a", value: 3}"#).diagnostics().first?.contains(
                "{a} needs a table") == true)
        #expect(try job("a: x", tiles: #"{label: "Set {{A}} $a", value: 3}"#).readings() == ["Set {A} x: 3"])
    }

    @Test func savedValuesThatTheServerLacksShareOneNote() throws {
        let found = try job(
            #"job: {query: "label_values(job)", multi: true, value: [a, web, b]}"#, tiles: "{query: $job}"
        ).diagnostics()
        #expect(found.count == 1 && found[0].contains(#"the server has no value "a", "b", so they are passed over"#))
    }

    @Test func aChosenValueThatDoesNotExistIsAWarning() throws {
        let found = try job(Self.hosts, tiles: #"{query: '"$job"'}"#, given: ["job": ["web,db"]]).diagnostics()
        #expect(
            found.count == 1 && found[0].contains(#"warning: variables.job: "web,db" is none"#)
                && found[0].contains("repeat"))
    }
}
