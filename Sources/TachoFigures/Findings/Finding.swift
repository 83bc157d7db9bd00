/// Something in a series' readings that is worth a look. It is a fact with a time, and never an alarm.
package struct Finding: Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        /// A long time with no data.
        case gap
        /// A sensor that gave one and the same reading for far longer than it otherwise does.
        case stuck(at: Double)
        /// A lone excursion to `value`, above or below the `usual` readings.
        case peak(value: Double, usual: ClosedRange<Double>)
        case dip(value: Double, usual: ClosedRange<Double>)
        /// A steady move, from the mean of the first day or the like to that of the last.
        case drift(from: Double, to: Double)
        /// A counter that started again.
        case reset(from: Double, to: Double)
    }

    package let kind: Kind
    /// When it was, on the clock of its log.
    package let span: ClosedRange<Double>
    /// How far it is past what would have passed unremarked, from 1 up. It ranks the findings of one report.
    package let weight: Double
}
