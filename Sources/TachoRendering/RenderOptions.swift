@_exported import TachoDrawing

/// A file format that pictures can be written in.
public struct OutputFormat: Hashable, Sendable, CaseIterable {
    /// The format's file extension.
    public let name: String

    private init(_ name: String) { self.name = name }

    /// The format with this file extension, in any letter case.
    public init?(name: String) {
        self.init(name.lowercased())
        guard Self.allCases.contains(self) else { return nil }
    }

    /// Pixels, with alpha, in sRGB.
    public static let png: OutputFormat = OutputFormat("png")
    /// Vectors, with embedded fonts and text that can be selected.
    public static let pdf: OutputFormat = OutputFormat("pdf")
    /// Vectors for the web, with a title and description.
    public static let svg: OutputFormat = OutputFormat("svg")
    /// Every format.
    public static let allCases: [OutputFormat] = [.png, .pdf, .svg]

    /// The format that the extension of `path` names.
    package init(forPath path: String) throws(TachoError) {
        let name = path.utf8.lastIndex(of: 0x2E).map { String(path[$0...].dropFirst()) } ?? ""
        guard let format = OutputFormat(name: name) else {
            throw TachoError("cannot tell the format of \(path.quoted)", hint: "end the name in .png, .pdf or .svg")
        }
        self = format
    }
}

/// How hard a PNG is compressed. The pixels are the same either way.
public struct Compression: Hashable, Sendable {
    private let effort: Int

    /// The default, on ISA-L.
    public static let fast: Compression = Compression(effort: 0)
    /// A smaller file, many times more slowly, on zlib.
    public static let smallest: Compression = Compression(effort: 1)
}

/// Bounds on the work that one render may ask for. A server can lower them.
public struct RenderLimits: Hashable, Sendable {
    /// The most pixels in one picture.
    public var pixels: Int = 4_000_000_000
    /// The most frames in an animation or filmstrip.
    public var frames: Int = 10_000

    /// The standard limits.
    public init() {}
}

/// The size and finish of a rendered picture.
public struct RenderOptions: Hashable, Sendable {
    /// The picture's width. With one side given the other follows; with neither, the size is the natural one.
    public var width: Length?
    /// The picture's height. The drawing keeps its shape and is centred.
    public var height: Length?
    /// Multiplies a PNG's pixels without changing its layout: 2 for Retina.
    public var pixelRatio: Double
    /// Pixels to the inch for physical sizes, stored in the PNG.
    public var dpi: Double
    /// The colour behind the drawing; nil leaves it to the drawable, and `.clear` is none.
    public var background: Color?
    /// How hard a PNG is compressed.
    public var compression: Compression
    /// The most threads to use; nil is one for each core. The output does not depend on it.
    public var jobs: Int?
    /// Bounds on the work.
    public var limits: RenderLimits = RenderLimits()

    /// Creates options.
    public init(
        width: Length? = nil, height: Length? = nil, pixelRatio: Double = 1, dpi: Double = 300,
        background: Color? = nil,
        compression: Compression = .fast, jobs: Int? = nil
    ) {
        self.width = width
        self.height = height
        self.pixelRatio = pixelRatio
        self.dpi = dpi
        self.background = background
        self.compression = compression
        self.jobs = jobs
    }

    private static let coreCount: Int = ProcessInfo.processInfo.activeProcessorCount

    package var threadCount: Int { (jobs ?? Self.coreCount).clamped(1, 4 * Self.coreCount) }
}
