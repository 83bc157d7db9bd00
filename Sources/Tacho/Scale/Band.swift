/// A coloured stretch of the scale, such as "too hot" from 90 to 120.
///
/// The order of bands does not matter. Where two overlap, the one that begins further along the scale shows.
public struct Band: Hashable, Sendable {
    /// Where it starts; nil is the start of the scale. A value on the edge of two bands is in the one that starts there.
    public var from: Double?
    /// Where it ends; nil is where the next band starts, or the end of the scale.
    public var to: Double?
    /// Its colour, which fills take while the value is in it.
    public var color: Color
    /// What it means. It is shown and spoken while the value is in it.
    public var name: String?

    /// Creates a band from its ends.
    public init(from: Double? = nil, to: Double? = nil, color: Color, name: String? = nil) {
        (self.from, self.to, self.color, self.name) = (from, to, color, name)
    }

    /// Creates a band over a range.
    public init(_ range: ClosedRange<Double>, color: Color, name: String? = nil) {
        self.init(from: range.lowerBound, to: range.upperBound, color: color, name: name)
    }
}

/// The visible part of a band, placed on the track.
public struct BandSegment: Hashable, Sendable {
    /// Fractions of the track, with `start` below `end`.
    public let start, end: Double
    /// The band's colour, not yet resolved by the theme.
    public let color: Color
    /// The band's name.
    public let name: String?
}

/// Bands with both ends settled, and cut into segments that do not overlap.
struct PlacedBands {
    struct Placed {
        let from, to: Double
        let start, end: Double
        let band: Band
    }

    /// In the order in which they are painted.
    private var placed: [Placed] = []
    private(set) var warnings: [TachoWarning] = []
    private let scale: Scale

    init(_ bands: [Band], on scale: Scale) throws(TachoError) {
        self.scale = scale
        guard bands.count <= 10_000 else { throw .tooMany(bands.count, "bands", key: "bands") }
        let isForward = scale.minimum < scale.maximum
        let starts = bands.contains { $0.to == nil } ? bands.compactMap(\.from).sorted(by: isForward ? (<) : (>)) : []
        let ends = bands.contains { $0.from == nil } ? bands.compactMap(\.to).sorted(by: isForward ? (>) : (<)) : []
        for (index, band) in bands.enumerated() {
            if band.from?.isNaN == true || band.to?.isNaN == true {
                throw TachoError(key: "bands[\(index)]", "an end of the band is not a number")
            }
            if let error = TextLine.lengthError(for: band.name ?? "", key: "bands[\(index)].name") { throw error }
            let from =
                band.from ?? band.to.flatMap { to in ends.first { isForward ? $0 < to : $0 > to } } ?? scale.minimum
            let to =
                band.to ?? band.from.flatMap { from in starts.first { isForward ? $0 > from : $0 < from } }
                ?? scale.maximum
            if scale.isCyclic, abs(to - from) < scale.span,
                case (let first, let last) = (scale.wrapped(from), scale.wrapped(to))
            {
                let crossesJoin = first != last && (first < last) != isForward
                for (start, end) in crossesJoin ? [(first, scale.maximum), (scale.minimum, last)] : [(first, last)] {
                    add(band, from: start, to: end)
                }
                continue
            }
            let stated = [band.from, band.to].compactMap { $0 }
            if from == to {
                warnings.merge([
                    TachoWarning(key: "bands[\(index)]", "the band at \(from.typed) has no width, so it is not drawn")
                ])
            } else if stated.contains(where: { $0.isFinite && ($0 < scale.lower || $0 > scale.upper) }) {
                let message =
                    "the band from \(from.typed) to \(to.typed) reaches past the scale, \(scale.minimum.typed) to \(scale.maximum.typed), and is clipped"
                warnings.merge([
                    TachoWarning(key: "bands[\(index)]", message, hint: "widen min or max, or shorten the band")
                ])
            }
            add(band, from: from, to: to)
        }
        // Identical stretches are ordered by name and colour, so that the order they were given in never matters.
        func rank(_ band: Placed) -> (Double, Double, String, Double) {
            (band.start, -band.end, band.band.name ?? "", band.band.color.luminance)
        }
        placed.sort { rank($0) < rank($1) }
    }

    /// The values at which the band changes.
    var edges: [Double] { placed.flatMap { [$0.from, $0.to] } }

    var segments: [BandSegment] {
        let cuts = Set(placed.flatMap { [$0.start, $0.end] }).sorted()
        var open: [Int] = []
        var next = 0
        var lastShown = -1
        var segments: [BandSegment] = []
        for (start, end) in zip(cuts, cuts.dropFirst()) {
            while next < placed.count, placed[next].start <= start {
                open.append(next)
                next += 1
            }
            while let top = open.last, placed[top].end <= start { open.removeLast() }
            guard let top = open.last else { continue }
            let from = top == lastShown ? segments.removeLast().start : start
            segments.append(
                BandSegment(start: from, end: end, color: placed[top].band.color, name: placed[top].band.name))
            lastShown = top
        }
        return segments
    }

    func band(containing value: Double) -> Placed? {
        let holding = placed.filter { min($0.from, $0.to) <= value && value <= max($0.from, $0.to) }
        // At an end of the scale, a band that lies wholly beyond it does not count.
        let visible = value < scale.lower || value > scale.upper ? holding : holding.filter { $0.start < $0.end }
        return visible.last { $0.to != value } ?? visible.last
    }

    private mutating func add(_ band: Band, from: Double, to: Double) {
        guard from != to else { return }
        let first = scale.unwrappedFraction(of: from)
        let last = scale.unwrappedFraction(of: to)
        placed.append(Placed(from: from, to: to, start: min(first, last), end: max(first, last), band: band))
    }
}
