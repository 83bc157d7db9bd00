import TestSupport
import Testing

/// Pictures that the command has drawn, laid out in rows to be compared with one stored picture.
///
/// Two environment variables steer it. `TACHO` is the path of another build of the command. `TACHO_PICTURES` is `exact`,
/// to allow no difference at all, or `accept`, to store each picture that differs.
final class ContactSheet {
    private static let environment: [String: String] = ProcessInfo.processInfo.environment
    private static let fixtures: URL = Workspace.project.appendingPathComponent("Tests/Fixtures")
    private static let failures: URL = Workspace.project.appendingPathComponent(".build/picture-failures")
    /// No theme has this colour, so it shows where a picture is transparent.
    private static let ground: Color = Color(hex: 0xe4ecf4)

    let work: Workspace
    private var cells: [(name: String, image: Image, box: CGRect)] = []
    private var size: CGSize = .zero

    init() throws { work = try Workspace() }

    /// Runs a line of bash that sees no font but the repository's, and always the same date.
    func run(_ line: String) throws {
        let command = Self.environment["TACHO"].map { "tacho() { '\($0)' \"$@\"; }; " } ?? ""
        let fonts = Self.fixtures.appendingPathComponent("Fonts/fonts.conf").path
        try work.run("export FONTCONFIG_FILE='\(fonts)' SOURCE_DATE_EPOCH=1930000000; " + command + line)
    }

    /// Puts these PNG files side by side, under the rows so far.
    func addRow(_ names: [String]) throws {
        var corner = CGPoint(x: 0, y: size.height)
        for name in names {
            let image = try Image(contentsOf: work[name])
            let box = CGRect(origin: corner, size: image.size)
            cells.append((name, image, box))
            corner.x = box.maxX
            size = CGSize(width: max(size.width, box.maxX), height: max(size.height, box.maxY))
        }
    }

    /// Records an issue unless the sheet looks like the stored picture called `name`.
    func compare(
        as name: String, tolerance: Int = PictureDifference.usualTolerance,
        sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        let stored = Self.fixtures.appendingPathComponent("Pictures/\(name).png")
        let sheet = try Picture.record(size: size) { context in
            for cell in cells { context.draw(cell.image, in: cell.box) }
        }
        let old = try? Bitmap(contentsOf: stored)
        let new = try Bitmap(sheet, background: Self.ground)
        let difference = old.map { PictureDifference($0, new) }
        let mode = Self.environment["TACHO_PICTURES"]
        let place = difference?.place(beyond: mode == nil ? tolerance : 0)
        if difference != nil, place == nil { return }

        guard mode != "accept" else {
            try sheet.write(to: stored, options: RenderOptions(background: Self.ground, compression: .smallest))
            return
        }
        let files = Self.failures.appendingPathComponent(name).path
        try sheet.write(to: URL(fileURLWithPath: files + "-new.png"), background: Self.ground)
        var message = "\(name) has no stored picture. See \(files)-new.png"
        if let difference, let place {
            try Data(contentsOf: stored).write(to: URL(fileURLWithPath: files + "-old.png"))
            try difference.picture().write(to: URL(fileURLWithPath: files + "-difference.png"), background: .white)
            let cell = cells.first { $0.box.contains(place) }.map { ", in \($0.name)" } ?? ""
            message =
                "\(name) differs most at x \(Int(place.x)), y \(Int(place.y))\(cell). See \(files)-{old,new,difference}.png"
        }
        Issue.record("\(message), and run Scripts/accept-pictures if that is right.", sourceLocation: sourceLocation)
    }
}
