/// Gives nodes their types, and gathers every problem on the way.
final class Reader {
    private(set) var sink: DiagnosticSink = DiagnosticSink()
    /// Every error that was met, where the sink has each once.
    private(set) var errorCount: Int = 0
    /// The images, fonts and styles that were named.
    private(set) var files: Set<FileIdentity> = []
    /// How the instrument that is being read writes its numbers.
    var numbers: NumberContext = NumberContext()
    /// The tile that is being read, as the document has it.
    var tile: (key: String, node: Node)?
    /// The row whose cells fill what is being read.
    var row: Place?
    /// What settles the decimal mark of a table's cells.
    var decimals: DecimalJudge?
    /// Whether files are only noted, and never opened.
    var isSurvey: Bool = false
    private(set) var path: [PathStep] = []
    /// What relative paths in the document start from; nil if it may name no files.
    private let folder: URL?

    init(folder: URL?, decimals: DecimalJudge? = nil, row: Place? = nil) {
        self.folder = folder
        self.decimals = decimals
        self.row = row
    }

    /// What was found, in the order of the lines, and then the count of any that were left out.
    var diagnostics: [Diagnostic] {
        let all = sink.all
        return all.filter { $0.omitted == 0 }.sorted { $0.place?.line ?? 0 < $1.place?.line ?? 0 }
            + all.filter { $0.omitted > 0 }
    }

    /// Reports an error in the key that is being read.
    func report(at place: Place, _ message: Message, hint: Message? = nil) {
        report(Diagnostic(at: place, message, hint: hint).under(path))
    }

    @_disfavoredOverload func report(at place: Place, _ message: String, hint: String? = nil) {
        report(at: place, Message(message), hint: hint.map { Message($0) })
    }

    func report(_ found: Diagnostic) {
        var diagnostic = found
        if diagnostic.isError { errorCount += 1 }
        if diagnostic.place?.holdsCell == true { diagnostic.row = row }
        if let tile {
            // An error in `defaults` is met in every tile, and is none of theirs.
            let first = diagnostic.key?.prefix { $0 != "." && $0 != "[" }.lowercased()
            let isInherited = diagnostic.isError && first.map { tile.node[$0] == nil } == true
            if !isInherited { diagnostic.key = tile.key + (diagnostic.key.map { "." + $0 } ?? "") }
        }
        sink.add(diagnostic)
    }

    /// Takes over what `other` found.
    func adopt(_ other: Reader) {
        sink.add(other.sink.all)
        errorCount += other.errorCount
        files.formUnion(other.files)
    }

    func within<Value>(_ step: PathStep, _ body: () -> Value) -> Value {
        path.append(step)
        defer { path.removeLast() }
        return body()
    }

    /// Reads a scalar with `parse`, and reports whatever goes wrong. `wanted` names the type, like "a number".
    func scalar<Value>(_ node: Node, _ wanted: String, parse: (String) throws -> Value?) -> Value? {
        guard let text = node.text else {
            mismatch(node, wanted)
            return nil
        }
        do {
            return try parse(text)
        } catch {
            let problem = (error as? TachoError)?.problem
            report(at: node.place, problem?.message ?? "\(error)", hint: problem?.hint)
            return nil
        }
    }

    /// Reads one of several names, in any letter case and with or without hyphens.
    func choice<Value>(
        _ node: Node, _ kind: String, among choices: [(name: String, value: Value)],
        hint: (String) -> String? = { _ in nil }
    ) -> Value? {
        scalar(node, "the name of a \(kind)") { text in
            let typed = text.halfWidth.trimmed.lowercased().filter { $0 != "-" && $0 != "_" }
            if let found = choices.first(where: { $0.name == typed })
                ?? choices.first(where: { $0.name.lowercased() == typed })
            {
                return found.value
            }
            throw TachoError(
                "unknown \(kind) \(text.quoted)",
                hint: hint(text) ?? Suggestion.hint(for: text, among: choices.map(\.name)))
        }
    }

    func mismatch(_ node: Node, _ wanted: String) {
        let found = node.entries != nil ? "a map" : node.items != nil ? "a list" : node.text?.quoted ?? "nothing"
        let placeholder = node.entries.flatMap { $0.count == 1 && $0[0].value.isNull ? $0[0].key : nil }
        report(
            at: node.place, "expected \(wanted), not \(found)",
            hint: placeholder.map { "put the placeholder in quotes: \"{\($0)}\"" })
    }

    /// Sets each key of the map `node` on `root`, in the order of `keys`. Returns false if anything was wrong.
    @discardableResult
    func read<Root>(_ node: Node, into root: inout Root, keys: KeyTable<Root>, alsoAllowing others: [String] = [])
        -> Bool
    {
        guard let entries = node.entries else {
            mismatch(node, "a map with keys such as \(keys.keys.prefix(3).map(\.name).joined(separator: ", "))")
            return false
        }
        let before = errorCount
        var known: [(index: Int, value: Node)] = []
        for entry in entries {
            if let index = keys.indices[entry.folded] {
                known.append((index, entry.value))
            } else if !others.contains(entry.folded) {
                let hint =
                    errorCount > 1000 ? nil : Suggestion.hint(for: entry.key, among: keys.keys.map(\.name) + others)
                within(.key(String(entry.key.prefix(60)))) {
                    report(
                        at: entry.place, "unknown key \(entry.key.quoted)",
                        hint: hint ?? "see tacho schema for every key")
                }
            }
        }
        for (index, value) in known.sorted(by: { $0.index < $1.index }) where !value.isNull {
            within(.key(keys.keys[index].name)) { keys.keys[index].apply(&root, value, self) }
        }
        for key in keys.required where node[key.lowercased()]?.isNull != false {
            report(at: node.place, "the key \"\(key)\" is missing")
        }
        return errorCount == before
    }

    /// The file that a document or a flag names.
    func url(for path: String, at place: Place) throws(TachoError) -> URL {
        guard place.isOverride || folder != nil else {
            throw TachoError(
                .file, "a document in memory cannot name the file \(path.quoted)", hint: "give its Input a folder")
        }
        guard !path.isEmpty, !path.utf8.contains(0) else {
            throw TachoError(.file, "\(path.quoted) is not a file's name")
        }
        let url = URL(fileURLWithPath: path, relativeTo: place.isOverride ? nil : folder)
        if let identity = FileIdentity(path: url.unresolvedPath) { files.insert(identity) }
        guard !isSurvey else { throw TachoError(.file, "\(path.quoted) is not opened in a survey") }
        return url
    }
}
