/// The keys of a dashboard and of its tiles.
enum DashboardKeys {
    /// Those that also apply to a table's tiles, or to the page around one instrument.
    static let layout: KeyTable<Dashboard> = KeyTable([
        Key(
            "title", \.title,
            """
            The title. It may hold `{page}`, `{pages}`, `{group}`, `{period}` and `{date}`, unless a column \
            has that name. Any other placeholder is a column
            """
        ).with(.title),
        Key(
            "subtitle", \.subtitle,
            "A line under the title. It takes the title's placeholders. For a log, the default is the period"
        ).with(.title),
        Key(
            "page", \.page,
            """
            The paper: a name, a size like `210x297mm`, or a map. A dashboard's PDF is A4 by default. A \
            single instrument is centred on the paper. Rows grow or shrink a little to fill a page, to keep \
            a section whole, and to avoid a last page of one or two tiles. Only a table or a list of alarms \
            is split across pages. Without `fit`, a PNG or SVG is as wide as the paper if one is given, and \
            otherwise as suits the tiles, and the size of the output scales it
            """
        ).with(.takesName)
            .layered { lower, upper in
                let namesSize = upper.expanded["name"] != nil || upper.expanded["size"] != nil
                return lower.expanded.keeping { !namesSize || ($0 != "name" && $0 != "size") }.merging(upper.expanded)
            },
        Key("columns", \.columns, "The number of columns. By default, it is the number that fills the pages best")
            .within(1...64),
        Key(
            "sort", \.sort,
            """
            The order of the instruments in each section. `alarm` puts critical first, then warning and then \
            no data, and `value` puts the highest first
            """),
        Key("logo", "A picture beside the title, which is small on later pages: its file, a map, or `none`") {
            (dashboard: inout Dashboard, logo: Logo) in
            dashboard.logo = logo.image
            dashboard.logoAlt = logo.alt
        }
        .writing { dashboard in dashboard.logo.map { Logo(image: $0, alt: dashboard.logoAlt) } }
        .with(.file).layered { Logo.expanded($0).merging(Logo.expanded($1)) },
        runningKey("header", \.header, "The text at the top of every page"),
        runningKey(
            "footer", \.footer,
            """
            The text at the foot of every page. Several pages are numbered at the bottom right, unless the \
            footer is `none` or has a `right`, or `{page}` stands in the header or footer
            """),
        Key(
            "fit",
            """
            With `page`, the tiles fill exactly one page, or a PNG or SVG of any size, and page breaks are \
            ignored
            """
        ) { (dashboard: inout Dashboard, fit: Fit) in
            dashboard.fitsPage = fit == .page
        }
        .writing { $0.fitsPage ? Fit.page : Fit.none },
        // A log's binding reads it before any tile is filled.
        Key(
            "findings",
            """
            Whether a log's report lists up to four findings under "Worth a look". By default, it does only \
            if there is no document. A finding is a fact with a time, never an alarm, and Tacho would rather \
            miss one than report a healthy sensor. A gap is at least five steps and a hundredth of the \
            period with no data, unless such pauses recur. A stuck sensor repeats one reading other than 0 \
            four times as long as any other. A peak or a dip passes all other readings by about their whole \
            range, or by two fifths of it if it is brief. A drift is a steady move over at least five days \
            that is larger than the range within a day, and is not looked for in the weather, a tank or a \
            battery. A reset is a counter that started again once or twice
            """
        ) {
            (_: inout Dashboard, _: Bool) in
        },
        Key("cards", \.hasCards, "Whether each tile lies on a card. The default is true"),
        Key(
            "gap",
            """
            The space between tiles, like `4mm`, up to 2 inches. A bare number is points. The default is 9, \
            or 18 without cards
            """, schema: Length.schema
        ) {
            dashboard, node, reader in
            dashboard.gap = reader.scalar(node, "a length") { try SizeParser.length($0, bare: .points(1)) }
        }
        .writing(\.gap),
        Key(
            "textScale", \.textScale,
            """
            Multiplies the size of the page's text, from 0.5 to 4. An instrument's small print grows as far \
            as it has room. On paper, small print is enlarged to 6.5 pt where it has room; what must be \
            smaller is kept down to 3 pt, with a note
            """),
    ])

    /// Those that the page has, and hands to every tile.
    static let inherited: KeyTable<Dashboard> = KeyTable([
        Key("theme", \.theme, "The theme of the page and of every tile"),
        Key("locale", \.locale, "How every tile writes its numbers"),
        Key("language", \.language, "The language of every word that Tacho adds, like `de`"),
        Key("words", "Replacements for the words that Tacho adds") {
            (dashboard: inout Dashboard, words: Replacements) in
            dashboard.words = words.byPhrase
        }
        .writing(\.words).with(.literal),
    ])

    static let all: KeyTable<Dashboard> = KeyTable(layout.keys + inherited.keys)

    /// Those that place a tile of any kind but a heading.
    static let placement: KeyTable<Tile> = KeyTable([
        Key(
            "span", \.span,
            """
            How many columns the tile covers. By default, an instrument covers one. Text and lying bars take \
            a row, or the room beside other tiles, and charts, tables, alarms and signatures take a row. On \
            a page, or with a `rowSpan`, an instrument grows with its columns. A chart with a long legend \
            takes a row in any case
            """
        ).within(1...64),
        Key(
            "rowSpan", \.rowSpan,
            """
            How many rows the tile covers, with the next tiles beside it. The default is one, or two for a \
            wide dial if the next tiles fill the room
            """
        ).within(1...64),
        breakKey,
    ])

    /// The tiles that are not instruments, each under the key that makes it one.
    static let otherTiles: [(name: String, keys: KeyTable<Tile>)] = [
        tile(
            Key(
                "heading",
                "A heading across the page, which is also a bookmark. It is repeated where its section runs on"
            ) { (tile: inout Tile, text: String) in tile = .heading(text) },
            with: [Key("columns", \.columns, "The number of columns in its section").within(1...64), breakKey]),
        tile(Key("text", "A paragraph") { (tile: inout Tile, text: String) in tile = .text(text) }, with: cardKeys),
        tile(
            Key(
                "image",
                """
                A PNG, JPEG or SVG file, relative to the document. An SVG image runs no script and loads \
                nothing. It gets a note if it links to other files, uses `var()` or holds HTML, since those \
                parts may be blank or black
                """
            ) { (tile: inout Tile, image: Image) in
                tile = .image(image)
            }, with: cardKeys + [Key("alt", \.alt, "What a screen reader says for the picture")]),
        tile(
            Key(
                "alarms",
                """
                Lists what is in a warning or critical band, out of range or silent. The tile may be just the \
                word `alarms`, or have `type: alarms`
                """
            ) {
                (tile: inout Tile, _: TileSwitch) in tile = .alarms()
            }, with: cardKeys + [listKey]),
        tile(
            Key(
                "signature",
                "Draws lines to sign on. The tile may be just the word `signature`, or have `type: signature`"
            ) { (tile: inout Tile, _: TileSwitch) in tile = .signature() },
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
                [typeProperty("chart")] + ChartKeys.all.properties
                    + InstrumentKeys.properties(ChartKeys.borrowed) + QueryKeys.properties(ofTileOf: "chart"),
                required: ["type"]),
            .map([typeProperty("signature")] + KeyTable(cardKeys + [linesKey]).properties, required: ["type"]),
            .map(
                [typeProperty("table")] + TableKeys.all.properties
                    + InstrumentKeys.properties(TableKeys.borrowed) + QueryKeys.properties(ofTileOf: "table"),
                required: ["type"]),
            .map(
                [typeProperty("alarms", "pageBreak")] + KeyTable(cardKeys + [listKey]).properties,
                required: ["type"]),
        ]
    }

    private static func typeProperty(_ names: String...) -> (String, Schema) {
        ("type", Schema.names(names).described("The kind of tile"))
    }

    private static let listKey: Key<Tile> = Key(
        "list",
        """
        Which episodes have a line. By default, what still goes on comes first, and more than five \
        episodes alike are summed up in one line, under which the longest and the worst have lines of \
        their own. `all` lists every episode in the order of time, over as many pages as it needs. \
        Sensors that fell silent together are one line, and a series that several tiles show has its \
        episodes once. Where room is short under `fit: page`, and in a PNG or SVG with no paper, the \
        share of the period with data stands beside the title, and the longest and the worst are left \
        out with a note. Alarms that still have no room are counted, with a warning
        """
    ) {
        (tile: inout Tile, listing: AlarmListing) in
        tile.listsAllAlarms = listing == .all
    }
    private static let linesKey: Key<Tile> = Key(
        "lines",
        """
        The name under each line, for up to 12 lines. By default, they are for the date and a signature. \
        A signature that would stand alone on a page takes the lines before it along
        """
    ) {
        (tile: inout Tile, names: OneOrMany<String>) in tile.content = .signature(names.items)
    }
    private static let breakKey: Key<Tile> = Key(
        "pageBreak", \.startsPage,
        "Whether a new page begins here. The word `pageBreak` by itself among the tiles does the same")
    /// Those of any tile that has a card and is no instrument.
    static let cardKeys: [Key<Tile>] = [Key("label", \.label, "The tile's title")] + placement.keys

    private static func tile(_ key: Key<Tile>, with others: [Key<Tile>]) -> (name: String, keys: KeyTable<Tile>) {
        (key.name.lowercased(), KeyTable(required: [key.name], [key] + others))
    }

    private static func runningKey(_ name: String, _ path: WritableKeyPath<Dashboard, RunningText?>, _ summary: String)
        -> Key<Dashboard>
    {
        let more = """
            It may be a map, or `none`. It takes `{title}` and the title's placeholders, which here win over \
            columns
            """
        return Key(name, path, "\(summary). \(more)").with([.text, .letterhead])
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
