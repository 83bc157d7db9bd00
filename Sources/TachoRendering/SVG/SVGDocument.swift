/// The whole of an SVG: its root, title and description, its pictures, and its style sheet.
///
/// Every identifier and style rule bears a prefix of the picture's own, so that several can be inlined in one page.
struct SVGDocument {
    private let writer: SVGWriter
    private let sink: any ByteSink
    private var motionRules: String = ""

    init(_ scene: Scene, of drawable: any Drawable, options: RenderOptions, to sink: any ByteSink) {
        let description = drawable.spokenDescription
        let name = drawable.title ?? description
        var hash = SceneHash()
        hash.add("\(options.followsDarkMode) \(options.svgText == .live) \(drawable is any FrameSequence)")
        hash.add(name)
        hash.add(description)
        hash.add(scene)
        let box = Bounds(size: scene.geometry.size).applying(scene.transform.inverted())
        let pixelsPerUnit = max(scene.transform.scale, 500 / max(box.width, box.height))
        self.sink = sink
        writer = SVGWriter(
            prefix: hash.prefix, options: options, space: SVGSpace(viewport: box, pixelsPerUnit: pixelsPerUnit),
            isAnimation: drawable is any FrameSequence, sink: sink)
        let turn = Transform(quarterTurns: scene.finish.quarterTurns)
        addRoot(scene.geometry, turn: turn, language: options.language(of: drawable))
        if !name.isEmpty { addElement("title", text: name) }
        if !description.isEmpty { addElement("desc", text: description) }
        writer.out.add("<g fill=\"none\" stroke-miterlimit=\"10\"")
        writer.out.add(turn, decimals: 0)
        writer.out.add(">\n")
        if let color = scene.background, color.alpha > 0 { writer.addBackground(color) }
    }

    func add(_ scene: Scene) throws(TachoError) { try writer.add(scene.picture.marks[...], in: writer.rootSpace) }

    /// Adds a frame that shows for the stretch `shares` of `duration`. Readers that cannot animate show the last.
    mutating func add(_ scene: Scene, during shares: Range<Double>, of duration: Double, repeats: Bool)
        throws(TachoError)
    {
        let isFirst = shares.lowerBound == 0
        let isLast = shares.upperBound == 1
        let times = [0] + (isFirst ? [] : [shares.lowerBound]) + (isLast ? [] : [shares.upperBound])
        let values = (isFirst ? "" : "none;") + "inline" + (isLast ? "" : ";none")
        let keyTimes = times.map { $0 == 0 ? "0" : "0" + TextBuffer.numbers([$0], decimals: 7) }.joined(separator: ";")
        let prefix = writer.prefix
        writer.out.add(text: isLast ? "<g class=\"\(prefix)-last\">" : "<g class=\"\(prefix)-frame\" display=\"none\">")
        writer.out.add(
            text:
                "<animate attributeName=\"display\" values=\"\(values)\" keyTimes=\"\(keyTimes)\" calcMode=\"discrete\""
        )
        writer.out.add(
            text: " dur=\"\(duration.typed)s\" \(repeats ? "repeatCount=\"indefinite\"" : "fill=\"freeze\"")/>\n")
        writer.colors.forgetGrounds()
        try add(scene)
        writer.endFrame()
        motionRules =
            "@media (prefers-reduced-motion:reduce){.\(prefix)-frame{display:none!important}"
            + ".\(prefix)-last{display:inline!important}}\n"
    }

    func finish() throws(TachoError) {
        writer.out.add("</g>\n")
        let rules = writer.colors.styleSheet + writer.textRules + motionRules
        if !rules.isEmpty { writer.out.add(text: "<style>\n\(rules)</style>\n") }
        writer.out.add("</svg>\n")
        try writer.out.send(to: sink)
    }

    private func addRoot(_ geometry: OutputGeometry, turn: Transform, language: String) {
        func side(_ length: CGFloat) -> String {
            let number = geometry.isPhysical ? Length.points(length).millimeters : Double(length)
            return ((number * 10_000).rounded() / 10_000).typed + (geometry.isPhysical ? "mm" : "")
        }
        let box = writer.rootSpace.viewport.applying(turn)
        let size = Bounds(size: geometry.size).applying(turn)
        writer.out.add("<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\"")
        writer.out.add(
            text: " width=\"\(side(size.width))\" height=\"\(side(size.height))\" viewBox=\"")
        writer.out.add([box.minX, box.minY, box.width, box.height], decimals: min(writer.rootSpace.decimals + 2, 9))
        writer.out.add(text: "\" class=\"tacho\" lang=\"\(language)\" role=\"img\">\n")
    }

    private func addElement(_ name: String, text: String) {
        writer.out.add(text: "<\(name)>")
        writer.out.add(escaped: text)
        writer.out.add(text: "</\(name)>\n")
    }
}

extension Transform {
    /// Clockwise, and exact, which a sine and cosine are not.
    fileprivate init(quarterTurns: Int) {
        let quarter = Transform(a: 0, b: 1, c: -1, d: 0, tx: 0, ty: 0)
        self = (0..<quarterTurns).reduce(.identity) { turn, _ in turn.concatenating(quarter) }
    }
}

/// A hash of a scene that is the same in every process, and is known before the first byte is written.
private struct SceneHash {
    private var value: UInt64 = 0xcbf2_9ce4_8422_2325

    var prefix: String { "t" + String(value >> 33, radix: 36) }

    mutating func add(_ text: String) { for byte in text.utf8 { add(UInt64(byte)) } }

    mutating func add(_ scene: Scene) {
        add(Bounds(size: scene.geometry.size))
        add(scene.background ?? .clear)
        add(scene.picture)
    }

    private mutating func add(_ word: UInt64) {
        value = (value ^ word) &* 0x9E37_79B9_7F4A_7C15
        value ^= value >> 29
    }

    private mutating func add(_ number: CGFloat) { add(Double(number).bitPattern) }
    private mutating func add(_ box: Bounds) { add(box.minX + 3.1 * box.minY + 7.3 * box.maxX + 17.9 * box.maxY) }
    private mutating func add(_ color: Color) { add(UInt64(color.rgb) ^ color.alpha.bitPattern) }

    private mutating func add(_ picture: Picture) {
        for mark in picture.marks {
            add(mark.bounds)
            for clip in mark.clips { add(clip.path.bounds.width + CGFloat(clip.path.elements.count)) }
            switch mark.content {
            case .fill(let path, _, let color), .stroke(let path, _, _, let color):
                add(UInt64(path.elements.count))
                add(color)
            case .gradient(_, _, let placed):
                add(Bounds(minX: placed.start.x, minY: placed.start.y, maxX: placed.end.x, maxY: placed.end.y))
                for stop in placed.gradient.stops {
                    add(UInt64(stop.color.rgb) ^ (stop.location + stop.color.alpha).bitPattern)
                }
            case .conic(_, let conic): for sector in conic.sectors(pieces: { _ in 1 }) { add(sector.endColor) }
            case .shadow(let shadow): add(shadow.color)
            case .cutout(let cutout):
                add(cutout.content)
                add(cutout.cutter)
            case .text(let line, _, let color):
                add(line.string)
                add(color)
            case .image(let image, _, _):
                add(UInt64(image.file.checksum))
                add(image.tint ?? .clear)
            case .picture(let inner, _, _): add(inner)
            }
        }
    }
}
