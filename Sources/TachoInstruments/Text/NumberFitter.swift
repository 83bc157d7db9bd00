/// Finds the densest ticks whose numbers have room along a track, and places the numbers.
///
/// It chooses among ticks and places. A name that must be cut is cut by the ``TextFitter``.
struct NumberFitter {
    struct Fit {
        var marks: TickMarks
        var numbers: [PlacedRow] = []
        /// Whether no number had to be cut or left out.
        var isComplete: Bool = false
    }

    /// How far a number that is blocked may move from the track, as shares of its size.
    private static let pushes: [CGFloat] = [0, 0.15, 0.3, 0.5, 0.75]

    let canvas: GaugeCanvas
    let track: Track
    let ticks: Ticks
    /// From the track to the near edge of the numbers; negative is inwards.
    let distance: CGFloat
    let size: CGFloat
    var weight: Font.Weight = .medium
    var facing: Part.Facing = .upright
    var typeface: GaugeText.Typeface?
    /// Whether the labels are the names of a knob's steps.
    var areNames: Bool = false
    var color: (Double) -> Color = { _ in .ink }
    /// Puts a candidate's ticks in the way of its numbers.
    var reserve: (TickMarks) -> Void = { _ in }

    /// Leaves the canvas as it found it.
    func fit(_ candidates: some Sequence<TickMarks>) -> Fit? {
        let before = canvas.obstacles
        defer { canvas.obstacles = before }
        var fallback: TickMarks?
        for marks in candidates {
            if fallback == nil || marks.major.count >= 3 { fallback = marks }
            canvas.obstacles = before
            reserve(marks)
            for share in shares {
                guard let numbers = arrange(marks.major, size: shrunk(share), allowingGaps: false) else { continue }
                return Fit(marks: marks, numbers: numbers, isComplete: true)
            }
        }
        canvas.ledger.noteLoss()
        guard let marks = fallback else { return nil }
        canvas.obstacles = before
        reserve(marks)
        return Fit(marks: marks, numbers: thinned(marks))
    }

    /// The shares of their size at which the numbers are tried. Automatic ticks would sooner be fewer. A step without
    /// its name seems to have its neighbour's, so names shrink furthest.
    private var shares: [CGFloat] {
        if ticks.isAutomatic { return [1, 0.9] }
        return areNames ? [1, 0.9, 0.8, 0.7, 0.6, 0.5] : [1, 0.9, 0.8]
    }

    private func shrunk(_ share: CGFloat) -> CGFloat { max(size * share, canvas.smallestText) }

    /// Every second, third, fifth… number, and as a last resort whichever have room.
    private func thinned(_ marks: TickMarks) -> [PlacedRow] {
        let small = shrunk(areNames ? 0.5 : 0.85)
        let regular = marks.major.filter { !$0.isExtraEnd }
        let strides = [2, 3, 4, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000].filter {
            regular.count > 2 * $0 && regular.count / $0 < 60
        }
        let phase = regular.firstIndex { $0.value == 0 } ?? 0
        for stride in strides.filter({ (regular.count - 1) % $0 == 0 }) + strides where ticks.values == nil {
            let kept = regular.indices.filter { ($0 - phase) % stride == 0 }.map { regular[$0] }
            if let numbers = arrange(kept, size: stride > 2 ? size : small, allowingGaps: false) { return numbers }
        }
        return arrange(marks.major, size: small, allowingGaps: true) ?? []
    }

    /// Places the labels of `majors`. Unless gaps are allowed, it returns nil when a regular one has no room.
    private func arrange(_ majors: [TickMarks.Major], size: CGFloat, allowingGaps: Bool) -> [PlacedRow]? {
        var labelled = majors.filter { !$0.label.isEmpty }
        if track.isClosed, labelled.count > 1, labelled[0].fraction < 1e-6, labelled.last?.fraction ?? 0 > 1 - 1e-6 {
            labelled.removeLast()
        }
        if labelled.count > 200 {
            guard allowingGaps else { return nil }
            labelled = labelled.indices.filter { $0 % (labelled.count / 100) == 0 }.map { labelled[$0] }
        }
        // The ends say what the scale is, so they come first; but they never displace ticks that the caller chose.
        func isFirst(_ index: Int) -> Bool {
            if labelled[index].isExtraEnd { return ticks.isAutomatic }
            return allowingGaps ? index == 0 || index == labelled.count - 1 : !ticks.isAutomatic
        }
        var placed: [(number: PlacedRow, tick: TickMarks.Major)] = []
        for index in labelled.indices.filter(isFirst) + labelled.indices.filter({ !isFirst($0) }) {
            let tick = labelled[index]
            let number =
                place(row(for: tick, size: size), at: tick) ?? (allowingGaps ? shortened(tick, size: size) : nil)
            let rival = placed.first { other in
                number?.crowds(other.number) == true || (ticks.values == nil && other.tick.label == tick.label)
            }
            if let number, rival == nil {
                placed.append((number, tick))
            } else if !allowingGaps, !tick.isExtraEnd, rival?.tick.isExtraEnd != true {
                return nil
            }
        }
        return placed.map(\.number)
    }

    /// Cuts a name with an ellipsis until it has room. A number is never cut.
    private func shortened(_ tick: TickMarks.Major, size: CGFloat) -> PlacedRow? {
        guard ticks.values != nil, tick.label.first?.isLetter == true else { return nil }
        let whole = row(for: tick, size: size)
        for ems in stride(from: 8, through: 2, by: -0.5) {
            let cut = TextFitter(width: size * ems).fit(whole, by: [.wrap(lines: 1)]).rows[0]
            if cut.text.count > 1, let number = place(cut, at: tick) { return number }
        }
        return nil
    }

    private func row(for tick: TickMarks.Major, size: CGFloat) -> TextRow {
        let span = GaugeText.Span(text: tick.label, color: color(tick.fraction), weight: weight, typeface: typeface)
        return TextRow([span], size: size, theme: canvas.theme)
    }

    /// Sets a number with the nearest edge of its ink the same distance from the track whatever its width.
    private func place(_ row: TextRow, at tick: TickMarks.Major) -> PlacedRow? {
        let size = row.size
        guard !row.ink.isEmpty else { return nil }
        let normal = track.normal(at: tick.fraction)
        // Midway between the reach of the box and that of an ellipse, since the corners of digits are empty.
        let across = abs(normal.x) * row.ink.width / 2
        let down = abs(normal.y) * size * TextRow.middle
        let reach = facing == .upright ? (across + down + hypot(across, down)) / 2 : size * TextRow.middle
        for push in Self.pushes {
            let offset = distance + (distance < 0 ? -1 : 1) * (size * push + reach)
            var center = track.point(at: tick.fraction, offset: offset)
            // Only a number too wide for the margin leaves its tick.
            if track.isStraight, abs(normal.y) > 0.99, case let half = row.ink.width / 2 + size * 0.1 {
                center.x = center.x.clamped(canvas.bounds.minX + half, canvas.bounds.maxX - half)
            }
            let number = PlacedRow(row, centeredOn: center, turnedBy: turn(for: normal))
            // The box round a turned number is larger than its ink.
            let box =
                facing == .upright ? number.ink.grown(by: size * 0.03) : Bounds(around: [center]).grown(by: reach * 0.7)
            if canvas.isFree(box), canvas.bounds.contains(number.ink) { return number }
        }
        return nil
    }

    private func turn(for normal: CGPoint) -> Angle {
        let outward = Angle.radians(atan2(normal.x, -normal.y))
        switch facing {
        case .upright: return .zero
        case .outward: return outward
        case .inward: return outward + .degrees(180)
        case .along: return normal.y > 0.01 ? outward + .degrees(180) : outward
        }
    }
}

extension PlacedRow {
    /// Whether the two are too close to be read as separate numbers.
    func crowds(_ other: PlacedRow) -> Bool {
        let spaced = row.ink(at: origin).rect.insetBy(dx: -row.size * 0.5, dy: -row.size * 0.3)
        return Bounds(spaced).intersects(
            other.row.ink(at: other.origin).applying(other.transform.concatenating(transform.inverted())))
    }
}

extension GaugeCanvas {
    /// Notes the labels that the caller gave `ticks` on `scale`, and that are not among `rows`.
    func noteMissingLabels(of ticks: [Tick], on scale: Scale, among rows: [PlacedRow], key: String) {
        let drawn = Set(rows.map(\.row.text))
        let labels = ticks.filter { scale.state(of: $0.value) == .normal }.compactMap(\.label)
        noteMissing(labels.filter { !$0.isEmpty && !drawn.contains($0) }, key: key)
    }

    /// One note for all the `names` on a track that have no room.
    func noteMissing(_ names: [String], key: String) {
        guard let first = names.first else { return }
        let hint = "use shorter names, or draw the instrument larger"
        guard names.count > 1 else { return context.warn(.noRoom(for: first.quoted, key: key, hint: hint)) }
        let listed =
            names.prefix(3).map(\.quoted).joined(separator: ", ")
            + (names.count > 3 ? " and \(names.count - 3) more" : "")
        context.warn(.note(key: key, "the names \(listed) have no room, so they are left out", hint: hint))
    }

    func warnOfMissingNames() {
        guard !isIcon else { return }
        context.warn(
            TachoWarning(
                key: "steps", "the names of the steps do not all fit, so some are cut or left out",
                hint: "shorten them, or draw the knob larger"))
    }
}
