// Colours, bands and themes are coded as documents write them, so that either can read what the other wrote.
extension Color: Codable {
    /// Decodes any text that a document takes for a colour.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        let text = try container.decode(String.self)
        guard let color = ColorParser.parse(text) else {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: "unknown colour \(text.quoted)")
        }
        self = color
    }

    /// Encodes the name of a theme's colour, `#rrggbb`, or `rgb()` where that would lose anything.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(ColorParser.text(of: self))
    }
}

extension Band: Codable {
    private enum CodingKeys: String, CodingKey { case from, to, color, name, exclusive, hysteresis, `for`, during }

    /// Decodes the keys that a band has in a document. `for` is a number with one unit, like `15min`.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: CodingKeys.self)
        self.init(
            from: try container.decodeIfPresent(Double.self, forKey: .from),
            to: try container.decodeIfPresent(Double.self, forKey: .to),
            color: try container.decode(Color.self, forKey: .color),
            name: try container.decodeIfPresent(String.self, forKey: .name))
        isExclusive = try container.decodeIfPresent(Bool.self, forKey: .exclusive) ?? false
        hysteresis = try container.decodeIfPresent(Double.self, forKey: .hysteresis)
        minimumDuration = try container.decodeIfPresent(String.self, forKey: .for).map { text in
            let unit = String(text.reversed().prefix(while: \.isLetter).reversed())
            guard DurationWriter.isUnit(unit), let number = Double(text.dropLast(unit.count).trimmed) else {
                throw DecodingError.dataCorruptedError(
                    forKey: .for, in: container,
                    debugDescription: "\(text.quoted) is not a number with one unit of time")
            }
            return number * DurationWriter.seconds(in: unit)
        }
        let entry = try? container.decode(String.self, forKey: .during)
        schedule = try (entry.map { [$0] } ?? container.decodeIfPresent([String].self, forKey: .during)).map {
            try Schedule($0)
        }
    }

    /// Encodes the keys that are set.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        try container.encodeIfPresent(from, forKey: .from)
        try container.encodeIfPresent(to, forKey: .to)
        try container.encode(color, forKey: .color)
        try container.encodeIfPresent(name, forKey: .name)
        if isExclusive { try container.encode(true, forKey: .exclusive) }
        try container.encodeIfPresent(hysteresis, forKey: .hysteresis)
        try container.encodeIfPresent(minimumDuration.flatMap { $0 == 0 ? nil : $0.typed + "s" }, forKey: .for)
        try container.encodeIfPresent(schedule?.entries, forKey: .during)
    }
}

extension Theme: Codable {
    private enum CodingKeys: String, CodingKey {
        case name, ink, muted, track, accent, good, warning, critical, card, page, background, font, hatching
    }

    /// The built-in themes.
    package static let named: [(name: String, value: Theme)] = [("light", .light), ("dark", .dark), ("print", .print)]

    private static var colors: [(key: CodingKeys, path: WritableKeyPath<Theme, Color>)] {
        [
            (.ink, \.ink), (.muted, \.muted), (.track, \.track), (.accent, \.accent), (.good, \.good),
            (.warning, \.warning), (.critical, \.critical), (.card, \.card), (.page, \.page),
        ]
    }

    /// Decodes a built-in theme's name, or a map of the `name` to start from and what differs from that.
    public init(from decoder: any Decoder) throws {
        let container = try? decoder.container(keyedBy: CodingKeys.self)
        let name =
            try container.map { try $0.decodeIfPresent(String.self, forKey: .name) ?? "light" } ?? String(from: decoder)
        guard let base = Self.named.first(where: { $0.name == name.lowercased() }) else {
            throw DecodingError.dataCorrupted(
                .init(codingPath: decoder.codingPath, debugDescription: "unknown theme \(name.quoted)"))
        }
        self = base.value
        guard let container else { return }
        for (key, path) in Self.colors {
            if let color = try container.decodeIfPresent(Color.self, forKey: key) {
                self[keyPath: path] = resolve(color)
            }
        }
        if container.contains(.background) {
            background = try container.decodeIfPresent(Color.self, forKey: .background)
        }
        font = try container.decodeIfPresent(String.self, forKey: .font)
        hatching = try container.decodeIfPresent(Bool.self, forKey: .hatching) ?? hatching
    }

    /// Encodes every colour, so that the theme stays as it is when the built-in ones change.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.container(keyedBy: CodingKeys.self)
        for (key, path) in Self.colors { try container.encode(self[keyPath: path], forKey: key) }
        try container.encodeIfPresent(background, forKey: .background)
        try container.encodeIfPresent(font, forKey: .font)
        try container.encode(hatching, forKey: .hatching)
    }
}
