/// A type that a document can hold.
protocol DocumentValue {
    /// Returns nil after reporting what is wrong.
    static func read(_ node: Node, with reader: Reader) -> Self?
    static var schema: Schema { get }
    /// What a key of this type is. By default, nothing in particular.
    static var traits: KeyTraits { get }
}

extension DocumentValue {
    static var traits: KeyTraits { [] }
}

/// Makes one value of an earlier and a later one for the same key.
typealias Layering = @Sendable (_ lower: Node, _ upper: Node) -> Node

/// One key of a map. The one description serves reading, layering, flags, columns, suggestions and the schema.
struct Key<Root>: @unchecked Sendable {
    /// Gives a value that has been read to its owner.
    typealias Setter = (inout Root) -> Void

    let name: String
    /// What it means, with code in backquotes and no last full stop. A flag's help shows only the first sentence.
    let summary: String
    var schema: () -> Schema
    let apply: (inout Root, Node, Reader) -> Void
    /// Reads the value without its owner, as a plan does once for all rows; nil for a key that needs its owner.
    var read: ((Node, Reader) -> Setter?)?
    var traits: KeyTraits = []
    /// Nil merges maps, and replaces all else.
    var layering: Layering?
    /// The value to write when a document is made of `Root`; nil if the key is never written.
    var get: ((Root) -> Any)?

    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    init(
        _ name: String, _ summary: String, schema: @escaping @autoclosure () -> Schema,
        apply: @escaping (inout Root, Node, Reader) -> Void
    ) {
        self.name = name
        self.summary = summary
        self.schema = schema
        self.apply = apply
    }

    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    init<Value: DocumentValue>(_ name: String, _ summary: String, set: @escaping (inout Root, Value) -> Void) {
        self.init(name, summary, schema: Value.schema) { root, node, reader in
            if let value = Value.read(node, with: reader) { set(&root, value) }
        }
        read = { node, reader in Value.read(node, with: reader).map { value in { set(&$0, value) } } }
        traits = Value.traits
    }

    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    init<Value: DocumentValue>(_ name: String, _ path: WritableKeyPath<Root, Value>, _ summary: String) {
        self.init(name, summary) { (root: inout Root, value: Value) in root[keyPath: path] = value }
        get = { $0[keyPath: path] }
    }
}

/// The keys of one kind of map.
struct KeyTable<Root>: Sendable {
    let keys: [Key<Root>]
    let required: [String]
    /// By name in lower case.
    let indices: [String: Int]

    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    init(required: [String] = [], _ keys: [Key<Root>]) {
        self.keys = keys
        self.required = required
        indices = Dictionary(keys.enumerated().map { ($1.name.lowercased(), $0) }) { first, _ in first }
    }

    func has(_ name: String) -> Bool { indices[name] != nil }

    var properties: [(String, Schema)] { keys.map { ($0.name, $0.schema().described($0.summary)) } }
    var schema: Schema { .map(properties, required: required) }
}

/// A type that is written as a map of keys, and perhaps also in a short form.
protocol KeyedValue: DocumentValue {
    static var keys: KeyTable<Self> { get }
    static var blank: Self { get }
    /// The key that a bare scalar stands for, if one may.
    static var shortKey: String? { get }
}

extension KeyedValue {
    static var shortKey: String? { nil }

    static func read(_ node: Node, with reader: Reader) -> Self? { readKeys(node, with: reader) }

    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    static func readKeys(_ node: Node, with reader: Reader) -> Self? {
        var value = blank
        return reader.read(shortKey.map(node.expanded(as:)) ?? node, into: &value, keys: keys) ? value : nil
    }

    static var schema: Schema {
        keys.keys.first { $0.name == shortKey }.map { .either([$0.schema(), keys.schema]) } ?? keys.schema
    }
}

/// A type that is written as one of a few names.
protocol NamedValue: DocumentValue {
    static var kind: String { get }
    static var choices: [(name: String, value: Self)] { get }
}

extension NamedValue {
    static func read(_ node: Node, with reader: Reader) -> Self? { reader.choice(node, kind, among: choices) }
    static var schema: Schema { .names(choices.map(\.name)) }
}

extension NamedValue where Self: CaseIterable & RawRepresentable<String> {
    static var choices: [(name: String, value: Self)] { allCases.map { ($0.rawValue, $0) } }
}
