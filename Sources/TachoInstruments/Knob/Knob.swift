/// A rotary control, free of any toolkit: an app feeds it pointer positions, gets values back, and draws it.
///
/// It has every property of ``Gauge``, such as `label`, `unit`, `scale`, `origin` and `theme`.
///
/// Each call for an event returns the value to report, or nil.
///
/// ```swift
/// var gain = Knob(value: 0.4, label: "Gain").knobStyle(.studio)
/// let point = gain.convert(CGPoint(x: 250, y: 90), fromViewOfSize: CGSize(width: 320, height: 320))
/// if let value = gain.pointerBegan(at: point) { print("gain \(value)") }
/// gain.pointerMoved(to: CGPoint(x: 130, y: 80))
/// gain.pointerEnded(at: CGPoint(x: 130, y: 90))
/// gain.step(by: -1)  // an arrow key or a wheel click
///
/// gain.setValue(0.1, animated: true)
/// while gain.isAnimating {
///     gain.advance(by: 1 / 60)
///     let frame = try gain.pixels()
/// }
/// ```
///
/// With the rotary ``dragMode``, a press in the gap goes to the nearer end, and a drag through the gap waits at the end
/// that it left. With the vertical one, a knob that was dragged past an end follows as soon as the drag turns back.
/// Drags, ``step(by:)`` and ``setValue(_:animated:)`` land on its ``steps``.
@dynamicMemberLookup
public struct Knob: Sendable {
    /// How a drag turns a knob.
    public struct DragMode: Hashable, Sendable {
        /// Nil for a rotary drag.
        let distance: CGFloat?

        /// The knob points at the pointer, and a fader goes to it.
        public static let rotary: DragMode = DragMode(distance: nil)
        /// Dragging up turns the knob up; 200 units cover the whole track.
        public static let vertical: DragMode = .vertical(distance: 200)
        /// Dragging up by `distance` covers the whole track.
        public static func vertical(distance: CGFloat) -> DragMode { DragMode(distance: distance) }
    }

    /// Whether a drag reports each change, or only its end.
    public var isContinuous: Bool = true
    /// How a drag turns the knob.
    public var dragMode: DragMode = .rotary
    /// The share of the track that one key press or wheel click covers, on a knob without steps.
    public var stepFraction: Double = 0.01
    /// Seconds that an animated change takes.
    public var animationDuration: Double = 0.25

    package var gauge: Gauge
    var drag: Drag?
    private var flight: (motion: Motion, time: Double)?

    /// Creates a knob. A nil value is no data.
    public init(value: Double? = 0, min: Double = 0, max: Double = 1, label: String? = nil, unit: String? = nil) {
        gauge = Gauge(value: value, min: min, max: max, label: label, unit: unit)
        (gauge.detents, gauge.style) = (.free, LineKnobStyle())
    }

    /// Creates a knob over a range.
    public init(value: Double?, in range: ClosedRange<Double>, label: String? = nil, unit: String? = nil) {
        self.init(value: value, min: range.lowerBound, max: range.upperBound, label: label, unit: unit)
    }

    /// Wraps a gauge that has detents and a knob's style. Its ends are fixed, so that they do not move as it turns.
    package init(_ gauge: Gauge) { self.gauge = (try? gauge.withFixedScale()) ?? gauge }

    /// The properties that knobs share with gauges.
    public subscript<Value>(dynamicMember path: WritableKeyPath<Gauge, Value>) -> Value {
        get { gauge[keyPath: path] }
        set { gauge[keyPath: path] = newValue }
    }

    /// The value before any `times` and `plus`, or NaN for no data. Setting it is ``setValue(_:animated:)`` without
    /// animation.
    public var value: Double {
        get { gauge.value ?? .nan }
        set { setValue(newValue, animated: false) }
    }

    /// The value at the start of the track.
    public var minimumValue: Double {
        get { gauge.minimumValue ?? 0 }
        set { gauge.minimumValue = newValue }
    }

    /// The value at the end of the track.
    public var maximumValue: Double {
        get { gauge.maximumValue ?? 1 }
        set { gauge.maximumValue = newValue }
    }

    /// The positions at which it clicks into place: a count, or a list of names. Nil turns freely.
    public var steps: Detents? {
        get { gauge.detents == .free ? nil : gauge.detents }
        set { gauge.detents = newValue ?? .free }
    }

    /// How the knob is drawn.
    public var style: any KnobStyle {
        get { gauge.style as? any KnobStyle ?? LineKnobStyle() }
        set { gauge.style = newValue }
    }

    /// The same knob in another style.
    public func knobStyle(_ style: any KnobStyle) -> Knob {
        var knob = self
        knob.style = style
        return knob
    }

    /// Sets the value, clamped to the ends and moved to the nearest step.
    ///
    /// When `animated`, the value changes at once and the picture follows along the track, from wherever it is, as
    /// the app calls ``advance(by:)``.
    public mutating func setValue(_ newValue: Double, animated: Bool) {
        let start = gauge.convert(displayedValue)
        flight = nil
        guard let scale = try? gauge.resolvedScale(), !newValue.isNaN else {
            gauge.value = newValue
            return
        }
        let shown = gauge.convert(newValue)
        let held = (shown.isFinite ? scale.wrapped(shown) : shown).clamped(scale.lower, scale.upper)
        let target =
            steps.map { $0.value(at: $0.index(nearest: scale.fraction(of: held), isCyclic: scale.isCyclic), on: scale) }
            ?? held
        gauge.value = target == shown ? newValue : gauge.reading(shownAs: target)
        if animated, start.isFinite, start != target, animationDuration > 0, animationDuration.isFinite {
            flight = (Motion(values: [start, target], duration: animationDuration), 0)
        }
    }

    /// Whether the picture has yet to catch up with the value.
    public var isAnimating: Bool { flight != nil }

    /// The value that is drawn.
    public var displayedValue: Double {
        guard let flight, let scale = try? gauge.resolvedScale() else { return value }
        return gauge.reading(shownAs: flight.motion.value(at: flight.time, on: scale))
    }

    /// Moves an animation on by the time since the last frame.
    public mutating func advance(by seconds: Double) {
        flight?.time += seconds.clamped(0, .infinity)
        if let flight, flight.time >= flight.motion.duration { self.flight = nil }
    }
}

extension Knob: Drawable {
    /// The style's natural size. Pointer positions are in these units.
    public var size: CGSize { gauge.size }
    /// The label.
    public var title: String? { gauge.title }
    /// One sentence with the name, value, unit and range.
    public var spokenDescription: String { gauge.spokenDescription }
    /// The theme's background.
    public var background: Color? { gauge.background }

    /// The code of its language.
    public var spokenLanguage: String? { gauge.spokenLanguage }
    /// The style's unit of length.
    public var unitLength: Length { gauge.unitLength }

    /// Draws the knob at ``displayedValue``.
    public func draw(in context: DrawingContext) {
        guard let flight, let animation = try? GaugeAnimation(gauge, motion: flight.motion) else {
            return gauge.draw(in: context)
        }
        animation.frame(at: flight.time).draw(in: context)
    }
}
