/// Spans of text and icons, shaped and set on one baseline.
package struct TextRow: Sendable {
    /// The middle of a digit lies this share of the size above the baseline.
    static let middle: CGFloat = 0.365

    private struct Piece {
        let span: GaugeText.Span
        let line: TextLine
        /// From the start of the row.
        let textX: CGFloat
        let iconBox: Bounds
    }

    private var pieces: [Piece] = []
    private var plates: [(plate: GaugeText.Plate, box: Bounds)] = []
    package let size: CGFloat
    package private(set) var width: CGFloat = 0
    /// From the start of the baseline.
    package private(set) var ink: Bounds = .empty

    package init(_ spans: [GaugeText.Span], size: CGFloat, theme: Theme) {
        self.size = size
        var plateStart: CGFloat = 0
        for (index, span) in spans.enumerated() {
            if index > 0 { width += size * span.gap }
            if span.plate != nil, index == 0 || spans[index - 1].plate != span.plate {
                plateStart = width
                width += platePadding
            }
            add(span, theme: theme)
            if let plate = span.plate, index + 1 == spans.count || spans[index + 1].plate != plate {
                add(plate, from: plateStart)
            }
        }
    }

    private var isReadout: Bool { pieces.first?.span.item == .readout }
    private var platePadding: CGFloat { min(size * 0.45, 4 + size * 0.1) }

    private mutating func add(_ span: GaugeText.Span, theme: Theme) {
        let em = size * span.scale
        var iconBox = Bounds.empty
        if let icon = span.icon {
            let side = em * (icon.isMark ? 0.95 : 1.2)
            let top = -em * Self.middle - side / 2
            iconBox = Bounds(minX: width, minY: top, maxX: width + side, maxY: top + side)
            width += side + (span.text.isEmpty ? 0 : em * 0.2)
        }
        let line = TextLine(span.text, font: Self.font(for: span, size: size, theme: theme))
        pieces.append(Piece(span: span, line: line, textX: width, iconBox: iconBox))
        ink = ink.union(iconBox).union(line.ink.applying(Transform(translationX: width, y: 0)))
        width += line.width
    }

    private mutating func add(_ plate: GaugeText.Plate, from start: CGFloat) {
        width += platePadding
        let half = max(size * (isReadout ? 0.56 : 0.7), ink.maxY + size * (Self.middle + 0.04))
        let box = Bounds(minX: start, minY: -size * Self.middle - half, maxX: width, maxY: half - size * Self.middle)
        plates.append((plate, box))
        ink = ink.union(box)
    }

    package static func font(for span: GaugeText.Span, size: CGFloat, theme: Theme) -> Font {
        var font = Font(
            family: theme.font, size: size * span.scale, weight: span.weight, hasTabularDigits: span.hasSteadyDigits)
        font.language = theme.fontLanguage
        return font
    }

    package var isRightToLeft: Bool { pieces.first?.line.isRightToLeft ?? false }
    /// The room that the row takes above and below its baseline: the same for all Latin text, more for tall scripts.
    package var above: CGFloat { max(size * 0.8, -ink.minY) }
    package var below: CGFloat { max(size * (isReadout && plates.isEmpty ? 0.12 : 0.22), ink.maxY) }
    var hasPlate: Bool { !plates.isEmpty }
    package var text: String { pieces.map(\.span.text).joined() }
    var items: [TextLedger.Item] { pieces.compactMap(\.span.item) }

    package func ink(at origin: CGPoint) -> Bounds { ink.applying(Transform(translationX: origin.x, y: origin.y)) }

    package func draw(at origin: CGPoint, theme: Theme, in context: DrawingContext) {
        let shift = Transform(translationX: origin.x, y: origin.y)
        for (plate, box) in plates {
            let line = plate.isOutlined ? size * 0.09 : 0
            let outline = Path(
                roundedRect: box.applying(shift).grown(by: -line / 2).rect,
                cornerRadius: min(size * 0.34, 3 + size * 0.1))
            if plate.isOutlined {
                context.stroke(outline, with: theme.resolve(plate.color), width: line)
            } else {
                context.fill(outline, with: theme.resolve(plate.color))
            }
        }
        for piece in pieces {
            piece.span.icon?.draw(
                in: piece.iconBox.applying(shift).rect, color: theme.resolve(piece.span.iconColor ?? piece.span.color),
                context: context)
            context.draw(
                piece.line, baselineAt: CGPoint(x: origin.x + piece.textX, y: origin.y),
                color: theme.resolve(piece.span.color))
        }
    }
}

/// A row of text at its place.
struct PlacedRow: Sendable {
    let row: TextRow
    let origin: CGPoint
    /// Turns it, once it is at its origin.
    var transform: Transform = .identity

    var ink: Bounds { row.ink(at: origin).applying(transform) }

    /// The row with the middle of its digits on `center`, turned by `angle`.
    init(_ row: TextRow, centeredOn center: CGPoint, turnedBy angle: Angle = .zero) {
        let middle = row.ink.isEmpty ? row.width / 2 : (row.ink.minX + row.ink.maxX) / 2
        self.init(row, at: CGPoint(x: center.x - middle, y: center.y + row.size * TextRow.middle))
        if angle != .zero { transform = Transform(turning: angle, about: center) }
    }

    init(_ row: TextRow, at origin: CGPoint) {
        self.row = row
        self.origin = origin
    }

    func draw(theme: Theme, in context: DrawingContext) {
        guard transform != .identity else { return row.draw(at: origin, theme: theme, in: context) }
        context.withSavedGState {
            context.concatenate(transform)
            row.draw(at: origin, theme: theme, in: context)
        }
    }
}

extension Transform {
    init(turning angle: Angle, about center: CGPoint) {
        self = Transform(translationX: center.x, y: center.y).rotated(by: angle.radians)
            .translatedBy(x: -center.x, y: -center.y)
    }
}
