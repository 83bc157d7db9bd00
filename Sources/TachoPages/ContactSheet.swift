extension StyleCatalog {
    /// Every style with made-up data, as `tacho styles` draws them.
    package static func contactSheet(theme: Theme) -> Dashboard {
        Dashboard(title: "Tacho styles", subtitle: "The data is made up", columns: 6, theme: theme) {
            ContactSheet.plain
            ContactSheet.bars
            ContactSheet.instruments
            ContactSheet.states
            ContactSheet.knobs
        }
    }
}

private enum ContactSheet {
    private static let history: History = History(
        (0..<60).map { (index: Int) -> Double in
            let time = Double(index)
            return (58 + time / 6 + 9 * sin(time / 5) + 3 * sin(time * 1.7)).rounded()
        })

    @TileBuilder static var plain: [Tile] {
        gauge(.dial, "dial", 72, 0...120, "°C") { $0.bands = zones(85, 100) }
        gauge(.arc, "arc", 64, 0...100, "%") {
            $0.bands = [Band(from: 0, color: .good)] + zones(70, 90)
            $0.previous = 60
        }
        gauge(.ring, "ring", 78, 0...100, "%") {
            $0.valueLabel = "Disk"
            $0.needles = [Needle(value: 52, label: "Memory"), Needle(value: 31, label: "Swap")]
        }
        gauge(.meter, "meter", 6.8, 0...10, "A") { $0.bands = [Band(8...10, color: .critical)] }
        gauge(.stat, "stat", 61, 0...100, "kW") { $0.history = history }
        gauge(.thermometer, "thermometer", 21.5, -10...40, "°C") { $0.target = 20 }
    }

    @TileBuilder static var bars: [Tile] {
        gauge(.bullet, "bullet", 324, 0...400, "t") {
            $0.target = 300
            $0.bands = [Band(0...200, color: .warning, name: "behind"), Band(200...400, color: .good, name: "on plan")]
        }
        gauge(linear { $0.segments = 24 }, "linear, in segments", -14, -60...0, "dB") {
            $0.bands = [Band(from: -60, color: .good)] + zones(-12, -4)
        }
    }

    @TileBuilder static var instruments: [Tile] {
        gauge(.chrome, "chrome", 87, 0...240, "km/h") { $0.readings = ["distance": 12_345.6] }
        gauge(.steel, "steel", 6.4, 0...10, "bar") {
            $0.bands = [Band(from: 8, color: .critical)]
            $0.history = History([3.1, 7.4, 6.4])
        }
        gauge(.vu, "vu", -4, -20...3, nil)
        gauge(.glow, "glow", 61, 0...100, "Mb/s") { $0.history = history }
        gauge(.ladder, "ladder", -15, -60...0, "dB") {
            $0.bands = [Band(from: -60, color: .good)] + zones(-12, -4)
            $0.readings = ["peak": -6]
        }
        gauge(.tank, "tank", 1840, 0...3000, "L")
        gauge(.dot, "dot", 42, 0...100, nil)
        gauge(linear { $0.orientation = .vertical }, "linear, standing", 1840, 0...2500, "L")
        gauge(.classic, "classic", 33, 0...100, nil)
        gauge(.speedometer, "speedometer", 66, 53...99, nil)
        gauge(.face, "face", 3.2, 0...5, "A")
    }

    @TileBuilder static var states: [Tile] {
        gauge(.dial, "dial, cyclic", 38, 0...360, "°") {
            let names = ["N", "NE", "E", "SE", "S", "SW", "W", "NW", "N"]
            $0.scale = .cyclic
            $0.ticks = Ticks(values: names.enumerated().map { Tick(Double($0) * 45, label: $1) }, minor: 2)
        }
        gauge(.dial, "dial, logarithmic", 440, 20...20_000, "Hz") { $0.scale = .logarithmic }
        gauge(.arc, "arc, from an origin", -3.4, -11...11, "kW") {
            $0.origin = 0
            $0.caption = "exporting"
        }
        gauge(.arc, "warning", 7.6, 0...10, "bar") { $0.bands = [Band(from: 7, color: .warning, name: "high")] }
        gauge(.dial, "critical", 108, 0...120, "°C") { $0.bands = [Band(from: 100, color: .critical, name: "too hot")] }
        gauge(.arc, "over range", 11.2, 0...10, "bar")
        gauge(.dial, "no data", nil, 0...50, nil)
    }

    @TileBuilder static var knobs: [Tile] {
        knob(.line, "line knob", 0.4, 0...1)
        knob(.arc, "arc knob", 36, -100...100) {
            $0.origin = 0
            $0.labels.minimum.text = "L"
            $0.labels.maximum.text = "R"
        }
        knob(.studio, "studio knob", 7, 0...10)
        knob(.metal, "metal knob", 7, 0...10)
        knob(.selector, "selector knob", 0.75, 0...1) { $0.steps = ["Off", "Lo", "Mid", "Hi", "Max"] }
        knob(.fader, "fader knob", -12, -60...12) { $0.unit = "dB" }
    }

    private static func gauge(
        _ style: some GaugeStyle, _ label: String, _ value: Double?, _ range: ClosedRange<Double>, _ unit: String?,
        _ change: (inout Gauge) -> Void = { _ in }
    ) -> Gauge {
        var gauge = Gauge(value: value, in: range, label: label, unit: unit).gaugeStyle(style)
        change(&gauge)
        return gauge
    }

    private static func knob(
        _ style: some KnobStyle, _ label: String, _ value: Double, _ range: ClosedRange<Double>,
        _ change: (inout Knob) -> Void = { _ in }
    ) -> Knob {
        var knob = Knob(value: value, in: range, label: label).knobStyle(style)
        change(&knob)
        return knob
    }

    private static func linear(_ change: (inout LinearStyle) -> Void) -> LinearStyle {
        var style = LinearStyle()
        change(&style)
        return style
    }

    private static func zones(_ warning: Double, _ critical: Double) -> [Band] {
        [Band(from: warning, color: .warning), Band(from: critical, color: .critical)]
    }
}
