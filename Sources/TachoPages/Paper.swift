/// A sheet of paper and its margin.
public struct Paper: Hashable, Sendable {
    /// The size of the sheet. Pixels count as points.
    public var width, height: Length
    /// The blank border on every side.
    public var margin: Length

    /// Creates paper of any size.
    public init(width: Length, height: Length, margin: Length = .millimeters(12)) {
        (self.width, self.height, self.margin) = (width, height, margin)
    }

    /// The same paper with its long side across.
    public var landscape: Paper {
        width.points >= height.points ? self : Paper(width: height, height: width, margin: margin)
    }

    /// ISO A3.
    public static let a3: Paper = millimeters(297, 420)
    /// ISO A4.
    public static let a4: Paper = millimeters(210, 297)
    /// ISO A5.
    public static let a5: Paper = millimeters(148, 210)
    /// US Letter.
    public static let letter: Paper = Paper(width: .inches(8.5), height: .inches(11))
    /// US Legal.
    public static let legal: Paper = Paper(width: .inches(8.5), height: .inches(14))
    /// US Tabloid.
    public static let tabloid: Paper = Paper(width: .inches(11), height: .inches(17))

    package static let named: [(name: String, paper: Paper)] = [
        ("a0", millimeters(841, 1189)), ("a1", millimeters(594, 841)), ("a2", millimeters(420, 594)), ("a3", a3),
        ("a4", a4), ("a5", a5),
        ("a6", millimeters(105, 148)), ("b4", millimeters(250, 353)), ("b5", millimeters(176, 250)), ("letter", letter),
        ("legal", legal),
        ("tabloid", tabloid), ("ledger", tabloid.landscape),
        ("executive", Paper(width: .inches(7.25), height: .inches(10.5))),
    ]

    /// In points.
    var size: CGSize { CGSize(width: width.points, height: height.points) }
    /// The part inside the margins, in points.
    var content: CGRect { CGRect(origin: .zero, size: size).insetBy(dx: margin.points, dy: margin.points) }

    package func validate() throws(TachoError) {
        guard width.points > 0, height.points > 0 else {
            throw TachoError(key: "page", "the sides of a page must be above 0")
        }
        guard max(width.points, height.points) <= 14_400 else {
            throw TachoError(
                .limitExceeded, key: "page", "a side of the page is past the limit of 14,400 pt (5,080 mm)")
        }
        guard margin.points >= 0, min(width.points, height.points) - 2 * margin.points >= 72 else {
            throw TachoError(
                key: "page", "the page must leave at least an inch each way inside its margins",
                hint: "use larger paper or a smaller margin")
        }
    }

    private static func millimeters(_ width: Double, _ height: Double) -> Paper {
        Paper(width: .millimeters(width), height: .millimeters(height))
    }
}
