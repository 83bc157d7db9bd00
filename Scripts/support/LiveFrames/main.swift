// Draws a moving `steel` gauge as an app would, and prints the seconds that it took, without the first frame.
// Usage: LiveFrames pixels|png COUNT
import Tacho

let isPNG: Bool = CommandLine.arguments[1] == "png"
let count: Int = Int(CommandLine.arguments[2]) ?? 1
let options: RenderOptions = RenderOptions(width: .pixels(512), jobs: 1)

func draw(_ value: Double, options: RenderOptions, isPNG: Bool) throws {
    let gauge = Gauge(value: value, in: 0...100).gaugeStyle(.steel)
    _ = try isPNG ? gauge.data(.png, options: options) : gauge.pixels(options: options).data
}

try draw(0, options: options, isPNG: isPNG)
let time: Duration = try ContinuousClock().measure {
    for frame in 0..<count { try draw(100 * Double(frame) / Double(count), options: options, isPNG: isPNG) }
}
print(time / .seconds(1))
