/// What a run of marks is to a reader who cannot see them. Marks belong together if they hold the same instance.
package final class MarkGroup: Sendable {
    package enum Role: Hashable, Sendable {
        /// The level runs from 1.
        case heading(Int)
        case paragraph
        case figure
        case decoration
        /// A cell of a table with so many columns. Row 0 and column 0 are the headers. Cells are drawn in the order of
        /// reading, so one that does not follow the last begins another table.
        case cell(row: Int, column: Int, of: Int)
    }

    package let role: Role
    /// What is read out in place of the marks. Without it, their own text is.
    package let spoken: String?

    package init(role: Role, spoken: String?) {
        self.role = role
        self.spoken = spoken
    }
}
