/// A document as it was written, with any keys that the caller sets over it. It may hold `{column}` placeholders for a
/// ``Table`` to fill.
///
/// ```swift
/// var template = Template(.gauge)
/// try template.set("style", to: "ring")
/// let rows = try Table(contentsOf: URL(fileURLWithPath: "Samples/readings.csv"))
/// let dashboard = try template.document(with: rows).dashboard
///
/// let log = try Log(contentsOf: URL(fileURLWithPath: "Samples/week.csv"))
/// try template.document(with: log).drawable.write(to: URL(fileURLWithPath: "rings.pdf"))
/// ```
///
/// ``register(_:as:)`` gives any style of your own a name that documents can use.
public struct Template: Sendable {
    /// What a document describes.
    public struct Kind: Hashable, Sendable {
        let name: String

        /// One gauge.
        public static let gauge: Kind = Kind(name: "gauge")
        /// One knob.
        public static let knob: Kind = Kind(name: "knob")
        /// Tiles in a grid.
        public static let dashboard: Kind = Kind(name: "dashboard")
    }

    /// The newest version of the document format that can be read.
    public static let version: Int = 1

    /// What it describes.
    public internal(set) var kind: Kind
    var root: Node
    /// What the caller set, which wins over a table's columns as well as the document.
    var overrides: Node
    /// The day that `{date}` stands for, in UTC, and that periods such as `yesterday` are counted from. Nil is today.
    public var date: Date?
    /// The same as it was typed, which leaves its zone to the log.
    package var typedDate: String?
    let folder: URL?
    let inputs: Set<FileIdentity>
    /// What was noticed in the file itself.
    var diagnostics: [Diagnostic]
    /// Once its tiles have been repeated or chosen among, the place that each had in the document's list.
    var tileIndices: [Int]?

    /// Creates an empty template.
    public init(_ kind: Kind = .gauge) {
        self.kind = kind
        root = .map(at: .call)
        overrides = root
        folder = nil
        inputs = []
        diagnostics = []
    }

    /// Reads a JSON or YAML document.
    public init(_ input: Input) throws(DocumentError) {
        guard !input.isTable else { throw DocumentError(at: input.place, "this is a table, not a document") }
        let (root, warnings) = try input.document()
        try Self.requireOurs(root)
        self.root = root
        overrides = .map(at: root.place)
        folder = input.folder
        inputs = Set([input.source.identity].compactMap { $0 })
        diagnostics = input.notes + warnings
        let reader = Reader(folder: nil)
        try Self.requireKnownVersion(root["version"], with: reader)
        let hasTiles = root["tiles"] != nil || root["defaults"] != nil
        kind = Self.readKind(root["type"], with: reader) ?? (hasTiles ? .dashboard : .gauge)
        guard reader.errorCount == 0 else { throw DocumentError(reader.diagnostics) }
    }

    /// Sets the key at a path such as `style.segmentWidth`. On a dashboard, a tile's key is set on every tile.
    ///
    /// A value that begins with `[`, or with `{` and a key, is read as YAML, unless its key holds text. Messages name
    /// `source` as the place.
    public mutating func set(_ key: String, to value: String, source: String? = nil) throws(DocumentError) {
        try set(key, to: value, isAlwaysYAML: false, source: source)
    }

    /// With `isAlwaysYAML`, the value means what it would in a document, whatever its key holds.
    package mutating func set(_ key: String, to value: String, isAlwaysYAML: Bool, source: String?)
        throws(DocumentError)
    {
        let place = Place(source: source ?? key, isOverride: true)
        guard let path = PathStep.parse(key), let first = path[0].foldedKey else {
            throw DocumentError(
                at: place, "\(key.quoted) is not the path of a key",
                hint: "write it like style.segmentWidth or bands[0].color")
        }
        var node = Node(.text(value), at: place)
        var holdsText: Bool { KeyIndex.holdsText(path[path.count - 1].foldedKey ?? "") }
        let isYAML =
            value.first == "[" || (value.first == "{" && (value.contains(":") || value == "{}")) || value == "null"
        if isAlwaysYAML || (isYAML && !holdsText) {
            do {
                node = try YAMLParser.parse(Array(value.utf8), at: place).root.placed(
                    at: place)
            } catch {
                throw DocumentError(at: place, error.diagnostics[0].message, hint: error.diagnostics[0].hint)
            }
        }
        if first == "type" {
            let reader = Reader(folder: nil)
            guard let named = Self.readKind(node, with: reader) else {
                throw DocumentError(
                    reader.diagnostics + (node.isNull ? [Diagnostic(at: place, "the type cannot be null")] : []))
            }
            kind = named
            return
        }
        // An index points into the document's own list, unless the caller has replaced that.
        let editsDocument = first == "tiles" || (path.contains { $0.foldedKey == nil } && overrides[first] == nil)
        guard editsDocument ? root.set(node, at: path[...]) : overrides.set(node, at: path[...]) else {
            throw DocumentError(at: place, "\(key) is past the end of its list")
        }
    }

    /// Adds a band written as `FROM:TO:COLOR[:NAME]`. Bands added this way replace the document's.
    public mutating func addBand(_ band: String, source: String = "band") throws(DocumentError) {
        let place = Place(source: source, isOverride: true)
        do {
            overrides["bands"] = Node(
                .list((overrides["bands"]?.items ?? []) + [try Band.expand(Node(.text(band), at: place))]), at: place)
        } catch {
            throw DocumentError(error, at: place)
        }
    }

    /// Sets one of the keys under `data`, or with `name` an entry of its map, to `text` as it stands.
    ///
    /// When `repeats`, it is added to those that the caller set before.
    package mutating func setData(
        _ key: String, entry name: String? = nil, to text: String, repeats: Bool, source: String
    ) {
        let node = Node(.text(text), at: Place(source: source, isOverride: true))
        let path = ["data", key, name].compactMap { $0.map(PathStep.key) }
        let earlier = path.reduce(Optional(overrides)) { $0?[$1.foldedKey ?? ""] }?.items ?? []
        _ = overrides.set(repeats ? Node(.list(earlier + [node]), at: node.place) : node, at: path[...])
    }

    /// What a log takes for now. A date at midnight is a day, and so means the end of that day.
    var now: String? {
        typedDate ?? date.map { $0.ISO8601Format().replacingOccurrences(of: "T00:00:00Z", with: "") }
    }

    /// Whether a document says what to show, as opposed to flags alone.
    var hasDocument: Bool { root.entries?.isEmpty == false }

    /// Whether it names a table or log of its own, or has queries or variables.
    package var hasData: Bool { needsExpanding || (try? dataSettings().files.isEmpty) != true }

    private static func requireOurs(_ root: Node) throws(DocumentError) {
        guard root.entries?.isEmpty == false else {
            let problem =
                root.isNull || root.entries != nil ? "the document is empty" : "a document must be a map of keys"
            throw DocumentError(
                at: root.place, problem,
                hint: root.items == nil
                    ? "begin with a line like value: 72" : "put the list under tiles:, with type: dashboard")
        }
        let keys = root.entries?.map(\.key) ?? []
        let isOurs = { (key: String) in
            KeyIndex.key(spelledLike: key) != nil || (preamble + ["tiles", "defaults"]).contains(key.lowercased())
        }
        if keys.count > 2, keys.allSatisfy({ $0.utf8.allSatisfy { $0 < 128 } }), !keys.contains(where: isOurs) {
            throw DocumentError(
                at: root.place, "none of its keys, such as \(keys[0].quoted), is a document's",
                hint:
                    "if it is data, add \(setting: .records, ".") or the name of the array of its rows, or feed it to a document with \(setting: .data)"
            )
        }
    }

    private static func requireKnownVersion(_ node: Node?, with reader: Reader) throws(DocumentError) {
        guard let node, !node.isNull, let stated = reader.within(.key("version"), { Int.read(node, with: reader) }),
            stated != version
        else { return }
        let problem = stated > version ? "is newer than this Tacho, which reads version \(version)" : "does not exist"
        throw DocumentError(
            at: node.place, "document version \(stated) \(problem)",
            hint: stated > version ? "upgrade Tacho" : "write version: 1")
    }

    private static func readKind(_ node: Node?, with reader: Reader) -> Kind? {
        guard let node, !node.isNull else { return nil }
        return reader.within(.key("type")) {
            reader.choice(node, "type", among: [Kind.gauge, .knob, .dashboard].map { ($0.name, $0) })
        }
    }
}
