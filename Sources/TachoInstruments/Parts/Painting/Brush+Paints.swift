extension Brush {
    private static let beyondEnds: GradientDrawingOptions = [.drawsBeforeStartLocation, .drawsAfterEndLocation]

    func fill(_ path: Path, with paint: Part.Paint, for graphic: Graphic) {
        func gradient(_ stops: [Part.Paint.Stop]) -> Gradient {
            Gradient(colors: stops.map { resolve($0.color, for: graphic) }, locations: stops.places.map { CGFloat($0) })
        }
        let strip = graphic.isStrip ? part.track : nil
        // This is measured only when it is asked for, since most paints are plain colours.
        var area: Area { strip.map { Area(path, on: $0) } ?? Area(path, disc: graphic.disc) }
        switch paint.kind {
        case .color, .mix, .band: context.fill(path, with: color(of: paint, for: graphic))
        case .themed: fill(path, with: paint.chosen(for: theme), for: graphic)
        case .layers(let paints): for layer in paints { fill(path, with: layer, for: graphic) }
        case .linear(let stops, let angle):
            guard stops.count > 1 else { return context.fill(path, with: color(of: paint, for: graphic)) }
            fill(area, linear: gradient(stops), toward: angle.map { $0 + part.rotation } ?? light + .degrees(180))
        case .radial(let stops, let center):
            let focus = area.center.moved(center ?? .zero, by: part.scale)
            within(path) {
                context.drawRadialGradient(
                    gradient(stops), startCenter: focus, startRadius: 0, endCenter: focus,
                    endRadius: area.radius + focus.distance(to: area.center), options: Self.beyondEnds)
            }
        case .conic(let stops, let angle):
            fill(area, conic: gradient(stops), from: angle.map { $0 + part.rotation } ?? strip?.angle(at: 0) ?? light)
        case .along(let stops): fill(path, along: stops, for: graphic)
        case .zones: fillZones(of: path, for: graphic)
        case .pattern(let pattern): fill(area, with: pattern)
        case .material(let material): fill(area, with: material)
        }
    }

    func fill(_ area: Area, linear gradient: Gradient, toward angle: Angle) {
        let way = CGPoint(toward: angle)
        let reach = area.isRound ? area.radius : (abs(way.x) * area.bounds.width + abs(way.y) * area.bounds.height) / 2
        within(area.path) {
            context.drawLinearGradient(
                gradient, start: area.center.moved(way, by: -reach), end: area.center.moved(way, by: reach),
                options: Self.beyondEnds)
        }
    }

    func fill(_ area: Area, conic gradient: Gradient, from angle: Angle) {
        within(area.path) { context.drawConicGradient(gradient, center: area.center, angle: angle.radians - .pi / 2) }
    }

    private func fill(_ path: Path, along given: [Part.Paint.Stop], for graphic: Graphic) {
        guard let base = part.base else {
            return context.fill(path, with: resolve(given.first?.color ?? .accent, for: graphic))
        }
        let stops = base.face.placed(given).map { (place: $0.place, color: resolve($0.color, for: graphic)) }
        guard stops.count > 1 else { return context.fill(path, with: stops[0].color) }
        let track = base.track
        within(path) {
            guard let center = track.circle?.center else {
                let gradient = Gradient(colors: stops.map(\.color), locations: stops.map { CGFloat($0.place) })
                return context.drawLinearGradient(
                    gradient, start: track.point(at: 0), end: track.point(at: 1), options: Self.beyondEnds)
            }
            // The seam goes in the middle of the gap, so that round ends have their own end's colour.
            let sweep = (track.angle(at: 1) - track.angle(at: 0)).degrees
            let places = stops.map { CGFloat(0.5 + ($0.place - 0.5) * sweep / 360) }
            context.drawConicGradient(
                Gradient(colors: stops.map(\.color), locations: places), center: center,
                angle: track.angle(at: 0.5).radians + .pi / 2)
        }
    }

    private func fillZones(of path: Path, for graphic: Graphic) {
        // A rail's tint is for its bands, and leaves the plain track as it is.
        func color(_ zone: Color) -> Color {
            zone == .track && graphic.colorBetweenBands == .track ? theme.resolve(.track) : resolve(zone, for: graphic)
        }
        let zones = part.base?.face.zones(between: graphic.colorBetweenBands) ?? [(0, 1, .accent)]
        guard zones.count > 1, let track = part.base?.track else {
            return context.fill(path, with: color(zones[0].color))
        }
        let reach = path.bounds.width + path.bounds.height + abs(part.offset)
        let sweep = abs((track.angle(at: 1) - track.angle(at: 0)).degrees)
        // The first and last reach past the ends, over any round caps.
        let spare = track.circle == nil ? reach / track.length : (360 / sweep - 1) / 2
        within(path) {
            for (index, zone) in zones.enumerated() {
                let end =
                    index + 1 == zones.count
                    ? 1 + spare : min(zone.end + canvas.pixel / track.length, zones[index + 1].end)
                var strip = track.section(from: index == 0 ? -spare : zone.start, to: end)
                var width = 2 * reach
                if let radius = track.circle?.radius {
                    width = radius + reach
                    strip = strip.offset(by: width / 2 - radius)
                }
                context.fill(strip.outline(width: width), with: color(zone.color))
            }
        }
    }

    /// An outline with its middle and its reach.
    struct Area {
        let path: Path
        let bounds: Bounds
        let center: CGPoint
        let radius: CGFloat
        let isRound: Bool

        init(_ path: Path, on track: Track) {
            self.path = path
            bounds = path.bounds.union(Bounds(around: track.samples))
            center = track.circle?.center ?? bounds.middle
            isRound = track.circle != nil
            radius = track.circle?.radius ?? track.length / 2
        }

        init(_ path: Path, disc: Graphic.Disc?) {
            self.path = path
            bounds = path.bounds
            center = disc?.center ?? bounds.middle
            let isSquare = abs(bounds.width - bounds.height) < bounds.width * 0.02
            let corner = Bounds(around: [CGPoint(x: bounds.minX, y: bounds.minY)]).grown(by: bounds.width * 0.1)
            isRound =
                disc != nil
                || (isSquare
                    && !path.elements.contains { $0.end.map { corner.contains(Bounds(around: [$0])) } == true })
            radius = disc?.radius ?? (isRound ? bounds.width / 2 : hypot(bounds.width, bounds.height) / 2)
        }
    }
}

extension [Part.Paint.Stop] {
    /// Stops that have no place are spread evenly.
    var places: [Double] { enumerated().map { $1.place ?? Double($0) / Double(Swift.max(count - 1, 1)) } }
}

extension GaugeFace {
    /// Stops at values as stops at places, in order. Without any, the bands blend across their edges.
    fileprivate func placed(_ stops: [Part.Paint.Stop]) -> [(place: Double, color: Color)] {
        guard !stops.isEmpty else {
            let zones = zones(between: .accent).prefix(256)
            return zones.flatMap { zone -> [(place: Double, color: Color)] in
                let blend = min((zone.end - zone.start) / 2, 0.07)
                return [(zone.start + blend, zone.color), (zone.end - blend, zone.color)]
            }
        }
        let placed = zip(stops, stops.places).map {
            (place: $0.place.map(scale.unwrappedFraction(of:)) ?? $1, color: $0.color)
        }
        return placed.sorted { $0.place < $1.place }
    }
}

extension Part.Paint {
    /// The paint at each place on the track of `part`: one colour if it follows the track, and otherwise itself.
    ///
    /// `between` is the colour of `zones` outside the bands.
    func onTrack(of part: PlacedPart, between: Color) -> (_ fraction: Double) -> Part.Paint {
        let paint = chosen(for: part.theme)
        guard let face = part.face else { return { _ in paint } }
        if paint == .zones { return { .color(face.bandColor(at: $0) ?? between) } }
        guard case .along(let given) = paint.kind else { return { _ in paint } }
        let stops = face.placed(given)
        return { fraction in
            guard let next = stops.firstIndex(where: { $0.place > fraction }), next > 0 else {
                return .color((stops[0].place > fraction ? stops[0] : stops[stops.count - 1]).color)
            }
            let (before, after) = (stops[next - 1], stops[next])
            return .mix(before.color, after.color, by: (fraction - before.place) / (after.place - before.place))
        }
    }

    /// How it looks from afar; nil if that depends on the reading or on the place.
    func tone(in theme: Theme) -> Color? {
        switch kind {
        case .color(let color): return theme.resolve(color)
        case .mix(let first, let second, let share):
            return theme.resolve(first).mixed(with: theme.resolve(second), by: share)
        case .linear(let stops, _), .radial(let stops, _), .conic(let stops, _), .along(let stops):
            guard let first = stops.first else { return nil }
            return stops.enumerated().dropFirst().reduce(theme.resolve(first.color)) {
                $0.mixed(with: theme.resolve($1.element.color), by: 1 / Double($1.offset + 1))
            }
        case .zones, .band: return nil
        case .pattern(.carbon): return theme.hatching ? .white : Color(hex: 0x1a1c20)
        case .pattern, .material(.glass): return .clear
        case .material(let material): return theme.hatching ? .white : material.tone
        case .themed: return chosen(for: theme).tone(in: theme)
        case .layers(let paints):
            let tones = paints.compactMap { $0.tone(in: theme) }
            return tones.last { $0.alpha > 0.6 } ?? tones.first
        }
    }
}
