extension Part {
    /// The track's bands, as strips `width` wide or as sectors that reach in to the radius `sector`.
    ///
    /// With `names`, each band's name is written along it at `size`, or beside it where it is too short.
    public static func bands(
        width: CGFloat? = nil, sector: CGFloat? = nil, gap: CGFloat? = nil, caps: Caps? = nil, names: Bool? = nil,
        size: CGFloat? = nil
    ) -> Part {
        Part(
            BandsPart(
                width: width, sector: sector.map(Sector.init), gap: gap, caps: caps, showsNames: names, textSize: size))
    }

    /// Writes the names of these bands beside them, and never on them.
    public func names(_ side: FaceScale.Side) -> Part {
        changing(BandsPart.self) { ($0.showsNames, $0.side) = (true, side) }
    }

    var namesBands: Bool { (kind as? BandsPart)?.showsNames == true }

    /// Bands that reach in toward the centre. In a document, `true` stands for a radius of 0.
    package struct Sector: Hashable, Sendable {
        package let radius: CGFloat

        package init(radius: CGFloat) { self.radius = radius }
    }
}

struct BandsPart: PartKind {
    private static let usualWidth: CGFloat = 6

    var width: CGFloat?
    var sector: Part.Sector?
    var gap: CGFloat?
    var caps: Part.Caps?
    var showsNames: Bool?
    var textSize: CGFloat?
    var side: FaceScale.Side?

    static let name: String = "bands"
    static let summary: String = "The instrument's bands, which are hatched in the `print` theme"
    static let hasLettering: Bool = true
    static let settings: [PartSetting<Self>] = [
        .width(\.width),
        PartSetting("sector", \.sector, "Sectors in place of strips: `true`, or the radius that they reach in to") {
            $1.check("sector", [$0.radius], in: PartChecker.lengths)
        },
        .gap(\.gap), .caps(\.caps),
        PartSetting(
            "names", \.showsNames,
            "Whether their names are written along them. Names wrap, and either all are written or none"),
        PartSetting("side", \.side, "The side on which the names stand, in place of on the bands"),
        .textSize(\.textSize),
    ]

    var needsTrack: Bool { true }
    var layer: Layer { .bands }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard var track = part.strip, let bands = part.face?.bands, !bands.isEmpty, width != 0 else { return [] }
        let canvas = layout.canvas
        var width = canvas.visible(part.length(width, or: Self.usualWidth), pixels: 1.6)
        if let sector, let radius = track.circle?.radius {
            width = max(radius - part.length(sector.radius), 0)
            track = track.offset(by: -width / 2)
        } else {
            canvas.keepClear(track, width: width)
        }
        if part.theme.hatching, part.paint == nil {
            return Hatching.assigned(to: bands).map {
                let section = section(of: track, from: $0.start, to: $0.end, gap: part.length(gap))
                return .plain(.hatching(section, width: width, $0.hatching), .ink)
            }
        }
        let runs = GaugeCanvas.merged(bands.map { ($0.start, $0.end, $0.color) })
        let mayOverlap = gap == nil && part.common.opacity == nil && caps != .round
        return runs.enumerated().map { index, run in
            var end = run.end
            // Each reaches a pixel under the next, so that no seam shows between them.
            if mayOverlap, let next = runs.dropFirst(index + 1).first, next.start == run.end, next.color.alpha == 1 {
                end = min(run.end + track.share(of: canvas.pixel), next.end)
            }
            let outline = section(of: track, from: run.start, to: end, gap: part.length(gap))
                .outline(width: width, roundEnds: caps == .round)
            return .strip(
                outline, paint: part.paint ?? .color(run.color), readingColor: layout.readings(of: part).first?.color)
        }
    }

    /// A stretch of `track`, less half of `gap` at each end that is not the track's own.
    private func section(of track: Track, from start: Double, to end: Double, gap: CGFloat) -> Track {
        let inset = min(track.share(of: gap / 2), (end - start) / 4)
        return track.section(
            from: start > 0 || track.isClosed ? start + inset : 0, to: end < 1 || track.isClosed ? end - inset : 1)
    }

    func text(of part: PlacedPart, in layout: PartLayout) -> [PlacedRow] {
        guard showsNames == true, layout.gauge == nil, let bands = part.face?.bands, let track = part.track else {
            return []
        }
        return BandNamer(
            part: part, canvas: layout.canvas, track: track,
            width: sector == nil ? part.length(width, or: Self.usualWidth) : 0,
            wantedSize: part.length(textSize, or: 9), side: side
        ).names(of: bands)
    }
}
