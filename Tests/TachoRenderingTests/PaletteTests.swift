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

    @Test func smallPaleTextKeepsEveryLetter() throws {
        let bitmap = try inked {
            $0.draw("1 l 7 i", at: CGPoint(x: 10.4, y: 10), font: Font(size: 8), color: Color(white: 0.6))
        }
        let inkedColumns = (0..<100).map { x in (0..<100).contains { bitmap[x, $0] == black } }
        #expect(zip(inkedColumns, inkedColumns.dropFirst()).count { !$0 && $1 } == 4)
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
        let columns = (0..<100).filter { x in (0..<100).contains { bitmap[x, $0] == black } }
        #expect(zip(columns, columns.dropFirst()).map { $1 - $0 - 1 }.last { $0 > 0 } ?? 0 >= 3)
    }
}
