/// A gauge that is ready to draw at one size. Face and reading are apart, so that a page can gather its faces.
struct GaugeLayout {
    private struct FaceKey: Hashable {
        let style: AnyHashable
        let face: GaugeFace
        let width, height, scale: CGFloat
    }

    private struct RecordedFace {
        let picture: Picture
        let obstacles: Obstacles
    }

    private static let faces: BoundedCache<FaceKey, RecordedFace> = BoundedCache(bytes: 6 << 20)

    private let gauge: GaugeConfiguration
    private let style: any GaugeStyle
    private let face: RecordedFace
    private let scale: CGFloat

    init(_ gauge: GaugeConfiguration, style: any GaugeStyle, size: CGSize, scale: CGFloat) throws(TachoError) {
        (self.gauge, self.style, self.scale) = (gauge, style, scale)
        let key = (style as? any Hashable).map {
            FaceKey(style: AnyHashable($0), face: gauge.face, width: size.width, height: size.height, scale: scale)
        }
        if let key, let known = Self.faces[key] {
            face = known
            return
        }
        let problems = style.problems(on: gauge.face)
        if let fault = problems.errors.first { throw fault }
        let canvas = GaugeCanvas(
            context: DrawingContext(scale: scale), size: size, scale: scale, face: gauge.face, obstacles: Obstacles())
        for warning in problems.warnings { canvas.context.warn(warning) }
        style.drawFace(gauge.face, on: canvas)
        let made = RecordedFace(
            picture: try canvas.context.finish(size: size, recurs: true), obstacles: canvas.obstacles)
        face =
            key.map { Self.faces.insert(made, for: $0, bytes: made.picture.byteCount + made.obstacles.byteCount) }
            ?? made
    }

    func drawFace(in context: DrawingContext) { context.draw(face.picture) }

    func drawReading(in context: DrawingContext) {
        for warning in gauge.warnings { context.warn(warning) }
        context.withSavedGState {
            style.draw(
                gauge,
                on: GaugeCanvas(
                    context: context, size: face.picture.size, scale: scale, face: gauge.face, obstacles: face.obstacles
                ))
        }
    }
}
