/// A face for a real meter, laid out in millimetres. Its natural size is its true size on paper.
public struct FaceStyle: RoundStyle, Hashable {
    /// The shape that is cut out.
    public enum CutLine: String, CaseIterable, Sendable { case rectangle, circle, none }

    /// The size of the face.
    public var width: Length = .millimeters(80), height: Length = .millimeters(60)
    /// The needle's pivot, from the top left corner; nil follows the sweep, to leave the scale most room.
    public var pivot: FacePoint?
    /// The radius of the scale's line; nil is as large as leaves room for the numbers.
    public var radius: Length?
    /// The ends of the scale.
    public var startAngle: Angle = .degrees(-45), endAngle: Angle = .degrees(45)
    /// Which side of its line the scale's ticks and numbers are on.
    public var side: FaceScale.Side = .outside
    /// The length of the major ticks, and the size of the numbers.
    public var tickLength: Length = .millimeters(3), numberSize: Length = .millimeters(3.2)
    /// Further scales.
    public var scales: [FaceScale] = []
    /// Holes for the shaft and screws.
    public var holes: [FaceHole] = []
    /// Free text.
    public var texts: [FaceText] = []
    /// The shape that is cut out. The line's outer side lies on the face's edge.
    public var cutLine: CutLine = .rectangle
    /// The radius of a rectangular face's corners.
    public var cornerRadius: Length = .millimeters(2)

    /// Creates the style.
    public init() {}

    /// The size in millimetres.
    public var size: CGSize { CGSize(width: width.millimeters, height: height.millimeters) }
    /// One millimetre.
    public var unitLength: Length { .millimeters(1) }
    /// A meter face has no readout unless asked.
    public var showsReadout: Bool { false }

    /// Draws everything that is printed, except the label and unit.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) { drawFaceOfParts(on: canvas) }
    /// Draws the unit, the label and the needle.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) { drawReadingOfParts(gauge, on: canvas) }
}

extension GaugeStyle where Self == FaceStyle {
    /// A face for a real meter, laid out in millimetres.
    public static var face: FaceStyle { FaceStyle() }
}
