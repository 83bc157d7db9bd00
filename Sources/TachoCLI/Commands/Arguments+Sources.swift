import TachoDocuments

extension Arguments {
    /// The template with every flag set in it, and the tables that stand in a document's place.
    func sources() throws(DocumentError) -> (template: Template, tables: [Table]) {
        let (format, encoding) = (try value(Flags.inputFormat), try value(Flags.encoding))
        let found = try sources(format: format, encoding: encoding)
        // What `--set` says of the data is known only now, so tables among the operands are opened again.
        let stated = found.template.dataForm
        let isNew = (format == nil && stated.format != nil) || (encoding == nil && stated.encoding != nil)
        guard isNew, !found.tables.isEmpty, !operands.contains("-") else { return found }
        return try sources(format: format ?? stated.format, encoding: encoding ?? stated.encoding)
    }

    private func sources(format: InputFormat?, encoding: TextEncoding?) throws(DocumentError) -> (
        template: Template, tables: [Table]
    ) {
        let files = command?.takesFiles == true ? operands : []
        let dataFiles = flags.filter { $0.option == .data }.map(\.value)
        guard (files + dataFiles).count(where: { $0 == "-" }) <= 1 else {
            throw .usage("standard input can be read only once", flag: dataFiles.isEmpty ? nil : .data)
        }
        // With a document and its data, --input-format is about standard input, or else about the data.
        let formatIsForFiles = files.contains("-") || dataFiles.isEmpty
        let inputs = try files.map { path throws(DocumentError) in
            try Input(
                argument: path, format: formatIsForFiles ? format : nil, encoding: dataFiles.isEmpty ? encoding : nil,
                defersCheck: true)
        }
        if inputs.count(where: { $0.format == .yaml }) > 1 {
            throw .usage("only one document can be read at a time", hint: "make them the tiles of one dashboard")
        }
        let namesRecords = flags.contains { $0.option.target == .data("records") }
        // For `series`, a JSON file is a log unless a server is named, which only a document can ask.
        let listsFile = command == .series && serverAddress == nil
        var tables: [Table] = []
        if inputs.count > 1
            || inputs.contains(where: {
                $0.isTable || ($0.format == .json && dataFiles.isEmpty && (namesRecords || listsFile))
            })
        {
            tables = inputs.map { namesRecords ? Table($0) : $0.table }
        } else if dataFiles.isEmpty, let table = try inputs.first?.tableUnlessDocument() {
            tables = [table]
        }
        let isData = !tables.isEmpty
        if isData, !dataFiles.isEmpty {
            throw .usage(
                "\(inputs[0].name) is a table already",
                hint: "--data goes with a document; name several logs one after another", flag: .data)
        }

        var template = Template(command == .knob ? .knob : .gauge)
        if !isData, let input = inputs.first {
            template = try Template(input)
            // The encoding is then that of the data, and not the document's own.
            if encoding != nil, template.hasData, files[0] != "-" {
                template = try Template(Input(argument: files[0], format: input.format, encoding: nil))
            }
        }
        if files.isEmpty, let value = operands.first { try template.set("value", to: value, source: "value") }
        if inputs.count > 1 { template.setData("as", to: "series", repeats: false, source: "tacho") }
        for (option, value) in flags { try set(option, to: value, in: &template) }
        for option in [Flags.encoding.option] + (formatIsForFiles ? [] : [Flags.inputFormat.option]) {
            guard let text = text(of: option) else { continue }
            template.setData(option.name.filter(\.isLetter), to: text, repeats: false, source: option.spelling)
        }
        if !isData, !template.hasData { try refuseDataFlags() }
        return (template, tables)
    }

    private func set(_ option: Option, to value: String, in template: inout Template) throws(DocumentError) {
        let source = option.spelling
        switch option.target {
        case nil: break
        case .key(let key) where option == .theme && value.lowercased() == Option.automaticTheme:
            try template.set(key, to: "light", source: source)
        case .key(let key): try template.set(key, to: value, source: source)
        case .band: try template.addBand(value, source: source)
        case .data(let key, let repeats): template.setData(key, to: value, repeats: repeats, source: source)
        case .dataEntry(let key, let repeats):
            let (name, text) = try Self.pair(value, for: option)
            template.setData(key, entry: name, to: text, repeats: repeats, source: source)
        case .anyKey:
            let (key, text) = try Self.pair(value, for: option)
            let isYAML = key.hasSuffix(":")
            let path = KeyIndex.path(of: isYAML ? String(key.dropLast()) : key)
            try template.set(path, to: text, isAlwaysYAML: isYAML, source: source)
        }
    }

    private func refuseDataFlags() throws(DocumentError) {
        let needsData = { (option: Option) in
            option == Flags.replay.option || (option.target != nil && (option.group == .table || option.group == .log))
        }
        guard let stray = flags.map(\.option).first(where: needsData) else { return }
        throw .usage(
            "there is no table for this to apply to",
            hint: stray.name == "decimal" ? "did you mean --decimals?" : "add --data FILE", flag: stray)
    }

    static func pair(_ text: String, for option: Option) throws(DocumentError) -> (String, String) {
        let parts = text.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        guard parts.count == 2, !parts[0].isEmpty else {
            throw .usage("expected \(option.value ?? ""), not \(text.quoted)", flag: option)
        }
        return (String(parts[0]), String(parts[1]))
    }
}
