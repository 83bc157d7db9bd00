import TachoUIKit
import TestSupport
import Testing

struct BlendTests {
    private let work: Workspace
    private let whole: CGRect = CGRect(x: 0, y: 0, width: 100, height: 100)

    init() throws { work = try Workspace() }

    /// What `drawing` leaves in a layer over green.
    private func layer(_ drawing: (DrawingContext) -> Void) throws(TachoError) -> Picture {
        try Picture.record(size: whole.size) { context in
            context.fill(Path(rect: whole), with: Color(hex: 0x00ff00))
            context.beginTransparencyLayer()
            drawing(context)
            context.endTransparencyLayer()
        }
    }

    private func column(_ x: CGFloat, _ width: CGFloat) -> Path {
        Path(rect: CGRect(x: x, y: 0, width: width, height: 100))
    }

    /// Checks the middle row in each format.
    private func expect(_ picture: Picture, _ colors: [Int: [Int]], within limit: Int = 3) throws {
        for (format, bitmap) in try zip(["png", "pdf", "svg"], work.renditions(of: picture)) {
            for (x, color) in colors {
                #expect(
                    zip(bitmap[x, 50], color).allSatisfy { abs($0 - $1) <= limit }, "\(format) \(x): \(bitmap[x, 50])")
            }
        }
    }

    @Test func destinationOutCutsOnlyItsLayerAndAsDeeplyAsItIsOpaque() throws {
        let picture = try layer { context in
            context.fill(column(0, 80), with: .red)
            context.withSavedGState {
                context.setBlendMode(.destinationOut)
                context.fill(column(10, 20), with: .white)
                context.fill(column(40, 20), with: Color.yellow.withAlphaComponent(0.5))
                context.fill(column(50, 40), with: Color.blue.withAlphaComponent(0.5))
            }
            context.fill(column(20, 10), with: .blue)
        }
        try expect(
            picture,
            [
                5: [255, 0, 0], 15: [0, 255, 0], 25: [0, 0, 255], 45: [128, 128, 0], 55: [64, 191, 0], 85: [0, 255, 0],
            ])
    }

    @Test func aGradientCutsByItsAlpha() throws {
        let picture = try layer { context in
            context.fill(column(0, 100), with: .red)
            context.setBlendMode(.destinationOut)
            context.drawLinearGradient(
                Gradient(colors: [Color.blue.withAlphaComponent(0), .white]), start: .zero, end: CGPoint(x: 100, y: 0))
        }
        try expect(picture, [19: [205, 50, 0], 79: [52, 203, 0]], within: 5)
    }

    @Test func textAndImagesCutToo() throws {
        let image = try Image(pngData: Picture.record(size: whole.size) { $0.fill(column(0, 50), with: .white) }.png())
        let picture = try layer { context in
            context.fill(column(0, 100), with: .red)
            context.setBlendMode(.destinationOut)
            context.draw(
                "I", centeredIn: CGRect(x: 0, y: -50, width: 40, height: 200), font: Font(size: 90, weight: .bold),
                color: .white)
            context.draw(image, in: CGRect(x: 60, y: 0, width: 40, height: 100))
        }
        for name in ["a.pdf", "a.svg"] { try picture.write(to: work[name]) }
        for bitmap in try [Bitmap(picture), work.poppler("a.pdf"), work.librsvg("a.svg")] {
            #expect(
                [20, 50, 70, 90].map { bitmap[$0, 50] } == [[0, 255, 0], [255, 0, 0], [0, 255, 0], [255, 0, 0]])
        }
    }

    @Test func aShapeInSourceOutTakesThePlaceOfWhatItCovers() throws {
        let picture = try layer { context in
            context.fill(column(0, 40), with: .red)
            context.fill(column(40, 20), with: Color.red.withAlphaComponent(0.25))
            context.setBlendMode(.sourceOut)
            context.fill(column(20, 60), with: .blue)
        }
        try expect(
            picture, [10: [255, 0, 0], 30: [0, 255, 0], 50: [0, 64, 191], 70: [0, 0, 255], 90: [0, 255, 0]])
    }

    @Test func aLayerInSourceOutClearsItsWholeClip() throws {
        let picture = try layer { context in
            context.fill(column(0, 60), with: .red)
            context.clip(to: CGRect(x: 20, y: 0, width: 80, height: 100))
            context.setBlendMode(.sourceOut)
            context.beginTransparencyLayer()
            context.fill(column(40, 40), with: .blue)
            context.endTransparencyLayer()
        }
        try expect(picture, [10: [255, 0, 0], 30: [0, 255, 0], 50: [0, 255, 0], 70: [0, 0, 255]])
    }

    @Test func anInnerShadowFadesAsAGaussianDoes() throws {
        let picture = try layer { context in
            context.setShadow(offset: CGSize(width: 10, height: 0), blur: 12, color: .black)
            context.setBlendMode(.sourceOut)
            context.beginTransparencyLayer()
            context.fill(CGRect(x: 20, y: -100, width: 200, height: 300))
            context.endTransparencyLayer()
        }
        var colors = [17: [0, 255, 0]]
        for x in stride(from: 21, to: 60, by: 3) {
            colors[x] = [0, Int(255 * erfc((29.5 - Double(x)) / (6 * 2.0.squareRoot())) / 2), 0]
        }
        try expect(picture, colors, within: 9)
    }

    @Test func aSharpShadowHasTheHolesOfItsLayer() throws {
        let picture = try layer { context in
            context.setShadow(offset: CGSize(width: 50, height: 0), blur: 0, color: .blue)
            context.beginTransparencyLayer()
            context.fill(column(10, 30), with: .red)
            context.setBlendMode(.destinationOut)
            context.fill(column(20, 10), with: .red)
            context.endTransparencyLayer()
        }
        try expect(picture, [15: [255, 0, 0], 25: [0, 255, 0], 65: [0, 0, 255], 75: [0, 255, 0]])
    }

    @Test func manyCutsDoNotNestUnlessTheyPileUp() throws {
        func rivets(step: CGFloat) throws(TachoError) -> Picture {
            try layer { context in
                for index in 0..<100 {
                    context.setBlendMode(.normal)
                    context.fill(column(CGFloat(index) * step, 9), with: .red)
                    context.setBlendMode(.destinationOut)
                    for _ in 0..<70 where index == 0 { context.fill(column(0, 1), with: .red) }
                    context.fill(column(CGFloat(index) * step + 3, 3), with: .red)
                }
            }
        }
        try expect(rivets(step: 10), [91: [255, 0, 0], 94: [0, 255, 0]])
        #expect(
            #expect(throws: TachoError.self) { try rivets(step: 0) }?.message.contains("cut-outs are nested") == true)
        let doubling = #expect(throws: TachoError.self) {
            try layer { context in
                context.setBlendMode(.sourceOut)
                for _ in 0..<50 { context.fillEllipse(in: whole) }
            }
        }
        #expect(doubling?.message.contains("limit of 2,000 marks") == true)
    }

    @Test func aBlendModeOutsideALayerIsRefused() throws {
        let error = #expect(throws: TachoError.self) {
            try Picture.record(size: whole.size) { context in
                context.setBlendMode(.destinationOut)
                context.fill(whole)
            }
        }
        #expect(error?.message == "the blend mode destinationOut works only inside a transparency layer")
    }

    @Test func textTakesAShadowFromItsAttributes() throws {
        let shadow = NSShadow(color: .red, offset: CGSize(width: 0, height: 50), blurRadius: 0)
        let bitmap = try Bitmap { context in
            "H".draw(at: .zero, withAttributes: [.font: UIFont.boldSystemFont(ofSize: 30), .shadow: shadow])
            context.fill(CGRect(x: 60, y: 0, width: 20, height: 20))
        }
        let letter = try #require(bitmap.centroid(in: CGRect(x: 0, y: 0, width: 50, height: 50)) { $0 == black })
        let cast = try #require(bitmap.centroid { $0 == [255, 0, 0] })
        #expect(abs(cast.x - letter.x) < 1 && abs(cast.y - letter.y - 50) < 1)
    }

    @Test(arguments: [0.0, 0.1, 0.3, 0.55, 0.7, 0.95]) func aColourGivesBackItsHue(hue: Double) {
        var found: (hue: CGFloat, saturation: CGFloat, brightness: CGFloat) = (0, 0, 0)
        UIColor(hue: hue, saturation: 0.4, brightness: 0.8)
            .getHue(&found.hue, saturation: &found.saturation, brightness: &found.brightness, alpha: nil)
        #expect(abs(found.hue - hue) + abs(found.saturation - 0.4) + abs(found.brightness - 0.8) < 1e-9)
    }

    @Test func aViewInPaintCodesMannerIsTheSameInEachFormat() throws {
        let all = try work.renditions(of: DimmerView(frame: CGRect(x: 0, y: 0, width: 400, height: 400)))
        // Poppler moves letters to whole pixels, so it is held closely only above the word.
        #expect(all[1].count(differingFrom: all[0], by: 24) < 400 * 400 / 100)
        #expect((0..<300 * 400).allSatisfy { abs(all[1][$0 % 400, $0 / 400][1] - all[0][$0 % 400, $0 / 400][1]) <= 48 })
        #expect(all[2].count(differingFrom: all[0], by: 24) == 0)
        for bitmap in all {
            // The dashes, which the context sets for the path, have gaps.
            #expect(bitmap[CGPoint(x: 200, y: 176).ray(-135 + 9.5 / 49 * 180 / .pi, 98)][2] > 100)
            // The plate casts a shadow, the slot shows it, and the well is dark at its top alone.
            #expect(bitmap[200, 374][0] < 190 && bitmap[200, 2][0] > 250)
            #expect(bitmap[82, 40][0] < 170 && bitmap[300, 40] == all[0][300, 40])
            #expect(bitmap[200, 60][0] < 90 && bitmap[200, 292][0] > 150)
        }
    }

    @Test func ePaperLeavesAnInnerShadowOutAndKeepsAHole() throws {
        var options = RenderOptions()
        options.palette = .blackAndWhite
        let pixels = try Picture.record(size: whole.size) { context in
            context.beginTransparencyLayer()
            context.fill(column(0, 30), with: .black)
            context.setBlendMode(.destinationOut)
            context.fill(column(10, 10), with: .black)
            context.endTransparencyLayer()
            context.beginTransparencyLayer()
            context.setShadow(offset: CGSize(width: 10, height: 0), blur: 4, color: .black)
            context.setBlendMode(.sourceOut)
            context.beginTransparencyLayer()
            context.fill(column(50, 40), with: .black)
        }.pixels(options: options)
        #expect([5, 15, 52, 75].map { pixels[$0, 50] } == [.black, .white, .white, .white])
    }
}
