/// Tells the data sources that speak PromQL from the others.
struct DataSources {
    /// The plug-in behind each variable or input that stands for a data source.
    private var plugins: [String: String] = [:]
    /// What tells apart the sources that have been accepted.
    private(set) var accepted: Set<String> = []

    init(of dashboard: JSON) {
        for input in dashboard.__inputs.list where input.type.string == "datasource" {
            plugins[input.name.string ?? ""] = input.pluginId.string
        }
        for variable in dashboard.templating["list"].list where variable.type.string == "datasource" {
            plugins[variable.name.string ?? ""] = variable.query.string
        }
    }

    /// Whether a panel with `source` leaves the choice to each of its queries.
    static func isMixed(_ source: JSON) -> Bool { source.uid.or(source).string == "-- Mixed --" }

    /// A source that the file says nothing about is taken for Prometheus.
    mutating func accept(_ source: JSON) throws(Uncovered) {
        let id = source.uid.string ?? source.string
        let variable = id.flatMap { GrafanaText($0).references.first?.name }
        if let id, id.hasPrefix("-- ") { throw Uncovered("the data source \(id.quoted)") }
        // An older file has only the name of its source, which by custom says what it is.
        let named = source.string?.lowercased().contains("loki") == true ? "loki" : nil
        if let plugin = variable.flatMap({ plugins[$0] }) ?? source.type.string ?? named, !Self.speaksPromQL(plugin) {
            throw Uncovered(plugin == "__expr__" ? "an expression" : "the data source \(plugin.quoted)")
        }
        if let id { accepted.insert(variable ?? id) }
    }

    private static func speaksPromQL(_ plugin: String) -> Bool {
        plugin.contains("prometheus") || (plugin.hasPrefix("victoriametrics") && !plugin.contains("logs"))
    }
}
