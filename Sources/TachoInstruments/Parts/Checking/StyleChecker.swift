/// Finds what is wrong with a list of parts, before any of it is laid out.
package enum StyleChecker {
    /// The most parts, counting each copy that `repeat` makes.
    package static let partLimit: Int = 2000
    package static let depthLimit: Int = 12
    package static let trackLimit: Int = 64
    /// The most ticks, segments, corners and path elements, over all parts and their copies.
    private static let detailLimit: Int = 200_000
    /// What a texture such as `brushed` counts toward that limit, since it is drawn as about so many lines.
    private static let textureDetail: Int = 1500
    /// What ticks, numbers or a sparkline count toward it, since only the gauge says how many pieces they have.
    static let automaticDetail: Int = 200
    /// A track must have a direction, so its radius, length and sweep are at least this.
    private static let leastExtent: Double = 1e-3
    /// Factors stay small enough that a converted value is still finite.
    private static let factors: ClosedRange<Double> = -1e100...1e100

    static func faults(in style: PartsStyle.Content) -> [TachoError] {
        var checker = PartChecker("style")
        checker.check("size", [style.size.width, style.size.height], in: PartChecker.sides)
        checker.check("origin", style.origin)
        checker.check("light", style.light)
        checker.check("labelHeight", [style.labelHeight], in: PartChecker.lengths)
        checker.check("unitLength", [style.unitLength.points], in: 1e-3...1e4)
        if let excess = excess(in: style.parts) {
            return checker.faults + [TachoError(.limitExceeded, key: "style.parts", excess)]
        }
        checker.add(faults(in: style.tracks))
        let tracks = style.tracks.map(\.name)
        for (index, part) in style.parts.enumerated() {
            checker.add(faults(in: part, tracks: tracks), under: "parts[\(index)]")
        }
        return checker.faults
    }

    /// What a stated count adds to the detail. It is not yet checked, so it is capped to keep the sum from overflowing.
    static func detail(ofCount count: Int?) -> Int { (count ?? 0).clamped(0, 10_000) }

    /// The limit that `parts` pass, if any. It counts without making the copies, so a huge style is refused at once.
    private static func excess(in parts: [Part]) -> String? {
        var count = 0.0
        var detail = 0.0
        var isTooDeep = false
        func visit(_ parts: [Part], copies: Double, depth: Int) {
            isTooDeep = isTooDeep || depth > depthLimit
            for part in parts where !isTooDeep && count <= Double(partLimit) {
                let isTextured = [part, part.kind.background(of: part)].contains {
                    $0?.common.paint?.isTextured == true
                }
                count += copies
                detail +=
                    copies
                    * Double(
                        part.kind.detail + (isTextured ? textureDetail : 0)
                            + (part.common.dash == nil ? 0 : Part.Dash.mostDashes))
                guard let group = part.kind as? GroupPart, let inner = group.parts else { continue }
                visit(inner, copies: copies * Double(max(group.repetition?.count ?? 1, 1)), depth: depth + 1)
            }
        }
        visit(parts, copies: 1, depth: 0)
        if isTooDeep { return "groups are nested deeper than the limit of \(depthLimit)" }
        if count > Double(partLimit) {
            return "there are more parts than the limit of \(partLimit.grouped), counting every copy"
        }
        guard detail > Double(detailLimit) else { return nil }
        return "the parts have more ticks, segments and corners than the limit of \(detailLimit.grouped)"
    }

    /// The keys begin with `tracks`.
    package static func faults(in tracks: [NamedTrack]) -> [TachoError] {
        guard tracks.count <= trackLimit else {
            return [.tooMany(tracks.count, "tracks", key: "tracks", limit: trackLimit)]
        }
        return tracks.enumerated().flatMap { index, track in
            var checker = PartChecker("tracks.\(track.name)")
            switch track.course {
            case .arc(let center, let radius, let start, let end):
                checker.check("arc.at", center)
                checker.check("arc.radius", [radius], in: leastExtent...PathData.reachLimit)
                checker.check("arc.from", start)
                if let fault = PartsStyle.sweepFault(from: start, to: end, key: "arc.to") {
                    checker.report(fault.key, fault.message)
                }
            case .line(let start, let end):
                checker.check("line", [start.x, start.y, end.x, end.y], in: PartChecker.coordinates)
                checker.require(start.distance(to: end) > leastExtent, "line") { "the ends of a line must differ" }
            }
            checker.require(track.times != 0, "times") { "times cannot be 0" }
            checker.check("times", [track.times ?? 1], in: factors)
            checker.check("plus", [track.plus ?? 0], in: factors)
            checker.check("decimals", track.decimals ?? 0, in: Gauge.decimalsRange)
            if let error = track.unit.flatMap({ TextLine.lengthError(for: $0) }) {
                checker.report("unit", error.message)
            }
            checker.require(!tracks[..<index].contains { $0.name == track.name }, "name") {
                "two tracks have this name"
            }
            return checker.faults
        }
    }

    /// The keys begin with the part's kind. `tracks` are the names that it may use.
    package static func faults(in part: Part, tracks: [String]) -> [TachoError] {
        var checker = PartChecker(part.kindName, tracks: tracks + part.ownTracks.map(\.name))
        let common = part.common
        for setting in Part.Common.settings + [Part.Common.dashSetting] { setting.check(common, &checker) }
        for setting in Lettering.settings { setting.check(common.lettering, &checker) }
        checker.require(!checker.tracks.isEmpty || !part.kind.needsTrack) {
            "\(part.kindName) needs a track, and the style has none"
        }
        part.kind.checkAll(with: &checker)
        return checker.faults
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
