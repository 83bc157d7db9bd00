/// A variable's question to the server, in the forms that Grafana has for it.
struct ValuesQuery {
    private enum Form {
        /// The reply is a list of texts.
        case list
        /// The reply is that of an instant query, and each of its series is one value.
        case series
        /// The reply is a list of metrics' names, of which those count that match.
        case metrics(pattern: String)
    }

    let request: PrometheusRequest
    private let form: Form

    init(_ text: String, grid: TimeGrid) throws(TachoError) {
        let call = text.trimmed
        let name = call.prefix { $0 != "(" }
        let argument = call.dropFirst(name.count + 1).dropLast().trimmed
        func labels(_ method: String, _ path: String, of selector: String) -> PrometheusRequest {
            var parameters = grid.ends
            if !selector.isEmpty { parameters["match[]"] = selector }
            return PrometheusRequest(method: method, path: "/api/v1/" + path, parameters: parameters)
        }
        switch call.hasSuffix(")") ? name.trimmed : "" {
        case "label_values":
            let comma = argument.lastIndex(of: ",")
            let label = comma.map { argument[$0...].dropFirst().trimmed } ?? argument
            guard !label.isEmpty, label.utf8.allSatisfy(VariableText.isInName) else {
                throw TachoError("\(label.quoted) is not a label's name", hint: "write it like label_values(up, job)")
            }
            request = labels("GET", "label/\(label)/values", of: comma.map { argument[..<$0].trimmed } ?? "")
            form = .list
        case "label_names":
            request = labels("POST", "labels", of: argument)
            form = .list
        case "metrics":
            request = labels("GET", "label/__name__/values", of: "")
            form = .metrics(pattern: argument)
        case "query_result":
            request = grid.instantRequest(argument)
            form = .series
        default:
            throw TachoError(
                "\(call.quoted) does not ask for values",
                hint: "write label_values(SELECTOR, LABEL), label_names(), metrics(REGEX) or query_result(QUERY)")
        }
    }

    /// The values in a reply's `body`, and the server's warnings.
    func values(in body: Data, log: ReplyLog, at place: Place) throws(DocumentError) -> (
        values: [String], diagnostics: [Diagnostic]
    ) {
        if case .series = form {
            let reply = try log.read(body, over: nil, at: place)
            return (reply.series.map(Self.line(of:)), reply.diagnostics)
        }
        var parser = JSONParser(Array(body), at: Place(source: place.source))
        guard let reply = try? parser.parse(), reply["status"]?.text == "success" else {
            throw DocumentError(at: place, "the reply is not Prometheus' list of values")
        }
        var values = reply["data"]?.items?.compactMap(\.text) ?? []
        if case .metrics(let pattern) = form {
            let (expression, matcher) = (try TextMatcher.expression(pattern, at: place), TextMatcher())
            var kept: [String] = []
            for name in values where try matcher.match(expression, in: name, at: place) != nil { kept.append(name) }
            values = kept
        }
        return (values, Diagnostic.prometheusWarnings(reply["warnings"], at: place))
    }

    /// Like `up{job="node"} 1 1930366800000`, which dashboards' regular expressions are written for.
    private static func line(of series: Series) -> String {
        let labels = series.tags.filter { $0.key != "__name__" }.sorted { $0.key < $1.key }.map { "\($0)=\"\($1)\"" }
        let time = ((series.to?.timeIntervalSince1970 ?? 0) * 1000).rounded()
        return
            "\(series.tags["__name__"] ?? ""){\(labels.joined(separator: ","))} \(series.last?.typed ?? "NaN") \(time.typed)"
    }
}
