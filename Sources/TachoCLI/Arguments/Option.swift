/// A flag. The one description serves the parser, help, completions and the manual page.
struct Option: Hashable, Sendable {
    enum Group: String, CaseIterable, Sendable {
        case instrument = "Instrument"
        case output = "Output"
        case dashboard = "Pages and dashboards"
        case table = "Tables"
        case motion = "Motion"
        case general = "General"
    }

    let name: String
    /// What help calls its value; nil for a switch.
    let value: String?
    let summary: String
    let group: Group
    var short: Character?
    /// The document key that it sets.
    var key: String?
    /// What completion offers.
    var choices: [String] = []
    var takesFile: Bool = false

    var spelling: String { "--" + name }
    var synopsis: String { (short.map { "-\($0), " } ?? "") + spelling + (value.map { " " + $0 } ?? "") }

    init(
        _ name: String, _ value: String? = nil, _ group: Group, _ summary: String, short: Character? = nil,
        key: String? = nil, choices: [String] = [], takesFile: Bool = false
    ) {
        (self.name, self.value, self.group, self.summary) = (name, value, group, summary)
        (self.short, self.key, self.choices, self.takesFile) = (short, key, choices, takesFile)
    }
}
