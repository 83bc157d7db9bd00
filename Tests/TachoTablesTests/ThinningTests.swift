import Testing

@testable import TachoTables

@Test func aLongSeriesIsThinnedWhileItIsReadAndKeepsItsSpike() {
    var timeline = Timeline(bucketLimit: 16)
    for second in 0..<10_000 { timeline.add(second == 4321 ? 99 : Double(second % 7), at: Double(second)) }
    let kept = timeline.withGaps()
    #expect(kept.count < 100 && kept.contains { $0.time == 4321 && $0.value == 99 })
}
