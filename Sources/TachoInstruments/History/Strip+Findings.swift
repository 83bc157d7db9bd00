extension Strip {
    /// A drift is drawn through the means of about so many stretches.
    private static let driftStretches: CGFloat = 8
    /// Those of the hatching of any gap, of one that is a finding, and of the line for one that is too narrow to hatch.
    private static let gapOpacities: (plain: Double, found: Double, narrow: Double) = (0.32, 0.7, 0.5)
    /// The widths of a finding's marks, in widths of the line: over that line, the same where it has no colour to stand
    /// out by, along the foot, and across the plot with the border that sets it off.
    private static let widths: (over: CGFloat, inPrint: CGFloat, foot: CGFloat, across: CGFloat, border: CGFloat) = (
        1.15, 1.7, 2, 1.2, 2.6
    )
    /// A stuck sensor's line is level and easily overlooked, so it is this much wider still.
    private static let stuckEmphasis: CGFloat = 1.6

    private var findings: [Finding] { history.highlights.map(\.finding) }

    /// Hatches the long gaps, and in violet those that are findings.
    func addGaps(_ gaps: [Range<Double>], to plot: inout Plot) {
        let found = findings.filter { $0.kind == .gap }.map { $0.span.lowerBound..<$0.span.upperBound }
        plot.addGaps(
            gaps.filter { gap in !found.contains(where: gap.overlaps) },
            color: theme.resolve(.muted).withAlphaComponent(Self.gapOpacities.plain))
        plot.addGaps(found, color: theme.finding.withAlphaComponent(Self.gapOpacities.found))
        for gap in found.map(plot.column) where gap.width < textSize * Plot.narrowestHatching {
            plot.fill(
                Path(rect: gap.rect.insetBy(dx: -plot.hairline, dy: 0)),
                with: theme.finding.withAlphaComponent(Self.gapOpacities.narrow))
        }
    }

    /// Marks the findings of a plot that has no line: a reset where it fell, and any other along the foot.
    func addMoments(to plot: inout Plot) {
        for finding in findings where finding.kind != .gap {
            let (start, end) = (plot.x(finding.span.lowerBound), plot.x(finding.span.upperBound))
            guard case .reset = finding.kind else {
                let ends = [start, end].map { CGPoint(x: $0, y: box.maxY) }
                plot.stroke(Path(lines: [ends]), with: theme.finding, width: lineWidth * Self.widths.foot, cap: .round)
                continue
            }
            let line = Path(lines: [
                [
                    CGPoint(x: end, y: box.minY + textSize * Self.barHeadroom),
                    CGPoint(x: end, y: box.maxY + textSize * Plot.tickLength),
                ]
            ])
            plot.stroke(line, with: part.backdrop, width: lineWidth * Self.widths.border)
            plot.stroke(line, with: theme.finding, width: lineWidth * Self.widths.across)
        }
    }

    /// Draws each finding's stretch over the line. Returns the readings whose numbers are to be violet.
    func addFindings(on trace: Trace, of trend: Trend, to plot: inout Plot) -> [Extreme] {
        var marked: [Extreme] = []
        let width = lineWidth * (theme.hatching ? Self.widths.inPrint : Self.widths.over)
        for finding in findings {
            let span = finding.span
            let line: [Sample]
            switch finding.kind {
            case .gap: continue
            case .stuck(let value):
                line = [span.lowerBound, span.upperBound].map { Sample(time: $0, value: trend.convert(value)) }
            case .peak(let value, let usual), .dip(let value, let usual):
                let isHigh = trend.convert(value) > trend.convert(usual.lowerBound)
                let tip = Sample(
                    time: trend.time(ofExtreme: value, in: span.lowerBound..<span.upperBound.nextUp),
                    value: trend.convert(value))
                line = excursion(to: tip, isHigh: isHigh, over: span, of: trace)
                marked.append(Extreme(sample: tip, isHigh: isHigh))
            case .drift(let from, let to):
                let means = Trace(of: trend, on: plot.axis, width: Self.driftStretches, narrowest: 1)
                line = means.runs.joined().filter { span.contains($0.time) }.map {
                    Sample(time: $0.time, value: $0.mean)
                }
                let rises = trend.convert(to) > trend.convert(from)
                if let end = rises ? trace.highest : trace.lowest { marked.append(Extreme(sample: end, isHigh: rises)) }
            case .reset(let from, let to):
                line = zip([span.lowerBound, span.upperBound], [from, to]).map {
                    Sample(time: $0, value: trend.convert($1))
                }
            }
            let isStuck = if case .stuck = finding.kind { true } else { false }
            plot.stroke(
                Path(lines: [line.map(plot.point)]), with: theme.finding,
                width: width * (isStuck ? Self.stuckEmphasis : 1),
                cap: .round)
        }
        return marked
    }

    /// From the line before `span`, along the edge of the band through `tip`, and back to the line.
    private func excursion(to tip: Sample, isHigh: Bool, over span: ClosedRange<Double>, of trace: Trace) -> [Sample] {
        let run = trace.runs.last { $0[0].time <= tip.time } ?? trace.runs.first ?? []
        let ends = [run.last { $0.time < span.lowerBound }, run.first { $0.time > span.upperBound }]
            .compactMap { $0.map { Sample(time: $0.time, value: $0.mean) } }
        let inside = run.filter { span.contains($0.time) }.map {
            Sample(time: $0.time, value: isHigh ? $0.high : $0.low)
        }
        return (ends + inside.filter { $0.value != tip.value } + [tip]).sorted { $0.time < $1.time }
    }
}
