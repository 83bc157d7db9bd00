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

    private func trace(_ history: History) throws -> Trace {
        let trend = try placed(history).line
        return Trace(of: trend, on: TimeAxis(of: trend), width: 400)
    }

    private func timed(_ readings: [(seconds: Double, value: Double?)]) -> History {
        History(points: readings.map { History.Point(time: Date(timeIntervalSince1970: $0.seconds), value: $0.value) })
    }

    @Test func thinningKeepsEverySpikeAndGap() throws {
        var values = [Double?](repeating: 5, count: 100_000)
        for index in stride(from: 700, to: values.count, by: 1000) { values[index] = Double(index) }
        values.replaceSubrange(50_100..<50_600, with: Array(repeating: nil, count: 500))
        let runs = try trace(History(values)).runs
        #expect(runs.count == 2 && runs.joined().count < 400 && runs.joined().count { $0.high > 5 } == 100)
    }

    @Test func aPauseInRegularReadingsIsAGap() throws {
        #expect(try trace(timed([0, 1, 2, 3, 4, 20, 21, 22].map { ($0, 1) })).runs.map(\.count) == [5, 3])
        #expect(try trace(timed([0, 1, 4, 9, 30, 32, 90].map { ($0, 1) })).runs.count == 1)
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
