extension CompactFont {
    /// Takes the glyphs, with their hints, from a CFF table that HarfBuzz has just written with no subroutines.
    ///
    /// `outlines` are the same glyphs as Tacho draws them. Nil if one of them cannot stand in a CID-keyed font.
    init?(reading subset: FontFile.Subset, outlines: [GlyphOutline]) {
        let table = CompactTable(bytes: subset.bytes)
        // The third byte is the length of the header, which the font's names and then its top dictionary follow.
        guard let names = table.number(at: 2, width: 1).flatMap(table.index),
            let top = table.index(at: names.end)?.items.first.map(CompactDictionary.init),
            let charStrings = top.numbers(.charStrings).first.flatMap(table.index)?.items
        else { return nil }

        // A plain font is its own one subfont, and its matrix stays in the top dictionary.
        let listed = top.numbers(.subfonts).first.flatMap(table.index)?.items.map(CompactDictionary.init)
        var subfonts: [Subfont] = []
        for dictionary in listed ?? [top] {
            guard case let place = dictionary.numbers(.hints), place.count == 2,
                let hints = table.slice(at: place[1], count: place[0])
            else { return nil }
            subfonts.append(Subfont(entries: listed == nil ? [] : dictionary.entry(.matrix), hints: Array(hints)))
        }

        let selection = top.numbers(.subfontOfGlyph).first
        var glyphs: [Glyph] = []
        for (index, outline) in zip(subset.indices, outlines) {
            guard index < charStrings.count, outline.path.isEmpty || !Self.mayBeComposed(charStrings[index]),
                let subfont = selection.map({ table.subfont(of: index, inTableAt: $0) }) ?? 0
            else { return nil }
            glyphs.append(Glyph(charString: Array(charStrings[index]), subfont: UInt8(subfont)))
        }
        self.init(entries: top.entry(.boundingBox) + top.entry(.matrix), subfonts: subfonts, glyphs: glyphs)
    }

    /// An old font may draw "é" by giving the numbers of "e" and of its accent to the `end` command, which only a plain
    /// font can do. In any other glyph with ink, a command comes before `end`.
    private static func mayBeComposed(_ charString: ArraySlice<UInt8>) -> Bool {
        let ending = charString.dropLast().suffix(2)
        return ending.last ?? 0 >= firstNumberByte && ending.first != escape
    }

    /// Lower bytes are commands.
    private static let firstNumberByte: UInt8 = 32
}

/// The bytes of a CFF table. Whatever would lie outside them is nil.
private struct CompactTable {
    let bytes: [UInt8]

    func slice(at start: Int, count: Int) -> ArraySlice<UInt8>? {
        start >= 0 && count >= 0 && start + count <= bytes.count ? bytes[start..<start + count] : nil
    }

    func number(at start: Int, width: Int) -> Int? { slice(at: start, count: width)?.bigEndianNumber }

    /// The items of the list at `start`, and the place after it.
    func index(at start: Int) -> (items: [ArraySlice<UInt8>], end: Int)? {
        guard let count = number(at: start, width: 2), let width = number(at: start + 2, width: 1), width <= 4 else {
            return nil
        }
        let firstOffset = start + 3
        let offsets = (0...count).compactMap { number(at: firstOffset + $0 * width, width: width) }
        // Offsets count from 1.
        let base = firstOffset + (count + 1) * width - 1
        let items = zip(offsets, offsets.dropFirst()).compactMap { slice(at: base + $0, count: $1 - $0) }
        return items.count == count ? offsets.last.map { (items, base + $0) } : nil
    }

    /// Format 0 has a byte for each glyph. Format 3 has a count of ranges, each of a first glyph and a byte.
    func subfont(of glyph: Int, inTableAt start: Int) -> Int? {
        let format = number(at: start, width: 1)
        if format == 0 { return number(at: start + 1 + glyph, width: 1) }
        guard format == 3, let count = number(at: start + 1, width: 2) else { return nil }
        let ranges = (1..<count + 1).map { start + 3 * $0 }
        return ranges.last { number(at: $0, width: 2) ?? .max <= glyph }.flatMap { number(at: $0 + 2, width: 1) }
    }
}

/// A CFF dictionary, in which each key comes after its numbers.
private struct CompactDictionary {
    /// Higher bytes begin numbers.
    private static let lastKeyByte: UInt8 = 21

    private var entries: [CompactFont.Key: (bytes: ArraySlice<UInt8>, numbers: [Int])] = [:]

    init(_ bytes: ArraySlice<UInt8>) {
        var rest = bytes
        var start = rest.startIndex
        var numbers: [Int] = []
        while let byte = rest.popFirst() {
            guard byte <= Self.lastKeyByte else {
                numbers.append(Self.number(beginningWith: Int(byte), from: &rest))
                continue
            }
            let code = byte == CompactFont.escape ? UInt16(byte) << 8 | UInt16(rest.popFirst() ?? 0) : UInt16(byte)
            if let key = CompactFont.Key(rawValue: code) { entries[key] = (bytes[start..<rest.startIndex], numbers) }
            (start, numbers) = (rest.startIndex, [])
        }
    }

    /// The key with its numbers, as they were written. Empty if it is absent.
    func entry(_ key: CompactFont.Key) -> [UInt8] { Array(entries[key]?.bytes ?? []) }

    /// For keys whose numbers are lengths and offsets.
    func numbers(_ key: CompactFont.Key) -> [Int] { entries[key]?.numbers ?? [] }

    /// Reads by table 3 of Technical Note 5176. A fraction counts as 0, since no offset is one.
    private static func number(beginningWith first: Int, from rest: inout ArraySlice<UInt8>) -> Int {
        func take(_ count: Int) -> Int {
            defer { rest = rest.dropFirst(count) }
            return rest.prefix(count).bigEndianNumber
        }
        switch first {
        case 28: return Int(Int16(truncatingIfNeeded: take(2)))
        case 29: return Int(Int32(truncatingIfNeeded: take(4)))
        case 30:
            // Its digits are half bytes, and the last half is 15.
            rest = rest.drop { $0 & 15 != 15 }.dropFirst()
            return 0
        case 247...250: return (first - 247) << 8 + take(1) + 108
        case 251...254: return -((first - 251) << 8) - take(1) - 108
        default: return first - 139
        }
    }
}

extension ArraySlice<UInt8> {
    fileprivate var bigEndianNumber: Int { reduce(0) { $0 << 8 | Int($1) } }
}
