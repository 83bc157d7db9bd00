/// All that a tile's card depends on. An alarm's edge is heavy, so that it is seen first in grey too.
struct CardLook: Equatable {
    private static let cornerRadius: CGFloat = 7
    private static let edgeWidths: (plain: CGFloat, warning: CGFloat, critical: CGFloat) = (0.6, 1.5, 2.4)
    /// How much of an alarm's colour is mixed into its card. With more, e-paper would hatch it behind the small print.
    private static let alarmTint: Double = 0.04

    let size: CGSize
    /// How far it reaches past its cell at either side.
    let outset: CGFloat
    let alarm: Alarm?
    let theme: Theme

    private var edgeWidth: CGFloat {
        switch alarm {
        case nil: Self.edgeWidths.plain
        case .warning: Self.edgeWidths.warning
        case .critical: Self.edgeWidths.critical
        }
    }

    /// The card, with its cell's top left corner at the origin. `context` is an empty one to record it in.
    func picture(in context: DrawingContext) throws(TachoError) -> Picture {
        let card = theme.resolve(.card)
        let color = alarm.map { theme.resolve($0.color) } ?? theme.outline
        let inset = min(edgeWidth / 2, size.width / 4, size.height / 4)
        let edge = CGRect(origin: .zero, size: size).insetBy(dx: inset - outset, dy: inset)
        let outline = Path(roundedRect: edge, cornerRadius: min(Self.cornerRadius, edge.width / 2, edge.height / 2))
        context.fill(outline, with: alarm == nil || theme.hatching ? card : card.mixed(with: color, by: Self.alarmTint))
        // It has no sharp corner, so its bounds need no room for one.
        context.setLineJoin(.round)
        context.stroke(outline, with: color, width: 2 * inset)
        return try context.finish(size: size, as: .ground)
    }
}
