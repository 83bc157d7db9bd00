/// A style laid out for one scale, theme and size. It holds no value, so it is shared by every gauge that has those.
///
/// It is painted in the order of ``Layer``. The ground, bands and scale make up its ``face``, which is recorded once.
/// Only the reading is laid out for each gauge, and any glass, also recorded once, lies over that.
final class Instrument: Sendable {
    /// Everything that an instrument depends on.
    private struct Key: Hashable {
        let style: CheckedStyle
        let face: GaugeFace
        let width, height, scale: CGFloat
        /// Which of the style's conditions hold. A dial in alarm has another rim, and so is another instrument.
        let holding: [Bool]

        var size: CGSize { CGSize(width: width, height: height) }
    }

    /// The part of that which one layer of the face depends on. The ground, for one, is the same under any scale.
    private struct LayerKey: Hashable {
        let layer: Layer
        let style: Int
        let theme: Theme
        let width, height, scale: CGFloat
        let holding: [Bool]
        var range: Scale?
        var ticks: Ticks?

        init(_ layer: Layer, of key: Key) {
            self.layer = layer
            style = key.style.settingsHash ?? key.style.name.hashValue
            theme = key.face.theme
            (width, height, scale, holding) = (key.width, key.height, key.scale, key.holding)
            if layer == .scale { (range, ticks) = (key.face.scale, key.face.ticks) }
        }
    }

    private static let instruments: Cache<Key, Instrument> = Cache(.medium)
    private static let layers: Cache<LayerKey, Picture> = Cache(.small)

    let face: Picture
    /// What the face puts in the way of the reading's text.
    let obstacles: Canvases.ObstacleSets
    /// The number of logical pixels in a unit.
    let scale: CGFloat
    /// What lies over the face; nil for a style that draws that by its own code.
    let reading: ReadingLayer?
    /// Whether any text or part that needs no reading was left out at this size.
    let hasLoss: Bool

    /// The instrument that draws `gauge`. Without one, it is that for a normal reading on `face`.
    @inline(never)
    static func shared(_ style: CheckedStyle, face: GaugeFace, gauge: GaugeConfiguration?, size: CGSize, scale: CGFloat)
        throws(TachoError) -> Instrument
    {
        if let fault = style.faults.first ?? style.faultInParts { throw fault }
        let holding = style.conditions.map { $0.hold(for: gauge, face: face, width: size.width) }
        let key = Key(style: style, face: face, width: size.width, height: size.height, scale: scale, holding: holding)
        guard style.settingsHash != nil else { return try Instrument(key) }
        if let known = instruments[key] { return known }
        let made = try Instrument(key)
        return instruments.insert(made, for: key, bytes: made.byteCount)
    }

    private init(_ key: Key) throws(TachoError) {
        let canvases = Canvases(
            context: DrawingContext(scale: key.scale), size: key.size, scale: key.scale, face: key.face)
        if let parts = key.style.parts {
            let holding = Set(zip(key.style.conditions, key.holding).filter(\.1).map(\.0))
            let layout = FaceLayout(
                parts, on: canvases, trackFaces: try key.style.trackFaces(on: key.face).faces, holding: holding)
            if key.style.namesBands, !layout.parts.contains(where: { ($0.kind as? BandsPart)?.showsNames == true }) {
                canvases.fixed.noteMissingNames(of: key.face.bands)
            }
            layout.paintFace()
            reading = try ReadingLayer(over: layout, scale: key.scale) { Self.shared($0, as: .glass, of: key) }
        } else {
            key.style.source?.drawFace(key.face, on: canvases.fixed)
            reading = nil
        }
        let ledger = canvases.ledger
        ledger.notesOnWords.forEach(canvases.fixed.context.warn)
        face = try canvases.fixed.context.finishFace(size: key.size) { Self.shared($1, as: $0, of: key) }
        obstacles = canvases.obstacles
        hasLoss = ledger.hasLoss
        scale = key.scale
    }

    /// The picture that other instruments have for this layer, so that a renderer paints it once for them all.
    ///
    /// A style's own code may make any layer depend on anything, so the kept picture is used only if it is the same.
    private static func shared(_ picture: Picture, as layer: Layer, of key: Key) -> Picture {
        let layerKey = LayerKey(layer, of: key)
        let kept = layers[layerKey] ?? layers.insert(picture, for: layerKey, bytes: picture.byteCount)
        return kept.isInterchangeable(with: picture) ? kept : picture
    }

    private var byteCount: Int { face.byteCount + obstacles.byteCount + (reading?.byteCount ?? 0) }

    func canvases(for gauge: GaugeConfiguration, in context: DrawingContext) -> Canvases {
        Canvases(context: context, size: face.size, scale: scale, face: gauge.face, obstacles: obstacles)
    }
}
