import TestSupport
import Testing

struct PortingTests {
    private let middle: CGPoint = CGPoint(x: 50, y: 50)
    private let size: CGSize = CGSize(width: 100, height: 100)

    private func record(_ drawing: (DrawingContext) -> Void) throws -> Recording {
        try Recording(Picture.record(size: size, drawing))
    }

    @Test func aBezierArcTurnsAsThePageIsSeen() throws {
        let bitmap = try Bitmap { _ in
            let arc = BezierPath(arcCenter: middle, radius: 30, startAngle: 0, endAngle: .pi / 2, clockwise: true)
            arc.lineWidth = 8
            Color.red.setStroke()
            arc.stroke()
        }
        #expect([135.0, 225, 45].map { bitmap[middle.ray($0, 30)] } == [[255, 0, 0], white, white])
    }

    @Test(arguments: [(2.5, 0.25, 315.0), (2, 0, 360), (0, 5, 360), (1, 1, 0), (4.5, 0, 270)])
    func anArcSweepsAsCoreGraphicsDoes(start: Double, end: Double, degrees: Double) {
        var arc = Path()
        arc.addArc(center: .zero, radius: 1, startAngle: start * .pi, endAngle: end * .pi, clockwise: false)
        #expect(Double(arc.elements.count - 1) * 45 == degrees)
    }

    @Test func eachTaskPaintsOnItsOwnContext() async throws {
        try await withThrowingTaskGroup(of: Bool.self) { group in
            for index in 0..<32 {
                group.addTask {
                    let color = Color(hex: UInt32(index))
                    let outer = try record { _ in
                        color.setFill()
                        _ = try? record { _ in Color.red.setFill() }
                        for _ in 0..<50 { BezierPath(rect: CGRect(x: 0, y: 0, width: 9, height: 9)).fill() }
                    }
                    return outer.fills.map(\.color) == Array(repeating: color, count: 50)
                        && DrawingContext.current == nil
                }
            }
            for try await isRight in group { #expect(isRight) }
        }
    }

    @Test(arguments: [LineCap.butt, .round, .square], [LineJoin.miter, .round, .bevel])
    func aStrokedPathCoversWhatCairoStrokes(cap: LineCap, join: LineJoin) throws {
        for dashes in [[], [17, 13] as [CGFloat]] {
            func trace(_ context: DrawingContext) {
                context.addLines(between: [
                    CGPoint(x: 10, y: 40), CGPoint(x: 25, y: 14), CGPoint(x: 41, y: 40), CGPoint(x: 85, y: 12),
                ])
                if dashes.isEmpty { context.addRect(CGRect(x: 60, y: 60, width: 25, height: 25)) }
                context.move(to: CGPoint(x: 50, y: 70))
                context.addArc(center: CGPoint(x: 30, y: 70), radius: 20, startAngle: 0, endAngle: 4, clockwise: false)
                context.setLineWidth(8)
                context.setLineCap(cap)
                context.setLineJoin(join)
                context.setLineDash(phase: 3, lengths: dashes)
            }
            let stroked = try Bitmap { context in
                trace(context)
                context.strokePath()
            }
            let filled = try Bitmap { context in
                trace(context)
                context.replacePathWithStrokedPath()
                context.fillPath()
            }
            #expect(filled.count(differingFrom: stroked, by: 110) <= 2)
        }
    }

    @Test func aPathKnowsItsPartsAndItsInside() throws {
        let ring = BezierPath(ovalIn: CGRect(x: 0, y: 0, width: 100, height: 100))
        let part = ring.trimmed(from: 0.1, to: 0.3).cgPath.points
        #expect(
            abs(middle.bearing(to: part[0]) - 126) < 0.05 && abs(middle.bearing(to: part[part.count - 1]) + 162) < 0.05)
        ring.append(BezierPath(ovalIn: CGRect(x: 25, y: 25, width: 50, height: 50)).reversing())
        #expect([2, 15, 50].map { ring.contains(CGPoint(x: $0, y: 30)) } == [false, true, false])
        _ = try record { context in
            context.addRect(CGRect(x: 10, y: 10, width: 20, height: 20))
            context.setLineWidth(4)
            #expect(
                [7, 9, 20].map { context.pathContains(CGPoint(x: $0, y: 20), mode: .stroke) } == [false, true, false])
            #expect(context.pathContains(CGPoint(x: 20, y: 20), mode: .fill))
        }
    }

    @Test func mixedRunsShareABaselineAndKerningAddsUp() throws {
        let style = ParagraphStyle()
        style.alignment = .right
        let text = NSMutableAttributedString(string: "H", attributes: [.font: Font(size: 30), .paragraphStyle: style])
        text.append(NSAttributedString(string: "E", attributes: [.font: Font(size: 10), .foregroundColor: Color.red]))
        let boxes = try record { _ in text.draw(in: CGRect(origin: .zero, size: size)) }.texts.map(\.box)
        #expect(abs(boxes[0].maxY - boxes[1].maxY) < 0.01 && boxes[0].maxX < boxes[1].minX && boxes[1].maxX > 98)
        for kern in [2, 2.0, CGFloat(2)] as [Any] {
            #expect(abs("abc".size(withAttributes: [.kern: kern]).width - "abc".size().width - 6) < 1e-9)
        }
    }

    @Test func attributedTextWrapsAndShrinks() throws {
        let box = CGRect(x: 10, y: 30, width: 40, height: 40)
        #expect(try record { _ in "three four nine".draw(in: box) }.strings == ["three", "four…"])
        let shrunk = try record { $0.draw("88888", centeredIn: box, font: Font(size: 30), minimumScaleFactor: 0.2) }
        let ink = try #require(shrunk.texts.first).box
        #expect(ink.width > 37 && ink.width <= 40 && abs(ink.rect.midX - 30) < 0.3 && abs(ink.rect.midY - 50) < 0.5)
    }

    @Test func aNumberIsNeverCutUnsaid() throws {
        func warnings(_ text: String, width: CGFloat) throws -> Int {
            try Picture.record(size: size) {
                $0.draw(text, in: CGRect(x: 0, y: 0, width: width, height: 25), font: Font(size: 20))
            }
            .warnings.count
        }
        #expect(
            try [warnings("108", width: 31), warnings("108", width: 60), warnings("Boiler room", width: 60)] == [
                1, 0, 0,
            ])
    }

    @Test func aTrailingNewlineIsNoLostText() {
        let block = TextBlock("Boiler\n", font: Font(size: 10), width: 100, maximumLines: 1)
        #expect(block.lines.map(\.string) == ["Boiler"] && !block.isTruncated)
    }

    @Test func fontsAreFoundByPostScriptName() {
        #expect(Font(name: "DejaVuSansMono-Bold", size: 9) == Font(family: "DejaVu Sans Mono", size: 9, weight: .bold))
        #expect(
            Font(name: "NoSuch-LightItalic", size: 9) == Font(family: "NoSuch", size: 9, weight: .light, isItalic: true)
        )
    }

    @Test func aDarkGaugeBringsItsBackground() throws {
        var gauge = Gauge(value: 5)
        gauge.theme = .dark
        let bitmap = try Bitmap(side: 100) { context in context.draw(gauge, in: CGRect(origin: .zero, size: size)) }
        #expect(bitmap[1, 1] == [0x14, 0x18, 0x1f])
    }

    @Test func huesRunRoundTheWheel() {
        let colors = [0, 1.0 / 3, 0.5].map { Color(hue: $0, saturation: 1, brightness: 1).rgb }
        #expect(colors == [0xff0000, 0x00ff00, 0x00ffff])
    }
}
