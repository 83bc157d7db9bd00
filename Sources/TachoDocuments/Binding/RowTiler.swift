/// Makes one dashboard of the instruments of a table's rows, with a heading wherever their group changes.
struct RowTiler {
    private var dashboard: Dashboard?
    private var tiles: [Tile] = []
    private var origins: [Origin] = []
    private var inputs: Set<FileIdentity> = []
    private var group: String?

    var isEmpty: Bool { tiles.isEmpty }

    /// `splitName` is the group that all the rows share. The first row gives the page and its titles.
    mutating func add(_ row: Document, group rowGroup: String?, splitName: String?) {
        guard case .instrument(let gauge, let layout) = row.content else { return }
        if isEmpty {
            var first = layout.framing(gauge)
            // Not the file's name, so that one table gives one report however it was saved.
            first.title = first.title ?? splitName ?? first.vocabulary[.readings]
            dashboard = first
            group = splitName
        }
        if let rowGroup, rowGroup != group {
            tiles.append(.heading(rowGroup))
            origins.append(row.origin)
            group = rowGroup
        }
        tiles.append(Tile(content: .resolved(gauge)))
        origins.append(row.origin)
        inputs.formUnion(row.inputs)
    }

    /// Nil until it has a row.
    var document: Document? {
        guard var dashboard else { return nil }
        dashboard.tiles = tiles
        let origin = origins[0].page(of: origins)
        return Document(.dashboard(dashboard), origin: origin, diagnostics: [], inputs: inputs)
    }
}
