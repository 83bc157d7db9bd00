// A view and its style kit in the manner of PaintCode's output for UIKit. Only the import is Tacho's.
// swift-format-ignore-file
import TachoUIKit

final class DimmerView: UIView {
    var level: CGFloat = 0.65

    override func draw(_ rect: CGRect) { DimmerKit.drawDimmer(frame: bounds, level: level) }
}

public class DimmerKit: NSObject {
    private struct Cache {
        static let plate: UIColor = UIColor(red: 0.820, green: 0.843, blue: 0.871, alpha: 1.000)
        static let lamp: UIColor = UIColor(red: 1.000, green: 0.620, blue: 0.110, alpha: 1.000)
        static let lift: NSShadow = NSShadow(
            color: UIColor.black.withAlphaComponent(0.5), offset: CGSize(width: 0, height: 5), blurRadius: 9)
    }

    public dynamic class var plate: UIColor { return Cache.plate }
    public dynamic class var lamp: UIColor { return Cache.lamp }
    public dynamic class var lift: NSShadow { return Cache.lift }

    public dynamic class func drawDimmer(
        frame targetFrame: CGRect = CGRect(x: 0, y: 0, width: 200, height: 200), level: CGFloat = 0.5
    ) {
        let context = UIGraphicsGetCurrentContext()!
        context.saveGState()
        context.translateBy(x: targetFrame.minX, y: targetFrame.minY)
        context.scaleBy(x: targetFrame.width / 200, y: targetFrame.height / 200)
        let shadowScale: CGFloat = min(targetFrame.width / 200, targetFrame.height / 200)

        let wellColor = DimmerKit.plate.withBrightness(0.7)
        let capGradient = CGGradient(
            colorsSpace: nil, colors: [UIColor.white.cgColor, DimmerKit.plate.cgColor] as CFArray, locations: [0, 1])!
        let recess = NSShadow()
        recess.shadowColor = UIColor.black.withAlphaComponent(0.7)
        recess.shadowOffset = CGSize(width: 0, height: 4)
        recess.shadowBlurRadius = 8

        // The plate, with a slot cut through it.
        context.saveGState()
        context.setShadow(
            offset: CGSize(width: 0, height: DimmerKit.lift.shadowOffset.height * shadowScale),
            blur: DimmerKit.lift.shadowBlurRadius * shadowScale, color: (DimmerKit.lift.shadowColor as! UIColor).cgColor)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        let platePath = UIBezierPath(roundedRect: CGRect(x: 14, y: 8, width: 172, height: 176), cornerRadius: 18)
        DimmerKit.plate.setFill()
        platePath.fill()
        context.saveGState()
        context.setBlendMode(.destinationOut)
        let slotPath = UIBezierPath(roundedRect: CGRect(x: 26, y: 18, width: 30, height: 16), cornerRadius: 8)
        UIColor.black.setFill()
        slotPath.fill()
        context.restoreGState()
        context.endTransparencyLayer()
        context.restoreGState()

        // The well, and its inner shadow.
        let wellPath = UIBezierPath(ovalIn: CGRect(x: 40, y: 28, width: 120, height: 120))
        wellColor.setFill()
        wellPath.fill()
        context.saveGState()
        context.clip(to: wellPath.bounds)
        context.setShadow(offset: CGSize.zero, blur: 0)
        context.setAlpha((recess.shadowColor as! UIColor).cgColor.alpha)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        let wellOpaqueShadow = (recess.shadowColor as! UIColor).withAlphaComponent(1)
        context.setShadow(
            offset: CGSize(width: 0, height: recess.shadowOffset.height * shadowScale),
            blur: recess.shadowBlurRadius * shadowScale, color: wellOpaqueShadow.cgColor)
        context.setBlendMode(.sourceOut)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        wellOpaqueShadow.setFill()
        wellPath.fill()
        context.endTransparencyLayer()
        context.endTransparencyLayer()
        context.restoreGState()

        // The lit dashes.
        let arcPath = UIBezierPath()
        arcPath.addArc(
            withCenter: CGPoint(x: 100, y: 88), radius: 49, startAngle: 135 * CGFloat.pi / 180,
            endAngle: (135 + 270 * level) * CGFloat.pi / 180, clockwise: true)
        DimmerKit.lamp.setStroke()
        arcPath.lineWidth = 6
        context.saveGState()
        context.setLineDash(phase: 0, lengths: [8, 3])
        arcPath.stroke()
        context.restoreGState()

        // The cap, which turns while its shadow stays below it.
        context.saveGState()
        context.translateBy(x: 100, y: 88)
        context.rotate(by: (270 * level - 135) * CGFloat.pi / 180)
        let capPath = UIBezierPath(ovalIn: CGRect(x: -38, y: -38, width: 76, height: 76))
        context.saveGState()
        context.setShadow(
            offset: CGSize(width: 0, height: DimmerKit.lift.shadowOffset.height * shadowScale),
            blur: DimmerKit.lift.shadowBlurRadius * shadowScale, color: (DimmerKit.lift.shadowColor as! UIColor).cgColor)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        capPath.addClip()
        context.drawLinearGradient(capGradient, start: CGPoint(x: 0, y: -38), end: CGPoint(x: 0, y: 38), options: [])
        UIBezierPath(ovalIn: CGRect(x: -5, y: -32, width: 10, height: 10)).fill(with: .destinationOut, alpha: 1)
        context.endTransparencyLayer()
        context.restoreGState()
        context.restoreGState()

        // The word, stamped into the plate.
        let wordRect = CGRect(x: 14, y: 150, width: 172, height: 30)
        let wordStyle = NSMutableParagraphStyle()
        wordStyle.alignment = .center
        let wordAttributes =
            [
                .font: UIFont.boldSystemFont(ofSize: UIFont.labelFontSize + 5), .foregroundColor: DimmerKit.lamp,
                .paragraphStyle: wordStyle,
            ] as [NSAttributedString.Key: Any]
        "HALL".draw(in: wordRect, withAttributes: wordAttributes)
        context.saveGState()
        context.clip(to: wordRect)
        context.setShadow(offset: CGSize.zero, blur: 0)
        context.setAlpha(0.6)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        context.setShadow(
            offset: CGSize(width: 0, height: shadowScale), blur: 1.5 * shadowScale, color: UIColor.black.cgColor)
        context.setBlendMode(.sourceOut)
        context.beginTransparencyLayer(auxiliaryInfo: nil)
        "HALL".draw(in: wordRect, withAttributes: wordAttributes.merging([.foregroundColor: UIColor.black]) { $1 })
        context.endTransparencyLayer()
        context.endTransparencyLayer()
        context.restoreGState()

        context.restoreGState()
    }
}

extension NSShadow {
    fileprivate convenience init(color: AnyObject!, offset: CGSize, blurRadius: CGFloat) {
        self.init()
        self.shadowColor = color
        self.shadowOffset = offset
        self.shadowBlurRadius = blurRadius
    }
}

extension UIColor {
    fileprivate func withBrightness(_ newBrightness: CGFloat) -> UIColor {
        var hue: CGFloat = 1
        var saturation: CGFloat = 1
        var alpha: CGFloat = 1
        self.getHue(&hue, saturation: &saturation, brightness: nil, alpha: &alpha)
        return UIColor(hue: hue, saturation: saturation, brightness: newBrightness, alpha: alpha)
    }
}
