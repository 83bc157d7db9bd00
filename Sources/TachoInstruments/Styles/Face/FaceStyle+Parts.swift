extension FaceStyle: StyleOfParts {
    /// The room between the edge and anything that is placed automatically, in millimetres.
    private static let margin: CGFloat = 3
    private static let hairline: CGFloat = 0.12
    /// Further scales are drawn this much smaller than the first.
    private static let furtherShare: CGFloat = 0.8

    /// The pivot, from the top left corner.
    private var center: CGPoint {
        if let pivot { return pivot.applied(to: .zero) }
        let usual = CGPoint(x: size.width / 2, y: size.height * (cutLine == .circle ? 0.5 : 5 / 6))
        // The usual place stays unless it costs the scale much, so that faces which were drilled for it still fit.
        guard cutLine != .circle, reach(from: usual) < reach(from: roomiestCenter) * 0.8 else { return usual }
        return roomiestCenter
    }

    /// The pivot that centres the sweep, and itself, on the face.
    private var roomiestCenter: CGPoint {
        let sweep = Bounds(around: arc(center: .zero, radius: 1).samples + [.zero])
        let room = CGRect(origin: .zero, size: size).insetBy(
            dx: min(Self.margin * 2, size.width / 4), dy: min(Self.margin * 2, size.height / 4))
        let radius = min(room.width / sweep.width, room.height / sweep.height)
        return CGPoint(x: room.midX - sweep.middle.x * radius, y: room.midY - sweep.middle.y * radius)
    }

    /// The radius of the largest sweep about `center` that the face holds.
    private func reach(from center: CGPoint) -> CGFloat {
        let unit = Bounds(around: arc(center: .zero, radius: 1).samples)
        let sides = [
            (center.x, -unit.minX), (size.width - center.x, unit.maxX), (center.y, -unit.minY),
            (size.height - center.y, unit.maxY),
        ]
        return sides.filter { $0.1 > 0.01 }.map { ($0.0 - Self.margin) / $0.1 }.min() ?? 0
    }

    /// The room that a scale's ticks and numbers take beside its line.
    private var scaleDepth: CGFloat { tickLength.millimeters + numberSize.millimeters * 2 }
    private var scaleRadius: CGFloat {
        radius?.millimeters ?? max(reach(from: center) - (side == .outside ? scaleDepth : 0), 1)
    }

    /// Each steps inwards from the one before, unless it has a radius.
    private var furtherTracks: [NamedTrack] {
        var radius = scaleRadius
        var lastSide = side
        return scales.enumerated().map { index, further in
            let gap =
                (lastSide == .inside ? scaleDepth : 2.5)
                + (further.side == .outside ? scaleDepth * Self.furtherShare : 0)
            radius = further.radius?.millimeters ?? max(radius - gap, 1)
            lastSide = further.side
            let angles =
                further.scale.measuredAngles.count == 2 ? further.scale.measuredAngles : [startAngle, endAngle]
            var track = NamedTrack.arc("scale\(index + 2)", radius: radius, from: angles[0], to: angles[1])
            let isOpen = further.minimumValue == nil && further.maximumValue == nil && !further.scale.isCalibrated
            track.minimumValue = further.minimumValue
            track.maximumValue = isOpen ? Gauge.usualMaximum : further.maximumValue
            track.scale = further.scale
            track.ticks = further.ticks == Ticks() ? nil : further.ticks
            track.bands = further.bands.isEmpty ? nil : further.bands
            track.key = "style.scales[\(index)]"
            return track
        }
    }

    package func makeParts() -> PartsStyle {
        let further = furtherTracks
        var style = PartsStyle(size: size, tracks: [scaleTrack(radius: scaleRadius)] + further) {
            outline
            for hole in holes { mark(hole) }
            for (index, text) in texts.enumerated() {
                Part.text(
                    Placeholders.escaped(text.text.withoutControls), size: text.size.millimeters, weight: text.weight
                )
                .at(text.position.x.millimeters, text.position.y.millimeters).color(text.color)
                .reported(as: "style.texts[\(index)]")
            }
            graduation(side: side, color: .ink, share: 1).id("scale")
            for (track, scale) in zip(further, scales) {
                graduation(side: scale.side, color: scale.color, share: Self.furtherShare).on(track.name).id(track.name)
                if let unit = scale.unit, !unit.isEmpty {
                    name(of: track, Placeholders.escaped(unit)).color(scale.color).reported(
                        as: track.key.map { $0 + ".unit" })
                }
            }
            reading
        }
        style.origin = center
        style.unitLength = unitLength
        style.showsReadout = showsReadout
        return style
    }

    /// Whether the scales are open at the foot, widely enough for their units to stand there one under another.
    private var hasGapAtFoot: Bool { (240...300).contains(sweep) && towardMiddle(100).y < -98 }

    /// How far below the pivot the ends of `track` lie.
    private func foot(of track: NamedTrack) -> CGFloat { track.course.placed(by: .identity).point(at: 1).y }

    /// A further scale's unit stands between its ends, or else past one of them.
    private func name(of track: NamedTrack, _ unit: String) -> Part {
        let em = numberSize.millimeters * Self.furtherShare
        guard hasGapAtFoot else { return Part.text(unit, past: .end, size: em, weight: .regular).on(track.name) }
        let box = CGRect(about: CGPoint(x: 0, y: foot(of: track)), width: size.width / 2, height: em * 1.5)
        return Part.text(unit, size: em, weight: .regular, box: box)
    }

    private var outline: Part {
        let edge = CGRect(origin: .zero, size: size).insetBy(dx: Self.hairline / 2, dy: Self.hairline / 2)
            .offsetBy(dx: -center.x, dy: -center.y)
        let half = "A\(edge.width / 2) \(edge.height / 2) 0 0 1"
        let ellipse = "M\(edge.minX) \(edge.midY) \(half) \(edge.maxX) \(edge.midY) \(half) \(edge.minX) \(edge.midY)Z"
        let outline: Part =
            switch cutLine {
            case .none: .shape(.rect(edge), corner: cornerRadius.millimeters)
            case .circle: .shape(.path(ellipse), cut: true)
            case .rectangle: .shape(.rect(edge), corner: cornerRadius.millimeters, cut: true)
            }
        return (cutLine == .none ? outline : outline.stroke(.color(.muted), width: Self.hairline)).color(.card).id(
            "face")
    }

    /// Its outline, and a cross to drill at.
    private func mark(_ hole: FaceHole) -> Part {
        let radius = hole.diameter.millimeters / 2
        let arm = min(radius * 0.6, 1.2)
        return Part.group {
            Part.shape(.circle(radius))
            Part.shape(.path("M-\(arm) 0H\(arm)M0 -\(arm)V\(arm)"))
        }
        .at(hole.position.x.millimeters, hole.position.y.millimeters).stroke(.color(.ink), width: Self.hairline)
    }

    private func graduation(side: FaceScale.Side, color: Color, share: CGFloat) -> Part {
        let outwards: CGFloat = side == .outside ? 1 : -1
        let length = tickLength.millimeters * share
        let em = numberSize.millimeters * share
        let bands = Part.bands(width: length * 0.4)
        return Part.group {
            // Ticks show on a colour, but not among hatching.
            bands.offset(outwards * length * 0.2).when(.theme(.light, .dark))
            bands.offset(-outwards * length * 0.2).when(.theme(.print))
            Part.rail(width: 0.2).color(color)
            Part.ticks(length: -outwards * length, width: 0.35).color(color)
            Part.ticks(length: -outwards * length * 0.6, width: 0.18).color(color)
            Part.numbers(size: em).offset(outwards * (length + em * TextRow.middle)).color(color)
        }
    }

    @PartBuilder private var reading: [Part] {
        let em = numberSize.millimeters
        let inwards: CGFloat = side == .outside ? -1 : 1
        let middle = CGPoint(toward: (startAngle + endAngle) * 0.5, distance: scaleRadius * (sweep > 200 ? -0.5 : 0.44))
        let length = scaleRadius + (side == .outside ? tickLength.millimeters * 0.6 : 0)
        let usual = CGRect(about: middle, width: size.width * 0.6, height: em * 5.2)
        let underUnits =
            hasGapAtFoot ? zip(furtherTracks, scales).filter { $1.unit != nil }.map { foot(of: $0.0) + em }.max() : nil
        let box =
            underUnits.map { CGRect(width: usual.width, top: $0, bottom: max(scaleRadius * 0.95, $0 + em * 2.5)) }
            ?? usual
        let under = CGRect(width: size.width - 2 * Self.margin, top: em * 0.5, bottom: size.height - center.y - 1)
        let isUnderPivot = max(abs(startAngle.degrees), abs(endAngle.degrees)) <= 90 && under.maxY > em * 1.6
        StockParts.range(offset: inwards * em * 0.6, size: em * 0.5)
        StockParts.target(size: inwards * em * 0.6)
        if isUnderPivot {
            Part.group(box: under, anchor: 0.3) {
                // A needle would cross the label. A blank face has none, and keeps the label where no case hides it.
                StockParts.label(size: em * 0.9).when(.state(.normal, .overRange, .underRange, .noData))
                Part.text("{details}", size: em * 0.8, lines: 2).id("notes")
            }
            .id("texts")
        }
        Part.group(box: box) {
            Part.readout(size: em * 1.7).when(.has(.readout)).id("readout")
            Part.text("{unit}", size: em * 2, weight: .semibold).color(.ink).when(.lacks(.readout)).id("unit")
            StockParts.label(size: em * 0.9)
            if isUnderPivot {
                // A caption is printed on the face, where a meter's case does not hide it.
                Part.text("{caption}", size: em * 0.8).id("notes")
            } else {
                StockParts.notes(size: em * 0.8)
            }
            StockParts.legend(size: em * 0.8)
        }
        .id("texts")

        StockParts.needle(length: length, width: 0.7).of(.needles).id("needles")
        StockParts.needle(length: length, width: 0.9).id("needle")
    }

    /// What is placed in millimetres stays where it was put, so the most that can be done is to say so.
    package func warnings(about parts: PartsStyle) throws(TachoError) -> [TachoWarning] {
        let toFace = Transform(translationX: center.x, y: center.y)
        var placed = holes.enumerated().map {
            (key: "style.holes[\($0)]", thing: "the hole", points: [$1.position.applied(to: center)])
        }
        for (index, track) in parts.tracks.enumerated() {
            if let angles = track.angles, let key = track.key,
                let fault = Self.sweepFault(from: angles[0], to: angles[1], key: key + ".scale")
            {
                throw fault
            }
            let isOutside = (index == 0 ? side : scales[index - 1].side) == .outside
            let reach = isOutside ? tickLength.millimeters * (index == 0 ? 1 : Self.furtherShare) : 0
            placed.append(
                (track.key ?? "style.radius", "the scale", track.course.placed(by: toFace).offset(by: reach).samples))
        }
        let outside = placed.filter { !Bounds(size: size).contains(Bounds(around: $0.points)) }
        return outside.map { .overhang(of: $0.thing, key: $0.key) }
    }
}
