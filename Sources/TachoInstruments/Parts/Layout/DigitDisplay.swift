/// Lays out a readout that has a cell for each digit: a seven-segment display, or an odometer's drums.
struct DigitDisplay {
    /// A number, cell by cell. It has more cells than were asked for if it needs them: no digit is ever dropped.
    private struct Cells {
        var characters: [Character]
        /// How many of them follow the decimal mark.
        var decimals: Int = 0
        var wanted: Int
    }

    /// From one seven-segment digit to the next, as a share of their height.
    private static let digitPitch: CGFloat = 0.68
    /// The greys down a drum, which is darker where it curves away.
    private static let paleDrum: [Double] = [0.5, 0.92, 0.98, 0.88, 0.45]
    private static let darkDrum: [Double] = [0.03, 0.17, 0.22, 0.13, 0.02]

    let readout: ReadoutPart
    let part: PlacedPart
    let canvas: GaugeCanvas
    let gauge: GaugeConfiguration

    private var reading: Reading? { part.readings(of: gauge).first }

    private func cells(padding: Character) -> Cells? {
        guard readout.size ?? 1 > 1e-6,
            gauge.showsReadout || part.source != .value || gauge.reading.state == .noData,
            let reading
        else { return nil }
        let wanted = readout.digits ?? (readout.form == .drum ? 6 : 4)
        guard let value = reading.value, !gauge.isFaceOnly else {
            return Cells(characters: Array(repeating: gauge.isFaceOnly ? " " : "-", count: wanted), wanted: wanted)
        }
        let symbols = gauge.face.numbers.symbols
        // The digits are those that the plain readout would show, so that they suit the unit beside them.
        let written = readout.decimals == nil && part.source == .value ? reading.quantity.number : nil
        let exact = DecimalNumber(part.source == .value && gauge.face.numbers.format == .percent ? value * 100 : value)
        let stated =
            readout.decimals ?? (part.isConverted ? part.base?.definition.decimals : nil)
            ?? gauge.gauge.readingFormats[part.source.name]?.decimals
        let places = stated ?? min(exact.decimals, max(wanted - max(exact.point, 1), 0))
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
        let room = readout.box.map { min($0.width, wanted) } ?? wanted
        let shrink = min(room / width, (readout.box?.height ?? height) / height, 1)
        let share = (readout.alignment ?? .center).share
        let anchor = readout.box.map { CGPoint(x: $0.minX + $0.width * share, y: $0.midY) } ?? .zero
        let frame = part.transform.translatedBy(x: anchor.x - width * shrink * share, y: anchor.y).scaledBy(
            x: shrink, y: shrink)
        canvas.obstacles.add(text: Bounds(minX: 0, minY: -height / 2, maxX: width, maxY: height / 2).applying(frame))
        if part.source == .value { canvas.ledger.show(.readout) }
        return frame
    }

    func sevenSegments() -> [Graphic] {
        guard let cells = cells(padding: " ") else { return [] }
        guard cells.characters.allSatisfy({ SevenSegments.lit[$0] != nil }) else { return plainStandIn(for: cells) }
        let height = readout.size ?? 24 * part.measure
        let pitch = height * Self.digitPitch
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
        let ghost = (paint.tone(in: part.theme) ?? part.theme.resolve(.ink)).withAlphaComponent(0.07)
        return (part.theme.hatching ? [] : [.plain(.area(unlit), ghost)]) + [
            Graphic(.area(lit), paint: paint, readingColor: reading?.color)
        ]
    }

    /// A duration or a currency has letters that seven segments cannot make.
    private func plainStandIn(for cells: Cells) -> [Graphic] {
        let size = readout.size ?? 24 * part.measure
        let span = GaugeText.Span(
            text: reading?.quantity.number ?? "", color: part.paint?.tone(in: part.theme) ?? .ink,
            weight: .semibold)
        let row = TextRow([span], size: size, theme: part.theme)
        var placed = PlacedRow(row, at: CGPoint(x: 0, y: size * TextRow.middle))
        placed.transform = rowFrame(
            width: max(row.width, 1e-3), wanted: size * Self.digitPitch * CGFloat(cells.wanted), height: size)
        return [Graphic(.text([placed]))]
    }

    func drums() -> [Graphic] {
        guard let cells = cells(padding: "0") else { return [] }
        let size = readout.size ?? 12 * part.measure
        let pitch = size * 0.86
        let height = size * 1.36
        let rim = size * 0.1
        let width = pitch * CGFloat(cells.characters.count)
        let frame = rowFrame(width: width, wanted: pitch * CGFloat(cells.wanted), height: height)
        let isFlat = part.theme.hatching
        let window = CGRect(x: 0, y: -height / 2, width: width, height: height).insetBy(dx: -rim / 2, dy: -rim)
        let housing = Path(roundedRect: window, cornerRadius: rim * 1.6).applying(frame)
        var graphics = [Graphic(.area(housing), paint: .color(.black))]
        if !isFlat {
            graphics.append(.plain(.lines(housing, width: rim * 0.45 * frame.scale, cap: .butt), Color(white: 0.42)))
        }
        let lightInk = isFlat ? .white : part.paint?.tone(in: .dark) ?? .white
        for (index, character) in cells.characters.enumerated() {
            // Tenths are on a drum of the opposite colour, as on a real odometer.
            let isPale = (index >= cells.characters.count - cells.decimals) != isFlat
            let drum = CGRect(x: CGFloat(index) * pitch, y: -height / 2, width: pitch, height: height).insetBy(
                dx: rim / 2, dy: 0)
            var tones = isPale ? Self.paleDrum : Self.darkDrum
            if isFlat { tones = [isPale ? 1 : 0] }
            var face = Graphic(
                .area(Path(rect: drum).applying(frame)),
                paint: .linear(tones.map { .init(Color(white: $0)) }, angle: .degrees(180)))
            face.isStyled = false
            graphics.append(face)
            guard size * frame.scale >= canvas.smallestText * 0.7 else {
                canvas.ledger.noteLoss()
                continue
            }
            let ink = isPale ? .black : lightInk
            let span = GaugeText.Span(text: character == "-" ? "–" : String(character), color: ink, weight: .semibold)
            var digit = PlacedRow(
                TextRow([span], size: size, theme: part.theme), centeredOn: CGPoint(x: drum.midX, y: 0))
            digit.transform = frame
            graphics.append(.plain(.text([digit]), ink))
        }
        return graphics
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
