import TestSupport
import Testing

@testable import TachoInstruments

struct PaletteTests {
    private func options(_ palette: Palette, width: Length? = nil) -> RenderOptions {
        var options = RenderOptions(width: width)
        options.palette = palette
        return options
    }

    private func inked(_ palette: Palette = .blackAndWhite, _ drawing: (DrawingContext) -> Void) throws -> Bitmap {
        let picture = try Picture.record(size: CGSize(width: 100, height: 100), drawing)
        return try Bitmap(png: picture.data(.png, options: options(palette)))
    }

    @Test(arguments: Palette.builtIn.map(\.name)) func theFileIsIndexedAndHasNoOtherColour(name: String) throws {
        let work = try Workspace()
        let palette = try #require(Palette(name: name))
        let gauge = FormatTests.instruments[0]
        try gauge.write(to: work["a.png"], options: options(palette, width: 123))
        #expect(try work.run("pngcheck a.png").contains("palette"))
        let bitmap = try work.bitmap("a.png")
        let found = Set((0..<bitmap.width * bitmap.height).map { bitmap[$0 % bitmap.width, $0 / bitmap.width] })
        let allowed = palette.colors.map { [$0.red, $0.green, $0.blue].map { Int(($0 * 255).rounded()) } }
        #expect(found.count >= 2 && found.isSubset(of: allowed))
        #expect(try Array(gauge.pixels(options: options(palette, width: 123)).data) == bitmap.bytes)
    }

    @Test func aTrackIsOutlinedAndAHairlineIsOnePixel() throws {
        let bitmap = try inked { context in
            context.withSavedGState {
                context.clip(to: CGRect(x: 10, y: 10, width: 80, height: 12))
                context.fill(Path(rect: CGRect(x: 10, y: 10, width: 80, height: 12)), with: .track)
            }
            context.stroke(Path(polygon: [CGPoint(x: 0, y: 50.2), CGPoint(x: 100, y: 50.2)]), with: .muted, width: 0.2)
        }
        #expect((0..<100).filter { bitmap[50, $0] == black }.map { $0 < 40 ? $0 : 50 } == [9, 22, 50])
    }

    @Test(arguments: [Palette.blackAndWhite, .gray4, .blackWhiteRed, .spectra6])
    func bandsThatDifferStillDo(palette: Palette) throws {
        let colors: [Color] = [.good, .warning, .critical, .purple, Color(hex: 0x800000)]
        let bitmap = try inked(palette) { context in
            for (index, color) in colors.enumerated() {
                context.fill(Path(rect: CGRect(x: index * 20, y: 20, width: 20, height: 20)), with: color)
            }
        }
        let patches = colors.indices.map { index in (0..<16).map { bitmap[index * 20 + 8 + $0 % 4, 28 + $0 / 4] } }
        #expect(Set(patches).count == colors.count && !patches.contains(Array(repeating: white, count: 16)))
    }

    @Test(arguments: [Palette.blackAndWhite, .gray4]) func aWarningAndACriticalTintDifferUnderAnArc(palette: Palette)
        throws
    {
        let bitmap = try inked(palette) { context in
            for (index, color) in [Color.warning, .critical].enumerated() {
                let tint = Theme.light.resolve(color).mixed(with: Theme.light.resolve(.card), by: 0.65)
                context.fill(Path(rect: CGRect(x: index * 40, y: 20, width: 40, height: 20)), with: tint)
            }
        }
        let inkedPixels = [8, 48].map { left in (0..<16).count { bitmap[left + $0 % 4, 28 + $0 / 4] == black } }
        #expect(inkedPixels == [4, 8])
    }

    @Test func aLitSegmentOnADarkFaceIsWhiteAndATextureIsLeftOut() throws {
        let bitmap = try inked { context in
            context.fill(Path(rect: CGRect(x: 0, y: 0, width: 100, height: 60)), with: Color(hex: 0x101214))
            context.stroke(
                Path(polygon: [CGPoint(x: 0, y: 50), CGPoint(x: 100, y: 50)]), with: Color(hex: 0x272a2f), width: 2)
            context.fill(Path(rect: CGRect(x: 10, y: 10, width: 40, height: 12)), with: .accent)
        }
        #expect((0..<60).filter { bitmap[30, $0] == white } == Array(10..<22))
    }

    @Test func smallPaleTextKeepsEveryLetter() throws {
        let bitmap = try inked {
            $0.draw("1 l 7 i", at: CGPoint(x: 10.4, y: 10), font: Font(size: 8), color: Color(white: 0.6))
        }
        let inkedColumns = (0..<100).map { x in (0..<100).contains { bitmap[x, $0] == black } }
        #expect(zip(inkedColumns, inkedColumns.dropFirst()).count { !$0 && $1 } == 4)
    }

    /// The widths of the blank stretches between the first column with ink and the last.
    private func gaps(in bitmap: Bitmap) -> [Int] {
        let columns = (0..<100).filter { x in (0..<100).contains { bitmap[x, $0] == black } }
        return zip(columns, columns.dropFirst()).map { $1 - $0 - 1 }.filter { $0 > 0 }
    }

    @Test(arguments: [8, 9, 10.4, 11.7, 13], [Font.Weight.regular, .semibold])
    func lettersAreApartAndEvenlySpaced(size: CGFloat, weight: Font.Weight) throws {
        func gaps(_ text: String) throws -> [Int] {
            self.gaps(
                in: try inked {
                    $0.draw(text, at: CGPoint(x: 3.3, y: 10), font: Font(size: size, weight: weight), color: .black)
                })
        }
        let even = try gaps("nnnnnnnnnn")
        #expect(even.count == 9 && Set(even).count == 1)
        let words = try gaps("Cold 37 high")
        try #require(words.count == 9)
        let (spaces, others) = ([words[3], words[5]], [0, 1, 2, 4, 6, 7, 8].map { words[$0] })
        #expect(spaces.allSatisfy { space in others.allSatisfy { $0 < space } })
    }

    @Test(arguments: 9...16, [Font.Weight.regular, .semibold]) func theDotOfAnIStandsApart(
        size: Int, weight: Font.Weight
    ) throws {
        let font = Font(size: CGFloat(size), weight: weight)
        let bitmap = try inked { $0.draw("i", at: CGPoint(x: 10, y: 10), font: font, color: .black) }
        let rows = (0..<100).filter { y in (0..<100).contains { bitmap[$0, y] == black } }
        #expect(zip(rows, rows.dropFirst()).count { $1 > $0 + 1 } == 1)
    }

    @Test(arguments: [Palette.blackWhiteRed, .spectra6], [9, 30] as [CGFloat])
    func whiteTextOnRedStaysWhite(palette: Palette, size: CGFloat) throws {
        let bitmap = try inked(palette) {
            $0.fill(Path(rect: CGRect(x: 0, y: 20, width: 100, height: 60)), with: .critical)
            $0.draw("ppm", at: CGPoint(x: 10, y: 30), font: Font(size: size), color: .white)
        }
        #expect(Set((2500..<7500).map { bitmap[$0 % 100, $0 / 100] }) == [white, [255, 0, 0]])
    }

    @Test func aLongHistoryIsALineAndNoSmear() throws {
        var gauge = Gauge(value: 5, in: 0...10).gaugeStyle(.stat)
        gauge.history = History((0..<1440).map { 5 + 4 * sin(Double($0) * .pi / 12) })
        let bitmap = try Bitmap(png: gauge.data(.png, options: options(.blackAndWhite, width: 200)))
        let rows = bitmap.height / 2..<bitmap.height * 3 / 4
        let inkedCount = rows.reduce(0) { count, y in count + (50..<150).count { bitmap[$0, y] == black } }
        #expect((1..<rows.count * 100 / 3).contains(inkedCount))
    }

    @Test func aGradientIsDitheredToItsTone() throws {
        let bitmap = try inked {
            $0.drawLinearGradient(Gradient(colors: [.black, .white]), start: .zero, end: CGPoint(x: 100, y: 0))
        }
        for left in [25, 45, 65] {
            let whiteCount = (0..<1000).count { bitmap[left + $0 % 10, $0 / 10] == white }
            #expect(abs(whiteCount - (left + 5) * 10) < 60)
        }
    }

    @Test func aPaletteNeedsTwoColours() { #expect(throws: TachoError.self) { try Palette(colors: [.red, .red]) } }

    @Test(arguments: Palette.builtIn.map(\.name), [100, 160, 200, 240, 333])
    func aCurveShowsAllTheWayThroughItsBands(name: String, width: Int) throws {
        var gauge = Gauge(value: 3, in: 0...10).gaugeStyle(.stat)
        gauge.history = [1, 5, 9, 5, 1]
        gauge.bands = [Band(from: 5, color: .warning)]
        let side = Length.pixels(Double(width))
        let bitmap = try Bitmap(png: gauge.data(.png, options: options(#require(Palette(name: name)), width: side)))
        let scale = CGFloat(width) / gauge.size.width
        let curve = try #require(Recording(gauge, width: CGFloat(width)).strokes.first { $0.path.points.count == 5 })
            .path.points
        for (from, to) in zip(curve, curve.dropFirst()) {
            for step in 0..<20 {
                let point = from.toward(to, CGFloat(step) / 20)
                #expect((-1...1).contains { bitmap[Int(point.x * scale), Int(point.y * scale) + $0] != white })
            }
        }
    }

    @Test(arguments: [6.5, 7, 8, 9.5, 11, 13]) func textsOnOneLineKeepASpaceBetweenThem(size: CGFloat) throws {
        let first = TextLine("low", font: Font(size: size))
        let bitmap = try inked {
            $0.draw(first, baselineAt: CGPoint(x: 10.4, y: 50), color: .black)
            $0.draw(
                TextLine("1", font: Font(size: size, weight: .semibold)),
                baselineAt: CGPoint(x: 10.4 + first.width + size * 0.3, y: 50), color: .black)
        }
        #expect(gaps(in: bitmap).last ?? 0 >= 3)
    }

    /// Wherever one piece of data plainly changes the picture in full colour, it changes it in a palette too.
    @Test func fuzzedPalettesLoseNothingThatCarriesData() throws {
        for (seed, var fuzz) in Fuzz.inputs(100) {
            let value = fuzz.number(5...95)
            var gauge = Gauge(value: value, in: 0...100)
            gauge.style = fuzz.pick(StyleCatalog.gauges + StyleCatalog.knobs)
            gauge.showReadout = false
            gauge.theme = fuzz.pick([.light, .light, .dark])
            gauge.scale = fuzz.pick([.linear, .linear, .cyclic])
            let edge = fuzz.number(10...80)
            gauge.bands = fuzz.pick([
                [], [Band(from: edge, color: .critical)],
                [Band(to: edge, color: .good), Band(from: edge, color: .warning)],
            ])
            var other = gauge
            let piece = fuzz.pick(["value", "value", "target", "needle", "history"])
            switch piece {
            // It stays in its band, since a fill that only turns from the accent to critical may keep its ink.
            case "value": other.value = fuzz.number(gauge.bands.isEmpty ? 5...95 : value < edge ? 5...edge : edge...95)
            case "target": other.target = fuzz.number(5...95)
            case "needle":
                gauge.needles = [Needle(value: fuzz.number(5...95))]
                other.needles = [Needle(value: fuzz.number(5...95))]
            default:
                gauge.history = History((0..<5).map { _ in fuzz.number(5...95) })
                other.history = History((0..<5).map { _ in fuzz.number(5...95) })
            }
            let (name, palette) = fuzz.pick(Palette.builtIn)
            let width = fuzz.number(48...260).rounded()
            var options = RenderOptions(width: .pixels(width), background: gauge.theme.resolve(.card))
            let meant = try changedCells(gauge, other, options: options, by: 100, inAtLeast: 8)
            options.palette = palette
            let shown = try changedCells(gauge, other, options: options, by: 0, inAtLeast: 1)
            // A dot may show by its outline alone, so a change within its radius counts.
            let reach = width < 160 ? 1 : 2
            let lost = meant.filter { cell in
                !shown.contains { abs($0.x - cell.x) <= reach && abs($0.y - cell.y) <= reach }
            }
            #expect(
                lost.isEmpty,
                "seed \(seed): the \(piece) of \(gauge.style.styleName) in \(name) at \(width)")
        }
    }

    /// The squares of 4 × 4 pixels in which at least `count` differ by more than `limit`.
    private func changedCells(
        _ first: Gauge, _ second: Gauge, options: RenderOptions, by limit: Int, inAtLeast count: Int
    ) throws -> Set<SIMD2<Int>> {
        let pixels = try [first, second].map { try $0.pixels(options: options) }
        let (ours, theirs) = (Array(pixels[0].data), Array(pixels[1].data))
        let width = pixels[0].width
        var counts: [SIMD2<Int>: Int] = [:]
        for y in 0..<pixels[0].height {
            let row = y * width * 4..<(y + 1) * width * 4
            guard pixels[0].data[row] != pixels[1].data[row] else { continue }
            for x in 0..<width {
                let at = row.lowerBound + x * 4
                let difference = max(
                    abs(Int(ours[at]) - Int(theirs[at])), abs(Int(ours[at + 1]) - Int(theirs[at + 1])),
                    abs(Int(ours[at + 2]) - Int(theirs[at + 2])))
                if difference > limit { counts[[x / 4, y / 4], default: 0] += 1 }
            }
        }
        return Set(counts.filter { $0.value >= count }.keys)
    }
}
