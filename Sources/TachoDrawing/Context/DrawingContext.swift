/// A drawing surface with Core Graphics' calls, which records what is drawn as a ``Picture``.
///
/// As in UIKit, the origin is at the top left and y grows downwards. No call throws or traps: the context keeps its
/// first failure, such as a number that is not finite, and rendering throws it.
///
/// ```swift
/// let picture = try Picture.record(size: CGSize(width: 64, height: 64)) { context in
///     context.translateBy(x: 32, y: 32)
///     context.setColor(.blue)
///     context.addArc(center: .zero, radius: 28, startAngle: 0, endAngle: .pi, clockwise: false)
///     context.drawPath(using: .stroke)
/// }
/// try picture.write(to: URL(fileURLWithPath: "arc.pdf"))
/// ```
///
/// Gradients, shadows and cut-outs stay vector in PDF and SVG. Dashes that are too fine to see are drawn solid. After a
/// scale of 0, nothing is drawn until the state is restored. An unbalanced restore is a warning, and so is a number
/// that its box cuts short. Clips, layers, pictures and overlapping cut-outs nest up to 64 deep.
///
/// It lacks Core Graphics' `clear`, `clip(to:mask:)`, `resetClip` and `setShouldAntialias`. It has no patterns, no
/// colour space but sRGB, no underlines or justified lines, and only the modes of ``BlendMode``.
public final class DrawingContext {
    struct State {
        var transform: Transform = .identity
        var pen: Pen = Pen()
        var fillColor: Color = .black
        var strokeColor: Color = .black
        var alpha: Double = 1
        var ground: Color?
        var roleColors: RoleColors?
        var shadow: Shadow.Setting?
        var blendMode: BlendMode = .normal
        /// The coordinates that shadows are measured in.
        var baseSpace: Transform = .identity
        var clips: [Clip] = []
        var clipBounds: Bounds = Bounds(minX: -1e12, minY: -1e12, maxX: 1e12, maxY: 1e12)
    }

    /// What was set aside when a transparency layer began.
    private struct Suspended {
        let marks: [Mark]
        let state: State
        let saved: [State]
    }

    /// Pictures, layers and clips are replayed recursively or one inside another, so their depth is bounded.
    static let depthLimit: Int = 64

    var state: State = State()
    /// The pending path, in the picture's coordinates: points take the transform in force when they are added.
    var pending: Path = Path()
    private var saved: [State] = []
    private var layers: [Suspended] = []
    var marks: [Mark] = []
    /// The marks that `destinationOut` has drawn since any other, which have yet to be cut out.
    var cutters: [Mark] = []
    var cutCount: Int = 0
    var failure: TachoError?
    var warnings: WarningSink = WarningSink()
    weak var formerCurrent: DrawingContext?
    var trims: [Trim] = []
    /// The indices of the marks at which a face's layers begin.
    var bandsStart, scaleStart: Int?
    var currentGroup: MarkGroup?
    let baseSurface: Surface
    /// The size of a pixel, if this picture is the whole of an output in full colour. Contexts within it have none.
    package var outputPixel: CGFloat?
    private let baseScale: CGFloat

    /// `scale` is the number of logical pixels in a unit of the picture.
    package init(scale: CGFloat = 1, surface: Surface = Surface()) {
        baseScale = scale
        baseSurface = surface
        state.ground = surface.ground
    }

    /// How many logical pixels one unit now covers, so that a drawing can leave out detail at icon size.
    ///
    /// Pixel ratio and DPI do not change it. On paper, a logical pixel is 1/96 inch.
    public var logicalScale: CGFloat { baseScale * state.transform.scale }

    /// Makes rendering throw `error`, unless there was an earlier failure.
    public func fail(_ error: TachoError) { failure = failure ?? error }

    /// Adds a warning to those that rendering returns.
    public func warn(_ warning: TachoWarning) { warnings.add(warning) }

    /// Saves the transform, clip, colours, alpha, shadow, blend mode and line settings, but not the pending path.
    public func saveGState() { saved.append(state) }

    /// Goes back to the last saved state. With none saved, it only warns.
    public func restoreGState() {
        guard let last = saved.popLast() else { return warn(TachoWarning("restoreGState has no matching saveGState")) }
        state = last
    }

    /// Runs `body`, then goes back to the state from before it.
    public func withSavedGState<Result>(_ body: () throws -> Result) rethrows -> Result {
        let before = state
        let depth = saved.count
        defer {
            state = before
            saved.removeLast(max(saved.count - depth, 0))
        }
        return try body()
    }

    /// Starts a group that is painted as one, with the alpha, shadow, blend mode and clip now in force. Inside it,
    /// alpha starts at 1, the blend mode is `normal`, and there is no shadow.
    public func beginTransparencyLayer(auxiliaryInfo: [String: Any]? = nil) {
        guard layers.count < Self.depthLimit else { return failDepth("transparency layers") }
        applyCutters()
        layers.append(Suspended(marks: marks, state: state, saved: saved))
        marks = []
        saved = []
        state.alpha = 1
        state.clips = []
        state.shadow = nil
        state.blendMode = .normal
    }

    /// Paints the group, and goes back to the state in which it began.
    public func endTransparencyLayer() {
        guard let layer = layers.popLast() else {
            return warn(TachoWarning("endTransparencyLayer has no matching beginTransparencyLayer"))
        }
        applyCutters()
        let group = Picture(size: .zero, marks: marks)
        marks = layer.marks
        state = layer.state
        saved = layer.saved
        add(.picture(group, .identity, alpha: state.alpha), bounds: group.bounds)
    }

    package var markCount: Int { marks.count }

    /// The lines of text that have been drawn since there were `count` marks.
    package func texts(since count: Int) -> [String] { marks.dropFirst(count).flatMap { $0.texts(within: \.allTexts) } }

    var isInTransparencyLayer: Bool { !layers.isEmpty }

    package func finish(size: CGSize, as layer: Layer? = nil) throws(TachoError) -> Picture {
        Picture(size: size, marks: try finishMarks(), warnings: warnings.all, trims: trims, layer: layer)
    }

    func finishMarks() throws(TachoError) -> [Mark] {
        while !layers.isEmpty { endTransparencyLayer() }
        resignCurrent()
        if let failure { throw failure }
        return marks
    }

    func add(_ content: Mark.Content, bounds: Bounds) {
        if let setting = state.shadow, !bounds.isEmpty {
            let mark = Mark(content: content, clips: [], bounds: bounds)
            let caster = Picture(size: .zero, marks: [mark])
            let shadow = Shadow(
                caster: caster, offset: setting.offset, deviation: setting.deviation, color: setting.color)
            guard caster.depth < Self.depthLimit else { return failDepth("shadows") }
            append(.shadow(shadow), bounds: shadow.bounds)
        }
        append(content, bounds: bounds)
    }

    private func append(_ content: Mark.Content, bounds: Bounds) {
        let visible = bounds.intersection(state.clipBounds)
        let mark = Mark(content: content, clips: state.clips, bounds: visible, group: currentGroup)
        guard state.blendMode == .normal else { return blend(mark) }
        guard !visible.isEmpty else { return }
        applyCutters()
        marks.append(mark)
    }

    /// Returns `condition`, after recording a failure of `call` if it is false.
    func require(_ condition: Bool, _ call: String = #function, _ problem: String = "a number that is not finite")
        -> Bool
    {
        if !condition { fail(TachoError("\(call) was given \(problem)")) }
        return condition
    }

    func failDepth(_ things: String) {
        fail(TachoError(.limitExceeded, "\(things) are nested deeper than the limit of \(Self.depthLimit)"))
    }
}
