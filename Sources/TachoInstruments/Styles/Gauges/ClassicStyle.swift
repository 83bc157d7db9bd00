/// A bezelled gauge with coloured segments, 256 × 256. Lengths are in points at that size.
public struct ClassicStyle: RoundStyle, Hashable {
    /// The colour of the outer ring.
    public var outerBezelColor: Color = Color(red: 0, green: 0.5, blue: 1) {
        didSet { chosen.insert("outerBezelColor") }
    }
    /// The colour of the inner ring.
    public var innerBezelColor: Color = .white { didSet { chosen.insert("innerBezelColor") } }
    /// The colour of the face.
    public var insideColor: Color = .white { didSet { chosen.insert("insideColor") } }
    /// The widths of the rings.
    public var outerBezelWidth: CGFloat = 10, innerBezelWidth: CGFloat = 5
    /// The width of the segments, or of the gauge's bands.
    public var segmentWidth: CGFloat = 20
    /// Equal segments along the scale. A gauge's own bands take their place.
    public var segmentColors: [Color] = ClassicStyle.segments(
        ends: Color(red: 0.7, green: 0, blue: 0), middle: Color(red: 0, green: 0.5, blue: 0))
    { didSet { chosen.insert("segmentColors") } }
    /// Where the scale starts, and how far it turns.
    public var rotation: Angle = .degrees(-135), totalAngle: Angle = .degrees(270)
    /// The colour of the major ticks.
    public var majorTickColor: Color = .black { didSet { chosen.insert("majorTickColor") } }
    /// The colour of the minor ticks.
    public var minorTickColor: Color = Color(white: 0, alpha: 0.5) { didSet { chosen.insert("minorTickColor") } }
    /// The size of the ticks at the segments' ends.
    public var majorTickWidth: CGFloat = 2, majorTickLength: CGFloat = 25
    /// The size of the ticks between them.
    public var minorTickWidth: CGFloat = 1, minorTickLength: CGFloat = 20
    /// The number of minor ticks in each segment.
    public var minorTickCount: Int = 3
    /// The colour of the hub's outer disc.
    public var outerCenterDiscColor: Color = Color(white: 0.9) { didSet { chosen.insert("outerCenterDiscColor") } }
    /// The colour of the hub's inner disc.
    public var innerCenterDiscColor: Color = Color(white: 0.7) { didSet { chosen.insert("innerCenterDiscColor") } }
    /// The diameters of the hub's discs.
    public var outerCenterDiscWidth: CGFloat = 35, innerCenterDiscWidth: CGFloat = 25
    /// The needle's colour.
    public var needleColor: Color = Color(white: 0.7) { didSet { chosen.insert("needleColor") } }
    /// The needle's width.
    public var needleWidth: CGFloat = 4
    /// The readout's font. It shrinks to stay clear of the segments.
    public var valueFont: Font = Font(size: 56)
    /// The colour of the readout and other text.
    public var valueColor: Color = .black { didSet { chosen.insert("valueColor") } }

    /// The colours that were set. A dark theme, or one for print, has its own for the others.
    private var chosen: Set<String> = []

    /// Creates the style with its original look.
    public init() {}

    /// The same as ``rotation``, except that setting it leaves the end where it is.
    public var startAngle: Angle {
        get { rotation }
        set {
            totalAngle = endAngle - newValue
            rotation = newValue
        }
    }

    /// ``rotation`` plus ``totalAngle``.
    public var endAngle: Angle {
        get { rotation + totalAngle }
        set { totalAngle = newValue - rotation }
    }

    /// 256 × 256.
    public var size: CGSize { CGSize(width: 256, height: 256) }

    /// Past this many degrees, the gap at the foot of the dial is too narrow to keep text clear of the needle.
    private static let widestSweep: Double = 290

    private var center: CGPoint { CGPoint(x: 128, y: 128) }
    private var edge: CGFloat { max(128 - outerBezelWidth - innerBezelWidth, 0) }
    private var tips: Track { arc(center: center, radius: 256 / 3) }
    private var segmentTrack: Track { arc(center: center, radius: edge - min(segmentWidth, edge) / 2) }

    /// Draws the bezels, segments, ticks and hub.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        suited(to: face.theme).paintFace(face, on: canvas)
    }

    /// Draws the needle and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        suited(to: canvas.theme).paint(gauge, on: canvas)
    }

    private static func segments(ends: Color, middle: Color) -> [Color] { [ends, middle, middle, middle, ends] }

    private func suited(to theme: Theme) -> ClassicStyle {
        guard theme.hatching || theme.isDark else { return self }
        var style = self
        func offer<Value>(_ name: String, _ path: WritableKeyPath<Self, Value>, dark: Value, print: Value) {
            if !chosen.contains(name) { style[keyPath: path] = theme.hatching ? print : dark }
        }
        offer("outerBezelColor", \.outerBezelColor, dark: outerBezelColor, print: .muted)
        offer("innerBezelColor", \.innerBezelColor, dark: .card, print: .card)
        offer(
            "segmentColors", \.segmentColors,
            dark: Self.segments(ends: Color(hex: 0xc9302c), middle: Color(hex: 0x1f8f45)),
            print: Self.segments(ends: Color(white: 0.45), middle: Color(white: 0.85)))
        // What stands on a face of the caller's colour keeps the colours that were made for it.
        guard !chosen.contains("insideColor") else { return style }
        style.insideColor = .card
        offer("majorTickColor", \.majorTickColor, dark: .ink, print: .ink)
        offer("minorTickColor", \.minorTickColor, dark: Color(white: 1, alpha: 0.5), print: minorTickColor)
        offer("outerCenterDiscColor", \.outerCenterDiscColor, dark: .track, print: .track)
        offer("innerCenterDiscColor", \.innerCenterDiscColor, dark: innerCenterDiscColor, print: .ink)
        offer("needleColor", \.needleColor, dark: needleColor, print: .ink)
        offer("valueColor", \.valueColor, dark: .ink, print: .ink)
        return style
    }

    private func paintFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        for (radius, color) in [(128, outerBezelColor), (128 - outerBezelWidth, innerBezelColor), (edge, insideColor)] {
            canvas.fill(Path(circleAt: center, radius: radius), with: color)
        }
        let width = min(segmentWidth, edge)
        let count = Double(segmentColors.count)
        if face.bands.isEmpty {
            let segments = segmentColors.enumerated().map { (Double($0) / count, Double($0 + 1) / count, $1) }
            canvas.fillSegments(segments, on: segmentTrack, width: width)
            canvas.keepClear(segmentTrack, width: width)
        }
        canvas.drawBands(on: segmentTrack, width: width)
        drawTicks(face, on: canvas)
        canvas.keepClear(.arc(center: center, radius: edge + 1, from: .zero, to: .degrees(360)), width: 1)
        for (diameter, color) in [
            (outerCenterDiscWidth, outerCenterDiscColor), (innerCenterDiscWidth, innerCenterDiscColor),
        ] {
            canvas.fill(Path(circleAt: center, radius: diameter / 2), with: color)
            canvas.obstacles.add(from: center, to: center, width: diameter)
        }
    }

    private func drawTicks(_ face: GaugeFace, on canvas: GaugeCanvas) {
        var look = ScaleAppearance()
        look.majorLength = majorTickLength
        look.majorWidth = majorTickWidth
        look.majorColor = majorTickColor
        look.minorLength = minorTickLength
        look.minorWidth = minorTickWidth
        look.minorColor = minorTickColor
        look.numberColor = valueColor
        let track = arc(center: center, radius: edge)
        let minorCount = face.ticks.minor ?? minorTickCount
        guard face.ticks.isAutomatic, face.bands.isEmpty, !segmentColors.isEmpty else {
            if face.ticks.values?.contains(where: { $0.label != nil }) == true {
                return canvas.drawScale(on: track, look)
            }
            var ticks = face.ticks
            if face.scale.mapping != .logarithmic, ticks.count(on: face.scale) * Double(minorCount + 1) <= 10_000 {
                ticks.minor = minorCount
            }
            let chooser = TickChooser(scale: face.scale, ticks: ticks, numbers: face.numbers)
            return canvas.drawTicks(
                chooser.candidates(intervals: 8).first { _ in true } ?? face.tickMarks(), on: track, look)
        }
        let parts = minorCount + 1
        let total = segmentColors.count * parts
        guard total <= 10_000 else { return canvas.context.fail(.tooMany(total, "ticks", key: "style.minorTickCount")) }
        let major = stride(from: 0, through: total, by: parts).map {
            TickMarks.Major(value: 0, fraction: Double($0) / Double(total), label: "")
        }
        let minor = (0..<total).filter { $0 % parts != 0 }.map { Double($0) / Double(total) }
        canvas.drawTicks(TickMarks(major: major, minor: minor), on: track, look)
    }

    private func paint(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        canvas.drawRange(
            of: gauge, on: arc(center: center, radius: edge - min(segmentWidth, edge) - 9), width: 5,
            color: quiet(in: canvas.theme))
        canvas.drawPointer(
            at: gauge.target, on: arc(center: center, radius: edge - min(segmentWidth, edge) - 1), size: -10,
            color: gauge.missesTarget ? gauge.targetColor : valueColor)
        canvas.drawStates(of: gauge, on: segmentTrack, width: 18)
        let needles = (gauge.needles.map { ($0, $0.color) } + [(gauge.reading, needleColor)]).compactMap {
            reading, color in
            reading.fraction.map { (line: Track.line(from: center, to: tips.point(at: $0)), color: color) }
        }
        drawText(of: gauge, beside: needles.map(\.line), on: canvas)
        for needle in needles { canvas.stroke(needle.line.path, with: needle.color, width: needleWidth) }
    }

    private func quiet(in theme: Theme) -> Color {
        valueColor.withAlphaComponent(theme.resolve(valueColor).alpha * 0.7)
    }

    private func drawText(of gauge: GaugeConfiguration, beside needles: [Track], on canvas: GaugeCanvas) {
        let quiet = quiet(in: canvas.theme)
        // The unit stands apart from the number, so a prefix goes with the number: 1.5k W, never a bare 1.5.
        let prefix = gauge.showsReadout && gauge.unit != nil ? gauge.reading.quantity.prefix : ""
        var below = [
            GaugeText(gauge.unit.map { String($0.dropFirst(prefix.count)) }, size: 14, color: quiet).standing(
                for: .unit)
        ]
        var bottom = drawReadout(gauge, prefix: prefix, on: canvas)
        if bottom == nil, gauge.readout != nil {
            let readout = gauge.readoutText(size: min(valueFont.size, 34), weight: valueFont.weight, color: valueColor)
            below = [readout.alarmed(as: gauge)]
            bottom = 218
        } else {
            for end in [0.0, 1] where sweep <= Self.widestSweep {
                canvas.keepClear(.line(from: center, to: tips.point(at: end)), width: needleWidth)
            }
        }
        let gap = CGRect(x: 40, y: 147, width: 176, height: (bottom ?? 200) - 150)
        var above = gauge.noteTexts(size: 12, color: quiet) + gauge.legendTexts(size: 12, color: quiet)
        // The label stands in the gap, where no needle goes, if it has room there whole.
        var label = gauge.labelText(size: 15, color: valueColor)
        label.maximumLines = 1
        guard !(below + above + [label]).allSatisfy(\.spans.isEmpty) else { return }
        let trial = TextStack(canvas: canvas, room: Bounds(gap), anchor: 1).place(below + [label])
        let isWhole = trial.rows.last.map { $0.row.item == .label && $0.row.text == label.spans[0].text } ?? false
        if isWhole, below.first?.spans.first?.item != .readout,
            trial.count == (below + [label]).count(where: { !$0.spans.isEmpty })
        {
            canvas.draw(trial.rows)
        } else if !above.isEmpty, below.first?.spans.first?.item != .readout {
            // Beside the needle there is room for the label or for the small print, but not for both.
            canvas.drawTexts(below + [gauge.labelText(size: 13, color: valueColor)], in: gap, anchor: 1)
        } else {
            canvas.drawTexts(below, in: gap)
            above.insert(gauge.labelText(size: 17, color: valueColor), at: 0)
        }
        canvas.drawTexts(
            above, in: CGRect(x: 36, y: 52, width: 184, height: 56), anchor: 0.85, beside: needles, width: needleWidth)
    }

    /// Sets the readout with its line box 20 above the bottom, and returns its top; nil if it has no room there.
    private func drawReadout(_ gauge: GaugeConfiguration, prefix: String, on canvas: GaugeCanvas) -> CGFloat? {
        guard let text = gauge.readout ?? (gauge.reading.state == .noData ? "–" : nil) else { return nil }
        var font = valueFont
        font.family = font.family ?? canvas.theme.font
        font.language = canvas.theme.fontLanguage
        font.hasTabularDigits = font.hasTabularDigits || gauge.hasSteadyDigits
        let line = TextLine(text + prefix, font: font)
        var widest = line.width
        var deepest = max(line.ink.maxY, font.size * 0.02)
        for sample in gauge.readoutSamples {
            let other = TextLine(sample.number + sample.prefix, font: font)
            widest = max(widest, other.width)
            deepest = max(deepest, other.ink.maxY)
        }
        // It shrinks in steps of 5%, to about half. In a narrow gap it would shrink to a speck, and does better
        // under the hub, so it gives up sooner.
        for step in 0..<(abs(totalAngle.degrees) > Self.widestSweep ? 12 : 16) {
            let shrink = pow(0.95, CGFloat(step))
            let sized = line.withSize(font.size * shrink)
            guard sized.font.size >= canvas.smallestText else { break }
            let origin = CGPoint(x: 128 - sized.width / 2, y: 236 - sized.descent)
            let ink = line.shaped.ink.placed(at: origin, scale: sized.font.size)
            let half = widest * shrink / 2
            let top = origin.y - sized.font.size * 0.75
            // The digits' own box, not their ink, so that the size is the same for every number of a length.
            let box = Bounds(minX: 128 - half, minY: top, maxX: 128 + half, maxY: origin.y + deepest * shrink)
            guard canvas.isFree(box), ink.isEmpty || box.contains(ink) || canvas.isFree(ink) else { continue }
            var color = canvas.theme.resolve(gauge.labels.current.color ?? valueColor)
            if gauge.alarm == .critical, !ink.isEmpty {
                let plate = ink.grown(by: sized.font.size * (canvas.theme.hatching ? 0.1 : 0.07)).rect
                let outline = Path(roundedRect: plate, cornerRadius: sized.font.size * 0.12)
                if canvas.theme.hatching {
                    canvas.stroke(outline, with: color, width: GaugeText.Plate.frameWidth(size: sized.font.size) * 0.7)
                } else {
                    canvas.fill(outline, with: .critical)
                    color = canvas.theme.resolve(.critical).contrastingInk
                }
            }
            canvas.context.draw(sized, baselineAt: origin, color: color)
            canvas.obstacles.add(text: ink)
            return min(top, ink.minY) - (gauge.alarm == .critical ? sized.font.size * 0.1 : 0)
        }
        canvas.ledger.noteLoss()
        return nil
    }
}

extension GaugeStyle where Self == ClassicStyle {
    /// A bezelled gauge with coloured segments.
    public static var classic: ClassicStyle { ClassicStyle() }
}
