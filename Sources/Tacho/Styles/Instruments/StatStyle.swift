extension GaugeStyle where Self == PartsStyle {
    /// A large number over its sparkline, 180 × 120. In a dashboard it takes the shape of its tile.
    public static var stat: PartsStyle { StatStyle.style }
}

private enum StatStyle {
    private static let left: CGFloat = -84
    private static let right: CGFloat = 84
    private static let bottom: CGFloat = 56

    static let style: PartsStyle = {
        var style = PartsStyle(
            size: CGSize(width: 180, height: 120),
            tracks: [.line("scale", from: CGPoint(x: left, y: bottom - 4), to: CGPoint(x: right, y: bottom - 4))]
        ) {
            Part.group { body(top: -58, readoutSize: 33) }.when(.lacks(.label))
            Part.group {
                Part.text("{label}", size: 12, weight: .semibold, align: .left, box: box(-56, -42), lines: 1).id(
                    "label")
                body(top: -42, readoutSize: 25)
            }
            .when(.has(.label))
        }
        style.stretch = .both
        return style.titled("stat", "A large number over its sparkline")
    }()

    private static func box(_ top: CGFloat, _ bottom: CGFloat) -> CGRect {
        CGRect(left: left, top: top, right: right, bottom: bottom)
    }

    /// Without a history, it shows where the value lies among its bands.
    private static var bar: Part {
        Part.group {
            StockParts.zonedRail(width: 6)
            Part.fill(width: 6).id("fill")
            StockParts.marks(across: 9)
        }
    }

    @PartBuilder
    private static func body(top: CGFloat, readoutSize: CGFloat) -> [Part] {
        let underReadout = top + readoutSize * 1.14
        let underNotes = underReadout + 18
        let overRange = bottom - 13
        Part.group {
            Part.sparkline(box: box(underReadout + 3, overRange), form: .area, width: 1.3).when(
                .lacks(.notes, .needles)
            ).id("sparkline")
            Part.sparkline(box: box(underNotes, overRange), form: .area, width: 1.3).when(
                .has(.notes), .lacks(.needles)
            ).id("sparkline")
            Part.sparkline(box: box(underNotes, overRange), form: .area, width: 1.3).when(.has(.needles)).id(
                "sparkline")
            Part.readout(size: readoutSize, align: .left, box: box(top, underReadout)).id("readout")
            Part.text("{range}", size: 10, align: .left, box: box(overRange + 1.5, bottom + 1)).id("range")
            Part.text("{details}", size: 10.5, align: .left, box: box(underReadout + 1, underNotes), lines: 1).id(
                "notes")
        }
        .when(.has(.history))
        Part.group {
            bar.when(.has(.bands))
            bar.when(.lacks(.bands, .readout))
            Part.group(box: box(top, bottom - 10), align: .left, anchor: 0.4) {
                Part.readout(size: readoutSize * 1.4).id("readout")
                StockParts.notes(size: 11.5)
                StockParts.legend(size: 11.5)
            }
            .id("texts")
        }
        .when(.lacks(.history))
    }
}
