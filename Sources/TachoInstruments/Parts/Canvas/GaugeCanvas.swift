/// What a style draws on: a ``DrawingContext``, and calls for the pieces that most instruments have.
///
/// The canvas remembers where ticks and text are, so text that is drawn through it never collides with them or leaves
/// the picture. Colours that are passed to it may be the theme's, such as ``Color/accent``.
public final class GaugeCanvas {
    /// The smallest text that is drawn, in logical pixels.
    package static let legiblePixels: CGFloat = 6.5
    /// How far text is enlarged to make it legible.
    static let mostEnlargement: CGFloat = 1.4
    /// A picture that is fewer logical pixels wide is an icon, which is not expected to have a readout or small print.
    private static let iconPixels: CGFloat = 50
    /// A quarter of a point, in logical pixels.
    private static let thinnestPrintedLine: CGFloat = 0.34

    /// For drawing of your own.
    public let context: DrawingContext
    /// The room to draw in: the style's size, with any label height or stretch.
    public let size: CGSize
    /// The length of one logical pixel in the style's units.
    public let pixel: CGFloat
    /// The colours and typeface.
    public internal(set) var theme: Theme

    package let face: GaugeFace
    var obstacles: Obstacles
    /// Where text may go.
    var bounds: Bounds
    var ledger: TextLedger = TextLedger()
    /// The entries of the legend that have been placed.
    var legend: [Bounds] = []
    /// Whether its units are lengths on paper, where text is as small as its author made it.
    var isTrueToSize: Bool = false

    init(context: DrawingContext, size: CGSize, scale: CGFloat, face: GaugeFace, obstacles: Obstacles = Obstacles()) {
        self.context = context
        self.size = size
        self.face = face
        self.obstacles = obstacles
        pixel = 1 / max(scale, 1e-6)
        theme = face.theme
        bounds = Bounds(size: size)
        context.beginInstrument(colors: face.roleColors)
    }

    /// Fills `path`.
    public func fill(_ path: Path, with color: Color) { context.fill(path, with: theme.resolve(color)) }

    /// Strokes `path`. In a theme for print, no line is thinner than a quarter of a point.
    public func stroke(_ path: Path, with color: Color, width: CGFloat, cap: LineCap = .butt) {
        context.stroke(
            path, with: theme.resolve(color),
            width: theme.hatching && width > 0 ? max(width, Self.thinnestPrintedLine * pixel) : width, cap: cap)
    }

    /// Keeps later text off `track`, taken as `width` wide.
    public func keepClear(_ track: Track, width: CGFloat) { obstacles.add(track, width: width) }

    /// Keeps later text out of `rect`.
    public func keepClear(_ rect: CGRect) { obstacles.add(Bounds(rect)) }

    package var smallestText: CGFloat { Self.legiblePixels * pixel }
    var isIcon: Bool { size.width < Self.iconPixels * pixel }

    /// Enters `texts` as asked for, even if they are too small to read. A legend counts only once it is legible, since
    /// its loss may be a warning.
    func ask(for texts: [GaugeText]) {
        // A screen of few inks has few pixels too, so what is small there is still meant to be read.
        let isIcon = isIcon && !context.surface.isInked
        ledger.offer(texts) { item in
            if case .words = item { true } else { !isIcon && item.legendIndex == nil }
        }
    }

    /// `size`, or a little more if that makes it legible; nil if it is far too small.
    func legible(_ size: CGFloat, enlargedUpTo most: CGFloat = GaugeCanvas.mostEnlargement) -> CGFloat? {
        if size * most >= smallestText { return max(size, smallestText) }
        if size > 0 { ledger.noteLoss() }
        return nil
    }

    /// `width`, or as much more as keeps a line `pixels` wide at icon size.
    func visible(_ width: CGFloat, pixels: CGFloat = 1) -> CGFloat { max(width, min(pixels * pixel, 3 * width)) }

    func isFree(_ box: Bounds) -> Bool { bounds.contains(box) && obstacles.isClear(box) }

    /// The result of `attempt`; failing that, its result with only text, ticks and `covers` in the way.
    func overlappingIfNeedBe<Result>(
        _ attempt: () -> Result, isGood: (Result) -> Bool, covers: @autoclosure () -> [Bounds] = []
    ) -> Result {
        let careful = attempt()
        guard !isGood(careful) else { return careful }
        let all = obstacles
        obstacles = all.firm
        for cover in covers() { obstacles.add(cover) }
        defer { obstacles = all }
        return attempt()
    }
}
