/// A value that threads take turns to use.
@usableFromInline package final class Locked<Value>: @unchecked Sendable {
    @usableFromInline let lock: NSLock = NSLock()
    @usableFromInline var value: Value

    @inlinable package init(_ value: Value) { self.value = value }

    @inlinable package func withLock<Result>(_ body: (inout Value) throws -> Result) rethrows -> Result {
        lock.lock()
        defer { lock.unlock() }
        return try body(&value)
    }
}
