import TestSupport
import Testing

@Suite struct MotionTests {
    private let times = (0...200).map { Double($0) / 200 }

    @Test(arguments: Easing.all) func everyEasingRunsFromStartToEndWithinTheScale(easing: Easing) throws {
        let scale = try Scale(min: 0, max: 100)
        let values = times.map { Motion(values: [0, 100], duration: 1, easing: easing).value(at: $0, on: scale) }
        #expect(values.first == 0 && values.last == 100 && values.allSatisfy((0...100).contains))
        #expect(
            times.contains { Motion(values: [0, 50], duration: 1, easing: easing).value(at: $0, on: scale) > 51 }
                == (easing == .spring))
    }

    @Test func motionFollowsTheScale() throws {
        let compass = try Scale(min: 0, max: 360, mapping: .cyclic)
        let turn = Motion(values: [350, 10], duration: 1, easing: .linear)
        #expect([0.25, 0.75].map { turn.value(at: $0, on: compass) } == [355, 5])
        let decades = try Scale(min: 1, max: 100, mapping: .logarithmic)
        #expect(abs(Motion(values: [1, 100], duration: 1, easing: .linear).value(at: 0.5, on: decades) - 10) < 1e-9)
    }

    @Test func aNewTargetStartsWhereTheNeedleIs() throws {
        var animation = try GaugeAnimation(Gauge(), motion: Motion(values: [0, 80], duration: 2, easing: .linear))
        try animation.animate(to: 10, at: 1, duration: 1, easing: .linear)
        #expect([1, 1.5, 2].map { animation.frame(at: $0).value } == [40, 25, 10])
    }

    @Test func theReadoutCountsInOneSizeAndOneNumberOfDecimals() throws {
        let animation = try GaugeAnimation(
            Gauge().gaugeStyle(.classic), motion: Motion(values: [0, 12_345.5], duration: 1))
        let readouts = try animation.frames().map { try Recording($0).texts[0] }
        #expect(Set(readouts.map(\.size)).count == 1 && readouts.allSatisfy { $0.string.dropLast().last == "." })
        #expect(readouts.first?.string == "0.0" && readouts.last?.string == "12,345.5")
    }

    @Test func aPeakBetweenTwoFramesIsStillShown() throws {
        var animation = try GaugeAnimation(Gauge(), motion: Motion(values: [0, 100, 0], duration: 1, easing: .linear))
        animation.framesPerSecond = 10
        let values = try animation.frames().compactMap(\.value)
        #expect(values.count == 10 && values.max() == 100)
    }

    @Test func anotherDecoderSeesTheNeedleOnlyRise() throws {
        let space = try Workspace()
        var style = ClassicStyle()
        style.needleColor = Color(hex: 0xff00ff)
        var animation = try GaugeAnimation(
            Gauge().gaugeStyle(style), motion: Motion(values: [0, 100], duration: 1, easing: .linear))
        animation.framesPerSecond = 12
        try animation.write(to: space["a.png"], width: 128)
        let script =
            "from PIL import Image, ImageSequence\nfor i, f in enumerate(ImageSequence.Iterator(Image.open('a.png'))): f.convert('RGBA').save(f'{i}.png'); print(f.info['bbox'][2] - f.info['bbox'][0])"
        let widths = try space.run("pngcheck -q a.png; /usr/bin/python3 -c \"\(script)\"").split(separator: "\n")
            .compactMap { Int($0) }
        #expect(widths.count == 12 && widths[0] == 128 && widths.dropFirst().allSatisfy { $0 < 80 })
        for (index, frame) in try animation.frames().enumerated() {
            let decoded = try space.bitmap("\(index).png")
            let needle = try #require(decoded.centroid { $0[0] > 200 && $0[1] < 80 && $0[2] > 200 })
            #expect(abs(CGPoint(x: 64, y: 64).bearing(to: needle) - (-135 + 270 * Double(index) / 11)) < 2)
            #expect(try decoded.count(differingFrom: Bitmap(frame, width: 128), by: 1) == 0)
        }
    }

    @Test(arguments: Filmstrip.Layout.allCases) func eachFrameOfAStripIsTheSinglePicture(layout: Filmstrip.Layout)
        throws
    {
        var knob = Knob(label: "Gain").knobStyle(.studio)
        let count = layout == .grid ? 7 : 601
        let filmstrip = Filmstrip(knob, frames: count, layout: layout)
        let strip = try Bitmap(filmstrip, width: 57)
        let columns = strip.width / 57
        #expect(layout == .grid || max(strip.width, strip.height) > 32_767)
        knob.showReadout = false
        for index in [0, count / 2, count - 1, min(287, count - 2)] {
            knob.value = Double(index) / Double(count - 1)
            let single = try Bitmap(knob, width: 57)
            let left = index % columns * 57
            let top = index / columns * single.height
            let worst = (0..<single.height).flatMap { y in
                (0..<57).flatMap { x in zip(single[x, y], strip[left + x, top + y]).map { abs($0 - $1) } }
            }.max()
            #expect(worst ?? 9 <= 1)
        }
    }

    @Test func anEvenStripWarnsOfAMissedCentre() throws {
        var pan = Knob(value: 0, in: -1...1)
        pan.origin = 0
        #expect(try [4, 5].map { try Filmstrip(pan, frames: $0).check().count } == [1, 0])
    }
}
