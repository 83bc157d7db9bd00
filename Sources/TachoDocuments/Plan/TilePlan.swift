/// A tile, and where it was written.
struct SourcedTile: Sendable {
    var tile: Tile
    let origin: Origin
}

/// The plan of one item of a dashboard's `tiles`.
struct TilePlan: Sendable {
    enum Content: Sendable {
        /// `placement` holds the keys that place it in the grid.
        case instrument(InstrumentPlan, placement: KeyPlan<Tile>)
        /// A table or a chart.
        indirect case summary(SummaryPlan)
        /// A heading, a paragraph, a picture, a list of alarms, lines to sign on or a page break.
        case other(KeyPlan<Tile>)
        /// An item that is no kind of tile.
        case faulty([Diagnostic])
    }

    /// The item as it is written, without what it inherits.
    let node: Node
    /// Like `tiles[2]`; empty for a tile that the document does not list.
    let path: [PathStep]
    let content: Content

    var instrument: InstrumentPlan? { if case .instrument(let plan, _) = content { plan } else { nil } }

    /// The name by which rows find an instrument.
    var id: String? { instrument == nil ? nil : node["id"]?.text }

    /// The series that it shows. An instrument's `id` names one too.
    var seriesPatterns: [SeriesPattern]? {
        if case .summary(let plan) = content { return plan.readsLog ? plan.patterns : nil }
        return instrument.flatMap { $0.seriesPatterns ?? node["id"].map(SeriesPattern.all(in:)) }
    }

    /// The tile that `source` makes of it. Nil after reporting what is wrong, or if an empty cell leaves it out.
    ///
    /// `formats` say how a tile that is no instrument writes numbers and dates.
    func fill(from source: any SlotSource, formats: KeyPlan<InstrumentDraft>, with reader: Reader) -> SourcedTile? {
        guard reader.errorCount < Reader.errorLimit else { return nil }
        if case .summary(let plan) = content {
            let summary = SummaryReader(tile: self, plan: plan, formats: formats, reader: reader)
            guard plan.isChart else { return RowTabulator(summary: summary, source: source).tile() }
            let listed = plan.series.map {
                (items: [$0], source: ListedSeries(fields: source.fields, item: $0.node) as any SlotSource)
            }
            return summary.tiles(of: listed, on: source).first
        }
        reader.tile = (path, node)
        defer { reader.tile = nil }
        let context = FillContext(source: source, reader: reader, formats: formats)
        switch content {
        case .instrument(let plan, let placement):
            guard let (gauge, origin) = plan.resolve(from: source, with: reader) else { return nil }
            var tile = Tile(content: .resolved(gauge))
            let settings = placement.fill(in: context)
            settings.read(into: &tile, with: reader)
            return SourcedTile(tile: tile, origin: origin.adding(settings))
        case .other(let plan):
            let settings = plan.fill(in: context)
            // The first key of its table is the one that makes the tile what it is.
            guard settings[plan.table.keys[0].name.lowercased()] != nil else { return nil }
            var tile = Tile.heading("")
            guard settings.read(into: &tile, with: reader, at: node.place) else { return nil }
            return SourcedTile(tile: tile, origin: Origin(settings, at: node.place, path: path, row: reader.row))
        case .summary: return nil
        case .faulty(let faults):
            reader.report(faults)
            return nil
        }
    }
}

extension InstrumentPlan {
    /// What its key `series` names.
    var seriesPatterns: [SeriesPattern]? {
        keys["series"]?.constant?.unlessNull.map(SeriesPattern.all(in:))
    }
}

extension SeriesPattern {
    /// The patterns of a text or a list.
    fileprivate static func all(in node: Node) -> [SeriesPattern] {
        node.asList.compactMap(\.text).map(SeriesPattern.init)
    }
}
