import TestSupport
import Testing

@Test func fuzzedDrawingGivesAPictureOrABadNumberError() throws {
    let image = try Image(pngData: Gauge(value: 1).png(width: 8))
    for (seed, var fuzz) in Fuzz.inputs(600) {
        let wildness = fuzz.pick([0, 0.02, 0.15])
        func number() -> CGFloat { fuzz.chance(wildness) ? fuzz.pick(Fuzz.awkwardNumbers) : fuzz.number(0...40) }
        func point() -> CGPoint { CGPoint(x: number(), y: number()) }
        func rect() -> CGRect { CGRect(x: number(), y: number(), width: number(), height: number()) }
        let gradient = Gradient(colors: [.red, .clear, .blue], locations: [0, number() / 40, 1])
        func begin(_ mode: BlendMode, on context: DrawingContext) {
            context.beginTransparencyLayer()
            context.fillEllipse(in: rect())
            context.setBlendMode(mode)
        }
        let calls: [(DrawingContext) -> Void] = [
            { begin(.destinationOut, on: $0) }, { begin(.sourceOut, on: $0) },
            { $0.saveGState() }, { $0.restoreGState() }, { $0.translateBy(x: number(), y: number()) },
            { $0.rotate(by: number()) },
            { $0.scaleBy(x: number() / 20, y: number() / 20) }, { $0.move(to: point()) }, { $0.addLine(to: point()) },
            { $0.closePath() },
            { $0.addCurve(to: point(), control1: point(), control2: point()) }, { $0.addEllipse(in: rect()) },
            { $0.addArc(center: point(), radius: number(), startAngle: number(), endAngle: number(), clockwise: true) },
            { $0.addArc(tangent1End: point(), tangent2End: point(), radius: number()) },
            { $0.addRoundedRect(in: rect(), cornerWidth: number(), cornerHeight: number()) },
            { $0.drawPath(using: .eoFillStroke) }, { $0.strokePath() }, { $0.clip() }, { $0.clip(to: rect()) },
            { $0.strokeEllipse(in: rect()) },
            { $0.setLineWidth(number()) }, { $0.setLineCap(.round) }, { $0.setLineJoin(.round) },
            { $0.setMiterLimit(number()) },
            { $0.setLineDash(phase: number(), lengths: [number(), number()]) }, { $0.setAlpha(number() / 40) },
            { $0.beginTransparencyLayer() }, { $0.endTransparencyLayer() }, { $0.draw(image, in: rect()) },
            { $0.drawLinearGradient(gradient, start: point(), end: point()) },
            {
                $0.drawRadialGradient(
                    gradient, startCenter: point(), startRadius: number(), endCenter: point(), endRadius: number())
            },
            { $0.setShadow(offset: CGSize(width: number() / 8, height: number() / 8), blur: number() / 4) },
            { $0.drawConicGradient(gradient, center: point(), angle: number()) }, { $0.replacePathWithStrokedPath() },
            { $0.addPath($0.path?.trimmedPath(from: number() / 80, to: number() / 40) ?? Path()) },
            { $0.draw("Ag 7", centeredIn: rect(), font: Font(size: number()), minimumScaleFactor: number() / 40) },
            { $0.draw("Ag 7", in: rect(), font: Font(size: number())) },
        ]
        do {
            let picture = try Picture.record(size: CGSize(width: 40, height: 40)) { context in
                for _ in 0..<16 { fuzz.pick(calls)(context) }
            }
            let format: OutputFormat = fuzz.pick([.png, .png, .pdf, .svg])
            var options = RenderOptions()
            options.palette = format == .png && fuzz.chance(0.3) ? .spectra6 : nil
            options.followsDarkMode = fuzz.chance(0.5)
            #expect(try !picture.data(format, options: options).isEmpty)
        } catch {
            // A few calls can pile up enough shapes in sourceOut to pass its limit.
            #expect(
                error.kind == .invalidValue || error.message.hasPrefix("sourceOut is drawn over"),
                "seed \(seed): \(error)")
        }
    }
}
