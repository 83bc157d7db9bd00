/// What a table's transformations make of its columns.
struct Columns {
    private static let limit: Int = 200

    /// The label that rows are joined by, or `*` for all that the queries share.
    private(set) var join: String = "*"
    /// In order, each with the name that the server gave it and the one that it has now.
    private var named: [(name: String, title: String)] = []
    private var hidden: [String] = []
    /// Nil is all.
    private var kept: [String]?

    init(arrangedBy transformations: [JSON]) throws(Uncovered) {
        guard transformations.count <= Self.limit else {
            throw Uncovered("a list of over \(Self.limit) transformations")
        }
        for transformation in transformations {
            let options = transformation.options
            let lists = options.members.flatMap { [$0.value, $0.value.names] }
            guard lists.allSatisfy({ $0.members.count + $0.list.count + named.count <= Self.limit }) else {
                throw Uncovered("a list of over \(Self.limit) columns")
            }
            switch transformation.id.string {
            case "joinByField", "seriesToColumns":
                if options.mode.string == "inner" { throw Uncovered("an inner join") }
                join = options.byField.string.flatMap { $0 == "Time" ? nil : name(of: $0) } ?? "*"
            case "organize": organize(options)
            case "filterFieldsByName":
                if options.include.pattern.string != nil || options.exclude.pattern.string != nil {
                    throw Uncovered("a choice of columns by a pattern")
                }
                keep(options.include.names.strings)
                hidden += options.exclude.names.strings.map(name)
            default: break
            }
        }
    }

    /// The items of the key `columns`.
    var listed: [Column] {
        named.filter { isShown($0.name) }.map { Column(name: $0.name, title: $0.title) }
    }

    /// The overrides that leave out the others.
    var hiding: [Override] {
        let titles = kept?.filter(isShown).map { name in named.first { $0.name == name }?.title ?? name }
        let matches =
            titles.map { [.allBut($0)] }
            ?? Set(hidden).sorted().filter { $0 != "Time" && !isShown($0) }.map(Override.Match.name)
        return matches.map { Override.hiding($0) }
    }

    /// A join repeats a label as "job 1" and "job 2", which are one column here. It shows if one of them has a new name.
    private func isShown(_ name: String) -> Bool {
        guard name != "Time", kept?.contains(name) != false else { return false }
        return !hidden.contains(name) || named.contains { $0.name == name && $0.title != name }
    }

    private func name(of title: String) -> String {
        if let known = named.first(where: { $0.title == title }) { return known.name }
        let words = title.split(separator: " ")
        return words.count == 2 && Int(words[1]) != nil ? String(words[0]) : title
    }

    private mutating func keep(_ titles: [String]) {
        guard !titles.isEmpty else { return }
        kept = titles.map(name).filter { kept?.contains($0) != false }
    }

    private mutating func organize(_ options: JSON) {
        func chosen(_ map: JSON) -> [String] { map.members.filter(\.value.isTrue).map(\.key) }
        let excluded = chosen(options.excludeByName)
        keep(chosen(options.includeByName))
        let order = options.indexByName.members.sorted { $0.value.number ?? 0 < $1.value.number ?? 0 }.map(\.key)
        var next: [(name: String, title: String)] = []
        for title in order + named.map(\.title) + options.renameByName.members.map(\.key)
        where !excluded.contains(title) {
            let name = name(of: title)
            let renamed = options.renameByName[title].shortText ?? named.first { $0.name == name }?.title
            let index = next.firstIndex { $0.name == name } ?? next.count
            if index == next.count { next.append((name, name)) }
            if let renamed { next[index].title = renamed }
        }
        hidden += excluded.map(name)
        named = next
    }
}

struct Column: KeyValue {
    let name, title: String

    func node(at place: Place) -> Node {
        name == title
            ? name.node(at: place) : (["name": name, "label": GrafanaText(title).title] as Keys).node(at: place)
    }
}
