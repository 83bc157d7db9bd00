/// One drawing in the middle of a sheet of paper.
///
/// A drawing with a physical size is never scaled: the page has a 100 mm ruler to check the printer with, and a drawing
/// that does not fit is an error. Any other drawing fills the page.
///
/// ```swift
/// var face = Gauge(min: 0, max: 5, unit: "A").gaugeStyle(.face)
/// face.faceOnly = true
/// try PrintedPage(face, on: .a4, width: .millimeters(80)).write(to: URL(fileURLWithPath: "ammeter.pdf"))
/// ```
public struct PrintedPage<Content: Drawable>: Drawable {
    /// The drawing.
    public var content: Content
    /// The paper.
    public var paper: Paper
    /// The size of the drawing; with one side given, the other follows. Without either, it is the drawing's own.
    public var width, height: Length?
    /// A line at the top of the page.
    public var heading: String?
    /// The language of the line under the ruler. Nil is English.
    public var language: Language? {
        get { stationery.language }
        set { stationery.language = newValue }
    }

    /// The dashboard whose logo, header, footer and words the page has.
    package var stationery: Dashboard = Dashboard()

    /// Creates a page.
    public init(
        _ content: Content, on paper: Paper = .a4, width: Length? = nil, height: Length? = nil, heading: String? = nil
    ) {
        self.content = content
        self.paper = paper
        self.width = width
        self.height = height
        self.heading = heading
    }

    /// The paper's size in points.
    public var size: CGSize { paper.size }
    /// One point.
    public var unitLength: Length { .points(1) }
    /// The heading, or the drawing's title.
    public var title: String? { heading?.stating(pageCount: 1) ?? content.title }
    /// The drawing's description.
    public var spokenDescription: String { content.spokenDescription }
    /// The language of the page, or else of the drawing.
    public var spokenLanguage: String? { language?.code ?? content.spokenLanguage }
    /// White.
    public var background: Color? { .white }

    private static var headingHeight: CGFloat { 26 }
    private static var rulerHeight: CGFloat { 44 }
    /// The lengths of the ruler's ticks in points, by the millimetres between them.
    private static var rulerTicks: [(every: Int, length: CGFloat)] { [(10, 9), (5, 6.5), (1, 4)] }
    /// The ruler and its last number.
    private static var rulerWidth: Length { .millimeters(104) }

    /// Draws the page.
    public func draw(in context: DrawingContext) {
        do throws(TachoError) {
            try paper.validate()
            var room = drawHeading(in: drawLetterhead(in: context), context: context)
            if let wanted = trueSize {
                let (ruler, rest) = room.divided(atDistance: Self.rulerHeight, from: .maxYEdge)
                room = try place(wanted, in: rest)
                context.group(.decoration) { drawRuler(in: ruler, context: context) }
            }
            drawContent(in: room, context: context)
        } catch {
            context.fail(error)
        }
    }

    /// In points; nil if the drawing has no physical size.
    private var trueSize: CGSize? {
        let natural = content.size
        let across = width ?? height.map { $0 * (natural.width / natural.height) } ?? content.unitLength * natural.width
        guard across.isPhysical else { return nil }
        return CGSize(width: across.points, height: height?.points ?? across.points * natural.height / natural.width)
    }

    /// Returns the room that is left.
    private func drawLetterhead(in context: DrawingContext) -> CGRect {
        var dashboard = stationery
        dashboard.title = heading
        // The paper is white, whatever the drawing's theme.
        dashboard.theme = .light
        dashboard.theme.font = stationery.theme.font
        let box = paper.content
        let bands = Letterhead(of: dashboard, width: box.width).bands(page: 1, of: 1, withTitle: false)
        bands.drawTop(in: box, context: context)
        bands.drawBottom(in: box, context: context)
        let below = box.divided(atDistance: bands.topHeight, from: .minYEdge).remainder
        return below.divided(atDistance: bands.bottomHeight, from: .maxYEdge).remainder
    }

    /// Returns the room that is left.
    private func drawHeading(in room: CGRect, context: DrawingContext) -> CGRect {
        guard let text = heading?.stating(pageCount: 1) else { return room }
        let (top, rest) = room.divided(atDistance: Self.headingHeight, from: .minYEdge)
        let font = stationery.row(text, size: 14, weight: .semibold).words.font
        context.group(.heading(1), spoken: text) {
            context.draw(text, in: top, font: font, color: .black)
        }
        return rest
    }

    private func place(_ wanted: CGSize, in room: CGRect) throws(TachoError) -> CGRect {
        guard wanted.width > 0, wanted.height > 0 else {
            throw TachoError(key: "size", "a size must be a number above 0")
        }
        let spare = CGSize(width: room.width - wanted.width, height: room.height - wanted.height)
        guard min(spare.width, spare.height) >= -1e-6, paper.width.points >= Self.rulerWidth.points else {
            func sides(_ size: CGSize) -> String {
                [size.width, size.height].map { ((Length.points($0).millimeters * 10).rounded() / 10).typed }
                    .joined(separator: " × ")
            }
            throw TachoError(
                key: "size",
                "\(sides(wanted)) mm and a 100 mm ruler do not fit the page, which has room for \(sides(room.size)) mm",
                hint: "use larger paper, turn it, or make the margin smaller")
        }
        return room.insetBy(dx: max(spare.width, 0) / 2, dy: max(spare.height, 0) / 2)
    }

    private func drawContent(in room: CGRect, context: DrawingContext) {
        context.group(.figure, spoken: content.spokenDescription) { context.draw(content, in: room) }
    }

    private func drawRuler(in room: CGRect, context: DrawingContext) {
        let millimeter = Length.millimeters(1).points
        let left = room.midX - 50 * millimeter
        let y = room.minY + 26
        var marks = Path()
        marks.addLines(between: [CGPoint(x: left, y: y), CGPoint(x: left + 100 * millimeter, y: y)])
        for step in 0...100 {
            let x = left + CGFloat(step) * millimeter
            let length = Self.rulerTicks.first { step % $0.every == 0 }?.length ?? 0
            marks.addLines(between: [CGPoint(x: x, y: y), CGPoint(x: x, y: y - length)])
            guard step % 10 == 0 else { continue }
            let number = TextLine(String(step), font: Font(size: 6.5))
            context.draw(number, baselineAt: CGPoint(x: x - number.width / 2, y: y - 12), color: .black)
        }
        context.stroke(marks, with: .black, width: 0.35)
        let words = stationery.row(stationery.vocabulary[.ruler], size: 7.5, color: .black)
        let note = TextFitter(width: Self.rulerWidth.points).fit(words, by: [.shrink(to: 0)]).rows[0]
        note.draw(at: CGPoint(x: room.midX - note.width / 2, y: y + 13), theme: .light, in: context)
    }
}

extension PrintedPage: Sendable where Content: Sendable {}
