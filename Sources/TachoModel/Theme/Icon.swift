/// A small symbol that stands beside a label.
public struct Icon: Hashable, Sendable {
    private struct Drawing: Equatable {
        let name: String
        let filled, stroked: Path
        let isMark: Bool
    }

    private static let markNames: Set<String> = ["dot", "up", "down", "cross", "alert"]

    // Every label and span of text has room for an icon, so it is one pointer.
    @Boxed private var drawing: Drawing

    /// What documents call it, and what is spoken for a label that has no text.
    public var name: String { drawing.name }
    /// Whether it is one of the small marks that Tacho itself sets before a note.
    package var isMark: Bool { drawing.isMark }

    /// Creates an icon from shapes in a box of 24 × 24. Lines are 2 wide, with round ends.
    public init(name: String, filled: Path = Path(), stroked: Path = Path()) {
        drawing = Drawing(name: name, filled: filled, stroked: stroked, isMark: Self.markNames.contains(name))
    }

    /// Hashes the name.
    public func hash(into hasher: inout Hasher) { hasher.combine(name) }

    /// Draws the icon in `rect`.
    public func draw(in rect: CGRect, color: Color, context: DrawingContext) {
        context.withSavedGState {
            context.concatenate(Transform(fitting: CGSize(width: 24, height: 24), in: rect))
            context.setLineJoin(.round)
            context.fill(drawing.filled, with: color)
            context.stroke(drawing.stroked, with: color, width: 2, cap: .round)
        }
    }

    /// A thermometer.
    public static let thermometer: Icon = {
        var outline = Path()
        outline.addArc(center: CGPoint(x: 12, y: 5), radius: 3, startAngle: .pi, endAngle: 0, clockwise: false)
        outline.addArc(
            center: CGPoint(x: 12, y: 17), radius: 5, startAngle: -0.927, endAngle: .pi + 0.927, clockwise: false)
        outline.closeSubpath()
        var mercury = Path(circleAt: CGPoint(x: 12, y: 17), radius: 2.4)
        mercury.addRoundedRect(in: CGRect(x: 11.2, y: 8, width: 1.6, height: 9), cornerWidth: 0.8, cornerHeight: 0.8)
        return Icon(name: "thermometer", filled: mercury, stroked: outline)
    }()

    /// A lightning bolt.
    public static let bolt: Icon = Icon(name: "bolt", filled: polygon([14, 1, 4, 14, 11, 14, 10, 23, 20, 10, 13, 10]))

    /// A drop of liquid.
    public static let drop: Icon = {
        var outline = Path()
        outline.move(to: CGPoint(x: 12, y: 2.5))
        outline.addArc(
            center: CGPoint(x: 12, y: 15), radius: 7, startAngle: -0.594, endAngle: .pi + 0.594, clockwise: false)
        outline.closeSubpath()
        return Icon(name: "drop", stroked: outline)
    }()

    /// A battery.
    public static let battery: Icon = {
        var charge = Path(rect: CGRect(x: 4.5, y: 9, width: 9, height: 6))
        charge.addRect(CGRect(x: 21.5, y: 10, width: 2, height: 4))
        return Icon(
            name: "battery", filled: charge,
            stroked: Path(roundedRect: CGRect(x: 2, y: 6.5, width: 18, height: 11), cornerRadius: 2))
    }()

    /// A clock.
    public static let clock: Icon = {
        var outline = Path(circleAt: CGPoint(x: 12, y: 12), radius: 9.5)
        outline.addLines(between: [CGPoint(x: 12, y: 6.5), CGPoint(x: 12, y: 12), CGPoint(x: 16, y: 14.5)])
        return Icon(name: "clock", stroked: outline)
    }()

    /// A loudspeaker.
    public static let speaker: Icon = {
        var waves = Path()
        for radius: CGFloat in [5, 10] {
            var wave = Path()
            wave.addRelativeArc(center: CGPoint(x: 12, y: 12), radius: radius, startAngle: -0.7, delta: 1.4)
            waves.addPath(wave)
        }
        return Icon(
            name: "speaker", filled: polygon([2, 8.5, 7, 8.5, 12.5, 4, 12.5, 20, 7, 15.5, 2, 15.5]), stroked: waves)
    }()

    /// A warning triangle.
    public static let alert: Icon = Icon(
        name: "alert",
        filled: PathData(
            "M10.3 2.6a2 2 0 0 1 3.4 0l9.6 16.6a2 2 0 0 1-1.7 3H2.4a2 2 0 0 1-1.7-3Z"
                + "M10.6 8l.4 7h2l.4-7ZM12 16.6a1.5 1.5 0 0 0 0 3a1.5 1.5 0 0 0 0-3Z"
        ).path)

    /// A fuel pump.
    public static let fuel: Icon = Icon(
        name: "fuel", filled: PathData("M4 11h10v10H4Z").path,
        stroked: PathData("M4 21V5q0-2 2-2h6q2 0 2 2v16M2 21h14M14 13h3v4a2 2 0 0 0 4 0V9l-3-3").path)

    /// A heart.
    public static let heart: Icon = Icon(
        name: "heart",
        filled: PathData("M12 21.5C6 17 2 13.4 2 8.8a5.3 5.3 0 0 1 10-2.4a5.3 5.3 0 0 1 10 2.4c0 4.6-4 8.2-10 12.7Z")
            .path)

    package static let builtIn: [Icon] = [thermometer, bolt, drop, battery, clock, speaker, alert, fuel, heart]

    package static let dot: Icon = Icon(name: "dot", filled: Path(circleAt: CGPoint(x: 12, y: 12), radius: 7.5))
    package static let up: Icon = Icon(name: "up", filled: polygon([12, 4.5, 20.5, 19, 3.5, 19]))
    package static let down: Icon = Icon(name: "down", filled: polygon([12, 19.5, 3.5, 5, 20.5, 5]))

    package static let cross: Icon = Icon(
        name: "cross",
        filled: polygon([4, 7, 7, 4, 12, 9, 17, 4, 20, 7, 15, 12, 20, 17, 17, 20, 12, 15, 7, 20, 4, 17, 9, 12]))

    private static func polygon(_ coordinates: [CGFloat]) -> Path {
        Path(
            polygon: stride(from: 0, to: coordinates.count, by: 2).map {
                CGPoint(x: coordinates[$0], y: coordinates[$0 + 1])
            })
    }
}
