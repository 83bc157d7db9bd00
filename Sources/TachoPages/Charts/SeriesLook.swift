/// How one series of a chart is told from the others: by its hue, and in grey by its tone, dashes or hatching.
struct SeriesLook: Sendable {
    /// How many differ from each other in grey.
    static let count: Int = toneCount * dashPatterns.count

    /// In widths of the line.
    private static let dashPatterns: [[CGFloat]] = [[], [4, 2], [1.2, 1.6], [6, 1.8, 1.2, 1.8]]
    /// The directions of the lines over a fill.
    private static let hatchings: [[CGFloat]] = [[], [1], [-1], [1, -1]]
    /// After the accent, a light, a dark and a middle tone take turns. None is a hue of alarms or findings.
    private static let onLight: [UInt32] = [
        0x3cc4d4, 0x16204f, 0xd6458e, 0x93c43a, 0x5c3517, 0x0b8577, 0xf0a3d0, 0x3f4652, 0x6f7f95, 0x9db9f7, 0x1d4d1a,
    ]
    private static let onDark: [UInt32] = [
        0xb5f2f7, 0x1f7f8c, 0xf472b6, 0xd3ec9a, 0x96633a, 0x2fb8a6, 0xfad4ea, 0x667085, 0x9aa5b4, 0xd5e0ff, 0x478040,
    ]
    private static let greys: [Double] = [0.1, 0.68, 0.42]
    private static let toneCount: Int = 3

    var color: Color
    var dashes: [CGFloat] = []
    var hatching: [CGFloat] = []

    init(color: Color) { self.color = color }

    /// With few inks, as in print or on e-paper, patterns differ before tones do.
    init(_ index: Int, theme: Theme, hasFewInks: Bool) {
        let pattern = (hasFewInks ? index : index / Self.toneCount) % Self.dashPatterns.count
        let hues = theme.isDark ? Self.onDark : Self.onLight
        let turn = index % (hues.count + 1)
        color = turn == 0 ? theme.resolve(.accent) : Color(hex: hues[turn - 1])
        if theme.hatching { color = Color(white: Self.greys[(index + Self.toneCount - 1) % Self.toneCount] * 0.85) }
        dashes = Self.dashPatterns[pattern]
        hatching = Self.hatchings[pattern]
    }

    /// Takes what `line` says of itself.
    mutating func apply(_ line: ReportChart.Line, theme: Theme, hasFewInks: Bool) {
        if let own = line.color, !theme.hatching { color = theme.resolve(own) }
        if line.color != nil, !hasFewInks { hatching = [] }
        if let isDashed = line.isDashed, isDashed == dashes.isEmpty { dashes = isDashed ? Self.dashPatterns[1] : [] }
    }

    /// The look of the period before: grey behind a series that is alone, and otherwise its own colour, but pale.
    func earlier(isAlone: Bool, theme: Theme, hasFewInks: Bool) -> SeriesLook {
        var look = self
        look.color = (isAlone ? theme.resolve(.muted) : color).mixed(
            with: theme.resolve(.card), by: isAlone ? 0.5 : 0.6)
        if hasFewInks {
            look.dashes = Self.dashPatterns[2]
            look.hatching = Self.hatchings[3]
        }
        return look
    }

    /// Fills `path`, and draws its hatching over it in the colour of the card.
    func fill(_ path: Path, theme: Theme, in context: DrawingContext) {
        guard !path.isEmpty else { return }
        context.fill(path, with: color)
        guard !hatching.isEmpty else { return }
        let box = path.bounds
        let pitch: CGFloat = max(4, box.width / 400)
        let lines = hatching.flatMap { slope in
            stride(from: box.minX - box.height, to: box.maxX, by: pitch).map { x in
                [
                    CGPoint(x: x, y: slope > 0 ? box.maxY : box.minY),
                    CGPoint(x: x + box.height, y: slope > 0 ? box.minY : box.maxY),
                ]
            }
        }
        let isSoft = !theme.hatching && !context.surface.isInked
        context.withSavedGState {
            context.addPath(path)
            context.clip()
            context.stroke(
                Path(lines: lines), with: theme.resolve(.card).withAlphaComponent(isSoft ? 0.5 : 1), width: 0.7)
        }
    }
}
