/// A unit, split into a base and the factor of its prefix.
struct Unit: Hashable, Sendable {
    let symbol: String
    /// Units with one base convert into each other. It is empty for a plain number, and for a bare prefix such as `k`.
    private(set) var base: String
    private(set) var factor: Double = 1

    static let none: Unit = Unit("")

    private static let prefixes: [String: Double] = [
        "p": 1e-12, "n": 1e-9, "µ": 1e-6, "μ": 1e-6, "u": 1e-6, "m": 1e-3, "c": 1e-2, "h": 100, "k": 1e3, "K": 1e3,
        "M": 1e6,
        "G": 1e9, "T": 1e12, "P": 1e15, "Ki": 0x1p10, "Mi": 0x1p20, "Gi": 0x1p30, "Ti": 0x1p40, "Pi": 0x1p50,
    ]
    /// Those that take a prefix.
    private static let bases: Set<String> = words(
        "W Wh Wp V VA VAh var VAr VAR varh VArh A Ah J Hz Pa bar B b bit bits bps Byte Bytes m g l L s N Nm Ω Ohm ohm F S T t mol lx Sv Gy Bq cal eV"
    )
    private static let multiples: [String: (base: String, factor: Double)] = [
        "k": ("", 1e3), "K": ("", 1e3), "M": ("", 1e6), "Mil": ("", 1e6), "Bil": ("", 1e9), "sec": ("s", 1),
        "min": ("s", 60),
        "mins": ("s", 60), "h": ("s", 3600), "hour": ("s", 3600), "hours": ("s", 3600), "d": ("s", 86_400),
        "day": ("s", 86_400), "days": ("s", 86_400), "week": ("s", 604_800), "weeks": ("s", 604_800),
    ]
    /// In lower case.
    private static let others: Set<String> = words(
        """
        % ‰ ° °c °f °k c f %rh rh deg degrees celsius fahrenheit kelvin percent pct ppm ppb ppt psi psig psia atm torr inhg \
        mmhg hg inh2o cmh2o mmh2o mb hpa kpa mbar rpm bpm spm fps mph kph kmh kn kt kts knots mpg cfm gpm lpm scfm sccm ft \
        feet in inch inches mi miles yd lb lbs lbf oz gal gallons litres liters meters metres db dba dbm dbi dbc dbfs lux lm \
        cd ph ntu fnu psu volt volts amp amps ampere watt watts kwh mwh wh kw btu therm therms ccf hp rad secs second seconds \
        minute minutes hr hrs yr year years month msec usec count counts pcs ops iops req reqs rps qps pps px byte bytes \
        usd eur gbp chf jpy cad aud ct cent cents ppmv uvi mhz ghz
        """)
    /// The usual spelling, by the written one in lower case and without spaces.
    private static let spellings: [String: String] = [
        "degc": "°C", "deg_c": "°C", "degreesc": "°C", "ºc": "°C", "˚c": "°C", "℃": "°C", "°c": "°C", "*c": "°C",
        "oc": "°C",
        "celsius": "°C", "degf": "°F", "deg_f": "°F", "degreesf": "°F", "ºf": "°F", "℉": "°F", "°f": "°F", "*f": "°F",
        "fahrenheit": "°F", "percent": "%", "%rh": "%RH", "bar": "bar", "hpa": "hPa", "kpa": "kPa", "wh": "Wh",
        "kwh": "kWh", "kw": "kW", "kva": "kVA", "hz": "Hz", "kg": "kg", "km": "km",
    ]

    private static func words(_ text: String) -> Set<String> { Set(text.split(separator: " ").map(String.init)) }

    /// Any text as a unit.
    init(_ text: String) {
        var typed = text.halfWidth.singleSpaced
        if typed.count > 1, typed.last == "." { typed.removeLast() }
        symbol = Self.spellings[typed.lowercased().filter { $0 != " " }] ?? typed
        // Letter case counts only in a unit that takes prefixes.
        base = Self.others.contains(symbol.lowercased()) ? symbol.lowercased() : symbol
        let lead = String(symbol.prefix { $0 != "/" })
        if let multiple = Self.multiples[symbol] {
            base = multiple.base
            factor = multiple.factor
        } else if let split = Self.split(lead) {
            base = split.base + symbol.dropFirst(lead.count)
            factor = split.factor
        }
    }

    /// Nil unless it looks like a unit, such as `kWh`, `µg/m³` or `l/100km`.
    init?(known text: String) {
        guard !text.isEmpty, text.utf8.count <= 24 else { return nil }
        self.init(text)
        let parts = symbol.split { "/·* ".contains($0) }.map { part in
            String(part.drop { $0.isASCII && $0.isNumber }.reversed().drop { "²³23^-1".contains($0) }.reversed())
        }
        let named = parts.filter { !$0.isEmpty }
        // In a rate such as packets/s, anything may be counted.
        let isRate =
            named.count == 2 && symbol.contains("/") && ["s", "sec", "min", "h", "hr", "day"].contains(named[1])
        guard isRate || (!named.isEmpty && named.allSatisfy(Self.isKnown)) else { return nil }
        guard symbol.first?.isNumber != true || symbol.hasPrefix("1/") else { return nil }
    }

    private static func isKnown(_ symbol: String) -> Bool {
        split(symbol) != nil || multiples[symbol] != nil || others.contains(symbol.lowercased())
            || (symbol.count <= 3 && symbol.last?.isCurrencySymbol == true)
    }

    private static func split(_ symbol: String) -> (base: String, factor: Double)? {
        if bases.contains(symbol) { return (symbol, 1) }
        for length in [2, 1] where symbol.count > length {
            let base = String(symbol.dropFirst(length))
            if bases.contains(base), let factor = prefixes[String(symbol.prefix(length))] { return (base, factor) }
        }
        return nil
    }
}
