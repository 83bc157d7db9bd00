extension Input {
    /// The tree of a YAML or JSON document. `holdsText` says which keys hold words.
    func document(holdsText: @escaping (String) -> Bool) throws(DocumentError) -> (root: Node, warnings: [Diagnostic]) {
        let bytes = try documentBytes()
        let start = Place(source: name, line: 1)
        if format == .yaml { return try YAMLParser.parse(bytes, at: start, holdsText: holdsText) }
        var parser = JSONParser(bytes, at: start)
        return (try parser.parse(), [])
    }
}
