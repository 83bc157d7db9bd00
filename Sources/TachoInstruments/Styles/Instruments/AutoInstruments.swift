/// The small instruments of the `auto` style, each for its subjects.
enum AutoInstruments {
    private static let radius: CGFloat = AutoStyle.side / 2 - 0.5
    private static let face: Part.Paint = .themed(
        light: .mix(.card, .track, by: 0.17), dark: .mix(.card, .track, by: 0.3), print: .color(.card))
    private static let rail: Part.Paint = .mix(.card, .track, by: 0.62)
    /// From the period's lowest to its highest, as pale as the strip's band.
    private static let pale: Part.Paint = .themed(
        light: .mix(.card, .accent, by: 0.33), dark: .mix(.card, .accent, by: 0.45))

    /// Those that keep their size. Their group is on the middle line, so they stay there as the tile grows.
    static func round(x: CGFloat) -> Part { Part.group { round }.at(x, 0) }

    private static var round: Part {
        Part.group {
            dial.when(.measures(.other, .sample))
            arc.when(.measures(.percentage, .rate, .amount))
            meter.when(.measures(.steady))
            drums.when(.measures(.counter))
            lamp.when(.measures(.state, .mode))
            compass.when(.measures(.direction))
        }
        .at(0, (AutoStyle.top + AutoStyle.bottom) / 2).rigid
    }

    /// Those whose scale runs between two heights, so that it can be the strip's axis.
    static func upright(x: CGFloat, scale: ClosedRange<CGFloat>, top: CGFloat, bottom: CGFloat) -> [Part] {
        let middle = x + 14
        let track = NamedTrack.line(
            "column", from: CGPoint(x: middle, y: scale.upperBound), to: CGPoint(x: middle, y: scale.lowerBound))
        func box(_ width: CGFloat, above: CGFloat, below: CGFloat) -> Part.Shape {
            .rect(CGRect(about: middle, width: width, top: scale.lowerBound - above, bottom: scale.upperBound + below))
        }
        let glass = Part.group {
            Part.shape(box(12, above: 7, below: 12), corner: 6).color(.card).stroke(.color(.muted), width: 1)
            Part.shape(.circle(9.5)).at(middle, scale.upperBound + 16).color(.card).stroke(.color(.muted), width: 1)
            Part.shape(.rect(CGRect(about: middle, width: 11, top: scale.upperBound, bottom: scale.upperBound + 12)))
                .color(.card)
            Part.group {
                Part.shape(
                    .rect(CGRect(about: middle, width: 6.5, top: scale.upperBound - 0.3, bottom: scale.upperBound + 14))
                )
                Part.shape(.circle(6.8)).at(middle, scale.upperBound + 16)
            }
            .paint(.band).when(.state(.normal, .overRange))
            column(width: 6.5, side: 6, steps: 5)
        }
        let vessel = Part.group {
            Part.shape(
                .rect(CGRect(about: middle, width: 13, top: scale.lowerBound - 7.5, bottom: scale.lowerBound)),
                corner: 1.5
            )
            .color(.muted).when(.measures(.battery))
            Part.shape(box(32, above: 3, below: 3), corner: 4).color(.card).stroke(.color(.muted), width: 1.2).when(
                .measures(.battery))
            Part.group {
                Part.shape(.path("M-9 0L-12 18M9 0L12 18")).at(middle, scale.upperBound + 2)
                Part.shape(box(32, above: 8, below: 8), corner: 11).color(.card)
            }
            .stroke(.color(.muted), width: 1.2).when(.measures(.tank))
            Part.shape(box(26, above: 0, below: 0)).paint(face)
            column(width: 26, side: 16, steps: 2)
        }
        let parts = Part.group(tracks: [track]) {
            housing(CGRect(about: x, width: AutoStyle.side - 1, top: top, bottom: bottom))
            glass.when(.measures(.temperature)).id("thermometer")
            vessel.when(.measures(.tank, .battery)).id("vessel")
        }
        return [parts.on("column").when(.measures(.temperature, .tank, .battery))]
    }

    /// A fill in a body that reaches `side` from its middle, with the scale at its left and the range at its right.
    @PartBuilder private static func column(width: CGFloat, side: CGFloat, steps: Int) -> [Part] {
        Part.bands(width: 3).offset(-side - 3.5)
        Part.ticks(length: -5, width: 0.9).offset(side + 2).color(.ink)
        numbers(count: steps).offset(side + 10)
        range(width: 6).offset(-side - 10)
        Part.fill(width: width)
        StockParts.marks(across: side * 2 + 4)
    }

    private static var dial: Part {
        Part.group(tracks: [.arc("dial", radius: radius - 3.5, from: .degrees(-120), to: .degrees(120))]) {
            disc
            range(width: 7).offset(-3.5)
            Part.bands(width: 3).offset(1.5)
            Part.ticks(length: 4, width: 0.7).color(.muted)
            Part.ticks(length: 7.5, width: 1.3)
            ends
            Part.group { pointer(length: radius - 12) }.when(.measures(.other))
            Part.group { pointer(length: radius - 12) }.of(.mean).when(.measures(.sample))
        }
        .on("dial").id("dial")
    }

    private static var arc: Part {
        Part.group(tracks: [.arc("arc", radius: radius - 9.5, from: .degrees(-120), to: .degrees(120))]) {
            disc
            Part.rail(width: 11).paint(rail)
            Part.bands(width: 3).offset(7.5)
            range(width: 11)
            Part.fill(width: 11)
            Part.ticks(length: 3.5, width: 0.8).offset(-7).color(.muted)
            ends
            pointer(length: radius - 12)
        }
        .on("arc").id("arc")
    }

    private static var meter: Part {
        let pivot = CGPoint(x: 0, y: 37)
        return Part.group(tracks: [.arc("meter", at: pivot, radius: 62, from: .degrees(-45), to: .degrees(45))]) {
            housing(CGRect(about: .zero, width: radius * 2, height: 100))
            range(width: 7).offset(-3.5)
            Part.bands(width: 3).offset(2)
            Part.rail(width: 0.8).color(.ink)
            Part.ticks(count: 11, length: 4, width: 0.7).color(.muted)
            Part.ticks(count: 3, length: 7.5, width: 1.3)
            for (text, align) in [("{min}", .left), ("{max}", .right)] as [(String, Part.Alignment)] {
                let box = CGRect(x: align == .left ? -51 : 1, y: -45, width: 50, height: 16)
                Part.text(text, size: AutoStyle.textSize, weight: .regular, align: align, box: box).color(.muted)
            }
            pointer(length: 61, at: pivot)
        }
        .on("meter").id("meter")
    }

    private static var drums: Part {
        Part.group {
            housing(CGRect(about: .zero, width: radius * 2, height: 100))
            Part.readout(form: .drum, size: 20, box: CGRect(about: 0, width: 104, top: -27, bottom: 5)).of(.latest)
            legend(in: CGRect(about: 0, width: 110, top: 12, bottom: 32)).color(.muted)
        }
        .id("drums")
    }

    private static var lamp: Part {
        let ring = NamedTrack.arc("share", radius: radius - 10, from: .zero, to: .degrees(360)).range(0, 100)
        let light = Part.shape(.circle(12)).at(0, -15)
        return Part.group(tracks: [ring]) {
            disc
            Part.rail(width: 10).paint(rail)
            Part.fill(width: 10).of(.share).paint(pale)
            light.color(.card).stroke(.color(.muted), width: 1)
            light.paint(.band).when(.measures(.state), .of(.latest), .above(0))
            light.paint(.band).when(.measures(.mode), .state(.normal))
            legend(in: CGRect(about: 0, width: 80, top: 3, bottom: 22))
        }
        .on("share").id("lamp")
    }

    private static var compass: Part {
        Part.group(tracks: [.arc("compass", radius: radius - 4, from: .zero, to: .degrees(360))]) {
            disc
            range(width: 7).offset(-3.5)
            Part.bands(width: 3).offset(2)
            Part.ticks(count: 24, length: 4, width: 0.7).color(.muted)
            Part.ticks(count: 8, length: 8, width: 1.3)
            numbers(count: 4).offset(-12)
            // The needle stops short of the letters, and a mark on the rim carries it on.
            Part.marker(form: .bar, size: 10, width: 2.6).offset(-4).halo(0.8)
            pointer(length: 28)
        }
        .on("compass").id("compass")
    }

    private static var disc: Part { housing(.circle(radius)) }

    private static func housing(_ box: CGRect) -> Part { housing(.rect(box), corner: 7) }

    /// In a critical alarm it has a heavy rim, which is seen in grey too.
    private static func housing(_ shape: Part.Shape, corner: CGFloat? = nil) -> Part {
        Part.group {
            Part.shape(shape, corner: corner).paint(face).stroke(StockParts.outline)
            Part.shape(shape, corner: corner).paint(face).stroke(.color(.critical), width: 3).when(.alarm(.critical))
        }
    }

    private static func range(width: CGFloat) -> Part {
        Part.fill(from: .reading(.lowest), width: width).of(.highest).paint(pale).when(.has(.history))
    }

    private static func numbers(count: Int) -> Part {
        Part.numbers(count: count, size: AutoStyle.textSize, weight: .regular).color(.muted)
    }

    /// The ends of the scale, in the opening of its arc.
    @PartBuilder private static var ends: [Part] {
        for (text, left) in [("{min}", -38.5), ("{max}", 0.5)] {
            let box = CGRect(x: left, y: 27, width: 38, height: 14)
            Part.text(text, size: AutoStyle.textSize, weight: .regular, box: box).color(.muted)
        }
    }

    private static func legend(in box: CGRect) -> Part {
        Part.group(box: box) { Part.text("{summary}", size: AutoStyle.textSize, weight: .regular, lines: 1) }
    }

    @PartBuilder private static func pointer(length: CGFloat, at pivot: CGPoint = .zero) -> [Part] {
        StockParts.target(size: -7, offset: -1)
        StockParts.needle(length: length, width: 3).of(.needles)
        StockParts.needle(length: length, tail: 8, width: 4.4).id("needle")
        Part.shape(.circle(4.6)).at(pivot.x, pivot.y).color(.ink)
        Part.shape(.circle(4.7)).at(pivot.x, pivot.y).color(.track).when(.state(.noData))
        Part.shape(.circle(1.6)).at(pivot.x, pivot.y).color(.card)
    }
}
