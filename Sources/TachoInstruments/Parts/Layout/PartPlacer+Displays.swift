// Readouts with a cell for each digit: seven-segment displays and an odometer's drums.
extension PartPlacer {
    /// A number, cell by cell. It has more cells than were asked for if it needs them: no digit is ever dropped.
    private struct Cells {
        var characters: [Character]
        /// How many of them follow the decimal mark.
        var decimals: Int = 0
        var wanted: Int
    }

    private func cells(padding: Character) -> Cells? {
        guard let gauge, part.size ?? 1 > 1e-6,
            gauge.showsReadout || leaf.source != .value || gauge.reading.state == .noData,
            let reading = readings.first
        else { return nil }
        let wanted = part.digits ?? (part.form == .drum ? 6 : 4)
        guard let value = reading.value, !gauge.isFaceOnly else {
            return Cells(characters: Array(repeating: gauge.isFaceOnly ? " " : "-", count: wanted), wanted: wanted)
        }
        let symbols = gauge.face.numbers.symbols
        // The digits are those that the plain readout would show, so that they suit the unit beside them.
        let written = part.decimals == nil && leaf.source == .value ? reading.quantity.number : nil
        let exact = DecimalNumber(leaf.source == .value && gauge.face.numbers.format == .percent ? value * 100 : value)
        let places = part.decimals ?? min(exact.decimals, max(wanted - max(exact.point, 1), 0))
        let text = written ?? symbols.write(exact.rounded(decimals: places), decimals: places)
        let sides = text.components(separatedBy: symbols.decimalMark).map { side in
            Array(side.replacingOccurrences(of: symbols.groupMark, with: "").map { $0 == "−" ? "-" : $0 })
        }
        var characters = sides.flatMap { $0 }
        let signs = characters.first == "-" && padding == "0" ? 1 : 0
        characters.insert(contentsOf: Array(repeating: padding, count: max(wanted - characters.count, 0)), at: signs)
        return Cells(characters: characters, decimals: sides.count > 1 ? sides[1].count : 0, wanted: wanted)
    }

    /// From a row of cells that starts at the origin and is `width` long, to the canvas.
    private func rowFrame(width: CGFloat, wanted: CGFloat, height: CGFloat) -> Transform {
        let room = part.box.map { min($0.width, wanted) } ?? wanted
        let shrink = min(room / width, (part.box?.height ?? height) / height, 1)
        let share: CGFloat = part.alignment == .left ? 0 : part.alignment == .right ? 1 : 0.5
        let anchor = part.box.map { CGPoint(x: $0.minX + $0.width * share, y: $0.midY) } ?? .zero
        let frame = leaf.transform.translatedBy(x: anchor.x - width * shrink * share, y: anchor.y).scaledBy(
            x: shrink, y: shrink)
        canvas.obstacles.add(text: Bounds(minX: 0, minY: -height / 2, maxX: width, maxY: height / 2).applying(frame))
        if leaf.source == .value { canvas.ledger.show(.readout) }
        return frame
    }

    func sevenSegments() -> [Figure] {
        guard let cells = cells(padding: " ") else { return [] }
        guard cells.characters.allSatisfy({ SevenSegments.lit[$0] != nil }) else { return plainStandIn(for: cells) }
        let height = part.size ?? 24 * leaf.measure
        let pitch = height * 0.68
        let frame = rowFrame(
            width: pitch * CGFloat(cells.characters.count), wanted: pitch * CGFloat(cells.wanted), height: height)
        var lit = Path()
        var unlit = Path()
        for (index, character) in cells.characters.enumerated() {
            let cell = SevenSegments.slant.concatenating(
                frame.translatedBy(x: (CGFloat(index) + 0.44) * pitch, y: 0).scaledBy(x: height, y: height))
            for (name, outline) in SevenSegments.outlines {
                if SevenSegments.lit[character]?.contains(name) == true {
                    lit.addPath(outline, transform: cell)
                } else {
                    unlit.addPath(outline, transform: cell)
                }
            }
            if cells.decimals > 0, index == cells.characters.count - cells.decimals - 1 {
                lit.addPath(SevenSegments.point, transform: cell)
            }
        }
        let paint = part.paint ?? .color(.ink)
        let ghost = (paint.tone(in: leaf.theme) ?? leaf.theme.resolve(.ink)).withAlphaComponent(0.07)
        return (leaf.theme.hatching ? [] : [.plain(.area(unlit), ghost)]) + [
            Figure(.area(lit), paint: paint, readingColor: readings.first?.color)
        ]
    }

    /// A duration or a currency has letters that seven segments cannot make.
    private func plainStandIn(for cells: Cells) -> [Figure] {
        let size = part.size ?? 24 * leaf.measure
        let span = GaugeText.Span(
            text: readings.first?.quantity.number ?? "", color: part.paint?.tone(in: leaf.theme) ?? .ink,
            weight: .semibold)
        let row = TextRow([span], size: size, theme: leaf.theme)
        var placed = PlacedRow(row, at: CGPoint(x: 0, y: size * TextRow.middle))
        placed.transform = rowFrame(
            width: max(row.width, 1e-3), wanted: size * 0.68 * CGFloat(cells.wanted), height: size)
        return [Figure(.text([placed]))]
    }

    func drums() -> [Figure] {
        guard let cells = cells(padding: "0") else { return [] }
        let size = part.size ?? 12 * leaf.measure
        let pitch = size * 0.86
        let height = size * 1.36
        let rim = size * 0.1
        let width = pitch * CGFloat(cells.characters.count)
        let frame = rowFrame(width: width, wanted: pitch * CGFloat(cells.wanted), height: height)
        let isFlat = leaf.theme.hatching
        let window = CGRect(x: 0, y: -height / 2, width: width, height: height).insetBy(dx: -rim / 2, dy: -rim)
        let housing = Path(roundedRect: window, cornerRadius: rim * 1.6).applying(frame)
        var figures = [Figure(.area(housing), paint: .color(.black))]
        if !isFlat {
            figures.append(.plain(.lines(housing, width: rim * 0.45 * frame.scale, cap: .butt), Color(white: 0.42)))
        }
        for (index, character) in cells.characters.enumerated() {
            // Tenths are on a drum of the opposite colour, as on a real odometer.
            let isPale = (index >= cells.characters.count - cells.decimals) != isFlat
            let drum = CGRect(x: CGFloat(index) * pitch, y: -height / 2, width: pitch, height: height).insetBy(
                dx: rim / 2, dy: 0)
            let tones: [Double] =
                isFlat ? [isPale ? 1 : 0] : isPale ? [0.5, 0.92, 0.98, 0.88, 0.45] : [0.03, 0.17, 0.22, 0.13, 0.02]
            var face = Figure(
                .area(Path(rect: drum).applying(frame)),
                paint: .linear(tones.map { .init(Color(white: $0)) }, angle: .degrees(180)))
            face.isStyled = false
            figures.append(face)
            guard size * frame.scale >= canvas.smallestText * 0.7 else { continue }
            let ink: Color = isPale ? .black : isFlat ? .white : part.paint?.tone(in: .dark) ?? .white
            let span = GaugeText.Span(text: character == "-" ? "–" : String(character), color: ink, weight: .semibold)
            var digit = PlacedRow(
                TextRow([span], size: size, theme: leaf.theme), centeredOn: CGPoint(x: drum.midX, y: 0))
            digit.transform = frame
            figures.append(.plain(.text([digit]), ink))
        }
        return figures
    }
}

/// The bars of a digit that is 1 high, about its middle.
private enum SevenSegments {
    static let slant: Transform = Transform(a: 1, b: 0, c: -0.08, d: 1, tx: 0, ty: 0)
    static let point: Path = Path(circleAt: CGPoint(x: 0.345, y: 0.44), radius: 0.062)

    /// The bars are lettered clockwise from the top, with g across the middle.
    static let lit: [Character: String] = [
        "0": "abcdef", "1": "bc", "2": "abdeg", "3": "abcdg", "4": "bcfg", "5": "acdfg", "6": "acdefg", "7": "abc",
        "8": "abcdefg", "9": "abcdfg", "-": "g", " ": "", "e": "adefg",
    ]

    static let outlines: [(name: Character, outline: Path)] = {
        let side: CGFloat = 0.195
        let top: CGFloat = 0.44
        let ends: [(Character, CGFloat, CGFloat, CGFloat, CGFloat)] = [
            ("a", -side, -top, side, -top), ("b", side, -top, side, 0), ("c", side, 0, side, top),
            ("d", -side, top, side, top),
            ("e", -side, 0, -side, top), ("f", -side, -top, -side, 0), ("g", -side, 0, side, 0),
        ]
        return ends.map { ($0.0, bar(.line(from: CGPoint(x: $0.1, y: $0.2), to: CGPoint(x: $0.3, y: $0.4)))) }
    }()

    private static func bar(_ line: Track) -> Path {
        let half: CGFloat = 0.06
        let gap = 0.016 / line.length
        let shoulder = gap + half / line.length
        let corners = [
            (gap, 0), (shoulder, half), (1 - shoulder, half), (1 - gap, 0), (1 - shoulder, -half), (shoulder, -half),
        ]
        return Path(polygon: corners.map { line.point(at: $0.0, offset: $0.1) })
    }
}
