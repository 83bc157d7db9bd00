/// How a camera was held, as EXIF numbers it from 1 to 8.
package struct ImageOrientation: Equatable, Sendable {
    private static let tag: Int = 0x112

    private var number: Int = 1
    /// Where the number's low byte lies in the file, and the PNG chunk that holds it.
    private var offset: Int?
    private var chunk: Range<Int>?

    init(in data: Data, format: ImageFile.Format) {
        switch format {
        case .png: findInChunks(data)
        case .jpeg: findInSegments(data)
        case .svg: break
        }
    }

    func upright(_ stored: CGSize) -> CGSize {
        number >= 5 ? CGSize(width: stored.height, height: stored.width) : stored
    }

    /// From the stored pixels to the upright ones.
    func transform(for stored: CGSize) -> Transform {
        let size = upright(stored)
        var transform = number >= 5 ? Transform(a: 0, b: 1, c: 1, d: 0, tx: 0, ty: 0) : .identity
        if [2, 3, 6, 7].contains(number) {
            transform = transform.concatenating(Transform(a: -1, b: 0, c: 0, d: 1, tx: size.width, ty: 0))
        }
        if [3, 4, 7, 8].contains(number) {
            transform = transform.concatenating(Transform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: size.height))
        }
        return transform
    }

    /// The file without its orientation, for embedding: some readers would turn it again, and others would not.
    func removed(from data: Data) -> Data {
        guard number != 1, let offset else { return data }
        var plain = data
        if let chunk { plain.removeSubrange(chunk) } else { plain[offset] = 1 }
        return plain
    }

    private mutating func findInChunks(_ data: Data) {
        var start = 8
        while let length = data.number(at: start, bytes: 4), start + 12 + length <= data.count {
            if data[start + 4..<start + 8].elementsEqual("eXIf".utf8) {
                chunk = start..<start + 12 + length
                return read(tiffAt: start + 8, in: data.prefix(start + 8 + length))
            }
            start += 12 + length
        }
    }

    private mutating func findInSegments(_ data: Data) {
        let startOfScan = 0xFFDA
        var start = 2
        while let marker = data.number(at: start, bytes: 2), marker != startOfScan,
            let length = data.number(at: start + 2, bytes: 2)
        {
            if marker == 0xFFE1, data.dropFirst(start + 4).starts(with: "Exif\0\0".utf8) {
                return read(tiffAt: start + 10, in: data.prefix(start + 2 + length))
            }
            start += 2 + length
        }
    }

    private mutating func read(tiffAt base: Int, in data: Data) {
        let isBigEndian = data.number(at: base, bytes: 1) == 0x4D
        func field(_ offset: Int, bytes: Int) -> Int? {
            data.number(at: base + offset, bytes: bytes, isBigEndian: isBigEndian)
        }
        guard let directory = field(4, bytes: 4), let count = field(directory, bytes: 2) else { return }
        let entries = stride(from: directory + 2, to: directory + 2 + 12 * count, by: 12)
        guard let entry = entries.first(where: { field($0, bytes: 2) == Self.tag }),
            let value = field(entry + 8, bytes: 2), (1...8).contains(value)
        else { return }
        number = value
        offset = base + entry + (isBigEndian ? 9 : 8)
    }
}
