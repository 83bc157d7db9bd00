import CYAML

/// Builds nodes from libyaml's events, within the limits on depth and on what aliases may add.
final class YAMLParser {
    private struct Subtree {
        let node: Node
        var count: Int = 1
        var depth: Int = 0
    }

    private let bytes: [UInt8]
    private let source: Place

    private let parser: UnsafeMutablePointer<yaml_parser_t> = .allocate(capacity: 1)
    private var event: yaml_event_t = yaml_event_t()
    private var anchors: [String: Subtree] = [:]
    private var count: Int = 0
    private var warnings: DiagnosticSink = DiagnosticSink()
    private lazy var lines: [ArraySlice<UInt8>] = bytes.split(
        separator: 0x0A, maxSplits: Node.countLimit, omittingEmptySubsequences: false)

    static func parse(_ given: [UInt8], at place: Place) throws(DocumentError)
        -> (root: Node, warnings: [Diagnostic])
    {
        let bytes = NoBreakSpaces.mended(given)
        let reader = YAMLParser(bytes, at: place)
        // The extra byte gives even an empty document an address.
        let ended: [UInt8] = bytes + [0x0A]
        return try ended.withUnsafeBufferPointer { buffer in
            yaml_parser_set_input_string(reader.parser, buffer.baseAddress, buffer.count)
            return Result { () throws(DocumentError) in (root: try reader.document(), warnings: reader.warnings.all) }
        }.get()
    }

    private init(_ bytes: [UInt8], at place: Place) {
        self.bytes = bytes
        source = place
        yaml_parser_initialize(parser)
    }

    deinit {
        yaml_event_delete(&event)
        yaml_parser_delete(parser)
        parser.deallocate()
    }

    private func place(line: Int) -> Place { Place(source: source.source, line: line + 1) }
    private var place: Place { place(line: event.start_mark.line) }

    private func document() throws(DocumentError) -> Node {
        var result: Node?
        try advance()
        while try advance() == YAML_DOCUMENT_START_EVENT {
            try advance()
            let node = try subtree(depth: 1).node
            guard result == nil || node.isNull else {
                throw DocumentError(
                    at: node.place, "the file holds a second document", hint: "make them the tiles of one dashboard")
            }
            if !node.isNull { result = node }
            try advance()
        }
        return result ?? Node(.null, at: place(line: 0))
    }

    @discardableResult
    private func advance() throws(DocumentError) -> yaml_event_type_t {
        yaml_event_delete(&event)
        if yaml_parser_parse(parser, &event) != 0 { return event.type }
        let state = parser.pointee
        let line =
            state.error == YAML_READER_ERROR
            ? bytes.prefix(state.problem_offset).count { $0 == 0x0A } : state.problem_mark.line
        // A comment that swallows a closing bracket is only noticed further down.
        let opening = state.context == nil ? line : min(state.context_mark.line, line)
        let suspects = (Array((opening..<line).prefix(50)) + [line]).filter(lines.indices.contains).map {
            (line: $0, text: String(decoding: lines[$0].prefix(1000), as: UTF8.self))
        }
        if let culprit = suspects.first(where: { Self.hidesBracket($0.text) }) {
            throw DocumentError(
                at: place(line: culprit.line), "not valid YAML: the rest of the line after # is read as a comment",
                hint: "put a colour in quotes: \"#f00\"")
        }
        let hints = [
            ("[#", "put a colour in quotes: \"#f00\""), (": %", "put % in quotes: \"%\""),
            ("\t", "indent with spaces, not tabs"), ("```", "take out the lines with ```"),
            (": {", "text that begins with a placeholder goes in quotes: \"{Room} 2\""),
        ]
        let hint =
            hints.first { hint in suspects.contains { [line, opening].contains($0.line) && $0.text.contains(hint.0) } }?
            .1
            ?? "check the indentation, and put text with : or # in quotes"
        throw DocumentError(
            at: place(line: min(line, lines.count - 1)),
            "not valid YAML: " + (state.problem.map { String(cString: $0) } ?? "it cannot be read"), hint: hint)
    }

    private static func hidesBracket(_ line: String) -> Bool {
        [": #", ", #"].contains { start in
            line.range(of: start).map { line[$0.upperBound...].first?.isHexDigit == true } ?? false
        }
    }

    /// `key` is the one whose value this is.
    private func subtree(depth: Int, key: String? = nil) throws(DocumentError) -> Subtree {
        func name(_ pointer: UnsafeMutablePointer<yaml_char_t>?) -> String? { pointer.map { String(cString: $0) } }
        let start = place
        let type = event.type
        let before = count
        if type == YAML_ALIAS_EVENT {
            let anchor = name(event.data.alias.anchor) ?? ""
            guard let known = anchors[anchor] else {
                throw DocumentError(at: start, "the alias *\(anchor) has no anchor before it")
            }
            guard depth + known.depth - 1 <= Node.depthLimit else { throw .tooDeep(at: start) }
            try add(known.count)
            return known
        }
        try add(1)
        let anchor = name(type == YAML_SCALAR_EVENT ? event.data.scalar.anchor : event.data.sequence_start.anchor)
        warnOfTag(name(type == YAML_SCALAR_EVENT ? event.data.scalar.tag : event.data.sequence_start.tag), key: key)
        var result: Subtree
        if type == YAML_SCALAR_EVENT {
            result = Subtree(node: try scalar(key: key))
        } else {
            guard depth <= Node.depthLimit else { throw .tooDeep(at: start) }
            var children: [Node] = []
            var deepest = 0
            while try ![YAML_SEQUENCE_END_EVENT, YAML_MAPPING_END_EVENT].contains(advance()) {
                let isValue = type == YAML_MAPPING_START_EVENT && children.count % 2 == 1
                let child = try subtree(depth: depth + 1, key: isValue ? children.last?.text : nil)
                children.append(child.node)
                deepest = max(deepest, child.depth)
            }
            result = Subtree(
                node: Node(
                    type == YAML_MAPPING_START_EVENT ? .map(try entries(from: children)) : .list(children), at: start),
                depth: deepest + 1)
        }
        result.count = count - before
        if let anchor { anchors[anchor] = result }
        return result
    }

    /// A key gives its value a type, so YAML's own tags for plain values change nothing. Any other would.
    private func warnOfTag(_ tag: String?, key: String?) {
        let harmless = ["str", "int", "float", "bool", "null", "map", "seq", "timestamp", "merge"]
        guard let tag, tag != "!", !harmless.contains(where: { tag == "tag:yaml.org,2002:" + $0 }) else { return }
        warnings.add(
            Diagnostic(
                isError: false, at: place, key: key,
                "unknown tag \(tag.quoted), so what follows it is read as it stands",
                hint: "take the tag out, or put text that begins with ! in quotes"))
    }

    private func add(_ nodes: Int) throws(DocumentError) {
        count += nodes
        guard count <= Node.countLimit else { throw .tooManyNodes(at: place) }
    }

    private func scalar(key: String?) throws(DocumentError) -> Node {
        let scalar = event.data.scalar
        let text = String(decoding: UnsafeBufferPointer(start: scalar.value, count: scalar.length), as: UTF8.self)
        guard scalar.style == YAML_PLAIN_SCALAR_STYLE else { return Node(.text(text), at: place) }
        try requireNothingLost(after: text, key: key)
        return Node(["", "~", "null", "Null", "NULL"].contains(text) ? .null : .text(text), at: place)
    }

    /// An unquoted `#f00`, or the end of `Pump #1`, would otherwise vanish as a comment.
    private func requireNothingLost(after text: String, key: String?) throws(DocumentError) {
        guard lines.indices.contains(event.end_mark.line), case let line = lines[event.end_mark.line],
            line.count < 1000, line.contains(UInt8(ascii: "#"))
        else { return }
        let rest = String(String(decoding: line, as: UTF8.self).unicodeScalars.dropFirst(event.end_mark.column)).trimmed
        guard rest.first == "#", case let word = String(rest.prefix { !$0.isWhitespace }), word.count > 1 else {
            return
        }
        let holdsText = key.map(KeyIndex.holdsText) ?? false
        guard
            (holdsText && (text.isEmpty || word.dropFirst().first?.isNumber == true))
                || (text.isEmpty && ColorParser.parse(word) != nil)
        else { return }
        let meant = holdsText ? (text + " " + rest).trimmed : word
        throw DocumentError(
            at: place, "\(word.quoted) is read as a comment, not as \(text.isEmpty ? "the" : "part of the") value",
            hint: "put it in quotes: \(meant.quoted)" + (holdsText ? "; for a comment, put a space after #" : ""))
    }

    private func entries(from children: [Node]) throws(DocumentError) -> [Node.Entry] {
        var entries: [Node.Entry] = []
        var inherited: [Node.Entry] = []
        for index in stride(from: 0, to: children.count - 1, by: 2) {
            let (key, value) = (children[index], children[index + 1])
            guard let name = key.text else {
                throw DocumentError(at: key.place, "a key must be text", hint: "text that begins with { goes in quotes")
            }
            guard name == "<<" else {
                entries.append(Node.Entry(name, value, at: key.place))
                continue
            }
            for parent in value.asList {
                guard let more = parent.entries else {
                    throw DocumentError(at: key.place, "<< takes a map, or a list of maps")
                }
                inherited += more
            }
        }
        try DocumentError.requireDistinct(entries)
        var keys = inherited.isEmpty ? [] : Set(entries.map(\.folded))
        return entries + inherited.filter { keys.insert($0.folded).inserted }
    }
}
