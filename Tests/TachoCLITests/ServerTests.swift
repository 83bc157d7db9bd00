import TestSupport
import Testing

/// The command against a server on loopback, which misbehaves in the way that each query names.
@Suite struct ServerTests {
    private let space: Workspace

    init() throws { space = try Workspace() }

    /// Runs `line` beside a document with a tile for each of `queries`.
    private func run(_ line: String, queries: [String]) throws -> Workspace.Result {
        let tiles = queries.enumerated().map { "  - {label: Tile \($0 + 1), query: \($1)}\n" }
        try space.write("tiles:\n  - alarms\n" + tiles.joined(), to: "report.yaml")
        try space.write("unset TACHO_PROMETHEUS; touch requests.jsonl; " + line, to: "line.sh")
        return try space.shell("python3 '\(Workspace.project.path)/Tests/Fixtures/Servers/mock.py' '. line.sh'")
    }

    private func requests() throws -> [String] {
        try space.run("cat requests.jsonl").split(separator: "\n").map(String.init)
    }

    @Test(arguments: [
        ("silent", "there was no whole reply within the limit of 1 s"),
        ("trickling", "there was no whole reply within the limit of 1 s"),
        ("cut_off", "the reply was cut off"),
        ("half_json", "the reply was cut off"),
        ("endless", "the reply is larger than the limit of 64 MB"),
        ("moved", "the server answered 307: a redirect, which is not followed"),
        ("login_page", "the reply is a web page"),
        ("wrong", "the server answered 400: 1:6: parse error"),
        ("overloaded", "the server answered 503: try later"),
    ])
    func aFailedQueryIsNamedAndLeavesTheOldFile(query: String, cause: String) throws {
        let limit = cause.hasSuffix("1 s") ? 1 : 60
        let result = try run(
            "echo old >a.pdf; tacho render report.yaml --prometheus http://$SERVER --query-timeout \(limit) -o a.pdf",
            queries: [query])
        #expect(result.status == 1)
        #expect(
            result.errors.hasPrefix(
                "report.yaml:3: tiles[1].query: the query of \"Tile 1\", \(query), failed: \(cause)"))
        #expect(try space.run("cat a.pdf") == "old\n")
        #expect(try requests().count == (query == "overloaded" ? 4 : 1))
    }

    @Test func aBusyServerIsAskedAgain() throws {
        let result = try run("tacho describe report.yaml --prometheus http://$SERVER --strict", queries: ["busy"])
        #expect(result.status == 0 && result.output.contains("Tile 1: 42"))
        #expect(try requests().count == 3)
    }

    @Test func blankDrawsTheRestAndMarksTheTile() throws {
        let call = "tacho render report.yaml --prometheus http://$SERVER --on-error blank"
        let result = try run(
            "\(call) -o a.pdf && ! \(call) --strict -o b.pdf && pdftotext a.pdf -", queries: ["up", "wrong"])
        #expect(result.status == 0 && result.errors.hasPrefix("report.yaml:4: warning: "))
        #expect(result.output.contains("42") && result.output.contains("Tile 2 (query failed)"))
        #expect(!result.output.contains("All is well") && !space.names().contains("b.pdf"))
    }

    @Test func credentialsComeFromTheAddressAFlagOrAFile() throws {
        try space.write("Authorization: Bearer from-file\r\n\nX-Scope-OrgID: team-a\n", to: "headers")
        let result = try run(
            """
            set -e; tacho check report.yaml --prometheus http://ann:p%40ss@$SERVER/under/
            TACHO_PROMETHEUS=http://$SERVER tacho check report.yaml --http-header 'Authorization: Bearer from-flag'
            tacho check report.yaml --prometheus http://$SERVER --http-header @headers
            """, queries: ["up", "up"])
        #expect(result.status == 0)
        #expect(
            try requests() == [
                #"["POST", "/under/api/v1/query_range", "up", "Basic YW5uOnBAc3M=", null]"#,
                #"["POST", "/api/v1/query_range", "up", "Bearer from-flag", null]"#,
                #"["POST", "/api/v1/query_range", "up", "Bearer from-file", "team-a"]"#,
            ])
    }

    @Test(arguments: [
        "--prometheus http://ann:hunter2@$SERVER", "--prometheus ann:hunter2@$SERVER",
        "--prometheus http://ann:12/hunter2@$SERVER", "--prometheus http://$SERVER?token=hunter2",
        "--prometheus http://$SERVER --http-header 'Authorization: Bearer hunter2'",
        "--prometheus http://$SERVER --http-header Authorization: hunter2",
        "--prometheus http://$SERVER --http-header 'Bearer hunter2'",
        "--prometheus http://$SERVER --http-header $'A: hunter2\\r\\nB: c'",
    ])
    func credentialsAreNeverPrintedOrWritten(flags: String) throws {
        let result = try run(
            "tacho render report.yaml \(flags) --on-error blank -o a.svg; cat a.svg", queries: ["private"])
        #expect(result.errors.contains("hint: "))
        for secret in ["hunter2", "YW5uOmh1bnRlcjI"] { #expect(!(result.output + result.errors).contains(secret)) }
    }

    @Test func withoutAServerNothingIsAsked() throws {
        let result = try run("tacho render report.yaml -o a.pdf", queries: ["up"])
        #expect(
            result.status == 1 && result.errors.hasSuffix("hint: name one with --prometheus http://localhost:9090\n"))
        #expect(try run("TACHO_PROMETHEUS=nonsense tacho gauge 5 -o a.svg", queries: []).status == 0)
        #expect(try requests() == [])
    }

    @Test func aSplitWritesAReportForEachValueAndAsksWhatTheyShareOnce() throws {
        try space.write(
            """
            title: Site $site
            variables: {site: {values: [north, ../south]}}
            tiles: [{heading: Power}, {query: 'power{site="$site"}'}, {query: up}, {heading: Rest}, {query: wrong}]
            """, to: "sites.yaml")
        let call = "tacho render sites.yaml --prometheus http://$SERVER --sections 'pow*' --split site"
        #expect(try run("\(call) -o 'out/{group}.pdf'", queries: []).status == 0)
        #expect(space.names(in: "out") == ["_._south.pdf", "north.pdf"])
        #expect(try space.run("pdftotext out/north.pdf -").hasPrefix("Site north\n"))
        #expect(try requests().count == 3)
        #expect(try run("\(call) --var site=east -o 'one/{group}.pdf'", queries: []).status == 0)
        #expect(space.names(in: "one") == ["east.pdf"])
        #expect(try run("\(call) -o all.pdf", queries: []).status == 64)
        let check = try run("tacho check sites.yaml --prometheus http://$SERVER --split site", queries: [])
        #expect(check.errors.contains("2 of 2 groups failed"))
    }

    @Test func theSchemaAcceptsTheSample() throws {
        try space.run(
            """
            tacho schema | /usr/bin/python3 -c 'import json, sys, jsonschema, yaml
            jsonschema.validate(yaml.safe_load(open(sys.argv[1])), json.load(sys.stdin))' "$SAMPLES/Prometheus/host.yaml"
            """)
    }

    @Test func theEnvironmentsServerServesSeriesToo() throws {
        try space.write(#"{"columns": 2, "tiles": [{"query": "wrong"}]}"#, to: "report.json")
        let result = try run("TACHO_PROMETHEUS=http://$SERVER tacho series report.json", queries: [])
        #expect(result.status == 1 && result.errors.contains("the server answered 400"))
    }
}
