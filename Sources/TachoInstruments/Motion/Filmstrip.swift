/// An instrument at evenly spaced positions, side by side in one picture, as audio plug-ins load their knobs.
///
/// Frame i of n shows the fraction i / (n − 1). The size that it is rendered at is that of one frame.
///
/// ```swift
/// try Filmstrip(Knob().knobStyle(.studio), frames: 64).write(to: URL(fileURLWithPath: "strip.png"), width: 64)
/// ```
public struct Filmstrip: Sendable {
    /// How frames are arranged.
    public enum Layout: String, CaseIterable, Sendable {
        case vertical, horizontal
        /// Row by row, about as wide as tall.
        case grid
    }

    /// The number of frames.
    public let frameCount: Int
    /// How they are arranged.
    public let layout: Layout

    private var gauge: Gauge

    /// Creates a strip of a gauge. It has no readout unless the gauge asks for one.
    public init(_ gauge: Gauge, frames: Int, layout: Layout = .vertical) {
        (frameCount, self.layout) = (frames, layout)
        self.gauge = (try? gauge.withFixedScale()) ?? gauge
        self.gauge.showReadout = gauge.showReadout ?? false
    }

    /// Creates a strip of a knob.
    public init(_ knob: Knob, frames: Int, layout: Layout = .vertical) {
        self.init(knob.gauge, frames: frames, layout: layout)
    }

    /// The instrument as frame `index` shows it.
    public func gauge(at index: Int) -> Gauge {
        var frame = gauge
        frame.value = (try? gauge.resolvedScale())?.value(at: Double(index) / max(Double(frameCount) - 1, 1))
        return frame
    }
}

extension Filmstrip: Drawable, FrameGrid {
    /// The natural size of all the frames together.
    public var size: CGSize {
        CGSize(
            width: gauge.size.width * CGFloat(columns),
            height: gauge.size.height * (CGFloat(max(frameCount, 1)) / CGFloat(columns)).rounded(.up))
    }

    /// The instrument's label.
    public var title: String? { gauge.title }
    /// The theme's background.
    public var background: Color? { gauge.background }

    /// Draws every frame.
    public func draw(in context: DrawingContext) {
        do throws(TachoError) { for warning in try validate() { context.warn(warning) } } catch {
            return context.fail(error)
        }
        let cell = gauge.size
        for index in 0..<frameCount {
            let origin = CGPoint(x: CGFloat(index % columns) * cell.width, y: CGFloat(index / columns) * cell.height)
            context.draw(gauge(at: index), in: CGRect(origin: origin, size: cell))
        }
    }

    /// The number of frames in a row.
    public var columns: Int {
        let count = frameCount.clamped(1, 1_000_000)
        if layout == .vertical { return 1 }
        return layout == .horizontal ? count : Int(Double(count).squareRoot().rounded(.up))
    }

    package func frame(at index: Int) -> any Drawable { gauge(at: index) }

    package func validate() throws(TachoError) -> [TachoWarning] {
        guard frameCount >= 2 else {
            throw TachoError(key: "filmstrip", "a filmstrip needs at least 2 frames, not \(frameCount)")
        }
        guard frameCount <= RenderLimits.filmstripFrames else {
            throw .tooManyFrames(Double(frameCount), limit: RenderLimits.filmstripFrames)
        }
        guard let origin = try gauge.configuration().face.origin, abs(origin - 0.5) < 1e-9, frameCount % 2 == 0 else {
            return []
        }
        return [
            TachoWarning(
                key: "filmstrip", "with an even number of frames, none shows the centred origin",
                hint: "use \(frameCount + 1) frames")
        ]
    }
}
