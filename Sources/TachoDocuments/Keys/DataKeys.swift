/// Where a template's data is, and how to read it. Each of these is a flag too.
struct DataSettings: Sendable {
    enum Reading: String, CaseIterable, NamedValue {
        case rows, series
        static let kind: String = "way of reading"
    }

    /// Each file's name, with the place that says what it is relative to.
    var files: [Node] = []
    var format: InputFormat?
    var encoding: TextEncoding?

    var delimiter: Character?
    var decimalMark: DecimalMark?
    var skipRows: Int?
    var sheet: String?
    var records: String?
    var conditions: [RowCondition] = []
    var durationFormat: DurationFormat?
    var columnsByKey: [String: String] = [:]
    var badRows: Table.BadRows?
    var pick: Table.Pick?
    var split: String?
    var sharesScales: Bool = false

    var reading: Reading?
    var timeColumn: String?
    var namingColumns: [String] = []
    var dateOrder: DateOrder?
    var zone: TimeZone?
    var patterns: [String] = []
    var figure: FigureSettings = FigureSettings()
    var from: String?
    var to: String?
    var last: TimeInterval?
    var period: String?
    var kinds: [(pattern: String, kind: SeriesKind)] = []
    var heldPatterns: [String] = []
    var noData: [Double] = []
    var groups: [(name: String, patterns: [String])] = []
    var sections: [String] = []

    /// Whether a setting was given that only a log has any use for.
    var impliesLog: Bool {
        timeColumn != nil || !namingColumns.isEmpty || !patterns.isEmpty || from != nil || to != nil || last != nil
            || period != nil || !groups.isEmpty || !kinds.isEmpty || !heldPatterns.isEmpty || figure.reduction != nil
            || figure.staleAfter != nil || !figure.isPlain
    }

    /// `table` with these settings wherever it has none of its own.
    func applied(to given: Table) -> Table {
        var table = given
        table.delimiter = table.delimiter ?? delimiter
        table.decimalMark = table.decimalMark ?? decimalMark
        table.skipRows = table.skipRows ?? skipRows
        table.sheet = table.sheet ?? sheet
        table.records = table.records ?? records
        if table.conditions.isEmpty { table.conditions = conditions }
        table.durationFormat = table.durationFormat ?? durationFormat
        table.pick = table.pick ?? pick
        if table.badRows == .fail { table.badRows = badRows ?? .fail }
        table.columnsByKey.merge(columnsByKey) { own, _ in own }
        return table
    }

    /// `log` with these settings wherever it has none of its own.
    func applied(to given: Log) -> Log {
        var log = given
        log.timeColumn = log.timeColumn ?? timeColumn
        if log.namingColumns.isEmpty { log.namingColumns = namingColumns }
        log.dateOrder = log.dateOrder ?? dateOrder
        log.zone = log.zone ?? zone
        if log.patterns.isEmpty { log.patterns = patterns }
        if log.period == nil {
            log.from = log.from ?? from
            log.to = log.to ?? to
            log.last = log.last ?? last
        }
        if given.from == nil, given.to == nil, given.last == nil { log.period = log.period ?? period }
        log.schedule = log.schedule ?? figure.schedule
        log.kinds = kinds + log.kinds
        log.heldPatterns += heldPatterns
        log.noData += noData
        return log
    }
}

/// The keys under `data`.
enum DataKeys {

    /// The key `data` itself, whose short form is a file's name.
    static let entry: KeyTable<DataSettings> = KeyTable([
        Key("data", "The table or log: a file's name, or a map of file and how to read it", schema: schema) {
            settings, node, reader in reader.read(expanded(node), into: &settings, keys: all)
        }
        .with(.literal).layered { lower, upper in
            // A later period takes the place of earlier ends, and later ends that of an earlier period.
            let (ends, later) = (["from", "to", "last"], expanded(upper))
            let replaced = (later["period"] == nil ? [] : ends) + (ends.contains { later[$0] != nil } ? ["period"] : [])
            let earlier = expanded(lower)
            return (earlier.entries == nil ? earlier : earlier.keeping { !replaced.contains($0) }).merging(later)
        }
    ])

    static let all: KeyTable<DataSettings> = KeyTable(
        input + table + log + FigureKeys.shared.map { $0.lifted(\.figure) })

    private static var schema: Schema { .either([OneOrMany<String>.schema, all.schema]) }

    private static func expanded(_ node: Node) -> Node {
        node.entries == nil && !node.isNull ? node.under("file") : node
    }

    private static let input: [Key<DataSettings>] = [
        Key("file", "A table or log that fills the document; several logs are joined", schema: OneOrMany<String>.schema)
        {
            settings, node, reader in
            if OneOrMany<String>.read(node, with: reader) != nil { settings.files = node.asList }
        },
        Key("inputFormat", \.format, "The kind of file, where its name does not say"),
        Key("encoding", \.encoding, "The text encoding, under any name that iconv knows"),
    ]

    private static let table: [Key<DataSettings>] = [
        Key("as", \.reading, "rows for a gauge for each row, or series for one for each sensor of a log"),
        Key("delimiter", \.delimiter, "What separates cells, if it is not detected; also tab or space"),
        Key("decimal", \.decimalMark, "point or comma, if the cells do not settle it"),
        Key("skipRows", "Lines before the header, if they are not detected", schema: .wholeNumber(in: 0...Int.max / 2))
        {
            settings, node, reader in
            settings.skipRows = Int.read(node, with: reader)
            if settings.skipRows ?? 0 < 0 { reader.mismatch(node, "a whole number from 0 up") }
        },
        Key("sheet", \.sheet, "A workbook's sheet, by name or number; by default, the first"),
        Key("records", \.records, "The path of the array that holds the rows, inside a JSON object"),
        Key("where", "Only the rows with this cell, like Validity=1, or without it, like status!=bad") {
            (settings: inout DataSettings, conditions: OneOrMany<RowCondition>) in
            settings.conditions = conditions.items
        },
        Key("noData", "A number that means no reading, like -999.9") {
            (settings: inout DataSettings, numbers: OneOrMany<Double>) in
            settings.noData = numbers.items
        },
        Key("durationFormat", \.durationFormat, "h:mm or m:ss, for spans of time such as 5:25"),
        Key("map", "The column that sets each key") { (settings: inout DataSettings, map: [String: String]) in
            settings.columnsByKey = Dictionary(map.map { ($0.lowercased(), $1) }) { $1 }
        },
        Key("onError", \.badRows, "For a bad row or a failed query: fail (default), skip or blank"),
        Key("pick", \.pick, "Of rows with one id: first, last, min or max"),
        Key("split", \.split, "The column or variable whose values each get a report of their own, named by {group}"),
        Key("sections", "The sections to keep, by a glob for their headings") {
            (settings: inout DataSettings, patterns: OneOrMany<String>) in settings.sections = patterns.items
        },
        Key("shareScales", \.sharesScales, "Whether files for each row share automatic scales, as tiles do"),
    ]

    private static let log: [Key<DataSettings>] = [
        Key("time", \.timeColumn, "The column of times, if it is not detected"),
        Key("by", "The columns that name a series, like site,sensor", schema: OneOrMany<String>.schema) {
            settings, node, reader in
            let names = OneOrMany<String>.read(node, with: reader)?.items ?? []
            settings.namingColumns =
                node.items == nil ? names.flatMap { $0.split(separator: ",").map(\.trimmed) } : names
        },
        Key("dateOrder", \.dateOrder, "dmy, mdy or ymd, if the dates do not settle it"),
        Key("zone", \.zone, "The zone in which times are read and shown, like Europe/Berlin or +01:00"),
        Key("series", "The series to show, by name or a glob with * and ?") {
            (settings: inout DataSettings, patterns: OneOrMany<String>) in settings.patterns = patterns.items
        },
        Key("period", \.period, "The period that counts, like 2031-03, 2031-W10, yesterday, last-week or last-month"),
        Key("from", \.from, "The first time that counts, like 2031-03-04 or now-24h"),
        Key("to", \.to, "The last time that counts"),
        Key("last", "How much of the log's end counts, like 7d") { (settings: inout DataSettings, span: TimeSpan) in
            settings.last = span.seconds
        },
        Key(
            "kinds", "What the series that a glob matches measure: level, rate, counter, amount, state or direction",
            schema: [String: SeriesKind].schema
        ) {
            settings, node, reader in
            guard let kinds = [String: SeriesKind].read(node, with: reader) else { return }
            settings.kinds = (node.entries ?? []).compactMap { entry in kinds[entry.key].map { (entry.key, $0) } }
        },
        Key(
            "held", "The series that are logged only when they change, by a glob; true is all",
            schema: .either([OneOrMany<String>.schema, .type("boolean")])
        ) {
            settings, node, reader in
            let patterns = OneOrMany<String>.read(node, with: reader)?.items ?? []
            settings.heldPatterns = ["true": ["*"], "false": []][node.text?.lowercased() ?? ""] ?? patterns
        },
        Key(
            "groups", "Sections: each one's name, and the glob of its series",
            schema: [String: OneOrMany<String>].schema
        ) {
            settings, node, reader in
            guard let patterns = [String: OneOrMany<String>].read(node, with: reader) else { return }
            settings.groups = (node.entries ?? []).map { ($0.key, patterns[$0.key]?.items ?? []) }
        },
    ]
}
