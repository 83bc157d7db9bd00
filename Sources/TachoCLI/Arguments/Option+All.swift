import TachoDocuments

extension Option {
    static let band: Option = Option(
        "band", "FROM:TO:COLOR[:NAME]", .instrument, "A coloured stretch of the scale; repeatable")
    static let set: Option = Option("set", "KEY.PATH=VALUE", .instrument, "Any other document key; repeatable")
    static let theme: Option = Option(
        "theme", "NAME", .instrument, "light, dark or print", key: "theme", choices: Theme.named.map(\.name))

    static let output: Option = Option(
        "output", "FILE", .output, "Where to write; the extension picks the format, and - is standard output",
        short: "o", takesFile: true)
    static let format: Option = Option(
        "format", "FORMAT", .output, "png, pdf or svg, where the output's name does not say",
        choices: OutputFormat.allCases.map(\.name))
    static let size: Option = Option(
        "size", "SIZE", .output, "512, 512x256, 80mm, 3x2in or 200pt; one number is the width")
    static let pixelRatio: Option = Option("pixel-ratio", "N", .output, "Multiplies a PNG's pixels: 2 for Retina")
    static let dpi: Option = Option(
        "dpi", "N", .output, "Pixels to the inch for physical sizes and paper (default 300)")
    static let background: Option = Option("background", "COLOR", .output, "The colour behind the drawing")
    static let compression: Option = Option(
        "compression", "EFFORT", .output, "fast (default), or smallest for a smaller PNG, slowly",
        choices: ["fast", "smallest"])

    static let data: Option = Option(
        "data", "TABLE", .table, "A table whose rows fill the instrument or document", takesFile: true)
    static let map: Option = Option("map", "KEY=COLUMN", .table, "The column that sets a key; repeatable")
    static let onError: Option = Option(
        "on-error", "ACTION", .table, "For a bad row: fail (default), skip or blank",
        choices: Table.BadRows.allCases.map(\.rawValue))
    static let pick: Option = Option(
        "pick", "ROW", .table, "Of rows with one id: first, last, min or max",
        choices: Table.Pick.allCases.map(\.rawValue))
    static let inputFormat: Option = Option(
        "input-format", "FORMAT", .table, "yaml, json, jsonl, csv or tsv, where the name does not say",
        choices: InputFormat.allCases.map(\.name))
    static let delimiter: Option = Option(
        "delimiter", "CHARACTER", .table, "What separates cells, if it is not detected; also tab or space")
    static let encoding: Option = Option(
        "encoding", "NAME", .table, "The text encoding, if it is not detected",
        choices: TextEncoding.allCases.map(\.name))
    static let decimal: Option = Option(
        "decimal", "MARK", .table, "point or comma, if the cells do not settle it",
        choices: DecimalMark.allCases.map(\.rawValue))
    static let skipRows: Option = Option("skip-rows", "N", .table, "Lines before the header, if they are not detected")

    static let animate: Option = Option(
        "animate", "V1,V2,...", .motion,
        "An animated PNG through these values, or numbered files if the output has {frame}")
    static let duration: Option = Option(
        "duration", "SECONDS", .motion, "The length of the whole animation (default 1 for each move)")
    static let fps: Option = Option("fps", "N", .motion, "Frames a second (default 30)")
    static let easing: Option = Option(
        "easing", "NAME", .motion, "linear, ease-in, ease-out, ease-in-out (default) or spring",
        choices: ["linear", "ease-in", "ease-out", "ease-in-out", "spring"])
    static let filmstrip: Option = Option(
        "filmstrip", "N", .motion, "N frames from min to max in one picture; --size is one frame's")
    static let strip: Option = Option(
        "strip", "LAYOUT", .motion, "vertical (default), horizontal or grid",
        choices: Filmstrip.Layout.allCases.map(\.rawValue))

    static let jobs: Option = Option(
        "jobs", "N", .general, "The most threads to use (default: one for each core)", short: "j")
    static let strict: Option = Option("strict", nil, .general, "Treat warnings as errors")
    static let quiet: Option = Option("quiet", nil, .general, "Show no progress or warnings", short: "q")
    static let help: Option = Option("help", nil, .general, "Show help", short: "h")
    static let version: Option = Option("version", nil, .general, "Show the version")

    /// The flags of every command that draws or reads an instrument.
    static let all: [Option] = [
        Option("min", "NUMBER", .instrument, "The start of the scale", key: "min"),
        Option("max", "NUMBER", .instrument, "The end of the scale", key: "max"),
        Option("label", "TEXT", .instrument, "What is measured", key: "label"),
        Option("unit", "TEXT", .instrument, "The unit", key: "unit"),
        Option(
            "style", "NAME", .instrument, "How it is drawn; see tacho styles", key: "style", choices: StyleCatalog.names
        ),
        theme,
        Option(
            "scale", "NAME", .instrument, "linear, log or cyclic", key: "scale", choices: ["linear", "log", "cyclic"]),
        Option("locale", "NAME", .instrument, "How numbers are written, like de_DE", key: "locale"),
        Option("decimals", "N", .instrument, "The readout's decimals", key: "decimals"),
        Option("target", "NUMBER", .instrument, "A value to aim for", key: "target"),
        band,
        Option("font", "FAMILY|FILE", .instrument, "The typeface", key: "theme.font", takesFile: true),
        Option("face-only", nil, .instrument, "No needle, fill or readout", key: "faceOnly"),
        set, output, format, size, pixelRatio, dpi, background, compression,
        Option(
            "page", "PAPER", .dashboard, "a4, letter and the like, or a size such as 210x297mm", key: "page.size",
            choices: Paper.named.map(\.name)),
        Option("landscape", nil, .dashboard, "Turn the paper", key: "page.landscape"),
        Option("columns", "N", .dashboard, "The number of columns", key: "columns"),
        Option("title", "TEXT", .dashboard, "The title", key: "title"),
        Option("subtitle", "TEXT", .dashboard, "A line under the title", key: "subtitle"),
        data, map, onError, pick, inputFormat, delimiter, encoding, decimal, skipRows,
        animate, duration, fps, easing, filmstrip, strip, jobs, strict, quiet, help, version,
    ]
}
