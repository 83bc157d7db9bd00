extension StyleCatalog {
    /// Every style with made-up data, as `tacho styles` draws them.
    package static func contactSheet(theme: Theme) -> Dashboard {
        func gauge(
            _ style: some GaugeStyle, _ label: String, _ value: Double?, _ range: ClosedRange<Double>, _ unit: String?,
            _ change: (inout Gauge) -> Void = { _ in }
        ) -> Gauge {
            var gauge = Gauge(value: value, in: range, label: label, unit: unit).gaugeStyle(style)
            change(&gauge)
            return gauge
        }
        func knob(
            _ style: some KnobStyle, _ label: String, _ value: Double, _ range: ClosedRange<Double>,
            _ change: (inout Knob) -> Void = { _ in }
        ) -> Knob {
            var knob = Knob(value: value, in: range, label: label).knobStyle(style)
            change(&knob)
            return knob
        }
        func zones(_ warning: Double, _ critical: Double) -> [Band] {
            [Band(from: warning, color: .warning), Band(from: critical, color: .critical)]
        }
        var segmented = LinearStyle()
        var standing = LinearStyle()
        var compass = DialStyle()
        (segmented.segments, standing.orientation) = (24, .vertical)
        (compass.startAngle, compass.endAngle, compass.needleColor) = (.zero, .degrees(360), .critical)

        return Dashboard(title: "Tacho styles", subtitle: "The data is made up", columns: 6, theme: theme) {
            gauge(.dial, "dial", 72, 0...120, "°C") { $0.bands = zones(85, 100) }
            gauge(.arc, "arc", 64, 0...100, "%") {
                ($0.bands, $0.previous) = ([Band(from: 0, color: .good)] + zones(70, 90), 60)
            }
            gauge(.ring, "ring", 78, 0...100, "%") {
                ($0.valueLabel, $0.needles) = (
                    "Disk", [Needle(value: 52, label: "Memory"), Needle(value: 31, label: "Swap")]
                )
            }
            gauge(.meter, "meter", 6.8, 0...10, "A") { $0.bands = [Band(8...10, color: .critical)] }
            gauge(.thermometer, "thermometer", 21.5, -10...40, "°C") { $0.target = 20 }
            gauge(standing, "linear, standing", 1840, 0...2500, "L")
            gauge(.bullet, "bullet", 324, 0...400, "t") {
                ($0.target, $0.bands) = (
                    300, [Band(0...200, color: .warning), Band(200...400, color: .good, name: "on plan")]
                )
            }
            gauge(segmented, "linear, in segments", -14, -60...0, "dB") {
                $0.bands = [Band(from: -60, color: .good)] + zones(-12, -4)
            }
            gauge(compass, "dial, cyclic", 38, 0...360, "°") { gauge in
                gauge.scale = .cyclic
                gauge.ticks = Ticks(
                    values: ["N", "NE", "E", "SE", "S", "SW", "W", "NW", "N"].enumerated().map {
                        Tick(Double($0) * 45, label: $1)
                    }, minor: 2)
            }
            gauge(.arc, "arc, from an origin", -3.4, -11...11, "kW") { ($0.origin, $0.caption) = (0, "exporting") }
            gauge(.arc, "over range", 11.2, 0...10, "bar") { $0.bands = [Band(from: 0, color: .good)] + zones(7, 9) }
            gauge(.dial, "no data", nil, 0...50, nil)
            gauge(.classic, "classic", 33, 0...100, nil)
            gauge(.speedometer, "speedometer", 66, 53...99, nil)
            gauge(.face, "face", 3.2, 0...5, "A")
            knob(.line, "line knob", 0.4, 0...1)
            knob(.arc, "arc knob", 36, -100...100) {
                ($0.origin, $0.labels.minimum.text, $0.labels.maximum.text) = (0, "L", "R")
            }
            knob(.studio, "studio knob", 7, 0...10)
            knob(.studio, "studio knob, with steps", 0.75, 0...1) { $0.steps = ["Off", "Lo", "Mid", "Hi", "Max"] }
            gauge(.dial, "dial, logarithmic", 440, 20...20_000, "Hz") { $0.scale = .logarithmic }
        }
    }
}
