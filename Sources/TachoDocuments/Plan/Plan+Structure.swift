// A cell may decide which tiles a dashboard has, as in `type: "{kind}"` or `tiles: "{list}"`. Such a dashboard has
// no one plan: those cells are put into its template first, and each row gets a plan of its own.

extension Template {
    /// Whether a placeholder stands where the kinds of the dashboard's tiles are decided.
    func hasPlaceholderInStructure(for data: Plan.DataShape) -> Bool {
        var isFound = false
        _ = changingStructure(for: data) { node in
            isFound = isFound || !node.placeholders.isEmpty
            return node
        }
        return isFound
    }

    /// The template with `change` applied to each text that decides the kinds of its tiles. Nil leaves a text out.
    fileprivate func changingStructure(for data: Plan.DataShape, _ change: (Node) -> Node?) -> Template {
        // Only a tile of another type than the defaults' asks which style they name. In a log, that style is
        // each series' own.
        let hasTypedTile = !data.isLog && root["tiles"]?.items?.contains { $0["type"] != nil } == true
        func changed(_ node: Node, keys: [String] = []) -> Node? {
            guard node.text == nil else { return change(node) }
            var map = node
            for key in keys where node[key] != nil {
                map[key] = node[key].flatMap { changed($0, keys: key == "style" ? ["name"] : []) }
            }
            return map
        }
        func changed(top: Node) -> Node {
            var top = top
            top["defaults"] = top["defaults"].flatMap {
                changed($0, keys: hasTypedTile ? ["type", "style"] : ["type"])
            }
            top["tiles"] = top["tiles"].flatMap { tiles in
                guard let items = tiles.items else { return changed(tiles) }
                return Node(.list(items.compactMap { changed($0, keys: ["type"]) }), at: tiles.place)
            }
            return top
        }
        var template = self
        template.root = changed(top: root)
        template.overrides = changed(top: overrides)
        return template
    }
}

extension Plan {
    /// The plan of the tiles that `source` asks for, which is nearly always this one.
    func structured(by source: any SlotSource, reader: Reader) -> Plan {
        guard dataDecidesTiles, let data else { return self }
        let context = context(source, reader: reader)
        let filled = template.changingStructure(for: data) { TemplateValue($0, hasData: true).filled(in: context) }
        return Plan(filled, data: data)
    }
}
