// Materials and patterns are gradients and hairlines, so they stay vector in every format.
extension Brush {
    func fill(_ area: Area, with material: Part.Paint.Material) {
        guard !isFlat else {
            guard material != .glass else { return }
            context.fill(area.path, with: .white)
            return canvas.stroke(area.path, with: .black, width: part.usual(0.8))
        }
        switch material {
        case .glass: reflect(in: area)
        case .lcd:
            fill(
                area, linear: Gradient(colors: [0xaab79c, 0xc6d1b8, 0xcfd9c2].map { Color(hex: $0) }),
                toward: light + .degrees(200))
        case .chrome, .brass, .aluminium:
            // A round face mirrors the room all round its rim, and a flat one only from top to bottom.
            if area.isRound {
                fill(area, conic: material.gradient(of: material.roundShine), from: light)
            } else {
                fill(area, linear: material.gradient(of: material.flatShine), toward: light + .degrees(200))
            }
        }
    }

    /// A window's reflection: a soft sheen from the side of the light, which ends in a curved edge.
    private func reflect(in area: Area) {
        let toLight = CGPoint(toward: light)
        let radius = area.radius
        within(area.path) {
            within(Path(circleAt: area.center.moved(toLight, by: radius * 2.05), radius: radius * 1.9)) {
                context.drawLinearGradient(
                    Gradient(colors: [Color(white: 1, alpha: 0.2), Color(white: 1, alpha: 0.03)]),
                    start: area.center.moved(toLight, by: radius), end: area.center.moved(toLight, by: radius * 0.15),
                    options: [.drawsBeforeStartLocation, .drawsAfterEndLocation])
            }
        }
    }

    func fill(_ area: Area, with pattern: Part.Paint.Pattern) {
        if isFlat, pattern != .hatch {
            if pattern == .carbon { fill(area, with: .chrome) }
            return
        }
        if pattern == .carbon { context.fill(area.path, with: Color(hex: 0x131518)) }
        within(area.path) {
            switch pattern {
            case .hatch: hatch(area.bounds)
            case .carbon: weave(area)
            case .brushed:
                scratch(across: area.bounds.height) { path, place in
                    let y = area.bounds.minY + place
                    path.addLines(between: [CGPoint(x: area.bounds.minX, y: y), CGPoint(x: area.bounds.maxX, y: y)])
                }
            case .spun: scratch(across: area.radius) { $0.addPath(Path(circleAt: area.center, radius: $1)) }
            }
        }
    }

    private func hatch(_ box: Bounds) {
        let pitch = max(part.usual(4), 2.5 * canvas.pixel, (box.width + box.height) / 1000)
        var lines = Path()
        for x in stride(from: box.minX - box.height, to: box.maxX, by: pitch) {
            lines.addLines(between: [CGPoint(x: x, y: box.maxY), CGPoint(x: x + box.height, y: box.minY)])
        }
        canvas.stroke(lines, with: .ink, width: pitch * 0.14)
    }

    /// Hairlines in four tones, in an order that looks random and is always the same.
    private func scratch(across depth: CGFloat, line: (inout Path, CGFloat) -> Void) {
        let pitch = max(part.usual(0.42), 0.6 * canvas.pixel, depth / 400)
        let tones = [
            Color(white: 1, alpha: 0.2), Color(white: 0, alpha: 0.1), Color(white: 1, alpha: 0.08),
            Color(white: 0, alpha: 0.04),
        ]
        var paths = tones.map { _ in Path() }
        var noise: UInt32 = 7
        for place in stride(from: pitch, to: depth, by: pitch) {
            noise = noise &* 1_664_525 &+ 1_013_904_223
            line(&paths[Int(noise >> 30)], place)
        }
        for (path, tone) in zip(paths, tones) { context.stroke(path, with: tone, width: pitch * 0.8) }
    }

    /// A twill: each row of threads shows for two cells and hides for two, one cell on from the row above.
    private func weave(_ area: Area) {
        let box = area.bounds
        let cell = max(part.usual(2.6), max(box.width, box.height) / 110)
        guard cell > 1.2 * canvas.pixel else { return context.fill(area.path, with: Color(hex: 0x1a1c20)) }
        for (width, color) in [(0.86, Color(hex: 0x1f2226)), (0.4, Color(hex: 0x272a2f))] {
            for phase in 0..<4 {
                var rows = Path()
                for y in stride(from: box.minY + (CGFloat(phase) + 0.5) * cell, to: box.maxY + cell, by: 4 * cell) {
                    rows.addLines(between: [CGPoint(x: box.minX, y: y), CGPoint(x: box.maxX, y: y)])
                }
                let thread = cell * (1.3 + width * 0.7)
                context.setLineDash(phase: CGFloat(phase) * cell + thread / 2, lengths: [thread, 4 * cell - thread])
                context.stroke(rows, with: color, width: cell * width, cap: .butt)
            }
        }
    }
}

extension Part.Paint.Material {
    /// Brightness from 0 to 1, at places from 0 to 1.
    fileprivate typealias Shine = [(place: CGFloat, brightness: Double)]

    var tone: Color { self == .lcd ? Color(hex: 0xc2cdb4) : color(at: 0.68) }

    /// Clockwise from the light.
    fileprivate var roundShine: Shine {
        guard self == .aluminium else {
            return [
                (0, 1), (0.06, 0.92), (0.13, 0.55), (0.19, 0.2), (0.23, 0.12), (0.27, 0.5), (0.34, 0.86), (0.42, 0.62),
                (0.5, 0.95), (0.57, 0.7), (0.65, 0.22), (0.7, 0.1), (0.75, 0.42), (0.83, 0.74), (0.92, 0.9), (1, 1),
            ]
        }
        let half: Shine = [
            (0, 1), (0.035, 0.9), (0.1, 0.52), (0.17, 0.3), (0.25, 0.56), (0.32, 0.26), (0.4, 0.5), (0.465, 0.9),
        ]
        return half + half.map { ($0.place + 0.5, $0.brightness * 0.96) } + [(1, 1)]
    }

    /// From the side of the light.
    fileprivate var flatShine: Shine {
        self == .aluminium
            ? [(0, 0.92), (0.35, 0.72), (0.6, 0.8), (1, 0.5)]
            : [(0, 1), (0.3, 0.8), (0.5, 0.45), (0.52, 0.15), (0.75, 0.55), (1, 0.9)]
    }

    fileprivate func gradient(of shine: Shine) -> Gradient {
        Gradient(colors: shine.map { color(at: $0.brightness) }, locations: shine.map(\.place))
    }

    private func color(at brightness: Double) -> Color {
        let ramp: [UInt32] =
            switch self {
            case .brass: [0x3d2a0a, 0xb98d33, 0xfff3c4]
            case .aluminium: [0x585c64, 0xa4a8b0, 0xf7f8fa]
            default: [0x14171c, 0x8d96a3, 0xffffff]
            }
        let lower = brightness < 0.5 ? 0 : 1
        return Color(hex: ramp[lower]).mixed(with: Color(hex: ramp[lower + 1]), by: brightness * 2 - Double(lower))
    }
}
