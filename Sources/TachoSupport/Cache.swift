/// A kind of value that is worth keeping, such as shaped text. Declare it once, as a static constant:
///
///     private static let outlines: Cache<GlyphKey, GlyphOutline> = Cache(.small)
///     let outline = outlines[key] ?? outlines.insert(trace(key), for: key, bytes: 900)
///
/// It holds nothing itself. Its values lie in the ``CacheStore`` that is in use on the calling thread, and count against
/// that store's budget. Any of them may be gone by the next call, so no output may depend on a hit.
@usableFromInline package struct Cache<Key: Hashable, Value>: Sendable {
    /// The most that one kind may take of the budget, so that values which never come again cannot fill it.
    package enum Size {
        /// Thousands of texts or hundreds of layouts.
        case small
        /// Values that are many, or slow to make.
        case medium
        /// Pixels, of which one picture may have tens of megabytes.
        case large
        /// The whole budget, for decoded images.
        case unlimited

        fileprivate var bytes: Int {
            switch self {
            case .small: 6 << 20
            case .medium: 12 << 20
            case .large: 128 << 20
            case .unlimited: .max
            }
        }
    }

    /// The place of its table in every store.
    @usableFromInline let slot: Int = CacheStore.takeSlot()
    @usableFromInline let limit: Int

    package init(_ size: Size) { limit = size.bytes }

    @inlinable package subscript(key: Key) -> Value? { table(in: .own)[key] }

    /// Stores `value` and returns it, or returns the one that another thread stored first. `bytes` is roughly the memory
    /// that the key and the value hold. A value of more than half the cache's size is not kept.
    @discardableResult
    @inlinable package func insert(_ value: Value, for key: Key, bytes: Int) -> Value {
        let access = CacheAccess.own
        let kept = table(in: access).insert(value, for: key, bytes: bytes)
        access.store.didAdd(bytes, to: slot)
        return kept
    }

    @inlinable func table(in access: CacheAccess) -> BoundedCache<Key, Value> {
        let table =
            access.table(in: slot)
            ?? access.fetchTable(in: slot) { BoundedCache<Key, Value>(bytes: min(limit, $0)) }
        // A slot belongs to one cache, so its table has that cache's types.
        return unsafeDowncast(table, to: BoundedCache<Key, Value>.self)
    }
}
