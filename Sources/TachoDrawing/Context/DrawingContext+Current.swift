extension DrawingContext {
    /// One for each thread. Drawing never suspends, so it ends on the thread where it began.
    private final class Slot {
        weak var context: DrawingContext?

        private static let ofThread: ThreadLocal<Slot> = ThreadLocal { Slot() }

        static var own: Slot { ofThread.value }
    }

    /// The context that is drawing on this thread, or nil outside any drawing.
    ///
    /// `BezierPath.fill()`, `Color.set()` and the other calls in UIKit's idiom act on it, and do nothing without one.
    public static var current: DrawingContext? { Slot.own.context }

    /// Runs `body` with this as the ``current`` context.
    package func asCurrent<Result>(_ body: () throws -> Result) rethrows -> Result {
        let slot = Slot.own
        let before = slot.context
        slot.context = self
        defer { slot.context = before }
        return try body()
    }

    /// Makes this the ``current`` context until it is finished.
    func becomeCurrent() {
        let slot = Slot.own
        guard slot.context !== self else { return }
        formerCurrent = slot.context
        slot.context = self
    }

    func resignCurrent() {
        if let formerCurrent, Slot.own.context === self { Slot.own.context = formerCurrent }
    }
}
