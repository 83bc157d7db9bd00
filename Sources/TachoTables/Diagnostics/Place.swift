/// Where something was written.
public struct Place: Hashable, Sendable, CustomStringConvertible {
    package var base: Problem.Place

    /// A file's name, or a flag or setting.
    public var source: String {
        switch base.source {
        case .named(let name): name
        case .setting(let use): use.description
        }
    }
    /// The line, counted from 1.
    public package(set) var line: Int? {
        get { base.line }
        set { base.line = newValue }
    }
    /// The name of a table's column.
    public package(set) var column: String? {
        get { base.column }
        set { base.column = newValue }
    }

    /// Like `plant.yaml:14`, or `rows.csv:3: column "Wert"`.
    public var description: String {
        source + (line.map { ":\($0)" } ?? "") + (column.map { ": column \($0.quoted)" } ?? "")
    }
}

extension Place {
    package init(source: String, line: Int? = nil, column: String? = nil, isOverride: Bool = false) {
        base = Problem.Place(.named(source), line: line, isOverride: isOverride)
        base.column = column
    }

    /// A setting as the place of a problem. With `isOverride`, the command takes the problem for a wrong call.
    package init(setting: Setting, entry: String? = nil, _ value: String? = nil, isOverride: Bool = false) {
        base = Problem.Place(.setting(Setting.Use(setting, entry: entry, value)), isOverride: isOverride)
    }

    package var isOverride: Bool {
        get { base.isOverride }
        set { base.isOverride = newValue }
    }

    package var holdsCell: Bool {
        get { base.holdsCell }
        set { base.holdsCell = newValue }
    }
}
