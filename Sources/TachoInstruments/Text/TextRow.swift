/// Spans of text and icons, shaped and set on one baseline.
///
/// Shaping is the costly step, and it does not depend on the size. So a row is made once, and fitting tries other sizes
/// through ``withSize(_:)``, which is only arithmetic. All shares in this file are shares of the row's size.
package struct TextRow: Sendable {
    /// The middle of a digit lies this share above the baseline.
    package static let middle: CGFloat = 0.365
    /// The sides of a small mark such as an arrow, and of any other icon.
    private static let markSide: CGFloat = 0.95, iconSide: CGFloat = 1.2
    private static let spaceAfterIcon: CGFloat = 0.2
    /// How far Latin letters reach above and below the baseline. Digits need less below it.
    private static let latinAscent: CGFloat = 0.8, latinDescent: CGFloat = 0.22, digitDescent: CGFloat = 0.12

    private struct Piece {
        var span: GaugeText.Span
        /// Its own size is not used.
        var line: TextLine
    }

    private var pieces: [Piece]
    package private(set) var size: CGFloat
    package private(set) var width: CGFloat = 0
    /// From the start of the baseline.
    package private(set) var ink: Bounds = .empty
    let hasPlate: Bool
    /// What its first span stands for.
    let item: TextLedger.Item?

    package init(_ spans: [GaugeText.Span], size: CGFloat, theme: Theme) {
        var font = Font(family: theme.font, size: 1)
        font.language = theme.fontLanguage
        pieces = spans.map { span in
            font.weight = span.weight
            font.hasTabularDigits = span.hasSteadyDigits
            guard let typeface = span.typeface else { return Piece(span: span, line: TextLine(span.text, font: font)) }
            var own = font
            (own.family, own.isItalic, own.tracking) = (
                typeface.family ?? font.family, typeface.isItalic, typeface.tracking
            )
            return Piece(span: span, line: TextLine(span.text, font: own))
        }
        hasPlate = spans.contains { $0.plate != nil }
        item = spans.first?.item
        self.size = size
        (width, ink) = layOut()
    }

    /// Creates a row of plain words.
    package init(_ text: String, size: CGFloat, weight: Font.Weight = .regular, color: Color = .ink, theme: Theme) {
        self.init([GaugeText.Span(text: text, color: color, weight: weight)], size: size, theme: theme)
    }

    /// The same row at another size.
    package func withSize(_ size: CGFloat) -> TextRow {
        guard size != self.size else { return self }
        var row = self
        row.size = size
        (row.width, row.ink) = row.layOut()
        return row
    }

    /// The text of the first span, which is the one that is wrapped or cut. The row has at least one span.
    package var words: TextLine { pieces[0].line.withSize(size * pieces[0].span.scale) }

    /// The same row with other ``words``.
    package func withWords(_ words: TextLine, keepsIcon: Bool = true) -> TextRow {
        var row = self
        row.pieces[0].line = words
        row.pieces[0].span.text = words.string
        if !keepsIcon { row.pieces[0].span.icon = nil }
        (row.width, row.ink) = row.layOut()
        return row
    }

    package var isRightToLeft: Bool { pieces.first?.line.isRightToLeft ?? false }
    /// The room that the row takes above and below its baseline: the same for all Latin text, more for tall scripts.
    var above: CGFloat { max(size * Self.latinAscent, -ink.minY) }
    var below: CGFloat { max(size * (isReadout && !hasPlate ? Self.digitDescent : Self.latinDescent), ink.maxY) }
    package var text: String { pieces.indices.reduce("") { $0 + pieces[$1].span.text } }
    var items: [TextLedger.Item] { pieces.indices.compactMap { pieces[$0].span.item } }

    func ink(at origin: CGPoint) -> Bounds { ink.placed(at: origin) }

    package func draw(at origin: CGPoint, theme: Theme, in context: DrawingContext) {
        if hasPlate {
            layOut(plate: { $0.draw(in: $1.placed(at: origin), behindTextOf: size, theme: theme, context: context) })
        }
        layOut(piece: { index, x, iconBox in
            let span = pieces[index].span
            span.icon?.draw(
                in: iconBox.placed(at: origin).rect, color: theme.resolve(span.iconColor ?? span.color),
                context: context)
            context.draw(
                pieces[index].line.withSize(size * span.scale), baselineAt: CGPoint(x: origin.x + x, y: origin.y),
                color: theme.resolve(span.color))
        })
    }

    private var isReadout: Bool { if case .readout = item { true } else { false } }

    /// Walks along the row, and tells `piece` where each text starts and its icon lies, and `plate` where each lies.
    @discardableResult
    private func layOut(
        piece: (_ index: Int, _ x: CGFloat, _ iconBox: Bounds) -> Void = { _, _, _ in },
        plate: (GaugeText.Plate, Bounds) -> Void = { _, _ in }
    ) -> (width: CGFloat, ink: Bounds) {
        var x: CGFloat = 0
        var ink = Bounds.empty
        var plateStart: CGFloat = 0
        for index in pieces.indices {
            if index > 0 { x += size * pieces[index].span.gap }
            if hasPlate, plateEdge(of: index, facing: index - 1) != nil {
                plateStart = x
                x += GaugeText.Plate.padding(size: size)
            }
            let em = size * pieces[index].span.scale
            var iconBox = Bounds.empty
            if let icon = pieces[index].span.icon {
                let side = em * (icon.isMark ? Self.markSide : Self.iconSide)
                let top = -em * Self.middle - side / 2
                iconBox = Bounds(minX: x, minY: top, maxX: x + side, maxY: top + side)
                x += side + (pieces[index].span.text.isEmpty ? 0 : em * Self.spaceAfterIcon)
            }
            piece(index, x, iconBox)
            let shaped = pieces[index].line.shaped
            ink = ink.union(iconBox).union(shaped.ink.placed(at: CGPoint(x: x, y: 0), scale: em))
            // Tracking follows each letter, and after the last it would push the text off centre.
            x += max(shaped.width - (pieces[index].span.typeface?.tracking ?? 0), 0) * em
            guard hasPlate, let ended = plateEdge(of: index, facing: index + 1) else { continue }
            x += GaugeText.Plate.padding(size: size)
            let half = GaugeText.Plate.halfHeight(size: size, inkDepth: ink.maxY, isReadout: isReadout)
            let box = Bounds(
                minX: plateStart, minY: -size * Self.middle - half, maxX: x, maxY: half - size * Self.middle)
            plate(ended, box)
            ink = ink.union(box)
        }
        return (x, ink)
    }

    /// The plate of the piece at `index`, unless that at `neighbor` shares it.
    private func plateEdge(of index: Int, facing neighbor: Int) -> GaugeText.Plate? {
        let plate = pieces[index].span.plate
        return pieces.indices.contains(neighbor) && pieces[neighbor].span.plate == plate ? nil : plate
    }
}

// A plate's padding and corners grow more slowly than its text, or a large readout would look swollen.
extension GaugeText.Plate {
    static func frameWidth(size: CGFloat) -> CGFloat { min(size * 0.14, 2.3 + size * 0.03) }

    fileprivate static func padding(size: CGFloat) -> CGFloat { min(size * 0.45, 4 + size * 0.1) }

    /// Digits have no tails, so a readout's plate is tighter. Any plate grows to hold ink that reaches deeper.
    fileprivate static func halfHeight(size: CGFloat, inkDepth: CGFloat, isReadout: Bool) -> CGFloat {
        max(size * (isReadout ? 0.58 : 0.7), inkDepth + size * (TextRow.middle + 0.04))
    }

    fileprivate func draw(in box: Bounds, behindTextOf size: CGFloat, theme: Theme, context: DrawingContext) {
        // Under two pixels a frame turns grey, so in a small picture it is as wide as the text leaves room for.
        let lineWidth = isOutlined ? max(Self.frameWidth(size: size), min(2 / context.logicalScale, size * 0.18)) : 0
        let cornerRadius = min(size * 0.34, 3 + size * 0.1)
        let outline = Path(roundedRect: box.grown(by: -lineWidth / 2).rect, cornerRadius: cornerRadius)
        if isOutlined {
            context.stroke(outline, with: theme.resolve(color), width: lineWidth)
        } else {
            context.fill(outline, with: theme.resolve(color))
        }
    }
}

/// A row of text at its place.
struct PlacedRow: Sendable {
    let row: TextRow
    let origin: CGPoint
    /// Turns it, once it is at its origin.
    var transform: Transform = .identity

    var ink: Bounds { transform == .identity ? row.ink(at: origin) : row.ink(at: origin).applying(transform) }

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

extension Bounds {
    /// The box scaled about the origin, and then moved so that the origin lies at `point`.
    func placed(at point: CGPoint, scale: CGFloat = 1) -> Bounds {
        guard !isEmpty else { return self }
        return Bounds(
            minX: minX * scale + point.x, minY: minY * scale + point.y, maxX: maxX * scale + point.x,
            maxY: maxY * scale + point.y)
    }
}

extension Transform {
    init(turning angle: Angle, about center: CGPoint) {
        self = Transform(translationX: center.x, y: center.y).rotated(by: angle.radians)
            .translatedBy(x: -center.x, y: -center.y)
    }
}
