import TestSupport

@testable import TachoTables

/// A log in one of the many ways that loggers write, with as many odd cells and lines as `faultShare` asks for.
struct MadeUpLog {
    private static let oddCells: [String] = [
        "", "NaN", "n/a", "-", "#DIV/0!", "oops", " 7", "7 ", "\"7\"", "+7", "7.", ".5", "-0", "-", "--5", "1e3",
        "1.234",
        "0.234", "1234.567", "1,234", "1,5", "1.5", "12 kW", "50%", "123456789", "-1234567", "99999999999",
        "1.23456789",
        "1.2.3", "5:", "/5", "=\"7\"", "\"a\nb\"", "\"a,b;c\"", "\"a\"\"b\"", "é", "-7999", "\t", "\u{1A}",
    ]
    private static let oddLines: [String] = ["", "# restarted", "Total,1,2", "\0\0\0", ",,,", ";;", "\r", "1", "---"]

    private(set) var text: String = ""

    init(_ fuzz: inout Fuzz, rowCount: Int, faultShare: Double) {
        let delimiter = fuzz.pick([",", ",", ";", "\t", ", "])
        let mark = delimiter == ";" ? fuzz.pick([",", ",", "."]) : "."
        let lineEnd = fuzz.pick(["\n", "\n", "\r\n"])
        let clock = Int.random(in: 0..<11, using: &fuzz)
        let sensors = fuzz.pick([1, 1, 1, 3])
        let words = fuzz.pick([[], [], ["on", "off"], ["ok", "\"low\"", "Öl", ""]])
        let columns = (0..<fuzz.pick([1, 2, 5])).map { _ in
            (
                decimals: fuzz.pick([0, 1, 2, 2, 3, 3, 4, 6, 9]), trims: fuzz.chance(0.2),
                blanks: fuzz.pick([0, 0, 0.3, 0.99]),
                range: fuzz.pick([20.0...25, -9.0...9, 0.0...1500, -1e5...1e5, 1e8...1e10])
            )
        }
        let header =
            (Self.titles(of: clock) + (sensors > 1 ? ["sensor"] : []) + (words.isEmpty ? [] : ["pump"])
            + columns.indices.map { "v\($0)" }).joined(separator: delimiter)
        text = header + lineEnd
        let step = fuzz.pick([1, 1, 7, 60, 600, -60, 0.25])
        // The clocks of Europe go back an hour and a half after this.
        var time = 1_950_744_600.0
        var word = words.first
        for row in 0..<rowCount {
            if row % sensors == 0 { time += step }
            if fuzz.chance(faultShare) { time += fuzz.pick([-3600, -5, 1, 900, 86_400]) }
            if fuzz.chance(0.1), !words.isEmpty { word = fuzz.pick(words) }
            var cells =
                Self.cells(at: time, by: clock) + (sensors > 1 ? ["S\(row % sensors)"] : []) + (word.map { [$0] } ?? [])
            for column in columns {
                var number = String(format: "%.\(column.decimals)f", fuzz.number(column.range))
                while column.trims, number.contains("."), number.last == "0" || number.last == "." {
                    number.removeLast()
                }
                cells.append(fuzz.chance(column.blanks) ? "" : number.replacingOccurrences(of: ".", with: mark))
            }
            if fuzz.chance(faultShare * 2) { cells[fuzz.pick(Array(cells.indices))] = fuzz.pick(Self.oddCells) }
            if fuzz.chance(faultShare / 2) {
                cells = fuzz.chance(0.5) ? cells.dropLast() : cells + [fuzz.pick(["", "1"])]
            }
            if fuzz.chance(faultShare) {
                text += fuzz.pick(Self.oddLines + [header, header + delimiter + "x"]) + lineEnd
            }
            text += cells.joined(separator: delimiter) + lineEnd
        }
        if faultShare > 0, fuzz.chance(0.3) { text.removeLast(fuzz.pick([1, 2, 3, 9])) }
    }

    private static func titles(of clock: Int) -> [String] {
        clock == 0 ? [] : clock == 1 ? ["date", "time"] : ["time"]
    }

    private static func cells(at time: Double, by clock: Int) -> [String] {
        let date = CivilDate(daysSince1970: Int(time) / 86_400)
        let hour = Int(time) % 86_400 / 3600
        func two(_ number: Int) -> String { number < 10 ? "0\(number)" : "\(number)" }
        let day = "\(date.year)-\(two(date.month))-\(two(date.day))"
        let rest = ":\(two(Int(time) / 60 % 60)):\(two(Int(time) % 60))"
        let fraction = "." + two(Int(time * 100) % 100)
        return switch clock {
        case 0: []
        case 1: ["\(date.day).\(date.month).\(date.year)", two(hour) + rest]
        case 2: [time.typed]
        case 3: [(time * 1000).typed]
        case 4: [(time - 1_950_000_000).typed]
        case 5: ["\(day)T\(two(hour))\(rest)\(fraction)\(hour < 3 ? "+02:00" : "+01:00")"]
        case 6: ["\"\(day) \(two(hour))\(rest.prefix(3))\""]
        case 7: ["\(date.month)/\(date.day)/\(date.year) \((hour + 11) % 12 + 1)\(rest) \(hour < 12 ? "AM" : "PM")"]
        case 8: ["\(date.day)/Oct/\(date.year):\(two(hour))\(rest) +0100"]
        default: ["\(day) \(two(hour))\(rest)"]
        }
    }
}
