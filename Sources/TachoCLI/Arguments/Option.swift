import TachoDocuments

/// A flag's spelling and meaning. The one description serves the parser, help, completions and the manual page.
struct Option: Hashable, Sendable {
    enum Group: String, CaseIterable, Sendable {
        case instrument = "Instrument"
        case output = "Output"
        case dashboard = "Pages and dashboards"
        case table = "Tables"
        case log = "Logs"
        case server = "Queries"
        case motion = "Motion"
        case general = "General"
    }

    /// What a flag sets in the template, whose reader then gives the text its type.
    enum Target: Hashable, Sendable {
        /// The key at a path.
        case key(String)
        /// A key under `data`. One that repeats makes a list.
        case data(String, repeats: Bool = false)
        /// An entry of a map under `data`, from `NAME=VALUE`.
        case dataEntry(String, repeats: Bool = false)
        case band
        /// Whichever key `KEY=VALUE` names.
        case anyKey

        /// The path of the key, if it is always the same.
        var key: String? {
            switch self {
            case .key(let path): path
            case .data(let key, _), .dataEntry(let key, _): "data." + key
            case .band, .anyKey: nil
            }
        }
    }

    let name: String
    /// What help calls its value; nil for a switch.
    let value: String?
    let group: Group
    var short: Character?
    var target: Target?
    /// What completion offers. Listing the styles builds them all, which reading flags need not wait for.
    var choices: @Sendable () -> [String]
    var takesFile: Bool = false
    private let ownSummary: String?

    /// Without a `summary`, a flag that sets a key has that key's. Help shows only the first sentence.
    init(
        _ name: String, _ value: String? = nil, _ group: Group, _ summary: String? = nil, short: Character? = nil,
        sets target: Target? = nil, choices: @autoclosure @escaping @Sendable () -> [String] = [],
        takesFile: Bool = false
    ) {
        self.name = name
        self.value = value
        self.group = group
        self.short = short
        self.target = target
        self.choices = choices
        self.takesFile = takesFile
        ownSummary = summary
    }

    static func == (left: Option, right: Option) -> Bool { left.name == right.name && left.target == right.target }
    func hash(into hasher: inout Hasher) { hasher.combine(name) }

    var spelling: String { "--" + name }
    var synopsis: String { (short.map { "-\($0), " } ?? "") + spelling + (value.map { " " + $0 } ?? "") }

    /// One line for help and completions.
    var summary: String {
        HelpText.brief(meaning) + (repeats ? "; repeatable" : "")
    }

    /// All that the manual page says of it, with code in backquotes and no last full stop.
    var explanation: String {
        func code(_ names: [String]) -> [String] { names.map { "`\($0)`" } }
        var sentences = [meaning]
        if !choices().allSatisfy({ meaning.contains($0) }) {
            sentences.append("Its values include " + code(choices()).joined(separator: ", "))
        }
        if repeats { sentences.append("It may be repeated") }
        if let key = target?.key { sentences.append("It sets the key `\(key)`") }
        if !Self.all.contains(self) {
            let commands = Command.allCases.filter { $0.options.contains(self) }
            sentences.append("It is only for " + code(commands.map(\.rawValue)).joined(separator: " and "))
        }
        return sentences.joined(separator: ". ")
    }

    private var meaning: String { ownSummary ?? target?.key.flatMap(KeyIndex.summary) ?? "" }

    private var repeats: Bool {
        switch target {
        case .data(_, let repeats), .dataEntry(_, let repeats): repeats
        default: false
        }
    }
}
