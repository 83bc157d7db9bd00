import CCairo

/// Paints a scene in a palette's inks, in whole pixels. Images and gradients keep their tones, to be dithered after.
///
/// The scene's areas are painted in full colour alongside, which tells what each mark was meant to stand out from.
/// Lines and text are no ground for later marks, or two that cross would be in opposite inks.
final class InkPainter {
    /// A mark that holds no others, with all that the pictures around it add.
    private struct Leaf {
        let content: Mark.Content
        let transform: Transform
        let clips: [Clip]
        let alpha: Double
        /// In pixels.
        let bounds: Bounds
    }

    /// Paints a mark with the source that its painter has.
    private typealias Shape = (CairoPainter) -> Void
    private typealias Runs = [(y: Int, columns: Range<Int>)]

    /// A colour as it was meant to show, and what lies under it there.
    private struct Setting {
        let tone: Color
        let groundInk: Color
        /// How much it was meant to differ from what is under it, from 0 to 1.
        let difference: Double
        /// Whether it lies on a face that is dark in a light picture, or light in a dark one.
        let isReversed: Bool
        /// Whether it is so near its ground that it was meant to stay behind other marks, as a track is.
        let isPale: Bool
    }

    /// A smaller difference was never meant to be an edge.
    private static let faintest: Double = 0.025
    /// In pixels: a shape thinner than this has no room for an outline and a filling.
    private static let thinnest: CGFloat = 2.5

    /// In ``groundInks``, an area that is dithered.
    private static let dithered: UInt8 = 255
    /// An area is judged by about so many of its pixels.
    private static let sampleCount: Int = 48

    let pixels: Memory
    private let truth: Memory
    private let region: PixelRegion
    private let painter, truthPainter: CairoPainter
    /// For each pixel, the index of the ink that its area looks like. For a pattern, that is the paper.
    private let groundInks: BytePlane
    /// Under an area whose colour has meaning, 1 more than its ``Setting/isReversed``; otherwise 0.
    private let reversals: BytePlane
    /// Blank, except while a mark's pixels are being found.
    private let mask: BytePlane
    private var lastText: CrispEnd?
    private let leaves: [Leaf]
    private let inks: Inks

    init(_ scene: Scene, palette: Palette) throws(TachoError) {
        region = scene.geometry.region
        pixels = try Memory(count: region.byteCount)
        truth = try Memory(count: region.byteCount)
        groundInks = try BytePlane(region)
        reversals = try BytePlane(region)
        mask = try BytePlane(region)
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
        // Edges must fall on the same pixels in all of them.
        cairo_set_antialias(truthPainter.cairo, CAIRO_ANTIALIAS_NONE)
        groundInks.set(index(of: inks.nearest(to: ground)), within: []) { cairo_paint($0.cairo) }
    }

    func paint() throws(TachoError) {
        for leaf in leaves {
            for each in [painter, truthPainter] {
                cairo_save(each.cairo)
                each.clip(to: leaf.clips, transform: .identity)
            }
            ink(leaf)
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
            case .cutout(let cutout) where cutout.isInnerShadow: return []
            default:
                return [
                    Leaf(
                        content: mark.content, transform: transform, clips: all, alpha: alpha,
                        bounds: mark.bounds.applying(transform))
                ]
            }
        }
    }

    private func ink(_ leaf: Leaf) {
        func faded(_ color: Color) -> Color { color.withAlphaComponent(color.alpha * leaf.alpha) }
        switch leaf.content {
        case .fill(let path, let rule, let color):
            fill(path.applying(leaf.transform), rule: rule, with: faded(color), of: leaf)
        case .stroke(let path, let pen, let shape, let color):
            let scale = shape.scale * leaf.transform.scale
            var whole = pen
            whole.width = max((pen.width * scale).rounded(), 1)
            whole.dashes = pen.dashes.map { $0 > 0 ? max(($0 * scale).rounded(), 1) : 0 }
            whole.dashPhase *= scale
            stroke(path.applying(leaf.transform), pen: whole, with: faded(color), of: leaf)
        case .text(let line, let placement, let color):
            show(line, transform: placement.concatenating(leaf.transform), in: faded(color))
        // A gleam or a soft shade would speckle the flat inks under it.
        case .gradient(_, _, let placed) where placed.gradient.isSheen(alpha: leaf.alpha): break
        default:
            for each in [painter, truthPainter] {
                each.paint(leaf.content, transform: leaf.transform, alpha: leaf.alpha)
            }
            func cover(_ plane: CairoPainter) {
                if case .gradient(let path, let rule, _) = leaf.content {
                    plane.setArea(path, rule, leaf.transform)
                } else {
                    plane.setArea(Path(rect: leaf.bounds.rect), .winding, .identity)
                }
                cairo_fill(plane.cairo)
            }
            groundInks.set(Self.dithered, within: leaf.clips, cover)
            reversals.set(0, within: leaf.clips, cover)
        }
    }

    private func fill(_ path: Path, rule: FillRule, with color: Color, of leaf: Leaf) {
        let thickness = path.meanThickness
        let isSpeck = max(path.bounds.width, path.bounds.height) < 3 * Self.thinnest
        func body(_ painter: CairoPainter) {
            painter.setArea(path, rule, .identity)
            cairo_fill(painter.cairo)
            // Or it would fall between the pixels' centres here and there.
            if thickness < 1 { painter.stroke(path, pen: Pen(join: .round), shape: .identity, transform: .identity) }
        }
        if isSpeck { return paintSpeck(color, of: leaf, body) }
        let isArea = thickness >= (color.hasMeaning && !color.isTint ? 1.5 : Self.thinnest)
        isArea ? paintArea(color, of: leaf, body) : paintLine(color, of: leaf, dotsIfPale: true, body)
    }

    private func stroke(_ path: Path, pen: Pen, with color: Color, of leaf: Leaf) {
        func body(_ painter: CairoPainter) { painter.stroke(path, pen: pen, shape: .identity, transform: .identity) }
        if isTexture(color, of: leaf, body) { return }
        pen.width > Self.thinnest + 1
            ? paintArea(color, of: leaf, body) : paintLine(color, of: leaf, dotsIfPale: false, body)
    }

    /// Strokes of one near black on another, as in carbon fibre, would drown all else if they were made to show.
    private func isTexture(_ color: Color, of leaf: Leaf, _ body: Shape) -> Bool {
        guard color.origin == nil, !color.hasMeaning, color.lightness < 0.2 else { return false }
        return Self.usual(among: settings(of: color, under: leaf, body)).map {
            $0.tone.lightness < 0.2 && $0.difference < 0.12
        } ?? false
    }

    /// The pixels that `body` paints.
    private func runs(of leaf: Leaf, _ body: Shape) -> Runs {
        // A line may be rounded up to a pixel more than it was.
        let box = leaf.bounds.grown(by: 2).intersection(painter.viewport).rect.integral
        guard !box.isNull, !box.isEmpty else { return [] }
        mask.set(255, within: leaf.clips + [Clip(path: Path(rect: box), rule: .winding)], body)
        return mask.takeRuns(
            in: PixelRegion(x: Int(box.minX), y: Int(box.minY), width: Int(box.width), height: Int(box.height)))
    }

    /// Each pixel of a line takes the ink that shows on its own ground. A line in the card's colour stays a gap.
    ///
    /// A thin track or an unlit segment is dotted, or it would look like the fill that lies on it.
    private func paintLine(_ color: Color, of leaf: Leaf, dotsIfPale: Bool, _ body: Shape) {
        guard !color.isShading else { return }
        let isGap = color.origin?.mainRole == .card
        var last: (ground: (UInt32, UInt8), word: UInt32?, index: UInt8, isDotted: Bool)?
        for (y, columns) in runs(of: leaf, body) {
            for x in columns {
                let ground = (word(in: truth, x, y), groundInks[x, y])
                if last.map({ $0.ground != ground }) ?? true {
                    let setting = setting(of: color, x, y)
                    let ink = lineInk(for: color, setting)
                    last = (
                        ground, ink?.rgb, isGap ? ink.map(index(of:)) ?? 0 : 0,
                        dotsIfPale && isDotted(color, in: ink, setting)
                    )
                }
                guard let last, let word = last.word, !last.isDotted || Inks.Pattern.checks.covers(x: x, y: y) else {
                    continue
                }
                pixels.start.storeBytes(
                    of: word | 0xFF00_0000, toByteOffset: (y * region.width + x) * 4, as: UInt32.self)
                if isGap { groundInks[x, y] = last.index }
            }
        }
        if isGap { paintTruth(color, body) }
    }

    /// Whether a pale colour has had to take the strongest ink.
    private func isDotted(_ color: Color, in ink: Color?, _ setting: Setting) -> Bool {
        setting.isPale && color.origin?.mainRole != .card
            && ink.map { color.isTint || $0 == inks.opposite(of: setting.groundInk) } == true
    }

    /// Nil for a line in the very colour of the band that it lies on.
    private func lineInk(for color: Color, _ setting: Setting) -> Color? {
        if color.origin?.mainRole == .card { return inks.nearestGrey(to: setting.tone) }
        if setting.difference < Self.faintest { return color.hasMeaning ? nil : inks.nearestGrey(to: setting.tone) }
        return inks.legibleInk(for: color, tone: setting.tone, on: setting.groundInk, contrast: 1.6)
    }

    /// A speck, such as a small dot, has one ink, which shows against most of what lies round it.
    private func paintSpeck(_ color: Color, of leaf: Leaf, _ body: Shape) {
        guard !color.isShading else { return }
        let covered = Set(runs(of: leaf, body).flatMap { run in run.columns.map { SIMD2($0, run.y) } })
        let around = covered.flatMap { [$0 &+ [1, 0], $0 &- [1, 0], $0 &+ [0, 1], $0 &- [0, 1]] }.filter {
            !covered.contains($0) && (0..<region.width).contains($0.x) && (0..<region.height).contains($0.y)
        }
        let settings = around.sorted { ($0.y, $0.x) < ($1.y, $1.x) }.map { setting(of: color, $0.x, $0.y) }
        guard let setting = Self.usual(among: settings), let ink = lineInk(for: color, setting) else { return }
        paint(
            Inks.Finish(ink: ink, pattern: isDotted(color, in: ink, setting) ? .checks : .solid), on: setting.groundInk,
            body)
    }

    /// An area whose ink would not show against its ground gets an outline.
    private func paintArea(_ color: Color, of leaf: Leaf, _ body: Shape) {
        let settings = settings(of: color, under: leaf, body)
        guard let setting = Self.usual(among: settings) else { return }
        var finish = color.hasMeaning ? inks.finish(for: color) : Inks.Finish(ink: inks.nearestGrey(to: setting.tone))
        if color.isTint { finish = finish.lighter }
        if color.hasMeaning, setting.isReversed { finish.ink = inks.reversed(finish.ink) }
        let paper = setting.isReversed ? inks.reversed(inks.paper) : inks.paper
        // A wash, as under and around a history's line, has no edge of its own, and must stay behind what is drawn on it.
        let isWash = color.isTint && color.alpha < 0.45
        if isWash { finish.pattern = .specks }
        func isFaint(_ setting: Setting) -> Bool {
            finish.ink.contrast(with: setting.groundInk) < (color.hasMeaning ? 1.6 : 1.15)
        }
        defer { paintTruth(color, body) }
        if isFaint(setting), color.isShading { return }
        // A card on a page is told by the line that is drawn round it.
        let least = color.origin?.mainRole == .card ? 3 * Self.faintest : Self.faintest
        // A part of it may be lost on a ground of its own, as the tip of a needle is in a solid band.
        let lost = settings.filter { isFaint($0) && $0.difference >= least }
        if isFaint(setting) || finish.pattern != .solid, !isWash, setting.difference >= least {
            outline(in: inks.opposite(of: setting.groundInk), clips: leaf.clips, body)
        } else if let hidden = lost.first, lost.count * 4 >= settings.count, !isWash, color.origin?.mainRole != .card {
            outline(in: inks.opposite(of: hidden.groundInk), clips: leaf.clips, body)
        }
        paint(finish, on: paper, body)
        groundInks.set(index(of: finish.pattern == .solid ? finish.ink : paper), within: leaf.clips, body)
        reversals.set(color.hasMeaning ? (setting.isReversed ? 2 : 1) : 0, within: leaf.clips, body)
    }

    private func paintTruth(_ color: Color, _ body: Shape) {
        truthPainter.setSource(color)
        body(truthPainter)
    }

    /// Those at pixels that are evenly spread over what `body` paints.
    private func settings(of color: Color, under leaf: Leaf, _ body: Shape) -> [Setting] {
        let runs = runs(of: leaf, body)
        let step = max(runs.reduce(0) { $0 + $1.columns.count } / Self.sampleCount, 1) | 1
        var skipped = step / 2
        var samples: [Setting] = []
        for (y, columns) in runs {
            while skipped < columns.count {
                samples.append(setting(of: color, columns.lowerBound + skipped, y))
                skipped += step
            }
            skipped -= columns.count
        }
        return samples
    }

    /// Of the settings on the most common ground ink, the one with the median difference.
    private static func usual(among settings: [Setting]) -> Setting? {
        let groups = Dictionary(grouping: settings, by: \.groundInk.rgb)
        let alike = groups.max { ($0.value.count, $0.key) < ($1.value.count, $1.key) }?.value ?? []
        return alike.isEmpty ? nil : alike.sorted { $0.difference < $1.difference }[alike.count / 2]
    }

    /// Paints the shape, clips and all, one pixel to each side, which leaves a line round it once it is painted itself.
    private func outline(in ink: Color, clips: [Clip], _ body: Shape) {
        for (x, y) in [(-1.0, 0.0), (1, 0), (0, -1), (0, 1)] {
            cairo_save(painter.cairo)
            cairo_reset_clip(painter.cairo)
            cairo_translate(painter.cairo, x, y)
            painter.clip(to: clips, transform: .identity)
            painter.setSource(ink)
            body(painter)
            cairo_restore(painter.cairo)
        }
    }

    private func paint(_ finish: Inks.Finish, on paper: Color, _ body: Shape) {
        guard finish.pattern != .solid else {
            painter.setSource(finish.ink)
            return body(painter)
        }
        let side = Inks.Pattern.period
        let tile = cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(side), Int32(side))
        let words = UnsafeMutableRawPointer(cairo_image_surface_get_data(tile))?.assumingMemoryBound(to: UInt32.self)
        for index in 0..<side * side {
            words?[index] = (finish.pattern.covers(x: index % side, y: index / side) ? finish.ink : paper).rgb
        }
        cairo_surface_mark_dirty(tile)
        cairo_set_source_surface(painter.cairo, tile, 0, 0)
        cairo_pattern_set_extend(cairo_get_source(painter.cairo), CAIRO_EXTEND_REPEAT)
        cairo_surface_destroy(tile)
        body(painter)
    }

    private func show(_ line: TextLine, transform: Transform, in color: Color) {
        let box = line.shaped.ink.applying(transform).intersection(painter.viewport)
        guard !box.isEmpty else { return }
        let places = (0..<15).map { index in
            (
                x: Int((box.minX + box.width * (CGFloat(index % 5) + 0.5) / 5).clamped(0, CGFloat(region.width - 1))),
                y: Int((box.minY + box.height * (CGFloat(index / 5) + 0.5) / 3).clamped(0, CGFloat(region.height - 1)))
            )
        }
        let settings = places.map { setting(of: color, $0.x, $0.y) }
        guard let setting = Self.usual(among: settings) else { return }
        let ink = inks.legibleInk(
            for: color, tone: setting.tone, on: setting.groundInk, contrast: transform.scale < 18 ? 6 : 3)
        // On a pattern, a dither or two grounds, letters need a rim of plain ground.
        let middle = places[places.count / 2]
        let isPlain =
            settings.allSatisfy { $0.groundInk == setting.groundInk }
            && (-2...2).allSatisfy {
                word(in: pixels, (middle.x + $0).clamped(0, region.width - 1), middle.y) == setting.groundInk.rgb
            }
        if !isPlain {
            painter.setSource(inks.opposite(of: ink))
            for (x, y) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] as [(Double, Double)] {
                cairo_translate(painter.cairo, x, y)
                painter.showCrisp(line.shaped, transform: transform, after: lastText)
                cairo_translate(painter.cairo, -x, -y)
            }
        }
        painter.setSource(ink)
        lastText = painter.showCrisp(line.shaped, transform: transform, after: lastText)
    }

    private func setting(of color: Color, _ x: Int, _ y: Int) -> Setting {
        let ground = Color(hex: word(in: truth, x, y))
        let tone = color.over(ground)
        let index = groundInks[x, y]
        let ink = index == Self.dithered ? inks.nearestGrey(to: ground) : inks.all[Int(index)]
        return Setting(
            tone: tone, groundInk: ink, difference: tone.largestDifference(from: ground),
            isReversed: reversals[x, y] == 0 ? inks.isReversed(ground) : reversals[x, y] == 2,
            isPale: (color.isTint || !color.hasMeaning) && tone.contrast(with: ground) < 2)
    }

    private func index(of ink: Color) -> UInt8 { UInt8(inks.all.firstIndex(of: ink) ?? 0) }

    private func word(in memory: Memory, _ x: Int, _ y: Int) -> UInt32 {
        memory.start.load(fromByteOffset: (y * region.width + x) * 4, as: UInt32.self) & 0xFF_FFFF
    }
}

extension Gradient {
    /// Whether it is a gleam, shade or glow. A faint gradient that has a colour all over may be a fill.
    fileprivate func isSheen(alpha: Double) -> Bool {
        stops.allSatisfy { $0.color.alpha * alpha < 0.6 }
            && stops.contains { !$0.color.hasMeaning || $0.color.alpha < 0.1 }
    }
}

extension Color {
    /// Whether it is a faint gleam or shade that says nothing. A track may be as faint, and does.
    fileprivate var isShading: Bool {
        alpha < 0.35 && !hasMeaning && origin?.mainRole != .track && origin?.mainRole != .muted
    }
}
