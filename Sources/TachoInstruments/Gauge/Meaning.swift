/// The direction in which a value improves.
public enum Better: String, CaseIterable, Sendable { case higher, lower }

/// How the change since the previous reading is given.
public struct ChangeForm: Hashable, Sendable {
    package let name: String

    /// In the value's own unit, or for a percentage in points.
    public static let difference: ChangeForm = ChangeForm(name: "difference")
    /// As a share of the previous reading.
    public static let percent: ChangeForm = ChangeForm(name: "percent")

    package static let all: [ChangeForm] = [difference, percent]
}

/// A line of small print on an instrument, in the reader's language.
package struct Note: Sendable {
    enum Kind: Sendable { case state, band, change, target, figure, age, caption }
    enum Tone: Sendable { case plain, good, bad, alarm }

    let kind: Kind
    let text: String
    var icon: Icon?
    var tone: Tone = .plain
}

/// The move from the previous reading to this one.
struct Change: Sendable {
    /// −1, 0 or 1.
    let sign: Int
    /// Its size, with no sign.
    let quantity: Quantity
    /// Whether the size is in percentage points, which `quantity` then holds with no unit.
    let isInPoints: Bool
    /// Nil unless the caller said which way is better, and it moved.
    let isImprovement: Bool?
}
