/// The compressed rows of an opaque PNG, which a PDF can hold just as they are.
package struct PNGRows {
    private static let signatureBytes: Int = 8
    /// A chunk has its length and its type before its bytes, and a checksum after them.
    private static let chunkOpening: Int = 8
    private static let chunkClosing: Int = 4
    /// The channels of each type of colour that has no alpha: grey, RGB, and an index into a palette.
    private static let channelsByType: [Int: Int] = [0: 1, 2: 3, 3: 1]
    private static let indexedType: Int = 3

    package let bitDepth, channels: Int
    /// Red, green and blue for each index; nil if the pixels are not indexes.
    package private(set) var palette: Data?
    /// Together they are one zlib stream.
    package private(set) var pieces: [Data] = []

    /// Nil for any other image, and for a PNG that is interlaced or has 16 bits. The file has been decoded once, so it
    /// is known to be sound.
    package init?(of file: ImageFile) {
        let data = file.data
        guard file.format == .png, let depth = data.number(at: 24, bytes: 1), depth <= 8,
            let type = data.number(at: 25, bytes: 1), let channels = Self.channelsByType[type],
            data.number(at: 28, bytes: 1) == 0
        else { return nil }
        (bitDepth, self.channels) = (depth, channels)
        var position = Self.signatureBytes
        while let length = data.number(at: position, bytes: 4), position + Self.chunkOpening + length <= data.count {
            let start = position + Self.chunkOpening
            switch String(decoding: data[start - 4..<start], as: UTF8.self) {
            case "IDAT": pieces.append(data[start..<start + length])
            case "PLTE" where type == Self.indexedType: palette = data[start..<start + min(length, 3 << depth)]
            case "tRNS": return nil
            case "IEND": return
            default: break
            }
            position = start + length + Self.chunkClosing
        }
    }
}
