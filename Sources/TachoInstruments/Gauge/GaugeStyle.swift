/// A way of drawing a gauge. Only ``size`` and ``draw(_:on:)`` are required.
///
/// A style that is `Hashable` and draws its fixed parts in ``drawFace(_:on:)`` has that face laid out, painted and
/// compressed once for any number of readings.
///
/// Most looks are quicker to make as a ``PartsStyle``. Write a style in code for what parts cannot draw:
///
/// ```swift
/// struct DotsStyle: GaugeStyle {
///     var size: CGSize { CGSize(width: 220, height: 150) }
///
///     func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
///         let track = Track.arc(center: CGPoint(x: 110, y: 108), radius: 96, from: .degrees(-90), to: .degrees(90))
///
///         // The fraction is nil when there is no data, and then no dot is lit.
///         for index in 0...20 {
///             let place = Double(index) / 20
///             let isLit = gauge.fraction.map { place <= $0 } ?? false
///             let dot = Path(circleAt: track.point(at: place), radius: 5.5)
///             canvas.fill(dot, with: isLit ? gauge.reading.color : .track)
///         }
///         canvas.keepClear(track, width: 12)
///
///         // The parts that the built-in styles are made of.
///         canvas.drawBands(on: track.offset(by: 10), width: 3)
///         canvas.drawScale(on: track.offset(by: -10), ScaleAppearance(tickLength: 4, numberSize: 10))
///         canvas.drawStates(of: gauge, on: track.section(from: -0.02, to: 1.02), width: 12)
///
///         let texts = [gauge.readoutText(size: 36), gauge.labelText(size: 14)] + gauge.noteTexts(size: 11)
///         canvas.drawTexts(texts, in: CGRect(x: 20, y: 72, width: 180, height: 76), anchor: 0)
///     }
/// }
///
/// try Gauge(value: 72, max: 120, label: "Boiler", unit: "°C").gaugeStyle(DotsStyle())
///     .write(to: URL(fileURLWithPath: "dots.png"), pixelRatio: 2, background: .white)
/// ```
public protocol GaugeStyle: Sendable {
    /// The natural size.
    var size: CGSize { get }
    /// Draws the gauge, over the face if there is one.
    func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas)

    /// Draws what does not depend on the value. By default, nothing.
    func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas)
    /// Height that is added below ``size`` when the gauge has a label. By default, none.
    var labelHeight: CGFloat { get }
    /// Whether a dashboard may hand the style a wider canvas than ``size``. By default, no.
    var stretches: Bool { get }
    /// Whether the value is written out unless the gauge says otherwise. By default, yes.
    var showsReadout: Bool { get }

    /// How long one unit of ``size`` is. By default, a pixel.
    var unitLength: Length { get }
}

extension GaugeStyle {
    /// Draws no face.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {}
    /// None.
    public var labelHeight: CGFloat { 0 }
    /// No.
    public var stretches: Bool { false }
    /// Yes.
    public var showsReadout: Bool { true }
    /// One pixel.
    public var unitLength: Length { .pixels(1) }
}

/// A style whose track is an arc. A scale calibrated by measured angles sets its angles.
public protocol RoundStyle: GaugeStyle {
    /// Where the scale starts: zero is twelve o'clock, and angles grow clockwise.
    var startAngle: Angle { get set }
    /// Where the scale ends, at most a full turn away. Below ``startAngle``, the scale runs anticlockwise.
    var endAngle: Angle { get set }
}

extension RoundStyle {
    /// The arc through the style's angles.
    public func arc(center: CGPoint, radius: CGFloat) -> Track {
        .arc(center: center, radius: radius, from: startAngle, to: endAngle)
    }

    var sweepFault: TachoError? { Self.sweepFault(from: startAngle, to: endAngle, key: "style.endAngle") }

    static func sweepFault(from start: Angle, to end: Angle, key: String) -> TachoError? {
        guard !(1e-3...360 + 1e-9).contains(abs((end - start).degrees)) else { return nil }
        return TachoError(
            key: key,
            "the sweep from \(start.degrees.typed)° to \(end.degrees.typed)° must be more than 0° and at most 360°",
            hint: "0° is twelve o'clock, and angles grow clockwise")
    }
}

/// A style that goes all the way round for a cyclic scale, unless the caller chose its angles.
protocol ClosingStyle: RoundStyle {
    var hasOwnAngles: Bool { get }
}

extension ClosingStyle {
    var closed: Self? {
        guard !hasOwnAngles else { return nil }
        var style = self
        style.startAngle = .zero
        style.endAngle = .degrees(360)
        return style
    }
}

/// A way of drawing a knob: a round style that also says where it turns.
public protocol KnobStyle: RoundStyle {
    /// The point that the knob turns about. By default, the middle of ``GaugeStyle/size``.
    var center: CGPoint { get }
}

extension KnobStyle {
    /// The middle of the natural size.
    public var center: CGPoint { CGPoint(x: size.width / 2, y: size.height / 2) }
}
