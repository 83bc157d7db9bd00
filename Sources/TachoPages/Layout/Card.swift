/// The measures of a tile's card, which layout and painting share.
enum Card {
    static let padding: CGFloat = 10
    /// That over and under a style which is its own title, and has margins there already.
    static let wholeTilePadding: CGFloat = 4
    static let titleSize: CGFloat = 10.5
    /// The room for a title of one line.
    static let titleHeight: CGFloat = 17
    /// What each further line adds.
    static let titleLineHeight: CGFloat = 10.5
    static let mostTitleLines: CGFloat = 3
    /// The share of a width that text shrinks to, so that rounding never makes it wrap or cuts it.
    static let fill: CGFloat = 0.999
    static let headingHeight: CGFloat = 24
    /// Units of the page in a unit of a lying bar, so that its text is the size of the other tiles' titles.
    static let barScale: CGFloat = 0.75
    static let paragraphSize: CGFloat = 10
    static let paragraphLeading: CGFloat = 1.12
    /// Narrower columns are never chosen, since small print would not be legible in them.
    static let narrowest: CGFloat = 103, narrowestWhole: CGFloat = 152

    /// The padding at the sides of a card that is `width` wide. A narrow card spares a seventh of its width at most.
    static func sidePadding(width: CGFloat, isDrawn: Bool) -> CGFloat { isDrawn ? min(padding, width / 14) : 0 }

    /// What a card's padding and title add to the height of its content.
    static func frameHeight(titleLength: Int, width: CGFloat) -> CGFloat {
        2 * padding + (titleLength == 0 ? 0 : titleHeight + extraTitleHeight(length: titleLength, width: width))
    }

    /// What a title's lines beyond the first add.
    static func extraTitleHeight(length: Int, width: CGFloat) -> CGFloat {
        CGFloat(titleLines(length: length, width: width) - 1) * titleLineHeight
    }

    /// How many lines a title is likely to need, judged without shaping it.
    static func titleLines(length: Int, width: CGFloat, most: CGFloat = mostTitleLines) -> Int {
        // The mean for Latin text, at the smallest size that a title takes before it wraps.
        let characterWidth: CGFloat = 4.7
        return Int((CGFloat(length) * characterWidth / max(width - 2 * padding, 1)).rounded(.up).clamped(1, most))
    }
}

/// The height that a tile or a row would like, and how far that gives.
struct Height: Sendable {
    static let zero: Height = Height(fixed: 0)

    var natural: CGFloat
    /// What it gains for a stretch of 2.
    var flexible: CGFloat
    var least: CGFloat

    func stretched(by stretch: CGFloat) -> CGFloat { max(natural + flexible * (stretch - 1), least) }

    /// Grows to suit `other` too.
    mutating func include(_ other: Height) {
        let doubled = max(natural + flexible, other.natural + other.flexible)
        natural = max(natural, other.natural)
        flexible = doubled - natural
        least = max(least, other.least)
    }
}

extension Height {
    init(fixed: CGFloat) { self.init(natural: fixed, flexible: 0, least: fixed) }
}
