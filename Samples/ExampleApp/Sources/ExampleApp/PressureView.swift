// A view as it would be written for UIKit, but for this import.
import TachoUIKit

/// A tyre pressure gauge with a turned bezel, a lit arc and a needle that casts a shadow.
final class PressureView: UIView {
    var value: CGFloat = 0 { didSet { setNeedsDisplay() } }
    var maximum: CGFloat = 6
    var needleColor: UIColor = .systemRed

    private let startAngle: CGFloat = .pi * 3 / 4
    private let sweep: CGFloat = .pi * 3 / 2

    private var middle: CGPoint { CGPoint(x: bounds.midX, y: bounds.midY) }
    private var radius: CGFloat { min(bounds.width, bounds.height) / 2 - 16 }

    override init(frame: CGRect) {
        super.init(frame: frame)
        backgroundColor = .systemBackground
        accessibilityLabel = "Tyre pressure"
    }

    required init?(coder: NSCoder) { super.init(coder: coder) }

    override func draw(_ rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        drawBezel(in: context)
        drawFace(in: context)
        drawArc(in: context)
        drawScale()
        drawReadout()
        drawNeedle(in: context)
    }

    private func angle(for value: CGFloat) -> CGFloat { startAngle + sweep * min(max(value / maximum, 0), 1) }

    private func point(at angle: CGFloat, distance: CGFloat) -> CGPoint {
        CGPoint(x: middle.x + cos(angle) * distance, y: middle.y + sin(angle) * distance)
    }

    private func circle(radius: CGFloat) -> UIBezierPath {
        UIBezierPath(arcCenter: middle, radius: radius, startAngle: 0, endAngle: 2 * .pi, clockwise: true)
    }

    private func gradient(_ colors: [UIColor]) -> CGGradient? {
        CGGradient(colorsSpace: CGColorSpaceCreateDeviceRGB(), colors: colors.map(\.cgColor) as CFArray, locations: nil)
    }

    private func drawBezel(in context: CGContext) {
        context.saveGState()
        context.setShadow(offset: CGSize(width: 0, height: 4), blur: 10, color: UIColor(white: 0, alpha: 0.35).cgColor)
        UIColor.lightGray.setFill()
        circle(radius: radius).fill()
        context.restoreGState()

        guard let steel = gradient([.white, .lightGray, .white, .gray, .white]) else { return }
        context.saveGState()
        circle(radius: radius).addClip()
        context.drawConicGradient(steel, center: middle, angle: .pi / 4)
        context.restoreGState()
    }

    private func drawFace(in context: CGContext) {
        guard let dusk = gradient([UIColor(white: 0.24, alpha: 1), UIColor(white: 0.07, alpha: 1)]) else { return }
        context.saveGState()
        circle(radius: radius * 0.93).addClip()
        context.drawRadialGradient(
            dusk, startCenter: middle, startRadius: 0, endCenter: middle, endRadius: radius, options: [])
        context.restoreGState()
    }

    private func drawArc(in context: CGContext) {
        let track = UIBezierPath(
            arcCenter: middle, radius: radius * 0.84, startAngle: startAngle, endAngle: startAngle + sweep,
            clockwise: true)
        track.lineWidth = radius * 0.05
        track.lineCapStyle = .round
        UIColor.darkGray.setStroke()
        track.stroke()

        guard let glow = gradient([.systemTeal, .systemGreen, .systemYellow]) else { return }
        context.saveGState()
        context.addArc(
            center: middle, radius: radius * 0.84, startAngle: startAngle, endAngle: angle(for: value), clockwise: false
        )
        context.setLineWidth(track.lineWidth)
        context.setLineCap(.round)
        context.replacePathWithStrokedPath()
        context.clip()
        context.drawLinearGradient(glow, start: .zero, end: CGPoint(x: bounds.maxX, y: 0), options: [])
        context.restoreGState()
    }

    private func drawScale() {
        let attributes: [NSAttributedString.Key: Any] = [
            .font: UIFont.systemFont(ofSize: radius * 0.13, weight: .medium), .foregroundColor: UIColor.white,
        ]
        for step in 0...Int(maximum * 5) {
            let isMajor = step % 5 == 0
            let angle = angle(for: CGFloat(step) / 5)
            let tick = UIBezierPath()
            tick.move(to: point(at: angle, distance: radius * 0.78))
            tick.addLine(to: point(at: angle, distance: radius * (isMajor ? 0.69 : 0.74)))
            tick.lineWidth = isMajor ? 2.5 : 1
            (isMajor ? UIColor.white : UIColor.lightGray).setStroke()
            tick.stroke()
            guard isMajor else { continue }

            let number = "\(step / 5)" as NSString
            let size = number.size(withAttributes: attributes)
            let place = point(at: angle, distance: radius * 0.57)
            number.draw(
                at: CGPoint(x: place.x - size.width / 2, y: place.y - size.height / 2), withAttributes: attributes)
        }
    }

    private func drawReadout() {
        let centered = NSMutableParagraphStyle()
        centered.alignment = .center
        let digits = UIFont.monospacedDigitSystemFont(ofSize: radius * 0.24, weight: .semibold)
        let text = NSMutableAttributedString(
            string: String(format: "%.1f", Double(value)),
            attributes: [.font: digits, .foregroundColor: UIColor.white, .paragraphStyle: centered])
        text.append(
            NSAttributedString(
                string: " BAR",
                attributes: [
                    .font: UIFont.boldSystemFont(ofSize: radius * 0.09), .foregroundColor: UIColor.lightGray,
                    .kern: 1.5,
                ]))
        text.draw(in: CGRect(x: 0, y: middle.y + radius * 0.5, width: bounds.width, height: digits.lineHeight))
    }

    private func drawNeedle(in context: CGContext) {
        let needle = UIBezierPath()
        needle.move(to: CGPoint(x: -radius * 0.16, y: -4))
        needle.addLine(to: CGPoint(x: radius * 0.76, y: -1))
        needle.addQuadCurve(to: CGPoint(x: radius * 0.76, y: 1), controlPoint: CGPoint(x: radius * 0.78, y: 0))
        needle.addLine(to: CGPoint(x: -radius * 0.16, y: 4))
        needle.close()
        needle.apply(CGAffineTransform(translationX: middle.x, y: middle.y).rotated(by: angle(for: value)))

        context.saveGState()
        context.setShadow(offset: CGSize(width: 1, height: 3), blur: 4, color: UIColor.black.cgColor)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        needleColor.setFill()
        needle.fill()
        circle(radius: radius * 0.08).fill()
        context.endTransparencyLayer()
        context.restoreGState()
    }
}
