import CSystem

/// Compares pixels many at a time. It reads past their end, into the slack that every ``Memory`` has.
enum PixelComparison {
    static let width: Int = 32

    /// Gives `body` the index of each group's first pixel, and a bit for each pixel of it that differs, if any does.
    @inline(__always) static func forEachDifference(
        _ some: UnsafePointer<UInt32>, _ others: UnsafePointer<UInt32>, count: Int, _ body: (Int, UInt64) -> Void
    ) {
        var start = 0
        while start < count {
            var bits = UInt64(tacho_unequal_pixels(some + start, others + start))
            if count &- start < width { bits &= 1 &<< (count &- start) &- 1 }
            if bits != 0 { body(start, bits) }
            start &+= width
        }
    }
}
