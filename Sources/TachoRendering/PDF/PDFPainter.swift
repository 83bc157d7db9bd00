/// Writes marks as the commands of one page or form.
///
/// It writes flat shapes, clips and text itself. Cairo draws the rest, such as gradients and shadows, on sheets that
/// the commands show in their turn. All state is set for each mark, so none can leak.
final class PDFPainter {
    /// Finished commands, and the entry that lists what they name.
    struct Content {
        let commands: [UInt8]
        let resources: String
    }

    /// PDF readers need not take larger numbers than a page and this come to.
    private static let reach: CGFloat = 10_000
    private static let finestLine: CGFloat = 0.01
    /// Opacities are told apart to this many steps.
    private static let opacitySteps: Double = 1000

    let store: PDFStore
    var commands: TextBuffer = TextBuffer()
    var fonts: Set<PDFFile.Reference> = []
    /// Where the coordinates that it writes must lie.
    let writableArea: Bounds
    private let size: CGSize
    private let viewport: Bounds
    private var forms: Set<PDFFile.Reference> = []
    private var opacities: Set<Int> = []
    private var masks: Set<PDFFile.Reference> = []
    private var tag: PDFStructure.Tag?
    /// What Cairo has been painting since the last command.
    private var sheet: CairoPainter?
    private var sheetBounds: Bounds = .empty

    init(size: CGSize, store: PDFStore) {
        self.size = size
        self.store = store
        viewport = Bounds(size: size)
        writableArea = viewport.grown(by: Self.reach)
        commands.reserveCapacity(8 << 10)
        commands.addPDFMatrix(Transform(flippingHeight: size.height), decimals: 0)
        commands.add("cm\n")
    }

    func finish() throws(TachoError) -> Content {
        try endSheet()
        if tag != nil { commands.add("EMC\n") }
        func named(_ kind: String, _ prefix: String, _ objects: Set<PDFFile.Reference>) -> String {
            guard !objects.isEmpty else { return "" }
            return "/\(kind)<<" + objects.map { $0.number }.sorted().map { "/\(prefix)\($0) \($0) 0 R" }.joined() + ">>"
        }
        var states = opacities.sorted().map { steps in
            let opacity = TextBuffer.numbers([Double(steps) / Self.opacitySteps], decimals: 3)
            return "/A\(steps)<</ca \(opacity)/CA \(opacity)>>"
        }
        states += masks.map(\.number).sorted().map { "/M\($0)<</SMask<</S/Luminosity/G \($0) 0 R>>>>" }
        let lists = named("Font", "F", fonts) + named("XObject", "X", forms)
        let stateList = states.isEmpty ? "" : "/ExtGState<<\(states.joined())>>"
        return Content(commands: commands.bytes, resources: "/Resources<<\(lists)\(stateList)>>")
    }

    /// Puts what is painted from now on under `new`.
    func begin(tag new: PDFStructure.Tag) throws(TachoError) {
        guard new != tag else { return }
        try endSheet()
        if tag != nil { commands.add("EMC\n") }
        tag = new
        guard case .element(let type, let number) = new else { return commands.add("/Artifact BMC\n") }
        commands.add("/")
        commands.add(text: type)
        commands.add("<</MCID ")
        commands.add(units: number)
        commands.add(">>BDC\n")
    }

    func paint(_ run: MarkRun) throws(TachoError) {
        try change(clips: [], to: run.clips, transform: .identity)
        try paint(run.marks, transform: run.transform)
        try change(clips: run.clips, to: [], transform: .identity)
    }

    /// `transform` takes the marks' coordinates to the page's.
    func paint(_ marks: ArraySlice<Mark>, transform: Transform) throws(TachoError) {
        var clips: [Clip] = []
        for mark in marks {
            let box = mark.bounds.applying(transform)
            guard box.grown(by: 1).intersects(viewport) else { continue }
            if mark.clips != clips {
                try change(clips: clips, to: mark.clips, transform: transform)
                clips = mark.clips
            }
            if try write(mark.content, within: box, transform: transform) { continue }
            withCairo(within: box) { $0.paint(mark.content, transform: transform, alpha: 1) }
        }
        try change(clips: clips, to: [], transform: transform)
    }

    /// Lets `body` paint on the sheet that is shown next.
    func withCairo(within box: Bounds, _ body: (CairoPainter) -> Void) {
        let painter = sheet ?? store.sheets.begin(size: size)
        sheet = painter
        sheetBounds = sheetBounds.union(box)
        body(painter)
    }

    /// Begins commands that `Q` ends, with `opacity` in force.
    func beginState(opacity: Double = 1) throws(TachoError) {
        try endSheet()
        commands.add("q ")
        guard opacity < 1 else { return }
        let steps = Int((opacity * Self.opacitySteps).rounded())
        opacities.insert(steps)
        commands.add("/A")
        commands.add(units: steps)
        commands.add(" gs ")
    }

    /// Returns false for a path that lies too far out.
    @discardableResult
    func fill(_ path: Path, _ rule: FillRule, _ color: Color, transform: Transform) throws(TachoError) -> Bool {
        guard let local = try beginShape(path, color: color, transform: transform) else { return false }
        commands.add("rg ")
        commands.addPDFPath(path, transform: local)
        commands.add(rule == .winding ? "f Q\n" : "f* Q\n")
        return true
    }

    /// Returns false for what Cairo must paint.
    private func write(_ content: Mark.Content, within box: Bounds, transform: Transform) throws(TachoError) -> Bool {
        switch content {
        case .fill(let path, let rule, let color): return try fill(path, rule, color, transform: transform)
        case .stroke(let path, let pen, let shape, let color):
            return try stroke(path, pen, shape: shape.concatenating(transform), color, transform: transform)
        case .text(let line, let placement, let color):
            return try show(line.shaped, color, within: box, transform: placement.concatenating(transform))
        case .image(let image, let placement, let alpha):
            guard image.tint == nil,
                writableArea.contains(Bounds(size: image.file.storedSize).applying(placement.concatenating(transform)))
            else { return false }
            try withOpacity(alpha, within: box) { painter throws(TachoError) in
                try painter.show(store.form(of: image), transform: placement.concatenating(transform))
            }
        case .picture(let picture, let placement, let alpha):
            let placed = placement.concatenating(transform)
            guard placed.isFinite else { return true }
            try withOpacity(alpha ?? 1, within: box) { painter throws(TachoError) in
                try painter.paint(picture, transform: placed)
            }
        case .cutout(let cutout): try show(cutout, within: box, transform: transform)
        case .gradient, .conic, .shadow: return false
        }
        return true
    }

    private func paint(_ picture: Picture, transform: Transform) throws(TachoError) {
        guard store.isWorthStoring(picture, at: transform.scale) else {
            return try paint(picture.marks[...], transform: transform)
        }
        // Cairo paints one sheet at a time, and the form may need some.
        try endSheet()
        try show(store.form(of: picture, at: transform.scale), transform: transform)
    }

    /// What `body` paints is faded as one.
    private func withOpacity(_ opacity: Double, within box: Bounds, _ body: (PDFPainter) throws(TachoError) -> Void)
        throws(TachoError)
    {
        guard opacity < 1 else { return try body(self) }
        try show(group(within: box, body), opacity: opacity)
    }

    private func show(_ cutout: Cutout, within box: Bounds, transform: Transform) throws(TachoError) {
        let mask = try group(within: box) { painter throws(TachoError) in
            try painter.fill(
                Path(rect: box.grown(by: 4).intersection(writableArea).rect), .winding, .white, transform: .identity)
            try painter.paint(cutout.cutter.marks[...], transform: transform)
        }
        let content = try group(within: box) { painter throws(TachoError) in
            try painter.paint(cutout.content.marks[...], transform: transform)
        }
        try show(content, mask: mask.object)
    }

    /// What `body` paints, as a form that is blended as one.
    private func group(within box: Bounds, _ body: (PDFPainter) throws(TachoError) -> Void) throws(TachoError)
        -> PDFStore.Form
    {
        try endSheet()
        let layer = PDFPainter(size: size, store: store)
        try body(layer)
        let form = try store.add(layer.finish(), box: covering(box), entries: PDFWriter.blending)
        return PDFStore.Form(object: form, toPicture: Transform(flippingHeight: size.height))
    }

    private func stroke(_ path: Path, _ pen: Pen, shape: Transform, _ color: Color, transform: Transform)
        throws(TachoError) -> Bool
    {
        let scale = shape.scale
        let isPlain = ([pen.width] + pen.dashes).allSatisfy { (Self.finestLine...Self.reach).contains($0 * scale) }
        guard shape.keepsShape, isPlain, pen.dashes.isEmpty || pen.showsDashes(atScale: scale),
            let local = try beginShape(path, color: color, transform: transform)
        else { return false }
        commands.add("RG ")
        commands.addPDFPen(pen, scale: scale)
        commands.addPDFPath(path, transform: local)
        commands.add("S Q\n")
        return true
    }

    /// Moves to the shape's corner, so that equal cards are equal text, which compresses to almost nothing, and adds
    /// the colour's numbers. Returns the path's transform from there, or nil if it lies too far out.
    private func beginShape(_ path: Path, color: Color, transform: Transform) throws(TachoError) -> Transform? {
        let box = path.bounds.applying(transform)
        guard !box.isEmpty, writableArea.contains(box) else { return nil }
        try beginState(opacity: color.alpha)
        commands.add("1 0 0 1 ")
        commands.addPDFPoint(CGPoint(x: box.minX, y: box.minY))
        commands.add("cm ")
        commands.addPDFColor(color)
        return transform.concatenating(Transform(translationX: -box.minX, y: -box.minY))
    }

    private func change(clips old: [Clip], to new: [Clip], transform: Transform) throws(TachoError) {
        if !old.isEmpty {
            try endSheet()
            commands.add("Q\n")
        }
        if !new.isEmpty { try beginState() }
        for clip in new {
            var path = clip.path.applying(transform)
            if !writableArea.contains(path.bounds) { path = path.confined(to: writableArea, closingSubpaths: true) }
            if path.isEmpty { commands.add("0 0 0 0 re ") } else { commands.addPDFPath(path, transform: .identity) }
            commands.add(clip.rule == .winding ? "W n\n" : "W* n\n")
        }
    }

    /// The form shows as far as `mask`, which has the same coordinates, is light.
    private func show(
        _ form: PDFStore.Form, transform: Transform = .identity, opacity: Double = 1, mask: PDFFile.Reference? = nil
    ) throws(TachoError) {
        let placed = form.toPicture.concatenating(transform)
        guard placed.isFinite, placed.scale > 1e-7 else { return }
        try beginState(opacity: opacity)
        forms.insert(form.object)
        commands.addPDFMatrix(placed, decimals: 8)
        commands.add("cm ")
        if let mask {
            masks.insert(mask)
            commands.add(text: "/M\(mask.number) gs ")
        }
        commands.add("/X")
        commands.add(units: form.object.number)
        commands.add(" Do Q\n")
    }

    private func endSheet() throws(TachoError) {
        guard let painter = sheet.take() else { return }
        let form = try store.endSheet(painter, box: covering(sheetBounds))
        sheetBounds = .empty
        try show(PDFStore.Form(object: form, toPicture: Transform(flippingHeight: size.height)))
    }

    /// A form's box for marks within `box`, with room for their soft edges.
    private func covering(_ box: Bounds) -> String {
        box.grown(by: 2).intersection(viewport).pdfBox(pageHeight: size.height)
    }
}
