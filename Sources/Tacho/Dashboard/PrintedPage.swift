/// One drawing in the middle of a sheet of paper.
///
/// A drawing with a physical size is never scaled: the page has a 100 mm ruler to check the printer with, and a drawing
/// that does not fit is an error. Any other drawing fills the page.
public struct PrintedPage<Content: Drawable>: Drawable {
    /// The drawing.
    public var content: Content
    /// The paper.
    public var paper: Paper
    /// The size of the drawing; with one side given, the other follows. Without either, it is the drawing's own.
    public var width, height: Length?
    /// A line at the top of the page.
    public var heading: String?

    /// Creates a page.
    public init(
        _ content: Content, on paper: Paper = .a4, width: Length? = nil, height: Length? = nil, heading: String? = nil
    ) {
        (self.content, self.paper, self.width, self.height, self.heading) = (content, paper, width, height, heading)
    }

    /// The paper's size in points.
    public var size: CGSize { paper.size }
    /// One point.
    public var unitLength: Length { .points(1) }
    /// The heading, or the drawing's title.
    public var title: String? { heading ?? content.title }
    /// The drawing's description.
    public var spokenDescription: String { content.spokenDescription }
    /// White.
    public var background: Color? { .white }

    /// Draws the page.
    public func draw(in context: DrawingContext) {
        do { try paper.validate() } catch { return context.fail(error) }
        var room = paper.content
        if let heading {
            let (top, rest) = room.divided(atDistance: 26, from: .minYEdge)
            context.group(.heading(1), spoken: heading) {
                context.draw(heading, in: top, font: Font(size: 14, weight: .semibold), color: .black)
            }
            room = rest
        }
        let natural = content.size
        let across = width ?? height.map { $0 * (natural.width / natural.height) } ?? content.unitLength * natural.width
        if across.isPhysical {
            let wanted = CGSize(
                width: across.points, height: height?.points ?? across.points * natural.height / natural.width)
            guard wanted.width > 0, wanted.height > 0 else {
                return context.fail(TachoError(key: "size", "a size must be a number above 0"))
            }
            let (ruler, rest) = room.divided(atDistance: 44, from: .maxYEdge)
            guard wanted.width <= rest.width + 1e-6, wanted.height <= rest.height + 1e-6, paper.width.millimeters >= 104
            else {
                func sides(_ size: CGSize) -> String {
                    [size.width, size.height].map { ((Length.points($0).millimeters * 10).rounded() / 10).typed }
                        .joined(separator: " × ")
                }
                let message =
                    "\(sides(wanted)) mm and a 100 mm ruler do not fit the page, which has room for \(sides(rest.size)) mm"
                return context.fail(
                    TachoError(key: "size", message, hint: "use larger paper, turn it, or make the margin smaller"))
            }
            drawRuler(in: ruler, context: context)
            room = rest.insetBy(dx: max(rest.width - wanted.width, 0) / 2, dy: max(rest.height - wanted.height, 0) / 2)
        }
        if let color = content.background {
            context.fill(
                Path(rect: Bounds(size: natural).applying(Transform(fitting: natural, in: room)).rect), with: color)
        }
        context.onGround(content.background ?? .clear) {
            context.group(.figure, spoken: content.spokenDescription) { context.draw(content, in: room) }
        }
    }

    private func drawRuler(in room: CGRect, context: DrawingContext) {
        let millimeter = Length.millimeters(1).points
        let left = room.midX - 50 * millimeter
        let y = room.minY + 26
        var marks = Path()
        marks.addLines(between: [CGPoint(x: left, y: y), CGPoint(x: left + 100 * millimeter, y: y)])
        for step in 0...100 {
            let x = left + CGFloat(step) * millimeter
            marks.addLines(between: [
                CGPoint(x: x, y: y), CGPoint(x: x, y: y - (step % 10 == 0 ? 9 : step % 5 == 0 ? 6.5 : 4)),
            ])
            guard step % 10 == 0 else { continue }
            let number = TextLine(String(step), font: Font(size: 6.5))
            context.draw(number, baselineAt: CGPoint(x: x - number.width / 2, y: y - 12), color: .black)
        }
        context.stroke(marks, with: .black, width: 0.35)
        let note = TextLine(
            "This ruler is 100 mm long. If it is not, print again at actual size.", font: Font(size: 7.5))
        context.draw(note, baselineAt: CGPoint(x: room.midX - note.width / 2, y: y + 13), color: .black)
    }
}

extension PrintedPage: Sendable where Content: Sendable {}
