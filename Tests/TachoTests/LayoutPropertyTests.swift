import TestSupport
import Testing

private let marker = Color(hex: 0xff00ff)
private let trackMarker = Color(hex: 0x00ffff)
private let labels = [
    nil, "Boiler", "Finished goods shipped from the north depots", "טמפרטורת הדוד", "锅炉出口温度", "ضغط المرجل", "ẤỆgjpq",
    String(repeating: "W", count: 90),
]

/// A random gauge, and where its value belongs, worked out apart from the library.
private struct Mix {
    var gauge: Gauge
    let name: String
    let fraction: Double
    var sweep: (start: Double, turn: Double) = (0, 0)

    init(_ fuzz: inout Fuzz) {
        let builtIn = fuzz.pick(StyleCatalog.gauges + StyleCatalog.knobs)
        name = builtIn.name
        var (low, high) = fuzz.pick([
            (0.0, 1.0), (0, 100), (1, 230), (-11, 11), (0, 1e6), (0.001, 0.0047), (-15, -40), (0, 6e9), (998.5, 1003),
            (20, 20_000),
        ])
        if fuzz.chance(0.3) { high = low + fuzz.number(0.1...5000) }
        let share = fuzz.number(0.02...0.98)
        let value = low + share * (high - low)
        gauge = Gauge(
            value: value, min: low, max: high, label: fuzz.pick(labels),
            unit: fuzz.pick([nil, "%", "kWh", "$", "requests per second"]))
        switch fuzz.pick([0, 0, 1, 2, 3, 4]) {
        case 1 where low > 0: (gauge.scale, fraction) = (.logarithmic, log(value / low) / log(high / low))
        case 2: (gauge.scale, fraction) = (.power(0.5), share.squareRoot())
        case 3:
            (gauge.scale, fraction) = (
                .points([(low, 0), (low + (high - low) / 10, 0.5), (high, 1)]),
                share < 0.1 ? share * 5 : 0.5 + (share - 0.1) / 1.8
            )
        case 4: (gauge.scale, gauge.value, fraction) = (.cyclic, value + high - low, share)
        default: fraction = share
        }
        if fuzz.chance(0.25) { gauge.ticks.step = abs(high - low) / fuzz.pick([2, 7, 10, 40]) }
        if fuzz.chance(0.3) { gauge.bands = [Band(from: low + 0.6 * (high - low), color: marker, name: "too high")] }
        if fuzz.chance(0.2) { (gauge.previous, gauge.caption) = (low, fuzz.pick(labels)) }
        if fuzz.chance(0.15) { gauge.needles = [Needle(value: low + 0.2 * (high - low), label: "return")] }
        gauge.theme = fuzz.pick([.light, .dark])
        (gauge.theme.ink, gauge.theme.accent, gauge.theme.track, gauge.origin, gauge.showReadout) = (
            marker, marker, trackMarker, low, true
        )
        gauge.style = Self.marked(builtIn, standing: fuzz.chance(0.5))
        guard var round = gauge.style as? any RoundStyle else { return }
        if fuzz.chance(0.6) {
            round.startAngle = .degrees(fuzz.number(-180...180))
            round.endAngle = round.startAngle + .degrees(fuzz.pick([360, 180, -270, fuzz.number(30...360)]))
        } else if gauge.scale == .cyclic, round is DialStyle || round is ArcStyle {
            sweep = (0, 360)
            return
        }
        sweep = (round.startAngle.degrees, (round.endAngle - round.startAngle).degrees)
        gauge.style = round
    }

    private static func marked(_ style: any GaugeStyle, standing: Bool) -> any GaugeStyle {
        var ring = RingStyle()
        var bar = LinearStyle()
        (ring.roundEnds, bar.orientation) = (false, standing ? .vertical : .horizontal)
        return style is RingStyle ? ring : style is LinearStyle ? bar : style
    }

    /// How far the needle or the end of the fill is from its place, as a share of the sweep.
    func error(in drawn: Recording) -> Double? {
        let fills = drawn.fills.filter { $0.color == marker }.map(\.path)
        var pointing: (from: CGPoint, to: CGPoint)?
        switch name {
        case "linear", "bullet", "thermometer":
            guard let fill = fills.last?.bounds,
                let track = drawn.fills.first(where: { $0.color == trackMarker })?.path.bounds
            else { return nil }
            // A thermometer's glass is longer than its scale, which runs from 142 up to 18.
            let share =
                name == "thermometer"
                ? fill.height / 124 : track.width > track.height ? fill.width / track.width : fill.height / track.height
            return abs(share - fraction)
        case "dial", "meter", "face":
            pointing = fills.map(\.points).last { $0.count == 4 }.map {
                ($0[0].toward($0[3], 0.5), $0[1].toward($0[2], 0.5))
            }
        case "arc", "ring":
            // The fill's one straight side before it closes is its end.
            for path in fills.reversed() where pointing == nil {
                let index = path.elements.firstIndex { if case .line = $0 { true } else { false } }
                if let index, index > 1, path.elements.count > 4,
                    case (let outer, let inner) = (path.points[index - 1], path.points[index]),
                    outer.distance(to: inner) > 7.5
                {
                    pointing = (inner, outer)
                }
            }
        default:
            pointing = drawn.strokes.last {
                $0.path.separateLines.count == 1 && $0.color.alpha > 0.2
                    && (name != "studio" || $0.color == .white && $0.path.bounds.width + $0.path.bounds.height < 14)
            }.map { ($0.path.points[0], $0.path.points[1]) }
            if name == "studio",
                let center = drawn.fills.last(where: { $0.color == Color(hex: 0x14181f) })?.path.bounds.rect
            {
                pointing = (CGPoint(x: 80, y: 80), CGPoint(x: center.midX, y: center.midY))
            }
        }
        return pointing.map {
            abs(
                ($0.from.bearing(to: $0.to) - sweep.start - sweep.turn * fraction).remainder(dividingBy: 360)
                    / sweep.turn)
        }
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

@Test func fuzzedLayoutsNeverCollideAndAlwaysPointTrue() throws {
    for (seed, var fuzz) in Fuzz.inputs(2000) {
        var mix = Mix(&fuzz)
        let width: CGFloat = fuzz.pick([16, 48, 100, 200, 256, 300, 1024])
        let drawn = try Recording(mix.gauge, width: width)
        let found = try faults(in: drawn, width: width)
        #expect(found == [], "seed \(seed), \(mix.name) at \(width)")
        #expect(mix.error(in: drawn) ?? 1 <= 0.002, "seed \(seed), \(mix.name) at \(width)")
        guard fuzz.chance(0.3) else { continue }
        (mix.gauge.value, mix.gauge.target) = (fuzz.pick([nil, 1e12, -1e12]), mix.gauge.value)
        if fuzz.chance(0.3) { mix.gauge.theme = .print }
        #expect(
            try faults(in: Recording(mix.gauge, width: width), width: width) == [],
            "seed \(seed), \(mix.name) at \(width), off the scale")
    }
}

/// At this size a meter's numbers are enlarged, and once reached the line above its strip.
@Test(arguments: [(-100.0, 100.0), (20, 160), (-170, -20), (90, 270), (-135, 135), (0, 360)])
func aSmallMetersNumbersStayOnItsFace(start: Double, end: Double) throws {
    var style = MeterStyle()
    style.startAngle = .degrees(start)
    style.endAngle = .degrees(end)
    let drawn = try Recording(Gauge(value: 1000, in: 998.5...1003, label: "Boiler").gaugeStyle(style), width: 100)
    let strip = drawn.picture.size.height - 44
    #expect(drawn.texts.count > 2 && drawn.texts.allSatisfy { $0.box.maxY < strip || $0.box.minY > strip })
}

@Test func elevenLongNumbersFitASmallDial() throws {
    let drawn = try Recording(gauge(5e5, 0, 1e6) { $0.ticks.step = 1e5 }, width: 200)
    #expect(try faults(in: drawn, width: 200) == [] && drawn.texts.count >= 6)
}
