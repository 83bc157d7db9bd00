import Tacho

/// A half circle of dots that light up, over the readout.
struct DotsStyle: GaugeStyle {
    var size: CGSize { CGSize(width: 220, height: 150) }

    func draw(_ gauge: GaugeConfiguration, on canvas: GaugeCanvas) {
        let track = Track.arc(center: CGPoint(x: 110, y: 108), radius: 96, from: .degrees(-90), to: .degrees(90))

        // The fraction is nil when there is no data, and then no dot is lit.
        for index in 0...20 {
            let place = Double(index) / 20
            let isLit = gauge.fraction.map { place <= $0 } ?? false
            let dot = Path(circleAt: track.point(at: place), radius: 5.5)
            canvas.fill(dot, with: isLit ? gauge.reading.color : .track)
        }
        canvas.keepClear(track, width: 12)

        // The parts that the built-in styles are made of.
        canvas.drawBands(on: track.offset(by: 10), width: 3)
        canvas.drawScale(on: track.offset(by: -10), ScaleAppearance(tickLength: 4, numberSize: 10))
        canvas.drawStates(of: gauge, on: track.section(from: -0.02, to: 1.02), width: 12)

        let texts = [gauge.readoutText(size: 36), gauge.labelText(size: 14)] + gauge.noteTexts(size: 11)
        canvas.drawTexts(texts, in: CGRect(x: 20, y: 72, width: 180, height: 76), anchor: 0)
    }
}
