/// Why a panel or a variable cannot be part of the document.
struct Uncovered: Error {
    static let exportAgain: String =
        "open the dashboard in Grafana 11 or later, which converts it, save it, and export it again"

    /// What is not covered, like "the transformation groupBy".
    let feature: String
    var hint: String?

    init(_ feature: String, hint: String? = nil) {
        self.feature = feature
        self.hint = hint
    }
}
