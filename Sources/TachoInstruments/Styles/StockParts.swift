/// How a fill is coloured.
public enum FillColoring: String, CaseIterable, Sendable {
    /// All of it in the colour of the value's band.
    case band
    /// Each stretch in the colour of its own band.
    case zones
    /// The bands' colours, blended along the track.
    case gradient

    static let summary: String = """
        How the fill takes the bands' colours: `band`, `zones` or `gradient`. With `band` it has the colour of \
        the value's band, `zones` gives each stretch its own band's, and `gradient` blends them
        """

    /// A fill in `color` if there is one.
    package func paint(or color: Color?) -> Part.Paint {
        if let color { return .color(color) }
        return self == .band ? .band : .themed(light: self == .zones ? .zones : .along(), print: .band)
    }
}

/// Runs of parts that several built-in styles have.
enum StockParts {
    /// Hairlines round faces.
    static let outline: Part.Paint = .themed(light: .color(.track), print: .color(.muted))
    /// How far a band under a fill fades toward the ground.
    static let zoneTint: Double = 0.66

    /// The empty track, in pale shades of its bands, or plain in print.
    @PartBuilder
    static func plainRail(width: CGFloat, caps: Part.Caps? = nil, lanes: CGFloat? = nil) -> [Part] {
        let rail = Part.rail(width: width, caps: caps, lanes: lanes).id("rail")
        rail.paint(.zones).tint(zoneTint).when(.theme(.light, .dark))
        rail.when(.theme(.print))
    }

    /// The same, hatched in print, for a track that no fill covers.
    static func zonedRail(width: CGFloat, caps: Part.Caps? = nil) -> [Part] {
        plainRail(width: width, caps: caps) + [Part.bands(width: width).when(.theme(.print)).id("bands")]
    }

    /// In print, the bands along one side of a track that is `width` wide. They go over its fill, which would hide them.
    static func hatchedEdge(of width: CGFloat) -> Part {
        Part.bands(width: width * 0.44).offset(-width * 0.28).when(.theme(.print)).id("bands")
    }

    /// A cut through the track and its fill at each band's edge.
    static func bandEdges(width: CGFloat) -> Part {
        Part.ticks(at: .bands, length: width + 1, width: 1.6).offset(width / 2 + 0.5).color(.card)
            .when(.has(.bands)).minSize(96).id("edges")
    }

    /// The one sign for a range: a bracket from the history's lowest to its highest. `ids` are those of its two ends.
    static func range(offset: CGFloat, size: CGFloat = 5.5, ids: [String] = []) -> Part {
        Part.group {
            Part.fill(from: .reading(.lowest), width: size * 0.28).of(.highest).offset(offset)
            for (index, source) in [Part.Source.lowest, .highest].enumerated() {
                let end = Part.marker(form: .bar, size: size, width: size * 0.3).of(source).offset(offset)
                ids.isEmpty ? end : end.id(ids[index])
            }
        }
        .color(.muted).when(.has(.history)).minSize(64).id("range")
    }

    /// The one sign for a target: a triangle with its tip at `offset`. With a negative `size`, it points from inside.
    static func target(size: CGFloat, offset: CGFloat = 0) -> Part {
        Part.marker(size: size).of(.target).offset(offset).id("target")
    }

    /// Marks across a track that is `width` wide: the origin, further readings, and the target. The target's triangle
    /// stands on the edge, over a hairline against which the end of a fill can be judged.
    @PartBuilder
    static func marks(across width: CGFloat, needles: Bool = true, targetSize: CGFloat = 7.5) -> [Part] {
        let size = min(targetSize, width * 0.6)
        Part.marker(form: .bar, size: width, width: 1.2).of(.origin).color(.muted).id("origin")
        if needles { Part.marker(form: .bar, size: width, width: 3).of(.needles).halo(1.2).id("needles") }
        Part.marker(form: .bar, size: width - 4, width: size * 0.17).of(.target).halo(size * 0.08).id("target")
        target(size: size, offset: width / 2 - 1 - size * 0.6).halo(size * 0.1)
    }

    /// A needle that stays whole where it crosses a number.
    static func needle(_ form: Part.Form? = nil, length: CGFloat, tail: CGFloat? = nil, width: CGFloat) -> Part {
        Part.needle(form: form, length: length, tail: tail, width: width, fade: 1)
    }

    /// Short ticks and small numbers, for styles in which the fill is seen first. `edge` is the side that they are on.
    @PartBuilder
    static func quietScale(from edge: CGFloat, size: CGFloat = 11) -> [Part] {
        let side: CGFloat = edge < 0 ? -1 : 1
        Part.ticks(length: -4 * side, width: 1).offset(edge + 2 * side).color(.muted).id("ticks")
        Part.numbers(count: 7, size: size).offset(edge + 9.5 * side).color(.muted).id("numbers")
    }

    /// The values at which bands begin and end.
    static func edgeNumbers(offset: CGFloat, size: CGFloat = 11) -> Part {
        Part.numbers(values: .bands, size: size, weight: .semibold).offset(offset).id("edgeNumbers")
    }

    /// Bands on a rim that is `width` wide, which bear their names once the picture is large enough for them to be
    /// read.
    @PartBuilder
    static func namedBands(width: CGFloat, offset: CGFloat, styleWidth: CGFloat) -> [Part] {
        let least = (styleWidth * GaugeCanvas.legiblePixels / width).rounded(.up)
        Part.bands(width: width, gap: 1, names: true, size: 7).offset(offset).minSize(least).id("bands")
        Part.bands(width: width, gap: 1).offset(offset).maxSize(least).id("bands")
    }

    /// The bands' names, with their middle line at `offset`.
    static func bandNames(offset: CGFloat, size: CGFloat = 9.5) -> Part {
        Part.bands(width: 0, names: true, size: size).offset(offset + size * 0.85).id("bandNames")
    }

    static func label(size: CGFloat, weight: Font.Weight? = nil, box: CGRect? = nil) -> Part {
        Part.text("{label}", size: size, weight: weight, box: box).id("label")
    }

    static func notes(size: CGFloat, lines: Int = GaugeText.Flow.usualLines) -> Part {
        Part.text("{notes}", size: size, lines: lines).id("notes")
    }

    /// With `lines`, its entries stand side by side.
    static func legend(size: CGFloat, lines: Int? = nil) -> Part {
        Part.text("{legend}", size: size, lines: lines).id("legend")
    }

    /// The readout, the label and the small print, one under another.
    @PartBuilder
    static func texts(readout: CGFloat, label labelSize: CGFloat, notes notesSize: CGFloat) -> [Part] {
        Part.readout(size: readout).id("readout")
        label(size: labelSize)
        notes(size: notesSize)
        legend(size: notesSize, lines: 3)
    }

    /// The last resort of a legend that has too many needles for its room. It lies in their sweep, since to lose
    /// their names would be worse, and they fade where they cross it.
    static func restOfLegend(size: CGFloat, in box: CGRect) -> Part {
        Part.group(box: box, anchor: 0.9) { legend(size: size) }.when(.has(.needles)).id("more")
    }

    /// The readout at the right of `box`, and in the rest the label over one line of `details`, if there are any.
    @PartBuilder
    static func header(in box: CGRect, readoutSize: CGFloat, labelSize: CGFloat = 15, details: String?) -> [Part] {
        let right = CGRect(x: box.midX + 4, y: box.minY, width: box.width / 2 - 4, height: box.height)
        Part.readout(size: readoutSize, align: .right, box: right).when(.has(.readout)).id("readout")
        Part.group(box: box, align: .left, anchor: 0.6) {
            label(size: labelSize, weight: .semibold)
            if let details { Part.text(details, size: min(labelSize * 0.8, 11), lines: 1).id("notes") }
        }
        .id("texts")
    }
}

extension CGRect {
    /// A box that is `width` wide about `x`, from `top` to `bottom`.
    init(about x: CGFloat = 0, width: CGFloat, top: CGFloat, bottom: CGFloat) {
        self.init(x: x - width / 2, y: top, width: width, height: bottom - top)
    }

    init(left: CGFloat, top: CGFloat, right: CGFloat, bottom: CGFloat) {
        self.init(x: left, y: top, width: right - left, height: bottom - top)
    }

    init(about center: CGPoint, width: CGFloat, height: CGFloat) {
        self.init(x: center.x - width / 2, y: center.y - height / 2, width: width, height: height)
    }
}

extension RoundStyle {
    var sweep: Double { abs((endAngle - startAngle).degrees) }

    /// The style's arc, as the track called `scale`.
    func scaleTrack(radius: CGFloat) -> NamedTrack { .arc("scale", radius: radius, from: startAngle, to: endAngle) }

    /// The point at `distance` toward the middle of the scale.
    func towardMiddle(_ distance: CGFloat) -> CGPoint {
        let point = CGPoint(toward: (startAngle + endAngle) * 0.5, distance: distance)
        return CGPoint(x: point.x.rounded(), y: point.y.rounded())
    }
}

extension Part.Paint {
    /// Colours spread evenly, from their numbers.
    static func stops(_ colors: UInt32...) -> [Stop] { colors.map { Stop(Color(hex: $0)) } }

    /// `paint`, except in print.
    static func inColor(_ paint: Part.Paint, print: Color = .white) -> Part.Paint {
        .themed(light: paint, print: .color(print))
    }

    static func hex(_ color: UInt32, print: Color? = nil) -> Part.Paint {
        print.map { inColor(.color(Color(hex: color)), print: $0) } ?? .color(Color(hex: color))
    }
}
