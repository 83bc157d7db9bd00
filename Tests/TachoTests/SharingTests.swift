import Testing

@testable import TachoInstruments
@testable import TachoPages

@Suite struct SharingTests {
    @Test func largeValuesAreAFewWords() {
        let pointers = [MemoryLayout<GaugeConfiguration>.size, MemoryLayout<Theme>.size, MemoryLayout<Reading>.size]
        #expect(pointers.allSatisfy { $0 <= 32 }, "\(pointers)")
        // These also hold their plain numbers.
        #expect(MemoryLayout<Gauge>.size <= 128 && MemoryLayout<Dashboard>.size <= 128)
    }

    @Test func aChangeToACopyLeavesTheOriginal() {
        let original = Dashboard(title: "Hall") { gauge(1, 0, 10) { $0.bands = [Band(from: 5, color: .warning)] } }
        var copy = original
        copy.title = "Roof"
        copy.theme.accent = .red
        var changed = original.tiles[0].gauge
        changed?.bands[0].from = 7
        changed?.labels.label.text = "Flow"
        #expect(original.title == "Hall" && original.theme == .light && copy.theme.resolve(.accent) == .red)
        #expect(original.tiles[0].gauge?.bands[0].from == 5 && original.tiles[0].gauge?.title == nil)
        #expect(changed?.bands[0].from == 7 && changed?.title == "Flow" && Gauge().title == nil)
    }

    @Test func gaugesWithOneScaleKeepTheirOwnReadingsAndWarnings() throws {
        func resolved(_ value: Double, target: Double) throws -> ResolvedGauge {
            try gauge(value, nil, nil) {
                $0.bands = [Band(from: 90, to: 120, color: .critical)]
                $0.target = target
            }.resolved()
        }
        let all = try [resolved(10, target: 5), resolved(95, target: 50), resolved(140, target: 5)]
        #expect(all.map(\.configuration.alarm) == [nil, .critical, nil])
        #expect(all.map(\.configuration.labels.maximum.text) == ["100", "100", "150"])
        #expect(all.map(\.warnings.count) == [1, 1, 0])
    }
}
