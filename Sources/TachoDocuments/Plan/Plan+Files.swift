// No output may replace a file that any row is made from, so those files are found before the first one is written.

extension Plan {
    /// Whether a row or a series may name an image, a font or a style's file of its own.
    var hasFileSlots: Bool {
        dataDecidesTiles || data?.namesFiles == true || template.placeholders.contains { $0.traits.contains(.file) }
    }

    /// The files that `source` names through the slots. None of them is opened.
    func files(namedBy source: any SlotSource) -> Set<FileIdentity> {
        let reader = template.makeReader()
        let plan = structured(by: source, reader: reader)
        let context = plan.context(source, reader: reader)
        func note<Root>(_ keys: KeyPlan<Root>) {
            let settings = keys.fill(in: context)
            for step in keys.steps {
                if let value = settings.unreadValue(of: step) { reader.noteFiles(in: value, under: step.traits) }
            }
        }
        note(plan.page)
        for instrument in plan.instruments { note(instrument.keys) }
        for tile in plan.tiles { if case .other(let keys) = tile.content { note(keys) } }
        return plan.files.union(reader.files)
    }
}

extension Reader {
    /// Adds to ``files`` whatever exists under a name that `node` holds in a key for files.
    fileprivate func noteFiles(in node: Node, under traits: KeyTraits) {
        if let text = node.text, traits.contains(.file) { _ = try? url(for: text, at: node.place) }
        for item in node.items ?? [] { noteFiles(in: item, under: traits) }
        for entry in node.entries ?? [] {
            noteFiles(in: entry.value, under: traits.union(KeyIndex.traits(of: entry.folded)))
        }
    }
}
