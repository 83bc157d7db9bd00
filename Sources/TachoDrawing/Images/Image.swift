/// A picture read from a PNG, JPEG or SVG file.
///
/// A photograph is turned as its EXIF orientation says. An SVG loads nothing from outside itself.
public struct Image: Equatable, Sendable {
    package let file: ImageFile
    /// The colour that replaces all of the image's own.
    package var tint: Color?
    /// The absolute path of the file that it was read from, if it was.
    package private(set) var path: String?

    /// The width in pixels.
    public var width: Int { Int(size.width.rounded(.up)) }
    /// The height in pixels.
    public var height: Int { Int(size.height.rounded(.up)) }
    /// The size in pixels, for layout.
    public var size: CGSize { file.orientation.upright(file.storedSize) }
    /// Roughly the memory that the image holds. A large one keeps only its file's bytes.
    package var byteCount: Int { file.byteCount }

    /// Reads a PNG, JPEG or SVG file, whatever its name ends in.
    public init(contentsOf url: URL) throws(TachoError) {
        let name = url.relativePath
        // Not blocking, or a pipe with no writer would hang here.
        let descriptor = open(url.unresolvedPath.systemPath, O_RDONLY | O_CLOEXEC | O_NONBLOCK)
        guard descriptor >= 0 else { throw .system("read", name) }
        let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        var status = stat()
        guard fstat(descriptor, &status) == 0, status.st_mode & S_IFMT == S_IFREG else {
            throw TachoError(.file, "cannot read \(name): it is not a PNG, JPEG or SVG file")
        }
        guard status.st_size <= ImageFile.byteLimit else {
            throw TachoError(.limitExceeded, "\(name) is larger than the limit of 512 MB for an image")
        }
        do { try self.init(data: handle.readToEnd() ?? Data()) } catch {
            throw error as? TachoError ?? .system("read", name, code: EIO)
        }
        path = url.unresolvedPath
    }

    /// Decodes the bytes of a PNG, JPEG or SVG file.
    public init(data: Data) throws(TachoError) { file = try ImageFile(data) }

    /// Decodes the bytes of a PNG file.
    public init(pngData data: Data) throws(TachoError) {
        guard ImageFile.Format(of: data) == .png else {
            throw TachoError(.file, "the image is not a PNG", hint: "read it with Image(data:)")
        }
        try self.init(data: data)
    }

    /// The image's shape in one colour, like UIKit's template images.
    public func withTintColor(_ color: Color) -> Image {
        var tinted = self
        tinted.tint = color
        return tinted
    }

    /// Whether both were made from one read of a file, and have the same tint.
    public static func == (left: Image, right: Image) -> Bool { left.file === right.file && left.tint == right.tint }
}
