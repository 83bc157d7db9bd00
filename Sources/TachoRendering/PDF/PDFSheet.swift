import CCairo
import CSystem

/// One page as Cairo draws it, which becomes a page of the file or a form that pages refer to.
///
/// Cairo can write neither an artifact nor a reference to a form at little cost. So a placeholder is drawn where one
/// belongs, a black rectangle in a tag of its own, and is exchanged for the real commands afterwards.
struct PDFSheet {
    enum Purpose {
        case page(trim: Bounds?, bleed: Bounds?)
        case form
    }

    private static let tag: String = "Div"
    private static let opening: Data = Data("/Div << /MCID ".utf8)
    private static let openingEnd: Data = Data(" >> BDC\n".utf8)
    private static let closing: Data = Data("EMC\n".utf8)

    let size: CGSize
    let purpose: Purpose
    /// The sheets that it shows as forms.
    private(set) var forms: Set<Int> = []
    /// The structure's elements on it; each one's place here is its marked content's number.
    var elements: [PDFStructure.Element] = []
    private var replacements: [(commands: [UInt8], needsPlace: Bool)] = []
    /// Commands that have no placeholder yet, and where they paint. Each placeholder costs as much as a gauge.
    private var waiting: TextBuffer = TextBuffer()
    private var waitingBounds: Bounds = .empty

    init(size: CGSize, purpose: Purpose) {
        self.size = size
        self.purpose = purpose
    }

    var isWaiting: Bool { !waiting.bytes.isEmpty }
    var hasPlaceholders: Bool { !replacements.isEmpty }

    static func name(ofForm sheet: Int) -> String { "/Form\(sheet)" }

    /// Has `commands`, which paint nothing, written before whatever is painted next.
    mutating func insert(_ commands: String) { waiting.add(text: commands) }

    /// Adds a plain shape to the commands that wait, which is quicker than Cairo. Returns false for any other mark.
    mutating func add(_ content: Mark.Content, within box: Bounds, transform: Transform) -> Bool {
        guard Bounds(size: size).grown(by: 100).contains(box),
            waiting.addPDFCommands(for: content, transform: transform)
        else { return false }
        waitingBounds = waitingBounds.union(box)
        return true
    }

    /// Shows another sheet. `transform` takes that sheet's PDF coordinates to this one's device.
    mutating func show(form sheet: Int, size: CGSize, transform: Transform, with painter: CairoPainter) {
        if painter.isClipped { flush(with: painter) }
        forms.insert(sheet)
        waiting.add("q ")
        waiting.add([transform.a, transform.b, transform.c, transform.d], decimals: 8)
        waiting.add(" ")
        waiting.add([transform.tx, transform.ty], decimals: 3)
        waiting.add(text: " cm \(Self.name(ofForm: sheet)) Do Q\n")
        waitingBounds = waitingBounds.union(Bounds(size: size).applying(transform))
        if painter.isClipped { drawPlaceholder(needsPlace: true, with: painter) }
    }

    /// Draws one placeholder for all the commands that wait. None of them is clipped.
    mutating func flush(with painter: CairoPainter) {
        guard !waiting.bytes.isEmpty else { return }
        cairo_save(painter.cairo)
        cairo_reset_clip(painter.cairo)
        clipToSheet(painter)
        drawPlaceholder(needsPlace: false, with: painter)
        cairo_restore(painter.cairo)
    }

    /// With no clip, Cairo takes a fill of the whole page as a reason to forget all before it, tags included.
    func clipToSheet(_ painter: CairoPainter) {
        cairo_rectangle(painter.cairo, -2, -2, size.width.rounded(.up) + 4, size.height.rounded(.up) + 4)
        cairo_clip(painter.cairo)
    }

    /// Cairo's commands for the sheet, with every placeholder exchanged.
    func exchangingPlaceholders(in content: Data) throws(TachoError) -> [UInt8] {
        var result: [UInt8] = []
        result.reserveCapacity(content.count)
        var rest = content[...]
        var remaining = replacements[...]
        while let start = rest.firstPlace(of: Self.opening) {
            result += rest[..<start.lowerBound]
            rest = rest[start.upperBound...]
            let digits = rest.prefix { (0x30...0x39).contains($0) }
            // Within a string every line ends in a backslash, so a user's text cannot pass for a tag.
            guard rest[digits.endIndex...].starts(with: Self.openingEnd), let end = rest.firstPlace(of: Self.closing),
                let replacement = remaining.popFirst()
            else {
                result += Self.opening
                continue
            }
            // What sets the clip and colour stays, as Cairo counts on it. Only the fill becomes "no paint".
            let placeholder = rest[(digits.endIndex + Self.openingEnd.count)..<end.lowerBound]
            let isPainted = placeholder.suffix(2).elementsEqual("f\n".utf8)
            result += placeholder.dropLast(isPainted ? 2 : 0)
            if isPainted { result += "n\n".utf8 }
            if isPainted || !replacement.needsPlace { result += replacement.commands }
            rest = rest[end.upperBound...]
        }
        guard remaining.isEmpty else { throw TachoError(.rendering, "Cairo wrote a page's tags in an unknown way") }
        return result + rest
    }

    /// It covers what the commands paint, so that Cairo sets the clip for just that.
    private mutating func drawPlaceholder(needsPlace: Bool, with painter: CairoPainter) {
        let painted = waitingBounds.intersection(painter.viewport)
        let box = painted.isEmpty && !needsPlace ? Bounds(minX: 0, minY: 0, maxX: 1, maxY: 1) : painted
        replacements.append((waiting.bytes, needsPlace))
        waiting = TextBuffer()
        waitingBounds = .empty
        // Cairo drops a tag where the source or the clip leaves nothing to paint.
        func unclipped(_ body: () -> Void) {
            cairo_save(painter.cairo)
            cairo_reset_clip(painter.cairo)
            body()
            cairo_restore(painter.cairo)
        }
        cairo_set_source_rgb(painter.cairo, 0, 0, 0)
        unclipped { cairo_tag_begin(painter.cairo, Self.tag, "") }
        cairo_set_fill_rule(painter.cairo, CAIRO_FILL_RULE_WINDING)
        if !box.isEmpty, case let whole = box.rect.integral {
            cairo_rectangle(painter.cairo, whole.minX, whole.minY, whole.width, whole.height)
        }
        cairo_fill(painter.cairo)
        unclipped { cairo_tag_end(painter.cairo, Self.tag) }
    }
}

extension Data {
    /// Many times faster than `range(of:)`, which a long report calls for each gauge.
    fileprivate func firstPlace(of wanted: Data) -> Range<Int>? {
        withUnsafeBytes { bytes in
            wanted.withUnsafeBytes { wanted in
                guard let start = bytes.baseAddress, let needle = wanted.baseAddress,
                    let found = tacho_find_bytes(start, bytes.count, needle, wanted.count)
                else { return nil }
                let index = startIndex + start.distance(to: found)
                return index..<index + wanted.count
            }
        }
    }
}
