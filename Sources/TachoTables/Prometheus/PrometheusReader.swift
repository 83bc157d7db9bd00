/// Reads Prometheus' text format, and its replies to instant and range queries.
struct PrometheusReader {
    private typealias Labels = [(name: String, value: String)]

    private let table: Table
    private let log: Log
    private let window: Window?
    private var set: SeriesSet
    private var found: TableSeries = TableSeries()
    private var badRows: DiagnosticSink = .forRows
    /// The metrics that a `# TYPE` line has said to be counters.
    private var counters: Set<String> = []
    /// Stands for the time of samples that have none.
    private var sampleCount: Double = 0
    private var histograms: RepeatedNote = RepeatedNote()
    private var hasSucceeded: Bool = false

    static func read(_ table: Table, in log: Log, within window: Window?) throws(DocumentError) -> TableSeries {
        var reader = PrometheusReader(
            table: table, log: log, window: window, set: SeriesSet(log, window: window))
        var parser = JSONParser(try table.input.text(), source: table.input.name)
        let start = parser.stream.lookAhead(4096).drop { $0 <= .space }
        if log.isReply {
            try reader.readWholeReply(&parser, startingWith: start)
        } else if start.first == .openBrace, PrometheusSample(Array(start.prefix { $0 != .lineFeed })) == nil {
            while try parser.peek() != nil { try reader.readReply(&parser) }
        } else {
            try reader.readText(parser.stream)
        }
        return try reader.finish()
    }

    private mutating func finish() throws(DocumentError) -> TableSeries {
        set.finish(into: &found, badCells: &badRows)
        if let note = histograms.note { found.diagnostics.append(note) }
        found.diagnostics +=
            table.input.notes + badRows.all(asErrors: table.badRows == .fail, source: table.input.name)
        guard
            !found.series.isEmpty || !found.passedOver.isEmpty || !badRows.isEmpty || log.tables.count > 1
                || log.isReply
        else {
            let hint: Message = table.conditions.isEmpty ? "check the query and its time" : "check \(setting: .where)"
            throw DocumentError(
                found.diagnostics + [
                    Diagnostic(at: table.input.place, "Prometheus gave no series with numbers", hint: hint)
                ])
        }
        return found
    }

    private mutating func readText(_ start: TextStream) throws(DocumentError) {
        var stream = start
        var line: [UInt8] = []
        while case let place = Place(source: table.input.name, line: stream.line),
            try stream.appendLine(to: &line, limit: Input.documentLimit)
        {
            defer { line.removeAll(keepingCapacity: true) }
            guard line.count <= Input.documentLimit else {
                throw DocumentError(at: place, "the line is past the limit of 16 MB")
            }
            guard let first = line.first(where: { $0 > .space }) else { continue }
            if first == UInt8(ascii: "#") {
                readType(String(decoding: line.prefix(1000), as: UTF8.self))
                continue
            }
            guard let sample = PrometheusSample(line) else {
                if line.last != .lineFeed, !set.details.isEmpty {
                    return found.diagnostics.append(.halfWritten(at: place))
                }
                let text = String(decoding: line.prefix(100), as: UTF8.self).trimmed
                badRows.addNew(
                    .error,
                    Diagnostic(
                        at: place, "\(text.quoted) is not a sample", hint: "a line reads name{label=\"text\"} 12.5"))
                continue
            }
            add(sample.value, at: sample.time, to: try series(labelled: sample.labels, at: place))
        }
    }

    /// The counts and sums of a histogram or a summary are counters too.
    private mutating func readType(_ comment: String) {
        let words = comment.split(whereSeparator: \.isWhitespace)
        guard words.count == 4, words[1] == "TYPE", counters.count < 10 * Log.seriesLimit else { return }
        let endings = ["counter": [""], "histogram": ["_count", "_sum", "_bucket"], "summary": ["_count", "_sum"]]
        for ending in endings[String(words[3])] ?? [] { counters.insert(words[2] + ending) }
    }

    /// A server that sends anything else, such as a page to log in on, must not seem to have no series.
    private mutating func readWholeReply(_ parser: inout JSONParser, startingWith start: ArraySlice<UInt8>)
        throws(DocumentError)
    {
        if start.first == .openBrace {
            do { try readReply(&parser) } catch {
                guard error.diagnostics[0].place?.line != nil, try parser.peek() == nil else { throw error }
                throw DocumentError(at: table.input.place, "the reply was cut off")
            }
        }
        guard !hasSucceeded else { return }
        let found =
            start.isEmpty ? "is empty" : start.first == UInt8(ascii: "<") ? "is a web page" : "is not Prometheus' JSON"
        throw DocumentError(at: table.input.place, "the reply \(found)")
    }

    private mutating func readReply(_ parser: inout JSONParser) throws(DocumentError) {
        try parser.forEachMember { key, parser throws(DocumentError) in
            switch key {
            case "data" where try parser.peek() == .openBrace:
                try parser.forEachMember { key, parser throws(DocumentError) in
                    if key == "result" { try readResult(&parser) } else { try parser.skipValue() }
                }
            case "status": hasSucceeded = try parser.value().text == "success"
            case "error":
                let reason = try parser.value().text ?? ""
                throw DocumentError(at: table.input.place, "Prometheus answered with an error: \(reason.prefix(500))")
            case "isPartial" where try parser.peek() == UInt8(ascii: "t"):
                try parser.skipValue()
                found.diagnostics.append(
                    .note(
                        at: table.input.place,
                        "the reply says that it is partial, so series or readings may be missing",
                        hint: "run the query again"))
            case "warnings":
                found.diagnostics += Diagnostic.prometheusWarnings(try parser.value(), at: table.input.place)
            default: try parser.skipValue()
            }
        }
    }

    private mutating func readResult(_ parser: inout JSONParser) throws(DocumentError) {
        var ahead = parser
        guard try ahead.peek() == .openBracket, try ahead.hasMore(before: .closeBracket, isFirst: true) else {
            return try parser.skipValue()
        }
        // A scalar is one sample with no labels.
        guard try ahead.peek() == .openBrace else {
            return try readSample(&parser, into: series(labelled: [], at: parser.place))
        }
        try parser.forEachItem { parser throws(DocumentError) in try readSeries(&parser) }
    }

    private mutating func readSeries(_ parser: inout JSONParser) throws(DocumentError) {
        let labels = try Self.labels(ofSeriesAt: parser)
        let index = try series(labelled: labels, at: parser.place)
        try parser.forEachMember { key, parser throws(DocumentError) in
            switch key {
            case "value": try readSample(&parser, into: index)
            case "values":
                try parser.forEachItem { parser throws(DocumentError) in try readSample(&parser, into: index) }
            case "histogram", "histograms":
                let place = parser.place
                try parser.skipValue()
                guard let name = index.map({ set.details[$0].series.name }) else { return }
                histograms.add(
                    .note(
                        at: place, "the native histogram \(name.quoted) is left out",
                        hint: "query a number from it, with histogram_quantile or histogram_avg"))
            default: try parser.skipValue()
            }
        }
    }

    /// The labels need not come before the samples.
    private static func labels(ofSeriesAt start: JSONParser) throws(DocumentError) -> Labels {
        var parser = start
        var isFirst = true
        guard try parser.peek() == .openBrace else { throw parser.unexpected("a series") }
        while try parser.hasMore(before: .closeBrace, isFirst: isFirst) {
            var key: [UInt8] = []
            try parser.key(into: &key)
            if key.elementsEqual("metric".utf8) {
                return (try parser.value().entries ?? []).map { ($0.key, $0.value.text ?? "") }
            }
            try parser.skipValue()
            isFirst = false
        }
        return []
    }

    private mutating func readSample(_ parser: inout JSONParser, into index: Int?) throws(DocumentError) {
        if let (time, value) = parser.stream.take(Self.plainSample) { return add(value, at: time, to: index) }
        let node = try parser.value()
        let numbers = node.items?.compactMap { $0.text.flatMap { Double($0) } } ?? []
        guard numbers.count == 2, abs(numbers[0]) < 1e11 else {
            return badRows.addNew(
                .error,
                Diagnostic(at: node.place, "a sample must be a time and a number, like [1930366800, \"12.5\"]"))
        }
        add(numbers[1], at: numbers[0], to: index)
    }

    /// Nearly every sample is written like `[1930366800,"12.5"]`, and is read here without making nodes of it.
    private static func plainSample(_ bytes: Bytes) -> (value: (time: Double, value: Double), length: Int)? {
        func number(at start: Int, before end: UInt8) -> (value: Double, end: Int)? {
            var index = start
            while index < bytes.count, bytes[index] != end, bytes[index] >= .minus { index += 1 }
            guard index + 2 < bytes.count, bytes[index] == end,
                let number = PlainNumber(Bytes(rebasing: bytes[start..<index])), number.length == index - start
            else { return nil }
            return (number.value, index)
        }
        guard bytes.first == .openBracket, let time = number(at: 1, before: .comma), abs(time.value) < 1e11,
            bytes[time.end + 1] == .quote, let value = number(at: time.end + 2, before: .quote),
            bytes[value.end + 1] == .closeBracket
        else { return nil }
        return ((time.value, value.value), value.end + 2)
    }

    private mutating func series(labelled labels: Labels, at place: Place) throws(DocumentError) -> Int? {
        if !table.conditions.isEmpty,
            !RowFilter(table.conditions, headings: labels.map { Heading($0.name) }).keeps(cells: { labels[$0].value })
        {
            return nil
        }
        let metric = labels.first { $0.name == "__name__" }?.value ?? ""
        let tags = labels.filter { $0.name != "__name__" }.sorted { $0.name < $1.name }
        let list = tags.map { "\($0.name)=\($0.value)" }.joined(separator: ",")
        let name = tags.isEmpty ? (metric.isEmpty ? "value" : metric) : "\(metric){\(list)}"
        let all = Dictionary(labels.map { ($0.name, $0.value) }) { first, _ in first }
        guard let index = try set.index(of: name, unit: Unit(suffixOf: metric), tags: all, at: place) else {
            return nil
        }
        set.details[index].series.remarks = tags.map { Series.Remark(key: $0.name, value: $0.value) }
        set.details[index].draft.isPrometheusCounter = metric.hasSuffix("_total") || counters.contains(metric)
        for column in Array(table.columnsByKey.values) + log.keptColumns {
            var cell = Node(set.details[index].series.tag(named: column).map(Node.Content.text) ?? .null, at: place)
            cell.place.column = column
            set.details[index].series.cells[column.columnKey] = cell
        }
        return index
    }

    private mutating func add(_ value: Double, at time: Double?, to index: Int?) {
        if let time {
            found.extent.include(time, offset: 0)
            found.extent.timing = .dates
        }
        guard let index, window?.current.isEmpty != true else { return }
        sampleCount += 1
        set.details[index].draft.timing = time == nil ? .order : .dates
        set.writers[index].add(value.isFinite ? value : Sample.noData, at: time ?? sampleCount)
    }
}
