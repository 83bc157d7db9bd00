/// A document as it was written, with any keys that the caller sets over it. It may hold `{column}` placeholders for a
/// ``Table`` to fill.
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
    public private(set) var kind: Kind
    private(set) var root: Node
    /// What the caller set, which wins over a table's columns as well as the document.
    private(set) var overrides: Node
    private let folder: URL?
    private let inputs: Set<FileIdentity>

    /// Creates an empty template.
    public init(_ kind: Kind = .gauge) {
        self.kind = kind
        root = Node(.map([]), at: Place(source: "tacho", isOverride: true))
        (overrides, folder, inputs) = (root, nil, [])
    }

    /// Reads a JSON or YAML document.
    public init(_ input: Input) throws(DocumentError) {
        guard !input.isTable else { throw DocumentError(at: input.place, "this is a table, not a document") }
        root = try input.document()
        (overrides, folder) = (Node(.map([]), at: root.place), input.folder)
        inputs = Set([input.source.identity].compactMap { $0 })
        guard root.entries?.isEmpty == false else {
            let problem =
                root.isNull || root.entries != nil ? "the document is empty" : "a document must be a map of keys"
            throw DocumentError(
                at: root.place, problem,
                hint: root.items == nil
                    ? "begin with a line like value: 72" : "put the list under tiles:, with type: dashboard")
        }
        let reader = Reader(folder: nil)
        let root = root
        if let node = root["version"], !node.isNull,
            let version = reader.within(.key("version"), { Int.read(node, with: reader) }), version != Self.version
        {
            let problem =
                version > Self.version
                ? "is newer than this Tacho, which reads version \(Self.version)" : "does not exist"
            throw DocumentError(
                at: node.place, "document version \(version) \(problem)",
                hint: version > Self.version ? "upgrade Tacho" : "write version: 1")
        }
        kind = Self.readKind(root["type"], with: reader) ?? (root["tiles"] == nil ? .gauge : .dashboard)
        guard reader.errorCount == 0 else { throw DocumentError(reader.diagnostics) }
    }

    /// Sets the key at a path such as `style.segmentWidth`. On a dashboard, a tile's key is set on every tile.
    ///
    /// A value that begins with `[`, or with `{` and a key, is read as YAML, unless its key holds text. Messages name
    /// `source` as the place.
    public mutating func set(_ key: String, to value: String, source: String? = nil) throws(DocumentError) {
        let place = Place(source: source ?? key, isOverride: true)
        guard let path = PathStep.parse(key), let first = path[0].foldedKey else {
            throw DocumentError(
                at: place, "\(key.quoted) is not the path of a key",
                hint: "write it like style.segmentWidth or bands[0].color")
        }
        var node = Node(.text(value), at: place)
        let holdsText = TemplateKeys.text.contains(path[path.count - 1].foldedKey ?? "")
        if !holdsText,
            value.first == "[" || (value.first == "{" && (value.contains(":") || value == "{}")) || value == "null"
        {
            do { node = try YAMLParser.parse(Array(value.utf8), at: place).placed(at: place) } catch {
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
            throw DocumentError([Diagnostic(error, at: place)])
        }
    }

    /// The document with no table. Braces in its text stay as they are.
    ///
    /// - Throws: Every problem that it has.
    public func document() throws(DocumentError) -> Document { try resolve(root, overrides: overrides) }

    /// `columns` gives the keys that a table sets on the instrument, or on one of a dashboard's tiles.
    func resolve(_ root: Node, overrides: Node, decimals: DecimalJudge? = nil, columns: (Node) -> Node? = { _ in nil })
        throws(DocumentError)
        -> Document
    {
        let reader = Reader(folder: folder, decimals: decimals)
        var content: Document.Content?
        if kind == .dashboard {
            content = DashboardReader.read(root, overrides: overrides, feed: columns, with: reader).map(
                Document.Content.dashboard)
        } else {
            let isLayout = { DashboardReader.layoutKeys.indices[$0] != nil }
            var layout = Dashboard { Tile.heading("") }
            if case let given = overrides.keeping(isLayout), given.entries?.isEmpty == false,
                reader.read(given, into: &layout, keys: DashboardReader.layoutKeys)
            {
                do { try layout.validate() } catch { reader.report(Diagnostic(error), in: given) }
            }
            let fed = columns(root)
            var node = (fed.map(root.merging) ?? root).merging(overrides.keeping { !isLayout($0) })
            node.place = fed?.place ?? node.place
            content = InstrumentReader.read(
                node, kind: kind, with: reader, alsoAllowing: ["type", "version", "$schema", "id"]
            ).map { .instrument($0, layout: layout) }
        }
        guard let content, reader.errorCount == 0 else { throw DocumentError(Self.tidied(reader.diagnostics)) }
        return Document(content, warnings: Self.tidied(reader.diagnostics), inputs: inputs.union(reader.files))
    }

    /// In the order of their lines, and once each: a fault in `defaults` is met in every tile.
    private static func tidied(_ diagnostics: [Diagnostic]) -> [Diagnostic] {
        var seen: Set<Diagnostic> = []
        return diagnostics.filter {
            seen.insert(Diagnostic(at: $0.place, key: $0.key?.split(separator: ".").last.map(String.init), $0.message))
                .inserted
        }
        .sorted { ($0.place?.line ?? 0) < ($1.place?.line ?? 0) }
    }

    private static func readKind(_ node: Node?, with reader: Reader) -> Kind? {
        guard let node, !node.isNull else { return nil }
        return reader.within(.key("type")) {
            reader.choice(node, "type", among: [Kind.gauge, .knob, .dashboard].map { ($0.name, $0) })
        }
    }
}

/// Names of keys, in lower case.
enum TemplateKeys {
    /// Every key that can stand at the top of a document.
    static let all: Set<String> = Set(InstrumentReader.keys.indices.keys).union(DashboardReader.keys.indices.keys)
        .union(["type", "version", "id", "defaults", "tiles"])
    /// Those that hold words, which may begin with a bracket.
    static let text: Set<String> = [
        "label", "unit", "caption", "readout", "valuelabel", "title", "subtitle", "heading", "text", "name", "font",
        "id",
    ]
}

extension Template {
    /// The instrument's key that a flag such as `--unit-prefix` would stand for, if there is one.
    package static func key(spelledLike flag: String) -> String? {
        InstrumentReader.keys.indices[flag.lowercased().filter(\.isLetter)].map { InstrumentReader.keys.keys[$0].name }
    }
}
