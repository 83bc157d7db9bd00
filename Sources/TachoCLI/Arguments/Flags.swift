import TachoDocuments

/// The flags that the command reads itself. Those that set a key are in ``Option/all``.
enum Flags {
    static let output: Flag<String> = Flag(
        Option(
            "output", "FILE", .output, "Where to write; the extension picks the format, and - is standard output",
            short: "o", takesFile: true))
    /// Nil stands for `frames`.
    static let format: Flag<OutputFormat?> = Flag(
        Option(
            "format", "FORMAT", .output,
            "png, pdf, svg or bmp, where the name does not say; frames for one PNG after another"),
        among: (OutputFormat.allCases + [.bmp]).map { ($0.name, $0) } + [("frames", nil)])
    static let size: Flag<(width: Length, height: Length?)> = Flag(
        Option("size", "SIZE", .output, "512, 512x256, 80mm, 3x2in or 200pt; one number is the width")
    ) { try SizeParser.size($0) }
    static let pixelRatio: Flag<Double> = Flag(
        positive: Option("pixel-ratio", "N", .output, "Multiplies a PNG's pixels: 2 for Retina"))
    static let dpi: Flag<Double> = Flag(
        positive: Option("dpi", "N", .output, "Pixels to the inch for physical sizes and paper (default 300)"))
    static let background: Flag<Color> = Flag(Option("background", "COLOR", .output, "The colour behind the drawing")) {
        try ColorParser.read($0)
    }
    static let compression: Flag<Compression> = Flag(
        Option("compression", "EFFORT", .output, "fast (default), or smallest for a smaller PNG, slowly"),
        among: [("fast", .fast), ("smallest", .smallest)])
    static let palette: Flag<Palette> = Flag(
        Option(
            "palette", "INKS", .output, "For e-paper: bw, gray4, gray16, bwr, spectra6, or colours with commas between",
            choices: Palette.builtIn.map(\.name))
    ) { text in
        if let named = Palette(name: text) { return named }
        let colors = ColorParser.items(of: text)
        guard colors.count > 1 else {
            throw TachoError(
                "unknown palette \(text.quoted)", hint: Suggestion.hint(for: text, among: Palette.builtIn.map(\.name)))
        }
        return try Palette(colors: colors.map(ColorParser.read))
    }
    static let gray: Flag<Bool> = Flag(
        switch: Option("gray", nil, .output, "A plain 8-bit grey PNG, as a Kindle reads"))
    static let rotate: Flag<Angle> = Flag(
        Option(
            "rotate", "DEGREES", .output, "Turn the picture clockwise, after --size: 90, 180 or 270",
            choices: ["90", "180", "270"])
    ) { text in
        guard let degrees = Double(text), [0, 90, 180, 270].contains(degrees) else {
            throw TachoError("expected 90, 180 or 270, not \(text.quoted)", hint: "the turn is clockwise")
        }
        return .degrees(degrees)
    }
    static let svgText: Flag<SVGText> = Flag(
        Option("svg-text", "FORM", .output, "outlines (default), or live for text that can be selected"),
        among: [("outlines", .outlines), ("live", .live)])
    static let untagged: Flag<Bool> = Flag(
        switch: Option("untagged", nil, .output, "Leave out a PDF's tags for screen readers"))
    static let bleed: Flag<Length> = Flag(
        Option("bleed", "LENGTH", .output, "Bleed and crop marks round a PDF's page, like 3mm")
    ) {
        try SizeParser.length($0, bare: .millimeters(1))
    }
    static let date: Flag<Date> = Flag(
        Option(
            "date", "DATE", .dashboard,
            "Now: for {date}, relative periods and a PDF's date (default: SOURCE_DATE_EPOCH)")
    ) { text in
        if let date = TimeParser.date(text) { return date }
        throw TachoError("\(text.quoted) is not a date", hint: "write it like 2031-03-04")
    }

    static let inputFormat: Flag<InputFormat> = Flag(
        Option(
            "input-format", "FORMAT", .table, "The kind of file, where its name does not say",
            choices: InputFormat.allCases.map(\.name)),
        read: { try InputFormat.parse($0) })
    static let encoding: Flag<TextEncoding> = Flag(
        Option(
            "encoding", "NAME", .table, "The text encoding, under any name that iconv knows",
            choices: TextEncoding.allCases.map(\.name)),
        read: { try TextEncoding.parse($0) })

    static let prometheus: Flag<String> = Flag(
        Option("prometheus", "URL", .server, "The server that answers a document's queries (default: TACHO_PROMETHEUS)")
    )
    static let header: Flag<String> = Flag(
        Option(
            "http-header", "HEADER", .server,
            "Like 'Authorization: Bearer TOKEN', or @FILE with one on each line; repeatable"))
    static let timeout: Flag<Double> = Flag(
        Option("query-timeout", "SECONDS", .server, "How long one query may take (default 30)"), read: seconds)
    static let variable: Flag<String> = Flag(
        Option("var", "NAME=VALUE", .server, "The value of one of a document's variables; repeatable"))

    /// Commas part the values, unless semicolons or bars do, which leaves commas to be decimal marks.
    static let animate: Flag<[String]> = Flag(
        Option("animate", "V1,V2,...", .motion, "An animation through these values, or a file for each {frame}")
    ) { text in
        let separator = text.first { $0 == ";" || $0 == "|" } ?? ","
        return text.split(separator: separator, omittingEmptySubsequences: false).map(String.init)
    }
    static let replay: Flag<Bool> = Flag(switch: Option("replay", nil, .motion, "Play a log in time"))
    static let duration: Flag<Double> = Flag(
        Option("duration", "SECONDS", .motion, "The length of the whole (default: 1 for each move; a replay's own)"),
        read: seconds)
    static let fps: Flag<Double> = Flag(positive: Option("fps", "N", .motion, "Frames a second (default 30)"))
    static let easing: Flag<Easing> = Flag(
        Option("easing", "NAME", .motion, "linear, ease-in, ease-out, ease-in-out (default) or spring"),
        among: [
            ("linear", .linear), ("ease-in", .easeIn), ("ease-out", .easeOut), ("ease-in-out", .easeInOut),
            ("spring", .spring),
        ])
    static let filmstrip: Flag<Int> = Flag(
        Option("filmstrip", "N", .motion, "N frames from min to max in one picture; --size is one frame's"), from: 2)
    static let strip: Flag<Filmstrip.Layout> = Flag(
        Option("strip", "LAYOUT", .motion, "vertical (default), horizontal or grid"),
        among: Filmstrip.Layout.allCases.map { ($0.rawValue, $0) })

    static let json: Flag<Bool> = Flag(switch: Option("json", nil, .output, "Print JSON"))
    static let failOn: Flag<AlarmEpisode.Level> = Flag(
        Option(
            "fail-on", "LEVEL", .general,
            "Exit with 2 if an alarm is of this level or worse: silent, warning or critical"),
        among: AlarmEpisode.Level.all.map { ($0.name, $0) })
    static let source: Flag<Bool> = Flag(
        switch: Option("source", nil, .instrument, "Print a style file that draws the style NAME"))
    static let isKnob: Flag<Bool> = Flag(
        Option("type", "KIND", .instrument, "gauge or knob, where both have a style of that name"),
        among: [("gauge", false), ("knob", true)])
    /// For the sheet of styles, which has no template to set it in.
    static let theme: Flag<Theme> = Flag(Option.theme, among: Theme.named + [(Option.automaticTheme, .light)])

    static let jobs: Flag<Int> = Flag(
        Option("jobs", "N", .general, "The most threads to use (default: one for each core)", short: "j"), from: 1)
    static let strict: Flag<Bool> = Flag(switch: Option("strict", nil, .general, "Treat warnings as errors"))
    static let quiet: Flag<Bool> = Flag(
        switch: Option("quiet", nil, .general, "Show no progress, warnings or notes", short: "q"))
    static let messages: Flag<MessageFormat> = Flag(
        Option(
            "messages", "FORMAT", .general,
            "text (default), or json for a line of JSON for each error, warning and note, with its level, message, "
                + "hint, key, place and row (each with source, line and column), and the flags that it names"),
        among: MessageFormat.allCases.map { ($0.rawValue, $0) })
    static let help: Flag<Bool> = Flag(switch: Option("help", nil, .general, "Show help", short: "h"))
    static let version: Flag<Bool> = Flag(switch: Option("version", nil, .general, "Show the version"))

    @Sendable private static func seconds(_ text: String) throws -> Double {
        guard let seconds = try Flag<Double>.number(text) ?? DurationParser.seconds(text), seconds > 0 else {
            throw TachoError(
                "expected a number above 0, not \(text.quoted)", hint: "write seconds, or a length like 2min")
        }
        return seconds
    }
}
