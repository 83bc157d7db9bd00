/// A thread-safe table that stays within a number of bytes. A ``Cache`` has one in each ``CacheStore``.
///
/// It keeps two generations and drops the older whole, which approximates least-recently-used at no cost per hit.
/// Its calls are inlinable, so that each module compiles them for its own keys.
@usableFromInline package final class BoundedCache<Key: Hashable, Value>: Evictable {
    @usableFromInline struct Generations {
        @usableFromInline var young: [Key: (value: Value, bytes: Int)] = [:]
        @usableFromInline var old: [Key: (value: Value, bytes: Int)] = [:]
        @usableFromInline var youngBytes: Int = 0
        @usableFromInline var oldBytes: Int = 0

        /// Drops the old generation, and makes the young one old.
        @inlinable mutating func age() { (old, oldBytes, young, youngBytes) = (young, youngBytes, [:], 0) }
    }

    @usableFromInline let state: Locked<Generations> = Locked(Generations())
    @usableFromInline let generationBytes: Int

    @usableFromInline package init(bytes: Int) { generationBytes = bytes / 2 }

    @inlinable package subscript(key: Key) -> Value? {
        state.withLock { state in
            if let entry = state.young[key] { return entry.value }
            guard let entry = state.old.removeValue(forKey: key) else { return nil }
            state.oldBytes -= entry.bytes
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
        if state.youngBytes + entry.bytes > generationBytes { state.age() }
        state.young[key] = entry
        state.youngBytes += entry.bytes
    }

    @usableFromInline var byteCount: Int { state.withLock { $0.youngBytes + $0.oldBytes } }

    @usableFromInline func dropOldest() {
        state.withLock { state in
            if state.old.isEmpty { state.age() }
            (state.old, state.oldBytes) = ([:], 0)
        }
    }
}
