/// The keys of a dashboard and of its tiles.
enum DashboardKeys {
    /// Those that also apply to a table's tiles, or to the page around one instrument.
    static let layout: KeyTable<Dashboard> = KeyTable([
        Key("title", \.title, "The title").with(.title),
        Key("subtitle", \.subtitle, "A line under the title").with(.title),
        Key("page", \.page, "The paper: a name, or a map with size, landscape and margin").with(.takesName)
            .layered { lower, upper in
                let namesSize = upper.expanded["name"] != nil || upper.expanded["size"] != nil
                return lower.expanded.keeping { !namesSize || ($0 != "name" && $0 != "size") }.merging(upper.expanded)
            },
        Key("columns", \.columns, "The number of columns; by default, the number that fills the pages best")
            .within(1...64),
    ])

    /// Those that the page has, and hands to every tile.
    static let inherited: KeyTable<Dashboard> = KeyTable([
        Key("theme", \.theme, "The theme of the page and of every tile"),
        Key("locale", \.locale, "How every tile writes its numbers"),
        Key("language", \.language, "The language of every word that Tacho adds, like de"),
        Key("words", "Replacements for those words") { (dashboard: inout Dashboard, words: Replacements) in
            dashboard.words = words.byPhrase
        },
    ])

    static let all: KeyTable<Dashboard> = KeyTable(layout.keys + inherited.keys)

    /// Those that place a tile of any kind but a heading.
    static let placement: KeyTable<Tile> = KeyTable([
        Key("span", \.span, "How many columns the tile covers").within(1...64)
    ])

    /// The tiles that are not instruments, each under the key that makes it one.
    static let otherTiles: [(name: String, keys: KeyTable<Tile>)] = [
        tile(Key("heading", "A heading across the page") { (tile: inout Tile, text: String) in tile = .heading(text) }),
        tile(Key("text", "A paragraph") { (tile: inout Tile, text: String) in tile = .text(text) }, with: cardKeys),
        tile(
            Key("image", "A picture's file, relative to the document") { (tile: inout Tile, image: Image) in
                tile = .image(image)
            }, with: cardKeys),
    ]

    private static let cardKeys: [Key<Tile>] = [Key("label", \.label, "The tile's title")] + placement.keys

    private static func tile(_ key: Key<Tile>, with others: [Key<Tile>] = []) -> (name: String, keys: KeyTable<Tile>) {
        (key.name.lowercased(), KeyTable(required: [key.name], [key] + others))
    }
}

extension Image: DocumentValue {
    private static let known: BoundedCache<String, Image> = BoundedCache(bytes: 128 << 20)

    static func read(_ node: Node, with reader: Reader) -> Image? {
        reader.scalar(node, "a file's name") { path in
            let url = try reader.url(for: path, at: node.place)
            let attributes = try? FileManager.default.attributesOfItem(atPath: url.resolvingSymlinksInPath().path)
            // One read serves every row, so that a PDF stores a logo once.
            let changed = (attributes?[.modificationDate] as? Date)?.timeIntervalSince1970 ?? 0
            let key = "\(url.unresolvedPath) \(changed) \(attributes?[.size] ?? 0)"
            if let image = known[key] { return image }
            let image = try Image(contentsOf: url)
            return known.insert(image, for: key, bytes: image.width * image.height * 4)
        }
    }

    static var schema: Schema { .type("string") }
    static var traits: KeyTraits { .file }
}
