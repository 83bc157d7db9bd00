import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel
@testable import TachoPages

@Suite struct HistoryTests {
    private func placed(_ history: History) throws -> PlacedHistory {
        var gauge = Gauge(value: 1)
        gauge.history = history
        return try #require(gauge.configuration().history)
    }

    private func timed(_ readings: [(seconds: Double, value: Double?)]) -> History {
        History(points: readings.map { History.Point(time: Date(timeIntervalSince1970: $0.seconds), value: $0.value) })
    }

    @Test func thinningKeepsEverySpikeAndGap() throws {
        var values = [Double?](repeating: 5, count: 100_000)
        for index in stride(from: 700, to: values.count, by: 1000) { values[index] = Double(index) }
        values[50_123] = nil
        let points = try placed(History(values)).points
        #expect(
            points.count < 1300 && points.count { $0.value ?? 0 > 5 } == 100 && points.count { $0.value == nil } == 1)
    }

    @Test func aPauseInRegularReadingsIsAGap() throws {
        let regular = try placed(timed([0, 1, 2, 3, 4, 20, 21, 22].map { ($0, 1) }))
        #expect(regular.points.firstIndex { $0.value == nil } == 5)
        #expect(try placed(timed([0, 1, 4, 9, 30, 32, 90].map { ($0, 1) })).points.allSatisfy { $0.value != nil })
    }

    @Test func aReplayMovesBetweenReadingsAndShowsGapsOnOneScale() throws {
        var gauge = Gauge()
        gauge.history = timed([(100, 0), (110, 50), (120, nil), (130, 80)])
        let replay = try Replay(gauge)
        let frames = [0, 5, 15, 25, 30].compactMap { replay.frame(at: $0) as? Gauge }
        #expect(replay.duration == 30 && frames.map(\.value) == [0, 25, 50, nil, 80])
        #expect(try Set(frames.map { try $0.resolvedScale() }).count == 1)
        #expect((try Replay(gauge, duration: 3).frame(at: 0.5) as? Gauge)?.value == 25)
    }
}
