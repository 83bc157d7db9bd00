import TestSupport
import Testing

@Suite struct FoundingInstrumentTests {
    private func bare(_ value: Double, in range: ClosedRange<Double> = 0...100, _ style: some GaugeStyle) -> Gauge {
        var gauge = Gauge(value: value, in: range).gaugeStyle(style)
        gauge.showReadout = false
        return gauge
    }

    @Test func eachMatchesItsPictureFromAnotherRasteriser() throws {
        let pairs = [
            ("classic-33@2x", try Bitmap(bare(33, .classic), pixelRatio: 2)),
            ("line-knob-0.4@4x", try Bitmap(Knob(value: 0.4), pixelRatio: 4)),
            ("speedometer-66-in-53-99@2x", try Bitmap(bare(66, in: 53...99, .speedometer), pixelRatio: 2)),
        ]
        for (name, ours) in pairs {
            let reference = try Bitmap(
                contentsOf: Workspace.project.appendingPathComponent("Tests/Fixtures/Reference/\(name).png"))
            #expect(ours.count(differingFrom: reference, by: 64) <= 20, "\(name)")
        }
    }

    @Test(arguments: [16, 300]) func classicWithEverySettingChangedMatchesItsFiguresInSVG(side: Int) throws {
        var style = ClassicStyle()
        (
            style.outerBezelColor, style.outerBezelWidth, style.innerBezelColor, style.innerBezelWidth,
            style.insideColor
        ) = (.purple, 6, .orange, 12, .pink)
        (style.segmentWidth, style.segmentColors, style.rotation, style.totalAngle) = (
            30, [.blue, .yellow, .red], .degrees(-100), .degrees(240)
        )
        (style.majorTickColor, style.majorTickWidth, style.majorTickLength) = (.green, 5, 40)
        (style.minorTickColor, style.minorTickWidth, style.minorTickLength, style.minorTickCount) = (.black, 3, 12, 1)
        (
            style.outerCenterDiscColor, style.outerCenterDiscWidth, style.innerCenterDiscColor,
            style.innerCenterDiscWidth
        ) = (.black, 50, .red, 10)
        (style.needleColor, style.needleWidth) = (.blue, 7)
        let center = CGPoint(x: 128, y: 128)
        func at(_ degrees: Double, _ radius: Double) -> String {
            "\(center.ray(degrees, radius).x) \(center.ray(degrees, radius).y)"
        }
        func disc(_ radius: Int, _ color: String) -> String {
            "<circle cx='128' cy='128' r='\(radius)' fill='\(color)'/>"
        }
        func stroke(_ path: String, _ width: Int, _ color: String) -> String {
            "<path d='M\(path)' fill='none' stroke='\(color)' stroke-width='\(width)'/>"
        }
        var parts = [disc(128, "purple"), disc(122, "orange"), disc(110, "pink")]
        parts += zip([-100.0, -20, 60], ["blue", "yellow", "red"]).map {
            stroke("\(at($0, 95)) A95 95 0 0 1 \(at($0 + 80, 95))", 30, $1)
        }
        parts += [-100.0, -20, 60, 140].map { stroke("\(at($0, 110)) L\(at($0, 70))", 5, "green") }
        parts += [-60.0, 20, 100].map { stroke("\(at($0, 110)) L\(at($0, 98))", 3, "black") }
        parts += [disc(25, "black"), disc(5, "red"), stroke("128 128 L\(at(-100 + 240 * 0.85, 256 / 3))", 7, "blue")]
        let space = try Workspace()
        try space.write(
            "<svg xmlns='http://www.w3.org/2000/svg' width='\(side)' height='\(side)' viewBox='0 0 256 256'>\(parts.joined())</svg>",
            to: "a.svg")
        #expect(
            try Bitmap(bare(85, style), width: .pixels(Double(side))).count(
                differingFrom: space.librsvg("a.svg"), by: 64) == 0)
    }

    @Test func edgesAreTrueAtSixteenThousandPixels() throws {
        // A window onto the picture, where the needle's tip should be.
        let tip = CGPoint(x: 8000, y: 8000).ray(-45.9, 16_000.0 / 3)
        let rim = CGPoint(x: 8000, y: 8000).ray(22, 8000)
        for (place, angle, inside, outside) in [
            (tip, -45.9, [179, 179, 179], white), (rim, 22, [0, 128, 255], white),
        ] {
            let window = try Bitmap(side: 20) {
                $0.draw(bare(33, .classic), in: CGRect(x: 10 - place.x, y: 10 - place.y, width: 16_000, height: 16_000))
            }
            #expect([-1.5, 1.5].map { window[CGPoint(x: 10, y: 10).ray(angle, $0)] } == [inside, outside])
        }
    }

    @Test func theClassicReadoutTakesItsColourAndClearsTheSegments() throws {
        var style = ClassicStyle()
        style.valueColor = .purple
        #expect(
            try Bitmap(Gauge(value: 33).gaugeStyle(style)).centroid { $0 == [128, 0, 128] }.map {
                abs($0.x - 128) < 4 && $0.y > 190
            } == true)
        let short = try Recording(Gauge(value: 33).gaugeStyle(style)).texts[0]
        let long = try Recording(Gauge(value: 12_345.67, max: 20_000).gaugeStyle(style)).texts[0]
        #expect(short.size == 56 && long.size < 56 && long.box.minX > 128 - 64)
    }

    @Test func theLineKnobFollowsItsSettings() throws {
        var style = LineKnobStyle()
        (style.color, style.lineWidth, style.pointerLength, style.startAngle, style.endAngle) = (
            .red, 8, 20, .degrees(-90), .degrees(90)
        )
        let knob = try Bitmap(Knob(value: 0.75).knobStyle(style))
        let center = CGPoint(x: 60, y: 60)
        #expect([center.ray(-80, 40), center.ray(45, 58)].map { knob[$0] } == [[255, 0, 0], [255, 0, 0]])
        #expect([center.ray(-100, 40), center.ray(45, 33), center.ray(0, 46)].allSatisfy { knob[$0] == white })
    }

    @Test func theSpeedometerShowsItsFourLabels() throws {
        var gauge = Gauge(value: 66, in: 53...99, label: "Room").gaugeStyle(.speedometer)
        gauge.labels.maximum = GaugeLabel("Hot")
        let texts = try Recording(gauge).texts
        #expect(texts.map(\.string) == ["Room", "66", "53", "Hot"])
        #expect(abs(texts[0].box.rect.midY - 52) < 2 && texts.dropFirst().allSatisfy { $0.box.minY > 106 })
    }
}
