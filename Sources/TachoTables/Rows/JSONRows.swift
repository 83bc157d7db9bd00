/// The rows of JSON, parsed one at a time. A value inside another is a column too, named by its path.
struct JSONRows: Sendable {
    /// Rows of more shapes than this are all parsed to find the columns, which bounds the memory.
    private static let shapeLimit: Int = 1000

    private(set) var columns: [String] = []
    private var cursor: JSONCursor
    private let source: String
    /// By name as it is matched. Keys such as `t` and `T` are one column, unless a row has both.
    private var indices: [String: [Int]] = [:]
    /// The paths to make columns of, such as `rooms[2].co2`; nil makes one of every value.
    private let paths: Set<String>?

    init(_ start: JSONCursor, source: String, wanted: Set<String>) throws(DocumentError) {
        cursor = start
        self.source = source
        var ahead = start
        let nested = wanted.filter { $0.contains(".") || $0.contains("[") }
        let width = start.isOneObject ? try Self.nextObject(from: &ahead, source: source)?.get().leafCount : nil
        paths = width ?? .max <= Record.columnLimit ? nil : nested
        try findColumns()
    }

    /// Any row may bring a key of its own, so all are looked at. Only the first row of each shape is made into a tree.
    private mutating func findColumns() throws(DocumentError) {
        var ahead = cursor
        var shapes: Set<Fingerprint> = []
        var scratch: [UInt8] = []
        while true {
            let start = ahead
            var shape = Fingerprint()
            let outcome = try? ahead.advance { _, parser throws(DocumentError) in
                try parser.addShape(to: &shape, scratch: &scratch)
            }
            if case .success = outcome, shapes.contains(shape) { continue }
            ahead = start
            guard let object = try Self.nextObject(from: &ahead, source: source) else { return }
            guard case .success(let row) = object else { continue }
            try addColumns(for: cells(of: row))
            if shapes.count < Self.shapeLimit { shapes.insert(shape) }
        }
    }

    private mutating func addColumns(for cells: [Node.Entry]) throws(DocumentError) {
        var counts: [String: Int] = [:]
        for cell in cells {
            let key = cell.key.columnKey
            counts[key, default: 0] += 1
            guard counts[key, default: 0] > indices[key]?.count ?? 0 else { continue }
            guard columns.count < Record.columnLimit else { throw .tooManyColumns(at: cell.place) }
            indices[key, default: []].append(columns.count)
            columns.append(cell.key)
        }
    }

    mutating func next() throws(DocumentError) -> Row? {
        guard let object = try Self.nextObject(from: &cursor, source: source) else { return nil }
        var row = Row(place: Place(source: source, line: cursor.line), columns: columns)
        if case .failure(let error) = object { row.problem = error.diagnostics.first }
        for cell in cells(of: try? object.get()) {
            guard let alike = indices[cell.key.columnKey] else { continue }
            let index = alike.first { columns[$0] == cell.key } ?? alike[0]
            var place = cell.place
            place.column = columns[index]
            row.cells[index] = cell.value.placed(at: place)
        }
        return row
    }

    private func cells(of object: Node?) -> [Node.Entry] {
        var cells = object?.entries ?? []
        guard paths?.isEmpty != true else { return cells }
        let own = Set(cells.map(\.folded))
        for cell in cells { addInnerCells(of: cell.value, at: cell.key, to: &cells, except: own) }
        return cells
    }

    private func addInnerCells(of node: Node, at path: String, to cells: inout [Node.Entry], except own: Set<String>) {
        let members = (node.entries ?? []).map { ("\(path).\($0.key)", $0.value) }
        let items = (node.items ?? []).enumerated().map { ("\(path)[\($0)]", $1) }
        for (name, value) in members + items where name.utf8.count <= JSONRecords.pathLimit {
            let isWanted = paths?.contains(name.columnKey) ?? (value.entries == nil)
            if isWanted, !own.contains(name.lowercased()) { cells.append(Node.Entry(name, value)) }
            addInnerCells(of: value, at: name, to: &cells, except: own)
        }
    }

    private static func nextObject(from cursor: inout JSONCursor, source: String) throws(DocumentError)
        -> Result<Node, DocumentError>?
    {
        var entries: [Node.Entry] = []
        let outcome = try cursor.advance { key, parser throws(DocumentError) in
            let node = try parser.value()
            guard let read = key.map({ [Node.Entry($0, node)] }) ?? node.entries else {
                throw DocumentError(at: node.place, "a row must be an object, like {\"label\": \"A\", \"value\": 1}")
            }
            entries += read
        }
        return outcome?.map { [line = cursor.line] in Node(.map(entries), at: Place(source: source, line: line)) }
    }
}

extension Node {
    /// The number of values and lists in the tree.
    fileprivate var leafCount: Int {
        (entries?.map(\.value) ?? items ?? []).reduce(entries == nil ? 1 : 0) { $0 + $1.leafCount }
    }
}
