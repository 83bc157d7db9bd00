import TestSupport
import Testing

@testable import TachoInstruments

@Suite struct CanvasTests {
    private struct Sketch: GaugeStyle {
        let size: CGSize = CGSize(width: 200, height: 200)
        let body: @Sendable (GaugeConfiguration, GaugeCanvas) -> Void

        func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { body(gauge, canvas) }
    }

    private static let center: CGPoint = CGPoint(x: 100, y: 100)
    private static let line: Track = .line(from: CGPoint(x: 50, y: 100), to: CGPoint(x: 150, y: 100))
    private static let arc: Track = .arc(center: center, radius: 80, from: .degrees(-90), to: .degrees(90))

    private func record(_ gauge: Gauge, _ body: @escaping @Sendable (GaugeConfiguration, GaugeCanvas) -> Void) throws
        -> Recording
    {
        try Recording(gauge.gaugeStyle(Sketch(body: body)))
    }

    /// Left, top, right and bottom, to a hundredth.
    private func sides(of path: Path) -> [CGFloat] {
        [path.bounds.minX, path.bounds.minY, path.bounds.maxX, path.bounds.maxY].map { ($0 * 100).rounded() / 100 }
    }

    @Test(arguments: [false, true]) func aFillRunsFromTheOriginToTheValue(roundEnds: Bool) throws {
        let drawn = try record(gauge(20, 0, 100) { $0.origin = 70 }) {
            $1.drawFill($0.reading, on: Self.line, width: 10, roundEnds: roundEnds)
        }
        #expect(drawn.fills.map { sides(of: $0.path) } == [[70, 95, 120, 105]])
        #expect(drawn.fills[0].path.contains(CGPoint(x: 70.5, y: 95.5)) != roundEnds)
        #expect(drawn.fills[0].color == Theme.light.accent)
    }

    @Test func aFillShowsNoDataAndOverRange() throws {
        func colors(_ value: Double?) throws -> [Color] {
            try record(gauge(value, 0, 100)) { $1.drawFill($0.reading, on: Self.line, width: 10) }.fills.map(\.color)
        }
        #expect(try colors(nil) == [Theme.light.muted])
        #expect(try colors(120) == [Theme.light.warning, Theme.light.warning])
    }

    @Test func aMarkCrossesTheTrackOverItsBorder() throws {
        let drawn = try record(gauge(0, 0, 100) { $0.target = 30 }) {
            $1.drawMark(at: $0.target, on: Self.line, length: 20, width: 5)
            $1.drawMark(at: nil, on: Self.line, length: 20)
        }
        #expect(drawn.fills.map { sides(of: $0.path) } == [[75.5, 90, 84.5, 110], [77.5, 90, 82.5, 110]])
        #expect(drawn.fills.map(\.color) == [Theme.light.card, Theme.light.ink])
    }

    @Test func needlesReachTheTrackAndTheGaugesOwnIsOnTop() throws {
        let drawn = try record(
            gauge(50, 0, 100) { $0.needles = [Needle(value: 100, color: .red), Needle(value: nil)] }
        ) {
            $1.drawNeedles(of: $0, from: Self.center, to: Self.arc, width: 8, tipWidth: 2, tail: 10)
        }
        #expect(drawn.fills.map { sides(of: $0.path) } == [[90, 97, 180, 103], [96, 20, 104, 110]])
        #expect(drawn.fills.map(\.color) == [.red, Theme.light.ink])
    }

    @Test func aNeedleIsAimedFromAnyPivot() throws {
        let drawn = try record(gauge(100, 0, 100)) {
            $1.drawNeedles(of: $0, from: CGPoint(x: 100, y: 180), to: Self.line, width: 8, tipWidth: 2)
        }
        #expect(drawn.fills[0].path.points.count { $0.distance(to: CGPoint(x: 150, y: 100)) < 1.01 } == 2)
    }

    @Test func endLabelsStandPastTheEnds() throws {
        let drawn = try record(gauge(5, 0, 80) { $0.labels.maximum.text = "Full" }) {
            $1.drawEndLabels(of: $0, on: Self.line, size: 12)
        }
        #expect(drawn.strings == ["0", "Full"] && drawn.texts[0].box.maxX < 50 && drawn.texts[1].box.minX > 150)
    }
}
