/// Works on a stream of items on several threads, and hands the results on one at a time, in order.
///
/// Only a few items are in flight at once, so memory does not grow with the stream.
package enum Pipeline {
    /// `work` runs on many threads at once. `items` and `finish` are used on the caller's thread alone, so they may
    /// belong to an actor. The error that is thrown is the first in the order of the items.
    // One copy serves every kind of item. Each is a long piece of work, so specialising would only slow the build.
    @_semantics("optimize.sil.specialize.generic.never") @inline(never)
    package static func run<Items: Sequence, Output>(
        over items: Items, threads: Int, window: Int = 4, work: (Items.Element) throws(TachoError) -> Output,
        finish: (Items.Element, Output) throws(TachoError) -> Void
    ) throws(TachoError) {
        guard threads > 1 else {
            for item in items { try finish(item, work(item)) }
            return
        }
        let queue = WorkQueue<Items.Element, Result<Output, TachoError>>()
        func perform(_ item: Items.Element) -> Result<Output, TachoError> {
            Result { () throws(TachoError) in try work(item) }
        }

        func lead() throws(TachoError) {
            defer { queue.close() }
            var iterator = items.makeIterator()
            var added = 0
            var finished = 0
            var isExhausted = false
            while true {
                while !isExhausted, added - finished < threads * window {
                    if let item = iterator.next() {
                        queue.add(item, number: added)
                        added += 1
                    } else {
                        isExhausted = true
                    }
                }
                guard finished < added else { return }
                let (item, result) = queue.result(number: finished, meanwhile: perform)
                try finish(item, result.get())
                finished += 1
            }
        }
        let caches = CacheStore.current
        let cancellation = Cancellation.current
        func serve() {
            Cancellation.current = cancellation
            caches.use { queue.serve(perform) }
        }
        try withHelpers(threads - 1, running: serve, while: { Result(catching: lead) }).get()
    }

    private final class Job {
        var body: (() -> Void)?
    }

    /// Threads of its own, so that work gets done however busy a shared pool is. One that cannot start is done without.
    private static func withHelpers<Value>(_ count: Int, running body: () -> Void, while lead: () -> Value) -> Value {
        withoutActuallyEscaping(body) { body in
            let job = Job()
            job.body = body
            let helpers = (0..<count).compactMap { _ -> pthread_t? in
                #if os(Linux)
                    var thread = pthread_t()
                #else
                    var thread: pthread_t?
                #endif
                let status = pthread_create(
                    &thread, nil,
                    { (pointer: UnsafeMutableRawPointer?) in
                        if let pointer { Unmanaged<Job>.fromOpaque(pointer).takeUnretainedValue().body?() }
                        return nil
                    }, Unmanaged.passUnretained(job).toOpaque())
                return status == 0 ? thread : nil
            }
            defer {
                for helper in helpers { pthread_join(helper, nil) }
                job.body = nil
            }
            return lead()
        }
    }
}

/// Numbered items that wait for a thread, and their results.
private final class WorkQueue<Item, Output> {
    private let condition: NSCondition = NSCondition()
    private var waiting: [(item: Item, number: Int)] = []
    private var done: [Int: (Item, Output)] = [:]
    private var isClosed: Bool = false

    func add(_ item: Item, number: Int) {
        condition.withLock {
            waiting.append((item, number))
            condition.broadcast()
        }
    }

    /// Ends `serve`, and drops what has not been begun.
    func close() {
        condition.withLock {
            isClosed = true
            condition.broadcast()
        }
    }

    func serve(_ perform: (Item) -> Output) { condition.withLock { while !isClosed { workOrWait(perform) } } }

    func result(number: Int, meanwhile perform: (Item) -> Output) -> (Item, Output) {
        condition.withLock {
            while true {
                if let result = done.removeValue(forKey: number) { return result }
                workOrWait(perform)
            }
        }
    }

    /// Called with the lock held, which it lets go of while it works.
    private func workOrWait(_ perform: (Item) -> Output) {
        guard !waiting.isEmpty else { return condition.wait() }
        let (item, number) = waiting.removeFirst()
        condition.unlock()
        let output = perform(item)
        condition.lock()
        done[number] = (item, output)
        condition.broadcast()
    }
}
