/// A tile, and where it was written.
struct SourcedTile: Sendable {
    let tile: Tile
    let origin: Origin
}

/// Reads a dashboard: first its own keys, then whichever tiles the caller makes of its list.
struct DashboardReader {
    /// One item of `tiles`.
    struct Entry {
        let node: Node
        /// Like `tiles[2]`; nil for a tile that the document does not list.
        let key: String?

        var isInstrument: Bool { node.entries != nil && DashboardKeys.keys(ofOtherTile: node) == nil }
    }

    /// Past this many, further tiles are not read.
    static let errorLimit: Int = 2000

    private(set) var dashboard: Dashboard = Dashboard()
    private(set) var entries: [Entry] = []
    private let own: Node
    private var defaults: Node
    /// What the caller set on every tile.
    private let overrides: Node

    init(_ root: Node, overrides: Node, reader: Reader) {
        let before = reader.errorCount
        own = root.layered(under: overrides.keeping { DashboardKeys.all.has($0) || $0 == "defaults" })
        self.overrides = overrides.keeping { !DashboardKeys.layout.has($0) && $0 != "defaults" && $0 != "data" }
        reader.read(
            own, into: &dashboard, keys: DashboardKeys.all, alsoAllowing: Template.preamble + ["defaults", "tiles"])
        let isSound = reader.errorCount == before
        defaults = own.keeping { isSound && DashboardKeys.inherited.has($0) }
        if let given = own["defaults"], !given.isNull {
            if given.entries == nil {
                reader.within(.key("defaults")) { reader.mismatch(given, "a map") }
            } else {
                defaults = defaults.layered(under: given)
            }
        }
        entries = reader.within(.key("tiles")) { Self.entries(of: root["tiles"], with: reader) }
    }

    private static func entries(of tiles: Node?, with reader: Reader) -> [Entry] {
        guard let tiles, !tiles.isNull else { return [] }
        guard let items = tiles.items else {
            reader.mismatch(tiles, "a list of tiles")
            return []
        }
        guard items.count <= Dashboard.tileLimit else {
            reader.report(
                at: tiles.place, TachoError.tooMany(items.count, "tiles", key: nil, limit: Dashboard.tileLimit).message)
            return []
        }
        return items.enumerated().map { Entry(node: DashboardKeys.expanded(tile: $1), key: "tiles[\($0)]") }
    }

    /// The value that `key` has for the tile, before any row or series has given it one.
    func setting(_ key: String, of entry: Entry) -> Node? {
        (overrides[key] ?? entry.node[key] ?? defaults[key]).flatMap { $0.isNull ? nil : $0 }
    }

    /// Nil after reporting what is wrong.
    func tile(_ entry: Entry, supply: Supply = Supply(), with reader: Reader) -> SourcedTile? {
        guard reader.errorCount < Self.errorLimit else { return nil }
        reader.tile = entry.key.map { ($0, entry.node) }
        defer { reader.tile = nil }
        guard entry.node.entries != nil else {
            reader.mismatch(entry.node, "a tile, like {label: Boiler, value: 72}")
            return nil
        }
        guard let keys = DashboardKeys.keys(ofOtherTile: entry.node) else {
            return instrument(entry.node, supply: supply, with: reader)
        }
        var tile = Tile.heading("")
        guard reader.read(entry.node, into: &tile, keys: keys) else { return nil }
        return SourcedTile(tile: tile, origin: Origin(node: entry.node, key: entry.key, row: reader.row))
    }

    /// The dashboard with `tiles`; nil if anything that `reader` read was wrong.
    func finish(with tiles: [SourcedTile], reader: Reader) -> (dashboard: Dashboard, origin: Origin)? {
        var whole = dashboard
        whole.tiles = tiles.map(\.tile)
        let origin = Origin(node: own.keeping { $0 != "tiles" }, row: reader.row, children: tiles.map(\.origin))
        do { try whole.validate() } catch {
            // Tiles that could not be read are not missing as well.
            let isAboutTile = error.key?.hasPrefix("tiles[") == true
            if reader.errorCount == 0 || error.key != "tiles" {
                reader.report(isAboutTile ? origin.place(error) : origin.placeOwn(Diagnostic(error)))
            }
        }
        return reader.errorCount == 0 ? (whole, origin) : nil
    }

    private func instrument(_ node: Node, supply: Supply, with reader: Reader) -> SourcedTile? {
        var own = inherited(by: node).layered(under: node)
        own.place = node.place
        let kinds: [(name: String, value: Template.Kind)] = [("gauge", .gauge), ("knob", .knob)]
        let named = own["type"].map { type in
            reader.within(.key("type")) { reader.choice(type, "type of tile", among: kinds) }
        }
        guard let kind = named ?? .gauge else { return nil }
        let instrument = InstrumentReader(own, overrides: overrides, kind: kind, supply: supply, reader: reader)
        let others = ["type"] + DashboardKeys.placement.indices.keys.sorted() + DashboardKeys.otherTiles.map(\.name)
        guard let gauge = instrument.resolve(alsoAllowing: others) else { return nil }
        var tile = Tile(content: .resolved(gauge))
        reader.read(
            instrument.origin.node.keeping(DashboardKeys.placement.has), into: &tile, keys: DashboardKeys.placement)
        return SourcedTile(tile: tile, origin: instrument.origin)
    }

    /// The defaults, less the style and steps that are meant for the other kind of instrument.
    private func inherited(by node: Node) -> Node {
        guard let type = node["type"]?.text?.lowercased(), type != defaults["type"]?.text?.lowercased() ?? "gauge"
        else {
            return defaults
        }
        let name = defaults["style"]?.expanded["name"]?.text?.lowercased()
        let suitsStyle = (type == "knob" ? StyleReader.knobs : StyleReader.gauges).contains { $0.name == name }
        return defaults.keeping { $0 != "steps" && ($0 != "style" || suitsStyle) }
    }
}
