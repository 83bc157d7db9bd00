/// A style, with everything that can be known of it before there is a scale or a size: its faults and its parts.
///
/// Equal built-in styles share one, as do the copies of a ``PartsStyle``, so the rows of a table work it out once.
package final class CheckedStyle: Sendable {
    /// The faces of the tracks that have a scale, ticks or bands of their own.
    struct TrackFaces: Sendable {
        var faces: [NamedTrack: GaugeFace] = [:]
        var warnings: [TachoWarning] = []
    }

    /// What a cache counts for a built-in style with its parts.
    private static let usualByteCount: Int = 16 << 10
    private static let builtIn: Cache<AnyHashable, CheckedStyle> = Cache(.small)
    /// The rows of a table mostly share a style, and comparing is far cheaper than hashing.
    private static let latest: Locked<(style: any BuiltInStyle, checked: CheckedStyle)?> = Locked(nil)

    package let name: String
    package let ground: StyleGround
    package let size: CGSize
    /// What is wrong with its settings, whatever it draws.
    package let faults: [TachoError]
    /// The style as it was given. A ``PartsStyle`` holds its checked style, which therefore cannot hold it in turn.
    let source: (any GaugeStyle)?
    /// Nil for a style that is drawn by its own code, or that has faults.
    let parts: PartsStyle.Content?
    /// What is wrong with the parts that a built-in style made from sound settings, such as a text that is too long.
    let faultInParts: TachoError?
    /// Each different `when` among the parts. Which of them hold decides which instrument is drawn.
    let conditions: [Conditions]
    /// The label and the unit, if no part would ever write them. A face that is drawn for one quantity often needs
    /// neither.
    let unwrittenTexts: Set<TextLedger.Item>
    /// Whether it writes its own title, so that a dashboard gives it none.
    package let hasHeadline: Bool
    /// Whether any part depends on what is measured, or on the figures of the period.
    let suitsSubject: Bool
    /// Whether it writes the names of bands along them, at some size or shape.
    let namesBands: Bool
    /// Nil for an app's style that is not `Hashable`, whose instruments cannot be kept.
    let settingsHash: Int?

    /// The names in braces that only a gauge's readings can explain, each with the key of its text.
    private let openNames: [(name: String, key: String)]
    private let warnings: [TachoWarning]
    private let ownFacedTracks: [NamedTrack]
    private let lastTrackFaces: Locked<(face: GaugeFace, tracks: TrackFaces)?> = Locked(nil)

    @inline(never) package static func of(_ style: any GaugeStyle) -> CheckedStyle {
        if let last = latest.withLock({ $0 }), last.style.equals(style) { return last.checked }
        if let parts = style as? PartsStyle { return parts.checked }
        guard let style = style as? any BuiltInStyle else { return CheckedStyle(style) }
        let key = AnyHashable(style)
        let checked = builtIn[key] ?? builtIn.insert(CheckedStyle(style), for: key, bytes: usualByteCount)
        latest.withLock { $0 = (style, checked) }
        return checked
    }

    @inline(never) private convenience init(_ style: any GaugeStyle) {
        var faults = style.faults
        var parts: PartsStyle.Content?
        var warnings: [TachoWarning] = []
        if faults.isEmpty, let style = style as? any StyleOfParts {
            let made = style.makeParts()
            do {
                warnings = try style.warnings(about: made)
                parts = made.content
            } catch {
                faults = [error]
            }
        }
        self.init(
            name: style.styleName, ground: (style as? any DescribedStyle)?.ground ?? .background, size: style.size,
            source: style, parts: parts, faults: faults,
            faultInParts: parts.flatMap { StyleChecker.faults(in: $0).first },
            warnings: warnings, hash: (style as? any Hashable)?.hashValue)
    }

    /// Parts with faults may be too deep or too many to walk, so they are not even hashed.
    convenience init(_ content: PartsStyle.Content, name: String, isKnownSound: Bool) {
        let faults = isKnownSound ? [] : StyleChecker.faults(in: content)
        let sound = faults.isEmpty ? content : nil
        self.init(
            name: name, ground: sound?.ground ?? .own, size: content.size, source: nil, parts: sound, faults: faults,
            faultInParts: nil, warnings: [], hash: sound.hashValue)
    }

    private init(
        name: String, ground: StyleGround, size: CGSize, source: (any GaugeStyle)?, parts: PartsStyle.Content?,
        faults: [TachoError], faultInParts: TachoError?, warnings: [TachoWarning], hash: Int?
    ) {
        self.name = name
        self.ground = ground
        self.size = size
        self.source = source
        self.parts = parts
        self.faults = faults
        self.faultInParts = faultInParts
        self.warnings = warnings
        settingsHash = hash
        let sound = faultInParts == nil ? parts : nil
        let all = sound?.allParts ?? []
        var written = all.flatMap { $0.kind.fields.compactMap(\.item) }
        if all.contains(where: { ($0.kind as? ReadoutPart)?.wantsUnit == true }) {
            written.append(.unit)
        }
        unwrittenTexts = sound == nil ? [] : Set([.label, .unit]).subtracting(written)
        namesBands = all.contains(where: \.namesBands)
        openNames = sound?.openNames(among: all) ?? []
        var seen: Set<Conditions> = []
        conditions = all.compactMap { Conditions(of: $0) }.filter { seen.insert($0).inserted }
        hasHeadline = all.contains { $0.kind is HeadlinePart }
        suitsSubject =
            hasHeadline || conditions.contains { $0.asksSubject || [.latest, .share].contains($0.source) }
            || all.contains { [.latest, .share].contains($0.common.source) || $0.kind.fields.contains(.summary) }
        ownFacedTracks = ((sound?.tracks ?? []) + all.flatMap(\.ownTracks)).filter(\.hasOwnFace)
    }

    /// Whether a dashboard may hand the style a canvas of any shape that is no smaller than its size.
    package var fillsTile: Bool { parts?.stretch == .both }

    /// Everything that can be found wrong with the style on `face` without laying it out.
    func problems(on face: GaugeFace) -> (errors: [TachoError], warnings: [TachoWarning]) {
        do { return (faults, try trackFaces(on: face).warnings + warnings) } catch { return ([error], []) }
    }

    /// A name in braces that is neither built in, nor a track, nor a reading, is taken for a slip.
    func faults(withReadings readings: [String: Double]) -> [TachoError] {
        openNames.filter { readings[$0.name] == nil }.map { name, key in
            let known = TextPattern.Field.builtIn.map { "{\($0.key)}" }.joined(separator: " ")
            return TachoError(
                key: key, "a part's text knows no {\(name.withoutControls)}",
                hint:
                    "it knows \(known), the names of readings and tracks, and {{ for a brace; a table's columns go in label, caption or readings"
            )
        }
    }

    func trackFaces(on face: GaugeFace) throws(TachoError) -> TrackFaces {
        guard !ownFacedTracks.isEmpty else { return TrackFaces() }
        if let last = lastTrackFaces.withLock({ $0 }), last.face == face { return last.tracks }
        var tracks = TrackFaces()
        for track in ownFacedTracks {
            let key = track.key ?? "style.tracks.\(track.name)"
            do {
                let (own, warnings) = try track.face(on: face)
                tracks.faces[track] = own
                tracks.warnings += warnings.map { $0.under(key) }
            } catch {
                throw TachoError(error.kind, key: key + "." + (error.key ?? "scale"), error.message, hint: error.hint)
            }
        }
        lastTrackFaces.withLock { $0 = (face, tracks) }
        return tracks
    }
}

extension CheckedStyle: Hashable {
    /// Whether the two draw the same faces.
    package static func == (left: CheckedStyle, right: CheckedStyle) -> Bool {
        if left === right { return true }
        guard left.settingsHash == right.settingsHash else { return false }
        guard let source = left.source else { return right.source == nil && left.parts == right.parts }
        return right.source.map { (source as? any Equatable)?.equals($0) == true } ?? false
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(settingsHash) }
}

extension Equatable {
    /// A cast would do, but is several times as slow.
    fileprivate func equals<Other: GaugeStyle>(_ other: Other) -> Bool {
        Other.self == Self.self && unsafeBitCast(other, to: Self.self) == self
    }
}

extension PartsStyle.Content {
    /// Every part, with each group before its own parts.
    fileprivate var allParts: [Part] {
        func opened(_ parts: [Part]) -> [Part] { parts.flatMap { [$0] + opened($0.children) } }
        return opened(parts)
    }

    /// A name is not open if it is that of a track, or of a reading that some part shows or asks for.
    fileprivate func openNames(among all: [Part]) -> [(name: String, key: String)] {
        var known = Set((tracks + all.flatMap(\.ownTracks)).map(\.name) + all.compactMap(\.common.source?.name))
        for case .has(let features) in all.flatMap({ $0.common.conditions ?? [] }).map(\.test) {
            known.formUnion(features.map(\.name))
        }
        func open(in parts: [Part], key: String) -> [(name: String, key: String)] {
            parts.enumerated().flatMap { index, part in
                let key = "\(key).parts[\(index)].\(part.kindName)"
                let own = part.kind.patterns.flatMap(\.names).filter { known.insert($0).inserted }
                return own.map { ($0, key + (part.kind is MarkerPart ? ".label" : ".text")) }
                    + open(in: part.children, key: key)
            }
        }
        return open(in: parts, key: "style")
    }

    /// Text stands on the topmost shape that covers most of the picture, if there is one.
    fileprivate var ground: StyleGround {
        let face = parts.last { part in
            guard part.common.conditions == nil, part.common.paint != nil, part.common.paint != .glass,
                let box = (part.kind as? ShapePart)?.shape?.outline().bounds
            else { return false }
            return box.width * box.height > size.width * size.height / 2
        }
        return face.map { $0.common.paint == .color(.card) ? .card : .own } ?? .background
    }
}
