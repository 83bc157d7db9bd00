extension Plan {
    private static let noPage: Dashboard = Dashboard()

    /// The document that one row or series makes.
    ///
    /// An instrument takes its range from `scales` if it shares one. Its page is read only if `readsPage`.
    func document(
        from source: any SlotSource, scales: SharedScales = SharedScales(), readsPage: Bool = true, reader: Reader
    ) throws(DocumentError) -> Document {
        guard let instrument else {
            return try dashboard(from: source, reader: reader) {
                tiles.compactMap { $0.fill(from: source, formats: formats, with: reader) }
            }
        }
        let page = readsPage ? page.fill(in: context(source, reader: reader)) : nil
        var layout = page.map { pageAroundInstrument($0, reader: reader) } ?? Plan.noPage
        if readsPage { layout.fields = source.fields }
        guard let (gauge, origin) = instrument.resolve(from: source, scales: scales, with: reader),
            reader.errorCount == 0
        else { throw DocumentError(reader.diagnostics) }
        return Document(
            .instrument(gauge, layout: layout), origin: page.map(origin.adding) ?? origin,
            diagnostics: reader.diagnostics, inputs: files.union(reader.files))
    }

    /// The dashboard whose page is filled from `source`, with the tiles that `makeTiles` fills from its plans.
    func dashboard(
        from source: any SlotSource, reader: Reader, makeTiles: () throws(DocumentError) -> [SourcedTile]
    ) throws(DocumentError) -> Document {
        var dashboard = Dashboard()
        let settings = page.fill(in: context(source, reader: reader))
        settings.read(into: &dashboard, with: reader)
        reader.report(faults)
        let tiles = try makeTiles()
        dashboard.tiles = tiles.map(\.tile)
        dashboard.fields = source.fields

        let origin = Origin(settings, at: template.root.place, row: reader.row, children: tiles.map(\.origin))
        do { try dashboard.validate() } catch {
            // Tiles that could not be read are not missing as well.
            let path = error.problem.path
            if reader.errorCount == 0 || path != [.key("tiles")] {
                let isAboutTile = path.count > 1 && path[0] == .key("tiles")
                reader.report(isAboutTile ? origin.place(error) : origin.placeOwn(Diagnostic(error)))
            }
        }
        guard reader.errorCount == 0 else { throw DocumentError(reader.diagnostics) }
        return Document(
            .dashboard(dashboard), origin: origin, diagnostics: reader.diagnostics, inputs: files.union(reader.files))
    }

    /// The page and titles around one instrument. It has a tile only if any of its keys is set.
    private func pageAroundInstrument(_ settings: Settings<Dashboard>, reader: Reader) -> Dashboard {
        var layout = Dashboard()
        guard !settings.isEmpty, settings.read(into: &layout, with: reader) else { return layout }
        layout.tiles = [.heading("")]
        do { try layout.validate() } catch {
            reader.report(Origin(settings, at: template.root.place, row: reader.row).placeOwn(Diagnostic(error)))
        }
        return layout
    }
}
