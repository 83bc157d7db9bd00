/// How a fill is coloured.
public enum FillColoring: String, CaseIterable, Sendable {
    /// All of it in the colour of the value's band.
    case band
    /// Each stretch in the colour of its own band.
    case zones
    /// The bands' colours, blended along the track.
    case gradient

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

    /// The empty track, in pale shades of its bands, or hatched in print.
    @PartBuilder
    static func zonedRail(width: CGFloat, caps: Part.Caps? = nil, lanes: CGFloat? = nil) -> [Part] {
        let rail = Part.rail(width: width, caps: caps, lanes: lanes).id("rail")
        rail.paint(.zones).tint(zoneTint).when(.theme(.light, .dark))
        rail.when(.theme(.print))
        if lanes == nil {
            Part.bands(width: width).when(.theme(.print)).id("bands")
        } else {
            Part.bands(width: width).when(.theme(.print), .lacks(.needles)).id("bands")
        }
    }

    /// A cut through the track and its fill at each band's edge.
    static func bandEdges(width: CGFloat) -> Part {
        Part.ticks(at: .bands, length: width + 1, width: 1.6).offset(width / 2 + 0.5).color(.card)
            .when(.has(.bands)).minSize(96).id("edges")
    }

    /// A bracket from the history's lowest to its highest.
    static func range(offset: CGFloat, size: CGFloat = 5.5, paint: Part.Paint = .color(.ink)) -> Part {
        Part.group {
            Part.fill(from: .reading(.lowest), width: size * 0.28).of(.highest).offset(offset)
            Part.marker(form: .bar, size: size, width: size * 0.3).of(.lowest).offset(offset)
            Part.marker(form: .bar, size: size, width: size * 0.3).of(.highest).offset(offset)
        }
        .paint(paint).when(.has(.history)).minSize(64).id("range")
    }

    /// Lines across a track that is `width` wide: the origin, further readings, and the target.
    @PartBuilder
    static func marks(across width: CGFloat, needles: Bool = true) -> [Part] {
        Part.marker(form: .bar, size: width, width: 1.2).of(.origin).color(.muted).id("origin")
        if needles { Part.marker(form: .bar, size: width, width: 3).of(.needles).halo(1.2).id("needles") }
        Part.marker(form: .bar, size: width, width: 2.5).of(.target).halo(1).id("target")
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

    static func notes(size: CGFloat, inRow: Bool = false) -> Part {
        Part.text("{notes}", size: size, lines: inRow ? 1 : nil).id("notes")
    }

    static func legend(size: CGFloat, inRow: Bool = false) -> Part {
        Part.text("{legend}", size: size, lines: inRow ? 1 : nil).id("legend")
    }

    /// The readout at the right of `box`, and the label over a row of notes in the rest.
    @PartBuilder
    static func header(in box: CGRect, readoutSize: CGFloat, legend: Bool) -> [Part] {
        let right = CGRect(x: box.midX + 4, y: box.minY, width: box.width / 2 - 4, height: box.height)
        Part.readout(size: readoutSize, align: .right, box: right).when(.has(.readout)).id("readout")
        Part.group(box: box, align: .left, anchor: 0.6) {
            label(size: 14, weight: .semibold)
            Part.text(legend ? "{details}" : "{notes}", size: 11, lines: 1).id("notes")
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
