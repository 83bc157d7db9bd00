/// Lines that are laid out for one width, and may run over pages: a table's rows, or a list of alarms.
protocol RunningList: AnyObject, Sendable {
    var lineCount: Int { get }
    /// That of `lines` on a page of their own, with any header over them. It never falls as lines are added.
    func height(of lines: Range<Int>) -> CGFloat
    func draw(_ lines: Range<Int>, in room: CGRect, context: DrawingContext)
}

extension RunningList {
    var whole: Excerpt { Excerpt(list: self, lines: 0..<lineCount) }

    /// How many of `lines`, from the first, fit `room`.
    func count(of lines: Range<Int>, fitting room: CGFloat) -> Int {
        let counts = 1..<lines.count + 1
        return counts.partition { height(of: lines.prefix($0)) > room } - 1
    }
}

/// The lines of a list that one page holds.
struct Excerpt: Sendable {
    let list: any RunningList
    let lines: Range<Int>

    var height: CGFloat { list.height(of: lines) }

    /// The lines that fit `height`, and the rest. Nil unless there are some of each, and two or more of the first.
    func split(at height: CGFloat) -> (first: Excerpt, rest: Excerpt)? {
        let count = list.count(of: lines, fitting: height)
        guard count >= 2, count < lines.count else { return nil }
        return (Excerpt(list: list, lines: lines.prefix(count)), Excerpt(list: list, lines: lines.dropFirst(count)))
    }

    func draw(in room: CGRect, context: DrawingContext) { list.draw(lines, in: room, context: context) }
}
