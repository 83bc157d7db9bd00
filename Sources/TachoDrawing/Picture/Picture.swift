/// A recorded drawing. It never changes, so it can be drawn many times and from many threads.
public final class Picture: Drawable, Equatable, Sendable {
    static let blockSize: Int = 64
    private static let lastIdentifier: Locked<Int> = Locked(0)

    /// The size that it was recorded for.
    public let size: CGSize
    /// What was noticed while recording, such as a missing font.
    public var warnings: [TachoWarning] { warningsAndNotes.withoutNotes }
    package let warningsAndNotes: [TachoWarning]
    /// Whether any mark is in a group, here or in a picture within.
    package let hasGroups: Bool

    package let marks: [Mark]
    package let bounds: Bounds
    /// The bounds of each `blockSize` marks in turn, by which a slab of a large picture passes over most of them.
    let blocks: [Bounds]
    package let trims: [Trim]
    /// Never used twice in a process, unlike an address, so caches can key on it.
    package let identifier: Int
    /// The layer of an instrument that it is, if it is one.
    package let layer: Layer?
    /// The layers that it is made of, if it is an instrument's face.
    package let faceLayers: FaceLayers?
    /// The size of the smallest text, here or in a picture within; infinity if there is none.
    package let smallestText: CGFloat
    /// How many levels of pictures and layers it holds.
    let depth: Int
    /// How many marks painting it takes, with those of the pictures within.
    let weight: Double
    /// Whether any mark is a cut-out, here or in a picture within.
    let hasCutouts: Bool

    /// Records what `drawing` draws.
    ///
    /// - Throws: The first failure in the drawing.
    public static func record(size: CGSize, _ drawing: (DrawingContext) -> Void) throws(TachoError) -> Picture {
        let context = DrawingContext()
        context.asCurrent { drawing(context) }
        return try context.finish(size: size)
    }

    init(
        size: CGSize, marks: [Mark], warnings: [TachoWarning] = [], trims: [Trim] = [], layer: Layer? = nil,
        faceLayers: FaceLayers? = nil
    ) {
        self.size = size
        self.trims = trims
        self.marks = marks
        warningsAndNotes = warnings
        self.layer = layer
        self.faceLayers = faceLayers
        var bounds = Bounds.empty
        var depth = 0
        var weight = Double(marks.count)
        var hasCutouts = false
        var hasGroups = false
        var smallestText = CGFloat.infinity
        for mark in marks {
            bounds = bounds.union(mark.bounds)
            hasGroups = hasGroups || mark.group != nil
            switch mark.content {
            case .text(_, let transform, _): smallestText = min(smallestText, transform.scale)
            case .shadow(let shadow):
                depth = max(depth, shadow.caster.depth + 1)
                weight += shadow.caster.weight
            case .cutout(let cutout):
                depth = max(depth, cutout.content.depth + 1, cutout.cutter.depth + 1)
                weight += cutout.content.weight + cutout.cutter.weight
                hasCutouts = true
                smallestText = min(smallestText, cutout.content.smallestText)
            case .picture(let inner, let transform, _):
                depth = max(depth, inner.depth + 1)
                weight += inner.weight
                hasCutouts = hasCutouts || inner.hasCutouts
                hasGroups = hasGroups || inner.hasGroups
                smallestText = min(smallestText, inner.smallestText * transform.scale)
            default: break
            }
        }
        self.hasGroups = hasGroups
        self.smallestText = smallestText
        blocks = stride(from: 0, to: marks.count > 4 * Self.blockSize ? marks.count : 0, by: Self.blockSize).map {
            start in
            marks[start..<min(start + Self.blockSize, marks.count)].reduce(Bounds.empty) { $0.union($1.bounds) }
        }
        self.bounds = bounds
        self.depth = depth
        self.weight = weight
        self.hasCutouts = hasCutouts
        identifier = Self.lastIdentifier.withLock { last in
            last += 1
            return last
        }
    }

    /// Draws the picture.
    public func draw(in context: DrawingContext) { context.draw(self) }

    /// Whether the two pictures hold the same marks.
    public static func == (left: Picture, right: Picture) -> Bool { left === right || left.marks == right.marks }

    /// Whether many gauges are expected to have this very picture, so that a file does well to store it once.
    package var recurs: Bool { faceLayers != nil || layer == .ground || layer == .glass }

    /// Its lines of text, but not those of a face or a glass, which many gauges share.
    package var ownTexts: [String] { recurs ? [] : marks.flatMap { $0.texts(within: \.ownTexts) } }

    var allTexts: [String] { marks.flatMap { $0.texts(within: \.allTexts) } }

    /// Whether drawing `other` in its place would change nothing, not even a warning or a trim.
    package func isInterchangeable(with other: Picture) -> Bool {
        self == other && warningsAndNotes == other.warningsAndNotes && trims == other.trims
    }

    /// Roughly the memory that the picture holds.
    package var byteCount: Int { marks.reduce(200) { $0 + $1.byteCount } }
}

extension Mark {
    /// Roughly the memory that the mark holds.
    package var byteCount: Int {
        switch content {
        case .fill(let path, _, _), .gradient(let path, _, _), .stroke(let path, _, _, _), .conic(let path, _):
            400 + path.elements.count * 80
        case .text(let line, _, _): 400 + line.shaped.byteCount
        case .image(let image, _, _): image.byteCount
        case .shadow(let shadow): shadow.caster.byteCount
        case .cutout(let cutout): cutout.content.byteCount + cutout.cutter.byteCount
        case .picture(let inner, _, _): inner.byteCount
        }
    }

    /// Its line of text, or what `inner` finds in its picture.
    func texts(within inner: (Picture) -> [String]) -> [String] {
        switch content {
        case .text(let line, _, _): [line.string]
        case .picture(let picture, _, _): inner(picture)
        case .cutout(let cutout): inner(cutout.content)
        default: []
        }
    }
}
