/// What sort of thing a series measures, which says how its readings add up.
public struct SeriesKind: Hashable, Sendable {
    /// As in documents: `counter`.
    public let name: String

    /// A temperature, a pressure or a speed. It has no total.
    public static let level: SeriesKind = SeriesKind(name: "level")
    /// So much in a unit of time, like power or flow. Its total is its integral: 2 kW for 3 hours is 6 kWh.
    public static let rate: SeriesKind = SeriesKind(name: "rate")
    /// A meter's reading. Its total is its increase, with each reset counted from 0.
    public static let counter: SeriesKind = SeriesKind(name: "counter")
    /// So much in each interval, like rain. Its total is its sum.
    public static let amount: SeriesKind = SeriesKind(name: "amount")
    /// On and off, or a few other words. Its total is the seconds that it was on.
    public static let state: SeriesKind = SeriesKind(name: "state")
    /// A heading. Its mean is circular, and its lowest and highest are the ends of the shortest arc that holds it.
    public static let direction: SeriesKind = SeriesKind(name: "direction")

    package static let all: [SeriesKind] = [level, rate, counter, amount, state, direction]
}

/// The numbers that stand for the words of a state. A word has the same one in every file.
package enum StateCode {
    package static let off: Double = 0
    package static let on: Double = 1

    package static func code(of word: String) -> Double {
        switch word.trimmed.lowercased() {
        case "on", "open", "true", "yes": on
        case "off", "closed", "false", "no": off
        case let other: Double(other) ?? Double(2 + stableDigest(other.utf8) % 4_000_000_000)
        }
    }
}
