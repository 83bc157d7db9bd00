/// Writes the names of bands along them: on the band if it is wide enough, and else beside it.
///
/// Either all the bands are named or none is, since a band without its name seems to belong to its neighbour's.
struct BandNamer {
    /// A way to set a name.
    private struct Way {
        /// Whether it lies on the band.
        let isOnBand: Bool
        var isSplit: Bool = false
        /// How long it may be, as a share of its band.
        var reach: CGFloat = 1
    }

    /// With more bands than this, none is long enough for a name.
    private static let mostNames: Int = 64
    /// Smaller text would no longer seem to be of a kind with the other names.
    private static let leastShare: CGFloat = 0.7
    /// A name beside its band may overhang it, up to this many times its length.
    private static let longestReach: CGFloat = 2.5
    /// How far a name beside its band moves along it to keep clear of a number, in multiples of its size.
    private static let nudges: [CGFloat] = [0, 0.6, -0.6, 1.2, -1.2]

    let part: PlacedPart
    let canvas: GaugeCanvas
    /// The middle line of the bands.
    let track: Track
    let width, wantedSize: CGFloat
    /// The side on which they stand; nil is on the band where it can be, and else inside.
    let side: FaceScale.Side?

    /// Names look best if they are all set in one way, and failing that each takes the best way that it can.
    func names(of bands: [BandSegment]) -> [PlacedRow] {
        let named = bands.filter { $0.name?.isEmpty == false }
        if !named.isEmpty, named.count <= Self.mostNames, let size = canvas.legible(wantedSize) {
            let firm = canvas.obstacles.firm
            let ways = ways(at: size)
            for tried in [ways.filter(\.isOnBand), ways.filter { !$0.isOnBand }, ways] {
                if let rows = place(named, in: tried, size: size, firm: firm) { return rows }
            }
        }
        canvas.noteMissingNames(of: named)
        return []
    }

    private func ways(at size: CGFloat) -> [Way] {
        let beside = [
            Way(isOnBand: false), Way(isOnBand: false, isSplit: true), Way(isOnBand: false, reach: Self.longestReach),
        ]
        guard side == nil, width >= size, !part.theme.hatching else { return beside }
        let holdsTwoLines = width >= 2 * size * GaugeCanvas.bentLineHeight
        return [Way(isOnBand: true)] + (holdsTwoLines ? [Way(isOnBand: true, isSplit: true)] : []) + beside
    }

    /// Every name is tried in the best way before any is tried in the next. Nil if one is left over.
    private func place(_ bands: [BandSegment], in ways: [Way], size: CGFloat, firm: Obstacles) -> [PlacedRow]? {
        var waiting = bands
        var placed: [PlacedRow] = []
        var written: Set<String?> = []
        for way in ways {
            waiting.removeAll { band in
                // A band that another cuts in two needs its name once.
                if way.reach > 1, written.contains(band.name) { return false }
                let tries = (way.isOnBand ? [0] : Self.nudges).lazy.map { place(band, way, size: size, nudge: $0) }
                guard
                    let rows = tries.first(where: {
                        !$0.isEmpty && $0.allSatisfy { isClear($0, way, of: firm, and: placed) }
                    })
                else { return false }
                placed += rows
                written.insert(band.name)
                return true
            }
        }
        return waiting.allSatisfy { written.contains($0.name) } ? placed : nil
    }

    private func place(_ band: BandSegment, _ way: Way, size: CGFloat, nudge: CGFloat) -> [PlacedRow] {
        let name = band.name ?? ""
        let lines = way.isSplit ? Self.halves(of: name) : [name]
        let distance = width / 2 + size * (0.85 + CGFloat(lines.count - 1) * GaugeCanvas.bentLineHeight / 2)
        let line = track.offset(by: way.isOnBand ? 0 : side == .outside ? distance : -distance)
        let under = part.theme.resolve(band.color).mixed(with: part.backdrop, by: part.common.tint ?? 0)
        let texts = lines.map {
            GaugeText($0, size: size, weight: .medium, color: way.isOnBand ? under.contrastingInk : .muted)
        }
        let length = line.length * (band.end - band.start)
        guard abs(nudge) * size < length / 3 else { return [] }
        return canvas.place(
            part.lettered(texts, on: canvas.face), along: line,
            at: (band.start + band.end) / 2 + line.share(of: nudge * size),
            room: way.reach > 1 ? length * way.reach : length - size, leastShare: Self.leastShare)
    }

    private func isClear(_ row: PlacedRow, _ way: Way, of firm: Obstacles, and placed: [PlacedRow]) -> Bool {
        let size = row.row.size
        guard canvas.bounds.contains(row.ink), !canvas.obstacles.texts.contains(where: row.ink.intersects) else {
            return false
        }
        if way.isOnBand { return true }
        // A curved track counts as wider than it is, so only the middle of a letter is held against one.
        let middle = Bounds(around: [row.ink.middle])
        return canvas.obstacles.isClear(middle.grown(by: size * 0.05)) && firm.isClear(middle.grown(by: size * 0.3))
            && !placed.contains { $0.ink.grown(by: size * 0.3).intersects(row.ink) }
    }

    /// The name in two lines, broken at the space that is nearest to its middle.
    private static func halves(of name: String) -> [String] {
        let letters = Array(name)
        let spaces = letters.indices.filter { letters[$0] == " " }
        guard let space = spaces.min(by: { abs(2 * $0 - letters.count) < abs(2 * $1 - letters.count) }) else {
            return [name]
        }
        return [String(letters[..<space]), String(letters[(space + 1)...])]
    }
}

extension GaugeCanvas {
    /// One note for the names of `bands`, which are not written along them. An icon is not expected to have any.
    func noteMissingNames(of bands: [BandSegment]) {
        var seen: Set<String> = [""]
        if !isIcon { noteMissing(bands.compactMap(\.name).filter { seen.insert($0).inserted }, key: "bands") }
    }
}
