/// A gauge or knob in motion. An app asks it for frames; as a PNG it is an animated one.
///
/// The scale, and the readout's decimals, prefix and size, are the same in every frame.
///
/// ```swift
/// let power = Gauge(min: -5000, max: 5000, label: "Grid", unit: "W")
/// let motion = Motion(values: [0, 4000, -2000], duration: 2, easing: .spring)
/// var animation = try GaugeAnimation(power, motion: motion)
/// try animation.write(to: URL(fileURLWithPath: "grid.png"))
///
/// // An app with its own clock asks for frames, and may send the needle elsewhere on its way.
/// let frame = animation.frame(at: 0.75)
/// try animation.animate(to: 500, at: 0.75, duration: 0.4)
/// ```
public struct GaugeAnimation: Sendable {
    /// How the value moves.
    public private(set) var motion: Motion
    /// Frames a second, in files.
    public var framesPerSecond: Double = 30
    /// Whether an animated PNG starts again when it ends.
    public var repeats: Bool = true

    private var gauge: Gauge
    private let face: GaugeFace
    private var scale: Scale { face.scale }

    /// Creates an animation of a gauge, whose own value is not used.
    public init(_ gauge: Gauge, motion: Motion) throws(TachoError) {
        try motion.validate()
        self.motion = motion
        let values = motion.keyframes.map(\.value)
        var blank = gauge
        blank.value = nil
        self.gauge = try blank.withFixedScale(holding: values)
        face = try self.gauge.configuration().face
        self.gauge.fixReadout(for: values, on: face)
        reserveReadout()
    }

    /// Creates an animation of a knob.
    public init(_ knob: Knob, motion: Motion) throws(TachoError) { try self.init(knob.gauge, motion: motion) }

    /// The gauge as it stands `time` seconds from the start.
    public func frame(at time: Double) -> Gauge {
        var frame = gauge
        frame.value = motion.value(at: time, on: scale)
        return frame
    }

    /// Heads for a new value from wherever the needle is at `time`. The scale stays as it is.
    public mutating func animate(to target: Double, at time: Double, duration: Double, easing: Easing = .easeOut)
        throws(TachoError)
    {
        let next = motion.retargeted(to: target, at: time, duration: duration, easing: easing, on: scale)
        try next.validate()
        motion = next
        reserveReadout()
    }

    /// The frames of a file, evenly spaced, except that the one nearest to a keyframe shows exactly its value.
    public func frames(limit: Int = RenderLimits().frames) throws(TachoError) -> some RandomAccessCollection<Gauge>
        & Sendable
    {
        Frames(
            animation: self,
            endIndex: try Motion.frameCount(duration: duration, framesPerSecond: framesPerSecond, limit: limit))
    }

    private struct Frames: RandomAccessCollection, Sendable {
        let animation: GaugeAnimation
        let startIndex: Int = 0
        let endIndex: Int

        subscript(index: Int) -> Gauge {
            let last = Double(endIndex - 1)
            // A keyframe takes the frame nearest to it, or a peak between two frames would never be seen.
            let keyframe = animation.motion.keyframes.first {
                ($0.time / animation.duration * last).rounded() == Double(index)
            }
            let isEnd = index == 0 || index == endIndex - 1
            return animation.frame(at: (isEnd ? nil : keyframe?.time) ?? animation.duration * (Double(index) / last))
        }
    }

    /// A note if some values get no frame of their own.
    package func skippedValuesNote(frameCount: Int) -> TachoWarning? {
        guard frameCount < motion.keyframes.count else { return nil }
        return .note(
            key: "animate",
            "\(frameCount) frames cannot show all \(motion.keyframes.count.grouped) values, so some are skipped",
            hint: "raise the duration or the frame rate")
    }

    /// Makes room for the widest readout, which is that of the lowest or the highest value.
    private mutating func reserveReadout() {
        let start = motion.keyframes[0].time
        let passed =
            (0...200).map { motion.value(at: start + (duration - start) * Double($0) / 200, on: scale) }
            + motion.keyframes.map(\.value)
        let widest = [passed.min(), passed.max()].compactMap {
            $0.map { gauge.quantity(scale.wrapped($0), face: face) }
        }
        gauge.readoutSamples = Array((widest + gauge.readoutSamples).sorted { $0.text.count > $1.text.count }.prefix(2))
    }
}

extension GaugeAnimation: Drawable, FrameSequence {
    /// The gauge's size.
    public var size: CGSize { gauge.size }
    /// The gauge's label.
    public var title: String? { gauge.title }
    /// The theme's background.
    public var background: Color? { gauge.background }
    /// The style's unit of length.
    public var unitLength: Length { gauge.unitLength }
    /// The description of the last frame.
    public var spokenDescription: String { frame(at: duration).spokenDescription }
    /// That of every frame.
    public var spokenLanguage: String? { frame(at: 0).spokenLanguage }
    /// Seconds from the start to the last keyframe.
    public var duration: Double { motion.duration }

    /// Draws the first frame.
    public func draw(in context: DrawingContext) { frame(at: 0).draw(in: context) }

    package func stills(limit: Int) throws(TachoError) -> (count: Int, frame: @Sendable (Int) -> any Drawable) {
        let frames = Frames(animation: self, endIndex: try frames(limit: limit).count)
        return (frames.count, { frames[$0] })
    }
}
