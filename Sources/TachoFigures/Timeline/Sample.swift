/// One cell of a series: a reading, or the lack of one.
@usableFromInline package struct Sample: Sendable {
    /// The value of a cell that says that there is no reading.
    @inlinable package static var noData: Double { .nan }
    /// The value of an empty cell, which may only mean that the row is another sensor's.
    @inlinable package static var blank: Double { .infinity }

    /// Seconds since 1970, or on the log's own clock if it has no dates.
    @usableFromInline package var time: Double
    @usableFromInline package var value: Double

    @inlinable package init(time: Double, value: Double) {
        self.time = time
        self.value = value
    }

    @inlinable package var isReading: Bool { value.isFinite }
}
