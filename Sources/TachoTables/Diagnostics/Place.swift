/// Where something was written.
public struct Place: Hashable, Sendable, CustomStringConvertible {
    /// A file's name, or a flag.
    public let source: String
    /// The line, counted from 1.
    public package(set) var line: Int?
    /// The name of a table's column.
    public package(set) var column: String?
    /// Whether it was set by the caller and not read from a file.
    package var isOverride: Bool = false
    /// Whether a cell went into what was written there, through a placeholder.
    package var holdsCell: Bool = false

    package init(source: String, line: Int? = nil, isOverride: Bool = false) {
        self.source = source
        self.line = line
        self.isOverride = isOverride
    }

    /// Like `plant.yaml:14`, or `rows.csv:3: column "Wert"`.
    public var description: String {
        source + (line.map { ":\($0)" } ?? "") + (column.map { ": column \($0.quoted)" } ?? "")
    }
}
