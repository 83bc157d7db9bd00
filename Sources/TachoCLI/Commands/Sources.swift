import TachoDocuments

/// The template and table that a command line names.
struct Sources {
    private(set) var template: Template
    private(set) var table: Table?

    init(_ arguments: Arguments) throws(DocumentError) {
        template = Template(arguments.command == .knob ? .knob : .gauge)
        let isFromFlags = arguments.command == .gauge || arguments.command == .knob
        let file = isFromFlags ? nil : arguments.operand
        let data = arguments[.data]
        guard file != "-" || data != "-" else {
            throw .usage("standard input cannot be both the document and the table", flag: .data)
        }
        // With two inputs, --input-format is about standard input, or else about the table.
        let formatIsForFile = file == "-" || data == nil
        var input = try data.map { path throws(DocumentError) in
            try Self.open(path, arguments, takesFormat: !formatIsForFile, takesEncoding: true)
        }
        if let file {
            let main = try Self.open(file, arguments, takesFormat: formatIsForFile, takesEncoding: data == nil)
            guard !main.isTable || input == nil else {
                throw .usage("\(main.name) is a table already", hint: "--data goes with a document", flag: .data)
            }
            if main.isTable { input = main } else { template = try Template(main) }
        }
        if isFromFlags, let value = arguments.operand { try template.set("value", to: value, source: "value") }
        try applyFlags(arguments)
        if let input {
            table = try Self.table(input, arguments)
        } else if let stray = [Option.map, .onError, .pick, .delimiter, .decimal, .skipRows].first(where: arguments.has)
        {
            throw .usage(
                "there is no table for this to apply to",
                hint: stray == .decimal ? "did you mean --decimals?" : "add --data TABLE", flag: stray)
        }
    }

    private mutating func applyFlags(_ arguments: Arguments) throws(DocumentError) {
        for (option, value) in arguments.flags {
            if let key = option.key {
                try template.set(key, to: value, source: option.spelling)
            } else if option == .band {
                try template.addBand(value, source: option.spelling)
            } else if option == .set {
                let (key, setting) = try Self.pair(value, for: option)
                try template.set(key, to: setting, source: option.spelling)
            }
        }
    }

    private static func open(_ path: String, _ arguments: Arguments, takesFormat: Bool, takesEncoding: Bool)
        throws(DocumentError) -> Input
    {
        let format = try takesFormat ? arguments.choice(.inputFormat, InputFormat.named) : nil
        let encoding = try takesEncoding ? arguments.choice(.encoding, TextEncoding.named) : nil
        guard !path.isEmpty else { throw .usage("the name of the input is empty") }
        return try path == "-"
            ? .standardInput(format: format, encoding: encoding)
            : Input(contentsOf: URL(fileURLWithPath: path), format: format, encoding: encoding)
    }

    private static func table(_ input: Input, _ arguments: Arguments) throws(DocumentError) -> Table {
        var table = Table(input)
        table.delimiter = try arguments.value(.delimiter) { text in
            let names: [String: Character] = [
                "tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";", "pipe": "|",
            ]
            guard let character = names[text.lowercased()] ?? (text.count == 1 ? text.first : nil) else {
                throw TachoError("expected one character, tab or space, not \(text.quoted)")
            }
            return character
        }
        table.decimalMark = try arguments.choice(.decimal, DecimalMark.init)
        table.skipRows = try arguments.count(.skipRows, from: 0)
        table.badRows = try arguments.choice(.onError, Table.BadRows.init) ?? .fail
        table.pick = try arguments.choice(.pick, Table.Pick.init)
        for (option, value) in arguments.flags where option == .map {
            let (key, column) = try pair(value, for: option)
            table.columnsByKey[key.lowercased()] = column
        }
        return table
    }

    private static func pair(_ text: String, for option: Option) throws(DocumentError) -> (String, String) {
        let parts = text.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
        guard parts.count == 2, !parts[0].isEmpty else {
            throw .usage("expected \(option.value ?? ""), not \(text.quoted)", flag: option)
        }
        return (String(parts[0]), String(parts[1]))
    }
}
