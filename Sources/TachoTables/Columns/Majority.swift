/// Whether `count` of `total` are so many that the rest must be slips: all but one of four or more, or nine in ten.
///
/// Every guess about a column goes by this, so that one bad cell is reported and overturns nothing.
func areMost(_ count: Int, of total: Int) -> Bool {
    let rest = total - count
    return count > 0 && rest <= max(1, total / 10) && count >= 3 * rest
}
