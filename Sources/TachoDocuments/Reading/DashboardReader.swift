extension Paper: DocumentValue {
    private struct Draft {
        var paper: Paper = .a4
        var isLandscape: Bool?
    }

    private static let keys: KeyTable<Draft> = KeyTable([
        sizeKey("size"), sizeKey("name"),
        Key("landscape", \.isLandscape, "Whether the long side runs across"),
        Key("margin", \.paper.margin, "The blank border, like 12mm"),
    ])

    private static var sizeSchema: Schema { .either([.names(named.map(\.name)), .type("string")]) }

    private static func sizeKey(_ name: String) -> Key<Draft> {
        Key(name, "A paper's name, or a size like 210x297mm", schema: sizeSchema) { draft, node, reader in
            let paper = reader.scalar(node, "a paper size") { text -> Paper? in
                if let known = named.first(where: { $0.name == text.trimmed.lowercased() }) { return known.paper }
                guard text.first?.isNumber == true,
                    case (let width, let height?) = try SizeParser.size(text, bare: .points(1))
                else {
                    throw TachoError(
                        "unknown paper size \(text.quoted)",
                        hint: "use \(named.map(\.name).joined(separator: ", ")), or a size like 210x297mm")
                }
                return Paper(
                    width: width, height: height,
                    margin: .points(min(Length.millimeters(12).points, min(width.points, height.points) * 0.08)))
            }
            draft.paper = paper ?? draft.paper
        }
    }

    static func read(_ node: Node, with reader: Reader) -> Paper? {
        var draft = Draft()
        guard reader.read(node.expanded, into: &draft, keys: keys) else { return nil }
        let turned = draft.paper.landscape
        return draft.isLandscape.map {
            $0 ? turned : Paper(width: turned.height, height: turned.width, margin: turned.margin)
        } ?? draft.paper
    }

    static var schema: Schema { .either([sizeSchema, keys.schema]) }
}

/// Reads a dashboard and its tiles.
enum DashboardReader {
    /// The keys that also apply to a table's tiles, or to the page around one instrument.
    static let layoutKeys: KeyTable<Dashboard> = KeyTable([
        Key("title", \.title, "The title"), Key("subtitle", \.subtitle, "A line under the title"),
        Key("page", \.page, "The paper: a name, or a map with size, landscape and margin"),
        Key("columns", \.columns, "The number of columns; by default, the number that fills the pages best"),
    ])

    static let keys: KeyTable<Dashboard> = KeyTable(
        layoutKeys.keys + [
            Key("theme", \.theme, "The theme of the page and of every tile"),
            Key("locale", \.locale, "How every tile writes its numbers"),
        ])

    static let spanKey: Key<Tile> = Key("span", \.span, "How many columns the tile covers")
    private static let labelKey: Key<Tile> = Key("label", \.label, "The tile's title")

    /// The tiles that are not instruments, each under the key that makes it one.
    static let otherTiles: [(name: String, keys: KeyTable<Tile>)] = [
        (
            "heading",
            KeyTable(
                required: ["heading"],
                [
                    Key("heading", "A heading across the page") { (tile: inout Tile, text: String) in
                        tile = .heading(text)
                    }
                ])
        ),
        (
            "text",
            KeyTable(
                required: ["text"],
                [
                    Key("text", "A paragraph") { (tile: inout Tile, text: String) in tile = .text(text) }, labelKey,
                    spanKey,
                ])
        ),
        (
            "image",
            KeyTable(
                required: ["image"],
                [
                    Key("image", "A PNG file, relative to the document", schema: .type("string"), apply: readImage),
                    labelKey, spanKey,
                ])
        ),
    ]

    private static let images: BoundedCache<String, Image> = BoundedCache(bytes: 128 << 20)

    /// `feed` gives the keys that a table sets on a tile, and `overrides` those that the caller sets on all of them.
    static func read(_ node: Node, overrides: Node, feed: (Node) -> Node?, with reader: Reader) -> Dashboard? {
        let before = reader.errorCount
        let own = node.merging(overrides.keeping { keys.indices[$0] != nil || $0 == "defaults" })
        var dashboard = Dashboard()
        reader.read(
            own, into: &dashboard, keys: keys, alsoAllowing: ["type", "version", "$schema", "defaults", "tiles"])
        var defaults = own.keeping { $0 == "theme" || $0 == "locale" }
        if reader.errorCount > before { defaults = defaults.keeping { _ in false } }
        if let given = own["defaults"], !given.isNull {
            if given.entries == nil {
                reader.within(.key("defaults")) { reader.mismatch(given, "a map") }
            } else {
                defaults = defaults.merging(given)
            }
        }
        let forTiles = overrides.keeping { layoutKeys.indices[$0] == nil && $0 != "defaults" }
        reader.within(.key("tiles")) {
            guard let tiles = own["tiles"], !tiles.isNull else { return }
            guard let items = tiles.items else { return reader.mismatch(tiles, "a list of tiles") }
            guard items.count <= Dashboard.tileLimit else {
                return reader.report(
                    at: tiles.place,
                    TachoError.tooMany(items.count, "tiles", key: nil, limit: Dashboard.tileLimit).message)
            }
            for (index, item) in items.enumerated() where reader.errorCount < 2000 {
                let tile = reader.within(.index(index)) {
                    readTile(item, defaults: defaults, upper: feed(item)?.merging(forTiles) ?? forTiles, with: reader)
                }
                dashboard.tiles.append(tile ?? .heading(""))
            }
        }
        do { try dashboard.validate() } catch {
            if reader.errorCount == before || error.key != "tiles" { reader.report(Diagnostic(error), in: own) }
        }
        return reader.errorCount == before ? dashboard : nil
    }

    private static func readTile(_ node: Node, defaults: Node, upper: Node, with reader: Reader) -> Tile? {
        var tile = Tile.heading("")
        guard node.entries != nil else {
            reader.mismatch(node, "a tile, like {label: Boiler, value: 72}")
            return nil
        }
        if let other = otherTiles.first(where: { node[$0.name] != nil }) {

            return reader.read(node, into: &tile, keys: other.keys) ? tile : nil
        }
        var inherited = defaults
        if let type = node["type"]?.text?.lowercased(), type != defaults["type"]?.text?.lowercased() ?? "gauge" {
            // The other kind's style and steps are not meant for this tile.
            let name = defaults["style"]?.expanded["name"]?.text?.lowercased()
            if !(type == "knob" ? StyleReader.knobs : StyleReader.gauges).contains(where: { $0.name == name }) {
                inherited["style"] = nil
            }
            inherited["steps"] = nil
        }
        var merged = inherited.merging(node).merging(upper)
        merged.place = node.place
        return readInstrumentTile(merged, with: reader)
    }

    static func readInstrumentTile(_ node: Node, with reader: Reader) -> Tile? {
        let kinds: [(name: String, value: Template.Kind)] = [("gauge", .gauge), ("knob", .knob)]
        guard
            let kind = node["type"].map({ type in
                reader.within(.key("type")) { reader.choice(type, "type of tile", among: kinds) }
            }) ?? .gauge,
            let gauge = InstrumentReader.read(
                node, kind: kind, with: reader, alsoAllowing: ["type", "id", "span", "heading", "text", "image"])
        else { return nil }
        return Tile(
            gauge,
            span: node["span"].flatMap { span in reader.within(.key("span")) { Int?.read(span, with: reader) ?? nil } })
    }

    private static func readImage(into tile: inout Tile, from node: Node, with reader: Reader) {
        let image = reader.scalar(node, "a file's name") { path -> Image? in
            let url = try reader.url(for: path, at: node.place)
            let attributes = try? FileManager.default.attributesOfItem(atPath: url.resolvingSymlinksInPath().path)
            // One read serves every row, so that a PDF stores a logo once.
            let key =
                "\(url.path) \((attributes?[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0) \(attributes?[.size] ?? 0)"
            if let known = images[key] { return known }
            let image = try Image(contentsOf: url)
            return images.insert(image, for: key, bytes: image.width * image.height * 4)
        }
        if let image { tile = .image(image) }
    }
}
