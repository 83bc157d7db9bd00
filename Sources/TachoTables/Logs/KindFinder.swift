/// Finds what sort of thing a series measures, from its name, its unit and how its readings move.
struct KindFinder {
    private static let degrees: Set<String> = ["°", "º", "deg", "degree", "degrees"]
    private static let directions: [String] = [
        "direction", "heading", "bearing", "azimuth", "course", "richtung", "dirección", "direzione", "richting",
    ]
    private static let shortDirections: Set<String> = ["dir", "wd", "wdir", "winddir", "hdg", "cog", "yaw", "kurs"]
    private static let meters: [String] = [
        "meter", "counter", "zähler", "zaehler", "compteur", "contador", "totalizer",
    ]
    private static let amounts: [String] = [
        "rain", "precip", "snowfall", "energy", "usage", "consumption", "production", "yield", "import", "export",
        "regen", "niederschlag", "energie", "verbrauch", "ertrag", "pluie", "consommation", "lluvia", "consumo",
    ]

    private let words: [String]
    private let unit: Unit?
    private let endsInTotal: Bool

    init(name: String, unit: Unit?) {
        // Prometheus' labels say which one it is, and not what.
        let metric = String(name.prefix { $0 != "{" })
        words = Heading(metric).words
        self.unit = unit?.symbol.isEmpty == false ? unit : nil
        endsInTotal = metric.lowercased().hasSuffix("_total")
    }

    func kind(of signal: Signal) -> SeriesKind {
        let timeline = signal.course.timeline
        if isDirection || isWindDirection(timeline.tally) { return .direction }
        if endsInTotal || signal.resetsAtAnyFall { return .counter }
        let mayCount = unit?.isAmount == true || (unit?.integral == nil && isMeter)
        if mayCount, Movement(of: timeline).counts { return .counter }
        if unit?.integral != nil { return .rate }
        if unit?.isAmount == true || unit?.isDepth == true, isAmount { return .amount }
        guard unit == nil else { return .level }
        return timeline.isBinary ? .state : isRainfall ? .amount : .level
    }

    private var isDirection: Bool {
        Self.degrees.contains(unit?.symbol.lowercased() ?? "")
            && words.contains { Self.shortDirections.contains($0) || Self.directions.contains(where: $0.hasSuffix) }
    }

    /// It is in degrees even where no unit says so. A vane's noise may take it a little past north.
    private func isWindDirection(_ tally: Tally) -> Bool {
        unit == nil && tally.lowest > -10 && (20..<370).contains(tally.highest)
            && ["winddir", "winddirection", "windrichtung"].contains(words.joined())
    }

    private var isRainfall: Bool {
        ["rain", "rainfall", "precip", "precipitation", "niederschlag"].contains(words.joined())
    }

    /// A thermometer is no meter.
    private var isMeter: Bool {
        words.contains { word in
            word == "odometer" || word.hasSuffix("zähler")
                || Self.meters.contains { word.hasPrefix($0) && word != "meters" }
        }
    }

    private var isAmount: Bool {
        words.contains { word in
            word == "use" || word == "used" || word.hasSuffix("verbrauch")
                || Self.amounts.contains(where: word.hasPrefix)
        }
    }
}

extension Unit {
    private static let volumes: Set<String> = [
        "m³", "m3", "Nm³", "l", "L", "litres", "liters", "gal", "gallons", "ft³", "ft3", "ccf",
    ]
    private static let masses: Set<String> = ["g", "t", "lb", "lbs"]
    private static let energies: Set<String> = [
        "Wh", "J", "VAh", "varh", "VArh", "Ah", "btu", "therm", "therms", "cal", "mwh", "wh", "kwh",
    ]
    private static let data: Set<String> = ["B", "b", "bit", "bits", "Byte", "Bytes", "byte", "bytes"]
    private static let powers: Set<String> = ["W", "VA", "var", "VAr", "VAR", "W/m²", "W/m2", "W/m^2"]
    /// Rates that are written with no stroke, by their symbols in lower case.
    private static let shortRates: [String: (symbol: String, seconds: Double)] = [
        "watt": ("Wh", 3600), "watts": ("Wh", 3600), "lpm": ("L", 60), "gpm": ("gal", 60), "cfm": ("ft³", 60),
    ]

    /// Whether it measures something that is used up or travelled, like kWh, m³ or km.
    var isAmount: Bool {
        [Self.volumes, Self.masses, Self.energies].contains { $0.contains(base) }
            || ["km", "mi", "miles"].contains(symbol)
    }

    /// Whether it is a length that rain is measured in.
    var isDepth: Bool { ["mm", "cm", "in", "inch", "inches"].contains(symbol) }

    /// For power, or a volume, mass or number of bytes per time: the unit of its total, and the seconds in its time.
    var integral: (symbol: String, seconds: Double)? {
        if Self.powers.contains(base) { return hours }
        if base == "bps" { return (symbol.dropLast(3) + "bit", 1) }
        if let known = Self.shortRates[symbol.lowercased()] { return known }
        guard let perTime, case let amount = Unit(perTime.symbol) else { return nil }
        return [Self.volumes, Self.masses, Self.energies, Self.data].contains { $0.contains(amount.base) }
            ? perTime : nil
    }

    /// What stands before a stroke and a unit of time, and the seconds in that.
    fileprivate var perTime: (symbol: String, seconds: Double)? {
        guard let stroke = symbol.lastIndex(of: "/"), case let time = symbol[stroke...].dropFirst().trimmed,
            case let unit = Unit(time == "hr" ? "h" : time), unit.base == "s"
        else { return nil }
        return (symbol[..<stroke].trimmed, unit.factor)
    }

    /// The unit times an hour: kWh for kW, and Wh/m² for W/m².
    fileprivate var hours: (symbol: String, seconds: Double) {
        let lead = symbol.prefix { $0 != "/" }
        return (lead + (lead.last?.isLetter == true ? "h" : "·h") + symbol.dropFirst(lead.count), 3600)
    }
}

extension Series {
    /// The unit of its total if it is a rate, and the seconds in its unit of time. With no unit, it is so much a second.
    var integralUnit: (symbol: String?, seconds: Double) {
        guard let measure, unit != nil else { return (nil, 1) }
        let integral = measure.integral ?? measure.perTime ?? measure.hours
        return (integral.symbol.isEmpty ? nil : integral.symbol, integral.seconds)
    }

    /// Whether `unit` is that of a rate, like kW or m³/h.
    package static func isRate(_ unit: String) -> Bool { Unit(unit).integral != nil }
}
