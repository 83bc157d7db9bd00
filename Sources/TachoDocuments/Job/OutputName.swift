/// The name of an output, which may hold placeholders.
struct OutputName: Sendable {
    /// What file systems allow in one step of a path.
    private static let byteLimit: Int = 255
    /// What one cell may add to a name.
    private static let cellByteLimit: Int = 100

    let text: String
    let placeholders: [Placeholder]
    private let pattern: Placeholders

    init(_ text: String) {
        self.text = text
        pattern = Placeholders(text)
        placeholders = pattern.names.map { Placeholder($0, at: Place(setting: .output, isOverride: true)) }
    }

    /// The path, where there is nothing to fill in.
    var plain: String { pattern.filled { _ in "" } }

    /// The path of a numbered frame. All of `count` have as many digits, and at least four.
    func path(ofFrame index: Int, of count: Int) -> String {
        let digits = max(String(count - 1).count, 4)
        return pattern.filled { _ in String(repeating: "0", count: max(digits - String(index).count, 0)) + String(index)
        }
    }

    /// The path of an output's file, and what tells it from the others' in the fewest bytes.
    func path(of output: Output) throws(DocumentError) -> (path: String, key: String) {
        var cells = ArraySlice(
            try placeholders.map { placeholder throws(DocumentError) in
                Self.harmless(try output.name(placeholder).get())
            })
        let only = cells.count == 1 ? cells.first : nil
        let path = pattern.filled { _ in cells.popFirst() ?? "" }
        if let long = path.utf8.split(separator: UInt8(ascii: "/")).first(where: { $0.count > Self.byteLimit }) {
            throw DocumentError(
                at: output.place,
                "the file's name would have \(long.count) bytes, and \(Self.byteLimit) is the most that one can",
                hint: "put fewer or shorter cells in the output's name")
        }
        #if os(macOS)
            return (path, (only ?? path).lowercased())
        #else
            return (path, only ?? path)
        #endif
    }

    /// A cell with nothing left in it that a shell or a file system would act on.
    private static func harmless(_ cell: String) -> String {
        var name = String.UnicodeScalarView()
        var bytes = 0
        for scalar in cell.withoutControls.trimmed.unicodeScalars {
            let isUnsafe =
                "/\\:*?\"<>|$`".unicodeScalars.contains(scalar) || (!scalar.isASCII && scalar.properties.isBidiControl)
                || (bytes == 0 && ".-~".unicodeScalars.contains(scalar))
            name.append(isUnsafe ? "_" : scalar)
            bytes += UTF8.width(scalar)
            // The hash keeps long names that begin alike apart.
            if bytes > cellByteLimit { return String(name) + "-" + stableHash(cell.utf8) }
        }
        return name.isEmpty ? "_" : String(name)
    }
}
