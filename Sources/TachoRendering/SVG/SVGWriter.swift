/// Writes marks as SVG elements, and sends them on as it goes. What recurs is defined once, where it first comes.
final class SVGWriter {
    private static let flushBytes: Int = 256 << 10
    /// Past this many, definitions are forgotten and made again, so that memory stays bounded.
    private static let definitionLimit: Int = 4096

    let prefix: String
    let rootSpace: SVGSpace
    let hasLiveText: Bool
    var out: TextBuffer = TextBuffer()
    var colors: SVGColors
    var fontClasses: [String: String] = [:]
    var textRules: String = ""
    var glyphs: [ShapedText.GlyphKey: Int] = [:]
    var images: [Int: Int] = [:]
    /// Whether the mark being written follows dark mode.
    private(set) var darkens: Bool = false

    private let isAnimation: Bool
    private let sink: any ByteSink
    private var identifierCount: Int = 0
    /// How many definitions are being gathered, during which nothing can be sent on.
    private var openDefinitions: Int = 0
    private var definitions: [[UInt8]: Int] = [:]
    /// Firefox ignores a clip, gradient or filter that lies in a hidden frame, so a frame's own wait here for its end.
    private var heldDefinitions: TextBuffer = TextBuffer()
    private var recurring: RecurringPictures<Int> = RecurringPictures()

    init(prefix: String, options: RenderOptions, space: SVGSpace, isAnimation: Bool, sink: any ByteSink) {
        self.prefix = prefix
        self.isAnimation = isAnimation
        self.sink = sink
        rootSpace = space
        hasLiveText = options.svgText == .live
        colors = SVGColors(prefix: prefix, followsDarkMode: options.followsDarkMode)
        out.reserveCapacity(16 << 10)
    }

    func addBackground(_ color: Color) {
        out.add("<path d=\"")
        out.add(
            Path(rect: rootSpace.viewport.grown(by: 1 / rootSpace.pixelsPerUnit).rect), decimals: rootSpace.decimals)
        out.add(text: "\" class=\"\(colors.className(forBackground: color))\" fill=\"")
        out.add(color)
        out.add("\"")
        if color.alpha < 1 { out.add(attribute: "fill-opacity", color.alpha, decimals: 3) }
        out.add("/>\n")
    }

    func add(_ marks: ArraySlice<Mark>, in space: SVGSpace) throws(TachoError) {
        var group: MarkGroup?
        var clips: [Clip] = []
        var firstUnwritten = marks.startIndex
        for index in marks.indices where index >= firstUnwritten && marks[index].bounds.intersects(space.viewport) {
            let mark = marks[index]
            if mark.group !== group {
                change(&clips, to: [], in: space)
                if group != nil { out.add("</g>\n") }
                group = mark.group
                if let group { begin(group) }
            }
            if mark.clips != clips { change(&clips, to: mark.clips, in: space) }
            darkens = colors.darkens(mark.bounds, in: space)
            firstUnwritten = addLiveTexts(from: marks[index...], in: space)
            if firstUnwritten == index { try add(mark, in: space) }
            colors.noteGrounds(marks[index...index], in: space, entersPictures: false)
            guard out.count > Self.flushBytes, openDefinitions == 0 else { continue }
            try out.send(to: sink)
            recurring.forgetIfFull()
        }
        change(&clips, to: [], in: space)
        if group != nil { out.add("</g>\n") }
    }

    /// Closes the group of an animation's frame, and writes what the frame has defined.
    func endFrame() {
        out.add("</g>\n")
        out.add(bytes: heldDefinitions.bytes)
        heldDefinitions.removeAll()
    }

    func newIdentifier() -> Int {
        identifierCount += 1
        return identifierCount
    }

    /// Adds `opening`, an identifier, and `closing`.
    func add(_ opening: StaticString, identifier: Int, _ closing: StaticString) {
        out.add(opening)
        out.add(text: prefix)
        out.add("-")
        out.add(units: identifier)
        out.add(closing)
    }

    /// The identifier of an element that `body` writes from after its name, which is defined now unless it was before.
    func define<Failure>(_ element: StaticString, _ body: () throws(Failure) -> Void) throws(Failure) -> Int {
        var page = TextBuffer()
        swap(&page, &out)
        openDefinitions += 1
        try body()
        openDefinitions -= 1
        swap(&page, &out)
        let bytes = page.bytes
        if let known = definitions[bytes] { return known }
        if definitions.count == Self.definitionLimit { definitions = [:] }
        let identifier = newIdentifier()
        definitions[bytes] = identifier
        if isAnimation { swap(&heldDefinitions, &out) }
        defer { if isAnimation { swap(&heldDefinitions, &out) } }
        out.add("<defs><")
        out.add(element)
        add(" id=\"", identifier: identifier, "\"")
        out.add(bytes: bytes)
        out.add("</")
        out.add(element)
        out.add("></defs>\n")
        return identifier
    }

    /// Adds the attributes for a colour, with `classes` beside its own.
    func add(_ color: Color, as property: SVGColors.Property, classes: String? = nil) {
        let own = colors.className(for: color, as: property, darkens: darkens)
        if own != nil || classes != nil {
            out.add(" class=\"")
            out.add(text: classes ?? "")
            if own != nil, classes != nil { out.add(" ") }
            out.add(text: own ?? "")
            out.add("\"")
        }
        out.add(" ")
        out.add(text: property.rawValue)
        out.add("=\"")
        out.add(color)
        out.add("\"")
        guard color.alpha < 1 else { return }
        switch property {
        case .fill: out.add(attribute: "fill-opacity", color.alpha, decimals: 3)
        case .stroke: out.add(attribute: "stroke-opacity", color.alpha, decimals: 3)
        case .stop: out.add(attribute: "stop-opacity", color.alpha, decimals: 3)
        case .flood: out.add(attribute: "flood-opacity", color.alpha, decimals: 3)
        }
    }

    /// Begins a `path` element, and leaves it open for more attributes.
    func beginPath(_ path: Path, rule: FillRule = .winding, in space: SVGSpace, reach: CGFloat? = nil) {
        out.add("<path d=\"")
        let shown = space.confining(path, reach: reach)
        if shown.isCircle {
            out.add(circleIn: shown.bounds, decimals: space.decimals)
        } else {
            out.add(shown, decimals: space.decimals)
        }
        out.add(rule == .evenOdd ? "\" fill-rule=\"evenodd\"" : "\"")
    }

    private func begin(_ group: MarkGroup) {
        switch group.role {
        case .heading: out.add("<g class=\"tacho-heading\">\n")
        case .paragraph: out.add("<g class=\"tacho-paragraph\">\n")
        case .figure: out.add("<g class=\"tacho-figure\">\n")
        case .cell: out.add("<g class=\"tacho-cell\">\n")
        case .decoration: out.add("<g class=\"tacho-decoration\">\n")
        }
    }

    private func change(_ clips: inout [Clip], to wanted: [Clip], in space: SVGSpace) {
        let shared = zip(clips, wanted).prefix { $0 == $1 }.count
        for _ in shared..<clips.count { out.add("</g>\n") }
        for clip in wanted[shared...] {
            let identifier = define("clipPath") {
                out.add(">")
                beginPath(clip.path, in: space)
                out.add(clip.rule == .evenOdd ? " clip-rule=\"evenodd\"/>" : "/>")
            }
            add("<g clip-path=\"url(#", identifier: identifier, ")\">\n")
        }
        clips = wanted
    }

    private func add(_ mark: Mark, in space: SVGSpace) throws(TachoError) {
        switch mark.content {
        case .fill(let path, let rule, let color):
            beginPath(path, rule: rule, in: space)
            add(color, as: .fill)
            out.add("/>\n")
        case .stroke(let path, let pen, let shape, let color): addStroke(path, pen, shape: shape, color, in: space)
        case .gradient(let path, let rule, let gradient): add(gradient, over: path, rule: rule, in: space)
        case .conic(_, let conic): add(conic, covering: mark.bounds.intersection(space.viewport), in: space)
        case .shadow(let shadow): try add(shadow, in: space)
        case .cutout(let cutout): try add(cutout, in: space)
        case .text(let line, let placement, let color): add(line, placement: placement, color, in: space)
        case .image(let image, let placement, let alpha): try add(image, placement: placement, alpha: alpha, in: space)
        case .picture(let picture, let placement, let alpha):
            try add(picture, placement: placement, alpha: alpha ?? 1, in: space)
        }
    }

    private func addStroke(_ path: Path, _ pen: Pen, shape: Transform, _ color: Color, in space: SVGSpace) {
        guard shape.isInvertible else { return }
        // A pen that is not round is made by drawing in the coordinates where it is.
        let frame = shape.keepsShape ? Transform.identity : shape
        let scale = shape.keepsShape ? shape.scale : 1
        let inner = shape.keepsShape ? space : space.entering(frame)
        let places = min(inner.decimals + 1, 9)
        beginPath(path.applying(frame.inverted()), in: inner, reach: pen.reach(along: path) * scale)
        out.add(frame, decimals: 0)
        add(color, as: .stroke)
        out.add(attribute: "stroke-width", pen.width * scale, decimals: places)
        if pen.cap != .butt { out.add(pen.cap == .round ? " stroke-linecap=\"round\"" : " stroke-linecap=\"square\"") }
        if pen.join != .miter, path.hasCorners {
            out.add(pen.join == .round ? " stroke-linejoin=\"round\"" : " stroke-linejoin=\"bevel\"")
        }
        if pen.miterLimit != 10 { out.add(attribute: "stroke-miterlimit", pen.miterLimit, decimals: 2) }
        if pen.showsDashes(atScale: scale * inner.pixelsPerUnit) {
            out.add(" stroke-dasharray=\"")
            out.add(pen.dashes.map { $0 * scale }, decimals: min(places + 1, 9))
            out.add("\"")
            if pen.dashPhase != 0 { out.add(attribute: "stroke-dashoffset", pen.dashPhase * scale, decimals: places) }
        }
        out.add("/>\n")
    }

    private func add(_ picture: Picture, placement: Transform, alpha: Double, in space: SVGSpace) throws(TachoError) {
        guard placement.isFinite, placement.isInvertible, !picture.marks.isEmpty else { return }
        let isBounded = max(picture.bounds.width, picture.bounds.height) * placement.scale * space.pixelsPerUnit < 1e5
        // A search finds no text in a copy, so live text is written again; in an animation it would be in every frame.
        let isShared = picture.recurs && isBounded && (!hasLiveText || isAnimation)
        let entry = isShared ? recurring.entry(for: picture) : nil
        if !picture.recurs, placement == .identity, alpha == 1 {
            return try add(picture.marks[...], in: space.entering(placement))
        }
        if let identifier = entry?.stored {
            add("<use xlink:href=\"#", identifier: identifier, "\"")
        } else {
            out.add("<g")
        }
        out.add(placement, decimals: min(space.decimals + 1, 9))
        if alpha < 1 { out.add(attribute: "opacity", alpha, decimals: 3) }
        let inner = space.entering(placement, viewport: isShared ? picture.bounds : nil)
        guard entry?.stored == nil else {
            colors.noteGrounds(picture.marks[...], in: inner, entersPictures: true)
            return out.add("/>\n")
        }
        if let entry {
            let identifier = newIdentifier()
            entry.stored = identifier
            add("><g id=\"", identifier: identifier, "\"")
        }
        out.add(picture.recurs && picture.layer != .ground ? " class=\"tacho-face\">\n" : ">\n")
        try add(picture.marks[...], in: inner)
        out.add(entry == nil ? "</g>\n" : "</g></g>\n")
    }
}
