extension Template {
    /// Whether any of its readings come from a server.
    package var hasQueries: Bool {
        (kind == .dashboard ? root["tiles"]?.items ?? [] : [root, overrides]).contains { $0["query"] != nil }
    }

    /// Whether it has queries, variables or a choice of sections, which a ``QueryJob`` resolves before it is compiled.
    package var needsExpanding: Bool {
        hasQueries || [root, overrides].contains { $0["variables"] != nil || $0["data"]?["sections"] != nil }
    }

    /// Whether it is written once for each value of a variable.
    var splitsByVariable: Bool {
        guard needsExpanding, let name = (try? dataSettings())?.split else { return false }
        return [root, overrides].contains { $0["variables"]?.entries?.contains { $0.key == name } == true }
    }

    /// Those of its titles, header and footer that stand for no field of the page.
    var pagePlaceholders: [Placeholder] {
        [root, overrides].flatMap { $0.keeping(DashboardKeys.layout.has).placeholders }.filter { !$0.isField }
    }

    /// The template without those ends of its own period that the caller's `last` or `from` would clash with.
    var withOnePeriod: Template {
        guard let own = root["data"], own.entries != nil, let asked = overrides["data"] else { return self }
        let replaced = (asked["last"] == nil ? [] : ["from", "to"]) + (asked["from"] == nil ? [] : ["last"])
        var template = self
        template.root["data"] = own.keeping { !replaced.contains($0) }
        return template
    }
}
