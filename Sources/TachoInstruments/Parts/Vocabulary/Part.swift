/// One piece of a ``PartsStyle``: a shape, a level of ticks, a needle, a line of text and so on.
///
/// Make one with a function such as ``ticks(step:count:length:width:form:)``, and finish it with methods such as
/// ``paint(_:)``. Lengths are in the style's units. The origin is the style's centre, and y grows downwards.
///
/// ```swift
/// let needle = Part.needle(form: .lance, length: 94, tail: 16).color(.accent).shadow(2)
/// let lamp = Part.shape(.circle(6)).at(0, -40).color(.critical).when(.above(90))
/// ```
public struct Part: Hashable, Sendable {
    /// What it is, with the settings that only that kind has.
    var kind: any PartKind
    /// The settings that any part has.
    @Boxed package var common: Common = Common()

    /// What documents call its kind.
    package var kindName: String { type(of: kind).name }

    init(_ kind: some PartKind) { self.kind = kind }

    /// The part with its kind's settings changed. A part of another kind is left as it is.
    func changing<Kind: PartKind>(_: Kind.Type, _ change: (inout Kind) -> Void) -> Part {
        guard var own = kind as? Kind else { return self }
        change(&own)
        var part = self
        part.kind = own
        return part
    }

    /// Whether the two are of one kind and have the same settings.
    public static func == (left: Part, right: Part) -> Bool {
        left.kind.isEqual(to: right.kind) && left._common == right._common
    }

    /// Hashes its settings.
    public func hash(into hasher: inout Hasher) {
        kind.hash(into: &hasher)
        hasher.combine(common)
    }
}

extension Part {
    /// Names the part, so that a style that extends this one can change or remove it.
    public func id(_ id: String) -> Part { with { $0.id = id } }
    /// Moves the part from the origin.
    public func at(_ x: CGFloat, _ y: CGFloat) -> Part { with { $0.position = CGPoint(x: x, y: y) } }
    /// Turns the part clockwise about its own place.
    public func rotated(by angle: Angle) -> Part { with { $0.rotation = angle } }
    /// Puts the part on a track other than the first.
    public func on(_ track: String) -> Part { with { $0.track = track } }
    /// Moves the part outwards from an arc, or to the left of a line.
    public func offset(_ distance: CGFloat) -> Part { with { $0.offset = distance } }
    /// Shows a reading other than the value.
    public func of(_ source: Source) -> Part { with { $0.source = source } }
    /// Paints the part with a gradient, pattern or material.
    public func paint(_ paint: Paint) -> Part { with { $0.paint = paint } }
    /// Paints the part in a colour, which may be the theme's.
    public func color(_ color: Color) -> Part { paint(.color(color)) }
    /// Draws a line along the part's outline.
    public func stroke(_ paint: Paint, width: CGFloat = 1) -> Part {
        with { $0.stroke = Stroke(paint: paint, width: width) }
    }
    /// Breaks a rail, or the stroke of a shape, into dashes. The gaps are as long as the dashes unless `gap` says.
    public func dashed(_ length: CGFloat, gap: CGFloat? = nil) -> Part {
        with { $0.dash = Dash(length: length, gap: gap ?? length) }
    }
    /// Lets what is under the part show through, from 0 for wholly to 1 for not at all.
    public func opacity(_ opacity: Double) -> Part { with { $0.opacity = opacity } }
    /// Fades the part's colours toward what it lies on, from 0 to 1, and leaves it opaque.
    public func tint(_ share: Double) -> Part { with { $0.tint = share } }
    /// Casts a shadow away from the style's light, or with `inset` sinks the part.
    public func shadow(_ size: CGFloat, inset: Bool = false) -> Part {
        var shadow = common.shadow ?? Shadow()
        if inset { shadow.inset = size } else { shadow.outer = size }
        return with { $0.shadow = shadow }
    }
    /// Lets the part shine in its own colour.
    public func glow(_ reach: CGFloat) -> Part { with { $0.glow = reach } }
    /// Lights the edge that faces the style's light, and shades the other. A negative width sinks the part.
    public func bevel(_ width: CGFloat) -> Part { with { $0.bevel = width } }
    /// Sets the part off from what is under it, by a border in the colour of the ground.
    public func halo(_ width: CGFloat) -> Part { with { $0.halo = width } }
    /// Draws the part only while all of `conditions` hold.
    public func when(_ conditions: Condition...) -> Part { with { $0.conditions = ($0.conditions ?? []) + conditions } }
    /// Leaves the part out when the instrument is fewer logical pixels wide.
    public func minSize(_ width: CGFloat) -> Part { with { $0.minSize = Double(width) } }
    /// Leaves the part out when the instrument is that many logical pixels wide, or more.
    public func maxSize(_ width: CGFloat) -> Part { with { $0.maxSize = Double(width) } }

    /// Makes messages about the part name `key`, the setting that a style made it from.
    func reported(as key: String?) -> Part { with { $0.key = key } }

    @inline(never) func with(_ change: (inout Common) -> Void) -> Part {
        var part = self
        change(&part.common)
        return part
    }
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
