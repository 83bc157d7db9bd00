/// A straight bar that fills, solid or in segments: 300 × 80 lying, or 130 × 240 standing.
public struct LinearStyle: GaugeStyle, Hashable {
    /// Which way a bar lies.
    public enum Orientation: String, CaseIterable, Sendable { case horizontal, vertical }

    /// Which way the bar lies.
    public var orientation: Orientation = .horizontal
    /// How many blocks the bar is cut into; 0 is solid. The block that holds the value is filled only up to it.
    public var segments: Int = 0
    /// The width of the bar.
    public var trackWidth: CGFloat = 14
    /// The fill's colour; nil is that of the value's band, or the accent.
    public var fillColor: Color?

    /// Creates the style.
    public init() {}

    /// 300 × 80 lying, or 130 × 240 standing.
    public var size: CGSize { stretches ? BarLayout.size : ColumnLayout.size }
    /// A lying bar takes the width that it is given.
    public var stretches: Bool { orientation == .horizontal }
    /// A standing bar has its label underneath.
    public var labelHeight: CGFloat { stretches ? 0 : ColumnLayout.labelHeight }

    private func track(on canvas: GaugeCanvas) -> Track {
        stretches ? BarLayout(canvas.size).track : ColumnLayout.track(bottom: 168)
    }

    /// Draws the empty bar, the bands and the scale.
    public func drawFace(_ face: GaugeFace, on canvas: GaugeCanvas) {
        let track = track(on: canvas)
        inBlocks(of: track, on: canvas) { canvas.drawTrack(track, width: trackWidth) }
        let bandWidth: CGFloat = face.bands.isEmpty ? 0 : face.theme.hatching ? 5 : 3
        canvas.drawBands(on: track.offset(by: -trackWidth / 2 - 1.5 - bandWidth / 2), width: bandWidth)
        canvas.drawScale(on: track.offset(by: -trackWidth / 2 - 2.5 - bandWidth), .quiet(isOutside: false))
    }

    /// Draws the fill and the text.
    public func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        let track = track(on: canvas)
        inBlocks(of: track, on: canvas) {
            canvas.drawFill(gauge.reading, on: track, width: trackWidth, color: fillColor)
        }
        canvas.drawMarks(of: gauge, on: track, width: trackWidth, overhang: 2)
        if stretches {
            BarLayout(canvas.size).drawText(of: gauge, on: canvas)
        } else {
            ColumnLayout.drawText(of: gauge, on: canvas)
        }
    }

    /// Runs `drawing` with the gaps between segments masked out, and the bar's corners rounded.
    private func inBlocks(of track: Track, on canvas: GaugeCanvas, _ drawing: () -> Void) {
        let count = track.length / CGFloat(max(segments, 1)) < 3 * canvas.pixel ? 1 : max(segments, 1)
        let gap = count == 1 ? 0 : min(2.5 / track.length, 0.25 / CGFloat(count))
        let pitch = (1 + gap) / CGFloat(count)
        canvas.context.withSavedGState {
            for index in 0..<count {
                let block = track.section(from: CGFloat(index) * pitch, to: CGFloat(index + 1) * pitch - gap)
                canvas.context.addRoundedRect(
                    in: block.outline(width: trackWidth).boundingBox, cornerWidth: 2, cornerHeight: 2)
            }
            // The arrowheads past the ends are not masked.
            for (from, to) in [(-1, -0.002), (1.002, 2)] {
                canvas.context.addRect(track.section(from: from, to: to).outline(width: 200).boundingBox)
            }
            if canvas.pixel < 2.5 { canvas.context.clip() } else { canvas.context.beginPath() }
            drawing()
        }
    }
}

extension GaugeStyle where Self == LinearStyle {
    /// A straight bar that fills.
    public static var linear: LinearStyle { LinearStyle() }
}

extension LinearStyle: BuiltInStyle {
    package var name: String { "linear" }
    package var summary: String { "A straight bar that fills, lying or standing, solid or in segments" }
    package var properties: [StyleProperty<Self>] { Self.table }

    private static let table: [StyleProperty<Self>] = [
        .init("orientation", \.orientation, "Which way the bar lies"),
        .count("segments", \.segments, "How many blocks the bar is cut into; 0 is solid", upTo: 200),
        .length("trackWidth", \.trackWidth, "Width of the bar", in: 1...18),
        .init("fillColor", \.fillColor, "Colour of the fill, in place of the band's or the accent"),
    ]
}
