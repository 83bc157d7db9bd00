/// What a style draws on: a ``DrawingContext``, and the parts that every built-in style is made of.
///
/// The canvas remembers where ticks and text are, so text that is drawn through it never collides with them or leaves
/// the picture. Colours that are passed to it may be the theme's, such as ``Color/accent``.
public final class GaugeCanvas {
    /// The smallest text that is drawn, in logical pixels.
    private static let legiblePixels: CGFloat = 6.5

    /// For drawing of your own.
    public let context: DrawingContext
    /// The room to draw in: the style's size, with any label height or stretch.
    public let size: CGSize
    /// The length of one logical pixel in the style's units.
    public let pixel: CGFloat
    /// The colours and typeface.
    public var theme: Theme { face.theme }

    var face: GaugeFace
    var obstacles: Obstacles

    init(context: DrawingContext, size: CGSize, scale: CGFloat, face: GaugeFace, obstacles: Obstacles) {
        self.context = context
        self.size = size
        pixel = 1 / max(scale, 1e-6)
        self.face = face
        self.obstacles = obstacles
    }

    /// Fills `path`.
    public func fill(_ path: Path, with color: Color) { context.fill(path, with: theme.resolve(color)) }

    /// Strokes `path`. In a theme for print, no line is thinner than a quarter of a point.
    public func stroke(_ path: Path, with color: Color, width: CGFloat, cap: LineCap = .butt) {
        context.stroke(
            path, with: theme.resolve(color), width: theme.hatching && width > 0 ? max(width, 0.34 * pixel) : width,
            cap: cap)
    }

    /// Keeps later text off `track`, taken as `width` wide.
    public func keepClear(_ track: Track, width: CGFloat) {
        // Inset, because obstacles have round ends and a track's are square.
        let inset = track.isClosed ? 0 : (width * 0.25 / track.length).clamped(0, 0.5)
        let points = track.section(from: inset, to: 1 - inset).samples
        for (start, end) in zip(points, points.dropFirst()) { obstacles.add(from: start, to: end, width: width) }
        for end in [0.0, 1] {
            obstacles.add(
                from: track.point(at: end, offset: -width / 2), to: track.point(at: end, offset: width / 2), width: 0.2)
        }
    }

    /// Keeps later text out of `rect`.
    public func keepClear(_ rect: CGRect) { obstacles.add(Bounds(rect)) }

    var smallestText: CGFloat { Self.legiblePixels * pixel }

    /// `size`, or a little more if that makes it legible; nil if it is far too small.
    func legible(_ size: CGFloat) -> CGFloat? { size * 1.4 >= smallestText ? max(size, smallestText) : nil }

    func isFree(_ box: Bounds) -> Bool { Bounds(size: size).contains(box) && obstacles.isClear(box) }
}
