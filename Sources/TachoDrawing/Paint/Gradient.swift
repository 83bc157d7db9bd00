/// Colours that blend into one another, like `CGGradient`.
public struct Gradient: Hashable, Sendable {
    package struct Stop: Hashable, Sendable {
        package var location: Double
        package var color: Color

        package init(location: Double, color: Color) {
            self.location = location
            self.color = color
        }
    }

    package var stops: [Stop]

    /// Creates a gradient. Locations run from 0 to 1; without one for each colour, the colours are spread evenly.
    public init(colors: [Color], locations: [CGFloat]? = nil) {
        let given = locations?.count == colors.count ? locations : nil
        stops = colors.enumerated().map { index, color in
            let even = Double(index) / Double(max(colors.count - 1, 1))
            return Stop(location: given.map { Double($0[index]).clamped(0, 1) } ?? even, color: color)
        }.sorted { $0.location < $1.location }
    }
}

/// Whether a gradient's end colours carry on past its ends.
public struct GradientDrawingOptions: OptionSet, Hashable, Sendable {
    /// The options as bits.
    public let rawValue: UInt32
    /// Creates options from bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// The first colour fills everything before the start.
    public static let drawsBeforeStartLocation: GradientDrawingOptions = GradientDrawingOptions(rawValue: 1)
    /// The last colour fills everything after the end.
    public static let drawsAfterEndLocation: GradientDrawingOptions = GradientDrawingOptions(rawValue: 2)
}
