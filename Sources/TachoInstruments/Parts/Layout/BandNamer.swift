/// Writes the names of bands along them: on the band if it is wide enough, and else just inside.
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
    private static let longestReach: CGFloat = 2

    let part: PlacedPart
    let canvas: GaugeCanvas
    /// The middle line of the bands.
    let track: Track
    let width, wantedSize: CGFloat

    /// Every name is tried in the best way before any is tried in the next. Those that are left over get a note.
    func names(of bands: [BandSegment]) -> [PlacedRow] {
        var waiting = bands.filter { $0.name?.isEmpty == false }
        var placed: [PlacedRow] = []
        var written: Set<String?> = []
        let firm = waiting.isEmpty ? Obstacles() : canvas.obstacles.firm
        if let size = canvas.legible(wantedSize), waiting.count <= Self.mostNames {
            for way in ways(at: size) {
                waiting.removeAll { band in
                    // A band that another cuts in two needs its name once.
                    if way.reach > 1, written.contains(band.name) { return false }
                    let rows = place(band, way, size: size)
                    guard !rows.isEmpty, rows.allSatisfy({ isClear($0, way, of: firm, and: placed) }) else {
                        return false
                    }
                    placed += rows
                    written.insert(band.name)
                    return true
                }
            }
        }
        canvas.noteMissing(waiting.filter { written.insert($0.name).inserted }.compactMap(\.name), key: "bands")
        return placed
    }

    private func ways(at size: CGFloat) -> [Way] {
        let beside = Way(isOnBand: false, reach: Self.longestReach)
        guard width >= size, !part.theme.hatching else { return [Way(isOnBand: false), beside] }
        let holdsTwoLines = width >= 2 * size * GaugeCanvas.bentLineHeight
        return [Way(isOnBand: true)] + (holdsTwoLines ? [Way(isOnBand: true, isSplit: true)] : []) + [beside]
    }

    private func place(_ band: BandSegment, _ way: Way, size: CGFloat) -> [PlacedRow] {
        let line = track.offset(by: way.isOnBand ? 0 : -width / 2 - size * 0.85)
        let under = part.theme.resolve(band.color).mixed(with: part.backdrop, by: part.common.tint ?? 0)
        let name = band.name ?? ""
        let texts = (way.isSplit ? Self.halves(of: name) : [name]).map {
            GaugeText($0, size: size, weight: .medium, color: way.isOnBand ? under.contrastingInk : .muted)
        }
        let length = line.length * (band.end - band.start)
        return canvas.place(
            texts, along: line, at: (band.start + band.end) / 2,
            room: way.reach > 1 ? length * way.reach : length - size,
            leastShare: Self.leastShare)
    }

    private func isClear(_ row: PlacedRow, _ way: Way, of firm: Obstacles, and placed: [PlacedRow]) -> Bool {
        let size = row.row.size
        guard canvas.bounds.contains(row.ink), !canvas.obstacles.texts.contains(where: row.ink.intersects) else {
            return false
        }
        if way.isOnBand { return true }
        // A curved track counts as wider than it is, so only the middle of a letter is held against one.
        let middle = Bounds(around: [row.ink.middle])
        return canvas.obstacles.isClear(middle.grown(by: size * 0.05)) && firm.isClear(middle.grown(by: size * 0.4))
            && (way.reach == 1 || !placed.contains { $0.ink.grown(by: size * 0.3).intersects(row.ink) })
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
