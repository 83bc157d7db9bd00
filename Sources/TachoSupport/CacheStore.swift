/// A table of cached values, as its store sees it.
@usableFromInline protocol Evictable: AnyObject, Sendable {
    var byteCount: Int { get }
    /// Drops the values that have gone unused for longest. Two calls in a row leave it empty.
    func dropOldest()
}

/// The values of every ``Cache``, kept within one budget.
///
/// A job that writes many files has a store of its own, which is freed when the job ends. All other work uses ``shared``.
@usableFromInline package final class CacheStore: Sendable {
    private struct State {
        var tables: [Int: any Evictable] = [:]
        /// No less than the tables hold. They drop values without saying so, so this is put right when it is too high.
        var bytes: Int = 0
    }

    /// Room for the pixels of two images at the limit of 50 megapixels, which a picture may show side by side.
    package static let standardBudget: Int = 400 << 20
    package static let shared: CacheStore = CacheStore()
    private static let slotCount: Locked<Int> = Locked(0)

    /// The store that caches use on this thread.
    package static var current: CacheStore { CacheAccess.own.store }

    private let budget: Int
    private let state: Locked<State> = Locked(State())

    package init(budget: Int = standardBudget) { self.budget = budget }

    /// The memory that its values hold, by their own estimates.
    package var byteCount: Int { state.withLock { Self.byteCount(of: $0.tables) } }

    /// Runs `body` with this as the ``current`` store. A `Pipeline` hands it on to its threads.
    package func use<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
        let access = CacheAccess.own
        let former = access.store
        access.store = self
        defer { access.store = former }
        return try body()
    }

    static func takeSlot() -> Int {
        slotCount.withLock { count in
            count += 1
            return count - 1
        }
    }

    /// `make` is given the budget.
    fileprivate func table(in slot: Int, make: (Int) -> any Evictable) -> AnyObject {
        state.withLock { state in
            let table = state.tables[slot] ?? make(budget)
            state.tables[slot] = table
            return table
        }
    }

    /// Makes room for what was just added. The largest of the other tables gives way first, and the table in `slot`
    /// never has to, since no table is allowed more than the budget.
    @usableFromInline func didAdd(_ bytes: Int, to slot: Int) {
        state.withLock { state in
            state.bytes += bytes
            while state.bytes > budget {
                state.bytes = Self.byteCount(of: state.tables)
                let others = state.tables.filter { $0.key != slot && $0.value.byteCount > 0 }.values
                guard state.bytes > budget, let largest = others.max(by: { $0.byteCount < $1.byteCount }) else {
                    return
                }
                largest.dropOldest()
            }
        }
    }

    private static func byteCount(of tables: [Int: any Evictable]) -> Int {
        tables.values.reduce(0) { $0 + $1.byteCount }
    }
}

/// One thread's way into its store. It remembers the store's tables, so that a hit takes no lock but the table's own.
@usableFromInline final class CacheAccess {
    private static let ofThread: ThreadLocal<CacheAccess> = ThreadLocal(CacheAccess.init)

    @usableFromInline static var own: CacheAccess { ofThread.value }

    @usableFromInline fileprivate(set) var store: CacheStore = .shared { didSet { tables = [] } }
    /// By slot.
    private var tables: ContiguousArray<AnyObject?> = []

    @usableFromInline func table(in slot: Int) -> AnyObject? { slot < tables.count ? tables[slot] : nil }

    @usableFromInline func fetchTable(in slot: Int, make: (_ budget: Int) -> any Evictable) -> AnyObject {
        let table = store.table(in: slot, make: make)
        while tables.count <= slot { tables.append(nil) }
        tables[slot] = table
        return table
    }
}
