/// Gathers the faults of one part, track or style, each under the key of the setting that is wrong.
struct PartChecker {
    /// The most ticks, segments or corners that one setting may ask for.
    static let countLimit: Int = 2000
    static let lengths: ClosedRange<Double> = 0...PathData.reachLimit
    static let coordinates: ClosedRange<Double> = -PathData.reachLimit...PathData.reachLimit
    static let sides: ClosedRange<Double> = 1...PathData.reachLimit
    /// Ten turns either way, in degrees.
    static let angles: ClosedRange<Double> = -3600...3600
    /// Values on a scale stop short of the largest number, so that their differences are finite too.
    static let values: ClosedRange<Double> = -1e300...1e300
    static let steps: ClosedRange<Double> = 1e-300...1e300

    private static let stopLimit: Int = 256
    private static let paintLayerLimit: Int = 8
    private static let paintDepthLimit: Int = 4

    /// What each key begins with, such as `needle` or `tracks.main`.
    let owner: String
    /// The names of the tracks that the part may use.
    var tracks: [String] = []
    private(set) var faults: [TachoError] = []

    init(_ owner: String, tracks: [String] = []) {
        self.owner = owner
        self.tracks = tracks
    }

    /// Without a key, the fault is that of the owner as a whole.
    mutating func report(_ key: String? = nil, _ message: String, hint: String? = nil) {
        faults.append(TachoError(key: key.map { "\(owner).\($0)" } ?? owner, message, hint: hint))
    }

    mutating func require(_ condition: Bool, _ key: String? = nil, message: () -> String) {
        if !condition { report(key, message()) }
    }

    /// Adds the faults of something within the owner, which stands at `key`.
    mutating func add(_ inner: [TachoError], under key: String? = nil) {
        faults += inner.map { fault in
            let path = [owner, key, fault.key].compactMap { $0 }.joined(separator: ".")
            return TachoError(fault.kind, key: path, fault.message, hint: fault.hint)
        }
    }

    mutating func check(_ key: String, _ numbers: [Double], in range: ClosedRange<Double>, naming name: String? = nil) {
        guard let bad = numbers.first(where: { !range.contains($0) }) else { return }
        report(key, "\(name ?? key) must be \(Self.wording(of: range)), not \(bad.typed)")
    }

    /// Limits such as 1e-300 and −1e100 only keep arithmetic finite, and would puzzle a reader.
    private static func wording(of range: ClosedRange<Double>) -> String {
        if range.lowerBound > 0, range.lowerBound < 1e-9 { return "a number above 0" }
        if range.lowerBound < -1e9 { return "a finite number" }
        return "from \(range.lowerBound.typed) to \(range.upperBound.typed)"
    }

    mutating func check(_ key: String, _ count: Int, in range: ClosedRange<Int>) {
        check(key, [Double(count)], in: Double(range.lowerBound)...Double(range.upperBound))
    }

    mutating func check(_ key: String, _ point: CGPoint?, naming name: String? = nil) {
        if let point { check(key, [point.x, point.y], in: Self.coordinates, naming: name) }
    }

    mutating func check(_ key: String, _ angle: Angle?, naming name: String? = nil) {
        if let angle { check(key, [angle.degrees], in: Self.angles, naming: name) }
    }

    mutating func check(_ key: String, _ rect: CGRect) {
        check(key, rect.origin)
        check(key, [rect.size.width, rect.size.height], in: Self.lengths, naming: "a side of \(key)")
    }

    mutating func check(_ key: String, track name: String) {
        guard !tracks.contains(name) else { return }
        let choices = tracks.isEmpty ? "" : "; the tracks are \(tracks.joined(separator: ", "))"
        report(key, "there is no track \(name.quoted)\(choices)")
    }

    mutating func check(_ key: String, _ pattern: TextPattern) {
        if let error = TextLine.lengthError(for: pattern.text) { report(key, error.message) }
    }

    mutating func check(count: Int?, of values: Part.Values?) {
        require(values != .compass || [4, 8, 16].contains(count ?? 8), "count") { "a compass has 4, 8 or 16 points" }
    }

    mutating func check(_ shape: Part.Shape) {
        switch shape.kind {
        case .circle(let radius): check("circle", [radius], in: Self.lengths)
        case .ring(let radius, let width): check("ring", [radius, width], in: Self.lengths)
        case .rect(let rect): check("rect", rect)
        case .polygon(let corners):
            check("polygon", corners.flatMap { [Double($0.x), Double($0.y)] }, in: Self.coordinates)
            require(corners.count >= 3, "polygon") { "a polygon needs at least 3 corners" }
        case .regular(let sides, let radius):
            check("polygon.sides", sides, in: 3...Self.countLimit)
            check("polygon.radius", [radius], in: Self.lengths)
        case .star(let points, let radius, let depth):
            check("star.points", points, in: 2...Self.countLimit)
            check("star", [radius, depth], in: Self.lengths)
        case .path(let data): if let fault = data.fault { report("path", fault) }
        }
    }

    mutating func check(_ paint: Part.Paint, depth: Int = 0) {
        guard depth <= Self.paintDepthLimit else {
            return report("paint", "paints are nested deeper than the limit of \(Self.paintDepthLimit)")
        }
        switch paint.kind {
        case .mix(_, _, let share): check("paint", [share], in: 0...1, naming: "the share")
        case .linear(let stops, let angle), .conic(let stops, let angle):
            check(stops, in: 0...1)
            check("paint", angle, naming: "the angle")
        case .radial(let stops, let center):
            check(stops, in: 0...1)
            check("paint", center, naming: "the centre")
        case .along(let stops): if !stops.isEmpty { check(stops, in: Self.values) }
        case .layers(let paints):
            require(paints.count <= Self.paintLayerLimit, "paint") {
                "there are more paints than the limit of \(Self.paintLayerLimit)"
            }
            for layer in paints.prefix(Self.paintLayerLimit) { check(layer, depth: depth + 1) }
        case .themed(let light, let dark, let print):
            check(light, depth: depth + 1)
            if dark != light { check(dark, depth: depth + 1) }
            if print != light, print != dark { check(print, depth: depth + 1) }
        case .color, .zones, .band, .pattern, .material: break
        }
    }

    private mutating func check(_ stops: [Part.Paint.Stop], in range: ClosedRange<Double>) {
        require((1...Self.stopLimit).contains(stops.count), "paint") {
            "a gradient needs from 1 to \(Self.stopLimit) colours"
        }
        check("paint", stops.compactMap(\.place), in: range, naming: "a stop's place")
    }
}
