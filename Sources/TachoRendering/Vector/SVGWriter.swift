import CCairo

/// Writes a scene as SVG that screen readers can read and that web pages can inline beside others.
struct SVGWriter {
    let scene: Scene
    let title: String?
    let description: String

    func bytes() throws(TachoError) -> [UInt8] {
        let size = scene.geometry.size
        // Cairo rounds coordinates to 1/256, which would show when a small picture is enlarged.
        let zoom = (1024 / max(size.width, size.height)).rounded(.up).clamped(1, 100_000)
        let box = CGSize(width: size.width * zoom, height: size.height * zoom)
        let body = try drawing(in: box, zoom: zoom)
        let name = title ?? description
        let prefix = "t" + stableHash(body + Array((name + description).utf8))

        let unit = scene.geometry.isPhysical ? "mm" : ""
        func side(_ length: CGFloat) -> String {
            Self.number(unit.isEmpty ? length : Length.points(length).millimeters) + unit
        }
        var head = "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
        head += " width=\"\(side(size.width))\" height=\"\(side(size.height))\""
        head += " viewBox=\"0 0 \(Self.number(box.width)) \(Self.number(box.height))\" role=\"img\">\n"
        if !name.isEmpty { head += "<title>\(Self.escaped(name))</title>\n" }
        if !description.isEmpty { head += "<desc>\(Self.escaped(description))</desc>\n" }
        return Array(head.utf8) + Self.renumberingIdentifiers(in: body, prefix: prefix)
    }

    /// Cairo's SVG from after its opening tag, with identifiers numbered from 0.
    private func drawing(in box: CGSize, zoom: CGFloat) throws(TachoError) -> [UInt8] {
        let sink = MemorySink()
        let stream = CairoStream(to: sink)
        let surface = cairo_svg_surface_create_for_stream(CairoStream.callback, stream.closure, box.width, box.height)
        defer { withExtendedLifetime(stream) { cairo_surface_destroy(surface) } }
        let painter = CairoPainter(surface: surface, viewport: Bounds(size: box), isVector: true)
        painter.paintBackground(scene.background)
        painter.paint(
            scene.picture.marks[...], transform: scene.transform.concatenating(Transform(scaleX: zoom, y: zoom)))
        try painter.check()
        try withExtendedLifetime(painter) { () throws(TachoError) in try stream.finish(surface) }
        // The first two lines are the XML declaration and the opening tag.
        let lines = sink.data.split(separator: 0x0A, maxSplits: 2)
        guard lines.count == 3 else { throw TachoError(.rendering, "Cairo wrote no SVG") }
        return Self.renumberingIdentifiers(in: Array(lines[2]), prefix: "")
    }

    /// Cairo's identifiers repeat from file to file, and some come from a counter that the whole process shares.
    private static func renumberingIdentifiers(in svg: [UInt8], prefix: String) -> [UInt8] {
        let openings = [" id=\"", "href=\"#", "url(#"].map { Array($0.utf8) }
        var numbers: [ArraySlice<UInt8>: Int] = [:]
        var result: [UInt8] = []
        var copied = 0
        for index in svg.indices where index >= copied && (svg[index] == 0x22 || svg[index] == 0x23) {
            guard
                openings.contains(where: {
                    index + 1 >= $0.count && svg[(index + 1 - $0.count)...index].elementsEqual($0)
                }),
                let end = svg[(index + 1)...].firstIndex(where: { $0 == 0x22 || $0 == 0x29 })
            else { continue }
            let number = numbers[svg[(index + 1)..<end]] ?? numbers.count
            numbers[svg[(index + 1)..<end]] = number
            result += svg[copied...index]
            result += "\(prefix)-\(number)".utf8
            copied = end
        }
        return result + svg[copied...]
    }

    private static func number(_ value: Double) -> String { ((value * 10_000).rounded() / 10_000).typed }

    private static func escaped(_ text: String) -> String {
        let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;"]
        return text.withoutControls.unicodeScalars.map { entities[$0] ?? String($0) }.joined()
    }
}
