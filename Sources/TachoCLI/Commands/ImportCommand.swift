import TachoDocuments

/// `tacho import`: a Grafana dashboard, written as a document.
struct ImportCommand {
    let arguments: Arguments
    let console: Console

    func run() throws(DocumentError) {
        guard arguments.operands.count == 1, let file = arguments.operand else {
            throw .usage("import takes one dashboard", hint: "for example: \(Command.import.examples[0])")
        }
        let output = try arguments.value(Flags.output) ?? "-"
        let ending = URL(fileURLWithPath: output).pathExtension.lowercased()
        guard ["", "yaml", "yml"].contains(ending) else {
            throw .usage(
                "import writes a YAML document, which a name that ends in .\(ending) would hide",
                hint: "name it like report.yaml, or draw the dashboard with tacho render", flag: Flags.output.option)
        }
        try DashboardImport(Input(argument: file, format: nil, encoding: nil))
            .write(to: output, isStrict: arguments.has(Flags.strict), report: console.report)
    }
}
