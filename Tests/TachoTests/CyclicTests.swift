import TestSupport
import Testing

struct CyclicTests {
    private func compass(_ value: Double) -> Gauge {
        var gauge = Gauge(value: value, in: 0...360, unit: "°")
        gauge.scale = .cyclic
        return gauge
    }

    @Test func aHistoryLiesOnTheShortestArcThatHoldsIt() throws {
        var gauge = compass(20).gaugeStyle(.stat)
        gauge.history = [340, -10, 10, 20]
        gauge.target = 15
        #expect(gauge.spokenDescription.contains("lowest 340°, highest 20°, mean 0°"))
        let strokes = try Recording(gauge).strokes.map(\.path.points)
        let curve = try #require(strokes.first { $0.count == 4 && Set($0.map(\.y)).count == 4 }).map(\.y)
        let target = try #require(strokes.max { $0.count < $1.count })[0].y
        // It rises all the way, and 15° lies midway between its last two readings.
        #expect(curve == curve.sorted(by: >) && abs(target - (curve[2] + curve[3]) / 2) < 1e-6)
    }

    @Test(arguments: [false, true], [360.0, 300]) func aFillBetweenTwoReadingsRunsOverTheJoin(
        isSegmented: Bool, sweep: Double
    ) throws {
        var gauge = compass(0)
        gauge.readings = ["from": 330, "to": 20]
        gauge.style = PartsStyle(
            size: CGSize(width: 200, height: 200), tracks: [.arc("rose", radius: 80, from: .zero, to: .degrees(sweep))]
        ) {
            (isSegmented
                ? Part.segments(count: 36, gap: 0, from: .reading("from"), off: .color(.white))
                : .fill(from: .reading("from"), width: 12))
                .of("to").color(.black)
        }
        let bitmap = try Bitmap(gauge)
        let filled = stride(from: 5.0, to: 360, by: 10).filter {
            bitmap[CGPoint(x: 100, y: 100).ray($0 * sweep / 360, 80)] == black
        }
        #expect(filled == [5, 15, 335, 345, 355])
    }
}
