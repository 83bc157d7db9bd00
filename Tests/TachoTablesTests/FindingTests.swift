import TestSupport
import Testing

@testable import TachoFigures

/// Made-up weeks of ten sensors, read every ten minutes, with noise, daily cycles, weekends and weather.
private struct Week {
    static let count: Int = 1008
    static let step: Double = 600

    var chance: Fuzz

    mutating func normal() -> Double {
        (-2 * log(Double.random(in: 1e-12..<1, using: &chance))).squareRoot()
            * cos(Double.random(in: 0..<2 * .pi, using: &chance))
    }

    /// A slow random walk that tends back to 0, with a spread of about 1.
    mutating func weather(days: Double) -> [Double] {
        let kept = exp(-Self.step / (days * 86_400))
        var value = normal()
        return (0..<Self.count).map { _ in
            value = value * kept + normal() * (1 - kept * kept).squareRoot()
            return value
        }
    }

    /// The last is a counter.
    mutating func sensors() -> [[Double]] {
        let (air, pressure, wind, clouds) = (weather(days: 3), weather(days: 4), weather(days: 0.3), weather(days: 1))
        var meter = 5000.0
        let rows = (0..<Self.count).map { index -> [Double] in
            let hour = Double(index % 144) / 6
            let sun = max(sin((hour - 6) / 12 * .pi), 0)
            let isOpen = index < 5 * 144 && (7..<18).contains(hour) ? 1.0 : 0
            let power = 40 + 90 * isOpen + 6 * normal()
            meter += power / 6
            return [
                8 + 4 * air[index] + 4 * sin((hour - 9) / 12 * .pi) + 0.2 * normal(),
                ((18 + 3 * isOpen + 0.3 * air[index] + 0.1 * normal()) * 2).rounded() / 2, 1013 + 8 * pressure[index],
                4 * exp(0.4 * wind[index] + 0.25 * normal()), 60 * sun * (0.6 + 0.25 * clouds[index]).clamped(0.1, 1),
                power,
                230 + 1.5 * normal(), -19 + (index % 9 < 4 ? 0.6 : -0.6) + 0.15 * normal(),
                50 - 5 * air[index] - 8 * sun + normal(), meter,
            ]
        }
        return (0..<10).map { sensor in rows.map { ($0[sensor] * 10).rounded() / 10 } }
    }

    static func finding(in values: [Double], isCounter: Bool) -> Finding? {
        let samples = values.enumerated().filter { !$1.isNaN }.map { Sample(time: Double($0) * step, value: $1) }
        var signal = Signal(Timeline(samples), timing: .dates)
        if isCounter { signal.setKind(.counter) }
        return signal.finding(in: 0..<Double(count) * step, mayDrift: true)
    }
}

@Suite struct FindingTests {
    private static let weeks: [[[Double]]] = (0..<200).map { seed in
        var week = Week(chance: Fuzz(seed: seed))
        return week.sensors()
    }

    @Test func fewHealthyWeeksGetAFinding() {
        let found = Self.weeks.map { sensors in
            sensors.enumerated().compactMap { sensor, values in
                Week.finding(in: values, isCounter: sensor == 9).map { "\(sensor) \($0.kind)".prefix(8) }
            }
        }
        #expect(found.count { !$0.isEmpty } <= 10, "\(found.filter { !$0.isEmpty })")
    }

    @Test(arguments: ["gap", "stuck", "peak", "dip", "drift", "reset"]) func nineInTenPlantedFaultsAreFound(
        fault: String
    ) {
        let missed = (0..<90).compactMap { seed -> Int? in
            var chance = Fuzz(seed: 1000 + seed)
            // The second sensor counts in half degrees, and so repeats one reading for hours when it is well.
            let sensor = fault == "reset" ? 9 : fault == "stuck" && seed % 9 == 1 ? 0 : seed % 9
            var values = Self.weeks[seed][sensor]
            let (low, high) = (values.min() ?? 0, values.max() ?? 0)
            // It begins by day, since a solar panel that sticks at night is only dark.
            let start = Int.random(in: 1...5, using: &chance) * 144 + Int.random(in: 54...90, using: &chance)
            let hours = start..<start + Int.random(in: 48...144, using: &chance)
            let minutes = start..<start + Int.random(in: 1...12, using: &chance)
            let was = values
            switch fault {
            case "gap": for index in hours { values[index] = .nan }
            case "stuck": for index in hours { values[index] = was[start] }
            case "peak": for index in minutes { values[index] = 2 * high - low }
            case "dip": for index in minutes { values[index] = 2 * low - high }
            case "drift":
                values = was.enumerated().map { (($1 + 3 * (high - low) * Double($0) / 1008) * 10).rounded() / 10 }
            default:
                for index in start..<Week.count { values[index] = ((was[index] - was[start - 1]) * 10).rounded() / 10 }
            }
            let finding = Week.finding(in: values, isCounter: sensor == 9)
            let isRight = finding.map { "\($0.kind)".hasPrefix(fault) && $0.span.contains(Double(start) * Week.step) }
            return isRight == true ? nil : sensor
        }
        #expect(missed.count <= 9, "missed in the sensors \(missed)")
    }
}
