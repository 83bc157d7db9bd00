/// A JPEG without the quirks of cameras and editors that one decoder forgives and another does not.
struct JPEGFile {
    private static let startOfScan: UInt8 = 0xDA
    /// The kinds of frame that have one scan for all of a component's detail.
    private static let sequentialFrames: Set<UInt8> = [0xC0, 0xC1, 0xC9]
    /// The frames that are coded arithmetically.
    private static let arithmeticFrames: ClosedRange<UInt8> = 0xC9...0xCB

    /// The same picture, with no padding between the segments of its header. A sound file is unchanged.
    let data: Data
    /// Whether browsers and PDF readers can decode it.
    private(set) var isPortable: Bool = true
    /// Whether its last scan is followed by the mark that ends a picture.
    private(set) var isWhole: Bool = false

    /// `given` starts at index 0. A header that cannot be followed is left for the decoder to refuse.
    init(_ given: Data) {
        var header = given.prefix(2)
        var position = 2
        var isSequential = false
        while let start = Self.nextMarker(in: given, from: position),
            let length = given.number(at: start + 2, bytes: 2),
            length >= 2, start + 2 + length <= given.count
        {
            let marker = given[start + 1]
            position = start + 2 + length
            header += given[start..<position]
            isSequential = isSequential || Self.sequentialFrames.contains(marker)
            if Self.arithmeticFrames.contains(marker) { isPortable = false }
            guard marker == Self.startOfScan else { continue }
            // Such a scan holds coefficients 0 to 63 at full precision, which many phones write as three zeros.
            if isSequential { header.replaceSubrange(header.count - 3..<header.count, with: [0, 63, 0]) }
            isWhole = given.range(of: Data([0xFF, 0xD9]), options: .backwards, in: position..<given.count) != nil
            data = given.starts(with: header) ? given : header + given[position...]
            return
        }
        data = given
    }

    /// The next 0xFF that begins a segment with a length.
    private static func nextMarker(in data: Data, from position: Int) -> Int? {
        (position..<max(data.count - 1, position)).first {
            data[$0] == 0xFF && (0xC0...0xFE).contains(data[$0 + 1]) && !(0xD0...0xD9).contains(data[$0 + 1])
        }
    }
}
