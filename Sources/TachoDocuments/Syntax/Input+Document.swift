extension Input {
    /// The tree of a YAML or JSON document.
    func document() throws(DocumentError) -> Node {
        let bytes = try documentBytes()
        let start = Place(source: name, line: 1)
        if format == .yaml { return try YAMLParser.parse(bytes, at: start) }
        var parser = JSONParser(bytes, at: start)
        return try parser.parse()
    }
}
