import TestSupport
import Testing

@testable import TachoDocuments

/// What the importer writes for a dashboard. ``GrafanaReportTests`` has what is then drawn.
@Suite struct GrafanaImportTests {
    private func imported(_ json: String) throws -> DashboardImport {
        try DashboardImport(Input(data: Data(json.utf8), format: .json))
    }

    private func node(_ yaml: String) throws -> Node {
        try YAMLParser.parse(Array(yaml.utf8), at: Place(source: "test")).root
    }

    private func tiles(_ panels: String, variables: String = "") throws -> (tiles: [Node], warnings: [String]) {
        let result = try imported(#"{"panels": [\#(panels)], "templating": {"list": [\#(variables)]}}"#)
        return (try node(result.text)["tiles"]?.items ?? [], result.warnings.map(\.message))
    }

    private func panel(_ type: String, _ keys: String = "", defaults: String = "", overrides: String = "") -> String {
        #"""
        {"type": "\#(type)", "title": "T", "targets": [{"refId": "A", "expr": "up"}],
         "fieldConfig": {"defaults": {\#(defaults)}, "overrides": [\#(overrides)]}, \#(keys)}
        """#
    }

    private func expect(_ found: Node?, is yaml: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        let written = found.map(YAMLWriter.text) ?? "nothing"
        #expect((found ?? DocumentWriter.null).isSame(as: try node(yaml)), "\(written)", sourceLocation: sourceLocation)
    }

    private func steps(_ steps: (String, Double)..., mode: String = "absolute") -> String {
        let listed = steps.map { #"{"color": "\#($0)", "value": \#($1)}"# }.joined(separator: ",")
        return #""thresholds": {"mode": "\#(mode)", "steps": [\#(listed)]}"#
    }

    @Test(arguments: [
        ("bytes", "{unit: B, unitPrefix: binary}"), ("decbytes", "{unit: B, unitPrefix: si}"),
        ("mbytes", "{unit: MiB, unitPrefix: binary}"), ("kwatth", "{unit: kWh, unitPrefix: si}"),
        ("Bps", "{unit: B/s, unitPrefix: si}"), ("short", "{}"), ("percentunit", "{numberFormat: percent}"),
        ("m", "{unit: min, numberFormat: duration}"), ("suffix: {pods}", "{unit: '{{pods}}'}"),
        ("currencyCHF", "{unit: CHF}"), ("widgets", "{unit: widgets}"),
        ("bool_on_off", "{mappings: [{value: 0, text: 'Off'}, {value: 1, text: 'On'}]}"),
    ])
    func units(name: String, keys: String) throws {
        let tile = try tiles(panel("stat", defaults: #""unit": "\#(name)""#)).tiles[0]
        try expect(tile.keeping(["unit", "unitprefix", "numberformat", "mappings"].contains), is: keys)
    }

    @Test func thresholdsCountOnlyWhereTheyShow() throws {
        let usual = steps(("green", 0), ("red", 80))
        let hidden = [
            panel("timeseries", defaults: usual), panel("table", defaults: usual),
            panel("stat", #""options": {"colorMode": "none"}"#, defaults: usual),
            panel("stat", defaults: usual + #", "color": {"mode": "fixed"}"#),
        ]
        for one in hidden { #expect(try tiles(one).tiles[0]["bands"] == nil, "\(one)") }
        for type in ["stat", "gauge", "bargauge"] {
            try expect(
                tiles(panel(type, defaults: usual)).tiles[0]["bands"],
                is: "[{to: 80, color: good}, {from: 80, color: critical}]")
        }
        let lined = panel("timeseries", defaults: usual + #", "custom": {"thresholdsStyle": {"mode": "line"}}"#)
        try expect(tiles(lined).tiles[0]["bands"], is: "[{from: 80, color: critical}]")
    }

    @Test func onlyRedAndOrangeAboveGreenAreAlarms() throws {
        func colors(_ steps: String) throws -> [String] {
            try tiles(panel("stat", defaults: steps)).tiles[0]["bands"]?.items?.compactMap { $0["color"]?.text } ?? []
        }
        let rising = steps(("#299c46", 99), ("#EAB839", 1), ("rgba(237, 129, 40, 0.89)", 2), ("dark-red", 3))
        #expect(try colors(rising).map { $0.first == "#" ? "#" : $0 } == ["good", "#", "warning", "critical"])
        #expect(try colors(steps(("blue", 0), ("red", 1))).allSatisfy { $0.first == "#" })
    }

    @Test func thresholdsKeepToTheScale() throws {
        let shares = steps(("green", 0), ("red", 70), mode: "percentage")
        try expect(
            tiles(panel("gauge", defaults: shares + #", "min": 10, "max": 30"#)).tiles[0]["bands"],
            is: "[{to: 24, color: good}, {from: 24, color: critical}]")
        let beyond = panel("gauge", defaults: steps(("green", 0), ("red", 70)) + #", "unit": "percentunit""#)
        try expect(
            tiles(beyond).tiles[0].keeping(["min", "max", "bands"].contains),
            is: "{min: 0, max: 1, bands: [{color: good}]}")
        let atEnd = panel("gauge", defaults: steps(("green", 0), ("red", 1)) + #", "unit": "percentunit""#)
        try expect(tiles(atEnd).tiles[0]["bands"]?.items?.last, is: "{from: 0.999999, color: critical}")
        let open = try tiles(panel("gauge", defaults: shares))
        #expect(open.tiles[0]["bands"] == nil && open.tiles[0]["caption"] != nil && open.warnings.count == 1)
    }

    @Test func queriesKeepTheirLabelsAndSteps() throws {
        let targets = #"""
            "interval": ">1m", "targets": [
              {"expr": "a{x=\"[[v]]\"}", "legendFormat": "{{ device }} {in}", "intervalFactor": 2, "step": 240},
              {"expr": "b", "hide": true}, {"expr": ""}, {"expr": "c", "legendFormat": "__auto", "instant": true}]
            """#
        try expect(
            tiles(panel("timeseries", targets)).tiles[0].keeping(["step", "query"].contains),
            is: #"""
                {step: 1m, query: [{query: 'a{x="$v"}', label: "{device} {{in}}", points: 360}, {query: c, instant: true}]}
                """#)
    }

    @Test func variablesKeepTheirChoices() throws {
        let result = try imported(
            #"""
            {"__inputs": [{"name": "VAR_C", "type": "constant", "value": "7"}], "panels": [\#(panel("stat"))],
             "time": {"from": "now-7d", "to": "now/d"}, "timezone": "Europe/Berlin", "templating": {"list": [
              {"name": "ds", "type": "datasource", "query": "prometheus"},
              {"name": "c", "type": "constant", "query": "${VAR_C}"},
              {"name": "k", "type": "custom", "query": "a\\,b, Berlin : ber", "current": {"value": "ber"}},
              {"name": "i", "type": "interval", "query": "1m,5m", "auto": true, "current": {"value": "$__auto_interval_i"}},
              {"name": "q", "type": "query", "query": {"query": "label_values(up, job)"}, "regex": "/a(.*)/i", "sort": 4,
               "includeAll": true, "allValue": ".*", "hide": 2}]}}
            """#)
        try expect(
            node(result.text).keeping(["data", "variables"].contains),
            is: """
                data: {from: now-7d, to: now/d, zone: Europe/Berlin}
                variables:
                  c: {value: 7, hidden: true}
                  k: {values: ["a,b", {value: ber, label: Berlin}], value: ber}
                  i: {values: [$__interval, 1m, 5m], value: $__interval}
                  q: {query: "label_values(up, job)", regex: "(?i)a(.*)", sort: -number, value: $__all, allValue: .*,
                      multi: true, hidden: true}
                """)
    }

    @Test func aLaterOverrideTakesBackAnEarlierOne() throws {
        let overrides = #"""
            {"matcher": {"id": "byRegexp", "options": "a.*"}, "properties": [{"id": "unit", "value": "watt"}]},
            {"matcher": {"id": "byRegexp", "options": "/(/"}, "properties": [{"id": "unit", "value": "volt"}]},
            {"matcher": {"id": "byName", "options": "ab"}, "properties": [{"id": "unit", "value": "celsius"}]}
            """#
        try expect(
            tiles(panel("stat", defaults: #""unit": "celsius""#, overrides: overrides)).tiles[0]["overrides"],
            is: "[{regex: ^a.*$, unit: W, unitPrefix: si}, {name: ab, unit: °C, unitPrefix: none}]")
    }

    @Test(arguments: [
        (#""type": "piechart""#, "piechart"), (#""type": "graph""#, "old panel"),
        (#""datasource": {"type": "loki"}"#, "loki"), (#""datasource": "${logs}""#, "loki"),
        (#""datasource": {"uid": "-- Dashboard --"}"#, "Dashboard"),
        (#""targets": [{"expr": "a"}, {"datasource": {"type": "__expr__"}, "expression": "$A"}]"#, "expression"),
        (#""targets": [{"rawSql": "select 1"}]"#, "not PromQL"), (#""targets": [{"expr": "a{b=\"$sql\"}"}]"#, "sql"),
        (#""targets": [{"expr": "a{b=\"${x:json}\"}"}]"#, "json"),
        (#""transformations": [{"id": "calculateField"}]"#, "calculateField"), (#""timeShift": "1d""#, "time shift"),
        (#""timeFrom": "7d", "type": "timeseries""#, "own period"),
        (#""options": {"reduceOptions": {"calcs": ["variance"]}}"#, "variance"),
        (#""fieldConfig": {"defaults": {"unit": "dateTimeAsIso"}}"#, "dateTimeAsIso"),
    ])
    func whatIsNotCoveredKeepsItsPlace(keys: String, cause: String) throws {
        let variables = #"""
            {"name": "logs", "type": "datasource", "query": "loki"},
            {"name": "sql", "type": "query", "query": "select 1", "datasource": {"type": "mysql"}}
            """#
        let (tiles, warnings) = try tiles(panel("stat", keys) + "," + panel("stat"), variables: variables)
        #expect(tiles.map { $0["span"]?.text } == ["12", "12"] && tiles[0]["label"]?.text == "T")
        #expect(tiles[0]["query"] == nil && tiles[0]["text"]?.text?.contains(cause) == true)
        #expect(warnings.count == 2 && warnings[1].contains(cause))
    }

    @Test func panelsKeepTheirPlacesUnlessTheyAreTooNarrow() throws {
        func spans(_ boxes: [(Int, Int, Int, Int)]) throws -> [String] {
            let panels = boxes.map {
                panel("stat", #""gridPos": {"x": \#($0), "y": \#($1), "w": \#($2), "h": \#($3)}"#)
            }
            return try tiles(panels.joined(separator: ",")).tiles.map { tile in
                ["span", "rowspan"].compactMap { tile[$0]?.text }.joined(separator: "×")
            }
        }
        #expect(try spans([(0, 3, 4, 3), (4, 0, 20, 6), (0, 0, 4, 3)]) == ["4", "20×2", "4"])
        #expect(try spans([(0, 0, 4, 3), (16, 0, 8, 3), (0, 3, 6, 3)]) == ["8", "16", "24"])
        #expect(
            try spans((0..<12).map { ($0 * 2, 0, 2, 2) }) == Array(repeating: "3", count: 8) + ["6", "6", "6", "6"])
    }

    @Test func rowsAreHeadingsAndSavedCopiesAreDropped() throws {
        let panels = #"""
            {"type": "row", "title": "{$v}", "repeat": "v", "collapsed": true, "panels": [\#(panel("gauge"))]},
            {"type": "row", "title": "Copy", "repeatPanelId": 1}, \#(panel("gauge")),
            {"type": "row", "title": "Open"}, \#(panel("stat", #""repeat": "v", "maxPerRow": 3"#))
            """#
        let found = try tiles(panels, variables: #"{"name": "v", "type": "custom", "query": "a,b"}"#).tiles
        try expect(
            DocumentWriter.list(found.map { $0.keeping(["heading", "repeat", "span", "style"].contains) }),
            is:
                "[{heading: '{{$v}}', repeat: v}, {span: 24, style: arc}, {heading: Open}, {repeat: v, span: 8, style: stat}]"
        )
    }

    @Test func textLosesItsMarkup() throws {
        let content = #"# Hi\n<b>a</b> &lt; **b** {c}<script>x()</script>\n\n* [docs](http://a.example)"#
        let tile = try tiles(panel("text", #""options": {"content": "\#(content)"}"#)).tiles[0]
        #expect(tile["text"]?.text == "Hi\na < b {{c}}\n• docs (http://a.example)")
    }

    @Test(arguments: [
        #"{"dashboard": BODY, "meta": {}}"#, #"{"apiVersion": "dashboard.grafana.app/v1", "spec": BODY}"#,
    ])
    func wrappersRepeatedKeysAndLibraryPanelsAreRead(wrapper: String) throws {
        let body = #"""
            {"title": "A", "title": "B", "__elements": {"u": {"model": \#(panel("gauge"))}},
             "panels": [{"libraryPanel": {"uid": "u"}}]}
            """#
        let input = try Input(data: Data(wrapper.replacing("BODY", with: body).utf8), format: .json)
        #expect(try input.tableUnlessDocument() == nil)
        let root = try Template(input).root
        #expect(root["title"]?.text == "B" && root["tiles"]?.items?[0]["style"]?.text == "arc")
    }

    @Test(arguments: [
        (#"{"kind": "Dashboard", "spec": {"elements": {}, "layout": {}}}"#, "Classic"),
        (#"{"schemaVersion": 14, "rows": [{"panels": []}]}"#, "export it again"),
        (#"{"panels": [{"type": "singlestat"}]}"#, "export it again"),
        (#"{"panels": [\#(String(repeating: "{},", count: 2001))]}"#, "limit of 2,000"),
        (#"{"panels": [], "templating": {"list": [\#(String(repeating: "{},", count: 101))]}}"#, "limit of 100"),
        (#"{"value": 1}"#, "not a Grafana dashboard"),
    ])
    func refusalsSayWhatToDo(json: String, words: String) {
        let error = #expect(throws: DocumentError.self) { try imported(json) }
        #expect(error?.diagnostics.contains { $0.description.contains(words) } == true)
    }

    @Test(arguments: ["null", "", " a", "a: b #c", "1.10", "a\n b\n", "a\u{A0}b", "\u{1}\t'\"", "<<", "- 😀", "{a}"])
    func writtenYAMLReadsBack(text: String) throws {
        let tree = DocumentWriter.map([
            ("a", DocumentWriter.text(text)), ("b", DocumentWriter.list([DocumentWriter.text(text)])),
        ])
        #expect(try node(YAMLWriter.text(of: tree)).isSame(as: tree))
    }
}
