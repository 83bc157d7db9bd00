/// A gauge that is ready to draw at one size. Face and reading are apart, so that a page can gather its faces.
struct GaugeLayout {
    private enum Source {
        case parts(PartsLayout)
        /// A style that draws itself.
        case code(any GaugeStyle, RecordedFace)
    }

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
    private let source: Source
    private let scale: CGFloat

    /// The style has been resolved on the gauge's face, and has no faults.
    init(_ gauge: GaugeConfiguration, style: any GaugeStyle, _ resolved: ResolvedStyle, size: CGSize, scale: CGFloat)
        throws(TachoError)
    {
        self.gauge = gauge
        self.scale = scale
        if let parts = resolved.parts {
            source = .parts(try PartsLayout(parts, gauge: gauge, face: gauge.face, size: size, scale: scale))
        } else {
            let identity = resolved.isShared ? AnyHashable(resolved) : (style as? any Hashable).map { AnyHashable($0) }
            source = .code(style, try Self.face(gauge.face, in: style, knownBy: identity, size: size, scale: scale))
        }
    }

    private static func face(
        _ face: GaugeFace, in style: any GaugeStyle, knownBy identity: AnyHashable?, size: CGSize, scale: CGFloat
    )
        throws(TachoError) -> RecordedFace
    {
        let key = identity.map {
            FaceKey(style: $0, face: face, width: size.width, height: size.height, scale: scale)
        }
        if let key, let known = faces[key] { return known }
        let canvas = GaugeCanvas(context: DrawingContext(scale: scale), size: size, scale: scale, face: face)
        style.drawFace(face, on: canvas)
        let made = RecordedFace(
            picture: try canvas.context.finish(size: size, recurs: true), obstacles: canvas.obstacles)
        return key.map { faces.insert(made, for: $0, bytes: made.picture.byteCount + made.obstacles.byteCount) } ?? made
    }

    func drawFace(in context: DrawingContext) {
        switch source {
        case .parts(let layout): context.draw(layout.plan.face)
        case .code(_, let face): context.draw(face.picture)
        }
    }

    func drawReading(in context: DrawingContext) {
        for warning in gauge.warnings { context.warn(warning) }
        context.withSavedGState {
            switch source {
            case .parts(let layout): layout.drawReading(of: gauge, in: context)
            case .code(let style, let face):
                let canvas = GaugeCanvas(
                    context: context, size: face.picture.size, scale: scale, face: gauge.face, obstacles: face.obstacles
                )
                style.draw(gauge, on: canvas)
                for warning in canvas.ledger.warnings(for: gauge) { context.warn(warning) }
            }
        }
    }
}
