/// Works on a stream of items on several threads, and hands the results on one at a time, in order.
///
/// Only a few items are in flight at once, so memory does not grow with the stream.
package enum Pipeline {
    /// `work` runs on many threads at once. `items` and `finish` are each used by one thread at a time. The error that
    /// is thrown is the first in the order of the items.
    package static func run<Items: Sequence, Output>(
        over items: Items, threads: Int, window: Int = 4, work: (Items.Element) throws(TachoError) -> Output,
        finish: (Items.Element, Output) throws(TachoError) -> Void
    ) throws(TachoError) {
        guard threads > 1 else {
            for item in items { try finish(item, work(item)) }
            return
        }
        var iterator = items.makeIterator()
        var taken = 0
        var finished = 0
        var isExhausted = false
        var isFinishing = false
        var waiting: [Int: (item: Items.Element, result: Result<Output, TachoError>)] = [:]
        var failure: TachoError?
        let condition = NSCondition()

        func unlocked<Value>(_ body: () throws(TachoError) -> Value) -> Result<Value, TachoError> {
            condition.unlock()
            defer { condition.lock() }
            return Result(catching: body)
        }

        inParallel(threads) {
            condition.lock()
            defer { condition.unlock() }
            while failure == nil {
                if !isFinishing, let next = waiting.removeValue(forKey: finished) {
                    isFinishing = true
                    let outcome = unlocked { () throws(TachoError) in try finish(next.item, next.result.get()) }
                    if case .failure(let error) = outcome { failure = error }
                    (finished, isFinishing) = (finished + 1, false)
                    condition.broadcast()
                } else if isExhausted {
                    return
                } else if taken - finished >= threads * window {
                    condition.wait()
                } else if let item = iterator.next() {
                    let index = taken
                    taken += 1
                    let result = unlocked { () throws(TachoError) in try work(item) }
                    waiting[index] = (item, result)
                } else {
                    isExhausted = true
                }
            }
        }
        if let failure { throw failure }
    }

    /// The caller's thread takes part, so the work gets done even when no other is free.
    private static func inParallel(_ count: Int, _ body: () -> Void) {
        withoutActuallyEscaping(body) { body in
            nonisolated(unsafe) let shared = body
            DispatchQueue.concurrentPerform(iterations: count) { _ in shared() }
        }
    }
}
