import CCairo

/// Paints a scene in a palette's inks, in whole pixels. Images and gradients keep their tones, to be dithered after.
///
/// A mark is an area, a line, a speck or text. Each sort chooses its ink by what an ``InkGround`` says is under it.
final class InkPainter {
    private typealias Shape = InkGround.Shape

    /// A smaller difference was never meant to be an edge. A card's must be larger, since a line is drawn round it.
    private static let faintest: Double = 0.025, faintestCard: Double = 3 * faintest
    /// In pixels: a shape thinner than this has no room for an outline and a filling.
    private static let thinnest: CGFloat = 2.5
    /// A solid ink needs no outline, so a shape in one may be thinner.
    private static let thinnestSolid: CGFloat = 1.5
    /// A stroke is an area if it is wider than this, since its width is rounded.
    private static let widestLine: CGFloat = thinnest + 1
    private static let largestSpeck: CGFloat = 3 * thinnest
    /// The contrast with its ground that an ink needs. A grey area needs the least, as it has no meaning to lose.
    private static let contrasts: (greyArea: Double, shape: Double, largeText: Double, smallText: Double) = (
        1.15, 1.6, 3, 6
    )
    /// In pixels.
    private static let smallestLargeText: CGFloat = 18
    /// A tint with less alpha than this is a wash.
    private static let washAlpha: Double = 0.45
    /// An area is outlined if this share of it would be lost on its ground.
    private static let lostShare: Double = 0.25
    /// The strokes of a texture are darker than this lightness, and differ from their ground by less than this.
    private static let texture: (lightness: Double, difference: Double) = (0.2, 0.12)
    /// Text is judged by the middles of a grid of so many cells.
    private static let textSamples: (columns: Int, rows: Int) = (5, 3)

    let pixels: HardPixels
    private let ground: InkGround
    private let marks: [FlatMark]
    private let inks: Inks
    private var lastText: CrispEnd?

    private var painter: CairoPainter { pixels.painter }

    init(_ scene: Scene, palette: Palette) throws(TachoError) {
        marks = FlatMark.all(of: scene.picture, transform: scene.transform)
        let background = (scene.background ?? .white).over(.white)
        let fills = marks.compactMap { mark -> Color? in
            if case .fill(_, _, let color) = mark.content { return color }
            guard case .stroke(_, let pen, let shape, let color) = mark.content else { return nil }
            return pen.width * shape.scale * mark.transform.scale > Self.thinnest ? color : nil
        }
        inks = Inks(palette, ground: background, used: fills)
        pixels = try HardPixels(scene.geometry.region, color: inks.nearest(to: background))
        ground = try InkGround(scene.geometry.region, color: background, inks: inks)
    }

    func paint() throws(TachoError) {
        for mark in marks { pixels.within(mark.clips) { ink(mark) } }
        try painter.check()
    }

    private func ink(_ mark: FlatMark) {
        func faded(_ color: Color) -> Color { color.withAlphaComponent(color.alpha * mark.alpha) }
        switch mark.content {
        case .fill(let path, let rule, let color):
            fill(path.applying(mark.transform), rule: rule, with: faded(color), of: mark)
        case .stroke(let path, let pen, let shape, let color):
            let scale = shape.scale * mark.transform.scale
            var whole = pen
            whole.width = max((pen.width * scale).rounded(), 1)
            whole.dashes = pen.dashes.map { $0 > 0 ? max(($0 * scale).rounded(), 1) : 0 }
            whole.dashPhase *= scale
            stroke(path.applying(mark.transform), pen: whole, with: faded(color), of: mark)
        case .text(let line, let placement, let color):
            show(line, transform: placement.concatenating(mark.transform), in: faded(color), of: mark)
        default:
            painter.paint(mark.content, transform: mark.transform, alpha: mark.alpha)
            ground.addDithered(mark)
        }
    }

    private func fill(_ path: Path, rule: FillRule, with color: Color, of mark: FlatMark) {
        let thickness = path.meanThickness
        func body(_ painter: CairoPainter) {
            painter.setArea(path, rule, .identity)
            cairo_fill(painter.cairo)
            // Or it would fall between the pixels' centres here and there.
            if thickness < 1 { painter.stroke(path, pen: Pen(join: .round), shape: .identity, transform: .identity) }
        }
        if max(path.bounds.width, path.bounds.height) < Self.largestSpeck { return paintSpeck(color, of: mark, body) }
        let isArea = thickness >= (color.hasMeaning && !color.isTint ? Self.thinnestSolid : Self.thinnest)
        isArea ? paintArea(color, of: mark, body) : paintLine(color, of: mark, dotsIfPale: true, body)
    }

    private func stroke(_ path: Path, pen: Pen, with color: Color, of mark: FlatMark) {
        func body(_ painter: CairoPainter) { painter.stroke(path, pen: pen, shape: .identity, transform: .identity) }
        if isTexture(color, of: mark, body) { return }
        pen.width > Self.widestLine
            ? paintArea(color, of: mark, body) : paintLine(color, of: mark, dotsIfPale: false, body)
    }

    /// Strokes of one near black on another, as in carbon fibre, would drown all else if they were made to show.
    private func isTexture(_ color: Color, of mark: FlatMark, _ body: Shape) -> Bool {
        guard color.origin == nil, !color.hasMeaning, color.lightness < Self.texture.lightness,
            let backing = ground.backings(of: color, under: mark, body).usual
        else { return false }
        return backing.tone.lightness < Self.texture.lightness && backing.difference < Self.texture.difference
    }

    /// Each pixel of a line takes the ink that shows on its own ground. A line in the card's colour stays a gap.
    ///
    /// A thin track or an unlit segment is dotted, or it would look like the fill that lies on it.
    private func paintLine(_ color: Color, of mark: FlatMark, dotsIfPale: Bool, _ body: Shape) {
        guard !color.isShading else { return }
        var last: (key: UInt32, ink: Color?, isDotted: Bool)?
        for (y, columns) in ground.runs(of: mark, body) {
            for x in columns {
                if case let key = ground.key(x, y), key != last?.key {
                    let backing = ground.backing(of: color, x, y)
                    let ink = lineInk(for: color, backing)
                    last = (key, ink, dotsIfPale && isDotted(color, in: ink, backing))
                }
                guard let last, let ink = last.ink, !last.isDotted || Inks.Pattern.checks.covers(x: x, y: y) else {
                    continue
                }
                pixels[x, y] = ink.rgb
                if color.isCard { ground.addInk(ink, x, y) }
            }
        }
        if color.isCard { ground.addTone(color, of: mark, body) }
    }

    /// Whether a pale colour has had to take the strongest ink.
    private func isDotted(_ color: Color, in ink: Color?, _ backing: Backing) -> Bool {
        backing.isPale && !color.isCard && ink != nil && (color.isTint || ink == inks.opposite(of: backing.groundInk))
    }

    /// Nil for a line in the very colour of the band that it lies on.
    private func lineInk(for color: Color, _ backing: Backing) -> Color? {
        if color.isCard { return inks.nearestGrey(to: backing.tone) }
        if backing.difference < Self.faintest { return color.hasMeaning ? nil : inks.nearestGrey(to: backing.tone) }
        return inks.legibleInk(for: color, tone: backing.tone, on: backing.groundInk, contrast: Self.contrasts.shape)
    }

    /// A speck, such as a small dot, has one ink, which shows against most of what lies round it.
    private func paintSpeck(_ color: Color, of mark: FlatMark, _ body: Shape) {
        guard !color.isShading, let backing = ground.backings(of: color, around: mark, body).usual,
            let ink = lineInk(for: color, backing)
        else { return }
        let finish = Inks.Finish(ink: ink, pattern: isDotted(color, in: ink, backing) ? .checks : .solid)
        paint(finish, on: backing.groundInk, body)
    }

    /// An area whose ink would not show against its ground gets an outline.
    private func paintArea(_ color: Color, of mark: FlatMark, _ body: Shape) {
        let backings = ground.backings(of: color, under: mark, body)
        guard let backing = backings.usual else { return }
        var finish = color.hasMeaning ? inks.finish(for: color) : Inks.Finish(ink: inks.nearestGrey(to: backing.tone))
        if color.isTint { finish = finish.lighter }
        if color.hasMeaning, backing.isReversed { finish.ink = inks.reversed(finish.ink) }
        let paper = backing.isReversed ? inks.reversed(inks.paper) : inks.paper
        // A wash, as under and around a history's line, has no edge of its own, and must stay behind what is drawn on it.
        let isWash = color.isTint && color.alpha < Self.washAlpha
        if isWash { finish.pattern = .specks }
        let contrast = color.hasMeaning ? Self.contrasts.shape : Self.contrasts.greyArea
        func isFaint(_ backing: Backing) -> Bool { finish.ink.contrast(with: backing.groundInk) < contrast }
        ground.addTone(color, of: mark, body)
        if isFaint(backing), color.isShading { return }
        let least = color.isCard ? Self.faintestCard : Self.faintest
        // A part of it may be lost on a ground of its own, as the tip of a needle is in a solid band.
        let lost = backings.filter { isFaint($0) && $0.difference >= least }
        let isMuchLost = Double(lost.count) >= Self.lostShare * Double(backings.count)
        if isFaint(backing) || finish.pattern != .solid, !isWash, backing.difference >= least {
            spread(inks.opposite(of: backing.groundInk), by: HardPixels.sides, of: mark, body)
        } else if let hidden = lost.first, isMuchLost, !isWash, !color.isCard {
            spread(inks.opposite(of: hidden.groundInk), by: HardPixels.sides, of: mark, body)
        }
        paint(finish, on: paper, body)
        ground.addInk(
            finish.pattern == .solid ? finish.ink : paper, isReversed: color.hasMeaning ? backing.isReversed : nil,
            of: mark, body)
    }

    /// Paints the shape, clips and all, moved by each step, which leaves a line round it once it is painted itself.
    private func spread(_ ink: Color, by steps: [SIMD2<Int>], of mark: FlatMark, _ body: Shape) {
        painter.setSource(ink)
        for step in steps { pixels.within(mark.clips, movedBy: step) { body(painter) } }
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

    private func show(_ line: TextLine, transform: Transform, in color: Color, of mark: FlatMark) {
        let box = line.shaped.ink.applying(transform).intersection(painter.viewport)
        guard !box.isEmpty else { return }
        let (region, (columns, rows)) = (pixels.region, Self.textSamples)
        let places = (0..<columns * rows).map { index -> (x: Int, y: Int) in
            let x = box.minX + box.width * (CGFloat(index % columns) + 0.5) / CGFloat(columns)
            let y = box.minY + box.height * (CGFloat(index / columns) + 0.5) / CGFloat(rows)
            return (Int(x).clamped(0, region.width - 1), Int(y).clamped(0, region.height - 1))
        }
        let backings = places.map { ground.backing(of: color, $0.x, $0.y) }
        guard let backing = backings.usual else { return }
        let contrast = transform.scale < Self.smallestLargeText ? Self.contrasts.smallText : Self.contrasts.largeText
        // On a pattern, a dither or two grounds, letters need a rim of plain ground.
        let (middle, reach) = (places[places.count / 2], Inks.Pattern.period / 2)
        let isPlain =
            backings.allSatisfy { $0.groundInk == backing.groundInk }
            && (-reach...reach).allSatisfy {
                pixels[(middle.x + $0).clamped(0, region.width - 1), middle.y] == backing.groundInk.rgb
            }
        if !isPlain {
            spread(backing.groundInk, by: HardPixels.sides + HardPixels.corners, of: mark) {
                $0.showCrisp(line.shaped, transform: transform, after: lastText)
            }
        }
        painter.setSource(inks.legibleInk(for: color, tone: backing.tone, on: backing.groundInk, contrast: contrast))
        lastText = painter.showCrisp(line.shaped, transform: transform, after: lastText)
    }
}

extension Color {
    private static let shadingAlpha: Double = 0.35

    fileprivate var isCard: Bool { origin?.mainRole == .card }

    /// Whether it is a faint gleam or shade that says nothing. A track may be as faint, and does.
    fileprivate var isShading: Bool {
        alpha < Self.shadingAlpha && !hasMeaning && origin?.mainRole != .track && origin?.mainRole != .muted
    }
}
