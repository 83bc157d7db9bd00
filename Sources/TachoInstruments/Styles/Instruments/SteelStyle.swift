extension GaugeStyle where Self == PartsStyle {
    /// A pressure gauge in a steel case, 240 × 240, with a display, an alarm lamp, and marks for its history.
    public static var steel: PartsStyle { SteelStyle.style }
}

private enum SteelStyle {
    private static let faceRadius: CGFloat = 101

    static let style: PartsStyle = PartsStyle(
        size: CGSize(width: 240, height: 240),
        tracks: [.arc("scale", radius: 93, from: .degrees(-125), to: .degrees(125))]
    ) {
        housing
        Part.bands(width: 7).offset(-3.5).id("bands")
        Part.bands(width: 0, size: 6.5).names(.outside).offset(-1.3).minSize(240).id("bandNames")
        Part.rail(width: 0.9).color(.ink).id("rail")
        Part.ticks(length: 4, width: 0.6).id("fineTicks")
        Part.ticks(length: 7, width: 1).id("minorTicks")
        Part.ticks(length: 11, width: 2).id("ticks")
        Part.numbers(size: 13, weight: .semibold).offset(-15.5).id("numbers")
        lamp
        display
        StockParts.range(offset: -13, size: 3.6, ids: ["lowest", "highest"])
        StockParts.target(size: 8, offset: -1.5).halo(0.7)
        StockParts.needle(.knife, length: 86, tail: 12, width: 3.4).of(.needles).id("needles")
        StockParts.needle(.knife, length: 91, tail: 13, width: 6).shadow(2).id("needle")
        Part.shape(.circle(9)).paint(.aluminium).bevel(1.2).shadow(1.5).id("hub")
    }
    .titled("steel", "A pressure gauge in a steel case, with a display, a lamp, and marks for the lowest and highest")

    @PartBuilder private static var housing: [Part] {
        let paper: Part.Paint = .themed(
            light: .radial(Part.Paint.stops(0xffffff, 0xfbfbfa, 0xe9ebec)),
            dark: .radial(Part.Paint.stops(0x30353d, 0x262a31, 0x15181c)),
            print: .color(.card))
        Part.shape(.circle(115)).paint(.layers(.aluminium, .spun)).bevel(1.6).shadow(3).id("bezel")
        Part.group(repeat: 6) {
            Part.shape(.circle(2.7)).at(0, -109).paint(
                .inColor(.linear(Part.Paint.stops(0x3c4148, 0xeef0f3)), print: .track))
            Part.shape(.rect(width: 4, height: 0.8)).at(0, -109).rotated(by: .degrees(35)).paint(.hex(0x2e2e2e))
        }
        .rotated(by: .degrees(30)).minSize(160).id("screws")
        Part.shape(.circle(103.5)).paint(.inColor(.linear(Part.Paint.stops(0x33373e, 0x8d939c, 0xffffff)), print: .ink))
            .id("lip")
        Part.shape(.circle(faceRadius)).paint(paper).shadow(2.5, inset: true).id("face")
        Part.shape(.circle(faceRadius)).color(.critical).opacity(0.14).when(.alarm(.critical), .theme(.light, .dark))
            .id("alarmFace")
        Part.shape(.ring(105, width: 6)).color(.critical).when(.alarm(.critical)).id("alarm")
    }

    @PartBuilder private static var lamp: [Part] {
        let lamp = Part.shape(.circle(4.2)).at(0, -22)
        Part.shape(.circle(5.6)).at(0, -22).paint(.inColor(.linear(Part.Paint.stops(0x555b64, 0xf4f5f7)), print: .ink))
            .id("lampRim")
        lamp.paint(.inColor(.radial(Part.Paint.stops(0x6b4a48, 0x2e2020), center: CGPoint(x: -1, y: -1.5)))).id("lamp")
        lamp.paint(.inColor(.radial(Part.Paint.stops(0xfff0c0, 0xffb300)), print: .track)).glow(6).when(
            .alarm(.warning)
        ).id("warningLamp")
        lamp.paint(.inColor(.radial(Part.Paint.stops(0xffc9b8, 0xff2a1a, 0xe01000)), print: .ink)).glow(8).when(
            .alarm(.critical)
        ).id("alarmLamp")
    }

    private static func texts(label: CGFloat, notes: CGFloat) -> Part {
        Part.group(box: CGRect(width: 150, top: 57, bottom: 98), anchor: 0.15) {
            StockParts.label(size: label)
            StockParts.notes(size: notes)
            StockParts.legend(size: notes, lines: 3)
        }
        .id("texts")
    }

    @PartBuilder private static var display: [Part] {
        let window = Part.shape(.rect(width: 64, height: 24), corner: 3.5).at(0, 42)
        let digits = Part.readout(form: .seven, size: 16.5, digits: 5).at(0, 42).id("readout")
        Part.group {
            window.paint(.lcd).shadow(2.5, inset: true).stroke(.hex(0x4a5058, print: .ink), width: 1.2).id("window")
            window.paint(.hex(0xc81e14, print: .card)).shadow(2.5, inset: true)
                .stroke(.themed(light: .color(.clear), print: .color(.ink)), width: 2.5).when(.alarm(.critical)).id(
                    "alarmWindow")
            digits.when(.alarm(.none, .warning))
            digits.paint(.inColor(.color(.white), print: .ink)).when(.alarm(.critical))
        }
        .when(.has(.readout))
        Part.text("{unit}", size: 11.7, box: CGRect(width: 50, top: 12.8, bottom: 29.5)).id("unit")
        texts(label: 11.7, notes: 9).when(.lacks(.needles))
        texts(label: 9.5, notes: 7.5).when(.has(.needles))
        StockParts.restOfLegend(size: 10, in: CGRect(width: 100, top: -64, bottom: -30))
    }
}
