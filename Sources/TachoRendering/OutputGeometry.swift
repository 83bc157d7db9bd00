/// A rectangle of whole pixels.
struct PixelRegion: Hashable, Sendable {
    var x, y, width, height: Int

    /// The bytes that Cairo paints it in.
    var byteCount: Int { width * height * 4 }
    /// In a PNG, each row begins with a byte that names its filter.
    var pngStride: Int { width * 4 + 1 }
    var pngByteCount: Int { pngStride * height }
}

/// The size of an output, checked against its format's limits.
struct OutputGeometry: Sendable {
    /// A PNG's rows are held whole, so their length is bounded apart from the number of pixels.
    private static let widthLimit: Double = 4_000_000
    private static let libpngSideLimit: Double = 1_000_000
    private static let pageSideLimit: Double = 14_400
    /// Cairo's coordinates wrap at twice this.
    private static let svgSideLimit: Double = 4_000_000

    /// Whole pixels for PNG and BMP; points, or for SVG pixels unless physical, otherwise.
    private(set) var size: CGSize
    /// What painting avoids cutting through, since Cairo's edges shift slightly at a cut: a filmstrip's frame, or a pixel.
    private(set) var frameSize: CGSize = CGSize(width: 1, height: 1)
    let isPhysical: Bool
    /// Logical pixels in a unit of the drawing.
    let logicalScale: CGFloat
    let pixelsPerInch: Double

    private(set) var notes: [TachoWarning] = []

    /// Points in a unit of the drawing, if the size is physical.
    var pointsPerUnit: CGFloat? { isPhysical ? logicalScale * 72 / 96 : nil }
    var pixelsPerMeter: Int { Int((pixelsPerInch / 0.0254).rounded().clamped(1, 2e9)) }
    var region: PixelRegion { PixelRegion(x: 0, y: 0, width: Int(size.width), height: Int(size.height)) }

    init(natural: CGSize, unit: Length, format: OutputFormat, options: RenderOptions) throws(TachoError) {
        try Self.requirePositive([natural.width, natural.height, unit.amount], key: nil, "the drawing's size")
        try Self.requirePositive([options.width, options.height].compactMap { $0?.amount }, key: "size", "a size")
        try Self.requirePositive([options.pixelRatio], key: "pixelRatio", "the pixel ratio")
        guard (1...1e6).contains(options.dpi) else {
            throw TachoError(key: "dpi", "the resolution must be from 1 to 1,000,000 dpi, not \(options.dpi.typed)")
        }
        let aspect = Double(natural.height / natural.width)
        let width = options.width ?? options.height.map { $0 * (1 / aspect) } ?? unit * natural.width
        let height = options.height ?? width * aspect
        guard width.isPhysical == height.isPhysical else {
            throw TachoError(
                key: "size", "one side is in pixels and the other is a length on paper", hint: "use one kind for both")
        }
        isPhysical = width.isPhysical
        logicalScale = min(width.amount / natural.width, height.amount / natural.height) * (isPhysical ? 96.0 / 72 : 1)
        pixelsPerInch = options.dpi * (isPhysical ? options.pixelRatio : 1)
        size = CGSize(width: width.amount, height: height.amount)
        if format.hasPixels {
            // Rounded before the ratio, so that 2 gives exactly twice the pixels.
            func pixels(_ side: Length) -> Double {
                (max((side.amount * (side.isPhysical ? options.dpi / 72 : 1)).rounded(), 1) * options.pixelRatio)
                    .rounded()
            }
            guard max(width.amount, height.amount) * (isPhysical ? options.dpi / 72 : 1) >= 0.5 else {
                throw Self.tooSmall
            }
            size = CGSize(width: pixels(width), height: pixels(height))
        }
        try check(format, options: options)
    }

    func repeated(columns: Int, rows: Int, format: OutputFormat, options: RenderOptions) throws(TachoError)
        -> OutputGeometry
    {
        var grid = self
        grid.frameSize = size
        grid.size = CGSize(width: size.width * CGFloat(columns), height: size.height * CGFloat(rows))
        try grid.check(format, options: options)
        return grid
    }

    private static let tooSmall: TachoError = TachoError(key: "size", "the picture would be smaller than a pixel")

    private mutating func check(_ format: OutputFormat, options: RenderOptions) throws(TachoError) {
        let limits = options.limits
        let width = Double(size.width)
        let height = Double(size.height)
        guard min(width, height) >= (format.hasPixels ? 1 : 0.01) else { throw Self.tooSmall }
        func refusal(_ unit: String, _ limit: String) -> TachoError {
            TachoError(
                .limitExceeded, key: "size",
                "\(width.rounded().typed) × \(height.rounded().typed) \(unit) is past the limit of \(limit)")
        }
        switch format {
        case .png, .bmp:
            try Finish(format: format, options: options).check(size)
            let gigapixels = limits.pixels % 1_000_000_000 == 0 && limits.pixels > 0
            let limit = gigapixels ? "\(limits.pixels / 1_000_000_000) gigapixels" : "\(limits.pixels.grouped) pixels"
            guard width * height <= Double(limits.pixels) else { throw refusal("px", limit + " in a picture") }
            guard width <= Self.widthLimit, height <= 1e8 else {
                throw refusal("px", "4,000,000 px across and 100,000,000 down")
            }
            guard max(width, height) > Self.libpngSideLimit else { return }
            notes = [
                .note(
                    key: "size",
                    "a side is over 1,000,000 px, and most programs, which read PNGs with libpng, refuse that")
            ]
        case .pdf:
            guard max(width, height) <= Self.pageSideLimit else {
                throw refusal("pt", "14,400 pt for a side of a PDF page")
            }
        default:
            guard max(width, height) <= Self.svgSideLimit else {
                throw refusal("units", "4,000,000 for a side of an SVG")
            }
        }
    }

    private static func requirePositive(_ numbers: [Double], key: String?, _ name: String) throws(TachoError) {
        guard let bad = numbers.first(where: { !($0 > 0 && $0.isFinite) }) else { return }
        throw TachoError(key: key, "\(name) must be a finite number above 0, not \(bad.typed)")
    }
}
