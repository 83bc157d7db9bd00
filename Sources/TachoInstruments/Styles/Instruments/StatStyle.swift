extension GaugeStyle where Self == PartsStyle {
    /// A large number over its sparkline, 180 × 120. In a dashboard it takes the shape of its tile.
    public static var stat: PartsStyle { StatStyle.style }
}

private enum StatStyle {
    private static let left: CGFloat = -84
    private static let right: CGFloat = 84
    /// With no history, the scale runs along the foot, over a line of its numbers.
    private static let scaleY: CGFloat = 41
    private static let bottom: CGFloat = 58

    static let style: PartsStyle = {
        var style = PartsStyle(
            size: CGSize(width: 180, height: 120),
            tracks: [.line("scale", from: CGPoint(x: left + 2, y: scaleY), to: CGPoint(x: right - 2, y: scaleY))]
        ) {
            Part.group { scale }.when(.lacks(.history))
            // Under a sparkline, a scale would be taken for time.
            Part.text("{range}", size: 10.5, align: .left, box: box(scaleY + 4, bottom)).when(.has(.history)).id(
                "range")
            Part.group { body(top: -58, readoutSize: 31) }.when(.lacks(.label))
            Part.group {
                Part.text("{label}", size: 12, weight: .semibold, align: .left, box: box(-56, -42), lines: 1).id(
                    "label")
                body(top: -42, readoutSize: 24)
            }
            .when(.has(.label))
        }
        style.stretch = .both
        return style.titled("stat", "A large number over its sparkline, or over a slim scale")
    }()

    private static func box(_ top: CGFloat, _ bottom: CGFloat) -> CGRect {
        CGRect(left: left, top: top, right: right, bottom: bottom)
    }

    @PartBuilder private static var scale: [Part] {
        let numbers = box(scaleY + 5, bottom)
        StockParts.zonedRail(width: 4, caps: .round)
        Part.fill(width: 4, caps: .round).id("fill")

        StockParts.marks(across: 8)

        Part.text("{min}", size: 8.5, weight: .regular, align: .left, box: numbers).color(.muted).id("min")
        Part.text("{max}", size: 8.5, weight: .regular, align: .right, box: numbers).color(.muted).id("max")
    }

    @PartBuilder
    private static func body(top: CGFloat, readoutSize: CGFloat) -> [Part] {
        let underReadout = top + readoutSize * 1.14
        let underNotes = underReadout + 18
        let overScale = scaleY - 10
        Part.group {
            sparkline(in: box(underReadout + 3, scaleY + 2)).when(.lacks(.notes, .needles))
            sparkline(in: box(underNotes, scaleY + 2)).when(.has(.notes), .lacks(.needles))
            sparkline(in: box(underNotes, scaleY + 2)).when(.has(.needles))
            Part.readout(size: readoutSize, align: .left, box: box(top, underReadout)).id("readout")
            Part.text("{details}", size: 10.5, align: .left, box: box(underReadout + 1, underNotes), lines: 1).id(
                "notes")
            // What that line has no room for stands beside the readout.
            Part.text("{details}", size: 9.5, align: .right, box: box(top, underReadout + 1), lines: 3).id("more")
        }
        .when(.has(.history))
        Part.group(box: box(top, overScale), align: .left, anchor: 0.4) {
            Part.readout(size: readoutSize * 1.45).id("readout")
            StockParts.notes(size: 11.5)
            StockParts.legend(size: 11.5)
        }
        .when(.lacks(.history)).id("texts")
    }

    /// A line, since an area would claim that its foot is zero.
    private static func sparkline(in box: CGRect) -> Part {
        Part.sparkline(box: box, width: 1.3).id("sparkline")
    }
}
