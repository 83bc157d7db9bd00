/// What a chart's series come to at one width: curves or bars, stacked and mirrored. Its size follows that width.
struct ChartData {
    /// Which series something is of, and whether it is of the period before.
    struct Owner: Hashable {
        let line: Int
        let isEarlier: Bool
    }

    struct Curve {
        let owner: Owner
        var trace: Trace
        /// In a stack, what each point of the trace stands on.
        var floors: [[Double]]?
        /// The true lowest and highest, before any mirroring; empty in a stack, and for states and directions.
        var extremes: [Sample] = []
        /// Whether each point is marked, as the figure of a day or the like is.
        var hasDots: Bool = false
    }

    struct Bar {
        /// The bars that stand on one another in a stack.
        struct Pile: Hashable {
            let span: Range<Double>
            let slot: Int
            let isNegative: Bool
        }

        let owner: Owner
        let span: Range<Double>
        /// Its place among the bars that share the span.
        let slot: Int
        let from, to: Double

        var pile: Pile { Pile(span: span, slot: slot, isNegative: to < 0) }
    }

    /// Figures that are closer together than this are drawn as readings are.
    private static let closestFigures: CGFloat = 4
    /// For each unit of width, so many buckets may hold several readings by chance, as those of a held series often do.
    private static let chanceSharing: CGFloat = 0.05

    private(set) var axis: TimeAxis
    private(set) var curves: [Curve] = []
    private(set) var bars: [Bar] = []
    private(set) var slotCount: Int = 1
    /// The times for which no series has data.
    private(set) var gaps: [Range<Double>] = []
    /// The periods that have a figure each; empty where the readings are drawn.
    private(set) var periods: [Range<Double>] = []
    /// Where readings are too many to draw, the time that one point is the mean of.
    private(set) var bucketLength: Double?
    /// Whether periods were too many for a bar each, so that a bar is the highest of several.
    private(set) var isThinned: Bool = false
    private let chart: ReportChart
    private let gauges: [ResolvedGauge]
    private let width: CGFloat
    /// The least width of a bucket of a line.
    private let narrowest: CGFloat

    /// `chart` is resolved.
    init(_ chart: ReportChart, width: CGFloat, isInked: Bool) {
        self.chart = chart
        self.width = width
        narrowest = isInked ? Trace.narrowestInkedBucket : TimeAxis.narrowestBucket
        gauges = chart.gauges
        let trends = gauges.compactMap(\.readings)
        let form = chart.shownForm
        let isPeriodic = form == .bars || gauges.contains { $0.addsUp || $0.source.history?.figures != nil }
        axis = TimeAxis(sharedBy: trends, closesPauses: !isPeriodic && !chart.comparesPeriods)
        gaps = axis.visible(trends.sharedGaps, width: width)
        let owners = (chart.comparesPeriods ? [true, false] : [false]).flatMap { isEarlier in
            chart.drawnLines.filter {
                gauges[$0].source.history != nil && (!isEarlier || !chart.lines[$0].before.isEmpty)
            }
            .map { Owner(line: $0, isEarlier: isEarlier) }
        }
        if form == .bars {
            addBars(of: owners.filter { chart.isBar($0.line) })
            curves = owners.filter { !chart.isBar($0.line) }.compactMap { curve(of: $0, isStepped: false) }
        } else {
            curves = owners.compactMap { curve(of: $0, isStepped: form == .steps) }
            if chart.isStacked { stack() }
        }
        guard isPeriodic else { return }
        periods =
            owners.last.map { figures(of: $0, room: form == .bars ? barRoom : Self.closestFigures).map(\.span) } ?? []
        // A gap within a period that has a figure is none of the drawing's.
        let filled = Set(bars.filter { !$0.owner.isEarlier }.map(\.span))
        gaps =
            form == .bars
            ? periods.filter { span in !filled.contains(span) && gaps.contains(where: span.overlaps) } : []
        axis = axis.holding(periods)
    }

    /// All that the scale must hold.
    var values: [Double] {
        let ends = curves.flatMap { $0.trace.runs.joined().flatMap { [$0.low, $0.high] } } + bars.map(\.to)
        guard let lowest = ends.min(), let highest = ends.max() else { return [] }
        let standsOnZero =
            chart.isStacked || [.area, .bars].contains(chart.shownForm) || chart.lines.contains(where: \.isBelow)
        return [lowest, highest] + (standsOnZero ? [0] : [])
    }

    /// The lowest and highest of each curve of the period itself, with the values at which they are drawn.
    var extremes: [(owner: Owner, time: Double, value: Double, shown: Double)] {
        curves.filter { !$0.owner.isEarlier }.flatMap { curve in
            curve.extremes.map { (curve.owner, $0.time, $0.value, $0.value * sign(of: curve.owner)) }
        }
    }

    func sign(of owner: Owner) -> Double { chart.lines[owner.line].isBelow ? -1 : 1 }

    private var barRoom: CGFloat { TimeAxis.narrowestBar * CGFloat(slotCount) }

    /// The readings of `owner`, and how far their times lie before those at which they are drawn.
    private func trend(of owner: Owner) -> (trend: Trend, shift: Double)? {
        guard let own = gauges[owner.line].readings else { return nil }
        guard owner.isEarlier else { return (own, 0) }
        let source = gauges[owner.line].source
        let before = chart.lines[owner.line].before
        var earlier = Trend(own.signal, period: before).converted(times: source.times, plus: source.plus)
        earlier.amounts = own.amounts
        return (earlier, own.period.lowerBound - before.lowerBound)
    }

    /// The figure of each period that the tile names, or else of each that suits the axis, with `room` for each.
    private mutating func figures(of owner: Owner, room: CGFloat) -> [PeriodFigure] {
        guard let (trend, shift) = trend(of: owner) else { return [] }
        let gauge = gauges[owner.line]
        let all: [PeriodFigure]
        if let stated = gauge.configuration.gauge.history?.figures {
            // Periods that were asked for by name may have half the usual room.
            all = PeriodFigure.all(of: stated, earlier: owner.isEarlier, atMost: Int(2 * width / room), in: axis.zone)
            isThinned = isThinned || (all.count < stated.periods.count && chart.shownForm == .bars)
        } else {
            all = PeriodFigure.all(
                of: trend, by: gauge.addsUp ? nil : gauge.source.figure?.reduction ?? .mean,
                in: axis.periods(of: axis.barStep(width: width, narrowest: room)), shift: shift)
        }
        return gauge.addsUp ? all.withoutEmptyEnd(of: trend, on: axis) : all
    }

    private mutating func addBars(of owners: [Owner]) {
        let periodCount = Set(owners.map(\.isEarlier)).count
        // A series below zero stands under one that is above it.
        let sides = [false, true].map { isBelow in
            chart.lines.indices.filter { chart.isBar($0) && chart.lines[$0].isBelow == isBelow }
        }
        slotCount = max(periodCount * (chart.isStacked ? 1 : max(sides[0].count, sides[1].count)), 1)
        var tops: [Bar.Pile: Double] = [:]
        for owner in owners {
            let place = chart.isStacked ? 0 : sides.lazy.compactMap { $0.firstIndex(of: owner.line) }.first ?? 0
            let slot = place * periodCount + (owner.isEarlier ? 0 : periodCount - 1)
            for figure in figures(of: owner, room: barRoom) {
                guard let value = figure.value.map({ $0 * sign(of: owner) }) else { continue }
                let pile = Bar.Pile(span: figure.span, slot: slot, isNegative: value < 0)
                let floor = chart.isStacked ? tops[pile] ?? 0 : 0
                tops[pile] = floor + value
                bars.append(Bar(owner: owner, span: figure.span, slot: slot, from: floor, to: floor + value))
            }
        }
        guard chart.stacking == .shares else { return }
        bars = bars.map { bar in
            let whole = tops[bar.pile] ?? 0
            return Bar(
                owner: bar.owner, span: bar.span, slot: bar.slot, from: bar.from.share(of: whole),
                to: bar.to.share(of: whole))
        }
    }

    private mutating func curve(of owner: Owner, isStepped: Bool) -> Curve? {
        let gauge = gauges[owner.line]
        guard var history = gauge.configuration.gauge.history, var (trend, shift) = trend(of: owner) else { return nil }
        let count = history.figures?.periods.count
        if count.map({ CGFloat($0) * Self.closestFigures <= width }) ?? gauge.addsUp {
            return curveOfFigures(of: owner, isStepped: isStepped)
        }
        if let stated = history.figures {
            for index in stated.periods.indices where owner.isEarlier {
                history.figures?.periods[index].value = stated.periods[index].previous
            }
            (trend, shift) = (Trend(pointsOf: history), 0)
        }
        let own =
            shift == 0
            ? axis
            : TimeAxis(
                span: axis.span.lowerBound - shift...axis.span.upperBound - shift, timing: axis.timing, zone: axis.zone)
        var trace = Trace(of: trend, on: own, width: width, narrowest: narrowest)
        let isCyclic = gauge.configuration.face.scale.isCyclic
        let extremes = gauge.isState || isCyclic ? [] : [trace.lowest, trace.highest].compactMap { $0 }

        if case let points = trace.runs.joined(),
            CGFloat(points.count { $0.low != $0.high }) > width * Self.chanceSharing
        {
            bucketLength = axis.bucketStep(width: width, narrowest: narrowest).length
        }
        if isStepped { trace = trace.stepped }
        let sign = sign(of: owner)
        trace.runs = trace.runs.map { run in
            run.map {
                Trace.Point(time: $0.time + shift, mean: $0.mean * sign, low: $0.low * sign, high: $0.high * sign)
            }
        }
        // A direction passes from the end of its scale to the start, which no line can show.
        if isCyclic {
            trace.runs = trace.runs.joined().map { [Trace.Point(time: $0.time, value: $0.mean)] }
        }
        return Curve(
            owner: owner, trace: trace, extremes: extremes,
            hasDots: isCyclic && CGFloat(trace.runs.count) * Self.closestFigures <= width)
    }

    private mutating func curveOfFigures(of owner: Owner, isStepped: Bool) -> Curve {
        let figures = figures(of: owner, room: Self.closestFigures)
        let sign = sign(of: owner)
        func middle(_ span: Range<Double>) -> Double { span.lowerBound + span.length / 2 }
        let runs = figures.split { $0.value == nil }.map { run in
            run.flatMap { figure in
                (isStepped ? [figure.span.lowerBound, figure.span.upperBound] : [middle(figure.span)]).map {
                    Trace.Point(time: $0, value: (figure.value ?? 0) * sign)
                }
            }
        }
        let samples = figures.compactMap { figure in figure.value.map { Sample(time: middle(figure.span), value: $0) } }
        let extremes = [samples.min { $0.value < $1.value }, samples.max { $0.value < $1.value }].compactMap { $0 }
        return Curve(owner: owner, trace: Trace(runs: runs), extremes: extremes, hasDots: !isStepped)
    }

    /// Puts each curve's means on those before it, at times that all of them share.
    private mutating func stack() {
        let times = sharedTimes
        var tops: [[Bool]: [Double]] = [:]
        for (index, curve) in curves.enumerated() where chart.isInStack(curve.owner.line) {
            let pile = pile(of: curve.owner)
            var top = tops[pile] ?? times.map { _ in 0 }
            var runs: [[Trace.Point]] = []
            var floors: [[Double]] = []
            for run in curve.trace.runs {
                let inside = times.partition { $0 >= run[0].time }..<times.partition { $0 > run[run.count - 1].time }
                guard !inside.isEmpty else { continue }
                floors.append(Array(top[inside]))
                for place in inside { top[place] += run.mean(at: times[place]) }
                runs.append(inside.map { Trace.Point(time: times[$0], value: top[$0]) })
            }
            tops[pile] = top
            curves[index] = Curve(owner: curve.owner, trace: Trace(runs: runs), floors: floors)
        }
        for (index, curve) in curves.enumerated() where chart.stacking == .shares {
            guard let floors = curve.floors, let wholes = tops[pile(of: curve.owner)] else { continue }
            func share(_ value: Double, at time: Double) -> Double {
                value.share(of: wholes[times.partition { $0 >= time }])
            }
            curves[index].floors = zip(floors, curve.trace.runs).map { zip($0, $1).map { share($0, at: $1.time) } }
            curves[index].trace.runs = curve.trace.runs.map {
                $0.map { Trace.Point(time: $0.time, value: share($0.mean, at: $0.time)) }
            }
        }
        // A number could not be read on the stack's colours.
        for index in curves.indices { curves[index].extremes = [] }
        // Of the period before, only the whole of each pile is drawn.
        curves = curves.enumerated().filter { index, curve in
            !curve.owner.isEarlier || curve.floors == nil
                || !curves[(index + 1)...].contains {
                    $0.floors != nil && pile(of: $0.owner) == pile(of: curve.owner)
                }
        }.map(\.element)
    }

    private func pile(of owner: Owner) -> [Bool] { [owner.isEarlier, chart.lines[owner.line].isBelow] }

    /// Those of all points, with one just before each step, and no more than the width can show.
    private var sharedTimes: [Double] {
        var all: Set<Double> = []
        for run in curves.flatMap(\.trace.runs) {
            all.formUnion(
                run.map(\.time) + zip(run, run.dropFirst()).filter { $0.time == $1.time }.map(\.0.time.nextDown))
        }
        let times = all.sorted()
        guard CGFloat(times.count) > 2 * width else { return times }
        let least = axis.resolution(width: width) * TimeAxis.narrowestBucket / 2
        return times.reduce(into: []) { kept, time in if time - (kept.last ?? -.infinity) >= least { kept.append(time) }
        }
    }
}

extension Double {
    /// In percent, with its own sign. Of nothing, it is 0.
    fileprivate func share(of whole: Double) -> Double { whole == 0 ? 0 : (self / abs(whole) * 100).clamped(-100, 100) }
}

extension [Trace.Point] {
    /// The height of its line at `time`, which is within it.
    fileprivate func mean(at time: Double) -> Double {
        let next = partition { $0.time > time }
        guard next > 0, next < count else { return self[Swift.max(next - 1, 0)].mean }
        let (left, right) = (self[next - 1], self[next])
        return left.mean + (right.mean - left.mean) * (time - left.time) / (right.time - left.time)
    }
}
