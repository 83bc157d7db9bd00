/// A thread-safe cache that stays within a number of bytes.
///
/// It keeps two generations and drops the older whole, which approximates least-recently-used at no cost per hit.
/// Its calls are inlinable, so that each module compiles them for its own keys.
@usableFromInline package final class BoundedCache<Key: Hashable, Value>: Sendable {
    @usableFromInline struct Generations {
        @usableFromInline var young: [Key: (value: Value, bytes: Int)] = [:]
        @usableFromInline var old: [Key: (value: Value, bytes: Int)]
        @usableFromInline var youngBytes: Int = 0

        @inlinable init(old: [Key: (value: Value, bytes: Int)]) { self.old = old }
    }

    @usableFromInline let state: Locked<Generations> = Locked(Generations(old: [:]))
    @usableFromInline let generationBytes: Int

    package init(bytes: Int) { generationBytes = bytes / 2 }

    @inlinable package subscript(key: Key) -> Value? {
        state.withLock { state in
            if let entry = state.young[key] { return entry.value }
            guard let entry = state.old.removeValue(forKey: key) else { return nil }
            add(entry, for: key, to: &state)
            return entry.value
        }
    }

    /// Stores `value` and returns it, or returns the one that another thread stored first.
    @discardableResult
    @inlinable package func insert(_ value: Value, for key: Key, bytes: Int) -> Value {
        guard bytes <= generationBytes else { return value }
        return state.withLock { state in
            if let entry = state.young[key] { return entry.value }
            add((value, bytes), for: key, to: &state)
            return value
        }
    }

    @inlinable func add(_ entry: (value: Value, bytes: Int), for key: Key, to state: inout Generations) {
        if state.youngBytes + entry.bytes > generationBytes { state = Generations(old: state.young) }
        state.young[key] = entry
        state.youngBytes += entry.bytes
    }
}
