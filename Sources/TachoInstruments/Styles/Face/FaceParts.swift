/// A place on a dial face, from the pivot.
public struct FacePoint: Hashable, Sendable {
    /// To the right, and down.
    public var x, y: Length

    /// Creates a place to the right of and below the pivot.
    public init(x: Length, y: Length) { (self.x, self.y) = (x, y) }

    /// Creates a place at a distance from the pivot, with zero at twelve o'clock and angles growing clockwise.
    public init(radius: Length, angle: Angle) {
        self.init(x: radius * sin(angle.radians), y: radius * -cos(angle.radians))
    }

    /// The pivot itself.
    public static let pivot: FacePoint = FacePoint(x: .millimeters(0), y: .millimeters(0))

    func applied(to origin: CGPoint) -> CGPoint { CGPoint(x: origin.x + x.millimeters, y: origin.y + y.millimeters) }
}

/// A hole for the shaft or a screw, marked by its outline and a cross to drill at.
public struct FaceHole: Hashable, Sendable {
    /// Its centre.
    public var position: FacePoint
    /// Its diameter.
    public var diameter: Length

    /// Creates a hole.
    public init(at position: FacePoint = .pivot, diameter: Length) {
        (self.position, self.diameter) = (position, diameter)
    }
}

/// Free text on a dial face.
public struct FaceText: Hashable, Sendable {
    /// The words.
    public var text: String
    /// Its middle.
    public var position: FacePoint
    /// The height of its em.
    public var size: Length = .millimeters(3)
    /// Its weight.
    public var weight: Font.Weight = .regular
    /// Its colour.
    public var color: Color = .ink

    /// Creates a text.
    public init(_ text: String, at position: FacePoint) { (self.text, self.position) = (text, position) }
}

/// A further scale on a dial face, over the same sweep as the gauge's own.
public struct FaceScale: Hashable, Sendable {
    /// Which side of its line a scale's ticks and numbers are on.
    public enum Side: String, CaseIterable, Sendable { case outside, inside }

    /// The values at its ends; nil is 0 and 100, or the ends of its calibration.
    public var minimumValue, maximumValue: Double?
    /// How its values are spread. Measured angles give it a sweep of its own.
    public var scale: ScaleMapping = .linear
    /// Where its ticks stand.
    public var ticks: Ticks = Ticks()
    /// Its coloured stretches.
    public var bands: [Band] = []
    /// Its unit, written past its end.
    public var unit: String?
    /// The radius of its line; nil steps inwards from the scale before.
    public var radius: Length?
    /// Which side its ticks and numbers are on.
    public var side: Side = .inside
    /// The colour of its line, ticks and numbers.
    public var color: Color = .ink

    /// Creates a scale.
    public init(min: Double? = nil, max: Double? = nil, unit: String? = nil) {
        (minimumValue, maximumValue) = (min, max)
        self.unit = unit
    }
}
