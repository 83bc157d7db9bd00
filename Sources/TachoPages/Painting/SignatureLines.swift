/// Lines to write on by hand, side by side, each with its name under it.
struct SignatureLines {
    static let limit: Int = 12

    /// A shorter line would not hold a name.
    private static let shortest: CGFloat = 110
    private static let gap: CGFloat = 18
    /// The room above a line for a hand, and that below it for its name.
    private static let handHeight: CGFloat = 26, nameHeight: CGFloat = 12
    private static let nameSize: CGFloat = 8

    private let names: [String]
    private let dashboard: Dashboard
    private let countInRow: Int

    /// With no `names`, there is a line for the date and one for the signature.
    init(_ names: [String], of dashboard: Dashboard, width: CGFloat) {
        let words = dashboard.vocabulary
        self.names = names.isEmpty ? [words[.dateLine], words[.signatureLine]] : names
        self.dashboard = dashboard
        let most = Int(((width + Self.gap) / (Self.shortest + Self.gap)).clamped(1, CGFloat(Self.limit)))
        // Six lines are two rows of three, and not one of four and one of two.
        let rows = (self.names.count + most - 1) / most
        countInRow = (self.names.count + rows - 1) / rows
    }

    private var rowCount: CGFloat { CGFloat((names.count + countInRow - 1) / countInRow) }

    var height: CGFloat { rowCount * (Self.handHeight + Self.nameHeight) }

    /// Further room goes to the hand.
    func draw(in room: CGRect, context: DrawingContext) {
        let pitch = (room.width + Self.gap) / CGFloat(countInRow)
        let width = pitch - Self.gap
        for (index, name) in names.enumerated() {
            let (row, column) = index.quotientAndRemainder(dividingBy: countInRow)
            let corner = CGPoint(
                x: room.minX + CGFloat(column) * pitch,
                y: room.minY + CGFloat(row + 1) * room.height / rowCount - Self.nameHeight)
            context.group(.decoration) {
                let line = CGRect(origin: corner, size: CGSize(width: width, height: 0.6))
                context.fill(Path(rect: line), with: dashboard.theme.resolve(.ink))
            }
            let text = TextFitter(width: width).fit(
                dashboard.row(name.withoutControls, size: Self.nameSize, color: .muted), by: [.shrink(to: 0.82)])
            context.group(.paragraph, spoken: name) {
                text.draw(at: CGPoint(x: corner.x, y: corner.y + 3), width: width, theme: dashboard.theme, in: context)
            }
            if text.isCut {
                context.warn(.note(key: "lines[\(index)]", "the name is too long for its line, and is cut"))
            }
        }
    }
}
