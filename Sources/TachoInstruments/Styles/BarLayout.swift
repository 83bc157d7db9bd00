/// A lying bar: under a line of text, or when there is width enough, between its label and its readout.
package enum BarLayout {
    package static let size: CGSize = CGSize(width: 300, height: 80)
    /// From this width up, the text stands beside the bar.
    package static let inlineWidth: CGFloat = 560

    /// `bar` is what lies on the track, which is `width` wide, and `drop` below its usual place.
    static func style(width: CGFloat, drop: CGFloat = 0, @PartBuilder bar: () -> [Part]) -> PartsStyle {
        func track(left: CGFloat, right: CGFloat, y: CGFloat) -> NamedTrack {
            .line("scale", from: CGPoint(x: left, y: y + drop), to: CGPoint(x: right, y: y + drop))
        }
        let scale = StockParts.quietScale(from: -width / 2) + [StockParts.edgeNumbers(offset: -width / 2 - 9.5)]
        let moving = [StockParts.range(offset: width / 2 + 3.2, size: 4.5)] + bar()
        var style = PartsStyle(size: size, tracks: [track(left: -136, right: 136, y: 8)]) {
            Part.group {
                scale
                moving
                StockParts.header(
                    in: CGRect(left: -136, top: -39.5, right: 136, bottom: -6.5), readoutSize: 25, details: "{details}")
            }
            .when(.narrower(than: inlineWidth))
            Part.group(
                tracks: [track(left: -104, right: 142, y: -5)], size: CGSize(width: inlineWidth, height: size.height)
            ) {
                scale
                StockParts.bandNames(offset: width / 2 + 11.5)
                moving
                Part.readout(size: 27, align: .right, box: CGRect(left: 160, top: -28, right: 266, bottom: 20)).id(
                    "readout")
                Part.group(box: CGRect(left: -266, top: -35, right: -120, bottom: 30), align: .left) {
                    StockParts.label(size: 14, weight: .semibold)
                    StockParts.notes(size: 11)
                    StockParts.legend(size: 11)
                }
                .id("texts")
            }
            .when(.wider(than: inlineWidth))
        }
        style.stretch = .width
        return style
    }
}

/// A standing bar: over its text, or in a wide tile beside it.
enum ColumnLayout {
    static let size: CGSize = CGSize(width: 130, height: 240)
    static let labelHeight: CGFloat = 20
    private static let besideWidth: CGFloat = 230

    /// `column` is handed the x of the bar's middle and the y of its foot. The scale starts `base` above that.
    static func style(width: CGFloat, base: CGFloat, top: CGFloat, @PartBuilder column: (CGPoint) -> [Part])
        -> PartsStyle
    {
        func track(foot: CGPoint) -> NamedTrack {
            .line("scale", from: CGPoint(x: foot.x, y: foot.y - base), to: CGPoint(x: foot.x, y: top))
        }
        @PartBuilder func bar(foot: CGPoint, numberSize: CGFloat) -> [Part] {
            StockParts.quietScale(from: -width / 2, size: numberSize)
            StockParts.edgeNumbers(offset: -width / 2 - 9.5, size: numberSize)
            StockParts.bandNames(offset: width / 2 + 14, size: numberSize * 0.85)
            StockParts.range(offset: width / 2 + 5)
            column(foot)
        }
        let over = CGPoint(x: -12, y: 60)
        let beside = CGPoint(x: -76, y: 110)
        var style = PartsStyle(size: size, tracks: [track(foot: over)]) {
            Part.group {
                bar(foot: over, numberSize: 12)
                Part.group(box: CGRect(width: 124, top: 68, bottom: 139), anchor: 0) {
                    texts(readoutSize: 28, scale: 1)
                }
                .id("texts")
            }
            .rigid.when(.narrower(than: besideWidth))
            Part.group(tracks: [track(foot: beside)]) {
                bar(foot: beside, numberSize: 14)
                Part.group(box: CGRect(left: 2, top: -110, right: 114, bottom: 110)) {
                    texts(readoutSize: 50, scale: 1.4)
                }
                .id("texts")
            }
            .rigid.when(.wider(than: besideWidth))
        }
        style.labelHeight = labelHeight
        style.stretch = .both
        return style
    }

    @PartBuilder
    private static func texts(readoutSize: CGFloat, scale: CGFloat) -> [Part] {
        Part.readout(size: readoutSize).id("readout")
        StockParts.label(size: 14 * scale)
        StockParts.notes(size: 11 * scale)
        StockParts.legend(size: 11 * scale)
    }
}
