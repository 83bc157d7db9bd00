import TestSupport

/// Where two pictures differ, and how much.
///
/// Versions of Cairo shade the pixels along an edge a little differently, while a label that moves turns whole pixels
/// from ink to ground. So the differences are averaged over small blocks, and a low average is allowed.
struct PictureDifference {
    /// The largest average that is allowed, in levels out of 255. One black pixel on white gives its block 4.
    static let usualTolerance: Int = 3
    /// With a palette, a pixel on an edge can only be all ink or all ground. This allows three such in a block.
    static let paletteTolerance: Int = 12

    private static let blockSide: Int = 8
    private static let bytesPerPixel: Int = 4

    private let size: CGSize
    /// The pixels that differ, each with the largest difference among its channels.
    private var pixels: [(x: Int, y: Int, amount: Int)] = []
    /// A pixel of the block that differs most, and the sum of its pixels' differences.
    private var worst: (place: CGPoint, sum: Int)?

    init(_ old: Bitmap, _ new: Bitmap) {
        let width = min(old.width, new.width)
        let height = min(old.height, new.height)
        size = CGSize(width: max(old.width, new.width), height: max(old.height, new.height))
        old.bytes.withUnsafeBufferPointer { oldBytes in
            new.bytes.withUnsafeBufferPointer { newBytes in
                guard let oldStart = oldBytes.baseAddress, let newStart = newBytes.baseAddress else { return }
                for y in 0..<height {
                    compare(
                        oldStart + y * old.width * Self.bytesPerPixel, newStart + y * new.width * Self.bytesPerPixel,
                        columns: 0..<width, y: y)
                }
            }
        }
        var sums: [Int: Int] = [:]
        for (x, y, amount) in pixels {
            let block = y / Self.blockSide * width + x / Self.blockSide
            let sum = sums[block, default: 0] + amount
            sums[block] = sum
            if sum > worst?.sum ?? 0 { worst = (CGPoint(x: x, y: y), sum) }
        }
        if old.width != new.width || old.height != new.height { worst = (CGPoint(x: width, y: height), .max) }
    }

    /// Where the pictures differ most, unless that is within `tolerance`. With 0, it is nil only if they are equal.
    func place(beyond tolerance: Int = usualTolerance) -> CGPoint? {
        guard let worst, worst.sum > tolerance * Self.blockSide * Self.blockSide else { return nil }
        return worst.place
    }

    /// The pixels that differ in red, which is stronger where they differ more.
    func picture() throws -> Picture {
        try Picture.record(size: size) { context in
            for (x, y, amount) in pixels {
                let red = Color(red: 1, green: 0, blue: 0, alpha: 0.2 + 0.8 * Double(amount) / 255)
                context.fill(Path(rect: CGRect(x: x, y: y, width: 1, height: 1)), with: red)
            }
        }
    }

    /// Halves the row until it finds the pixels that differ, because a loop over every pixel is slow in a debug build.
    private mutating func compare(_ old: UnsafePointer<UInt8>, _ new: UnsafePointer<UInt8>, columns: Range<Int>, y: Int)
    {
        let start = columns.lowerBound * Self.bytesPerPixel
        guard memcmp(old + start, new + start, columns.count * Self.bytesPerPixel) != 0 else { return }
        guard columns.count > 1 else {
            func channel(_ index: Int) -> Int { abs(Int(old[start + index]) - Int(new[start + index])) }
            return pixels.append((columns.lowerBound, y, max(channel(0), channel(1), channel(2))))
        }
        let middle = columns.lowerBound + columns.count / 2
        compare(old, new, columns: columns.lowerBound..<middle, y: y)
        compare(old, new, columns: middle..<columns.upperBound, y: y)
    }
}
