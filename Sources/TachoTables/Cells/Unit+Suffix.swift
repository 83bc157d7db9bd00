extension Unit {
    /// The units that a name may end in. Under `per`, or after another unit, the singular counts too.
    private static let suffixes: [String: String] = [
        "celsius": "°C", "fahrenheit": "°F", "kelvin": "K", "seconds": "s", "bytes": "B", "bits": "bit", "volts": "V",
        "amperes": "A", "amps": "A", "watts": "W", "joules": "J", "grams": "g", "meters": "m", "metres": "m",
        "hertz": "Hz", "percent": "%", "rpm": "rpm", "pascals": "Pa", "kwh": "kWh", "kw": "kW", "wh": "Wh",
        "hpa": "hPa", "ppm": "ppm", "dbm": "dBm", "ms": "ms", "lux": "lx", "liters": "l", "litres": "l",
    ]
    private static let periods: [String: String] = [
        "second": "s", "sec": "s", "minute": "min", "hour": "h", "day": "d",
    ]
    private static let spelledPrefixes: [String: String] = [
        "nano": "n", "micro": "µ", "milli": "m", "centi": "c", "hecto": "h", "kilo": "k", "mega": "M", "giga": "G",
    ]

    /// The unit that a metric's name ends in, by Prometheus' convention, as in `dust_grams_per_cubic_meter`.
    init?(suffixOf name: String) {
        guard name.utf8.contains(UInt8(ascii: "_")) else { return nil }
        var words = name.lowercased().split(separator: "_").map(String.init)
        if words.last == "total" || words.last == "sum" { words.removeLast() }
        var rest = words
        var divisor = ""
        if let symbol = Self.takeSymbol(from: &rest, isSingular: true), rest.last == "per" {
            divisor = "/" + symbol
            words = rest.dropLast()
        }
        guard let symbol = Self.takeSymbol(from: &words, isSingular: false), !words.isEmpty else { return nil }
        let isSpeed = symbol == "ms" && words.contains(where: ["speed", "velocity", "wind", "gust"].contains)
        self.init(isSpeed ? "m/s" : symbol + divisor)
    }

    /// Takes the words of one unit off the end, such as `cubic meters`, `kilo bytes` or `watt hours`.
    private static func takeSymbol(from words: inout [String], isSingular: Bool) -> String? {
        guard var word = words.popLast() else { return nil }
        if let period = periods[word] ?? periods[String(word.dropLast())], let before = words.last,
            ["watt", "ampere", "amp"].contains(where: before.hasSuffix)
        {
            return takeSymbol(from: &words, isSingular: true).map { $0 + period }
        }
        if isSingular, let period = periods[word] { return period }
        if let prefix = words.last, spelledPrefixes[prefix] != nil { word = words.removeLast() + word }
        let prefix = spelledPrefixes.first { word.hasPrefix($0.key) }
        let stem = String(word.dropFirst(prefix?.key.count ?? 0))
        guard let base = suffixes[stem] ?? (isSingular ? suffixes[stem + "s"] : nil) else { return nil }
        let power = base == "m" ? ["square": "²", "cubic": "³"][words.last ?? ""] : nil
        if power != nil { words.removeLast() }
        return (prefix?.value ?? "") + base + (power ?? "")
    }
}
