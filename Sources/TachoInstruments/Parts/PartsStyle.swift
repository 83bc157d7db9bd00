/// A style for gauges and knobs that is a size, some named tracks, and a list of parts painted in order.
///
/// It holds no data, so it draws any reading. Parts that name no reading are laid out and painted once.
public struct PartsStyle: Hashable, Sendable {
    /// Which ways a dashboard may enlarge a style. What lies left of the middle keeps to the left edge, and so on.
    public enum Stretch: String, CaseIterable, Sendable { case none, width, both }

    package struct Content: Hashable, Sendable {
        package var size: CGSize
        package var origin: CGPoint?
        package var unitLength: Length = .pixels(1)
        package var light: Angle = .degrees(-30)
        package var labelHeight: CGFloat = 0
        package var stretch: Stretch = .none
        package var showsReadout: Bool = true
        package var defaults: ScaleDefaults?
        package var tracks: [NamedTrack] = []
        package var parts: [Part] = []
    }

    package var content: Content {
        get { study.content }
        set { study = StyleStudy(newValue) }
    }
    /// What is worked out once for all the gauges that share the style.
    private(set) var study: StyleStudy
    /// A built-in style's name and summary.
    package var title: (name: String, summary: String)?

    /// Creates a style. `light` is the way that light comes from, clockwise from twelve o'clock.
    public init(
        size: CGSize, light: Angle = .degrees(-30), tracks: [NamedTrack] = [], @PartBuilder parts: () -> [Part]
    ) {
        self.init(Content(size: size, light: light, tracks: tracks, parts: parts()))
    }

    /// Starts from another style's parts. Nil for a style that is drawn by its own code, such as `classic`.
    public init?(extending style: some GaugeStyle) {
        guard let assembled = style as? any AssembledStyle else { return nil }
        self.init(assembled.assembly.content)
    }

    package init(size: CGSize) { self.init(Content(size: size)) }

    init(_ content: Content) { study = StyleStudy(content) }

    /// The natural size.
    public var size: CGSize {
        get { content.size }
        set { content.size = newValue }
    }
    /// Where the origin is, from the top left corner; nil is the middle.
    public var origin: CGPoint? {
        get { content.origin }
        set { content.origin = newValue }
    }
    /// How long one unit is. With a length on paper, the natural size is the true size.
    public var unitLength: Length {
        get { content.unitLength }
        set { content.unitLength = newValue }
    }
    /// The way that light comes from. It does not turn with a group.
    public var light: Angle {
        get { content.light }
        set { content.light = newValue }
    }
    /// Height that is added below ``size`` when the instrument has a label.
    public var labelHeight: CGFloat {
        get { content.labelHeight }
        set { content.labelHeight = newValue }
    }
    /// Which ways a dashboard may enlarge it.
    public var stretch: Stretch {
        get { content.stretch }
        set { content.stretch = newValue }
    }
    /// Whether the value is written out unless the instrument says otherwise.
    public var showsReadout: Bool {
        get { content.showsReadout }
        set { content.showsReadout = newValue }
    }
    /// The scale that an instrument takes unless it has another.
    public var defaults: ScaleDefaults? {
        get { content.defaults }
        set { content.defaults = newValue }
    }
    /// The tracks. Parts lie on the first unless they name another, and a knob's drags follow it.
    public var tracks: [NamedTrack] {
        get { content.tracks }
        set { content.tracks = newValue }
    }
    /// The parts, in the order in which they are painted.
    public var parts: [Part] {
        get { content.parts }
        set { content.parts = newValue }
    }

    /// Replaces each part that has `id`, in groups too, by what `change` makes of it. Nil removes it.
    ///
    /// - Returns: Whether there was one.
    @discardableResult
    public mutating func change(_ id: String, _ change: (Part) -> Part?) -> Bool {
        var isFound = false
        func visit(_ parts: [Part]) -> [Part] {
            parts.compactMap { part in
                guard part.id == id else { return part.setting(\.parts, part.parts.map(visit)) }
                isFound = true
                return change(part)
            }
        }
        parts = visit(parts)
        return isFound
    }

    /// Whether the two draw alike.
    public static func == (left: PartsStyle, right: PartsStyle) -> Bool {
        left.study === right.study || left.content == right.content
    }

    /// Hashes what it draws.
    public func hash(into hasher: inout Hasher) { hasher.combine(study.findings.hash) }

    /// From the top left corner.
    var settledOrigin: CGPoint { origin ?? CGPoint(x: size.width / 2, y: size.height / 2) }
}

extension PartsStyle: KnobStyle {
    /// Where the first track starts, if it is an arc. Setting it moves every arc that has the same angles.
    public var startAngle: Angle {
        get { angles[0] }
        set { angles = [newValue, endAngle] }
    }

    /// Where the first track ends, if it is an arc.
    public var endAngle: Angle {
        get { angles[1] }
        set { angles = [startAngle, newValue] }
    }

    /// The centre of the first track, from the top left corner.
    public var center: CGPoint { mainTrack.map { $0.circle?.center ?? $0.point(at: 0.5) } ?? settledOrigin }
    /// Whether it takes any width that it is given, as a lying bar does.
    public var stretches: Bool { stretch == .width }

    /// Draws the parts that name no reading.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { PartsLayout.drawFace(of: self, on: canvas) }
    /// Draws the rest.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        PartsLayout.drawReading(of: gauge, in: self, on: canvas)
    }

    /// The first track, from the top left corner.
    var mainTrack: Track? {
        tracks.first?.course.placed(by: Transform(translationX: settledOrigin.x, y: settledOrigin.y))
    }

    private var angles: [Angle] {
        get { tracks.first?.angles ?? [.degrees(-135), .degrees(135)] }
        set {
            guard let old = tracks.first?.angles else { return }
            func turned(_ tracks: [NamedTrack]) -> [NamedTrack] {
                tracks.map { track in
                    var turned = track
                    turned.replaceAngles(old, with: newValue)
                    return turned
                }
            }
            func visit(_ parts: [Part]) -> [Part] {
                parts.map { $0.setting(\.tracks, $0.tracks.map(turned)).setting(\.parts, $0.parts.map(visit)) }
            }
            tracks = turned(tracks)
            parts = visit(parts)
        }
    }
}

extension PartsStyle: AssembledStyle, BuiltInStyle {
    package var name: String { title?.name ?? "parts" }
    package var summary: String { title?.summary ?? "A style made of parts" }
    package var properties: [StyleProperty<Self>] { tracks.first?.angles == nil ? [] : Self.angleProperties }
    package var assembly: PartsStyle { self }
    package var ground: StyleGround { study.findings.ground }
    package var settingFaults: [TachoError] { study.findings.faults }

    private static let angleProperties: [StyleProperty<Self>] = StyleProperty.angles

    func titled(_ name: String, _ summary: String) -> PartsStyle {
        var style = self
        style.title = (name, summary)
        return style
    }
}
