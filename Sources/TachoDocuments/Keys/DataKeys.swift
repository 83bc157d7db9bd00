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
        Key(
            "data", "The table or log that fills the document: a file's name, or a map of `file` and how to read it",
            schema: schema
        ) {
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
        Key(
            "file",
            """
            A table or log that fills the document. Several logs are joined. In a document, it is found from \
            the document's folder
            """, schema: OneOrMany<String>.schema
        ) {
            settings, node, reader in
            if OneOrMany<String>.read(node, with: reader) != nil { settings.files = node.asList }
        },
        Key("inputFormat", \.format, "The kind of file, where its name does not say"),
        Key("encoding", \.encoding, "The text encoding, under any name that iconv knows"),
    ]

    private static let table: [Key<DataSettings>] = [
        Key(
            "as", \.reading,
            """
            `rows` for a gauge for each row, or `series` for one for each sensor of a log. By default, a \
            file is a log (`series`) if a key or flag for logs is given, if there are several files, if it \
            is from Prometheus, or if it has no column for `value`. Written to one output, it is also a log \
            if it has times and a `value`, no `label` or `id`, and a text column of repeating names; and, \
            with no document, `map` or placeholder, if it has times and a `value` but no names, or periods \
            across the top. Any other file is `rows`, and a note suggests `series` if it has times and \
            repeats its names. Read as series, a table of rows keeps its `max`, `target` and the like from \
            each series' newest row
            """),
        Key(
            "delimiter", \.delimiter,
            """
            What separates cells, if it is not detected. It is one character, or a name such as `tab` or \
            `space`. Those that are detected are a comma, semicolon, tab or bar, or what a `sep=` line says. \
            A log may also have spaces, or columns that are lined up with them
            """),
        Key(
            "decimal", \.decimalMark,
            """
            The decimal mark, `point` or `comma`, if the cells do not settle it. By default, a column's own \
            cells settle its decimal mark, or else the other columns do. Where none does, `381,000` is 381 \
            in a file with semicolons and an error in any other, and `28.480` is 28.48, with a warning in a \
            file with semicolons
            """),
        Key(
            "skipRows",
            """
            Lines before the header, if they are not detected. By default, titles and remarks above a log \
            are passed over
            """, schema: .wholeNumber(in: 0...Int.max / 2)
        ) {
            settings, node, reader in
            settings.skipRows = Int.read(node, with: reader)
            if settings.skipRows ?? 0 < 0 { reader.mismatch(node, "a whole number from 0 up") }
        },
        Key(
            "sheet", \.sheet,
            "A workbook's sheet, by name or number. By default, it is the first that is shown and has numbers"),
        Key(
            "records", \.records,
            """
            The path of the rows inside a JSON object. A dot by itself is the top. It may lead to an array \
            of objects; to arrays of one length; to `columns` beside arrays under `data`; to an object with \
            times as its keys; or to objects that have the same times or row numbers as keys. By default the \
            rows are the file's lines, its array, or the only set of rows in its object. If they could be in \
            several places, the error lists the paths that work
            """),
        Key(
            "where",
            """
            Only the rows with this cell, like `Validity=1`, or without it, like `status!=bad`. A row must \
            meet the conditions of every column, and several values for one column are alternatives. Letter \
            case does not count. A note points out a column such as `Validity`
            """
        ) {
            (settings: inout DataSettings, conditions: OneOrMany<RowCondition>) in
            settings.conditions = conditions.items
        },
        Key(
            "noData",
            """
            A number that means no reading, like `-999.9`. In a TOA5 file, -7999 is one already. A note \
            points out others that look like one
            """
        ) {
            (settings: inout DataSettings, numbers: OneOrMany<Double>) in
            settings.noData = numbers.items
        },
        Key(
            "durationFormat", \.durationFormat,
            """
            `h:mm` or `m:ss`, for spans of time such as 5:25. By default, `5:25` is minutes and seconds \
            under a title such as `Pace` or `Lap`, and otherwise hours and minutes. A note says which, \
            unless the title has `(h:mm)` or `(m:ss)`
            """),
        Key(
            "map",
            """
            The column that sets each key, like `{value: Reading, label: Sensor}`. In a log, `value` names \
            the one column of readings to keep, `group` makes sections, and any other key takes the cell of \
            the series' newest row
            """
        ) { (settings: inout DataSettings, map: [String: String]) in
            settings.columnsByKey = Dictionary(map.map { ($0.lowercased(), $1) }) { $1 }
        },
        Key(
            "onError", \.badRows,
            """
            For a bad row or a failed query: `fail` (default), `skip` or `blank`. `skip` leaves it out and \
            `blank` shows no data, each with a warning. A failed query's tile is then marked "query failed", \
            and is silent in the list of alarms. A fault of the document, a flag or a variable's query ends \
            the run either way
            """),
        Key(
            "pick", \.pick,
            """
            Which of several rows with one `id` counts: `first`, `last`, `min` or `max`. By default, a \
            repeated `id` is an error. A tile with no row shows no data, and a row with no tile is a warning
            """),
        Key(
            "split", \.split,
            """
            The column or variable whose values each get a report of their own. The output's name needs \
            `{group}`. For a variable, the values are those that it is given, or else all. `describe` and \
            `alarms` take only one of them
            """),
        Key("sections", "The sections to keep, by a glob for their headings. Only their queries are sent") {
            (settings: inout DataSettings, patterns: OneOrMany<String>) in settings.sections = patterns.items
        },
        Key(
            "shareScales", \.sharesScales,
            """
            Whether files for each row share automatic scales, as tiles do. Rows that have one unit and no \
            `max`, bands, ticks or history then get one scale, so that they can be compared. Percentages do \
            not share, nor do rows with no unit whose values are more than a hundredfold apart
            """),
    ]

    private static let log: [Key<DataSettings>] = [
        Key(
            "time", \.timeColumn,
            """
            The column of times, if it is not detected. By default it is found by its cells, and of several \
            columns the first that moves and has no gaps counts. A column of Unix times, from 1989 to 2103, \
            needs a title that is empty or suggests time, or steps like a clock's
            """),
        Key(
            "by",
            """
            The columns that name a series, like `site,sensor`. By default, series are named by the columns \
            that tell the rows of one time apart. Where times do not repeat, they are named by columns such \
            as `sensor`, `device` or `id`, and by any text beside a single column of readings, but not by a \
            status, a remark, or the number of a batch or run. Series of one name are told apart by their \
            units, or else by a number
            """, schema: OneOrMany<String>.schema
        ) {
            settings, node, reader in
            let names = OneOrMany<String>.read(node, with: reader)?.items ?? []
            settings.namingColumns =
                node.items == nil ? names.flatMap { $0.split(separator: ",").map(\.trimmed) } : names
        },
        Key(
            "dateOrder", \.dateOrder,
            """
            `dmy`, `mdy` or `ymd`, if the dates do not settle it. By default it comes from a header such as \
            `Time (dd/mm/yyyy)`, or from the dates themselves. Dates with dots begin with the day. If the \
            order stays open, the readings are drawn with a warning
            """),
        Key(
            "zone", \.zone,
            """
            The zone in which times are read and shown, like `Europe/Berlin` or `+01:00`. By default, they \
            are shown at the newest row's offset. A time with no offset is in the zone that its header \
            names, as in `Time, GMT+01:00` or `Time (Asia/Kolkata)`, or else in this one; with neither, it \
            is shown as typed. `CET`, `EET` and `WET` have summer time. The machine's zone changes nothing
            """),
        Key(
            "series",
            """
            The series to show, by name or by a glob with `*` and `?`. Letter case does not count, and one \
            exact name gives one instrument
            """
        ) {
            (settings: inout DataSettings, patterns: OneOrMany<String>) in settings.patterns = patterns.items
        },
        Key(
            "period", \.period,
            """
            The period that counts, like `2031-03`, `2031-W10`, `yesterday`, `last-week` or `last-month`. A \
            year, a day, `today` and `this-week` work too. It is in the zone that is shown, or else in UTC. \
            It is the subtitle, histories lie on it, and a sensor is silent for any part that it misses. It \
            is cut at now or the last reading, whichever is later. A period with no readings gives a report \
            that says so
            """),
        Key(
            "from", \.from,
            """
            The first time that counts, like `2031-03-04 06:00` or `now-24h`. Relative times are written as \
            in Grafana, like `now-1d/d+22h`. In a log with no dates, it is like `90s` or `06:00`
            """),
        Key("to", \.to, "The last time that counts. A day or a month is included whole"),
        Key("last", "How much of the log's end counts, like `7d`. With `to`, it is counted back from there") {
            (settings: inout DataSettings, span: TimeSpan) in
            settings.last = span.seconds
        },
        Key(
            "kinds",
            """
            What the series that a glob matches measure: level, rate, counter, amount, state or direction. \
            This says how their readings add up. By default, it is found from their names, units and \
            readings
            """,
            schema: [String: SeriesKind].schema
        ) {
            settings, node, reader in
            guard let kinds = [String: SeriesKind].read(node, with: reader) else { return }
            settings.kinds = (node.entries ?? []).compactMap { entry in kinds[entry.key].map { (entry.key, $0) } }
        },
        Key(
            "held", "The series that are logged only when they change, by a glob, or `true` for all",
            schema: .either([OneOrMany<String>.schema, .type("boolean")])
        ) {
            settings, node, reader in
            let patterns = OneOrMany<String>.read(node, with: reader)?.items ?? []
            settings.heldPatterns = ["true": ["*"], "false": []][node.text?.lowercased() ?? ""] ?? patterns
        },
        Key(
            "groups",
            """
            The sections of a log's report: the name of each, and the glob of its series. `{group}` in the \
            output's name writes a report for each
            """,
            schema: [String: OneOrMany<String>].schema
        ) {
            settings, node, reader in
            guard let patterns = [String: OneOrMany<String>].read(node, with: reader) else { return }
            settings.groups = (node.entries ?? []).map { ($0.key, patterns[$0.key]?.items ?? []) }
        },
    ]
}
