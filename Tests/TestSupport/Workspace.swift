@_exported import Tacho

/// A temporary folder in which tests write files and run other programs.
package final class Workspace: Sendable {
    package struct Result {
        package let status: Int32
        package let output: String
        package let errors: String
    }

    package struct Failure: Error, CustomStringConvertible {
        package let description: String
    }

    package static let project: URL = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
        .deletingLastPathComponent().deletingLastPathComponent()

    /// A file in `Tests/Fixtures/Drawing`.
    package static func drawingFixture(_ name: String) -> URL {
        project.appendingPathComponent("Tests/Fixtures/Drawing/" + name)
    }

    package let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent("tacho-test-\(UUID())")

    package init() throws { try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true) }

    deinit { try? FileManager.default.removeItem(at: folder) }

    package subscript(name: String) -> URL { folder.appendingPathComponent(name) }

    package func write(_ text: String, to name: String) throws { try Data(text.utf8).write(to: self[name]) }

    package func names(in subfolder: String = ".") -> [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: self[subfolder].path)) ?? []).sorted()
    }

    /// Runs a line of bash, in which `tacho` is the command under test and `$SAMPLES` the samples' folder.
    package func shell(_ line: String) throws -> Result {
        let logs = try Workspace()
        let binaries = Bundle.main.bundleURL.path
        let script = """
            exec </dev/null >'\(logs["out"].path)' 2>'\(logs["err"].path)'; cd '\(folder.path)'
            export PATH='\(binaries)':$PATH SAMPLES='\(Self.project.path)/Samples'
            \(line)
            """
        // Spawned directly, because Process hands on the signals that the test runner's threads block.
        var attributes = posix_spawnattr_t()
        var none = sigset_t()
        var process: pid_t = 0
        var status: Int32 = 0
        posix_spawnattr_init(&attributes)
        sigemptyset(&none)
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
        let arguments = ["bash", "-c", script].map { (word: String) in strdup(word) }
        let variables = ProcessInfo.processInfo.environment.map { strdup("\($0)=\($1)") }
        defer { for pointer in arguments + variables { free(pointer) } }
        guard posix_spawnp(&process, "bash", nil, &attributes, arguments + [nil], variables + [nil]) == 0 else {
            throw Failure(description: "cannot run bash")
        }
        while waitpid(process, &status, 0) < 0, errno == EINTR {}
        func text(_ name: String) throws -> String { String(decoding: try Data(contentsOf: logs[name]), as: UTF8.self) }
        return Result(
            status: status & 0x7F == 0 ? status >> 8 : 128 + status & 0x7F, output: try text("out"),
            errors: try text("err"))
    }

    /// The output of a line that must succeed.
    @discardableResult
    package func run(_ line: String) throws -> String {
        let result = try shell("set -eo pipefail; " + line)
        guard result.status == 0 else {
            throw Failure(description: "\(line) ended with \(result.status): \(result.output)\(result.errors)")
        }
        return result.output
    }

    /// A PNG file as libpng reads it, over white.
    package func bitmap(_ name: String) throws -> Bitmap { try Bitmap(contentsOf: self[name]) }

    /// The first page of a PDF as poppler draws it.
    package func poppler(_ name: String, dpi: Int = 72) throws -> Bitmap {
        try run("pdftoppm -r \(dpi) -png -singlefile \(name) poppler")
        return try bitmap("poppler.png")
    }

    /// An SVG as librsvg draws it.
    package func librsvg(_ name: String) throws -> Bitmap {
        try run("rsvg-convert \(name) -o librsvg.png")
        return try bitmap("librsvg.png")
    }

    /// As Tacho, poppler and librsvg draw it, after checking that neither vector file holds a bitmap.
    package func renditions(of drawable: some Drawable) throws -> [Bitmap] {
        for name in ["a.pdf", "a.svg"] { try drawable.write(to: self[name]) }
        try run("qpdf --check a.pdf; test $(pdfimages -list a.pdf | wc -l) = 2; ! grep '<image' a.svg")
        return try [Bitmap(drawable), poppler("a.pdf"), librsvg("a.svg")]
    }
}
