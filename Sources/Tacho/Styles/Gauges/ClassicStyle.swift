/// A bezelled gauge with coloured segments, 256 × 256. Lengths are in points at that size.
public struct ClassicStyle: RoundStyle, Hashable {
    /// The colours of the two rings and of the face inside them.
    public var outerBezelColor: Color = Color(red: 0, green: 0.5, blue: 1), innerBezelColor: Color = .white,
        insideColor: Color = .white
    /// The widths of the rings.
    public var outerBezelWidth: CGFloat = 10, innerBezelWidth: CGFloat = 5
    /// The width of the segments, or of the gauge's bands.
    public var segmentWidth: CGFloat = 20
    /// Equal segments along the scale. A gauge's own bands take their place.
    public var segmentColors: [Color] = [0, 1, 1, 1, 0].map {
        $0 == 0 ? Color(red: 0.7, green: 0, blue: 0) : Color(red: 0, green: 0.5, blue: 0)
    }
    /// Where the scale starts, and how far it turns.
    public var rotation: Angle = .degrees(-135), totalAngle: Angle = .degrees(270)
    /// The colours of the ticks.
    public var majorTickColor: Color = .black, minorTickColor: Color = Color(white: 0, alpha: 0.5)
    /// The size of the ticks at the segments' ends.
    public var majorTickWidth: CGFloat = 2, majorTickLength: CGFloat = 25
    /// The size of the ticks between them.
    public var minorTickWidth: CGFloat = 1, minorTickLength: CGFloat = 20
    /// The number of minor ticks in each segment.
    public var minorTickCount: Int = 3
    /// The colours of the hub's discs.
    public var outerCenterDiscColor: Color = Color(white: 0.9), innerCenterDiscColor: Color = Color(white: 0.7)
    /// The diameters of the hub's discs.
    public var outerCenterDiscWidth: CGFloat = 35, innerCenterDiscWidth: CGFloat = 25
    /// The needle's colour.
    public var needleColor: Color = Color(white: 0.7)
    /// The needle's width.
    public var needleWidth: CGFloat = 4
    /// The readout's font. It shrinks to stay clear of the segments.
    public var valueFont: Font = Font(size: 56)
    /// The colour of the readout and other text.
    public var valueColor: Color = .black

    /// Creates the style with its original look.
    public init() {}

    /// The same as ``rotation``, except that setting it leaves the end where it is.
    public var startAngle: Angle {
        get { rotation }
        set { (rotation, totalAngle) = (newValue, endAngle - newValue) }
    }

    /// ``rotation`` plus ``totalAngle``.
    public var endAngle: Angle {
        get { rotation + totalAngle }
        set { totalAngle = newValue - rotation }
    }

    /// 256 × 256.
    public var size: CGSize { CGSize(width: 256, height: 256) }

    private var center: CGPoint { CGPoint(x: 128, y: 128) }
    private var edge: CGFloat { max(128 - outerBezelWidth - innerBezelWidth, 0) }
    private var segmentTrack: Track { arc(center: center, radius: edge - min(segmentWidth, edge) / 2) }

    /// Draws the bezels, segments, ticks and hub.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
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
        (look.majorLength, look.majorWidth, look.majorColor) = (majorTickLength, majorTickWidth, majorTickColor)
        (look.minorLength, look.minorWidth, look.minorColor) = (minorTickLength, minorTickWidth, minorTickColor)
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

    /// Draws the needle and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        canvas.drawPointer(
            at: gauge.target, on: arc(center: center, radius: edge - min(segmentWidth, edge) - 1), size: -10,
            color: valueColor)
        let tips = arc(center: center, radius: 256 / 3)
        func drawNeedles() {
            for (reading, color) in gauge.needles.map({ ($0, $0.color) }) + [(gauge.reading, needleColor)] {
                if let fraction = reading.fraction {
                    canvas.stroke(
                        Track.line(from: center, to: tips.point(at: fraction)).path, with: color, width: needleWidth)
                }
            }
        }
        // Black text shows on the grey needle; a legend would not on the coloured ones.
        if gauge.needles.isEmpty { drawNeedles() }
        canvas.drawStates(of: gauge, on: segmentTrack, width: 18)
        let above = drawText(of: gauge, on: canvas)
        if !gauge.needles.isEmpty { canvas.fade(under: above, drawNeedles) }
    }

    /// Returns the box of the text above the hub.
    private func drawText(of gauge: GaugeConfiguration, on canvas: GaugeCanvas) -> CGRect? {
        let quiet = valueColor.withAlphaComponent(canvas.theme.resolve(valueColor).alpha * 0.7)
        var below = gauge.noteTexts(size: 13, color: quiet)
        // The unit stands apart from the number, so a prefix goes with the number: 1.5k W, never a bare 1.5.
        let prefix = gauge.showsReadout && gauge.unit != nil ? gauge.reading.quantity.prefix : ""
        let unit = GaugeText(gauge.unit.map { String($0.dropFirst(prefix.count)) }, size: 17, color: quiet)
        var bottom = drawReadout(gauge, prefix: prefix, on: canvas)
        if bottom == nil, gauge.labels.current.text != nil {
            below.insert(
                gauge.readoutText(size: min(valueFont.size, 34), weight: valueFont.weight, color: valueColor), at: 0)
            bottom = 218
        } else {
            below.insert(unit, at: min(below.count, 1))
        }
        let notes = below.count > 2 ? Array(below.suffix(from: 2)) : []
        canvas.drawTexts(Array(below.prefix(2)), in: CGRect(x: 40, y: 148, width: 176, height: (bottom ?? 200) - 151))
        let above = [gauge.labelText(size: 17, color: valueColor)] + notes + gauge.legendTexts(size: 12, color: quiet)
        return canvas.drawTexts(above, in: CGRect(x: 48, y: 58, width: 160, height: 48), anchor: 0.7)
    }

    /// Sets the readout with its line box 20 above the bottom, and returns its top; nil if it has no room there.
    private func drawReadout(_ gauge: GaugeConfiguration, prefix: String, on canvas: GaugeCanvas) -> CGFloat? {
        guard let text = gauge.labels.current.text ?? (gauge.reading.state == .noData ? "–" : nil) else { return nil }
        var font = valueFont
        (font.family, font.hasTabularDigits) = (font.family ?? canvas.theme.font, true)
        let line = TextLine(text + prefix, font: font)
        let lines = [line] + gauge.readoutSamples.map { TextLine($0.number + $0.prefix, font: font) }
        let widest = lines.map(\.width).max() ?? 0
        let deepest = lines.map(\.ink.maxY).reduce(font.size * 0.02, max)
        // In a narrow gap it would shrink to a speck, and does better under the hub.
        for step in 0..<(abs(totalAngle.degrees) > 290 ? 12 : 24) {
            let shrink = pow(0.95, CGFloat(step))
            let sized = line.withSize(font.size * shrink)
            guard sized.font.size >= canvas.smallestText else { break }
            let origin = CGPoint(x: 128 - sized.width / 2, y: 236 - sized.descent)
            let ink = sized.ink.applying(Transform(translationX: origin.x, y: origin.y))
            let half = widest * shrink / 2
            let top = origin.y - sized.font.size * 0.75
            // The digits' own box, not their ink, so that the size is the same for every number of a length.
            guard
                canvas.isFree(Bounds(minX: 128 - half, minY: top, maxX: 128 + half, maxY: origin.y + deepest * shrink)),
                ink.isEmpty || canvas.isFree(ink)
            else { continue }
            canvas.context.draw(
                sized, baselineAt: origin, color: canvas.theme.resolve(gauge.labels.current.color ?? valueColor))
            canvas.obstacles.add(ink)
            return min(top, ink.minY)
        }
        return nil
    }
}

extension GaugeStyle where Self == ClassicStyle {
    /// A bezelled gauge with coloured segments.
    public static var classic: ClassicStyle { ClassicStyle() }
}

extension ClassicStyle: BuiltInStyle {
    package var name: String { "classic" }
    package var ground: StyleGround { .own }
    package var summary: String { "A bezelled gauge with coloured segments" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] =
        [
            .init("outerBezelColor", \.outerBezelColor, "Colour of the outer ring"),
            .length("outerBezelWidth", \.outerBezelWidth, "Width of the outer ring"),
            .init("innerBezelColor", \.innerBezelColor, "Colour of the inner ring"),
            .length("innerBezelWidth", \.innerBezelWidth, "Width of the inner ring"),
            .init("insideColor", \.insideColor, "Colour of the face"),
            .length("segmentWidth", \.segmentWidth, "Width of the segments or bands"),
            .init("segmentColors", \.segmentColors, "Equal segments, drawn unless there are bands") {
                $0.count > 10_000 ? "has more than the limit of 10,000 colours" : nil
            },
            .angle("rotation", \.rotation, "Where the scale starts"),
            .angle("totalAngle", \.totalAngle, "How far the scale turns"),
            .init("majorTickColor", \.majorTickColor, "Colour of the major ticks"),
            .length("majorTickWidth", \.majorTickWidth, "Width of the major ticks"),
            .length("majorTickLength", \.majorTickLength, "Length of the major ticks"),
            .init("minorTickColor", \.minorTickColor, "Colour of the minor ticks"),
            .length("minorTickWidth", \.minorTickWidth, "Width of the minor ticks"),
            .length("minorTickLength", \.minorTickLength, "Length of the minor ticks"),
            .count("minorTickCount", \.minorTickCount, "Minor ticks in each segment", upTo: 10_000),
            .init("outerCenterDiscColor", \.outerCenterDiscColor, "Colour of the hub's outer disc"),
            .length("outerCenterDiscWidth", \.outerCenterDiscWidth, "Diameter of the hub's outer disc"),
            .init("innerCenterDiscColor", \.innerCenterDiscColor, "Colour of the hub's inner disc"),
            .length("innerCenterDiscWidth", \.innerCenterDiscWidth, "Diameter of the hub's inner disc"),
            .init("needleColor", \.needleColor, "Colour of the needle"),
            .length("needleWidth", \.needleWidth, "Width of the needle"),
            .init("valueFont", \.valueFont, "The readout's size, or {family, size, weight, italic}") {
                StyleProperty<Self>.outside(0...10_000, $0.size)
            },
            .init("valueColor", \.valueColor, "Colour of the text"),
        ] + StyleProperty.angles
}
