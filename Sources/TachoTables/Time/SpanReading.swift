/// How the spans in two parts of one column are read, and whether anything said so.
struct SpanReading: Sendable {
    let format: DurationFormat
    private let isStated: Bool

    /// Beside spans in three parts, those in two have left out their hours.
    init(_ heading: Heading, stated: DurationFormat?, hasThreeParts: Bool = false) {
        let written = (heading.title + heading.underline).lowercased()
        let unit = heading.unit?.symbol.prefix { $0 != "/" }
        let saysHours = written.contains("h:m") || ["h", "hours"].contains(unit)
        let saysMinutes = written.contains("m:s") || written.contains("min:s") || ["min", "minutes"].contains(unit)
        let known = stated ?? (saysHours == saysMinutes ? nil : saysHours ? .hours : .minutes)
        let isShort = hasThreeParts || heading.words.contains(where: Vocabulary.shortSpans.contains)
        format = known ?? (isShort ? .minutes : .hours)
        isStated = known != nil
    }

    /// What was taken, unless that is in no doubt.
    func note(at place: Place) -> Diagnostic? {
        guard !isStated else { return nil }
        let names: [DurationFormat: String] = [.hours: "hours and minutes", .minutes: "minutes and seconds"]
        let other: DurationFormat = format == .hours ? .minutes : .hours
        return .note(
            at: place, "spans in two parts are read as \(names[format] ?? "")",
            hint:
                "for \(names[other] ?? ""), add \(setting: .durationFormat, other.rawValue), or put (\(other.rawValue)) in the title"
        )
    }
}
