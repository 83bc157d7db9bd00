extension Part {
    /// The empty track. With `lanes`, there is one for each reading, and together they are at most that deep.
    public static func rail(width: CGFloat? = nil, caps: Caps? = nil, lanes: CGFloat? = nil) -> Part {
        Part(RailPart(width: width, caps: caps, lanes: lanes))
    }
}

struct RailPart: PartKind {
    var width: CGFloat?
    var caps: Part.Caps?
    var lanes: CGFloat?

    static let name: String = "rail"
    static let summary: String = "The empty track"
    static let takesDashes: Bool = true
    static let settings: [PartSetting<Self>] = [.width(\.width), .caps(\.caps), .lanes(\.lanes)]

    var needsTrack: Bool { true }
    var layer: Layer { .ground }

    func graphics(of part: PlacedPart, in layout: PartLayout) -> [Graphic] {
        guard let track = part.strip else { return [] }
        let canvas = layout.canvas
        let isRound = caps == .round && !track.isClosed
        return (0..<(lanes == nil ? 1 : canvas.face.readingCount)).map { index in
            let lane = layout.lane(index, of: part, on: track, width: width, depth: lanes)
            let width = canvas.visible(lane.width, pixels: 0.8)
            canvas.keepClear(lane.track, width: width)
            for end in [0.0, 1] where isRound {
                canvas.obstacles.add(from: lane.track.point(at: end), to: lane.track.point(at: end), width: width)
            }
            var outline = Path()
            if let dash = part.common.dash {
                for section in dash.sections(of: lane.track, in: part) {
                    outline.addPath(section.outline(width: width, roundEnds: caps == .round))
                }
            } else {
                outline = lane.track.outline(
                    width: width, roundStart: isRound, tipDepth: isRound ? width / 2 : 0, overshoots: true)
            }
            var graphic = Graphic.strip(
                outline, paint: part.paint ?? .color(.track), readingColor: layout.readings(of: part).first?.color)
            graphic.colorBetweenBands = .track
            return graphic
        }
    }
}
