/// What the automatic page says about its log, beside the title and at the foot. A dashboard that has one also has
/// that page's look: a smaller title, and rules over its tiles.
package struct Masthead: Sendable {
    /// How many sensors there are and how often they were read, and then the time of the latest values.
    package let facts: [String]
    /// The files' names and the share of readings that are present.
    package let source: [String]

    package init(facts: [String], source: [String]) {
        self.facts = facts
        self.source = source
    }
}
