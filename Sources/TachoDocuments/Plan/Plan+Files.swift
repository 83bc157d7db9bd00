// No output may replace a file that any row is made from, so those files are found before the first one is written.

extension Plan {
    /// Whether a row or a series may name an image, a font or a style's file of its own.
    var hasFileSlots: Bool { !fileTexts.isEmpty || data?.namesFiles == true }

    /// The files that `source` names through the slots. None of them is opened.
    func files(namedBy source: any SlotSource) -> Set<FileIdentity> {
        let reader = template.makeReader()
        let context = context(source, reader: reader)
        for text in fileTexts {
            if let value = text.filled(in: context) { reader.noteFiles(in: value, under: text.traits) }
        }
        for key in data?.keys ?? [] {
            if let value = source.value(of: key) { reader.noteFiles(in: value, under: KeyIndex.traits(of: key)) }
        }
        return reader.files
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
