/// The columns that set an instrument's keys, by their names or through a map from keys to columns.
struct ColumnKeys<Column: Sendable>: Sendable {
    /// Several columns may set one key, as with `style.needleWidth` and `style.name`.
    private var byKey: [String: [(path: [PathStep], column: Column)]] = [:]

    /// What a plan must know of them.
    var shape: Plan.DataShape {
        let names = byKey.values.joined().flatMap(\.path).compactMap(\.foldedKey)
        return Plan.DataShape(
            keys: Set(byKey.keys), namesFiles: names.contains { KeyIndex.traits(of: $0).contains(.file) })
    }

    var columns: [Column] { byKey.values.joined().map(\.column) }

    func columns(of key: String) -> [Column] { byKey[key]?.map(\.column) ?? [] }

    mutating func add(_ column: Column, at path: [PathStep]) {
        byKey[path[0].foldedKey ?? "", default: []].append((path, column))
    }

    /// The value that one row's cells give to `key`. An empty cell sets nothing, but an empty `value` is no data.
    func value(of key: String, at place: Place, cell: (Column) -> Node?) -> Node? {
        guard let columns = byKey[key] else { return nil }
        var keys = Node.map(at: place)
        for (path, column) in columns {
            guard let cell = cell(column), key == "value" || !Self.isEmpty(cell, under: key) else { continue }
            if path.count == 1, columns.count == 1 { return cell }
            _ = keys.set(cell, at: path[...])
        }
        return keys[key]
    }

    private static func isEmpty(_ cell: Node, under key: String) -> Bool {
        cell.isBlank || (cell.text.map(NumberParser.isNoData) == true && KeyIndex.traits(of: key).contains(.number))
    }
}

extension ColumnKeys {
    /// The path of a key that a map from keys to columns names.
    static func path(ofMapped key: String) throws(DocumentError) -> [PathStep] {
        if let path = PathStep.parse(key), let first = path[0].foldedKey,
            InstrumentKeys.all.has(first) || key == "group"
        {
            return path
        }
        throw DocumentError(
            at: Place(setting: .map, isOverride: true), "unknown key \(key.quoted)",
            hint: Suggestion.hint(for: key, among: InstrumentKeys.all.keys.map(\.name) + ["group"]))
    }
}
