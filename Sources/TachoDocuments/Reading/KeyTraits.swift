/// What a key is, beyond how it is read. Flags, columns and placeholders learn of a key from these.
struct KeyTraits: OptionSet, Sendable {
    let rawValue: UInt16

    /// It holds words, which may begin with a bracket or have a # in them.
    static let text: KeyTraits = KeyTraits(rawValue: 1 << 0)
    /// It holds a number, so its column helps to settle a table's decimal mark.
    static let number: KeyTraits = KeyTraits(rawValue: 1 << 1)
    /// It may name a file.
    static let file: KeyTraits = KeyTraits(rawValue: 1 << 2)
    /// A column of its name sets it. No further key may have this, or saved tables would change their meaning.
    static let column: KeyTraits = KeyTraits(rawValue: 1 << 3)
    /// It holds places on the scale, which may be shares of the range, and so is read after the range.
    static let onScale: KeyTraits = KeyTraits(rawValue: 1 << 4)
    /// Braces in it are its own, never a table's placeholders.
    static let literal: KeyTraits = KeyTraits(rawValue: 1 << 5)
    /// A bare name is short for `{name: …}`.
    static let takesName: KeyTraits = KeyTraits(rawValue: 1 << 6)
    /// Its text knows the page's fields, such as `{period}`.
    static let title: KeyTraits = KeyTraits(rawValue: 1 << 7)
    /// Its text knows the page's fields too, but they win over columns, and are left for layout to fill.
    static let letterhead: KeyTraits = KeyTraits(rawValue: 1 << 8)
    /// It says which figure of a series is shown, and so what the other keys' numbers mean. It is read before them.
    static let figure: KeyTraits = KeyTraits(rawValue: 1 << 9)
}

extension Key {
    /// The same key with further traits.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func with(_ more: KeyTraits) -> Key {
        var key = self
        key.traits.formUnion(more)
        return key
    }

    /// The same key with its own way of laying a later value over an earlier one.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func layered(by rule: @escaping Layering) -> Key {
        var key = self
        key.layering = rule
        return key
    }

    /// The same key, with what it is written from.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func writing<Value>(_ value: @escaping (Root) -> Value) -> Key {
        var key = self
        key.get = { value($0) }
        return key
    }

    /// The same key, with the numbers that it takes stated in the schema.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func within(_ range: ClosedRange<Int>) -> Key {
        var key = self
        key.schema = { .either([.wholeNumber(in: range), .type("null")]) }
        return key
    }

    /// The same key as one of a larger value.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    func lifted<Owner>(_ path: WritableKeyPath<Owner, Root>) -> Key<Owner> {
        var key = Key<Owner>(name, summary, schema: schema()) { owner, node, reader in
            apply(&owner[keyPath: path], node, reader)
        }
        key.read = read.map { read in
            { node, reader in read(node, reader).map { set in { set(&$0[keyPath: path]) } } }
        }
        key.traits = traits
        key.layering = layering
        key.get = get.map { get in { get($0[keyPath: path]) } }
        return key
    }
}
