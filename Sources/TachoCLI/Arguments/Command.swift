/// The commands, with what help says of each.
enum Command: String, CaseIterable, Sendable {
    case gauge, knob, render, check, describe, series, alarms, `import`, styles, schema, completions, manpage, help

    var summary: String {
        switch self {
        case .gauge: "Draw a gauge from flags"
        case .knob: "Draw a knob from flags"
        case .render:
            "Draw a document (YAML, JSON), a Grafana dashboard, or a table or log (CSV, Excel, JSON, Prometheus)"
        case .check: "Report every error and warning, and a table's used and ignored columns; write nothing"
        case .describe: "Print one spoken sentence for each instrument"
        case .series: "List the series that a log holds, with their figures"
        case .alarms: "List every time that a series was in an alarm band, or silent"
        case .import: "Write a Grafana dashboard as a document to edit"
        case .styles: "List the styles and their properties, or draw them all"
        case .schema: "Print a JSON Schema for documents"
        case .completions: "Print a completion script for bash, zsh or fish"
        case .manpage: "Print the manual page"
        case .help: "Show help for a command"
        }
    }

    /// Its one positional argument, in brackets if it may be left out.
    var operand: String? {
        switch self {
        case .gauge, .knob: "[VALUE]"
        case .render, .check, .describe, .series, .alarms, .import: "FILE"
        case .styles: "[NAME]"
        case .completions: "SHELL"
        case .help: "[COMMAND]"
        case .schema, .manpage: nil
        }
    }

    /// Whether its operands are files, of which several are logs to join.
    var takesFiles: Bool { operand == "FILE" }

    var options: [Option] {
        switch self {
        case .gauge, .knob, .render, .check, .describe: Option.all
        case .alarms:
            [Flags.json.option, Flags.failOn.option, Flags.date.option]
                + Option.all.filter { [.instrument, .table, .log, .server, .general].contains($0.group) }
        case .series:
            [Flags.json.option, Flags.date.option]
                + Option.all.filter {
                    [.table, .log, .server, .general].contains($0.group) && !Self.drawingFlags.contains($0.name)
                }
        // It asks no server, but takes the same address as render, so that one line serves both.
        case .import: [Flags.output.option, Flags.prometheus.option] + Option.all.filter { $0.group == .general }
        case .styles:
            [.theme, Flags.source.option, Flags.isKnob.option]
                + Option.all.filter { $0.group == .output || $0.group == .general }
        default: [Flags.help.option, Flags.version.option]
        }
    }

    /// Flags about tables and logs that change only what is drawn of them.
    private static let drawingFlags: [String] = ["pick", "split", "share-scales", "stale-after", "group"]

    var usage: String {
        ["tacho", rawValue, operand, options.count > 2 ? "[OPTIONS]" : nil].compactMap { $0 }.joined(separator: " ")
    }

    var examples: [String] {
        switch self {
        case .gauge:
            [
                "tacho gauge 72 --max 120 --label Boiler --unit °C --band 90:120:critical -o boiler.png",
                "tacho gauge '{Temp}' --label '{Room}' --data rooms.csv -o rooms.pdf",
                "tacho gauge --style classic --animate 0,33,66,0 -o sweep.png",
            ]
        case .knob:
            [
                "tacho knob 0.4 --size 30mm -o gain.pdf",
                "tacho knob --style studio --filmstrip 128 --size 64 -o strip.png",
            ]
        case .render:
            [
                "tacho render log.csv -o report.pdf", "tacho render log.xlsx --last 7d --reduce mean -o week.pdf",
                "tacho render plant.yaml -o plant.pdf",
                "tacho render readings.csv -o 'out/{label}.png'",
            ]
        case .check: ["tacho check plant.yaml"]
        case .describe: ["tacho describe plant.yaml"]
        case .series:
            [
                "tacho series log.csv", "tacho series log.csv --by site,sensor --json",
                "tacho series meter.csv --period last-week --per day --reduce total",
            ]
        case .alarms:
            [
                "tacho alarms fridge.csv --band :2:critical --band 8::critical",
                "tacho alarms plant.yaml --period yesterday --fail-on critical",
            ]
        case .import: ["tacho import dashboard.json -o report.yaml"]
        case .styles: ["tacho styles -o sheet.png", "tacho styles classic"]
        case .schema: ["tacho schema > tacho.schema.json"]
        case .completions: ["source <(tacho completions bash)"]
        case .manpage: ["tacho manpage | man -l -"]
        case .help: ["tacho help render"]
        }
    }
}
