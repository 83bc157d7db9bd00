/// Titles for the tiles of a log. What all names share moves to the subtitle, and what tells them apart stays.
///
/// `\\PC07\Disk(C:)\Reads` and `\\PC07\Disk(D:)\Reads` become `Disk(C:) Reads` and `Disk(D:) Reads`, and share `PC07`.
struct ShortTitles {
    /// A part of a name ends after one of these.
    private static let separators: Set<Character> = ["\\", "/", ".", "_", ":", "|", " "]
    /// Plain words are moved only out of names that are longer than this, which a tile has no room for.
    private static let longestWhole: Int = 22
    /// Plain words that all names begin with are moved only if they have this many characters.
    private static let shortestSharedWords: Int = 8
    /// A name in lower case that is no longer than this is taken for a symbol, such as `rpm`, and gets no capital.
    private static let longestSymbol: Int = 3

    /// Abbreviations that a name in lower case has lost the capitals of.
    private static let spellings: [Substring: String] = Dictionary(
        uniqueKeysWithValues: "AC DC PV UV CO CO2 NO2 RH CPU GPU RAM GPS ID SOC POA GHI kW kWh W V Hz pH".split(
            separator: " "
        ).map { (Substring($0.lowercased()), String($0)) })

    /// One for each series.
    private(set) var titles: [String]
    /// What all the names have in common.
    private(set) var shared: [String] = []

    init(of all: [Series]) {
        let common = (all.first?.remarks ?? []).filter { remark in all.allSatisfy { $0.remarks.contains(remark) } }
        let counts = Dictionary(all.map { ($0.bareName, 1) }, uniquingKeysWith: +)
        shared = common.map { $0.key.isEmpty ? $0.value : "\($0.key): \($0.value)" }
        titles = all.map { Self.title(of: $0, without: common, isAlone: counts[$0.bareName] == 1) }
        // Names that the remarks do not tell apart keep the marks that the log gave them.
        let uses = Dictionary(titles.map { ($0, 1) }, uniquingKeysWith: +)
        titles = zip(titles, all).map { uses[$0] == 1 ? $0 : $1.name }
        // Home Assistant begins each name with the sort of its entity, which says nothing.
        replaceTitles { $0.replacing(/^(binary_)?sensor\./, with: "") }
        if all.count > 1 {
            moveSharedStart()
            moveSharedAside()
        }
        titles = titles.map { $0.split(separator: "\\").joined(separator: " ") }
        // A database's own number may follow two underscores.
        replaceTitles { $0.replacing(/__[0-9]+$/, with: "") }
        // A metric is known by its name as it is typed in a query.
        if !all.contains(where: { $0.tags["__name__"] != nil }) { replaceTitles(by: Self.inWords) }
        if Set(titles).count < all.count || titles.contains("") {
            titles = all.map(\.name)
            shared = []
        }
    }

    /// Its name, with the remark that tells it apart unless it `isAlone` in having that name.
    private static func title(of series: Series, without common: [Series.Remark], isAlone: Bool) -> String {
        let own = series.remarks.filter { !common.contains($0) }.map(\.value)
        let name = series.bareName
        // Prometheus' labels are all part of what a series is.
        guard !series.name.hasSuffix("}") else { return ([name] + own).joined(separator: " ") }
        let hasWords = name.contains(where: \.isLetter)
        guard !isAlone || !hasWords, let telling = own.last(where: { $0.contains(where: \.isLetter) }) ?? own.last
        else { return series.name }
        return hasWords ? "\(name) \(telling)" : telling
    }

    /// Changes every title, unless two would then be the same.
    private mutating func replaceTitles(by change: (String) -> String) {
        let changed = titles.map(change)
        if Set(changed).count == titles.count, !changed.contains("") { titles = changed }
    }

    /// `kettle_power` is "Kettle power". A name with capitals of its own, such as `pH`, keeps them as they are.
    private static func inWords(_ title: String) -> String {
        let name = title.prefix { $0 != " " }
        let words = name.split(separator: "_").map { spellings[$0] ?? String($0) }.joined(separator: " ")
        guard
            name.contains("_")
                || (name.count > longestSymbol && name.allSatisfy(\.isLowercase) && name.count == title.count)
        else { return title }
        return
            (words.prefix(2).contains(where: \.isUppercase) ? words : words.prefix(1).uppercased() + words.dropFirst())
            + title.dropFirst(name.count)
    }

    /// Moves the beginning that all titles have, such as a host's name, to ``shared``.
    private mutating func moveSharedStart() {
        var start = Substring(titles.reduce(titles[0]) { $0.commonPrefix(with: $1) })
        let isLong = titles.contains { $0.count > Self.longestWhole }
        // No bracket may be cut open, and what is left must begin like a word, and not like "1" or "C:)".
        func leavesWords(_ start: Substring) -> Bool {
            start.count { "([{".contains($0) } == start.count { ")]}".contains($0) }
                && titles.allSatisfy { $0.dropFirst(start.count).prefix(4).count(where: \.isLetter) >= 2 }
        }
        while let last = start.last, !Self.separators.contains(last) || !leavesWords(start) { start = start.dropLast() }
        let text = start.trimmingCharacters(in: CharacterSet(charactersIn: String(Self.separators) + "-"))
        let isPlainWords = start.allSatisfy { $0.isLetter || $0 == " " || $0 == "_" }
        // A short word that all begin with is part of a sentence, as in "How clean" and "How friendly".
        let isPhrase =
            start.last == " " && (text.count < Self.shortestSharedWords || titles.contains { $0.contains("?") })
        guard !text.isEmpty, !isPlainWords || (isLong && !isPhrase) else { return }
        titles = titles.map { String($0.dropFirst(start.count)) }
        shared.insert(text, at: 0)
    }

    /// Moves an ending in brackets that all titles have, such as the host in `CPU (web-1)` and `Memory (web-1)`.
    private mutating func moveSharedAside() {
        guard titles[0].last == ")", let open = titles[0].range(of: " (", options: .backwards),
            case let aside = titles[0][open.lowerBound...],
            aside.contains(where: \.isNumber), titles.allSatisfy({ $0.hasSuffix(aside) }),
            aside.contains(where: \.isLetter)
        else { return }
        titles = titles.map { String($0.dropLast(aside.count)) }
        shared.append(String(aside.dropFirst(2).dropLast()))
    }
}
