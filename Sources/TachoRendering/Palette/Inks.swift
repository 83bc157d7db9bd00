/// Decides how each colour of a picture is shown in a palette, so that colours which differ still do.
struct Inks {
    /// An ink, all over or in a pattern on the ground.
    struct Finish: Hashable {
        var ink: Color
        var pattern: Pattern = .solid

        /// For a pale tint of the same colour, such as a band behind a bar.
        var lighter: Finish { Finish(ink: ink, pattern: pattern.lighter) }
    }

    enum Pattern: CaseIterable {
        case solid, stripes, dots, grid, backStripes, checks, rows, columns, specks

        /// The side of the square that repeats.
        static let period: Int = 4

        func covers(x: Int, y: Int) -> Bool {
            switch self {
            case .solid: true
            case .stripes: (x + y) % 4 < 2
            case .dots: y % 2 == 0 && (x + y) % 4 == 0
            case .grid: x % 4 == 0 || y % 4 == 0
            case .backStripes: (x + 4 - y) % 4 == 0
            case .checks: (x + y) % 2 == 0
            case .rows: y % 2 == 0
            case .columns: x % 2 == 0
            case .specks: x % 4 == 0 && y % 4 == 0
            }
        }

        fileprivate var lighter: Pattern {
            switch self {
            case .solid: .checks
            case .stripes: .backStripes
            case .dots, .backStripes, .specks: .specks
            case .grid, .checks, .rows, .columns: .dots
            }
        }
    }

    /// An ink further round the colour wheel than this would be taken for another colour. In degrees.
    private static let hueTolerance: Double = 48
    /// The same for the colours of states, which lie close together: amber must not become red.
    private static let stateTolerance: Double = 22
    /// An ink is red, and a colour is green, within so many degrees.
    private static let redTolerance: Double = 15, greenTolerance: Double = 50
    private static let amber: Color = Color(hex: 0xffc000), green: Color = Color(hex: 0x00c020)
    /// A colour with no more chroma than this is too dull to be given an ink of its hue.
    private static let dullest: Double = 0.1
    /// Black or white keeps its ink with this much contrast. A screen's red is far darker than its number says.
    private static let plainContrast: Double = 3
    /// Colours that follow one another more closely than this are steps of one blend, and share a finish.
    private static let blendStep: Double = 0.08
    /// The colours whose meaning is known choose first, so that a state looks the same in every picture.
    private static let stateOrder: [Color.Role] = [.critical, .warning, .good]

    let all: [Color]
    private let greys: [Color]
    private let hues: [Color]
    private var finishes: [UInt32: Finish] = [:]
    /// The ink that is furthest from the picture's ground.
    private let strongest: Color

    /// `used` are the colours that the picture fills shapes with.
    init(_ palette: Palette, ground: Color, used: [Color]) {
        all = palette.colors
        let neutral = all.filter { !$0.isHue }
        greys = neutral.count >= 2 ? neutral : all
        hues = all.filter(\.isHue)
        strongest = greys.best { $0.contrast(with: ground) }
        func rank(_ color: Color) -> Int {
            color.pureRole.flatMap(Self.stateOrder.firstIndex) ?? Self.stateOrder.count
        }
        let tinted = Set(used.filter(\.isTint).map(\.pure.rgb))
        var taken: Set<Finish> = []
        var last: Color?
        for color in used.filter(\.hasMeaning).sorted(by: { rank($0) < rank($1) }) where finishes[color.pure.rgb] == nil
        {
            defer { last = color.pure }
            if let last, last.largestDifference(from: color.pure) < Self.blendStep {
                finishes[color.pure.rgb] = finishes[last.rgb]
                continue
            }
            let choices = choices(for: color)
            // The accent is a fill or needle and never a band, so it may look like one.
            let isAccent = color.pureRole == .accent
            let finish = choices.first { isAccent || !taken.contains($0) } ?? choices[0]
            finishes[color.pure.rgb] = finish
            if !isAccent { taken.insert(finish) }
            // Or a fill in another colour could not be told from the tint that it lies on.
            if tinted.contains(color.pure.rgb) { taken.insert(finish.lighter) }
        }
    }

    /// What lies between the lines of a pattern.
    var paper: Color { opposite(of: strongest) }

    /// Whether `ground` is dark in a light picture or light in a dark one, as an instrument's own face may be.
    func isReversed(_ ground: Color) -> Bool { opposite(of: ground) != strongest }

    /// What stands for `ink` on a reversed ground. Hues stay, and greys change ends.
    func reversed(_ ink: Color) -> Color {
        guard greys.contains(ink) else { return ink }
        return greys.best { -abs($0.lightness - (strongest.lightness + paper.lightness - ink.lightness)) }
    }

    func nearestGrey(to color: Color) -> Color { greys.best { -abs($0.lightness - color.lightness) } }
    func nearest(to color: Color) -> Color {
        color.hasMeaning ? all.best { -$0.largestDifference(from: color) } : nearestGrey(to: color)
    }
    func opposite(of ground: Color) -> Color { greys.best { $0.contrast(with: ground) } }

    /// For an area of a colour that ``Color/hasMeaning``.
    func finish(for color: Color) -> Finish { finishes[color.pure.rgb] ?? choices(for: color)[0] }

    /// For text and thin lines: the ink nearest to `tone` if it stands out from `ground` by `contrast`. Or else it is
    /// the darkest or lightest grey: the nearer if that can be read, as white on red can, and otherwise the other.
    func legibleInk(for color: Color, tone: Color, on ground: Color, contrast: Double) -> Color {
        let wanted = (color.hasMeaning ? hue(near: color.pure) : nil) ?? nearestGrey(to: tone)
        if wanted.contrast(with: ground) >= contrast { return wanted }
        let plain = [strongest, paper].best { -abs($0.lightness - tone.lightness) }
        return plain.contrast(with: ground) >= Self.plainContrast ? plain : opposite(of: ground)
    }

    private func hue(near color: Color) -> Color? {
        guard !hues.isEmpty, color.chroma > Self.dullest else { return nil }
        let nearest = hues.best { -$0.hueDistance(from: color) }

        let tolerance = nearest.hueDistance(from: .red) < Self.redTolerance ? Self.stateTolerance : Self.hueTolerance
        return nearest.hueDistance(from: color) <= tolerance ? nearest : nil
    }

    /// From the most fitting to the least.
    private func choices(for color: Color) -> [Finish] {
        let pure = color.pure
        let role = color.pureRole
        if let ink = hue(near: pure) { return Pattern.allCases.map { Finish(ink: ink, pattern: $0) } }
        let isCaution = role == .warning || role == nil && pure.hueDistance(from: Self.amber) < Self.stateTolerance
        let isWell = role == .good || role == nil && pure.hueDistance(from: Self.green) < Self.greenTolerance
        let pattern: Pattern = isCaution ? .stripes : isWell ? .dots : .solid
        var first = [Finish(ink: strongest, pattern: pattern)]
        if greys.count >= 4, role != .critical, !isCaution {
            // Greys a third apart are the nearest that can be told apart at a glance.
            let grey = nearestGrey(to: strongest.mixed(with: paper, by: isWell ? 2 / 3 : 1 / 3))
            first.insert(Finish(ink: grey), at: 0)
        }
        return first
            + [Pattern.checks, .grid, .rows, .columns, .backStripes, .stripes, .dots].map {
                Finish(ink: strongest, pattern: $0)
            }
    }
}

extension [Color] {
    fileprivate func best(by score: (Color) -> Double) -> Color { self.max { score($0) < score($1) } ?? .black }
}

extension Color {
    static let lightnessWeights: SIMD3<Double> = [0.299, 0.587, 0.114]
    /// The least chroma of a hue, and the least of a tint that still shows its hue.
    private static let leastChroma: (hue: Double, tint: Double) = (0.2, 0.04)
    /// A tint has less than this share of its pure colour's chroma.
    private static let tintShare: Double = 0.55

    var chroma: Double { max(red, green, blue) - min(red, green, blue) }
    /// Whether it is no grey.
    var isHue: Bool { chroma >= Self.leastChroma.hue }
    /// From 0 to 1, in steps that look even.
    var lightness: Double { (Self.lightnessWeights * [red, green, blue]).sum() }

    /// The colour before it was tinted or faded.
    var pure: Color {
        let parts = origin.map { [$0.first.color, $0.second.color] } ?? [withAlphaComponent(1)]
        return parts.best(by: \.chroma)
    }

    /// The role of ``pure``. The larger part of a tint is the ground's.
    fileprivate var pureRole: Role? {
        origin.flatMap { $0.second.color.chroma > $0.first.color.chroma ? $0.second.role : $0.first.role }
    }

    /// Whether it is a pale or faded form of a colour that has meaning.
    var isTint: Bool { hasMeaning && chroma * alpha < pure.chroma * Self.tintShare }

    /// Whether its hue says something, as a band's does, and must not be lost.
    var hasMeaning: Bool { pure.isHue && chroma >= Self.leastChroma.tint }

    /// Degrees round the colour wheel, from 0 to 180.
    fileprivate func hueDistance(from other: Color) -> Double {
        func hue(_ color: Color) -> Double {
            atan2(3.0.squareRoot() * (color.green - color.blue), 2 * color.red - color.green - color.blue)
        }
        return abs((hue(self) - hue(other)).remainder(dividingBy: 2 * .pi)) * 180 / .pi
    }
}
