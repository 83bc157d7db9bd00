/// A style for gauges and knobs that is a size, some named tracks, and a list of parts painted in order.
///
/// It holds no data, so it draws any reading. Parts that name no reading are laid out and painted once.
///
/// ```swift
/// let track = NamedTrack.arc("main", radius: 90, from: .degrees(-120), to: .degrees(120))
/// let leds = PartsStyle(size: CGSize(width: 200, height: 200), tracks: [track]) {
///     Part.segments(count: 21, form: .dot, width: 9).paint(.zones).glow(4)
///     Part.readout(size: 44, unit: .below)
///     Part.text("{label}", size: 14).at(0, 70)
/// }
/// try Gauge(value: 64, label: "Load", unit: "%").gaugeStyle(leds).write(to: URL(fileURLWithPath: "leds.png"))
/// ```
///
/// ``init(extending:)`` and ``change(_:_:)`` do what a document's `extends` does.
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

        /// From the top left corner.
        var settledOrigin: CGPoint { origin ?? CGPoint(x: size.width / 2, y: size.height / 2) }
    }

    /// Copies of a style share this, so that its parts are checked once however many gauges it draws.
    private final class Storage: Sendable {
        let content: Content
        /// A built-in style's name and summary.
        let title: (name: String, summary: String)?
        /// Whether it is a built-in style, unchanged. Tests check those, so that no run has to wait for it.
        let isKnownSound: Bool
        let checked: Locked<CheckedStyle?> = Locked(nil)

        init(_ content: Content, title: (name: String, summary: String)? = nil, isKnownSound: Bool = false) {
            self.content = content
            self.title = title
            self.isKnownSound = isKnownSound
        }
    }

    private var storage: Storage

    package var content: Content {
        get { storage.content }
        set { storage = Storage(newValue, title: storage.title) }
    }

    var checked: CheckedStyle {
        storage.checked.withLock { known in
            let checked = known ?? CheckedStyle(content, name: name, isKnownSound: storage.isKnownSound)
            known = checked
            return checked
        }
    }

    /// Creates a style. `light` is the way that light comes from, clockwise from twelve o'clock.
    public init(
        size: CGSize, light: Angle = .degrees(-30), tracks: [NamedTrack] = [], @PartBuilder parts: () -> [Part]
    ) {
        self.init(Content(size: size, light: light, tracks: tracks, parts: parts()))
    }

    /// Starts from another style's parts. Nil for a style that is drawn by its own code, such as `classic`.
    public init?(extending style: some GaugeStyle) {
        guard let style = style as? any StyleOfParts else { return nil }
        self.init(style.makeParts().content)
    }

    package init(size: CGSize) { self.init(Content(size: size)) }

    init(_ content: Content) { storage = Storage(content) }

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
                guard part.common.id == id else { return part.changingChildren(visit) }
                isFound = true
                return change(part)
            }
        }
        parts = visit(parts)
        return isFound
    }

    /// Whether the two draw alike.
    public static func == (left: PartsStyle, right: PartsStyle) -> Bool {
        left.storage === right.storage || left.content == right.content
    }

    /// Hashes what it draws.
    public func hash(into hasher: inout Hasher) { hasher.combine(checked.settingsHash) }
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
    public var center: CGPoint { mainTrack.map { $0.circle?.center ?? $0.point(at: 0.5) } ?? content.settledOrigin }
    /// Whether it takes any width that it is given, as a lying bar does.
    public var stretches: Bool { stretch == .width }

    /// Draws the parts that name no reading.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the rest.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(gauge, on: canvas) }

    /// The first track, from the top left corner.
    var mainTrack: Track? {
        let origin = content.settledOrigin
        return tracks.first?.course.placed(by: Transform(translationX: origin.x, y: origin.y))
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
                parts.map { $0.changing(GroupPart.self) { $0.tracks = $0.tracks.map(turned) }.changingChildren(visit) }
            }
            tracks = turned(tracks)
            parts = visit(parts)
        }
    }
}

extension PartsStyle: StyleOfParts, BuiltInStyle {
    package var name: String { storage.title?.name ?? "parts" }
    package var summary: String { storage.title?.summary ?? "A style made of parts" }
    package var properties: [StyleProperty<Self>] { tracks.first?.angles == nil ? [] : Self.angleProperties }
    package func makeParts() -> PartsStyle { self }
    package var ground: StyleGround { checked.ground }
    package var settingFaults: [TachoError] { checked.faults }

    private static let angleProperties: [StyleProperty<Self>] = StyleProperty.angles

    func titled(_ name: String, _ summary: String) -> PartsStyle {
        var style = self
        style.storage = Storage(content, title: (name, summary), isKnownSound: true)
        return style
    }
}
