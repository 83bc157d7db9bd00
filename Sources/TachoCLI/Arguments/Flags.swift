import TachoDocuments

/// The flags that the command reads itself. Those that set a key are in ``Option/all``.
enum Flags {
    static let output: Flag<String> = Flag(
        Option(
            "output", "FILE", .output,
            """
            Where to write; the extension picks the format, and `-` is standard output. Standard output \
            needs `--format`, and gets bytes as they are made unless the run is `--strict`. A name with a \
            placeholder, like `out/{label}.png`, writes a file for each row or series. Missing folders are \
            made, and an older file is replaced atomically
            """,
            short: "o", takesFile: true))
    /// Nil stands for `frames`.
    static let format: Flag<OutputFormat?> = Flag(
        Option(
            "format", "FORMAT", .output,

            """
            `png`, `pdf`, `svg` or `bmp`, where the name does not say; `frames` for one PNG after another. A \
            BMP has one bit for each pixel, and is drawn as with `--palette bw` or another palette of two \
            colours. It is not compressed, and an animation needs a file for each `{frame}`
            """),
        among: (OutputFormat.allCases + [.bmp]).map { ($0.name, $0) } + [("frames", nil)])
    static let size: Flag<(width: Length, height: Length?)> = Flag(
        Option(
            "size", "SIZE", .output,
            """
            `512`, `512x256`, `80mm`, `3x2in` or `200pt`; one number is the width. A bare number is pixels, \
            or points in a PDF. The drawing keeps its shape, and is centred
            """)
    ) { try SizeParser.size($0) }
    static let pixelRatio: Flag<Double> = Flag(
        positive: Option(
            "pixel-ratio", "N", .output, "Multiplies a PNG's pixels: 2 for Retina. The layout does not change"))
    static let dpi: Flag<Double> = Flag(
        positive: Option(
            "dpi", "N", .output,
            "Pixels to the inch for physical sizes and paper (default 300). It is stored in the PNG"))
    static let background: Flag<Color> = Flag(
        Option(
            "background", "COLOR", .output,
            """
            The colour behind the drawing. By default it is transparent, except for dashboards, pages and \
            the `dark` theme
            """)
    ) {
        try ColorParser.read($0)
    }
    static let compression: Flag<Compression> = Flag(
        Option("compression", "EFFORT", .output, "`fast` (default), or `smallest` for a smaller PNG, slowly"),
        among: [("fast", .fast), ("smallest", .smallest)])
    static let palette: Flag<Palette> = Flag(
        Option(
            "palette", "INKS", .output,
            """
            For e-paper: `bw`, `gray4`, `gray16`, `bwr`, `spectra6`, or colours with commas between. The PNG \
            has only those colours, in that order, and no transparency. Text is hinted, in an ink that \
            stands out from its ground. Lines are whole pixels wide, and change their ink where their ground \
            does. A track that is too pale for any ink becomes an outline, or dots where it is too thin for \
            one. A band takes the ink of its hue; with none free it gets dots for `good`, stripes for \
            `warning`, solid ink for `critical` and other patterns for other colours, lighter if it is pale. \
            A fill on a dark face stays light. Images, gradients and shapes with cut-outs are dithered, and \
            shadows, gleams and dark textures are left out
            """,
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
        switch: Option(
            "gray", nil, .output,
            """
            A plain 8-bit grey PNG, as a Kindle reads. What was transparent is white. A palette with it must \
            be of greys
            """))
    static let rotate: Flag<Angle> = Flag(
        Option(
            "rotate", "DEGREES", .output,
            """
            Turn the picture clockwise, after `--size`: `90`, `180` or `270`. It turns every format, each \
            page or frame, and a filmstrip as a whole
            """,
            choices: ["90", "180", "270"])
    ) { text in
        guard let degrees = Double(text), [0, 90, 180, 270].contains(degrees) else {
            throw TachoError("expected 90, 180 or 270, not \(text.quoted)", hint: "the turn is clockwise")
        }
        return .degrees(degrees)
    }
    static let svgText: Flag<SVGText> = Flag(
        Option(
            "svg-text", "FORM", .output,
            """
            `outlines` (default), or `live` for text that can be selected. Live text is held to its place \
            and width where the reader lacks the font
            """),
        among: [("outlines", .outlines), ("live", .live)])
    static let untagged: Flag<Bool> = Flag(
        switch: Option("untagged", nil, .output, "Leave out a PDF's tags for screen readers"))
    static let bleed: Flag<Length> = Flag(
        Option("bleed", "LENGTH", .output, "Bleed and crop marks round a PDF's page, like `3mm`")
    ) {
        try SizeParser.length($0, bare: .millimeters(1))
    }
    static let date: Flag<Date> = Flag(
        Option(
            "date", "DATE", .dashboard,

            """
            The time that counts as now, for `{date}`, relative periods and a PDF's date. The default is \
            `SOURCE_DATE_EPOCH`, or else the clock. With neither this flag nor that variable, a PDF has no \
            creation date. A date with no time means the end of that day
            """)
    ) { text in
        if let date = TimeParser.date(text) { return date }
        throw TachoError("\(text.quoted) is not a date", hint: "write it like 2031-03-04")
    }

    static let inputFormat: Flag<InputFormat> = Flag(
        Option(
            "input-format", "FORMAT", .table,
            """
            The kind of file, where its name does not say. By default it is found by the extension, or else \
            by the first lines. A Markdown fence round a file is taken off
            """,
            choices: InputFormat.allCases.map(\.name)),
        read: { try InputFormat.parse($0) })
    static let encoding: Flag<TextEncoding> = Flag(
        Option(
            "encoding", "NAME", .table,
            """
            The text encoding, under any name that iconv knows. `latin1` means Windows-1252, and `ascii` \
            UTF-8. By default Tacho goes by a byte order mark, finds UTF-16 by its zeros, and tries UTF-8, \
            and otherwise reads Windows-1252, with a note
            """,
            choices: TextEncoding.allCases.map(\.name)),
        read: { try TextEncoding.parse($0) })

    static let prometheus: Flag<String> = Flag(
        Option(
            "prometheus", "URL", .server,
            """
            The server that answers a document's queries (default: `TACHO_PROMETHEUS`). The address is what \
            stands before `/api/v1`, and may hold `user:password@`. No document can name a server
            """)
    )
    static let header: Flag<String> = Flag(
        Option(
            "http-header", "HEADER", .server,

            """
            Like `'Authorization: Bearer TOKEN'`, or `@FILE` with one on each line; repeatable. Prefer a \
            file, since other users of a machine can see a command's arguments
            """))
    static let timeout: Flag<Double> = Flag(
        Option(
            "query-timeout", "SECONDS", .server,
            """
            How long one query may take (default 30). Tacho sends four queries at once, and each different \
            one once. One that is answered with 429 or 503 is sent up to three more times. After eight in a \
            row with no answer, the rest fail at once
            """), read: seconds)
    static let variable: Flag<String> = Flag(
        Option(
            "var", "NAME=VALUE", .server,
            "The value of one of a document's variables; repeatable. A `multi` variable takes several, or `All`"))

    /// Commas part the values, unless semicolons or bars do, which leaves commas to be decimal marks.
    static let animate: Flag<[String]> = Flag(
        Option(
            "animate", "V1,V2,...", .motion,
            """
            An animation through these values, or a file for each `{frame}`. A knob also takes the names of \
            its steps. Separate values with `;` if they have decimal commas. The needle moves along the \
            scale and never crosses the gap; on a cyclic scale it takes the short way; and a spring stops at \
            the ends. The readout keeps its decimals, prefix and size, and the frame nearest to each listed \
            value shows it exactly
            """)
    ) { text in
        let separator = text.first { $0 == ";" || $0 == "|" } ?? ","
        return text.split(separator: separator, omittingEmptySubsequences: false).map(String.init)
    }
    static let replay: Flag<Bool> = Flag(
        switch: Option(
            "replay", nil, .motion, "Play a log in time. It plays in real time, or is squeezed into `--duration`"))
    static let duration: Flag<Double> = Flag(
        Option("duration", "SECONDS", .motion, "The length of the whole (default: 1 for each move; a replay's own)"),
        read: seconds)
    static let fps: Flag<Double> = Flag(
        Option(
            "fps", "N", .motion,
            """
            Frames a second (default 30). It may be a fraction, such as `30000/1001`. Browsers play an animated PNG \
            of 100 frames a second or more at only 10
            """), read: rate)
    static let easing: Flag<Easing> = Flag(
        Option("easing", "NAME", .motion, "`linear`, `ease-in`, `ease-out`, `ease-in-out` (default) or `spring`"),
        among: [
            ("linear", .linear), ("ease-in", .easeIn), ("ease-out", .easeOut), ("ease-in-out", .easeInOut),
            ("spring", .spring),
        ])
    static let filmstrip: Flag<Int> = Flag(
        Option(
            "filmstrip", "N", .motion,
            """
            N frames from `min` to `max` in one picture; `--size` is one frame's. There is no readout unless \
            you add `--set showReadout=true`
            """), from: 2)
    static let strip: Flag<Filmstrip.Layout> = Flag(
        Option("strip", "LAYOUT", .motion, "A filmstrip's layout: `vertical` (default), `horizontal` or `grid`"),
        among: Filmstrip.Layout.allCases.map { ($0.rawValue, $0) })

    static let json: Flag<Bool> = Flag(
        switch: Option(
            "json", nil, .output,
            """
            Print JSON. `series` prints an array of `{name, unit, count, last, min, max, mean, from, to, \
            kind, total, coverage}`. What is missing is null, times are in ISO 8601, and `coverage` runs \
            from 0 to 1. With `--per`, each series has `periods`, a list of `{from, to, count, min, max, \
            mean, total}` that takes in the empty and partial ones. With `--reduce`, each series and period \
            also has that figure as `value`, and `previous`. `alarms` prints an array of `{series, level, \
            name, from, to, seconds, peak}`, where `level` is `warning`, `critical` or `silent`
            """))
    static let failOn: Flag<AlarmEpisode.Level> = Flag(
        Option(
            "fail-on", "LEVEL", .general,
            "Exit with 2 if an alarm is of this level or worse: `silent`, `warning` or `critical`"),
        among: AlarmEpisode.Level.all.map { ($0.name, $0) })
    static let source: Flag<Bool> = Flag(
        switch: Option(
            "source", nil, .instrument,
            "Print a style file that draws the style NAME. `classic`, `speedometer` and `line` have none"))
    static let isKnob: Flag<Bool> = Flag(
        Option("type", "KIND", .instrument, "`gauge` or `knob`, where both have a style of that name"),
        among: [("gauge", false), ("knob", true)])
    /// For the sheet of styles, which has no template to set it in.
    static let theme: Flag<Theme> = Flag(Option.theme, among: Theme.named + [(Option.automaticTheme, .light)])

    static let jobs: Flag<Int> = Flag(
        Option(
            "jobs", "N", .general,
            "The most threads to use (default: one for each core). The output does not depend on it", short: "j"),
        from: 1)
    static let strict: Flag<Bool> = Flag(
        switch: Option(
            "strict", nil, .general,
            "Treat warnings as errors. A file with a warning is then not written. Notes never count"))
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

    /// A number, or a fraction such as 30000/1001, which is how video tools give a camera's rate.
    @Sendable private static func rate(_ text: String) throws -> Double {
        let parts = try text.split(separator: "/", omittingEmptySubsequences: false).map {
            try Flag<Double>.number(String($0)) ?? 0
        }
        let rate = parts.count == 2 ? parts[0] / parts[1] : parts[0]
        guard parts.count <= 2, rate > 0, rate.isFinite else {
            throw TachoError("expected a number above 0, not \(text.quoted)")
        }
        return rate
    }

    @Sendable private static func seconds(_ text: String) throws -> Double {
        guard let seconds = try Flag<Double>.number(text) ?? DurationParser.seconds(text), seconds > 0 else {
            throw TachoError(
                "expected a number above 0, not \(text.quoted)", hint: "write seconds, or a length like 2min")
        }
        return seconds
    }
}
