import TestSupport
import Testing

struct GradientTests {
    /// Red turns to blue at once, halfway, however the stops before and after that are written.
    @Test(arguments: [[0, 0.5, 0.5], [0.5, 0.5], [0.5, 0.5, 1], [0, 0.5, 0.5, 1]] as [[CGFloat]], [false, true])
    func aHardStopIsTheSameInEveryFormat(locations: [CGFloat], isRadial: Bool) throws {
        let lastRed = try #require(locations.firstIndex(of: 0.5))
        let gradient = Gradient(colors: locations.indices.map { $0 <= lastRed ? .red : .blue }, locations: locations)
        let beyond: GradientDrawingOptions = [.drawsBeforeStartLocation, .drawsAfterEndLocation]
        let picture = try Picture.record(size: CGSize(width: 100, height: 10)) { context in
            context.clip(to: CGRect(x: 0, y: 0, width: 100, height: 10))
            if isRadial {
                context.drawRadialGradient(
                    gradient, startCenter: .zero, startRadius: 0, endCenter: .zero, endRadius: 100, options: beyond)
            } else {
                context.drawLinearGradient(gradient, start: .zero, end: CGPoint(x: 100, y: 0), options: beyond)
            }
        }
        let work = try Workspace()
        for name in ["a.pdf", "a.svg"] { try picture.write(to: work[name]) }
        for bitmap in try [Bitmap(picture), work.poppler("a.pdf"), work.librsvg("a.svg")] {
            #expect([5, 47, 53, 95].map { bitmap[$0, 2] } == [[255, 0, 0], [255, 0, 0], [0, 0, 255], [0, 0, 255]])
        }
    }
}
