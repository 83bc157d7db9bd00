import TestSupport
import Testing

@testable import TachoInstruments

private let marker = Color(hex: 0xff00ff)
private let labels = [
    nil, "Boiler", "Finished goods shipped from the north depots", "טמפרטורת הדוד", "锅炉出口温度", "ضغط المرجل", "ẤỆgjpq",
    String(repeating: "W", count: 90),
]

/// A random gauge, and where its value belongs, worked out apart from the library.
private struct Mix {
    var gauge: Gauge
    private(set) var fraction: Double

    init(_ fuzz: inout Fuzz) {
        let ranges: [(Double, Double)] = [
            (0, 1), (0, 100), (1, 230), (-11, 11), (0, 1e6), (0.001, 0.0047), (-15, -40), (0, 6e9), (998.5, 1003),
            (20, 20_000),
        ]
        let (low, listed) = fuzz.pick(ranges)
        let high = fuzz.chance(0.3) ? low + fuzz.number(0.1...5000) : listed
        let share = fuzz.number(0.02...0.98)
        let value = low + share * (high - low)
        gauge = Gauge(
            value: value, min: low, max: high, label: fuzz.pick(labels),
            unit: fuzz.pick([nil, "%", "kWh", "$", "requests per second"]))
        fraction = share
        switch fuzz.pick([0, 0, 1, 2, 3, 4]) {
        case 1 where low > 0:
            gauge.scale = .logarithmic
            fraction = log(value / low) / log(high / low)
        case 2:
            gauge.scale = .power(0.5)
            fraction = share.squareRoot()
        case 3:
            gauge.scale = .points([(low, 0), (low + (high - low) / 10, 0.5), (high, 1)])
            fraction = share < 0.1 ? share * 5 : 0.5 + (share - 0.1) / 1.8
        case 4:
            gauge.scale = .cyclic
            gauge.value = value + high - low
        default: break
        }
        if fuzz.chance(0.25) { gauge.ticks.step = abs(high - low) / fuzz.pick([2, 7, 10, 40]) }
        if fuzz.chance(0.3) {
            gauge.bands = [
                Band(from: low + 0.6 * (high - low), color: fuzz.pick([.good, .warning, .critical]), name: "too high")
            ]
        }
        if fuzz.chance(0.2) { gauge.previous = low }
        if fuzz.chance(0.2) { gauge.caption = fuzz.pick(labels) }
        if fuzz.chance(0.15) { gauge.needles = [Needle(value: low + 0.2 * (high - low), label: "return")] }
        if fuzz.chance(0.2) { gauge.history = History([0.1, 0.9, 0.4].map { low + $0 * (high - low) }) }
        if gauge.scale == .cyclic, fuzz.chance(0.5) {
            gauge.history = History((0..<4).map { _ in low + fuzz.number(-1.5...2.5) * (high - low) })
        }
        gauge.theme = fuzz.pick([.light, .dark])
        gauge.showReadout = true
    }

    /// Gives the gauge a built-in style, perhaps with other angles.
    mutating func chooseStyle(_ fuzz: inout Fuzz) {
        gauge.style = fuzz.pick(StyleCatalog.gauges + StyleCatalog.knobs)
        if var bar = gauge.style as? LinearStyle, fuzz.chance(0.5) {
            bar.orientation = .vertical
            gauge.style = bar
        }
        // The instruments of parts are drawn for their own sweep.
        guard var round = gauge.style as? any RoundStyle, !(round is PartsStyle), fuzz.chance(0.6) else { return }
        round.startAngle = .degrees(fuzz.number(-180...180))
        round.endAngle = round.startAngle + .degrees(fuzz.pick([360, 180, -270, fuzz.number(30...360)]))
        gauge.style = round
    }

    /// How far the needle or the end of the fill is from its place, as a share of the sweep. It is 1 if none is found.
    func error(width: CGFloat) throws -> Double {
        // A number alone points at nothing.
        guard gauge.style.styleName != "number" else { return 0 }
        let style = gauge.style.calibrated(for: gauge.scale)
        guard var parts = PartsStyle(extending: style) else {
            guard let round = style as? any RoundStyle else { return 1 }
            let lines = try Recording(gauge, width: width).strokes.flatMap {
                $0.path.separateLines.count == 1 ? $0.path.separateLines : []
            }
            // A further needle that crosses text is drawn again, after the main one.
            let needles = lines.suffix(gauge.needles.count + 1)
            return needles.map { miss(of: $0.start.bearing(to: $0.end), from: round.startAngle, to: round.endAngle) }
                .min() ?? 1
        }
        let pointers = ["needle", "pointer", "dot"].filter { id in parts.change(id) { $0.color(marker) } }
        let isFill = pointers.isEmpty || style.styleName == "stat"
        guard !isFill || parts.change("fill", { $0.changing(FillPart.self) { $0.caps = nil }.color(marker) }) else {
            return try errorOfSegments(in: parts, width: width)
        }
        var marked = gauge.gaugeStyle(parts)
        if style.styleName == "stat" { marked.history = nil }
        let origin = parts.origin ?? CGPoint(x: parts.size.width / 2, y: parts.size.height / 2)
        let fills = try Recording(marked, width: width).fills.filter { $0.color == marker }
        guard let points = fills.last?.path.applying(Transform(translationX: -origin.x, y: -origin.y)).points else {
            return 1
        }
        return error(of: points, on: try parts.tracks.first?.course ?? courseOfAuto(near: points[0]), isFill: isFill)
    }

    /// The arc of the instrument that `auto` chooses, which stands at the left or in the middle.
    private func courseOfAuto(near point: CGPoint) throws -> NamedTrack.Course {
        let subject = try gauge.configuration().summary?.subject
        let center = CGPoint(x: point.x < -55 ? -109 : 0, y: subject == .steady ? 49 : 12)
        let angles: [Double] = subject == .direction ? [0, 360] : subject == .steady ? [-45, 45] : [-120, 120]
        return .arc(center: center, radius: 50, start: .degrees(angles[0]), end: .degrees(angles[1]))
    }

    /// A segment is lit once the value passes its middle. This is how far the worst one is on the wrong side of it.
    private func errorOfSegments(in style: PartsStyle, width: CGFloat) throws -> Double {
        let off = Color(hex: 0x00ffff)
        var parts = style
        parts.change("segments") { $0.changing(SegmentsPart.self) { $0.offPaint = .color(off) }.color(marker) }
        let fills = try Recording(gauge.gaugeStyle(parts), width: width).fills
        let origin = parts.origin ?? CGPoint(x: parts.size.width / 2, y: parts.size.height / 2)
        func places(of color: Color) -> [Double] {
            fills.filter { $0.color == color }.flatMap { $0.path.elements.split(separator: .close) }.map { segment in
                let corners = segment.compactMap(\.end)
                let sum = corners.reduce(CGPoint.zero) { CGPoint(x: $0.x + $1.x - origin.x, y: $0.y + $1.y - origin.y) }
                let count = CGFloat(corners.count)
                return place(of: CGPoint(x: sum.x / count, y: sum.y / count), on: parts.tracks[0].course)
            }
        }
        let lit = places(of: marker)
        return places(of: off).map { place in
            lit.contains { abs($0 - place) < 1e-6 } ? place - fraction : fraction - place
        }.max() ?? 1
    }

    private func place(of point: CGPoint, on course: NamedTrack.Course) -> Double {
        switch course {
        case .line(let start, let end):
            let length = start.distance(to: end)
            return ((point.x - start.x) * (end.x - start.x) + (point.y - start.y) * (end.y - start.y)) / length / length
        case .arc(let center, _, let start, let end):
            let fromMiddle = (center.bearing(to: point) - (start + end).degrees / 2).remainder(dividingBy: 360)
            return 0.5 + fromMiddle / (end - start).degrees
        }
    }

    func error(of points: [CGPoint], on course: NamedTrack.Course, isFill: Bool) -> Double {
        switch course {
        case .line:
            let shares = points.map { place(of: $0, on: course) }
            let reached = isFill ? shares.max() ?? 0 : ((shares.min() ?? 0) + (shares.max() ?? 0)) / 2
            return abs(reached - fraction)
        case .arc(let center, _, let start, let end):
            guard !isFill else {
                // A fill's outer edge is drawn first, up to the value.
                let outer = points.prefix { abs($0.distance(to: center) - points[0].distance(to: center)) < 1e-6 }
                return miss(of: center.bearing(to: outer.last ?? center), from: start, to: end)
            }
            // A needle is its own mirror image, so it points midway between the corners that reach furthest.
            let reach = points.map(center.distance(to:)).max() ?? 0
            let tips = points.filter { center.distance(to: $0) > reach - 1e-6 }
            let tip = tips[0].toward(tips.max { tips[0].distance(to: $0) < tips[0].distance(to: $1) } ?? tips[0], 0.5)
            let isRound = points.count == 9
            return miss(of: center.bearing(to: isRound ? points[0].toward(points[4], 0.5) : tip), from: start, to: end)
        }
    }

    private func miss(of bearing: Double, from start: Angle, to end: Angle) -> Double {
        let sweep = (end - start).degrees
        return abs((bearing - start.degrees - sweep * fraction).remainder(dividingBy: 360) / sweep)
    }
}

/// What collides or leaves the picture.
private func faults(in drawn: Recording, width: CGFloat) throws -> [String] {
    var faults: [String] = []
    var ticks: [(start: CGPoint, end: CGPoint)] = []
    if case .picture(let face, _, _)? = drawn.picture.marks.first?.content {
        ticks = try Recording(face).strokes.filter { !$0.isClipped }.flatMap(\.path.separateLines)
    }
    for (index, text) in drawn.texts.enumerated() {
        let box = text.box.grown(by: -0.01)
        // The letters of a curved name are turned, and so are their boxes.
        if text.string.count == 1, text.string.first?.isLetter == true { continue }
        faults += drawn.texts[..<index].filter { $0.box.intersects(box) }.map { "\(text.string) overlaps \($0.string)" }
        let near = ticks.filter { Bounds(around: [$0.start, $0.end]).intersects(box) }
        if near.contains(where: { tick in
            (0...16).contains { box.contains(Bounds(around: [tick.start.toward(tick.end, CGFloat($0) / 16)])) }
        }) {
            faults.append("\(text.string) overlaps a tick")
        }
    }
    // The picture in a frame of 4 px, with the inside masked out. The founding knob's pointer has square corners on its edge.
    let size = drawn.picture.size
    let scale = min(width, 200) / size.width
    let inside = CGRect(x: 4, y: 4, width: size.width * scale, height: size.height * scale)
    let frame = try Picture.record(size: inside.insetBy(dx: -4, dy: -4).integral.size) {
        $0.addRects([inside.insetBy(dx: -0.1, dy: -0.1), inside.insetBy(dx: -9, dy: -9)])
        $0.clip(using: .evenOdd)
        $0.draw(drawn.picture, in: inside)
    }
    let pixels = try frame.pixels().data
    let isInked =
        pixels != Data(count: pixels.count) && stride(from: 3, to: pixels.count, by: 4).contains { pixels[$0] > 64 }
    return faults + (isInked ? ["ink outside the picture"] : [])
}

private func checkLayout(seed: Int) throws {
    var fuzz = Fuzz(seed: seed)
    var mix = Mix(&fuzz)
    mix.chooseStyle(&fuzz)
    let width: CGFloat = fuzz.pick([16, 48, 100, 200, 256, 300, 1024])
    let name: Comment = "seed \(seed), \(mix.gauge.style.styleName) at \(width)"
    let found = try faults(in: Recording(mix.gauge, width: width), width: width)
    #expect(found == [], name)
    #expect(try mix.error(width: width) <= 0.002, name)
    guard fuzz.chance(0.3) else { return }
    mix.gauge.target = mix.gauge.value
    mix.gauge.value = fuzz.pick([nil, 1e12, -1e12])
    if fuzz.chance(0.3) { mix.gauge.theme = .print }
    let foundOffScale = try faults(in: Recording(mix.gauge, width: width), width: width)
    #expect(foundOffScale == [], "\(name), off the scale")
}

@Test func fuzzedLayoutsNeverCollideAndAlwaysPointTrue() throws {
    for (seed, _) in Fuzz.inputs(2000) { try checkLayout(seed: seed) }
}

@Test func aTinyHistoryLeavesRoomToSayThatItsValueIsOffTheScale() throws {
    var gauge = Gauge(value: 1e12, in: 0...10, label: "Boiler", unit: "requests per second").gaugeStyle(.auto)
    (gauge.history, gauge.needles) = ([1, 9, 4], [Needle(value: 2, label: "return")])
    let drawn = try Recording(gauge, width: 100)
    #expect(try drawn.strings.contains("over range") && faults(in: drawn, width: 100) == [])
}

@Test(arguments: [7_002_773, 7_019_870, 7_061_317, 7_007_986, 7_032_439])
func rareLayoutsDoNotCollide(seed: Int) throws { try checkLayout(seed: seed) }

/// Any part with any measures, within what the checker allows.
private func randomPart(_ fuzz: inout Fuzz, depth: Int = 0) -> Part {
    func length(_ most: Double = 40) -> CGFloat? {
        fuzz.pick([nil, nil, 0, 1e-9, 1e5]) ?? (fuzz.chance(0.7) ? fuzz.number(0...most) : nil)
    }
    let stops: [Part.Paint.Stop] = [.init(.good), .init(.blue, at: fuzz.number(0...1))]
    let paints: [Part.Paint?] = [
        nil, nil, .zones, .band, .chrome, .glass, .lcd, .hatch, .brushed, .carbon, .linear(stops), .radial(stops),
        .along(stops), .along(),
    ]
    let kind = fuzz.pick(PartCatalog.all.filter { depth < 2 || $0.name != "group" })
    let side = length(100) ?? 20
    let words = TextPattern(fuzz.pick(["mph", "{label}", "{notes}", "{legend}", "{value} {unit}", "{range}"]))
    /// Settings go by their names and types, so that a new kind of part is fuzzed with no change here.
    func value(for setting: PartSetting<Part>) -> Any? {
        switch setting.name {
        case "outline":
            let shapes: [Part.Shape] = [
                .circle(side), .ring(side, width: 5), .rect(width: side, height: 9),
                .star(points: 5, radius: side, depth: 9),
            ]
            return fuzz.pick(shapes)
        case "icon": return Icon.bolt
        case "text", "label": return words
        case "parts": return (0..<3).map { _ in randomPart(&fuzz, depth: depth + 1) }
        case "turn", "along": return fuzz.pick([nil, nil, "main"] as [String?])
        case "slide": return fuzz.pick([nil, nil, "other"] as [String?])
        case "on": return fuzz.pick([nil, "other"] as [String?])
        case "repeat": return fuzz.pick([nil, 3] as [Part.Repetition?])
        case "scale": return fuzz.pick([nil, 0.4] as [Double?])
        case "clip": return fuzz.pick([nil, Part.Window(shape: .circle(side))])
        case "form": return fuzz.pick([nil] + setting.forms)
        case "paint", "off": return fuzz.pick(paints)
        case "of": return fuzz.pick([nil, nil, .target, .needles, .lowest, "missing"] as [Part.Source?])
        case "at": return fuzz.chance(0.3) ? CGPoint(x: fuzz.number(-130...130), y: fuzz.number(-130...130)) : nil
        case "offset": return length().map { fuzz.chance(0.5) ? -$0 : $0 }
        case "count": return fuzz.pick([nil, 1, 2, 30] as [Int?])
        case "step": return fuzz.pick([nil, nil, 1e-6, 7, 1e9] as [Double?])
        case "letterSpacing": return fuzz.pick([nil, nil, -100, 1.5, 1000] as [CGFloat?])
        case "caps": return fuzz.pick([nil, Part.Caps.round])
        case "laps", "names": return fuzz.chance(0.3)
        case "shadow": return fuzz.chance(0.2) ? Part.Shadow(outer: length(8), inset: length(8)) : nil
        case "glow", "halo": return fuzz.chance(0.1) ? length(8) : nil
        case "bevel": return fuzz.chance(0.2) ? length(4) : nil
        case "size" where setting.valueType == Part.ImageSize.self: return Part.ImageSize(side: length())
        default: return setting.valueType == CGFloat.self ? length() : nil
        }
    }
    var part = kind.blank
    for setting in kind.settings { if let value = value(for: setting) { setting.set(&part, value) } }
    return part
}

@Test func fuzzedListsOfPartsDrawAndTheirNeedlePointsTrue() throws {
    for (seed, var fuzz) in Fuzz.inputs(2000) {
        var mix = Mix(&fuzz)
        let start = Angle.degrees(fuzz.number(-180...180))
        let center = CGPoint(x: fuzz.number(-30...30), y: fuzz.number(-30...30))
        let arc = NamedTrack.arc(
            "main", at: center, radius: 80, from: start,
            to: start + .degrees(fuzz.pick([360, -200, fuzz.number(20...360)])))
        let line = NamedTrack.line("other", from: CGPoint(x: -90, y: fuzz.number(-90...90)), to: CGPoint(x: 70, y: 20))
        let others = (0..<fuzz.pick([1, 4, 10])).map { _ in randomPart(&fuzz) }
        let needle = Part.needle(
            form: fuzz.pick([.line, .taper, .lance, .arrow]), length: 70, tail: fuzz.number(-30...20), width: 4)
        let tracks = [
            arc, fuzz.pick([line, line.converted(times: -1.8, plus: 32), line.range(0, 10, scale: .cyclic)]),
        ]
        mix.gauge.style = PartsStyle(size: CGSize(width: 240, height: 240), tracks: tracks) {
            others
            needle.id("needle")
        }
        #expect(try mix.error(width: fuzz.pick([48, 240, 1024])) <= 0.002, "seed \(seed)")
        mix.gauge.value = fuzz.pick([nil, 1e12, -1e12])
        mix.gauge.theme = fuzz.pick([.light, .print])
        #expect(throws: Never.self, "seed \(seed)") { try mix.gauge.png(width: 48) }
    }
}

/// At this size a meter's numbers are enlarged, and once reached the line above its strip.
@Test(arguments: [(-100.0, 100.0), (20, 160), (-170, -20), (90, 270), (-135, 135), (0, 360)])
func aSmallMetersNumbersStayOnItsFace(start: Double, end: Double) throws {
    var style = MeterStyle()
    style.startAngle = .degrees(start)
    style.endAngle = .degrees(end)
    let drawn = try Recording(
        Gauge(value: 1000, in: 998.5...1003, label: "Boiler").gaugeStyle(style), width: style.size.width * 0.4)
    let strip = drawn.picture.size.height - 44
    #expect(drawn.texts.count > 2 && drawn.texts.allSatisfy { $0.box.maxY < strip || $0.box.minY > strip })
}

@Test func elevenLongNumbersFitASmallDial() throws {
    let drawn = try Recording(gauge(5e5, 0, 1e6) { $0.ticks.step = 1e5 }, width: 200)
    #expect(try faults(in: drawn, width: 200) == [] && drawn.texts.count >= 6)
}
