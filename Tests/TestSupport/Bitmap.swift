/// Pixels to probe and compare.
package struct Bitmap {
    package let width, height: Int
    /// Premultiplied B, G, R, A.
    package let bytes: [UInt8]

    package init(_ drawable: some Drawable, width: Length? = nil, pixelRatio: Double = 1, background: Color = .white)
        throws
    {
        let pixels = try drawable.pixels(
            options: RenderOptions(width: width, pixelRatio: pixelRatio, background: background))
        (self.width, height, bytes) = (pixels.width, pixels.height, Array(pixels.data))
    }

    package init(png: Data, background: Color = .white) throws {
        let image = try Image(pngData: png)
        try self.init(
            Picture.record(size: image.size) { $0.draw(image, in: CGRect(origin: .zero, size: image.size)) },
            background: background)
    }

    package init(contentsOf url: URL) throws { try self.init(png: Data(contentsOf: url)) }

    /// A square drawing over white.
    package init(side: CGFloat = 100, _ drawing: (DrawingContext) -> Void) throws {
        try self.init(Picture.record(size: CGSize(width: side, height: side), drawing))
    }

    /// Red, green and blue.
    package subscript(x: Int, y: Int) -> [Int] { [2, 1, 0].map { Int(bytes[(y * width + x) * 4 + $0]) } }
    package subscript(point: CGPoint) -> [Int] { self[Int(point.x), Int(point.y)] }

    /// How many pixels differ by more than `limit` in some channel.
    package func count(differingFrom other: Bitmap, by limit: Int) -> Int {
        guard width == other.width, height == other.height else { return .max }
        if bytes == other.bytes { return 0 }
        return bytes.withUnsafeBufferPointer { ours in
            other.bytes.withUnsafeBufferPointer { theirs in
                guard let first = ours.baseAddress, let second = theirs.baseAddress else { return 0 }
                var count = 0
                var index = 0
                while index < ours.count {
                    let isOff =
                        memcmp(first + index, second + index, 4) != 0
                        && (index..<index + 4).contains { abs(Int(first[$0]) - Int(second[$0])) > limit }
                    if isOff { count += 1 }
                    index += 4
                }
                return count
            }
        }
    }

    /// The centre of the pixels in `box` for which `matches` holds.
    package func centroid(in box: CGRect? = nil, where matches: ([Int]) -> Bool) -> CGPoint? {
        let area = (box ?? CGRect(x: 0, y: 0, width: width, height: height)).integral
        var x = 0.0
        var y = 0.0
        var count = 0.0
        for row in Int(area.minY)..<Int(area.maxY) {
            for column in Int(area.minX)..<Int(area.maxX) where matches(self[column, row]) {
                (x, y, count) = (x + Double(column) + 0.5, y + Double(row) + 0.5, count + 1)
            }
        }
        return count == 0 ? nil : CGPoint(x: x / count, y: y / count)
    }
}

package let white: [Int] = [255, 255, 255]
package let black: [Int] = [0, 0, 0]

extension CGPoint {
    /// The point at `degrees` clockwise from twelve o'clock.
    package func ray(_ degrees: Double, _ radius: Double) -> CGPoint {
        let angle = degrees * .pi / 180
        return CGPoint(x: Double(x) + radius * sin(angle), y: Double(y) - radius * cos(angle))
    }

    /// Degrees clockwise from twelve o'clock, from −180 to 180.
    package func bearing(to other: CGPoint) -> Double { atan2(Double(other.x - x), Double(y - other.y)) * 180 / .pi }
}
