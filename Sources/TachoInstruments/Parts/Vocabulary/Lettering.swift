/// How a part writes its words and numbers, where that differs from the theme's way.
package struct Lettering: Hashable, Sendable {
    /// A font family, by its name.
    package struct Family: Hashable, Sendable {
        package let name: String

        package init(name: String) { self.name = name }
    }

    var family: Family?
    var isItalic: Bool?
    /// The space that is added between letters, in the part's own units.
    var spacing: CGFloat?
    var groupsDigits: Bool?

    static let settings: [PartSetting<Self>] = [
        PartSetting("font", \.family, "A family's name, or a font file"),
        PartSetting("italic", \.isItalic, "Whether the letters slant"),
        .length("letterSpacing", \.spacing, "The space that is added between letters", in: -100...1000),
        PartSetting("grouping", \.groupsDigits, "With `false`, 1013 is written in place of 1,013"),
    ]

    /// Takes what it lacks from that of the group that it is in.
    mutating func inherit(from group: Lettering) {
        family = family ?? group.family
        isItalic = isItalic ?? group.isItalic
        spacing = spacing ?? group.spacing
        groupsDigits = groupsDigits ?? group.groupsDigits
    }
}

extension Part {
    /// Writes the part's text in a font family other than the theme's. See ``Font/register(contentsOf:)`` for files.
    public func font(_ family: String) -> Part { with { $0.lettering.family = Lettering.Family(name: family) } }
    /// Slants the part's text.
    public func italic(_ isItalic: Bool = true) -> Part { with { $0.lettering.isItalic = isItalic } }
    /// Adds space between the letters of the part's text.
    public func letterSpacing(_ space: CGFloat) -> Part { with { $0.lettering.spacing = space } }
    /// With false, writes 1013 in place of 1,013.
    public func grouping(_ groupsDigits: Bool) -> Part { with { $0.lettering.groupsDigits = groupsDigits } }
}

extension PlacedPart {
    /// The font that its lettering gives text of `size`, in which only the family, slant and tracking count.
    func typeface(at size: CGFloat) -> GaugeText.Typeface? {
        let lettering = common.lettering
        guard lettering.family != nil || lettering.isItalic != nil || lettering.spacing != nil else { return nil }
        return GaugeText.Typeface(
            family: lettering.family?.name, isItalic: lettering.isItalic ?? false,
            tracking: (length(lettering.spacing) / max(size, 1e-6)).clamped(-0.25, 10))
    }

    /// `lines` in its lettering.
    func lettered(_ lines: [GaugeText], on face: GaugeFace) -> [GaugeText] {
        guard common.lettering != Lettering() else { return lines }
        return lines.map { line in
            let typeface = typeface(at: line.size)
            return line.changingSpans {
                $0.typeface = typeface
                if $0.isNumber { $0.text = regrouped($0.text, on: face) }
            }
        }
    }

    /// `number` without the marks between its thousands, if the part wants none.
    func regrouped(_ number: String, on face: GaugeFace) -> String {
        guard common.lettering.groupsDigits == false else { return number }
        let mark = face.numbers.symbols.groupMark
        let pieces = number.components(separatedBy: mark)
        return pieces.dropFirst().reduce(pieces[0]) { written, next in
            written + (written.last?.isNumber == true && next.first?.isNumber == true ? "" : mark) + next
        }
    }
}
