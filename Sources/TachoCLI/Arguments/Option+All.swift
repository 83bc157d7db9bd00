import TachoDocuments

extension Option {
    static let theme: Option = Option(
        "theme", "NAME", .instrument, "`light`, `dark`, `print`, or `auto` for an SVG that follows dark mode",
        sets: .key("theme"),
        choices: Theme.named.map(\.name) + [automaticTheme])
    /// The light theme, in a file that follows its reader's dark mode.
    static let automaticTheme: String = "auto"
    static let data: Option = Option("data", "FILE", .table, sets: .data("file", repeats: true), takesFile: true)

    /// The flags of every command that draws or reads an instrument.
    static let all: [Option] = instrument + output + dashboard + table + log + server + motion + general

    /// Those, and the flags that only one command has.
    static let every: [Option] =
        all + [Flags.json.option, Flags.failOn.option, Flags.source.option, Flags.isKnob.option]

    private static let instrument: [Option] = [
        Option("min", "NUMBER", .instrument, sets: .key("min")),
        Option("max", "NUMBER", .instrument, sets: .key("max")),
        Option("label", "TEXT", .instrument, sets: .key("label")),
        Option("unit", "TEXT", .instrument, sets: .key("unit")),
        Option(
            "style", "NAME", .instrument, "How it is drawn: see `tacho styles`, or name a style file",
            sets: .key("style"), choices: StyleCatalog.names),
        theme,
        Option(
            "scale", "NAME", .instrument, "`linear`, `log` or `cyclic`", sets: .key("scale"),
            choices: ["linear", "log", "cyclic"]),
        Option("locale", "NAME", .instrument, sets: .key("locale")),
        Option("language", "CODE", .instrument, sets: .key("language"), choices: Language.all.map(\.code)),
        Option("decimals", "N", .instrument, sets: .key("decimals")),
        Option("target", "NUMBER", .instrument, sets: .key("target")),
        Option(
            "band", "FROM:TO:COLOR[:NAME]", .instrument,
            """
            A coloured stretch of the scale; repeatable. An empty FROM or TO runs to the neighbouring band, \
            or to the end of the scale
            """, sets: .band),
        Option(
            "font", "FAMILY|FILE", .instrument,
            """
            The typeface. A missing family or glyph is a warning, and so is a WOFF, Type 1 or bitmap font, \
            which cannot be drawn
            """, sets: .key("theme.font"), takesFile: true),
        Option("face-only", nil, .instrument, "No needle, fill or readout", sets: .key("faceOnly")),
        Option(
            "set", "KEY.PATH=VALUE", .instrument,
            """
            Any other document key; after `:=` the value is JSON or YAML; repeatable. Write it like `--set \
            'needles=[40, 65]'` or `--set 'tiles[2].value=5'`
            """, sets: .anyKey),
    ]

    private static let output: [Option] = [
        Flags.output.option, Flags.format.option, Flags.size.option, Flags.pixelRatio.option, Flags.dpi.option,
        Flags.background.option, Flags.compression.option, Flags.palette.option, Flags.gray.option, Flags.rotate.option,
        Flags.svgText.option,
        Flags.untagged.option, Flags.bleed.option,
    ]

    private static let dashboard: [Option] = [
        Option(
            "page", "PAPER", .dashboard,
            """
            `a4`, `letter` and the like, or a size such as `210x297mm`. A single instrument fills the page, \
            or with a physical `--size` is centred at that size over a ruler
            """,
            sets: .key("page.size"),
            choices: Paper.named.map(\.name)),
        Option("landscape", nil, .dashboard, "Turn the paper", sets: .key("page.landscape")),
        Option("columns", "N", .dashboard, sets: .key("columns")),
        Option("title", "TEXT", .dashboard, sets: .key("title")),
        Option("subtitle", "TEXT", .dashboard, sets: .key("subtitle")),
        Flags.date.option,
    ]

    private static let table: [Option] = [
        data,
        Option("as", "rows|series", .table, sets: .data("as"), choices: ["rows", "series"]),
        Option(
            "map", "KEY=COLUMN", .table,
            """
            The column that sets a key; repeatable. In a log, `value` names the one column of readings to \
            keep, `group` makes sections, and any other key takes the cell of the series' newest row
            """, sets: .dataEntry("map")),
        Option("on-error", "ACTION", .table, sets: .data("onError"), choices: Table.BadRows.allCases.map(\.rawValue)),
        Option("pick", "ROW", .table, sets: .data("pick"), choices: Table.Pick.allCases.map(\.rawValue)),
        Option("split", "COLUMN", .table, sets: .data("split")),
        Option("share-scales", nil, .table, sets: .data("shareScales")),
        Flags.inputFormat.option, Flags.encoding.option,
        Option("delimiter", "CHARACTER", .table, sets: .data("delimiter")),
        Option("decimal", "MARK", .table, sets: .data("decimal"), choices: DecimalMark.allCases.map(\.rawValue)),
        Option("skip-rows", "N", .table, sets: .data("skipRows")),
        Option("sheet", "NAME", .table, sets: .data("sheet")),
        Option("records", "PATH", .table, sets: .data("records")),
        Option("no-data", "NUMBER", .table, sets: .data("noData", repeats: true)),
        Option("where", "COLUMN=VALUE", .table, sets: .data("where", repeats: true)),
        Option(
            "duration-format", "FORMAT", .table, sets: .data("durationFormat"),
            choices: DurationFormat.allCases.map(\.rawValue)),
    ]

    private static let log: [Option] = [
        Option("series", "GLOB", .log, sets: .data("series", repeats: true)),
        Option("reduce", "FIGURE", .log, sets: .data("reduce"), choices: Reduction.names),
        Option("while", "CONDITION", .log, sets: .data("while")),
        Option("per", "PERIOD", .log, sets: .data("per"), choices: CalendarPeriod.all.map(\.name)),
        Option("during", "SCHEDULE", .log, sets: .data("during", repeats: true)),
        Option(
            "period", "PERIOD", .log, sets: .data("period"), choices: ["today", "yesterday", "last-week", "last-month"]),
        Option("from", "TIME", .log, sets: .data("from")),
        Option("to", "TIME", .log, sets: .data("to")),
        Option("last", "LENGTH", .log, sets: .data("last")),
        Option("stale-after", "LENGTH", .log, sets: .data("staleAfter")),
        Option(
            "group", "NAME=GLOB", .log,
            "A section, and the series in it. `{group}` in the output's name writes a report for each",
            sets: .dataEntry("groups", repeats: true)),
        Option("kind", "GLOB=KIND", .log, sets: .dataEntry("kinds")),
        Option(
            "held", "GLOB", .log, "The series that are logged only when they change", sets: .data("held", repeats: true)
        ),
        Option("time", "COLUMN", .log, sets: .data("time")),
        Option("by", "A,B", .log, sets: .data("by")),
        Option("date-order", "ORDER", .log, sets: .data("dateOrder"), choices: DateOrder.allCases.map(\.rawValue)),
        Option("zone", "ZONE", .log, sets: .data("zone")),
    ]

    private static let server: [Option] = [
        Flags.prometheus.option, Flags.header.option, Flags.timeout.option, Flags.variable.option,
        Option("sections", "GLOB", .server, sets: .data("sections", repeats: true)),
    ]

    private static let motion: [Option] = [
        Flags.animate.option, Flags.replay.option, Flags.duration.option, Flags.fps.option, Flags.easing.option,
        Flags.filmstrip.option, Flags.strip.option,
    ]

    private static let general: [Option] = [
        Flags.jobs.option, Flags.strict.option, Flags.quiet.option, Flags.messages.option, Flags.help.option,
        Flags.version.option,
    ]
}
