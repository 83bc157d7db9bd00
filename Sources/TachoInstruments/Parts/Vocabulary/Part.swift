/// One piece of a ``PartsStyle``: a shape, a level of ticks, a needle, a line of text and so on.
///
/// Make one with a function such as ``ticks(step:count:length:width:form:)``, and finish it with methods such as
/// ``paint(_:)-(Paint)``. Lengths are in the style's units. The origin is the style's centre, and y grows downwards.
public struct Part: Hashable, Sendable {
    package enum Kind: String, CaseIterable, Sendable {
        case shape, image, text, rail, ticks, numbers, bands, fill, segments, needle, marker, readout, sparkline, group
    }

    package let kind: Kind

    // What any part takes.
    package var id: String?
    package var position: CGPoint?
    package var rotation: Angle?
    package var track: String?
    package var offset: CGFloat?
    package var source: Source?
    package var paint: Paint?
    package var stroke: Stroke?
    package var opacity: Double?
    package var tint: Double?
    package var shadow: Shadow?
    package var glow: CGFloat?
    package var bevel: CGFloat?
    package var halo: CGFloat?
    package var conditions: [Condition]?
    package var minSize: CGFloat?
    package var maxSize: CGFloat?

    // Measures.
    package var size: CGFloat?
    package var width: CGFloat?
    package var length: CGFloat?
    package var tail: CGFloat?
    package var gap: CGFloat?
    package var corner: CGFloat?
    package var sector: CGFloat?
    package var lanes: CGFloat?
    package var box: CGRect?

    // Outlines and pictures.
    package var shape: Shape?
    package var form: Form?
    package var caps: Caps?
    package var image: ImageFile?
    package var icon: Icon?
    package var isCut: Bool?

    // Text.
    package var text: TextPattern?
    package var weight: Font.Weight?
    package var alignment: Alignment?
    package var anchor: Double?
    package var lines: Int?
    package var along: String?
    package var past: End?
    package var unit: UnitPlace?
    package var digits: Int?
    package var decimals: Int?
    package var showsAlarm: Bool?

    // Places on a scale.
    package var step: Double?
    package var count: Int?
    package var values: Values?
    package var value: Double?
    package var divisor: Double?
    package var facing: Facing?
    package var showsNames: Bool?

    // Readings.
    package var start: Start?
    package var hasLaps: Bool?
    package var mode: Mode?
    package var offPaint: Paint?
    package var fade: Double?

    // Groups.
    package var parts: [Part]?
    package var tracks: [NamedTrack]?
    package var scale: CGFloat?
    package var repetition: Repetition?
    package var turn: String?
    package var slide: String?
    package var naturalSize: CGPoint?
    package var stretches: Bool?

    /// The setting that messages about it name, if a style made it from one.
    package var key: String?

    package init(_ kind: Kind, _ setUp: (inout Part) -> Void = { _ in }) {
        self.kind = kind
        setUp(&self)
    }

    package func setting<Value>(_ path: WritableKeyPath<Part, Value?>, _ value: Value?) -> Part {
        var part = self
        part[keyPath: path] = value
        return part
    }
}

extension Part {
    /// Names the part, so that a style that extends this one can change or remove it.
    public func id(_ id: String) -> Part { setting(\.id, id) }
    /// Moves the part from the origin.
    public func at(_ x: CGFloat, _ y: CGFloat) -> Part { setting(\.position, CGPoint(x: x, y: y)) }
    /// Turns the part clockwise about its own place.
    public func rotated(by angle: Angle) -> Part { setting(\.rotation, angle) }
    /// Puts the part on a track other than the first.
    public func on(_ track: String) -> Part { setting(\.track, track) }
    /// Moves the part outwards from an arc, or to the left of a line.
    public func offset(_ distance: CGFloat) -> Part { setting(\.offset, distance) }
    /// Shows a reading other than the value.
    public func of(_ source: Source) -> Part { setting(\.source, source) }
    /// Paints the part with a gradient, pattern or material.
    public func paint(_ paint: Paint) -> Part { setting(\.paint, paint) }
    /// Paints the part in a colour, which may be the theme's.
    public func color(_ color: Color) -> Part { paint(.color(color)) }
    /// Draws a line along the part's outline.
    public func stroke(_ paint: Paint, width: CGFloat = 1) -> Part {
        setting(\.stroke, Stroke(paint: paint, width: width))
    }
    /// Lets what is under the part show through, from 0 for wholly to 1 for not at all.
    public func opacity(_ opacity: Double) -> Part { setting(\.opacity, opacity) }
    /// Fades the part's colours toward what it lies on, from 0 to 1, and leaves it opaque.
    public func tint(_ share: Double) -> Part { setting(\.tint, share) }
    /// Casts a shadow away from the style's light, or with `inset` sinks the part.
    public func shadow(_ size: CGFloat, inset: Bool = false) -> Part {
        setting(\.shadow, inset ? Shadow(outer: shadow?.outer, inset: size) : Shadow(outer: size, inset: shadow?.inset))
    }
    /// Lets the part shine in its own colour.
    public func glow(_ reach: CGFloat) -> Part { setting(\.glow, reach) }
    /// Lights the edge that faces the style's light, and shades the other. A negative width sinks the part.
    public func bevel(_ width: CGFloat) -> Part { setting(\.bevel, width) }
    /// Sets the part off from what is under it, by a border in the colour of the ground.
    public func halo(_ width: CGFloat) -> Part { setting(\.halo, width) }
    /// Draws the part only while all of `conditions` hold.
    public func when(_ conditions: Condition...) -> Part { setting(\.conditions, (self.conditions ?? []) + conditions) }
    /// Leaves the part out when the instrument is fewer logical pixels wide.
    public func minSize(_ width: CGFloat) -> Part { setting(\.minSize, width) }
    /// Leaves the part out when the instrument is that many logical pixels wide, or more.
    public func maxSize(_ width: CGFloat) -> Part { setting(\.maxSize, width) }
}

/// Lets a style or group list its parts, with `if` and `for` among them.
@resultBuilder
public enum PartBuilder {
    /// A part.
    public static func buildExpression(_ part: Part) -> [Part] { [part] }
    /// Several parts.
    public static func buildExpression(_ parts: [Part]) -> [Part] { parts }
    /// Statements in order.
    public static func buildBlock(_ parts: [Part]...) -> [Part] { parts.flatMap { $0 } }
    /// A `for` loop.
    public static func buildArray(_ parts: [[Part]]) -> [Part] { parts.flatMap { $0 } }
    /// An `if` without `else`.
    public static func buildOptional(_ parts: [Part]?) -> [Part] { parts ?? [] }
    /// The first branch of an `if` or `switch`.
    public static func buildEither(first parts: [Part]) -> [Part] { parts }
    /// The second branch.
    public static func buildEither(second parts: [Part]) -> [Part] { parts }
}
