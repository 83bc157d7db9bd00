import TestSupport
import Testing

@testable import TachoInstruments

@Suite struct InstrumentTests {
    private func banded(_ style: any GaugeStyle, from edge: Double, max: Double = 100) -> Gauge {
        gauge(edge / 2, 0, max) {
            $0.style = style
            $0.bands = [Band(from: edge, color: .good)]
        }
    }

    private func layers(of gauge: Gauge) throws -> FaceLayers? {
        guard case .picture(let face, _, _)? = try Recording(gauge).picture.marks.first?.content else { return nil }
        return face.faceLayers
    }

    @Test(arguments: [ClassicStyle(), DialStyle(), PartsStyle.chrome] as [any GaugeStyle])
    func eachLayerIsSharedByAllThatItDoesNotDependOn(style: any GaugeStyle) throws {
        try CacheStore().use {
            let first = try #require(try layers(of: banded(style, from: 60)))
            let otherBands = try #require(try layers(of: banded(style, from: 70)))
            let otherRange = try #require(try layers(of: banded(style, from: 60, max: 90)))
            #expect(!first.ground.marks.isEmpty && !first.bands.isEmpty && !first.scale.marks.isEmpty)
            #expect(first.ground === otherBands.ground && first.scale === otherBands.scale)
            #expect(first.bands != otherBands.bands)
            #expect(first.ground === otherRange.ground && first.scale != otherRange.scale)
        }
    }

    @Test func aGroundThatDependsOnTheScaleIsNotShared() throws {
        struct Swelling: GaugeStyle, Hashable {
            var size: CGSize { CGSize(width: 100, height: 100) }
            func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {}
            func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
                canvas.fill(Path(rect: CGRect(x: 0, y: 0, width: face.scale.maximum, height: 10)), with: .red)
            }
        }
        #expect(
            try [40, 80].map { try Recording(gauge(1, 0, $0).gaugeStyle(Swelling())).picture.bounds.width } == [40, 80])
    }

    @Test(arguments: StyleCatalog.gauges.map { $0 as any GaugeStyle })
    func keptLayersNeverChangeAByte(style: any GaugeStyle) throws {
        let gauges = [50, 60, 70, 70, 70].map { banded(style, from: $0) } + [banded(style, from: 70, max: 90)]
        let fresh = try CacheStore(budget: 0).use { try gauges.map { try $0.png(width: 150) } }
        #expect(try CacheStore().use { try gauges.map { try $0.png(width: 150) } } == fresh)
    }
}
