/// What the tables of keys say of each name, in lower case, for code that meets a name without knowing its map.
package enum KeyIndex {
    private typealias Entry = (name: String, summary: String, traits: KeyTraits, layering: Layering?)

    /// Those of an instrument, a tile and a dashboard.
    private static let owners: [Entry] =
        entries(InstrumentKeys.all) + entries(DashboardKeys.all) + entries(DataKeys.entry)
        + DashboardKeys.otherTiles.flatMap { entries($0.keys) }
    private static let nested: [Entry] = entries(Theme.keys) + entries(Band.keys) + entries(Font.keys)

    private static let allTraits: [String: KeyTraits] = Dictionary(
        (owners + nested).map { ($0.name.lowercased(), $0.traits) } + StyleReader.keyTraits,
        uniquingKeysWith: { $0.union($1) })

    /// How the keys that have a way of their own are laid over one another.
    static let layering: [String: Layering] = Dictionary(
        owners.compactMap { entry in entry.layering.map { (entry.name.lowercased(), $0) } },
        uniquingKeysWith: { first, _ in first })

    static func traits(of name: String) -> KeyTraits { allTraits[name] ?? [] }

    /// Whether the key holds words.
    static func holdsText(_ name: String) -> Bool { traits(of: name.lowercased()).contains(.text) }

    /// The key that a name such as `unit-prefix` would stand for, if there is one.
    package static func key(spelledLike flag: String) -> String? {
        let letters = flag.lowercased().filter(\.isLetter)
        return owners.first { $0.name.lowercased() == letters }?.name
    }

    /// The path that a bare name stands for: `data.last` for `last`, which only `data` has, and otherwise itself.
    package static func path(of name: String) -> String {
        key(spelledLike: name) == nil && DataKeys.all.indices[name.lowercased()] != nil ? "data." + name : name
    }

    /// What the key at `path`, such as `data.by`, is for.
    package static func summary(of path: String) -> String? {
        let steps = path.split(separator: ".")
        let candidates = steps.count == 1 ? owners : steps[0] == "data" ? entries(DataKeys.all) : []
        return candidates.first { $0.name == steps[steps.count - 1] }?.summary
    }

    private static func entries<Root>(_ table: KeyTable<Root>) -> [Entry] {
        table.keys.map { ($0.name, $0.summary, $0.traits, $0.layering) }
    }
}
