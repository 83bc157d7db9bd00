/// What is worked out once about a list of parts, however many gauges it draws.
final class StyleStudy: Sendable {
    struct Findings: Sendable {
        let hash: Int
        let faults: [TachoError]
        let ground: StyleGround
        /// Each different `when`. Which of them hold decides which face is drawn.
        let gates: [Gate]
        /// The tracks that do not simply have the instrument's face.
        let ownScales: [NamedTrack]
    }

    struct Scales: Sendable {
        var faces: [NamedTrack: GaugeFace] = [:]
        var warnings: [TachoWarning] = []
    }

    let content: PartsStyle.Content
    private let found: Locked<Findings?> = Locked(nil)
    private let lastScales: Locked<(face: GaugeFace, scales: Scales)?> = Locked(nil)

    init(_ content: PartsStyle.Content) { self.content = content }

    var findings: Findings {
        found.withLock { found in
            let findings = found ?? Self.study(content)
            found = findings
            return findings
        }
    }

    /// The faces of the tracks that have their own, on an instrument with `face`.
    func scales(on face: GaugeFace) throws(TachoError) -> Scales {
        let tracks = findings.ownScales
        guard !tracks.isEmpty else { return Scales() }
        if let last = lastScales.withLock({ $0 }), last.face == face { return last.scales }
        var scales = Scales()
        for track in tracks {
            let key = track.key ?? "style.tracks.\(track.name)"
            do {
                let (own, warnings) = try track.face(on: face)
                scales.faces[track] = own
                scales.warnings += warnings.map { $0.under(key) }
            } catch {
                throw TachoError(error.kind, key: key + "." + (error.key ?? "scale"), error.message, hint: error.hint)
            }
        }
        lastScales.withLock { $0 = (face, scales) }
        return scales
    }

    private static func study(_ content: PartsStyle.Content) -> Findings {
        let faults = StyleChecker.faults(in: content)
        // What is too deep or too long to draw is not walked again.
        guard faults.isEmpty else { return Findings(hash: 0, faults: faults, ground: .own, gates: [], ownScales: []) }
        var gates: [Gate] = []
        var known: Set<Gate> = []
        var tracks = content.tracks
        func visit(_ parts: [Part]) {
            for part in parts {
                if let gate = Gate(part), known.insert(gate).inserted { gates.append(gate) }
                tracks += part.tracks ?? []
                visit(part.parts ?? [])
            }
        }
        visit(content.parts)
        return Findings(
            hash: content.hashValue, faults: [], ground: ground(of: content), gates: gates,
            ownScales: tracks.filter(\.hasOwnFace))
    }

    /// The topmost shape that covers most of the picture is the face.
    private static func ground(of content: PartsStyle.Content) -> StyleGround {
        let face = content.parts.last { part in
            guard part.kind == .shape, part.conditions == nil, part.paint != nil, part.paint != .glass,
                let box = part.shape?.outline().bounds
            else { return false }
            return box.width * box.height > content.size.width * content.size.height / 2
        }
        return face.map { $0.paint == .color(.card) ? .card : .own } ?? .background
    }
}

extension NamedTrack {
    var hasOwnFace: Bool { hasOwnScale || converts || ticks != nil || bands != nil }

    fileprivate func face(on shared: GaugeFace) throws(TachoError) -> (GaugeFace, [TachoWarning]) {
        let scale = shared.scale
        let mapping = self.scale ?? (hasOwnScale ? .linear : convertedMapping(of: scale))
        let hasOwnEnds = minimumValue != nil || maximumValue != nil || self.scale?.isCalibrated == true
        let own = try shared.derived(
            min: hasOwnEnds ? minimumValue : convert(scale.minimum),
            max: hasOwnEnds ? maximumValue : convert(scale.maximum), mapping: mapping,
            ticks: ticks ?? (hasOwnScale || converts ? Ticks() : shared.ticks), bands: bands ?? [])
        guard !hasOwnScale else { return own }
        // In another unit, every value has the place that it had, so the bands and the origin stay.
        let face = GaugeFace(
            scale: converts ? own.face.scale : scale, ticks: own.face.ticks,
            bands: bands == nil ? shared.bands : own.face.bands, theme: shared.theme, origin: shared.origin,
            readingCount: shared.readingCount, steps: nil, numbers: converts ? own.face.numbers : shared.numbers)
        return (face, own.warnings)
    }

    /// The mapping under which converted values keep their places.
    private func convertedMapping(of scale: Scale) -> ScaleMapping {
        guard converts else { return scale.mapping }
        switch scale.mapping.kind {
        case .points(let points):
            let isForward = points[0].value == scale.minimum
            return .points(points.map { (convert($0.value), isForward ? $0.fraction : 1 - $0.fraction) })
        case .logarithmic where plus ?? 0 != 0 || times ?? 1 < 0:
            return .points((0...200).map { (convert(scale.value(at: Double($0) / 200)), Double($0) / 200) })
        default: return scale.mapping
        }
    }
}
