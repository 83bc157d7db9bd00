/// Finds what is wrong with a list of parts, before any of it is laid out.
package enum StyleChecker {
    /// The most parts, counting each copy that `repeat` makes.
    package static let partLimit: Int = 2000
    package static let depthLimit: Int = 12
    package static let trackLimit: Int = 64
    /// The most ticks, segments, corners and path elements, over all parts and their copies.
    private static let detailLimit: Int = 200_000
    private static let countLimit: Int = 2000
    private static let reach: Double = PathData.reachLimit

    static func faults(in style: PartsStyle.Content) -> [TachoError] {
        var found = Findings(prefix: "style.")
        found.check("size", [style.size.width, style.size.height], in: 1...reach)
        found.check("origin", style.origin?.coordinates, in: -reach...reach)
        found.check("light", [style.light.degrees], in: -3600...3600)
        found.check("labelHeight", [style.labelHeight], in: 0...reach)
        found.check("unitLength", [style.unitLength.points], in: 1e-3...1e4)
        if let fault = limitFault(in: style.parts) { return found.errors + [fault] }
        found.errors += faults(in: style.tracks).map { $0.under("style") }
        for (index, part) in style.parts.enumerated() {
            found.errors += faults(in: part, tracks: style.tracks.map(\.name)).map { $0.under("style.parts[\(index)]") }
        }
        return found.errors
    }

    /// Counts without making the copies, so that a style far past a limit is refused at once.
    private static func limitFault(in parts: [Part]) -> TachoError? {
        var count = 0.0
        var detail = 0.0
        var isTooDeep = false
        func visit(_ parts: [Part], copies: Double, depth: Int) {
            isTooDeep = isTooDeep || depth > depthLimit
            for part in parts where !isTooDeep && count <= Double(partLimit) {
                count += copies
                detail += copies * Double(part.detail)
                guard let inner = part.parts else { continue }
                visit(inner, copies: copies * Double(max(part.repetition?.count ?? 1, 1)), depth: depth + 1)
            }
        }
        visit(parts, copies: 1, depth: 0)
        let message =
            isTooDeep
            ? "groups are nested deeper than the limit of \(depthLimit)"
            : count > Double(partLimit)
                ? "there are more parts than the limit of \(partLimit.grouped), counting every copy"
                : detail > Double(detailLimit)
                    ? "the parts have more ticks, segments and corners than the limit of \(detailLimit.grouped)" : nil
        return message.map { TachoError(.limitExceeded, key: "style.parts", $0) }
    }

    /// The keys begin with `tracks`.
    package static func faults(in tracks: [NamedTrack]) -> [TachoError] {
        guard tracks.count <= trackLimit else {
            return [.tooMany(tracks.count, "tracks", key: "tracks", limit: trackLimit)]
        }
        return tracks.enumerated().flatMap { index, track in
            var found = Findings(prefix: "tracks.\(track.name).")
            switch track.course {
            case .arc(let center, let radius, let start, let end):
                found.check("arc.at", center.coordinates, in: -reach...reach)
                found.check("arc.radius", [radius], in: 1e-3...reach)
                found.check("arc.from", [start.degrees], in: -3600...3600)
                found.require((1e-3...360 + 1e-9).contains(abs((end - start).degrees)), "arc.to") {
                    "the sweep from \(start.degrees.typed)° to \(end.degrees.typed)° must be more than 0° and at most 360°"
                }
            case .line(let start, let end):
                found.check("line", start.coordinates + end.coordinates, in: -reach...reach)
                found.require(start.distance(to: end) > 1e-3, "line") { "the ends of a line must differ" }
            }
            found.require(track.times != 0, "times") { "times cannot be 0" }
            found.check("times", track.times.map { [$0] }, in: -1e100...1e100)
            found.check("plus", track.plus.map { [$0] }, in: -1e100...1e100)
            found.require(!tracks[..<index].contains { $0.name == track.name }, "name") { "two tracks have this name" }
            return found.errors
        }
    }

    /// The keys begin with the part's kind. `tracks` are the names that it may use.
    package static func faults(in part: Part, tracks: [String], isStacked: Bool = false) -> [TachoError] {
        var found = Findings(prefix: part.kind.rawValue + ".")
        let known = tracks + (part.tracks ?? []).map(\.name)
        checkMeasures(of: part, into: &found)
        checkOutlines(of: part, into: &found)
        checkNeeds(of: part, tracks: known, into: &found)
        for paint in [part.paint, part.offPaint, part.stroke?.paint] { if let paint { check(paint, into: &found) } }
        found.require(!isStacked || part.isFittedText, "") { "a group with a box holds only texts and plain readouts" }
        found.errors += faults(in: part.tracks ?? []).map { $0.under("group") }
        for (index, inner) in (part.parts ?? []).enumerated() {
            found.errors += faults(in: inner, tracks: known, isStacked: part.box != nil).map {
                $0.under("group.parts[\(index)]")
            }
        }
        return found.errors
    }

    private static func checkMeasures(of part: Part, into found: inout Findings) {
        let unsigned: [(String, CGFloat?)] = [
            ("width", part.width), ("gap", part.gap), ("corner", part.corner), ("sector", part.sector),
            ("lanes", part.lanes), ("glow", part.glow), ("halo", part.halo), ("shadow", part.shadow?.outer),
            ("shadow", part.shadow?.inset), ("stroke", part.stroke?.width), ("minSize", part.minSize),
            ("maxSize", part.maxSize), ("size", part.kind == .marker ? nil : part.size),
        ]
        let signed: [(String, CGFloat?)] = [
            ("offset", part.offset), ("length", part.length), ("tail", part.tail), ("bevel", part.bevel),
            ("size", part.kind == .marker ? part.size : nil),
        ]
        for case (let key, let length?) in unsigned { found.check(key, [length], in: 0...reach) }
        for case (let key, let length?) in signed { found.check(key, [length], in: -reach...reach) }
        let shares = [("opacity", part.opacity), ("tint", part.tint), ("anchor", part.anchor), ("fade", part.fade)]
        for case (let key, let share?) in shares { found.check(key, [share], in: 0...1) }
        let counts: [(String, Int?, ClosedRange<Int>)] = [
            ("count", part.count, 1...countLimit), ("repeat", part.repetition?.count, 1...partLimit),
            ("lines", part.lines, 1...100), ("digits", part.digits, 1...20), ("decimals", part.decimals, 0...15),
        ]
        for case (let key, let count?, let range) in counts {
            found.check(key, [Double(count)], in: Double(range.lowerBound)...Double(range.upperBound))
        }
        found.check("at", part.position?.coordinates, in: -reach...reach)
        found.check("repeat", part.repetition?.shift?.coordinates, in: -reach...reach)
        found.check("repeat", part.repetition?.angle.map { [$0.degrees] }, in: -3600...3600)
        found.check("rotate", part.rotation.map { [$0.degrees] }, in: -3600...3600)
        found.check("scale", part.scale.map { [$0] }, in: 0.01...100)
        found.check("size", part.naturalSize?.coordinates, in: 1...reach)
        found.check("step", part.step.map { [$0] }, in: 1e-300...1e300)
        found.check("divide", part.divisor.map { [$0] }, in: 1e-100...1e100)
        found.check("value", part.value.map { [$0] }, in: -1e300...1e300)
        if case .value(let start)? = part.start?.kind { found.check("from", [start], in: -1e300...1e300) }
        if let box = part.box { found.check("box", box) }
    }

    private static func checkOutlines(of part: Part, into found: inout Findings) {
        if let form = part.form {
            let choices = Part.Form.choices(for: part.kind)
            let isOwn =
                (form.path != nil && part.kind == .marker)
                || (part.kind == .needle && (form.path != nil || form.image != nil))
            found.require(isOwn || choices.contains(form), "form") {
                "the form \(form.name.quoted) does not suit \(part.kind.rawValue): use \(choices.map(\.name).joined(separator: ", "))"
            }
            if let fault = form.path?.fault { found.require(false, "form") { fault } }
        }
        switch part.shape?.kind {
        case nil: break
        case .circle(let radius): found.check("circle", [radius], in: 0...reach)
        case .ring(let radius, let width): found.check("ring", [radius, width], in: 0...reach)
        case .rect(let rect): found.check("rect", rect)
        case .polygon(let corners):
            found.check("polygon", corners.flatMap(\.coordinates), in: -reach...reach)
            found.require(corners.count >= 3, "polygon") { "a polygon needs at least 3 corners" }
        case .regular(let sides, let radius):
            found.check("polygon.sides", [Double(sides)], in: 3...Double(countLimit))
            found.check("polygon.radius", [radius], in: 0...reach)
        case .star(let points, let radius, let depth):
            found.check("star.points", [Double(points)], in: 2...Double(countLimit))
            found.check("star", [radius, depth], in: 0...reach)
        case .path(let data): if let fault = data.fault { found.require(false, "path") { fault } }
        }
    }

    private static func checkNeeds(of part: Part, tracks: [String], into found: inout Findings) {
        for case (let key, let name?) in [
            ("on", part.track), ("along", part.along), ("turn", part.turn), ("slide", part.slide),
        ] {
            found.require(tracks.contains(name), key) {
                "there is no track \(name.quoted)"
                    + (tracks.isEmpty ? "" : "; the tracks are \(tracks.joined(separator: ", "))")
            }
        }
        found.require(!tracks.isEmpty || !part.needsTrack, "") {
            "\(part.kind.rawValue) needs a track, and the style has none"
        }
        found.require(part.kind != .shape || part.shape != nil, "") {
            "a shape needs one of circle, ring, rect, polygon, star and path"
        }
        found.require(part.kind != .image || (part.image == nil) != (part.icon == nil), "") {
            "an image needs either a file or an icon"
        }
        found.require(part.kind != .text || part.text != nil, "") { "the key \"text\" is missing" }
        let textKey = part.kind == .marker ? "label" : "text"
        if let error = TextLine.lengthError(for: part.text?.text ?? "") {
            found.require(false, textKey) { error.message }
        }
        if let name = part.text?.unknownName {
            let names = TextPattern.Field.allCases.map { "{\($0.rawValue)}" }.joined(separator: " ")
            found.errors.append(
                TachoError(
                    key: found.prefix + textKey, "a part's text knows no {\(name)}",
                    hint: "it knows \(names), and {{ for a brace; a table's columns go in label or caption"))
        }
        if case .list(let ticks)? = part.values?.kind {
            found.check("values", ticks.map(\.value), in: -1e300...1e300)
            found.require(ticks.count <= countLimit, "values") { "there are more than \(countLimit.grouped) values" }
        }
    }

    private static func check(_ paint: Part.Paint, depth: Int = 0, into found: inout Findings) {
        guard depth <= 4 else {
            return found.require(false, "paint") { "paints are nested deeper than the limit of 4" }
        }
        func checkStops(_ stops: [Part.Paint.Stop], in range: ClosedRange<Double> = 0...1, angle: Angle? = nil) {
            found.require((1...256).contains(stops.count), "paint") { "a gradient needs from 1 to 256 colours" }
            found.check("paint", stops.compactMap(\.place), in: range, naming: "a stop's place")
            found.check("paint", angle.map { [$0.degrees] }, in: -3600...3600, naming: "the angle")
        }
        switch paint.kind {
        case .mix(_, _, let share): found.check("paint", [share], in: 0...1, naming: "the share")
        case .linear(let stops, let angle), .conic(let stops, let angle): checkStops(stops, angle: angle)
        case .radial(let stops, let center):
            checkStops(stops)
            found.check("paint", center?.coordinates, in: -reach...reach, naming: "the centre")
        case .along(let stops): if !stops.isEmpty { checkStops(stops, in: -1e300...1e300) }
        case .layers(let paints):
            found.require(paints.count <= 8, "paint") { "there are more paints than the limit of 8" }
            for layer in paints.prefix(8) { check(layer, depth: depth + 1, into: &found) }
        case .themed(let light, let dark, let print):
            for each in Set([light, dark, print]) { check(each, depth: depth + 1, into: &found) }
        case .color, .zones, .band, .pattern, .material: break
        }
    }

    private struct Findings {
        let prefix: String
        var errors: [TachoError] = []

        mutating func require(_ condition: Bool, _ key: String, message: () -> String) {
            if !condition {
                errors.append(TachoError(key: key.isEmpty ? String(prefix.dropLast()) : prefix + key, message()))
            }
        }

        mutating func check(
            _ key: String, _ numbers: [Double]?, in range: ClosedRange<Double>, naming name: String? = nil
        ) {
            guard let bad = numbers?.first(where: { !range.contains($0) }) else { return }
            let lowest = range.lowerBound
            let wanted =
                lowest > 0 && lowest < 1e-9
                ? "a number above 0"
                : lowest < -1e9 ? "a finite number" : "from \(lowest.typed) to \(range.upperBound.typed)"
            require(false, key) { "\(name ?? key) must be \(wanted), not \(bad.typed)" }
        }

        mutating func check(_ key: String, _ rect: CGRect) {
            check(key, rect.origin.coordinates, in: -reach...reach)
            check(key, [rect.size.width, rect.size.height], in: 0...reach, naming: "a side of \(key)")
        }
    }
}

extension CGPoint {
    fileprivate var coordinates: [Double] { [x, y] }
}

extension TachoError {
    fileprivate func under(_ owner: String) -> TachoError {
        TachoError(kind, key: key.map { "\(owner).\($0)" } ?? owner, message, hint: hint)
    }
}

extension Part {
    var needsTrack: Bool {
        [.rail, .ticks, .numbers, .bands, .fill, .segments, .needle, .marker].contains(kind) || past != nil
    }

    /// Whether it is text that shrinks and wraps to its room.
    var isFittedText: Bool {
        kind == .readout ? form ?? .plain == .plain : kind == .text && along == nil && past == nil
    }

    /// Roughly how many pieces it is drawn with.
    fileprivate var detail: Int {
        let textured = [paint, offPaint].contains { $0?.isTextured == true } ? 1500 : 0
        let graduated = kind == .ticks || kind == .numbers || kind == .sparkline ? 200 : 0
        let own = min(count ?? 0, 10_000) + graduated + textured + (form?.path?.path.elements.count ?? 0)
        switch shape?.kind {
        case .polygon(let corners): return own + corners.count
        case .regular(let sides, _), .star(let sides, _, _): return own + sides.clamped(0, 10_000)
        case .path(let data): return own + data.path.elements.count
        default: return own + (text?.text.utf8.count ?? 0)
        }
    }
}

extension Part.Paint {
    fileprivate var isTextured: Bool {
        switch kind {
        case .pattern, .layers, .themed: true
        default: false
        }
    }
}
