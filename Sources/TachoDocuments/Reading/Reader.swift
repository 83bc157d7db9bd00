/// Gives nodes their types, and gathers every problem on the way.
///
/// Its generic calls, and those of ``Key``, are compiled once and not for each of the hundreds of keys. That takes a
/// third off this target's build, and they run too seldom for the difference to show.
final class Reader {
    /// Past this many errors, further tiles are not read.
    static let errorLimit: Int = 2000

    private(set) var sink: DiagnosticSink = DiagnosticSink()
    /// Every error that was met, where the sink has each once.
    private(set) var errorCount: Int = 0
    /// The images, fonts and styles that were named.
    private(set) var files: Set<FileIdentity> = []
    /// How the instrument that is being read writes its numbers.
    var numbers: NumberContext = NumberContext()
    /// The tile that is being read, as the document has it.
    var tile: (path: [PathStep], node: Node)?
    /// The row whose cells fill what is being read.
    var row: Place?
    /// The units and decimal marks of the table's columns.
    var types: ColumnTypes?
    /// Whether the instrument that is being read is a knob, which has other styles than a gauge.
    var isKnob: Bool = false
    private(set) var path: [PathStep] = []
    /// What relative paths in the document start from; nil if it may name no files.
    private let folder: URL?

    init(folder: URL?, types: ColumnTypes? = nil, row: Place? = nil) {
        self.folder = folder
        self.types = types
        self.row = row
    }

    /// What was found, in the order of the lines, and then the count of any that were left out.
    var diagnostics: [Diagnostic] {
        guard !sink.kept.isEmpty else { return [] }
        return sink.kept.sorted { $0.place?.line ?? 0 < $1.place?.line ?? 0 } + sink.remainder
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
            let first = diagnostic.problem.path.first?.foldedKey
            let isInherited = diagnostic.isError && first.map { tile.node[$0] == nil } == true
            if !isInherited { diagnostic.problem.path = tile.path + diagnostic.problem.path }
        }
        sink.add(diagnostic)
    }

    func report(_ found: [Diagnostic]) { for diagnostic in found { report(diagnostic) } }

    /// Whether `count` of some `things` is within `limit`. Otherwise that is reported.
    func admits(_ count: Int, _ things: String, limit: Int, at place: Place) -> Bool {
        if count > limit { report(at: place, TachoError.tooMany(count, things, key: nil, limit: limit).message) }
        return count <= limit
    }

    /// Throws what `check` reports to a reader of its own, as faults of the key at `path`.
    static func require(at path: [PathStep], _ check: (Reader) -> Void) throws(DocumentError) {
        let found = faults(check)
        guard found.isEmpty else { throw DocumentError(found.map { $0.under(path) }) }
    }

    /// What `check` reports to a reader of its own, under `key` if there is one.
    static func faults(under key: String? = nil, _ check: (Reader) -> Void) -> [Diagnostic] {
        let reader = Reader(folder: nil)
        reader.path = key.map { [.key($0)] } ?? []
        check(reader)
        return reader.diagnostics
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
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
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
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func choice<Value>(
        _ node: Node, _ kind: String, among choices: [(name: String, value: Value)],
        hint: (String) -> Message? = { _ in nil }
    ) -> Value? {
        scalar(node, "the name of a \(kind)") { text in
            let typed = text.halfWidth.foldedName
            if let found = choices.first(where: { $0.name == typed })
                ?? choices.first(where: { $0.name.lowercased() == typed })
            {
                return found.value
            }
            let hint = hint(text) ?? Suggestion.hint(for: text, among: choices.map(\.name)).map { Message($0) }
            throw TachoError(Problem(.error, "unknown \(kind) \(text.quoted)", hint: hint))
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
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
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
                reportUnknown(entry, in: keys, besides: others)
            }
        }
        for (index, value) in known.sorted(by: { $0.index < $1.index }) {
            read(value, into: &root, key: keys.keys[index])
        }
        reportMissing(from: keys, at: node.place) { node[$0] }
        return errorCount == before
    }

    /// Sets one key on `root`. A null leaves it as it is.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func read<Root>(_ value: Node, into root: inout Root, key: Key<Root>) {
        if !value.isNull { within(.key(key.name)) { key.apply(&root, value, self) } }
    }

    /// Reports a key that is neither in `table` nor among the `others`.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func reportUnknown<Root>(_ entry: Node.Entry, in table: KeyTable<Root>, besides others: [String]) {
        // Finding the nearest name is slow, and nobody reads this far.
        let suggests = errorCount <= Self.errorLimit / 2
        let hint = suggests ? Suggestion.hint(for: entry.key, among: table.keys.map(\.name) + others) : nil
        within(.key(String(entry.key.prefix(60)))) {
            report(at: entry.place, "unknown key \(entry.key.quoted)", hint: hint ?? "see tacho schema for every key")
        }
    }

    /// Reports each key that `table` requires, and that has no `value`.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func reportMissing<Root>(from table: KeyTable<Root>, at place: Place, value: (String) -> Node?) {
        for key in table.required where value(key.lowercased())?.isNull != false {
            report(at: place, "the key \"\(key)\" is missing")
        }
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
        return url
    }
}

extension String {
    /// As names are compared: in any letter case, and with or without hyphens.
    package var foldedName: String { trimmed.lowercased().filter { $0 != "-" && $0 != "_" } }
}
