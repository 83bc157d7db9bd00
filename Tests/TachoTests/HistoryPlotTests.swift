import TestSupport
import Testing

@testable import TachoFigures
@testable import TachoInstruments

/// Reads a `history` part's drawing back from its marks.
@Suite struct HistoryPlotTests {
    private static let monday: Double = 1_930_262_400
    private static let day: Double = 86_400
    private let ink = Color(hex: 0xff00ff)
    private let limitColor = Color(hex: 0x008080)

    /// With words of 10 in a box of 200 that is `width` wide, the scale runs from y = 173 up to y = 12.5.
    private func drawn(_ gauge: Gauge, width: CGFloat = 300) throws -> Recording {
        let style = PartsStyle(size: CGSize(width: width, height: 200)) {
            Part.history(box: CGRect(x: -width / 2, y: -100, width: width, height: 200), size: 10).color(ink)
        }
        return try Recording(gauge.gaugeStyle(style))
    }

    private func gauge(_ readings: [(time: Double, value: Double?)], zone: TimeZone = .gmt) -> Gauge {
        var gauge = Gauge(value: 1)
        gauge.history = History(
            points: readings.map { History.Point(time: Date(timeIntervalSince1970: $0.time), value: $0.value) },
            timeZone: zone)
        return gauge
    }

    private func labels(
        from start: Double = monday, for length: Double, width: CGFloat = 100, timing: Signal.Timing = .dates,
        zone: TimeZone = .gmt, language: Language = .english
    ) -> [String] {
        let axis = TimeAxis(span: start...start + length, timing: timing, zone: zone)
        let numbers = NumberStyle(symbols: .plain, prefix: .none, unit: nil, format: .plain, words: Words(language))
        return TimeMarks.of(axis, width: width, textSize: 6.5, theme: .light, numbers: numbers).labels.map(\.row.text)
    }

    @Test func pointsAndLimitsAreWhereTheirNumbersPutThem() throws {
        for (seed, var fuzz) in Fuzz.inputs(150) {
            let name: Comment = "seed \(seed)"
            let (low, high) = fuzz.pick([(0.0, 100.0), (-40, 10), (49.9, 50.1), (1, 1e6), (300, 20)])
            let isLogarithmic = high == 1e6
            let width: CGFloat = fuzz.pick([120, 300, 900])
            let count = fuzz.pick([2, 7, 30, 500, 3000])
            let step = fuzz.pick([0.1, 1, 600, 3600, Self.day])
            let start = Self.monday + fuzz.number(0...1e7).rounded()
            func value(at share: Double) -> Double {
                isLogarithmic ? low * pow(high / low, share) : low + (high - low) * share
            }
            let shares = (0..<count).map { _ in fuzz.number(0.02...0.98) }
            let readings = shares.enumerated().map { (time: start + Double($0) * step, value: Optional(value(at: $1))) }
            let edge = fuzz.number(0.1...0.9)
            var gauge = gauge(readings, zone: fuzz.pick([.gmt, try #require(TimeZone(identifier: "Asia/Kolkata"))]))
            (gauge.minimumValue, gauge.maximumValue) = (low, high)
            gauge.scale = isLogarithmic ? .logarithmic : .linear
            gauge.bands = [Band(from: value(at: edge), color: limitColor, name: "limit")]

            let picture = try drawn(gauge, width: width)
            func place(_ point: CGPoint) -> (time: Double, share: Double) {
                (point.x / width, (173 - point.y) / 160.5)
            }
            func isAt(_ point: CGPoint, _ index: Int) -> Bool {
                abs(place(point).time - Double(index) / Double(count - 1)) <= 0.002
                    && abs(place(point).share - shares[index]) <= 0.002
            }
            let dashes = try #require(picture.strokes.first { $0.color == limitColor }, name).path.points
            #expect(dashes.count > 10 && dashes.allSatisfy { abs(place($0).share - edge) <= 0.002 }, name)
            let dots = picture.fills.filter { $0.color == ink }.map { $0.path.bounds.middle }
            for extreme in [shares.max(), shares.min()] {
                let index = try #require(shares.firstIndex { $0 == extreme })
                #expect(dots.contains { isAt($0, index) }, name)
            }
            let line = try #require(picture.strokes.first { $0.color == ink }, name).path.points
            guard count > 30 else {
                #expect(line.count == count && line.enumerated().allSatisfy { isAt($1, $0) }, name)
                continue
            }
            // Each point is the mean of the next readings, as many as put its time in their middle.
            var first = 0
            let band = picture.fills.first { $0.color == ink.withAlphaComponent(0.33) }?.path.points ?? []
            for (index, point) in line.enumerated() where first < count {
                let last = Int((2 * place(point).time * Double(count - 1)).rounded()) - first
                try #require((first..<count).contains(last), name)
                let bucket = (first...last).map { readings[$0].value ?? 0 }
                let mean = bucket.reduce(0, +) / Double(bucket.count)
                let share = isLogarithmic ? log(mean / low) / log(high / low) : (mean - low) / (high - low)
                #expect(abs(place(point).share - share) <= 0.002, name)
                if bucket.count > 1 {
                    let edges = [band[index], band[band.count - 1 - index]].map { place($0).share }.sorted()
                    let own = shares[first...last].sorted()
                    #expect(abs(edges[0] - own[0]) <= 0.002 && abs(edges[1] - own[own.count - 1]) <= 0.002, name)
                }
                first = last + 1
            }
            #expect(first == count && Double(line.count) <= width / 1.1 + 3, name)
        }
    }

    @Test func timeMarksSuitTheSpanAndTheReader() throws {
        let week = 7 * Self.day - 600
        #expect(labels(for: week) == ["M", "T", "W", "T", "F", "S", "S"])
        #expect(labels(for: week, language: .german) == ["Mo", "Di", "Mi", "Do", "Fr", "Sa", "So"])
        #expect(labels(for: week, width: 300).prefix(2) == ["Mon 3", "Tue 4"])
        #expect(labels(for: Self.day - 600) == ["06:00", "12:00", "18:00"])
        let tokyo = try #require(TimeZone(identifier: "Asia/Tokyo"))
        #expect(labels(for: 3 * 3600, width: 130, zone: tokyo) == ["09:00", "10:00", "11:00", "12:00"])
        #expect(labels(from: Self.monday - 2 * Self.day, for: 27 * Self.day, width: 200).contains("10 Mar"))
        #expect(labels(from: Self.monday - 2 * Self.day, for: 27 * Self.day) == ["3", "10", "17", "24"])
        #expect(labels(from: Self.monday - 61 * Self.day, for: 1095 * Self.day) == ["2031", "2032", "2033"])
        #expect(labels(from: 0, for: 180, timing: .elapsed) == ["0", "1 min", "2 min", "3 min"])
        #expect(labels(from: 0, for: 40, timing: .order) == ["0", "10", "20", "30", "40"])
    }

    @Test func bucketsFollowTheClockWhenItChanges() throws {
        let berlin = try #require(TimeZone(identifier: "Europe/Berlin"))
        // From Saturday 29 March 2031, at midnight there. The clocks go forward in the night after.
        let start = Self.monday + 26 * Self.day - 3600
        let axis = TimeAxis(span: start...start + 70 * 3600, timing: .dates, zone: berlin)
        #expect(axis.periods(of: .day).map { $0.length / 3600 } == [24, 23, 24])
        #expect(axis.periods(of: TimeStep(6 * 3600)).prefix(6).map { $0.length / 3600 } == [6, 6, 6, 6, 5, 6])
        #expect(axis.weekends(width: 100).map { $0.length / 3600 } == [47])
    }

    @Test func aWeekOnAPageHasBucketsOfTwoHours() {
        let axis = TimeAxis(span: Self.monday...Self.monday + 7 * Self.day - 600, timing: .dates, zone: .gmt)
        let width = AutoStyle.stripWidth(in: AutoStyle.tile)
        #expect(axis.bucketStep(width: width).length == 7200 && axis.tintsWeekends(width: width))
        #expect(axis.barStep(width: width) == .day)
    }

    @Test func shortRunsAreClosedUpButASilentSensorIsNot() throws {
        let runs = (0..<3).flatMap { day in
            (0..<60).map { (time: Double(day) * Self.day + Double($0), value: Double?(1)) }
        }
        let closed = TimeAxis(of: Trend(pointsOf: try #require(gauge(runs).history)))
        #expect(closed.runs.count == 3 && abs(closed.fraction(of: 59) - 0.3) < 1e-6)
        #expect(abs(closed.fraction(of: Self.day) - 0.35) < 1e-6)
        let silent = try #require(gauge(runs.prefix(60) + [(Self.day, nil)]).history)
        #expect(TimeAxis(of: Trend(pointsOf: silent)).runs.count == 1)
    }

    @Test func aDrawingIsNoLargerForMoreReadings() throws {
        func size(count: Int) throws -> Int {
            let step = 7 * Self.day / Double(count)
            let readings = (0..<count).map { (index: Int) -> (time: Double, value: Double?) in
                (step * Double(index), index % 7 == 0 ? nil : Double(index % 97))
            }
            let picture = try drawn(gauge(readings))
            return (picture.fills.map(\.path) + picture.strokes.map(\.path)).reduce(0) { $0 + $1.elements.count }
        }
        #expect(try size(count: 40_000) <= size(count: 4000) + 10)
    }

    @Test func findingsAreNumberedAndMarkedInViolet() throws {
        let readings = (0..<500).map { (index: Int) -> (time: Double, value: Double?) in
            (Self.monday + Double(index * 600), Double(index == 300 ? 90 : 20 + index % 3))
        }
        var gauge = gauge(readings)
        gauge.label = "Cold store"
        let time = Self.monday + 300 * 600
        let finding = Finding(kind: .peak(value: 90, usual: 20...22), span: time...time, weight: 2)
        gauge.history?.highlights = [History.Highlight(number: 7, finding: finding)]
        let picture = try Recording(gauge.gaugeStyle(.auto))
        let violet = Theme.light.finding
        let tip = try #require(picture.strokes.first { $0.color == violet }?.path.points.min { $0.y < $1.y })
        let discs = picture.fills.filter { $0.color == violet }.map { $0.path.bounds }
        #expect(discs.contains { $0.middle.distance(to: tip) < 0.01 })
        #expect(picture.texts.contains { text in text.string == "7" && discs.contains { $0.contains(text.box) } })
    }
}
