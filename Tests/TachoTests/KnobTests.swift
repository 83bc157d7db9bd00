import TestSupport
import Testing

@Suite struct KnobTests {
    private func at(_ degrees: Double) -> CGPoint { CGPoint(x: 60, y: 60).ray(degrees, 50) }

    /// What is reported for each point of a drag, and then for its end.
    private func drag(_ start: Knob, through points: [CGPoint]) -> [Double?] {
        var knob = start
        return [knob.pointerBegan(at: points[0])] + points.dropFirst().map { knob.pointerMoved(to: $0) } + [
            knob.pointerEnded(at: points[points.count - 1])
        ]
    }

    @Test func aRotaryDragWaitsAtEachEndOfTheGap() {
        let knob = Knob(value: 0, in: 0...315)
        #expect(
            drag(knob, through: [0, 100, 170, 190, 230, 175, 150].map(at)) == [
                157.5, 257.5, 315, nil, nil, nil, 307.5, nil,
            ])
        #expect(
            drag(knob, through: [-100, -170, -190, -230, -175, -150].map(at)) == [57.5, 0, nil, nil, nil, 7.5, nil])
    }

    @Test func aPressInTheGapGoesToTheNearerEndAndOneOutsideMisses() {
        #expect(
            drag(Knob(value: 0.5), through: [at(175)]) == [1, nil]
                && drag(Knob(value: 0.5), through: [at(185)]) == [0, nil])
        #expect(drag(Knob(value: 0.5), through: [.zero, at(10)]) == [nil, nil, nil])
        #expect(
            Knob().convert(CGPoint(x: 200, y: 120), fromViewOfSize: CGSize(width: 400, height: 240))
                == CGPoint(x: 60, y: 60))
    }

    @Test func aVerticalDragStopsAtBothEnds() {
        var knob = Knob(value: 0.5)
        knob.dragMode = .vertical
        #expect(
            drag(knob, through: [60, 40, -100, -200, -180, 300, 400, 380].map { CGPoint(x: 60, y: $0) }) == [
                nil, 0.6, 1, nil, 0.9, 0, nil, 0.1, nil,
            ])
    }

    @Test(arguments: [Knob.DragMode.rotary, .vertical]) func aKnobThatIsNotContinuousReportsOnce(mode: Knob.DragMode) {
        var knob = Knob(value: 0.5)
        (knob.isContinuous, knob.dragMode) = (false, mode)
        #expect(
            drag(knob, through: [at(60), at(120), CGPoint(x: 70, y: 900)]) == [nil, nil, nil, mode == .rotary ? 1 : 0])
    }

    @Test func stepsAndDetents() {
        var free = Knob(value: 0.98)
        var switched = Knob(value: 0)
        #expect([free.step(by: 1), free.step(by: 5), free.step(by: 1), free.step(by: -10)] == [0.99, 1, nil, 0.9])
        switched.steps = ["Off", "Lo", "Mid", "Hi", "Max"]
        #expect(drag(switched, through: [-150, -100, -60, -30].map(at)) == [nil, 0.25, nil, 0.5, nil])
        #expect(switched.step(by: 3) == 0.75 && switched.spokenDescription.hasPrefix("Knob: Hi"))
    }

    @Test func setValueClampsAndAnimatesFromWhereTheKnobIs() {
        var knob = Knob(value: 0)
        knob.setValue(7, animated: true)
        #expect(knob.value == 1 && knob.displayedValue == 0)
        knob.advance(by: 0.125)
        knob.setValue(0.2, animated: true)
        #expect(knob.displayedValue == 0.5)
        knob.advance(by: 1)
        #expect(knob.displayedValue == 0.2 && !knob.isAnimating)
    }

    @Test func aStateIsWrittenWholeOrLeftToItsArrow() throws {
        var knob = Gauge(value: -5, min: 0, max: 19_999, label: "Pump").gaugeStyle(ArcKnobStyle())
        knob.detents = .free
        let strings = try Recording(knob).strings
        #expect(strings.contains("−5") && !strings.contains { $0.hasSuffix("…") })
    }

    @Test func theStudioKnobsLightStaysStill() throws {
        let pictures = try [0.1, 0.9].map { try Bitmap(Knob(value: $0).knobStyle(.studio)) }
        #expect(pictures[0][80, 55] == pictures[1][80, 55] && pictures[0][80, 55][0] > pictures[0][80, 105][0] + 20)
    }
}

@Test func aKnobConvertsItsValueAsAGaugeDoes() throws {
    var knob = Knob(value: 0.5, min: 0, max: 100)
    knob.times = 100
    #expect(knob.step(by: 1) == 0.51 && knob.spokenDescription.contains("51"))
    knob.value = 7
    #expect(knob.value == 1)
    knob.steps = 5
    knob.plus = -50
    knob.setValue(0.8, animated: true)
    #expect(knob.value == 0.75 && knob.displayedValue == 1)
}

@Test func aKnobHasItsLanguageAndItsStylesUnitOfLength() throws {
    var style = try #require(PartsStyle(extending: StudioKnobStyle()))
    style.unitLength = .millimeters(0.5)
    var knob = Knob().knobStyle(style)
    knob.language = .german
    let svg = try knob.svg()
    #expect(svg.contains("lang=\"de\"") && svg.contains("width=\"\(Double(style.size.width / 2).typed)mm\""))
}
