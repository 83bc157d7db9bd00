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

    @Test func otherTasksRunWhileEveryCoreIsDrawing() async throws {
        let cores = ProcessInfo.processInfo.activeProcessorCount
        let (begun, continuation) = AsyncStream<Void>.makeStream()
        let slow = Slow(begun: continuation, gate: DispatchSemaphore(value: 0))
        let tasks = (0..<cores).map { _ in Task { try await slow.render(as: .png) } }
        for await _ in begun.prefix(cores) {}
        try await Task.sleep(for: .milliseconds(1))
        for _ in tasks { slow.gate.signal() }
        for task in tasks { #expect(try await !task.value.data.isEmpty) }
    }

    /// On Linux, tasks share Dispatch's threads.
    @Test func drawingIsNotDoneOnAThreadOfDispatch() async throws {
        let stack = try await Cancellation.run { Thread.callStackSymbols.joined() }
        #expect(!stack.contains("libdispatch") && !stack.isEmpty)
    }

    @MainActor @Test func aViewIsAwaitedAndMayHaveATitleAndSizeOfItsOwn() async throws {
        final class Badge: CanvasView {
            var title: String = "own"
            var size: Int = 4

            override func draw(_ rect: CGRect) {
                Color.red.setFill()
                BezierPath(rect: CGRect(x: 0, y: 0, width: size, height: size)).fill()
            }
        }
        let work = try Workspace()
        let view = Badge(frame: CGRect(x: 0, y: 0, width: 20, height: 10))
        view.accessibilityLabel = "Badge"
        try await view.save(to: work["a.png"])
        let bitmap = try work.bitmap("a.png")
        #expect(bitmap.width == 20 && bitmap[2, 2] == [255, 0, 0] && bitmap[6, 2] == white)
        let svg = try await view.render(as: .svg).data
        #expect(String(decoding: svg, as: UTF8.self).contains("<title>Badge</title>") && view.title == "own")
        #expect(CanvasView(frame: view.frame).size == CGSize(width: 20, height: 10))
    }

    @Test func aBatchIsSaved() async throws {
        let work = try Workspace()
        try await Batch().save((0..<3).map { (Gauge(value: Double($0)), work["\($0).svg"]) })
        #expect(work.names() == ["0.svg", "1.svg", "2.svg"])
    }
}
