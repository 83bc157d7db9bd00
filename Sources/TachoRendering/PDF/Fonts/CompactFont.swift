/// A font in the Compact Font Format (CFF, Adobe's Technical Note 5176), written so that it gives each glyph a code.
///
/// A PDF reader takes a code for an index into a plain CFF font, and HarfBuzz changes those indices. So the glyphs of its
/// subset are put into a font of the kind that lists their codes, which the format calls CID-keyed.
struct CompactFont {
    /// The keys of a CFF dictionary. Those of two bytes begin with 12.
    enum Key: UInt16 {
        case boundingBox = 5
        case charset = 15
        case charStrings = 17
        case hints = 18
        case defaultWidth = 20
        case matrix = 0x0C07
        case characterCollection = 0x0C1E
        case codeCount = 0x0C22
        case subfonts = 0x0C24
        case subfontOfGlyph = 0x0C25
    }

    /// What some of the glyphs share.
    struct Subfont {
        /// A dictionary with at most the matrix in it.
        let entries: [UInt8]
        /// The format's Private dictionary.
        let hints: [UInt8]
    }

    struct Glyph {
        /// The program that draws it.
        let charString: [UInt8]
        let subfont: UInt8
    }

    /// The operators of a charstring (Technical Note 5177).
    enum Command: UInt8 {
        case line = 5
        case curve = 8
        case end = 14
        case move = 21
    }

    /// The first byte of each key or command that has two.
    static let escape: UInt8 = 12
    /// Version 1.0, with a header of 4 bytes and offsets of 4.
    private static let header: [UInt8] = [1, 0, 4, 4]
    /// The format has this many strings built in, and a font's own are numbered after them.
    private static let firstOwnString: Int = 391

    /// A dictionary with the bounding box and any matrix in it.
    let entries: [UInt8]
    let subfonts: [Subfont]
    let glyphs: [Glyph]

    /// `codes` has one for each glyph, in rising order from 0.
    func bytes(name: String, codes: [UInt32]) -> [UInt8] {
        // What comes before the tables has the same length whatever their places, so a trial with zeros measures it.
        func opening(places: [(key: Key, offset: Int)]) -> [UInt8] {
            var top: [UInt8] = []
            top.add(.characterCollection, [Self.firstOwnString, Self.firstOwnString + 1, 0])
            top += entries
            top.add(.codeCount, [Int(codes.last ?? 0) + 1])
            for (key, offset) in places {
                top.add(long: offset)
                top.add(key, [])
            }
            let strings = ["Adobe", "Identity"].map { Array($0.utf8) }
            let noSubroutines: [[UInt8]] = []
            return Self.header + [[Array(name.utf8)], [top], strings, noSubroutines].flatMap(Self.index)
        }
        let tableKeys: [Key] = [.charset, .subfontOfGlyph, .charStrings, .subfonts]
        let start = opening(places: tableKeys.map { ($0, 0) }).count

        var body: [UInt8] = []
        let dictionaries = subfonts.map { subfont in
            var dictionary = subfont.entries
            dictionary.add(.hints, [subfont.hints.count, start + body.count])
            body += subfont.hints
            return dictionary
        }
        // The first two tables begin with their format, 0, which is a plain list. The charset leaves out glyph 0.
        var charset: [UInt8] = [0]
        for code in codes.dropFirst() { charset.add(Int(code), width: 2) }
        let tables = [
            charset, [0] + glyphs.map { $0.subfont }, Self.index(glyphs.map { $0.charString }),
            Self.index(dictionaries),
        ]
        let places = zip(tableKeys, tables).map { key, table in
            defer { body += table }
            return (key, start + body.count)
        }
        return opening(places: places) + body
    }

    /// The format's list: a count, the width of an offset, an offset from 1 for each item and for the end, and the items.
    private static func index(_ items: [[UInt8]]) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.add(items.count, width: 2)
        guard !items.isEmpty else { return bytes }
        let end = items.reduce(1) { $0 + $1.count }
        let width = end > UInt16.max ? 4 : 2
        bytes.append(UInt8(width))
        var offset = 1
        for item in items {
            bytes.add(offset, width: width)
            offset += item.count
        }
        bytes.add(end, width: width)
        for item in items { bytes += item }
        return bytes
    }
}

extension CompactFont {
    /// A title's capitals change from file to file, and the rest of its font need not be traced again.
    private static let traced: Cache<ShapedText.GlyphKey, Glyph> = Cache(.small)

    /// A font of the shapes that Tacho draws, for a typeface that HarfBuzz cannot subset. It has no hints.
    ///
    /// `transform` takes the outlines to 1,000 units for each em, where they lie within `ink`.
    init(tracing indices: [UInt32], of typeface: Typeface, transform: Transform, within ink: Bounds) {
        var entries: [UInt8] = []
        var hints: [UInt8] = []
        entries.add(.boundingBox, [ink.minX, ink.minY, ink.maxX, ink.maxY].map(Self.whole))
        // Some readers refuse an empty dictionary.
        hints.add(.defaultWidth, [0])
        let glyphs = indices.map { index in
            let key = typeface.key(of: index)
            if let known = Self.traced[key] { return known }
            let charString = Self.charString(of: typeface.outline(of: index), transform: transform)
            return Self.traced.insert(
                Glyph(charString: charString, subfont: 0), for: key, bytes: 100 + charString.capacity)
        }
        self.init(entries: entries, subfonts: [Subfont(entries: [], hints: hints)], glyphs: glyphs)
    }

    /// The width, and then each command after its points. A point is a step from the one before.
    private static func charString(of outline: GlyphOutline, transform: Transform) -> [UInt8] {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(8 * outline.path.elements.count)
        var pen = SIMD2<Int>.zero
        func step(to point: CGPoint) {
            let placed = point.applying(transform)
            let next = SIMD2(whole(placed.x), whole(placed.y))
            bytes.add(operand: next.x - pen.x)
            bytes.add(operand: next.y - pen.y)
            pen = next
        }
        bytes.add(operand: whole(PDFFont.width(of: outline)))
        for element in outline.path.elements {
            switch element {
            case .move(let point):
                step(to: point)
                bytes.append(Command.move.rawValue)
            case .line(let point):
                step(to: point)
                bytes.append(Command.line.rawValue)
            case .curve(let first, let second, let end):
                step(to: first)
                step(to: second)
                step(to: end)
                bytes.append(Command.curve.rawValue)
            // The next move closes a contour, and so does the end.
            case .close: break
            }
        }
        bytes.append(Command.end.rawValue)
        return bytes
    }

    /// Rounds down, as the widths are, but first to FreeType's 64ths, so that 611.999 is taken for the 612 that it was.
    /// The result is near enough to zero for a step between two of them to fit in 16 bits.
    private static func whole(_ coordinate: CGFloat) -> Int {
        Int(((coordinate * 64).rounded() / 64).rounded(.down).clamped(-16_000, 16_000))
    }
}

extension [UInt8] {
    /// Adds a dictionary's entry. Its numbers are as short as they can be: FreeType loses the sign of a long one, and
    /// veraPDF looks for the character collection only in a dictionary's first few bytes.
    fileprivate mutating func add(_ key: CompactFont.Key, _ numbers: [Int]) {
        for number in numbers { if number > Int16.max { add(long: number) } else { add(operand: number) } }
        add(Int(key.rawValue), width: key.rawValue > UInt8.max ? 2 : 1)
    }

    /// Adds a dictionary's number in five bytes, however small it is.
    fileprivate mutating func add(long number: Int) {
        append(29)
        add(number, width: 4)
    }

    /// Adds the last `width` bytes of `number`, the highest first.
    fileprivate mutating func add(_ number: Int, width: Int) {
        for place in (0..<width).reversed() { append(UInt8(truncatingIfNeeded: number >> (8 * place))) }
    }

    /// Adds a number of 16 bits in its shortest form, by table 1 of Technical Note 5177.
    fileprivate mutating func add(operand number: Int) {
        switch number {
        case -107...107: append(UInt8(number + 139))
        case 108...1131: add(247 << 8 + number - 108, width: 2)
        case -1131 ... -108: add(251 << 8 - number - 108, width: 2)
        default:
            append(28)
            add(number, width: 2)
        }
    }
}
