/// What a run of marks is to a reader who cannot see them. Marks belong together if they hold the same instance.
package final class MarkGroup: Sendable {
    package enum Role: Hashable, Sendable {
        /// The level runs from 1.
        case heading(Int)
        case paragraph
        case figure
        case decoration
    }

    package let role: Role
    /// What is read out in place of the marks. Without it, their own text is.
    package let spoken: String?

    package init(role: Role, spoken: String?) {
        self.role = role
        self.spoken = spoken
    }
}
