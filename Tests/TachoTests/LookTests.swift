import TestSupport
import Testing

@testable import TachoInstruments
@testable import TachoModel
@testable import TachoPages

/// The pixels whose red, green and blue are all below `limit`, in a picture that is laid on white.
private func darkPixels(in bitmap: Bitmap, below limit: Int = 60) -> Int {
    (0..<bitmap.height).reduce(0) { count, y in
        count + (0..<bitmap.width).count { bitmap[CGPoint(x: $0, y: y)].allSatisfy { $0 < limit } }
    }
}

@Suite struct LookTests {
    private static let styles: [any BuiltInStyle] = StyleCatalog.gauges + StyleCatalog.knobs

    private func numbers(_ gauge: Gauge, width: CGFloat? = nil) throws -> [String] {
        var blank = gauge
        blank.faceOnly = true
        return try Recording(blank, width: width).strings
    }

    @Test(arguments: [220.0, 240, 260, 360], [240.0, 1024]) func stepsDivideTheRange(maximum: Double, width: Double)
        throws
    {
        let values = try numbers(gauge(0, 0, maximum), width: width).compactMap(Double.init).sorted()
        let steps = Set(zip(values, values.dropFirst()).map { $1 - $0 })
        #expect(values.first == 0 && values.last == maximum && steps.count == 1, "\(values)")
    }

    @Test func theCatalogKnowsEachStyleByItsOwnName() {
        for entry in StyleCatalog.gaugeEntries + StyleCatalog.knobEntries { #expect(entry.make().name == entry.name) }
    }

    @Test func noBuiltInStyleOfPartsHasAFault() {
        let styles = Self.styles.compactMap { $0 as? PartsStyle }
        #expect(styles.count > 10)
        for style in styles { #expect(StyleChecker.faults(in: style.content).isEmpty, "\(style.name)") }
    }

    @Test func aLargeDialHasThreeLevelsOfTicks() throws {
        func levels(width: CGFloat) throws -> [Int] {
            try Recording(gauge(nil, 0, 100), width: width).strokes.map(\.path.separateLines.count).filter { $0 > 0 }
                .sorted()
        }
        #expect(try levels(width: 1024) == [10, 11, 80])
        #expect(try levels(width: 96).count == 2)
    }

    @Test func durationsHaveTicksAtRoundTimes() throws {
        func ticks(upTo seconds: Double) throws -> [Double] {
            try gauge(0, 0, seconds) { $0.numberFormat = .duration }.configuration().face.tickMarks(intervals: 8).major
                .map(\.value)
        }
        #expect(try ticks(upTo: 7200) == (0...8).map { Double($0) * 900 })
        #expect(try ticks(upTo: 86_400) == (0...8).map { Double($0) * 10_800 })
        #expect(try ticks(upTo: 90) == (0...6).map { Double($0) * 15 })
    }

    @Test(arguments: styles.indices) func aCriticalAlarmStandsOutInGrey(index: Int) throws {
        func ink(_ color: Color) throws -> Int {
            try darkPixels(
                in: Bitmap(
                    gauge(88, 0, 100) {
                        $0.style = Self.styles[index]
                        $0.theme = .print
                        $0.showReadout = true
                        $0.bands = [Band(from: 80, color: color)]
                    }, width: 200))
        }
        let (critical, good) = try (ink(.critical), ink(.good))
        #expect(critical > good + 100, "\(Self.styles[index].name)")
    }

    /// The style `number` shows no history.
    @Test(arguments: styles.indices.filter { styles[$0].name != "number" })
    func theLowestAndHighestAreMarkedAndWritten(index: Int) throws {
        func drawn(_ history: [Double], showsReadout: Bool) throws -> Recording {
            try Recording(
                gauge(50, 0, 100) {
                    $0.style = Self.styles[index]
                    $0.history = History(history)
                    $0.showReadout = showsReadout
                }, width: 400)
        }
        let name: Comment = "\(Self.styles[index].name)"
        let written = try drawn([13, 87, 50], showsReadout: true).texts.filter { ["13", "87"].contains($0.string) }
        #expect(written.count == 2 && written.allSatisfy { $0.size * 400 / Self.styles[index].size.width >= 9 }, name)
        // Under its sparkline, stat has no scale.
        guard Self.styles[index].name != "stat" else { return }
        // These have the same sparkline, so only the marks on the scale tell them apart.
        #expect(
            try drawn([10, 90, 50], showsReadout: false).picture != drawn([30, 70, 50], showsReadout: false).picture,
            name)
    }

    @Test func aSparklineKeepsASpikeAndLeavesAGap() throws {
        var values: [Double?] = Array(repeating: 10, count: 5000)
        values[1000] = 90
        values.replaceSubrange(3000..<4000, with: Array(repeating: nil, count: 1000))
        let style = PartsStyle(size: CGSize(width: 200, height: 100)) {
            Part.sparkline(box: CGRect(x: -100, y: -50, width: 200, height: 100), width: 1)
        }
        let drawn = try Recording(gauge(10, 0, 100) { $0.history = History(values) }.gaugeStyle(style))
        let line = drawn.strokes[0].path
        let peak = try #require(drawn.fills[0].path.points.min { $0.y < $1.y })
        #expect(abs(peak.x - 41) < 1.5 && peak.y < 3)
        #expect(
            line.elements.count { if case .move = $0 { true } else { false } } == 2
                && !line.points.contains { (121...158).contains($0.x) })
    }

    @Test func digitsAreEquallyWideOnlyInAnimations() throws {
        func width(_ gauge: Gauge) throws -> CGFloat {
            try #require(Recording(gauge).texts.first { $0.string == "111.1" }).box.width
        }
        var still = gauge(111.1, 0, 200).gaugeStyle(.ring)
        still.decimals = 1
        let moving = try GaugeAnimation(still, motion: Motion(values: [111.1, 111.1], duration: 1)).frame(at: 0)
        #expect(try width(still) < width(moving) * 0.9)
    }

    @Test func aShortUnitStandsBesideItsNumberAndALongOneBelow() throws {
        func boxes(_ unit: String) throws -> (number: Bounds, unit: Bounds) {
            let texts = try Recording(gauge(88, 0, 120) { $0.unit = unit }).texts
            return try (
                #require(texts.first { $0.string == "88" }).box, #require(texts.first { $0.string == unit }).box
            )
        }
        let (short, long) = try (boxes("km/h"), boxes("parcels per hour"))
        #expect(short.unit.minX > short.number.maxX && abs(short.number.union(short.unit).rect.midX - 120) < 1)
        #expect(long.unit.minY > long.number.maxY && abs(long.number.rect.midX - 120) < 0.5)
    }

    @Test func segmentsAreLitWhole() throws {
        var style = LinearStyle()
        style.segments = 10
        func litWidth(_ value: Double) throws -> CGFloat? {
            try Recording(gauge(value, 0, 100).gaugeStyle(style)).fills.first { $0.color == Theme.light.accent }?.path
                .bounds.width
        }
        #expect(try litWidth(46) == litWidth(52) && litWidth(52) != litWidth(56))
    }

    @Test func aRingStartsAtTwelveAndEndsAtItsValue() throws {
        let half = try #require(
            Recording(gauge(50, 0, 100).gaugeStyle(.ring)).fills.first { $0.color == Theme.light.accent }
        ).path.bounds
        #expect(abs(half.minX - 120) < 0.5 && abs(half.minY - 6) < 0.1 && abs(half.maxY - 234) < 1)
    }

    @Test func aBarsLastNumberStandsAtItsTick() throws {
        let drawn = try Recording(gauge(1, 0, 100).gaugeStyle(.linear))
        let tick = try #require(drawn.strokes.flatMap(\.path.separateLines).map(\.start.x).max())
        #expect(abs(try #require(drawn.texts.first { $0.string == "100" }).box.rect.midX - tick) < 0.1)
    }

    @Test func fillsTakeTheirZonesOrAGradient() throws {
        func colors(_ coloring: FillColoring) throws -> [[Int]] {
            var style = LinearStyle()
            style.coloring = coloring
            let picture = try Bitmap(
                gauge(90, 0, 100) { $0.bands = [Band(0...50, color: .red), Band(50...100, color: .blue)] }.gaugeStyle(
                    style))
            return [40, 145, 240].map { picture[CGPoint(x: $0, y: 48)] }
        }
        #expect(try colors(.band) == [[0, 0, 255], [0, 0, 255], [0, 0, 255]])
        #expect(try colors(.zones) == [[255, 0, 0], [255, 0, 0], [0, 0, 255]])
        let blended = try colors(.gradient)
        #expect(blended[0] == [255, 0, 0] && blended[2] == [0, 0, 255] && blended[1][0] > 60 && blended[1][2] > 60)
    }

    @Test func tracksStandOutFromTheirCards() {
        #expect([Theme.light, .dark, .print].allSatisfy { $0.track.contrast(with: $0.card) > 1.5 })
    }

    @Test func foundingInstrumentsFollowTheThemeUnlessGivenAColour() throws {
        var classic = Gauge(value: 33).gaugeStyle(.classic)
        classic.theme = .dark
        let face = CGPoint(x: 170, y: 110)
        #expect(try Bitmap(classic)[face] == [0x14, 0x18, 0x1f])
        var style = ClassicStyle()
        style.insideColor = .white
        #expect(try Bitmap(classic.gaugeStyle(style))[face] == white)
        for style: any GaugeStyle in [ClassicStyle(), SpeedometerStyle(), LineKnobStyle()] {
            classic.theme = .print
            let drawn = try Recording(classic.gaugeStyle(style))
            #expect(
                (drawn.fills.map(\.color) + drawn.strokes.map(\.color)).allSatisfy {
                    $0.red == $0.green && $0.green == $0.blue
                })
        }
    }

    @Test(arguments: stride(from: 30.0, through: 70, by: 4).map { $0 }) func aFoundingNeedleNeverCrossesTheLabel(
        value: Double
    ) throws {
        for style: any GaugeStyle in [ClassicStyle(), SpeedometerStyle()] {
            let drawn = try Recording(Gauge(value: value, label: "Boiler").gaugeStyle(style))
            let label = try #require(drawn.texts.first { $0.string == "Boiler" }).box
            let needle = try #require(drawn.strokes.last?.path.separateLines.first)
            #expect(
                !(0...100).contains {
                    label.contains(Bounds(around: [needle.start.toward(needle.end, CGFloat($0) / 100)]))
                })
        }
    }
}

@Suite struct NothingDroppedTests {
    private func warnings(_ drawable: some Drawable, width: CGFloat? = nil) throws -> [TachoWarning] {
        try Recording(drawable, width: width).picture.warningsAndNotes
    }

    @Test(arguments: [true, false]) func sixNeedlesAreListedOrCounted(isDial: Bool) throws {
        let names = ["Return pipe", "Buffer tank", "Main hall", "West attic", "Wine cellar", "Back yard"]
        var six = gauge(50, 0, 100) {
            $0.needles = names.enumerated().map { Needle(value: Double($0) * 15 + 7, label: $1) }
        }
        if !isDial { six.style = LinearStyle() }
        let strings = try Recording(six).strings
        let listed = names.count(where: strings.contains)
        #expect(try Set(six.configuration().needles.map(\.color)).count == 6)
        #expect(isDial ? listed == 6 : strings.contains("+\(6 - listed) more"))
        #expect(try warnings(six).map { $0.key == "needles" && !$0.isNote } == (isDial ? [] : [true]))
    }

    @Test(arguments: [(-120.0, 120.0), (0, 180), (135, 225), (-180, 0)]) func aFacesPivotFollowsItsSweep(
        start: Double, end: Double
    ) throws {
        var style = FaceStyle()
        style.startAngle = .degrees(start)
        style.endAngle = .degrees(end)
        let face = gauge(50, 0, 100).gaugeStyle(style)
        let ticks = try Bounds(around: Recording(face, width: 800).strokes.flatMap(\.path.separateLines).map(\.start))
        #expect(max(ticks.width, ticks.height) > 30 && Bounds(size: face.size).contains(ticks))
        #expect(try warnings(face, width: 800).isEmpty)
    }

    @Test func aSecondScalesUnitIsPlacedOrWarnedOf() throws {
        var style = FaceStyle()
        style.scales = [FaceScale(min: 0, max: 5, unit: "kW")]
        style.texts = [FaceText("Class 1.5", at: FacePoint(x: .millimeters(26), y: .millimeters(-22)))]
        #expect(try Recording(gauge(50, 0, 100).gaugeStyle(style), width: 800).strings.contains("kW"))
        style.scales[0].unit = String(repeating: "kilowatt ", count: 12)
        #expect(try warnings(gauge(50, 0, 100).gaugeStyle(style), width: 800).map(\.key) == ["style.scales[0].unit"])
    }

    @Test func stepsWithoutTheirNamesWarnAtEverySizeButAnIcons() throws {
        var knob = Knob(value: 0.5).knobStyle(.studio)
        knob.steps = ["Off", "Lo", "Mid", "Hi", "Max"]
        #expect(try [24, 64, 160].map { try warnings(knob, width: $0).map(\.key) } == [[], ["steps"], []])
        let selector = try Recording(knob.knobStyle(.selector), width: 64)
        #expect(Set(selector.strings) == ["Off", "Lo", "Mid", "Hi", "Max"] && selector.picture.warnings.isEmpty)
    }

    @Test func aCaptionWithNoRoomGetsANote() throws {
        let crowded = gauge(130, 0, 100) {
            $0.style = LinearStyle()
            $0.bands = [Band(from: 80, color: .critical, name: "far too hot to touch")]
            $0.caption = "measured at the north door of the hall, a metre above the floor"
        }
        #expect(try warnings(crowded).filter { $0.key == "caption" }.map(\.isNote) == [true])
    }
}
