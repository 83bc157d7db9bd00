// The library's main uses, with made-up data. Run it with `swift run`; it writes to example-output/.
import Tacho
import TachoDocuments

func output(_ name: String) -> URL { URL(fileURLWithPath: "example-output/" + name) }

// One gauge, in three formats.
var boiler = Gauge(value: 72, in: 0...120, label: "Boiler", unit: "°C")
boiler.bands = [Band(90...120, color: .critical, name: "too hot")]
try boiler.write(to: output("boiler.pdf"), width: .millimeters(80))
try boiler.write(to: output("boiler.svg"))
try boiler.gaugeStyle(.classic).write(to: output("boiler.png"), pixelRatio: 2, background: .white)
print(boiler.spokenDescription)

// A style of one's own.
try boiler.gaugeStyle(DotsStyle()).write(to: output("dots.png"), pixelRatio: 2, background: .white)

// A knob that is dragged, and the pixels that a window would show.
var gain = Knob(value: 0, in: 0...10, label: "Gain").knobStyle(.studio)
gain.pointerBegan(at: CGPoint(x: 40, y: 80))
if let value = gain.pointerEnded(at: CGPoint(x: 80, y: 30)) { print("The gain is now \(value).") }
let pixels = try gain.pixels(options: RenderOptions(pixelRatio: 2))
print("Its window gets \(pixels.width) × \(pixels.height) pixels.")

// Motion.
let warming = try GaugeAnimation(boiler, motion: Motion(values: [20, 95, 72], duration: 2, easing: .spring))
try warming.write(to: output("warming.png"))
try Filmstrip(gain, frames: 64).write(to: output("gain-strip.png"), width: 64)

// A dashboard, and a batch on all cores.
let pumps = [42.0, 67, 88].enumerated().map { Gauge(value: $1, label: "Pump \($0 + 1)", unit: "%").gaugeStyle(.arc) }
let dashboard = Dashboard(title: "Plant 2", page: .a5.landscape) {
    Tile.heading("Pumps")
    for pump in pumps { pump }
}
try dashboard.write(to: output("plant.pdf"))
try Batch().write(pumps.enumerated().map { ($1, output("pump-\($0 + 1).png")) })

// A gauge with its history, and a view that was written for UIKit.
let start = Date(timeIntervalSince1970: 1_780_000_000)
let hours = [58.0, 61, 66, 74, 79, 76, 72].enumerated()
boiler.history = History(points: hours.map { History.Point(time: start + Double($0) * 3600, value: $1) })
let tyre = PressureView(frame: CGRect(x: 0, y: 0, width: 300, height: 300))
tyre.value = 3.7
tyre.accessibilityValue = "3.7 bar"
try tyre.write(to: output("tyre.png"), pixelRatio: 2)

// A PDF of one's own pages, drawn while the task waits. Cancelling the task would leave no file.
let booklet = Booklet(title: "Plant 2", pages: [try Booklet(recording: [tyre]), boiler, dashboard])
try await booklet.save(to: output("booklet.pdf"))
let page = try await boiler.render(as: .svg)
print("The SVG has \(page.data.count) bytes and \(page.warnings.count) warnings.")

// A report from a spreadsheet's export.
var table = Table(try Input(data: Data("Raum;Wert\nKüche;21,5\nBad;23,0\n".utf8), name: "rooms.csv"))
table.columnsByKey = ["label": "Raum", "value": "Wert"]
try Template().document(with: table).drawable.write(to: output("rooms.pdf"))
