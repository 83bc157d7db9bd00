/// One `{name}` in a document, a flag or an output's name.
struct Placeholder: Sendable {
    /// The placeholder that counts the rows or series.
    static let rowNumber: String = "row"

    /// All that is between the braces, as columns are matched.
    let name: String
    /// For a name like `day:date`, its two halves. They count only if no column has the whole name.
    let formatted: (column: String, format: PlaceholderFormat)?
    let place: Place
    /// The traits of the keys that it stands under.
    let traits: KeyTraits

    init(_ typed: String, at place: Place, traits: KeyTraits = []) {
        name = typed.columnKey
        formatted = PlaceholderFormat.split(name)
        self.place = place
        self.traits = traits
    }

    /// Whether it may be a field of the page, such as `{date}` in a title, and so needs no column.
    var isField: Bool { !traits.isDisjoint(with: [.title, .letterhead]) && PageFields.names.contains(name) }

    /// The names that its column may have, in the order in which they are tried.
    var columnNames: [String] { [name] + [formatted?.column].compactMap { $0 } }
}
