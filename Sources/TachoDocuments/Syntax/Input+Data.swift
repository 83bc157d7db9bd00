extension Input {
    /// Only a document has these, or a dashboard of another program, which has a message of its own.
    private static let documentKeys: Set<String> = ["tiles", "defaults", "panels", "schemaversion"]
    /// The keys of a document that may hold what looks like rows, and that are not as usual in data as `data` and `value` are.
    private static let listKeys: [String] = [
        "tiles", "bands", "needles", "history", "style", "scale", "ticks", "labels",
    ]

    /// The table that it holds, with its rows found if it is one JSON object with a plain set of them.
    package var table: Table {
        JSONOutline(self)?.plainSet.flatMap { Table(self).finding(records: $0.path) } ?? Table(self)
    }

    /// The table in a JSON object that is no document, as its structure shows. Nil for a document, even a faulty one.
    ///
    /// - Throws: If it is data, but its rows could be in several places.
    package func tableUnlessDocument() throws(DocumentError) -> Table? {
        guard let outline = JSONOutline(self, unless: Self.documentKeys), outline.hasNumbers, !Self.isDocument(outline)
        else { return nil }
        let whole = Table(self)
        if let path = outline.sets.isEmpty ? "." : outline.plainSet?.path, let table = whole.finding(records: path) {
            return table
        }
        let paths = outline.sets.prefix(10).map(\.path).filter { whole.finding(records: $0) != nil }
        let choices = (paths + (outline.sets.contains { $0.path == "." } ? [] : ["."])).map(\.quoted).joined(
            separator: " or ")
        throw DocumentError(
            at: place, "this is data, not a document, and its rows could be in more than one place",
            hint: "say where with \(setting: .records, choices)")
    }

    private static func isDocument(_ outline: JSONOutline) -> Bool {
        let names = outline.keys.map(\.name)
        let own = (InstrumentKeys.all.keys.map(\.name) + DashboardKeys.all.keys.map(\.name) + Template.preamble)
        let known = Set(own.map { $0.lowercased() })
        func isOurs(_ name: String) -> Bool { known.contains(name.halfWidth.lowercased()) }
        let describesInstrument = outline.keys.contains { name, text in
            let key = name.lowercased()
            return key == "style" || (key == "value" && text != nil)
                || (key == "type" && ["gauge", "knob", "dashboard"].contains(text))
        }
        if describesInstrument { return true }
        let sets = outline.sets.filter { !$0.path.lowercased().hasPrefix("data.groups") }
        guard !sets.isEmpty else {
            // Flat data may have a key or two in common with a document, such as `id` and `unit`.
            let alike = names.count { isOurs($0) || Suggestion.nearest(to: $0, among: own) != nil }
            return alike * 2 >= names.count
        }
        return sets.allSatisfy { set in
            guard let key = set.key else {
                return names.allSatisfy(isOurs) && !names.contains("value") && !names.contains("columns")
            }
            if isOurs(key) { return !["data", "value", "series", "readings"].contains(key.lowercased()) }
            return Suggestion.nearest(to: key, among: listKeys) != nil && names.allSatisfy { $0 == key || isOurs($0) }
        }
    }
}
