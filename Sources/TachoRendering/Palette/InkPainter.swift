import CCairo

/// Paints a scene in a palette's inks, in whole pixels. Images and gradients keep their tones, to be dithered after.
///
/// The scene is painted in full colour alongside, which tells what each mark was meant to stand out from.
final class InkPainter {
    /// A mark that holds no others, with all that the pictures around it add.
    private struct Leaf {
        let content: Mark.Content
        let transform: Transform
        let clips: [Clip]
        let alpha: Double
    }

    /// A colour as it was meant to show, and what lies under it there.
    private struct Setting {
        let tone: Color
        let groundInk: Color
        /// How much it was meant to differ from what is under it, from 0 to 1.
        let difference: Double
    }

    /// A smaller difference was never meant to be an edge.
    private static let faintest: Double = 0.025
    /// In pixels: a shape thinner than this has no room for an outline and a filling.
    private static let thinnest: CGFloat = 2.5

    let pixels: Memory
    private let truth: Memory
    private let region: PixelRegion
    private let painter, truthPainter: CairoPainter
    private let leaves: [Leaf]
    private let inks: Inks

    init(_ scene: Scene, palette: Palette) throws(TachoError) {
        region = scene.geometry.region
        pixels = try Memory(count: region.byteCount)
        truth = try Memory(count: region.byteCount)
        painter = Self.makePainter(over: pixels, region: region)
        truthPainter = Self.makePainter(over: truth, region: region)
        leaves = Self.leaves(of: scene.picture, transform: scene.transform, clips: [], alpha: 1)
        let ground = (scene.background ?? .white).over(.white)
        let fills = leaves.compactMap { leaf -> Color? in
            if case .fill(_, _, let color) = leaf.content { return color }
            guard case .stroke(_, let pen, let shape, let color) = leaf.content else { return nil }
            return pen.width * shape.scale * leaf.transform.scale > Self.thinnest ? color : nil
        }
        inks = Inks(palette, ground: ground, used: fills)
        cairo_set_antialias(painter.cairo, CAIRO_ANTIALIAS_NONE)
        painter.paintBackground(inks.nearest(to: ground))
        truthPainter.paintBackground(ground)
    }

    func paint() throws(TachoError) {
        for leaf in leaves {
            for each in [painter, truthPainter] {
                cairo_save(each.cairo)
                each.clip(to: leaf.clips, transform: .identity)
            }
            ink(leaf)
            truthPainter.paint(leaf.content, transform: leaf.transform, alpha: leaf.alpha)
            for each in [painter, truthPainter] { cairo_restore(each.cairo) }
        }
        try painter.check()
    }

    private static func makePainter(over memory: Memory, region: PixelRegion) -> CairoPainter {
        let surface = region.makeSurface(over: memory.start, rowWidth: region.width)
        defer { cairo_surface_destroy(surface) }
        return CairoPainter(
            surface: surface, viewport: Bounds(size: CGSize(width: region.width, height: region.height)),
            isVector: false)
    }

    private static func leaves(of picture: Picture, transform: Transform, clips: [Clip], alpha: Double) -> [Leaf] {
        picture.marks.flatMap { mark -> [Leaf] in
            let all = clips + mark.clips.map { Clip(path: $0.path.applying(transform), rule: $0.rule) }
            switch mark.content {
            case .picture(let inner, let placement, let own):
                let placed = placement.concatenating(transform)
                return placed.isFinite
                    ? leaves(of: inner, transform: placed, clips: all, alpha: alpha * (own ?? 1)) : []
            // Dithered, a shadow would be only dirt round its shape.
            case .shadow: return []
            default: return [Leaf(content: mark.content, transform: transform, clips: all, alpha: alpha)]
            }
        }
    }

    private func ink(_ leaf: Leaf) {
        func faded(_ color: Color) -> Color { color.withAlphaComponent(color.alpha * leaf.alpha) }
        switch leaf.content {
        case .fill(let path, let rule, let color):
            fill(path.applying(leaf.transform), rule: rule, with: faded(color), clips: leaf.clips)
        case .stroke(let path, let pen, let shape, let color):
            let scale = shape.scale * leaf.transform.scale
            var whole = pen
            whole.width = max((pen.width * scale).rounded(), 1)
            whole.dashes = pen.dashes.map { $0 > 0 ? max(($0 * scale).rounded(), 1) : 0 }
            whole.dashPhase *= scale
            stroke(path.applying(leaf.transform), pen: whole, with: faded(color), clips: leaf.clips)
        case .text(let line, let placement, let color):
            show(line, transform: placement.concatenating(leaf.transform), in: faded(color))
        // A gleam or a soft shade would speckle the flat inks under it.
        case .gradient(_, _, let placed) where placed.gradient.stops.allSatisfy({ $0.color.alpha * leaf.alpha < 0.6 }):
            break
        default: painter.paint(leaf.content, transform: leaf.transform, alpha: leaf.alpha)
        }
    }

    private func fill(_ path: Path, rule: FillRule, with color: Color, clips: [Clip]) {
        let thickness = path.meanThickness
        let setting = setting(of: color, at: path.innerPoint(depth: thickness / 2, using: rule))
        let isSpeck = max(path.bounds.width, path.bounds.height) < 3 * Self.thinnest
        func body() {
            painter.setArea(path, rule, .identity)
            cairo_fill(painter.cairo)
        }
        guard thickness < Self.thinnest || isSpeck else { return paintArea(color, setting, clips: clips, body) }
        if color.hasMeaning, !isSpeck, thickness >= 1.5 { return paint(inks.finish(for: color), body) }
        guard let ink = lineInk(for: color, setting) else { return }
        painter.setSource(ink)
        body()
        // Or it would fall between the pixels' centres here and there.
        if thickness < 1 { painter.stroke(path, pen: Pen(join: .round), shape: .identity, transform: .identity) }
    }

    private func stroke(_ path: Path, pen: Pen, with color: Color, clips: [Clip]) {
        let setting = setting(of: color, at: path.innerPoint(depth: 0, using: .winding))
        func body() { painter.stroke(path, pen: pen, shape: .identity, transform: .identity) }
        guard pen.width <= Self.thinnest + 1 else { return paintArea(color, setting, clips: clips, body) }
        guard let ink = lineInk(for: color, setting) else { return }
        painter.setSource(ink)
        body()
    }

    /// Nil for a gleam or shade that is better left out. A line in the ground's own colour is a gap, and stays one.
    private func lineInk(for color: Color, _ setting: Setting) -> Color? {
        if color.isShading { return nil }
        if setting.difference < Self.faintest || color.origin?.mainRole == .card {
            return inks.nearestGrey(to: setting.tone)
        }
        return inks.legibleInk(for: color, tone: setting.tone, on: setting.groundInk, contrast: 1.6)
    }

    /// An area whose ink would not show against its ground gets an outline.
    private func paintArea(_ color: Color, _ setting: Setting, clips: [Clip], _ body: () -> Void) {
        var finish = color.hasMeaning ? inks.finish(for: color) : Inks.Finish(ink: inks.nearestGrey(to: setting.tone))
        let isTint = color.hasMeaning && setting.tone.chroma < color.pure.chroma * 0.55
        if isTint { finish.pattern = finish.pattern.lighter }
        // A wash, as under a history's line, has no edge of its own, and must stay behind what is drawn on it.
        let isWash = isTint && color.alpha < 0.25
        if isWash { finish.pattern = .specks }
        let isFaint = finish.ink.contrast(with: setting.groundInk) < (color.hasMeaning ? 1.6 : 1.15)
        if isFaint, color.isShading { return }
        // A card on a page is told by the line that is drawn round it.
        let least = color.origin?.mainRole == .card ? 3 * Self.faintest : Self.faintest
        if isFaint || finish.pattern != .solid, !isWash, setting.difference >= least {
            outline(in: inks.opposite(of: setting.groundInk), clips: clips, body)
        }
        paint(finish, body)
    }

    /// Paints the shape, clips and all, one pixel to each side, which leaves a line round it once it is painted itself.
    private func outline(in ink: Color, clips: [Clip], _ body: () -> Void) {
        for (x, y) in [(-1.0, 0.0), (1, 0), (0, -1), (0, 1)] {
            cairo_save(painter.cairo)
            cairo_reset_clip(painter.cairo)
            cairo_translate(painter.cairo, x, y)
            painter.clip(to: clips, transform: .identity)
            painter.setSource(ink)
            body()
            cairo_restore(painter.cairo)
        }
    }

    private func paint(_ finish: Inks.Finish, _ body: () -> Void) {
        guard finish.pattern != .solid else {
            painter.setSource(finish.ink)
            return body()
        }
        let side = Inks.Pattern.period
        let tile = cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(side), Int32(side))
        let words = UnsafeMutableRawPointer(cairo_image_surface_get_data(tile))?.assumingMemoryBound(to: UInt32.self)
        for index in 0..<side * side {
            words?[index] = (finish.pattern.covers(x: index % side, y: index / side) ? finish.ink : inks.paper).rgb
        }
        cairo_surface_mark_dirty(tile)
        cairo_set_source_surface(painter.cairo, tile, 0, 0)
        cairo_pattern_set_extend(cairo_get_source(painter.cairo), CAIRO_EXTEND_REPEAT)
        cairo_surface_destroy(tile)
        body()
    }

    private func show(_ line: TextLine, transform: Transform, in color: Color) {
        let box = line.shaped.ink.applying(transform).intersection(painter.viewport)
        guard !box.isEmpty else { return }
        let middle = CGPoint(x: box.rect.midX, y: box.rect.midY)
        let setting = setting(of: color, at: middle)
        let ink = inks.legibleInk(
            for: color, tone: setting.tone, on: setting.groundInk, contrast: transform.scale < 18 ? 6 : 3)
        // On a pattern or a dither, letters need a rim of plain ground.
        let samples = (-2...2).map { self.color(in: pixels, at: CGPoint(x: middle.x + CGFloat($0), y: middle.y)) }
        if samples.contains(where: { $0 != setting.groundInk }) {
            painter.setSource(inks.opposite(of: ink))
            for (x, y) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] as [(CGFloat, CGFloat)]
            {
                painter.showCrisp(line.shaped, transform: transform.concatenating(Transform(translationX: x, y: y)))
            }
        }
        painter.setSource(ink)
        painter.showCrisp(line.shaped, transform: transform)
    }

    private func setting(of color: Color, at point: CGPoint) -> Setting {
        let ground = self.color(in: truth, at: point)
        let tone = color.over(ground)
        // The ink that is there may be an outline's or a pattern's, so the ground's is worked out from its true colour.
        let finish = ground.chroma >= 0.2 ? inks.finish(for: ground) : nil
        let ink = finish.flatMap { $0.pattern == .solid && $0.ink == self.color(in: pixels, at: point) ? $0.ink : nil }
        let plain = finish == nil ? inks.nearestGrey(to: ground) : inks.paper
        return Setting(tone: tone, groundInk: ink ?? plain, difference: tone.largestDifference(from: ground))
    }

    private func color(in memory: Memory, at point: CGPoint) -> Color {
        let x = Int(point.x.clamped(0, CGFloat(region.width - 1)))
        let y = Int(point.y.clamped(0, CGFloat(region.height - 1)))
        return Color(hex: memory.start.load(fromByteOffset: (y * region.width + x) * 4, as: UInt32.self))
    }
}

extension Color {
    /// Whether it is a faint gleam or shade that says nothing. A track may be as faint, and does.
    fileprivate var isShading: Bool {
        alpha < 0.35 && !hasMeaning && origin?.mainRole != .track && origin?.mainRole != .muted
    }
}
