/// Bounds on the work that one render may ask for. A server can lower them.
public struct RenderLimits: Hashable, Sendable {
    /// The most pixels in one picture.
    public var pixels: Int = 4_000_000_000
    /// The most frames in an animation or filmstrip. A filmstrip or an SVG never has more than 10,000.
    public var frames: Int = 1_000_000

    /// These hold all their frames at once, in the file or in its reader.
    package static let filmstripFrames: Int = 10_000
    package static let svgFrames: Int = 10_000

    /// The standard limits.
    public init() {}
}

extension TachoError {
    package static func tooManyFrames(_ count: Double, limit: Int) -> TachoError {
        TachoError(.limitExceeded, "\(count.typed) frames are more than the limit of \(limit.grouped)")
    }
}
