import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel
@testable import TachoPages

func gauge(_ value: Double?, _ min: Double?, _ max: Double?, _ change: (inout Gauge) -> Void = { _ in }) -> Gauge {
    var gauge = Gauge(value: value, min: min, max: max)
    change(&gauge)
    return gauge
}

@Suite struct ScaleTests {
    private func numbers(_ gauge: Gauge, width: CGFloat? = nil) throws -> [String] {
        var blank = gauge
        blank.faceOnly = true
        return try Recording(blank, width: width).strings
    }

    private func fault(_ gauge: Gauge) -> String {
        #expect(throws: TachoError.self) { try gauge.png() }?.description ?? ""
    }

    @Test func decimalStepsHaveNoNoiseAndReachTheEnd() throws {
        #expect(try numbers(gauge(0, 0, 1) { $0.ticks.step = 0.2 }) == ["0", "0.2", "0.4", "0.6", "0.8", "1"])
        #expect(try numbers(gauge(0, 0, 1) { $0.ticks.step = 0.1 }) == ["0"] + (1...9).map { "0.\($0)" } + ["1"])
    }

    @Test func automaticTicksAreRoundAndKeepTheEnds() throws {
        #expect(try Set(numbers(gauge(5, 1, 230))) == ["1", "50", "100", "150", "200", "230"])
        #expect(try numbers(gauge(5, 0, 6e9)) == ["0", "1G", "2G", "3G", "4G", "5G", "6G"])
        #expect(try numbers(gauge(1, 1, 1000) { $0.scale = .logarithmic }).contains("200"))
    }

    @Test func impossibleScalesSayWhy() {
        #expect(fault(gauge(5, 0, 6e9) { $0.ticks.step = 1 }).hasPrefix("ticks.step: a step of 1"))
        #expect(fault(gauge(5, 0, 6e9) { $0.ticks.step = 0 }).hasPrefix("ticks.step:"))
        #expect(fault(gauge(5, 5, 5)).contains("min and max are both 5"))
        #expect(fault(gauge(5, 0, 200) { $0.scale = .logarithmic }).contains("a log scale cannot reach 0"))
    }

    @Test func ticksNeedleAndBandsShareOneMapping() throws {
        let uneven = try gauge(60, -10, 150) { $0.ticks.values = [-10, 30, 60, 90, 150] }.configuration()
        #expect(uneven.fraction == 0.4375 && uneven.face.tickMarks().major[2].fraction == 0.4375)
        let pieces = try gauge(10, nil, nil) {
            ($0.scale, $0.bands) = (.points([(0, 0), (20, 0.5), (200, 1)]), [Band(20...110, color: .red)])
        }.configuration()
        #expect(pieces.fraction == 0.25 && pieces.face.bands.map { [$0.start, $0.end] } == [[0.5, 0.75]])
        #expect(pieces.face.tickMarks().major.first { $0.value == 20 }?.fraction == 0.5)
        #expect(abs(try Scale(min: 1, max: 200, mapping: .logarithmic).fraction(of: 10) - 0.4346) < 5e-5)
        #expect(try Scale(min: 0, max: 100, mapping: .power(0.5)).fraction(of: 25) == 0.5)
    }

    @Test func aFullCircleHasOneLabelAtTheJoin() throws {
        var style = DialStyle()
        (style.startAngle, style.endAngle) = (.zero, .degrees(360))
        #expect(try numbers(gauge(5, 0, 100).gaugeStyle(style)).filter { $0 == "0" || $0 == "100" } == ["0"])
    }

    @Test func aReversedScaleRunsBackwardsThroughout() throws {
        let reversed = gauge(-25, -15, -40) { $0.bands = [Band(-40 ... -35, color: .red)] }
        #expect(
            try reversed.configuration().fraction == 0.4
                && reversed.configuration().face.bands.map { [$0.start, $0.end] } == [[0.8, 1]])
        #expect(try numbers(reversed) == ["−15", "−20", "−25", "−30", "−35", "−40"])
    }

    @Test func aCyclicScaleWraps() throws {
        for value in [370.0, -350] {
            #expect(try gauge(value, 0, 360) { $0.scale = .cyclic }.configuration().fraction == 10.0 / 360)
        }
        let north = try gauge(5, 0, 360) {
            ($0.scale, $0.bands) = (.cyclic, [Band(from: 350, to: 10, color: .red, name: "N")])
        }.configuration()
        #expect(north.bandName == "N" && north.face.bands.count == 2)
    }

    @Test func unstatedEndsWidenToRoundNumbers() throws {
        let ends = try [gauge(72, nil, nil), gauge(230, nil, nil), gauge(-7, nil, nil), gauge(210, 200, nil)].map {
            try $0.resolvedScale()
        }
        #expect(ends.map { [$0.minimum, $0.maximum] } == [[0, 100], [0, 250], [-8, 100], [200, 250]])
    }

    @Test func bandsHaveNoOrderAndOwnTheirStart() throws {
        let bands = [
            Band(from: 100, color: .red, name: "high"), Band(from: 0, color: .green, name: "low"),
            Band(from: 80, color: .orange, name: "middle"),
        ]
        for list in [bands, bands.reversed()] {
            #expect(
                try [150, 80, 79.9, 100, 200, 0].map { value in
                    try gauge(value, 0, 200) { $0.bands = list }.configuration().bandName
                } == ["high", "middle", "low", "high", "high", "low"])
        }
    }

    @Test func aBandPastTheEndIsClippedAndAnEmptyOneLeftOut() throws {
        let odd = gauge(5, 0, 100) { $0.bands = [Band(90...150, color: .red), Band(20...20, color: .blue)] }
        #expect(try odd.configuration().face.bands.map { [$0.start, $0.end] } == [[0.9, 1]])
        #expect(try odd.check().map(\.key) == ["bands[0]", "bands[1]"])
    }

    @Test(arguments: [Color.blue, .purple]) func bandsMeetWithoutASeam(second: Color) throws {
        let space = try Workspace()
        let joined = gauge(0, 0, 100) {
            ($0.bands, $0.ticks.values, $0.style) = (
                [Band(0...37, color: .blue), Band(37...100, color: second)], [], ClassicStyle()
            )
        }
        for name in ["a.png", "a.pdf", "a.svg"] { try joined.write(to: space[name]) }
        for bitmap in try [space.bitmap("a.png"), space.poppler("a.pdf"), space.librsvg("a.svg")] {
            // Neither colour has any green, and the white behind them does.
            for step in -20...20 {
                #expect(bitmap[CGPoint(x: 128, y: 128).ray(-135 + 2.7 * 37 + Double(step) / 8, 103)][1] == 0)
            }
        }
    }
}
