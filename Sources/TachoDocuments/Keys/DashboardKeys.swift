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
        Key("sort", \.sort, "The order of the instruments in each section: alarm, label or value"),
        Key("logo", "A picture's file, or a map with file and alt") { (dashboard: inout Dashboard, logo: Logo) in
            dashboard.logo = logo.image
            dashboard.logoAlt = logo.alt
        }
        .writing { dashboard in dashboard.logo.map { Logo(image: $0, alt: dashboard.logoAlt) } }
        .with(.file).layered { Logo.expanded($0).merging(Logo.expanded($1)) },
        runningKey("header", \.header, "Text at the top of every page"),
        runningKey("footer", \.footer, "Text at the foot of every page"),
        Key("fit", "page fills exactly one page, or a picture of any size") { (dashboard: inout Dashboard, fit: Fit) in
            dashboard.fitsPage = fit == .page
        }
        .writing { $0.fitsPage ? Fit.page : Fit.none },
        // A log's binding reads it before any tile is filled.
        Key("findings", "Whether a log's report lists what is worth a look; by default, only with no document") {
            (_: inout Dashboard, _: Bool) in
        },
        Key("cards", \.hasCards, "Whether each tile lies on a card"),
        Key("gap", "The space between tiles, like 4mm; a bare number is points", schema: Length.schema) {
            dashboard, node, reader in
            dashboard.gap = reader.scalar(node, "a length") { try SizeParser.length($0, bare: .points(1)) }
        }
        .writing(\.gap),
        Key("textScale", \.textScale, "Multiplies the size of text, from 0.5 to 4"),
    ])

    /// Those that the page has, and hands to every tile.
    static let inherited: KeyTable<Dashboard> = KeyTable([
        Key("theme", \.theme, "The theme of the page and of every tile"),
        Key("locale", \.locale, "How every tile writes its numbers"),
        Key("language", \.language, "The language of every word that Tacho adds, like de"),
        Key("words", "Replacements for those words") { (dashboard: inout Dashboard, words: Replacements) in
            dashboard.words = words.byPhrase
        }
        .writing(\.words).with(.literal),
    ])

    static let all: KeyTable<Dashboard> = KeyTable(layout.keys + inherited.keys)

    /// Those that place a tile of any kind but a heading.
    static let placement: KeyTable<Tile> = KeyTable([
        Key("span", \.span, "How many columns the tile covers").within(1...64),
        Key("rowSpan", \.rowSpan, "How many rows the tile covers, with the next tiles beside it").within(1...64),
        breakKey,
    ])

    /// The tiles that are not instruments, each under the key that makes it one.
    static let otherTiles: [(name: String, keys: KeyTable<Tile>)] = [
        tile(
            Key("heading", "A heading across the page") { (tile: inout Tile, text: String) in tile = .heading(text) },
            with: [Key("columns", \.columns, "The number of columns in its section").within(1...64), breakKey]),
        tile(Key("text", "A paragraph") { (tile: inout Tile, text: String) in tile = .text(text) }, with: cardKeys),
        tile(
            Key("image", "A picture's file, relative to the document") { (tile: inout Tile, image: Image) in
                tile = .image(image)
            }, with: cardKeys + [Key("alt", \.alt, "What a screen reader says for the picture")]),
        tile(
            Key("alarms", "A list of what is in a warning or critical band, out of range or silent") {
                (tile: inout Tile, _: TileSwitch) in tile = .alarms()
            }, with: cardKeys + [listKey]),
        tile(
            Key("signature", "Lines to sign on") { (tile: inout Tile, _: TileSwitch) in tile = .signature() },
            with: cardKeys + [linesKey]),
    ]

    /// A page break that stands by itself among the tiles.
    static let pageBreak: KeyTable<Tile> = KeyTable([
        Key("pageBreak", breakKey.summary) { (tile: inout Tile, breaks: Bool) in
            tile = .pageBreak
            tile.startsPage = breaks
        }
    ])

    /// The keys of `tile`, unless it is an instrument.
    static func keys(ofOtherTile tile: Node) -> KeyTable<Tile>? {
        if tile.entries?.count == 1, tile["pagebreak"] != nil { return pageBreak }
        return otherTiles.first { tile[$0.name] != nil }?.keys
    }

    /// Whether an empty cell has taken from `filled` the text, picture or heading that `written` is there to show.
    static func losesContent(_ written: Node, in filled: Node) -> Bool {
        otherTiles.contains { written[$0.name] != nil && filled[$0.name] == nil }
    }

    /// What a tile says that it is, in lower case.
    static func type(of tile: Node) -> String? { (tile.text ?? tile["type"]?.text)?.trimmed.lowercased() }

    /// A tile with its short forms written out: a name such as `alarms` by itself, as a `type`, or with no value.
    static func expanded(tile: Node) -> Node {
        let named = type(of: tile)
        if tile.text != nil, named == "table" || named == "chart" {
            return tile.under("type")
        }
        guard let name = ["alarms", "signature", "pagebreak"].first(where: { $0 == named || tile[$0]?.isNull == true })
        else {
            return tile
        }
        let others = tile.entries?.filter { $0.folded != name && ($0.folded != "type" || named != name) } ?? []
        return Node(.map([Node.Entry(name, Node(.text("true"), at: tile.place))] + others), at: tile.place)
    }

    /// The tiles that are a name, or have one as their `type`.
    static var namedTileSchemas: [Schema] {
        [
            .names(["alarms", "signature", "table", "chart", "pageBreak"]),
            .map(
                [("type", .names(["chart"]))] + ChartKeys.all.properties
                    + InstrumentKeys.properties(ChartKeys.borrowed) + QueryKeys.properties(ofTileOf: "chart"),
                required: ["type"]),
            .map([("type", .names(["signature"]))] + KeyTable(cardKeys + [linesKey]).properties, required: ["type"]),
            .map(
                [("type", .names(["table"]))] + TableKeys.all.properties
                    + InstrumentKeys.properties(TableKeys.borrowed) + QueryKeys.properties(ofTileOf: "table"),
                required: ["type"]),
            .map(
                [("type", .names(["alarms", "pageBreak"]))] + KeyTable(cardKeys + [listKey]).properties,
                required: ["type"]),
        ]
    }

    private static let listKey: Key<Tile> = Key("list", "summary (default), or all for a line for every episode") {
        (tile: inout Tile, listing: AlarmListing) in
        tile.listsAllAlarms = listing == .all
    }
    private static let linesKey: Key<Tile> = Key(
        "lines", "The name under each line; by default, the date and a signature"
    ) {
        (tile: inout Tile, names: OneOrMany<String>) in tile.content = .signature(names.items)
    }
    private static let breakKey: Key<Tile> = Key("pageBreak", \.startsPage, "Whether a new page begins here")
    /// Those of any tile that has a card and is no instrument.
    static let cardKeys: [Key<Tile>] = [Key("label", \.label, "The tile's title")] + placement.keys

    private static func tile(_ key: Key<Tile>, with others: [Key<Tile>]) -> (name: String, keys: KeyTable<Tile>) {
        (key.name.lowercased(), KeyTable(required: [key.name], [key] + others))
    }

    private static func runningKey(_ name: String, _ path: WritableKeyPath<Dashboard, RunningText?>, _ summary: String)
        -> Key<Dashboard>
    {
        Key(name, path, summary + ": a text, a map of left, center and right, or none").with([.text, .letterhead])
            .layered { lower, upper in upper.entries == nil ? upper : RunningText.expanded(lower).merging(upper) }
    }
}

extension Image: DocumentValue {
    private static let known: Cache<String, Image> = Cache(.large)

    static func read(_ node: Node, with reader: Reader) -> Image? {
        reader.scalar(node, "a file's name") { path in
            let url = try reader.url(for: path, at: node.place)
            // One read serves every row, so that a PDF stores a logo once.
            let key = "\(url.unresolvedPath) \(url.stamp)"
            if let image = known[key] { return image }
            let image = try Image(contentsOf: url)
            return known.insert(image, for: key, bytes: image.byteCount)
        }
    }

    static var schema: Schema { .type("string") }
    static var traits: KeyTraits { .file }
}

extension Image: WrittenValue {
    func written() throws(TachoError) -> Node {
        guard let path, tint == nil else {
            throw TachoError("a document can name only an image that was read from a file, and has no tint")
        }
        return URL(fileURLWithPath: path).unresolvedPath.written()
    }
}
