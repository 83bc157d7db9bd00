import TachoDocuments
import TestSupport
import Testing

struct AwaitedReadingTests {
    private let text: String = "time,Level\n2031-03-03 10:00,4\n2031-03-03 10:01,6\n"

    @Test func aLogIsAwaited() async throws {
        let log = Log([Table(try Input(data: Data(text.utf8)))])
        #expect(try await log.load().series.map(\.name) == ["Level"])
    }

    @Test func readingStopsOnceItsTaskIsCancelled() async throws {
        let log = Log([Table(try Input(data: Data(text.utf8)))])
        let (begun, continuation) = AsyncStream<Void>.makeStream()
        let gate = DispatchSemaphore(value: 0)
        let task = Task {
            try await Cancellation.run {
                continuation.yield()
                gate.wait()
                return try log.read()
            }
        }
        for await _ in begun { break }
        task.cancel()
        gate.signal()
        await #expect(throws: CancellationError.self) { try await task.value }
    }

    @Test(arguments: [1, 2]) func aCancelledJobWritesNoMoreFiles(threads: Int) async throws {
        let work = try Workspace()
        // The first row's warning is reported when its file is done.
        let rows = "value,target\n1,500\n" + String(repeating: "2,3\n", count: 400)
        var job = Job(tables: [Table(try Input(data: Data(rows.utf8)))], output: work.folder.path + "/{row}.svg")
        try job.template.set("max", to: "10")
        job.options.jobs = threads
        let (begun, continuation) = AsyncStream<Void>.makeStream()
        let gate = DispatchSemaphore(value: 0)
        let task = Task { [job] in
            try await job.save { _ in
                continuation.yield()
                gate.wait()
            }
        }
        for await _ in begun { break }
        task.cancel()
        gate.signal()
        await #expect(throws: CancellationError.self) { try await task.value }
        #expect((1..<100).contains(work.names().count) && work.names().allSatisfy { $0.hasSuffix(".svg") })
    }
}
