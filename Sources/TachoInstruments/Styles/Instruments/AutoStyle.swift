extension GaugeStyle where Self == PartsStyle {
    /// The instrument that suits a series, beside its history, under its name and figures, 346 × 166.
    ///
    /// In a dashboard it takes the shape of its tile, and is its own title.
    public static var auto: PartsStyle { AutoStyle.style }
}

/// Its units are half points of a tile of 167 × 83.
package enum AutoStyle {
    /// What it has at each side, which a dashboard leaves out.
    package static let margin: CGFloat = 6
    /// The size of a tile, in points, in which its small print is 6.5.
    package static let tile: CGSize = CGSize(width: 167, height: 83)

    static let textSize: CGFloat = 13
    /// The top and the foot of the instrument, and its width.
    static let top: CGFloat = -46, bottom: CGFloat = 70, side: CGFloat = 116

    private static let left: CGFloat = -tile.width, right: CGFloat = tile.width
    private static let stripStart: CGFloat = left + 131
    /// The dot at the latest reading reaches this far past the strip.
    private static let overhang: CGFloat = 2
    private static let notesHeight: CGFloat = 18
    /// A narrower one drops its instrument.
    private static let narrowest: CGFloat = 270
    /// In a larger tile, its words stop growing at this multiple, and the strip takes the rest.
    private static let largest: CGFloat = 1.65

    /// The points in one of its units, in a tile of `size` points.
    package static func scale(in size: CGSize) -> CGFloat {
        min((size.width / tile.width).clamped(1, largest), size.height / tile.height, size.width / (tile.width / 2)) / 2
    }

    /// The width to ask a ``TimeAxis`` about, for the buckets and weekends of the strip in a tile of `size` points.
    package static func stripWidth(in size: CGSize) -> CGFloat {
        let width = size.width / scale(in: size)
        return (width - overhang - (width + 2 * margin < narrowest ? 0 : stripStart - left)) / 2
    }

    static let style: PartsStyle = {
        var style = PartsStyle(size: CGSize(width: 2 * (right + margin), height: 2 * tile.height)) {
            Part.headline(box: CGRect(left: left, top: -79, right: right, bottom: -49), size: 26).id("headline")
            Part.group {
                Part.group {
                    AutoInstruments.round(x: left + side / 2)
                    body(from: stripStart) {
                        AutoInstruments.upright(x: left + side / 2, scale: $0, top: top, bottom: bottom)
                    }
                }
                .when(.wider(than: narrowest))
                Part.group { body(from: left) { _ in [] } }.when(.narrower(than: narrowest))
            }
            .when(.has(.trend))
            Part.group { alone }.when(.lacks(.trend))
        }

        style.stretch = .both
        return style.titled("auto", "The instrument that suits a series, beside its history")
    }()

    /// The strip under any small print. `beside` is given the heights of the ends of the strip's scale.
    @PartBuilder
    private static func body(from left: CGFloat, beside: (ClosedRange<CGFloat>) -> [Part]) -> [Part] {
        for hasDetails in [false, true] {
            let start = top + (hasDetails ? notesHeight : 0)
            let box = CGRect(left: left, top: start, right: right - overhang, bottom: bottom + 2)
            let room = textSize * Strip.headroom
            let parts = beside(box.minY + room...box.maxY - textSize * Plot.footHeight - room)
            Part.group {
                parts
                Part.history(box: box, size: textSize).id("history")
                if hasDetails {
                    let line = CGRect(left: left, top: top - 3, right: right, bottom: start - 1)
                    Part.text("{details}", size: textSize, align: .left, box: line, lines: 1).id("notes")
                }
            }
            .when(hasDetails ? .has(.details) : .lacks(.details))
        }
    }

    /// With no history, the instrument stands in the middle, or beside its small print.
    @PartBuilder private static var alone: [Part] {
        let instrument = Part.group {
            AutoInstruments.round(x: 0)
            Part.group { AutoInstruments.upright(x: 0, scale: -32...38, top: top, bottom: bottom) }.rigid
        }
        instrument.when(.lacks(.details))
        Part.group {
            instrument.at(left + side / 2, 0).when(.wider(than: narrowest))
            for (start, width) in [
                (stripStart, Part.Condition.wider(than: narrowest)), (left, .narrower(than: narrowest)),
            ] {
                Part.group(box: CGRect(left: start, top: top, right: right, bottom: bottom), align: .left, anchor: 0.5)
                {
                    Part.text("{summary}", size: 15, weight: .regular).color(.muted).when(.measures(.sample))
                    StockParts.notes(size: 15)
                    StockParts.legend(size: 15)
                }
                .when(width)
            }
        }
        .when(.has(.details))
    }
}
