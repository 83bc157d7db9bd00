// What a series' name and numbers suggest about its place in a report.
extension Series {
    /// Something that its header says of its column, such as a serial number or a label.
    package struct Remark: Hashable, Sendable {
        package let key, value: String
    }

    private static let coordinates: Set<String> = [
        "lat", "latitude", "lon", "lng", "long", "longitude", "easting", "northing",
    ]
    private static let codes: Set<String> = [
        "diag", "diagnostic", "diagnostics", "status", "code", "flag", "flags", "qc", "crc", "checksum", "id", "serial",
        "version",
        "firmware", "protocol", "seq", "sequence", "index", "record", "channel", "sort", "order",
    ]
    private static let targets: Set<String> = [
        "target", "goal", "plan", "planned", "budget", "soll", "sollwert", "ziel", "objectif", "objetivo",
    ]
    private static let actuals: Set<String> = ["actual", "actuals", "ist", "istwert", "réel", "real"]
    private static let wandering: [String] = [
        "outside", "outdoor", "ambient", "weather", "wind", "baro", "solar", "rain", "außen", "aussen", "tank",
        "battery", "charge", "uptime",
    ]

    /// Its name without what was added to tell it from others, and without Prometheus' labels.
    package var bareName: String { plainName.hasSuffix("}") ? String(plainName.prefix { $0 != "{" }) : plainName }

    /// Whether it is a constant, a coordinate, a diagnostic code or a sort key.
    package var isMinor: Bool {
        let words = Heading(bareName).words
        if words.contains(where: Self.coordinates.contains), words.count <= 2,
            unit == nil || unit?.contains("°") == true
        {
            return true
        }
        guard let min, let max else { return false }
        if min == max, count >= 5 { return true }
        guard unit == nil, signal.decimals == 0, kind == .level else { return false }
        let numbersRows =
            count >= 4 && max - min == Double(count - 1) && first == min && last == max && mean == (min + max) / 2
        return numbersRows || words.contains(where: Self.codes.contains)
    }

    /// The words of its name, without one such as "actual".
    package var subject: [String] { Heading(bareName).words.filter { !Self.actuals.contains($0) } }

    /// If it is a column of targets, the ``subject`` that they are for, which may have no words.
    package var targetOf: [String]? {
        let words = Heading(bareName).words
        return words.contains(where: Self.targets.contains) ? words.filter { !Self.targets.contains($0) } : nil
    }

    /// False for the weather, and for what fills and empties, of which a steady rise or fall is no news.
    package var mayDrift: Bool {
        !["hPa", "mbar"].contains(unit)
            && !Heading(bareName).words.contains { word in Self.wandering.contains(where: word.hasPrefix) }
    }
}
