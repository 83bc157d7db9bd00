import TestSupport
import Testing

struct EffectTests {
    private let work: Workspace
    private let size: CGSize = CGSize(width: 100, height: 100)
    private let center: CGPoint = CGPoint(x: 50, y: 50)

    init() throws { work = try Workspace() }

    private func renditions(_ drawing: (DrawingContext) -> Void) throws -> [Bitmap] {
        try work.renditions(of: Picture.record(size: size, drawing))
    }

    @Test func aConicGradientRunsClockwiseFromItsAngle() throws {
        let all = try renditions {
            $0.drawConicGradient(Gradient(colors: [.black, .white]), center: center, angle: -.pi / 2)
        }
        for bitmap in all {
            for degrees in stride(from: 20.0, to: 350, by: 37) {
                #expect(abs(Double(bitmap[center.ray(degrees, 40)][0]) - degrees / 360 * 255) < 5)
            }
        }
    }

    @Test func aShadowFadesAsAGaussianDoes() throws {
        let all = try renditions { context in
            // Neither the turn nor the scale moves the shadow.
            context.translateBy(x: 100, y: 100)
            context.rotate(by: .pi)
            context.scaleBy(x: 2, y: 2)
            context.setShadow(offset: CGSize(width: 0, height: 30), blur: 12, color: Color(white: 0, alpha: 0.6))
            context.fill(CGRect(x: -25, y: 35, width: 100, height: 50))
        }
        for bitmap in all {
            for y in stride(from: 34, to: 84, by: 3) {
                let cover = erfc((Double(y) + 0.5 - 60) / (6 * 2.0.squareRoot())) / 2
                #expect(abs(Double(bitmap[50, y][0]) - 255 * (1 - 0.6 * cover)) < 9)
            }
        }
    }

    @Test func aThinLineCastsAFaintShadow() throws {
        let all = try renditions { context in
            context.setShadow(offset: CGSize(width: 40, height: 0), blur: 10, color: .black)
            context.fill(CGRect(x: 10, y: 0, width: 2, height: 100))
        }
        let peak = 2 / (5 * (2 * Double.pi).squareRoot())
        for bitmap in all { #expect(abs(Double(bitmap[51, 50][0]) - 255 * (1 - peak)) < 7) }
    }

    @Test(arguments: [0.0, 4]) func aShadowIsNotReadAsText(blur: Double) throws {
        let all = try renditions { context in
            context.setShadow(offset: CGSize(width: 0, height: 40), blur: blur, color: .red)
            context.draw("Hill", at: CGPoint(x: 5, y: 0), font: Font(size: 40, weight: .bold))
        }
        #expect(try work.run("pdftotext a.pdf -").trimmed == "Hill")
        for bitmap in all { #expect(bitmap.centroid { $0[0] > 240 && $0[1] < 110 }?.y ?? 0 > 55) }
    }

    @Test func aViewInUIKitsIdiomLooksTheSameInEveryFormat() throws {
        let view = PressureView(frame: CGRect(x: 0, y: 0, width: 300, height: 300))
        view.value = 3.7
        for name in ["a.png", "a.pdf", "a.svg"] { #expect(try view.write(to: work[name]).isEmpty) }
        #expect(try work.run("pdfimages -list a.pdf | wc -l; grep -c '<image' a.svg || true") == "2\n0\n")
        let png = try work.bitmap("a.png")
        #expect(png[CGPoint(x: 150, y: 150).ray(31.5, 50)] == [0xff, 0x3b, 0x30])
        #expect(try work.librsvg("a.svg").count(differingFrom: png, by: 64) <= 20)
        // Poppler snaps glyphs and thin lines to its own pixels, so only a clear miss counts.
        #expect(try work.poppler("a.pdf").count(differingFrom: png, by: 200) <= 300)
    }

    @Test func glassOverANeedleGivesTheSameBytesOnceItIsKept() throws {
        func disc(radius: CGFloat, _ color: Color) -> DrawingContext {
            let context = DrawingContext()
            context.fill(Path(circleAt: center, radius: radius), with: color)
            return context
        }
        let face = try disc(radius: 45, .blue).finishFace(size: size)
        let glass = try disc(radius: 40, Color(white: 1, alpha: 0.5)).finish(size: size, as: .glass)
        let picture = try Picture.record(size: size) { context in
            context.draw(face)
            context.fill(Path(rect: CGRect(x: 48, y: 20, width: 4, height: 30)), with: .black)
            context.draw(glass)
            context.fill(Path(rect: CGRect(x: 40, y: 70, width: 20, height: 5)), with: .red)
        }
        let files = try (0..<3).map { _ in try picture.png() }
        #expect(Set(files).count == 1)
        let bitmap = try Bitmap(png: files[2])
        #expect(
            [bitmap[50, 30], bitmap[50, 60], bitmap[50, 72]] == [[128, 128, 128], [128, 128, 255], [255, 0, 0]])
    }

    @Test func rolesArePaintedInTheInstrumentsTheme() throws {
        let picture = try Picture.record(size: size) { context in
            context.beginInstrument(colors: Theme.dark.roleColors)
            context.setFillColor(Color.ink.withAlphaComponent(0.5))
            context.fill(CGRect(origin: .zero, size: size))
        }
        #expect(try Recording(picture).fills.map(\.color) == [Color(hex: 0xf2f4f8, alpha: 0.5)])
    }
}
