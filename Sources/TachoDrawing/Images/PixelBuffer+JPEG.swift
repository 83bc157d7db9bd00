/// The calls of libjpeg-turbo's `turbojpeg.h` that decode a file.
private struct TurboJPEG: @unchecked Sendable {
    typealias Handle = OpaquePointer?
    typealias Number = UnsafeMutablePointer<Int32>

    static let bgra: Int32 = 8
    static let cmyk: Int32 = 11
    /// The colour spaces from this one on have four inks.
    static let firstInkSpace: Int32 = 3
    /// Stop at a warning, as for a file cut short, and at a number of scans that only stalls the decoder.
    static let strictFlags: Int32 = 8192 | 32768
    /// Quirks that harm no pixel.
    static let harmlessWarnings: [String] = [
        "extraneous bytes", "Invalid SOS parameters", "unknown JFIF revision", "Unknown Adobe color transform",
    ]
    static let shared: Result<TurboJPEG, TachoError> = Result(catching: TurboJPEG.init)

    let create: @convention(c) () -> Handle
    let destroy: @convention(c) (Handle) -> Int32
    let readHeader: @convention(c) (Handle, UnsafeRawPointer?, UInt, Number, Number, Number, Number) -> Int32
    let decode:
        @convention(c) (Handle, UnsafeRawPointer?, UInt, UnsafeMutableRawPointer, Int32, Int32, Int32, Int32, Int32) ->
            Int32
    let reason: @convention(c) (Handle) -> UnsafePointer<CChar>

    init() throws(TachoError) {
        let library = try LateLibrary(
            "libturbojpeg", versions: [0], purpose: "read a JPEG", package: "libturbojpeg0, or on Ubuntu libturbojpeg")
        create = try library.function("tjInitDecompress")
        destroy = try library.function("tjDestroy")
        readHeader = try library.function("tjDecompressHeader3")
        decode = try library.function("tjDecompress2")
        reason = try library.function("tjGetErrorStr2")
    }
}

extension PixelBuffer {
    convenience init(jpeg data: Data) throws(TachoError) {
        let turbo = try TurboJPEG.shared.get()
        let handle = turbo.create()
        defer { _ = turbo.destroy(handle) }
        func reason() -> String { String(cString: turbo.reason(handle)) }
        var width: Int32 = 0
        var height: Int32 = 0
        var sampling: Int32 = 0
        var space: Int32 = 0
        _ = data.withUnsafeBytes {
            turbo.readHeader(handle, $0.baseAddress, UInt($0.count), &width, &height, &sampling, &space)
        }
        guard width > 0, height > 0 else { throw TachoError(.file, "the JPEG image is damaged") }
        try self.init(width: Int(width), height: Int(height), isOpaque: true)
        let layout = space >= TurboJPEG.firstInkSpace ? TurboJPEG.cmyk : TurboJPEG.bgra
        func decode(flags: Int32) -> Bool {
            data.withUnsafeBytes {
                turbo.decode(handle, $0.baseAddress, UInt($0.count), bytes, width, 0, height, layout, flags) == 0
            }
        }
        if !decode(flags: TurboJPEG.strictFlags) {
            // Only the first warning is told, so one that is harmless could hide that the file is cut short.
            guard TurboJPEG.harmlessWarnings.contains(where: reason().contains), JPEGFile(data).isWhole else {
                throw TachoError(.file, "the JPEG image is damaged: \(reason())")
            }
            _ = decode(flags: TurboJPEG.strictFlags & ~8192)
        }
        if layout == TurboJPEG.cmyk { convertInks() }
    }

    /// A JPEG stores its inks inverted, so each is the share of light that it lets through.
    private func convertInks() {
        for offset in stride(from: 0, to: byteCount, by: 4) {
            let pixel = bytes + offset
            let light = UInt32(pixel[3])
            let red = UInt8(UInt32(pixel[0]) * light / 255)
            pixel[0] = UInt8(UInt32(pixel[2]) * light / 255)
            pixel[1] = UInt8(UInt32(pixel[1]) * light / 255)
            pixel[2] = red
            pixel[3] = 255
        }
    }
}
