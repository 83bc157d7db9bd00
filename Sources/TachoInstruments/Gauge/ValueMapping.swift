/// A word or a colour for a value, or for a range of them with both its ends, such as "Down" for 0.
package struct ValueMapping: Hashable, Sendable {
    package static let limit: Int = 1000

    /// Nil is open.
    package var from, to: Double?
    package var text: String?
    package var color: Color?

    package init() {}

    package func holds(_ value: Double) -> Bool { from ?? -.infinity <= value && value <= to ?? .infinity }
}

extension Gauge {
    /// The first that holds `value`, which is in the unit that is shown.
    package func mapping(of value: Double) -> ValueMapping? { mappings.first { $0.holds(value) } }
}
