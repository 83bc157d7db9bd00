import TachoGrafana

extension Input {
    /// The tree of a YAML or JSON document, or of the one that a Grafana dashboard becomes.
    func document() throws(DocumentError) -> (root: Node, warnings: [Diagnostic]) {
        let (root, warnings) = try tree()
        return try GrafanaDashboard(root)?.document() ?? (root, warnings)
    }

    /// The tree of the file as it is.
    func tree() throws(DocumentError) -> (root: Node, warnings: [Diagnostic]) {
        let bytes = try documentBytes()
        let start = Place(source: name, line: 1)
        if format == .yaml { return try YAMLParser.parse(bytes, at: start) }
        do {
            var parser = JSONParser(bytes, at: start)
            return (try parser.parse(), [])
        } catch {
            // Only a dashboard may repeat a key.
            var parser = JSONParser(bytes, at: start)
            parser.allowsRepeatedKeys = true
            guard let root = try? parser.parse(), GrafanaDashboard(root) != nil else { throw error }
            return (root, [])
        }
    }
}
