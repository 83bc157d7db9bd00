import CCairo

/// A colour as it was meant to show, and what lies under it there.
struct Backing {
    let tone: Color
    let groundInk: Color
    /// How much it was meant to differ from what is under it, from 0 to 1.
    let difference: Double
    /// Whether it lies on a face that is dark in a light picture, or light in a dark one.
    let isReversed: Bool
    /// Whether it is so near its ground that it was meant to stay behind other marks, as a track is.
    let isPale: Bool
}

extension [Backing] {
    /// Of those on the most common ground ink, the one with the median difference.
    var usual: Backing? {
        let groups = Dictionary(grouping: self, by: \.groundInk.rgb)
        let alike = groups.max { ($0.value.count, $0.key) < ($1.value.count, $1.key) }?.value ?? []
        return alike.isEmpty ? nil : alike.sorted { $0.difference < $1.difference }[alike.count / 2]
    }
}

/// Knows what lies under each pixel of a picture that is being inked, and so what a mark was meant to stand out from.
///
/// It has the areas that were painted so far, both in full colour and as the inks that they look like. Lines and text
/// are no ground for later marks, or two that cross would be in opposite inks.
final class InkGround {
    /// Paints a mark with the source that its painter has.
    typealias Shape = (CairoPainter) -> Void

    /// An area whose colour has meaning keeps the sense of what it lies on. Any other is judged by its own colour.
    private enum Sense: UInt8 {
        case own, upright, reversed
    }

    /// In ``inkIndexes``, an area that is dithered.
    private static let dithered: UInt8 = 255
    /// An area is judged by about so many of its pixels.
    private static let sampleCount: Int = 48
    /// A colour with less contrast than this is pale.
    private static let paleContrast: Double = 2
    /// In pixels. A line that is rounded up may pass its bounds, but by less than this.
    private static let roundingReach: CGFloat = 2

    private let truth: HardPixels
    /// For each pixel, the index of the ink that its area looks like. For a pattern, that is the paper.
    private let inkIndexes: BytePlane
    private let senses: BytePlane
    /// Blank, except while a mark's pixels are being found.
    private let mask: BytePlane
    private let inks: Inks

    init(_ region: PixelRegion, color: Color, inks: Inks) throws(TachoError) {
        truth = try HardPixels(region, color: color)
        inkIndexes = try BytePlane(region)
        senses = try BytePlane(region)
        mask = try BytePlane(region)
        self.inks = inks
        inkIndexes.set(index(of: inks.nearest(to: color)), within: []) { cairo_paint($0.cairo) }
    }

    /// Equal for two pixels on which any colour has the same ``Backing/tone`` and ``Backing/groundInk``.
    func key(_ x: Int, _ y: Int) -> UInt32 { truth[x, y] << 8 | UInt32(inkIndexes[x, y]) }

    func backing(of color: Color, _ x: Int, _ y: Int) -> Backing {
        let ground = Color(hex: truth[x, y])
        let tone = color.over(ground)
        let (index, sense) = (inkIndexes[x, y], Sense(rawValue: senses[x, y]))
        return Backing(
            tone: tone, groundInk: index == Self.dithered ? inks.nearestGrey(to: ground) : inks.all[Int(index)],
            difference: tone.largestDifference(from: ground),
            isReversed: sense == .own ? inks.isReversed(ground) : sense == .reversed,
            isPale: (color.isTint || !color.hasMeaning) && tone.contrast(with: ground) < Self.paleContrast)
    }

    /// Those at pixels that are evenly spread over what `body` paints.
    func backings(of color: Color, under mark: FlatMark, _ body: Shape) -> [Backing] {
        let runs = runs(of: mark, body)
        // An odd step does not keep to the same columns of a shape whose width is even.
        let step = max(runs.reduce(0) { $0 + $1.columns.count } / Self.sampleCount, 1) | 1
        var skipped = step / 2
        var samples: [Backing] = []
        for (y, columns) in runs {
            while skipped < columns.count {
                samples.append(backing(of: color, columns.lowerBound + skipped, y))
                skipped += step
            }
            skipped -= columns.count
        }
        return samples
    }

    /// Those at the pixels next to what `body` paints.
    func backings(of color: Color, around mark: FlatMark, _ body: Shape) -> [Backing] {
        let covered = Set(runs(of: mark, body).flatMap { run in run.columns.map { SIMD2($0, run.y) } })
        let around = covered.flatMap { pixel in HardPixels.sides.map { pixel &+ $0 } }.filter {
            !covered.contains($0) && (0..<truth.region.width).contains($0.x) && (0..<truth.region.height).contains($0.y)
        }
        return around.sorted { ($0.y, $0.x) < ($1.y, $1.x) }.map { backing(of: color, $0.x, $0.y) }
    }

    /// The pixels that `body` paints.
    func runs(of mark: FlatMark, _ body: Shape) -> [(y: Int, columns: Range<Int>)] {
        let box = mark.bounds.grown(by: Self.roundingReach).intersection(truth.painter.viewport).rect.integral
        guard !box.isNull, !box.isEmpty else { return [] }
        mask.set(255, within: mark.clips + [Clip(path: Path(rect: box), rule: .winding)], body)
        return mask.takeRuns(
            in: PixelRegion(x: Int(box.minX), y: Int(box.minY), width: Int(box.width), height: Int(box.height)))
    }

    /// Records that `body` was meant to be in `color`.
    func addTone(_ color: Color, of mark: FlatMark, _ body: Shape) {
        truth.within(mark.clips) {
            truth.painter.setSource(color)
            body(truth.painter)
        }
    }

    /// Records that `body` looks like `ink`. `isReversed` is nil unless its colour has meaning.
    func addInk(_ ink: Color, isReversed: Bool?, of mark: FlatMark, _ body: Shape) {
        inkIndexes.set(index(of: ink), within: mark.clips, body)
        let sense: Sense = isReversed.map { $0 ? .reversed : .upright } ?? .own
        senses.set(sense.rawValue, within: mark.clips, body)
    }

    func addInk(_ ink: Color, _ x: Int, _ y: Int) { inkIndexes[x, y] = index(of: ink) }

    /// Records an image, a gradient or the like, which keeps its tones.
    func addDithered(_ mark: FlatMark) {
        truth.within(mark.clips) { truth.painter.paint(mark.content, transform: mark.transform, alpha: mark.alpha) }
        func cover(_ plane: CairoPainter) {
            if case .gradient(let path, let rule, _) = mark.content {
                plane.setArea(path, rule, mark.transform)
            } else {
                plane.setArea(Path(rect: mark.bounds.rect), .winding, .identity)
            }
            cairo_fill(plane.cairo)
        }
        inkIndexes.set(Self.dithered, within: mark.clips, cover)
        senses.set(Sense.own.rawValue, within: mark.clips, cover)
    }

    private func index(of ink: Color) -> UInt8 { UInt8(inks.all.firstIndex(of: ink) ?? 0) }
}
