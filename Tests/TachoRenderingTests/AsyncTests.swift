import TestSupport
import Testing

struct AsyncTests {
    /// Says that it has begun to draw, and then waits to be let go.
    private struct Slow: Drawable, Sendable {
        let size: CGSize = CGSize(width: 10, height: 10)
        let begun: AsyncStream<Void>.Continuation
        let gate: DispatchSemaphore

        func draw(in context: DrawingContext) {
            begun.yield()
            gate.wait()
        }
    }

    @Test func bytesAndWarningsComeTogether() async throws {
        let picture = try Picture.record(size: CGSize(width: 9, height: 9)) { $0.warn(TachoWarning("odd")) }
        let rendering = try await picture.rendered(as: .png)
        #expect(try rendering.data == picture.png() && rendering.warnings == [TachoWarning("odd")])
    }

    @Test(arguments: OutputFormat.allCases) func aCancelledTaskLeavesNoFile(format: OutputFormat) async throws {
        let work = try Workspace()
        let (begun, continuation) = AsyncStream<Void>.makeStream()
        let slow = Slow(begun: continuation, gate: DispatchSemaphore(value: 0))
        let task = Task { try await slow.save(to: work["a.\(format.name)"]) }
        for await _ in begun { break }
        task.cancel()
        slow.gate.signal()
        await #expect(throws: CancellationError.self) { try await task.value }
        #expect(work.names().isEmpty)
    }

    @Test func aBatchIsSaved() async throws {
        let work = try Workspace()
        try await Batch().save((0..<3).map { (Gauge(value: Double($0)), work["\($0).svg"]) })
        #expect(work.names() == ["0.svg", "1.svg", "2.svg"])
    }
}
