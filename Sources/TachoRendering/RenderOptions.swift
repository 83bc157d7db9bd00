@_exported import TachoDrawing

/// A file format that pictures can be written in.
public struct OutputFormat: Hashable, Sendable, CaseIterable {
    /// The format's file extension.
    public let name: String

    private init(_ name: String) { self.name = name }

    /// The format with this file extension, in any letter case.
    public init?(name: String) {
        self.init(name.lowercased())
        guard Self.allCases.contains(self) || self == .bmp else { return nil }
    }

    /// Pixels, with alpha, in sRGB.
    public static let png: OutputFormat = OutputFormat("png")
    /// Vectors, with embedded fonts and text that can be selected.
    public static let pdf: OutputFormat = OutputFormat("pdf")
    /// Vectors for the web, with a title and description.
    public static let svg: OutputFormat = OutputFormat("svg")
    /// One bit for each pixel, for e-paper: black and white, or the two colours of a palette.
    public static let bmp: OutputFormat = OutputFormat("bmp")
    /// The formats that can show any picture, which ``bmp`` cannot.
    public static let allCases: [OutputFormat] = [.png, .pdf, .svg]

    /// The type that a server sends as `Content-Type`, such as `image/png`.
    public var mimeType: String { self == .pdf ? "application/pdf" : self == .svg ? "image/svg+xml" : "image/" + name }

    var hasPixels: Bool { self == .png || self == .bmp }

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
    /// A smaller file, many times more slowly, on zlib, with a palette if that loses nothing.
    public static let smallest: Compression = Compression(effort: 1)
}

/// How an SVG holds its text.
public struct SVGText: Hashable, Sendable {
    private let isLive: Bool

    /// As shapes, which look the same everywhere.
    public static let outlines: SVGText = SVGText(isLive: false)
    /// As text that can be selected and searched. It keeps its place and width where the font is missing.
    public static let live: SVGText = SVGText(isLive: true)
}

/// The size and finish of a rendered picture.
///
/// ```swift
/// var options = RenderOptions(width: 800, height: 480)
/// options.palette = .blackWhiteRed
/// options.limits.pixels = 4_000_000  // A server can lower the limits.
/// let png = try Gauge(value: 72, label: "Boiler").data(.png, options: options)
/// ```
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
    /// Whether a PDF is tagged for screen readers, as PDF/UA-1 asks.
    public var isTagged: Bool = true
    /// A PDF's creation date. Without one it has none, so that the same drawing gives the same bytes.
    public var date: Date?
    /// The language that a PDF or SVG records, as a tag such as `de`; nil leaves it to the drawable.
    public var language: String?
    /// How far a PDF's colour runs past the cut. With it come crop marks.
    public var bleed: Length?
    /// How an SVG holds its text.
    public var svgText: SVGText = .outlines
    /// Whether an SVG takes the dark theme's colours when its reader is in dark mode.
    public var followsDarkMode: Bool = false
    /// The only colours that a PNG or BMP may have, for e-paper.
    public var palette: Palette?
    /// Whether a PNG is plain 8-bit grey, with no palette or alpha, as a Kindle reads it. What was clear is white.
    public var isGray: Bool = false
    /// How far the finished picture is turned clockwise, in steps of 90°. The width and height are those before it.
    public var rotation: Angle = .zero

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

    /// Throws for a setting that cannot be used, and returns a warning for each that `format` has no use for.
    func validate(for format: OutputFormat) throws(TachoError) -> [TachoWarning] {
        if let bleed, !(0...720).contains(bleed.points) {
            throw TachoError(
                key: "bleed", "the bleed must be from 0 to 254 mm, not \(bleed.millimeters.rounded().typed) mm")
        }
        if let date, !(-2e9...2.5e11).contains(date.timeIntervalSince1970) {
            throw TachoError(key: "date", "the date must be from the year 1907 to 9891")
        }
        if let language, Self.languageTag(language) == nil {
            throw TachoError(
                key: "language", "\(language.quoted) is not a language tag", hint: "write one such as de or pt-BR")
        }
        var warnings: [TachoWarning] = []
        func require(_ wanted: OutputFormat, key: String, if isSet: Bool) {
            guard isSet, format != wanted else { return }
            warnings.append(
                TachoWarning(key: key, "this applies only to \(wanted.name.uppercased()), and has no effect here"))
        }
        require(.pdf, key: "bleed", if: bleed != nil)
        require(.png, key: "palette", if: palette != nil && format != .bmp)
        require(.png, key: "gray", if: isGray)
        return warnings
    }

    /// The language that a file records for `drawable`.
    func language(of drawable: any Drawable) -> String {
        (language ?? drawable.spokenLanguage).flatMap(Self.languageTag) ?? "en"
    }

    private static func languageTag(_ text: String) -> String? {
        let parts = text.split(omittingEmptySubsequences: false) { $0 == "-" || $0 == "_" }
        let isValid = parts.allSatisfy {
            (1...8).contains($0.count) && $0.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber) }
        }
        return isValid && parts[0].allSatisfy(\.isLetter) ? parts.joined(separator: "-") : nil
    }

    private static let coreCount: Int = ProcessInfo.processInfo.activeProcessorCount

    package var threadCount: Int { (jobs ?? Self.coreCount).clamped(1, 4 * Self.coreCount) }
}
