/// Makes the ``KeyPlan``s of one template, and reads their constants.
struct KeyCompiler {
    /// A constant that is slow to read, such as a style, by what it says and not by where it stands.
    private struct Constant: Hashable {
        let key: String
        let isKnob: Bool
        let value: Node

        static func == (left: Constant, right: Constant) -> Bool {
            left.key == right.key && left.isKnob == right.isKnob && left.value.saysTheSame(as: right.value)
        }

        func hash(into hasher: inout Hasher) { value.hashContent(into: &hasher) }
    }

    private struct Prepared<Root> { let set: Key<Root>.Setter }

    /// Whether braces are placeholders, as they are once there is a table or a log.
    let hasData: Bool
    /// The images, fonts and styles that constants name.
    private(set) var files: Set<FileIdentity> = []
    private let folder: URL?
    private var errorCount: Int = 0
    /// A ``Prepared`` for each, so that tiles which repeat a style, or name it by a YAML alias, share one.
    private var setters: [Constant: Any] = [:]

    init(folder: URL?, hasData: Bool) {
        self.folder = folder
        self.hasData = hasData
    }

    /// The plan for the keys of `table` in the maps of a `document` and of `flags`, each listed from the lowest up.
    ///
    /// A key that is in neither `table` nor `otherKeys` is an error; with no `otherKeys`, it is passed over.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    mutating func compile<Root>(
        _ table: KeyTable<Root>, document: [Node], flags: [Node] = [], dataKeys: Set<String> = [],
        otherKeys: [String]? = nil, isKnob: Bool = false
    ) -> KeyPlan<Root> {
        let steps = dataKeys.compactMap { table.indices[$0] }.map {
            KeyPlan<Root>.Step(index: $0, of: table, takesData: true)
        }
        let empty = KeyPlan(table: table, otherKeys: otherKeys ?? [], steps: steps, unknownKeys: [])
        return extend(
            empty, document: document, flags: flags, isClosed: otherKeys != nil, isKnob: isKnob, isFilledOften: true)
    }

    /// `base` with further maps on top of its document's and its flags'.
    ///
    /// The keys that they leave alone are shared with `base`, so a style in `defaults` is read once for all tiles. If
    /// it `isClosed`, a key that is not in its table is an error.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    mutating func extend<Root>(
        _ base: KeyPlan<Root>, document: [Node], flags: [Node] = [], isClosed: Bool, isKnob: Bool = false,
        isFilledOften: Bool
    ) -> KeyPlan<Root> {
        var changed: [Int: KeyPlan<Root>.Step] = [:]
        var unknownKeys = base.unknownKeys
        var unknownNames = Set(unknownKeys.map(\.folded))
        for (maps, layers) in [(document, \KeyPlan<Root>.Step.document), (flags, \.flags)] {
            for entry in maps.flatMap({ $0.entries ?? [] }) {
                if let index = base.table.indices[entry.folded] {
                    let step =
                        changed[index] ?? base[entry.folded]?.copy(in: base.table)
                        ?? .init(index: index, of: base.table)
                    step[keyPath: layers].append(TemplateValue.Entry(entry, hasData: hasData))
                    changed[index] = step
                } else if isClosed, !base.otherKeys.contains(entry.folded), unknownNames.insert(entry.folded).inserted {
                    unknownKeys.append(entry)
                }
            }
        }
        guard !changed.isEmpty || unknownKeys.count > base.unknownKeys.count else { return base }
        let steps = changed.values.sorted { $0.index < $1.index }
        for step in steps where !(step.document + step.flags).contains(where: \.value.varies) {
            step.constant = step.layered(over: nil, data: nil, value: \.written.value)
            // What is filled only once gains nothing from being read ahead, unless others can share the result.
            guard isFilledOften || step.isSlowToRead else { continue }
            readConstant(of: step, key: base.table.keys[step.index], isKnob: isKnob)
        }
        return KeyPlan(
            table: base.table, otherKeys: base.otherKeys, steps: base.steps.filter { changed[$0.index] == nil } + steps,
            unknownKeys: unknownKeys)
    }

    /// A constant keeps its typed value only if it means the same in any instrument, and reading it had nothing to say.
    ///
    /// `max: 120` does. `max: 3 d` and `target: 80%` depend on the unit and the range, so they are read with each row.
    /// So is a faulty value, whose error is then reported with its tile and row like any other.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    private mutating func readConstant<Root>(of step: KeyPlan<Root>.Step, key: Key<Root>, isKnob: Bool) {
        guard let value = step.constant, !value.isNull, !value.place.isFromData, let read = key.read,
            errorCount < Reader.errorLimit
        else { return }
        let constant = step.isSlowToRead ? Constant(key: key.name, isKnob: isKnob, value: value) : nil
        if let constant, let known = setters[constant] as? Prepared<Root> {
            step.setConstant = known.set
            return
        }
        let reader = Reader(folder: folder)
        reader.isKnob = isKnob
        let setter = reader.within(.key(key.name)) { read(value, reader) }
        files.formUnion(reader.files)
        errorCount += reader.errorCount
        guard reader.diagnostics.isEmpty, reader.numbers.symbols.isEmpty, let setter else { return }
        step.setConstant = setter
        if let constant { setters[constant] = Prepared(set: setter) }
    }
}

extension Node {
    /// Where a text stands counts only in that a flag's file is looked for in another folder than a document's.
    fileprivate func saysTheSame(as other: Node) -> Bool {
        switch (content, other.content) {
        case (.null, .null): true
        case (.text(let own), .text(let text)):
            own.hasSameBytes(as: text) && place.isOverride == other.place.isOverride
                && isBareNumber == other.isBareNumber
        case (.list(let own), .list(let items)): own.elementsEqual(items) { $0.saysTheSame(as: $1) }
        case (.map(let own), .map(let entries)):
            own.elementsEqual(entries) { $0.key == $1.key && $0.value.saysTheSame(as: $1.value) }
        default: false
        }
    }

    fileprivate func hashContent(into hasher: inout Hasher) {
        hasher.combine(text)
        for child in children { child.hashContent(into: &hasher) }
    }
}
