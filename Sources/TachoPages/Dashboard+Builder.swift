extension Dashboard {
    /// Creates a dashboard from tiles that are made with `try`, and throws what they throw.
    public init(
        title: String? = nil, subtitle: String? = nil, page: Paper? = nil, columns: Int? = nil, theme: Theme = .light,
        @TileBuilder tiles: () throws -> [Tile]
    ) rethrows {
        self.init(title: title, subtitle: subtitle, page: page, columns: columns, theme: theme)
        self.tiles = try tiles()
    }
}

extension TileBuilder {
    /// Several gauges.
    public static func buildExpression(_ gauges: some Sequence<Gauge>) -> [Tile] { gauges.map { Tile($0) } }
    /// Several knobs.
    public static func buildExpression(_ knobs: some Sequence<Knob>) -> [Tile] { knobs.map { Tile($0) } }
    /// Several other drawings.
    public static func buildExpression(_ drawables: some Sequence<some Drawable & Sendable>) -> [Tile] {
        drawables.map { .drawing($0) }
    }
}
